"""Working out which event, board and player a command means, from who speaks and where."""

import re
from collections.abc import Callable
from contextlib import suppress

import discord

from bot.chat.refusals import explain
from bot.commands.call import Call
from bot.commands.spec import Choice, ChoiceError
from bot.commands.typed import fold
from bot.engine import destinations
from bot.engine.journals import EventJournal
from bot.gateway.markup import escape
from bot.gateway.posts import Target
from bot.text.i18n import _, listed
from bot.text.mistakes import MistakeError
from core.journal import Account, RefusedError
from core.sides import Side
from core.tournament.requests.base import own_seat
from core.tournament.requests.signup import name_key
from core.tournament.state import Entrant, Event, Game
from storage import journals

SERVERS_PROBED = 10  # for a stranger's DM: without the members intent each costs a request
EVENTS_LOOKED_BACK = 5
LARGEST_ID = 2**63 - 1  # that SQLite holds

Preference = Callable[[Call, Event], bool]


async def locate(call: Call) -> None:
    """Take the event and the game from the button that was pressed, or else from the thread."""
    journal = None
    if call.target.journal:
        journal = await call.services.store.get(call.target.journal)
        if journal is None or (call.guild and call.guild.id != journal.guild):
            raise MistakeError(_("That belongs to an event that is not in this server."))
    elif isinstance(call.channel, discord.Thread):
        journal, place = await call.services.store.find_place(call.channel.id) or (None, "")
        call.target = call.target._replace(game=destinations.game_at(place) or 0)
    if isinstance(journal, EventJournal):
        call.journal = journal


def is_entered(call: Call, event: Event) -> bool:
    return call.account in event.by_account


async def choose_event(
    call: Call, name: str | None, prefer: Preference | None, *, looks_back: bool = False
) -> None:
    """Raises `ChoiceError` only if what is known leaves more than one."""
    in_event = call.journal and not call.journal.state.charter.casual
    if in_event and (name is None or call.chosen):
        return
    found = await _events_named(call, name) if name else await _events_around(call)
    if looks_back and prefer and not name and not any(prefer(call, j.state) for j in found):
        found = await _last_finished(call) or found
    here = getattr(call.channel, "parent_id", None) or getattr(call.channel, "id", None)
    for test in (
        lambda journal: not journal.is_over,
        lambda journal: prefer is not None and prefer(call, journal.state),
        lambda journal: journal.channel(call.setup) == here,
    ):
        found = list(filter(test, found)) or found
    if not found:
        raise MistakeError(
            _("I found no event. An organiser starts one in a server with `event create`.")
        )
    if len(found) > 1 and not all(journal.is_over for journal in found):
        raise ChoiceError(_("Which event?"), [Choice(each.title, each) for each in found])
    if found[-1] is not call.journal:
        call.journal, call.target = found[-1], Target()


async def _events_around(call: Call) -> list[EventJournal]:
    store = call.services.store
    if call.guild is None:
        return await _events_by_dm(call)
    if live := [journal for journal in store.events(call.guild.id) if not journal.is_over]:
        return live
    try:
        await _recall_latest(call, call.guild.id)
    except RefusedError as set_aside:  # what works with no event must still work
        raise MistakeError(explain(set_aside)) from None
    return store.events(call.guild.id)


async def _last_finished(call: Call) -> list[EventJournal]:
    """Between two events of a series, people still mean the one that they have just played."""
    guild = call.guild.id if call.guild else call.services.last_server.get(call.account, 0)
    headings = await journals.headings(call.services.database, guild, EventJournal.kind)
    for each in headings[:EVENTS_LOOKED_BACK] if call.guild or await call.member_of(guild) else ():
        journal = await call.services.store.get_if_sound(each.id)
        if isinstance(journal, EventJournal) and journal.state.titles:
            return [journal]
    return []


async def _recall_latest(call: Call, guild: int) -> None:
    """Bring a server's newest event into memory, which it leaves some time after its finish."""
    for latest in (await journals.headings(call.services.database, guild, EventJournal.kind))[:1]:
        await call.services.store.get(latest.id)


async def _events_by_dm(call: Call) -> list[EventJournal]:
    """The events of the servers that the member is in."""
    home = call.services.last_server.get(call.account)
    if home and not call.services.store.events(home):
        with suppress(RefusedError):
            await _recall_latest(call, home)
    everywhere = call.services.store.events()
    live = [journal for journal in everywhere if not journal.is_over]
    guilds = {journal.guild for journal in live if is_entered(call, journal.state)}
    if not guilds:
        likely = [home] if home else []
        likely += [each.guild for each in everywhere if is_entered(call, each.state)]
        likely += [each.guild for each in reversed(live)]
        for guild in list(dict.fromkeys(likely))[:SERVERS_PROBED]:
            if await call.member_of(guild):
                guilds.add(guild)
    return [journal for journal in everywhere if journal.guild in guilds]


