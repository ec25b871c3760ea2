"""Entering an event, sitting out a round, and leaving."""

from dataclasses import replace

from bot.chat.games import name as name_of
from bot.chat.games import title
from bot.chat.pages import paged
from bot.chat.status import next_text
from bot.client import Caipan
from bot.commands.call import Call
from bot.commands.context import event_of, journal_of
from bot.commands.options import (
    EVENT,
    MY_EVENT,
    NAME,
    PAGE,
    PROFILE,
    REASON,
    ROUND,
    legible,
    optional,
    shown_name,
)
from bot.commands.outcome import submit
from bot.commands.profiles import remembered, require_fair_rating
from bot.commands.spec import Typed, command
from bot.gateway.markup import escape
from bot.gateway.posts import Post, Target
from bot.text.i18n import N_, _, listed
from bot.text.names import Naming, translations
from cogs.base import Subject
from core.journal import Words
from core.tournament.facts import Profile
from core.tournament.requests.base import entrant_speaking
from core.tournament.requests.signup import Join, Leave, Skip, name_key
from core.tournament.state import Entrant, Event

OPEN_EVENT = replace(EVENT, prefer=lambda call, event: event.signup_opened is not None)
NO_REGION = "-"  # drops one that is remembered
NO_NAMES = ("me", "now", "event", "tournament")  # as in `join the tournament`
WHICH_ROUND = replace(ROUND, typed=Typed.WORD)


class Signup(Subject):
    @command(
        "join",
        N_("Enter the event, or change your details"),
        NAME,
        *PROFILE,
        replace(OPEN_EVENT, delegable=True),
        also=("signup", "register"),
    )
    async def join(
        self,
        call: Call,
        name: Words | None,
        region: Words | None,
        rating: int | None,
        site: Words | None,
        born: Words | None,
    ) -> None:
        journal, event = journal_of(call), event_of(call)
        known = entrant_speaking(event, await call.actor())
        if name and name_key(name.removeprefix("the ")) in (
            name_key(event.charter.name),
            *NO_NAMES,
            *translations(Naming.WORD, "tournament"),
        ):
            name = None
        old = (
            known.profile if known else await remembered(call, call.account, shown_name(call.user))
        )
        profile = Profile(
            legible(name, call.user) if name and call.acting_for is None else name or old.name,
            old.account,
            None if region == NO_REGION else region or old.region,
            site or old.site_name,
            rating or old.rating,
            born or old.born,
        )
        if rating:
            await require_fair_rating(call, profile)
        banned = self.bot.store.server(journal.guild).state.is_banned(profile.account)
        hint = _("To add details: `join region: YOUR CLUB rating: 1800 site: YOUR NAME THERE`.")
        bare = not (known or profile.region or rating or site or event.round)
        await submit(call, Join(profile, banned), next_text(event), hint if bare else "")

    @command(
        "leave",
        N_("Leave the event"),
        optional(REASON),
        MY_EVENT,
        also=("withdraw",),
    )
    async def leave(self, call: Call, reason: Words | None) -> None:
        await submit(call, Leave(reason))

    @command("skip", N_("Sit out a round"), WHICH_ROUND, MY_EVENT)
    async def skip(self, call: Call, round: int | None) -> None:
        await submit(call, Skip(round), _("`unskip` takes that back, until the round is paired."))

    @command("unskip", N_("Play a round after all"), WHICH_ROUND, MY_EVENT)
    async def unskip(self, call: Call, round: int | None) -> None:
        await submit(call, Skip(round, skips=False))

    @command("players", N_("Who is entered"), PAGE, EVENT)
    async def players(self, call: Call, page: int | None) -> None:
        event = event_of(call)
        shown = paged(list(event.entrants.values()), page, 40)
        lines = [_entry_line(event, entrant) for entrant in shown.rows]
        lines = lines or [_("Nobody has entered yet.")]
        footer = shown.footer(_("`players page: {page}`", page=shown.next))
        text = "\n".join([f"**{title(event)}**", *lines, footer])
        await call.reply(Post(text, shown.buttons("players", Target(journal_of(call).id))))


def _entry_line(event: Event, entrant: Entrant) -> str:
    profile = entrant.profile
    details = [
        name_of(event, entrant.number),
        escape(profile.region or ""),
        str(profile.rating or ""),
        _("waiting list") if entrant.waiting else "",
        _("withdrawn") if entrant.departure else "",
    ]
    return f"\\#{entrant.number} {listed(filter(None, details))}"


async def setup(bot: Caipan) -> None:
    await bot.add_cog(Signup(bot))
