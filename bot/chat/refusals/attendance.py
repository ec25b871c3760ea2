"""Why a step of check-in is refused."""

from enum import Enum

from bot.text.i18n import N_
from core.tournament.refusals import AttendanceRefusal

SENTENCES: dict[Enum, str] = {
    AttendanceRefusal.ROLL_NOT_CALLED: N_("The roll call opens {time}. Say `here` then."),
    AttendanceRefusal.SURE_TO_CUT_ROLL_SHORT: N_(
        "The roll call is still open. Starting now also pairs those who have not answered: {n}. "
        "Start all the same?"
    ),
    AttendanceRefusal.NO_SPARE_GAME: N_(
        "There is no spare game for you. In a Swiss with a roll call, I offer one to two players "
        "who won by forfeit and have not met, while the round has time for it."
    ),
}
