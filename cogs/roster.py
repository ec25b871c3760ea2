"""An organiser's hand on the list of players."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from bot.client import Caipan
from bot.commands.call import Call
from bot.commands.context import event_of, journal_of
from bot.commands.options import (
    EVENT,
    MEMBER,
    NAME,
    NAME_LENGTH,
    PLAYER,
    PROFILE,
    REASON,
    SECOND_PLAYER,
    optional,
    shown_name,
    switch,
    words,
)
from bot.commands.outcome import submit, write
from bot.commands.profiles import remembered, with_ratings
from bot.commands.spec import command
from bot.commands.uploads import downloads
from bot.gateway.markup import escape
from bot.text.exchange import explain_roster_error, explain_unused
from bot.text.i18n import N_, _, ngettext, sentences
from bot.text.mistakes import MistakeError
from cogs.base import Subject
from core.exchange.roster import RosterError, Row, read_roster
from core.journal import Account, Words
from core.tournament.facts import Profile
from core.tournament.formats import format_of
from core.tournament.requests.membership import Enrol, FormTeam
from core.tournament.requests.organising import KeepApart
from core.tournament.requests.signup import Add, Correct, Remove, entrant_like, name_key
from core.tournament.state import Entrant

MAX_ROSTER_BYTES = 2_000_000


class Roster(Subject):
    @command(
        "event add",
        N_("Enter a member, or a player without Discord"),
        MEMBER,
        NAME,
        *PROFILE,
        EVENT,
    )
    async def add(
        self,
        call: Call,
        member: Account | None,
        name: Words | None,
        region: Words | None,
        rating: int | None,
        site: Words | None,
        born: Words | None,
    ) -> None:
        Add.check_role(await call.actor())
        given = {"region": region, "rating": rating, "site_name": site, "born": born}
        if await self._correct(call, member, name, {k: v for k, v in given.items() if v}):
            return
        if member:
            found = await call.member_of(journal_of(call).guild, member)
            if found is None or found.bot:
                raise MistakeError(_("That is not a member of this server who can play."))
            known = await remembered(call, member, shown_name(found))
            name, region = name or known.name, region or known.region
        if name is None or "<@" in name:
            raise MistakeError(
                _("Mention one member, or give a name for a player without Discord.")
            )
        note = _("They have no Discord account here, so referees act for them with `ref for`.")
        profile = Profile(name, member, region, site, rating, born)
        late = _("They are paired from the next round, with no points for the rounds missed.")
        event = event_of(call)
        format = format_of(event)
        is_late = event.round and format.has_next_round(event) and not format.has_teams
        adding = await self._adding(call, [profile])
        await submit(call, adding, late if is_late else "", "" if member else note)

    async def _correct(
        self, call: Call, member: Account | None, name: Words | None, details: dict[str, object]
    ) -> bool:
        """Whether these were new details for a player who is entered already."""
        known = entrant_like(event_of(call), Profile(name or Words(), member))
        if known is None or not (member or name):
            return False
        profile = replace(known.profile, **details, **({"name": name} if member and name else {}))
        if profile == known.profile:
            return False
        await submit(call, Correct(known.number, profile, by_name=member is None))
        return True

    @command(
        "event import",
        N_("Enter the players of an attached CSV or XLSX file"),
        EVENT,
        files=True,
        form=False,
    )
    async def import_(self, call: Call) -> None:
        Add.check_role(await call.actor())
        if len(files := await downloads(call, MAX_ROSTER_BYTES)) != 1:
            raise MistakeError(
                _(
                    "Attach one CSV or XLSX file with a name column, "
                    "and any of region, rating, site, team and discord."
                )
            )
        try:
            rows = await call.workers.run(read_roster, files[0].data)
        except RosterError as error:
            raise MistakeError(escape(explain_roster_error(error))) from None
        profiles, teams = zip(*(_entry(call, row) for row in rows), strict=True)
        lines = await write(call, await self._adding(call, profiles))
        if format_of(event_of(call)).has_teams:
            await _form_teams(call, teams, [line.fact.entry for line in lines[: len(teams)]])
        offline = sum(profile.account is None for profile in profiles)
        await call.reply(
            sentences(
                ngettext("{n} player is entered.", "{n} players are entered.", len(profiles)),
                _("Without Discord, and so needing `ref for`: {n}.", n=offline) if offline else "",
                escape(explain_unused(rows.unused)),
            )
        )

    async def _adding(self, call: Call, profiles: Sequence[Profile]) -> Add:
        bans = self.bot.store.server(journal_of(call).guild).state.bans
        return Add(tuple(await with_ratings(call, profiles)), frozenset(bans.values()))

    @command(
        "event remove",
        N_("Take a player out of the event"),
        PLAYER,
        optional(REASON),
        EVENT,
    )
    async def remove(self, call: Call, player: Entrant, reason: Words | None) -> None:
        await submit(call, Remove(player.number, reason))

    @command(
        "event apart",
        N_("Never pair two players with each other"),
        PLAYER,
        SECOND_PLAYER,
        switch("undo", N_("Let them meet again")),
        EVENT,
    )
    async def apart(self, call: Call, player: Entrant, other: Entrant, undo: bool | None) -> None:
        await submit(call, KeepApart((player.number, other.number), apart=not undo))


def _entry(call: Call, row: Row) -> tuple[Profile, str]:
    """A row's player, and the name of their team if they have one."""
    text = words(NAME_LENGTH)
    try:
        profile = Profile(
            text(call, row.name),
            Account(row.discord_id) if row.discord_id else None,
            text(call, row.region) if row.region else None,
            text(call, row.site_name) if row.site_name else None,
            row.rating,
            Words(row.born) if row.born else None,
        )
        return profile, str(text(call, row.team)) if row.team else ""
    except MistakeError as error:
        where = _("Nobody was entered. Look at the row of “{name}”.", name=escape(row.name[:60]))
        raise MistakeError(sentences(where, str(error))) from None


async def _form_teams(call: Call, names: Sequence[str], entries: list[int]) -> None:
    """The organiser captains a new team until `team create` names someone else."""
    rosters: dict[str, list[int]] = defaultdict(list)
    for name, entry in zip(names, entries, strict=True):
        rosters[name].append(entry)
    for name in filter(None, rosters):
        known = {name_key(team.name): team.number for team in event_of(call).teams.values()}
        team = known.get(name_key(name))
        team = team or (await write(call, FormTeam(name, plays=False)))[0].fact.team
        await write(call, Enrol(team, tuple(rosters[name])))


async def setup(bot: Caipan) -> None:
    await bot.add_cog(Roster(bot))
