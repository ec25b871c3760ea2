"""Input that nobody should send, and somebody will."""

import pytest

from bot.gateway.markup import escape, one_line
from bot.rehearsal import File


async def test_a_mention_too_large_to_be_anyones_is_refused(playing):
    step = playing.type("organiser", "event duty <@9999999999999999999>")
    assert "not a mention" in (await playing.changes_nothing(step)).text


@pytest.mark.parametrize("name", ["\u200b", "\u3164", "\u2800", "\u200d\ufe0f", "\u2060 \xad"])
async def test_a_name_that_nobody_can_see_is_refused(club, name):
    await club.open_event(players=())
    assert "0 characters" in (await club.changes_nothing(club.type("ann", f"join {name}"))).text


async def test_an_invisible_character_does_not_make_a_second_ann(club):
    await club.open_event(players=("ann",))
    await club.changes_nothing(club.type("bob", "join a\u200bnn\u200e"))


@pytest.mark.parametrize("name", ["👨\u200d👩\u200d👧", "❤\ufe0f", "علی\u200cرضا"])
def test_joiners_inside_a_name_are_kept(name):
    assert one_line(name) == name


@pytest.mark.parametrize(
    "invite", ["discord.gg/x", "Discord.GG/x", "discord.com/invite/x", "discordapp.com/invite/x"]
)
def test_an_invitation_is_no_link(invite):
    assert escape(invite) == invite.replace(".", "\\.")


@pytest.mark.parametrize("row", ["Bea,\u3164,", "Bea,Tigers,\u3164"])
async def test_a_roster_with_an_invisible_cell_names_its_row_and_enters_nobody(club, row):
    await club.open_event("boards 2", players=())
    roster = File("roster.csv", f"name,team,region\nAl,Lions,\n{row}\n".encode())
    replies = await club.changes_nothing(club.type("organiser", "event import", files=[roster]))
    assert "Bea" in replies.text
