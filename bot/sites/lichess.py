"""lichess: chess, and boards for it."""

from collections.abc import Sequence
from dataclasses import replace

import msgspec

from bot.sites import lila
from bot.sites.reader import Maker, Reader
from core.sites import Progress, Site, SiteGame


class _Challenge(msgspec.Struct, rename="camel"):
    id: str
    url_white: str
    url_black: str


def _read(id: str, texts: Sequence[str]) -> SiteGame:
    game = lila.read(id, texts)
    return replace(game, lags=game.progress is Progress.RUNNING)


def _seats(text: str) -> tuple[str, str, str]:
    made = msgspec.json.decode(text, type=_Challenge)
    return made.id, made.url_white, made.url_black


READER = Reader(
    Site.LICHESS,
    rf"lichess\.org{lila.GAME_PATH}",
    "https://lichess.org/{id}",
    ("https://lichess.org/game/export/{id}",),
    _read,
    maker=Maker("https://lichess.org/api/challenge/open", "standard", _seats, reserves=True),
)
