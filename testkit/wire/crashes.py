"""Killing the bot at random moments of running events, and then checking everything it did."""

import asyncio
import random
import re
import sqlite3
import sys
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass

from bot.chat.statements import statement
from bot.engine import destinations
from bot.engine.journal_store import JournalStore
from bot.outbox.delivery import nonce_of
from bot.outbox.notices.registry import is_told
from core.tournament import facts as f
from core.tournament.terms import Ground
from storage.database import Database
from storage.outbox import Priority
from testkit import damage
from testkit.wire.club import Club, said
from testkit.wire.double import until

EVENTS_AT_ONCE = 3
PATIENCE = 120  # seconds, for something that may have to outlast several crashes
COUNTDOWN = 2  # seconds
# These are rightly dropped once events have overtaken them.
PERISHABLE = (f.SignupOpened, f.SignupClosed, f.Warned, f.Reminded, f.AllDecided)
# These are edits if they call on nobody, as when a question has been answered already.
EDITS = (f.CheckedIn, f.Decided, f.Proposed, f.Reported)


@dataclass
class Report:
    kills: int = 0
    events: int = 0
    acknowledged: int = 0
    announcements: int = 0
    countdowns_interrupted: int = 0
    lost: int = 0
    doubled: int = 0
    missing: int = 0
    forfeited: int = 0
    set_aside: int = 0  # events, other than the two that were damaged

    @property
    def harm(self):
        return self.lost + self.doubled + self.missing + self.forfeited + self.set_aside


