"""Refusals about a server's set-up and series, and about erasure."""

from enum import Enum

from bot.text.i18n import N_
from core import erasure, series, server

SENTENCES: dict[Enum, str] = {
    server.ServerRefusal.MANAGERS_ONLY: N_(
        "That needs the Manage Server permission or the organiser role."
    ),
    server.ServerRefusal.NOT_BANNED: N_("That member is not banned here."),
    series.SeriesRefusal.NOT_REPEATED: N_(
        "That event is not repeated. To mean another, add `event: NAME`."
    ),
    series.SeriesRefusal.TOO_MANY_REPEATS: N_(
        "A server can have {limit} repeats. End one with `event repeat stop`."
    ),
    erasure.ErasureRefusal.MANAGERS_ONLY: N_(
        "Erasing a server's data needs the Manage Server permission."
    ),
    erasure.ErasureRefusal.STILL_PLAYING: N_(
        "You are still playing in {name}. Ask again when it is over, or `leave` it first."
    ),
    erasure.ErasureRefusal.EVENT_UNFINISHED: N_(
        "{name} is not over. Use `event finish` or `event cancel` first."
    ),
    erasure.ErasureRefusal.SURE_TO_ERASE_MEMBER: N_(
        "Erase your name, details, words, files and settings, in every server? Your results stay, "
        "under an entry number. That cannot be undone."
    ),
    erasure.ErasureRefusal.SURE_TO_ERASE_SERVER: N_(
        "Erase every event, game, ban and setting of {name}? That cannot be undone."
    ),
    erasure.ErasureRefusal.ERASED: N_("That was erased with this server's data."),
}
