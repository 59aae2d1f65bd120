"""Where the dice appear in a tray of a given size. Both renderers look through this camera.

Each die has a lane of its own, wide enough for it at the top of a leap, so dice never meet or
leave the felt. The camera slides along with each die: wherever it stops, it is seen from the same
angle, nearly above, and its sides stay narrow.
"""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QQuaternion, QVector3D

from qtgames.views.dice.drawing.cube import REACH
from qtgames.views.dice.drawing.throw import PEAK, Pose

TILT = QQuaternion.fromAxisAndAngle(1, 0, 0, -23)  # from the floor's axes to the viewer's
_DISTANCE = 13.0  # to a die at rest
_HOP = 0.07  # how far up the screen a die goes for each unit of height


def _distance(height: float) -> float:
    return _DISTANCE - (height - 1)


def _radius(height: float) -> float:
    """Of the circle that holds a die at that height, however it is turned."""
    return _DISTANCE * REACH / math.sqrt(_distance(height) ** 2 - REACH**2)


@dataclass(frozen=True)
class Shot:
    """One die as the viewer sees it. View space has x right, y up and z towards the eye."""

    centre: QPointF
    focus: float  # pixels for a length of 1 at a distance of 1
    distance: float  # from the eye to the die's centre, the origin of view space
    height: float
    turn: QQuaternion  # from the die's axes to view space
    bounds: QRectF

    def project(self, point: QVector3D) -> QPointF:
        scale = self.scale_at(point)
        return QPointF(self.centre.x() + point.x() * scale, self.centre.y() - point.y() * scale)

    def scale_at(self, point: QVector3D) -> float:
        return self.focus / (self.distance - point.z())


class Camera:
    def __init__(self, felt: QRectF, dice: int) -> None:
        columns, rows = (dice, 1) if felt.width() >= felt.height() else (1, dice)
        needed = _radius(PEAK) + _HOP * (PEAK - 1)
        width, height = felt.width() / columns, felt.height() / rows
        self._scale = max(min(width, height) / (2 * needed), 0.01)
        # Lanes stay together in the middle of a very long tray.
        lane = QSizeF(width, height).boundedTo(QSizeF(1, 1) * (4.5 * needed * self._scale))
        step = QPointF(lane.width(), 0) if columns > 1 else QPointF(0, lane.height())
        self._homes = [felt.center() + step * (die - (dice - 1) / 2) for die in range(dice)]
        self.room = lane / 2 - QSizeF(1, 1) * (needed * self._scale)

    def shot(self, die: int, pose: Pose) -> Shot:
        rise = pose.spot.y() * self.room.height() + _HOP * (pose.height - 1) * self._scale
        centre = self._homes[die] + QPointF(pose.spot.x() * self.room.width(), -rise)
        corner = QPointF(1, 1) * (_radius(pose.height) * self._scale)
        return Shot(
            centre,
            self._scale * _DISTANCE,
            _distance(pose.height),
            pose.height,
            TILT * pose.turn,
            QRectF(centre - corner, centre + corner),
        )
