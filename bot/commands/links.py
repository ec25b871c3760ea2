"""A link to a playing site that came with a command: fetching it, and holding it to the pairing."""

from collections.abc import Mapping

from msgspec.structs import replace

from bot.chat.games import player
from bot.chat.records import terms_of, worded
from bot.chat.terms import score_text
from bot.commands.call import Call
from bot.commands.context import event_of, journal_of, seat
from bot.commands.profiles import remember_site_name
from bot.commands.spec import AskFirstError
from bot.games import Kit, UnusableError, kit_for
from bot.gateway.markup import escape, when
from bot.sites import Link, SiteError, Trouble, find_links
from bot.sites.aliases import aliases_of
from bot.sites.boards import board_evidence
from bot.text.i18n import N_, _, sentences
from bot.text.mistakes import MistakeError
from core.games import Moves
from core.journal import Words
from core.sides import RED, Result, Side
from core.sites import Site, SiteGame
from core.tournament import facts as f
from core.tournament.links import Alias, Difference, checked, differences, is_used, window
from core.tournament.state import Event, Game
from core.tournament.terms import Score

_TROUBLES = {
    Trouble.OFF: N_("I do not open links to {site} here: my host has turned that off."),
    Trouble.DOWN: N_("{site} is not answering, so I could not read that game."),
    Trouble.BUSY: N_("I may not ask {site} so often. Send the link again in a minute."),
    Trouble.MISSING: N_("{site} has no such game. The link may be wrong or have expired."),
    Trouble.CHANGED: N_("I could not understand the answer from {site}. It may have changed."),
}


class UnreadLinkError(MistakeError):
    """The site did not give the game, which is no fault of the player's."""

    def __init__(self, site: Site, trouble: Trouble) -> None:
        super().__init__(_(_TROUBLES[trouble], site=site.label))


def one_link(text: str | None) -> tuple[Link | None, str]:
    """The game that a message links to, and its other words."""
    links, rest = find_links(text)
    if len(links) > 1:
        raise MistakeError(_("Those are records of different games. Send only this game's."))
    return next(iter(links), None), rest


async def fetch(call: Call, link: Link) -> SiteGame:
    try:
        return await call.services.fetcher.game(link, call.account)
    except SiteError as error:
        raise UnreadLinkError(link.site, error.trouble) from None


async def linked_record(call: Call, link: Link) -> tuple[Kit, str]:
    """Any game at all, to be judged or shown."""
    try:
        played = await fetch(call, link)
    except UnreadLinkError as error:
        raise MistakeError(sentences(str(error), _("You can paste the moves instead."))) from None
    try:
        kit = kit_for(played.kind) if played.kind else None
    except ModuleNotFoundError:
        kit = None
    if kit is None:
        raise MistakeError(_("That is a game or a variant that I cannot read."))
    _require_moves(link, played)
    if played.lags:
        call.preface = sentences(call.preface, _lag_text(link))
    return kit, played.record


async def claimed_moves(call: Call, link: Link) -> f.Evidence:
    """The moves so far. The opponent still has to confirm them, so no name is asked for."""
    played, (game, _side) = await fetch(call, link), await seat(call)
    if not _is_own_board(game, link):
        _require_fit(call, game, link, played, allowed=Difference.RUNNING)
    if played.lags:
        raise MistakeError(sentences(_lag_text(link), _("You can paste the moves instead.")))
    _require_moves(link, played)
    return f.Evidence(await _moves(call, game, link, played))


