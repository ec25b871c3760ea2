"""Times, dates, durations and zones as players type them, in any language.

What could mean two things is refused: a misread time can cost someone a game.
"""

from bot.commands.times.clocks import read_clock
from bot.commands.times.days import read_date, split_date
from bot.commands.times.durations import read_duration
from bot.commands.times.errors import TimeError
from bot.commands.times.moments import read_time, split_time
from bot.commands.times.offers import Times, depends_on_zone, read_times
from bot.commands.times.recurrences import read_recurrence, split_recurrence
from bot.commands.times.zones import read_zone

__all__ = [
    "TimeError",
    "Times",
    "depends_on_zone",
    "read_clock",
    "read_date",
    "read_duration",
    "read_recurrence",
    "read_time",
    "read_times",
    "read_zone",
    "split_date",
    "split_recurrence",
    "split_time",
]
