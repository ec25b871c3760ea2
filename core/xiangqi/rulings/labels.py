"""Each ply of a cycle under the Chinese rules: check, mate threat, chase or idle (article 24)."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import IntEnum

from core.xiangqi.board import Board
from core.xiangqi.rulings.attacks import check_evidence, checkers, played
from core.xiangqi.rulings.gains import Gain, Net, direct_gains, gain_by_checks
from core.xiangqi.rulings.material import VALUES
from core.xiangqi.rulings.ruling import Doubt, Evidence, Ground, Label, Rules
from core.xiangqi.rulings.runs import Runs, Sketch
from core.xiangqi.rulings.stretch import Stretch
from core.xiangqi.squares import FILES, Move, Square


class Weight(IntEnum):
    """How grave a move is when both sides offend (26.9). A side weighs as its lightest move."""

    IDLE = 0
    LIGHT = 1  # a joint chase, or a chase of a protected piece other than a chariot
    HEAVY = 2  # a mate threat, or one piece's chase of a chariot or of an unprotected piece
    CHECK = 3


@dataclass(frozen=True, slots=True)
class Reading:
    """A ply as this program reads it, and what it might weigh if a doubt fell the other way."""

    evidence: Evidence
    weight: Weight
    otherwise: frozenset[tuple[Doubt, Weight]] = field(default_factory=frozenset)


class Labeller:
    def __init__(self, stretch: Stretch, rules: Rules, plies: range) -> None:
        self.stretch, self.rules = stretch, rules
        self.runs = Runs()
        self.cycle_squares = {each for ply in plies for each in stretch.record.moves[ply - 1]}
        self._known: dict[tuple[str, Move], Reading] = {}

    def read(self, ply: int) -> Reading:
        move = self.stretch.record.moves[ply - 1]
        step = self.stretch.keys[ply], move
        if step not in self._known:
            cut_short = self.runs.cut_short
            reading = self._read(ply, move)
            if self.runs.cut_short > cut_short:
                unknown = {(Doubt.SEARCH_LIMIT, Weight.IDLE), (Doubt.SEARCH_LIMIT, Weight.HEAVY)}
                reading = replace(reading, otherwise=reading.otherwise | unknown)
            self._known[step] = reading
        reading = self._known[step]
        return replace(reading, evidence=replace(reading.evidence, ply=ply))

    def _read(self, ply: int, move: Move) -> Reading:
        after = Sketch(self.stretch.board(ply))
        if after.in_check():
            return Reading(check_evidence(after, ply, move), Weight.CHECK)
        after.turn = after.turn.other
        before = Sketch(self.stretch.board(ply - 1))
        idle = Evidence(ply, move, Label.IDLE)
        if before.in_check():
            if before.cells[move[0]] in "Kk":
                return Reading(replace(idle, ground=Ground.GENERAL_ANSWERS_CHECK), Weight.IDLE)
            before.overlooked = (before.generals[before.turn], *checkers(before))

        if mate := self.runs.mate(after):
            target = after.generals[after.turn.other]
            threat = Evidence(ply, move, Label.MATE_THREAT, (mate[0][0],), target, mate)
            if not self.runs.mate(before):
                return Reading(threat, Weight.HEAVY)
            idle = replace(threat, label=Label.IDLE, ground=Ground.ALREADY_THERE)

        readings = [Reading(idle, Weight.IDLE)]
        for reading in self._chases(ply, before, after, by_checks=not mate):
            readings.append(reading)
            if reading.weight is Weight.HEAVY and not reading.otherwise:
                break
        return _gravest(readings)

    def _chases(self, ply: int, before: Board, after: Board, by_checks: bool) -> Iterator[Reading]:
        direct = direct_gains(self.runs, after)
        earlier: _Earlier = _Earlier(self.runs, before)
        for gain in direct:
            yield self._chase(ply, gain, earlier, after)
        if by_checks:
            for gain in _gains_by_checks(self.runs, after, direct):
                yield self._chase(ply, gain, earlier, after)

    def _chase(self, ply: int, gain: Gain, earlier: "_Earlier", after: Board) -> Reading:
        move = self.stretch.record.moves[ply - 1]
        chase = Evidence(
            ply, move, Label.CHASE, gain.attackers, gain.target, gain.line, gain.ground, gain.joint
        )

        def idle(ground: Ground, *otherwise: tuple[Doubt, Weight]) -> Reading:
            evidence = replace(chase, label=Label.IDLE, ground=ground)
            return Reading(evidence, Weight.IDLE, frozenset(otherwise))

        if gain.excuse:
            return idle(gain.excuse)
        if gain.net is Net.LOSS and self.rules is not Rules.CXA_2007:
            return idle(Ground.NET_LOSS)
        chariot = after.cells[gain.target] in "Rr"
        loose = gain.ground not in (Ground.UNDER_PROTECTED, Ground.WORTH_MORE)
        weight = Weight.HEAVY if (chariot or loose) and not gain.joint else Weight.LIGHT
        otherwise = set()
        if old := earlier.direct(gain.target):
            if old.net >= gain.net or self._hung_by_owner(ply, old):
                return idle(Ground.ALREADY_THERE)
            weight = Weight.LIGHT
            otherwise.add((Doubt.NEWNESS, Weight.IDLE))
        elif earlier.by_checks(gain.target):
            return idle(Ground.ALREADY_THERE)
        if _lone_defender(after, gain.target):
            if move[1] % FILES == FILES // 2:
                return idle(Ground.DRAWING_POINT)
            otherwise.add((Doubt.DRAWING_POINT, Weight.IDLE))
        return Reading(chase, weight, frozenset(otherwise))

    def _hung_by_owner(self, ply: int, gain: Gain) -> bool:
        """Whether its owner's last move left a piece to an attacker, and neither is in the cycle."""
        if not self.cycle_squares.isdisjoint(gain.line[0]) or ply < 2:
            return False
        board = Sketch(self.stretch.board(ply - 2))
        board.turn = board.turn.other
        return board.in_check(board.turn.other) or all(
            each.target != gain.target or each.excuse for each in direct_gains(self.runs, board)
        )


