"""A cave turned, mirrored and recoloured. It looks new, and needs no second solving."""

from dataclasses import replace
from functools import cache
from itertools import permutations

from qtgames.rules.diamond.matrix import PLACES, SIDE
from qtgames.rules.treasure.cave import Cave, Cell, Chest, Colour, Gem, Route

_TURNS = 8  # four ways round, and each of them mirrored
_COLOURINGS = [dict(zip(Colour, order, strict=True)) for order in permutations(Colour)]
VARIANTS = range(_TURNS * len(_COLOURINGS))  # the first is the cave as it is


def cave_variant(cave: Cave, variant: int) -> Cave:
    to, colours = _places(variant % _TURNS), _COLOURINGS[variant // _TURNS]
    return Cave(
        to[cave.start],
        tuple(Gem(to[gem.cell], colours[gem.colour]) for gem in cave.gems),
        tuple(sorted(route_variant(cave.rocks, variant))),
        cave.chains,
        cave.golden and replace(cave.golden, cell=to[cave.golden.cell]),
        route_variant(cave.flight, variant),
        cave.chest and Chest(to[cave.chest.cell], to[cave.chest.key]),
        cave.tunnel and (to[cave.tunnel[0]], to[cave.tunnel[1]]),
        cave.rainbow and to[cave.rainbow],
        cave.leap,
    )


def route_variant(route: Route, variant: int) -> Route:
    return tuple(map(_places(variant % _TURNS).__getitem__, route))


@cache
def _places(turn: int) -> dict[Cell, Cell]:
    def moved(row: int, column: int) -> Cell:
        row = SIDE - 1 - row if turn & 1 else row
        column = SIDE - 1 - column if turn & 2 else column
        return (column, row) if turn & 4 else (row, column)

    return {cell: moved(*cell) for cell in PLACES}
