"""Decides, for a whole file, what its answer column means."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from qtgames.banks.choices import KeyStyle
from qtgames.banks.tables.labels import LATIN, label_and_text, label_of, place_of, text_and_label
from qtgames.banks.tables.several import labelled_places, listed_texts
from qtgames.banks.tables.special_cells import MarkedKey
from qtgames.banks.tables.words import truth

_AMOUNT = re.compile(r"[$€£₺]?(\d+)(?:[.,]0+)?(?: ?(?:[^\W\d]+|%|°\w?))?")
_FIGURE = re.compile(r"\0.?\d")
_LETTER = re.compile(r"\0[^\W\d]\0")
_LONGEST_LABEL = 24
_CAPITALS = re.compile(r"\0[A-Z]{2,6}\0")

Right = int | tuple[int, ...]  # one option's place, or those of several


class Meanings(NamedTuple):
    """The option that one row's key names in each style, or None where that style does not fit."""

    letter: Right | None = None
    position: Right | None = None
    position0: Right | None = None
    text: Right | None = None
    is_like_options: bool = False  # a figure among figures or a letter among letters

    def by(self, style: KeyStyle) -> Right | None:
        place: Right | None = getattr(self, style)
        return place


_shared = lru_cache(maxsize=4096)(Meanings)  # a long file has few distinct ones


def places_in(right: Right | None) -> tuple[int, ...]:
    return () if right is None else (right,) if isinstance(right, int) else right


def right_of(places: Sequence[int], options: Sequence[str]) -> Right | None:
    """None unless every place has an option."""
    if not places or any(_filled(options, place) is None for place in places):
        return None
    return places[0] if len(places) == 1 else tuple(places)


def read_key(key: str, options: Sequence[str], alphabet: str) -> Meanings:
    if isinstance(key, MarkedKey):
        right = right_of(key.places, options)
        return _shared(right, right, right, right)
    text = options.index(key) if key and key in options else None
    place, is_figure = _place(key, alphabet) if len(key) < _LONGEST_LABEL else (None, False)
    if place is None:
        if text is None and key:
            text = _close_text(key, options, alphabet)
        # An option such as "A and C" says just that, but 1,3 may be a list all the same.
        if not key or (text is not None and not key[0].isdigit()):
            return _shared(None, None, None, text)
        return _meanings_of_list(key, options, alphabet, text)
    joined = "\0" + "\0".join(options) + "\0"
    alike = bool((_FIGURE if is_figure else _LETTER).search(joined))
    # Comparing loosely is slow, and a key of one sign seldom needs it.
    may_be_close = len(key) > 1 or key in "tTfF" or (alike and _start(key).search(joined))
    if text is None and may_be_close:
        text = _close_text(key, options, alphabet)
    if is_figure:
        return _shared(None, _filled(options, place), _filled(options, place + 1), text, alike)
    return _shared(_filled(options, place), None, None, text, alike)


class OneOption(NamedTuple):
    letter: int | None
    position: int | None
    text: int | None
    is_like_options: bool


def meanings(key: str, options: Sequence[str], alphabet: str) -> OneOption:
    """For a format whose key names only one option."""
    found = read_key(key, options, alphabet)
    letter, position, text = (
        each if isinstance(each, int) else None
        for each in (found.letter, found.position, found.text)
    )
    return OneOption(letter, position, text, found.is_like_options)


def names_several(key: str) -> bool:
    return len(labelled_places(key, LATIN)[0]) > 1


def _meanings_of_list(
    key: str, options: Sequence[str], alphabet: str, text: Right | None
) -> Meanings:
    """`text` is the one option that the whole key spells, if there is one."""
    places, are_figures = labelled_places(key, alphabet)
    if text is None:
        text = _several_texts(key, options)
    if not places:
        return _shared(None, None, None, text)
    joined = "\0" + "\0".join(options) + "\0"
    if are_figures:
        from_1, from_0 = (right_of([at + step for at in places], options) for step in (0, 1))
        return _shared(None, from_1, from_0, text, bool(_FIGURE.search(joined)))
    alike = _LETTER.search(joined) or (key.isalpha() and _CAPITALS.search(joined))
    return _shared(right_of(places, options), None, None, text, bool(alike))


def _several_texts(key: str, options: Sequence[str]) -> Right | None:
    for texts in listed_texts(key):
        loose = [_loose(option) for option in options]
        places = {
            options.index(text) if text in options else loose.index(_loose(text))
            for text in texts
            if text in options or loose.count(_loose(text)) == 1
        }
        if len(places) == len(texts) and (right := right_of(sorted(places), options)) is not None:
            return right
    return None


@lru_cache(maxsize=256)
def _place(key: str, alphabet: str) -> tuple[int | None, bool]:
    label = label_of(key)
    return place_of(label, alphabet), label.isdigit()


@lru_cache(maxsize=256)
def _start(key: str) -> re.Pattern[str]:
    return re.compile(rf"\0[$€£₺]?{re.escape(key)}(?!\d)", re.IGNORECASE)


