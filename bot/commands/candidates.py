"""Which game a command is for: the thread's or the button's, else the only one that it fits.

A command says which games it fits with a `Scope`. `Scope.matches` lists them and changes nothing;
`choose_game` settles on one, or raises `ChoiceError` so that the member is offered them.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import discord

from bot.chat.games import board_label, plain_name
from bot.commands.call import Call
from bot.commands.context import choose_event, is_entered, journal_of
from bot.commands.spec import Choice, ChoiceError
from bot.engine import destinations
from bot.engine.journals import EventJournal
from bot.gateway.posts import Target
from bot.text.i18n import _
from bot.text.mistakes import MistakeError
from core.journal import Actor, RefusedError
from core.sides import BLACK, RED, Side
from core.tournament.refusals import Refusal
from core.tournament.requests.answers import TESTIMONY
from core.tournament.requests.base import Request, entrant_speaking, side_played
from core.tournament.state import Event, Game, Phase, Question
from core.tournament.terms import Topic


@dataclass(frozen=True)
class Candidate:
    """A game that the sender of `call` plays or witnesses."""

    call: Call
    journal: EventJournal
    game: Game

    @property
    def event(self) -> Event:
        return self.journal.state

    @property
    def side(self) -> Side | None:
        """None for the witness."""
        return side_played(self.event, _actor(self.call), self.game)

    @property
    def target(self) -> Target:
        return Target(self.journal.id, self.game.number)

    @property
    def has_begun(self) -> bool:
        return self.game.play is not None or self.game.sitting.has_begun(self.call.sent)

    @property
    def questions(self) -> dict[Topic, Question]:
        """Those that the sender can answer."""
        side = self.side
        return {
            topic: question
            for topic, question in self.game.questions.items()
            if (side in question.awaiting if side else topic in TESTIMONY)
        }

    @property
    def label(self) -> str:
        """The game's name as plain text, with the opponent first so that a button shows them."""
        names = {side: plain_name(self.event, self.game.player(side)) for side in Side}
        if self.side and self.call.acting_for is None:
            players = _("Against {who}", who=names[self.side.other])
        else:
            players = _("{red} against {black}", red=names[RED], black=names[BLACK])
        charter = self.event.charter
        where = [_("Casual game")] if charter.casual else [charter.name, board_label(self.game)]
        return " · ".join([players, *where])

    def allows(self, request: Request) -> bool:
        """Whether the rules would let the sender make this request now. Nothing is written."""
        try:
            return bool(request.decide(self.event, _actor(self.call), self.call.sent))
        except RefusedError:
            return False


Fit = Callable[[Candidate], bool]


@dataclass(frozen=True)
class Scope:
    """The games that a command can apply to: those that pass the first of `fits` that any passes.

    A fit says what the command could be meant for, which is more than what the rules would allow:
    a repeated or incomplete report must not slide on to another game.
    """

    fits: tuple[Fit, ...]
    casual: bool = False  # casual games count too
    otherwise: Refusal | None = None  # the answer when the member has games, and none fits
    needs_game: bool = True  # if not, with none that fits the command is about the whole event

    def matches(self, call: Call) -> list[Candidate]:
        return _first_fitting(self.fits, candidates(call, casual=self.casual))


def candidates(call: Call, *, casual: bool = True) -> list[Candidate]:
    """The game of the thread or button; else all of the sender's, in the event if one is known."""
    if at_hand := game_at_hand(call):
        return [at_hand]
    return [each for each in all_games(call, casual=casual) if call.journal in (None, each.journal)]


def all_games(call: Call, *, casual: bool = True) -> list[Candidate]:
    """Every game that the sender plays or witnesses in this server, or by DM in any."""
    store = call.services.store
    guild = call.guild.id if call.guild else None
    if call.acting_for is not None:  # an entry number means something in one event only
        journals = [journal_of(call)]
    else:
        journals = [*store.events(guild), *(store.casual_games() if casual else ())]
    return [
        Candidate(call, journal, game)
        for journal in journals
        if guild in (None, journal.guild) and journal.state.phase is not Phase.CANCELLED
        for game in _games_of(call, journal.state)
    ]


def game_at_hand(call: Call) -> Candidate | None:
    """The game that the call is bound to, by its thread, its button or `choose_game`."""
    game = call.journal.state.games.get(call.target.game) if call.journal else None
    return Candidate(call, call.journal, game) if call.journal and game else None


def is_in_own_thread(call: Call) -> bool:
    """Whether the call was made in the thread of the game that it is bound to."""
    here = isinstance(call.channel, discord.Thread) and call.services.store.place_at(
        call.channel.id
    )
    return here == (call.journal, destinations.thread(call.target.game))


def is_plainly_meant(call: Call) -> bool:
    """Whether the game needs no confirming: this is its thread, or one of its notices' buttons."""
    return is_in_own_thread(call) or bool(call.target.game and call.target.line)


async def choose_game(call: Call, scope: Scope, event: str | None = None) -> None:
    """Bind the call to a game, within the `event` if one was named.

    A member who has no game gets only an event, whose rules will say why that is not enough.
    """
    if event:
        await choose_event(call, event, is_entered)
    elif call.journal and call.journal.state.charter.casual and not scope.casual:
        raise MistakeError(
            _(
                "That is not for a casual game, which needs no time, report or referee. "
                "For your game in an event, say it in that game's thread."
            )
        )
    if call.target.game:
        return
    games = candidates(call, casual=scope.casual)
    found = _first_fitting(scope.fits, games)
    if not found and scope.needs_game:
        # The likeliest game's own refusal says the most.
        found = _first_fitting((is_open, is_current), games)
        if len(found) > 1 and scope.otherwise:
            raise RefusedError(scope.otherwise)
    if len(found) > 1:
        choices = [Choice(each.label, each.journal, each.game.number) for each in found]
        raise ChoiceError(_("Which game is {command} for?", command=command_name(call)), choices)
    if found:
        call.journal, call.target = found[0].journal, found[0].target
    else:
        await choose_event(call, None, is_entered)


def command_name(call: Call) -> str:
    """As a question shows it."""
    return f"`{call.command.local_name}`" if call.command else ""


def is_open(each: Candidate) -> bool:
    """A game of their own that has no result yet."""
    return bool(each.side and not each.game.score and not each.event.is_over)


def is_current(each: Candidate) -> bool:
    """Of the round that is being played, whether or not it has its result."""
    return each.game.round == each.event.round and not each.event.is_over


def _first_fitting(fits: Iterable[Fit], games: list[Candidate]) -> list[Candidate]:
    return next((found for fit in fits if (found := list(filter(fit, games)))), [])


def _actor(call: Call) -> Actor:
    """Roles are left out: being a referee does not make a game one's own."""
    return Actor(call.account, call.acting_for is not None, sure=True, acting_for=call.acting_for)


def _games_of(call: Call, event: Event) -> list[Game]:
    entrant = entrant_speaking(event, _actor(call))
    played = list(entrant.games.values()) if entrant else []
    if call.acting_for is not None:
        return played
    undecided = (event.games[number] for number in sorted({*event.open_games, *event.late_reports}))
    return [*played, *(game for game in undecided if game.witness == call.account)]
