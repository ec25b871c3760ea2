import pytest

from core.games import Effect, Finding
from core.sides import RED, Result
from core.tournament import facts as f
from core.tournament.refusals import Refusal
from core.tournament.requests.answers import Answer
from core.tournament.requests.arranging import Adjourn, DemandIronPawns, OfferWitness, Propose
from core.tournament.requests.results import Claim, Report, Resign
from core.tournament.requests.rulings import ApproveAll, Decide, Void
from core.tournament.requests.signs import Speak
from core.tournament.terms import Departure, Ground, Matter, Score
from tests.core.tournament.harness import (
    DAY,
    FIRST_ROUND,
    HOUR,
    MINUTE,
    NO_EVIDENCE,
    REFEREE,
    SECOND,
    STRANGER,
    WHY,
    Run,
    player,
    record,
    refused,
)

WIN, LOSS = Result.RED_WINS, Result.BLACK_WINS


@pytest.fixture
def table():
    run = Run()
    return run, *run.seats()


def seat_witness(run, game, red, black):
    run.do(OfferWitness(game.number), STRANGER)
    run.do(Answer(None, True), red)
    assert game.witness is None
    run.do(Answer(None, True), black)


@pytest.mark.parametrize(
    ("before_the_end", "score"), [(12 * HOUR, Score.BLACK_FORFEITS), (12 * HOUR - SECOND, None)]
)
def test_a_proposal_that_stood_a_quarter_of_the_round_wins_by_forfeit(table, before_the_end, score):
    run, game, red, _ = table
    run.until(FIRST_ROUND + 2 * DAY - before_the_end)
    run.do(Propose(None, run.now + 9 * HOUR), red)
    run.end_round()
    assert (game.score, run.matters(game)) == (score, [] if score else [Matter.NO_RESULT])


def test_any_response_at_all_sends_the_rounds_end_to_a_referee(table):
    run, game, red, black = table
    run.do(Propose(None, run.now + DAY), red)
    run.do(Speak(game.number), black)
    run.end_round()
    assert (game.score, run.matters(game)) == (None, [Matter.NO_RESULT])


def test_players_who_were_never_told_of_their_game_do_not_forfeit_it():
    run = Run(start=False)
    run.delivering = False
    run.until(FIRST_ROUND + 2 * DAY)
    assert run.facts(f.Decided) == []


def test_two_unexcused_forfeits_running_withdraw_a_player():
    run = Run()
    first, red, _ = run.seats()
    run.play_round(except_boards=[1])
    run.end_round()
    entrant = run.event.entrants[red.account]
    assert entrant.departure is None
    run.play_round(except_boards=[entrant.games[2].board])
    run.end_round()
    assert entrant.departure.fact.how is Departure.FORFEITS
    assert 3 not in entrant.games
    run.play(first)
    assert entrant.departure is None


def test_a_report_needs_the_opponents_confirmation(table):
    run, game, red, black = table
    run.do(Report(None, WIN, NO_EVIDENCE), red)
    with refused(Refusal.NOTHING_TO_ANSWER):
        run.do(Answer(None, True), red)
    with refused(Refusal.NOT_YOUR_GAME):
        run.do(Answer(game.number, True), run.seats(2)[1])
    run.do(Answer(None, True), black)
    assert game.score is Score.RED_WINS


def test_a_report_of_ones_own_loss_needs_no_confirmation(table):
    run, game, red, _ = table
    run.do(Report(None, LOSS, NO_EVIDENCE), red)
    assert (game.score, game.decision.fact.ground) == (Score.BLACK_WINS, Ground.CONCEDED)


def test_a_loss_that_only_the_paste_shows_does_need_it(table):
    run, game, red, _ = table
    run.do(Report(None, None, record(by_board=LOSS, irregular=True)), red)
    run.wait(13 * HOUR)
    assert (game.score, run.matters(game)) == (None, [Matter.UNCONFIRMED])


