import asyncio
import io
import sqlite3
import zipfile
from contextlib import closing

import pytest
from discord.utils import utcnow

from bot.chat import tables
from bot.engine.eraser import Eraser
from bot.engine.upkeep import upkeep
from bot.rehearsal import File
from core.erasure import ErasureRefusal
from core.journal import Account, RefusedError
from core.tournament.requests.receipts import Receipt
from tests.storage.files import all_bytes, traces

RECORD = '[Red "Zebedee"]\n[Black "cat"]\n1. 炮二平五 马8进7 2. 马二进三 车9平8'.encode()
SECRETS = ["Zebedee", "zeb_online", "Atlantis", "my-own-words", "Asia/Kathmandu", "zebs.pgn"]


async def erase(club, member, what="", **details):
    await club.type(member, f"erase {what}", **details)
    return await club.type(member, "yes", **details)


@pytest.fixture
async def played(club):
    """A finished event in which ann, as Zebedee, is entry 1 and has left every kind of trace."""
    await club.type("ann", "settings zone: Asia/Kathmandu dm: yes")
    await club.open_event("rounds 1", players=("ann", "bob", "cat", "dan"))
    await club.type("ann", "join Zebedee region: Atlantis site: zeb_online born: 1987")
    await club.wait(club.event.schedule[0])
    await club.thread_says("ann", "report win", files=[File("zebs.pgn", RECORD)])
    await club.thread_says("cat", "report loss", files=[File("cats.pgn", RECORD)])
    await club.type("ann", "referee my-own-words", where="dm")
    await club.thread_says("cat", "referee Zebedee was rude")
    await club.type("referee", "ref warn Zebedee Zebedee was rude")
    await club.type("referee", "ref warn bob bob was late")
    for case in list(club.event.cases):
        await club.type("referee", f"ref decide {case} dismiss Zebedee has apologised")
    await club.thread_says("dan", "report loss")
    await club.type("organiser", "event finish")
    assert club.event.is_over
    return club


def everything_of_ann(club):
    direct = club.journal.addresses["dm:1"].channel
    return [*SECRETS, "1987", club.account("ann"), direct]


async def test_nothing_of_an_erased_member_is_left_in_the_file(played):
    secrets, database = everything_of_ann(played), played.bot.settings.database
    assert traces(database, secrets) == secrets
    assert "Your data is erased" in (await erase(played, "ann")).text
    assert traces(database, [each for each in secrets if each != "1987"]) == []
    assert await played.bot.database.rows("SELECT * FROM private WHERE value = '1987'") == []
    assert b"bob was late" in all_bytes(database)
    assert "Kathmandu" not in (await played.type("ann", "settings")).text


@pytest.mark.parametrize("restarts", [(), ("before",), ("after",)])
async def test_an_erased_member_reads_as_their_entry(played, restarts, monkeypatch):
    before = (await played.type("bob", "standings")).text
    if "before" in restarts:
        await played.restart()
        await played.restart()  # the event is now closed, and not in memory
    await erase(played, "ann", where="dm")
    if "after" in restarts:
        await played.restart()
    drawn, row = [], tables.StandingRow
    monkeypatch.setattr(tables, "StandingRow", lambda *cells: drawn.extend(cells) or row(*cells))

    assert (await played.type("bob", "standings")).text == before.replace("Zebedee", "Entry 1")
    assert "Entry 1" in drawn
    for command in ("pairings", "players", "why player: #1", "ref log", "ref log board: 1"):
        text = (await played.slash("referee", command)).text
        assert "Entry 1" in text, command
        assert "Zebedee" not in text and "@ann" not in text and "<@0>" not in text
    files = [file for each in await played.type("organiser", "event export") for file in each.files]
    assert len(files) == 5
    for file in files:
        data = file.data
        if file.name.endswith(".xlsx"):
            data = zipfile.ZipFile(io.BytesIO(data)).read("xl/sharedStrings.xml")
        assert b"Entry 1" in data and b"Zebedee" not in data, file.name


async def test_erasing_asks_first(played):
    assert "cannot be undone" in (await played.slash("ann", "erase")).text
    await played.type("ann", "no")
    assert played.event.entrants[1].profile.name == "Zebedee"
    await played.slash("ann", "erase")
    await played.press("ann", "Yes")
    assert played.event.entrants[1].profile.name == ""


async def test_a_player_is_refused_until_they_have_left(playing):
    assert "still playing in Cup" in (await playing.type("ann", "erase")).text
    await playing.type("ann", "leave moving house")
    await playing.type("ann", "yes")
    assert "is erased" in (await erase(playing, "ann")).text
    assert traces(playing.bot.settings.database, [playing.account("ann"), "moving house"]) == []
    await playing.finish_round()
    assert playing.event.round == 2


async def test_being_entered_between_the_question_and_the_answer_is_refused(club):
    await club.open_event(players=())
    await club.type("ann", "erase")
    await club.type("organiser", "event add @ann")
    assert "still playing" in (await club.type("ann", "yes")).text
    assert club.event.entrants[1].profile.name == "ann"


async def test_a_casual_game_counts_until_it_ends(club):
    await club.type("bob", "help")
    await club.type("ann", "play @bob")
    await club.thread_says("bob", "accept")
    assert "still playing" in (await club.type("ann", "erase")).text
    await club.thread_says("bob", "resign")
    await erase(club, "ann")
    assert traces(club.bot.settings.database, [club.account("ann")]) == []
    await club.wait("10m")
    assert club.bot.store.casual_games() == []


