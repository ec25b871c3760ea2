import chess
import pytest

from core.chess.notation import read_move
from core.movetext import Flaw, FlawError

# Both the b-pawn and a bishop can take on c4; e5 can take en passant; g7 can promote.
FEN = "4k3/6P1/8/3pP3/2n5/1P6/4B3/RN2K2R w KQ d6 0 20"


@pytest.mark.parametrize(
    ("text", "move"),
    [
        *[
            (text, "b1c3")
            for text in ("Nc3", "nc3", "NC3", "b1c3", "B1c3", "B1C3", "b1 c3", "马c3")
        ],
        *[(text, "b1c3") for text in ("knight c3", "Knight to C3", "b1 to c3", "Nb1-c3!?")],
        *[(text, "b3c4") for text in ("bxc4", "bc4", "b3xc4", "b takes c4")],
        *[(text, "e2c4") for text in ("Bxc4", "Bc4", "bishop takes c4", "象吃c4")],
        *[(text, "e1g1") for text in ("O-O", "0-0", "oo", "e1g1", "castle kingside")],
        *[(text, "e5d6") for text in ("exd6", "exd6 e.p.", "ed6", "Exd6")],
        *[(text, "g7g8q") for text in ("g8=Q+", "g8q", "g7g8q", "g8 queen")],
        ("g8=b", "g7g8b"),
        ("bf3", "e2f3"),
        ("B4", "b3b4"),
        ("pawn e6", "e5e6"),
    ],
)
def test_typed_moves(text, move):
    assert read_move(chess.Board(FEN), text).uci() == move


@pytest.mark.parametrize(
    ("text", "flaw", "near"),
    [
        ("g8", Flaw.AMBIGUOUS, ("g8=B", "g8=N", "g8=Q+", "g8=R+")),
        ("g7g8", Flaw.AMBIGUOUS, ("g8=B", "g8=N", "g8=Q+", "g8=R+")),
        ("Kd2", Flaw.EXPOSES_KING, ()),
        ("Qc3", Flaw.ILLEGAL, ("Nc3",)),
        ("Bb4", Flaw.ILLEGAL, ("b4",)),
        ("O-O-O", Flaw.ILLEGAL, ()),
        *[(text, Flaw.UNREADABLE, ()) for text in ("", "hello", "0000", "--", "Z0", "i9")],
    ],
)
def test_refused_moves(text, flaw, near):
    with pytest.raises(FlawError) as caught:
        read_move(chess.Board(FEN), text)
    assert (caught.value.flaw, caught.value.near) == (flaw, near)