class _Earlier:
    """What the mover could already win before the move."""

    def __init__(self, runs: Runs, board: Board) -> None:
        self.runs, self.board = runs, board
        self._direct = direct_gains(runs, board)
        self._by_checks: set[Square] | None = None

    def direct(self, target: Square) -> Gain | None:
        same = (gain for gain in self._direct if gain.target == target and not gain.excuse)
        return max(same, key=lambda gain: gain.net, default=None)

    def by_checks(self, target: Square) -> bool:
        if self._by_checks is None:
            gains = _gains_by_checks(self.runs, self.board, self._direct)
            self._by_checks = {gain.target for gain in gains}
        return target in self._by_checks


def _gains_by_checks(runs: Runs, board: Board, direct: list[Gain]) -> Iterator[Gain]:
    spent = frozenset(gain.target for gain in direct if gain.excuse is not Ground.TAKER_MATED)
    while gain := gain_by_checks(runs, board, spent):
        yield gain
        spent |= {gain.target}


def _lone_defender(board: Board, target: Square) -> bool:
    """Whether the weaker side has one attacking piece, and it bears on an advisor or elephant."""
    own, theirs = (
        [VALUES.get(piece.upper(), 1) for _, piece in board.pieces(side) if piece in "RNCPrncp"]
        for side in (board.turn, board.turn.other)
    )
    return board.cells[target] in "ABab" and len(own) == 1 and sum(own) < sum(theirs)


def _gravest(readings: list[Reading]) -> Reading:
    """A move with several effects takes the gravest (26.4)."""
    best = max(
        readings, key=lambda each: (each.weight, bool(each.evidence.ground), not each.otherwise)
    )
    floor = max(min([each.weight, *(weight for _, weight in each.otherwise)]) for each in readings)
    otherwise = {
        (doubt, max(weight, floor)) for each in readings for doubt, weight in each.otherwise
    }
    return replace(best, otherwise=frozenset(each for each in otherwise if each[1] != best.weight))
