"""Appeals, undoing, and what may still happen after the finish."""

from dataclasses import replace

import pytest

from core.games import Effect, Finding
from core.sides import BLACK, RED, Result
from core.tournament import facts as f
from core.tournament.refusals import Refusal
from core.tournament.requests.answers import Answer
from core.tournament.requests.appeals import Appeal, CallReferee
from core.tournament.requests.organising import Finish
from core.tournament.requests.results import Claim, Report, Resign
from core.tournament.requests.rulings import ApproveAll, Decide, Extend, Penalise, Undo
from core.tournament.requests.signup import Leave, Remove
from core.tournament.schedule import game_ends
from core.tournament.state import Phase
from core.tournament.terms import Matter, Offence, Score
from tests.core.tournament.harness import (
    DAY,
    HOUR,
    NO_EVIDENCE,
    ORGANISER,
    REFEREE,
    WHY,
    Run,
    record,
    refused,
    sure,
)


def test_finishing_early_takes_nobodys_appeal_away():
    run = Run(rounds=1)
    game, _, black = run.seats()
    run.play_round()
    run.do(Finish(), ORGANISER)
    appeal = run.do(Appeal(None, WHY), black)
    assert run.facts(f.Digested) == [f.Digested((appeal,))]
    run.do(Decide(appeal, True, WHY), REFEREE)
    assert (game.score, run.event.phase) == (None, Phase.RUNNING)


def test_a_report_after_the_finish_goes_straight_to_the_referees():
    run = Run(rounds=1)
    game, red, _ = run.seats()
    run.wait(4 * DAY)
    assert (game.score, run.event.phase) == (Score.BOTH_FORFEIT, Phase.FINISHED)
    run.do(Report(None, Result.RED_WINS, NO_EVIDENCE), red)
    assert run.matters() == [Matter.UNCONFIRMED]
    assert run.facts(f.Digested)


def test_whoever_gave_the_fouls_does_not_hear_the_appeal_against_the_loss():
    run = Run()
    game, red, _ = run.begin()
    for _ in range(3):
        run.do(Penalise(game.player(RED), None, Offence.FOUL, WHY), REFEREE)
    appeal = run.do(Appeal(None, WHY, against=game.decision.seq), red)
    with refused(Refusal.OWN_RULING):
        run.do(Decide(appeal, False, WHY), REFEREE)


def test_a_game_reopened_by_undoing_a_foul_gets_time_to_be_played():
    run = Run()
    game = run.game()
    fouls = [run.do(Penalise(game.player(RED), None, Offence.FOUL, WHY), REFEREE) for _ in "123"]
    run.wait(2 * DAY - HOUR)
    run.do(Undo(fouls[0], WHY), REFEREE)
    assert game_ends(run.event, game) == run.now + DAY


def test_undoing_a_second_extension_leaves_the_first():
    run = Run()
    game = run.game()
    run.do(Extend(game.number, DAY, WHY), REFEREE)
    run.do(Undo(run.do(Extend(game.number, DAY, WHY), REFEREE), WHY), REFEREE)
    assert game_ends(run.event, game) == run.now + 3 * DAY


@pytest.mark.parametrize(
    ("finding", "score"),
    [
        (Finding(Effect.ORDERS_VARIATION, 2, must_vary=(BLACK,)), None),
        (Finding(Effect.ENDS_GAME, 2, Result.RED_WINS), Score.RED_WINS),
    ],
)
def test_a_referee_can_uphold_a_claim_whose_moves_were_denied(finding, score):
    run = Run()
    game, red, black = run.begin()
    run.do(Claim(None, record().moves, finding), red)
    run.do(Answer(None, False), black)
    run.do(Decide(min(game.cases), True, WHY), REFEREE)
    assert (game.score, game.sitting.order, game.cases) == (
        score,
        None if score else finding,
        set(),
    )


def test_a_claim_that_the_rules_leave_open_needs_the_referees_own_result():
    run = Run()
    game, red, black = run.begin()
    run.do(Claim(None, record().moves, Finding(Effect.NEEDS_REFEREE, 2)), red)
    run.do(Answer(None, True), black)
    with refused(Refusal.NEEDS_RESULT):
        run.do(Decide(min(game.cases), True, WHY), REFEREE)


def test_resigning_at_once_waives_a_false_claim_like_any_foul():
    run = Run()
    game, red, _ = run.begin()
    run.do(Penalise(game.player(RED), None, Offence.FALSE_CLAIM, WHY), REFEREE)
    run.do(Resign(None), red)
    assert not run.event.penalties


def test_a_withdrawn_record_is_not_kept_as_the_games():
    run = Run()
    game, red, black = run.begin()
    run.do(Report(None, Result.RED_WINS, record(by_board=Result.BLACK_WINS)), red)
    run.do(Report(None, Result.RED_WINS, NO_EVIDENCE), red)
    run.do(Answer(None, True), black)
    assert (game.score, game.moves) == (Score.RED_WINS, None)


@pytest.mark.parametrize("step", ["remove", "warn", "readmit"])
def test_an_official_takes_no_step_against_or_for_their_own_opponent(step):
    run = Run()
    run.play_round()
    run.end_round()
    game, red, black = run.seats()
    rival = run.event.player(game, BLACK)
    request = {
        "remove": lambda: Remove(rival.number, WHY),
        "warn": lambda: Penalise(rival.number, rival.games[1].number, Offence.WARNING, WHY),
        "readmit": lambda: Undo(run.do(Leave(WHY), sure(black)), WHY),
    }[step]()
    with refused(Refusal.OWN_GAME):
        run.do(request, replace(ORGANISER, account=red.account, sure=True))


def test_a_referee_cannot_use_up_their_own_opponents_appeal():
    run = Run()
    game, red, _ = run.seats()
    run.play(game)
    with refused(Refusal.OWN_GAME):
        run.do(Appeal(None, WHY), replace(red, referee=True, acting_for=game.player(BLACK)))


def test_approving_a_round_passes_over_a_game_with_another_case():
    run = Run(witness_required=True)
    game, _, black = run.seats()
    run.play_round()
    run.do(CallReferee(None, WHY), black)
    run.do(ApproveAll(None), REFEREE)
    assert list(run.event.open_games) == [game.number]
