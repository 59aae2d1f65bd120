"""A paragraph as a document's reader finds it, before it is cut into lines."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from qtgames.banks.checking import shorten
from qtgames.banks.lines.line import PLAIN, Look, Part, Place, Run
from qtgames.banks.tidying import tidy
from qtgames.messages import translate
from qtgames.rules.questions.content import Picture

_COLOUR = re.compile(r"#?([0-9a-fA-F]{6})")
_DARK, _PALE, _TINT = 0x50, 0xF5, 0x20


class Type(NamedTuple):
    """How a piece of text is set."""

    look: Look = PLAIN
    script: str = ""  # "sup" or "sub"
    size: float = 0  # in points; 0 if it is not known
    font: str = ""
    is_hidden: bool = False


class Piece(NamedTuple):
    text: str  # a line break is "\n"
    type: Type


@dataclass(slots=True)
class Paragraph:
    pieces: list[Piece | Picture] = field(default_factory=list)
    label: Run | None = None
    depth: int = 0
    part: Part = Part.BODY
    place: Place | None = None
    space_above: float | None = 0  # in points; None if it also takes away the space below the last
    space_below: float = 0
    floating: list[Picture] = field(default_factory=list)  # these come after its text
    attached: list["Paragraph"] = field(default_factory=list)  # its text boxes and footnotes
    warnings: list[str] = field(default_factory=list)
    hidden: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces if isinstance(piece, Piece))

    def add(self, text: str, type: Type) -> None:
        if type.is_hidden:
            self.hidden.append(text)
        elif text:
            self.pieces.append(Piece(text, type))

    def add_formula(self, latex: str, type: Type) -> None:
        if latex:
            self.add(f"\\({latex}\\)", type._replace(script="", size=0))

    def add_picture(self, picture: Picture, *, floats: bool) -> None:
        if not floats:
            self.pieces.append(picture)
        elif picture.name or all(each.name for each in self.floating[-1:]):
            self.floating.append(picture)  # the many shapes of one drawing are missed once

    def add_note(self, note: list["Paragraph"]) -> None:
        """A footnote is kept out of the question, since it may give the answer away."""
        if text := tidy(" ".join(each.text for each in note)):
            warning = translate("banks", "The footnote “{text}” is not shown.")
            self.warnings.append(warning.format(text=shorten(text)))
        self.attached += in_margin(note)


def in_margin(paragraphs: list[Paragraph]) -> list[Paragraph]:
    for paragraph in paragraphs:
        paragraph.part, paragraph.place = Part.MARGIN, None
        in_margin(paragraph.attached)
    return paragraphs


def ink(colour: str) -> str:
    """Text that was pasted from the web is often nearly black, which marks nothing."""
    shares = _shares(colour)
    is_black = not shares or (max(shares) <= _DARK and max(shares) - min(shares) <= _TINT)
    return "" if is_black else f"#{shares.hex()}"


def shade(colour: str) -> str:
    shares = _shares(colour)
    return "" if not shares or min(shares) >= _PALE else f"#{shares.hex()}"


def _shares(colour: str) -> bytes:
    found = _COLOUR.fullmatch(colour)
    return bytes.fromhex(found[1]) if found else b""
