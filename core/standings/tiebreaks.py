"""Every tie-break, each a small function in one registry.

A function gives a number, or a list of numbers to compare in turn, of which the first is shown.
"""

import random
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from typing import TypeAlias

from core.crosstable import Outcome, Player
from core.sides import BLACK
from core.standings.sheet import Part, ScoreSheet

Value: TypeAlias = float | list[float]
Function: TypeAlias = Callable[[ScoreSheet, Player], Value]

_UNKNOWN_YEAR = 10_000


@dataclass(frozen=True)
class Tiebreak:
    compute: Function
    fewer_is_better: bool = False
    entered: bool = False  # by a referee
    secret: bool = False
    leads: bool = False  # listed first, it is compared before points


class UnknownTiebreakError(ValueError):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name


TIEBREAKS: dict[str, Tiebreak] = {}


def tiebreak(name: str, **traits: bool) -> Callable[[Function], Function]:
    def register(compute: Function) -> Function:
        TIEBREAKS[name] = Tiebreak(compute, **traits)
        return compute

    return register


def tiebreak_named(text: str, also: Callable[[str], Iterable[str]] = lambda name: ()) -> str:
    """`also` gives a tie-break's other names."""
    key = _squeezed(text)
    for name in TIEBREAKS:
        if key in map(_squeezed, (name, *also(name))):
            return name
    raise UnknownTiebreakError(text)


