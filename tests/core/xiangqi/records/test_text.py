import pytest

from core.sides import Result
from core.xiangqi.records import Fault, RecordError, read_game, read_games
from tests.core.xiangqi.records.reading import OPENING, moves_of, read, refusal

NUMBERED = "1. 炮二平五 马8进7\n2. 马二进三 车9平8\n"
PLAIN = "炮二平五 马8进7 马二进三 车9平8"


@pytest.mark.parametrize(
    "text",
    [
        NUMBERED,
        PLAIN,
        "１．砲二平五　傌８進７\n２．傌二進三　俥９平８",
        "炮二平五马8进7马二进三车9平8",
        "1.炮2平5马8进72.马2进3车9平8红胜",
        "1炮二平五马八进七2马二进三车九平八",
        "炮二平五，马8进7；马二进三、车9平8。",
        "炮二平五;马8进7;马二进三;车9平8",
        "炮 二 平 五  马 8 进 7\n马 二 进 三  车 9 平 8",
        "1. 炮二平五 2. 马8进7 3. 马二进三 4. 车9平8",
        "① 炮二平五 马8进7 ② 马二进三 车9平8\n③ 1-0",
        "```h2e2\nh9g7\nh0g2\n```i9h9",
        "1. 炮二平五 * 马8进7\n2. 马二进三 * 车9平8 *",
        "1. 炮二平五;好棋\n马8进7 2. 马二进三 车9平8",
        "1. 炮二平五;也可 兵七进一\n马8进7 2. 马二进三 车9平8",
        "1. 炮二平五;兵七进一 也可\n马8进7 2. 马二进三 车9平8",
        "1. 炮二平五;兵七进一\n马8进7;炮8平5\n2. 马二进三 车9平8",
        "1. 炮二平五;马8进7 好棋\n2. 马二进三;车9平8",
        "1. 炮二平五 马8进7;炮8平5也可\n2. 马二进三 车9平8;车9进1 更好",
        "炮二平五;不如兵七进一\n马8进7\n马二进三 车9平8",
        "1. C2=5!;or 1. P7+1; safer\n1... H8+7;now 2. H2+3\n2. H2+3//not H2+1\nR9=8",
        "1. C2=5;good H8+7 2. H2+3 R9=8",
        "1. C2=5 (1. P7+1;safe) H8+7 2. H2+3 R9=8",
        f"甲(北京 先胜 乙（上海\n{PLAIN}",
        f"ann :( vs bob {NUMBERED}",
        "甲(A 对 乙\n1. 炮二平五 (1. 相三进五) 马8进7 2. 马二进三 车9平8",
        f"说明(另有\n兵七进一 一路)\n{NUMBERED}",
        f"布局: C70 五七炮对屏风马\n{PLAIN}\n共2回合\n谢谢观看",
        f"{NUMBERED}3. resigns",
        "startpos moves h2e2 h9g7 h0g2 i9h9",
        "```text\n7747706279678070\n```",
        "7747,7062,7967,8070",
        "1) 炮二平五 马8进7\n2) 马二进三 车9平8",
        "第1回合：炮二平五，马8进7\n第2回合：马二进三，车9平8",
        "红方：炮二平五\n黑方：马8进7\n红：马二进三 黑：车9平8",
        "红方炮二平五。黑方马8进7。红方马二进三。黑方车9平8。",
        "1. 炮二平五 0:05 马8进7 0:12\n2. 马二进三! (3s) 车9平8?! 认输",
        "* 炮二平五 马8进7\n* 马二进三 车9平8",
        "> **1.** 炮二平五 马8进7\n> **2.** 马二进三 车9平8",
        "<p>1. 炮二平五&nbsp;马8进7<br>2. 马二进三 车9平8</p>",
        "1,炮二平五,马8进7\n2,马二进三,车9平8",
        f"```pgn\n{NUMBERED}```",
        f"```{PLAIN}```",
        f"“{PLAIN}”",
        f"\ufeff{PLAIN}\u200b",
        f"请帮我看看这盘 {PLAIN}",
        f"棋谱：{PLAIN}",
        f"{PLAIN}\n谢谢",
        f"{PLAIN}\nthanks for the game",
        f"Round 3\n2026.05.01\n第 2 台\n{PLAIN}",
        f"2026 年春季赛\n{PLAIN}",
        f"五七炮进三兵(车8进6变)\n{PLAIN}",
        f"中炮局 马8进7 变例\n中炮进三兵\n{NUMBERED}",
        "1. 炮二平五 马8进7\n如改走 炮8平5 则成顺炮\n2. 马二进三 车9平8",
        "1. 炮二平五 {不如走 兵七进一\n(稳健)} 1. 马8进7 2. 马二进三 车9平8",
        "1. 炮二平五 (1. 相三进五 {)} (1. 兵七进一)) 1... 马8进7 $1 2. 马二进三 车9平8 *",
        "1. 炮二平五 马8进7 ; 或走 {炮8平5\r2. 马二进三 车9平8\r",
        f"{NUMBERED}1-0\n======\n欢迎访问 :( 试试 车一平二\nhttps://example.org/a1b2",
        f"红方: 甲 黑方: 乙 {NUMBERED}".replace("\n", " "),
        "1. C2=5 H8+7 2. H2+3 R9=8",
        "c2.5 n8+7 n2+3 r9.8",
        "1.C2.5h8+72.H2+3r9.8",
        "1\nC2=5\nH8+7\n2\nH2+3\nR9=8",
        "1. Ｃ２＝５ Ｈ８＋７ 2. Ｈ２＋３ Ｒ９＝８",
        "FORMAT WXF\nRED a ; 1200 ;;\nSTART{\n1. C2.5! H8+7 /* or C8.5 */ !!2. H2+3 R9.8 }END",
        "FORMAT WXF RED a ; 1200 ;; BLACK b ;;; START{ 1. C2.5 h8+7 2. H2+3 r9.8 }END",
        "1. H2-E2 H9-G7 2. H0-G2 I9-H9",
        "H2e2 h9g7 h0g2 i9h9",
        "h2e2h9g7h0g2i9h9",
        '["h2e2", "h9g7", "h0g2", "i9h9"]',
        "position startpos moves h2e2 h9g7 h0g2 i9h9",
        "position fen rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR r - - 0 1 "
        "moves h2e2 h9g7 h0g2 i9h9",
        "h3e3 h10g8 h1g3 i10h10",
        "1. Che3 Hg8 2. Hg3 Rh10",
        "1. Che2 {+0,11/7\n1,7} Ng7 2.\nNg2 Rh9",
        "1. P2–5 M8.7 2. M2.3 X9-8",
        "1. Pháo 2 bình 5  Mã 8 tấn 7\n2. mã 2 tiến 3, xe 9 bình 8",
        "炮二平五 H8+7 h0g2 车9平8",
    ],
)
def test_reads_the_opening(text):
    assert read(text) == OPENING


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030", "cp950"])
def test_reads_each_encoding(encoding):
    record = read_game('[Red "陳紅"]\n1. 炮二平五 馬８進７\n2. 馬二進三 車９平８'.encode(encoding))
    assert (moves_of(record), record.red) == (OPENING, "陳紅")


