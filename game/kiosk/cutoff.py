"""The local time at which the ranking ends."""

import calendar
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta


@dataclass(frozen=True)
class Cutoff:
    time: time
    day: date | None = None  # without one, the ranking ends at that time on each day

    def time_left(self, now: datetime) -> timedelta:
        """Return the time until the ranking ends by the wall clock, or zero once it has."""
        end = datetime.combine(self.day or now.date(), self.time)
        return max(timedelta(), end - now.replace(tzinfo=None))

    @property
    def condition(self) -> str:
        """The SQL that holds for a score that was earned in time."""
        end = calendar.timegm(datetime.combine(self.day or date(1970, 1, 1), self.time).timetuple())
        return f"at + zone < {end}" if self.day else f"(at + zone) % 86400 < {end}"

    def __str__(self) -> str:
        clock = self.time.isoformat("seconds" if self.time.second else "minutes")
        return f"{self.day} {clock}" if self.day else clock
