"""Finds what the shapes round the text mean: highlights, underlines, rings, ticks and blanks."""

from dataclasses import replace
from typing import Any

from qtgames.banks.lines.pdf.page import Box, Kind, Page, Shape, Word, is_white, lightness, word_at
from qtgames.banks.lines.pdf.pieces import Baselines

_TALLEST_HIGHLIGHT = 5  # in sizes of the page's letters, as are the rest
_TALLEST_RING = 2.6
_LARGEST_BULLET = 0.5
_LARGEST_SIGN = 1.7
_SIGN_REACH = 3
_RING_COLOUR = "#ff0000"


def read_marks(page: Page, words: Baselines, printed_twice: list[Box]) -> None:
    """The shapes that are found to be marks are taken off the page."""
    for box in printed_twice:
        _restyle(box, words.between(box.top, box.bottom + 1), words, is_bold=True)
    uprights = [shape for shape in page.shapes if shape.is_upright]
    drawings = [shape for shape in page.shapes if _is_large_drawing(shape, page.size)]
    used = set()
    for shape in page.shapes:
        if any(drawing.meets(shape, 1) and not drawing.holds(shape) for drawing in drawings[:50]):
            continue  # such as a point on a graph
        if shape.is_level:
            is_free = not any(shape.meets(upright, 1) for upright in uprights)
            if is_free and _read_rule(shape, words, page.size):
                used.add(shape)
        elif shape.kind in (Kind.BOX, Kind.RING):
            _read_area(shape, words, page)
    page.shapes = [shape for shape in page.shapes if shape not in used]


def _is_large_drawing(shape: Shape, size: float) -> bool:
    return shape.kind is Kind.DRAWING and 3 * size < max(shape.width, shape.height) < 25 * size


def _covered(box: Box, words: list[Word]) -> list[Word]:
    return [w for w in words if min(w.right, box.right) - max(w.left, box.left) > 0.2 * w.size]


def _restyle(box: Box, found: list[Word], words: Baselines, **changes: Any) -> None:
    """A word of which only some letters are within the box is split."""
    for word in _covered(box, found):
        if box.left < word.left + 1 and word.right - 1 < box.right:
            word.style = word.style._replace(**changes)
            continue
        words.measure(word)
        ends = word.ends if word.ends and len(word.ends) == len(word.text) else None
        if not ends:
            if box.left <= word.centre <= box.right:
                word.style = word.style._replace(**changes)
            continue
        starts = [word.left, *ends]
        inside = [
            at for at, end in enumerate(ends) if box.left < (starts[at] + end) / 2 < box.right
        ]
        if not inside:
            continue
        parts = []
        for start, stop in (
            (0, inside[0]),
            (inside[0], inside[-1] + 1),
            (inside[-1] + 1, len(ends)),
        ):
            if start < stop:
                part = replace(word, text=word.text[start:stop], ends=ends[start:stop])
                part.left, part.right = starts[start], ends[stop - 1]
                part.follows_space = word.follows_space and not start
                part.style = word.style._replace(**changes) if start == inside[0] else word.style
                parts.append(part)
        words.replace([word], parts)


def _read_rule(rule: Shape, words: Baselines, size: float) -> bool:
    if is_white(rule.stroke or rule.fill):
        return True
    near = words.between(rule.middle - size, rule.middle + size)
    level = [word for word in near if -0.1 < (rule.middle - word.base) / word.size < 0.36]
    crossed = [word for word in near if 0.12 < (word.base - rule.middle) / word.size < 0.5]
    for found, change in ((level, "is_underlined"), (crossed, "is_struck")):
        if own := _covered(rule, found):
            spare = max(0, min(w.left for w in own) - rule.left)
            spare += max(0, rule.right - max(w.right for w in own))
            if spare < 2.5 * size:  # or else it is a border
                _restyle(rule, own, words, **{change: True})
            return spare < 2.5 * size
    beside = [word for word in level if word.meets(rule, size)]
    if beside and rule.width > 1.2 * size:
        words.replace([], [word_at(rule, "_____", beside[0])])
        return True
    return False


def _read_area(shape: Shape, words: Baselines, page: Page) -> None:
    if shape.height > _TALLEST_HIGHLIGHT * page.size:
        return
    near = words.between(shape.top, shape.bottom + 0.3 * page.size)
    inside = [word for word in near if shape.top < word.middle < shape.bottom]
    if shape.fill and shape.height > 0.6 * page.size:
        _restyle(shape, inside, words, highlight="" if is_white(shape.fill) else shape.fill)
    if shape.stroke and not is_white(shape.stroke) and shape.height < _TALLEST_RING * page.size:
        is_grey = max(colour := bytes.fromhex(shape.stroke[1:])) - min(colour) < 30
        own = _covered(shape, inside)
        is_snug = shape.width - sum(word.width for word in own) < 2.5 * page.size
        is_plain = not shape.fill or is_white(shape.fill)
        if is_plain and (not is_grey or (is_snug and shape.kind is Kind.RING)):
            _restyle(shape, own, words, highlight=_RING_COLOUR if is_grey else shape.stroke)


def read_signs(page: Page, words: Baselines) -> None:
    """Bullets, boxes to tick and ticks that are drawn become the characters that they look like."""
    most = _LARGEST_SIGN * page.size
    small = [s for s in page.shapes if max(s.width, s.height) < most and s.kind is not Kind.IMAGE]
    large = [s for s in page.shapes if max(s.width, s.height) >= most and s.kind is not Kind.RULE]
    large = [shape for shape in large if shape.kind is not Kind.BOX][:200]
    if len(small) > 600:  # a chart or a texture
        return
    used: set[Shape] = set()
    for shape in sorted(small, key=lambda shape: -shape.width):
        if shape in used or shape.kind not in (Kind.BOX, Kind.RING, Kind.TICK):
            continue
        if any(other.meets(shape, 1) and not other.holds(shape) for other in large):
            continue
        near = words.between(shape.middle - 0.3 * page.size, shape.middle + page.size)
        within = [s for s in small if s is not shape and shape.holds_centre(s)]
        if found := _sign(shape, within, near, page.size):
            words.replace([], [found])
            used.update([shape, *within])
    page.shapes = [shape for shape in page.shapes if shape not in used]


def _sign(shape: Shape, within: list[Shape], near: list[Word], size: float) -> Word | None:
    near = [word for word in near if word.top < shape.middle < word.bottom]
    if shape.kind is Kind.TICK:
        beside = [word for word in near if word.meets(shape, _SIGN_REACH * size)]
        nearest = min(beside, key=lambda word: abs(word.middle - shape.middle), default=None)
        return word_at(shape, "✓", nearest) if nearest and shape.width > 0.4 * size else None
    after = [word for word in near if 0 < word.left - shape.right < _SIGN_REACH * size]
    is_square = 0.75 * shape.width < shape.height < 1.33 * shape.width
    if not after or not is_square or any(map(shape.holds_centre, near)):
        return None
    if shape.width < _LARGEST_BULLET * size:
        return word_at(shape, "•", after[0])
    inner = [s for s in within if s.width < 0.85 * shape.width or s.kind is not shape.kind]
    fills = [s.fill for s in (shape, *within) if s.fill]
    # A white disc on a dark one may be how an empty ring is drawn, but a white tick is a tick.
    is_marked = bool(fills and lightness(fills[-1]) < 0.6) or any(
        not is_white(s.stroke or s.fill) or s.kind not in (Kind.RING, Kind.BOX) for s in inner
    )
    return word_at(shape, "☒" if is_marked else "☐", after[0])
