"""One walk through a cave: what each move takes, and what the bat takes."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

from qtgames.messages import translate
from qtgames.rules.game import require
from qtgames.rules.treasure.cave import CHEST_WORTH, Cave, Cell, Colour, Gem, Route

LONGEST_CHAIN = 3  # gems of one colour in a row are worth 1, 2, 3, 3…


@dataclass(frozen=True)
class Hunt:
    cave: Cave
    moves: int  # that were bought
    gems: tuple[Gem, ...]  # still lying there
    route: Route = ()
    haul: int = 0
    colour: Colour | None = None  # of the chain. None goes on with any, as after the rainbow gem.
    chain: int = 0  # what its latest gem was worth

    @staticmethod
    def begin(cave: Cave, moves: int) -> Hunt:
        return Hunt(cave, moves, cave.gems)

    @property
    def cell(self) -> Cell:
        return self.route[-1] if self.route else self.cave.start

    @property
    def moves_left(self) -> int:
        return self.moves - len(self.route)

    @property
    def bat(self) -> Cell | None:
        return self.cave.bat_after(len(self.route))

    @property
    def flight_ahead(self) -> Route:
        """As far as the moves that are left will take the bat."""
        return self.cave.flight[len(self.route) + 1 : self.moves + 1]

    @property
    def stolen(self) -> list[Gem]:
        """What the bat carries, in the order in which it took them."""
        gems = {gem.cell: gem for gem in self.cave.gems}
        flown = enumerate(self.cave.flight[1 : len(self.route) + 1], 1)
        return [gems[at] for moves, at in flown if at in gems and at not in self.route[:moves]]

    @property
    def can_leap(self) -> bool:
        if not (self.cave.leap and self.moves_left):
            return False
        steps = pairwise((self.cave.start, *self.route))
        return all(to in self.cave.neighbours[at] for at, to in steps)

    @property
    def must_leap(self) -> bool:
        """Nothing is left within a walk."""
        return self.can_leap and not self._within_a_walk()

    def landings(self) -> list[Cell]:
        """Where the leap can go: to anything that can be taken. Nearest first."""
        if not self.can_leap:
            return []
        latest = self._deadlines()
        return [cell for cell in self.cave.distances(self.cell) if latest.get(cell, 0) > 0]

    @property
    def golden_worth(self) -> int:
        """0 once it is taken or has faded away."""
        is_taken = self.cave.golden and self.cave.golden.cell in self.route
        return 0 if is_taken else self.cave.golden_worth_after(len(self.route))

    @property
    def has_rainbow_left(self) -> bool:
        return self.cave.rainbow is not None and self.cave.rainbow not in self.route

    @property
    def has_key(self) -> bool:
        return self.cave.chest is not None and self.cave.chest.key in self.route

    @property
    def has_opened_chest(self) -> bool:
        if not (self.cave.chest and self.has_key):
            return False
        return self.cave.chest.cell in self.route[self.route.index(self.cave.chest.key) :]

    @property
    def next_in_chain(self) -> int:
        """What a gem that goes on with the chain is worth."""
        return min(self.chain + 1, LONGEST_CHAIN) if self.cave.chains else 1

    @cached_property
    def is_done(self) -> bool:
        """As soon as nothing more can be taken, so that nobody has to walk off spare moves."""
        return not self.within_reach()

    def worth(self, gem: Gem) -> int:
        """If it were taken next."""
        return self.next_in_chain if self.colour in (None, gem.colour) else 1

    def within_reach(self) -> list[Cell]:
        """The gems that can be walked to, or else leapt to. Nearest first."""
        return self._within_a_walk() or self.landings()

    def _within_a_walk(self) -> list[Cell]:
        latest = self._deadlines()
        if (chest := self.cave.chest) and not self.has_key and self.can_leap:
            latest[chest.key] = self.moves_left - 1
        distances = self.cave.distances(self.cell)
        return [cell for cell, moves in distances.items() if 0 < moves <= latest.get(cell, 0)]

    def _deadlines(self) -> dict[Cell, int]:
        """The moves in which each thing must be had, before the gold fades or the bat comes."""
        flight, latest = self.flight_ahead, dict[Cell, int]()
        for gem in self.gems:
            latest[gem.cell] = flight.index(gem.cell) + 1 if gem.cell in flight else self.moves_left
        if golden := self.cave.golden:
            latest[golden.cell] = min(self.golden_worth, self.moves_left)
        if self.cave.rainbow and self.has_rainbow_left:
            latest[self.cave.rainbow] = self.moves_left
        if (chest := self.cave.chest) and not self.has_key:
            latest[chest.key] = self.moves_left - self.cave.distances(chest.key)[chest.cell]
        elif chest and not self.has_opened_chest:
            latest[chest.cell] = self.moves_left
        return latest

    def step(self, to: Cell) -> Hunt:
        """The player moves first, and so wins a gem that the bat is about to reach."""
        cave, haul, colour, chain = self.cave, self.haul, self.colour, self.chain
        if gem := next((gem for gem in self.gems if gem.cell == to), None):
            chain = self.worth(gem)
            haul += chain
            colour = gem.colour if cave.chains else None
        elif cave.golden and cave.golden.cell == to:
            haul += self.golden_worth
        elif cave.rainbow == to and self.has_rainbow_left:
            colour, chain = None, self.next_in_chain
            haul += chain
        elif cave.chest and cave.chest.cell == to and self.has_key and not self.has_opened_chest:
            haul += CHEST_WORTH
        emptied = (to, cave.bat_after(len(self.route) + 1))
        gems = tuple(gem for gem in self.gems if gem.cell not in emptied)
        return Hunt(cave, self.moves, gems, (*self.route, to), haul, colour, chain)

    def along(self, route: Route) -> list[Hunt]:
        """The hunt after each move. Raises IllegalActionError for a route that cannot be walked."""
        cause = translate("treasure", "A walk needs 1 to {most} moves.")
        require(1 <= len(route) <= self.moves_left, cause, most=self.moves_left)
        hunts = [self]
        for cell in route:
            cause = translate("treasure", "{cell} is not a free cell beside the player.")
            is_beside = cell in self.cave.neighbours[hunts[-1].cell]
            require(is_beside or cell in hunts[-1].landings(), cause, cell=list(cell))
            hunts.append(hunts[-1].step(cell))
        return hunts[1:]

    def steps(self) -> list[Hunt]:
        """From the beginning until now."""
        return list(accumulate(self.route, Hunt.step, initial=Hunt.begin(self.cave, self.moves)))

    def finds(self) -> dict[Cell, int]:
        """Where gems were taken, and what each was worth."""
        gains = ((after.cell, after.haul - before.haul) for before, after in pairwise(self.steps()))
        return {cell: gain for cell, gain in gains if gain}

    def route_to(self, goal: Cell, *, is_leaping: bool = False) -> Route:
        """Of the shortest routes the richest, then one that keeps a chain, then the straightest.
        It may cost more moves than are left, and is empty for a rock.
        """
        if (is_leaping or self.must_leap) and goal in self.landings():
            return (goal,)
        if goal not in self.cave.neighbours:
            return ()
        distances, hunts = self.cave.distances(goal), [self]
        for left in reversed(range(distances[self.cell])):
            hunts = [
                hunt.step(cell)
                for hunt in hunts
                for cell in self.cave.neighbours[hunt.cell]
                if distances[cell] == left
            ]
        walked = len(self.route)

        def merit(hunt: Hunt) -> tuple[int, ...]:
            turns = _turns((self.cell, *hunt.route[walked:]))
            return hunt.haul, hunt.has_key, hunt.chain, -turns

        return max(hunts, key=merit).route[walked:]


def _turns(cells: Route) -> int:
    is_level = [one[0] == other[0] for one, other in pairwise(cells)]
    return sum(one != other for one, other in pairwise(is_level))
