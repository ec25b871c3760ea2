"""Discord's limits on what one message may carry."""

import asyncio
import io
import sys
from zipfile import ZipFile

import pytest

from bot.chat import exports
from bot.exports import files
from bot.gateway import posts
from bot.rehearsal import BotFailedError, File


async def test_a_cases_screenshots_are_spread_over_messages_that_discord_takes(playing):
    shots = [File(f"{n}.png", bytes([n]) * 5_500_000) for n in range(3)]
    await playing.thread_says("ann", "report win", files=shots)
    await playing.thread_says("dan", "decline I won")
    replies = await playing.slash("referee", "/ref queue")
    assert [file.data for each in replies for file in each.files] == [s.data for s in shots]
    assert all(sum(len(file.data) for file in each.files) <= 10 * 2**20 for each in replies)
    assert all(each.only_for == "referee" for each in replies)


async def test_a_file_too_large_to_send_is_zipped(playing, monkeypatch):
    (whole,) = (await playing.type("organiser", "event export html"))[-1].files
    monkeypatch.setattr(exports, "UPLOAD_BYTES", len(whole.data) - 1)
    (zipped,) = (await playing.type("organiser", "event export html"))[-1].files
    assert zipped.name == "bulletin.html.zip"
    assert ZipFile(io.BytesIO(zipped.data)).read("bulletin.html") == whole.data


async def test_a_file_too_large_even_then_is_left_out_with_a_word(playing, monkeypatch):
    monkeypatch.setattr(posts, "UPLOAD_BYTES", 2_000)
    replies = await playing.type("organiser", "event export")
    sent = [file.name for each in replies for file in each.files]
    assert "event.trf" in sent
    assert "bulletin.html" not in sent
    assert "A file was left out" in replies.text


async def test_the_final_standings_are_posted_even_if_their_files_cannot_be_made(
    playing, monkeypatch
):
    def run_out_of_memory(*args, **kwargs):
        raise MemoryError

    monkeypatch.setattr(files, "bulletin_html", run_out_of_memory)
    for board in (1, 2, 3):
        await playing.type("referee", f"ref result {board} draw agreed")
    await playing.type("organiser", "event finish")
    with pytest.raises(BotFailedError, match="MemoryError"):  # it is logged for the host
        await playing.type("organiser", "yes")
    (final,) = [each for each in playing.messages if "Final standings" in each.text]
    assert "`event export`" in final.text


async def test_without_leave_to_attach_a_typed_command_still_gets_its_words(playing):
    await playing.deny("attach_files")
    assert "Board 1: ann" in (await playing.type("ann", "pairings")).text
    assert "A file was left out" in (await playing.type("organiser", "event export")).text


async def test_without_leave_to_read_history_a_typed_command_is_still_answered(playing):
    await playing.deny("read_message_history")
    (reply,) = await playing.type("ann", "me")
    assert playing.simulation.backend.posted[reply.id].reference is None


async def test_a_distant_page_of_the_log_lets_others_be_answered(playing, monkeypatch):
    ticks, seen = [], set()

    def long_log(event, actor, game):
        for _ in range(5_000):
            seen.add(len(ticks))
            asyncio.get_running_loop().call_soon(ticks.append, None)
            yield "line"

    monkeypatch.setattr(sys.modules["cogs.rulings"], "log_lines", long_log)
    assert "go back that far" in (await playing.slash("referee", "/ref log page: 9999")).text
    assert len(seen) >= 10
