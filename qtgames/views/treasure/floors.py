"""Each place's own board: a lawn, a forest floor, a beach, a temple and a crystal cave."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from qtgames.rules.diamond.matrix import PLACES, SIDE
from qtgames.rules.modes.places import Place
from qtgames.views.diamond.field.cave import draw_flagstone
from qtgames.views.diamond.field.scene import around, centre_of
from qtgames.views.kit.vector import NIGHT, mix, outline, oval, placed, round_pen
from qtgames.views.scenery import renderer_of

_FRAME = QRectF(14, 14, 672, 672)
_BAND = 30  # the frame's width
_DUSK = 0.5  # of the theme's veil. All of it would leave the tiles of every place grey.


class Floor(NamedTuple):
    frame: QColor
    bed: QColor  # between the tiles, and under an obstacle
    tile: QColor
    tile_alt: QColor


# No tile has the hue and the lightness of a gem.
_FLOORS = {
    Place.MEADOW: "#35802c #4f9a3a #c9e88a #dcf2a6",
    Place.WOOD: "#7c4a2d #2f1d16 #6f4c34 #7f5a3d",
    Place.LIGHTHOUSE: "#1f6fb8 #3fb4e0 #f3dba0 #fbeabc",
    Place.JUNGLE: "#17755a #1d4534 #b3b79c #c6c8ac",
    Place.CAVE: "#43318f #150f38 #3d2f8f #4b3aa6",
}


def floor_of(place: Place, veil: QColor) -> Floor:
    dusk = QColor(veil.rgb())
    colours = (QColor(name) for name in _FLOORS[place].split())
    return Floor(*(mix(colour, dusk, veil.alphaF() * _DUSK) for colour in colours))


def plain_floor(wall: QColor, tile: QColor) -> Floor:
    """For a theme with no scenery."""
    return Floor(wall, wall.darker(250), tile, tile.lighter(111))


def draw_board(painter: QPainter, floor: Floor, place: Place | None) -> None:
    """With no place, it has no ornament."""
    light = QLinearGradient(_FRAME.topLeft(), _FRAME.bottomRight())
    light.setStops([(0, floor.frame.lighter(135)), (1, floor.frame)])
    painter.setPen(round_pen(floor.frame.darker(220), 5))
    painter.setBrush(floor.frame.darker(150))
    painter.drawRoundedRect(_FRAME.translated(0, 9), 40, 40)
    painter.setBrush(light)
    painter.drawRoundedRect(_FRAME, 40, 40)
    painter.setBrush(floor.bed)
    painter.drawRoundedRect(_FRAME.adjusted(_BAND, _BAND, -_BAND, -_BAND), 20, 20)
    chance = Random(0)  # the same tiles at every size
    for cell in PLACES:
        colour = floor.tile_alt if sum(cell) % 2 else floor.tile
        with placed(painter, *centre_of(cell).toTuple()):
            painter.setPen(Qt.PenStyle.NoPen)
            (_TILES[place] if place else _draw_stone)(painter, colour, chance)
    if place:
        _draw_trim(painter, place)


def draw_gap(painter: QPainter, floor: Floor) -> None:
    """Hides the tile at the origin, so that a blocked cell is plainly no floor."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(floor.bed)
    painter.drawRoundedRect(around(QPointF(), 50), 10, 10)


def _draw_trim(painter: QPainter, place: Place) -> None:
    edge, corner = renderer_of(place, "board/edge"), renderer_of(place, "board/corner")
    reach = (_FRAME.width() - _BAND) / 2
    for picture in (edge, corner):
        for turn in range(4):
            with placed(painter, *_FRAME.center().toTuple()):
                painter.rotate(90 * turn)
                if picture is edge:
                    for column in range(SIDE):
                        edge.render(painter, edge.viewBoxF().translated(100 * column - 250, -reach))
                else:
                    with placed(painter, 4 - reach, 4 - reach, 0.75):
                        corner.render(painter, corner.viewBoxF())


def _draw_pad(painter: QPainter, colour: QColor, rounding: float) -> None:
    pad = QRectF(-47, -47, 94, 90)
    painter.setBrush(colour.darker(128))
    painter.drawRoundedRect(pad.translated(0, 5), rounding, rounding)
    painter.setBrush(colour)
    painter.drawRoundedRect(pad, rounding, rounding)


def _corners(chance: Random, count: int) -> list[tuple[float, float]]:
    """Spots for details, away from where a gem lies."""
    spots = chance.sample([(-1, -1), (1, -1), (1, 1), (-1, 1)], count)
    return [(x * chance.uniform(22, 32), y * chance.uniform(20, 29)) for x, y in spots]


