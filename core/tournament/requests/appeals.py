"""A player's ways to a referee: calling one, and appealing."""

from dataclasses import dataclass
from datetime import datetime

from msgspec.structs import replace

from core.journal import Actor, Fact, RefusedError, Words
from core.tournament import facts as f
from core.tournament.outcomes import contest
from core.tournament.privacy import concerned_by, is_kept_from
from core.tournament.refusals import Refusal
from core.tournament.requests.base import Request, entrant_speaking, own_entry, side_or_official
from core.tournament.schedule import appeal_closes
from core.tournament.state import Event
from core.tournament.stops import has_passed
from core.tournament.terms import Matter

OFFICIALS_TOLD = 4


@dataclass(frozen=True)
class CallReferee(Request):
    """A private call is told to the first `officials` who may see it, or else the `owner`."""

    after_the_finish = True
    game: int | None
    statement: Words | None
    private: bool = False
    officials: tuple[Actor, ...] = ()
    owner: Actor | None = None

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        if self.game is None:
            game = own_entry(event, actor).games.get(event.round)
        else:
            game = event.games[self.game]
            side_or_official(event, actor, game)
        entrant = entrant_speaking(event, actor)
        side = game.side_of(entrant.number) if game and entrant and not self.private else None
        if game and (contested := contest(event, game, side, self.statement)):
            return contested
        call = f.Referred(
            Matter.CALL,
            game.number if game else None,
            entrant.number if entrant else None,
            self.statement,
            private=self.private,
        )
        if any(replace(c.line.fact, kept_from=(), told=()) == call for c in event.cases.values()):
            raise RefusedError(Refusal.ALREADY_CALLED)
        return [self._confided(event, actor, call) if self.private else call]

    def _confided(self, event: Event, caller: Actor, call: f.Referred) -> f.Referred:
        known = [*self.officials, *([self.owner] if self.owner else [])]
        kept_from = concerned_by(event, call.statement or "")
        # Noted now, or a referee could read it by changing their name.
        kept_from |= {e.account for e in known if e.account and is_kept_from(event, e, call)}
        free = [e.account for e in known if e.account and e.account not in kept_from]
        free = [account for account in free if account != caller.account]
        serving = [each for each in free if any(e.account == each for e in self.officials)]
        told = tuple(dict.fromkeys(serving or free))[:OFFICIALS_TOLD]
        return replace(call, kept_from=tuple(sorted(kept_from)), told=told)


@dataclass(frozen=True)
class Appeal(Request):
    """Against the ruling on line `against`, or else the latest that bears on the player."""

    after_the_finish = True
    game: int | None
    statement: Words
    against: int | None = None

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        entry = own_entry(event, actor).number
        at_hand = event.games.get(self.game or 0)
        side = at_hand.side_of(entry) if at_hand and self.against is None else None
        if at_hand and (contested := contest(event, at_hand, side, self.statement)):
            return contested
        cases = (line.fact for line in event.lines if isinstance(line.fact, f.Referred))
        appealed = {case.against for case in cases if case.entry == entry}
        rulings = [
            line
            for line in map(event.line, event.absent_from)
            if self.against in (None, line.seq)
            and entry in event.affected(line)
            and event.stands(line.seq)
            and (self.against or self.game in (None, getattr(line.fact, "game", self.game)))
        ]
        # What merely followed from a ruling is appealed through that ruling.
        rulings = [line for line in rulings if line.seq not in event.consequences] or rulings
        if not rulings:
            raise RefusedError(Refusal.NOTHING_TO_APPEAL)
        ruling = rulings[-1]
        if ruling.seq in appealed:
            raise RefusedError(Refusal.ALREADY_APPEALED)
        if (ends := appeal_closes(event, ruling, entry)) and has_passed(event, ends, now):
            raise RefusedError(Refusal.APPEAL_LATE, time=ends)
        game = getattr(ruling.fact, "game", None)
        return [f.Referred(Matter.APPEAL, game, entry, self.statement, ruling.seq)]
