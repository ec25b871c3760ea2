"""PlayStrategy: xiangqi and chess, and boards for xiangqi."""

import msgspec

from bot.sites import lila
from bot.sites.reader import Maker, Reader
from core.sites import Site


class _Challenge(msgspec.Struct):
    id: str


class _Made(msgspec.Struct, rename="camel"):
    challenge: _Challenge
    url_p1: str
    url_p2: str


def _seats(text: str) -> tuple[str, str, str]:
    made = msgspec.json.decode(text, type=_Made)
    return made.challenge.id, made.url_p1, made.url_p2


READER = Reader(
    Site.PLAYSTRATEGY,
    rf"playstrategy\.org{lila.GAME_PATH}",
    "https://playstrategy.org/{id}",
    ("https://playstrategy.org/game/export/{id}",),
    lila.read,
    gap=1.2,  # 500 requests in ten minutes
    maker=Maker("https://playstrategy.org/api/challenge/open", "xiangqi", _seats),
)