def test_reads_a_western_windows_file():
    record = read_game('[Red "José"]\n1. C2.5 h8+7 2. H2+3 r9.8'.encode("cp1252"))
    assert (moves_of(record), record.red) == (OPENING, "José")


@pytest.mark.parametrize(
    ("text", "fault", "ply", "quoted"),
    [
        ("1. 炮二平五 马8进7 2. 马二瓶三 车9平8", Fault.UNREADABLE, 3, "马二瓶三"),
        ("1. 炮二平五 马8进7 2. 马二进三 车9平", Fault.UNREADABLE, 4, "车9平"),
        ("1. 炮二平五 马8进7 2. oops", Fault.UNREADABLE, 3, "oops"),
        ("1. 炮二平五 马8进7\n2. something", Fault.UNREADABLE, 3, "something"),
        ("1. 炮二平五 ????\n2. 马二进三", Fault.UNREADABLE, 2, "????"),
        ("1. 炮二瓶五\n马8进7", Fault.UNREADABLE, 1, "炮二瓶五"),
        ("xyz 马8进7 马二进三", Fault.UNREADABLE, 1, "xyz"),
        ("炮2平5\n什么\n马2进3", Fault.UNREADABLE, 2, "什么"),
        ("炮二平五 马8进7\n车一进10", Fault.UNREADABLE, 3, "车一进10"),
        ("1.炮二平五马8进72.马二瓶三车9平8", Fault.UNREADABLE, 3, "马二瓶三"),
        ("h2e2\nh9g7\noops", Fault.UNREADABLE, 3, "oops"),
        ("C2\nH8+7", Fault.UNREADABLE, 1, "C2"),
        ("炮二平五 将5", Fault.UNREADABLE, 2, "将5"),
        ("h2e2 h9g7 h0g", Fault.UNREADABLE, 3, "h0g"),
        ("h2e2 h9g7 j0g2 i9h9", Fault.UNREADABLE, 3, "j0g2"),
        ("炮二平五 ; 马8进7", Fault.UNREADABLE, 2, "; 马8进7"),
        ("1. 炮二平五 馬８進８ 2. 马二进三", Fault.ILLEGAL, 2, "馬８進８"),
        ("C2=5 H8+7 R1=3 R9=8", Fault.ILLEGAL, 3, "R1=3"),
        ("h3e3 h10g8 a1a6 i10h10", Fault.ILLEGAL, 3, "a1a6"),
        ("h9g7 h2e2", Fault.ILLEGAL, 1, "h9g7"),
        ("1. Ra2 Hc8 2. Ri2", Fault.AMBIGUOUS, 3, "Ri2"),
        ("Ra2", Fault.AMBIGUOUS, 1, "Ra2"),
        ("炮二平五 马8进7 车9平8 车一平二", Fault.OUT_OF_TURN, 3, "车9平8"),
        ("炮二平五 马二进三 车9平8", Fault.OUT_OF_TURN, 2, "马二进三"),
        ("马8进7 马二进三", Fault.OUT_OF_TURN, 1, "马8进7"),
        ("C2.5 h8+7 p7+1 P3+1", Fault.OUT_OF_TURN, 3, "p7+1"),
        ("1. C2=5 H8+7 3. P7+1 P7+1", Fault.MISNUMBERED, 3, "3"),
        ("1. C2=5 2. H2+3 R9+1", Fault.MISNUMBERED, 2, "2"),
        ("炮二平五 马8进7;马二瓶三 车9平8", Fault.UNREADABLE, 3, "马二瓶三"),
        ("炮二平五;什么;马二进三", Fault.UNREADABLE, 2, "什么"),
        ("红方：甲(A\n1. C2=5 (1. P7+1 H8+7", Fault.UNCLOSED, 2, "(1. P7+1 H8+7"),
        ("甲(A\nC2=5\n或者 (\nH8+7", Fault.UNCLOSED, 2, "( H8+7"),
        ("7747 70x2\n7967 8070", Fault.NO_MOVES, None, ""),
        ("3k5/9/9/9/9/9/9/9/9/4K4 w\n1. Ë§Îå½øÒ»", Fault.UNREADABLE, 1, "Ë§Îå½øÒ»"),
        ("3k5/9/9/9/9/9/9/9/9/4K4 w\n1. 率无尽衣 1-0", Fault.UNREADABLE, 1, "率无尽衣"),
        ("3k5/9/9/9/9/9/9/9/9/4K4 w\n五帅进一", Fault.UNREADABLE, 1, "五帅进一"),
        ("2. H2+3 H8+7 3. P7+1", Fault.MISNUMBERED, 1, "2"),
        ("1. R1+1 R1+1 1. R1+1 R1+1 2. P1+1", Fault.SEVERAL_GAMES, None, ""),
        ("1. C2=5 {good H8+7 2. H2+3", Fault.UNCLOSED, 2, "{good H8+7 2. H2+3"),
        ("1. C2=5 (1. P7+1 H8+7 2. H2+3", Fault.UNCLOSED, 2, "(1. P7+1 H8+7 2. H2+3"),
        ("", Fault.NO_MOVES, None, ""),
        ("good game, thanks", Fault.NO_MOVES, None, ""),
        (
            "甲 先胜 乙 https://example.org/g?a=b2",
            Fault.ONLY_A_LINK,
            None,
            "https://example.org/g?a=b2",
        ),
    ],
)
def test_refuses_with_the_place_and_cause(text, fault, ply, quoted):
    error = refusal(text)
    assert (error.fault, error.ply, error.text) == (fault, ply, quoted)


