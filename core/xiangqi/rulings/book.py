"""Articles 24 to 26 of the 2011 Chinese rule book, as tables of clauses.

A source's "fig" is a diagram of the book, and "ref" one of its reference diagrams. Every clause
has a witness in tests/core/xiangqi/rulings/test_book.py, which comes out otherwise without it.
"""

from typing import NamedTuple

from core.xiangqi.rulings.changes import Attack, Change, Mate
from core.xiangqi.rulings.clauses import Clause, Table, always
from core.xiangqi.rulings.exchanges import Net
from core.xiangqi.rulings.material import STRONG
from core.xiangqi.rulings.ruling import LabelReason as Why
from core.xiangqi.rulings.ruling import Principle
from core.xiangqi.rulings.ruling import Uncertainty as Doubt
from core.xiangqi.rulings.weights import Weight

# The most moves that the book's diagrams take for a mate and for a chase.
LONGEST_MATE, LONGEST_CHASE = 7, 5

# A threat counts, or else the outcome says why it is idle.
COUNTS = None
OLD = Why.ALREADY_THERE


class Sides(NamedTuple):
    """Each side weighs as much as its lightest move."""

    graver: Weight
    lighter: Weight
    only_chases: bool  # no move by either is a check or a mate threat

    def are(self, graver: Weight, lighter: Weight) -> bool:
        return self.graver is graver and self.lighter is lighter


# fmt: off

# What a move is, whatever it threatens. With no outcome, its threats decide.
MOVES: Table[Change, Weight | None] = (
    Clause("check", "24.1",
           lambda move: move.gives_check, Weight.CHECK),
    Clause("general-answers-check", "26.1.2, fig 17, ref 21",
           lambda move: move.answers_check and move.piece in "Kk", Weight.IDLE),
    Clause("other-move", "24.8", always, None),
)

# Whether a mate that is on after the move makes it a mate threat.
MATES: Table[Mate, Why | None] = (
    Clause("same-mate", "26.3, fig 13",
           lambda m: m.as_before and len(m.as_before) <= len(m.line), OLD),
    Clause("long-mate", "24.2, fig 17",
           lambda m: len(m.line[::2]) > LONGEST_MATE, COUNTS, Doubt.LONG_LINE),
    Clause("answer-makes-new-mate", "26.3, fig 19",
           lambda m: m.change.answers_check and m.needs_moved_piece, COUNTS),
    Clause("quicker-mate", "24.2, fig 5",
           lambda m: m.as_before and not m.change.answers_check, OLD, Doubt.NEWNESS),
    Clause("other-mate", "26.3",
           lambda m: m.change.before.mate, COUNTS, Doubt.NEWNESS),
    Clause("mate-threat", "24.2", always, COUNTS),
)

