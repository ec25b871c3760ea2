"""Making a new event like an earlier one."""

import re
from dataclasses import dataclass
from datetime import datetime

from msgspec.structs import replace

from core.journal import Actor, Fact
from core.tournament import facts as f
from core.tournament.regulations import Charter
from core.tournament.requests.base import Request, Role
from core.tournament.requests.organising import Create
from core.tournament.state import Event

_EDITION = re.compile(r"(.+?)(?: ?#(\d{1,6}))?", re.DOTALL)


def series_name(name: str) -> str:
    """An event's name without its `#3`."""
    return _edition(name)[0]


def next_name(name: str) -> str:
    series, number = _edition(name)
    return f"{series} #{number + 1}"


def _edition(name: str) -> tuple[str, int]:
    found = _EDITION.fullmatch(name)
    return (found[1], int(found[2] or 1)) if found else (name, 1)


def as_organised(event: Event) -> Charter:
    """The event's charter with the organiser's regulations, not those fitted to its field."""
    settings = []
    for line in event.lines:
        if isinstance(line.fact, f.Created | f.Amended):
            settings.append(line)
        elif isinstance(line.fact, f.Started):
            last = settings[-1]
            fitted = (last.seq + 1, last.at, last.actor) == (line.seq, line.at, line.actor)
            chosen = settings[-2] if fitted else last
            return replace(event.charter, regulations=chosen.fact.charter.regulations)
    return event.charter


@dataclass(frozen=True)
class Copy(Create):
    """Create an event with the set-up of `source`, but none of its players.

    `follows` is the source's journal, if a repeat is making the copy.
    """

    source: Event | None = None
    follows: int | None = None

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        _, scheduled, *opening = super().facts(event, actor, now)
        lines = self.source.lines if self.source else []
        copied = [line.fact for line in lines if line.fact.is_copied]
        return [f.Created(self.charter, self.lots, self.follows), scheduled, *copied, *opening]


@dataclass(frozen=True)
class CancelUnplayed(Request):
    """A repeat's event that too few entered makes way for the next."""

    role = Role.BOT

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        abandoned = event.stall and not (event.round or event.is_over or event.pause)
        return [f.Cancelled(None)] if abandoned else []
