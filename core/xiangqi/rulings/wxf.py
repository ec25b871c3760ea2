"""Repetition under the WXF and Asian rules: only checks and chases of one piece are barred."""

from dataclasses import dataclass, replace
from enum import IntEnum

from core.games import Rules
from core.sides import BLACK, RED, Side
from core.xiangqi.board import Board
from core.xiangqi.rulings.attacks import (
    attackers,
    captures,
    check_evidence,
    passed,
    played,
    takers,
)
from core.xiangqi.rulings.material import GUARDS
from core.xiangqi.rulings.ruling import (
    Label,
    LabelReason,
    Occasion,
    PlyAnalysis,
    Principle,
    Ruling,
    Uncertainty,
    Verdict,
)
from core.xiangqi.rulings.stretch import CYCLES, Stretch
from core.xiangqi.squares import HORSE_SOURCES, Move, Square


class Grade(IntEnum):
    """What every move of one side does. The higher grade must change."""

    PERMITTED = 0
    CHASE = 1
    PINNED_CHARIOT_CHASE = 2
    CHECK = 3


@dataclass(frozen=True, slots=True)
class Chase:
    capture: Move
    ground: LabelReason
    pinned_chariot: bool
    doubt: Uncertainty | None


# The open points on which this program reads the books as "no chase".
_NOT_COUNTED = frozenset(
    {Uncertainty.CHECK_AND_CHASE, Uncertainty.GUARD_CHASES_CHARIOT, Uncertainty.NEWNESS}
)
_OFFENCES = {
    Grade.CHECK: (Principle.PERPETUAL_CHECK, "20.1"),
    Grade.PINNED_CHARIOT_CHASE: (Principle.PINNED_CHARIOT, "20.3"),
    Grade.CHASE: (Principle.PERPETUAL_CHASE, "20.3"),
}
_DRAWS = {
    Grade.CHECK: (Principle.MUTUAL_CHECK, "3.2.C"),
    Grade.PINNED_CHARIOT_CHASE: (Principle.EQUAL_OFFENCES, "3.2.C"),
    Grade.CHASE: (Principle.EQUAL_OFFENCES, "3.2.C"),
    Grade.PERMITTED: (Principle.NO_PERPETUAL, "3.2.B"),
}


def rule(stretch: Stretch) -> Ruling | None:
    """A ruling is due when the final position stands for the third time."""
    returns = stretch.returns()
    if len(returns) < 2:
        return None
    for period in returns:
        if period * CYCLES <= len(stretch) and stretch.cycling(period) > period * CYCLES:
            return _Window(stretch, period * CYCLES).ruling(period)
    ruling = _Window(stretch, returns[-1]).ruling(_shown(stretch, returns))
    if returns[2:] and _Window(stretch, returns[1]).ruling(returns[0]).verdict != ruling.verdict:
        return replace(ruling, doubts=(*ruling.doubts, Uncertainty.WHICH_MOVES))
    return ruling


def plies_missing(stretch: Stretch) -> int | None:
    """How far off the third occurrence is, if the players keep to the moves just played."""
    if not (returns := stretch.returns()):
        return None
    return max(1, 2 * returns[0] + 1 - stretch.cycling(returns[0]))


def _shown(stretch: Stretch, returns: list[int]) -> int:
    """One cycle tells the whole story only if the others were the same."""
    return next(period for period in returns if stretch.cycling(period) > returns[-1])


