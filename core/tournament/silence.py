"""Whether a player who has not answered loses the game, or a referee has to look at it.

Silence is weak evidence. A deadline that would cost someone a game says so with a `Silence`, and
`conclude` either gives that result or sends the game to a referee with the doubts that it found.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from core.journal import Fact, Line, is_line_of
from core.sides import Side
from core.tournament import facts as f
from core.tournament.fold.play import STILL_AT_HAND
from core.tournament.outcomes import accept_report, has_case, settle
from core.tournament.state import NEVER, Event, Game
from core.tournament.terms import Doubt, Ground, Interruption, Matter, Score, Topic

CHECK_IN_OPENS = timedelta(minutes=30)  # before the agreed time
SHORTEST_RESIGNED_GAME = 20  # plies

_COUNTDOWNS = (Ground.NO_SHOW, Ground.DISCONNECT)
_MATTERS = {
    Ground.NO_SHOW: Matter.NO_SHOW,
    Ground.TIME: Matter.NO_SHOW,
    Ground.DISCONNECT: Matter.DISCONNECT,
    Ground.UNANSWERED: Matter.UNCONFIRMED,
}


@dataclass(frozen=True)
class Silence:
    """`sides` have not answered the notice of the line `call`, which would give this `score`."""

    event: Event
    game: Game
    call: Line[f.GameFact]
    sides: tuple[Side, ...]
    score: Score
    ground: Ground


def conclude(silence: Silence) -> list[Fact]:
    event, game = silence.event, silence.game
    if found := doubts(silence):
        matter = matter_of(silence.ground)
        referred = f.Referred(matter, game.number, doubts=found)
        return [] if has_case(event, game, matter) else [referred]
    if isinstance(report := silence.call.fact, f.Reported):
        lapsed = f.Lapsed(game.number, Topic.RESULT)
        return [lapsed, *accept_report(event, game, report, silence.ground)]
    return settle(event, game, silence.score, silence.ground)


def matter_of(ground: Ground) -> Matter:
    """The case that takes the place of a result on that ground."""
    return _MATTERS.get(ground, Matter.NO_RESULT)


def doubts(silence: Silence) -> tuple[Doubt, ...]:
    """A flag falls on the bot's own board, so only not knowing of the clock excuses it."""
    asked = _OF_A_FLAG if silence.ground is Ground.TIME else _DOUBTS
    return tuple(doubt for doubt in asked if _DOUBTS[doubt](silence))


def proves(report: f.Reported) -> bool:
    """Whether a report's evidence is a whole game, which the board, the record or a site ends.

    This is the one test of proof: a link or a picture that the bot has not read is none.
    """
    moves = report.evidence.moves
    if moves is None or moves.irregular:
        return False
    check = report.evidence.check
    if check and not check.named:  # it may be anyone's game
        return False
    resigned = moves.stated is report.result and (
        check is not None or len(moves.plies) >= SHORTEST_RESIGNED_GAME
    )
    return moves.by_board is report.result or resigned


def was_played(game: Game, report: Line[f.Reported]) -> bool:
    """Whether a site shows that they met, or both had checked in and their time had come."""
    sitting, check = game.sitting, report.fact.evidence.check
    if check and check.beforehand:
        return True
    return sitting.has_begun(report.at) and max(sitting.present.values()) <= report.at


def came_for_the_game(game: Game, at: datetime) -> bool:
    """Whether a sign of life then was near the game's time, and later than agreeing to it."""
    time, agreed = game.sitting.time, game.sitting.agreed_at or NEVER
    return time is not None and at >= time - CHECK_IN_OPENS and at > agreed


def _showed_life(s: Silence) -> bool:
    """A private call counts as one, so that no list of doubts gives it away."""
    signs = [s.game.heard[side] for side in s.sides if side in s.game.heard]
    early = s.ground is Ground.NO_SHOW and any(came_for_the_game(s.game, each.at) for each in signs)
    callers = {case.line.fact.entry for case in s.event.cases.values() if case.line.fact.private}
    return (
        early
        or any(each.seq > _first_call(s) for each in signs)
        or any(s.game.player(side) in callers for side in s.sides)
    )


