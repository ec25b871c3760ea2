from datetime import UTC, datetime, timedelta
from enum import Enum

import pytest

from bot.chat.refusals import SENTENCES
from bot.commands.regulations import REGULATIONS, field_of
from bot.engine.presets import PRESETS, read_preset
from bot.rehearsal import File
from core.tournament.refusals import Refusal
from core.tournament.regulations import Regulations
from core.tournament.state import Phase


def test_every_regulation_is_a_setting_and_every_refusal_has_a_sentence():
    assert {field_of(each) for each in REGULATIONS} == set(Regulations.__struct_fields__)
    families = [each for each in Enum.__subclasses__() if each.__name__.endswith("Refusal")]
    assert Refusal in families
    assert {reason for family in families for reason in family} <= set(SENTENCES)


def test_the_presets():
    presets = {name: read_preset(name) for name in PRESETS}
    assert presets["community"] == Regulations()
    assert (presets["piaoyi"].rules, presets["piaoyi"].witness_required) == ("cxa-2007", True)
    assert (presets["wxf"].win_points, presets["one-evening"].back_to_back) == (2, True)


async def test_setup_names_the_missing_permissions(club):
    await club.deny("create_public_threads")
    assert "Create Public Threads" in (await club.type("organiser", "setup")).text
    assert (
        "Create Public Threads" in (await club.type("organiser", "event create Cup tomorrow")).text
    )
    assert club.bot.store.events() == []


@pytest.mark.parametrize(
    "text",
    [
        "event create Spring Cup 2026-01-10",
        "event create Spring Cup start: Jan 10",
        "event create name: Spring Cup start: 2026-01-10 23:00",
        '创建赛事 "Spring Cup" 1月10日',
    ],
)
async def test_a_name_and_a_date_schedule_nine_rounds_at_23(club, text):
    await club.type("organiser", "setup zone: Asia/Shanghai")
    await club.type("organiser", text)
    first = datetime(2026, 1, 10, 15, tzinfo=UTC)
    assert club.event.charter.name == "Spring Cup"
    assert club.event.schedule == tuple(first + timedelta(days=2 * n) for n in range(10))


@pytest.mark.parametrize(
    "text", ["no-show 10m", "no-show: 10 minutes", "no_show=10m", "迟到时限 10分钟"]
)
async def test_a_setting_however_it_is_typed(club, text):
    await club.open_event(text, players=())
    assert club.event.regulations.no_show == timedelta(minutes=10)


async def test_a_new_zone_keeps_the_day_and_the_hour(club):
    await club.open_event("zone Asia/Tokyo", players=())
    assert club.event.schedule[0] == datetime(2026, 1, 2, 14, tzinfo=UTC)


async def test_a_draft_event_opens_when_told(club):
    await club.type("organiser", "event create Cup tomorrow draft: yes")
    assert "not open" in (await club.type("ann", "join")).text
    await club.type("organiser", "event open")
    assert "ann is entered" in (await club.press("ann", "Join")).text


async def test_the_waiting_list_is_told_of_a_free_place(club):
    await club.open_event("cap 5")
    replies = await club.type("organiser", "event remove ann")
    assert [each.pinged for each in replies if "fay is entered" in each.text] == [("fay",)]


async def test_an_import_adds_everyone_or_nobody(club):
    await club.open_event(players=("ann",))
    for text, entered in (
        ("Name;Rating\r\nWang;1800\r\nANN;1500", 1),
        ("姓名,地区\n王,湖北\n李,广东", 3),
    ):
        await club.type(
            "organiser", "event import", files=[File("list.csv", text.encode("utf-8-sig"))]
        )
        assert len(club.event.entrants) == entered


async def test_preview_swap_and_publish(club):
    await club.open_event()
    preview = await club.type("organiser", "event pair")
    assert [each.place.kind for each in preview if "Board 1" in each.text] == ["dm"]
    draft, _ = await club.type("organiser", "event swap dan bob")
    for _ in range(2):
        await club.press("organiser", "Publish", on=draft)
    assert (club.event.round, club.seats()) == (1, ("ann", "bob"))


async def test_a_dead_end_names_the_least_relaxation_and_asks(club):
    await club.open_event("rounds 1", players=("ann", "bob", "cat", "dan"))
    for other in ("bob", "cat", "dan"):
        await club.type("organiser", f"event apart ann {other}")
    stalled = await club.wait(club.event.schedule[0])
    assert ("allow: forbidden-pair" in stalled.text, stalled[-1].pinged) == (True, ("organiser",))
    await club.type("organiser", "event publish allow: forbidden-pair")
    assert club.event.round == 1


