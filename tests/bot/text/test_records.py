import pytest

from bot.text.i18n import Language, speaking
from bot.text.moves import move_text, spoken_move
from bot.text.records import explain_error
from core.xiangqi.board import Board
from core.xiangqi.record import Record
from core.xiangqi.records import Fault, RecordError
from core.xiangqi.squares import from_iccs
from tests.core.xiangqi.records.reading import refusal


def test_an_error_names_the_move_the_cause_and_near_moves():
    explained = explain_error(refusal("1. 炮二平五 马8进7 2. 马二进四"))
    assert explained.startswith("Move 2, Red: “马二进四” is not a legal move in this position.")
    assert "H2+3 (h0g2)" in explained


def test_moves_are_numbered_as_the_record_does_when_black_begins():
    error = refusal("3k5/9/9/9/9/9/9/9/9/4K4 b\n1. ... 将4进1 2. 帅五退一")
    assert explain_error(error).startswith("Move 2, Red:")


@pytest.mark.parametrize("language", Language)
def test_each_fault_has_its_own_explanation(language):
    faults = list(Fault)
    at_a_move = faults[: faults.index(Fault.BAD_POSITION)]
    texts = {Fault.TOO_LARGE: "1000000", Fault.MISPLACED_PIECE: "Ba0", Fault.TOO_MANY_PIECES: "r"}
    errors = [
        RecordError(fault, texts.get(fault, "x"), Record() if fault in at_a_move else None)
        for fault in faults
    ]
    with speaking(language):
        assert len(set(map(explain_error, errors))) == len(faults)


@pytest.mark.parametrize(
    ("language", "written", "spoken"),
    [
        (
            Language.ENGLISH,
            "R9=6",
            "Red chariot from a1 to d1. It takes the horse. Checkmate.",
        ),
        (Language.SIMPLIFIED, "车九平六", "红方车九平六。吃马。将死。"),
        (Language.TRADITIONAL, "車九平六", "紅方車九平六。吃馬。將死。"),
    ],
)
def test_a_move_in_each_language(language, written, spoken):
    board, move = Board("3k5/9/9/9/9/9/9/9/R2n5/4K4 w"), from_iccs("a1d1")
    with speaking(language):
        assert (move_text(board, move), spoken_move(board, move)) == (written, spoken)
