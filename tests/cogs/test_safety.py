import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.rehearsal import File
from core.journal import Account, Actor, RefusedError, Words
from core.tournament.facts import Decided, Profile
from core.tournament.requests.answers import Answer
from core.tournament.requests.signup import Join
from core.tournament.terms import Score
from storage import codec


@pytest.mark.parametrize(
    "text",
    [
        "ref result 1 1-0 mine",
        "ref queue",
        "ref log",
        "ref void 2 no",
        "ref for dan resign",
        "ref warn dan rude",
        "event cancel",
        "event publish",
        "event pair",
        "event set name Mine",
        "event remove dan",
        "event export",
        "event create Mine tomorrow",
        "setup zone: Asia/Tokyo",
    ],
)
async def test_a_player_cannot_use_an_officials_command(playing, text):
    (reply,) = await playing.changes_nothing(playing.type("ann", text))
    assert reply.text.startswith(("Only a", "That needs the Manage Server"))
    assert len(playing.bot.store.events()) == 1


async def test_a_referee_is_not_an_organiser(playing):
    assert "Only an organiser" in (await playing.type("referee", "event pause")).text


async def test_a_player_cannot_press_another_games_button(playing):
    (report,) = await playing.thread_says("ann", "report win")
    (reply,) = await playing.changes_nothing(playing.press("bob", "Confirm", on=report))
    assert (reply.text.startswith("That is not your game"), reply.only_for) == (True, "bob")


async def test_nobody_reaches_another_servers_event(playing):
    elsewhere = await playing.add_server("Elsewhere", "lobby", owner="mallory")
    id = playing.journal.id
    for text in (f"event cancel event: {id}", "ref result event: Cup 1 1-0 mine", "standings"):
        for where in (elsewhere, "dm"):
            replies = await playing.changes_nothing(playing.type("mallory", text, where=where))
            assert "no event" in replies.text


async def test_a_yes_in_another_server_does_not_lend_that_servers_powers(playing):
    elsewhere = await playing.add_server("Elsewhere", "lobby", owner="ann")
    await playing.type("ann", "leave travelling")
    await playing.type("ann", "yes", where=elsewhere)
    assert playing.event.entrants[1].departure.actor == playing.account("ann")


async def test_a_double_click_counts_once(playing):
    await playing.type("dan", "settings text: yes")  # so that the button stays
    (report,) = await playing.thread_says("ann", "report win")
    await playing.press("dan", "Confirm", on=report)
    again = await playing.changes_nothing(playing.press("dan", "Confirm", on=report))
    assert "Nothing is waiting" in again.text


async def test_two_clicks_at_the_same_instant_count_once(playing):
    await playing.thread_says("ann", "report win")
    dan, outcomes = Actor(Account(playing.account("dan"))), []

    async def race():
        clicks = [playing.bot.ledger.submit(playing.journal, Answer(None, True), dan) for _ in "ab"]
        outcomes.extend(await asyncio.gather(*clicks, return_exceptions=True))

    await playing.run(race())
    assert [isinstance(each, RefusedError) for each in outcomes] == [False, True]
    assert sum(isinstance(line.fact, Decided) for line in playing.journal.lines) == 1


async def test_two_events_writing_at_once_lose_nothing_even_when_one_fails(club, monkeypatch):
    await club.open_event(players=())
    await club.type("organiser", "event create Plate 2026-01-03")
    encode = codec.encode

    def spoil_some(line):
        """A duplicate slot fails the transaction after its line has gone in."""
        body, private = encode(line)
        return body, private * (2 if line.actor % 10 == 0 else 1)

    async def rush():
        joins = [
            club.bot.ledger.submit(
                journal, Join(Profile(Words(f"p{n}"), Account(n))), Actor(Account(n))
            )
            for n in range(1, 51)
            for journal in club.bot.store.events()
        ]
        await asyncio.gather(*joins, return_exceptions=True)

    with monkeypatch.context() as patch:
        patch.setattr(codec, "encode", spoil_some)
        await club.run(rush())
    expected = [[n for n in range(1, 51) if n % 10]] * 2
    assert [list(each.state.by_account) for each in club.bot.store.events()] == expected
    await club.restart()
    assert [list(each.state.by_account) for each in club.bot.store.events()] == expected


HOSTILE = "@everyone **x** <@&1> [a](http://b.c)"


async def test_names_and_pasted_text_never_ping_or_become_markup(club):
    await club.open_event(players=("bob",))
    await club.type("ann", f"join {HOSTILE}")
    await club.type("organiser", "event start")
    await club.type("organiser", "yes")
    await club.thread_says("bob", "referee @ann `x` ||y|| # z")
    await club.type("ann", f'judge [Red "{HOSTILE}"]\n1. 炮二平五')
    await club.type("ann", "pairings")
    said = [message for message in club.messages if message.from_bot]
    assert {name for message in said for name in message.pinged} == {"ann", "bob", "Referee"}
    shown = [message.text.replace("\u200b", "") for message in said]
    assert sum(HOSTILE in text for text in shown) >= 5
    (call,) = [message for message in said if "||y||" in message.text]
    assert call.pinged == ("Referee",)


async def test_the_queue_is_never_posted_in_the_channel(playing):
    await playing.type("ann", "referee he is using an engine", where="dm")
    replies = await playing.type("referee", "ref queue")
    assert "engine" in replies.text
    public = [message for message in playing.messages if not message.only_for]
    assert not any("engine" in message.text for message in public)


async def test_the_journal_holds_no_names_ids_or_free_text(playing):
    screenshot = File("shot.png", b"\x89PNG\r\n\x1a\n" + b"secret" * 10)
    await playing.thread_says("ann", "report win https://example.com/secret", files=[screenshot])
    await playing.type("referee", "ref result 1 draw secret reason")
    with closing(sqlite3.connect(playing.bot.settings.database)) as database:
        journal = " ".join(fact for (fact,) in database.execute("SELECT fact FROM lines"))
        kept = [data for (data,) in database.execute("SELECT data FROM originals")]
    assert not any(each in journal for each in ("secret", '"ann"', str(playing.account("ann"))))
    assert kept == [screenshot.data, b"https://example.com/secret"]
    assert playing.game().score is Score.DRAW
