"""Cuts a page into blocks that are each read from the top down.

Empty space alone does not show columns, for options side by side and tables have it too. So the
order in the file is asked, and failing that, the way in which the two sides are numbered.
"""

import re
from bisect import bisect_left, bisect_right
from itertools import accumulate, pairwise
from operator import attrgetter
from statistics import median
from typing import NamedTuple

from qtgames.banks.lines.pdf.page import LABEL, Piece

_DEEPEST = 4
_MOST_TRIED = 5
_NARROWEST = 4  # in sizes of the letters
_NUMBER = re.compile(r"(?:\w+ ?)??(\d{1,4})[.)．、:](?!\d)")
_FIRST_OPTION = re.compile(r"[(（]?[AaАа][.)．）、]")


class Block(NamedTuple):
    pieces: list[Piece]
    right: float  # as far as its lines could reach
    is_cell: bool = False


class _Band(NamedTuple):
    pieces: list[Piece]
    is_split: bool


def blocks_of(pieces: list[Piece], right: float, size: float, depth: int = 0) -> list[Block]:
    best: list[_Band] = []
    best_count, gutter = 0, 0.0
    pieces = sorted(pieces, key=attrgetter("top"))
    for x in _gutters(pieces, size) if depth < _DEEPEST else []:
        bands = _bands(pieces, x, size)
        count = sum(len(band.pieces) for band in bands if band.is_split)
        if count > best_count:
            best, best_count, gutter = bands, count, x
    if not best:
        return [Block(pieces, right)] if pieces else []
    blocks = []
    for band in best:
        if band.is_split:
            one, other = _sides(band.pieces, gutter)
            blocks += blocks_of(one, gutter - size, size, depth + 1)
            blocks += blocks_of(other, right, size, depth + 1)
        else:
            blocks += blocks_of(band.pieces, right, size, depth + 1)
    return blocks


def _sides(pieces: list[Piece], x: float) -> tuple[list[Piece], list[Piece]]:
    return [p for p in pieces if p.left < x], [p for p in pieces if p.left >= x]


def _gutters(pieces: list[Piece], size: float) -> list[float]:
    """The places, each just left of some text, that the fewest lines cross."""
    lefts = sorted(piece.left for piece in pieces)
    rights = sorted(piece.right for piece in pieces)
    places = sorted({int(left) - 1.0 for left in lefts if left > lefts[0] + _NARROWEST * size})
    crossing = [bisect_left(lefts, x) - bisect_right(rights, x) for x in places]
    found = [
        (count, abs(2 * bisect_left(lefts, x) - len(lefts)), x)
        for at, (x, count) in enumerate(zip(places, crossing, strict=True))
        if (not at or count < crossing[at - 1] or x - places[at - 1] > _NARROWEST * size)
        and x < lefts[-2]
    ]
    return [x for *_, x in sorted(found)[:_MOST_TRIED]]


def _stripes(pieces: list[Piece]) -> list[list[Piece]]:
    """The pieces between one clear line across and the next."""
    stripes: list[list[Piece]] = []
    bottom = 0.0
    for piece in pieces:
        if not stripes or piece.top > bottom:
            stripes.append([])
            bottom = piece.top
        stripes[-1].append(piece)
        bottom = max(bottom, piece.bottom - 0.25 * piece.size)
    return stripes


def _bands(pieces: list[Piece], x: float, size: float) -> list[_Band]:
    bands: list[_Band] = []
    clear: list[list[Piece]] = []
    for stripe in _stripes(pieces):
        if any(piece.left < x < piece.right - 1 for piece in stripe):
            bands += [*_judged(clear, x, size), _Band(stripe, False)]
            clear = []
        else:
            clear.append(stripe)
    joined: list[_Band] = []
    for band in [*bands, *_judged(clear, x, size)]:
        is_tail = all(piece.left >= x for piece in band.pieces)
        if joined and not band.is_split and (is_tail or not joined[-1].is_split):
            joined[-1].pieces.extend(band.pieces)
        else:
            joined.append(_Band(list(band.pieces), band.is_split))
    return joined


