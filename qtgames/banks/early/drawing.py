"""The pictures, as SVG. Each part is drawn round its own middle, about 100 units across."""

import math
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from qtgames.messages import translate

INK, _CARD, _FAINT, _ASKING = "#27224d", "#ffffff", "#e3d8c3", "#5b47d6"
_STEP = 112  # between the middles of two things in a row


class Colour(NamedTuple):
    light: str
    main: str
    dark: str

    @property
    def label(self) -> str:
        return (
            translate("early", "pink"),
            translate("early", "blue"),
            translate("early", "green"),
            translate("early", "yellow"),
            translate("early", "purple"),
        )[COLOURS.index(self)]


COLOURS = (
    Colour("#ffc2cf", "#ff4d73", "#8f1239"),
    Colour("#c4efff", "#2fb4f2", "#0d4f8b"),
    Colour("#c2f7d5", "#35cf7f", "#08603c"),
    Colour("#fff0b8", "#ffc53d", "#94590a"),
    Colour("#e3d6ff", "#9b7bff", "#46279e"),
)


def _polygon(corners: int, inner: float = 1) -> str:
    angles = (math.tau * corner / corners for corner in range(corners))
    radii = (48 * (inner if corner % 2 else 1) for corner in range(corners))
    points = (
        f"{r * math.sin(a):.1f} {-r * math.cos(a):.1f}" for a, r in zip(angles, radii, strict=True)
    )
    return f"M{' '.join(points)}Z"


class Shape(Enum):
    """Each value is its outline. Question ids hold the names, which must never change."""

    CIRCLE = "M-43 0a43 43 0 1 0 86 0 43 43 0 1 0-86 0Z"
    SQUARE = "M-38-38H38V38H-38Z"
    TRIANGLE = "M0-44 46 38H-46Z"
    STAR = _polygon(10, 0.48)
    HEART = "M0 42C-70-6-34-66 0-24 34-66 70-6 0 42Z"
    RECTANGLE = "M-48-24H48V24H-48Z"
    OVAL = "M-48 0a48 27 0 1 0 96 0 48 27 0 1 0-96 0Z"
    PENTAGON = _polygon(5)
    HEXAGON = _polygon(6)

    @property
    def label(self) -> str:
        return {
            Shape.CIRCLE: translate("early", "circle"),
            Shape.SQUARE: translate("early", "square"),
            Shape.TRIANGLE: translate("early", "triangle"),
            Shape.STAR: translate("early", "star"),
            Shape.HEART: translate("early", "heart"),
            Shape.RECTANGLE: translate("early", "rectangle"),
            Shape.OVAL: translate("early", "oval"),
            Shape.PENTAGON: translate("early", "pentagon"),
            Shape.HEXAGON: translate("early", "hexagon"),
        }[self]


def _path(outline: str, fill: str, edge: str, width: float = 6, more: str = "") -> str:
    return f'<path d="{outline}" fill="{fill}" stroke="{edge}" stroke-width="{width}"{more}/>'


def _at(x: float, y: float, part: str, scale: float = 1) -> str:
    return f'<g transform="translate({x:g} {y:g}) scale({scale:g})">{part}</g>'


