"""What stands on a page. Lengths are in points, from the top left of the page held upright."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

# How far letters reach above and below their baseline, as shares of their size.
ASCENT = 0.75
DESCENT = 0.2

# What a question or an option begins with.
LABEL = re.compile(
    r"[(（]?(?:\d{1,4}|[^\W\d_]|[ivxIVX]{2,4})(?:[.)．）、:](?!\d)|-(?!\w))\)?|[•☐☒☑○●◯□■]"
)


class Doubt(Enum):
    """Why a line may not read as it looks."""

    MATHS = auto()
    CHARACTERS = auto()
    MARK = auto()


class Style(NamedTuple):
    is_bold: bool = False
    is_italic: bool = False
    is_fixed: bool = False
    colour: str = ""
    is_underlined: bool = False
    is_struck: bool = False
    highlight: str = ""


@dataclass(slots=True, eq=False)
class Box:
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> float:
        return (self.left + self.right) / 2

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def edges(self) -> tuple[float, float, float, float]:
        return self.left, self.top, self.right, self.bottom

    def holds(self, other: "Box", slack: float = 0) -> bool:
        return (
            self.left - slack <= other.left
            and other.right <= self.right + slack
            and self.top - slack <= other.top
            and other.bottom <= self.bottom + slack
        )

    def holds_centre(self, other: "Box") -> bool:
        return self.left <= other.centre <= self.right and self.top <= other.middle <= self.bottom

    def meets(self, other: "Box", slack: float = 0) -> bool:
        return (
            self.left - slack <= other.right
            and other.left <= self.right + slack
            and self.top - slack <= other.bottom
            and other.top <= self.bottom + slack
        )


def around(boxes: Iterable[Box]) -> Box:
    edges = [(box.left, box.top, box.right, box.bottom) for box in boxes]
    lefts, tops, rights, bottoms = zip(*edges, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


@dataclass(slots=True, eq=False)
class Word(Box):
    """Letters in one style with no space between. It may also be a formula or a picture."""

    text: str
    base: float
    size: float
    style: Style
    order: int  # in the file, which mostly has its words in the order of reading
    follows_space: bool = False
    is_formula: bool = False  # its text is LaTeX
    picture: Box | None = None
    doubt: Doubt | None = None
    length: int = 0  # of its characters in the file
    ends: list[float] | None = None  # of each letter, where they were needed


def word_at(box: Box, text: str, beside: Word) -> Word:
    """For something drawn, which reads as part of the line of `beside`."""
    place = box.left, beside.top, box.right, beside.bottom
    return Word(*place, text, beside.base, beside.size, Style(), beside.order, follows_space=True)


class Kind(Enum):
    RULE = auto()  # level or upright
    BOX = auto()
    RING = auto()  # a circle, an oval or a box with round corners
    TICK = auto()
    DRAWING = auto()
    IMAGE = auto()


@dataclass(slots=True, eq=False)
class Shape(Box):
    kind: Kind
    fill: str = ""  # as #rrggbb; empty for none
    stroke: str = ""
    digest: int = 0  # tells one image from another

    @property
    def is_level(self) -> bool:
        return self.kind is Kind.RULE and self.width > self.height

    @property
    def is_upright(self) -> bool:
        return self.kind is Kind.RULE and self.width <= self.height

    @property
    def rules(self) -> list["Shape"]:
        """Itself if it is one, or the sides of a box that has a border."""
        if self.kind is Kind.BOX and self.stroke:
            left, top, right, bottom = self.edges
            levels = [Shape(left, y, right, y, Kind.RULE) for y in (top, bottom)]
            return [*levels, *(Shape(x, top, x, bottom, Kind.RULE) for x in (left, right))]
        return [self] if self.kind is Kind.RULE else []


@dataclass(slots=True, eq=False)
class Piece(Box):
    """Words on one baseline with no wide gap between, from left to right."""

    words: list[Word]
    text: str
    base: float
    size: float
    order: int


@dataclass(slots=True, eq=False)
class Page:
    number: int
    width: float = 0
    height: float = 0
    turn: int = 0  # clockwise, in degrees, to hold it upright
    size: float = 10  # of most of its letters
    words: list[Word] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)
    pieces: list[Piece] = field(default_factory=list)  # the words, once their marks are known
    margins: list[Piece] = field(default_factory=list)
    aslant: list[Word] = field(default_factory=list)  # watermarks, and notes up the side
    fault: str = ""  # why it is not read: "scan", "unreadable" or "damaged"
    is_recognised: bool = False  # a scan, with the text that a program took it to have


def lightness(colour: str) -> float:
    """From 0 for black to 1 for white."""
    return sum(bytes.fromhex(colour[1:])) / 765


def is_white(colour: str) -> bool:
    return bool(colour) and min(bytes.fromhex(colour[1:])) > 250