def _judged(stripes: list[list[Piece]], x: float, size: float) -> list[_Band]:
    """Of stripes that nothing crosses at `x`, which are columns."""
    if not stripes:
        return []
    parts = _in_file_order(stripes)
    bands = [_Band(part, _is_written_apart(*_sides(part, x), size)) for part in parts]
    if sum(band.is_split for band in bands) == 1 and 2 * len(parts) < len(stripes):
        largest = max(bands, key=lambda band: len(band.pieces))
        if largest.is_split:
            return bands
    whole = [piece for stripe in stripes for piece in stripe]
    return [_Band(whole, True)] if _is_numbered_apart(*_sides(whole, x), size) else bands


def _in_file_order(stripes: list[list[Piece]]) -> list[list[Piece]]:
    """Cut wherever the file has all that is above before all that is below."""
    lasts = list(accumulate((max(p.order for p in stripe) for stripe in stripes), max))
    firsts = list(accumulate((min(p.order for p in stripe) for stripe in stripes[::-1]), min))
    parts: list[list[Piece]] = []
    for at, stripe in enumerate(stripes):
        if not at or lasts[at - 1] < firsts[-1 - at]:
            parts.append([])
        parts[-1] += stripe
    return parts


def _baselines(pieces: list[Piece]) -> list[int]:
    return sorted({round(piece.base / 3) * 3 for piece in pieces})


def _line_count(pieces: list[Piece], size: float) -> int:
    """The raised and lowered parts of a formula make no lines of their own."""
    bases = sorted(piece.base for piece in pieces)
    return 1 + sum(below - above > 0.8 * size for above, below in pairwise(bases))


def _is_column(pieces: list[Piece], size: float) -> bool:
    """Marks or answers down the edge of the page are narrow, or far apart."""
    if not pieces:
        return False
    width = max(piece.right for piece in pieces) - min(piece.left for piece in pieces)
    steps = [below - above for above, below in pairwise(_baselines(pieces))]
    return width > _NARROWEST * size and (not steps or median(steps) < 3.2 * size)


def _goes_with_labels(one: list[Piece], other: list[Piece]) -> bool:
    """Each option may have two parts, as in a table, though the file has it column by column."""
    if any(LABEL.match(piece.text) for piece in other):
        return False
    labelled = [piece.base for piece in one if LABEL.match(piece.text)]
    level = sum(any(abs(piece.base - base) < 1.5 for base in labelled) for piece in other)
    return level > 1 and level > 0.7 * len(other)


def _is_written_apart(one: list[Piece], other: list[Piece], size: float) -> bool:
    if not (_is_column(one, size) and _is_column(other, size)):
        return False
    if min(piece.left for piece in other) - max(piece.right for piece in one) < 0.3 * size:
        return False
    if _goes_with_labels(one, other):
        return False
    fewer, more = sorted(_line_count(side, size) for side in (one, other))
    sides = sorted([(p.order, False) for p in one] + [(p.order, True) for p in other])
    crossings = sum(a != b for (_, a), (_, b) in pairwise(sides))
    return more > 1 and (fewer > 1 or more < 5) and 3 * crossings <= fewer + 2


def _is_numbered_apart(one: list[Piece], other: list[Piece], size: float) -> bool:
    """Each side has questions of its own, and those on the right come after those on the left."""
    if not one or not other:
        return False
    numbers = []
    for side in (one, other):
        edge = min(piece.left for piece in side) + size
        found = [_NUMBER.match(piece.text) for piece in side if piece.left < edge]
        numbers.append([int(match[1]) for match in found if match])
        if not numbers[-1] or len(_baselines(side)) < 2 * len(numbers[-1]):
            return False
    has_options = all(any(_FIRST_OPTION.match(p.text) for p in side) for side in (one, other))
    step = numbers[1][0] - numbers[0][-1]
    return step > 0 if has_options else step == 1
