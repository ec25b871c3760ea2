"""Knock-out brackets: their shape, who stands where after the games so far, and what comes next.

A bracket is worked out afresh from its seeds and its games. A game counts only for the match that
it was paired for, and only while both its players belong there. So a corrected result puts the
right player through, and what the wrong one played afterwards drops out.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

NOBODY = 0  # in a seat that stays empty, which gives the other a bye


class Pace(StrEnum):
    """Which kind of game of a match."""

    NORMAL = "normal"
    FAST = "fast"  # the match was level
    DECIDER = "decider"  # still level: the second player wins it by drawing


class Part(Enum):
    """Where in a bracket a match is."""

    MAIN = auto()  # all of a single knock-out but its last matches, or the winners' side
    LOSERS = auto()
    THIRD_PLACE = auto()
    FINAL = auto()
    SECOND_FINAL = auto()  # played if the unbeaten player loses the first


@dataclass(frozen=True)
class Terms:
    """How a bracket is laid out and its matches are won."""

    games: int = 1
    fast_games: int = 2
    double: bool = False
    third_place: bool = False
    lots: int = 0


class Played(NamedTuple):
    """A game that was paired for a match. `halves` are Red's and Black's, or None while open."""

    match: int
    round: int
    red: int
    black: int
    pace: Pace
    halves: tuple[int, int] | None
    abandoned: bool = False  # whoever lost it had left the event, and so loses the match


class Source(NamedTuple):
    """Who fills a seat: a seed, or else the winner or the loser of an earlier match."""

    seed: int = 0
    match: int = 0
    loser: bool = False


class Slot(NamedTuple):
    """A match's place in a bracket. Whoever goes out at a greater `height` is placed higher."""

    part: Part
    step: int  # its round within its part
    tier: int  # the first round of the bracket in which it could be played
    height: int
    sources: tuple[Source, Source]


class NextGame(NamedTuple):
    red: int
    black: int
    pace: Pace


@dataclass(frozen=True)
class Tie:
    """One match. A player is a start number, `NOBODY`, or None until they are known."""

    number: int
    slot: Slot
    players: tuple[int | None, int | None]
    games: tuple[Played, ...] = ()
    winner: int | None = None
    next_game: NextGame | None = None

    @property
    def loser(self) -> int | None:
        return None if self.winner is None else self.players[self.players[0] == self.winner]

    @property
    def is_bye(self) -> bool:
        return NOBODY in self.players

    def halves(self, player: int | None, pace: Pace) -> int:
        return _halves((game for game in self.games if game.pace is pace), player)


@dataclass(frozen=True)
class Bracket:
    """`seeds` are start numbers, the top seed first. A tie comes after those that feed it."""

    section: str
    seeds: tuple[int, ...]
    terms: Terms
    ties: tuple[Tie, ...]

    @property
    def winner(self) -> int | None:
        return self.ties[-1].winner

    @property
    def is_over(self) -> bool:
        return all(tie.winner is not None for tie in self.ties)

    @property
    def depth(self) -> int:
        """The rounds of the main part, with a single knock-out's final."""
        return depth_for(len(self.seeds))

    def due(self, rounds_played: int) -> list[Tie]:
        """The matches with a game in the next round. Those with byes sit the first one out."""
        ready = [tie for tie in self.ties if tie.next_game]
        tier = max(rounds_played + 1, min((tie.slot.tier for tie in ready), default=0))
        return [tie for tie in ready if tie.slot.tier <= tier]

    def latest(self) -> dict[int, Tie]:
        """The furthest match in which each player has a seat."""
        return {player: tie for tie in self.ties for player in tie.players if player}

    def places(self) -> dict[int, int]:
        """By how far each has come. Those who went out in the same round share a place."""
        reach = {
            player: (tie.slot.height, tie.winner in (None, player), tie.winner == player)
            for player, tie in self.latest().items()
        }
        first: dict[tuple[int, bool, bool], int] = {}
        for place, each in enumerate(sorted(reach.values(), reverse=True), 1):
            first.setdefault(each, place)
        return {player: first[each] for player, each in reach.items()}


