"""The map's trail, on which each finished stop has left something, and things answer a click."""

from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QFont, QMouseEvent, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from qtgames.rules.journey.stops import PLACES, STOPS_IN_A_PLACE, Stop
from qtgames.rules.journey.story import friends_of, gifts_in
from qtgames.views.journey.magic import LANDING, growth, paint_magic
from qtgames.views.journey.marks import paint_art, paint_stop
from qtgames.views.journey.scene import Scene, Thing
from qtgames.views.journey.tales import tale_of
from qtgames.views.journey.toys import Toys
from qtgames.views.journey.trail import Trail
from qtgames.views.journey.trophies import paint_trophies
from qtgames.views.kit.direction import mirrored, place_in
from qtgames.views.kit.motion import Motion
from qtgames.views.kit.text import draw_fitted
from qtgames.views.kit.vector import NIGHT, placed
from qtgames.views.scenery import art_name

_ARRIVAL_MS = 2_600
_WISH_WORDS = QRectF(26, 211, 152, 38)  # in the bubble of the story's picture
# Where each friend stands, from the middle of the token's stop, in that stop's radii.
_HUDDLE = ((-1.35, -1.5), (-1.7, 0.4), (1.7, 0.45), (-1.55, 1.35), (1.55, 1.4))


class Touched(Enum):
    ANIMAL = auto()
    GIFT = auto()
    FRIEND = auto()
    OUTLINE = auto()


