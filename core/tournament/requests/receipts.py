"""What became of a notice. Countdowns and the time to answer run from its delivery."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from core.journal import Actor, Fact
from core.tournament import facts as f
from core.tournament.formats import format_of
from core.tournament.outcomes import refer
from core.tournament.requests.base import Request, Role
from core.tournament.state import Event
from core.tournament.terms import Matter

COMPLAIN_EVERY = timedelta(hours=1)


@dataclass(frozen=True)
class Receipt(Request):
    role = Role.BOT
    line: int
    delivered: bool
    posted: datetime | None = None
    quiet: bool = False

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        game = event.game_of(event.line(self.line))
        if game is None or self.line in game.delivered or not self._is_awaited(event, game.number):
            return []
        if self.delivered:
            return [f.Delivered(game.number, self.line, self.posted, self.quiet)]
        if not format_of(event).has_referees:
            return []
        countdown = game.sitting.countdown
        lapsed = [f.TimeLapsed(game.number, interrupted=True)] if countdown else []
        return [*lapsed, *refer(event, game, Matter.UNREACHABLE)]

    def _is_awaited(self, event: Event, number: int) -> bool:
        return number in event.open_games or number in event.late_reports


@dataclass(frozen=True)
class RoundReceipt(Request):
    """For the one notice that tells every pairing of a round."""

    role = Role.BOT
    round: int
    delivered: bool
    posted: datetime | None = None

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        lines = (game.line.seq for game in event.round_games(self.round))
        receipts = (Receipt(line, self.delivered, self.posted) for line in lines)
        return [fact for receipt in receipts for fact in receipt.facts(event, actor, now)]


@dataclass(frozen=True)
class Undeliverable(Request):
    """One complaint to the organiser stands for all the notices that fail around it."""

    role = Role.BOT
    line: int
    roles: bool

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        is_a_complaint = isinstance(event.line(self.line).fact, f.Undelivered)
        told = not self.roles and now - event.last_complaint < COMPLAIN_EVERY
        return [] if is_a_complaint or told else [f.Undelivered(self.line, self.roles)]
