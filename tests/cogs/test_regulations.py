"""What the bot says it will do is what it does: times, scores, tie-breaks and fouls."""

from datetime import UTC, datetime

import pytest

from core.tournament.terms import Offence, Score

SEVEN = datetime(2026, 1, 3, 19, tzinfo=UTC)


@pytest.mark.parametrize(
    ("line", "time"),
    [
        ("adjourn tomorrow 7pm", SEVEN),
        ("adjourn to tomorrow 7pm", SEVEN),
        ("adjourn Power cut, tomorrow 7pm", SEVEN),
        ("adjourn power cut until tomorrow 7pm", SEVEN),
        ("adjourn tomorrow 7pm the power is out", SEVEN),
        ("adjourn Power cut when: tomorrow 7pm", SEVEN),
        ("改期 明晚7点", SEVEN),
        ("改期到明晚7点", SEVEN),
        ("改期 停电了，改到明晚7点", SEVEN),
        ("改期 停电 明晚7点", SEVEN),
        ("adjourn Power cut", None),
        ("adjourn no power since 7pm", None),
        ("adjourn I am in hospital", None),
        ("改期 停电了", None),
    ],
)
async def test_adjourn_takes_a_time_a_reason_or_both(playing, line, time):
    await playing.play_here()
    red, black = playing.seats()
    await playing.thread_says(red, line)
    await playing.thread_says(black, "accept")
    assert (playing.game().play, playing.game().sitting.time) == (None, time)


async def test_adjourn_asks_again_about_an_unclear_time(playing):
    replies = await playing.changes_nothing(playing.thread_says("ann", "adjourn tomorrow 7"))
    assert "before or after noon" in str(replies)


async def test_me_gives_the_end_that_an_extension_announced(playing):
    await playing.type("organiser", "event postpone 7d")
    announced = await playing.type("referee", "ref extend 1 1h Running late.")
    end = "until Monday, 12 January 2026 00:00"
    assert end in str(announced)
    assert end in str(await playing.type("ann", "me"))


async def test_a_pause_inside_a_postponement_is_said_to_move_nothing(playing):
    await playing.type("organiser", "event postpone 7d")
    dates = playing.event.schedule
    await playing.type("organiser", "event pause")
    await playing.wait("1d")
    assert "no deadline moves again" in str(await playing.type("organiser", "event resume"))
    assert playing.event.schedule == dates


async def test_players_are_told_of_a_start_that_has_moved(club):
    await club.start_event(create="Blitz 2026-01-02 19:00 preset: one-evening")
    replies = await club.type("organiser", "event postpone 30m")
    assert "the game is at Friday, 2 January 2026 19:35" in str(replies)


@pytest.mark.parametrize(
    ("system", "said", "points"),
    [
        ("swiss", "A bye scores as a win.", 1),
        ("round-robin", "A bye scores nothing.", 0),
        ("double-round-robin", "A bye scores nothing.", 0),
    ],
)
async def test_the_rules_say_what_a_bye_scores(club, system, said, points):
    await club.start_event(f"system {system}", players=("ann", "bob", "cat", "dan", "eve"))
    rules = str(await club.type("ann", "rules"))
    assert said in rules
    assert rules.count("bye") == 1
    resting = club.event.entrants[club.event.byes[1]].profile.name
    assert f"Your points: {points}." in str(await club.type(str(resting), "me"))


@pytest.mark.parametrize(
    ("settings", "said", "unsaid"),
    [
        ((), "it becomes a round robin", "both forfeit. In any doubt"),
        (("boards 2", "system scheveningen"), "more points from all its games", "match points"),
        (("boards 2",), "2, 1 or 0 match points", "Titles"),
        (("round-length 12h",), "published when it ends", "23:00"),
        (("back-to-back yes",), "If neither player comes, both forfeit", "lapses"),
        (("tiebreaks total-score, wins",), "Ties are broken by: wins.", "Buchholz"),
        (("grandmasters 0",), "are Masters", "Grandmasters"),
        (("win-points 2",), "A win scores 2, a draw 1", "½"),
    ],
)
async def test_the_rules_follow_the_settings(club, settings, said, unsaid):
    await club.open_event(*settings, players=())
    rules = str(await club.type("ann", "rules"))
    assert said in rules
    assert unsaid not in rules


async def test_only_a_value_that_counts_is_taken(club):
    await club.start_event("tiebreaks wins, playoff")
    for key, why in (("manual", "`event create`"), ("wins", "I work that tie-break out")):
        assert why in str(
            await club.changes_nothing(club.type("referee", f"ref value ann {key} 1"))
        )
    await club.type("referee", "ref value ann playoff 1")
    assert club.event.entrants[1].values == {"playoff": 1}


@pytest.mark.parametrize(
    ("reason", "kind"),
    [
        ("Illegal move: the horse went straight", Offence.ILLEGAL_MOVE),
        ("illegal-move twice", Offence.ILLEGAL_MOVE),
        ("违例着法，马走直了", Offence.ILLEGAL_MOVE),
        ("悔棋 一次", Offence.TAKEBACK),
        ("false claim at move 40", Offence.FALSE_CLAIM),
        ("talking", Offence.FOUL),
        ("argued about an illegal move kind: other", Offence.FOUL),
        ("argued about an illegal move", None),
    ],
)
async def test_a_foul_is_of_the_kind_that_the_referee_names(playing, reason, kind):
    replies = await playing.type("referee", f"ref foul ann {reason}")
    given = [line.fact.offence for line in playing.event.penalties.values()]
    assert given == ([kind] if kind else [])
    assert ("Which kind" in str(replies)) == (kind is None)


async def test_the_second_illegal_move_loses(playing):
    for reason in ("马走直了", "被将军没应将"):
        await playing.type("referee", f"判犯规 ann 违例着法 {reason}")
    assert playing.game().score is Score.BLACK_WINS
