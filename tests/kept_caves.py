"""Makes each cave once for all the windows' tests, most of which play by the same seed.

The tests of the rules and the models still make their own.
"""

from functools import cache
from random import Random

from qtgames.rules.treasure.generator import draw_cave


def keep_caves(monkeypatch):
    for user in ("qtgames.models.treasure", "qtgames.rules.live.hoard.caves"):
        monkeypatch.setattr(f"{user}.draw_cave", _kept_cave)


def _kept_cave(rng, *arguments, **named):
    cave, state = _drawn(rng.getstate(), *arguments, **named)
    rng.setstate(state)
    return cave


@cache
def _drawn(state, *arguments, **named):
    rng = Random()
    rng.setstate(state)
    return draw_cave(rng, *arguments, **named), rng.getstate()