async def home_server(call: Call) -> discord.Guild:
    """This one. By DM, the one where the member last spoke, or else where they play."""
    if call.guild:
        return call.guild
    likely = [call.services.last_server.get(call.account)]
    likely += [journal.guild for journal in reversed(await _events_by_dm(call))]
    for guild in filter(None, dict.fromkeys(likely)):
        if member := await call.member_of(guild):
            return member.guild
    raise MistakeError(_("That works only in a server."))


async def _events_named(call: Call, name: str) -> list[EventJournal]:
    guilds = {call.guild.id} if call.guild else {each.guild for each in await _events_by_dm(call)}
    headings = [
        heading
        for guild in guilds
        for heading in await journals.headings(call.services.database, guild, EventJournal.kind)
    ]
    titles = {heading.id: heading.title for heading in headings}
    damaged = (each.heading for each in call.services.store.damaged.values())
    titles |= {each.id: each.title for each in damaged if each.id in titles}
    titles |= {each.id: each.title for each in call.services.store.events() if each.guild in guilds}
    key = name_key(name)
    ids = (
        [heading.id for heading in headings if str(heading.number) == key]
        or [id for id, title in titles.items() if name_key(title) == key]
        or [id for id, title in titles.items() if key in name_key(title)]
    )
    store, ids = call.services.store, sorted(ids)[-10:]
    found = [journal for id in ids if (journal := await store.get_if_sound(id))]
    if ids and not found:
        await store.get(ids[-1])  # which says that it is set aside
    if not found:
        raise MistakeError(_("There is no event called “{name}” here.", name=escape(name[:60])))
    return [journal for journal in found if isinstance(journal, EventJournal)]


def journal_of(call: Call) -> EventJournal:
    assert call.journal, "the command needs an `event` option"
    return call.journal


def event_of(call: Call) -> Event:
    return journal_of(call).state


def thread_game(call: Call) -> int | None:
    """The game that the call is bound to, by its thread, its button or `choose_game`."""
    return call.target.game or None


async def seat(call: Call) -> tuple[Game, Side]:
    return own_seat(event_of(call), await call.actor(), thread_game(call))


def game_named(call: Call, board: int | None, round: int | None) -> Game:
    """By its board, or else by the thread or the button."""
    event = event_of(call)
    if board is None:
        if game := event.games.get(call.target.game):
            return game
        raise MistakeError(_("Which game? Give its board number, or do this in its thread."))
    round = round or event.round
    for game in event.round_games(round):
        if game.board == board:
            return game
    raise MistakeError(
        _("Round {round} has no board {board}. `pairings` lists them.", round=round, board=board)
    )


def account_in(text: str) -> Account | None:
    found = re.fullmatch(r"<@!?(\d{1,19})>", text.strip(), re.ASCII)
    return Account(found[1]) if found and int(found[1]) <= LARGEST_ID else None


def entrant_named(call: Call, text: str) -> Entrant:
    """By mention, by name, by the one name that it begins, or by entry number such as `#7`."""
    event, key = event_of(call), name_key(text.removeprefix("@"))
    entrants = event.entrants.values()
    if account := account_in(text):
        found = [event.by_account[account]] if account in event.by_account else []
    else:
        found = (
            [each for each in entrants if key == f"#{each.number}"]
            or [each for each in entrants if name_key(each.profile.name) == key]
            or [each for each in entrants if key and name_key(each.profile.name).startswith(key)]
        )
    if not found:
        raise MistakeError(
            _(
                "I found no player “{name}” in this event. "
                "Mention them, or put a name with spaces in quotes.",
                name=text if account else escape(text[:60]),
            )
        )
    return _only(found)


def entrant_typed(call: Call, word: str) -> Entrant:
    """One word of a typed line. `Li Wei was late` must not be taken as about another, Li."""
    named, start = entrant_named(call, word), f"{fold(word)} "
    line = f" {' '.join(fold(call.typed).split())} "
    others = (each for each in event_of(call).entrants.values() if each is not named)
    names = ((each, fold(each.profile.name)) for each in others)
    longer = [each for each, name in names if name.startswith(start) and f" {name} " in line]
    return _only([named, *longer])


def _only(found: list[Entrant]) -> Entrant:
    if len(found) > 1:
        names = listed(f"{escape(each.profile.name)} (#{each.number})" for each in found[:10])
        raise MistakeError(_("Which player? That could be {players}.", players=names))
    return found[0]
