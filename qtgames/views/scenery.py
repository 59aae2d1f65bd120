"""Each place's pictures and colours, as the theme wants them.

The theme's `@scenery` is a veil over the pictures: clear by day, half drawn in a dark theme, and
opaque where the screen must stay plain.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from qtgames import assets
from qtgames.rules.modes.places import Place
from qtgames.views.theme.colours import themed_colour

MAP_SIZE = QSizeF(1200, 700)
_GROUND = "ground"


class PlaceColours(NamedTuple):
    frame: QColor
    tile: QColor
    tile_alt: QColor


# The frame and the two tiles: under dark text, and then under light text.
_COLOURS = {
    Place.MEADOW: ("#35802c #fffdf0 #d5f0ae", "#3c7d35 #1f3a2c #2c5233"),
    Place.WOOD: ("#7c4a2d #fff6e6 #ecd2b0", "#6e4229 #33243c #553338"),
    Place.LIGHTHOUSE: ("#1f6fb8 #fff6dc #b5e6f7", "#1f62a3 #1b2c4d #17476b"),
    Place.JUNGLE: ("#17755a #f6f1d3 #aee3c0", "#17705a #26332e #124c44"),
    Place.CAVE: ("#43318f #f7f1ff #d6c5fa", "#5540b0 #261d52 #3d2c7d"),
}


def is_plain(veil: QColor) -> bool:
    """Whether the theme wants no scenery, and its own colours on every tile."""
    return veil.alpha() == 255


def place_colours(place: Place, *, is_dark: bool) -> PlaceColours:
    """Dark tiles suit light text, and let gems glow."""
    return PlaceColours(*map(QColor, _COLOURS[place][is_dark].split()))


def art_name(place: Place, picture: str) -> str:
    """As `render_art` and `Illustration` know it."""
    return f"places/{place.value}/{picture}"


@lru_cache(maxsize=64)
def renderer_of(place: Place, picture: str) -> QSvgRenderer:
    if picture != _GROUND:
        return QSvgRenderer(str(assets.ART / f"{art_name(place, picture)}.svg"))
    drawing = (assets.ART / f"{art_name(place, 'map')}.svg").read_bytes()
    return QSvgRenderer(re.sub(rb'<\w+ id="(live|far-light)-[^>]*/>', b"", drawing))


def paint_backdrop(painter: QPainter, rect: QRect | QRectF, place: Place, veil: QColor) -> None:
    """Fills `rect`, of any shape, by cropping the picture about its middle."""
    _paint(painter, QRectF(rect), place, "backdrop", veil)


def paint_map(painter: QPainter, rect: QRect | QRectF, place: Place, veil: QColor) -> None:
    """The place's page of the Journey's map, cropped if `rect` is not of `MAP_SIZE`'s shape."""
    _paint(painter, QRectF(rect), place, "map", veil)


def paint_ground(painter: QPainter, rect: QRectF, place: Place, veil: QColor) -> None:
    """The map without what moves, and without the lighthouse that the player is to build."""
    _paint(painter, rect, place, _GROUND, veil)


def _paint(painter: QPainter, rect: QRectF, place: Place, picture: str, veil: QColor) -> None:
    pixels = painter.deviceTransform().mapRect(rect).size().toSize()
    if is_plain(veil):
        painter.fillRect(rect, veil)
    elif not pixels.isEmpty():
        painter.drawImage(
            rect, _image(place, picture, pixels.width(), pixels.height(), veil.rgba())
        )


@lru_cache(maxsize=5)  # QPixmapCache is too small for a picture that fills a large window
def _image(place: Place, picture: str, width: int, height: int, veil: int) -> QImage:
    renderer, image = renderer_of(place, picture), QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.black)
    target, cover = QRectF(), Qt.AspectRatioMode.KeepAspectRatioByExpanding
    target.setSize(renderer.viewBoxF().size().scaled(width, height, cover))
    target.moveCenter(QRectF(image.rect()).center())
    with QPainter(image) as painter:
        renderer.render(painter, target)
        painter.fillRect(image.rect(), QColor.fromRgba(veil))
    return image


class SceneryThemed:
    """For a widget that paints scenery. base.qss must set its `qproperty-veil`."""

    veil = themed_colour("transparent")


class Scenery(QWidget, SceneryThemed):
    """A place's backdrop, which fills its parent and lies behind all else in it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.place: Place | None = None
        self._parent = parent
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(parent.rect())
        self.lower()
        parent.installEventFilter(self)

    def set_place(self, place: Place | None) -> None:
        if place is not self.place:
            self.place = place
            # Qt then paints nothing that lies under the parent, such as a board under a question.
            for widget in (self, self._parent):
                widget.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, place is not None)
            self.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False

    def paintEvent(self, _: QPaintEvent) -> None:
        if self.place:
            with QPainter(self) as painter:
                paint_backdrop(painter, self.rect(), self.place, self.veil)
