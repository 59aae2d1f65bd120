"""A throw as a function of time. It is choreographed, not simulated, so its end is known.

The die leaps across its lane, strikes the floor, and bounces and rolls back. That roll is worked
out backwards from the final pose; the leap's tumble joins the starting pose to it.
"""

import math
import random
from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtGui import QQuaternion, QVector3D

from qtgames.views.dice.drawing.cube import FACES, REACH, UP, standing_height

PEAK = 3.2  # the highest that a die's centre goes

# Shares of the throw's time.
_LANDS = 0.38
_CONTACTS = (0.0, _LANDS, 0.60, 0.74)
_FALLS_FLAT = 0.86


@dataclass(frozen=True)
class Pose:
    spot: QPointF  # -1 to 1 across the room that the die has, so it survives a resize; y is up
    height: float  # of the centre: 1 at rest
    turn: QQuaternion


def _about(axis: QVector3D, degrees: float) -> QQuaternion:
    return QQuaternion.fromAxisAndAngle(axis, degrees)


def resting(value: int, yaw: float) -> Pose:
    return Pose(QPointF(), 1.0, _about(UP, yaw) * FACES[value].turned_up())


def _heading(start: QPointF, end: QPointF, room: QSizeF) -> float:
    way = end - start
    return math.degrees(math.atan2(way.y() * room.height(), way.x() * room.width()))


def _axle(heading: float) -> QVector3D:
    """What a wheel turns about as it rolls that way."""
    return _about(UP, heading).rotatedVector(QVector3D(0, 1, 0))


def _arc(start: float, top: float, end: float, share: float) -> float:
    """The height along a parabola."""
    rise, fall = math.sqrt(max(0, top - start)), math.sqrt(top - end)
    return top - (rise - (rise + fall) * share) ** 2


class Throw:
    def __init__(self, start: Pose, value: int, room: QSizeF, variety: random.Random) -> None:
        def either_way(least: float, most: float) -> float:
            return variety.choice((-1, 1)) * variety.uniform(least, most)

        def far_side(place: float) -> float:
            return -math.copysign(variety.uniform(0.7, 1), place or either_way(1, 1))

        self._start = start
        self._landing = QPointF(far_side(start.spot.x()), far_side(start.spot.y()))
        spot = QPointF(
            -self._landing.x() * variety.uniform(0.05, 0.35),
            -self._landing.y() * variety.uniform(0.05, 0.35),
        )
        # Askew, so that two sides show and the die reads as a cube.
        yaw = either_way(15, 28) + 90 * variety.randrange(4)
        self.end = Pose(spot, 1.0, resting(value, yaw).turn)

        self._leap_axle = _axle(_heading(start.spot, self._landing, room))
        # The last roll is over an edge: the one most nearly across the die's path.
        back = _heading(self._landing, spot, room)
        self._roll_axle = _axle(yaw + 90 * round((back - yaw) / 90))
        self._roll = variety.uniform(290, 350)
        self._twist = either_way(50, 130)
        self._rock = variety.uniform(9, 14)
        self._pace = variety.uniform(1, 1.08)  # two dice do not land as one
        self._landing_turn = self._rolling_turn(_LANDS)

        touches = [standing_height(self._turn(time)) for time in _CONTACTS[1:]]
        self._heights = [start.height, *touches]
        self._tops = (PEAK, variety.uniform(2.0, 2.3), REACH + 0.05)

    def pose(self, progress: float) -> Pose:
        time = progress * self._pace
        if time >= 1:
            return self.end
        turn = self._turn(time)
        return Pose(self._spot(time), max(self._flight(time), standing_height(turn)), turn)

    def _spot(self, time: float) -> QPointF:
        if time < _LANDS:
            return self._start.spot + (self._landing - self._start.spot) * (time / _LANDS)
        left = max(0, (_FALLS_FLAT - time) / (_FALLS_FLAT - _LANDS))
        return self.end.spot + (self._landing - self.end.spot) * math.pow(left, 1.4)

    def _flight(self, time: float) -> float:
        hops = zip(pairwise(_CONTACTS), pairwise(self._heights), self._tops, strict=True)
        for (leaves, lands), (start, end), top in hops:
            if time < lands:
                return _arc(start, top, end, (time - leaves) / (lands - leaves))
        return 0

    def _turn(self, time: float) -> QQuaternion:
        if time >= _LANDS:
            return self._rolling_turn(time)
        share = time / _LANDS
        joining = QQuaternion.slerp(self._start.turn, self._landing_turn, share)
        return _about(self._leap_axle, 360 * share) * joining

    def _rolling_turn(self, time: float) -> QQuaternion:
        if time < _FALLS_FLAT:
            left = (_FALLS_FLAT - time) / (_FALLS_FLAT - _LANDS)
            roll = -self._roll * (left + left**2) / 2
        else:  # it tips past flat, and rocks back
            share = (time - _FALLS_FLAT) / (1 - _FALLS_FLAT)
            roll = self._rock * math.sin(2 * math.pi * share) * (1 - share) ** 1.5
        twist = self._twist * ((1 - time) / (1 - _LANDS)) ** 2.5
        return _about(UP, twist) * _about(self._roll_axle, roll) * self.end.turn
