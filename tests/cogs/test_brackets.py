"""Knock-outs, stages and sections, as organisers and players meet them."""

import pytest

from bot.chat.exports import exports
from bot.commands.sections import read_sections
from bot.text.mistakes import MistakeError
from core.tournament.state import Phase


def said(replies):
    return "\n".join(map(str, replies))


async def draw_the_round(club):
    red, black = club.seats()
    await club.thread_says(red, "report draw")
    await club.thread_says(black, "confirm")
    return await club.wait(club.event.schedule[club.event.round])


async def test_a_knockout_is_told_in_words_and_pictures_to_its_finish(club):
    start = said(await club.start_event("system knockout"))
    assert "ann has the bye." in start
    assert "Match 5: ann against Winner of match 2." in start
    assert "whoever loses a match is out" in said(await club.type("ann", "rules"))
    assert "Semi-finals" in said(await club.type("ann", "me"))
    while club.event.phase is not Phase.FINISHED:
        last = await club.finish_round()
    assert "is the winner." in said(last)
    (reply,) = await club.type("fay", "bracket")
    assert "For third place" in str(reply)
    assert "Seed 6 in the bracket." in said(await club.type("fay", "why"))
    assert "决赛" in said(await club.type("bob", "晋级图"))


async def test_the_players_of_a_level_match_are_told_its_terms(club):
    await club.start_event("system match", "rounds 1", "fast-games 1", players=("ann", "bob"))
    assert "This is fast game 1 of 1." in said(await draw_the_round(club))
    told = said(await draw_the_round(club))
    red, black = club.seats()
    assert f"{red} has to win, and a draw wins it for {black}." in told
    assert f"{black} is the winner." in said(await draw_the_round(club))


async def test_sections_are_paired_and_ranked_apart(club):
    await club.open_event("sections Open, U1600", "rounds 1", "top-cut 2")
    for name in ("ann", "bob", "cat"):
        await club.type(name, "join rating: 1700")
    assert "Your section is U1600." in said(await club.type("dan", "me"))
    assert said(await club.wait(club.event.schedule[0])).count("your bye counts as a win") == 2
    assert "U1600" in said(await club.type("dan", "standings page: 2"))
    while club.event.phase is not Phase.FINISHED:
        last = await club.finish_round()
    assert said(last).count("is the winner.") == 2
    assert "Before the bracket:" in said(await club.type("dan", "why"))


@pytest.mark.parametrize(
    ("text", "sections"),
    [
        ("1400 1800", [("Open", None), ("U1800", 1800), ("U1400", 1400)]),
        ("open u1600", [("open", None), ("U1600", 1600)]),
        ("Club under 1800, Masters 1800+", [("Masters 1800+", None), ("Club", 1800)]),
        ("甲组，乙组1600以下", [("甲组", None), ("乙组", 1600)]),
        ("none", []),
    ],
)
def test_sections_are_read_as_people_write_them(text, sections):
    assert [(each.name, each.under) for each in read_sections(None, text)] == sections


@pytest.mark.parametrize(
    "text", ["Open", "A, B", "1600, 1600", "A 1600, a 1400", "x" * 40 + " 900"]
)
def test_sections_that_cannot_be_told_apart_are_refused(text):
    with pytest.raises(MistakeError):
        read_sections(None, text)


async def test_the_files_show_sections_and_brackets(club):
    await club.open_event("sections Open, <b>Club 1600", "system knockout")
    for name in ("ann", "bob", "cat"):
        await club.type(name, "join rating: 1700")
    await club.wait(club.event.schedule[0])
    while club.event.phase is not Phase.FINISHED:
        await club.finish_round()
    page, sheet = await exports(club.bot.workers, club.event, ("html", "csv"))
    assert "<bdi>&lt;b&gt;Club</bdi> · Bracket" in page.data.decode()
    rows = [line.split(",")[:2] for line in sheet.data.decode().splitlines()[1:]]
    assert rows == [[section, place] for section in ("Open", "<b>Club") for place in "123"]
