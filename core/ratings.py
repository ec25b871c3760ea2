"""Glicko-2, as in Mark Glickman's "Example of the Glicko-2 system". An event is a rating period."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import timedelta
from math import exp, log, pi, sqrt
from typing import NamedTuple

TAU = 0.5  # how fast volatility may change
IDLE_PERIOD = timedelta(days=30)  # so long without a game counts as a period that was sat out
PROVISIONAL_ABOVE = 150  # deviation

_SCALE = 173.7178
_TOLERANCE = 1e-6


class Rating(NamedTuple):
    """The defaults are a newcomer's."""

    value: float = 1500
    deviation: float = 350
    volatility: float = 0.06

    @property
    def is_provisional(self) -> bool:
        return self.deviation > PROVISIONAL_ABOVE


class PlayedGame(NamedTuple):
    """A game between two entries of an event. `score` is Red's: 1, 0.5 or 0."""

    red: int
    black: int
    score: float


def updated(rating: Rating, games: Sequence[tuple[Rating, float]]) -> Rating:
    """The rating after a period with at least one game, each an opponent and the score made."""
    mu, phi = (rating.value - 1500) / _SCALE, rating.deviation / _SCALE
    information = surprise = 0.0
    for opponent, score in games:
        weight = 1 / sqrt(1 + 3 * (opponent.deviation / _SCALE / pi) ** 2)
        expected = 1 / (1 + exp(-weight * (mu - (opponent.value - 1500) / _SCALE)))
        information += weight**2 * expected * (1 - expected)
        surprise += weight * (score - expected)
    volatility = _volatility(rating.volatility, phi, 1 / information, surprise / information)
    phi = 1 / sqrt(1 / (phi**2 + volatility**2) + information)
    return Rating(1500 + _SCALE * (mu + phi**2 * surprise), _SCALE * phi, volatility)


def _volatility(sigma: float, phi: float, variance: float, delta: float) -> float:
    """The paper's step 5, which finds a root by the Illinois algorithm."""
    start, spread = log(sigma**2), phi**2 + variance

    def f(x: float) -> float:
        pull = exp(x) * (delta**2 - spread - exp(x)) / (2 * (spread + exp(x)) ** 2)
        return pull - (x - start) / TAU**2

    a = start
    if delta**2 > spread:
        b = log(delta**2 - spread)
    else:
        b = a - TAU
        while f(b) < 0:
            b -= TAU
    at_a, at_b = f(a), f(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * at_a / (at_b - at_a)
        at_c = f(c)
        a, at_a = (b, at_b) if at_c * at_b <= 0 else (a, at_a / 2)
        b, at_b = c, at_c
    return exp(a / 2)


def after_idling(rating: Rating, idle: timedelta) -> Rating:
    """Time without a game makes a rating less sure, though never less than a newcomer's."""
    growth = (idle // IDLE_PERIOD) * (rating.volatility * _SCALE) ** 2
    return rating._replace(deviation=min(sqrt(rating.deviation**2 + growth), Rating().deviation))


def rate_event(before: Mapping[int, Rating], games: Iterable[PlayedGame]) -> dict[int, Rating]:
    """The new rating of each entry that played. One that is not in `before` is a newcomer."""
    met: dict[int, list[tuple[Rating, float]]] = defaultdict(list)
    for red, black, score in games:
        met[red].append((before.get(black, Rating()), score))
        met[black].append((before.get(red, Rating()), 1 - score))
    return {entry: updated(before.get(entry, Rating()), each) for entry, each in met.items()}
