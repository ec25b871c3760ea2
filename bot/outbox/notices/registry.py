"""Which facts are told, and where. A fact about a game is told in its thread."""

import inspect
from collections.abc import Awaitable, Callable, Iterator
from typing import Any, TypeVar

from bot.engine import destinations
from bot.engine.journals import EventJournal, Journal
from bot.gateway.posts import Post
from bot.outbox.notices.context import NoticeContext
from bot.outbox.notices.round_pings import is_large, round_pings
from bot.text.i18n import by_ear
from core.journal import Fact, Line
from core.tournament import facts as f
from core.tournament.requests.answers import TESTIMONY
from core.tournament.state import Event
from storage.members import Members
from storage.outbox import Notice, Priority

Composer = Callable[[NoticeContext, Any], Post | Awaitable[Post | None] | None]
C = TypeVar("C", bound=Composer)

_composers: dict[type[Fact], Composer] = {}
_conditions: dict[type[Fact], Callable[[Any], object]] = {}


def notice(*facts: type[Fact], only_if: Callable[[Any], object] | None = None) -> Callable[[C], C]:
    """Tell these facts with the decorated function. It returns None if there is no longer cause."""

    def register(composer: C) -> C:
        for fact in facts:
            _composers[fact] = composer
            if only_if:
                _conditions[fact] = only_if
        return composer

    return register


def tell_plainly(*facts: type[Fact], only_if: Callable[[Any], object] | None = None) -> None:
    """Tell these facts in their own words, with nothing added."""
    notice(*facts, only_if=only_if)(lambda context, fact: context.post())


def is_told(fact: Fact) -> bool:
    return type(fact) in _composers and bool(_conditions.get(type(fact), bool)(fact))


def wants_receipt(fact: Fact) -> bool:
    """Whether a deadline runs from the notice's delivery."""
    return isinstance(fact, f.EventFact) and fact.starts_a_clock


async def compose(context: NoticeContext) -> Post | None:
    fact = context.line.fact
    if context.place == destinations.ROUND_PINGS:
        return round_pings(context, fact)
    is_own = context.reader is not None and context.reader == context.line.actor
    if by_ear() and is_own and isinstance(fact, f.Ask) and fact.topic not in TESTIMONY:
        return context.post()  # the rest is the question for their opponent
    post = _composers[type(fact)](context, fact)
    return await post if inspect.isawaitable(post) else post


class Router:
    def __init__(self, members: Members) -> None:
        self._members = members

    def __call__(self, journal: Journal[object], line: Line[Fact]) -> list[Notice]:
        """Called before the line is applied, since its notices are committed with it."""
        if not (isinstance(journal, EventJournal) and is_told(line.fact)):
            return []
        place, entries = audience(journal.state, line)
        everywhere = dict.fromkeys([place, *_confidants(journal.state, line)])
        notices = [Notice(journal.id, line.seq, each, _priority(line.fact)) for each in everywhere]
        if is_large(journal.state):
            if isinstance(line.fact, f.Paired) and not line.fact.replaces:
                notices = []  # until its thread is opened
            elif isinstance(line.fact, f.Published):
                notices.append(
                    Notice(journal.id, line.seq, destinations.ROUND_PINGS, Priority.BULK)
                )
        for entry in entries:
            entrant = journal.state.entrants.get(entry)
            account, place = entrant and entrant.profile.account, destinations.direct(entry)
            if account and isinstance(line.fact, f.SiteBoardMade):  # each side's seat
                notices.append(Notice(journal.id, line.seq, place, Priority.ORDINARY))
            elif account and self._members[account].dm_copies:
                # The copy of their own step may be all the answer that they get.
                priority = _priority(line.fact) if account == line.actor else Priority.BULK
                notices.append(Notice(journal.id, line.seq, place, priority))
        if isinstance(line.fact, f.Finished):
            notices.append(Notice(journal.id, line.seq, destinations.TITLES, Priority.BULK))
        return notices


def audience(event: Event, line: Line[Fact]) -> tuple[str, list[int]]:
    """Where a line is told, and whose copy of it goes by DM if they want one."""
    fact = line.fact
    match fact:
        case f.Paired(game, red=red, black=black):
            return destinations.thread(game), [red, black]
        case f.MarkedAway(entries) | f.SpareGameOffered(entries):
            return destinations.CHANNEL, list(entries)
        case f.Undelivered(roles=False):
            return destinations.ORGANISER, []
        case f.Referred(private=True):
            return next(_confidants(event, line), destinations.CHANNEL), []
        case f.Digested() | f.Escalated() | f.Drafted() | f.Undelivered():
            return destinations.CHANNEL, []
        case f.CardMade(match) | f.Referred(match=int(match)):
            return destinations.CHANNEL, [
                e for t in event.matches[match].teams for e in event.teams[t].roster
            ]
        case f.CaseClosed(case) if (call := event.line(case).fact).private:
            return destinations.direct(call.entry) if call.entry else destinations.confidant(
                case, 0
            ), []
    if about := event.game_of(line):
        return destinations.thread(about.number), event.affected(line)
    if isinstance(fact, f.GameFact):  # of a casual game that is being written with it
        return destinations.thread(fact.game), []
    if entry := getattr(fact, "entry", None):
        return destinations.CHANNEL, [entry]
    return destinations.CHANNEL, [e.number for e in event.entrants.values() if not e.departure]


def _confidants(event: Event, line: Line[Fact]) -> Iterator[str]:
    """The officials who hear by DM that a private call is made, or has waited too long."""
    calls = map(event.line, line.fact.cases) if isinstance(line.fact, f.Escalated) else [line]
    for call in calls:
        if isinstance(call.fact, f.Referred):
            yield from (
                destinations.confidant(call.seq, n) for n in range(1, len(call.fact.told) + 1)
            )


def _priority(fact: Fact) -> Priority:
    if isinstance(fact, f.Warned | f.Moved | f.Nudged | f.TimeLow):
        return Priority.COUNTDOWN
    return Priority.BULK if isinstance(fact, f.Paired | f.Reminded) else Priority.ORDINARY
