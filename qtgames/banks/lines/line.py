"""A line of a document as a reader of it sees it, whatever the file's format."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from qtgames.rules.questions.content import Emphasis, Picture


class Look(NamedTuple):
    """Any of these may be how an author marks the right option."""

    emphasis: Emphasis = Emphasis.NONE
    colour: str = ""  # as #rrggbb; empty for black and for the document's usual ink
    highlight: str = ""  # or shading, likewise; empty for white
    is_struck: bool = False


PLAIN = Look()


class Run(NamedTuple):
    """A formula stands in the text as LaTeX in `\\(…\\)`, and a superscript as in 10²."""

    text: str  # with no line break; a tab or a wide gap between columns is a tab
    look: Look = PLAIN


class Place(NamedTuple):
    """In a table. The lines come row by row, and a cell may have several."""

    table: int
    row: int
    column: int


class Part(Enum):
    BODY = auto()
    HEADING = auto()  # by its style or its size. It may still be a question.
    CODE = auto()  # its text keeps its indentation
    MARGIN = auto()  # a page's header, footer or number
    RULE = auto()  # a horizontal line, with no text


@dataclass(frozen=True, slots=True)
class Line:
    """A paragraph, or one line of it where the author or the page broke it. It is never blank."""

    number: int  # from 1, and rising: of the line in a text file, or else counted as it reads
    runs: tuple[Run | Picture, ...]
    label: Run | None = None  # automatic numbering as it is shown: "3.", "b)", "•", "☐" or "☒"
    depth: int = 0  # its level in a list or as a heading, from 1
    part: Part = Part.BODY
    follows_gap: bool = False  # a blank line, or extra space, stands above it
    is_wrapped: bool = False  # the page's edge broke it, so the next line may be the rest of it
    place: Place | None = None
    page: int = 0  # from 1, where the format has pages
    warnings: tuple[str, ...] = ()  # of what could not be brought along, such as a chart

    @property
    def text(self) -> str:
        """Without its label."""
        return "".join(run.text for run in self.runs if isinstance(run, Run))
