"""A list that only grows, and keeps all but its latest items compressed.

A live lesson has up to 140,000 actions. It needs the old ones again only if a restore has taken
them from the history.
"""

import pickle
import zlib
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar

Item = TypeVar("Item")

_PAGE = 128  # items, which are packed in under a millisecond
_OPEN_PAGES = 8  # which hold more than is usually waiting for the disk


class PackedList(Sequence[Item]):
    """One thread may read it while another appends. A packed item comes back as an equal copy."""

    def __init__(self, items: Iterable[Item] = ()) -> None:
        self._pages: list[list[Item] | bytes] = []
        self._latest: list[Item] = []
        self._length = 0
        for item in items:
            self.append(item)

    def append(self, item: Item) -> None:
        if self._length % _PAGE == 0:
            self._latest = []
            self._pages.append(self._latest)
            if (old := len(self._pages) - 1 - _OPEN_PAGES) >= 0:
                self._pages[old] = zlib.compress(pickle.dumps(self._pages[old]), 1)
        self._latest.append(item)
        self._length += 1

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Item]:
        return self._at(range(self._length))

    def __getitem__(self, index: Any) -> Any:
        places = range(self._length)[index]
        return next(self._at([places])) if isinstance(places, int) else list(self._at(places))

    def _at(self, places: Iterable[int]) -> Iterator[Item]:
        number, items = -1, list[Item]()
        for place in places:
            if place // _PAGE != number:
                page = self._pages[number := place // _PAGE]
                items = pickle.loads(zlib.decompress(page)) if isinstance(page, bytes) else page
            yield items[place % _PAGE]
