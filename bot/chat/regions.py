"""The ranking of regions, as it stands."""

from bot.chat.pages import paged
from bot.chat.rankings import ranking
from bot.engine.journals import EventJournal
from bot.engine.workers import Workers
from bot.gateway.markup import escape
from bot.gateway.posts import Post, Target
from bot.text.i18n import _, sentences
from bot.text.mistakes import MistakeError
from core.journal import RefusedError
from core.standings.regions import Region, region_ranking
from core.tournament.refusals import Refusal
from core.tournament.state import Event


async def ranked_regions(workers: Workers, event: Event) -> list[Region]:
    table, ranked = await ranking(workers, event)
    best, mean = event.regulations.region_places, event.regulations.region_mean_places
    return region_ranking(table, ranked, best, mean_places=mean)


async def regions_post(workers: Workers, journal: EventJournal, page: int | None) -> Post:
    event = journal.state
    if not any(each.profile.region for each in event.entrants.values()):
        raise MistakeError(_("No player has given a region. `join region: NAME` gives yours."))
    if not event.round:
        raise RefusedError(Refusal.NOT_STARTED)
    shown, best = paged(await ranked_regions(workers, event), page), event.regulations.region_places
    lines = [
        _("Regions, by the sum of their best {n} places. The lowest sum leads.", n=best),
        *(_region_text(each, best) for each in shown.rows),
        shown.footer(_("`regions page: {page}`", page=shown.next)),
    ]
    return Post("\n".join(filter(None, lines)), shown.buttons("regions", Target(journal.id)))


def _region_text(region: Region, best: int) -> str:
    total = f"{region.total:g}"
    return sentences(
        _(
            "Place {rank}: {name}, sum {total}.",
            rank=region.rank,
            name=escape(region.name),
            total=total,
        ),
        _("Only {n} of {best} players.", n=region.counted, best=best)
        if region.counted < best
        else "",
    )
