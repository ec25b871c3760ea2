from datetime import timedelta

from pytest import approx

from core.ratings import PlayedGame, Rating, after_idling, rate_event, updated


def test_the_worked_example_of_glickmans_paper():
    games = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    rating = updated(Rating(1500, 200, 0.06), games)
    # The paper rounds at each step. Unrounded, its 1464.06 is 1464.0507.
    assert rating.value == approx(1464.06, abs=0.01)
    assert round(rating.deviation, 2) == 151.52
    assert rating.volatility == approx(0.05999, abs=0.00001)


def test_an_event_is_rated_on_the_ratings_before_it_whatever_the_order_of_its_games():
    before = {1: Rating(1700, 80), 2: Rating(1450, 120), 4: Rating(1600, 60)}
    games = [PlayedGame(1, 2, 0), PlayedGame(3, 1, 0.5), PlayedGame(2, 3, 1)]
    after = rate_event(before, games)
    assert set(after) == {1, 2, 3}
    assert after[1] == updated(before[1], [(before[2], 0), (Rating(), 0.5)])
    assert rate_event(before, games[::-1])[2] == approx(after[2])


def test_a_run_of_upsets_raises_the_volatility():
    rating = updated(Rating(1200, 40), [(Rating(2200, 40), 1)] * 9)
    assert rating.value > 1200
    assert rating.volatility > 0.06


def test_idle_months_widen_the_deviation_up_to_a_newcomers():
    rating = Rating(1800, 60)
    assert after_idling(rating, timedelta(days=29)) == rating
    assert after_idling(rating, timedelta(days=30)).deviation == approx(60.9, abs=0.01)
    assert after_idling(rating, timedelta(days=365 * 100)) == Rating(1800, 350)
