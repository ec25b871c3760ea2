"""One event after another: copies, repeats, and the season that they add up to."""

import secrets
from dataclasses import replace
from zoneinfo import ZoneInfo

from msgspec import structs

from bot.chat.series import repeat_text, season_post, series_text
from bot.chat.tables import dates_text
from bot.client import Caipan
from bot.commands.call import Call
from bot.commands.charters import START, TITLE, TITLE_LENGTH, create, split_start, starting
from bot.commands.context import home_server, journal_of
from bot.commands.guilds import guild_of, require_permissions
from bot.commands.options import EVENT, PAGE, as_typed, number, switch, words
from bot.commands.outcome import acknowledge
from bot.commands.spec import Option, Typed, command
from bot.commands.times import TimeError, read_recurrence
from bot.commands.typed import fold
from bot.engine.journals import ServerJournal
from bot.gateway.markup import escape
from bot.text.i18n import N_, _, listed, sentences
from bot.text.mistakes import MistakeError
from bot.text.names import choice_words
from cogs.base import Subject
from core.season import season_table
from core.series import JoinSeries, SetRepeat, StopRepeat
from core.server import Server
from core.tournament.access import Access, require_access
from core.tournament.requests.copying import Copy, as_organised, next_name, series_name
from core.tournament.requests.signup import name_key
from storage import careers

BEST = Option(
    "best",
    N_("How many of a player's best events count for the season; 0 for all"),
    number(0, 999),
    slash=int,
)
RHYTHM = Option("when", N_("Such as “every Friday 7pm”, or “stop”"), as_typed, Typed.TEXT)
SERIES = Option("series", N_("The name of the series"), words(TITLE_LENGTH), Typed.TEXT)


class Series(Subject):
    @command(
        "event copy",
        N_("Create an event with the settings of another"),
        replace(START, typed=Typed.TEXT, required=True),
        replace(TITLE, typed=Typed.FLAG, required=False, spaces=True),
        switch("draft", N_("Keep signup closed until `event open`")),
        EVENT,
    )
    async def copy(self, call: Call, start: str, name: str | None, draft: bool | None) -> None:
        source, actor = journal_of(call), await call.actor()
        Copy.check_role(actor)
        require_permissions(guild_of(call), source.channel(call.setup) or 0, call.setup)
        charter = as_organised(source.state)
        try:
            starting(call, charter, start)
        except TimeError:  # it may begin with the name, as in `event create`
            if name:
                raise
            name, start = split_start(f" {start}", call.sent, ZoneInfo(charter.zone))
        name = (name or "").strip('"“”「」 ')
        name = str(words(TITLE_LENGTH)(call, name)) if name else next_name(charter.name)
        charter, first_round = starting(call, structs.replace(charter, name=name), start)
        copy = Copy(charter, first_round, secrets.randbits(48), bool(draft), source.state)
        lines = await create(call, copy)
        journal, server = journal_of(call), self._server(call)
        if series := server.state.series.get(source.id):
            await self.bot.ledger.submit(server, JoinSeries(journal.id, series), actor)
        copied = _("It has the settings of {event}.", event=escape(source.title))
        opening = _("`event open` opens the signup.") if draft else ""
        about = sentences(copied, series_text(server.state, journal.id), opening)
        await acknowledge(call, lines[:1], dates_text(journal.state), about)

    @command("event repeat", N_("Hold the event again and again, or stop"), RHYTHM, BEST, EVENT)
    async def repeat(self, call: Call, when: str | None, best: int | None) -> None:
        journal, server, actor = journal_of(call), self._server(call), await call.actor()
        require_access(Access.SETTINGS, actor)
        if when and _is_one_of(when, "stop off no never"):
            await self.bot.ledger.submit(server, StopRepeat(journal.id), actor)
            await call.reply(
                _("No more will be opened. One that is open goes ahead, unless you `event cancel`.")
            )
            return
        known = server.state.repeat_of(journal.id)
        if when:
            start = known.start if known else journal.state.schedule[0]
            rule = read_recurrence(when, start, journal.state.zone)
        else:
            rule = known.rule if known else None
        if rule is None:
            raise MistakeError(
                _(
                    "How often? Try `event repeat every Friday 7pm`, `every 2 weeks` or "
                    "`every day 8pm`. `event repeat stop` ends it."
                )
            )
        if when or best is not None:
            name = series_name(journal.title)
            request = SetRepeat(journal.id, journal.state.schedule[0], rule, name, best)
            await self.bot.ledger.submit(server, request, actor)
        await call.reply(repeat_text(server.state, journal.id, call.sent))

    @command("event series", N_("Count the event in a season's table"), SERIES, BEST, EVENT)
    async def series(self, call: Call, series: str | None, best: int | None) -> None:
        journal, server = journal_of(call), self._server(call)
        name = str(series or server.state.series.get(journal.id) or series_name(journal.title))
        request = JoinSeries(journal.id, None if _is_one_of(name, "off no none") else name, best)
        await self.bot.ledger.submit(server, request, await call.actor())
        await call.reply(series_text(server.state, journal.id) or _("It counts in no series."))

    @command("season", N_("The table of a series of events"), SERIES, PAGE)
    async def season(self, call: Call, series: str | None, page: int | None) -> None:
        server = self.bot.store.server((await home_server(call)).id).state
        name = _series_named(server, series)
        events = await careers.placings(self.bot.database, server.events_in(name))
        if not events:
            raise MistakeError(_("No event of {series} has finished yet.", series=escape(name)))
        best = server.best[name]
        table = season_table(list(events.values()), best)
        again = f"season #{list(server.best).index(name) + 1}"
        post = season_post(name, table, len(events), best, page, again)
        if others := [each for each in _all_series(server) if each != name][:10]:
            post.text += "\n" + _("Other series: {names}.", names=listed(map(escape, others)))
        await call.reply(post)

    def _server(self, call: Call) -> ServerJournal:
        return self.bot.store.server(journal_of(call).guild)


def _is_one_of(text: str, spellings: str) -> bool:
    return fold(text).strip(".!。！") in map(fold, choice_words(spellings))


def _all_series(server: Server) -> list[str]:
    """The one with the newest event first."""
    return list(dict.fromkeys(name for _id, name in sorted(server.series.items(), reverse=True)))


def _series_named(server: Server, text: str | None) -> str:
    """By its name, a part of that, or its number as a button gives it. By default the newest."""
    if not (names := _all_series(server)):
        raise MistakeError(
            _(
                "There is no series here. "
                "An organiser starts one with `event repeat` or `event series`."
            )
        )
    key = name_key(text or "")
    found = [name for n, name in enumerate(server.best, 1) if key == f"#{n}"]
    found += [name for name in names if name_key(name) == key]
    found += [name for name in names if key in name_key(name)]
    if not found:
        raise MistakeError(_("Which series? There are: {names}.", names=listed(map(escape, names))))
    return found[0]


async def setup(bot: Caipan) -> None:
    await bot.add_cog(Series(bot))
