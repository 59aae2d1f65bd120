"""The real button on a `?` cell."""

import cmath
import math

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QHideEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPolygonF,
    QShowEvent,
    QTransform,
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from qtgames.views.kit.motion import Motion
from qtgames.views.kit.vector import WHITE, mix, oval, paint_edged, placed
from qtgames.views.snakes.board.colours import BoardColours
from qtgames.views.snakes.board.layout import CELL, point, square
from qtgames.views.snakes.board.marks import QUESTION_RADIUS, paint_question
from qtgames.views.snakes.board.routes import QUESTION

# While it waits, the button grows and steps aside, clear of the token.
_RAISED, _RAISED_RADIUS, _GLOW_RADIUS = 87 + 67j, 35, 56
_RAYS = 12
_PULSE_MS, _PULSES = 1000, 6
_BEATS = 16  # frames in a pulse: each one also repaints the cell and the tokens


class QuestionButton(QAbstractButton):
    """Enabled only while the game waits for it. It then pulses for a while, and stays large."""

    def __init__(self, parent: QWidget, cell: int) -> None:
        super().__init__(parent)
        self._colours = BoardColours()
        self._faded = False
        self._cell = QRectF()
        self._beat = 0.0
        self._pulse = Motion(self, self._advance)
        self.setText("?")
        self.setAccessibleName(self.tr("Question on cell {cell}").format(cell=cell))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setEnabled(False)

    def set_style_property(self, colours: BoardColours, faded: bool) -> None:
        self._colours, self._faded = colours, faded
        self.update()

    def put_on(self, cell: QRectF) -> None:
        """Covers the cell, given in the parent's pixels, and while waiting its glow too."""
        self._cell = cell
        glow = self._to_parent().mapRect(square(_RAISED, 2 * _GLOW_RADIUS))
        self.setGeometry((cell.united(glow) if self.isEnabled() else cell).toAlignedRect())

    def set_waiting(self, waiting: bool) -> None:
        self.setEnabled(waiting)
        self.put_on(self._cell)
        self._restart_pulse()

    def _restart_pulse(self) -> None:
        self._pulse.stop()
        if self.isEnabled() and self.isVisible():
            self._pulse.play(_PULSE_MS, _PULSES)

    def _advance(self) -> None:
        if (beat := int(self._pulse.progress * _BEATS) / _BEATS) != self._beat:
            self._beat = beat
            self.update()

    def _to_parent(self) -> QTransform:
        scale = self._cell.width() / CELL
        return QTransform(scale, 0, 0, scale, self._cell.x(), self._cell.y())

    def hitButton(self, position: QPoint) -> bool:
        at = self._to_parent().inverted()[0].map(QPointF(self.mapToParent(position)))
        on_cell = QRectF(0, 0, CELL, CELL).contains(at)
        return on_cell or abs(complex(at.x(), at.y()) - _RAISED) <= _GLOW_RADIUS

    def showEvent(self, event: QShowEvent) -> None:
        self._restart_pulse()

    def hideEvent(self, event: QHideEvent) -> None:
        self._pulse.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        origin, colours = self._cell.topLeft() - QPointF(self.pos()), self._colours
        scale = self._cell.width() / CELL
        with QPainter(self) as painter, placed(painter, origin.x(), origin.y(), scale):
            if self.isEnabled():
                self._paint_waiting(painter)
            elif self._faded:
                painter.setOpacity(0.4)
                paint_question(painter, QUESTION, QUESTION_RADIUS, colours.asleep(colours.accent))
            else:
                paint_question(painter, QUESTION, QUESTION_RADIUS, colours.accent)

    def _paint_waiting(self, painter: QPainter) -> None:
        colours, beat = self._colours, self._beat
        swell = math.sin(beat * math.pi) ** 2
        if self.hasFocus():
            ring = oval(_RAISED.real, _RAISED.imag, _GLOW_RADIUS - 7)
            paint_edged(painter, ring, colours.cell, colours.ink, 6)
        with placed(painter, _RAISED.real, _RAISED.imag, 0.88 + 0.12 * swell):
            painter.rotate(beat * 360 / _RAYS)
            paint_edged(painter, _burst(), mix(colours.accent, WHITE, 0.55), colours.accent, 2.5)
        face = mix(colours.accent, WHITE, 0.14) if self.underMouse() else colours.accent
        radius = _RAISED_RADIUS * (0.92 + 0.16 * swell)
        paint_question(painter, _RAISED, radius, face, self.isDown())


def _burst() -> QPainterPath:
    radii = (_GLOW_RADIUS - 3, _GLOW_RADIUS - 14) * _RAYS
    corners = [point(cmath.rect(radius, math.pi * i / _RAYS)) for i, radius in enumerate(radii)]
    path = QPainterPath()
    path.addPolygon(QPolygonF(corners))
    path.closeSubpath()
    return path
