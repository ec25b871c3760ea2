"""The search for an unbroken run of checks that forces mate, or some other goal.

Runs have no length limit and go round in circles, so this is a search of a graph. Each check
keeps one answer that so far holds; the answer is replaced only when it is proved to lose. When
no position is left to look at, every check has an answer for good.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from typing import TypeAlias

from core.sides import Side
from core.xiangqi.board import EMPTY, Board
from core.xiangqi.rulings.attacks import attackers, between, checkers, checks, evasions
from core.xiangqi.rulings.material import Balance
from core.xiangqi.squares import FILES, RANKS, Move, Square

Line: TypeAlias = tuple[Move, ...]

# Positions, not seconds, so that a record gets the same ruling on every machine.
NODES_A_SEARCH = 3000
NODES_A_RULING = 14000


class TrialBoard(Board):
    """A copy of a position, in which a check that already stands can be overlooked."""

    __slots__ = ("overlooked",)

    def __init__(self, board: Board) -> None:
        self.cells, self.generals = board.cells.copy(), board.generals.copy()
        self.turn, self._history = board.turn, []
        # The checked general's square, and the checkers'.
        self.overlooked: tuple[Square, ...] = getattr(board, "overlooked", ())

    def passed(self) -> "TrialBoard":
        """A copy with the other side to move."""
        board = TrialBoard(self)
        board.turn = self.turn.other
        return board

    def key(self) -> str:
        return f"{super().key()}{self.overlooked}" if self.overlooked else super().key()

    def in_check(self, side: Side | None = None) -> bool:
        attacked = Board.in_check(self, side)
        if attacked and self.overlooked:
            side = side or self.turn
            general = self.generals[side]
            if general == self.overlooked[0]:
                file = between(general, self.generals[side.other])
                facing = bool(file) and all(self.cells[each] == EMPTY for each in file)
                return facing or not {*attackers(self, general, side.other)} <= {*self.overlooked}
        return attacked


@dataclass(slots=True)
class Proof:
    line: Line
    prize: Balance | None = None  # what the line wins, unless it mates

    @property
    def stubbornness(self) -> tuple[Balance | tuple[()], int]:
        """The best defence escapes mate, then gives up least, then lasts longest."""
        return self.prize.reversed() if self.prize is not None else (), len(self.line)


Goal: TypeAlias = Callable[[Board], Proof | None]


@dataclass(slots=True)
class _Node:
    """A position with the checking side to move."""

    board: TrialBoard
    depth: int
    proof: Proof | None = None
    answers: list[tuple["_Check", Move]] = field(default_factory=list)  # that lead here


@dataclass(slots=True)
class _Check:
    node: _Node
    move: Move
    board: TrialBoard
    untried: Iterator[Move]
    best_defence: Proof


class Runs:
    """The searches of one ruling, which share a budget. `cut_short` counts those that ran out."""

    def __init__(self) -> None:
        self.nodes = 0
        self.cut_short = 0
        self._checks: dict[str, list[Move]] = {}
        self._mates: dict[str, tuple[Line | None, bool]] = {}

    def mate(self, board: Board) -> Line | None:
        """How the side to move mates by checks alone."""
        key = board.key()
        if key in self._mates:
            self.cut_short += self._mates[key][1]
        else:
            before = self.cut_short
            self._mates[key] = self.force(board), self.cut_short > before
        return self._mates[key][0]

    def force(
        self,
        board: Board,
        goal: Goal | None = None,
        barred: frozenset[Move] = frozenset(),
        throughout: bool = False,
    ) -> Line | None:
        """A run of checks that mates or reaches the goal, whatever the answers.

        It may not start with a `barred` move, nor, if `throughout`, play one later.
        """
        graph = _Graph(board, self.checks)
        limit = self.nodes + NODES_A_SEARCH
        while graph.waiting and not graph.root.proof:
            if self.nodes >= min(limit, NODES_A_RULING):
                self.cut_short += 1
                return None
            self.nodes += 1
            node = graph.nodes[heappop(graph.waiting)[1]]
            if goal and node.depth and (proof := goal(node.board)):
                graph.prove(node, proof)
            else:
                for move in self.checks(node.board):
                    if move not in barred or (node.depth and not throughout):
                        graph.try_check(node, move)
        return graph.root.proof.line if graph.root.proof else None

    def checks(self, board: Board) -> list[Move]:
        if (key := board.key()) not in self._checks:
            self.nodes += 1
            self._checks[key] = checks(board)
        return self._checks[key]


class _Graph:
    def __init__(self, board: Board, checks: Callable[[Board], list[Move]]) -> None:
        self.checks = checks
        self.nodes: dict[str, _Node] = {}
        self.waiting: list[tuple[int, str]] = []
        self.root = self._node(board, 0)

    def _node(self, board: Board, depth: int) -> _Node:
        key = board.key()
        if key not in self.nodes:
            self.nodes[key] = _Node(TrialBoard(board), depth)
            heappush(self.waiting, (depth, key))
        return self.nodes[key]

    def try_check(self, node: _Node, move: Move) -> None:
        if node.proof:
            return
        board = TrialBoard(node.board)
        board.push(move)
        check = _Check(node, move, board, self._answers(board), Proof((move,)))
        if not self._answer(check):
            self.prove(node, check.best_defence)

    def _answers(self, board: TrialBoard) -> Iterator[Move]:
        """Those that add least to the graph first: a known position, then the least exposed."""
        later = []
        checker = min(checkers(board), key=lambda square: square in board.overlooked)
        for answer in evasions(board, checker):
            board.push(answer)
            more = 0 if board.key() in self.nodes else len(self.checks(board))
            exposure = more and more + _exposure(board, answer[1])
            board.pop()
            if more:
                later.append((board.cells[answer[1]] == EMPTY, exposure, answer))
            else:
                yield answer
        for *_, answer in sorted(later):
            yield answer

    def prove(self, node: _Node, proof: Proof) -> None:
        """Record a win, and look for new answers to the checks that relied on this position."""
        node.proof = proof
        proved = [(node, proof)]
        for node, proof in proved:
            for check, answer in node.answers:
                if not check.node.proof:
                    _note_defence(check, answer, proof)
                    if not self._answer(check):
                        check.node.proof = check.best_defence
                        proved.append((check.node, check.best_defence))

    def _answer(self, check: _Check) -> bool:
        for answer in check.untried:
            check.board.push(answer)
            node = self._node(check.board, check.node.depth + 1)
            check.board.pop()
            if not node.proof:
                node.answers.append((check, answer))
                return True
            _note_defence(check, answer, node.proof)
        return False


def _exposure(board: Board, answered_on: Square) -> int:
    """Checks go on longer against a general that has come out, or an answer that can be taken."""
    general = board.generals[board.turn.other]
    ranks_out = min(general // FILES, RANKS - 1 - general // FILES)
    hangs = answered_on != general and attackers(board, answered_on, board.turn)
    return ranks_out + 2 * bool(hangs)


def _note_defence(check: _Check, answer: Move, proof: Proof) -> None:
    defence = Proof((check.move, answer, *proof.line), proof.prize)
    if defence.stubbornness > check.best_defence.stubbornness:
        check.best_defence = defence
