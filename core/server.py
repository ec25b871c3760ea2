"""A server's journal: its set-up and its bans."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, auto

from msgspec import Struct

from core.journal import Account, Actor, Fact, Line, RefusedError, Words


class ServerRefusal(Enum):
    MANAGERS_ONLY = auto()
    NOT_BANNED = auto()


class Setup(Struct, frozen=True, kw_only=True):
    channel: int | None = None
    referee_role: int | None = None
    organiser_role: int | None = None
    zone: str = "UTC"
    language: str = "en"
    boards: int | None = None  # a forum for the games' threads, in place of the event's channel


class ServerFact(Fact, frozen=True):
    pass


class SetUp(ServerFact, frozen=True):
    setup: Setup


class Banned(ServerFact, frozen=True):
    """`expulsion` is the line of the event's journal that expelled them."""

    account: Account
    event: int
    expulsion: int


class BanLifted(ServerFact, frozen=True):
    event: int
    expulsion: int
    reason: Words | None = None


@dataclass
class Server:
    setup: Setup = field(default_factory=Setup)
    bans: dict[tuple[int, int], Account] = field(default_factory=dict)
    lifted: set[tuple[int, int]] = field(default_factory=set)

    def is_banned(self, account: Account | None) -> bool:
        return account in self.bans.values()


def apply(server: Server, line: Line[Fact]) -> None:
    match line.fact:
        case SetUp(setup):
            server.setup = setup
        case Banned(account, event, expulsion):
            server.bans[event, expulsion] = account
        case BanLifted(event, expulsion):
            del server.bans[event, expulsion]
            server.lifted.add((event, expulsion))


@dataclass(frozen=True)
class Configure:
    setup: Setup

    def decide(self, server: Server, actor: Actor, now: datetime) -> list[Fact]:
        _require_organiser(actor)
        return [SetUp(self.setup)] if self.setup != server.setup else []


@dataclass(frozen=True)
class LiftBan:
    account: Account
    reason: Words

    def decide(self, server: Server, actor: Actor, now: datetime) -> list[Fact]:
        _require_organiser(actor)
        if not server.is_banned(self.account):
            raise RefusedError(ServerRefusal.NOT_BANNED)
        return [
            BanLifted(*ban, self.reason) for ban, who in server.bans.items() if who == self.account
        ]


@dataclass(frozen=True)
class FollowExpulsions:
    """Make the bans from one event match its standing expulsions. Safe to repeat."""

    event: int
    expulsions: dict[int, Account]

    def decide(self, server: Server, actor: Actor, now: datetime) -> list[Fact]:
        known = server.bans.keys() | server.lifted
        facts: list[Fact] = [
            Banned(account, self.event, line)
            for line, account in self.expulsions.items()
            if (self.event, line) not in known
        ]
        return facts + [
            BanLifted(event, line)
            for event, line in server.bans
            if event == self.event and line not in self.expulsions
        ]


def _require_organiser(actor: Actor) -> None:
    if not actor.organiser:
        raise RefusedError(ServerRefusal.MANAGERS_ONLY)
