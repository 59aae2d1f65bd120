"""Cuts a stretch of time into the days, weeks, months or years of the local calendar."""

from datetime import date, datetime, time, timedelta
from enum import Enum, auto
from typing import NamedTuple

from qtgames.messages import translate


class Unit(Enum):
    DAY = auto()
    WEEK = auto()  # from Monday
    MONTH = auto()
    YEAR = auto()

    @property
    def heading(self) -> str:
        return {
            Unit.DAY: translate("progress", "Day by day"),
            Unit.WEEK: translate("progress", "Week by week"),
            Unit.MONTH: translate("progress", "Month by month"),
            Unit.YEAR: translate("progress", "Year by year"),
        }[self]

    def start_after(self, day: date) -> date:
        return {
            Unit.DAY: day + timedelta(1),
            Unit.WEEK: day + timedelta(7 - day.weekday()),
            Unit.MONTH: date(day.year + day.month // 12, day.month % 12 + 1, 1),
            Unit.YEAR: date(day.year + 1, 1, 1),
        }[self]


_SECOND_DAY, _YEAR_3000 = 86_400.0, 32_503_680_000
_MOST_DAYS = {Unit.DAY: 31, Unit.WEEK: 20 * 7, Unit.MONTH: 30 * 31}


class Timeline(NamedTuple):
    first: date
    last: date

    @property
    def unit(self) -> Unit:
        days = (self.last - self.first).days + 1
        return next((unit for unit, most in _MOST_DAYS.items() if days <= most), Unit.YEAR)

    @property
    def edges(self) -> list[date]:
        """The day on which each step starts, then the day after the last. The ends may be short."""
        edges, end = [self.first], self.last + timedelta(1)
        while edges[-1] < end:
            edges.append(min(end, self.unit.start_after(edges[-1])))
        return edges


def stored_time(value: object) -> float:
    """A damaged time reads as early in 1970, which every calendar function accepts."""
    if isinstance(value, int | float) and 0 <= value < _YEAR_3000:
        return value
    return _SECOND_DAY


def midnight(day: date) -> float:
    """When that day begins here. Where the clocks change, a day is not 24 hours."""
    return datetime.combine(day, time()).timestamp()
