"""Puts rocks, gems and twists into a cave by chance. The generator judges the result."""

from collections.abc import Collection
from dataclasses import replace
from itertools import cycle
from random import Random

from qtgames.rules.diamond.matrix import PLACES, draw_bare_matrix
from qtgames.rules.modes.places import Place
from qtgames.rules.treasure.cave import (
    Cave,
    Cell,
    Chest,
    Colour,
    Gem,
    GoldenGem,
    apart,
)
from qtgames.rules.treasure.house_rules import Twist
from qtgames.rules.treasure.variants import VARIANTS, route_variant

_ROCKS = 6
_GEMS = 9
_GEMS_WITH_NO_CHAINS = 12  # as each is worth only 1
_GOLD_DISTANCES = range(2, 6)
_MOST_GOLD = 9
_SHORTEST_TUNNEL = 6  # moves, for someone who walks instead
_BAT_APPETITE = 3  # gems
_BAT_HEAD_START = 2  # moves before it can reach a gem

# In the later places the rocks make shapes. Each word is a row.
SHAPES = {
    Place.LIGHTHOUSE: (
        "#....# ...... ..##.. ..##.. ...... #....#",  # an island with a lagoon
        "##.... #..... ...#.. ..#... .....# ....##",  # a sandbank
        "..##.. ..##.. ...... ...... .#..#. .#..#.",  # coves
    ),
    Place.JUNGLE: (
        "...... .#..#. ...... .#..#. ...... .#..#.",  # a hall of pillars
        "...... .##.#. .#.... ....#. .#.##. ......",  # a courtyard
        "..#... ...... ..#... #.##.# ...... ..#...",  # four rooms
    ),
    Place.CAVE: (
        "...... .####. ....#. .#..#. .#.... ......",  # a spiral
        ".#.... .#.... .#..#. .#..#. ....#. ....#.",  # a winding passage
        "...... .#..#. ..#... ...#.. .#..#. ......",  # a crystal
    ),
}
# Bushes that are the meadow's only twist make a maze, where a gem that looks near may be far.
HEDGES = (
    "..#... ..#.#. ..#.#. ....#. ###.#. ......",
    "...... .####. ...#.. ##.#.# ...#.. .#....",
    ".#.... .#.##. .#..#. .##.#. ....#. .#....",
    "...#.. .#.#.. .#.... .####. ...#.. .#....",
)


def draw_layout(rng: Random, moves: int, twists: Collection[Twist], place: Place | None) -> Cave:
    """It lacks a twist for which there was no room."""
    is_maze = place is Place.MEADOW and len(twists) == 1
    shapes = HEDGES if is_maze else SHAPES.get(place, ()) if place else ()
    cave = _with_rocks(rng, shapes) if Twist.ROCKS in twists else Cave(rng.choice(PLACES), ())
    cave = replace(cave, chains=Twist.CHAINS in twists, leap=Twist.LEAP in twists)
    for twist, add in (
        (Twist.TUNNEL, _with_tunnel),
        (Twist.GOLDEN_GEM, _with_gold),
        (Twist.CHEST, _with_chest),
        (Twist.RAINBOW_GEM, _with_rainbow),
    ):
        if twist in twists:
            cave = add(rng, cave, moves)
    cells = rng.sample(_free(cave, cave.start), _GEMS if cave.chains else _GEMS_WITH_NO_CHAINS)
    cave = replace(cave, gems=tuple(map(Gem, cells, cycle(Colour))))
    return replace(cave, flight=_flight(rng, cave, moves)) if Twist.BAT in twists else cave


def _free(cave: Cave, start: Cell, within: range = range(len(PLACES))) -> list[Cell]:
    taken = {cave.start, start, *cave.special_cells}
    distances = cave.distances(start).items()
    return [cell for cell, moves in distances if moves in within and cell not in taken]


def _with_rocks(rng: Random, shapes: tuple[str, ...]) -> Cave:
    if not shapes:
        matrix = draw_bare_matrix(rng, _ROCKS)
        return Cave(matrix.tool, (), tuple(sorted(matrix.rocks)))
    rows = rng.choice(shapes).split()
    shape = tuple((row, column) for row, column in PLACES if rows[row][column] == "#")
    rocks = tuple(sorted(route_variant(shape, rng.choice(VARIANTS))))
    return Cave(rng.choice([cell for cell in PLACES if cell not in rocks]), (), rocks)


def _with_tunnel(rng: Random, cave: Cave, moves: int) -> Cave:
    mouth = rng.choice(_free(cave, cave.start, range(max(2, moves // 2))))
    far = _free(cave, mouth, range(_SHORTEST_TUNNEL, len(PLACES)))
    return replace(cave, tunnel=(mouth, rng.choice(far))) if far else cave


def _with_gold(rng: Random, cave: Cave, moves: int) -> Cave:
    if not (cells := _free(cave, cave.start, _GOLD_DISTANCES[: moves - 1])):
        return cave
    cell = rng.choice(cells)
    on_arrival = min(moves // 3, 3) + rng.randrange(4)  # for someone who goes straight there
    worth = cave.distances(cave.start)[cell] - 1 + max(2, on_arrival)
    return replace(cave, golden=GoldenGem(cell, min(worth, _MOST_GOLD)))


def _with_chest(rng: Random, cave: Cave, moves: int) -> Cave:
    """The key and then the chest are within the moves."""
    if not (keys := _free(cave, cave.start, range(moves // 2 + 1))):
        return cave
    left = moves - cave.distances(cave.start)[key := rng.choice(keys)]
    cells = _free(cave, key, range(min(left, 2), min(left, 4) + 1))
    return replace(cave, chest=Chest(rng.choice(cells), key)) if cells else cave


def _with_rainbow(rng: Random, cave: Cave, moves: int) -> Cave:
    cells = _free(cave, cave.start, range(2, 6)[: moves - 1])
    return replace(cave, rainbow=rng.choice(cells)) if cells else cave


def _flight(rng: Random, cave: Cave, moves: int) -> tuple[Cell, ...]:
    """From gem to gem, and never over its own track, which keeps that easy to read. Empty if the
    bat has flown into a corner.
    """
    gems = [gem.cell for gem in cave.gems]
    shunned = {cave.start, *cave.rocks, *cave.special_cells}
    flight = [rng.choice([cell for cell in PLACES if cell not in shunned and cell not in gems])]
    while len(flight) <= moves:
        left = [cell for cell in gems if cell not in flight]
        is_hungry = len(gems) - len(left) < _BAT_APPETITE and len(flight) >= _BAT_HEAD_START
        ways = [
            cell
            for cell in cave.neighbours[flight[-1]]
            if cell not in shunned and cell not in flight and (is_hungry or cell not in gems)
        ]
        if not ways:
            return ()
        rng.shuffle(ways)
        flight.append(min(ways, key=lambda way: min(apart(way, gem) for gem in left)))
    return tuple(flight)