async def test_an_event_outlives_its_erased_organiser_and_referee(playing):
    await playing.type("organiser", "event duty @referee")
    await playing.type("referee", "ref warn bob bob was late")
    for official in ("referee", "organiser"):
        await erase(playing, official)
        assert traces(playing.bot.settings.database, [playing.account(official)]) == []
    await playing.finish_round()
    assert playing.event.round == 2 and len(playing.event.penalties) == 1
    assert "<@0>" not in (await playing.slash("organiser2", "ref log")).text


async def test_erasing_is_no_way_round_a_ban(playing):
    database = playing.bot.settings.database
    await playing.type("referee", "ref expel ann used an engine")
    await playing.type("referee", "yes")
    assert "ban list" in (await erase(playing, "ann")).text
    assert traces(database, ["used an engine"]) == []
    await playing.restart()
    await playing.type("organiser", "event create Plate 2026-02-02")
    assert "entered" not in (await playing.type("ann", "join event: Plate")).text
    assert playing.bot.store.events()[1].state.entrants == {}

    await playing.type("organiser", "event unban @ann ann is forgiven")
    assert "ban list" not in (await erase(playing, "ann")).text
    assert traces(database, [playing.account("ann"), "forgiven"]) == []


async def test_details_that_decide_other_places_stay_without_a_name(club):
    await club.open_event("rounds 1", "tiebreaks younger", players=())
    for year, name in enumerate(("ann", "bob", "cat", "dan"), 1990):
        await club.type(name, f"join born: {year} region: {'North' if year % 2 else 'South'}")
    await club.wait(club.event.schedule[0])
    await club.finish_round()
    await club.type("organiser", "event finish")
    before = (await club.type("cat", "standings")).text
    await erase(club, "bob")
    assert (await club.type("cat", "standings")).text == before.replace("bob", "Entry 2")
    assert club.event.entrants[2].profile.region == "North"
    assert traces(club.bot.settings.database, [club.account("bob")]) == []


async def test_a_backup_being_read_only_delays_the_scrub(played):
    database = played.bot.settings.database
    await played.bot.database.rows("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(database)) as reader:
        reader.executescript("BEGIN; SELECT * FROM lines;")
        reader.execute("SELECT * FROM lines").fetchone()
        await erase(played, "ann")
    await played.run(upkeep(played.bot.database, played.bot.settings, utcnow))
    assert traces(database, SECRETS) == []


async def test_a_large_file_is_scrubbed_by_the_hourly_upkeep(played, monkeypatch):
    monkeypatch.setattr("storage.erasure.QUICK_BYTES", 0)
    await erase(played, "ann")
    assert await played.bot.database.memo("unscrubbed")
    await played.run(upkeep(played.bot.database, played.bot.settings, utcnow))
    assert await played.bot.database.memo("unscrubbed") is None
    assert traces(played.bot.settings.database, SECRETS) == []


async def test_a_captain_is_erased_once_the_event_is_over(club):
    await club.open_event("boards 1", players=("ann", "bob"))
    for captain, player in (("cat", "ann"), ("dan", "bob")):
        await club.type(captain, f"team create Club of {player[0]}")
        await club.type(captain, f"team add {player}")
    assert "still playing" in (await club.type("cat", "erase")).text
    for member, command in (("organiser", "event start"), ("organiser", "event cancel")):
        await club.type(member, command)
        await club.type(member, "yes")
    for member in ("cat", "ann"):
        await erase(club, member)
        assert traces(club.bot.settings.database, [club.account(member)]) == []
    for command in ("team list", "pairings", "team card 1"):
        text = (await club.type("bob", command)).text
        assert "Entry 1" in text and "ann" not in text and "@unknown" not in text, text


async def test_only_a_manager_erases_a_server_and_only_when_its_events_are_over(playing):
    await playing.type("organiser", "setup organisers: @Organiser")
    for member in ("ann", "organiser2"):
        assert "Manage Server" in (await playing.type(member, "erase server")).text
    assert "Cup is not over" in (await playing.type("organiser", "erase server")).text
    assert "only in a server" in (await playing.type("organiser", "erase server", where="dm")).text


async def test_erasing_a_server_leaves_the_others(played):
    old, guild = played.journal, played.journal.guild
    await played.add_server("Other", "hall")
    await played.open_event(players=("bob",), create="Plate 2026-02-02", where="hall")
    await played.type("organiser", "erase server")
    assert "is erased" in (await played.type("organiser", "yes", where="hall")).text

    assert traces(played.bot.settings.database, [guild, "Zebedee", "zebs.pgn"]) == []
    with pytest.raises(RefusedError) as refusal:
        await played.run(played.bot.ledger.submit(old, Receipt(1, True)))
    assert refusal.value.reason is ErasureRefusal.ERASED
    for _ in range(2):
        assert "no event" in (await played.type("bob", "standings")).text
        assert "no event" in (await played.thread_says("cat", "standings")).text
        assert "bob" in (await played.type("bob", "players", where="hall")).text
        await played.restart()
    await played.open_event(create="Anew 2026-03-02")
    assert played.bot.store.events(guild)[0].id > old.id


async def test_a_game_under_way_does_not_bring_an_erased_server_back(club):
    await club.type("bob", "help")
    await club.type("ann", "play @bob")
    await club.thread_says("bob", "accept")
    await erase(club, "organiser", "server")
    await club.wait("2d")
    assert await club.bot.database.rows("SELECT * FROM journals") == []


async def test_two_erasures_at_once(played):
    eraser = Eraser(played.bot.database, played.bot.store)
    accounts = [Account(played.account(name)) for name in ("ann", "cat")]

    async def both():
        await asyncio.gather(*(eraser.erase_member(each, keep_bans=True) for each in accounts))

    await played.run(both())
    assert traces(played.bot.settings.database, list(map(int, accounts))) == []
