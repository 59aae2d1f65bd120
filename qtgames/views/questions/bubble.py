"""The speech bubble behind a question, in its place's colours."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from qtgames.rules.modes.places import Place
from qtgames.views.kit.scale import scale_of
from qtgames.views.kit.vector import WHITE, round_pen
from qtgames.views.scenery import SceneryThemed, is_plain, place_colours
from qtgames.views.theme.colours import themed_colour

TAIL = 16  # its length, before scaling
_EDGE, _CORNER = 4, 22


class Bubble(QWidget, SceneryThemed):
    ground = themed_colour("#ffffff")
    ink = themed_colour("#27224d")

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.place = Place.MEADOW
        self.speaker_level: float | None = None  # of the mouth beside it, if there is one

    def paintEvent(self, _: QPaintEvent) -> None:
        unit, is_dark = scale_of(self), self.ink.lightnessF() > 0.5
        frame, paper, rim = place_colours(self.place, is_dark=is_dark)
        if is_plain(self.veil):
            frame, paper, rim = self.ink, self.ground, self.ground
        elif is_dark:
            frame = frame.lighter(150)
        else:
            rim = WHITE
        shape = self._shape(unit)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isRightToLeft():
                painter.translate(self.width(), 0)
                painter.scale(-1, 1)
            painter.strokePath(shape, round_pen(rim, 2 * _EDGE * unit))
            painter.setPen(round_pen(frame, _EDGE * unit))
            painter.setBrush(paper)
            painter.drawPath(shape)

    def _shape(self, unit: float) -> QPainterPath:
        edge, corner, shape = _EDGE * unit, _CORNER * unit, QPainterPath()
        tail = 0 if self.speaker_level is None else TAIL * unit
        box = QRectF(self.rect()).adjusted(edge + tail, edge, -edge, -edge)
        shape.addRoundedRect(box, corner, corner)
        if self.speaker_level is None:
            return shape
        root = max(box.center().y(), min(self.speaker_level, box.bottom() - corner) - tail)
        tip = QPointF(edge, min(root + 1.4 * tail, self.speaker_level))
        roots = [QPointF(box.left() + edge, root + way * tail) for way in (-1, 1)]
        point = QPainterPath()
        point.addPolygon(QPolygonF([*roots, tip]))
        return shape.united(point)
