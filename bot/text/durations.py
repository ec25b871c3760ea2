"""Lengths of time in words."""

from datetime import timedelta

from bot.text.i18n import ngettext


def duration_text(duration: timedelta) -> str:
    """In the largest unit that is exact, because a rule's 90 seconds must not read as 2 minutes."""
    seconds = round(duration.total_seconds())
    if seconds % 60 or not seconds:
        return ngettext("{n} second", "{n} seconds", seconds)
    if seconds % 3600:
        return ngettext("{n} minute", "{n} minutes", seconds // 60)
    if seconds % 86400:
        return ngettext("{n} hour", "{n} hours", seconds // 3600)
    return ngettext("{n} day", "{n} days", seconds // 86400)