# Whether a gain is of a kind that makes a chase.
CHASES: Table[Attack, Why | None] = (
    Clause("taker-mated", "24.3, fig 7",
           lambda a: a.gain.excuse is Why.TAKER_MATED, Why.TAKER_MATED),
    Clause("general-or-soldier", "26.1, fig 14, ref 7",
           lambda a: a.by_general_and_soldiers and not a.gain.joint, Why.GENERAL_OR_SOLDIER),
    Clause("soldier-takes-after-check", "26.7",
           lambda a: a.gain.excuse is Why.SOLDIER_AFTER_CHECK, Why.SOLDIER_AFTER_CHECK),
    Clause("key-point", "26.2, fig 18",
           lambda a: a.by_lone_defender and a.from_key_point, Why.DRAWING_POINT),
    Clause("hidden-protector", "24.15",
           lambda a: a.gain.excuse is Why.HIDDEN_PROTECTOR, Why.HIDDEN_PROTECTOR),
    Clause("each-takes-a-piece", "26.5",
           lambda a: not a.gain.pays and a.price_is_a_threat_anyway, Why.NET_LOSS, Doubt.MATERIAL),
    Clause("punished-by-checks", "26.5, ref 1",
           lambda a: not a.gain.pays and a.price_needs_checks, Why.NET_LOSS, Doubt.MATERIAL),
    Clause("net-loss", "26.5, fig 23, ref 29",
           lambda a: not a.gain.pays, Why.NET_LOSS),
    Clause("contact-unprotected", "26.10.1",
           lambda a: a.contact and not a.contact.protected and not a.starts_with_offer, COUNTS),
    Clause("contact-third-piece", "26.10.2, ref 47",
           lambda a: a.contact and a.contact.protected and a.contact.third_piece, COUNTS),
    Clause("contact-protector-falls", "26.10.2",
           lambda a: a.contact and a.contact.protector_falls, COUNTS, Doubt.MATERIAL),
    Clause("contact-exchange", "26.10.2, fig 30",
           lambda a: a.contact, Why.PROTECTED_OFFER),
    Clause("offer", "26.9, ref 11",
           lambda a: a.starts_with_offer, Why.EXCHANGE_OFFER),
    Clause("level-combination", "24.4, ref 1",
           lambda a: a.gain.ground is Why.BY_EXCHANGE and a.gain.net is Net.LEVEL,
           Why.EVEN_TRADE, Doubt.MATERIAL),
    Clause("soldiers-together", "26.1.1",
           lambda a: a.by_general_and_soldiers, Why.GENERAL_OR_SOLDIER, Doubt.SOLDIERS_TOGETHER),
    Clause("defender-in-passing", "26.2",
           lambda a: a.by_lone_defender and not a.target_moves,
           Why.DRAWING_POINT, Doubt.DRAWING_POINT),
    Clause("defender-follows", "26.2",
           lambda a: a.by_lone_defender, COUNTS, Doubt.DRAWING_POINT),
    Clause("three-guards", "1.1",
           lambda a: a.is_arguable, COUNTS, Doubt.MATERIAL),
    Clause("long-chase", "24.3, fig 9",
           lambda a: len(a.gain.line[::2]) > LONGEST_CHASE, COUNTS, Doubt.LONG_LINE),
    Clause("chase", "24.3", always, COUNTS),
)

# Whether the move made that chase. One that was there in essence is idle (fig 5, ref 8).
NEWNESS: Table[Attack, Why | None] = (
    Clause("first-capture", "24.3",
           lambda a: not (a.was_threatened or a.by_checks), COUNTS),
    Clause("run-wins-no-more", "24.8, ref 8",
           lambda a: not a.was_threatened and not a.change.wins_more_by_checks, OLD),
    Clause("guard-for-guard", "24.8, fig 5",
           lambda a: not a.was_threatened and a.guard_for_guard, OLD, Doubt.NEWNESS),
    Clause("run-became-safe", "24.8",
           lambda a: not a.was_threatened and a.run_only_became_safe, OLD, Doubt.NEWNESS),
    Clause("new-taker", "24.3",
           lambda a: a.old_captures and a.has_new_taker, COUNTS),
    Clause("new-hunters", "24.3, fig 3, ref 27, ref 40",
           lambda a: not a.has_old_hunter, COUNTS),
    Clause("same-run", "24.8, fig 5",
           lambda a: a.old_runs and a.by_checks, OLD),
    Clause("run-becomes-capture", "24.8, fig 5",
           lambda a: a.old_runs, OLD, Doubt.NEWNESS),
    Clause("same-capture", "24.8, fig 5, ref 8",
           lambda a: not a.pays_better, OLD),
    Clause("moved-piece-makes-it-pay", "24.17",
           lambda a: a.needs_moved_piece, COUNTS),
    Clause("only-answers-check", "26.1.2, ref 22, ref 29",
           lambda a: a.change.answers_check, OLD),
    Clause("freed-in-the-cycle", "26.5, ref 33",
           lambda a: a.old_is_in_cycle, COUNTS),
    Clause("small-prize-after-parry", "24.3, fig 8, ref 31",
           lambda a: a.old.excuse is Why.TAKER_MATED and a.target not in STRONG,
           COUNTS, Doubt.NEWNESS),
    Clause("hung-by-its-owner", "24.8, ref 21 and ref 22 of 2020",
           lambda a: not a.old.excuse and a.hung_by_owner, OLD),
    Clause("freed-by-flight", "24.8, fig 9, against ref 35 and ref 37",
           lambda a: a.was_outweighed, OLD, Doubt.NEWNESS),
    Clause("freed", "24.3, ref 13, ref 19, ref 23", always, COUNTS),
)

