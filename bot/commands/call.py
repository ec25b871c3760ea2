"""One use of a command: who is asking, where, and how to answer them."""

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

import discord

from bot.chat.text_mode import in_text_mode
from bot.commands.services import Services
from bot.commands.spec import Command
from bot.engine import destinations
from bot.engine.journals import EventJournal
from bot.games import Kit, kit_for
from bot.gateway.files import SentFile
from bot.gateway.posts import Button, Menu, Post, Target, messages, view
from bot.text.i18n import Language, _, speaking
from bot.text.locales import LOCALES, discord_language
from bot.text.mistakes import MistakeError
from core.games import GameKind
from core.journal import Account, Actor
from core.server import Setup
from storage.members import Preferences


class Call:
    def __init__(self, services: Services, source: discord.Message | discord.Interaction) -> None:
        self.services = services
        self.workers = services.workers  # the member's ration of them, while a command runs
        self.interaction = source if isinstance(source, discord.Interaction) else None
        self.message = source if isinstance(source, discord.Message) else None
        self.user = source.user if isinstance(source, discord.Interaction) else source.author
        self.guild = source.guild
        self.channel = source.channel
        self.sent: datetime = source.created_at
        self.stamp = source.id  # later messages have higher ones
        self.attachments: Sequence[SentFile] = getattr(source, "attachments", ())

        self.target = Target()  # set by a button, or by the thread
        self.journal: EventJournal | None = None  # the event, once it is known
        self.written_in: Language | None = None  # the language of a typed command's name
        self.typed = ""  # what followed that name
        self.acting_for: int | None = None
        self.given: Mapping[str, str] = {}  # the command's options, still as text
        self.questioned = False  # it was a question, or a guess at plain words
        self.read_as = ""  # the command that plain words were taken for, as it would be typed
        self.read_in_part = False  # that reading did not account for every word
        self.preface = ""  # opens the next reply
        self.chosen = False  # its event or game was picked from those offered
        self.sure = False  # they have said yes to the question that it asked first
        self.command: Command | None = None
        self.answering = asyncio.Lock()
        self._thinking = False

    @property
    def public(self) -> bool:
        return self.command is not None and self.command.public

    @property
    def is_on_a_card(self) -> bool:
        """Whether it came from a control of a card, which belongs to everyone who sees it."""
        message = self.interaction.message if self.interaction else None
        addresses = self.journal.addresses.items() if self.journal else ()
        return message is not None and any(
            address.last_message == message.id and destinations.is_card(place)
            for place, address in addresses
        )

    @property
    def account(self) -> Account:
        return Account(self.user.id)

    @property
    def preferences(self) -> Preferences:
        return self.services.members[self.user.id]

    @property
    def setup(self) -> Setup:
        guild = self.journal.guild if self.journal else self.guild and self.guild.id
        return self.services.store.server(guild).state.setup if guild else Setup()

    @property
    def language(self) -> Language:
        """The member's choice; else the one that they are evidently using; else the event's."""
        local = Language(
            self.journal.state.charter.language if self.journal else self.setup.language
        )
        shown = discord_language(self.interaction.locale.value) if self.interaction else None
        written = self.written_in
        if written and local in LOCALES[written].gives_way_to:
            written = local
        return Language(self.preferences.language or shown or written or local)

    @property
    def game(self) -> GameKind:
        """The event's; else the one that this server's events are all playing; else xiangqi."""
        if self.journal:
            return self.journal.state.regulations.game
        events = self.services.store.events(self.guild.id) if self.guild else []
        kinds = {each.state.regulations.game for each in events if not each.is_over}
        return kinds.pop() if len(kinds) == 1 and GameKind.OTHER not in kinds else GameKind.XIANGQI

    @property
    def kit(self) -> Kit:
        return kit_for(self.game)

    @property
    def text_mode(self) -> bool:
        """The member's own choice; or the event's, if others are going to hear the answer."""
        is_overheard = self.guild is not None and (self.message is not None or self.public)
        if self.journal and is_overheard:
            return in_text_mode(self.journal.state, [self.preferences])
        return self.preferences.text_only

    def speaking(self) -> AbstractContextManager[None]:
        return speaking(self.language, self.kit.colours, self.text_mode)

    @property
    def zone(self) -> ZoneInfo:
        local = self.journal.state.charter.zone if self.journal else self.setup.zone
        return ZoneInfo(self.preferences.zone or local)

    async def actor(self) -> Actor:
        """With the powers that their roles give them in the event's server, even by DM."""
        member = self.user if isinstance(self.user, discord.Member) else None
        if self.journal and (member is None or member.guild.id != self.journal.guild):
            member = await self.member_of(self.journal.guild)
        actor = self.actor_of(member) if member else Actor(self.account)
        if member and actor.referee:
            self.services.officials_seen[member.guild.id].add(member.id)
        return replace(
            actor, sure=self.sure, acting_for=self.acting_for, questioned=self.questioned
        )

    def actor_of(self, member: discord.Member) -> Actor:
        roles = {role.id for role in member.roles}
        manager = member.guild_permissions.manage_guild
        organiser = manager or self.setup.organiser_role in roles
        referee = organiser or self.setup.referee_role in roles
        names = tuple(filter(None, (member.nick, member.global_name, member.name)))
        return Actor(Account(member.id), referee, organiser, names=names, manager=manager)

    async def member_of(self, guild_id: int, account: int | None = None) -> discord.Member | None:
        guild = self.services.client.get_guild(guild_id)
        try:
            return await guild.fetch_member(account or self.user.id) if guild else None
        except discord.NotFound:
            return None

    async def reply(self, post: Post | str, *, private: bool = False) -> None:
        """Only to the asker where Discord allows that, unless the command is a public one."""
        if self.preface and not self.text_mode:  # by ear, the answer shows what was understood
            post = Post(post) if isinstance(post, str) else post
            post, self.preface = replace(post, text=f"{self.preface}\n{post.text}".strip()), ""
        if self.interaction is None:
            assert self.message
            await self._reply_to(self.message, post)
            return
        parts = await self._messages(post)
        ephemeral = private or not self.public
        async with self.answering:
            for part in parts:
                await self._respond(self.interaction, part, ephemeral=ephemeral)

    async def _reply_to(self, message: discord.Message, post: Post | str) -> None:
        """Less whatever the bot may not do in that channel, for which Discord would refuse it."""
        channel, allowed = message.channel, discord.Permissions.all()
        if isinstance(channel, discord.TextChannel | discord.Thread):
            allowed = channel.permissions_for(channel.guild.me)
        for part in await self._messages(post, may_attach=allowed.attach_files):
            if allowed.read_message_history:
                part["reference"] = message.to_reference(fail_if_not_exists=False)
            await channel.send(**part)

    async def _respond(
        self, interaction: discord.Interaction, part: dict[str, Any], *, ephemeral: bool
    ) -> None:
        if "files" in part and not interaction.response.is_done():  # an upload may be slow
            await interaction.response.defer(ephemeral=ephemeral, thinking=True)
            self._thinking = True
        if self._thinking:
            self._thinking = False
            part["attachments"] = part.pop("files", [])
            await interaction.edit_original_response(**part)
        elif interaction.response.is_done():
            await interaction.followup.send(**part, ephemeral=ephemeral)
        else:
            await interaction.response.send_message(**part, ephemeral=ephemeral)

    async def turn_page(self, post: Post) -> None:
        """Replace the message whose button was pressed, rather than adding another."""
        interaction = self.interaction
        pressed = interaction and interaction.type is discord.InteractionType.component
        if interaction and pressed and not self.is_on_a_card:
            first, *more = await self._messages(post)
            async with self.answering:
                if not (more or interaction.response.is_done()):
                    first["attachments"] = first.pop("files", [])
                    if first["attachments"]:
                        await interaction.response.defer()
                        await interaction.edit_original_response(**first)
                    else:
                        await interaction.response.edit_message(**first)
                    return
        await self.reply(post)

    async def swap_controls(self, menus: Sequence[Menu], buttons: Sequence[Button]) -> None:
        """Give the message that was pressed other controls, and leave its words alone."""
        assert self.interaction
        async with self.answering:
            if not self.interaction.response.is_done():
                await self.interaction.response.edit_message(view=view(buttons, menus))
                return
        await self.reply(Post(_("Choose what to move"), buttons, menus=menus), private=True)

    async def nod(self) -> bool:
        """Answer a press with no message, if a card or notice is about to show its effect."""
        async with self.answering:
            interaction = self.interaction
            if interaction is None or interaction.response.is_done():
                return False
            await interaction.response.defer()
            return True

    async def confide(self, post: Post | str) -> None:
        """Never in the channel: a typed command gets this answer by DM."""
        if self.interaction or self.guild is None:
            await self.reply(post, private=True)
            return
        try:
            for part in await self._messages(post):
                await self.user.send(**part)
        except discord.Forbidden:
            raise MistakeError(
                _("This answer is confidential and I cannot DM you. Use the slash command instead.")
            ) from None
        await self.reply(_("I have sent you the answer by DM."))

    async def _messages(self, post: Post | str, *, may_attach: bool = True) -> list[dict[str, Any]]:
        post = Post(post) if isinstance(post, str) else post
        if guild := (self.journal.guild if self.journal else self.guild and self.guild.id):
            post = await self.services.names.write_out(post, guild, [self.account])
        return await messages(
            post,
            self.services.picture_cache,
            self.workers,
            text_only=self.text_mode,
            may_attach=may_attach,
        )

    async def defer(self) -> None:
        """Discord wants a first answer within three seconds."""
        async with self.answering:
            if self.interaction and not self.interaction.response.is_done():
                await self.interaction.response.defer(ephemeral=not self.public, thinking=True)
                self._thinking = True
