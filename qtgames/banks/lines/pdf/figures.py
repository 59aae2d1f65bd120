"""Finds the pictures: images and groups of drawn shapes, with their labels."""

import re
from collections import Counter
from collections.abc import Iterator

from qtgames.banks.lines.pdf.page import (
    LABEL,
    Box,
    Doubt,
    Kind,
    Page,
    Piece,
    Shape,
    around,
    is_white,
)
from qtgames.banks.lines.pdf.pieces import is_label

_MARGIN = 0.14  # of the page's height, where logos stand
# In sizes of the page's letters.
_NEAR = 0.7
_LABEL_REACH = 1.0
_LEAST_SIDE = 1.7
_LONGEST_LABEL = 16  # in characters
_SENTENCE_END = re.compile(r"[?？؟:：]$|\w\w\w[.。]$")
_BARE_LETTER = re.compile(r"[A-F]")

Sameness = tuple[object, ...]


def drop_decoration(pages: list[Page]) -> None:
    """Logos, watermarks, backgrounds, the frames round text, and small icons that recur."""
    counts = Counter(key for page in pages for key in set(map(_sameness, page.shapes)))
    icons = Counter(s.digest for page in pages for s in page.shapes if _is_small(s, page))
    behind = set()
    for page in pages:
        prose = [piece for piece in page.pieces if _is_prose(piece)]
        behind |= {_sameness(shape) for shape in page.shapes if _is_behind(shape, prose, page)}
    for page in pages:
        first = min((p.top for p in page.pieces if LABEL.match(p.text)), default=page.height)
        kept = []
        for shape in page.shapes:
            key = _sameness(shape)
            is_high = shape.bottom < _MARGIN * page.height
            is_outer = is_high or shape.top > (1 - _MARGIN) * page.height
            is_logo = is_outer and counts[key] >= max(2, len(pages) / 3)
            is_logo = is_logo or (is_high and page.number == 1 and shape.bottom < first)
            is_common = shape.digest and _is_small(shape, page) and icons[shape.digest] > 2
            is_icon = is_common and _starts_a_line(shape, page)
            kept += shape.rules if key in behind or is_logo or is_icon else [shape]
        page.shapes = kept


def _sameness(shape: Shape) -> Sameness:
    return shape.kind, shape.digest, *map(round, shape.edges)


def _is_small(box: Box, page: Page) -> bool:
    return max(box.width, box.height) < _LEAST_SIDE * page.size


def _starts_a_line(box: Box, page: Page) -> bool:
    """Further on, a small picture may be an option or a part of a formula."""
    level = [piece for piece in page.pieces if box.top < piece.middle < box.bottom]
    return not any(piece.left < box.left and piece.meets(box, 3 * page.size) for piece in level)


def _is_prose(piece: Piece) -> bool:
    is_item = bool(LABEL.match(piece.text)) and not is_label(piece.text)
    return is_item or len(piece.text) > 2 * _LONGEST_LABEL or bool(_SENTENCE_END.search(piece.text))


def _is_behind(shape: Shape, prose: list[Piece], page: Page) -> bool:
    if shape.kind is Kind.RULE or _is_small(shape, page):
        return False
    inner = Box(shape.left + page.size, shape.top, shape.right - page.size, shape.bottom)
    near = [p for p in prose if p.top < inner.bottom and inner.top < p.bottom]
    over = [p for p in near if inner.top < p.middle < inner.bottom and inner.meets(p)]
    is_page = shape.width * shape.height > 0.8 * page.width * page.height
    return is_page or len(over) > (shape.kind is Kind.IMAGE)


def take_figures(page: Page) -> list[Box]:
    """Their labels are taken out of the page's pieces."""
    shapes = [
        shape
        for shape in page.shapes
        if not (is_white(shape.fill) and not shape.stroke)
        and shape.meets(Box(0, 0, page.width, page.height))
        and not (shape.kind is Kind.RULE and _is_long(shape, page))
    ]
    figures: list[Box] = []
    for box, own in groups_of(shapes, _NEAR * page.size):
        inside = [p for p in page.pieces if p.top < box.bottom and box.holds_centre(p)]
        if any(map(_is_prose, inside)) and any(shape.kind is not Kind.IMAGE for shape in own):
            # A table or a frame, which may have pictures in it.
            drawn = [shape for shape in own if shape.kind not in (Kind.RULE, Kind.BOX)]
            groups = list(groups_of(drawn, _NEAR * page.size))
        else:
            groups = [(box, own)]
        for group in groups:
            figures += _figure(*group, page)
    return _merged(figures)