def bracket_of(
    seeds: Sequence[int], terms: Terms, games: Iterable[Played] = (), section: str = ""
) -> Bracket:
    """For two or more seeds. `games` come in the order in which they were paired."""
    rank = {player: seed for seed, player in enumerate(seeds)}
    paired: dict[tuple[int, frozenset[int | None]], list[Played]] = defaultdict(list)
    for game in games:
        paired[game.match, frozenset((game.red, game.black))].append(game)
    ties: list[Tie] = []

    def seated(source: Source) -> int | None:
        if source.seed:
            return seeds[source.seed - 1] if source.seed <= len(seeds) else NOBODY
        earlier = ties[source.match - 1]
        if source.loser:
            return NOBODY if earlier.is_bye else earlier.loser
        return earlier.winner

    for number, slot in enumerate(layout(len(seeds), terms.double, terms.third_place), 1):
        if slot.part is Part.SECOND_FINAL and ties[-1].winner in (None, ties[-1].players[0]):
            break
        players = one, other = seated(slot.sources[0]), seated(slot.sources[1])
        if one and other:
            higher, lower = sorted((one, other), key=rank.__getitem__)
            lot = f"{terms.lots} {section} {number}"
            course = _course(higher, lower, paired[number, frozenset(players)], terms, lot)
            ties.append(Tie(number, slot, players, *course))
        else:
            unopposed = other if one == NOBODY else one if other == NOBODY else None
            ties.append(Tie(number, slot, players, winner=unopposed))
    return Bracket(section, tuple(seeds), terms, tuple(ties))


def _course(
    higher: int, lower: int, games: list[Played], terms: Terms, lot: str
) -> tuple[tuple[Played, ...], int | None, NextGame | None]:
    """A match's games that count, and its winner or else its next game, if none is open."""
    counted: list[Played] = []
    for pace, length in zip(Pace, (terms.games, terms.fast_games, 1), strict=True):
        own = [game for game in games if game.pace is pace]
        lead = 0
        for index in range(length):
            if index == len(own):
                if counted:
                    red, black = counted[-1].black, counted[-1].red
                else:
                    red, black = Random(lot).sample((higher, lower), 2)
                return tuple(counted), None, NextGame(red, black, pace)
            counted.append(game := own[index])
            if game.halves is None:
                return tuple(counted), None, None
            margin = _halves([game], higher) - _halves([game], lower)
            if game.abandoned or pace is Pace.DECIDER:
                drawn = game.halves == (1, 1)
                winner = game.black if drawn else lower if margin < 0 else higher
                return tuple(counted), winner, None
            lead += margin
            if abs(lead) > 2 * (length - index - 1):
                return tuple(counted), higher if lead > 0 else lower, None
    raise AssertionError("a decider always ends the match")


def _halves(games: Iterable[Played], player: int | None) -> int:
    return sum(game.halves[game.black == player] for game in games if game.halves)


def depth_for(players: int) -> int:
    """The rounds in which so many are knocked out to one."""
    return (players - 1).bit_length()


def positions(depth: int) -> list[int]:
    """The seeds from the top of the sheet down, as in appendix 3 of the Chinese rule book."""
    order = [1]
    for _ in range(depth):
        total = 2 * len(order) + 1
        order = [
            each
            for index, seed in enumerate(order)
            for each in ((total - seed, seed) if index % 2 else (seed, total - seed))
        ]
    return order


@cache
def layout(players: int, double: bool, third_place: bool) -> tuple[Slot, ...]:
    """Every match of a bracket, numbered from 1, with those that turn out to be byes."""
    slots: list[Slot] = []
    depth = depth_for(players)

    def add(part: Part, step: int, height: int, seats: Iterable[Source]) -> list[Source]:
        """A round of matches between neighbouring seats. Returns their winners."""
        start = len(slots)
        for pair in list(pairwise(seats))[::2]:
            tier = 1 + max(slots[each.match - 1].tier if each.match else 0 for each in pair)
            slots.append(Slot(part, step, tier, height, pair))
        return [Source(match=number + 1) for number in range(start, len(slots))]

    def losers(winners: list[Source]) -> list[Source]:
        return [each._replace(loser=True) for each in winners]

    alive = [Source(seed) for seed in positions(depth)]
    if not double:
        for step in range(1, depth):
            alive = add(Part.MAIN, step, step, alive)
        if third_place and depth > 1:
            add(Part.THIRD_PLACE, 1, depth, losers(alive))
        add(Part.FINAL, 1, depth + 1, alive)
        return tuple(slots)

    alive = add(Part.MAIN, 1, 1, alive)
    beaten = losers(alive)
    for step in range(2, depth + 1):
        beaten = add(Part.LOSERS, 2 * step - 3, 2 * step - 3, beaten)
        alive = add(Part.MAIN, step, 2 * step - 2, alive)
        # Those who drop cross over, by turns, so that a rematch comes as late as it can.
        dropped = losers(alive if step % 2 else alive[::-1])
        seats = (seat for pair in zip(dropped, beaten, strict=True) for seat in pair)
        beaten = add(Part.LOSERS, 2 * step - 2, 2 * step - 2, seats)
    final = add(Part.FINAL, 1, 2 * depth, [*alive, *beaten])
    add(Part.SECOND_FINAL, 1, 2 * depth, [*losers(final), *final])
    return tuple(slots)


def first_opponents(players: int) -> Iterator[tuple[int, int]]:
    """The seeds who meet in the first round, the higher first."""
    total = 2 ** depth_for(players) + 1
    return ((total - seed, seed) for seed in range(total // 2 + 1, players + 1))
