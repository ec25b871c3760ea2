import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from bot.rehearsal import BotFailedError, File, Stage, StageError
from tests.bot.rehearsal.toy import Toy

START = datetime(2026, 1, 1, 12, tzinfo=UTC)
GAME = File("game.pgn", b"h2e2")


async def test_mentions_are_made_and_read_back_but_ping_only_if_allowed(toy):
    [reply] = await toy.type("张三", "hi @李四 @Referee #tournament a@b.c <t:1767268800:F>")
    assert f"<@{toy.account('李四')}> <@&" in reply.content
    assert reply.text == "hi @李四 @Referee #tournament a@b.c Thursday, 1 January 2026 12:00 UTC"
    assert (reply.pinged, reply.only_for, str(reply.place)) == ((), None, "#tournament")


async def test_the_bot_reads_only_what_is_addressed_to_it(toy):
    assert await toy.say("alice", "hello") == []
    assert (await toy.say("alice", "@bot报名")).text == "报名"


async def test_a_dm_with_a_file(toy):
    [reply] = await toy.type("alice", "see this", where="dm", files=[GAME])
    assert (reply.text, reply.only_for) == ("see this [b'h2e2']", "alice")


async def test_a_long_paste_arrives_as_a_file(toy):
    assert (await toy.type("alice", "see it\n" + "x" * 3000)).text == "see it [b'xxxxxxxxx']"


async def test_an_alarm_rings_on_the_second(toy):
    await toy.type("alice", "alarm 900")
    assert await toy.wait("14m59s") == []
    [ring] = await toy.wait("2d")
    assert ring.time == START + timedelta(minutes=15)


async def test_only_waiting_moves_the_clock(toy):
    assert await toy.type("alice", "nap") == []
    await toy.type("alice", "alarm 1")
    await asyncio.sleep(1.1)
    assert toy.now == START
    assert {each.text for each in await toy.wait(START + timedelta(seconds=1))} == {"awake", "ring"}
    with pytest.raises(StageError, match="has passed"):
        await toy.wait(START)


async def test_each_member_finds_their_own_thread_and_button(toy):
    await toy.type("alice", "board Old")
    [board] = await toy.type("alice", "board One")
    await toy.type("bob", "board Two")
    assert board.pinged == ("alice",)
    assert board.files == (File("board.png", b"png", 'A "board"'),)
    assert (await toy.type("alice", "here", where="thread"))[0].place == board.place
    [reply] = await toy.press("alice", "accept")
    assert (reply.place.name, reply.only_for) == ("One", "alice")
    assert (await toy.press("carol", "Accept"))[0].place.name == "Two"
    assert (await toy.press("bob", "Accept", on=board))[0].place == toy.thread("alice")


async def test_a_select_and_an_edit(toy):
    [board] = await toy.type("alice", "board One")
    [edit] = await toy.pick("alice", "Red")
    assert (edit.id, edit.text, edit.edited) == (board.id, "side r", True)


async def test_a_form_outlives_a_restart_and_is_sent_once(toy):
    await toy.type("alice", "board One")
    [form] = await toy.press("alice", "Report")
    assert (form.kind, form.text, form.fields) == ("form", "Your game", ("Moves", "File"))
    before = toy.bot
    await toy.restart("2m")
    assert toy.bot is not before
    assert toy.now == START + timedelta(minutes=2)
    assert (await toy.fill("alice", "h2e2", files=[GAME])).text == "h2e2 +1"
    with pytest.raises(StageError, match="no form"):
        await toy.fill("alice", "h2e2")


@pytest.mark.parametrize("where", [None, "dm"])
async def test_slash_options(toy, where):
    line = "/join region: Hu bei rating：7 friend: @bob"
    [reply] = await toy.slash("alice", line, where=where, files=[GAME])
    assert (reply.text, reply.only_for) == ("Hu bei 7 bob b'h2e2'", "alice")


async def test_roles_servers_and_permissions(toy):
    assert (await toy.type("referee2", "roles")).text == "Xiangqi Club: ['Referee']"
    await toy.add_server("Rivals", "hall", owner="zed")
    await toy.add_channel("side", beside="hall")
    assert (await toy.type("alice", "roles", where="#side")).text == "Rivals: []"
    await toy.deny("attach_files")
    assert (await toy.type("alice", "may attach_files")).text == "False"
    await toy.allow("attach_files")
    assert (await toy.type("alice", "may attach_files")).text == "True"


@pytest.mark.parametrize(("word", "cause"), [("crash", ZeroDivisionError), ("log", KeyError)])
async def test_the_bots_errors_surface_even_when_only_logged(toy, word, cause):
    with pytest.raises(BotFailedError) as caught:
        await toy.type("alice", word)
    assert isinstance(caught.value.__cause__, cause)


async def test_a_button_that_gets_no_answer_is_a_failure(toy):
    await toy.type("alice", "board One")
    with pytest.raises(BotFailedError, match="did not respond"):
        await toy.press("alice", "Dead")


async def test_code_run_as_the_bot_is_heard(toy):
    [channel] = toy.bot.get_all_channels()
    assert (await toy.run(channel.send("hello"))).text == "hello"


async def test_the_hosts_settings_are_not_used(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DISCORD_TOKEN", "made-up")
    monkeypatch.setenv("CAIPAN_DATABASE", "real.db")
    (tmp_path / ".env").write_text("CAIPAN_WORKERS=many")
    async with Stage(tmp_path, Toy) as stage:
        assert stage.bot.settings.database.name == "rehearsal.db"
        assert stage.bot.settings.token.get_secret_value() == ""


async def test_the_bot_is_ready_before_any_time_has_passed(toy):
    assert toy.bot.is_ready()
    await toy.restart()
    assert toy.bot.is_ready()
    assert toy.now == START
