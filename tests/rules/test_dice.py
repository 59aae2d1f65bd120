from collections import Counter
from random import Random

import pytest

from qtgames.rules.dice import SUMS, odds_of, roll_pair


def test_the_exact_odds():
    assert [36 * odds_of(total) for total in SUMS] == pytest.approx(
        [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    )


def test_each_die_gets_its_own_fair_value():
    rng = Random(1)
    pairs = Counter(roll_pair(rng) for _ in range(3600))
    assert len(pairs) == 36
    assert sum((count - 100) ** 2 / 100 for count in pairs.values()) < 66.6  # once in a thousand
