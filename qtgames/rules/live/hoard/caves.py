"""The caves of a lesson. A few dozen are made and solved, and the whole class shares them."""

from collections.abc import Callable, Iterator
from itertools import product

from qtgames.rules.chance import Chance
from qtgames.rules.live.hoard.trail import RULES, Trail, turn_length
from qtgames.rules.treasure.generator import draw_cave
from qtgames.rules.treasure.house_rules import Twist
from qtgames.rules.treasure.hunt import Hunt
from qtgames.rules.treasure.solver import best_hunt
from qtgames.rules.treasure.state import MOVES_FOR_RIGHT, MOVES_FOR_WRONG
from qtgames.rules.treasure.variants import VARIANTS

_Kind = tuple[int, tuple[Twist, ...]]  # the moves that a cave is for, and what it has
_LAYOUTS = {9: 16, 7: 12, 5: 8, 3: 4}  # by moves, once all twists are in. Other kinds have one.


class CaveStock:
    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self._made: dict[tuple[_Kind, int], Hunt] = {}

    def fill(self, quota: int, report: Callable[[float], object]) -> None:
        """Makes all that the lesson can need. It is slow, and is for a worker."""
        kinds = {
            (sum(bought), RULES.twists(number))
            for number, length in enumerate(_turn_lengths(quota), 1)
            for bought in product((MOVES_FOR_RIGHT, MOVES_FOR_WRONG), repeat=length)
        }
        wanted = [(kind, layout) for kind in kinds for layout in range(_layouts(kind))]
        for done, (kind, layout) in enumerate(wanted):
            report(done / len(wanted))
            self._layout(kind, layout)

    def next_for(self, pupil: int, trail: Trail) -> tuple[Hunt, int]:
        """A cave after its best route, and which variant of it they are to get."""
        kind = trail.moves, trail.twists
        rng = self._chance.for_draw(f"cave {pupil}", trail.round_number)
        layout = (pupil + trail.round_number) % _layouts(kind)
        return self._layout(kind, layout), rng.choice(VARIANTS)

    def _layout(self, kind: _Kind, layout: int) -> Hunt:
        if (kind, layout) not in self._made:
            moves, twists = kind
            rng = self._chance.for_draw(f"layout {moves} {len(twists)}", layout)
            self._made[kind, layout] = best_hunt(draw_cave(rng, moves, twists), moves)
        return self._made[kind, layout]


def _turn_lengths(quota: int) -> Iterator[int]:
    left = quota or RULES.rounds * RULES.questions
    while left:
        yield (length := turn_length(left))
        left -= length


def _layouts(kind: _Kind) -> int:
    moves, twists = kind
    return _LAYOUTS.get(moves, 1) if twists == RULES.twists(RULES.rounds) else 1
