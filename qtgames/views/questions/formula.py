"""Paints a formula as outlines, so that it is sharp at any size and on paper."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QPolygonF,
    QTransform,
)

from qtgames.content.formulas import marks
from qtgames.content.formulas.drawing import drawing_of
from qtgames.content.formulas.finding import Formula

_EM = 1000  # the paths' units. Qt flattens the curves of a tiny path coarsely.


@dataclass(frozen=True, eq=False)
class DrawnFormula:
    width: float  # in ems of the text around it
    ascent: float
    descent: float
    paths: tuple[tuple[str, QPainterPath], ...]  # each with its own colour, if it has one

    def paint(
        self, painter: QPainter, baseline_left: QPointF, em_pixels: float, colour: QColor
    ) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(baseline_left)
        painter.scale(em_pixels / _EM, em_pixels / _EM)
        for own, path in self.paths:
            painter.fillPath(path, _readable(QColor(own), colour) if own else colour)
        painter.restore()


@lru_cache(maxsize=256)
def drawn_formula(formula: Formula) -> DrawnFormula | None:
    """None if it cannot be drawn. `why_not_drawn` then says why."""
    drawing = drawing_of(formula, _measure)
    if drawing is None:
        return None
    # Outlines from different sources may turn opposite ways, and would cancel where they overlap.
    paths: defaultdict[tuple[str, type], QPainterPath] = defaultdict(QPainterPath)
    for mark in drawing.marks:
        paths[mark.colour, type(mark)].addPath(_path(mark))
    for path in paths.values():
        path.setFillRule(Qt.FillRule.WindingFill)
    coloured = tuple((colour, path) for (colour, _), path in paths.items())
    return DrawnFormula(drawing.width, drawing.ascent, drawing.descent, coloured)


def _readable(own: QColor, ink: QColor) -> QColor:
    """The teacher's hue, light where the text is light and dark where it is dark."""
    hue, saturation = own.hslHueF(), own.hslSaturationF()
    if ink.lightnessF() > 0.5:
        return QColor.fromHslF(hue, saturation, 0.76, ink.alphaF())
    is_glaring = 0.07 < hue < 0.56  # from orange to cyan
    return QColor.fromHslF(hue, saturation, 0.25 if is_glaring else 0.4, ink.alphaF())


def _path(mark: marks.Mark) -> QPainterPath:
    if isinstance(mark, marks.Line):
        return _line_path(mark)
    if isinstance(mark, marks.Label):
        shape, _ = _words(mark.text, mark.font)
    else:
        shape = _glyph_path(mark.outline)
    return QTransform(mark.size, 0, 0, mark.size, mark.x * _EM, mark.y * _EM).map(shape)


def _line_path(line: marks.Line) -> QPainterPath:
    start, end = QPointF(*line.start) * _EM, QPointF(*line.end) * _EM
    path = QPainterPath()
    if start != end:
        normal = QLineF(start, end).normalVector().unitVector()
        aside = QPointF(normal.dx(), normal.dy()) * (line.thickness * _EM / 2)
        path.addPolygon(QPolygonF([start + aside, end + aside, end - aside, start - aside]))
        path.closeSubpath()
    return path


@lru_cache(maxsize=1024)
def _glyph_path(outline: marks.Outline) -> QPainterPath:
    path = QPainterPath()
    steps = {"M": path.moveTo, "L": path.lineTo, "Q": path.quadTo, "C": path.cubicTo}
    for step, coordinates in outline.steps:
        steps[step](*[at * _EM for at in coordinates])  # type: ignore[operator]
    return path


@lru_cache(maxsize=256)
def _words(text: str, style: str) -> tuple[QPainterPath, float]:
    """Their outline and advance, as Qt shapes them in the app's font."""
    font = QFont()
    font.setPixelSize(_EM)
    font.setBold(style == "bold")
    font.setItalic(style == "italic")
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # The mark keeps the spaces at either end in place, beside words that run right to left.
    text = "\u200e" + text
    path = QPainterPath()
    path.addText(0, 0, font, text)
    return path, QFontMetricsF(font).horizontalAdvance(text)


def _measure(text: str, style: str) -> tuple[float, float, float]:
    path, advance = _words(text, style)
    ink = path.boundingRect()
    return max(advance, ink.right()) / _EM, max(0, -ink.top()) / _EM, max(0, ink.bottom()) / _EM
