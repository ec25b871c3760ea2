"""What a ruling on a repetition says, and the evidence that it rests on."""

from dataclasses import dataclass
from enum import StrEnum, auto

from core.games import Rules
from core.sides import BLACK, RED, Result, Side
from core.xiangqi.squares import Move, Square


class Verdict(StrEnum):
    RED_MUST_CHANGE = "red-must-change"
    BLACK_MUST_CHANGE = "black-must-change"
    DRAW = "draw"

    @staticmethod
    def against(side: Side | None) -> "Verdict":
        if side is None:
            return Verdict.DRAW
        return Verdict.RED_MUST_CHANGE if side is RED else Verdict.BLACK_MUST_CHANGE

    @property
    def offender(self) -> Side | None:
        return {Verdict.RED_MUST_CHANGE: RED, Verdict.BLACK_MUST_CHANGE: BLACK}.get(self)

    @property
    def result(self) -> Result:
        """How the game ends if nobody varies."""
        return Result.win_for(self.offender.other) if self.offender else Result.DRAW


class Label(StrEnum):
    CHECK = "check"
    MATE_THREAT = "mate-threat"
    CHASE = "chase"
    IDLE = "idle"


class LabelReason(StrEnum):
    """Why a move is a chase, or why one that looks like a threat is idle."""

    UNPROTECTED = auto()
    UNDER_PROTECTED = auto()
    FALSELY_PROTECTED = auto()
    WORTH_MORE = auto()
    BY_EXCHANGE = auto()
    BY_CHECKS = auto()

    ALREADY_THERE = auto()
    EXCHANGE_OFFER = auto()
    PROTECTED_OFFER = auto()
    EVEN_TRADE = auto()
    GENERAL_ANSWERS_CHECK = auto()
    GENERAL_OR_SOLDIER = auto()
    SOLDIER_AFTER_CHECK = auto()
    DRAWING_POINT = auto()
    HIDDEN_PROTECTOR = auto()
    TAKER_MATED = auto()
    NET_LOSS = auto()


class Occasion(StrEnum):
    """What made the ruling due."""

    THREE_CYCLES = auto()
    NINE_ROUNDS = auto()
    THIRD_OCCURRENCE = auto()


class Principle(StrEnum):
    """The principle that decides."""

    PERPETUAL_CHECK = auto()
    MUTUAL_CHECK = auto()
    BOTH_PERMITTED = auto()
    ONE_FORBIDDEN = auto()
    GRAVER_OFFENCE = auto()
    SINGLE_ON_CHARIOT = auto()
    SINGLE_ON_LOOSE = auto()
    UNPROTECTED_CHASE = auto()
    EQUAL_OFFENCES = auto()
    OPENING_ROUNDS = auto()
    PERPETUAL_CHASE = auto()
    PINNED_CHARIOT = auto()
    NO_PERPETUAL = auto()

    @property
    def draws(self) -> bool:
        return self in (
            Principle.MUTUAL_CHECK,
            Principle.BOTH_PERMITTED,
            Principle.EQUAL_OFFENCES,
            Principle.NO_PERPETUAL,
        )


class Uncertainty(StrEnum):
    """Why a referee, not the program, must have the last word."""

    SEARCH_LIMIT = auto()
    PROGRESS = auto()
    WHICH_MOVES = auto()
    EDITION = auto()
    NEWNESS = auto()
    MATERIAL = auto()
    LONG_LINE = auto()
    JOINT_CHASE = auto()
    UNLIKE_OFFENCES = auto()
    DRAWING_POINT = auto()
    SOLDIERS_TOGETHER = auto()
    CHECK_AND_CHASE = auto()
    GUARD_CHASES_CHARIOT = auto()
    COUNTER_CHASE = auto()
    GENERAL_UNPINS = auto()
    TWO_TARGETS = auto()


@dataclass(frozen=True, slots=True)
class PlyAnalysis:
    """One ply of the cycle. Squares are those of the position after it.

    `line` is what the mover would play if given another move, with the opponent's replies.
    """

    ply: int  # its place in the record, from 1
    move: Move
    label: Label
    attackers: tuple[Square, ...] = ()
    target: Square | None = None
    line: tuple[Move, ...] = ()
    ground: LabelReason | None = None
    joint: bool = False
    article: str = ""  # of the 2011 Chinese book, where the label rests on one

    @property
    def is_excused(self) -> bool:
        """Idle, although it threatens something."""
        return self.label is Label.IDLE and self.target is not None


@dataclass(frozen=True, slots=True)
class Ruling:
    rules: Rules
    verdict: Verdict
    finding: Principle
    clause: str
    occasion: Occasion
    evidence: tuple[PlyAnalysis, ...]
    doubts: tuple[Uncertainty, ...] = ()

    @property
    def perpetual_check(self) -> bool:
        """By one side only."""
        return self.finding is Principle.PERPETUAL_CHECK

    @property
    def certain(self) -> bool:
        return not self.doubts

    @property
    def turns_on_threats(self) -> bool:
        """Whether it rests on reading a chase or a mate threat, where checks are plain to see."""
        if self.finding in (Principle.PERPETUAL_CHECK, Principle.MUTUAL_CHECK):
            return False
        sides = self.evidence[::2], self.evidence[1::2]
        return any(
            all(each.label is not Label.IDLE or each.is_excused for each in own) for own in sides
        )

    @property
    def labels(self) -> tuple[Label, ...]:
        return tuple(each.label for each in self.evidence)

    @property
    def immediate(self) -> bool:
        """Whether `verdict.result` follows at once, with no order to vary."""
        return self.perpetual_check and self.rules is not Rules.WXF

    @property
    def moves_to_vary(self) -> int:
        """The offender's own moves, or in a drawn cycle both sides', before an order runs out.

        That is two rounds (23.5.2), none to spare in 2007, and one more cycle under the WXF.
        """
        rounds = {Rules.CXA_2007: 1, Rules.WXF: len(self.evidence) // 2}.get(self.rules, 2)
        return rounds if self.verdict.offender else 2 * rounds

    @property
    def cycle_arrows(self) -> tuple[Move, ...]:
        """The cycle's moves, each once."""
        return tuple(dict.fromkeys(each.move for each in self.evidence))

    @property
    def attack_arrows(self) -> tuple[Move, ...]:
        """From each attacker to its target, as they stood when the attack was made."""
        return tuple(
            dict.fromkeys(
                (attacker, each.target)
                for each in self.evidence
                if each.label is not Label.IDLE and each.target is not None
                for attacker in each.attackers
            )
        )
