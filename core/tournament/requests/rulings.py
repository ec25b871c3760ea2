"""What referees do. Every ruling has a reason, and nobody rules on their own game."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TypeVar

from msgspec import structs

from core.games import Effect
from core.journal import Actor, Fact, Line, RefusedError, Words
from core.standings import TIEBREAKS
from core.tournament import facts as f
from core.tournament.brackets import has_been_built_on
from core.tournament.matches import card_is_ready
from core.tournament.outcomes import (
    close_cases,
    confirm_claim,
    latest_report,
    settle,
    time_to_replay,
    undo,
)
from core.tournament.privacy import is_hidden
from core.tournament.refusals import Refusal, StageRefusal
from core.tournament.requests.base import (
    RefereeRequest,
    Request,
    Role,
    entrant_named,
    game_meant,
    is_involved,
    is_of_match,
    require_impartial,
    require_impartial_to,
    require_open,
    require_sure,
)
from core.tournament.requests.interruptions import give_way
from core.tournament.requests.teams import countersign, is_disputed
from core.tournament.schedule import game_ends
from core.tournament.state import Case, Event, Game, Stop
from core.tournament.stops import counts_from
from core.tournament.tables import player_tiebreaks
from core.tournament.terms import Departure, Ground, Interruption, Matter, Offence, Score, Timer


@dataclass(frozen=True)
class SetResult(RefereeRequest):
    score: Score
    reason: Words
    excused: bool = False

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        facts = super().facts(event, actor, now)
        game = game_meant(event, actor, self.game)
        if game.score and game.score.losers != self.score.losers and has_been_built_on(event, game):
            require_sure(actor, StageRefusal.SURE_TO_REDRAW)
        return facts

    def rule(self, event: Event, game: Game, now: datetime) -> list[Fact]:
        ground = Ground.EXCUSED if self.excused and self.score.is_forfeit else Ground.RULING
        facts = settle(event, game, self.score, ground, self.reason)
        if game.decision and facts == [game.decision.fact]:
            raise RefusedError(Refusal.ALREADY_SO)
        return facts


@dataclass(frozen=True)
class Void(RefereeRequest):
    reason: Words

    def rule(self, event: Event, game: Game, now: datetime) -> list[Fact]:
        voided = f.Voided(game.number, self.reason)
        if game.decisions and game.decisions[-1].fact == voided and not game.reports:
            raise RefusedError(Refusal.ALREADY_SO)
        return [voided, *close_cases(event, game), *time_to_replay(event, game, now)]


@dataclass(frozen=True)
class Extend(RefereeRequest):
    by: timedelta
    reason: Words

    def rule(self, event: Event, game: Game, now: datetime) -> list[Fact]:
        require_open(game)
        overdue = [
            f.CaseClosed(case.line.seq)
            for case in event.cases_of(game)
            if case.line.fact.matter is Matter.NO_RESULT
        ]
        until = max(counts_from(event, now), game_ends(event, game)) + self.by
        extended = f.Extended(game.number, until, self.reason, self.by)
        return [extended, *overdue, *self._call_off(event, game, now)]

    def _call_off(self, event: Event, game: Game, now: datetime) -> list[Fact]:
        """No countdown outlasts it. A time that the players agreed and still await is kept."""
        sitting = game.sitting
        if sitting.countdown and sitting.countdown.timer is Timer.DISCONNECT:
            return [f.Waived(game.number, Timer.DISCONNECT)]
        if not (sitting.countdown or sitting.time == game.set_time):
            return []
        since = counts_from(event, now)
        return give_way(event, game, Stop(0, Interruption.POSTPONEMENT, since, since + self.by))


@dataclass(frozen=True)
class Penalise(Request):
    """In the game named, or else the player's latest."""

    role = Role.REFEREE
    after_the_finish = True
    entry: int
    game: int | None
    offence: Offence
    reason: Words

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        entrant = entrant_named(event, self.entry)
        game = game_meant(event, actor, self.game) if self.game else entrant.latest_game
        if game is None or not game.side_of(self.entry):
            game = entrant.latest_game
        if entrant.start is None:
            raise RefusedError(Refusal.NOT_STARTED)
        require_impartial(event, actor, game)
        require_impartial_to(event, actor, entrant)
        return [f.Penalised(self.entry, game.number if game else None, self.offence, self.reason)]


@dataclass(frozen=True)
class Expel(Request):
    role = Role.REFEREE
    after_the_finish = True
    entry: int
    reason: Words

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        entrant = entrant_named(event, self.entry)
        require_impartial_to(event, actor, entrant)
        if entrant.start is None:
            raise RefusedError(Refusal.NOT_STARTED)
        if entrant.is_expelled:
            raise RefusedError(Refusal.ALREADY_SO)
        require_sure(actor, Refusal.SURE_TO_EXPEL, name=entrant.profile.name)
        return [f.Departed(self.entry, Departure.EXPELLED, self.reason)]


@dataclass(frozen=True)
class Undo(Request):
    role = Role.REFEREE
    after_the_finish = True
    line: int
    reason: Words

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        if not (0 < self.line <= len(event.lines) and event.stands(self.line)):
            raise RefusedError(Refusal.NOT_A_RULING, line=self.line)
        ruling = event.line(self.line)
        require_impartial(event, actor, event.game_of(ruling))
        if isinstance(ruling.fact, f.Penalised | f.Departed):
            require_impartial_to(event, actor, event.entrants[ruling.fact.entry])
        return undo(event, f.Undone(self.line, self.reason, overruled=True), now)


