"""elephantchess: xiangqi, with the players in one answer and the moves in another."""

from collections.abc import Sequence
from typing import Literal

import msgspec

from bot.sites.reader import Reader, as_pgn, exactly, names, progress_of
from core.games import GameKind
from core.sides import Result
from core.sites import Site, SiteGame

_RESULTS = {"RED_WINS": Result.RED_WINS, "BLACK_WINS": Result.BLACK_WINS, "DRAW": Result.DRAW}


class _Game(msgspec.Struct, rename="camel"):
    inviter_color: Literal["RED", "BLACK"]
    created: int
    inviter_username: str | None = None
    invitee_username: str | None = None
    outcome: str | None = None
    variant: str = "XIANGQI"


class _Move(msgspec.Struct):
    move: str


class _History(msgspec.Struct):
    moves: list[_Move]


def _read(id: str, texts: Sequence[str]) -> SiteGame:
    game = msgspec.json.decode(texts[0], type=_Game)
    moves = " ".join(each.move for each in msgspec.json.decode(texts[1], type=_History).moves)
    seats = game.inviter_username, game.invitee_username
    players = names(*(seats if game.inviter_color == "RED" else seats[::-1]))
    kind = GameKind.XIANGQI if game.variant == "XIANGQI" else None
    result = _RESULTS[game.outcome] if game.outcome else None
    record = as_pgn(kind, players, result, moves, Format="ICCS")
    return SiteGame(kind, players, exactly(game.created), progress_of(result), result, record)


READER = Reader(
    Site.ELEPHANTCHESS,
    r"elephantchess\.io/game\?(?:[\w=-]{1,40}&){0,3}id=(?P<id>[\w-]{1,40})(?![\w-])",
    "https://elephantchess.io/game?id={id}",
    (
        "https://elephantchess.io/api/game/data?gameId={id}",
        "https://elephantchess.io/api/game/moves-history?gameId={id}",
    ),
    _read,
)
