"""A file on its way through a reader, and what a format's module offers."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import IO, TypeVar

from qtgames.banks.choices import Choices
from qtgames.banks.decoding import Decoded, decode
from qtgames.banks.drafts import Draft
from qtgames.banks.limits import MOST_LINES, TooManyCellsError
from qtgames.banks.results import Problem, Reading
from qtgames.banks.tidying import plain_characters

Progress = Callable[[float], object]  # is given a fraction, and cancels by raising
T = TypeVar("T")

STRIDE = 2048  # rows between two calls of `progress`
_BLOCK = 250_000  # characters
_HEAD = 100_000
_FENCED = re.compile(r"(\s*+)```\w*+(\n.*)```\s*", re.DOTALL)  # as a chatbot gives it


def blocks_of_lines(text: str) -> Iterator[str]:
    """One call on the whole of a long text would hold up every other thread."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + _BLOCK) + 1 or len(text)
        yield text[start:end]
        start = end


class Source:
    def __init__(
        self,
        content: bytes,
        choices: Choices,
        progress: Progress | None = None,
        folder: Path | None = None,
    ) -> None:
        self.folder = folder  # the file's own, where the pictures that it names may be
        self.content = content
        self.path: Path | None = None  # in place of the content, for a file too large to hold
        self.choices = choices
        self.decoded: Decoded | None = None  # until a format asks for the text
        self._progress = progress
        self._reached = 0.0

    @cached_property
    def text(self) -> str:
        self.decoded = decode(self.content, self.choices.encoding)
        text = self.decoded.text
        # Joining a long text holds up every other thread, and most need no change.
        if any(plain_characters(block) != block for block in self.blocks(text)):
            text = "".join(map(plain_characters, self.blocks(text)))
        if fenced := _FENCED.fullmatch(text):
            text = fenced[1] + fenced[2]
        if text.count("\n") > MOST_LINES:
            raise TooManyCellsError
        return text

    @cached_property
    def head(self) -> str:
        """Enough of the text to recognise it by."""
        return self.text.lstrip()[:_HEAD]

    def with_text(self, text: str) -> "Source":
        """For text that was wrapped in the file."""
        inner = Source(b"", self.choices, self.report, self.folder)
        inner.text = text
        return inner

    def part(self, choices: Choices, start: float, end: float) -> "Source":
        """For one of several things in the file, with its own share of the progress."""
        return Source(
            b"", choices, lambda done: self.report(start + (end - start) * done), self.folder
        )

    def report(self, fraction: float) -> None:
        self._reached = max(self._reached, fraction)
        if self._progress:
            self._progress(self._reached)

    def blocks(self, text: str) -> Iterator[str]:
        """The text in runs of whole lines, between which the reading can be cancelled."""
        for block in blocks_of_lines(text):
            self.report(0)
            yield block

    def each(self, items: Sequence[T], start: float = 0, end: float = 1) -> Iterator[T]:
        """The items, while the progress goes from `start` to `end`."""
        for at in range(0, len(items), STRIDE):
            self.report(start + (end - start) * at / len(items))
            yield from items[at : at + STRIDE]


@dataclass(frozen=True, slots=True)
class Writer:
    suffixes: tuple[str, ...]
    write: Callable[[Sequence[Draft]], tuple[bytes, list[Problem]]]  # also what it could not hold
    write_to: Callable[[Sequence[Draft], IO[bytes]], list[Problem]] | None = None  # bit by bit


@dataclass(frozen=True, slots=True)
class Format:
    name: str
    recognises: Callable[[Source], bool]
    read: Callable[[Source], Reading]
    writer: Writer | None = None
