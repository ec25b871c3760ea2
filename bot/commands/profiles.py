"""What a server already knows of a player, so that nobody is asked twice."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.commands.call import Call
from bot.commands.context import journal_of
from bot.text.i18n import _
from bot.text.mistakes import MistakeError
from core.journal import Account, Words
from core.sites import Site
from core.tournament.facts import Profile
from storage import careers, summaries
from storage.members import SiteName
from storage.summaries import Pool


async def remembered(call: Call, account: Account, shown_as: Words) -> Profile:
    """A new entry's defaults: the name and region of their last event here, and their rating.

    Nothing passes between servers, since a name given to one club is not meant for another.
    """
    guild = journal_of(call).guild
    entries = [
        (journal.id, str(entrant.profile.name), str(entrant.profile.region or ""))
        for journal in call.services.store.events(guild)
        if (entrant := journal.state.by_account.get(account))
    ]
    if stored := await careers.last_details(call.services.database, guild, int(account)):
        entries.append(stored)
    _, name, region = max(entries, key=lambda entry: entry[0], default=(0, "", ""))
    profile = Profile(Words(name) or shown_as, account, Words(region) or None)
    return (await with_ratings(call, [profile]))[0]


async def remember_site_name(call: Call, site: Site, name: str | None) -> None:
    """Only a member sets their own. It is dated, since a name given after a game proves less."""
    names = dict(call.preferences.site_names)
    old = names.pop(site.value, None)
    if name:
        is_same = old and old.name.casefold() == name.casefold()
        names[site.value] = SiteName(str(name), old.since if old and is_same else call.sent)
    await call.services.members.save(call.account, replace(call.preferences, site_names=names))


async def require_fair_rating(call: Call, profile: Profile) -> None:
    """Where ratings decide sections, a player cannot state one below the server's own."""
    if profile.rating and journal_of(call).state.regulations.sections:
        (rated,) = await with_ratings(call, [replace(profile, rating=None)])
        if rated.rating and profile.rating < rated.rating:
            raise MistakeError(
                _(
                    "Your rating here is {rating}, and it decides your section. "
                    "Only an organiser can enter you with a lower one.",
                    rating=rated.rating,
                )
            )


async def with_ratings(call: Call, profiles: Sequence[Profile]) -> list[Profile]:
    """The same, with this server's rating for each member who has one and gave no other."""
    journal = journal_of(call)
    pool = Pool(journal.guild, journal.state.regulations.game.value)
    unrated = (each.account for each in profiles if each.account and not each.rating)
    known = await summaries.ratings_before(call.services.database, pool, unrated)
    return [
        replace(each, rating=max(1, round(known[each.account][0].value)))
        if each.account and each.account in known
        else each
        for each in profiles
    ]
