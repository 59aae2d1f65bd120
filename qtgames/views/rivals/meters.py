"""What a racer has earned: the shield that fills, the lambs, and the diamonds that fly in."""

import math

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from qtgames.rules.rivals.house_rules import FLOCK, RUN_FOR_SHIELD
from qtgames.views.kit.motion import Motion
from qtgames.views.kit.text import draw_fitted
from qtgames.views.kit.vector import NIGHT, WHITE, oval, paint_edged, placed, round_pen
from qtgames.views.rivals.marks import GOLD, paint_gem, paint_piece, paint_shield
from qtgames.views.snakes.board.layout import square
from qtgames.views.snakes.board.moves import ease
from qtgames.views.theme.colours import themed_colour

FLIGHT_MS = 550
_FILL_MS = 600
_MOST_IN_FLIGHT = 8


class ShieldMeter(QWidget):
    """A lamp for each right answer of the run, under the shield that they fill."""

    empty = themed_colour("#e3d8c3")

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.run, self.has_shield = 0, False
        self._share_before = 0.0
        self._filling = Motion(self, self.update)

    @property
    def share(self) -> float:
        return 1 if self.has_shield else self.run / RUN_FOR_SHIELD

    def show_run(self, run: int, has_shield: bool) -> None:
        is_new, before = (run, has_shield) != (self.run, self.has_shield), self.share
        self.run, self.has_shield = run, has_shield
        filling = self.tr("Shield: {run} of {count}").format(run=run, count=RUN_FOR_SHIELD)
        self.setAccessibleName(self.tr("You have a shield") if has_shield else filling)
        self.setToolTip(self.accessibleName())
        if is_new:
            self._share_before = before
            self._filling.play(_FILL_MS if self.isVisible() else 0)

    def paintEvent(self, _: QPaintEvent) -> None:
        side, time = min(self.width(), self.height()), self._filling.progress
        share = self.share + (self._share_before - self.share) * (1 - ease(time))
        swell = 1 + 0.1 * math.sin(math.pi * time)
        with QPainter(self) as painter, placed(painter, self.width() / 2, 0, side / 100):
            paint_shield(painter, 39j, 72 * swell, share, self.empty)
            _paint_lamps(painter, self.run, RUN_FOR_SHIELD, self.empty)


class FlockMeter(QWidget):
    """A lamp for each lamb of the flock that earns the bonus."""

    empty = themed_colour("#e3d8c3")

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.lambs = 0
        self._jump = Motion(self, self.update)

    def show_lambs(self, lambs: int) -> None:
        has_grown, self.lambs = lambs > self.lambs, lambs
        self.setAccessibleName(self.tr("Lambs: {count}").format(count=lambs))
        self.setToolTip(self.accessibleName())
        self._jump.play(_FILL_MS if has_grown and self.isVisible() else 0)

    def paintEvent(self, _: QPaintEvent) -> None:
        side = min(self.width(), self.height())
        swell = 1 + 0.1 * math.sin(math.pi * self._jump.progress)
        with QPainter(self) as painter, placed(painter, self.width() / 2, 0, side / 100):
            paint_piece(painter, "lambs", 39j, 72 * swell)
            _paint_lamps(painter, self.lambs, FLOCK, self.empty)


def _paint_lamps(painter: QPainter, lit: int, count: int, empty: QColor) -> None:
    for lamp in range(count):
        shape = oval(24 * (lamp - (count - 1) / 2), 88, 7.5)
        painter.strokePath(shape, round_pen(WHITE, 8))  # or a dark theme would hide it
        paint_edged(painter, shape, GOLD if lamp < lit else empty, NIGHT, 2.4)


class DiamondCount(QWidget):
    """All that were gathered. The gem is pale as far as they wait for room in the purse."""

    ink = themed_colour("#27224d")

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.count = self.waiting = 0
        self._bump = Motion(self, self.update)

    @property
    def gathered(self) -> int:
        return self.count + self.waiting

    def show_count(self, count: int, waiting: int) -> None:
        has_grown = count > self.count or count + waiting > self.gathered
        self.count, self.waiting = count, waiting
        name = self.tr("Diamonds: {count}").format(count=count)
        more = self.tr("Right answers bring in {count} more.").format(count=waiting)
        self.setAccessibleName(f"{name}\n{more}" if waiting else name)
        self.setToolTip(self.accessibleName())
        self._bump.play(_FILL_MS if has_grown and self.isVisible() else 0)

    def paintEvent(self, _: QPaintEvent) -> None:
        width, height = self.width(), self.height()
        swell = 1 + 0.15 * math.sin(math.pi * self._bump.progress)
        with QPainter(self) as painter, placed(painter, 0, 0):
            figure = QRectF(0, 0.56 * height, width, 0.44 * height)
            painter.setPen(self.ink)
            draw_fitted(painter, figure, str(self.gathered), self.font())
            centre, side = complex(width / 2, 0.3 * height), 0.62 * height * swell
            if self.waiting:
                painter.setOpacity(0.3)
                paint_gem(painter, centre, side)
                painter.setOpacity(1)
                level = centre.imag + 0.7 * side * (self.waiting / self.gathered - 0.5)
                painter.setClipRect(QRectF(0, level, width, height))
            paint_gem(painter, centre, side)


class GemFlight(QWidget):
    """A clear sheet over the screen, across which diamonds fly one after another."""

    landed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._start, self._end, self._count, self._side = 0j, 0j, 0, 0.0
        self._painted = QRect()
        self._flight = Motion(self, self._advance)
        self._flight.finished.connect(self.landed)

    def fly(self, cell: QRectF, to: QPointF, count: int) -> None:
        self._start, self._end = (complex(at.x(), at.y()) for at in (cell.center(), to))
        self._count, self._side = min(count, _MOST_IN_FLIGHT), 0.8 * cell.width()
        self._flight.play(FLIGHT_MS)

    def stop(self) -> None:
        self._flight.stop()
        self._count = 0
        self._advance()

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter, placed(painter, 0, 0):
            for centre in self._centres():
                paint_gem(painter, centre, self._side)

    def _centres(self) -> list[complex]:
        lag = 0.35 / max(1, self._count)
        times = ((self._flight.progress - lag * gem) / 0.65 for gem in range(self._count))
        return [
            self._start
            + (self._end - self._start) * ease(time)
            - 4j * self._side * time * (1 - time)
            for time in times
            if time < 1
        ]

    def _advance(self) -> None:
        before, self._painted = self._painted, QRect()
        for centre in self._centres():
            self._painted |= square(centre, self._side + 2).toAlignedRect()
        self.update(before | self._painted)
