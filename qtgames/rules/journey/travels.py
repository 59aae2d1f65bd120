"""How far one player has come, and what they have done today."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from qtgames.rules.journey.stars import NO_STARS, Stars
from qtgames.rules.journey.stops import STOPS, Stop

DAILY_GOAL = 20  # right answers in any game, or about two stops. A day without them costs nothing.
CROWNS_IN_A_HUNT = 4  # one for each cave


@dataclass(frozen=True)
class Travels:
    player_id: int | None = None  # None for the guest
    stars: Mapping[Stop, Stars] = field(default_factory=dict)  # of the finished stops
    unfinished: Mapping[Stop, int] = field(default_factory=dict)  # each with its game's id
    latest: Stop | None = None  # the one that was played last
    right_today: int = 0
    crowns: Mapping[Stop, int] = field(default_factory=dict)  # the best visit's; a cup is 1

    @property
    def furthest(self) -> Stop:
        """It and all before it can be played."""
        finished = max((stop.number for stop in self.stars), default=0)
        return STOPS[min(finished, len(STOPS) - 1)]

    @property
    def is_complete(self) -> bool:
        return STOPS[-1] in self.stars

    @property
    def next_stop(self) -> Stop:
        """One that was just left unfinished, or a new one, or at the end one that lacks stars."""
        if self.latest and self.latest in self.unfinished:
            return self.latest
        if self.is_complete:
            return min(STOPS, key=lambda stop: self.star_count([stop]))
        return self.furthest

    def has_reached(self, stop: Stop) -> bool:
        return stop.number <= self.furthest.number

    def stars_at(self, stop: Stop) -> Stars:
        return self.stars.get(stop, NO_STARS)

    def star_count(self, stops: Iterable[Stop] = STOPS) -> int:
        return sum(self.stars_at(stop).bit_count() for stop in stops)
