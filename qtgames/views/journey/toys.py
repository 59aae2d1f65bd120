"""Paints a scene's things, and plays the one that was clicked: on the map, and at a party."""

import math

from PySide6.QtCore import QObject, QPointF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from qtgames.rules.players.profile import Profile
from qtgames.views.journey.rides import Ride, starts_ride
from qtgames.views.journey.scene import Scene, Thing
from qtgames.views.kit.direction import place_in
from qtgames.views.kit.motion import Motion
from qtgames.views.kit.vector import placed

_WIGGLE_MS, _RIDE_MS = 900, 5_000
_JUMP = 0.16  # of a thing's height


class Toys(QObject):
    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self._page = page
        self._wiggler: Thing | None = None
        self._ridden: Scene | None = None
        self.wiggle = Motion(self, self._repaint_wiggler)
        self.ride = Motion(self, page.update)

    def play(self, scene: Scene, thing: Thing, *, is_finished: bool) -> None:
        if not (is_finished and starts_ride(scene, thing)):
            self.shake(thing)
        elif not self.is_riding(scene):
            self._ridden = scene
            self.ride.play(_RIDE_MS)

    def shake(self, thing: Thing) -> None:
        self.wiggle.finish()
        self._wiggler = thing
        self.wiggle.play(_WIGGLE_MS)

    def rest(self) -> None:
        self.ride.stop()
        self._ridden = self._wiggler = None

    def is_riding(self, scene: Scene | None) -> bool:
        return self.ride.is_running and scene is self._ridden

    def paint_ride(self, painter: QPainter, scene: Scene, rider: Profile) -> None:
        if self.is_riding(scene):
            Ride(painter, scene, rider, self.ride.progress).paint()

    def paint(
        self, painter: QPainter, thing: Thing, size: float = 1, *, is_outline: bool = False
    ) -> None:
        if self._ridden and self.ride.is_running and thing is self._ridden.gifts[-1]:
            return  # the ride paints it
        rect, image = thing.rect, thing.outline if is_outline else thing.picture
        time = self.wiggle.progress if thing is self._wiggler else 1
        if time == size == 1:
            painter.drawImage(rect.topLeft(), image)
            return
        sway, lift = math.sin(3 * math.tau * time) * (1 - time), math.sin(math.pi * time)
        with placed(painter, rect.center().x(), rect.bottom() - lift * rect.height() * _JUMP, size):
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.rotate(11 * sway)
            painter.scale(1, 1 + 0.08 * lift)
            painter.drawImage(QPointF(-rect.width() / 2, -rect.height()), image)

    def _repaint_wiggler(self) -> None:
        if self._wiggler:
            rect = self._wiggler.rect
            reach = max(rect.width(), rect.height()) * 0.4
            room = rect.adjusted(-reach, -reach, reach, reach)
            self._page.update(place_in(self._page.rect(), room).toRect())
