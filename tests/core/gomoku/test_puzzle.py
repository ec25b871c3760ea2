import random
from itertools import product

import highspy
import numpy as np
import pytest

from core.gomoku.points import Point
from core.gomoku.puzzle import LARGEST, AnswerError, Puzzle, Slip

STEPS = ((0, 1), (1, 0), (1, 1), (1, -1))
GRID = "xoooo\nooxoo\noooox\noxooo\noooxo\nxoooo"
TAKEN = frozenset(map(Point.named, ["a1", "c2", "e3", "b4", "d5", "a6"]))


def has_five(puzzle, taken):
    """By shifting the whole board, which shares nothing with the product's search."""
    stones = np.ones((puzzle.rows, puzzle.columns), bool)
    for column, row in taken:
        stones[row, column] = False
    stones = np.pad(stones, 4)
    return any(
        np.all([np.roll(stones, (down * k, across * k), (0, 1)) for k in range(5)], 0).any()
        for down, across in STEPS
    )


@pytest.mark.parametrize("rows", range(1, LARGEST + 1))
def test_the_solution_leaves_no_five_and_meets_the_formula(rows):
    for columns in range(1, LARGEST + 1):
        puzzle, (short, long) = Puzzle(rows, columns), sorted((rows, columns))
        taken = puzzle.solution()
        formula = rows * columns // 5 if short >= 5 else short * (long // 5)
        assert len(taken) == puzzle.minimum == formula
        assert not has_five(puzzle, taken)
        if short >= 5:
            assert len({(row + 2 * column) % 5 for column, row in taken}) == 1


@pytest.mark.parametrize("size", [(4, 9), (5, 5), (6, 6), (6, 8), (7, 7), (7, 8)])
def test_the_formula_is_the_true_minimum(size):
    puzzle = Puzzle(*size)
    lines = [
        {(point.column + across * k, point.row + down * k) for k in range(5)}
        for point, (down, across) in product(puzzle.points, STEPS)
    ]
    solver = highspy.Highs()
    solver.silent()
    taken = {point: solver.addBinary() for point in puzzle.points}
    for line in lines:
        if line <= taken.keys():
            solver.addConstr(sum(taken[point] for point in line) >= 1)
    solver.minimize(sum(taken.values()))
    assert round(solver.getObjectiveValue()) == puzzle.minimum


def test_a_five_is_found_just_when_there_is_one():
    dice, seen = random.Random(5), set()
    for _ in range(300):
        puzzle = Puzzle(dice.randint(1, 9), dice.randint(1, 9))
        taken = frozenset(point for point in puzzle.points if dice.random() < 0.35)
        five = puzzle.surviving_five(taken)
        assert bool(five) == has_five(puzzle, taken)
        if five:
            assert len(five) == 5
            assert taken.isdisjoint(five)
            assert has_five(puzzle, set(puzzle.points) - set(five))
        seen.add(bool(five))
    assert seen == {True, False}


@pytest.mark.parametrize(
    "text",
    [
        "a1 c2 e3 b4 d5 a6",
        "A1, C2, E3, B4, D5, A6.",
        "a1c2e3b4d5a6",
        "(1,1) (2, 3) (3,5), (4,2); (5,4) (6,1)",
        "1,1\n2,3\n3,5\n4,2\n5,4\n6,1",
        "1 1\n2 3\n3 5\n4 2\n5 4\n6 1",
        GRID,
        GRID.replace("\n", " "),
        GRID.replace("x", "X", 2),
        f"```text\n{GRID}\n```",
        GRID.replace("o", ". ").replace("x", "X "),
        GRID.replace("o", "1,").replace("x", "0,"),
        GRID.replace("o", "0\t").replace("x", "1\t"),
        GRID.replace("o", "⚪\ufe0f").replace("x", "❌"),
    ],
)
def test_an_answer_as_people_write_it(text):
    assert Puzzle(6, 5).read_answer(text).taken == TAKEN


def test_columns_go_on_after_z():
    assert Puzzle(50, 50).read_answer("z1 aa1 AX50").taken == {(25, 0), (26, 0), (49, 49)}


@pytest.mark.parametrize(
    ("text", "slip", "quoted"),
    [
        ("a1 what c2", Slip.UNREADABLE, "what"),
        ("a1 f1", Slip.OFF_THE_BOARD, "f1"),
        ("(0,1)", Slip.OFF_THE_BOARD, "0,1"),
        ("a1 1,1", Slip.TAKEN_TWICE, "1,1"),
        (GRID[:-1], Slip.GRID_SHAPE, ""),
        (GRID[:-1].replace("\n", " "), Slip.GRID_SHAPE, ""),
        ("xooooo\n" * 5, Slip.GRID_SHAPE, ""),
        (GRID.replace("o", "?", 1), Slip.GRID_SIGNS, "x ? o"),
        ("xoxox\noxoxo\n" * 3, Slip.GRID_SIGNS, "x o"),
    ],
)
def test_an_unclear_answer_is_refused(text, slip, quoted):
    with pytest.raises(AnswerError) as caught:
        Puzzle(6, 5).read_answer(text)
    assert (caught.value.slip, caught.value.text) == (slip, quoted)
