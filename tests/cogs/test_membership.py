"""Nobody joins or leads a team without their own word or an organiser's."""

import pytest

from core.tournament.schedule import signup_ends
from core.tournament.terms import Matter, Score


async def league(club, *settings):
    """Ann's Cannons and cat's Horses have their captains alone."""
    await club.open_event("boards 2", "system double-round-robin", *settings)
    await club.type("ann", "team create Cannons")
    await club.type("cat", "team create Horses")


async def start(club):
    return await club.wait(club.event.schedule[0])


async def full_league(club, *settings):
    await league(club, *settings)
    await club.type("organiser", "team add bob team: Cannons")
    await club.type("organiser", "team add dan team: Horses")
    await start(club)


def members(club):
    event = club.event
    return [[event.entrants[e].profile.name for e in t.members] for t in event.teams.values()]


@pytest.mark.parametrize(
    "word", ["team accept", "accept", "接受", "team join Cannons", "入队", "接受邀请"]
)
async def test_a_captain_can_only_invite(club, word):
    await league(club)
    assert "@bob, say `team accept`" in (await club.type("ann", "team add ann, bob")).text
    assert members(club) == [["ann"], ["cat"]]
    await club.changes_nothing(club.type("eve", "team accept"))
    await club.type("bob", word)
    assert members(club) == [["ann", "bob"], ["cat"]]


async def test_a_player_invited_twice_chooses(club):
    await full_league(club)
    for captain in ("ann", "cat"):
        await club.type(captain, "team add eve")
    assert "play for Horses" in (await club.changes_nothing(club.type("eve", "team accept"))).text
    await club.type("eve", "team accept Horses")
    await club.changes_nothing(club.type("eve", "team accept"))
    assert members(club) == [["ann", "bob"], ["cat", "dan", "eve"]]


async def test_a_player_who_asks_needs_the_captains_word(club):
    await league(club)
    for name in ("bob", "dan"):
        await club.type(name, "team join Cannons")
    assert members(club)[0] == ["ann"]
    await club.type("ann", "team add bob")
    await club.type("ann", "team decline")
    assert (members(club)[0], club.event.teams[1].offers) == (["ann", "bob"], {})


async def test_a_referee_cannot_be_made_captain_to_keep_them_from_ruling(club):
    await full_league(club)
    await club.type("ann", "team create Cannons captain: @referee")
    await club.type("referee", "ref result 1 draw agreed")
    assert club.game(1).score is Score.DRAW


async def test_an_organiser_gives_a_captaincy_back(club):
    await league(club)
    team = club.event.teams[1]
    ann = team.captain
    await club.type("ann", "team create Cannons captain: @bob")
    await club.type("bob", "team accept")
    await club.type("organiser", "team create Cannons region: Hubei")
    assert (team.captain, team.region) == (club.event.entrants[2].profile.account, "Hubei")
    await club.type("organiser", "team create Cannons captain: @ann")
    assert team.captain == ann


async def test_after_the_start_an_organiser_can_move_a_player_who_has_not_played(club):
    await full_league(club)
    await club.type("organiser", "team add eve team: Cannons")
    assert "only an organiser" in (await club.type("ann", "team remove eve")).text
    await club.type("organiser", "team remove eve")
    await club.type("organiser", "team add eve team: Horses")
    assert members(club) == [["ann", "bob"], ["cat", "dan", "eve"]]


async def test_a_removed_players_points_stay_with_the_team(club):
    await full_league(club)
    for name in ("cat", "dan"):
        await club.thread_says(name, "report loss")
    await club.type("organiser", "team remove bob")
    await club.changes_nothing(club.type("organiser", "team add bob team: Horses"))
    await club.wait(club.event.schedule[1])
    assert 2 not in club.event.entrants[2].games
    assert "Cannons, match points 2 (game points 2" in (await club.type("ann", "standings")).text


async def test_a_captain_who_enters_later_is_on_the_team_and_may_step_off(club):
    await league(club)
    await club.type("gil", "team create Rooks")
    await club.type("gil", "join")
    assert members(club)[2] == ["gil"]
    await club.type("gil", "team remove gil")
    await club.type("gil", "join rating: 1500")
    assert members(club)[2] == []


async def test_a_short_team_is_warned_before_the_start(club):
    await league(club)
    await club.type("ann", "team add bob")
    asked = await club.changes_nothing(club.type("organiser", "event start"))
    assert "short of players: Cannons, Horses" in asked.text
    warning = (await club.wait(signup_ends(club.event))).text
    assert "The team is 1 player short. @bob, say `team accept`" in warning
    assert "@dan, @eve, @fay, you are in no team" in warning