def _is_long(rule: Shape, page: Page) -> bool:
    return rule.width > 0.6 * page.width or rule.height > 0.45 * page.height


def groups_of(shapes: list[Shape], near: float) -> Iterator[tuple[Box, list[Shape]]]:
    """Those that are near each other, with the box round them."""
    groups: list[tuple[Box, list[Shape]]] = []
    for shape in sorted(shapes, key=lambda shape: shape.top):
        yield from (group for group in groups if group[0].bottom + near < shape.top)
        groups = [group for group in groups if group[0].bottom + near >= shape.top]
        box, own = Box(*shape.edges), [shape]
        # Photographs side by side may each be an option.
        reach = 0.5 if shape.kind is Kind.IMAGE else near
        while touching := [group for group in groups if group[0].meets(box, reach)]:
            groups = [group for group in groups if group not in touching]
            box = around([box, *(each for each, _ in touching)])
            *others, own = sorted([own, *(each for _, each in touching)], key=len)
            for other in others:
                own += other
        groups.append((box, own))
    yield from groups


def _figure(box: Box, shapes: list[Shape], page: Page) -> list[Box]:
    kinds = {shape.kind for shape in shapes}
    if Kind.IMAGE in kinds and len(shapes) == 1 and min(box.width, box.height) > 0.25 * page.size:
        inside = [p for p in page.pieces if box.holds(p) and not _is_prose(p)]
        page.pieces = [piece for piece in page.pieces if piece not in inside]
        return [box]
    is_ruled = kinds <= {Kind.RULE, Kind.BOX}
    if min(box.width, box.height) < 0.5 * page.size and is_ruled:
        return []
    inside = [piece for piece in page.pieces if box.holds_centre(piece)]
    is_in_line = box.height < 2.6 * page.size and any(box.meets(p) for p in page.pieces)
    if _is_small(box, page) or is_in_line or any(map(_is_prose, inside)):
        if (
            kinds & {Kind.DRAWING, Kind.TICK, Kind.IMAGE}
            and max(box.width, box.height) > 0.4 * page.size
        ):
            _doubt_beside(box, page)
        return []
    labels = _labels(box, inside, page)
    if is_ruled and not _is_ruled_figure(box, shapes, inside, labels, page):
        return []
    if kinds == {Kind.RING} and len(shapes) <= 2 and (inside or box.width > 3 * box.height):
        return []  # a frame with round corners
    page.pieces = [piece for piece in page.pieces if piece not in inside and piece not in labels]
    return [around([box, *inside, *labels])]


def _is_ruled_figure(
    box: Box, shapes: list[Shape], inside: list[Piece], labels: list[Piece], page: Page
) -> bool:
    """A bar chart, a shaded grid or a measured oblong, and no table or space for an answer."""
    if inside or box.width > 0.7 * page.width:
        return False
    shaded = [s for s in shapes if s.kind is Kind.BOX and s.fill and not is_white(s.fill)]
    return bool(shaded and len(shapes) > 2) or (len(labels) > 1 and box.height > 2 * page.size)


def _labels(box: Box, inside: list[Piece], page: Page) -> list[Piece]:
    def is_one(piece: Piece) -> bool:
        if len(piece.text) > _LONGEST_LABEL or _is_prose(piece) or is_label(piece.text):
            return False
        # It is not the end of a line, or of a paragraph.
        return not any(
            _is_prose(other) and other.meets(piece, 0.35 * page.size) for other in page.pieces
        )

    labels: list[Piece] = []
    for reach in (_LABEL_REACH, _LABEL_REACH / 2):  # an axis has its name beyond its numbers
        near = [piece for piece in page.pieces if box.meets(piece, reach * page.size)]
        labels += [piece for piece in near if piece not in inside + labels and is_one(piece)]
        box = around([box, *labels])
    return [] if len(labels) == 1 and _BARE_LETTER.fullmatch(labels[0].text) else labels


def _doubt_beside(box: Box, page: Page) -> None:
    words = [word for piece in page.pieces if piece.meets(box, page.size) for word in piece.words]
    level = [word for word in words if word.top - 2 < box.middle < word.bottom + 2] or words
    if nearest := min(level, key=lambda word: abs(word.centre - box.centre), default=None):
        nearest.doubt = nearest.doubt or Doubt.MARK


def _merged(figures: list[Box]) -> list[Box]:
    """Their labels may have made two overlap."""
    merged: list[Box] = []
    for figure in figures:
        touching = [other for other in merged if other.meets(figure, -1)]
        merged = [
            *(other for other in merged if other not in touching),
            around([figure, *touching]),
        ]
    return merged
