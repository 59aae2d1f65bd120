"""Finds the best haul of a cave, and the haul of someone who does not look ahead."""

from functools import lru_cache, reduce
from heapq import nlargest

from qtgames.rules.treasure.cave import CHEST_WORTH, Cave, Cell, Colour, Route
from qtgames.rules.treasure.hunt import LONGEST_CHAIN, Hunt

# All that the rest of a hunt depends on, besides the moves made: the player's cell, a bit for
# each thing that is gone, and the chain's colour and length.
_Position = tuple[Cell, int, int, int]
_Way = tuple[int, Route]  # the haul, and how it was gathered
_NO_WAY: _Way = (0, ())
# The kinds of thing. A plain gem's is the number of its colour, from 0.
_ANY_COLOUR, _GOLD, _KEY, _CHEST = -1, -2, -3, -4
_BEAM = 24
_GLANCE = 3  # a beam that finds about what a child does who looks two gems ahead


@lru_cache(maxsize=128)
def best_hunt(cave: Cave, moves: int) -> Hunt:
    """The greatest haul. A quick search finds a good one, and a full one has only to beat it."""
    good = good_hunt(cave, moves)
    return _walked(cave, moves, _search(cave, moves, (good.haul, good.route)))


def good_hunt(cave: Cave, moves: int) -> Hunt:
    """Nearly always the best, in a fraction of the time."""
    return _walked(cave, moves, _search(cave, moves, _NO_WAY, _BEAM))


def glance_haul(cave: Cave, moves: int) -> int:
    """Of someone who follows only the few ways that begin best."""
    return _search(cave, moves, _NO_WAY, _GLANCE)[0]


def one_click_haul(cave: Cave, moves: int) -> int:
    """The most that the first click can take, on whichever cell it falls."""
    return _search(cave, moves, _NO_WAY, is_outward=True)[0]


def greedy_hunt(cave: Cave, moves: int, first: Cell | None = None) -> Hunt:
    """Always to the nearest gem, or so after going to `first`."""
    hunt = Hunt.begin(cave, moves)
    if first in (cells := hunt.within_reach()):
        cells = [first]
    while cells:
        hunt = hunt.along(hunt.route_to(cells[0]))[-1]
        cells = hunt.within_reach()
    return hunt


def _walked(cave: Cave, moves: int, way: _Way) -> Hunt:
    return reduce(Hunt.step, way[1], Hunt.begin(cave, moves))


def _things(cave: Cave) -> dict[Cell, tuple[int, int]]:
    """The bit and the kind of each."""
    colours = list(Colour)
    kinds = {gem.cell: colours.index(gem.colour) for gem in cave.gems}
    if cave.golden:
        kinds[cave.golden.cell] = _GOLD
    if cave.rainbow:
        kinds[cave.rainbow] = _ANY_COLOUR
    if cave.chest:
        kinds |= {cave.chest.key: _KEY, cave.chest.cell: _CHEST}
    return {cell: (1 << number, kind) for number, (cell, kind) in enumerate(kinds.items())}


def _search(
    cave: Cave, moves: int, best: _Way, beam: int | None = None, *, is_outward: bool = False
) -> _Way:
    """Tries every move from every position, or from the `beam` richest, and keeps the richest way
    to each. `Hunt.step` would be slow, so here are its rules in numbers. A test compares the two.
    """
    things, neighbours, hopes = _things(cave), cave.neighbours, _hopes(cave, moves)
    bits = {gem.cell: things[gem.cell][0] for gem in cave.gems}
    key, chest = (things[cave.chest.key][0], things[cave.chest.cell][0]) if cave.chest else (0, 0)
    longest = LONGEST_CHAIN if cave.chains else 1
    leap = 1 << len(things) if cave.leap and not is_outward else 0  # its bit, once it is spent
    if is_outward:
        far = cave.distances(cave.start)
        neighbours = {at: tuple(to for to in neighbours[at] if far[to] > far[at]) for at in far}

    def promise(each: tuple[_Position, _Way]) -> tuple[int, Route]:
        (_, gone, _, _), (haul, route) = each
        # Or no beam would fetch a key, and every one would leap at once.
        return haul + 2 * (gone & (key | chest) == key != 0) + 2 * bool(leap & ~gone), route

    reached: dict[_Position, _Way] = {(cave.start, 0, _ANY_COLOUR, 0): _NO_WAY}
    for made in range(moves):
        gold, bat = cave.golden_worth_after(made), cave.bat_after(made + 1)
        stolen, hope = bits.get(bat, 0) if bat else 0, hopes[made + 1]
        earlier = nlargest(beam, reached.items(), promise) if beam else reached.items()
        reached = {}
        leap_hope = sum(max(longest, cave.golden_worth_after(n)) for n in range(made + 1, moves))
        for (cell, gone, colour, chain), (haul, route) in earlier:
            locked = CHEST_WORTH if chest & ~gone else 0
            ways, before = neighbours[cell], gone
            if leap & ~gone and (cell in things or not made):  # from elsewhere, sooner is as good
                ways += _landings(cave, things, cell, gone, made, moves)
            for to in ways:
                if leap:
                    gone = before if to in neighbours[cell] else before | leap
                bit, kind = things.get(to, (0, _GOLD))
                if not bit & ~gone or (kind == _CHEST and not gone & key):
                    position, total = (to, gone | stolen, colour, chain), haul
                elif kind < _ANY_COLOUR:
                    worth = gold if kind == _GOLD else CHEST_WORTH if kind == _CHEST else 0
                    position, total = (to, gone | stolen | bit, colour, chain), haul + worth
                else:
                    goes_on = kind == colour or _ANY_COLOUR in (kind, colour)
                    worth = min(chain + 1, longest) if goes_on else 1
                    position = (to, gone | stolen | bit, kind if cave.chains else 0, worth)
                    total = haul + worth
                if total > best[0]:
                    best = (total, (*route, to))
                known = reached.get(position)
                most = leap_hope if leap & ~gone else hope[to]
                if total + most + locked > best[0] and (not known or total > known[0]):
                    reached[position] = (total, (*route, to))
    return best


def _landings(
    cave: Cave, things: dict[Cell, tuple[int, int]], at: Cell, gone: int, made: int, moves: int
) -> Route:
    """As `Hunt.landings`, without those that are a step away."""
    shut = set(cave.neighbours[at])
    if cave.golden and not cave.golden_worth_after(made):
        shut.add(cave.golden.cell)
    if (chest := cave.chest) and not gone & things[chest.key][0]:
        shut.add(chest.cell)
        if cave.distances(chest.key)[chest.cell] >= moves - made:
            shut.add(chest.key)
    return tuple(cell for cell, (bit, _) in things.items() if bit & ~gone and cell not in shut)


@lru_cache(maxsize=1)
def _hopes(cave: Cave, moves: int) -> list[dict[Cell, int]]:
    """After so many moves and at that cell, the gems can give no more than this. It is the haul
    if every gem had its highest worth, and grew again as soon as it was taken.
    """
    longest = LONGEST_CHAIN if cave.chains else 1
    worths = {gem.cell: longest for gem in cave.gems}
    if cave.rainbow:
        worths[cave.rainbow] = longest
    hopes = [dict.fromkeys(cave.neighbours, 0)]
    for made in reversed(range(moves)):
        if cave.golden:
            worths[cave.golden.cell] = cave.golden_worth_after(made)
        gains = {cell: hope + worths.get(cell, 0) for cell, hope in hopes[0].items()}
        hopes.insert(
            0, {cell: max(map(gains.__getitem__, ways)) for cell, ways in cave.neighbours.items()}
        )
    return hopes
