"""The picture of the empty tray: felt, stitching and a rounded rim."""

import math
import random

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QGradient,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
)

_CORNER = 2.3  # the outer corners' radius, in rim widths


def _rim_width(size: QSize) -> float:
    return 0.22 * math.pow(min(size.width(), size.height()), 0.75)


def felt_area(size: QSize) -> QRectF:
    rim = _rim_width(size)
    return QRectF(rim, rim, size.width() - 2 * rim, size.height() - 2 * rim)


def _outline(size: QSize, rims_in: float) -> QPainterPath:
    """A rounded rectangle that many rim widths inside the tray's edge."""
    rim = _rim_width(size)
    inset, radius = rim * rims_in, rim * max(_CORNER - rims_in * 0.8, 0.5)
    path = QPainterPath()
    path.addRoundedRect(
        inset, inset, size.width() - 2 * inset, size.height() - 2 * inset, radius, radius
    )
    return path


def draw_ground(size: QSize, ratio: float, backdrop: QColor, felt: QColor, rim: QColor) -> QImage:
    # At a ratio such as 1.25, the tray can reach into one more pixel than its size rounds to.
    image = QImage(size * ratio + QSize(1, 1), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(backdrop)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _draw_felt(painter, size, felt)
        _draw_rim(painter, size, rim)
    return image


def _draw_felt(painter: QPainter, size: QSize, colour: QColor) -> None:
    rim, area = _rim_width(size), _outline(size, 0.8)
    vignette = QRadialGradient(QPointF(0.48, 0.46), 0.75)
    vignette.setCoordinateMode(QGradient.CoordinateMode.ObjectMode)
    vignette.setStops([(0, colour.lighter(120)), (0.5, colour), (1, colour.darker(150))])
    painter.fillPath(area, vignette)
    painter.fillPath(area, _fibres())

    stitches = _outline(size, 1.85)
    thread = QPen(QColor(255, 255, 255, 70), rim * 0.1, c=Qt.PenCapStyle.RoundCap)
    count = max(1, round(stitches.length() / (rim * 0.85)))  # a whole number, so the ends meet
    stitch = stitches.length() / count / thread.widthF()
    thread.setDashPattern([stitch * 0.5, stitch * 0.5])
    painter.strokePath(stitches, thread)

    # The rim's shadow, deepest under the far side.
    painter.save()
    painter.setClipPath(area)
    edge = _outline(size, 0.8).translated(rim * 0.08, rim * 0.2)
    for layer in range(1, 11):
        painter.strokePath(edge, QPen(QColor(0, 0, 20, 13), rim * (0.3 + 0.014 * layer**2)))
    painter.restore()


def _fibres() -> QBrush:
    side = 128
    noise = random.Random(0).randbytes(side * side)
    tile = QImage(noise, side, side, QImage.Format.Format_Indexed8)
    specks = [QColor(grey, grey, grey, alpha).rgba() for grey in (0, 255) for alpha in range(8)]
    tile.setColorTable(specks * 16)
    return QBrush(tile.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))


def _draw_rim(painter: QPainter, size: QSize, colour: QColor) -> None:
    width = _rim_width(size)

    def band(outer: float, inner: float, top: QColor, bottom: QColor, lift: float = 0) -> None:
        shading = QLinearGradient(0, 0, size.width() * 0.1, size.height())
        shading.setStops([(0, top), (1, bottom)])
        ring = _outline(size, outer)
        ring.addPath(_outline(size, inner))
        painter.fillPath(ring.translated(0, -lift * width), shading)

    band(0, 1, colour.darker(135), colour.darker(150))
    band(0.1, 0.87, colour.lighter(108), colour.darker(106), lift=0.08)
    for spread in (0.05, 0.12, 0.2):
        gleam = QColor(255, 250, 235, 30), QColor(255, 250, 235, 18)
        band(0.42 - spread, 0.42 + spread, *gleam, lift=0.12)
