"""An immutable list that grows without being copied.

Every state of a game holds all its answers so far, and undo keeps earlier states. With tuples, a
long game would take quadratic time and memory.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, TypeVar

Item = TypeVar("Item")

_SHORT_PART = 16  # items. It is copied, as a part for each item would weigh more than the items.


class GrowingList(Sequence[Item]):
    __slots__ = ("_earlier", "_latest", "_length")

    def __init__(self, latest: Iterable[Item] = (), earlier: "GrowingList[Item] | None" = None):
        self._earlier = earlier
        self._latest = tuple(latest)
        self._length: int = len(self._latest) + len(earlier or ())

    def plus(self, items: Iterable[Item]) -> "GrowingList[Item]":
        if len(self._latest) < _SHORT_PART:
            return GrowingList((*self._latest, *items), self._earlier)
        return GrowingList(items, self)

    def __len__(self) -> int:
        return self._length

    def __reversed__(self) -> Iterator[Item]:
        part: GrowingList[Item] | None = self
        while part:
            yield from reversed(part._latest)
            part = part._earlier

    def __iter__(self) -> Iterator[Item]:
        return reversed(list(reversed(self)))

    def __getitem__(self, index: Any) -> Any:
        return tuple(self)[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return f"GrowingList({list(self)})"


class ListSoFar(Sequence[Item]):
    """What a list that only grows holds now. Unlike a copy, it costs nothing to take."""

    def __init__(self, items: Sequence[Item]) -> None:
        self._items, self._length = items, len(items)

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, index: Any) -> Any:
        places = range(self._length)[index]
        if isinstance(places, int):
            return self._items[places]
        stop = places.stop if places.stop >= 0 else None
        return self._items[places.start : stop : places.step] if places else []

    def __iter__(self) -> Iterator[Item]:
        return islice(self._items, self._length)
