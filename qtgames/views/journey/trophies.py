"""A hunt's crowns and a race's cup, on a stop of the map and on the end sheet."""

from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QPointF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QWidget

from qtgames.rules.journey.stops import Stop
from qtgames.rules.journey.travels import CROWNS_IN_A_HUNT
from qtgames.views.journey.marks import paint_art
from qtgames.views.kit.direction import mirrored
from qtgames.views.kit.motion import Motion
from qtgames.views.kit.vector import oval, placed

_CUP, _CROWN, _NO_CROWN = "race/cup", "field/crown", "field/crown-empty"
_MS_EACH = 380
_POP = QEasingCurve(QEasingCurve.Type.OutBack)
_CROWN_SPOTS = ((-16, -17), (16, -17), (-16, 13), (16, 13))  # on a stop of radius 50


def paint_trophies(painter: QPainter, stop: Stop, won: int) -> None:
    """In place of the picture on a stop of radius 50."""
    velvet = QRadialGradient(0, -8, 46)
    velvet.setColorAt(0, QColor("#2fb877" if stop.is_race else "#7a5cf0"))
    velvet.setColorAt(1, QColor("#0c6b44" if stop.is_race else "#3d2a9c"))
    painter.fillPath(oval(0, 0, 42), velvet)
    if stop.is_race:
        paint_art(painter, QPointF(0, -1), 70, _CUP)
        return
    for index in range(CROWNS_IN_A_HUNT):
        paint_art(painter, QPointF(*_CROWN_SPOTS[index]), 35, _CROWN if index < won else _NO_CROWN)


class TrophyRow(QWidget):
    """Those that were won pop up in turn. The rest stay faint, to come back for."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.won: Sequence[bool] = ()
        self._is_cup = self._has_come = False
        self._arrival = Motion(self, self.update)

    def hold(self, won: Sequence[bool], *, is_cup: bool) -> None:
        self._arrival.stop()
        self.won, self._is_cup, self._has_come = won, is_cup, False
        self.setVisible(bool(won))
        self.update()

    def bring(self) -> None:
        if not self._has_come:
            self._has_come = True
            self._arrival.play(_MS_EACH * len(self.won))

    def paintEvent(self, _: QPaintEvent) -> None:
        side = min(self.height() * 0.9, self.width() / (len(self.won) + 1) / 1.15)
        time = self._arrival.progress * len(self.won) * self._has_come
        with QPainter(self) as painter, mirrored(painter, self.rect()):
            for index, is_won in enumerate(self.won):
                x = self.width() / 2 + side * 1.15 * (index - (len(self.won) - 1) / 2)
                share = min(1, max(0, time - index)) * is_won
                with placed(painter, x, self.height() / 2):
                    if share < 1:
                        painter.setOpacity(0.22 if self._is_cup else 1)
                        paint_art(painter, QPointF(), side, _CUP if self._is_cup else _NO_CROWN)
                    if share:
                        grown = _POP.valueForProgress(share)
                        painter.setOpacity(1)
                        painter.scale(grown, grown)
                        paint_art(painter, QPointF(), side, _CUP if self._is_cup else _CROWN)
