"""What was said in private stays there."""

import re

import pytest

from core.tournament.privacy import is_named


def in_public(club):
    said = (each for each in club.messages if each.from_bot and not each.only_for)
    return " ".join(each.text for each in said if each.place.kind != "dm")


async def test_a_yes_typed_in_public_does_not_repeat_a_reason_given_in_private(playing):
    await playing.type("ann", "leave my mother is ill", where="dm")
    await playing.thread_says("ann", "yes")
    assert playing.event.entrants[1].departure
    assert "mother" not in in_public(playing)


async def test_a_private_call_is_never_tied_to_its_game(playing):
    await playing.type("ann", "referee he is using an engine", where="dm")
    (case,) = playing.event.cases
    replies = await playing.type("referee", f"ref decide {case} dismiss no engine", where="dm")
    assert "engine" not in in_public(playing)
    assert not any(each.place.kind == "thread" for each in replies)


async def test_an_opponent_who_referees_cannot_read_a_private_call(club):
    await club.start_event(players=("ann", "bob", "cat", "referee", "eve", "fay"))
    await club.type("ann", "referee he is using an engine", where="dm")
    (case,) = club.event.cases
    for text in ("ref queue", f"ref queue {case}", "ref log", "ref log 1"):
        assert "private" not in (await club.type("referee", text, where="dm")).text


async def second_round(club):
    """Referee2 has beaten ann, and now plays someone else."""
    await club.start_event(players=("referee2", "bob", "cat", "ann", "eve", "fay"))
    assert club.seats() == ("referee2", "ann")
    await club.finish_round()


def reached(replies):
    return {each.place.name for each in replies}


@pytest.mark.parametrize(
    ("caller", "statement"),
    [
        ("ann", "my last opponent used an engine"),
        ("eve", "Referee2 used an engine"),
        ("eve", "我看到referee2用软件"),
        ("eve", "@referee2 used an engine"),
        ("eve", "ann threw her game in round 1"),
        ("eve", "round 1 board 1 was arranged"),
        ("eve", "第一轮第1台是假棋"),
    ],
)
async def test_a_call_is_hidden_from_a_referee_whom_it_may_concern(club, caller, statement):
    await second_round(club)
    await club.type("referee2", "ref queue", where="dm")
    told = await club.type(caller, f"referee {statement}", where="dm")
    (case,) = club.event.cases
    told = [*told, *await club.wait("1h")]
    assert {each.place.kind for each in told} == {"dm"}
    assert not any("referee2" in place for place in reached(told))
    assert sum("organiser" in each.place.name for each in told) == 2  # at once, and when overdue
    for text in ("ref queue", "ref log", "ref log 1 round: 1", "event status"):
        seen = (await club.type("referee2", text, where="dm")).text
        assert "case" not in seen.lower()
        assert f"{caller} showed a sign of life" not in seen
    await club.changes_nothing(club.type("referee2", f"ref decide {case} dismiss no"))
    assert f"Brought by {caller}" in (await club.type("referee", "ref queue", where="dm")).text


async def test_a_call_that_names_the_organiser_goes_to_a_referee(playing):
    await playing.type("referee", "ref queue")
    told = reached(await playing.type("ann", "referee Organiser favours dan", where="dm"))
    assert [any(who in place for place in told) for who in ("referee", "organiser")] == [1, 0]
    assert "Nothing is waiting" in (await playing.type("organiser", "ref queue", where="dm")).text


async def test_with_nobody_known_to_tell_the_referees_are_called_without_a_reason(playing):
    replies = await playing.type("ann", "referee organiser favours dan", where="dm")
    assert "I know of no official" in replies.text
    (public,) = (each for each in replies if each.place.kind == "channel")
    assert public.text == "@Referee, please look at `ref queue`."


@pytest.mark.parametrize("where", [None, "dm"])
async def test_the_answer_to_a_private_call_is_never_said_in_the_server(playing, where):
    await playing.type("referee", "ref for ann referee private: yes an engine", where=where)
    (case,) = playing.event.cases
    replies = await playing.type("organiser", f"ref decide {case} dismiss no engine", where=where)
    assert any("ann" in each.place.name and "no engine" in each.text for each in replies)
    assert not re.search("engine|case", in_public(playing), re.IGNORECASE)


@pytest.mark.parametrize(
    ("statement", "name", "named"),
    [
        ("王裁判偏心", "王小明", True),
        ("小明不公平", "王小明", True),
        ("I doubt wang's ruling", "Referee Wang", True),
        ("I need a referee", "Referee Wang", False),
        ("the announcement is wrong", "Ann", False),
        ("请裁判来看看", "王裁判", False),
    ],
)
def test_names_are_known_as_people_shorten_them(statement, name, named):
    assert is_named(statement, [name]) is named