@pytest.mark.parametrize(
    "text",
    [
        f'[Event "春季赛"]\n[Date "2026.05.01"]\n[Red "甲 (A)"]\n[Black "乙"]\n{NUMBERED} 0-1',
        f"标题: 春季赛\n比赛日期：2026.05.01  地点：网上\n"
        f"红  方：甲 (A)\n黑方：乙\n{PLAIN}\n结果：黑方胜",
        "EVENT 春季赛\nDATE 2026.05.01\nRED 甲 (A) ; 1200 ;;\nBLACK 乙;;;\nRESULT 0-1\nC2.5",
        '[Event "春季赛"] [Date "2026.05.01"] [White "甲 (A)"] [Black "乙"] 1. Che3 Red resigns',
    ],
)
def test_reads_the_details(text):
    record = read_game(text)
    assert (record.title, record.date, record.black) == ("春季赛", "2026.05.01", "乙")
    assert record.red in ("甲 (A)", "甲")
    assert record.result is Result.BLACK_WINS


@pytest.mark.parametrize(
    ("text", "result"),
    [
        (f"{PLAIN} 1/2-1/2", Result.DRAW),
        (f"{PLAIN} ½-½", Result.DRAW),
        (f"{PLAIN}\n和棋", Result.DRAW),
        (f"{PLAIN} 黑方认输", Result.RED_WINS),
        (f"{PLAIN} Black wins", Result.BLACK_WINS),
        (f"甲 先负 乙\n{PLAIN}", Result.BLACK_WINS),
        ("甲[业8-1] 先负 乙[业8-2]\n77477062", Result.BLACK_WINS),
        (f"标题：甲 先胜 乙\n{PLAIN}", Result.RED_WINS),
        (f'[Result "未知"]\n{PLAIN} *', None),
        (f"{PLAIN} 0-0", None),
    ],
)
def test_reads_the_claimed_result(text, result):
    assert read_game(text).result is result


