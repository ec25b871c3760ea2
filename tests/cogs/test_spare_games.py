"""Two players whose opponents did not come play each other."""

from datetime import timedelta

import pytest

from core.exchange.trf_reader import read_trf
from core.exchange.trf_writer import write_trf
from core.standings import TIEBREAKS, standings
from core.tournament.tables import crosstable, points_after
from tests.cogs.club import PLAYERS

EVENING = "Blitz start: 2026-01-02 19:00 preset: one-evening"


async def two_no_shows(club, *settings):
    """Ann and bob win by forfeit against dan and eve, while board 3 is still being played."""
    await club.open_event(*settings, create=EVENING)
    await club.wait(club.event.schedule[0] - timedelta(minutes=5))
    for name in PLAYERS:
        await club.type(name, "here")
    await club.wait(club.event.schedule[0])
    for name in ("ann", "bob", "cat", "fay"):
        await club.type(name, "here")
    return await club.wait("21m")


async def pair_them(club):
    await two_no_shows(club)
    await club.press("ann", "Play a spare game")
    return await club.type("bob", "spare game")


async def ann_loses_it(club):
    await pair_them(club)
    for name in ("ann", "bob"):
        await club.type(name, "here")
    await club.wait("6m")
    thread = board(club, 4)
    await club.type("bob", "report win", where=thread)
    await club.type("ann", "confirm", where=thread)


def board(club, number):
    return next(m.place for m in club.messages if m.place.name.startswith(f"R1 B{number}:"))


def points(club):
    entrants = club.event.entrants.values()
    return {str(e.profile.name): p for e in entrants if (p := points_after(club.event, e, 1))}


async def test_it_is_offered_and_waits_for_both(club):
    assert "can play each other" in (await two_no_shows(club)).text
    assert "ann would like a spare game" in (await club.type("ann", "spare game")).text
    await club.changes_nothing(club.type("bob", "spare game?"))
    assert (len(club.event.games), points(club)) == (3, {"ann": 1, "bob": 1})


async def test_its_result_replaces_both_forfeit_wins(club):
    await ann_loses_it(club)
    assert points(club) == {"bob": 1}
    assert "spare game on board 4 counts instead" in (await club.type("cat", "pairings")).text


async def test_the_table_with_it_is_ranked_and_exported(club):
    await ann_loses_it(club)
    await club.type("referee", "ref result 3 draw Seen.")
    table = crosstable(club.event, 1)
    for key in (key for key, each in TIEBREAKS.items() if not each.leads):
        assert table.players[standings(table, (key,))[0].start - 1].name == "bob"
    again = read_trf(write_trf(table).encode())
    assert [each.points for each in standings(again)] == [1, 0.5, 0.5, 0, 0, 0]


async def test_if_it_is_not_played_the_forfeit_wins_stand(club):
    await pair_them(club)
    await club.type("bob", "here")
    assert "spare game is called off" in (await club.wait("21m")).text
    assert points(club) == {"ann": 1, "bob": 1}


@pytest.mark.parametrize("lines", [[("ann", "waive")], [("dan", "report loss"), ("ann", "yes")]])
async def test_its_loser_cannot_go_back_to_the_first_game(club, lines):
    await ann_loses_it(club)
    for name, line in lines:
        await club.type(name, line, where=board(club, 1))
    assert points(club) == {"bob": 1}


async def test_it_is_called_off_when_a_referee_takes_a_forfeit_back(club):
    await ann_loses_it(club)
    await club.type("referee", "ref result 1 0-1 He came, and won.")
    assert points(club) == {"bob": 1, "dan": 1}
    assert club.game(4).is_off


async def test_it_outlasts_an_excused_forfeit(club):
    await ann_loses_it(club)
    await club.type("referee", "ref result 1 +- excused: yes A power cut.")
    assert points(club) == {"bob": 1}


async def test_nobody_else_gets_one(club):
    await two_no_shows(club)
    await club.type("ann", "spare game")
    for name in ("cat", "dan"):
        assert "no spare game for you" in (await club.type(name, "spare game")).text
    await club.wait("25m")
    assert "no spare game for you" in (await club.type("bob", "spare game")).text


async def test_players_who_are_kept_apart_get_none(club):
    await two_no_shows(club)
    await club.type("organiser", "event apart ann bob")
    assert "no spare game for you" in (await club.type("ann", "spare game")).text


async def test_its_result_comes_back_with_the_forfeit(club):
    await ann_loses_it(club)
    await club.type("referee", "ref result 1 draw Wrong board.")
    await club.type("referee", f"ref undo {club.game(1).decision.seq} Sorry.")
    assert points(club) == {"bob": 1}


async def test_a_referees_forfeit_loses_one_that_had_begun(club):
    await pair_them(club)
    for name in ("ann", "bob"):
        await club.type(name, "here")
    await club.wait("6m")
    loser = "red" if club.seats(4)[0] == "ann" else "black"
    await club.type("referee", f"ref result 4 {loser}-forfeits She walked away.")
    assert points(club) == {"bob": 1}


async def test_one_that_was_played_without_a_check_in_can_be_reported(club):
    await pair_them(club)
    await club.type("bob", "here")
    await club.wait("21m")
    await club.type("bob", "report win", where=board(club, 4))
    await club.type("ann", "confirm", where=board(club, 4))
    assert points(club) == {"bob": 1}
