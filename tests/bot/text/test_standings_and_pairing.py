import pytest

from bot.text.i18n import Language, speaking
from bot.text.names import Naming, names_in
from bot.text.pairing import explain_pairing
from bot.text.standings import explain_standing, points_text, read_tiebreak, tiebreak_name
from core.standings import TIEBREAKS, Unplayed
from testkit.events import table_of

TABLE = table_of("3r1 2b= 5r1", "4b1 1r= 3b=", "1b0 U 2r=", "2r0 5b0 U", "U 4r1 1b0")


def test_points_are_written_with_halves():
    assert [points_text(each) for each in (0, 0.5, 3, 3.5, 2.25)] == ["0", "½", "3", "3½", "2.25"]


@pytest.mark.parametrize("language", Language)
def test_a_tiebreak_can_be_typed_as_it_is_shown(language):
    with speaking(language):
        assert [read_tiebreak(tiebreak_name(key)) for key in TIEBREAKS] == list(TIEBREAKS)
    for key in TIEBREAKS:
        assert {read_tiebreak(name) for name in names_in(language, Naming.TIEBREAK, key)} <= {key}


def test_why_gives_each_rounds_part_the_rule_for_a_bye_and_the_separating_keys():
    assert explain_standing(TABLE, ["buchholz"], Unplayed.CXA, 5) == [
        "Place 3: Player 5, points 2 (Buchholz 4½).",
        "Round 1: a bye. The opposition counts 1.",
        "Round 2: beat Player 4. The opposition counts 1.",
        "Round 3: lost to Player 1. The opposition counts 2½.",
        "Under the Chinese rules a forfeit counts as played, "
        "and a bye as the lowest score among those with any points.",
        "Behind Player 2 on Buchholz.",
        "Ahead of Player 3 on points.",
    ]


def test_why_gives_the_scores_at_the_time_the_float_and_the_colour():
    assert explain_pairing(TABLE, 3, 1) == [
        "In round 3, with 1½, they were paired with Player 5, who had 2. "
        "Not everyone could be paired on equal scores; the gaps were kept as small as possible. "
        "They were due Red, and had it."
    ]
