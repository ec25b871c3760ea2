"""Sentences for facts about arranging a game and playing it elsewhere."""

from bot.chat.games import player
from bot.chat.sites import check_text
from bot.chat.statements.registry import actor, says
from bot.chat.terms import score_text, topic_text
from bot.chat.times import numbered_times
from bot.gateway.markup import escape, mention, when
from bot.text.i18n import _, ngettext, sentences
from core.journal import Fact, Line
from core.sides import BLACK, RED, Result
from core.tournament import facts as f
from core.tournament.state import Event
from core.tournament.terms import Score, Timer


@says
def _proposed(event: Event, line: Line[f.Proposed]) -> str:
    who = player(event, event.games[line.fact.game], line.fact.side)
    if line.fact.later:
        return "\n".join([_("{who} offers these times:", who=who), numbered_times(line.fact)])
    return _("{who} proposes to play {time}.", who=who, time=when(line.fact.time))


@says
def _reported(event: Event, line: Line[f.Reported]) -> str:
    who = player(event, event.games[line.fact.game], line.fact.side)
    said = _("{who} reports: {score}.", who=who, score=score_text(Score(line.fact.result)))
    if line.fact.is_collected:
        said = _("The site reports: {score}.", score=score_text(Score(line.fact.result)))
    return sentences(said, evidence_text(line.fact.evidence))


@says
def _record_added(event: Event, line: Line[f.RecordAdded]) -> str:
    who = player(event, event.games[line.fact.game], line.fact.side)
    return sentences(_("{who} adds the record.", who=who), evidence_text(line.fact.evidence))


@says
def _claimed(event: Event, line: Line[f.Claimed]) -> str:
    who = player(event, event.games[line.fact.game], line.fact.side)
    return _("{who} makes a claim on the board.", who=who)


@says
def _adjournment_asked(event: Event, line: Line[f.AdjournmentAsked]) -> str:
    who = player(event, event.games[line.fact.game], line.fact.side)
    if line.fact.time:
        return _(
            "{who} asks to stop, and to play a new game {time}.", who=who, time=when(line.fact.time)
        )
    return _("{who} asks to stop, and to play a new game later in the round.", who=who)


@says
def _iron_pawns_demanded(event: Event, line: Line[f.IronPawnsDemanded]) -> str:
    who = player(event, event.games[line.fact.game], line.fact.side)
    return _("{who} demands iron pawns.", who=who)


@says
def _witness_offered(event: Event, line: Line[f.WitnessOffered]) -> str:
    who = actor(line)
    return _("{who} offers to be the witness.", who=who)


@says
def _answered(event: Event, line: Line[f.Answered]) -> str:
    who = (
        player(event, event.games[line.fact.game], line.fact.side)
        if line.fact.side
        else actor(line)
    )
    on_a_site = isinstance(event.line(line.fact.ask).fact, f.SiteAsked)
    topic = _("the board on a site") if on_a_site else topic_text(line.fact.topic)
    if line.fact.yes:
        return _("{who} accepts {topic}.", who=who, topic=topic)
    return _("{who} declines {topic}.", who=who, topic=topic)


@says
def _spoke(event: Event, line: Line[f.Spoke]) -> str:
    who = player(event, event.games[line.fact.game], line.fact.side)
    if line.fact.elsewhere:
        return _("{who} showed a sign of life outside the thread.", who=who)
    return _("{who} wrote in the thread, or tried a command.", who=who)


@says
def _checked_in(event: Event, line: Line[f.CheckedIn]) -> str:
    who = player(event, event.games[line.fact.game], line.fact.side)
    if line.fact.timer is Timer.DISCONNECT:
        return _("{who} is back, and the countdown has stopped.", who=who)
    return _("{who} is here.", who=who)


@says
def _paired(event: Event, line: Line[f.Paired]) -> str:
    game = event.games[line.fact.game]
    red, black = player(event, game, RED), player(event, game, BLACK)
    return sentences(
        _("{red} has {First} and moves first. {black} has {Second}.", red=red, black=black),
        _("This spare game replaces both forfeit wins.") if game.is_spare else "",
    )


@says
def _time_agreed(event: Event, line: Line[f.TimeAgreed]) -> str:
    return _("Agreed: the game is at {time}.", time=when(line.fact.time))


@says
def _time_moved(event: Event, line: Line[f.TimeMoved]) -> str:
    return _("The start has moved: the game is at {time}.", time=when(line.fact.time))


@says
def _time_lapsed(event: Event, line: Line[f.TimeLapsed]) -> str:
    if line.fact.interrupted:
        return _("The agreed time is off, and nobody loses by it.")
    return _("Neither player checked in, so the agreed time has lapsed.")


@says
def _witness_seated(event: Event, line: Line[f.WitnessSeated]) -> str:
    return _("{who} is the witness.", who=mention(line.fact.account))


@says
def _iron_pawns_bound(event: Event, line: Line[f.IronPawnsBound]) -> str:
    return iron_pawns_text()


@says
def _adjourned(event: Event, line: Line[f.Adjourned]) -> str:
    if line.fact.time and line.fact.time >= line.at:
        return _(
            "The game is stopped by agreement, and starts afresh {time}.", time=when(line.fact.time)
        )
    return _("The game is stopped by agreement, and starts afresh at a new time.")


@says
def _warned(event: Event, line: Line[f.Warned]) -> str:
    game = event.games[line.fact.game]
    if line.fact.again:
        return _("I was away, so the countdown starts again in full.")
    if line.fact.timer is Timer.NO_SHOW:
        return _("It is time for the game.")
    who = player(event, game, line.fact.sides[0])
    return _("{who} is reported as disconnected.", who=who)


@says
def _waived(event: Event, line: Line[f.Waived]) -> str:
    if line.fact.timer is Timer.NO_SHOW:
        return _("The no-show is called off. Play now, or agree another `time`.")
    return _("The report of a disconnection is withdrawn. Play on.")


def winner_text(event: Event, fact: Fact) -> str:
    """Of a report, by name, since whoever confirms may not have their colour in mind."""
    if not isinstance(fact, f.Reported) or fact.result is Result.DRAW:
        return ""
    side = RED if fact.result is Result.win_for(RED) else BLACK
    return _("That is a win for {who}.", who=player(event, event.games[fact.game], side))


def evidence_text(evidence: f.Evidence) -> str:
    plies = len(evidence.moves.plies) if evidence.moves else 0
    record = ngettext("{n} move was read.", "{n} moves were read.", plies)
    return sentences(
        record if evidence.moves else "",
        _("A screenshot is kept.") if evidence.screenshot else "",
        check_text(evidence.check) if evidence.check else "",
        _("Link: {link}", link=escape(evidence.link)) if evidence.link else "",
    )


def iron_pawns_text() -> str:
    return _(
        "Iron pawns apply: open with 兵一进一 卒9进1 (P1+1 P9+1). "
        "Whoever later moves or captures either soldier loses."
    )