async def held_for_bob(club):
    await league(club)
    await club.type("organiser", "team add dan team: Horses")
    await club.type("ann", "team add bob")
    assert "held for you" in (await start(club)).text
    assert (club.seats(2), members(club)[0]) == (("dan", "bob"), ["ann"])


async def test_playing_a_held_board_accepts_the_invitation(club):
    await held_for_bob(club)
    await club.thread_says("dan", "report draw")
    assert members(club)[0] == ["ann"]
    await club.thread_says("bob", "confirm")
    assert members(club)[0] == ["ann", "bob"]


async def test_declining_a_held_board_leaves_the_player_free(club):
    await held_for_bob(club)
    await club.type("bob", "team decline")
    await club.type("bob", "yes")
    assert club.game(2).score is Score.BLACK_FORFEITS
    await club.type("bob", "team join Horses")
    await club.type("cat", "team accept")
    assert members(club) == [["ann"], ["cat", "dan", "bob"]]


async def test_silence_never_makes_a_member(club):
    await held_for_bob(club)
    await club.thread_says("cat", "report loss")
    await club.wait("3d")
    assert (club.event.round, members(club)[0]) == (2, ["ann"])
    assert 2 not in club.event.entrants[2].games


async def test_no_board_is_held_for_a_player_whom_two_teams_want(club):
    await league(club)
    await club.type("organiser", "team add dan team: Horses")
    for captain in ("ann", "cat"):
        await club.type(captain, "team add bob")
    assert "dan wins against an empty board" in (await start(club)).text


async def test_signing_withdraws_ones_own_dispute_only(club):
    await full_league(club)
    for name in ("cat", "dan"):
        await club.thread_says(name, "report loss")
    await club.type("ann", "team sign")
    for captain in ("ann", "cat"):
        await club.type(captain, "team dispute board 2 is wrong")
    await club.type("ann", "team sign")
    assert [case.line.fact.team for case in club.event.cases.values()] == [2]
    await club.type("referee", "ref result 2 draw the record shows it")
    for captain in ("ann", "cat"):
        await club.type(captain, "team sign")
    assert [case.line.fact.matter for case in club.event.cases.values()] == [Matter.SIGNATURE]
    await club.wait(club.event.schedule[1])
    assert club.event.round == 2


async def test_an_organiser_corrects_a_region_at_any_time(club):
    await club.open_event("rounds 1", players=())
    for name, region in {"ann": "山东", "bob": "山東省", "cat": "Hubei", "dan": "Hunan"}.items():
        await club.type(name, f"join region: {region}")
    await start(club)
    assert "An organiser can correct" in (await club.type("dan", "join region: 湖北")).text
    await club.changes_nothing(club.type("organiser", "event add @dan rating: 2000"))
    await club.type("organiser", "event add @dan region: 湖北省")
    for name in ("cat", "dan"):
        await club.thread_says(name, "report loss")
    assert "1. 山東省 (3), 2. Hubei (7)." in (await club.wait("2d")).text
    await club.changes_nothing(club.type("organiser", "event add dan region: Hainan"))
    await club.type("organiser", "yes")
    assert club.event.entrants[4].profile.region == "Hainan"


async def test_a_removed_player_who_is_invited_again_has_to_answer(club):
    await full_league(club)
    await club.thread_says("bob", "report loss")
    await club.type("organiser", "team remove bob")
    await club.type("ann", "team add bob")
    assert members(club)[0] == ["ann"]


async def test_a_team_that_began_with_a_bye_has_a_board_held_in_its_first_match(club):
    await league(club)
    await club.type("eve", "team create Rooks")
    for captain, player in (("ann", "bob"), ("cat", "dan"), ("eve", "fay")):
        await club.type(captain, f"team add {player}")
    await club.type("fay", "team accept")
    await start(club)
    for name in ("cat", "dan"):
        await club.thread_says(name, "report loss")
    assert "@bob, you have not answered" in (await club.wait(club.event.schedule[1])).text


async def test_the_button_answers_its_own_offer_and_only_for_its_addressee(club):
    await league(club)
    (invitation,) = await club.type("ann", "team add bob")
    await club.type("ann", "team create Cannons captain: @bob")
    await club.changes_nothing(club.press("ann", "Accept", on=invitation))
    await club.press("bob", "Accept", on=invitation)
    assert members(club)[0] == ["ann", "bob"]
    assert club.event.teams[1].captain == club.account("ann")
