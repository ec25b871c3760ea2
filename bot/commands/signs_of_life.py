"""Noting that a member is about, in every event that could otherwise take them for absent."""

import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

from discord.utils import utcnow

from bot.engine import destinations
from bot.engine.journals import EventJournal
from core.journal import Actor, RefusedError
from core.tournament.requests.signs import Speak

if TYPE_CHECKING:
    from bot.commands.call import Call

log = logging.getLogger(__name__)


@asynccontextmanager
async def sign_of_life(call: "Call") -> AsyncIterator[None]:
    """Around the answer to anything said to the bot or pressed, however that answer ends."""
    marks = [(journal, len(journal.lines)) for journal in _entered(call, None)]
    try:
        yield
    finally:
        for journal, mark in marks:
            await _note(call, journal, Speak(_board(call, journal), mark))


async def overhear(call: "Call") -> None:
    """A message in a server that was not for the bot, which sees who wrote but not what."""
    if call.guild is None or call.channel is None:
        return
    room = getattr(call.channel, "parent_id", None) or call.channel.id
    for journal in _entered(call, call.guild.id):
        board = _board(call, journal)
        afar = board is None and room != journal.channel(call.setup)
        await _note(call, journal, Speak(board, overheard=True, afar=afar))


def _entered(call: "Call", guild: int | None) -> list[EventJournal]:
    account = call.account
    return [each for each in call.services.store.events(guild) if account in each.state.by_account]


def _board(call: "Call", journal: EventJournal) -> int | None:
    found = call.services.store.place_at(call.channel.id) if call.channel else None
    return destinations.game_at(found[1]) if found and found[0] is journal else None


async def _note(call: "Call", journal: EventJournal, sign: Speak) -> None:
    """Most signs are no news, and those never wait for the journal's lock."""
    actor = Actor(call.account)
    if journal.is_over or not sign.decide(journal.state, actor, utcnow()):
        return
    try:
        await call.services.ledger.submit(journal, sign, actor)
    except (RefusedError, sqlite3.OperationalError) as error:
        log.warning("A sign of life is missing from journal %s: %s", journal.id, error)
