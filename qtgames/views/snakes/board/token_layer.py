"""The clear sheet above the board on which the tokens and the draw's marker move."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from qtgames.rules.players.player import Player
from qtgames.views.kit.vector import (
    NIGHT,
    SHADOW,
    WHITE,
    oval,
    paint_edged,
    placed,
    readable_on,
)
from qtgames.views.players.tokens import paint_token
from qtgames.views.snakes.board.figures import paint_figures
from qtgames.views.snakes.board.layout import grown, square
from qtgames.views.snakes.board.marks import rounded
from qtgames.views.snakes.board.moves import ALONE, Pose

_MARKER_SIDE = 120


class TokenLayer(QWidget):
    """Shows what it is given, and repaints only around what has changed."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.to_pixels = QTransform()
        self.players: Sequence[Player] = ()
        self.poses: Sequence[Pose] = ()
        self.current = 0
        self._flying: int | None = None
        self._marker: tuple[int, complex, QColor] | None = None

    def show_poses(self, poses: Sequence[Pose], flying: int | None = None) -> None:
        """The flying token goes above all else."""
        for pose in set(poses) ^ set(self.poses):
            self.update(self._reach(pose))
        self.poses, self._flying = poses, flying

    def show_marker(self, marker: tuple[int, complex, QColor] | None) -> None:
        """A cell's number, its centre, and the colour to show it in."""
        for _, centre, _ in filter(None, (self._marker, marker)):
            self.update(self._pixels(grown(square(centre, _MARKER_SIDE), 14)))
        self._marker = marker

    def _pixels(self, area: QRectF) -> QRect:
        return self.to_pixels.mapRect(area).toAlignedRect().adjusted(-1, -1, 1, 1)

    def _reach(self, pose: Pose) -> QRect:
        side = pose.size * 1.4
        return self._pixels(square(pose.centre, side).united(square(pose.ground, side)))

    def paintEvent(self, event: QPaintEvent) -> None:
        seats = [seat for seat, pose in enumerate(self.poses) if event.rect() & self._reach(pose)]
        seats.sort(key=lambda seat: (seat == self.current, self.poses[seat].ground.imag))
        with QPainter(self) as painter, placed(painter, 0, 0):
            painter.setTransform(self.to_pixels)
            self._paint_followers(painter)
            if self.current in seats and self.current != self._flying:
                _paint_spot(painter, self.poses[self.current])
            for seat in seats:
                if seat != self._flying:
                    self._paint_seat(painter, seat)
            if self._marker:
                _paint_marker(painter, *self._marker)
            if self._flying is not None:
                self._paint_seat(painter, self._flying)

    def _paint_followers(self, painter: QPainter) -> None:
        """They go under every token, so that they hide none."""

    def _paint_seat(self, painter: QPainter, seat: int) -> None:
        pose, player = self.poses[seat], self.players[seat]
        foot, spread = pose.ground + 0.43j * pose.size, pose.size / (1 + pose.lift / 150)
        painter.fillPath(oval(foot.real, foot.imag, 0.38 * spread, 0.11 * spread), SHADOW)
        with placed(painter, pose.centre.real, pose.centre.imag):
            painter.rotate(pose.tilt)
            paint_token(painter, square(0, pose.size), player.token, player.colour)


def _paint_spot(painter: QPainter, pose: Pose) -> None:
    """Picks the current player out of a crowd. A token alone has its cell's colour for that."""
    if pose.size < ALONE:
        paint_edged(
            painter, oval(pose.centre.real, pose.centre.imag, pose.size * 0.6), NIGHT, WHITE, 2.5
        )


def _paint_marker(painter: QPainter, cell: int, centre: complex, colour: QColor) -> None:
    plate = rounded(square(centre, _MARKER_SIDE), 28)
    paint_edged(painter, plate.translated(1, 5), SHADOW, SHADOW, 7)
    paint_edged(painter, plate, colour, WHITE, 6)
    paint_figures(painter, str(cell), centre, 58 if cell < 100 else 48, readable_on(colour))
