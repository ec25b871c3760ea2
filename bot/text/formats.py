"""What is said of each system of play. A new format puts its words here."""

from collections.abc import Callable
from typing import NamedTuple

from bot.text.i18n import N_, _, ngettext
from core.crosstable import System


class FormatWords(NamedTuple):
    """All but `summary` are still to be translated. Empty ones are left out."""

    summary: Callable[[int], str]  # given the number of rounds
    match: str = N_("A match scores 2, 1 or 0 match points, by the points from its games.")
    bye: str = ""
    small_field: str = ""  # what it becomes if few enter
    schedule: str | None = None  # why two players met; None where their scores explain it


_ROUND_ROBIN = FormatWords(
    lambda rounds: _("A round robin: everyone plays everyone."),
    bye=N_("A bye scores nothing."),
    schedule=N_("A round robin follows the Berger tables, by start number."),
)

FORMAT_WORDS = {
    System.SWISS: FormatWords(
        lambda rounds: ngettext("A Swiss of {n} round.", "A Swiss of {n} rounds.", rounds),
        bye=N_("A bye scores as a win."),
        small_field=N_(
            "If the rounds are enough for everyone to meet, it becomes a round robin, "
            "in which a bye scores nothing."
        ),
    ),
    System.ROUND_ROBIN: _ROUND_ROBIN,
    System.DOUBLE_ROUND_ROBIN: _ROUND_ROBIN._replace(
        summary=lambda rounds: _("A double round robin: everyone plays everyone twice.")
    ),
    System.SCHEVENINGEN: FormatWords(
        lambda rounds: _("A Scheveningen: each player of one team meets each of the other."),
        match=N_("The team with more points from all its games wins."),
        schedule="",
    ),
    System.KNOCKOUT: FormatWords(
        lambda rounds: _("A knock-out: whoever loses a match is out."), schedule=""
    ),
    System.DOUBLE_KNOCKOUT: FormatWords(
        lambda rounds: _("A double knock-out: whoever loses two matches is out."), schedule=""
    ),
    System.MATCH: FormatWords(
        lambda rounds: ngettext(
            "A match of {n} game between two players.",
            "A match of {n} games between two players.",
            rounds,
        ),
        schedule="",
    ),
}


def said(sentence: str) -> str:
    """One of a format's sentences in the reader's language, or nothing if it has none."""
    return _(sentence) if sentence else ""
