"""Steering an event that is under way, and ending it."""

from dataclasses import replace
from datetime import timedelta
from functools import partial

from bot.chat.exports import exports
from bot.chat.games import name, pair_text
from bot.chat.pages import paged
from bot.chat.status import obstacle_text, status_text
from bot.chat.teams import team_name
from bot.client import Caipan
from bot.commands.call import Call
from bot.commands.context import event_of, journal_of
from bot.commands.options import (
    EVENT,
    PAGE,
    PERIOD,
    PLAYER,
    REASON,
    SECOND_PLAYER,
    one_of,
    optional,
    words,
)
from bot.commands.outcome import acknowledge, submit, write
from bot.commands.regulations import member_of
from bot.commands.spec import AskFirstError, Option, Typed, command
from bot.exports.files import FILENAMES
from bot.gateway.markup import escape, several_lines
from bot.gateway.posts import Button, Post, Target
from bot.outbox.titles import grant_titles
from bot.text.i18n import N_, _, by_ear, sentences
from bot.text.mistakes import MistakeError
from cogs.base import Subject
from core.journal import RefusedError, Words
from core.pairing import DeadEndError, EngineError, Relaxation
from core.tournament.access import Access, require_access
from core.tournament.facts import Published, Stalled
from core.tournament.formats import format_of
from core.tournament.refusals import Refusal
from core.tournament.requests.interruptions import Pause, Postpone, Resume
from core.tournament.requests.organising import Announce, Award, Cancel, Finish
from core.tournament.requests.rounds import Publish, Swap
from core.tournament.state import Entrant
from core.tournament.terms import Obstacle

ALLOW = Option(
    "allow",
    N_("A rule to relax, at a dead end"),
    member_of(Relaxation),
    choices={each.value: each.value for each in Relaxation},
)
MESSAGE = Option(
    "message",
    N_("What to tell them"),
    words(1_500, several_lines),
    Typed.VERBATIM,
    required=True,
    is_kept_whole=lambda given: True,
)
FORMAT = Option(
    "format",
    N_("Which file; by default all"),
    one_of({kind: kind for kind in FILENAMES}),
    Typed.WORD,
    choices={kind: kind for kind in FILENAMES},
)


