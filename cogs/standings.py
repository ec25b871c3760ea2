"""Where things stand, and why."""

from dataclasses import replace

from bot.chat.brackets import bracket_post
from bot.chat.exports import exports
from bot.chat.games import title
from bot.chat.rankings import ranking
from bot.chat.records import plain, worded
from bot.chat.regions import regions_post
from bot.chat.rules import rules_text
from bot.chat.status import next_text
from bot.chat.tables import published_round, standings_post
from bot.client import Caipan
from bot.commands.call import Call
from bot.commands.context import choose_event, event_of, journal_of
from bot.commands.options import (
    BEGUN_EVENT,
    EVENT,
    MY_EVENT,
    PAGE,
    PLAYER,
    ROUND,
    as_typed,
    optional,
    switch,
)
from bot.commands.spec import Option, Typed, command
from bot.gateway.markup import escape
from bot.gateway.posts import Post
from bot.text.i18n import N_, _
from bot.text.mistakes import MistakeError
from bot.text.pairing import explain_pairing
from bot.text.stages import explain_in_stages
from bot.text.standings import around, explain_place
from cogs.base import Subject
from core.journal import RefusedError
from core.tournament.formats import format_under
from core.tournament.refusals import Refusal
from core.tournament.regulations import Charter
from core.tournament.requests.base import own_entry
from core.tournament.state import Entrant
from core.tournament.tables import pairing_options, player_tiebreaks, tiebreaks
from storage import journals

EVENTS_LISTED = 25
ANY_EVENT = Option("event", EVENT.description, as_typed, suggest=EVENT.suggest)


class Standings(Subject):
    @command(
        "standings",
        N_("The standings, now or after a round"),
        replace(ROUND, typed=Typed.WORD),
        PAGE,
        switch("players", N_("In a team event, rank the players"), sense="ranking"),
        BEGUN_EVENT,
    )
    async def standings(
        self, call: Call, round: int | None, page: int | None, players: bool | None
    ) -> None:
        event = event_of(call)
        round = published_round(event, round)
        post = await standings_post(
            call.workers, journal_of(call), round, page, players=bool(players)
        )
        post.text = f"**{title(event)}**\n{post.text}"
        await call.reply(post)

    @command("bracket", N_("The knock-out bracket, in words and as a picture"), PAGE, EVENT)
    async def bracket(self, call: Call, page: int | None) -> None:
        event = event_of(call)
        own = event.by_account.get(call.account)
        post = bracket_post(journal_of(call), page, start=own.start if own else None)
        post.text = f"**{title(event)}**\n{post.text}"
        await call.reply(post)

    @command("regions", N_("The ranking of regions"), PAGE, BEGUN_EVENT)
    async def regions(self, call: Call, page: int | None) -> None:
        post = await regions_post(call.workers, journal_of(call), page)
        post.text = f"**{title(event_of(call))}**\n{post.text}"
        await call.reply(post)

    @command("bulletin", N_("The whole event as a page to keep or print"), BEGUN_EVENT)
    async def bulletin(self, call: Call) -> None:
        event = event_of(call)
        if not event.round:
            raise RefusedError(Refusal.NOT_STARTED)
        files = await exports(call.workers, event, ("html",))
        text = "\n".join([f"**{title(event)}**", _("Here is the event as it stands.")])
        await call.reply(Post(text, files=files))

    @command(
        "why",
        N_("Why a player has their place, and their pairing"),
        optional(PLAYER, typed=Typed.TEXT),
        ROUND,
        MY_EVENT,
    )
    async def why(self, call: Call, player: Entrant | None, round: int | None) -> None:
        event = event_of(call)
        start = (player or own_entry(event, await call.actor())).start
        paired_in = published_round(event, round)
        if start is None:
            raise RefusedError(Refusal.NOT_PLAYING)
        workers, unplayed = call.workers, event.regulations.unplayed
        table, ranked = await ranking(workers, event, round)
        options = pairing_options(event)
        if table.pools:
            keys = player_tiebreaks(event)
            lines = await worded(
                workers, explain_in_stages, table, keys, unplayed, paired_in, start, options
            )
            await call.reply(plain(*lines))
            return
        place = await worded(workers, explain_place, table, around(ranked, start), unplayed, start)
        pairing = (
            []
            if table.teams
            else await worded(workers, explain_pairing, table, paired_in, start, options)
        )
        await call.reply(plain(*place, *pairing))

    @command("rules", N_("The event's regulations"), ANY_EVENT)
    async def rules(self, call: Call, event: str | None) -> None:
        try:
            await choose_event(call, event, None)
        except MistakeError:
            if event or (call.guild and self.bot.store.events(call.guild.id)):
                raise
            usual = Charter(name="", zone=call.setup.zone, language=call.language)
            regulations = usual.regulations
            text = rules_text(usual, format_under(regulations).tiebreaks(regulations))
            heading = _("No event is running. These are the usual regulations.")
            await call.reply(f"{heading}\n{text}")
            return
        state = event_of(call)
        text = rules_text(state.charter, tiebreaks(state), started=bool(state.round))
        await call.reply(f"**{title(state)}**\n{text}")

    @command("events", N_("This server's events, past and present"))
    async def events(self, call: Call) -> None:
        if call.guild is None:
            raise MistakeError(_("That works only in a server."))
        loaded = {journal.id: journal for journal in self.bot.store.events(call.guild.id)}
        lines = []
        for each in (await journals.headings(self.bot.database, call.guild.id, "event"))[
            :EVENTS_LISTED
        ]:
            journal = loaded.get(each.id)
            name = escape(journal.title if journal else each.title)
            state = next_text(journal.state) if journal else _("That event is over.")
            lines.append(_("**{event}** (event {id})", event=name, id=each.number) + f" {state}")
        none = _("I found no event. An organiser starts one in a server with `event create`.")
        await call.reply("\n".join(lines) or none)


async def setup(bot: Caipan) -> None:
    await bot.add_cog(Standings(bot))
