"""Draws a die with QPainter, where there is no OpenGL.

A rounded cube is eight balls, twelve quarter cylinders and six flat squares. Each is filled from
one picture of a lit ball, which holds the colour for every direction that a surface can face.
"""

import math
from functools import lru_cache
from itertools import combinations, product

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPen,
    QRadialGradient,
    QTransform,
    QVector3D,
)

from qtgames.views.dice.drawing.cube import CORE, CORNERS, FACES, PIP_RADIUS, ROUNDING, Face
from qtgames.views.dice.drawing.die import Die

_dot = QVector3D.dotProduct

# The same lighting as in die.frag, which explains it.
_LIGHT = QVector3D(-0.35, 0.62, 0.70)
_GLOSS = QVector3D(-0.46, 0.63, 0.626)
_SHADE = (0.5, 0.5, 0.6)
_SHEEN = QVector3D(-0.9, 1.2, 0)

_PIPS_FADE = 0.4

_BALL_PIXELS = 40
_EDGE_STEP = math.radians(13)
_EDGES = [(a, b) for a, b in combinations(FACES.values(), 2) if _dot(a.normal, b.normal) == 0]
_SQUARE = [(-CORE, -CORE), (CORE, -CORE), (CORE, CORE), (-CORE, CORE)]


def _lit(colour: QColor, normal: QVector3D, polish: float = 1) -> QColor:
    facing = min(1, max(0, (_dot(normal, _LIGHT) + 0.45) / 1.35))
    light = facing * facing * (3 - 2 * facing)
    gloss = max(0, _dot(normal, _GLOSS))
    shine = 0.3 * gloss**12 + 0.45 * gloss**60 + 0.16 * (1 - max(0, normal.z())) ** 3
    shine = min(1, shine * polish)
    red, green, blue = (
        max(0.1, paint) * (shade + (1 - shade) * light) * (1 - shine) + shine
        for paint, shade in zip(
            (colour.redF(), colour.greenF(), colour.blueF()), _SHADE, strict=True
        )
    )
    return QColor.fromRgbF(red, green, blue)


@lru_cache(maxsize=8)
def _lit_ball(rgb: int) -> QImage:
    colour, image = QColor(rgb), QImage(_BALL_PIXELS, _BALL_PIXELS, QImage.Format.Format_RGB32)
    for column, row in product(range(_BALL_PIXELS), repeat=2):
        x, y = (2 * column + 1) / _BALL_PIXELS - 1, 1 - (2 * row + 1) / _BALL_PIXELS
        normal = QVector3D(x, y, math.sqrt(max(0, 1 - x * x - y * y))).normalized()
        image.setPixelColor(column, row, _lit(colour, normal))
    return image


def painted_picture(die: Die, ratio: float) -> QImage:
    area = die.area
    image = QImage(area.size() * ratio, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-area.topLeft())
        _draw_corners(painter, die)
        for first, second in _EDGES:
            _draw_edge(painter, die, first, second)
        for face in FACES.values():
            _draw_face(painter, die, face)
        sheen = QLinearGradient(die.shot.project(_SHEEN), die.shot.project(-_SHEEN))
        clear = QColor(0, 0, 0, 0)
        sheen.setStops([(0, QColor(255, 255, 255, 51)), (0.5, clear), (1, QColor(0, 0, 0, 41))])
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.fillRect(area, sheen)
    return image


def _towards_eye(die: Die, point: QVector3D) -> QVector3D:
    return (QVector3D(0, 0, die.shot.distance) - point).normalized()


def _fill(painter: QPainter, outline: list[QPointF], brush: QBrush) -> None:
    painter.setPen(QPen(brush, 0))  # a hairline closes the seam between neighbours
    painter.setBrush(brush)
    painter.drawPolygon(outline)


