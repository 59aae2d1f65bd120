"""The stretch of the Journey that the home screen shows."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPainterPath, QPixmap

from qtgames import assets
from qtgames.rules.journey.stops import PLACES
from qtgames.views.journey.trail import Trail
from qtgames.views.kit.kept_pictures import kept_picture
from qtgames.views.kit.scale import scale_of
from qtgames.views.scenery import MAP_SIZE, art_name, paint_map


class TrailStrip(Trail):
    """A low one, for the left end of a card."""

    _band = 0.56, 0.68
    _CORNER = 18
    _HORIZON = 0.4  # how far down the place's picture the strip's middle is

    def turn_to(self, page: int, *, slides: bool = True) -> None:
        super().turn_to(page, slides=False)

    @property
    def _radius(self) -> float:
        return min(self.width() / 21, self.height() / 5.2)

    def _scenery_rect(self) -> QRectF:
        size = MAP_SIZE.scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        return QRectF(QPointF(0, min(0, self.height() / 2 - size.height() * self._HORIZON)), size)

    def _picture(self, page: int) -> QPixmap:
        picture_of = super()._picture
        travels = replace(self.travels, right_today=0)  # which does not show, and changes daily
        details = travels, self.font().toString(), self.isRightToLeft(), self.devicePixelRatioF()
        kept = self._kept("journey", page, details, lambda: picture_of(page).toImage())
        picture = QPixmap.fromImage(kept)
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        return picture

    def _paint_ground(self, painter: QPainter, page: int) -> None:
        ratio = self.devicePixelRatioF()

        def draw() -> QImage:
            image = QImage(self.size() * ratio, QImage.Format.Format_RGB32)
            image.fill(Qt.GlobalColor.black)
            with QPainter(image) as drawing:
                drawing.scale(ratio, ratio)
                paint_map(drawing, self._scenery_rect(), PLACES[page], self.veil)
            return image

        painter.drawImage(self.rect(), self._kept("scenery", page, ratio, draw))

    def _kept(self, name: str, page: int, details: object, draw: Callable[[], QImage]) -> QImage:
        source = assets.ART / f"{art_name(PLACES[page], 'map')}.svg"
        look = page, self.size().toTuple(), self.veil.rgba()
        return kept_picture(name, source, (look, details), draw)

    def _paint_page(self, painter: QPainter, page: int, left: int, picture: QPixmap) -> None:
        corner, shape = self._CORNER * scale_of(self), QPainterPath()
        shape.addRoundedRect(QRectF(self.rect()).adjusted(0, 0, corner, 0), corner, corner)
        painter.fillPath(shape, QBrush(picture))
