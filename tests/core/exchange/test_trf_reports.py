"""Whatever a TRF says is applied, refused or named."""

from dataclasses import replace

import pytest

from core.crosstable import Outcome, TeamRow
from core.exchange.trf_lines import TrfError, TrfProblem, Unapplied
from core.exchange.trf_reader import read_report, read_trf
from core.exchange.trf_teams import TeamBye
from core.exchange.trf_writer import write_trf
from core.pairing import Engine, FirstRound, PairingOptions, pair_round
from core.standings import Unplayed, standings
from core.standings.teams import team_standings
from testkit.events import table_of

THREE = table_of("2r1 U", "1b0 3r=", "U 2b=")
CLUBS = "013 " + "North".ljust(32) + "   1    2\n013 " + "South".ljust(32) + "   3    4\n"


def trf(table, more="", *, kind="", points=()):
    lines, shown = [], iter(points)
    for line in write_trf(table).splitlines():
        if line.startswith("001") and points:
            lines.append(f"{line[:80]}{next(shown):4}{line[84:]}")
        elif not line.startswith(("092", "310")):
            lines.append(line)
    return "\n".join([*lines, f"092 {kind}", more]).encode()


def refusal(data):
    with pytest.raises(TrfError) as caught:
        read_trf(data)
    return caught.value.problem


@pytest.mark.parametrize(
    ("rounds", "kind", "teams"),
    [
        (("3r1", "4b=", "1b0", "2r="), "", 2),
        (("3r1", "4b=", "1b0", "2r="), "Individual: Swiss", 0),
        (("2r1", "1b0", "4b=", "3r="), "", 0),
        (("", "", "", "", ""), "Swiss", 0),
        (("", "", "", "", ""), "团体赛", 2),
    ],
)
def test_clubs_are_not_teams(rounds, kind, teams):
    table, notes = read_report(trf(table_of(*rounds), CLUBS, kind=kind))
    assert len(table.teams) == teams
    assert [note.kind for note in notes] == ([] if teams else [Unapplied.CLUBS])


def test_a_team_cannot_meet_itself():
    data = trf(table_of("2r1", "1b0", "4b=", "3r="), CLUBS, kind="Team")
    assert refusal(data) is TrfProblem.NOT_A_MATCH


@pytest.mark.parametrize(
    ("points", "win", "bye", "noted"),
    [
        ((2, 0.5, 1.5), 1, Outcome.BYE, False),
        ((1.5, 0.5, 1), 1, Outcome.DRAWN_BYE, False),
        ((3, 1, 2), 2, Outcome.DRAWN_BYE, False),
        ((0, 0, 0), 1, Outcome.BYE, False),
        ((2, 0, 1.5), 1, Outcome.BYE, True),
        ((1, 0, 1), 1, Outcome.BYE, True),  # a round behind
    ],
)
def test_the_points_column_is_followed_or_named(points, win, bye, noted):
    table, notes = read_report(trf(THREE, points=points))
    assert (table.win_points, table.players[0].cells[1].outcome, bool(notes)) == (win, bye, noted)


def test_a_points_column_on_another_scale_is_refused():
    assert refusal(trf(THREE, points=(20, 5, 15))) is TrfProblem.ODD_POINTS


@pytest.mark.parametrize("engine", Engine)
@pytest.mark.parametrize(
    "lines", ["".join(f"XXA {n:4}  1.0\n" for n in (1, 2, 3, 4)), "250       1.0   1   2    1    4"]
)
def test_acceleration_pairs_the_top_half_among_itself(lines, engine):
    table = read_trf(trf(table_of(*[""] * 8, planned_rounds=5), lines))
    assert pair_round(table, PairingOptions(engine=engine)).pairs == (
        (1, 3),
        (4, 2),
        (5, 7),
        (8, 6),
    )
    by_lot = pair_round(table, PairingOptions(FirstRound.LOT)).pairs
    assert all((red < 5) == (black < 5) for red, black in by_lot)
    assert read_trf(write_trf(table).encode()) == table


@pytest.mark.parametrize("engine", Engine)
@pytest.mark.parametrize("line", ["XXC black1", "152 B"])
def test_the_first_colour(line, engine):
    table = read_trf(trf(table_of("", "", "", ""), line))
    assert pair_round(table, PairingOptions(engine=engine)).pairs == ((3, 1), (2, 4))


@pytest.mark.parametrize(
    "line", ["XXC rank", "192 FIDE_DUBOV", "192 FIDE_DUTCH_BAKU", "330 +-", "XXQ 1", "202 BH"]
)
def test_a_line_that_is_not_applied_is_named(line):
    (note,) = read_report(trf(THREE, line)).notes
    assert line.endswith(note.text)


@pytest.mark.parametrize(
    ("own", "rule", "match_points", "game_points"),
    [("Z", "nothing", 0, 0), ("Z", "draw", 1, 1), ("Z", "win", 2, 2), ("U", "nothing", 2, 2)],
)
def test_a_teams_bye(own, rule, match_points, game_points):
    teams = "".join(f"013 {n:<32}{n:4} {n + 1:4}\n" for n in (1, 3, 5))
    data = trf(table_of("3r1", "4b=", "1b0", "2r=", own, own), teams, kind="Team")
    table = read_report(data, TeamBye(rule)).table
    assert replace(table.teams[2], cells=()) == TeamRow(3, "5", (5, 6))
    idle = team_standings(table)[0].players[2]
    assert (sum(cell.outcome.half_points for cell in idle.cells), idle.values["game-points"]) == (
        match_points,
        game_points,
    )


def test_a_bye_can_add_nothing_to_buchholz():
    ranked = standings(THREE, ["buchholz"], Unplayed.BYE_ZERO)
    assert [each.tiebreaks["buchholz"] for each in ranked] == [0.5, 0.5, 3.5]


@pytest.mark.parametrize("code", ["142", "XXZ", "XXP", "240 H 001", "BBW"])
def test_an_endless_number_is_refused(code):
    line = f"{code} {'9' * 5000}"
    assert refusal(trf(THREE, line)) in (TrfProblem.BAD_NUMBER, TrfProblem.ODD_SCORING)