@dataclass(frozen=True)
class Decide(Request):
    """Close a case. Upholding an appeal reverses its ruling; a report or a claim then stands."""

    role = Role.REFEREE
    after_the_finish = True
    case: int
    upheld: bool
    reason: Words

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        case = event.cases.get(self.case)
        if case is None or is_hidden(event, actor, case.line):
            raise RefusedError(Refusal.NO_SUCH_CASE, line=self.case)
        referred, game = case.line.fact, event.game_of(case.line)
        if _concerns(event, actor, case):
            raise RefusedError(Refusal.OWN_GAME)
        closed = f.CaseClosed(self.case, self.upheld, self.reason)
        if referred.match and referred.matter is Matter.SIGNATURE and self.upheld:
            return [closed, f.CardSigned(referred.match, None)]
        if referred.against:
            return [closed, *self._appeal(event, actor, event.line(referred.against), now)]
        if game is None or referred.matter is Matter.CALL:
            return [closed]
        if not self.upheld:
            return [closed, *([] if game.score else time_to_replay(event, game, now))]
        follows = self._uphold(event, game, referred.matter)
        # A result closes the game's cases itself, and is all that the players need be told.
        return follows if f.CaseClosed(self.case) in follows else [closed, *follows]

    def _appeal(self, event: Event, actor: Actor, ruling: Line[Fact], now: datetime) -> list[Fact]:
        behind = map(event.line, getattr(ruling.fact, "causes", ()))
        if any(line.actor == actor.account for line in (ruling, *behind)):
            raise RefusedError(Refusal.OWN_RULING)
        if not (self.upheld and event.stands(ruling.seq)):
            return []
        return undo(event, f.Undone(ruling.seq, self.reason, overruled=True), now)

    def _uphold(self, event: Event, game: Game, matter: Matter) -> list[Fact]:
        if game.score and not game.reports:
            return []
        claim = game.sitting.claim
        if matter is Matter.CLAIM and claim and claim.finding.effect is not Effect.NEEDS_REFEREE:
            return confirm_claim(event, game, _endorsed(claim))
        ruled = game.sitting.ruled
        if matter is Matter.CLAIM and not claim and ruled and game.sitting.contested:
            return [_endorsed(ruled)]
        results = {line.fact.result for line in game.reports.values()}
        if not (matter.is_about_a_report and len(results) == 1):
            raise RefusedError(Refusal.NEEDS_RESULT)
        return settle(event, game, Score(results.pop()), Ground.RULING, self.reason)


Found = TypeVar("Found", f.Claimed, f.ClaimRuled)


def _endorsed(fact: Found) -> Found:
    """What a referee has upheld cannot be sent to a referee again, except by appeal."""
    return structs.replace(fact, finding=structs.replace(fact.finding, contestable=False))


@dataclass(frozen=True)
class DecideReports(Request):
    """Several reports at once, such as those whose links a referee has looked at. All or none."""

    role = Role.REFEREE
    after_the_finish = True
    cases: tuple[int, ...]
    upheld: bool
    reason: Words

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        facts: list[Fact] = []
        games = set()
        for seq in self.cases:
            facts += Decide(seq, self.upheld, self.reason).facts(event, actor, now)
            referred = event.cases[seq].line.fact
            if referred.game in games or not referred.matter.is_about_a_report:
                raise RefusedError(Refusal.ONE_REPORT_EACH, line=seq)
            games.add(referred.game)
        return facts


@dataclass(frozen=True)
class ApproveAll(Request):
    """Let every agreed result stand that only lacks a witness, and sign every agreed card."""

    role = Role.REFEREE
    after_the_finish = True
    reason: Words | None

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        facts: list[Fact] = []
        for case in queue(event, actor):
            game = event.game_of(case.line)
            report = latest_report(game) if game else None
            only_case = game and game.cases == {case.line.seq}
            if game and report and only_case and case.line.fact.matter is Matter.UNWITNESSED:
                facts += settle(event, game, Score(report.result), Ground.RULING, self.reason)
            match = event.matches.get(case.line.fact.match or 0)
            if match and card_is_ready(match) and not is_disputed(event, match):
                facts += countersign(event, match)
        if not facts:
            raise RefusedError(Refusal.NOTHING_TO_APPROVE)
        return facts


@dataclass(frozen=True)
class EnterValue(Request):
    role = Role.REFEREE
    after_the_finish = True
    entry: int
    tiebreak: str
    value: float

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        require_impartial(event, actor, None, entrant_named(event, self.entry).number)
        if not TIEBREAKS[self.tiebreak].entered:
            raise RefusedError(Refusal.NOT_ENTERED_BY_HAND)
        if self.tiebreak not in player_tiebreaks(event):
            raise RefusedError(Refusal.NOT_A_KEY)
        return [f.Valued(self.entry, self.tiebreak, self.value)]


def _concerns(event: Event, actor: Actor, case: Case) -> bool:
    if is_hidden(event, actor, case.line):
        return True
    referred = case.line.fact
    in_its_match = is_of_match(event, actor, event.matches.get(referred.match or 0))
    return in_its_match or is_involved(event, actor, event.game_of(case.line), referred.entry)


def queue(event: Event, actor: Actor) -> list[Case]:
    """The open cases that this referee may see, the most urgent first."""
    order = list(Matter)
    return sorted(
        (case for case in event.cases.values() if not _concerns(event, actor, case)),
        key=lambda case: (order.index(case.line.fact.matter), case.line.seq),
    )
