"""A player's round: what is next, agreeing a time, and answering the opponent."""

from dataclasses import replace
from datetime import datetime

from bot.chat.games import title
from bot.chat.pages import paged
from bot.chat.status import game_line, me_post, next_text
from bot.chat.tables import dates_text, pairings_post, published_round
from bot.client import Caipan
from bot.commands import scopes
from bot.commands.answers import ACCEPTED_GAME, DECLINED_GAME, TOPIC, answer
from bot.commands.call import Call
from bot.commands.candidates import candidates
from bot.commands.context import event_of, game_named, journal_of, thread_game
from bot.commands.options import (
    BOARD,
    EVENT,
    MY_BOARD,
    MY_EVENT,
    PAGE,
    REASON,
    ROUND,
    my_game,
    number,
    optional,
)
from bot.commands.outcome import submit
from bot.commands.questions import number_in
from bot.commands.spec import Option, Typed, command
from bot.commands.times import read_time, read_times, split_time
from bot.commands.zones import require_zone
from bot.gateway.markup import escape
from bot.gateway.posts import Post, Target
from bot.text.i18n import N_, _, sentences
from bot.text.mistakes import MistakeError
from cogs.base import Subject
from core.journal import Words
from core.tournament.requests.answers import TESTIMONY
from core.tournament.requests.arranging import Adjourn, DemandIronPawns, OfferWitness, Propose
from core.tournament.requests.base import own_entry
from core.tournament.terms import Topic

WHEN = Option(
    "when",
    N_("Such as: tomorrow 8pm"),
    lambda call, text: read_time(text, call.sent, call.zone),
    Typed.TEXT,
    required=True,
)
CHOICE = Option("choice", N_("Which of several times"), number(1, 9), Typed.WORD, slash=int)
ARRANGEMENTS = tuple(topic for topic in Topic if topic not in TESTIMONY)


def _readable(call: Call, text: str) -> str:
    """It stays text, as the zone to read it in may have to be asked for."""
    read_times(text, call.sent, call.zone)
    return text


TIMES = replace(WHEN, read=_readable)


def _zone_note(call: Call, time: datetime | None) -> str:
    """By ear, the notice is enough: it gives the time in the listener's own zone."""
    if time is None or call.preferences.zone or call.text_mode:
        return ""
    return _(
        "I read that as {local} in {zone}. `settings zone:` sets your own time zone.",
        local=f"{time.astimezone(call.zone):%Y-%m-%d %H:%M}",
        zone=escape(call.zone.key),
    )


class Rounds(Subject):
    def __init__(self, bot: Caipan) -> None:
        super().__init__(bot)
        bot.dispatcher.fallbacks.insert(0, self._try_as_choice)

    @command(
        "me",
        N_("Your opponent, colour, time and next step"),
        MY_EVENT,
        also=("my game",),
    )
    async def me(self, call: Call) -> None:
        entrant = own_entry(event_of(call), await call.actor())
        await call.reply(me_post(journal_of(call), entrant, call.sent))

    @command(
        "pairings",
        N_("Who plays whom"),
        replace(ROUND, typed=Typed.WORD),
        PAGE,
        EVENT,
    )
    async def pairings(self, call: Call, round: int | None, page: int | None) -> None:
        event = event_of(call)
        round = published_round(event, round)
        post = pairings_post(journal_of(call), round, page)
        heading = _("**{event}: pairings for round {round}.**", round=round, event=title(event))
        post.text = f"{heading}\n{post.text}"
        await call.reply(post)

    @command("schedule", N_("Agreed times, and the rounds' dates"), PAGE, EVENT)
    async def schedule(self, call: Call, page: int | None) -> None:
        journal, event = journal_of(call), event_of(call)
        if event.is_over:
            raise MistakeError(next_text(event))
        games = sorted(
            event.open_games.values(), key=lambda g: (not g.sitting.time, g.sitting.time, g.number)
        )
        shown = paged(games, page)
        lines = [
            sentences(game_line(journal, game), "" if game.witness else _("It has no witness."))
            for game in shown.rows
        ]
        dates = dates_text(event) if shown.number == 1 else ""
        footer = shown.footer(_("`schedule page: {page}`", page=shown.next))
        text = "\n".join(filter(None, [f"**{title(event)}**", *lines, footer, dates]))
        await call.reply(Post(text, shown.buttons("schedule", Target(journal.id))))

    @command(
        "time",
        N_("Propose a time for your game"),
        TIMES,
        my_game(scopes.OFFBOARD),
    )
    async def time(self, call: Call, when: str) -> None:
        require_zone(call, when)
        (first, *later), is_range = read_times(when, call.sent, call.zone)
        request = Propose(thread_game(call), first, tuple(later), is_range)
        await submit(call, request, _zone_note(call, first))

    async def _try_as_choice(self, call: Call, text: str) -> bool:
        """A bare number picks one of several times that the opponent has offered."""
        offers = (each.questions.get(Topic.TIME) for each in candidates(call))
        if not (number_in(text) and any(each and each.line.fact.later for each in offers)):
            return False
        await self.bot.dispatcher.run_line(call, f"accept choice: {number_in(text)}")
        return True

    @command(
        "accept",
        N_("Agree to what your opponent asked"),
        TOPIC,
        CHOICE,
        ACCEPTED_GAME,
    )
    async def accept(self, call: Call, what: Topic | None, choice: int | None) -> None:
        await answer(call, what, yes=True, usually=ARRANGEMENTS, choice=choice)

    @command(
        "decline",
        N_("Say no to a time, a result or a disconnection"),
        TOPIC,
        optional(REASON),
        DECLINED_GAME,
        also=("deny", "dispute"),
    )
    async def decline(self, call: Call, what: Topic | None, reason: Words | None) -> None:
        await answer(call, what, yes=False, reason=reason)

    @command(
        "adjourn",
        N_("Ask to stop, and play a new game later in the round"),
        optional(REASON),
        optional(WHEN, typed=Typed.FLAG, spaces=True),
        MY_BOARD,
    )
    async def adjourn(self, call: Call, reason: Words | None, when: datetime | None) -> None:
        if reason and not when:
            when, rest = split_time(reason, call.sent, call.zone)
            reason = Words(rest) if rest else None
        await submit(call, Adjourn(thread_game(call), reason, when), _zone_note(call, when))

    @command(
        "ironpawns",
        N_("Demand iron pawns, before the game"),
        my_game(scopes.OFFBOARD),
    )
    async def ironpawns(self, call: Call) -> None:
        await submit(call, DemandIronPawns(thread_game(call)))

    @command("witness", N_("Offer to watch a game"), BOARD, EVENT)
    async def witness(self, call: Call, board: int | None) -> None:
        await submit(call, OfferWitness(game_named(call, board, None).number))


async def setup(bot: Caipan) -> None:
    await bot.add_cog(Rounds(bot))