async def reported_game(call: Call, link: Link, stated: Result | None) -> f.Evidence:
    """Raises `MistakeError` with what differs, or `UnreadLinkError`."""
    played, (game, side) = await fetch(call, link), await seat(call)
    event, members = event_of(call), call.services.members
    aliases = aliases_of(members, event, game, link.site)
    _require_fit(call, game, link, played, stated=stated)
    _require_moves(link, played)
    if _is_own_board(game, link):
        try:
            return await board_evidence(call.workers, event, game, link, played, aliases)
        except UnusableError:
            raise UnreadLinkError(link.site, Trouble.CHANGED) from None
    moves = await _moves(call, game, link, played)
    if call.acting_for is None and link.site not in call.preferences.site_names:
        if side not in aliases and not call.sure:
            question = _(
                "Are you {name} on {site}? If so, I will remember it, and report this game.",
                name=escape(played.names[side]),
                site=link.site.label,
            )
            raise AskFirstError(question)
        if call.sure or not call.questioned:
            await remember_site_name(call, link.site, played.names[side])
            aliases = aliases_of(members, event, game, link.site)
    check = checked(link.site, played, aliases, side, window(event, game)[0])
    return f.Evidence(moves, Words(link.page), check=check)


async def _moves(call: Call, game: Game, link: Link, played: SiteGame) -> Moves:
    try:
        terms = terms_of(event_of(call), game)
        moves = await worded(call.workers, call.kit.read, played.record, terms)
    except UnusableError:
        raise UnreadLinkError(link.site, Trouble.CHANGED) from None
    if not moves.line:
        raise UnreadLinkError(link.site, Trouble.CHANGED)
    return replace(moves, stated=played.result, colours_swapped=False)


def _is_own_board(game: Game, link: Link) -> bool:
    made = game.sitting.site_board and game.sitting.site_board.fact
    return isinstance(made, f.SiteBoardMade) and (made.site, made.id) == link


def _lag_text(link: Link) -> str:
    return _("{site} holds back the last moves of a running game.", site=link.site.label)


def _require_moves(link: Link, played: SiteGame) -> None:
    if not played.record:
        raise MistakeError(_("{site} shows no moves of that game.", site=link.site.label))


def _require_fit(
    call: Call,
    game: Game,
    link: Link,
    played: SiteGame,
    *,
    stated: Result | None = None,
    allowed: Difference | None = None,
) -> None:
    event, services = event_of(call), call.services
    aliases = aliases_of(services.members, event, game, link.site)
    events = (journal.state for journal in services.store.events(journal_of(call).guild))
    found = differences(event, game, played, aliases, used=is_used(link.page, events, game))
    if _is_own_board(game, link):
        found = [each for each in found if each in (Difference.RUNNING, Difference.ABORTED)]
    lines = [
        _difference_text(each, event, game, link.site, played, aliases)
        for each in found
        if each is not allowed
    ]
    if stated and played.result and stated is not played.result:
        lines.append(
            _("The site gives another result: {score}.", score=score_text(Score(played.result)))
        )
    if lines:
        heading = _(
            "That game on {site} does not fit, so I recorded nothing.", site=link.site.label
        )
        way_out = _("If it is the right game, `report` without the link, or call a `referee`.")
        is_running = found == [Difference.RUNNING]
        raise MistakeError("\n".join([heading, *lines, *([] if is_running else [way_out])]))


def _difference_text(
    difference: Difference,
    event: Event,
    game: Game,
    site: Site,
    played: SiteGame,
    aliases: Mapping[Side, Alias],
) -> str:
    opened, closed = map(when, window(event, game))
    match difference:
        case Difference.GAME:
            return _("It is another game or variant than this event's.")
        case Difference.COLOURS:
            red = player(event, game, RED)
            return _("The colours are the wrong way round: {who} has {First} here.", who=red)
        case Difference.EARLY:
            return _("Its date is before this pairing, which stands from {time}.", time=opened)
        case Difference.LATE:
            return _("Its date is after the round's end, {time}.", time=closed)
        case Difference.RUNNING:
            return _("It is not finished. Send the link again when it is.")
        case Difference.ABORTED:
            return _("It was aborted, and has no result.")
        case Difference.USED:
            return _("It has already been used for another game.")
    side = RED if difference is Difference.RED_NAME else RED.other
    who = player(event, game, side)
    if not played.names[side]:
        return _("A guest with no name played in the place of {who}.", who=who)
    return _(
        "{name} played in the place of {who}, whose name there is {alias}. "
        "Only they can change it, with `site name {site} NAME`.",
        name=escape(played.names[side]),
        who=who,
        alias=escape(aliases[side].name),
        site=site.value,
    )
