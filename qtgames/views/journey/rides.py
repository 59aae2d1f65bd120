"""What each finished place does when its main piece is clicked, with the child's token aboard.

All of it is drawn in the units of the story's picture, and `time` runs from 0 to 1.
"""

import math
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform

from qtgames.rules.modes.places import Place
from qtgames.rules.players.profile import Profile
from qtgames.views.journey.marks import GOLD, paint_star
from qtgames.views.journey.scene import Scene, Thing
from qtgames.views.kit.vector import oval, placed, round_pen, veiled
from qtgames.views.players.tokens import paint_token
from qtgames.views.scenery import renderer_of

_LAST_SPOT = 1108, 382  # where the wheel, the campfire and the gong stand
_HUB, _CARS = QPointF(0, -108), 8
_LAMP = 690, 140
_GONG = 1108, 312
_BAND = ((90, 300), (262, 290), (430, 285), (600, 300), (775, 250), (945, 290), (1108, 238))
_SPARKS = 9


class Ride:
    def __init__(self, painter: QPainter, scene: Scene, rider: Profile, time: float) -> None:
        self._painter, self._scene, self._rider, self._time = painter, scene, rider, time
        self._eased = (1 - math.cos(math.pi * time)) / 2

    def paint(self) -> None:
        acts: dict[Place, Callable[[], None]] = {
            Place.MEADOW: self._turn_wheel,
            Place.WOOD: self._leap_fire,
            Place.LIGHTHOUSE: self._sweep_beam,
            Place.JUNGLE: self._play_band,
            Place.CAVE: self._fly_dragon,
        }
        with placed(self._painter, 0, 0):
            self._painter.setTransform(self._scene.to_page, combine=True)
            acts[self._scene.place]()

    def _turn_wheel(self) -> None:
        painter = self._painter
        turn = QTransform().translate(0, _HUB.y()).rotate(360 * self._eased).translate(0, -_HUB.y())
        with placed(painter, *_LAST_SPOT):
            self._part("wheel-shadow")
            with placed(painter, 0, 0):
                painter.setTransform(turn, combine=True)
                self._part("wheel-rim")
            self._part("wheel-legs")
            self._part("wheel-hub")
            for car in (*range(_CARS // 2, _CARS), *range(_CARS // 2)):  # the rider's comes last
                angle = math.tau * (car + 0.5) / _CARS
                pin = _HUB + QPointF(math.sin(angle), -math.cos(angle)) * 66
                with placed(painter, *(turn.map(pin) - pin).toTuple()):
                    if car == _CARS // 2 - 1:
                        self._token(pin.x(), pin.y() + 20, 48)
                    self._part(f"car-{car + 1}")

    def _leap_fire(self) -> None:
        """The fire roars, and blows the token up among its sparks."""
        painter, swell = self._painter, math.sin(math.pi * self._time)
        with placed(painter, *_LAST_SPOT):
            with placed(painter, 0, 0):
                painter.scale(1 + 0.15 * swell, 1 + swell * (0.4 + 0.1 * math.sin(self._time * 60)))
                painter.translate(-_LAST_SPOT[0], -_LAST_SPOT[1])
                self._part("gift-6")
            for spark in range(_SPARKS):
                age = (self._time * 3 + spark / _SPARKS) % 1
                spot = QPointF(130 * age * math.sin(spark * 2.4), -130 - 190 * age)
                paint_star(painter, spot, 1 + 44 * swell * (1 - age), is_won=True)
            self._token(-112, 8 - 46 * abs(math.sin(5 * math.pi * self._time)), 72)

    def _sweep_beam(self) -> None:
        """The token runs round the gallery, after the light."""
        painter, angle = self._painter, 2 * math.tau * self._eased
        with placed(painter, *_LAMP):
            painter.rotate(math.degrees(angle) / 2)
            painter.translate(-_LAMP[0], -_LAMP[1])
            self._part("light-6")
        self._part("gift-6")
        self._token(_LAMP[0] + 62 * math.cos(angle), 186 + 10 * math.sin(angle), 58)

    def _play_band(self) -> None:
        """The token bounces from one instrument to the next, and lands on the gong."""
        painter, hops = self._painter, len(_BAND) - 1
        beat = self._time * (hops + 2)
        self._part("gift-6")
        for index, spot in enumerate((*_BAND[1:-1], _GONG, _GONG, _GONG), start=1):
            age = beat - min(index, hops + (index - hops) / 2)
            if 0 < age < 1:
                ring = oval(*spot, 30 + age * (170 if spot is _GONG else 60))
                painter.strokePath(ring, round_pen(veiled(GOLD, 1 - age), 9))
        hop = min(int(beat), hops - 1)
        start, end, share = QPointF(*_BAND[hop]), QPointF(*_BAND[hop + 1]), min(1, beat - hop)
        feet = start + (end - start) * share
        self._token(feet.x(), feet.y() - 80 * math.sin(math.pi * share), 72)

    def _fly_dragon(self) -> None:
        painter, angle = self._painter, math.tau * self._eased
        lift = math.sin(math.pi * self._time)
        with placed(painter, 600, 396):
            with placed(painter, 380 * math.sin(angle), -lift * (120 + 16 * math.sin(angle * 5))):
                painter.rotate(16 * lift * math.cos(angle))
                self._token(0, -184, 66)
                self._part("hatchling")
            self._part("shell")

    def _part(self, name: str) -> None:
        story = renderer_of(self._scene.place, "story")
        story.render(self._painter, name, story.boundsOnElement(name))

    def _token(self, x: float, feet: float, side: float) -> None:
        rect = QRectF(x - side / 2, feet - side, side, side)
        paint_token(self._painter, rect, self._rider.token, self._rider.colour)


def starts_ride(scene: Scene, thing: Thing) -> bool:
    """In a finished place. The lighthouse is all one piece, and so is the nest with its dragon."""
    parts = {Place.LIGHTHOUSE: scene.gifts, Place.CAVE: scene.gifts[:1]}.get(scene.place, [])
    return thing is scene.gifts[-1] or thing in parts
