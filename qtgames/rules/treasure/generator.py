"""Chooses caves that are fair for the moves that were bought, and worth thinking about."""

import math
from collections.abc import Collection
from dataclasses import replace
from itertools import pairwise
from random import Random

from qtgames.rules.modes.places import Place
from qtgames.rules.treasure.cave import Cave, Cell, apart
from qtgames.rules.treasure.house_rules import Twist
from qtgames.rules.treasure.hunt import Hunt
from qtgames.rules.treasure.layouts import draw_layout
from qtgames.rules.treasure.solver import glance_haul, good_hunt, greedy_hunt, one_click_haul

MOVES_FOR_A_DECISION = 5  # with fewer, one click can walk nearly every route

_PAR_A_MOVE = 0.6
_MORE_A_MOVE = {
    Twist.CHAINS: 0.25,
    Twist.GOLDEN_GEM: 0.25,
    Twist.CHEST: 0.3,
    Twist.RAINBOW_GEM: 0.2,
    Twist.LEAP: 0.4,
}
LEAST_RICH_GOLD = 7  # what a rich golden gem pays, even to the last move
_HURRIED_SHARE = 0.25  # of the golden gems, which the best way goes straight to
# Faults are counted in diamonds away from par.
_SLIGHT, _DULL, _EASY, _OBVIOUS = 1.5, 3, 5, 100
_KEEN_PREY = 3  # gems
# Counts, unlike a clock, give the same cave on any PC.
_USUAL_TRIES, _MOST_TRIES = 8, 100


def least_haul(moves: int) -> int:
    """What every cave gives even to someone who always goes to the nearest gem."""
    return max(1, moves // 3)


def par(moves: int, twists: Collection[Twist]) -> float:
    """The best haul that is aimed at, so that the same answers earn about the same."""
    return moves * (_PAR_A_MOVE + sum(_MORE_A_MOVE.get(twist, 0) for twist in twists))


def draw_cave(
    rng: Random,
    moves: int,
    twists: Collection[Twist],
    place: Place | None = None,
    *,
    is_gentle: bool = False,
    is_tricky: bool = False,
    has_rich_gold: bool = False,
    has_keen_bat: bool = False,
) -> Cave:
    """The first with only slight faults, or else the least faulty. In a gentle cave the nearest
    gem is a good choice, and in any other it is not the best. In a tricky one, the best way
    begins poorly. A keen bat is after several gems, and the best way beats it to one.
    """
    is_hurried = rng.random() < _HURRIED_SHARE
    aim = par(moves, twists) + has_rich_gold * LEAST_RICH_GOLD
    faults: dict[Cave, float] = {}
    while (least := min(faults.values(), default=math.inf)) > _SLIGHT:
        if len(faults) >= (_USUAL_TRIES if least < _OBVIOUS else _MOST_TRIES):
            break
        cave = draw_layout(rng, moves, twists, place)
        if set(cave.twists) != set(twists):
            continue
        if has_keen_bat and cave.flight and len(_prey(cave)) < min(moves // 3, _KEEN_PREY):
            continue
        if has_rich_gold and cave.golden:
            cave = replace(cave, golden=replace(cave.golden, worth=LEAST_RICH_GOLD + moves - 1))
        if (nearest := greedy_hunt(cave, moves).haul) >= least_haul(moves):
            good = good_hunt(cave, moves)
            faults[cave] = (
                abs(good.haul - aim)
                + _DULL * _idle_twists(good, is_hurried)
                + _choice_fault(good, nearest, is_gentle)
                + _EASY * (is_tricky and glance_haul(cave, moves) >= good.haul)
                + has_keen_bat * _bat_fault(good)
            )
    return min(faults, key=faults.__getitem__)


def _prey(cave: Cave) -> set[Cell]:
    return {gem.cell for gem in cave.gems}.intersection(cave.flight)


def _bat_fault(good: Hunt) -> float:
    if not good.cave.flight or _prey(good.cave) & good.finds().keys():
        return 0
    return _OBVIOUS if good.moves >= MOVES_FOR_A_DECISION else _EASY


def _choice_fault(good: Hunt, nearest: int, is_gentle: bool) -> float:
    cave, moves = good.cave, good.moves
    if moves < MOVES_FOR_A_DECISION:
        return _DULL * (good.haul - nearest if is_gentle else nearest >= good.haul)
    if not is_gentle and nearest >= good.haul:
        return _OBVIOUS
    if one_click_haul(cave, moves) >= good.haul:
        return _OBVIOUS
    if is_gentle:
        return _DULL * (good.haul - nearest)
    lures = [cave.golden and cave.golden.cell, cave.chest and cave.chest.key]
    return _DULL * any(greedy_hunt(cave, moves, cell).haul >= good.haul for cell in lures if cell)


def _idle_twists(good: Hunt, is_hurried: bool) -> int:
    """How many play no part in the best way. That goes straight to the golden gem only in a
    hurried cave, so neither hurrying nor letting it fade is always right.
    """
    cave, cells = good.cave, (good.cave.start, *good.route)
    idle = [
        good.has_rainbow_left,
        cave.chest and not good.has_opened_chest,
        cave.tunnel and all(apart(*step) == 1 for step in pairwise(cells)),
    ]
    if golden := cave.golden:
        paid = good.finds().get(golden.cell, 0)
        most = cave.golden_worth_after(cave.distances(cave.start)[golden.cell] - 1)
        idle += [(paid == most) != is_hurried] * 2
    return sum(map(bool, idle))
