"""What outlives an event: its places and played games, for ratings, profiles and seasons."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from core.games import GameKind
from core.ratings import PlayedGame
from core.sides import BLACK, RED
from core.standings import standings
from core.tournament import facts as f
from core.tournament.formats.contenders import seeding
from core.tournament.state import Event
from core.tournament.tables import crosstable, player_tiebreaks
from core.tournament.terms import Score

_RED_SCORES = {Score.RED_WINS: 1.0, Score.DRAW: 0.5, Score.BLACK_WINS: 0.0}


class Title(StrEnum):
    GRANDMASTER = "grandmaster"
    MASTER = "master"


class Placing(NamedTuple):
    """One player's event. `account` is None for someone who is erased or not on Discord."""

    entry: int
    account: int | None
    name: str
    region: str
    place: int | None  # None if they were expelled
    points: float
    title: Title | None


@dataclass(frozen=True)
class Summary:
    name: str
    game: GameKind
    finished: datetime  # for the first time, so that a correction keeps the order of events
    placings: list[Placing]
    games: list[PlayedGame]


def first_finish(event: Event) -> datetime:
    return next(line.at for line in event.lines if isinstance(line.fact, f.Finished))


def summarise(event: Event) -> Summary:
    """Of an event that has finished at least once, with any corrections since."""
    games = [
        PlayedGame(game.player(RED), game.player(BLACK), _RED_SCORES[game.score])
        for game in event.games.values()
        if game.score in _RED_SCORES
    ]
    name, game = event.charter.name, event.regulations.game
    return Summary(name, game, first_finish(event), [*_placings(event)], games)


def _placings(event: Event) -> Iterator[Placing]:
    entrants, finish = seeding(event), event.titles[-1]
    titles = dict.fromkeys(finish.masters, Title.MASTER)
    titles |= dict.fromkeys(finish.grandmasters, Title.GRANDMASTER)
    for row in standings(crosstable(event), player_tiebreaks(event), event.regulations.unplayed):
        entrant = entrants[row.start - 1]
        profile = entrant.profile
        yield Placing(
            entrant.number,
            int(profile.account or 0) or None,
            str(profile.name),
            str(profile.region or ""),
            None if entrant.is_expelled else row.rank,
            float(row.points),
            titles.get(entrant.number),
        )
