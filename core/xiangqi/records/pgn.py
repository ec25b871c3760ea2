"""Writes PGN as xiangqi programs expect it. `text` reads it."""

from collections.abc import Callable

from core.sides import BLACK, RED
from core.xiangqi.board import START_FEN, Board
from core.xiangqi.record import Record
from core.xiangqi.squares import Move


def write(record: Record, notation: str, write_move: Callable[[Board, Move], str]) -> str:
    result = record.result or "*"
    tags = {
        "Game": "Chinese Chess",
        "Event": record.title,
        "Date": record.date,
        "Red": record.red,
        "Black": record.black,
        "Result": result,
        "FEN": "" if record.start_fen == START_FEN and record.moves else record.start_fen,
        "Format": notation,
    }
    header = [f'[{name} "{_escaped(value)}"]' for name, value in tags.items() if value]
    board = Board(record.start_fen)
    rounds = ["1. ..."] if board.turn is BLACK and record.moves else []
    for move in record.moves:
        if board.turn is RED:
            rounds.append(f"{len(rounds) + 1}.")
        rounds[-1] += f" {write_move(board, move)}"
        board.push(move)
    return "\n".join((*header, "", *rounds, result, ""))


def _escaped(value: str) -> str:
    return " ".join(value.split()).replace("\\", "\\\\").replace('"', '\\"')