@pytest.mark.parametrize("separator", ["\n", "1-0\n", '\n[Event "next"]\n', "红胜\n标题：下一局\n"])
def test_a_bad_game_does_not_stop_the_next(separator):
    first, bad, last = read_games(separator.join([NUMBERED, "1. 炮二进九 马8进7\n", NUMBERED]))
    assert (moves_of(first), bad.ply, moves_of(last)) == (OPENING, 1, OPENING)


def test_a_game_without_moves_keeps_its_place_in_a_file():
    forfeit = '[Red "a"]\n[Result "1-0"]\n\n1-0\n\n'
    games = list(read_games(f'{forfeit}[Black "b"]\n{NUMBERED}*\n{forfeit}'))
    assert [isinstance(game, RecordError) for game in games] == [True, False, True]
    assert (games[1].red, games[1].black) == ("", "b")


def test_an_unclosed_comment_spoils_only_its_own_game():
    bad, good = read_games(f'1. C2=5 {{oops H8+7\n[Event "next"]\n{NUMBERED} {{fine}}')
    assert (bad.fault, moves_of(good)) == (Fault.UNCLOSED, OPENING)


@pytest.mark.parametrize("name", ["甲(A", "甲（北京", "ann :(", "((ann", "ann{x"])
@pytest.mark.parametrize(
    "form",
    [
        "红方：{}\n黑方：乙\n" + PLAIN + "\nthanks :)",
        "Red: {} Black: 乙 " + NUMBERED,
        '[Red "{}"]\n[Black "乙"]\n' + NUMBERED,
        "RED {}\nBLACK 乙\n" + NUMBERED,
    ],
)
def test_a_name_may_leave_a_bracket_open(form, name):
    record = read_game(form.format(name))
    assert (moves_of(record), record.red, record.black) == (OPENING, name, "乙")


def test_an_open_bracket_in_a_title_hides_no_later_game():
    games = read_games(f"甲(A 对 乙\n{NUMBERED}1-0\n" * 3)
    assert list(map(moves_of, games)) == [OPENING] * 3


def test_a_glued_comment_is_named_unless_a_move_number_vouches_for_it():
    assert read_game("炮二平五 马8进7;什么 车9平8").left_out == (";什么 车9平8",)
    assert read_game("1. 炮二平五;也可 兵七进一\n马8进7 2. 马二进三").left_out == ()
