"""Why typed text is no time."""

from enum import Enum

from bot.text.i18n import N_, _


class TimeProblem(Enum):
    TOO_LONG = N_("That is too long for a time. Write it like: tomorrow 8pm")
    NOT_A_TIME = N_("I cannot read that as a time. Write it like: tomorrow 8pm, or Monday 21:00")
    NOT_A_CLOCK = N_("That is not a time of day. Write it like: 23:00, or 11pm")
    NOT_A_DATE = N_("I cannot read that as a date. Write it like: Jan 10, or tomorrow")
    NOT_A_DURATION = N_("I cannot read that as a length of time. Write it like: 90s, 15m or 2d")
    NOT_A_ZONE = N_(
        "I do not know that time zone. Name a big city that keeps it, "
        "or give its offset, like: UTC+2"
    )
    TOO_MANY = N_("Offer at most four times, or a range, like: tomorrow 7pm-10pm")
    NO_HOUR = N_("That gives no hour. Add one, like: tomorrow 8pm")
    NO_SUCH_DAY = N_("The calendar has no such day. Write the date like: Jan 10")
    HALF_OF_DAY = N_("That could be before or after noon. Say which, like: 8am, 8pm or 20:00")
    MIDNIGHT = N_("Midnight could be the start or the end of that day. Write 00:00 or 24:00.")
    DAY_OR_MONTH = N_("I cannot tell the day from the month there. Write the date like: Mar 4")
    WHICH_WEEK = N_("That could be this week or the next. Give the date, like: Jan 10")
    WRONG_WEEKDAY = N_("That date is not on that weekday. Give just the date, like: Jan 10")
    SKIPPED = N_("The clocks go forward that night and skip that time. Choose another, like: 4am")
    REPEATED = N_(
        "The clocks go back that night, so that time comes twice. Add the offset, like: 01:30 UTC-4"
    )


class TimeError(ValueError):
    """Its text is in the language being spoken when it is shown, and quotes nothing typed."""

    def __init__(self, problem: TimeProblem) -> None:
        super().__init__(problem)
        self.problem = problem

    def __str__(self) -> str:
        return _(self.problem.value)
