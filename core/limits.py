"""How much one member or server may make the bot store and say.

Each limit is far above real use, and none refuses a step that a deadline demands: a move, a
check-in, an answer, a result without its screenshots, or the first call about a game.
"""

from collections import Counter
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from enum import Enum, auto
from typing import NamedTuple

from core.journal import Actor, Fact, RefusedError
from core.tournament import facts as f
from core.tournament.state import Event
from core.tournament.stops import stopped_until
from core.tournament.terms import Interruption, Matter

MB = 1_000_000

OPEN_CALLS = 3  # by a member, about one game or about none
UNFINISHED_EVENTS = 100  # in a server
YEARS_AHEAD = 5  # to which postponements and extensions can add up

# In a day.
CALLS = 10  # by a member, about one game or about none
STEPS_IN_A_GAME = 30  # of one kind, by a member
OTHER_STEPS = 100  # of one kind, by a member in an event
OFFICIAL_STEPS = 2_000  # of one kind, by a referee or an organiser
CASUAL_GAMES = 50  # begun by a member in a server
SERVER_CASUAL_GAMES = 2_000
SERVER_EVENTS = 50

SMALL_FILES = 100_000  # bytes with one step that are always kept, as any game's moves are fewer
FILES_PERIOD = timedelta(days=30)

# The rules ration these already: each takes a turn, answers someone else, or ends the game.
_NEVER_COUNTED = (f.Moved, f.CheckedIn, f.Spoke, f.Answered, f.Decided, f.TimeAgreed)


class LimitRefusal(Enum):
    OPEN_CALLS = auto()
    TOO_OFTEN = auto()
    TOO_FAR_AHEAD = auto()
    CASUAL_GAMES = auto()
    EVENTS = auto()
    UNFINISHED_EVENTS = auto()
    GAME_FILES = auto()
    MEMBER_FILES = auto()
    SERVER_FILES = auto()


class FileBytes(NamedTuple):
    """A member's in one game, and over `FILES_PERIOD` theirs in a server and the server's."""

    game: int
    member: int
    server: int


FILES = FileBytes(game=40 * MB, member=200 * MB, server=5_000 * MB)


def require_room(kept: FileBytes, more: int) -> None:
    reasons = LimitRefusal.GAME_FILES, LimitRefusal.MEMBER_FILES, LimitRefusal.SERVER_FILES
    for size, limit, reason in zip(kept, FILES, reasons, strict=True):
        if size + more > limit:
            raise RefusedError(reason, limit=limit // MB)


def require_few_calls(event: Event, facts: Iterable[Fact], actor: Actor) -> None:
    for call in facts:
        if _is_call(call) and isinstance(call, f.Referred) and not actor.referee:
            own = (c.line.fact for c in event.cases.values() if c.line.actor == actor.account)
            if sum(_is_call(each) and each.game == call.game for each in own) >= OPEN_CALLS:
                raise RefusedError(LimitRefusal.OPEN_CALLS, limit=OPEN_CALLS)


def require_near(event: Event, facts: Iterable[Fact], now: datetime) -> None:
    """Enough of them would run past the last date that there is."""
    for fact in facts:
        match fact:
            case f.Interrupted(kind=Interruption.POSTPONEMENT):
                until = max(now, stopped_until(event)) + (fact.until - fact.since)
            case f.Extended():
                until = fact.until
            case _:
                continue
        if until - now > timedelta(days=366 * YEARS_AHEAD):
            raise RefusedError(LimitRefusal.TOO_FAR_AHEAD, limit=YEARS_AHEAD)


def _is_call(fact: Fact) -> bool:
    return isinstance(fact, f.Referred) and fact.matter is Matter.CALL


class Quota(NamedTuple):
    """What is counted, and how many of it a day allows."""

    key: tuple[object, ...]
    limit: int
    reason: LimitRefusal


def step_quotas(journal: int, facts: list[Fact], actor: Actor) -> list[Quota]:
    """A request counts once, as the kind of its first fact."""
    fact = next((each for each in facts if not isinstance(each, f.ActedFor)), facts[0])
    if any(isinstance(each, _NEVER_COUNTED) for each in (fact, facts[-1])):
        return []
    game = getattr(fact, "game", None)
    limit = CALLS if _is_call(fact) else STEPS_IN_A_GAME if game else OTHER_STEPS
    key = journal, actor.account, game, type(fact), _is_call(fact)
    return [Quota(key, OFFICIAL_STEPS if actor.referee else limit, LimitRefusal.TOO_OFTEN)]


def opening_quotas(guild: int, actor: Actor, *, casual: bool) -> list[Quota]:
    if not casual:
        return [Quota(("events", guild), SERVER_EVENTS, LimitRefusal.EVENTS)]
    return [
        Quota(("casual", guild, actor.account), CASUAL_GAMES, LimitRefusal.CASUAL_GAMES),
        Quota(("casual", guild), SERVER_CASUAL_GAMES, LimitRefusal.CASUAL_GAMES),
    ]


class DailyCounts:
    """What has been used of each quota since midnight UTC."""

    def __init__(self) -> None:
        self._day = date.min
        self._used: Counter[tuple[object, ...]] = Counter()

    def take(self, quotas: list[Quota], now: datetime) -> None:
        if now.date() != self._day:
            self._day, self._used = now.date(), Counter()
        for key, limit, reason in quotas:
            if self._used[key] >= limit:
                tomorrow = now.replace(hour=0, minute=0, second=0) + timedelta(days=1)
                raise RefusedError(reason, limit=limit, time=tomorrow)
        self._used.update(quota.key for quota in quotas)