def _dot(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{fill}"/>'


def _box(side: int, fill: str, edge: str, more: str = "") -> str:
    place = f'x="{-side / 2:g}" y="{-side / 2:g}" width="{side}" height="{side}" rx="{side / 5:g}"'
    return f'<rect {place} fill="{fill}" stroke="{edge}" stroke-width="5"{more}/>'


def shape(kind: Shape, colour: Colour, degrees: int = 0) -> str:
    return _path(kind.value, colour.main, colour.dark, more=f' transform="rotate({degrees})"')


def hole(kind: Shape) -> str:
    return _path(kind.value, _FAINT, _ASKING, 4, ' stroke-dasharray="7 8"')


def gem(colour: Colour) -> str:
    return (
        _path("M-26-36H26L46-11 0 42-46-11Z", colour.main, colour.dark)
        + _path("M-20-11 0-33 20-11 0 34Z", colour.light, "none", more=' opacity="0.75"')
        + _path("M-41-11H41", "none", "#ffffff", 2.5)
    )


def die(value: int) -> str:
    pairs = ((-1, 1), (1, 1), (1, 0))[: value // 2]
    places = [(0, 0)] * (value % 2) + [(x * side, y * side) for x, y in pairs for side in (1, -1)]
    return _box(92, "#ffffff", INK) + "".join(_dot(25 * x, 25 * y, 9, INK) for x, y in places)


def sized(part: str, scale: float) -> str:
    """Standing on the same ground, whatever its size."""
    return _at(0, 46 * (1 - scale), part, scale)


def turned(part: str, degrees: int) -> str:
    """A little smaller, so that its corners stay on the card."""
    return f'<g transform="rotate({degrees}) scale(0.9)">{part}</g>'


def crossed_out(part: str) -> str:
    veil = _path("M-52-52H52V52H-52Z", _CARD, "none", more=' opacity="0.55"')
    return part + veil + _path("M-36-36 36 36M36-36-36 36", "none", "#d61f45", 9)


def left_half(part: str) -> str:
    # Qt draws no clipping paths, so the other half is covered.
    gap = _path("M0-52H52V52H0Z", _FAINT, _ASKING, 2, ' stroke-dasharray="4 5"')
    return part + gap + _at(26, 0, _QUESTION_MARK, 0.6)


def right_half(part: str) -> str:
    edge = _path("M0-52V52", "none", _ASKING, 2, ' stroke-dasharray="4 5"')
    return part + _path("M0-52H-52V52H0Z", _CARD, "none") + edge


def pencil(length: float, colour: Colour) -> str:
    """`length` is at most 1. All begin at the same edge."""
    tip = 108 * length - 54
    return (
        _path(f"M-54-9H{tip - 16:g}V9H-54Z", colour.main, INK, 3)
        + _path(f"M{tip - 16:g}-9l16 9-16 9Z", "#f0cf9a", INK, 3)
        + _dot(tip - 2, 0, 3, INK)
    )


def splash(colour: Colour) -> str:
    outline = (
        "M-8-30Q4-54 16-28 48-34 32-6 56 16 24 20 22 52 0 28-26 50-26 18-56 8-30-10-40-44-8-30Z"
    )
    return _path(outline, colour.main, "none") + _dot(41, 36, 5, colour.main)


def number_card(number: int) -> str:
    font = 'font-family="sans-serif" font-weight="bold" font-size="50" text-anchor="middle"'
    return _box(88, COLOURS[3].light, INK) + f'<text y="18" {font} fill="{INK}">{number}</text>'


PLUS = _path("M-20 0H20M0-20V20", "none", INK, 10)
EQUALS = _path("M-20-11H20M-20 11H20", "none", INK, 10)
_HOOK = "M-15-14C-15-34 16-34 16-14 16-2 0-3 0 9"
_QUESTION_MARK = _path(_HOOK, "none", _ASKING, 9) + _dot(0, 26, 6, _ASKING)
UNKNOWN = _box(88, "#ffffff", _ASKING, ' stroke-dasharray="9 10"') + _QUESTION_MARK
_RING = _path("M-52 0a52 52 0 1 0 104 0 52 52 0 1 0-104 0Z", "#fff0b8", _ASKING, 4)


def _svg(width: float, height: float, parts: str) -> bytes:
    """On a light card of its own, so that it reads in a dark theme."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}"'
        f' width="{2 * width:g}" height="{2 * height:g}" stroke-linejoin="round"'
        f' stroke-linecap="round"><rect width="{width:g}" height="{height:g}" rx="14"'
        f' fill="{_CARD}"/>{parts}</svg>'
    ).encode()


def _in_rows(parts: Sequence[str], across: int) -> str:
    places = (divmod(index, across) for index in range(len(parts)))
    return "".join(
        _at(12 + _STEP * (column + 0.5), 12 + _STEP * (row + 0.5), part)
        for (row, column), part in zip(places, parts, strict=True)
    )


def rows_of(parts: Sequence[str], across: int = 0, down: int = 0) -> bytes:
    """In one row, unless told otherwise. `down` keeps room for that many rows."""
    across = across or len(parts)
    down = down or math.ceil(len(parts) / across)
    return _svg(_STEP * across + 24, _STEP * down + 24, _in_rows(parts, across))


def alone(part: str) -> bytes:
    """On a wide card, since a square one would grow and leave little room for the options."""
    return _svg(2.6 * _STEP, _STEP + 8, _at(1.3 * _STEP, _STEP / 2 + 4, part))


def dots(count: int, room_for: int) -> bytes:
    """A number for a child who does not know its figure yet: in rows of five, as on two hands."""
    places = (divmod(index, 5) for index in range(count))
    parts = "".join(_dot(20 + 28 * column, 20 + 28 * row, 11, _ASKING) for row, column in places)
    return _svg(152, 12 + 28 * max(2, math.ceil(room_for / 5)), parts)


def the_most() -> bytes:
    """Three heaps, of which the largest is ringed."""
    parts = f'<circle cx="372" cy="112" r="98" fill="#fff0b8" stroke="{_ASKING}" stroke-width="6"/>'
    for middle, rows in ((56, 1), (176, 2), (372, 4)):
        for row in range(rows):
            for place in range(rows - row):
                x = middle + 34 * (place - (rows - row - 1) / 2)
                parts += _dot(x, 150 - 30 * row, 15, _ASKING)
    return _svg(488, 224, parts)


def the_odd_one() -> bytes:
    """Six, since a row of four would seem to point at an option."""
    usual = _dot(0, 0, 28, _ASKING)
    odd = _RING + _at(0, -5, _path(Shape.TRIANGLE.value, _ASKING, "none"), 0.65)
    return rows_of([usual, usual, usual, usual, odd, usual])


def the_extreme(*, is_length: bool, is_most: bool) -> bytes:
    """Three bars or discs, of which the largest or the smallest is ringed."""
    parts = [
        _path(f"M{-size} 0H{size}", "none", _ASKING, 12) if is_length else _dot(0, 0, size, _ASKING)
        for size in (9, 23, 39)
    ]
    ringed = -1 if is_most else 0
    parts[ringed] = _RING + parts[ringed]
    return rows_of(parts)
