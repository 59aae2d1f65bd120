"""Our own parts of ziamath's layout. Naming a tag puts a class in place of ziamath's for it.

Lengths in attributes are in ems. In a node's `nodexy`, y runs down; in its `bbox`, y runs up.
"""

from typing import Any
from xml.etree.ElementTree import Element

from ziafont.fonttypes import BBox
from ziamath.drawable import Drawable, Glyph, HLine, VLine
from ziamath.nodes.mfrac import Mfrac
from ziamath.nodes.mnode import Mnode
from ziamath.nodes.msubsup import Msubsup
from ziamath.nodes.mtable import Mtable

RULE = 0.06  # the thickness of a line
TEXT_SIZE = 1 / 1.12  # of words, beside the maths font, whose letters are small for their size
_LONGEST_STRETCH = 60  # more than a screen. ziamath takes the square of it in time.
_BRACKET_COVER = 0.88  # a bracket may be a little shorter than what it holds


class _Node(Mnode, tag="own"):
    def __init__(self, element: Element, parent: Mnode, **kwargs: Any) -> None:
        super().__init__(element, parent, **kwargs)
        self._setup(**kwargs)

    def length(self, name: str, default: float = 0) -> float:
        return float(self.element.get(name, default)) * self.glyphsize

    def place(self, node: Drawable, x: float, y: float) -> None:
        self.nodes.append(node)
        self.nodexy.append((x, y))

    def stretched(self, char: str, size: float, is_upright: bool) -> Glyph:
        index, size = self.font.glyphindex(char), min(size, _LONGEST_STRETCH * self.glyphsize)
        glyph = self.font.math.variant(index, max(1, self.points_to_units(size)), is_upright)
        return Glyph(glyph, char, self.glyphsize, self.style)

    def firstglyph(self) -> None:
        """With no glyph, ziamath does not kern the whole as if it were one letter."""

    def lastglyph(self) -> None:
        pass


def _fit(node: Mnode, width: float) -> None:
    placed = list(zip(node.nodes, node.nodexy, strict=True))
    bottom = min((each.bbox.ymin - y for each, (_, y) in placed), default=0)
    top = max((each.bbox.ymax - y for each, (_, y) in placed), default=0)
    node.bbox = BBox(0, width, bottom, top)


class Row(_Node, tag="mrow"):
    """ziamath's lays each child out twice, which doubles the time at every level of nesting."""

    def _setup(self, **kwargs: Any) -> None:
        children: list[Drawable] = [
            Mnode.fromelement(each, self, **kwargs) for each in self.element
        ]
        gaps = [float(each.get("gap", 0)) * self.glyphsize for each in self.element]
        top = max([self.length("height"), *(child.bbox.ymax for child in children)])
        bottom = min([-self.length("depth"), *(child.bbox.ymin for child in children)])
        # A fraction in a power hangs too low for ziamath's rule, so it is lifted.
        rise = max(0, -bottom - self.length("deepest", 1000))
        x = self._bracket("left", self.length("side"), bottom, top)
        for child, gap in zip(children, gaps, strict=True):
            self.place(child, x + gap, -rise)
            x += gap + child.xadvance()
        x = self._bracket("right", x, bottom, top)
        _fit(self, x + self.length("side") + self.length("width"))
        bottom = min(bottom + rise, self.bbox.ymin) - self.length("under")
        self.bbox = BBox(0, self.bbox.xmax, bottom, max(top, self.bbox.ymax) + self.length("over"))

    def _bracket(self, side: str, x: float, bottom: float, top: float) -> float:
        """Places it, if there is one, and says where it ends."""
        if not (char := self.element.get(side)):
            return x
        axis = self.units_to_points(self.font.math.consts.axisHeight)
        # Centred on the axis, one round something lopsided would double at each level.
        is_lopsided = abs((top + bottom) / 2 - axis) > 0.75 * self.glyphsize
        middle = (top + bottom) / 2 if is_lopsided else axis
        glyph = self.stretched(char, 2 * max(top - middle, middle - bottom) * _BRACKET_COVER, True)
        self.place(glyph, x, axis - middle)
        return x + glyph.xadvance()


class Words(_Node, tag="words"):
    """Room for text that whoever paints it will shape, in any script."""

    def _setup(self, **kwargs: Any) -> None:
        size = self.glyphsize * TEXT_SIZE
        width, ascent, descent = kwargs["measure"](self.element.text, self.element.get("font"))
        self.bbox = BBox(0, width * size, -descent * size, ascent * size)


class Stack(_Node, tag="stack"):
    """A base with something over it and under it. A <stretch> grows as wide as the others."""

    def _setup(self, **kwargs: Any) -> None:
        parts: dict[str, Drawable] = {
            each.attrib["place"]: Mnode.fromelement(each, self, **kwargs)
            for each in self.element
            if each.tag != "stretch"
        }
        width = max(part.xadvance() for part in parts.values())
        for each in self.element.findall("stretch"):
            parts[each.attrib["place"]] = self._stretch(each, width)
        if self.element.get("overhangs") is None:
            width = max(part.bbox.xmax - part.bbox.xmin for part in parts.values())
        base, gap = parts["base"].bbox, self.length("apart")
        for place, part in parts.items():
            box = part.bbox
            x = (width - box.xmin - box.xmax) / 2 + (place == "over") * self.length("slant")
            y = {"over": box.ymin - base.ymax - gap, "under": box.ymax - base.ymin + gap}
            self.place(part, x, y.get(place, 0))
        _fit(self, width)

    def _stretch(self, element: Element, width: float) -> Drawable:
        if element.text == "‾":
            line = HLine(max(0, width - RULE * self.glyphsize), RULE * self.glyphsize, self.style)
            line.bbox = BBox(0, line.length, -line.lw, 0)
            return line
        wanted = width * float(element.get("share", 1)) + self.length("extra")
        return self.stretched(element.text or "", wanted, is_upright=False)


class Fraction(Mfrac, tag="mfrac"):
    """Without the space that ziamath leaves on its right only."""

    def _setup(self, **kwargs: Any) -> None:
        super()._setup(**kwargs)
        _fit(self, max(self.numerator.bbox.xmax, self.denominator.bbox.xmax))


class BothScripts(Msubsup, tag="msubsup"):
    """ziamath's takes a deep base's depth for a height. An isotope's numbers end together."""

    def _setup(self, **kwargs: Any) -> None:
        super()._setup(**kwargs)
        width = max(self.bbox.xmax, self.base.xadvance())
        if self.element.get("before"):
            for at in (1, 2):
                self.nodexy[at] = (width - self.nodes[at].xadvance(), self.nodexy[at][1])
        _fit(self, width)


class RuledTable(Mtable, tag="mtable"):
    """With the lines of an array. Its cells bring their own margins."""

    def _setup(self, **kwargs: Any) -> None:
        super()._setup(**kwargs)
        count, box, thickness = len(self.element[0]), self.bbox, RULE * self.glyphsize
        cells = [
            (x, -y + each.bbox.ymax) for each, (x, y) in zip(self.nodes, self.nodexy, strict=True)
        ]
        for column in map(int, self.element.get("column-lines", "").split()):
            x = min(x for x, _ in cells[column::count]) if column < count else box.xmax
            self.nodes.append(VLine(box.ymax - box.ymin, thickness, self.style))
            self.nodexy.append((x, -box.ymax))
        for row in map(int, self.element.get("row-lines", "").split()):
            top = max((y for _, y in cells[row * count : (row + 1) * count]), default=box.ymin)
            self.nodes.append(HLine(box.xmax, thickness, self.style))
            self.nodexy.append((0, -top - thickness / 2))
