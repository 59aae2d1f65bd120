"""A question's picture, decoded no larger than it is shown."""

import re
from contextlib import suppress

from PySide6.QtCore import QByteArray, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QImage,
    QImageReader,
    QPainter,
    QPdfWriter,
    QPixmap,
    QPixmapCache,
)
from PySide6.QtSvg import QSvgRenderer

from qtgames.content.pictures.errors import PictureError
from qtgames.content.pictures.store import path_of, read
from qtgames.messages import translate
from qtgames.rules.questions.content import Picture
from qtgames.views.kit.text import draw_fitted

_FIT = Qt.AspectRatioMode.KeepAspectRatio
_USUAL_SIZE = QSizeF(400, 200)  # for one that is missing
# Most diagrams are black lines on nothing, so in every theme a picture lies on white paper.
_PAPER, _EDGE, _INK = QColor("#ffffff"), QColor(128, 128, 128, 90), QColor("#555555")
_PHOTOGRAPH_DOTS, _DIAGRAM_DOTS = 200, 300  # an inch, on paper
_MOST_PLAIN_BYTES = 200_000
_EFFECTS = re.compile(rb"<(?:filter|mask|pattern|image)\b|(?<!-)opacity")
_MOST_PREPARED_PIXELS = 10_000_000

_prepared: dict[str, QImage] = {}  # the newest first


def natural_size(picture: Picture) -> QSizeF:
    size = QSizeF(picture.width, picture.height)
    return QSizeF(_USUAL_SIZE) if size.isEmpty() else size


def size_within(picture: Picture, room: QSizeF, most_zoom: float) -> QSizeF:
    """A small photograph is enlarged only so far, since it blurs."""
    natural = natural_size(picture)
    if not picture.name.endswith(".svg"):
        room = room.boundedTo(natural * most_zoom)
    return natural.scaled(room.expandedTo(QSizeF(1, 1)), _FIT)


def prepare_picture(picture: Picture) -> None:
    """For a worker. It decodes the file, which is the slow part of showing it."""
    global _prepared
    if (path := path_of(picture)) and path.suffix != ".svg" and picture.name not in _prepared:
        kept, pixels = {}, 0
        for name, image in [(picture.name, QImage(str(path))), *_prepared.items()]:
            if (pixels := pixels + image.width() * image.height()) <= _MOST_PREPARED_PIXELS:
                kept[name] = image
        _prepared = kept  # replaced whole, so that no reader needs a lock


def image_of(picture: Picture, size: QSize) -> QImage:
    """It fits within `size`, and is null if the file is lost. A worker may call this."""
    path = path_of(picture)
    fitted = natural_size(picture).scaled(size, _FIT).toSize().expandedTo(QSize(1, 1))
    if path is None:
        return QImage()
    if path.suffix == ".svg":
        image = QImage(fitted, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(_PAPER)
        with QPainter(image) as painter:
            QSvgRenderer(str(path)).render(painter)
        return image
    if prepared := _prepared.get(picture.name):
        return prepared.scaled(fitted, _FIT, Qt.TransformationMode.SmoothTransformation)
    reader = QImageReader(str(path))
    reader.setScaledSize(fitted)
    return reader.read()


def draw_picture(painter: QPainter, picture: Picture, rect: QRectF) -> None:
    """Centred in `rect`. If the file is lost, its description stands there."""
    frame = QRectF(rect.topLeft(), natural_size(picture).scaled(rect.size(), _FIT))
    frame.moveCenter(rect.center())
    radius = min(frame.width(), frame.height()) * 0.03
    painter.save()
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    painter.setPen(_EDGE)
    painter.setBrush(_PAPER)
    painter.drawRoundedRect(frame, radius, radius)
    inner = frame.adjusted(radius, radius, -radius, -radius)
    shown = QRectF(inner.topLeft(), natural_size(picture).scaled(inner.size(), _FIT))
    shown.moveCenter(inner.center())
    is_paper = isinstance(painter.device(), QPdfWriter)
    if not (_print if is_paper else _show)(painter, picture, shown):
        painter.setPen(_INK)
        words = picture.description or translate("questions", "The picture is missing.")
        draw_fitted(painter, inner, words, painter.font())
    painter.restore()


def _show(painter: QPainter, picture: Picture, rect: QRectF) -> bool:
    to_pixels = painter.deviceTransform()
    pixels = to_pixels.mapRect(rect).toRect()
    pixmap = _pixmap(picture, pixels.size())
    if abs(pixmap.width() - pixels.width()) <= 2:  # between two pixels, a fine line would blur
        rect = to_pixels.inverted()[0].mapRect(QRectF(pixels.topLeft(), pixmap.size()))
    painter.drawPixmap(rect, pixmap, QRectF(pixmap.rect()))
    return not pixmap.isNull()


def _print(painter: QPainter, picture: Picture, rect: QRectF) -> bool:
    """A PDF has far more dots than a printer, and is written on a worker, which has no pixmaps."""
    if renderer := _plain_drawing(picture):
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        painter.setFont(QFont())  # or its labels inherit our bold
        renderer.render(painter, rect)
        return True
    inches = painter.transform().mapRect(rect).size() / painter.device().logicalDpiX()
    size = inches * (_PHOTOGRAPH_DOTS if picture.name.endswith(".jpg") else _DIAGRAM_DOTS)
    if not picture.name.endswith(".svg"):
        size = size.boundedTo(natural_size(picture))
    if not (image := image_of(picture, size.toSize())).isNull():
        painter.drawImage(rect, image)
    return not image.isNull()


def _plain_drawing(picture: Picture) -> QSvgRenderer | None:
    """An SVG that a PDF can hold as lines. Qt would make huge images of any effects in it."""
    with suppress(PictureError):
        data = read(picture) if picture.name.endswith(".svg") else b""
        if 0 < len(data) <= _MOST_PLAIN_BYTES and not _EFFECTS.search(data):
            return QSvgRenderer(QByteArray(data))
    return None


def _pixmap(picture: Picture, size: QSize) -> QPixmap:
    if not picture.name.endswith(".svg"):
        size = size.boundedTo(natural_size(picture).toSize())
    key, pixmap = f"picture {picture.name} {size.width()}x{size.height()}", QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = QPixmap.fromImage(image_of(picture, size))
        if not pixmap.isNull():
            QPixmapCache.insert(key, pixmap)
    return pixmap
