"""`python -m tests.storage.release [NAME]` writes databases that every later release must open.

NAME is `format-N` by default. Give another, such as `format-1-march`, for a release that keeps
the format. A file that exists is left alone, because a released file never changes.
"""

import asyncio
import json
import re
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.chat.rankings import ranking
from bot.engine.journals import EventJournal
from bot.rehearsal import File
from bot.rehearsal.world import ROLES
from storage import journals
from storage.database import migrations
from tests.cogs.club import PLAYERS, Club

FOLDER = Path(__file__).with_name("released")
CURRENT = FOLDER / f"format-{len(migrations())}.sql"
MEMBERS = ("organiser", "referee", *PLAYERS, "gus", "hal", "ivy")
RECORD = "1. 炮二平五 马8进7 2. 马二进三 车9平8"
PERPETUAL = "1. 炮二平五 炮8平5 2. " + "马二进三 马8进7 马三退二 马7退8 " * 3


def notes(file):
    """What the release that wrote a file saw in it."""
    return json.loads(file.read_text("utf-8").partition("\n")[0].removeprefix("--"))


def load(file, database, ids=None):
    """`ids` turns the Discord ids of one simulated server into another's."""
    sql = file.read_text("utf-8")
    sql = re.sub(r"\b\d{17,19}\b", lambda id: str((ids or {}).get(int(id[0]), id[0])), sql)
    database.unlink(missing_ok=True)
    database.touch(0o600)
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(sql)


def ids_in(club, members):
    (guild,) = club.bot.guilds
    named = {f"@{role.name}": role.id for role in guild.roles if role.name in ROLES}
    named["@everyone"] = guild.id
    named |= {f"#{channel.name}": channel.id for channel in guild.text_channels}
    return named | {member: club.account(member) for member in members}


async def standings_in(club):
    """Of every event, by its name; a team event's are its teams'."""
    found, bot = {}, club.bot
    for heading in await journals.headings(bot.database, bot.guilds[0].id, EventJournal.kind):
        event = (await bot.store.get(heading.id)).state
        if event.round:
            table, ranked = await ranking(bot.workers, event, teams=bool(event.teams))
            found[event.charter.name] = [
                [each.rank, table.players[each.start - 1].name, each.points, dict(each.tiebreaks)]
                for each in ranked
            ]
    return found


async def act(club, script):
    """A step a line: `member: command`, `member here: command` in their thread, or a wait."""
    for step in filter(None, map(str.strip, script.splitlines())):
        who, _, command = step.partition(": ")
        member, _, place = who.partition(" ")
        if member == "wait":
            await club.wait(place)
            continue
        before = sum(len(journal.lines) for journal in club.bot.store)
        replies = await club.type(member, command, where={"here": "thread", "dm": "dm"}.get(place))
        if "Answer `yes`" in replies.text:
            replies = await club.type(member, "yes")
        after = sum(len(journal.lines) for journal in club.bot.store)
        assert after > before or command.startswith(("settings", "erase")), (step, replies.text)


async def finished_event(club):
    """With a ban, and an erased player."""
    await act(
        club,
        """
        organiser: setup referees: @Referee zone: Asia/Shanghai
        organiser: event create Winter Cup 2026-01-02
        organiser: event set rounds 1
        ann: join
        gus: join
        hal: join
        ivy: join
        organiser: event start
        hal here: resign
        referee: ref expel gus used an engine
        referee: ref expel ivy a mistake
        organiser: event unban @ivy it was a mistake
        organiser: event award ann fair play
        organiser: event finish
        hal: erase
        organiser: event create Washout 2026-01-03
        organiser: event cancel no hall
        """,
    )


async def team_event(club):
    await act(
        club,
        """
        organiser: event create League 2026-01-03
        organiser: event set boards 2
        ann: join rating: 1900
        bob: join rating: 1800
        cat: join rating: 1700
        dan: join rating: 1600
        ann: team create North region: Hebei
        ann: team add bob
        bob: team accept
        cat: team create South
        cat: team add dan
        dan: team decline
        dan: team join South
        cat: team accept
        cat: team lineup cat
        organiser: event start
        cat here: resign
        ann: team sign
        cat: team sign
        referee: team sign 1
        organiser: event finish
        """,
    )


async def casual_game(club):
    await act(
        club,
        """
        ann: play @bob
        bob here: accept
        ann here: move 炮二平五
        bob here: resign
        wait 10m
        """,
    )


