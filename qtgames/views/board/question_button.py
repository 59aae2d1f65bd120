"""The real button on a `?` cell."""

import math

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QShowEvent, QTransform
from PySide6.QtWidgets import QAbstractButton, QWidget

from qtgames.views.board.colours import BoardColours
from qtgames.views.board.layout import CELL, square
from qtgames.views.board.marks import QUESTION_RADIUS, paint_question
from qtgames.views.board.routes import QUESTION
from qtgames.views.motion import Motion
from qtgames.views.vector import WHITE, mix, oval, paint_edged, placed, round_pen, veiled

# While it waits, the button rises to the cell's corner, clear of the token.
_RAISED, _RAISED_RADIUS, _GLOW_RADIUS = 82 + 19j, 33, 50
_PULSE_MS, _PULSES = 900, 8


class QuestionButton(QAbstractButton):
    """Enabled only while the game waits for it. It then pulses for a while, and stays raised."""

    def __init__(self, parent: QWidget, cell: int) -> None:
        super().__init__(parent)
        self._colours = BoardColours()
        self._faded = False
        self._cell = QRectF()
        self._pulse = Motion(self, self._repaint_glow)
        self.setText("?")
        self.setAccessibleName(self.tr("Question on cell {cell}").format(cell=cell))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setEnabled(False)

    def set_look(self, colours: BoardColours, faded: bool) -> None:
        self._colours, self._faded = colours, faded
        self.update()

    def put_on(self, cell: QRectF) -> None:
        """Covers the cell, given in the parent's pixels, and while waiting its glow too."""
        self._cell = cell
        glow = self._to_parent().mapRect(square(_RAISED, 2 * _GLOW_RADIUS))
        self.setGeometry((cell.united(glow) if self.isEnabled() else cell).toAlignedRect())

    def set_waiting(self, waiting: bool) -> None:
        self.setEnabled(waiting)
        self.setCursor(Qt.CursorShape.PointingHandCursor) if waiting else self.unsetCursor()
        self.put_on(self._cell)
        self._restart_pulse()

    def _restart_pulse(self) -> None:
        self._pulse.stop()
        if self.isEnabled() and self.isVisible():
            self._pulse.play(_PULSE_MS, _PULSES)

    def _repaint_glow(self) -> None:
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
        accent, x, y = self._colours.accent, _RAISED.real, _RAISED.imag
        beat = self._pulse.progress if self._pulse.is_running else 0
        swell = math.sin(beat * math.pi)
        painter.fillPath(oval(x, y, _GLOW_RADIUS - 4), veiled(accent, 0.35))
        ripple = oval(x, y, _RAISED_RADIUS + (_GLOW_RADIUS - 2 - _RAISED_RADIUS) * beat)
        painter.strokePath(ripple, round_pen(veiled(accent, 1 - beat), 4))
        if self.hasFocus():
            paint_edged(painter, oval(x, y, 43), self._colours.cell, self._colours.ink, 5.5)
        face = mix(accent, WHITE, 0.14) if self.underMouse() else accent
        paint_question(painter, _RAISED, _RAISED_RADIUS + 5 * swell, face, self.isDown())
