"""PlayOK: a text file a game, in WXF for xiangqi and otherwise in PGN."""

import re
from collections.abc import Sequence

from bot.sites.reader import ID_ENDS, Reader, dated, names, progress_of, result_of, tags_of
from bot.sites.web import SiteError, Trouble
from core.games import GameKind
from core.sites import Site, SiteGame

SHORTEST_RECORD = 30  # an expired or wrong id gets a few characters, not an error
_KINDS = {"xq": GameKind.XIANGQI, "ch": GameKind.CHESS, "gm": GameKind.GOMOKU}
_WXF_FIELD = re.compile(r"^(RED|BLACK|RESULT|DATE)[ \t]+([^;\r\n]*)", re.MULTILINE)


def _read(id: str, texts: Sequence[str]) -> SiteGame:
    (text,), kind = texts, _KINDS.get(id[:2])
    if len(text.strip()) < SHORTEST_RECORD:
        raise SiteError(Trouble.MISSING)
    tags = tags_of(text) or {name.title(): value for name, value in _WXF_FIELD.findall(text)}
    players = tags.get("Red") or tags["White"], tags["Black"]
    red, black = reversed(players) if kind is GameKind.GOMOKU else players
    result = result_of(tags.get("Result", ""))
    began = dated(f"{tags['Date'].strip()} {tags.get('Time', '')}", in_utc=False)
    return SiteGame(kind, names(red, black), began, progress_of(result), result, text)


READER = Reader(
    Site.PLAYOK,
    rf"playok\.com/p/\?g=(?P<id>[a-z]{{2}}[0-9]{{1,12}}){ID_ENDS}",
    "https://www.playok.com/p/?g={id}",
    ("https://www.playok.com/p/?g={id}.txt",),
    _read,
)
