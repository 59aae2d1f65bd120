"""Where a formula's boxes stand, and the bars, roots and brackets between them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QLineEdit

from qtgames.messages import translate
from qtgames.models.library.formula_tree import Box, Part, Place, Row, Shape
from qtgames.views.kit.buttons import set_style_property

Edits = Mapping[Box, QLineEdit]


@dataclass
class Figure:
    """It is measured from its left end, at the height of a fraction's bar."""

    width: float = 0
    above: float = 0
    below: float = 0
    edits: list[tuple[QLineEdit, QRectF]] = field(default_factory=list)
    lines: QPainterPath = field(default_factory=QPainterPath)

    def add(self, other: "Figure", x: float, y: float = 0) -> None:
        self.edits += [(edit, rect.translated(x, y)) for edit, rect in other.edits]
        self.lines.addPath(other.lines.translated(x, y))
        self.width = max(self.width, x + other.width)
        self.above, self.below = max(self.above, other.above - y), max(self.below, other.below + y)


def figure_of(row: Row, edits: Edits, *, is_small: bool = False) -> Figure:
    figure = Figure()
    for box in row.boxes:
        set_style_property(edits[box], "small", is_small)
    em = edits[row.boxes[0]].fontInfo().pixelSize()
    for each in row:
        if isinstance(each, Box):
            figure.add(_box(edits[each], em, is_gap=bool(row.parts)), figure.width)
        else:
            figure.add(_part(each, edits, em, is_small=is_small), figure.width + em * 0.06)
            figure.width += em * 0.06
    return figure


def _box(edit: QLineEdit, em: float, *, is_gap: bool) -> Figure:
    width = edit.fontMetrics().horizontalAdvance(edit.text()) + em * 0.4 + 10
    half = em * 0.8
    if not is_gap:
        width = max(width, 2 * half)
    elif not edit.text():
        width = em
    return Figure(width, half, half, [(edit, QRectF(0, -half, width, 2 * half))])


def _part(part: Part, edits: Edits, em: float, *, is_small: bool) -> Figure:
    shape, figure, gap = part.shape, Figure(), em * 0.2
    first = figure_of(
        part.rows[0], edits, is_small=is_small or shape.is_script or shape is Shape.NTH_ROOT
    )
    last = figure_of(part.rows[1], edits, is_small=is_small) if part.rows[1:] else first
    lines = figure.lines
    if shape in (Shape.FRACTION, Shape.LARGE_FRACTION):
        figure.width = width = max(first.width, last.width) + 2 * gap
        figure.add(first, (width - first.width) / 2, -first.below - gap)
        figure.add(last, (width - last.width) / 2, last.above + gap)
        lines.moveTo(0, 0)
        lines.lineTo(width, 0)
    elif shape is Shape.POWER:
        figure.add(first, 0, -first.below - gap)
    elif shape is Shape.SUBSCRIPT:
        figure.add(first, 0, first.above + gap)
    elif shape in (Shape.ROOT, Shape.NTH_ROOT):
        if shape is Shape.NTH_ROOT:
            figure.add(first, 0, -first.below - gap / 2)
        left, top = max(0, figure.width - em * 0.4), -last.above - gap
        figure.add(last, left + em * 0.9)
        figure.above = max(figure.above, gap / 2 - top)
        lines.moveTo(left, gap)
        for x, y in ((0.15, gap / 2), (0.4, last.below), (0.75, top)):
            lines.lineTo(left + em * x, y)
        lines.lineTo(figure.width, top)
    elif shape is Shape.BRACKETS:
        figure.add(first, 2.5 * gap)
        figure.width += 2.5 * gap
        for ends, bulge in ((2 * gap, -gap), (figure.width - 2 * gap, figure.width + gap)):
            lines.moveTo(ends, -first.above)
            lines.quadTo(bulge, (first.below - first.above) / 2, ends, first.below)
    else:
        figure.add(first, 0)
    return figure


def box_name(place: Place) -> str:
    """What belongs in it, for the line under the boxes and for a screen reader."""
    owner = place.owner
    match owner.shape if owner else None, bool(owner and place.row is owner.rows[0]):
        case Shape.FRACTION | Shape.LARGE_FRACTION, True:
            return translate("library", "The top of the fraction")
        case Shape.FRACTION | Shape.LARGE_FRACTION, False:
            return translate("library", "The bottom of the fraction")
        case Shape.POWER, _:
            return translate("library", "The power")
        case Shape.SUBSCRIPT, _:
            return translate("library", "The subscript")
        case Shape.NTH_ROOT, True:
            return translate("library", "Which root: 3 for a cube root")
        case Shape.ROOT | Shape.NTH_ROOT, _:
            return translate("library", "Under the root")
        case Shape.BRACKETS, _:
            return translate("library", "Within the brackets")
        case Shape.CHEMISTRY, _:
            example = "H2O, SO4^2-, 2H2 + O2 -> 2H2O"
            return translate("library", "Chemistry, such as {example}").format(example=example)
        case Shape.WORDS, _:
            return translate("library", "Words or a unit, with their spaces")
    return translate("library", "Type here, or press a shape. Tab goes to the next box.")
