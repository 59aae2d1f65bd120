"""A formula once it is laid out. Lengths are in ems of the text around it, and y runs down."""

from collections.abc import Callable
from dataclasses import dataclass

# The width, ascent and descent of some words in a font: "", "bold" or "italic".
Measure = Callable[[str, str], tuple[float, float, float]]


@dataclass(frozen=True, eq=False, slots=True)
class Outline:
    """One glyph, as the steps of an SVG path: M, L, Q or C, and their coordinates."""

    steps: tuple[tuple[str, tuple[float, ...]], ...]


@dataclass(frozen=True, slots=True)
class Glyph:
    outline: Outline
    x: float
    y: float
    size: float
    colour: str  # empty for the colour of the text around it


@dataclass(frozen=True, slots=True)
class Line:
    start: tuple[float, float]
    end: tuple[float, float]
    thickness: float
    colour: str


@dataclass(frozen=True, slots=True)
class Label:
    """Words that are shaped where they are painted, in the font of the text around them."""

    text: str
    font: str
    x: float
    y: float
    size: float
    colour: str


Mark = Glyph | Line | Label


@dataclass(frozen=True, slots=True)
class Drawing:
    width: float
    ascent: float
    descent: float
    marks: tuple[Mark, ...]