def _first_call(s: Silence) -> int:
    """Reporting again does not wipe out what the opponent said after an earlier report."""
    if not isinstance(report := s.call.fact, f.Reported):
        return s.call.seq
    told = (s.event.line(seq) for seq in s.game.delivered if seq > s.game.replayed_from)
    reports = (line for line in told if isinstance(line.fact, f.Reported))
    return min((line.seq for line in reports if line.fact.side is report.side), default=s.call.seq)


def _was_not_told(s: Silence) -> bool:
    on_the_chat = all(s.event.player(s.game, side).profile.account for side in s.sides)
    if s.ground is Ground.TIME and s.game.play:
        return not on_the_chat or s.game.play.unannounced
    return not (on_the_chat and s.call.seq in s.game.delivered)


def _was_warned_in_doubt(s: Silence) -> bool:
    return isinstance(s.call.fact, f.Warned) and s.call.fact.doubt


def _bot_was_away(s: Silence) -> bool:
    """What they said meanwhile was not heard. A countdown has started again since."""
    return any(
        gap.until - max(gap.since, s.call.at) > STILL_AT_HAND
        for gap in s.event.interruptions
        if gap.kind is Interruption.OUTAGE
    )


def _missed_the_restart(s: Silence) -> bool:
    play = s.game.play
    return play is not None and s.game.seen.get(play.turn, NEVER) < play.resumed


def _report_waits(s: Silence) -> bool:
    """Or is to come from a board on a site, where the silent player may well be playing."""
    others = any(line is not s.call for line in s.game.reports.values())
    on_a_site = s.ground in _COUNTDOWNS and s.game.sitting.site_board is not None
    return others or on_a_site or Topic.CLAIM in s.game.questions


def _proposal_is_open(s: Silence) -> bool:
    """Either player's may have seemed to call the game off, unless it is what went unanswered."""
    is_due = s.ground in (*_COUNTDOWNS, Ground.UNANSWERED)
    return any(
        question.line.fact.side in s.sides or (is_due and topic is not Topic.PLAY)
        for topic, question in s.game.questions.items()
        if topic in (Topic.TIME, Topic.ADJOURNMENT, Topic.PLAY)
    )


def _had_not_begun(s: Silence) -> bool:
    if is_line_of(s.call, f.Reported):
        return not was_played(s.game, s.call)
    return s.ground is Ground.DISCONNECT and not s.game.sitting.has_begun(s.call.at)


def _lacks_proof(s: Silence) -> bool:
    return isinstance(s.call.fact, f.Reported) and not proves(s.call.fact)


def _is_at_another_board(s: Silence) -> bool:
    games = (game for side in s.sides for game in s.event.player(s.game, side).games.values())
    return any(g.play or g.sitting.under_way for g in games if g is not s.game and not g.score)


def _has_a_history(s: Silence) -> bool:
    """A new countdown is a new start, whatever was ruled before it."""
    return bool(s.game.score or s.game.cases or (s.game.doubt and s.ground not in _COUNTDOWNS))


_DOUBTS: dict[Doubt, Callable[[Silence], bool]] = {
    Doubt.SIGN_OF_LIFE: _showed_life,
    Doubt.NOT_TOLD: _was_not_told,
    Doubt.UNSURE_WARNING: _was_warned_in_doubt,
    Doubt.OUTAGE: _bot_was_away,
    Doubt.CLOCK_RESTARTED: _missed_the_restart,
    Doubt.REPORT_WAITING: _report_waits,
    Doubt.OPEN_PROPOSAL: _proposal_is_open,
    Doubt.NOT_BEGUN: _had_not_begun,
    Doubt.NO_PROOF: _lacks_proof,
    Doubt.OTHER_BOARD: _is_at_another_board,
    Doubt.HISTORY: _has_a_history,
}
_OF_A_FLAG = (Doubt.NOT_TOLD, Doubt.CLOCK_RESTARTED)
