import io
import random

import chess
import chess.pgn
import pytest

from core.chess.records import read_game, write_game
from core.movetext import MAX_BYTES, Flaw, FlawError
from core.sides import Result

RUY = "e2e4 e7e5 g1f3 b8c6 f1b5 g8f6 e1g1"
PLAIN = "1. e4 e5 2. Nf3 Nc6 3. Bb5 Nf6 4. O-O"
TAGS = '[Event "Club night"]\n[White "Zoë Müller"]\n[Black "Bob \\"Rook\\" B"]\n[Result "1-0"]\n\n'
LICHESS = (
    f"{TAGS}1. e4 {{ [%eval 0.2] [%clk 0:03:00] }} 1... e5 {{ [%clk 0:03:00] }} 2. Nf3 Nc6?! "
    "{ (0.2 → 0.8) Inaccuracy. d6 was best. } (2... d6 3. d4 (3. Bc4 { :) }) 3... exd4) "
    "3. Bb5 { C60 Ruy Lopez } 3... Nf6 4. O-O { Black resigns. } 1-0\n\n\n"
)
CHESS_COM = (
    f'[Link "https://example.org/game/1"]\n[CurrentPosition "8/8/8/8/8/8/8/8 b - -"]\n{TAGS}'
    "1. e4 {[%clk 0:09:58.1]} 1... e5 $6 {[%c_effect\ne5;square;e5;type;Book]} 2. Nf3 2...\n"
    "Nc6 3. Bb5 $1 Nf6 4.\nO-O 1-0"
)


def refusal(text):
    with pytest.raises(FlawError) as caught:
        read_game(text)
    return caught.value


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        LICHESS,
        CHESS_COM,
        " ".join(LICHESS.split()),
        LICHESS.replace("\n", "\r\n"),
        f"```pgn\n{LICHESS}```",
        f"`{PLAIN}`",
        RUY,
        RUY.upper(),
        "e4 e5 nf3 nc6 bb5 nf6 0-0",
        "1.e4 e52.Nf3 Nc63.Bb5 Nf64.O-O",
        "1 e4 e5 2 Nf3 Nc6 3 Bb5 Nf6 4 0-0",
        "1) e4, e5; 2) Nf3, Nc6; 3) Bb5, Nf6; 4) O-O",
        "1\te4\te5\n2\tNf3\tNc6\n3\tBb5\tNf6\n4\tO-O",
        "1. e2-e4 e7-e5 2. Ng1-f3 Nb8-c6 3. Bf1-b5 Ng8-f6 4. O–O +=",
        "1. e4 1… e5 2. ♘f3 ♞c6 3. ♗b5 ♞f6 4. O-O!",
        "１．ｅ４　e5 2、马f3 马c6 3、象b5 马f6 4、短易位",
        f"{TAGS}1. e4 e5 ; the open game, not c5\n2. Nf3 Nc6 3. Bb5 Nf6 4. O-O",
        f"{TAGS}1. e4 e5; 2. Nf3 Nc6; 3. Bb5 Nf6; 4. O-O",
        f"{TAGS}e4; e5; Nf3; Nc6; Bb5; Nf6; O-O",
        f"Round 3, board 2. Ann 1-0 Bob, 2026.01.02\n{PLAIN}",
        f"Here is my game with the e4 opening: {PLAIN}",
        f"Our game of last night\n{RUY}",
        f"moves: {RUY}",
        f"{PLAIN} Black resigns. Thanks for the game!",
        f"{PLAIN} gg https://example.org/a1b2",
        f"{PLAIN} 1-0 he missed Nxe4 there",
    ],
)
def test_a_game_as_sites_and_people_write_it(text):
    assert read_game(text)[0].line == RUY


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_keep_their_names(encoding):
    moves, tags = read_game(f"{TAGS}{PLAIN} 1-0".encode(encoding))
    assert (moves.line, tags["white"], tags["black"]) == (RUY, "Zoë Müller", 'Bob "Rook" B')


@pytest.mark.parametrize(("name", "encoding"), [("王小明", "gb18030"), ("陳大文", "cp950")])
def test_chinese_files_keep_their_moves(name, encoding):
    assert read_game(f'[White "{name}"]\n{PLAIN}'.encode(encoding))[0].line == RUY


@pytest.mark.parametrize(
    ("ending", "result"),
    [("1-0", "1-0"), ("0–1", "0-1"), ("1:0", "1-0"), ("*", None), ("", None)]
    + [(draw, "1/2-1/2") for draw in ("1/2-1/2", "½-½", "0.5-0.5", "1/2")],
)
def test_the_stated_result(ending, result):
    moves = read_game(f"{PLAIN} {ending}")[0]
    assert (moves.line, moves.stated, moves.by_board) == (RUY, result, None)


