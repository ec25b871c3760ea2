import json
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.text.records import explain_error
from core.sides import Result
from core.xiangqi.board import START_FEN, Board
from core.xiangqi.record import Record
from core.xiangqi.records import Fault, Format, RecordError, read_game, read_games, write_record
from testkit.record_files import WRITERS, cbr
from tests.core.xiangqi.records.reading import (
    OPENING,
    SOLDIERS,
    SOLDIERS_IN_FILE,
    moves_of,
    random_game,
    read,
    refusal,
)

games = st.builds(
    random_game,
    st.integers(0, 10**6),
    st.integers(1, 120),
    st.sampled_from([START_FEN, SOLDIERS, SOLDIERS_IN_FILE]),
)
AWKWARD = 'A "quoted" [name] {with} (all); <b>\\ 甲&'


@settings(max_examples=60)
@given(games, st.sampled_from([*Result, None]))
def test_what_is_written_reads_back_the_same(game, result):
    game = replace(game, red=AWKWARD, black="Nguyễn", result=result, date="2026.05.01", title="杯")
    for each in Format:
        assert read_game(write_record(game, each)) == game


@pytest.mark.parametrize("each", Format)
@pytest.mark.parametrize("fen", [START_FEN, SOLDIERS_IN_FILE])
def test_a_position_without_moves_reads_back(each, fen):
    assert read_game(write_record(Record(start_fen=fen), each)) == Record(start_fen=fen)


@settings(max_examples=20)
@given(games)
def test_reads_the_stored_formats(game):
    for write in WRITERS.values():
        assert read_game(write(game)) == replace(game, red="甲", result=Result.BLACK_WINS)


@pytest.mark.parametrize("name", WRITERS)
def test_a_file_that_breaks_off_is_refused(name):
    data = WRITERS[name](random_game(1, 10))
    assert refusal(data[:-30]).fault in (Fault.CUT_SHORT, Fault.DAMAGED_FILE)
    assert refusal(data[:100]).fault is Fault.DAMAGED_FILE


def test_a_library_gives_each_of_its_games():
    played = [random_game(seed, 10) for seed in range(3)]
    records = (cbr(game).ljust(4096, b"\0") for game in played)
    library = b"CCBridgeLibrary".ljust(9000, b"\0") + b"".join(records)
    assert [game.moves for game in read_games(library)] == [game.moves for game in played]


@pytest.mark.parametrize(
    "text",
    [
        "7747706279678070",
        "7747 7062\n7967 8070\n",
        "[DhtmlXQ][DhtmlXQ_binit][/DhtmlXQ_binit][DhtmlXQ_movelist]7747706279678070[/DhtmlXQ_x]",
        "<div>[DhtmlXQiFrame][DhtmlXQ_movelist]77477062<br>79678070[/DhtmlXQ_movelist]"
        "[DhtmlXQ_move_0_2_1]7242[/DhtmlXQ_move_0_2_1][DhtmlXQ_comment1]炮二平五[/DhtmlXQ]</div>",
    ],
)
def test_reads_dhtmlxq_as_sites_give_it(text):
    assert read(text) == OPENING


def test_damaged_dhtmlxq_is_refused_at_the_move():
    assert refusal("[DhtmlXQ_movelist]774770[/DhtmlXQ_movelist]").ply == 2
    assert refusal("[DhtmlXQ_movelist]77477062").fault is Fault.CUT_SHORT


@settings(max_examples=300)
@given(games, st.sampled_from([*Format, *WRITERS]), st.randoms(use_true_random=False))
def test_a_damaged_record_gives_a_clear_error_or_a_legal_game(game, name, random):
    game = replace(game, moves=game.moves[:20])
    data = bytearray(WRITERS[name](game) if name in WRITERS else write_record(game, name).encode())
    at = len(data) - random.randrange(1, min(len(data), 1300))
    data[at : at + random.randrange(4)] = random.randbytes(random.randrange(4))
    for found in read_games(bytes(data)):
        if isinstance(found, RecordError):
            assert explain_error(found)
            continue
        board = Board(found.start_fen)
        for ply, move in enumerate(found.moves, 1):
            assert board.is_legal(move) or (ply >= len(found.moves) - 1 and board.can_reach(move))
            board.push(move)


@settings(max_examples=100)
@given(games, st.sampled_from([Format.CHINESE, Format.WXF, Format.ICCS]), st.data())
def test_a_move_lost_or_doubled_in_the_middle_never_goes_unnoticed(game, name, data):
    lines = write_record(game, name).splitlines()
    rounds = [n for n, line in enumerate(lines) if re.fullmatch(r"\d+\. \w\S+ \S+", line)]
    if len(rounds) > 2:
        n = data.draw(st.sampled_from(rounds[1:-1]))
        number, red, black = lines[n].split()
        lines[n] = data.draw(
            st.sampled_from(["", f"{number} {red}", f"{number} {black}", f"{lines[n]} {black}"])
        )
        assert refusal("\n".join(lines)).ply


def lines_of(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def test_reads_the_real_files(shared_data):
    for case in lines_of(shared_data / "records" / "expected.jsonl"):
        record = read_game((shared_data / "records" / case["file"]).read_bytes())
        assert moves_of(record).split() == case["moves"], case["file"]
        assert record.start_fen.split()[:2] == case["start_fen"].split()[:2], case["file"]


def test_reads_the_pastes(shared_data):
    for case in lines_of(shared_data / "pastes.jsonl"):
        (found,) = read_games(case["text"])
        moves = None if isinstance(found, RecordError) else moves_of(found).split()
        assert moves == case["moves"], case["why"]


def test_reads_the_master_games(shared_data):
    for case in lines_of(shared_data / "master-games.jsonl"):
        assert read(case["chinese"]).split() == case["moves"]