class Directing(Subject):
    @command(
        "event status",
        N_("What the event is waiting for"),
        EVENT,
        also=("status",),
    )
    async def status(self, call: Call) -> None:
        await call.reply(status_text(journal_of(call)))

    @command("event start", N_("Publish round 1 now"), EVENT)
    async def start(self, call: Call) -> None:
        Publish.check_role(await call.actor())
        if event_of(call).round:
            raise MistakeError(_("It has started. `event publish` publishes the next round early."))
        if call.target.journal and not call.sure:  # a button, which a finger may only have brushed
            Publish.check(event_of(call), await call.actor(), call.sent)  # its questions say more
            raise AskFirstError(_("Publish round 1 now? The regulations cannot change after that."))
        await self._pair(call, None, publish=True)

    @command(
        "event pair",
        N_("Preview the next round, in private"),
        ALLOW,
        PAGE,
        EVENT,
    )
    async def pair(self, call: Call, allow: Relaxation | None, page: int | None) -> None:
        require_access(Access.DRAFT, await call.actor())
        if event_of(call).draft is None or allow:
            await self._pair(call, allow, publish=False)
        await call.confide(_draft_post(call, page))

    @command(
        "event swap",
        N_("Swap two players in the preview"),
        PLAYER,
        SECOND_PLAYER,
        EVENT,
    )
    async def swap(self, call: Call, player: Entrant, other: Entrant) -> None:
        await write(call, Swap((player.number, other.number)))
        await call.confide(_draft_post(call, None))

    @command("event publish", N_("Publish the next round now"), ALLOW, EVENT)
    async def publish(self, call: Call, allow: Relaxation | None) -> None:
        event = event_of(call)
        if call.target.line not in (0, event.round + 1):
            raise RefusedError(Refusal.ALREADY_SO)
        await self._pair(call, allow, publish=True)

    async def _pair(self, call: Call, allow: Relaxation | None, *, publish: bool) -> None:
        try:
            lines = await self.bot.director.pair(
                journal_of(call),
                await call.actor(),
                publish=publish,
                allow=allow,
                workers=call.workers,
            )
        except DeadEndError as error:
            raise MistakeError(
                obstacle_text(Stalled(Obstacle.DEAD_END, error.relaxation))
            ) from None
        except EngineError as error:
            cause = escape(error.cause)
            raise MistakeError(
                _("gacrux could not pair this event: {cause}", cause=cause)
            ) from None
        if publish:
            await acknowledge(call, [line for line in lines if isinstance(line.fact, Published)])

    @command(
        "event announce",
        N_("Send a message to everyone who is entered"),
        MESSAGE,
        replace(
            EVENT, prefer=lambda call, event: bool(event.entrants or event.teams), looks_back=True
        ),
    )
    async def announce(self, call: Call, message: Words) -> None:
        await submit(call, Announce(message))

    @command("event pause", N_("Stop every deadline"), optional(REASON), EVENT)
    async def pause(self, call: Call, reason: Words | None) -> None:
        await submit(call, Pause(reason))

    @command("event resume", N_("Carry on, giving back the time lost"), EVENT)
    async def resume(self, call: Call) -> None:
        await submit(call, Resume())

    @command(
        "event postpone",
        N_("Move every deadline later"),
        PERIOD,
        optional(REASON),
        EVENT,
    )
    async def postpone(self, call: Call, period: timedelta, reason: Words | None) -> None:
        await submit(call, Postpone(period, reason))

    @command(
        "event award",
        N_("Give the sportsmanship award"),
        PLAYER,
        REASON,
        EVENT,
    )
    async def award(self, call: Call, player: Entrant, reason: Words) -> None:
        await submit(call, Award(player.number, reason))

    @command(
        "event export",
        N_("The bulletin, games, TRF and spreadsheets"),
        FORMAT,
        EVENT,
    )
    async def export(self, call: Call, format: str | None) -> None:
        require_access(Access.EXPORT, await call.actor())
        if not event_of(call).round:
            raise RefusedError(Refusal.NOT_STARTED)
        files = await exports(
            call.workers, event_of(call), (format,) if format else tuple(FILENAMES)
        )
        text = _("Here is the event as it stands.") if files else _("That game has no record yet.")
        await call.reply(Post(text, files=files))

    @command("event finish", N_("Make the standings final now"), EVENT)
    async def finish(self, call: Call) -> None:
        await submit(call, Finish())

    @command("event titles", N_("Give out the title roles again"), EVENT)
    async def titles(self, call: Call) -> None:
        require_access(Access.TITLE_ROLES, await call.actor())
        if not event_of(call).titles:
            raise MistakeError(_("Titles are given when the event finishes."))
        journal = journal_of(call)
        server = self.bot.store.server(journal.guild).state
        await grant_titles(self.bot, self.bot.database, server, journal)
        await call.reply(_("I have given the title roles to those who hold the titles."))

    @command("event cancel", N_("Cancel the event"), optional(REASON), EVENT)
    async def cancel(self, call: Call, reason: Words | None) -> None:
        await submit(call, Cancel(reason))


def _draft_post(call: Call, page: int | None) -> Post:
    event = event_of(call)
    if (draft := event.draft) is None:
        raise RefusedError(Refusal.FIELD_CHANGED)
    called = partial(team_name if format_of(event).has_teams else name, event)
    shown = paged(list(enumerate(draft.pairs, 1)), page, 40)
    lines = [
        _("**Draft of round {round}.** Nobody else can see it.", round=event.round + 1),
        *(pair_text(board, *map(called, pair)) for board, pair in shown.rows),
        _("{who} has the bye.", who=called(draft.bye)) if draft.bye else "",
        shown.footer(_("`event pair page: {page}`", page=shown.next)),
        sentences(
            _("`event swap A B` changes it."),
            "" if by_ear() else _("`event publish` publishes it now."),
            _("A new result or a change of players discards it."),
        ),
    ]
    # The round rides on the button, so that a second press cannot publish a second round.
    target = Target(journal_of(call).id, line=event.round + 1)
    buttons = [
        Button(_("Publish"), "event publish", target, True),
        *shown.buttons("event pair", target),
    ]
    return Post("\n".join(filter(None, lines)), buttons)


async def setup(bot: Caipan) -> None:
    await bot.add_cog(Directing(bot))