def test_matching_reports_confirm_each_other(table):
    run, game, red, black = table
    run.do(Report(None, Result.DRAW, NO_EVIDENCE), red)
    run.do(Report(None, Result.DRAW, NO_EVIDENCE), black)
    assert game.score is Score.DRAW


def test_the_witness_can_confirm(table):
    run, game, red, black = table
    seat_witness(run, game, red, black)
    run.do(Report(None, WIN, NO_EVIDENCE), red)
    run.do(Answer(game.number, True), STRANGER)
    assert game.score is Score.RED_WINS


def test_a_bare_report_goes_to_a_referee_after_twelve_hours(table):
    run, game, red, black = table
    run.do(Report(None, WIN, NO_EVIDENCE), red)
    run.wait(12 * HOUR)
    assert (game.score, run.matters(game)) == (None, [Matter.UNCONFIRMED])
    run.do(Answer(None, True), black)
    assert (game.score, run.matters(game)) == (Score.RED_WINS, [])


@pytest.mark.parametrize("objection", [Answer(None, False), Report(None, LOSS, NO_EVIDENCE)])
def test_a_declined_or_conflicting_report_goes_to_a_referee(table, objection):
    run, game, red, black = table
    run.do(Report(None, WIN, record()), red)
    run.do(objection, black)
    run.wait(DAY)
    assert (game.score, run.matters(game)) == (None, [Matter.DISPUTE])


@pytest.mark.parametrize("details", [{"by_board": LOSS}, {"stated": Result.DRAW}])
def test_a_contradicting_record_goes_to_a_referee_even_if_confirmed(table, details):
    run, game, red, black = table
    run.do(Report(None, WIN, record(**details)), red)
    run.do(Answer(None, True), black)
    assert (game.score, run.matters(game)) == (None, [Matter.CONTRADICTION])


def test_its_author_can_correct_a_contradicted_report(table):
    run, game, red, black = table
    run.do(Report(None, Result.DRAW, record(by_board=WIN)), red)
    run.do(Report(None, WIN, record(by_board=WIN)), red)
    run.do(Answer(None, True), black)
    assert (game.score, run.matters(game)) == (Score.RED_WINS, [])


def test_a_record_already_used_for_another_game_goes_to_a_referee(table):
    run, _, red, _ = table
    run.do(Report(None, WIN, record()), red)
    other, its_red, _ = run.seats(2)
    run.do(Report(None, WIN, record()), its_red)
    assert run.matters(other) == [Matter.DUPLICATE]


def test_a_record_is_required_only_by_setting():
    run = Run(record_required=True)
    with refused(Refusal.RECORD_NEEDED):
        run.do(Report(None, WIN, NO_EVIDENCE), run.seats()[1])


def test_a_record_can_follow_the_result(table):
    run, game, _, black = table
    run.play(game)
    run.do(Report(None, None, record()), black)
    assert game.moves.line == "h2e2 h9g7"


def test_a_dismissed_report_leaves_the_game_to_be_played(table):
    run, game, red, _ = table
    run.do(Report(None, WIN, NO_EVIDENCE), red)
    run.wait(12 * HOUR)
    run.do(Decide(*game.cases, False, WHY), REFEREE)
    assert (game.score, game.reports, run.matters(game)) == (None, {}, [])


def test_where_a_witness_is_required_and_missing_a_referee_approves_a_round_at_once():
    run = Run(witness_required=True)
    seat_witness(run, *run.seats())
    run.play_round()
    assert [game.score for game in run.event.games.values()] == [Score.RED_WINS] + [None] * 5
    run.do(ApproveAll(None), REFEREE)
    assert {game.score for game in run.event.games.values()} == {Score.RED_WINS}


def test_a_player_cannot_witness_their_own_game(table):
    run, game, red, _ = table
    with refused(Refusal.OWN_GAME):
        run.do(OfferWitness(game.number), red)


def test_wrong_colours_are_flagged_then_voided_and_replayed(table):
    run, game, red, _ = table
    run.do(Report(None, WIN, record(colours_swapped=True)), red)
    assert run.matters(game) == [Matter.COLOURS]
    run.do(Void(game.number, WHY), REFEREE)
    run.play(game, LOSS)
    assert (game.score, game.moves) == (Score.BLACK_WINS, None)