@pytest.mark.parametrize(
    ("text", "flaw", "word", "plies_before"),
    [
        ("1. e4 e5 2. Nf4 Nc6", Flaw.ILLEGAL, "Nf4", 2),
        ("1. e4 e5 2. Sf3 Sc6", Flaw.UNREADABLE, "Sf3", 2),
        ("1. e4 e5 2. Nf3 Nc9", Flaw.UNREADABLE, "Nc9", 3),
        ("1. e4 e5 2. Nf3 Nc", Flaw.UNREADABLE, "Nc", 3),
        ("1. e4 e5 oops Nf3", Flaw.UNREADABLE, "oops", 2),
        ("1. e9 e5 2. Nf3", Flaw.UNREADABLE, "e9", 0),
        ("e9\ne5\nNf3\nNc6", Flaw.UNREADABLE, "e9", 0),
        ("1. e4 -- 2. d4", Flaw.UNREADABLE, "--", 1),
        ("1. e4 e5 3. Nf3 Nc6 4. Bb5", Flaw.MISNUMBERED, "3", 2),
        ("1. e4 2. e5 3. Nf3 Nc6 4. Bb5", Flaw.MISNUMBERED, "4", 4),
        ("1. e4 e5 2. Nf3 3. Bb5", Flaw.MISNUMBERED, "3", 3),
        ("12. e4 e5", Flaw.MISNUMBERED, "12", 0),
        ("1. d4 d5 2. Nf3 Nf6 3. Nd2", Flaw.AMBIGUOUS, "Nd2", 4),
        ("1. e4 e5 2. Qh5 f6", Flaw.EXPOSES_KING, "f6", 3),
        ("1. f3 e5 2. g4 Qh4# 3. a3", Flaw.AFTER_THE_END, "a3", 4),
    ],
)
def test_a_bad_move_is_named(text, flaw, word, plies_before):
    error = refusal(text)
    assert (error.flaw, error.text, len(error.before.plies)) == (flaw, word, plies_before)


@pytest.mark.parametrize(
    ("text", "flaw"),
    [
        ("", Flaw.NO_MOVES),
        (TAGS, Flaw.NO_MOVES),
        ("see you b4 the game at 8", Flaw.NO_MOVES),
        ("I won 1-0", Flaw.NO_MOVES),
        ("https://example.org/e4", Flaw.ONLY_A_LINK),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), Flaw.NOT_TEXT),
        (LICHESS * 2, Flaw.SEVERAL_GAMES),
        (f"{PLAIN}\n\n{PLAIN}", Flaw.SEVERAL_GAMES),
        (f"{PLAIN} 1-0 {PLAIN}", Flaw.SEVERAL_GAMES),
        (f"{TAGS}{PLAIN} 0-1", Flaw.TWO_RESULTS),
        ("1. e4 e5 1-0 2. Nf3", Flaw.AFTER_THE_RESULT),
        ("1. e4 {best by test e5 2. Nf3", Flaw.UNCLOSED),
        ("1. e4 {best e5 2. Nf3 {fine} Nc6", Flaw.UNCLOSED),
        ("1. e4 (1. d4 e5 2. Nf3", Flaw.UNCLOSED),
        (f'[Variant "Atomic"]\n{PLAIN}', Flaw.VARIANT),
        (f'[FEN "8/8/8"]\n{PLAIN}', Flaw.BAD_POSITION),
        ("8/8/8/8/8/8/8/K7 w - - 0 1", Flaw.BAD_POSITION),
        pytest.param("Nf3 Nf6 Ng1 Ng8 " * 501, Flaw.TOO_LONG, id="long"),
        pytest.param(" " * (MAX_BYTES + 1), Flaw.TOO_LARGE, id="large"),
    ],
)
def test_a_record_is_refused_as_a_whole(text, flaw):
    assert refusal(text).flaw is flaw


@pytest.mark.parametrize("line", ["40... Ra1#", "1... Ra1#", "Ra1"])
def test_a_set_up_position_is_irregular(line):
    moves = read_game(f'[FEN "r5k1/8/8/8/8/8/5PPP/6K1 b KQ - 0 40"]\n{line}')[0]
    assert (moves.line, moves.by_board, moves.irregular) == ("a8a1", Result.BLACK_WINS, True)
    assert read_game(write_game(moves))[0].line == "a8a1"


def random_game(seed):
    dice, board = random.Random(seed), chess.Board()
    while not board.is_game_over() and board.ply() < 160:
        board.push(dice.choice(list(board.legal_moves)))
    return board


@pytest.mark.parametrize("seed", range(15))
def test_random_games_go_both_ways_with_python_chess(seed):
    board = random_game(seed)
    moves = read_game(str(chess.pgn.Game.from_board(board)))[0]
    assert moves.plies == [move.uci() for move in board.move_stack]
    assert (moves.by_board or "*") == board.result()
    assert chess.pgn.read_game(io.StringIO(write_game(moves))).end().board() == board


@pytest.mark.parametrize("numbered", [True, False])
def test_no_garbled_move_cuts_a_game_short(numbered):
    words = [word for word in PLAIN.split() if numbered or "." not in word]
    for at, word in enumerate(words):
        for garbled in () if "." in word else (word[:-1], f"{word}9", f"Z{word}", f"{word[:-1]}z"):
            refusal(" ".join([*words[:at], garbled, *words[at + 1 :]]))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "gb18030"])
def test_a_file_with_a_few_chinese_characters_reads_as_its_text(encoding):
    moves, _ = read_game("1. e4 e5 2. 马f3 马c6 3. 象b5".encode(encoding))
    assert moves.plies == read_game("1. e4 e5 2. Nf3 Nc6 3. Bb5")[0].plies
