"""The quick move finders and the graph search, against trying every move."""

import random

import pytest

from core.xiangqi.board import EMPTY
from core.xiangqi.judging import judge
from core.xiangqi.rulings.attacks import attackers, checkers, checks, evasions, played
from core.xiangqi.rulings.runs import Runs
from core.xiangqi.squares import SQUARE_NAMES, iccs
from testkit.random_games import random_game
from tests.core.xiangqi.rulings.positions import colours_swapped, cycle, game, mirrored


def scattered(rng):
    """A few attacking pieces anywhere, which makes for many checks."""
    while True:
        points = {rng.choice(["d0", "e1", "f0"]): "K", rng.choice(["d9", "e8", "f9"]): "k"}
        for piece in rng.sample("RRNNCC", 3) + rng.sample("rrnncc", 3):
            points.setdefault(rng.choice(SQUARE_NAMES), piece)
        pieces = " ".join(piece + point for point, piece in points.items())
        try:
            return pieces, game(pieces, "").board()
        except AssertionError:  # Black is in check
            continue


@pytest.fixture(scope="module")
def boards():
    rng = random.Random(4)
    games = [random_game(rng, 120) for _ in range(4)]
    played_out = [record.board(ply) for record in games for ply in range(0, 120, 3)]
    return played_out + [scattered(rng)[1] for _ in range(200)]


def every_check(board):
    found = []
    for move in list(board.legal_moves()):
        with played(board, move):
            found += [move] * board.in_check()
    return found


def mates_within(board, moves):
    for check in every_check(board) if moves else ():
        with played(board, check):
            if all(lost_after(board, answer, moves - 1) for answer in list(board.legal_moves())):
                return True
    return False


def lost_after(board, answer, moves):
    with played(board, answer):
        return mates_within(board, moves)


def test_checks_and_their_answers(boards):
    for board in boards:
        assert sorted(checks(board)) == sorted(every_check(board))
        for move in checks(board):
            with played(board, move):
                for checker in checkers(board):
                    assert sorted(evasions(board, checker)) == sorted(board.legal_moves())


def test_attackers(boards):
    for board in boards[::4]:
        own = [square for square, _ in board.pieces(board.turn)]
        for target, _ in board.pieces(board.turn.other):
            bearing = [square for square in own if target in board.targets(square)]
            assert sorted(attackers(board, target, board.turn)) == bearing


def test_every_short_mate_is_found_and_every_line_mates(boards):
    found = 0
    for board in boards[-80:]:
        line = Runs().mate(board)
        assert line or not mates_within(board, 2)
        if line:
            found += 1
            with played(board, *line):
                assert board.is_checkmate()
    assert found > 10


def test_endless_checks_are_searched_to_their_end():
    runs = Runs()
    assert runs.mate(game("Kd0 Ad2 Ra8 ke9 ae8 af9 ri7", "").board()) is None
    assert not runs.cut_short


def reading(ruling):
    moves = [(each.label, each.ground, len(each.line)) for each in ruling.evidence]
    return ruling.clause, ruling.doubts, moves


def test_cycles_through_a_check_get_legal_lines_and_the_same_reading_in_every_image():
    rng, tried = random.Random(7), 0
    while tried < 25:
        pieces, board = scattered(rng)
        if not (quiet := [move for move in checks(board) if board.cells[move[1]] == EMPTY]):
            continue
        board.push(check := rng.choice(quiet))
        for answer in [move for move in board.legal_moves() if board.cells[move[1]] == EMPTY][:1]:
            moves = " ".join(map(iccs, (check, answer, check[::-1], answer[::-1])))
            try:
                record = cycle(pieces, moves)
            except AssertionError:  # a move cannot be taken back
                continue
            tried += 1
            ruling = judge(record).repetition
            for image in mirrored(record), colours_swapped(record):
                assert reading(judge(image).repetition) == reading(ruling)
            for evidence in ruling.evidence:
                after = record.board(evidence.ply)
                assert EMPTY not in [after.cells[each] for each in evidence.attackers]
                after.turn = after.turn.other
                for move in evidence.line:
                    assert after.is_legal(move)
                    after.push(move)
