from dataclasses import replace

import pytest

from core.crosstable import System
from core.journal import Account
from core.sides import RED, Result
from core.tournament import facts as f
from core.tournament.formats import format_of
from core.tournament.refusals import Refusal
from core.tournament.requests.answers import Answer
from core.tournament.requests.membership import FormTeam, Release
from core.tournament.requests.results import Report
from core.tournament.requests.rulings import ApproveAll
from core.tournament.requests.teams import LineUp, SignCard
from core.tournament.tables import played_every_round
from tests.core.tournament.harness import (
    HOUR,
    NO_EVIDENCE,
    REFEREE,
    WHY,
    Run,
    player,
    refused,
)


def league(**regulations):
    return Run(12, teams=4, boards=2, rounds=2, **regulations)


def signed(run):
    """The first match is played and signed by both captains, the first of whom is returned."""
    match = run.event.matches[1]
    for game in match.games:
        run.play(game)
    for team in match.teams:
        run.do(SignCard(None), player(team))
    return player(match.teams[0])


def test_a_referee_cannot_confirm_a_team_mates_report():
    run = league()
    game, red, _ = run.seats()
    run.do(Report(None, Result.RED_WINS, NO_EVIDENCE), red)
    reserve = run.event.team_of(game.player(RED)).roster[-1]
    with refused(Refusal.OWN_GAME):
        run.do(Answer(game.number, True), replace(player(reserve), referee=True))


def test_approving_all_leaves_a_disputed_card_unsigned():
    run = league()
    run.do(SignCard(None, dispute=WHY), signed(run))
    with refused(Refusal.NOTHING_TO_APPROVE):
        run.do(ApproveAll(None), REFEREE)


def test_in_an_evening_referees_hear_of_a_card_that_needs_their_signature():
    run = league(back_to_back=True)
    signed(run)
    assert run.facts(f.Digested)


def test_a_captain_cannot_hand_the_team_to_another_teams_captain():
    with refused(Refusal.ONE_TEAM_EACH):
        league().do(FormTeam("Team 1", Account(2)), player(1))


def test_an_empty_lineup_is_refused():
    with refused(Refusal.LINEUP_SIZE):
        league().do(LineUp(None, ()), player(1))


@pytest.mark.parametrize("system", [System.SWISS, System.SCHEVENINGEN])
def test_a_reserve_replaces_a_named_player_who_is_released(system):
    run = Run(6, teams=2, boards=2, system=system, start=False)
    run.wait(HOUR)
    run.do(LineUp(None, (1, 3)), player(1))
    run.do(Release(3), player(3))
    assert format_of(run.event).teams.lineup(run.event, run.event.teams[1], 1) == [1, 5]


def test_referees_hear_of_a_card_signed_after_the_finish():
    run = Run(4, teams=2, boards=2)
    run.play_round()
    run.wait(2 * HOUR)
    assert run.event.is_over
    for captain in (1, 2):
        run.do(SignCard(None), player(captain))
    assert run.facts(f.Digested)


def test_a_teams_bye_is_no_missed_round_for_its_players():
    run = Run(6, teams=3, boards=2)
    run.play_round()
    assert all(played_every_round(run.event, each) for each in run.event.competitors())
