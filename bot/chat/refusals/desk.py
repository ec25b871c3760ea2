"""Refusals about cases, rulings and appeals."""

from enum import Enum

from bot.text.i18n import N_
from core.tournament.refusals import Refusal

SENTENCES: dict[Enum, str] = {
    Refusal.NO_SUCH_CASE: N_("There is no open case {line}. `ref queue` lists them."),
    Refusal.NEEDS_RESULT: N_("There is no single report to uphold here. Use `ref result`."),
    Refusal.NOTHING_TO_APPROVE: N_("No result is waiting for your approval."),
    Refusal.NOT_A_RULING: N_("Line {line} is not a ruling in force. `ref log` gives the numbers."),
    Refusal.NOTHING_TO_APPEAL: N_("There is no result or ruling for you to appeal against."),
    Refusal.APPEAL_LATE: N_("The time to appeal ran out {time}. You can still call a `referee`."),
    Refusal.ALREADY_CALLED: N_("The referees have that already."),
    Refusal.ALREADY_APPEALED: N_("You have appealed against that ruling already."),
}
