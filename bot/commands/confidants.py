"""Finding the people who could be told of a private call.

Discord does not list a role's members for this bot, so it asks after the officials that it knows.
"""

from collections.abc import Iterator
from itertools import islice

from bot.commands.call import Call
from bot.commands.context import journal_of
from core.journal import Actor
from core.tournament import facts as f
from core.tournament.terms import Ground

OFFICIALS_ASKED = 12  # each costs a request
_RULINGS = (f.CaseClosed, f.Penalised, f.Voided, f.Extended)


async def officials(call: Call) -> tuple[Actor, ...]:
    """The event's referees and organisers, in the order in which to turn to them."""
    accounts = islice(filter(None, dict.fromkeys(_likely(call))), OFFICIALS_ASKED)
    found = [await _official(call, account) for account in accounts]
    return tuple(filter(None, found))


async def owner(call: Call) -> Actor | None:
    """The server's, who has an organiser's powers but may take no interest in the event."""
    guild = call.services.client.get_guild(journal_of(call).guild)
    return await _official(call, guild.owner_id) if guild and guild.owner_id else None


async def _official(call: Call, account: int) -> Actor | None:
    member = await call.member_of(journal_of(call).guild, account)
    actor = call.actor_of(member) if member and not member.bot else None
    return actor if actor and actor.referee else None


def _likely(call: Call) -> Iterator[int | None]:
    journal = journal_of(call)
    event, guild = journal.state, call.services.client.get_guild(journal.guild)
    yield from (event.duty_referee(event.round), event.creator, *event.duty)
    yield from call.services.officials_seen[journal.guild]
    for line in reversed(event.lines):
        ruled = isinstance(line.fact, f.Decided) and line.fact.ground is Ground.RULING
        if ruled or (isinstance(line.fact, _RULINGS) and line.fact.reason is not None):
            yield line.actor
    for id in (call.setup.referee_role, call.setup.organiser_role):
        if guild and (role := guild.get_role(id or 0)):
            yield from (member.id for member in role.members)
