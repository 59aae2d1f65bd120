"""How long a game lasts, in rolls or in seconds."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate, islice

# Enough for the longest clock at one step a second, and few enough to be done in a blink.
MOST_STEPS = 4000
_ROUNDING = 1e-12


@dataclass(frozen=True)
class Lengths:
    """The chance of each length, the shortest first. The rare longest games are left off."""

    chances: dict[int, float]

    @staticmethod
    def collect(
        finishes: Iterable[tuple[int, float]], share: float = 1, longest: float = 0
    ) -> "Lengths":
        """Stops with `share` of all games, or past the `longest` length of interest."""
        chances, total = {}, 0.0
        for length, chance in islice(finishes, MOST_STEPS):
            if total >= share - _ROUNDING or 0 < longest < length:
                break
            if chance:
                chances[length] = chance
                total += chance
        return Lengths(chances)

    @property
    def median(self) -> int | None:
        return self.quantile(0.5)

    @property
    def mode(self) -> int | None:
        return max(self.chances, key=self.chances.__getitem__, default=None)

    def quantile(self, share: float) -> int | None:
        """The least length that this share of games keep to; None if that is beyond reckoning."""
        totals = zip(self.chances, accumulate(self.chances.values()), strict=True)
        return next((length for length, total in totals if total >= share - _ROUNDING), None)

    def chance_within(self, longest: float) -> float:
        within = (chance for length, chance in self.chances.items() if length <= longest)
        return min(1.0, sum(within, 0.0))

    def bars(self, width: int, count: int) -> list[float]:
        """For a chart: the chance of a length up to `width`, of one up to twice that, and so on."""
        bars = [0.0] * count
        for length, chance in self.chances.items():
            if (index := (length - 1) // width) < count:
                bars[index] += chance
        return bars
