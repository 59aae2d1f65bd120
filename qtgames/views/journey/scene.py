"""The things on a page of the map that can move: its animals, and what its stops bring."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import count, takewhile

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTransform
from PySide6.QtSvg import QSvgRenderer

from qtgames.rules.journey.stops import STOPS_IN_A_PLACE
from qtgames.rules.modes.places import Place
from qtgames.views.kit.vector import NIGHT, WHITE, veiled
from qtgames.views.scenery import MAP_SIZE, is_plain, paint_ground, renderer_of

_MARGIN = 6  # around a thing's picture, for its outline
_FEET = 390  # how far down the story's picture its things stand
_DARKNESS = {Place.WOOD: 0.5, Place.CAVE: 0.36}  # before the first stop has brought any light
_HATCHED = Place.CAVE, 1  # the egg, which the last stop of its place opens
_Mode = QPainter.CompositionMode


@dataclass(eq=False)
class Thing:
    """One element of an SVG file, in its place on the page."""

    renderer: QSvgRenderer
    name: str
    to_page: QTransform
    ratio: float
    veil: QColor | None = None
    has_gaps: bool = False  # a click between a wheel's spokes is meant for the wheel

    @cached_property
    def rect(self) -> QRectF:
        bounds = self.renderer.boundsOnElement(self.name)
        room = self.to_page.mapRect(bounds.adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN))
        return QRectF(room.toAlignedRect())

    @cached_property
    def picture(self) -> QImage:
        image = self._blank()
        with QPainter(image) as painter:
            painter.translate(-self.rect.topLeft())
            self.paint(painter)
            if self.veil:
                painter.setCompositionMode(_Mode.CompositionMode_SourceAtop)
                painter.fillRect(self.rect, self.veil)
        return image

    @cached_property
    def outline(self) -> QImage:
        """A white line in a dark one, so that it shows on sand and at night."""
        image, unit = self._blank(), self.to_page.m11()
        with QPainter(image) as painter:
            painter.setOpacity(0.4)
            painter.drawImage(0, 0, self._spread(4 * unit, NIGHT))
            painter.setOpacity(1)
            painter.drawImage(0, 0, self._spread(2.5 * unit, WHITE))
            painter.setCompositionMode(_Mode.CompositionMode_DestinationOut)
            painter.setOpacity(0.72)
            painter.drawImage(0, 0, self.picture)
        return image

    def paint(self, painter: QPainter) -> None:
        bounds = self.to_page.mapRect(self.renderer.boundsOnElement(self.name))
        self.renderer.render(painter, self.name, bounds)

    def is_at(self, point: QPointF) -> bool:
        """Not on its shadow or its glow."""
        if self.has_gaps:
            return self.rect.contains(point)
        pixel = ((point - self.rect.topLeft()) * self.ratio).toPoint()
        return self.picture.valid(pixel) and self.picture.pixelColor(pixel).alphaF() > 0.9

    def _blank(self) -> QImage:
        size = (self.rect.size() * self.ratio).toSize()
        image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(self.ratio)
        image.fill(Qt.GlobalColor.transparent)
        return image

    def _spread(self, reach: float, colour: QColor) -> QImage:
        image, solid = self._blank(), self.picture.copy()
        with QPainter(solid) as painter:  # each pass fades a shadow, and leaves what is opaque
            painter.setCompositionMode(_Mode.CompositionMode_DestinationIn)
            for _ in range(2):
                painter.drawImage(0, 0, self.picture)
        with QPainter(image) as painter:
            for step in range(12):
                turn = math.tau * step / 12
                painter.drawImage(QPointF(math.cos(turn), math.sin(turn)) * reach, solid)
            painter.setCompositionMode(_Mode.CompositionMode_SourceIn)
            painter.fillRect(QRectF(QPointF(), self.rect.size()), colour)
        return image


class Scene:
    """The map's own picture is cropped to fill the page. The story's is never cropped."""

    def __init__(self, place: Place, page: QSizeF, ratio: float, veil: QColor) -> None:
        self.place, self._page, self._veil = place, page, veil
        zooms = page.width() / MAP_SIZE.width(), page.height() / MAP_SIZE.height()
        filling = self._placing(max(zooms), MAP_SIZE.height() / 2)
        self.to_page = self._placing(min(zooms), _FEET)
        land, story = renderer_of(place, "map"), renderer_of(place, "story")
        names = takewhile(land.elementExists, (f"live-{number}" for number in count(1)))
        self.animals = (
            [] if is_plain(veil) else [Thing(land, x, filling, ratio, veil) for x in names]
        )
        numbers = range(1, STOPS_IN_A_PLACE + 1)
        self.gifts = [Thing(story, f"gift-{number}", self.to_page, ratio) for number in numbers]
        self.gifts[-1].has_gaps = True
        self._lights = [Thing(story, f"light-{number}", self.to_page, ratio) for number in numbers]
        self._visitor = Thing(story, "visitor", self.to_page, ratio)  # comes when all is built
        self.friend = Thing(story, "waiting", self.to_page, ratio)
        self.wish = Thing(story, "wish", self.to_page, ratio)

    def brought(self, gifts: int) -> Iterator[Thing]:
        """What can be seen once that many have come."""
        for position, gift in enumerate(self.gifts[:gifts]):
            if (self.place, position) != _HATCHED or gifts < STOPS_IN_A_PLACE:
                yield gift
        if gifts == STOPS_IN_A_PLACE and self._visitor.renderer.elementExists("visitor"):
            yield self._visitor

    def left_behind(self) -> list[Thing]:
        """The finished place, once its friend has set off: the hatchling leaves its nest."""
        gone = self.gifts[-1] if self.place is _HATCHED[0] else None
        return [*self.animals, *(x for x in self.brought(STOPS_IN_A_PLACE) if x is not gone)]

    def to_come(self, gifts: int) -> list[Thing]:
        """What is in the egg is a surprise until it is next."""
        is_secret = self.place is _HATCHED[0] and gifts < STOPS_IN_A_PLACE - 1
        return self.gifts[gifts : -1 if is_secret else None]

    def paint_ground(self, painter: QPainter, gifts: int) -> None:
        page = QRectF(QPointF(), self._page)
        paint_ground(painter, page, self.place, self._veil)
        if not is_plain(self._veil):
            darkness = _DARKNESS.get(self.place, 0) * (1 - gifts / STOPS_IN_A_PLACE)
            painter.fillRect(page, veiled(QColor("#0d0930"), darkness * (1 - self._veil.alphaF())))
        for light in self._lights[:gifts]:
            if light.renderer.elementExists(light.name):
                light.paint(painter)

    def _placing(self, zoom: float, level: float) -> QTransform:
        """Centred, with that level of the picture as far down the page as it is down the map."""
        left = (self._page.width() - MAP_SIZE.width() * zoom) / 2
        top = level * (self._page.height() / MAP_SIZE.height() - zoom)
        return QTransform(zoom, 0, 0, zoom, left, top)
