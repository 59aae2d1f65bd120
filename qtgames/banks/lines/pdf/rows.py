"""Sorts a block into rows, each with its raised and lowered letters, and places the pictures."""

import re
from bisect import bisect_left, bisect_right, insort
from dataclasses import dataclass
from itertools import pairwise
from operator import attrgetter

from qtgames.banks.lines.pdf.page import LABEL, Box, Doubt, Page, Piece, Style, Word, around
from qtgames.banks.lines.pdf.pieces import SAME_BASELINE, is_label

_BARE_LABEL = re.compile(r"[A-Fa-f]")
_OPTION = re.compile(r"[(（]?[^\W\d_][.)．）、]|[•☐☒○]")
_base = attrgetter("base")


@dataclass(slots=True, eq=False)
class Row:
    words: list[Word]  # from left to right
    base: float
    size: float

    @property
    def is_picture(self) -> bool:
        return all(word.picture for word in self.words)


def rows_of(pieces: list[Piece]) -> list[Row]:
    """The largest letters set the baselines, and the smaller join those that they stand beside."""
    rows: list[Row] = []
    largest = max((piece.size for piece in pieces), default=0)
    for piece in sorted(pieces, key=lambda piece: (-round(piece.size), -len(piece.text))):
        reach = max(piece.size, 0.75 * largest)
        start = bisect_left(rows, piece.base - reach, key=_base)
        near = rows[start : bisect_right(rows, piece.base + reach, key=_base)]
        near.sort(key=lambda row: abs(row.base - piece.base))
        if row := next((row for row in near if _belongs(piece, row)), None):
            row.words += piece.words
        else:
            insort(rows, Row(list(piece.words), piece.base, piece.size), key=_base)
    for row in rows:
        row.words.sort(key=attrgetter("left", "right"))
    for above, below in pairwise(rows):
        _doubt_if_tangled(above, below)
    return rows


def _belongs(piece: Piece, row: Row) -> bool:
    rise = (row.base - piece.base) / row.size
    if abs(rise) <= 2 * SAME_BASELINE:
        return True
    box = around(piece.words)  # the piece itself may have been mirrored
    if piece.size > 0.9 * row.size:
        # A label may be centred beside its text, and an option may sit a little off the line.
        is_clear = not any(w.left < box.right - 1 and box.left < w.right - 1 for w in row.words)
        return abs(rise) < 0.62 and is_clear
    return -0.45 < rise < 0.75 and any(word.meets(box, 0.6 * row.size) for word in row.words)


def _doubt_if_tangled(above: Row, below: Row) -> None:
    """Lines of text keep clear of each other. The parts of a formula do not."""
    if below.base - above.base < 0.85 * max(above.size, below.size):
        for word in above.words:
            for other in below.words:
                if not word.picture and not other.picture and word.meets(other, 0.1 * word.size):
                    word.doubt = other.doubt = Doubt.MATHS
                    return


def pin_pictures(figures: list[Box], page: Page) -> None:
    """Each becomes a piece: on the line of the label or the text that it goes with, or alone."""
    taken: set[Piece] = set()
    texts = list(page.pieces)
    for figure in sorted(figures, key=attrgetter("top", "left")):
        free = [piece for piece in texts if piece not in taken]
        host = _label_of(figure, figures, free, page.size) or _line_of(figure, texts, page.size)
        if host:
            taken.add(host)
            left = figure.left if _line_of(figure, [host], page.size) else host.right
            place = left, host.top, max(left, figure.right), host.bottom
            base, order = host.base, host.order
        else:
            before = [p for p in texts if p.top < figure.top and p.left < figure.right]
            over = [piece for piece in before if piece.right > figure.left - 10 * page.size]
            under = [p for p in texts if p.top >= figure.top and p.right > figure.left]
            nearest = over[-1] if over else under[0] if under else None
            place, base = figure.edges, figure.middle
            order = nearest.order if nearest else 0
        word = Word(*place, "", base, page.size, Style(), order, picture=figure)
        page.pieces.append(Piece(*place, [word], "", base, page.size, order))


def _label_of(figure: Box, figures: list[Box], pieces: list[Piece], size: float) -> Piece | None:
    labels = [p for p in pieces if is_label(p.text) or _BARE_LABEL.fullmatch(p.text)]
    beside = [
        label
        for label in labels
        if -size < figure.left - label.right < 4 * size
        and figure.top - size < label.middle < figure.bottom + size / 2
    ]
    if beside:
        return min(beside, key=lambda label: abs(label.middle - figure.middle))
    is_in_row = sum(other.top < figure.middle < other.bottom for other in figures) > 1
    stacked = [
        label
        for label in labels
        if figure.left - 2 * size < label.centre < figure.right and figure.meets(label, 2.5 * size)
    ]
    # The first label of a row is over its picture or under it, and so are the rest.
    return min(stacked, key=attrgetter("top")) if stacked and is_in_row else None


def _line_of(figure: Box, pieces: list[Piece], size: float) -> Piece | None:
    """The text that a small picture, such as a formula, stands in."""
    if figure.height > 3 * size:
        return None
    level = [p for p in pieces if figure.top < p.middle < figure.bottom and p.meets(figure, size)]
    return level[0] if len({round(piece.base / size) for piece in level}) == 1 else None


def with_pictures(pieces: list[Piece]) -> list[Row]:
    """A picture that stands beside the options belongs to the question, and so comes first."""
    alone = [piece for piece in pieces if _stands_alone(piece.words[0])]
    rows = rows_of([piece for piece in pieces if piece not in alone])
    for piece in sorted(alone, key=lambda piece: (piece.top // (3 * piece.size), piece.left)):
        at = sum(row.base < piece.bottom for row in rows)
        beside = [i for i, row in enumerate(rows) if piece.top < row.base < piece.bottom]
        options = [i for i in beside if _OPTION.match(rows[i].words[0].text)]
        if options:
            at = options[0]
            while at and _OPTION.match(rows[at - 1].words[0].text):
                at -= 1
        elif later := [i for i in beside[1:] if LABEL.match(rows[i].words[0].text)]:
            at = later[0]
        rows.insert(at, Row(piece.words, piece.base, piece.size))
    return rows


def _stands_alone(word: Word) -> bool:
    return word.picture is not None and word.edges == word.picture.edges
