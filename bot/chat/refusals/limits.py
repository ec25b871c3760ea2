"""Refusals that protect the bot: its limits, and journals that are set aside."""

from enum import Enum

from bot.engine.journal_store import DamageRefusal
from bot.text.i18n import N_
from core.limits import LimitRefusal

SENTENCES: dict[Enum, str] = {
    DamageRefusal.EVENT_SET_ASIDE: N_(
        "I have set **{name}** aside because of a fault on my side. Its deadlines stand still, "
        "and nothing has been deleted. Ask whoever hosts me to run `caipan doctor`."
    ),
    DamageRefusal.SERVER_SET_ASIDE: N_(
        "I have set this server's set-up aside because of a fault on my side. Nothing has been "
        "deleted. Ask whoever hosts me to run `caipan doctor`."
    ),
    LimitRefusal.OPEN_CALLS: N_(
        "The referees already have {limit} calls of yours about this, and will answer them."
    ),
    LimitRefusal.TOO_OFTEN: N_(
        "You have done that {limit} times today, which is the limit. It works again {time}. "
        "If it cannot wait, ask a referee."
    ),
    LimitRefusal.TOO_FAR_AHEAD: N_("Nothing can be put off to more than {limit} years from now."),
    LimitRefusal.CASUAL_GAMES: N_(
        "The limit of {limit} casual games a day has been reached. More can begin {time}."
    ),
    LimitRefusal.EVENTS: N_("A server can create {limit} events a day. More can be made {time}."),
    LimitRefusal.UNFINISHED_EVENTS: N_(
        "A server can have {limit} unfinished events. Use `event finish` or `event cancel` first."
    ),
    LimitRefusal.GAME_FILES: N_(
        "I keep {limit} MB of your files for one game, so this was not recorded. "
        "Send it again without the screenshots, and keep them for a referee."
    ),
    LimitRefusal.MEMBER_FILES: N_(
        "I keep {limit} MB of a member's files in 30 days, so this was not recorded. "
        "Send it again without the screenshots, and keep them for a referee."
    ),
    LimitRefusal.SERVER_FILES: N_(
        "I keep {limit} MB of a server's files in 30 days, so this was not recorded. "
        "Send it again without the screenshots, and keep them for a referee."
    ),
}
