"""Joins the words that stand together on a baseline."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from operator import attrgetter

from qtgames.banks.lines.pdf.page import LABEL, Piece, Word, around

# As shares of the size of the letters.
SAME_BASELINE = 0.18
_WIDE_GAP = 0.75
_AFTER_LABEL = 3.0
_SPACE = 0.15
_NARROW_SPACE = 0.03  # where the file itself has one


def is_spaced(before: Word, after: Word) -> bool:
    least = _NARROW_SPACE if after.follows_space else _SPACE
    return after.left - before.right > least * before.size


def is_label(text: str) -> bool:
    return bool(LABEL.fullmatch(text))


def pieces_of(words: list[Word]) -> list[Piece]:
    """From the top down. A label is joined to the text that hangs beside it."""
    pieces = []
    for row in _on_baselines(words):
        row.sort(key=attrgetter("left"))
        own, text = [row[0]], row[0].text
        for word in row[1:]:
            gap = (word.left - own[-1].right) / word.size
            if gap > _WIDE_GAP and not (
                gap < _AFTER_LABEL and is_label(text) and not _is_next_label(text, word.text)
            ):
                pieces.append(_piece(own, text))
                own, text = [], ""
            text += " " + word.text if own and is_spaced(own[-1], word) else word.text
            own.append(word)
        pieces.append(_piece(own, text))
    return pieces


def _is_next_label(label: str, text: str) -> bool:
    """As "B)" after "A)", with a picture between."""
    return is_label(text) and text[0].isalpha() == label[0].isalpha() and text[1:] == label[1:]


def _piece(words: list[Word], text: str) -> Piece:
    first = words[0]
    if all(word.top == first.top and word.bottom == first.bottom for word in words):
        main, edges = first, (first.left, first.top, words[-1].right, first.bottom)
    else:
        main, edges = max(words, key=lambda word: len(word.text)), around(words).edges
    return Piece(*edges, words, text, main.base, main.size, first.order)


def _on_baselines(words: list[Word]) -> list[list[Word]]:
    rows: list[list[Word]] = []
    for word in sorted(words, key=attrgetter("base")):
        is_alone = word.picture is not None and word.edges == word.picture.edges
        if rows and word.base - rows[-1][0].base <= 0.08 * word.size and not is_alone:
            rows[-1].append(word)
        else:
            rows.append([word])
    return rows


class Baselines:
    """Finds the words at a height without going through the whole page."""

    def __init__(self, words: list[Word], measure: Callable[[Word], None] = lambda _: None) -> None:
        self.measure = measure  # gives a word its `ends`
        self.words = sorted(words, key=attrgetter("base"))
        self._bases = [word.base for word in self.words]

    def between(self, top: float, bottom: float) -> list[Word]:
        return self.words[bisect_left(self._bases, top) : bisect_right(self._bases, bottom)]

    def replace(self, old: list[Word], new: list[Word]) -> None:
        for word in old:
            at = self.words.index(word, bisect_left(self._bases, word.base))
            del self.words[at], self._bases[at]
        for word in new:
            at = bisect_right(self._bases, word.base)
            self.words.insert(at, word)
            self._bases.insert(at, word.base)