class _Window:
    """The plies that are judged, with each chased piece followed as it moves."""

    def __init__(self, stretch: Stretch, plies: int) -> None:
        self.stretch = stretch
        self.checks: dict[int, bool] = {}
        self.chases: dict[int, list[tuple[Square, Chase]]] = {}  # with the target's first square
        self.plies: dict[Side, list[int]] = {RED: [], BLACK: []}
        first_squares: dict[Square, Square] = {}
        known: dict[tuple[str, Move], tuple[bool, list[Chase]]] = {}
        for ply in stretch.last(plies):
            origin, target = move = stretch.record.moves[ply - 1]
            first_squares[target] = first_squares.pop(origin, origin)
            if (step := (stretch.keys[ply], move)) not in known:
                known[step] = stretch.gives_check(ply), _chases(stretch.board(ply - 1), move)
            self.checks[ply], chases = known[step]
            self.chases[ply] = [
                (first_squares.get(chase.capture[1], chase.capture[1]), chase) for chase in chases
            ]
            self.plies[stretch.mover(ply)].append(ply)

    def ruling(self, shown: int) -> Ruling:
        red, black = self._grade(RED), self._grade(BLACK)
        offender = self._offender()
        finding, clause = (_OFFENCES if offender else _DRAWS)[max(red, black)]
        open_points = {chase.doubt for each in self.chases.values() for _, chase in each}
        doubts = tuple(
            doubt
            for doubt in Uncertainty
            if (doubt in open_points or doubt is Uncertainty.TWO_TARGETS)
            and self._offender(doubt) is not offender
        )
        evidence = tuple(map(self._evidence, self.stretch.last(shown)))
        verdict = Verdict.against(offender)
        occasion = Occasion.THIRD_OCCURRENCE
        return Ruling(Rules.WXF, verdict, finding, clause, occasion, evidence, doubts)

    def _offender(self, other_way: Uncertainty | None = None) -> Side | None:
        """Who must change, with one open point read the other way if one is named."""
        if other_way is Uncertainty.COUNTER_CHASE and not (self._grade(RED) and self._grade(BLACK)):
            other_way = None
        red, black = self._grade(RED, other_way), self._grade(BLACK, other_way)
        return None if red == black else RED if red > black else BLACK

    def _grade(self, side: Side, other_way: Uncertainty | None = None) -> Grade:
        if all(self.checks[ply] for ply in self.plies[side]):
            return Grade.CHECK
        hunted = self._hunted(side, other_way)
        if not hunted or (other_way is Uncertainty.TWO_TARGETS and len(hunted) > 1):
            return Grade.PERMITTED
        pinned = all(
            any(piece in hunted and chase.pinned_chariot for piece, chase in self.chases[ply])
            for ply in self.plies[side]
        )
        return Grade.PINNED_CHARIOT_CHASE if pinned else Grade.CHASE

    def _hunted(self, side: Side, other_way: Uncertainty | None = None) -> set[Square]:
        """The pieces that every move of a side chases."""
        ignored = _NOT_COUNTED ^ {other_way} if other_way else _NOT_COUNTED
        return set.intersection(
            *(
                {piece for piece, chase in self.chases[ply] if chase.doubt not in ignored}
                for ply in self.plies[side]
            )
        )

    def _evidence(self, ply: int) -> PlyAnalysis:
        move = self.stretch.record.moves[ply - 1]
        if self.checks[ply]:
            return check_evidence(self.stretch.board(ply), ply, move)
        chases = [each for each in self.chases[ply] if each[1].doubt not in _NOT_COUNTED]
        if not chases:
            return PlyAnalysis(ply, move, Label.IDLE)
        hunted = self._hunted(self.stretch.mover(ply))
        _, chase = max(chases, key=lambda each: each[0] in hunted)
        attacker, target = chase.capture
        return PlyAnalysis(
            ply, move, Label.CHASE, (attacker,), target, (chase.capture,), chase.ground
        )


def _chases(board: Board, move: Move) -> list[Chase]:
    """The threats that stand after a move and did not stand before it."""
    cells = board.cells
    origin, landing = move
    answers_check = board.in_check()
    with played(board, move):
        checking = board.in_check()
        with passed(board):
            threats = [
                (capture, ground, _is_pinned_chariot(board, capture[1]))
                for capture in captures(board)
                if (ground := _threat(board, capture))
            ]
    chases = []
    for (attacker, target), ground, pinned in threats:
        was = origin if attacker == landing else attacker
        bore = was in attackers(board, target, board.turn)
        could_take = bore and not board.exposes_general((was, target))
        if could_take and _threat(board, (was, target)):
            continue
        doubt = None
        if checking:
            doubt = Uncertainty.CHECK_AND_CHASE
        elif ground is LabelReason.WORTH_MORE and cells[was] in GUARDS:
            doubt = Uncertainty.GUARD_CHASES_CHARIOT
        elif bore and not could_take and answers_check:
            doubt = Uncertainty.NEWNESS  # only the check had stopped the capture
        elif bore and not could_take and cells[origin] in "Kk":
            doubt = Uncertainty.GENERAL_UNPINS
        elif could_take:
            doubt = Uncertainty.COUNTER_CHASE
        chases.append(Chase((attacker, target), ground, pinned, doubt))
    return chases


def _threat(board: Board, capture: Move) -> LabelReason | None:
    """Why a legal capture counts as a threat, if it does."""
    origin, target = capture
    attacker, victim = board.cells[origin].upper(), board.cells[target].upper()
    if attacker in "KP":
        return None
    if attacker == victim:
        with passed(board):
            if target in takers(board, origin):
                return None
    with played(board, capture):
        if takers(board, target):
            return LabelReason.WORTH_MORE if victim == "R" and attacker != "R" else None
        pinned_protectors = attackers(board, target, board.turn)
    return LabelReason.FALSELY_PROTECTED if pinned_protectors else LabelReason.UNPROTECTED


def _is_pinned_chariot(board: Board, square: Square) -> bool:
    """Whether a chariot stands on the leg of a horse that would otherwise give check."""
    horse, chariot = ("N", "r") if board.turn is RED else ("n", "R")
    return board.cells[square] == chariot and any(
        leg == square and board.cells[source] == horse
        for source, leg in HORSE_SOURCES[board.generals[board.turn.other]]
    )
