"""The editions of the Chinese rules: the 2011 book, and how the others are known to differ."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from core.games import Rules
from core.xiangqi.rulings import book
from core.xiangqi.rulings.changes import Attack, Change, Mate
from core.xiangqi.rulings.clauses import Clause, Table, always, without
from core.xiangqi.rulings.ruling import LabelReason, Principle, Uncertainty
from core.xiangqi.rulings.weights import Weight


@dataclass(frozen=True)
class Edition:
    rules: Rules
    moves: Table[Change, Weight | None] = book.MOVES
    mates: Table[Mate, LabelReason | None] = book.MATES
    chases: Table[Attack, LabelReason | None] = book.CHASES
    newness: Table[Attack, LabelReason | None] = book.NEWNESS
    gravity: Table[Attack, Weight] = book.GRAVITY
    verdicts: Table[book.Sides, Principle] = book.VERDICTS
    opening_plies: int = 0  # in which it is for Red to break a drawn cycle
    numbering: Mapping[str, str] = field(default_factory=dict)  # its numbers for 2011's verdicts


CXA_2011 = Edition(Rules.CXA_2011)
CXA_2020 = replace(
    CXA_2011,
    rules=Rules.CXA_2020,
    opening_plies=50,
    numbering={f"26.8.{n}": f"26.9.{n}" for n in range(1, 5)},
)
_UNPROTECTED = (LabelReason.UNPROTECTED, LabelReason.BY_CHECKS)
CXA_2007 = replace(  # source 9 is the ninth of its detailed rules
    CXA_2011,
    rules=Rules.CXA_2007,
    # A protector that chases is chasing, whatever it would cost.
    chases=without(book.CHASES, "each-takes-a-piece", "punished-by-checks", "net-loss"),
    gravity=(
        Clause("unprotected-in-2007", "9", lambda a: a.gain.ground in _UNPROTECTED, Weight.LOOSE),
        Clause("protected-in-2007", "9", always, Weight.LESSER),
    ),
    verdicts=(
        *book.VERDICTS[:4],  # article 25
        Clause(
            "loose-in-2007",
            "9",
            lambda s: s.only_chases and s.are(Weight.LOOSE, Weight.LESSER),
            Principle.UNPROTECTED_CHASE,
        ),
        Clause(
            "unranked-in-2007",
            "26.8.4",
            lambda s: s.graver > s.lighter is Weight.LESSER,
            Principle.EQUAL_OFFENCES,
            Uncertainty.EDITION,
        ),
        book.VERDICTS[-1],
    ),
)
EDITIONS = {edition.rules: edition for edition in (CXA_2007, CXA_2011, CXA_2020)}