@pytest.mark.parametrize(("proposes", "score"), [(False, Score.RED_FORFEITS), (True, None)])
def test_whoever_asked_to_adjourn_and_proposed_no_new_time_loses(proposes, score):
    run = Run()
    game, red, black = run.begin()
    run.do(Adjourn(None, WHY), red)
    run.do(Answer(None, True), black)
    if proposes:
        run.do(Propose(None, run.now + DAY), red)
    run.end_round()
    assert (game.score, run.matters(game)) == (score, [] if score else [Matter.NO_RESULT])


def test_quitting_the_game_is_a_loss(table):
    run, game, red, _ = table
    run.do(Resign(None), red)
    assert game.score is Score.BLACK_WINS


def test_iron_pawns_cannot_be_refused_and_bind_once_acknowledged(table):
    run, game, red, black = table
    run.do(DemandIronPawns(None), red)
    with refused(Refusal.CANNOT_REFUSE):
        run.do(Answer(None, False), black)
    assert not game.iron_pawns
    run.do(Answer(None, True), black)
    assert game.iron_pawns


def test_iron_pawns_come_before_the_game():
    run = Run()
    _, red, _ = run.begin()
    with refused(Refusal.UNDER_WAY):
        run.do(DemandIronPawns(None), red)


def test_a_bare_answer_to_two_questions_asks_which(table):
    run, _, red, black = table
    run.do(DemandIronPawns(None), red)
    run.do(Propose(None, run.now + HOUR), red)
    with refused(Refusal.SEVERAL_QUESTIONS):
        run.do(Answer(None, True), black)


def claim(effect, **details):
    return Claim(None, record().moves, Finding(effect, 12, **details))


def test_a_claim_decides_nothing_until_its_moves_are_confirmed(table):
    run, game, red, black = table
    run.do(claim(Effect.ENDS_GAME, result=WIN), red)
    assert game.score is None
    run.do(Answer(None, True), black)
    assert (game.score, game.decision.fact.ground) == (Score.RED_WINS, Ground.CLAIM)


def test_an_unanswered_claim_goes_to_a_referee(table):
    run, game, red, _ = table
    run.do(claim(Effect.ENDS_GAME, result=WIN), red)
    run.wait(15 * MINUTE)
    assert (game.score, run.matters(game)) == (None, [Matter.CLAIM])


def test_an_uncertain_claim_goes_to_a_referee_even_when_confirmed(table):
    run, game, red, black = table
    run.do(claim(Effect.NEEDS_REFEREE), red)
    run.do(Answer(None, True), black)
    assert (game.score, run.matters(game)) == (None, [Matter.CLAIM])


def test_an_order_to_vary_leaves_the_game_open(table):
    run, game, red, black = table
    run.do(claim(Effect.ORDERS_VARIATION, must_vary=(RED,)), black)
    run.do(Answer(None, True), red)
    assert (game.score, game.sitting.order.must_vary) == (None, (RED,))


def test_a_finished_game_keeps_its_result_against_a_claim(table):
    run, game, _, black = table
    run.play(game)
    with refused(Refusal.DECIDED):
        run.do(claim(Effect.ENDS_GAME, result=LOSS), black)


@pytest.mark.parametrize(("second_stretch", "score"), [(0, Score.BLACK_WINS), (8, None)])
def test_a_second_false_claim_in_one_stretch_loses(table, second_stretch, score):
    run, game, red, black = table
    for stretch in (0, second_stretch):
        assert game.score is None
        run.do(claim(Effect.FALSE_CLAIM, stretch=stretch), red)
        run.do(Answer(None, True), black)
    assert game.score is score


def test_with_the_bye_there_is_no_game_to_resign():
    run = Run(13)
    with refused(Refusal.NO_GAME):
        run.do(Resign(None), player(run.event.byes[1]))