def _draw_lawn(painter: QPainter, colour: QColor, chance: Random) -> None:
    _draw_pad(painter, colour, 16)
    *tufts, (x, y) = _corners(chance, 3)
    blades = outline("M-4 6 Q-5 0 -9 -3 M0 6 L0 -7 M4 6 Q5 0 9 -3")
    for tuft in tufts:
        painter.strokePath(blades.translated(*tuft), round_pen(colour.darker(128), 2.6))
    if chance.random() < 0.35:
        for across, down in ((-4.5, 0), (4.5, 0), (0, -4.5), (0, 4.5)):
            painter.fillPath(oval(x + across, y + down, 3.8), QColor("#fffdf4"))
        painter.fillPath(oval(x, y, 2.8), QColor("#f5b722"))


def _draw_earth(painter: QPainter, colour: QColor, chance: Random) -> None:
    _draw_pad(painter, colour, 24)
    for spot in _corners(chance, 2):
        leaf = mix(colour, QColor(chance.choice(["#f08a2c", "#e8b93a", "#8fae45"])), 0.5)
        with placed(painter, *spot):
            painter.rotate(chance.uniform(0, 360))
            painter.fillPath(outline("M-11 0 Q0 -11 12 0 Q0 11 -11 0 Z"), leaf)
            painter.strokePath(outline("M-14 0 L6 0"), round_pen(colour.darker(125), 1.6))


def _draw_sand(painter: QPainter, colour: QColor, chance: Random) -> None:
    _draw_pad(painter, colour, 22)
    *ripples, (x, y) = _corners(chance, 3)
    ripple = outline("M-12 0 Q-6 -5 0 0 Q6 5 12 0")
    for across, down in ripples:
        painter.strokePath(
            ripple.translated(across * 0.8, down), round_pen(colour.darker(112), 2.4)
        )
    if chance.random() < 0.3:
        shell = outline("M0 7 L-9 -2 Q0 -13 9 -2 Z M0 7 L-3 -6 M0 7 L3 -6").translated(x, y)
        painter.fillPath(shell, colour.lighter(125))
        painter.strokePath(shell, round_pen(colour.darker(130), 1.5))


def _draw_stone(painter: QPainter, colour: QColor, chance: Random) -> None:
    draw_flagstone(painter, QPointF(), colour, chance)


def _draw_temple_stone(painter: QPainter, colour: QColor, chance: Random) -> None:
    _draw_pad(painter, colour, 6)
    carving = outline("M-37 -18 L-37 -36 L-19 -36 L-19 -25 L-28 -25")
    for turn in range(4):
        with placed(painter, 0, -2):
            painter.rotate(90 * turn)
            painter.strokePath(carving, round_pen(colour.darker(116), 3))
    if chance.random() < 0.45:
        ((x, y),), moss = _corners(chance, 1), mix(colour, QColor("#4f8f36"), 0.6)
        for across, down, size in ((0, 0, 10), (-9, 4, 7), (8, 5, 6)):
            painter.fillPath(oval(x + across, y + down + 3, size, size * 0.75), moss)


def _draw_crystal(painter: QPainter, colour: QColor, chance: Random) -> None:
    cut = "M-34 -47 L34 -47 L47 -34 L47 34 L34 47 L-34 47 L-47 34 L-47 -34 Z"
    painter.fillPath(outline(cut), mix(colour, NIGHT, 0.55))
    painter.fillPath(
        outline("M-34 -47 L34 -47 L47 -34 L-34 47 L-47 34 L-47 -34 Z"), colour.lighter(140)
    )
    face = "M-30 -39 L30 -39 L39 -30 L39 30 L30 39 L-30 39 L-39 30 L-39 -30 Z"
    painter.fillPath(outline(face), colour)
    painter.fillPath(outline("M-39 8 L8 -39 L24 -39 L-39 24 Z"), colour.lighter(112))
    if chance.random() < 0.4:
        glint = outline("M0 -7 Q1 -1 7 0 Q1 1 0 7 Q-1 1 -7 0 Q-1 -1 0 -7 Z")
        painter.fillPath(glint.translated(*_corners(chance, 1)[0]), colour.lighter(200))


_TILES: dict[Place, Callable[[QPainter, QColor, Random], None]] = {
    Place.MEADOW: _draw_lawn,
    Place.WOOD: _draw_earth,
    Place.LIGHTHOUSE: _draw_sand,
    Place.JUNGLE: _draw_temple_stone,
    Place.CAVE: _draw_crystal,
}