async def running_event(club):
    """It stops in round 2."""
    await act(
        club,
        """
        organiser: event create Spring Cup 2026-01-04
        organiser: event set rounds 3
        organiser: event set cap 6
        organiser: event duty @referee
        ann: join 安 region: Hubei rating: 1900 site: ann_online born: 1990
        bob: join rating: 1800
        cat: join rating: 1700
        dan: join rating: 1600
        eve: join rating: 1500
        ivy: join
        fay: join rating: 1400
        ivy: leave
        organiser: event add name: Offline Olga
        organiser: event apart #1 bob
        eve: settings 中文 zone: Asia/Taipei text: yes dm: yes
        """,
    )
    (journal,) = (each for each in club.bot.store.events() if not each.is_over)
    await club.wait(journal.state.schedule[0])
    await act(
        club,
        f"""
        ann here: time tomorrow 8pm
        dan here: accept
        ann here: ironpawns
        dan here: accept
        referee: witness 1
        bob here: play
        eve here: accept
        eve here: move 炮二平五
        bob here: move 马8进7
        bob here: takeback
        eve here: accept
        referee: ref clock 2 stop a question
        referee: ref clock 2 start answered
        referee: ref time bob 5m uses a screen reader
        eve here: draw
        bob here: accept
        referee: ref extend 3 1h a power cut
        cat here: claim {PERPETUAL}
        fay here: confirm
        referee: ref void 3 the wrong colours
        referee: ref result 3 1-0 replayed in the hall
        fay here: appeal it was a draw
        """,
    )
    await club.wait(journal.state.games[1].sitting.time)
    await act(
        club,
        """
        ann here: here
        dan here: here
        ann here: dropped
        dan here: here
        referee: ref foul dan touched a piece
        referee: ref warn dan rude
        """,
    )
    await act(club, f"referee: ref undo {max(journal.state.penalties)} misheard")
    await club.thread_says("ann", "report win", files=[File("game.txt", RECORD.encode())])
    await act(
        club,
        f"""
        referee: ref for dan confirm
        organiser: ref decide {min(journal.state.cases)} dismiss the record shows a win
        organiser: event remove Offline never came
        organiser: event pause a holiday
        wait 1h
        organiser: event resume
        """,
    )
    await club.restart(after="20m")
    await club.wait(club.bot.store.events()[-1].state.schedule[1])
    await act(club, "fay: skip 3\nbob dm: referee my opponent does not answer")
    await club.run(club.bot.outbox_queue.stop())  # so that the next notice stays in the outbox
    await act(club, "referee: ref warn cat never announced")


async def troubled_event(club):
    """What a smooth event never meets. It stops when round 2 cannot be paired."""
    await act(
        club,
        """
        organiser: setup referees: @Referee zone: Asia/Shanghai
        organiser: event create Summer Cup 2026-01-02
        organiser: event set rounds 3
        organiser: event set clock 10m
        organiser: event set illegal-is-foul yes
        organiser: event set tiebreaks buchholz, wins, playoff
        ann: join rating: 1900
        bob: join rating: 1800
        cat: join rating: 1700
        dan: join rating: 1600
        eve: join rating: 1500
        fay: join rating: 1400
        """,
    )
    await club.wait(club.event.schedule[0])
    await club.say("dan", "hello", where="thread")
    await act(
        club,
        """
        gus: witness 1
        ann here: accept
        dan here: accept
        ann here: time in 30 minutes
        dan here: accept
        wait 50m
        ann here: time in 30 minutes
        dan here: accept
        wait 30m
        ann here: here
        dan here: here
        ann here: dropped
        ann here: waive
        dan here: adjourn a power cut
        ann here: accept
        bob here: play
        eve here: accept
        eve here: move 车一进五
        eve here: move 炮二平五
        bob here: move 马8进7
        wait 570s
        bob here: resign
        cat here: report win
        fay here: confirm
        """,
    )
    await club.thread_says("cat", "report win", files=[File("game.txt", RECORD.encode())])
    await act(club, f"ann here: claim {PERPETUAL}\nwait 20m")
    await club.wait(club.event.schedule[1])
    await act(
        club,
        """
        organiser: event set review yes
        referee: ref result 1 1-0 played in the hall
        referee: ref value ann playoff 1.5
        fay: leave a cold
        fay: join
        """,
    )
    await club.deny("send_messages")
    await club.type("organiser", "event pause a holiday")
    await club.allow("send_messages")
    await act(
        club,
        """
        organiser: event resume
        organiser: event apart ann bob
        organiser: event apart ann cat
        organiser: event apart ann eve
        organiser: event apart ann fay
        wait 1h
        """,
    )


STORIES = {  # by the ending of the name of the file that holds them
    "": (finished_event, team_event, casual_game, running_event),
    "-troubled": (troubled_event,),
}


async def write(file, stories):
    with TemporaryDirectory() as folder:
        async with Club(Path(folder)) as club:
            for story in stories:
                await story(club)
            seen = {
                "now": club.now.isoformat(),
                "ids": ids_in(club, MEMBERS),
                "standings": await standings_in(club),
            }
            await club.run(club.bot.halt())
            with closing(sqlite3.connect(club.bot.settings.database)) as connection:
                dump = list(connection.iterdump())
    heading = f"-- {json.dumps(seen, ensure_ascii=False)}"
    version = f"PRAGMA user_version = {len(migrations())};"
    file.write_text("\n".join([heading, version, *dump, ""]), "utf-8", newline="\n")
    print(f"Wrote {file.name}.")


if __name__ == "__main__":
    name = sys.argv[1] if sys.argv[1:] else CURRENT.stem
    for ending, stories in STORIES.items():
        if not (file := FOLDER / f"{name}{ending}.sql").exists():
            asyncio.run(write(file, stories))
