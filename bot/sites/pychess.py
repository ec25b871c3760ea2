"""pychess: the game is in the attributes of its page's body. Its API is closed to robots."""

from collections.abc import Sequence
from datetime import UTC, datetime
from html.parser import HTMLParser

import msgspec

from bot.sites.reader import ID_ENDS, Reader, names, result_of
from core.games import GameKind
from core.sites import Progress, Site, SiteGame

_KINDS = {"xiangqi": GameKind.XIANGQI, "chess": GameKind.CHESS}


class _Board(msgspec.Struct):
    status: int
    result: str = ""
    pgn: str = ""


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.body: dict[str, str] = {}

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "body" and not self.body:
            self.body = {name: value or "" for name, value in attrs}


def _read(id: str, texts: Sequence[str]) -> SiteGame:
    page = _Page()
    page.feed(texts[0])
    body = page.body
    board = msgspec.json.decode(body["data-board"], type=_Board)
    progress = Progress.RUNNING if board.status < 0 else Progress.ABORTED
    result = result_of(board.result) if board.status > 0 else None
    if board.status > 0:
        progress = Progress.FINISHED
    began = datetime.fromisoformat(body["data-date"])
    began = began.replace(tzinfo=began.tzinfo or UTC)
    players = names(body["data-wplayer"], body["data-bplayer"])
    kind = _KINDS.get(body["data-variant"])
    return SiteGame(kind, players, (began, began), progress, result, board.pgn)


READER = Reader(
    Site.PYCHESS,
    rf"pychess\.org/(?!analysis|variants)(?P<id>[A-Za-z0-9_]{{8}}){ID_ENDS}",
    "https://www.pychess.org/{id}",
    ("https://www.pychess.org/{id}",),
    _read,
    gap=30,  # as its robots.txt asks
)
