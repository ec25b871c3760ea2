"""Deciding a request, and the checks of who may do what that requests share."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from typing import ClassVar

from core.journal import Actor, Fact, RefusedError, UnsureError
from core.sides import Side
from core.tournament import facts as f
from core.tournament.refusals import Refusal
from core.tournament.state import Entrant, Event, Game, Match, Phase


class Role(Enum):
    """Who may make a request. `BOT` is the bot acting by itself, at a deadline or a delivery."""

    ANYONE = auto()
    REFEREE = auto()
    ORGANISER = auto()
    BOT = auto()


class Request(ABC):
    """Something that a person or the bot asks of an event. A subclass gives its `facts`."""

    role: ClassVar[Role] = Role.ANYONE
    after_the_finish: ClassVar[bool] = False

    @classmethod
    def check_role(cls, actor: Actor) -> None:
        """The first step of `decide`. A command may take it early, before any slow work."""
        require(cls.role, actor)

    def decide(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        """The facts that this request causes, or a `RefusedError`. Changes nothing."""
        self.check_role(actor)
        too_late = event.is_over and not (self.after_the_finish and event.phase is Phase.FINISHED)
        if too_late and self.role is not Role.BOT:
            raise RefusedError(Refusal.EVENT_OVER)
        if actor.acting_for is None:
            return self.facts(event, actor, now)
        require(Role.REFEREE, actor)
        if self.role is not Role.ANYONE:
            raise RefusedError(Refusal.NOT_YOUR_GAME)
        facts = self.facts(event, actor, now)
        game = next(
            (each.game for each in facts if isinstance(each, f.GameFact | f.Referred)), None
        )
        for each in [event.games[game]] if game else event.open_games.values():
            if each.side_of(actor.acting_for):
                require_impartial(event, actor, each)
        # A private call names its referee and its player itself, to those who may see it.
        private = any(isinstance(fact, f.Referred) and fact.private for fact in facts)
        return facts if private else [f.ActedFor(actor.acting_for, game), *facts]

    @abstractmethod
    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]: ...


@dataclass(frozen=True)
class Move(Request):
    """A player's request about a game of theirs: the one named, or else their latest."""

    game: int | None

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        return self.play(event, *own_seat(event, actor, self.game), now)

    @abstractmethod
    def play(self, event: Event, game: Game, side: Side, now: datetime) -> list[Fact]: ...


@dataclass(frozen=True)
class RefereeRequest(Request):
    """A referee's request about a game, which may not be their own."""

    role = Role.REFEREE
    after_the_finish = True
    game: int

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        game = game_meant(event, actor, self.game)
        require_impartial(event, actor, game)
        return self.rule(event, game, now)

    @abstractmethod
    def rule(self, event: Event, game: Game, now: datetime) -> list[Fact]: ...


def require(role: Role, actor: Actor) -> None:
    if role is Role.REFEREE and not actor.referee:
        raise RefusedError(Refusal.REFEREES_ONLY)
    if (role is Role.ORGANISER and not actor.organiser) or (role is Role.BOT and actor.account):
        raise RefusedError(Refusal.ORGANISERS_ONLY)


def is_involved(event: Event, actor: Actor, game: Game | None, entry: int | None = None) -> bool:
    """In a team event, every board of one's team's match is one's own game."""
    if game and is_of_match(event, actor, event.match_of(game)):
        return True
    own = event.by_account.get(actor.account) if actor.account else None
    return own is not None and (own.number == entry or bool(game and game.side_of(own.number)))


def is_of_match(event: Event, actor: Actor, match: Match | None) -> bool:
    own = event.by_account.get(actor.account) if actor.account else None
    teams = (event.teams[team] for team in match.teams) if match else ()
    return any(t.captain == actor.account or (own and own.number in t.roster) for t in teams)


def require_impartial(
    event: Event, actor: Actor, game: Game | None, entry: int | None = None
) -> None:
    if is_involved(event, actor, game, entry):
        raise RefusedError(Refusal.OWN_GAME)


def require_impartial_to(event: Event, actor: Actor, entrant: Entrant) -> None:
    """For a step that can cost or save a player this round's game."""
    require_impartial(event, actor, entrant.games.get(event.round), entrant.number)


def require_sure(actor: Actor, question: Enum, **details: object) -> None:
    if not actor.sure:
        raise UnsureError(question, **details)


def require_open(game: Game) -> None:
    if game.score:
        raise RefusedError(Refusal.DECIDED, score=game.score)


def require_offboard(game: Game) -> None:
    if game.play:
        raise RefusedError(Refusal.LIVE)


def require_unpaused(event: Event) -> None:
    if event.pause:
        raise RefusedError(Refusal.PAUSED)


def entrant_speaking(event: Event, actor: Actor) -> Entrant | None:
    if actor.acting_for is not None:
        return event.entrants.get(actor.acting_for)
    return event.by_account.get(actor.account) if actor.account else None


def own_entry(event: Event, actor: Actor) -> Entrant:
    if entrant := entrant_speaking(event, actor):
        return entrant
    raise RefusedError(Refusal.NOT_ENTERED)


def entrant_named(event: Event, entry: int) -> Entrant:
    if entrant := event.entrants.get(entry):
        return entrant
    raise RefusedError(Refusal.NOT_PLAYING)


def game_meant(event: Event, actor: Actor, number: int | None) -> Game:
    if number is None:
        entrant = own_entry(event, actor)
        game = entrant.latest_game
        # With a bye, "my game" must not quietly mean an earlier round's finished one.
        if game and game.round < event.round and game.score:
            game = None
    else:
        game = event.games.get(number)
    if game is None:
        raise RefusedError(Refusal.NO_GAME)
    return game


def side_played(event: Event, actor: Actor, game: Game) -> Side | None:
    entrant = entrant_speaking(event, actor)
    return game.side_of(entrant.number) if entrant else None


def own_seat(event: Event, actor: Actor, number: int | None) -> tuple[Game, Side]:
    game = game_meant(event, actor, number)
    if side := side_played(event, actor, game):
        return game, side
    raise RefusedError(Refusal.NOT_YOUR_GAME)


def side_or_official(event: Event, actor: Actor, game: Game) -> Side | None:
    """The actor's side, or None for the game's witness or a referee. Refuses anyone else."""
    side = side_played(event, actor, game)
    official = actor.acting_for is None and (actor.referee or actor.account == game.witness)
    if side is None and not official:
        raise RefusedError(Refusal.NOT_YOUR_GAME)
    if side is None:
        require_impartial(event, actor, game)
    return side
