"""SGF as PlayStrategy writes it: W is Red, and rows are lettered from Black's side."""

import re
from collections.abc import Iterator

from core import sgf
from core.xiangqi.records.draft import RecordDraft
from core.xiangqi.records.errors import Fault, RecordError

_DETAILS = {"red": "PW", "black": "PB", "date": "DT", "event": "EV"}
_XIANGQI = {"GM": ("7",), "SU": ("standard", "xiangqi", "from position"), "SZ": ("10", "9:10")}

recognises = sgf.recognises


def read(text: str) -> Iterator[RecordDraft]:
    try:
        games = sgf.games_in(text)
    except ValueError:
        raise RecordError(Fault.DAMAGED_FILE) from None
    for game in games:
        stated = game.properties
        for name, values in _XIANGQI.items():
            if stated.get(name) and stated[name].lower() not in values:
                raise RecordError(Fault.OTHER_GAME, f"{name}[{stated[name][:40]}]")
        if game.places_pieces:
            raise RecordError(Fault.BAD_POSITION, "AB, AW, AE")
        details = {name: stated.get(key, "") for name, key in _DETAILS.items()}
        details["title"] = details["event"] or stated.get("GN", "")
        details["result"] = game.result(first="W")
        moves = [_iccs(move) or f"{side}[{move[:40]}]" for side, move in game.moves]
        yield RecordDraft.of_points(moves, stated.get("IP", ""), details)


def _iccs(move: str) -> str:
    if not re.fullmatch("(?:[a-i][a-j]){2}", move):
        return ""
    return "".join(
        f"{file}{ord('j') - ord(row)}" for file, row in zip(move[::2], move[1::2], strict=True)
    )
