"""The local time at which the ranking ends."""

import calendar
import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

DAWN = time(5)  # a daily cut-off before this ends the evening before, and the next day starts here
_DAY_SECONDS = 86_400
_TYPED = re.compile(r"(?:(\d{4}-\d\d-\d\d)[ T]+)?(\d?\d)((?::\d\d){1,2})", re.IGNORECASE)


@dataclass(frozen=True)
class Cutoff:
    time: time
    day: date | None = None  # without one, the ranking ends at that time on each day

    @classmethod
    def parse(cls, typed: str) -> "Cutoff":
        """Read a time of day, with or without a date. Raise `ValueError` if it is neither."""
        if found := _TYPED.fullmatch(typed):
            day, hour, rest = found.groups()
            is_midnight = hour == "24" and not rest.strip(":0")
            clock = time() if is_midnight else time.fromisoformat(f"{hour:0>2}{rest}")
            return cls(clock, date.fromisoformat(day) + timedelta(is_midnight) if day else None)
        if ":" not in typed:
            raise ValueError(typed)
        end = datetime.fromisoformat(typed)
        end = end.astimezone() if end.tzinfo else end
        return cls(end.time().replace(microsecond=0), end.date())

    def time_left(self, now: datetime) -> timedelta:
        """Return the time until the ranking ends by the wall clock, or zero once it has."""
        is_tomorrow = self.time < DAWN <= now.time()
        end = datetime.combine(self.day or now.date() + timedelta(is_tomorrow), self.time)
        return max(timedelta(), end - now.replace(tzinfo=None))

    @property
    def condition(self) -> str:
        """The SQL that holds for a score whose run started in time."""
        started = "(at + zone - seconds)"
        if self.day:
            return f"{started} < {_unix(self.day, self.time)}"
        # SQL's remainder keeps the sign of a time before 1970.
        clock = f"({started} % {_DAY_SECONDS} + {_DAY_SECONDS}) % {_DAY_SECONDS}"
        end, dawn = (_unix(date(1970, 1, 1), each) for each in (self.time, DAWN))
        return f"({clock} < {end} OR {clock} >= {dawn})" if end < dawn else f"{clock} < {end}"

    def __str__(self) -> str:
        clock = self.time.isoformat("seconds" if self.time.second else "minutes")
        return f"{self.day} {clock}" if self.day else clock


def _unix(day: date, clock: time) -> int:
    return calendar.timegm(datetime.combine(day, clock).timetuple())
