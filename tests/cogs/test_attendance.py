"""The roll call, and leaving out those who are away."""

from datetime import timedelta

import pytest

EVENING = "Blitz start: 2026-01-02 19:00 preset: one-evening"
FIELD = ("ann", "bob", "cat", "dan", "eve", "fay", "gus", "hal", "ivy", "jon")
PRESENT = FIELD[:7]


async def call_the_roll(club, *settings, answering=PRESENT):
    await club.open_event(*settings, players=FIELD, create=EVENING)
    called = await club.wait(club.event.schedule[0] - timedelta(minutes=15))
    assert "The roll call is open" in called.text
    for name in answering:
        await club.type(name, "here")


async def start(club):
    return await club.wait(club.event.schedule[0])


def seated(club):
    event = club.event
    entrants = event.entrants.values()
    return {
        str(each.profile.name)
        for each in entrants
        if event.round in each.games or event.byes.get(event.round) == each.number
    }


async def play_round(club, absent=()):
    round = club.event.round
    boards = [club.seats(game.board) for game in club.event.round_games(round)]
    for red, black in boards:
        for name in {red, black} - set(absent):
            await club.type(name, "here")
    await club.wait("6m")
    for red, black in boards:
        if {red, black}.isdisjoint(absent):
            await club.thread_says(red, "report win")
            await club.thread_says(black, "confirm")


async def test_nobody_present_meets_someone_who_never_answered(club):
    await call_the_roll(club)
    announced = club.event.schedule[0]
    assert "you seem to be away" in (await start(club)).text
    assert club.game().line.at - announced < timedelta(seconds=5)
    for round in (1, 2, 3):
        assert (club.event.round, seated(club)) == (round, set(PRESENT))
        await play_round(club)


async def test_everyone_is_paired_if_fewer_than_two_answer(club):
    await call_the_roll(club, answering=["ann"])
    await start(club)
    assert seated(club) == set(FIELD)


async def test_joining_and_the_button_are_answers(club):
    await call_the_roll(club)
    await club.type("kim", "join")
    await club.type("hal", "join")
    await club.press("ivy", "I'm here")
    await start(club)
    assert seated(club) == {*PRESENT, "kim", "hal", "ivy"}


async def test_a_latecomer_plays_from_the_next_round(club):
    await call_the_roll(club)
    await start(club)
    assert "from the next round" in (await club.type("jon", "here")).text
    await club.type("ivy", "standings")
    await play_round(club)
    assert seated(club) == {*PRESENT, "jon"}


async def test_a_no_show_sits_out_until_a_sign_of_life(club):
    await call_the_roll(club)
    await start(club)
    gone = club.seats()[0]
    await play_round(club, absent=[gone])
    assert "you seem to be away" in (await club.wait("16m")).text
    assert (club.event.round, seated(club)) == (2, set(PRESENT) - {gone})
    await club.type(gone, "standings")
    await play_round(club)
    assert (club.event.round, seated(club)) == (3, set(PRESENT))


async def test_a_knockout_is_drawn_among_those_who_answered(club):
    await call_the_roll(club, "system knockout")
    assert "no longer entered: 3" in (await start(club)).text
    assert {str(each.profile.name) for each in club.event.competitors()} == set(PRESENT)


async def test_a_small_swiss_with_absentees_takes_latecomers_and_plays_every_round(club):
    await club.open_event("rounds 5", players=FIELD[:6], create=EVENING)
    await club.wait(club.event.schedule[0] - timedelta(minutes=5))
    for name in FIELD[:3]:
        await club.type(name, "here")
    await start(club)
    await club.type("dan", "here")
    for round in range(1, 6):
        assert (club.event.round, seated(club)) == (round, set(FIELD[: 3 + (round > 1)]))
        await play_round(club)
    assert club.event.all_decided


@pytest.mark.parametrize("words", ["我来了", "I'm ready", "tôi có mặt rồi"])
async def test_plain_words_answer_the_roll_and_bring_a_latecomer_in(club, words):
    await call_the_roll(club)
    await club.type("hal", words)
    await start(club)
    assert seated(club) == {*PRESENT, "hal"}
    await club.type("ivy", words)
    await play_round(club)
    assert seated(club) == {*PRESENT, "hal", "ivy"}


async def test_a_start_that_is_put_off_has_a_new_roll_call(club):
    await call_the_roll(club)
    await club.type("organiser", "event postpone 2h")
    assert "The roll call opens" in (await club.type("ann", "here")).text


async def test_starting_during_the_roll_call_asks_first(club):
    await call_the_roll(club)
    assert "not answered: 3" in (await club.type("organiser", "event start")).text
    assert not club.event.round


async def test_it_can_be_turned_off(club):
    await club.open_event("check-in 0", players=FIELD, create=EVENING)
    assert "roll call" not in (await start(club)).text
    assert seated(club) == set(FIELD)


async def test_taking_back_a_skip_answers_the_roll(club):
    await call_the_roll(club)
    for line in ("skip 1", "unskip 1"):
        await club.type("hal", line)
    await start(club)
    assert seated(club) == {*PRESENT, "hal"}


async def test_an_absentee_who_has_to_be_paired_can_check_in(club):
    await call_the_roll(club, answering=("ann", "bob"))
    await start(club)
    await club.type("ann", "here")
    await club.wait("21m")
    assert club.event.round == 2
    game = club.event.by_account[club.account("bob")].games[2]
    await club.type("bob", "here")
    assert len(game.sitting.present) == 1


@pytest.mark.parametrize("signup", ["5m", "1h"])
async def test_an_outage_during_the_roll_costs_nobody_their_place(club, signup):
    await call_the_roll(club, "system knockout", f"signup-closes {signup}", answering=FIELD[:2])
    await club.wait("11m")
    await club.restart("20m")
    assert (club.event.round, len(club.event.entrants)) == (0, len(FIELD))
    assert club.event.schedule[0] >= club.now + timedelta(minutes=4)


async def test_here_answers_the_roll_though_a_game_is_open_in_another_event(club):
    await club.open_event(players=("ann", "zed"), create="League 2026-01-02")
    for line in ("event start", "yes", f"event create {EVENING}"):
        await club.type("organiser", line)
    await club.type("ann", "join event: Blitz")
    evening = club.bot.store.events()[1].state
    await club.wait(evening.schedule[0] - timedelta(minutes=10))
    await club.type("ann", "here")
    assert evening.roll.unanswered == set()


async def test_turning_it_off_after_the_roll_brings_everyone_back(club):
    await call_the_roll(club, "review yes")
    await start(club)
    assert len(club.event.away) == 3
    await club.type("organiser", "event set check-in 0")
    assert club.event.away == {}


async def test_the_waiting_list_is_promised_no_game(club):
    await call_the_roll(club, "cap 8")
    await start(club)
    assert not any("jon" in each.pinged for each in club.messages if "`here`" in each.text)
    assert "will be paired" not in (await club.type("jon", "here")).text


@pytest.mark.parametrize("line", ["here?", "我到了？"])
async def test_here_with_a_question_mark_is_offered_as_an_answer(club, line):
    await call_the_roll(club)
    await club.changes_nothing(club.type("hal", line))
    await club.type("hal", "yes")
    await start(club)
    assert "hal" in seated(club)
