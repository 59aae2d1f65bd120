"""A game's luck, all of which follows from one seed."""

from dataclasses import dataclass
from random import Random


@dataclass(frozen=True)
class Chance:
    seed: int

    def for_draw(self, kind: str, count: int) -> Random:
        """The generator for, say, the seventh roll.

        One shared generator would make the dice depend on how many questions were skipped, and a
        resumed game would need its inner state. This way the record says all that is needed.
        """
        return Random(f"{self.seed} {kind} {count}")
