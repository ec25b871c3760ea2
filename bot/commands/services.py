"""The parts of the bot that a command may use."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import discord

from bot.engine.journal_store import JournalStore
from bot.engine.ledger import Ledger
from bot.engine.workers import Workers
from bot.gateway.names import Names
from bot.pictures.cache import PictureCache
from bot.sites import Fetcher
from storage.database import Database
from storage.members import Members

if TYPE_CHECKING:
    from bot.commands.questions import Questions


@dataclass(frozen=True, kw_only=True)
class Services:
    """Made once at start-up, and handed to every `Call`."""

    client: discord.Client
    database: Database
    store: JournalStore
    ledger: Ledger
    members: Members
    workers: Workers  # unrationed; a command uses `Call.workers`
    picture_cache: PictureCache
    names: Names
    fetcher: Fetcher
    questions: "Questions"
    # Where each member last spoke, to make sense of their DMs.
    last_server: dict[int, int] = field(default_factory=dict)
    # The officials who have spoken in each server since the start.
    officials_seen: dict[int, set[int]] = field(default_factory=lambda: defaultdict(set))