async def test_status_says_for_whom_and_for_what_the_event_waits(playing):
    await playing.thread_says("ann", "report win")
    status = await playing.type("organiser", "event status")
    assert "Waiting for dan to `confirm`" in status.text


@pytest.mark.parametrize(("answer", "phase"), [("yes", Phase.CANCELLED), ("no", Phase.RUNNING)])
async def test_cancelling_asks_first(playing, answer, phase):
    await playing.changes_nothing(playing.type("organiser", "event cancel rain"))
    await playing.changes_nothing(playing.type("ann", "yes"))
    await playing.type("organiser", answer)
    assert playing.event.phase is phase


async def test_with_several_events_the_bot_asks_only_when_it_cannot_tell(playing):
    await playing.type("organiser", "event create Plate 2026-02-01")
    assert "entered in Plate" in (await playing.type("zoe", "join")).text
    assert "Cup" in (await playing.type("ann", "me")).text
    assert "Which event?" in (await playing.type("zoe", "schedule")).text
    assert "Board 1" in (await playing.type("zoe", "schedule event: cup")).text


async def test_an_expelled_player_is_banned_until_an_organiser_lifts_it(playing):
    await playing.type("referee", "ref expel ann engine use")
    await playing.press("referee", "Yes")
    await playing.restart()
    await playing.type("organiser", "event create Plate 2026-02-01")
    assert "expelled" in (await playing.type("ann", "join")).text
    await playing.type("organiser", "event unban @ann served her time")
    await playing.restart()
    assert "entered in Plate" in (await playing.type("ann", "join")).text


async def test_a_referee_acts_for_a_player_without_discord(club):
    await club.open_event("system round-robin", players=("ann",))
    await club.type("organiser", "event add Old Wang")
    await club.wait(club.event.schedule[0])
    await club.thread_says("ann", "report win")
    acted = await club.type("referee", 'ref for "Old Wang" confirm')
    assert ("acts for Old Wang" in acted.text, bool(club.game().score)) == (True, True)


async def test_notices_can_be_copied_by_dm(club):
    await club.type("ann", "settings dm: yes language: 中文")
    copies = [each for each in await club.start_event() if each.place.kind == "dm"]
    assert {each.only_for for each in copies} == {"ann"}
    assert any("dan" in each.text and "第" in each.text for each in copies)


def roles(club):
    (guild,) = club.simulation.backend.guilds.values()
    users = club.simulation.backend.users
    return {
        (users[account].name, guild.roles[role].name)
        for account, member in guild.members.items()
        for role in member.role_ids
        if "(Cup)" in guild.roles[role].name
    }


async def test_the_finish_gives_titles_lists_and_files_and_a_correction_moves_them(club):
    await club.open_event("rounds 1", "grandmasters 1", "tiebreaks start-number")
    await club.type("ann", "join region: Hubei")
    await club.wait(club.event.schedule[0])
    await club.type("organiser", "event award dan waited kindly")
    final = await club.finish_round()
    for part in ("Grandmasters: ann.", "award: dan", "Played every round: ann", "1. Hubei"):
        assert part in final.text
    assert "bulletin.html" in [file.name for each in final for file in each.files]
    assert roles(club) == {("ann", "Grandmaster (Cup)"), ("cat", "Master (Cup)")}

    await club.restart()
    await club.restart()
    assert club.bot.store.events() == []
    await club.type("referee", "ref result 1 0-1 wrong way round")
    assert "replace the earlier" in (await club.wait("2d")).text
    assert roles(club) == {("cat", "Grandmaster (Cup)"), ("dan", "Master (Cup)")}


async def test_why_explains_a_place_and_a_pairing(playing):
    await playing.finish_round()
    why = await playing.type("ann", "why dan")
    assert all(part in why.text for part in ("Round 1: lost to ann", "they were paired with"))


async def test_the_fide_engine_cannot_be_mixed_with_settings_that_it_would_ignore(club):
    await club.open_event("engine fide", players=())
    refusal = await club.changes_nothing(club.type("organiser", "event set regions-apart 2"))
    assert "FIDE engine" in refusal.text
