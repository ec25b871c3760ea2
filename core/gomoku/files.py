"""The files of gomoku programs: SGF, Piskvork's psq, and the RIF database's XML."""

import re
from xml.etree import ElementTree

from core import sgf
from core.gomoku.board import SIZE
from core.gomoku.points import column_name
from core.movetext import MAX_PLIES, Flaw, FlawError, Scoresheet, Written
from core.sides import Result

_PSQ_HEADER = re.compile(r"Piskvorky (\d{1,3}) ?x ?(\d{1,3})(?:, ?-?\d+:-?\d+)?(?:, ?-?\d+)?", re.I)
_PSQ_MOVE = re.compile(r"(?<!\S)(-?\d{1,3}), ?(-?\d{1,3}), ?-?\d+(?!\S)")
_RIF_GAME = re.compile(r"<game[\s>]")
_RIF_PLAYER = re.compile(r"<player\s[^<>]*+>")
_RIF_RESULTS = {"1": "1-0", "0.5": "1/2-1/2", "0": "0-1"}
_SGF_TAGS = {"black": "PB", "white": "PW", "date": "DT", "event": "EV", "rule": "RU"}
_SGF_PASSES = ("", "tt")


def read_file(text: str) -> Scoresheet | None:
    """None if the text is in none of these formats. Raises `FlawError`."""
    if header := _PSQ_HEADER.search(text):
        return _psq(header)
    if _RIF_GAME.search(text):
        return _rif(text)
    return _sgf(text) if sgf.recognises(text) else None


def _sheet(moves: list[str], tags: dict[str, str], result: str = "") -> Scoresheet:
    if not moves or len(moves) > MAX_PLIES:
        raise FlawError(Flaw.TOO_LONG if moves else Flaw.NO_MOVES)
    words = [Written(move, None, 0) for move in moves]
    return Scoresheet(tags, words, Result(result) if result else None)


def _point(column: int, row: int, written: str) -> str:
    """From 0, and from the top."""
    if not (0 <= column < SIZE and 0 <= row < SIZE):
        raise FlawError(Flaw.OFF_THE_BOARD, written)
    return f"{column_name(column)}{SIZE - row}"


def _psq(header: re.Match[str]) -> Scoresheet:
    text, at = header.string, header.end()
    if {int(header[1]), int(header[2])} != {SIZE}:
        raise FlawError(Flaw.OTHER_BOARD, f"{header[1]}x{header[2]}")
    if _PSQ_HEADER.search(text, at):
        raise FlawError(Flaw.SEVERAL_GAMES)
    moves = []
    for move in _PSQ_MOVE.finditer(text, at):
        if between := text[at : move.start()].strip():
            raise FlawError(Flaw.UNREADABLE, between)
        moves.append(_point(int(move[1]) - 1, int(move[2]) - 1, move[0]))
        at = move.end()
    if cut := re.match(r"\s*+(\d+,\d\S*)", text[at:]):  # the engines' names come next
        raise FlawError(Flaw.UNREADABLE, cut[1])
    return _sheet(moves, {})


def _rif(text: str) -> Scoresheet:
    start, *others = _RIF_GAME.finditer(text)
    if others:
        raise FlawError(Flaw.SEVERAL_GAMES)
    game = _element("".join(text[start.start() :].partition("</game>")[:2]))
    players = (_element(each.rstrip("/>") + "/>") for each in _RIF_PLAYER.findall(text))
    names = {p.get("id"): f"{p.get('name', '')} {p.get('surname', '')}".strip() for p in players}
    tags = {side: names.get(game.get(side, ""), "") for side in ("black", "white")}
    result = _RIF_RESULTS.get(game.get("bresult", ""), "")
    return _sheet(game.findtext("move", "").split(), tags | {"rule": game.get("rule", "")}, result)


def _element(xml: str) -> ElementTree.Element:
    """One element by itself has no entity definitions."""
    try:
        return ElementTree.fromstring(xml)
    except (ElementTree.ParseError, UnicodeError):
        raise FlawError(Flaw.DAMAGED) from None


def _sgf(text: str) -> Scoresheet:
    try:
        game, *others = sgf.games_in(text)
    except ValueError:
        raise FlawError(Flaw.DAMAGED) from None
    stated, written = game.properties, game.moves
    if others:
        raise FlawError(Flaw.SEVERAL_GAMES)
    if stated.get("GM", "4") != "4":
        raise FlawError(Flaw.OTHER_BOARD, f"GM[{stated['GM']}]")
    if set(stated.get("SZ", str(SIZE)).split(":")) != {str(SIZE)}:
        raise FlawError(Flaw.OTHER_BOARD, f"SZ[{stated['SZ']}]")
    while written and written[-1][1] in _SGF_PASSES:
        written.pop()
    if game.places_pieces or any(move in _SGF_PASSES for _, move in written):
        raise FlawError(Flaw.NOT_IN_TURNS)
    moves = []
    for ply, (side, move) in enumerate(written):
        quote = f"{side}[{move}]"
        if not re.fullmatch("[a-z]{2}", move):
            raise FlawError(Flaw.UNREADABLE, quote)
        if side != "BW"[ply % 2]:
            raise FlawError(Flaw.OUT_OF_TURN, quote)
        moves.append(_point(ord(move[0]) - ord("a"), ord(move[1]) - ord("a"), quote))
    tags = {name: stated.get(key, "") for name, key in _SGF_TAGS.items()}
    return _sheet(moves, tags, game.result(first="B"))
