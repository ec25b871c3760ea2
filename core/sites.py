"""The playing sites, and a game as one of them tells it."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum, StrEnum, auto

from core.games import GameKind
from core.sides import Result, Side


class Site(StrEnum):
    PLAYOK = "playok"
    PLAYSTRATEGY = "playstrategy"
    LICHESS = "lichess"
    PYCHESS = "pychess"
    ELEPHANTCHESS = "elephantchess"

    @property
    def label(self) -> str:
        """As the site writes its own name."""
        return {"playok": "PlayOK", "playstrategy": "PlayStrategy"}.get(self, self.value)


# Where a board can be made for two players who have no accounts.
BOARD_SITES = {GameKind.XIANGQI: Site.PLAYSTRATEGY, GameKind.CHESS: Site.LICHESS}


class Progress(Enum):
    RUNNING = auto()
    ABORTED = auto()
    FINISHED = auto()


@dataclass(frozen=True)
class SiteGame:
    """`record` is text for the game's own reader. It is empty while a site withholds the moves."""

    kind: GameKind | None  # None for a variant that the bot does not know
    names: dict[Side, str]  # empty for a guest
    began: tuple[datetime, datetime]  # at the earliest and the latest: a site may give only a day
    progress: Progress
    result: Result | None
    record: str
    lags: bool = False  # its latest moves are held back
