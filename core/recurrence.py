"""A start that comes round at the same hour of the local clock, whatever daylight saving does."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from msgspec import Struct

SIGNUP = timedelta(days=6)


class Recurrence(Struct, frozen=True):
    """Every so many `days`, counted from the day `anchor`."""

    anchor: date
    days: int
    hour: time
    zone: str

    def next_start(self, previous: datetime, now: datetime) -> datetime:
        """The first that is still to come and on a later day than the `previous` start.

        An hour that the clocks skip is an hour later, and one that they repeat is the first.
        """
        zone = ZoneInfo(self.zone)
        earliest = max(previous.astimezone(zone).date() + timedelta(1), now.astimezone(zone).date())
        day = earliest + timedelta((self.anchor - earliest).days % self.days)
        starts = (
            datetime.combine(day + timedelta(later), self.hour, zone).astimezone(UTC)
            for later in (0, self.days)
        )
        return next(start for start in starts if start > now)

    @property
    def signup(self) -> timedelta:
        """How long before a start its event opens: not while the last evening is being played."""
        return timedelta(hours=12) if self.days == 1 else SIGNUP
