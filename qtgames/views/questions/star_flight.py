"""The stars that fly from a right answer to whatever it fills."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from qtgames.views.kit.motion import Motion
from qtgames.views.kit.scale import scale_of
from qtgames.views.questions.sparkles import paint_star

FLIGHT_MS = 750
_RADIUS, _ARC = 26, 90
_SHARE_IN_AIR = 0.65  # of the time, for each star


class StarFlight(QWidget):
    """A clear sheet over its parent, of which only what the stars cover is repainted."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.start = self.end = QPointF()
        self._count = 0
        self._painted = QRegion()
        self._motion = Motion(self, self._advance)
        # It never hides or shows, which would repaint all that it covers.
        self.setGeometry(parent.rect())
        parent.installEventFilter(self)

    @property
    def stars(self) -> list[tuple[QPointF, float]]:
        """Those in the air, each with the share of the way that it has come."""
        lag = (1 - _SHARE_IN_AIR) / max(1, self._count)
        times = ((self._motion.progress - lag * n) / _SHARE_IN_AIR for n in range(self._count))
        return [(self._point_at(time), time) for time in times if 0 < time < 1]

    def fly(self, start: QPointF, end: QPointF, count: int) -> None:
        """The points are the window's."""
        self.start, self.end = (self.mapFrom(self.window(), each) for each in (start, end))
        self._count = count
        self._motion.play(FLIGHT_MS)

    def stop(self) -> None:
        self._motion.finish()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False

    def paintEvent(self, _: QPaintEvent) -> None:
        if stars := self.stars:
            with QPainter(self) as painter:
                for centre, time in stars:
                    size = min(1, 8 * time, 0.4 + 4 * (1 - time))
                    paint_star(painter, centre, size * _RADIUS * scale_of(self), 216 * time)

    def _point_at(self, time: float) -> QPointF:
        rise = QPointF(0, 4 * _ARC * scale_of(self) * time * (1 - time))
        return self.start + (self.end - self.start) * (time * time * (3 - 2 * time)) - rise

    def _advance(self) -> None:
        before, self._painted = self._painted, QRegion()
        reach = QPointF(1.2, 1.2) * _RADIUS * scale_of(self)
        for centre, _ in self.stars:
            self._painted += QRectF(centre - reach, centre + reach).toAlignedRect()
        self.update(before + self._painted)
