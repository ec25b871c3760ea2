"""Brackets by themselves: their shape, and how their matches are won."""

from collections import Counter
from random import Random

import pytest

from core.bracket_sheets import COLUMNS, LINES, sheets_of
from core.brackets import Pace, Part, Played, Terms, bracket_of, layout, positions

WIN, DRAW, LOSS = (2, 0), (1, 1), (0, 2)


def played_out(size, terms, result):
    """`result` gives Red's and Black's half points for a game."""
    games, round = [], 0
    while not (bracket := bracket_of(range(1, size + 1), terms, games)).is_over:
        due = bracket.due(round)
        seated = [player for tie in due for player in tie.players]
        assert due
        assert len(seated) == len(set(seated))
        round += 1
        games += [Played(t.number, round, *t.next_game, result(t.next_game)) for t in due]
    return bracket, games


def all_games(size, terms, rng):
    """A random winner of every match, which is quicker than playing round by round."""
    outcomes = [None]
    for number, slot in enumerate(layout(size, terms.double, terms.third_place), 1):
        seats = [outcomes[s.match][s.loser] if s.match else s.seed for s in slot.sources]
        outcomes.append(sorted(rng.sample(seats, 2), key=lambda seed: seed > size))
        yield Played(number, 1, *outcomes[-1], Pace.NORMAL, WIN)


def by_seed(game):
    return WIN if game.red < game.black else LOSS


def test_seeds_stand_where_the_rule_book_puts_them():
    assert positions(3) == [1, 8, 5, 4, 3, 6, 7, 2]
    assert positions(4) == [1, 16, 9, 8, 5, 12, 13, 4, 3, 14, 11, 6, 7, 10, 15, 2]
    assert positions(5)[:16] == [1, 32, 17, 16, 9, 24, 25, 8, 5, 28, 21, 12, 13, 20, 29, 4]


@pytest.mark.parametrize("double", [False, True])
def test_brackets_of_2_to_257_end_with_one_winner(double):
    rng = Random(1)
    for size in range(2, 258):
        terms = Terms(fast_games=0, double=double, third_place=True, lots=size)
        if size < 34 or size in (64, 65, 256, 257):
            bracket, _ = played_out(size, terms, lambda _: rng.choice([WIN, LOSS, DRAW, (0, 0)]))
        else:
            bracket = bracket_of(range(1, size + 1), terms, all_games(size, terms, rng))
        assert bracket.is_over
        places = bracket.places()
        assert [each for each in range(1, size + 1) if places[each] == 1] == [bracket.winner]
        ties = [t for t in bracket.ties if not t.is_bye and t.slot.part is not Part.THIRD_PLACE]
        losses = Counter(tie.loser for tie in ties)
        assert losses.pop(bracket.winner, 0) <= double
        assert list(losses.values()) == [1 + double] * (size - 1)


@pytest.mark.parametrize("double", [False, True])
def test_the_top_two_seeds_can_meet_unbeaten_only_in_the_last_match_of_their_side(double):
    for size in range(2, 258):
        reach = {}  # the seeds who could come to each match without a loss
        for number, slot in enumerate(layout(size, double, False), 1):
            if slot.part is Part.MAIN or not double:
                reach[number] = set().union(*(reach.get(s.match, {s.seed}) for s in slot.sources))
        assert [number for number, seeds in reach.items() if {1, 2} <= seeds] == [max(reach)]


def test_the_top_seeds_have_the_byes_and_sit_out_the_first_round():
    bracket, games = played_out(5, Terms(third_place=True), by_seed)
    assert [{game.red, game.black} for game in games if game.round == 1] == [{4, 5}]
    assert bracket.places() == {1: 1, 2: 2, 3: 3, 4: 4, 5: 5}


def test_those_who_go_out_together_share_a_place():
    single, double = (played_out(8, Terms(double=each), by_seed)[0] for each in (False, True))
    assert sorted(single.places().values()) == [1, 2, 3, 3, 5, 5, 5, 5]
    assert sorted(double.places().values()) == [1, 2, 3, 4, 5, 5, 7, 7]


def test_a_level_match_goes_to_fast_games_and_then_black_wins_by_drawing():
    bracket, games = played_out(2, Terms(games=2), lambda game: DRAW)
    assert [game.pace for game in games] == [Pace.NORMAL] * 2 + [Pace.FAST] * 2 + [Pace.DECIDER]
    assert [game.red for game in games[1:]] == [game.black for game in games[:-1]]
    assert bracket.winner == games[-1].black


def test_a_match_ends_once_the_leader_cannot_be_caught():
    assert len(played_out(2, Terms(games=6), by_seed)[1]) == 4


def test_the_first_colour_goes_by_lot():
    assert {played_out(2, Terms(lots=n), by_seed)[1][0].red for n in range(12)} == {1, 2}


def test_the_unbeaten_finalist_has_to_be_beaten_twice():
    winners = iter([1, 2, 2])
    bracket, games = played_out(
        2, Terms(double=True), lambda game: WIN if game.red == next(winners) else LOSS
    )
    assert (len(games), bracket.places()) == (3, {2: 1, 1: 2})


@pytest.mark.parametrize("double", [False, True])
@pytest.mark.parametrize("size", [2, 3, 9, 16, 33, 257])
def test_every_match_is_on_one_sheet_that_fits(size, double):
    bracket, _ = played_out(size, Terms(double=double, third_place=True), by_seed)
    spots = [spot for sheet in sheets_of(bracket) for spot in sheet]
    shown = sorted(spot.tie.number for spot in spots if not spot.tie.is_bye)
    assert shown == [tie.number for tie in bracket.ties if not tie.is_bye]
    assert all(spot.column < COLUMNS and spot.line < LINES for spot in spots)
