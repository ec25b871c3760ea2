import pytest

from core.xiangqi.records import Fault, read_game
from tests.core.xiangqi.records.reading import OPENING, moves_of, read, refusal

OPENINGS = [
    "炮二平五 马8进7\n马二进三 车9平8",
    "炮二平五马8进7马二进三车9平8",
    "C2=5 H8+7\nH2+3 R9=8",
    "h2e2 h9g7 h0g2 i9h9",
    "1. Che2 Hg7 2. Hg2 Rh9",
]


@pytest.mark.parametrize(
    ("text", "ply", "quoted"),
    [
        ("炮2瓶5马8进7\n马2进3车9平8", 1, "炮2瓶5"),
        ("炮2平5马8进7\n马2进3车9瓶8", 3, "车9瓶8"),
        ("炮2平5马8进7\n马2进3红方优势明显", 3, "马2进3"),
        ("炮二平五，马8进7，二马进三。", 3, "二马进三"),
        ("1. 炮二平五\n马8进7\n2. 马二进三\n9车平8", 4, "9车平8"),
        ("C2=H8+7\nH2+3R9=8", 1, "C2"),
        ("C2=5H8+7\nH2+3R9=", 3, "R9="),
        ("C=5H8+7H2+3R9=8", 1, "C=5"),
        ("zC2=5,H8+7,H2+3", 1, "zC2=5"),
        ("炮二平五 将５１", 2, "将５１"),
        ("C2=5 H8+7 +-2", 3, "+-2"),
        ("1. C2=5\nC+-", 2, "C+-"),
        ("C2=5H8+7+-2", 3, "+-2"),
        ("炮二平五，将近进１。", 2, "将近进１"),
        ("C2=5H8+7H2+39=8", 4, "9=8"),
        ("1.C2=5H8+72.H2+39=8", 4, "9=8"),
        ("j2e2h9g7h0g2i9h9\ni0h0b9c7", 1, "j2e2"),
        ("h2e2，h9g7，hog2。", 3, "hog2"),
        ("H2-E2H9-G7\nH0-G2I9-H", 3, "I9-H"),
    ],
)
def test_a_garbled_first_or_last_move_is_refused_by_name(text, ply, quoted):
    error = refusal(text)
    assert (error.fault, error.ply) == (Fault.UNREADABLE, ply)
    assert quoted in error.text


@pytest.mark.parametrize("moves", OPENINGS)
@pytest.mark.parametrize(
    "title",
    [
        "中炮进三兵",
        "五七炮进三兵对屏风马进7卒",
        "2026年第三届平安杯 第5轮 第2台",
        "马小跳 对 车大力",
        "Spring Open 2026, Round10, board 3",
        "2026-05-01 19:30",
    ],
)
def test_a_title_is_no_slip(title, moves):
    assert read(f"{title}\n{moves}") == OPENING


@pytest.mark.parametrize("moves", OPENINGS)
@pytest.mark.parametrize(
    "remark",
    [
        "gg",
        "红方多一兵，进入残局。",
        "本棋谱由象棋巫师生成 www.example.org",
        "QQ群：12345678",
        "1-0 车9平",
    ],
)
def test_a_closing_remark_is_no_slip(moves, remark):
    assert read(f"{moves}\n{remark}") == OPENING


def test_a_board_number_is_no_soldiers_move():
    assert read(f"2005年联赛 中局解析 24－2 甲 先胜 乙\n{OPENINGS[0]}") == OPENING


@pytest.mark.parametrize(
    ("text", "ply", "quoted"),
    [
        ("跑2瓶5\n马8进7\n马2进3", 1, "跑2瓶5"),
        ("跑儿瓶五\n马8进7\n马二进三", 1, "跑儿瓶五"),
        ("Cxy5\nH8+7\nH2+3", 1, "Cxy5"),
        ("zzzz\nH8+7\nC5+4", 1, "zzzz"),
        ("hxy2\nh9g7\nh0g2", 1, "hxy2"),
        ("z4.1 P2-3 P2-5", 1, "z4.1"),
        ("Pxy5\nM8.7\nM2.3", 1, "Pxy5"),
        ("红方：跑2瓶5\n黑方：马8进7\n红方：马2进3", 1, "跑2瓶5"),
        ("炮二平五，马8进7，吗二近三。", 3, "吗二近三"),
        ("C2=5 H8+7 ?2+?", 3, "?2+?"),
        ("h2e2 h9g7 ?0?2", 3, "?0?2"),
        ("P2-5 M8.7 ?2?3", 3, "?2?3"),
        ("1. 炮二平五\n吗8近7", 2, "吗8近7"),
        ("红方：炮二平五\n黑方：吗8近7", 2, "吗8近7"),
    ],
)
def test_an_end_move_with_several_wrong_characters_is_refused_by_name(text, ply, quoted):
    error = refusal(text)
    assert (error.fault, error.ply, error.text) == (Fault.UNREADABLE, ply, quoted)


@pytest.mark.parametrize("moves", OPENINGS[:4])
@pytest.mark.parametrize(
    "chat", ["张三", "王一平", "alice", "请确认", "2026-05-01", "good game, well played", "0630"]
)
def test_text_that_stands_where_a_move_could_is_left_out_by_name(moves, chat):
    for text in (f"{chat}\n{moves}", f"{moves}\n{chat}"):
        record = read_game(text)
        assert (moves_of(record), record.left_out) == (OPENING, (chat,))


@pytest.mark.parametrize(
    "text",
    [
        f"{OPENINGS[0]}\n红胜\n张三",
        f"{OPENINGS[0]}\nthanks",
        f"{OPENINGS[0]}！\n谢谢裁判",
        f"{OPENINGS[2]} 1-1",
        f"红方：甲\n黑方：乙\n```\n{OPENINGS[0]}\n```\n结果：红胜",
        f"春季赛\n{OPENINGS[4]}\n张三",
        "3k5/9/9/9/9/9/9/9/R8/4K4 w\n车九平六\n张三",
    ],
)
def test_nothing_is_said_of_text_that_cannot_be_a_move(text):
    assert read_game(text).left_out == ()


@pytest.mark.parametrize(
    ("text", "quoted"),
    [("R1+1 R1+1 1-1", "1-1"), ("C2=5 H8+7 061s", "061s")],
)
def test_a_slip_that_reads_as_a_result_or_a_time_is_named(text, quoted):
    assert read_game(text).left_out == (quoted,)