# Where a chase stands in the list of 26.8.
GRAVITY: Table[Attack, Weight] = (
    Clause("joint-on-chariot", "24.17, ref 17",
           lambda a: a.target == "R" and a.gain.joint, Weight.JOINT_CHARIOT),
    Clause("chariot-by-helper", "24.17, ref 37",
           lambda a: a.target == "R" and a.moved_piece_helps,
           Weight.JOINT_CHARIOT, Doubt.JOINT_CHASE, Weight.CHARIOT),
    Clause("chariot-with-standing-help", "24.17, fig 25",
           lambda a: a.target == "R" and (a.strong_screen is not None or a.target_is_tied),
           Weight.CHARIOT, Doubt.JOINT_CHASE, Weight.JOINT_CHARIOT),
    Clause("chariot", "26.8.1",
           lambda a: a.target == "R", Weight.CHARIOT),
    Clause("protected", "24.15, fig 26, fig 28, ref 40",
           lambda a: a.gain.joint or a.gain.ground is Why.WORTH_MORE, Weight.LESSER),
    Clause("pinning", "24.17, ref 47",
           lambda a: a.rests_on_a_pin and a.moved_piece_helps, Weight.JOINT_LOOSE),
    Clause("standing-pin", "24.16",
           lambda a: a.rests_on_a_pin, Weight.JOINT_LOOSE, Doubt.JOINT_CHASE, Weight.LOOSE),
    Clause("loose-by-helper", "24.17",
           lambda a: a.moved_piece_helps, Weight.JOINT_LOOSE, Doubt.JOINT_CHASE, Weight.LOOSE),
    Clause("loose-over-standing-screen", "24.17, fig 25",
           lambda a: a.strong_screen is not None,
           Weight.LOOSE, Doubt.JOINT_CHASE, Weight.JOINT_LOOSE),
    Clause("unprotected", "26.8.1", always, Weight.LOOSE),
)

# Whether the graver side must vary, and on what principle.
VERDICTS: Table[Sides, Principle] = (
    Clause("mutual-check", "26.8.4",
           lambda s: s.lighter is Weight.CHECK, Principle.MUTUAL_CHECK),
    Clause("perpetual-check", "25.1, fig 6",
           lambda s: s.graver is Weight.CHECK, Principle.PERPETUAL_CHECK),
    Clause("both-permitted", "25.2",
           lambda s: s.graver is Weight.IDLE, Principle.BOTH_PERMITTED),
    Clause("one-forbidden", "25.3",
           lambda s: s.lighter is Weight.IDLE, Principle.ONE_FORBIDDEN),
    Clause("listed-offence", "26.8.1, fig 26, ref 34, ref 47",
           lambda s: s.graver > s.lighter is Weight.LESSER, Principle.GRAVER_OFFENCE),
    Clause("chariot-against-joint", "26.8.2, ref 37",
           lambda s: s.are(Weight.CHARIOT, Weight.JOINT_CHARIOT), Principle.SINGLE_ON_CHARIOT),
    Clause("loose-against-joint", "26.8.3, ref 47",
           lambda s: s.are(Weight.LOOSE, Weight.JOINT_LOOSE), Principle.SINGLE_ON_LOOSE),
    Clause("graver-than-joint", "26.8.4, fig 28",
           lambda s: s.graver > Weight.LOOSE > s.lighter,
           Principle.EQUAL_OFFENCES, Doubt.UNLIKE_OFFENCES),
    Clause("equal-offences", "26.8.4, ref 42", always, Principle.EQUAL_OFFENCES),
)
