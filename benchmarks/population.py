"""A database and a double full of made-up events in mid-course, for the load benchmark."""

import random
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from discord.utils import utcnow

from bot.engine import destinations
from bot.engine.journals import Decider, EventJournal
from core.journal import BOT, Account, Actor, Line, Words
from core.sides import BLACK, RED, Result
from core.tournament import facts as f
from core.tournament.regulations import Charter
from core.tournament.requests.answers import Answer
from core.tournament.requests.arranging import Propose
from core.tournament.requests.organising import Create
from core.tournament.requests.presence import CheckIn
from core.tournament.requests.receipts import Receipt
from core.tournament.requests.results import Report
from core.tournament.requests.rounds import Publish
from core.tournament.requests.signup import Join
from core.tournament.state import Event, Game
from core.tournament.tables import field_of
from storage import journals, outbox
from storage.database import Database
from testkit.wire.club import Club
from testkit.wire.double import Double
from testkit.wire.people import Person
from testkit.wire.world import Channel

SIZES = [1_000, *[41] * 40, *[40] * 59]
ROUNDS_PLAYED = 4


@dataclass
class Board:
    thread: Channel
    red: Person
    black: Person


class Past:
    """An event's journal, written by the real requests without a bot."""

    def __init__(self, id: int, club: Club, rng: random.Random) -> None:
        self.journal, self.club, self._rng = EventJournal(id, club.guild.id), club, rng
        self.event = self.journal.state
        self._now = utcnow() - timedelta(hours=1)
        self._boss = Actor(Account(club.organiser.user.id), True, True, sure=True)
        charter = Charter(name="Cup", zone="UTC", language="en", channel=club.channel.id)
        self._do(Create(charter, self._now + timedelta(days=1), id), self._boss)
        for user in (player.user for player in club.players):
            account = Account(user.id)
            profile = f.Profile(Words(user.name), account, rating=rng.randrange(1200, 2400))
            self._do(Join(profile), Actor(account))

    def _do(self, request: Decider[Event], actor: Actor) -> None:
        self._now += timedelta(milliseconds=10)
        before = len(self.journal.lines)
        for seq, fact in enumerate(request.decide(self.event, actor, self._now), before + 1):
            self.journal.append(Line(seq, self._now, actor.account, fact))
        for line in self.journal.lines[before:]:
            if line.fact.starts_a_clock:
                self._do(Receipt(line.seq, delivered=True), BOT)

    def publish(self) -> None:
        field = field_of(self.event)
        self._do(Publish(field, field.pair()), self._boss)

    def play_round(self) -> None:
        for game in list(self.event.open_games.values()):
            red, black = (Actor(Account(each.user.id)) for each in self.seats(game))
            self._do(Propose(game.number, self._now + timedelta(minutes=1)), red)
            self._do(Answer(game.number, True), black)
            self._do(CheckIn(game.number, self._now), red)
            self._do(CheckIn(game.number, self._now), black)
            self._do(Report(game.number, self._rng.choice(list(Result)), f.Evidence()), red)
            if not game.score:  # a player who reports a loss is believed
                self._do(Answer(game.number, True), black)

    def seats(self, game: Game) -> list[Person]:
        return [self.club.players[game.player(side) - 1] for side in (RED, BLACK)]


async def populate(double: Double, path: Path, history: int) -> tuple[list[Club], list[Board]]:
    """The first club's next round is still to be paired. The others' has open boards."""
    rng, clubs, boards = random.Random(1), [], []
    database = await Database.open(path)
    try:
        for number, size in enumerate(SIZES):
            club = Club(double, [f"Player {n}" for n in range(1, size + 1)])
            past = Past((number + 1) * history, club, rng)
            for _ in range(ROUNDS_PLAYED):
                past.publish()
                past.play_round()
            if clubs:
                past.publish()
            await _store(database, past.journal, history)
            for game in past.event.open_games.values():
                thread = double.add_channel(club.guild, f"Board {game.board}", club.channel)
                place, address = destinations.thread(game.number), outbox.Address(thread.id)
                await outbox.save_address(database, past.journal.id, place, address)
                boards.append(Board(thread, *past.seats(game)))
            clubs.append(club)
    finally:
        await database.close()
    return clubs, boards


async def _store(database: Database, journal: EventJournal, history: int) -> None:
    """Earlier events are copies of this one that were called off."""
    ending = Line(len(journal.lines) + 1, utcnow(), None, f.Cancelled(None))
    for earlier in range(journal.id - history + 1, journal.id):
        heading = journal.heading._replace(id=earlier)
        await journals.append(database, heading, [*journal.lines, ending])
        await journals.close(database, heading)
    await journals.append(database, journal.heading, journal.lines)