def _squeezed(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


def _peeled(values: list[float]) -> list[float]:
    """The sum, then the sum without the first, and so on."""
    return list(accumulate(reversed(values)))[::-1] or [0]


def _by_opposition(sheet: ScoreSheet, player: Player) -> list[float]:
    """In the order in which they are cut."""
    parts = sorted(sheet.parts[player.start], key=lambda p: (not p.cut_first, p.opposition))
    return [part.opposition for part in parts]


def _cut(lowest: int, highest: int = 0) -> Function:
    def compute(sheet: ScoreSheet, player: Player) -> Value:
        kept = sorted(_by_opposition(sheet, player)[lowest:])
        return sum(kept[: max(0, len(kept) - highest)])

    return compute


def _running(sheet: ScoreSheet, player: Player) -> list[float]:
    return list(accumulate(sheet.table.points([cell]) for cell in player.cells))


def _sum_where(earned: float) -> Function:
    def compute(sheet: ScoreSheet, player: Player) -> Value:
        rounds = zip(sheet.parts[player.start], player.cells, strict=True)
        return sum(
            part.opposition
            for part, cell in rounds
            if part.earned == earned and cell.outcome is not Outcome.PENDING
        )

    return compute


def _ratings(sheet: ScoreSheet, player: Player) -> list[float]:
    return sorted(
        filter(None, (sheet.ratings[cell.opponent or 0] for cell in sheet.own_games(player)))
    )


def _opposition(parts: list[Part]) -> list[float]:
    return [part.opposition for part in parts]


@tiebreak("buchholz")
def buchholz(sheet: ScoreSheet, player: Player) -> Value:
    return sheet.buchholz[player.start]


tiebreak("buchholz-cut1")(_cut(1))
tiebreak("buchholz-cut2")(_cut(2))
tiebreak("median-buchholz")(_cut(1, 1))
tiebreak("median-buchholz2")(_cut(2, 2))


@tiebreak("buchholz-cuts")
def buchholz_cuts(sheet: ScoreSheet, player: Player) -> Value:
    return _peeled(_by_opposition(sheet, player)[1:])


@tiebreak("opponents-buchholz")
def opponents_buchholz(sheet: ScoreSheet, player: Player) -> Value:
    return sum(sheet.buchholz[cell.opponent or 0] for cell in sheet.games(player))


def sonneborn_berger(sheet: ScoreSheet, player: Player) -> float:
    return sum(part.opposition * part.earned for part in sheet.parts[player.start])


tiebreak("sonneborn-berger")(sonneborn_berger)
tiebreak("beaten-sum")(_sum_where(1))
tiebreak("drawn-sum")(_sum_where(0.5))
tiebreak("lost-sum")(_sum_where(0))


@tiebreak("total-score")
def total_score(sheet: ScoreSheet, player: Player) -> Value:
    opposition = 2 * sheet.buchholz[player.start] / sheet.top_score if sheet.top_score else 0
    return round(sheet.points[player.start] + opposition - len(player.cells), 9)


@tiebreak("progressive")
def progressive(sheet: ScoreSheet, player: Player) -> Value:
    return sum(_running(sheet, player))


@tiebreak("previous-rounds")
def previous_rounds(sheet: ScoreSheet, player: Player) -> Value:
    return _running(sheet, player)[-2::-1] or [0]


@tiebreak("progressive-peel")
def progressive_peel(sheet: ScoreSheet, player: Player) -> Value:
    return _peeled(_running(sheet, player)[1:])


@tiebreak("progressive-peel-back")
def progressive_peel_back(sheet: ScoreSheet, player: Player) -> Value:
    return _peeled(_running(sheet, player)[-2::-1])


@tiebreak("buchholz-peel")
def buchholz_peel(sheet: ScoreSheet, player: Player) -> Value:
    return _peeled(_opposition(sheet.parts[player.start])[1:])


@tiebreak("buchholz-peel-back")
def buchholz_peel_back(sheet: ScoreSheet, player: Player) -> Value:
    return _peeled(_opposition(sheet.parts[player.start])[-2::-1])


@tiebreak("drop-lowest-groups")
def drop_lowest_groups(sheet: ScoreSheet, player: Player) -> Value:
    won = dict.fromkeys(sheet.score_groups, 0.0)
    for cell in player.cells:  # a bye goes with the lowest group
        group = sheet.points[cell.opponent] if cell.opponent else sheet.score_groups[0]
        won[group] += sheet.table.points([cell])
    return _peeled(list(won.values())[1:])


@tiebreak("best-opponent-score")
def best_opponent_score(sheet: ScoreSheet, player: Player) -> Value:
    scores = (sheet.points[cell.opponent or 0] for cell in sheet.games(player))
    return [*sorted(scores, reverse=True), *[0] * len(player.cells), 0][: len(player.cells) or 1]


@tiebreak("best-opponent-rank", fewer_is_better=True)
def best_opponent_rank(sheet: ScoreSheet, player: Player) -> Value:
    places = sorted(sheet.places[cell.opponent or 0] for cell in sheet.games(player))
    return [*places, len(sheet.places) + 1]


@tiebreak("opponent-rating")
def opponent_rating(sheet: ScoreSheet, player: Player) -> Value:
    return _peeled(_ratings(sheet, player)[1:])


@tiebreak("average-opponent-rating")
def average_opponent_rating(sheet: ScoreSheet, player: Player) -> Value:
    ratings = _ratings(sheet, player)
    mean = sum(ratings) / len(ratings) if ratings else 0
    return int(mean + 0.5) if sheet.is_fide else mean


@tiebreak("direct-encounter")
def direct_encounter(sheet: ScoreSheet, player: Player) -> Value:
    """FIDE's rules apply it again among those whom it leaves level."""
    tied, values = sheet.tied, []
    while scores := _among(sheet, tied):
        values.append(scores[player.start])
        level = [each for each in tied if scores[each.start] == values[-1]]
        if len(level) == len(tied) or not sheet.is_fide:
            break
        tied = level
    return values or 0


def _among(sheet: ScoreSheet, tied: Sequence[Player]) -> dict[int, float]:
    """Each one's points against the others. Empty unless they have all met."""
    if not 1 < len(tied) <= sheet.table.rounds_paired + 1:
        return {}
    starts, scores = {each.start for each in tied}, {}
    for each in tied:
        games = [
            c
            for c in sheet.games(each)
            if c.opponent in starts and c.outcome is not Outcome.PENDING
        ]
        if len({cell.opponent for cell in games}) < len(tied) - 1:
            return {}
        scores[each.start] = sheet.table.points(games)
    return scores


def wins(sheet: ScoreSheet, player: Player) -> float:
    return sum(cell.outcome.half_points == 2 for cell in player.cells)


def black_wins(sheet: ScoreSheet, player: Player) -> float:
    return sum(c.side is BLACK and c.outcome.half_points == 2 for c in sheet.own_games(player))


def black_games(sheet: ScoreSheet, player: Player) -> float:
    return sum(cell.side is BLACK for cell in sheet.own_games(player))


tiebreak("wins")(wins)
tiebreak("black-wins")(black_wins)
tiebreak("black-games")(black_games)


@tiebreak("match-points", leads=True)
def match_points(sheet: ScoreSheet, player: Player) -> Value:
    """All the games against one opponent are a match, worth 2, 1 or 0 once they are over."""
    length = sheet.table.system.meetings or 1
    leads: dict[int | None, list[int]] = defaultdict(list)
    for cell in player.cells:
        if cell.opponent and cell.outcome is not Outcome.PENDING:
            leads[cell.opponent].append(cell.outcome.half_points - 1)
    over = (sum(games) for games in leads.values() if len(games) >= length)
    return sum(1 + (lead > 0) - (lead < 0) for lead in over)


@tiebreak("black-in-encounter")
def black_in_encounter(sheet: ScoreSheet, player: Player) -> Value:
    pair = {each.start for each in sheet.tied} if len(sheet.tied) == 2 else set()
    return sum(cell.side is BLACK and cell.opponent in pair for cell in sheet.games(player))


@tiebreak("unbeaten")
def unbeaten(sheet: ScoreSheet, player: Player) -> Value:
    return int(not any(c.outcome in (Outcome.LOSS, Outcome.FORFEIT_LOSS) for c in player.cells))


@tiebreak("win-streak")
def win_streak(sheet: ScoreSheet, player: Player) -> Value:
    runs = groupby(cell.outcome.half_points == 2 for cell in player.cells)
    return max((len(list(run)) for won, run in runs if won), default=0)


@tiebreak("fouls", fewer_is_better=True)
def fouls(sheet: ScoreSheet, player: Player) -> Value:
    return player.fouls


@tiebreak("warnings", fewer_is_better=True)
def warnings(sheet: ScoreSheet, player: Player) -> Value:
    return player.warnings


def _given(name: str, default: float = 0, **traits: bool) -> None:
    key = "born" if traits.get("secret") else name
    tiebreak(name, **traits)(lambda sheet, player: player.values.get(key, default))


_given("infractions", fewer_is_better=True, entered=True)
_given("time-used", fewer_is_better=True, entered=True)
_given("extra-time", fewer_is_better=True, entered=True)
_given("material-lost", fewer_is_better=True, entered=True)
_given("playoff", entered=True)
_given("level-difference", entered=True)
_given("manual", entered=True)
_given("older", _UNKNOWN_YEAR, fewer_is_better=True, secret=True)
_given("younger", secret=True)
_given("game-points")
tiebreak("total-game-points", leads=True)(TIEBREAKS["game-points"].compute)

# A team's value is the sum of its players'.
OF_PLAYERS = {
    "board-sonneborn-berger": sonneborn_berger,
    "game-wins": wins,
    "board-black-wins": black_wins,
    "board-black-games": black_games,
}
for _name in OF_PLAYERS:
    _given(_name)


@tiebreak("lots")
def lots(sheet: ScoreSheet, player: Player) -> Value:
    return random.Random(f"{sheet.table.lots}/{player.start}").randrange(10**9)


@tiebreak("start-number", fewer_is_better=True)
def start_number(sheet: ScoreSheet, player: Player) -> Value:
    return player.start