def _draw_corners(painter: QPainter, die: Die) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    brush = QBrush(_lit_ball(die.face.rgb()))
    for corner in sorted(map(die.shot.turn.rotatedVector, CORNERS), key=QVector3D.z):
        centre, radius = die.shot.project(corner), ROUNDING * die.shot.scale_at(corner)
        zoom = 2 * (radius + 0.5) / _BALL_PIXELS
        origin = centre - QPointF(1, 1) * (radius + 0.5)
        brush.setTransform(QTransform(zoom, 0, 0, zoom, origin.x(), origin.y()))
        painter.setBrush(brush)
        painter.drawEllipse(centre, radius, radius)


def _draw_edge(painter: QPainter, die: Die, first: Face, second: Face) -> None:
    shot = die.shot
    a, b = shot.turn.rotatedVector(first.normal), shot.turn.rotatedVector(second.normal)
    middle, half = (a + b) * CORE, QVector3D.crossProduct(a, b) * CORE
    # Of the quarter turn from a to b, only the part that faces the eye.
    eye = _towards_eye(die, middle)
    facing = math.atan2(_dot(eye, b), _dot(eye, a))
    start, end = max(0, facing - math.pi / 2), min(math.pi / 2, facing + math.pi / 2)
    if start >= end:
        return
    steps = math.ceil((end - start) / _EDGE_STEP)
    angles = [start + (end - start) * step / steps for step in range(steps + 1)]
    normals = [a * math.cos(angle) + b * math.sin(angle) for angle in angles]
    arc = [middle + normal * ROUNDING for normal in normals]
    one_end = [shot.project(point + half) for point in arc]
    other_end = [shot.project(point - half) for point in arc]

    across = QLineF(one_end[0], other_end[0]).normalVector()
    way = QPointF(across.dx(), across.dy()) / max(across.length(), 1e-6)
    centres = [(p + q) / 2 for p, q in zip(one_end, other_end, strict=True)]
    offsets = [QPointF.dotProduct(centre - centres[0], way) for centre in centres]
    width = offsets[-1] or 1e-6
    shading = QLinearGradient(centres[0], centres[0] + way * width)
    for offset, normal in zip(offsets, normals, strict=True):
        shading.setColorAt(min(1, max(0, offset / width)), _lit(die.face, normal))
    _fill(painter, one_end + other_end[::-1], QBrush(shading))


def _draw_face(painter: QPainter, die: Die, face: Face) -> None:
    shot = die.shot
    normal, right, up = map(shot.turn.rotatedVector, (face.normal, face.right, face.up))
    facing = _dot(normal, _towards_eye(die, normal))
    if facing <= 0:
        return
    square = [shot.project(normal + right * x + up * y) for x, y in _SQUARE]
    _fill(painter, square, QBrush(_lit(die.face, normal)))

    to_light = QPointF(_dot(right, _GLOSS), _dot(up, _GLOSS))
    to_light /= max(math.hypot(to_light.x(), to_light.y()), 0.3)
    slope = (right * to_light.x() + up * to_light.y()) * 0.5
    lip = QLinearGradient(to_light, -to_light)
    lip.setColorAt(0, _lit(die.face, (normal - slope * 1.6).normalized()))
    lip.setColorAt(1, _lit(die.face, (normal + slope).normalized()))
    hollow = QRadialGradient(-to_light * 0.55, 1.5)
    paint = _lit(die.pips, normal, polish=0.45)
    lit_wall = _lit(die.pips, (normal + slope * 0.8).normalized(), polish=0.45)
    hollow.setStops([(0, lit_wall), (0.5, paint), (1, paint.darker(190))])

    layers = (QBrush(lip), 1.1), (QBrush(hollow), 1)

    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setOpacity(min(1, facing / _PIPS_FADE))
    unmoved = painter.transform()
    for x, y in face.pips:
        point = normal + right * x + up * y
        centre = shot.project(point)
        u, v = (shot.project(point + axis * PIP_RADIUS) - centre for axis in (right, up))
        painter.setTransform(
            QTransform(u.x(), u.y(), v.x(), v.y(), centre.x(), centre.y()) * unmoved
        )
        for brush, radius in layers:
            painter.setBrush(brush)
            painter.drawEllipse(QPointF(), radius, radius)
    painter.restore()
