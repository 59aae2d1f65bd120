"""Has ziamath lay a formula out, and collects its shapes. Importing this loads the maths font."""

from collections.abc import Iterator
from functools import lru_cache
from types import SimpleNamespace
from typing import Any

from ziamath import drawable
from ziamath.config import config
from ziamath.mathtable import AssembledGlyph
from ziamath.nodes.mnode import Mnode
from ziamath.styles import MathStyle
from ziamath.zmath import loadedfonts

from qtgames.content.formulas import marks, nodes
from qtgames.content.formulas.tree import Node
from qtgames.content.formulas.typesetting import UNSEEN, Typesetter

config.minsizefraction = 0.56  # a power's power stays readable

_FONT = loadedfonts["default"]
_EM = _FONT.basesize * nodes.TEXT_SIZE  # of the text around the formula, in ziamath's units
_LEAST_BOX = (0, _EM / 10, 0, _EM / 10)  # even a formula of spaces has a size
_STEPS = {"Moveto": "M", "Lineto": "L", "Quad": "Q", "Cubic": "C"}


def lay_out(node: Node, is_display: bool, measure: marks.Measure) -> marks.Drawing:
    """One thread at a time: the font is read from its file as it is needed."""
    style = MathStyle(displaystyle=is_display)
    page: Any = SimpleNamespace(font=_FONT, size=_FONT.basesize, style=style, nodes=[], mtag="math")
    laid = Mnode.fromelement(Typesetter(_FONT).row(node), page, measure=measure)
    placed = list(_leaves(laid, 0, 0))
    # Ink may stick out of the boxes, and none may be cut off.
    boxes = [(_ink(leaf), x, y) for leaf, x, y in placed]
    boxes += [(laid.bbox, 0, 0), (_LEAST_BOX, 0, 0)]
    left = min(x + box[0] for box, x, _ in boxes)
    return marks.Drawing(
        (max(x + box[1] for box, x, _ in boxes) - left) / _EM,
        max(box[3] - y for box, _, y in boxes) / _EM,
        max(y - box[2] for box, _, y in boxes) / _EM,
        tuple(mark for leaf, x, y in placed for mark in _marks(leaf, (x - left) / _EM, y / _EM)),
    )


def _leaves(node: Any, x: float, y: float) -> Iterator[tuple[Any, float, float]]:
    if not isinstance(node, Mnode) or isinstance(node, nodes.Words):
        yield node, x, y
        return
    for child, (across, down) in zip(node.nodes, node.nodexy, strict=True):
        yield from _leaves(child, x + across, y + down)


def _ink(leaf: Any) -> tuple[float, ...]:
    """Its left, right, bottom and top. ziamath's own box is wrong for a line."""
    if not (lines := _lines(leaf)):
        return tuple(leaf.bbox)
    across = [x for line in lines for x in line[::2]]
    up = [-y for line in lines for y in line[1::2]]
    edge = leaf.lw / 2
    return min(across) - edge, max(across) + edge, min(up) - edge, max(up) + edge


def _lines(leaf: Any) -> list[tuple[float, float, float, float]]:
    if isinstance(leaf, drawable.HLine):
        return [(0, leaf.lw / 2, leaf.length, leaf.lw / 2)]
    if isinstance(leaf, drawable.VLine):
        return [(0, 0, 0, leaf.height)]
    if isinstance(leaf, drawable.Diagonal):
        return [(0, -leaf.height, leaf.width, 0)]
    if isinstance(leaf, drawable.Box):
        right, top, edge = leaf.width, -leaf.height, leaf.lw / 2
        sides: list[tuple[float, float, float, float]] = [(x, 0, x, top) for x in (0, right)]
        return sides + [(-edge, y, right + edge, y) for y in (0, top)]
    return []


def _marks(leaf: Any, x: float, y: float) -> Iterator[marks.Mark]:
    colour = leaf.style.mathcolor
    if colour == UNSEEN:
        return
    colour = "" if colour in ("black", "#000000") else colour
    if isinstance(leaf, nodes.Words):
        text, font = leaf.element.text or "", leaf.element.attrib["font"]
        yield marks.Label(text, font, x, y, leaf.glyphsize / _FONT.basesize, colour)
    elif isinstance(leaf, drawable.Glyph):
        glyph, size = leaf.glyph, leaf.size / _EM
        if not isinstance(glyph, AssembledGlyph):
            yield marks.Glyph(_outline(glyph.index), x, y, size, colour)
            return
        for part, offset in zip(glyph.glyphs, glyph.offsets, strict=True):
            along = leaf.funit_to_points(offset) / _EM
            at = (x, y - along) if glyph.vert else (x + along, y)
            yield marks.Glyph(_outline(part.index), *at, size, colour)
    for x1, y1, x2, y2 in _lines(leaf):
        if leaf.lw:
            ends = (x + x1 / _EM, y + y1 / _EM), (x + x2 / _EM, y + y2 / _EM)
            yield marks.Line(*ends, leaf.lw / _EM, colour)


@lru_cache(maxsize=1024)
def _outline(index: int) -> marks.Outline:
    units = _FONT.info.layout.unitsperem
    return marks.Outline(
        tuple(
            (
                _STEPS[type(step).__name__],
                tuple(at / units for point in step.points()[0] for at in (point.x, -point.y)),
            )
            for step in _FONT.glyph_fromid(index).operators
        )
    )