class StoryTrail(Trail):
    touched = Signal(object, int)  # a Touched, and which of its kind
    appeared = Signal()  # the new thing begins to grow
    brought = Signal(object)  # the Stop whose thing now stands. The token waits for `carry_on`.

    _band = 0.665, 0.75

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._scenes: dict[int, Scene] = {}
        self._bringer: Stop | None = None
        self._has_appeared = self._is_walk_due = False
        self.toys = Toys(self)
        self._arrival = Motion(self, self._advance)
        self._arrival.finished.connect(self._settle)
        self.setMouseTracking(True)

    @property
    def is_walking(self) -> bool:
        return bool(self._bringer) or super().is_walking

    @property
    def scene(self) -> Scene:
        return self._scene(self.page)

    def bring(self, stop: Stop) -> None:
        """What that stop has just won for its place arrives."""
        self._bringer, self._has_appeared = stop, False
        self._pictures.clear()
        self.turn_to(stop.page, slides=False)
        self._arrival.play(_ARRIVAL_MS)

    def carry_on(self) -> None:
        is_due, self._is_walk_due, self._bringer = self._is_walk_due, False, None
        if is_due:
            self.walk()
        else:
            self.beckon()

    def walk(self) -> None:
        if self._bringer:
            self._is_walk_due = True
        else:
            super().walk()

    def beckon(self) -> None:
        if not self._bringer:
            super().beckon()

    def rest(self) -> None:
        self._arrival.stop()
        self.toys.rest()
        self._bringer, self._is_walk_due = None, False
        self._pictures.clear()
        super().rest()

    def theme_changed(self) -> None:
        self._scenes = {}
        super().theme_changed()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._scenes.clear()
        super().resizeEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        is_on_thing = self._thing_at(event.position())
        self.setCursor(
            Qt.CursorShape.PointingHandCursor if is_on_thing else Qt.CursorShape.ArrowCursor
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if found := self._thing_at(event.position()):
            thing, kind, index = found
            is_finished = self._gifts(self.page) == STOPS_IN_A_PLACE and not self._bringer
            self.toys.play(self.scene, thing, is_finished=is_finished)
            self.touched.emit(kind, index)

    def _thing_at(self, point: QPointF) -> tuple[Thing, Touched, int] | None:
        scene, gifts = self.scene, self._gifts(self.page)
        point = place_in(self.rect(), QRectF(point, point)).topLeft()
        from_the_top = {
            Touched.FRIEND: [scene.friend, scene.wish][: 1 + (gifts < STOPS_IN_A_PLACE)],
            Touched.GIFT: list(scene.brought(gifts)),
            Touched.OUTLINE: scene.to_come(gifts),
            Touched.ANIMAL: scene.animals,
        }
        for kind, things in from_the_top.items():
            for index, thing in reversed(list(enumerate(things))):
                if thing.is_at(point):
                    return thing, kind, index
        return None

    def _scene(self, page: int) -> Scene:
        if page not in self._scenes:
            self._scenes = {x: y for x, y in self._scenes.items() if x in self._pictures}
            size, ratio = QSizeF(self.size()), self.devicePixelRatioF()
            self._scenes[page] = Scene(PLACES[page], size, ratio, self.veil)
        return self._scenes[page]

    def _gifts(self, page: int) -> int:
        if self._bringer and self._bringer.page == page:
            return self._bringer.position + self._has_appeared
        return gifts_in(PLACES[page], self.travels)

    def _advance(self) -> None:
        if self._arrival.progress >= LANDING and not self._has_appeared:
            self._has_appeared = True
            self._pictures.clear()
            self.toys.shake(self.scene.friend)
            self.appeared.emit()
        self.update()

    def _settle(self) -> None:
        self.brought.emit(self._bringer)

    def _paint_ground(self, painter: QPainter, page: int) -> None:
        self._scene(page).paint_ground(painter, self._gifts(page))

    def _paint_stop(self, painter: QPainter, middle: QPointF, stop: Stop) -> None:
        won = self.travels.crowns.get(stop, 0)
        face = partial(paint_trophies, stop=stop, won=won) if won else None
        paint_stop(painter, middle, self._radius, stop, self.travels, self.font(), face)

    def _paint_page(self, painter: QPainter, page: int, left: int, picture: QPixmap) -> None:
        super()._paint_page(painter, page, left, picture)
        scene, gifts = self._scene(page), self._gifts(page)
        stop = self._bringer if self._arrival.is_running else None
        arriving = scene.gifts[stop.position] if stop and stop.page == page else None
        with placed(painter, left, 0):
            for animal in scene.animals:
                self.toys.paint(painter, animal)
            for gift in scene.brought(gifts):
                self.toys.paint(
                    painter, gift, growth(self._arrival.progress) if gift is arriving else 1
                )
            for index, gift in reversed(list(enumerate(scene.to_come(gifts)))):
                self._paint_outline(painter, gift, is_next=index == 0)
            self.toys.paint(painter, scene.friend)
            if gifts < STOPS_IN_A_PLACE:
                self._paint_wish(painter, scene)
            self.toys.paint_ride(painter, scene, self._profile)
            if stop and arriving:
                start = self._road.point(stop) - QPointF(page * self.width(), 0)
                paint_magic(
                    painter, start, arriving.rect.center(), self._radius, self._arrival.progress
                )

    def _paint_outline(self, painter: QPainter, gift: Thing, *, is_next: bool) -> None:
        """The next to come has a hint of its colours."""
        painter.setOpacity(1 if is_next else 0.6)
        self.toys.paint(painter, gift, is_outline=True)
        if is_next:
            painter.setOpacity(0.3)
            self.toys.paint(painter, gift)
        painter.setOpacity(1)

    def _paint_wish(self, painter: QPainter, scene: Scene) -> None:
        self.toys.paint(painter, scene.wish)
        font = QFont(self.font())
        font.setBold(True)
        font.setPixelSize(max(1, round(16 * scene.to_page.m11())))
        painter.setPen(NIGHT)
        draw_fitted(painter, scene.to_page.mapRect(_WISH_WORDS), tale_of(scene.place).wish, font)

    def _token_spot(self) -> QPointF:
        return self._road.point(self._bringer) if self._bringer else super()._token_spot()

    def _paint_token(self, painter: QPainter) -> None:
        spot, radius = self._token_spot(), self._radius
        joining = self._bringer.place if self._bringer else None
        friends = [place for place in friends_of(self.travels) if place is not joining]
        for place, (across, down) in zip(friends, _HUDDLE, strict=False):
            middle = spot + QPointF(across, down - 0.6 * self._hop) * radius
            with mirrored(painter, QRectF(middle, middle)):
                paint_art(painter, middle, radius * 1.4, art_name(place, "friend"))
        if not self.toys.ride.is_running:
            super()._paint_token(painter)
