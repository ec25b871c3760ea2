"""What a bracket means for a single game: its clock, and whether it still has to be played."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from core.brackets import Pace, Slot, Terms, depth_for, layout
from core.journal import Fact
from core.sides import BLACK, RED, Side
from core.tournament import facts as f
from core.tournament.formats import format_of
from core.tournament.formats.pools import section_of
from core.tournament.formats.staged import Staged
from core.tournament.outcomes import settle
from core.tournament.regulations import TimeControl
from core.tournament.state import Event, Game
from core.tournament.tables import crosstable
from core.tournament.terms import Ground, Score


def clock_of(event: Event, game: Game) -> TimeControl:
    leg, regulations = game.line.fact.leg, event.regulations
    return regulations.tie_clock if leg and leg.pace is not Pace.NORMAL else regulations.clock


class Meeting(NamedTuple):
    """A game's match: its place in a bracket of that depth, and its earlier games."""

    slot: Slot
    depth: int
    terms: Terms
    earlier: list[Game]


def meeting_of(event: Event, game: Game) -> Meeting | None:
    """None for a game that is in no bracket, or no longer."""
    red, leg = event.player(game, RED), game.line.fact.leg
    seeds = event.seeds.get(section_of(event.regulations.sections, red).name, ())
    if not (leg and red.number in seeds and isinstance(format := format_of(event), Staged)):
        return None
    terms = format.terms(event.regulations, event.lots)
    slots = layout(len(seeds), terms.double, terms.third_place)
    earlier = [
        each
        for each in red.games.values()
        if (own := each.line.fact.leg) and own.match == leg.match and each.round < game.round
        if each.side_of(game.player(BLACK)) and not each.is_off
    ]
    if leg.match > len(slots):
        return None
    return Meeting(slots[leg.match - 1], depth_for(len(seeds)), terms, earlier)


def has_been_built_on(event: Event, game: Game) -> bool:
    """Whether a later game of a bracket was paired on the strength of this one's result."""
    later = (each for side in Side for each in event.player(game, side).games.values())
    return game.line.fact.leg is not None and any(each.round > game.round for each in later)


def needless_games(event: Event) -> Iterator[list[Fact]]:
    """Open games that a correction has left outside the bracket are called off.

    While an earlier game is open again nobody knows yet, so the later ones go on.
    """
    games = event.open_games.values()
    if not (event.seeds and games and _just_corrected(event)):
        return
    if any(game.round < event.round for game in games):
        return
    ties = (tie for bracket in crosstable(event).brackets for tie in bracket.ties)
    counted = {(each.round, each.red) for tie in ties for each in tie.games}
    facts: list[Fact] = []
    for game in games:
        if (game.round, event.player(game, RED).start) not in counted:
            facts += settle(event, game, Score.BOTH_FORFEIT, Ground.CALLED_OFF)
    if facts:
        yield facts


def _just_corrected(event: Event) -> bool:
    """This spares every other commit the work of drawing up the bracket."""
    now = event.lines[-1].at
    for line in takewhile(lambda line: line.at == now, reversed(event.lines)):
        if isinstance(line.fact, f.Published):
            return False
        if isinstance(line.fact, f.Undone):
            return True
        if isinstance(line.fact, f.Decided) and event.games[line.fact.game].round < event.round:
            return True
    return False