def _filled(options: Sequence[str], place: int) -> int | None:
    return place if 0 <= place < len(options) and options[place] else None


def _loose(text: str) -> str:
    return " ".join(text.casefold().replace("i̇", "i").replace("’", "'").split()).removesuffix(".")


def _amount(text: str) -> str | None:
    match = _AMOUNT.fullmatch(text)
    return match[1] if match else None


def _close_text(key: str, options: Sequence[str], alphabet: str) -> int | None:
    """The one option that the key spells in another case, or as 4 for "4 cm", or as "B) Paris"."""
    loose = _loose(key)
    found = [at for at, option in enumerate(options) if option and _loose(option) == loose]
    if not found and key[0].isdigit() and key[-1].isdigit() and (amount := _amount(key)):
        found = [at for at, option in enumerate(options) if _amount(option) == amount]
    if not found and (parts := label_and_text(key) or text_and_label(key)):
        place = place_of(parts[0], alphabet)
        found = [
            at for at, one in enumerate(options) if at == place and _loose(one) == _loose(parts[1])
        ]
    if not found:
        texts = [parts[1] if (parts := label_and_text(one)) else "" for one in options]
        found = [at for at, text in enumerate(texts) if text == key]
    if not found and (side := truth(key)):
        sides = [(at, truth(option)) for at, option in enumerate(options) if option]
        if len(sides) == 2 and all(other for _, other in sides):
            found = [at for at, other in sides if other and other[1] == side[1]]
    return found[0] if len(found) == 1 else None


class Votes:
    """How well each style fits a file."""

    def __init__(self, rows: Iterable[Meanings]) -> None:
        self._counts = Counter(rows)

    def fits(self, style: KeyStyle, but_not: KeyStyle | None = None) -> int:
        return sum(
            count
            for row, count in self._counts.items()
            if row.by(style) is not None and (but_not is None or row.by(but_not) is None)
        )

    def fits_plainly(self, style: KeyStyle) -> int:
        """Counts only the rows whose key cannot be an option's text with a slip in it."""
        plain = (row for row in self._counts if not row.is_like_options)
        return sum(self._counts[row] for row in plain if row.by(style) is not None)

    def lists(self, style: KeyStyle) -> int:
        """How many rows name several options."""
        return sum(count for row, count in self._counts.items() if isinstance(row.by(style), tuple))

    def stand_ins(self, style: KeyStyle) -> list[KeyStyle]:
        """The styles of the rows that do not keep to this one."""
        odd = (stand_in(row, style) for row in self._counts if row.by(style) is None)
        return sorted({other for other in odd if other})

    def lone_proof(self, best: KeyStyle) -> Meanings | None:
        """The one row, itself a likely slip, that keeps the others from being read otherwise."""
        for style in (KeyStyle.TEXT, KeyStyle.LETTER, KeyStyle.POSITION):
            is_close = self.fits(best, but_not=style) == 1
            if is_close and any(disagree(row, style, best) for row in self._counts):
                row = next(
                    row
                    for row in self._counts
                    if row.by(best) is not None and row.by(style) is None
                )
                return row if row.is_like_options else None
        return None

    def contenders(self, *, may_count_from_0: bool) -> list[KeyStyle]:
        """The best style, then those that fit about as well and would mark other options right."""
        styles = [KeyStyle.TEXT, KeyStyle.LETTER, KeyStyle.POSITION]
        if may_count_from_0 or self.fits(KeyStyle.POSITION0, but_not=KeyStyle.POSITION):
            styles.append(KeyStyle.POSITION0)
        best = max(styles, key=self.fits)
        return [best, *(style for style in styles if self._rivals(style, best))]

    def _rivals(self, style: KeyStyle, best: KeyStyle) -> bool:
        if not any(disagree(row, style, best) for row in self._counts):
            return False
        # A list is hardly also an option's text by chance, row after row.
        is_all_text = best == KeyStyle.TEXT and not self.fits(style, but_not=best)
        if is_all_text and self.lists(style) == self.fits(style) and self.fits(best) > 2:
            return False
        only_best = self.fits(best, but_not=style)
        if only_best <= 2 * self.fits(style, but_not=best):
            return True
        # A few odd rows in a long file may be slips, and must not turn all the others.
        if style == KeyStyle.TEXT and not self.fits_plainly(best):
            return only_best * 5 <= self.fits(best)
        return best == KeyStyle.POSITION0 and only_best * 15 <= self.fits(best)


def disagree(row: Meanings, one: KeyStyle, other: KeyStyle) -> bool:
    return len({row.by(one), row.by(other)} - {None}) == 2


def stand_in(row: Meanings, style: KeyStyle) -> KeyStyle | None:
    """The style of a row that does not keep to the file's, if it cannot be mistaken."""
    if row.is_like_options:
        return None
    others = [KeyStyle.TEXT, KeyStyle.LETTER]
    if style != KeyStyle.POSITION0:
        others.append(KeyStyle.POSITION)
    return next((other for other in others if row.by(other) is not None), None)