class Ordeal:
    """Beside the events that are audited, three other servers are in trouble throughout."""

    def __init__(self, double, host, seed, rounds=2):
        self._double, self._host, self._rounds = double, host, rounds
        self._chance = random.Random(seed)
        self._life = 0  # which run of the bot is listening; 0 while none is
        self._ending = False
        self._awaited = 0  # players who are being counted out
        self._acknowledged = Counter()  # by account and kind of fact

    async def run(self, kills):
        await self._make_trouble()
        async with asyncio.TaskGroup() as group:
            for _ in range(EVENTS_AT_ONCE):
                group.create_task(self._hold_events())
            for life in range(1, kills + 1):
                await self._live_and_die(life)
            await self._host.start()
            self._life, self._ending = kills + 1, True
        await until(self._has_told_all, PATIENCE)
        for club in self._damaged:
            await said(club.channel, "aside because of a fault")
        return await self._audit(Report(kills))

    @property
    def _troubled(self):
        return {club.guild.id for club in (*self._damaged, self._flickering)}

    def _has_told_all(self):
        """A lull does not show it, since a notice may be waiting out a rate limit."""
        sql = "SELECT guild FROM outbox JOIN journals ON id = journal WHERE priority < ?"
        with closing(sqlite3.connect(self._host.database)) as connection:
            return {g for (g,) in connection.execute(sql, [Priority.EDIT])} <= self._troubled

    async def _make_trouble(self):
        """One event cannot be read, one's deadlines fail, and one's server comes and goes."""
        await self._host.start()
        clubs = [Club(self._double, ["ann", "bob"]) for _ in range(3)]
        await asyncio.gather(*(club.start_event(rounds="1") for club in clubs))
        self._host.kill()
        await self._host.ended()
        *self._damaged, self._flickering = clubs
        path, harms = self._host.database, (damage.add_unreadable_line, damage.add_empty_schedule)
        for club, harm in zip(self._damaged, harms, strict=True):
            harm(path, damage.journal_of(path, club.guild.id))

    async def _live_and_die(self, life):
        if life % 10:
            await self._host.start()
            self._life = life
            flicker = self._double.make_unavailable if life % 2 else self._double.bring_back
            flicker(self._flickering.guild)
            # Counted in requests, so that it dies in the thick of its work on any machine.
            last = len(self._double.requests) + self._chance.randrange(60)
            with suppress(AssertionError):
                await until(lambda: len(self._double.requests) >= last, 5)
            await asyncio.sleep(self._chance.uniform(0, 0.03))
        else:  # while it is recovering from the last crash
            identified = self._double.gateway.identified
            await self._host.launch()
            await until(lambda: self._double.gateway.identified > identified, PATIENCE)
            await asyncio.sleep(self._chance.uniform(0.4, 0.7))
        self._host.kill()
        await self._host.ended()
        self._life = 0
        self._double.nonces.clear()  # as after a long outage
        if self._awaited:
            await asyncio.sleep(COUNTDOWN)  # with the restart, the outage outlasts their time

    async def _try(self, act):
        """The answer, or None if the bot died first."""
        life = await until(lambda: self._life, PATIENCE)
        asked = act()
        await until(lambda: asked.replies or self._life != life, PATIENCE)
        return asked if asked.replies else None

    async def _insist(self, fact, person, *command, **options):
        """Repeat a command until it is answered. From then on its fact has to be in the journal."""
        while not (asked := await self._try(lambda: person.slash(*command, **options))):
            pass
        if fact:
            self._acknowledged[person.user.id, fact] += 1
        return asked

    async def _hold_events(self):
        while not self._ending:
            await until(lambda: self._life, PATIENCE)
            await self._hold_event(Club(self._double, [f"player{n}" for n in range(6)]))

    async def _hold_event(self, club):
        boss = club.organiser
        while "no event" in (await self._insist(None, boss, "players")).text:
            await self._try(lambda: boss.slash("event create", name="Cup", start="in 3 days"))
        for setting, value in (("rounds", str(self._rounds)), ("disconnect", f"{COUNTDOWN}s")):
            await self._insist(f.Amended, boss, "event set", setting=setting, value=value)
        await asyncio.gather(*(self._insist(f.Entered, each, "join") for each in club.players))
        for round in range(1, self._rounds + 1):
            await self._insist(f.Published, boss, "event publish")
            threads = await club.boards(3 * round, PATIENCE)
            await asyncio.gather(*(self._play(club, thread) for thread in threads[-3:]))
        while (
            "Yes" in (reply := (await self._insist(None, boss, "event finish")).replies[0]).buttons
        ):
            await self._try(lambda: boss.press(reply, "Yes"))
        await until(lambda: any(club.guild.members.values()), PATIENCE)

    async def _play(self, club, thread):
        red, black = club.seats(thread)
        await self._insist(f.Proposed, red, "time", thread, when="now")
        await self._insist(f.TimeAgreed, black, "accept", thread)
        await self._insist(f.CheckedIn, red, "here", thread)
        await self._insist(f.CheckedIn, black, "here", thread)
        self._awaited += 1
        await self._insist(f.Warned, red, "dropped", thread)
        await until(lambda: thread.saying(f"within {COUNTDOWN} seconds"), PATIENCE)
        await asyncio.sleep(0.3)
        await self._insist(f.CheckedIn, black, "here", thread)
        self._awaited -= 1
        await self._insist(f.Reported, red, "report", thread, result="win")
        await self._insist(f.Decided, black, "confirm", thread)

    async def _audit(self, report):
        database = await Database.open(self._host.database)
        try:
            store = await JournalStore.load(database)
            for (id,) in await database.rows("SELECT id FROM journals"):
                await store.get_if_sound(id)
        finally:
            await database.close()
        written = Counter()
        logged = set(re.findall(r"Set aside.*journal (\d+)", self._host.log))
        report.set_aside = len(logged) - len(self._damaged)
        for journal in (each for each in store.events() if each.guild not in self._troubled):
            written.update((line.actor, type(line.fact)) for line in journal.lines)
            self._audit_event(journal, report)
        report.acknowledged = self._acknowledged.total()
        report.lost = (lost := self._acknowledged - written).total()
        for account, kind in lost:
            print(f"Lost: {kind.__name__} by {account}", file=sys.stderr)
        return report

    def _audit_event(self, journal, report):
        guild = self._double.guilds[journal.guild]
        posts = Counter(m.body["nonce"] for each in guild.channels.values() for m in each.sent)
        names = Counter([*(each.name for each in guild.threads), *guild.roles.values()])
        report.events += 1
        report.announcements += posts.total()
        report.doubled += posts.total() - len(posts) + names.total() - len(names)
        report.doubled += max(0, len(guild.calendar) - (not journal.is_over))
        facts = [line.fact for line in journal.lines]
        delivered = {fact.line for fact in facts if isinstance(fact, f.Delivered)}
        for line in journal.lines:
            fact = line.fact
            if is_told(fact) and (line.seq in delivered or not isinstance(fact, PERISHABLE)):
                nonces = (nonce_of(journal, line, channel, 0) for channel in guild.channels)
                posted = any(map(posts.get, nonces))
                edited = not posted and _is_on_its_card(guild, journal, line)
                report.announcements += edited
                if not (posted or edited):
                    report.missing += 1
                    about = journal.state.game_of(line)
                    story = [each for each in journal.lines if journal.state.game_of(each) is about]
                    print(f"Missing: line {line.seq} of", *story, sep="\n", file=sys.stderr)
            report.countdowns_interrupted += isinstance(fact, f.Warned) and fact.again
            report.forfeited += isinstance(fact, f.Decided) and fact.ground is not Ground.CONFIRMED


def _is_on_its_card(guild, journal, line):
    if not isinstance(line.fact, EDITS):
        return False
    thread = guild.channels[journal.addresses[destinations.thread(line.fact.game)].channel]
    return bool(thread.saying(statement(journal.state, line)))
