"""What people type before they have read any manual."""

from datetime import UTC, datetime

import pytest

from core.tournament.terms import Ground, Score


@pytest.mark.parametrize(
    ("text", "name", "day", "hour"),
    [
        ("Friday Blitz tonight 7pm", "Friday Blitz", 1, 19),
        ("Cup 2026 tomorrow 20:00", "Cup 2026", 2, 20),
        ("Cup 8pm tomorrow", "Cup", 2, 20),
        ("Cup 10 Jan 8pm", "Cup", 10, 20),
        ("Cup 2026-01-10 20:00", "Cup", 10, 20),
        ("快棋赛 明晚8点", "快棋赛", 2, 20),
        ("Cup 2026 Jan 10", "Cup 2026", 10, 23),
    ],
)
async def test_a_day_and_hour_may_follow_the_events_name(club, text, name, day, hour):
    await club.type("organiser", f"event create {text} preset: one evening")
    assert club.event.charter.name == name
    assert club.event.schedule[0] == datetime(2026, 1, day, hour, tzinfo=UTC)
    assert club.event.regulations.back_to_back


async def test_a_doubtful_day_before_an_hour_is_not_taken_for_the_name(club):
    replies = await club.type("organiser", "event create Cup 3/4 8pm")
    assert ("day from the month" in replies.text, club.bot.store.events()) == (True, [])


async def test_a_setting_can_be_set_to_a_value(club):
    await club.open_event("rounds to 4", players=())
    assert club.event.regulations.rounds == 4


@pytest.mark.parametrize(
    "text", ["join please", "join the Cup", "register me", "join the tournament, thanks!"]
)
async def test_courtesies_and_the_events_name_are_not_a_players_name(club, text):
    await club.open_event(players=())
    await club.type("ann", text)
    assert club.event.entrants[1].profile.name == "ann"


async def test_a_number_needs_no_colon_after_its_name(club):
    await club.open_event(players=())
    await club.type("ann", "join rating 1800")
    profile = club.event.entrants[1].profile
    assert (profile.name, profile.rating) == ("ann", 1800)


@pytest.mark.parametrize("text", ["I lost", "report I lost", "I resign", "我输了"])
async def test_a_loss_in_plain_words(playing, text):
    await playing.begin()
    await playing.thread_says("ann", text)
    assert playing.game().score is Score.BLACK_WINS


async def test_a_report_names_its_winner_to_whoever_confirms(playing):
    assert "That is a win for ann." in (await playing.thread_says("ann", "I won!")).text


@pytest.mark.parametrize(
    "text",
    [
        "ref result 1 0-1 a typo round: 1",
        "ref result round: 1 1 0-1 a typo",
        "ref result round 1 board 1 0-1 a typo",
    ],
)
async def test_a_correction_reaches_the_round_that_it_names(playing, text):
    first = playing.game()
    await playing.finish_round()
    await playing.type("referee", text)
    assert (first.score, first.decision.fact.reason) == (Score.BLACK_WINS, "a typo")
    assert playing.game().score is None


@pytest.mark.parametrize("reason", ["round 2 was hard", "see the event: it was late"])
async def test_a_reason_that_only_looks_like_a_flag_is_kept(playing, reason):
    await playing.type("referee", f"ref result 1 0-1 {reason}")
    assert playing.game().decision.fact.reason == reason


async def test_a_flag_may_end_a_reason(playing):
    await playing.type("referee", "ref result 1 red-forfeits in hospital excused: yes")
    decision = playing.game().decision.fact
    assert (decision.ground, decision.reason) == (Ground.EXCUSED, "in hospital")


async def test_yes_after_a_refusal_does_not_answer_an_earlier_question(playing):
    await playing.type("organiser", "event publish")
    await playing.type("organiser", "event finish")
    assert "asked you nothing" in (await playing.type("organiser", "yes")).text
    assert playing.event.round == 1


async def test_a_late_player_hears_when_they_play(playing):
    assert "from the next round" in (await playing.type("organiser", "event add @gil")).text
    assert "no game in round 1" in (await playing.type("gil", "me")).text


@pytest.mark.parametrize(
    ("text", "offer"),
    [
        ("new event Cup", "When does it start? Try `event create"),
        ("add @gil", "Do you mean `event add @gil`?"),
        ("correct board 4", "`ref result`?"),
        ("I lost my connection", "Did you mean `report`"),
        ("undo", "not in this event"),
        ("ok", "`confirm`, `accept`?"),
    ],
)
async def test_a_guess_is_offered_and_not_run(playing, text, offer):
    assert offer in (await playing.changes_nothing(playing.type("organiser", text))).text
