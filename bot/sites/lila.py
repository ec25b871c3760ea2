"""What lichess and PlayStrategy share, since one is a fork of the other's server, lila."""

from collections.abc import Sequence

import msgspec

from bot.sites.reader import (
    ID_ENDS,
    as_pgn,
    dated,
    exactly,
    names,
    progress_of,
    result_of,
    tags_of,
)
from core import sgf
from core.games import GameKind
from core.sides import BLACK, RED, Result
from core.sites import Progress, SiteGame

# A player's own link has four more characters, which are their secret. Some pages look like ids.
_PAGES = "analysis|training|practice|streamer|insights|variants|tutorial|features|timeline"
GAME_PATH = (
    rf"/(?:game/export/)?(?!(?:{_PAGES})\b)(?P<id>[A-Za-z0-9_]{{8}})(?:[\w-]{{4}})?{ID_ENDS}"
)

_KINDS = {"standard": GameKind.CHESS, "xiangqi": GameKind.XIANGQI}
_SIDES = {"white": RED, "p1": RED, "black": BLACK, "p2": BLACK}
_UNFINISHED = {
    "created": Progress.RUNNING,
    "started": Progress.RUNNING,
    "aborted": Progress.ABORTED,
    "noStart": Progress.ABORTED,
}
_MAY_BE_DRAWN = ("draw", "stalemate", "timeout", "outoftime", "insufficientMaterialClaim")


class _User(msgspec.Struct):
    name: str = ""


class _Player(msgspec.Struct):
    user: _User = msgspec.field(default_factory=_User)


class _Export(msgspec.Struct, rename="camel"):
    id: str
    variant: str
    created_at: int
    status: str
    players: dict[str, _Player]
    winner: str | None = None
    moves: str = ""
    initial_fen: str | None = None


def read(id: str, texts: Sequence[str]) -> SiteGame:
    """JSON is what the bot asks for. A site that ignores that sends the record itself."""
    (text,) = texts
    if text.lstrip().startswith("{"):
        return _from_json(id, msgspec.json.decode(text, type=_Export))
    return _from_sgf(text) if sgf.recognises(text) else _from_pgn(text)


def _from_json(id: str, game: _Export) -> SiteGame:
    if game.id != id:
        raise ValueError("another game")
    progress, result = _UNFINISHED.get(game.status, Progress.FINISHED), None
    if progress is Progress.FINISHED:
        if not (game.winner or game.status in _MAY_BE_DRAWN):
            raise ValueError("an unknown ending")
        result = Result.win_for(_SIDES[game.winner]) if game.winner else Result.DRAW
    seats = {_SIDES[side]: player.user.name for side, player in game.players.items()}
    kind, players = _KINDS.get(game.variant), names(seats[RED], seats[BLACK])
    record = as_pgn(kind, players, result, game.moves, FEN=game.initial_fen)
    return SiteGame(kind, players, exactly(game.created_at), progress, result, record)


def _from_sgf(text: str) -> SiteGame:
    (game,) = sgf.games_in(text)
    stated, result = game.properties, result_of(game.result(first="W"))
    is_xiangqi = stated.get("GM") == "7" and stated.get("SU", "").lower() in ("", *_KINDS)
    kind, players = GameKind.XIANGQI if is_xiangqi else None, names(stated["PW"], stated["PB"])
    began = dated(stated["DT"], in_utc=True)
    return SiteGame(kind, players, began, progress_of(result), result, text)


def _from_pgn(text: str) -> SiteGame:
    tags = tags_of(text)
    kind, result = _KINDS.get(tags.get("Variant", "standard").lower()), result_of(tags["Result"])
    players = names(tags.get("P1") or tags["White"], tags.get("P2") or tags["Black"])
    began = dated(f"{tags.get('UTCDate') or tags['Date']} {tags.get('UTCTime', '')}", in_utc=True)
    return SiteGame(kind, players, began, progress_of(result), result, text)
