"""How long several teams take until the first of them finishes.

Teams never hinder each other, so the chance that the race ends in each round follows exactly from
one team's chain. So do the mean and the variance of the seconds that such a race takes. Only the
shape of those seconds is taken to be normal, which for a sum of many turns it nearly is.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from qtgames.analysis.absorbing import Floats
from qtgames.analysis.assumptions import Timing
from qtgames.analysis.chain import Chain, take_finished

_MOST_ROUNDS = 600
_NEGLIGIBLE = 1e-9
# Each game is weighed by exp(tilt * its seconds). The logarithm of the total weight has the mean
# as its slope and the variance as its curvature, so three tilts near 0 give both.
_TILT = 1e-4
_TILTS = (-_TILT, 0, _TILT)


@dataclass(frozen=True)
class _Ending:
    """The races that end in one round."""

    chance: float
    mean: float
    deviation: float


class Race:
    def __init__(self, chain: Chain, teams: int, timing: Timing, horizon: float) -> None:
        """It reckons up to the median and to `horizon` seconds, and little further."""
        self._endings = []
        total = 0.0
        for low, chance, high in islice(_weights(chain, teams, timing), _MOST_ROUNDS):
            if chance < _NEGLIGIBLE:
                continue
            down, up = math.log(low / chance), math.log(high / chance)
            mean, deviation = (up - down) / (2 * _TILT), math.sqrt(abs(up + down)) / _TILT
            self._endings.append(_Ending(chance, mean, max(deviation, 0.01)))
            if total <= 0.5:
                horizon = max(horizon, mean)
            total += chance
            if total > 1 - 1e-4 or mean - 2.5 * deviation > horizon:
                break

    def chance_within(self, seconds: float) -> float:
        return sum(
            (
                each.chance * math.erfc((each.mean - seconds) / each.deviation / math.sqrt(2)) / 2
                for each in self._endings
            ),
            0.0,
        )

    def median(self) -> float:
        if self.chance_within(math.inf) <= 0.5:
            return math.inf
        low, high = 0.0, 2 * self._endings[-1].mean
        while high - low > 0.5:
            middle = (low + high) / 2
            low, high = (middle, high) if self.chance_within(middle) < 0.5 else (low, middle)
        return high


def _weights(chain: Chain, teams: int, timing: Timing) -> Iterator[list[float]]:
    """For each round, the weight under each tilt of the races that end in it."""
    is_together = chain.rules.everyone_answers
    # When everyone answers, each team bears its share of the one question.
    saved = timing.question * (1 - 1 / teams) if is_together else 0

    def turn(chances: Floats, tilt: float) -> Floats:
        after = np.zeros_like(chances)
        for seconds, way in chain.turn(chances, timing):
            after += way * math.exp(tilt * (seconds - saved))
        return after

    chances, playing = [chain.start()] * len(_TILTS), np.ones(len(_TILTS))
    while True:
        chances = [turn(*pair) for pair in zip(chances, _TILTS, strict=True)]
        finished = np.array([take_finished(each) for each in chances])
        before, playing = playing, np.array([each.sum() for each in chances])
        # Teams seated after the first to finish still move only if they answered together.
        later = playing + finished if is_together else before
        by_seat = [playing**seat * finished * later ** (teams - 1 - seat) for seat in range(teams)]
        yield np.sum(by_seat, axis=0).tolist()
