"""An event's entry among its server's scheduled events."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

import discord

from bot.engine import destinations
from bot.gateway.markup import channel_mention, channel_url, escape_around_links
from bot.outbox.notices import NoticeContext
from bot.text.i18n import _
from storage.outbox import Address

_DESCRIPTION_LENGTH = 1_000


async def update_calendar(client: discord.Client, context: NoticeContext) -> None:
    """Make the entry match the event. Safe to repeat, and one that was deleted stays so.

    Every member sees the calendar, so an event in a private channel is left out of it.
    """
    guild, addresses = client.get_guild(context.journal.guild), context.journal.addresses
    if guild is None or not may_use_calendar(guild):
        return
    event, channel = context.event, guild.get_channel(context.channel or 0)
    is_public = bool(channel and channel.permissions_for(guild.default_role).view_channel)
    is_coming = event.schedule[0] > context.line.at and not event.round
    is_wanted = is_public and not event.is_over
    known = addresses.get(destinations.CALENDAR)
    if not (known or (is_wanted and is_coming and event.signup_opened is not None)):
        return
    wanted = _entry(context, guild)
    entries = await client.http.get_scheduled_events(guild.id, with_user_count=False)
    if known:
        found = next((each for each in entries if int(each["id"]) == known.channel), None)
    else:  # it may have been made just before a crash
        own = (each for each in entries if int(each.get("creator_id") or 0) == guild.me.id)
        found = next((each for each in own if not _changes(each, wanted)), None)
        found = found or await client.http.create_guild_scheduled_event(guild.id, **wanted)
        addresses[destinations.CALENDAR] = Address(int(found["id"]))
    if found is None:
        return
    is_ahead = datetime.fromisoformat(found["scheduled_start_time"]) > context.line.at
    if not is_wanted or (is_ahead and event.round):  # Discord takes no start in the past
        await client.http.delete_scheduled_event(guild.id, found["id"])
        return
    if not (is_ahead and is_coming):
        del wanted["scheduled_start_time"]
    if changes := _changes(found, wanted):
        await client.http.edit_scheduled_event(guild.id, found["id"], **changes)


def may_use_calendar(guild: discord.Guild) -> bool:
    return guild.me.guild_permissions.create_events


def _entry(context: NoticeContext, guild: discord.Guild) -> dict[str, Any]:
    event = context.event
    where = _("Join and play in {channel}.", channel=channel_mention(context.channel or 0))
    description = f"{where}\n{escape_around_links(event.charter.description)}"
    return {
        "name": event.charter.name,
        "description": description[:_DESCRIPTION_LENGTH].strip(),
        "scheduled_start_time": event.schedule[0].isoformat(),
        "scheduled_end_time": event.schedule[-1].isoformat(),
        "entity_type": discord.EntityType.external.value,
        "entity_metadata": {"location": channel_url(guild.id, context.channel or 0)},
        "privacy_level": discord.PrivacyLevel.guild_only.value,
    }


def _changes(found: Mapping[str, Any], wanted: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in wanted.items() if found.get(key) != value}
