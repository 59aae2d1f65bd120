"""What is shown: a question's body, one of its options, or its explanation.

A formula is not a part of its own. It stands in the words as it was typed, such as `\\(x^2\\)`, and
`qtgames.content.pieces` finds it there. So it comes through every format that can hold text.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import Flag, auto


class Emphasis(Flag):
    NONE = 0
    BOLD = auto()
    ITALIC = auto()
    UNDERLINE = auto()
    CODE = auto()  # within a line


@dataclass(frozen=True, slots=True)
class Words:
    text: str
    emphasis: Emphasis = Emphasis.NONE


@dataclass(frozen=True, slots=True)
class Code:
    """Whole lines, which keep their indentation."""

    text: str


@dataclass(frozen=True, slots=True)
class Picture:
    name: str  # its hash and ending, in the picture store; empty if it never got there
    description: str = ""
    width: int = 0  # in pixels, so that a layout need not open the file
    height: int = 0
    source: str = ""  # only without a name: the file or address that could not be used


Part = Words | Code | Picture


@dataclass(frozen=True, slots=True)
class Content:
    """`Content(text)` is plain text. `Content.of(parts)` makes any other."""

    text: str = ""  # to read and search; plain text is exactly as typed, and never markup
    rich: tuple[Part, ...] = ()  # empty for plain text

    @staticmethod
    def of(parts: Iterable[Part]) -> "Content":
        """In one normal form, so that two contents which look the same are equal."""
        rich = _trimmed(_merged(parts))
        text = _text_of(rich)
        return Content(text) if rich in ((), (Words(text),)) else Content(text, rich)

    def __bool__(self) -> bool:
        return bool(self.text or self.rich)

    @property
    def parts(self) -> tuple[Part, ...]:
        return self.rich or ((Words(self.text),) if self.text else ())

    @property
    def pictures(self) -> tuple[Picture, ...]:
        return tuple(part for part in self.rich if isinstance(part, Picture))

    def with_text(self, change: Callable[[str], str]) -> "Content":
        """With `change` made to each run of words, and to code."""
        return Content.of(
            part if isinstance(part, Picture) else replace(part, text=change(part.text))
            for part in self.parts
        )


NOTHING = Content()


def _merged(parts: Iterable[Part]) -> list[Part]:
    merged: list[Part] = []
    for part in parts:
        last = merged[-1] if merged else None
        if isinstance(part, Code):
            if part.text.strip():
                merged.append(Code(part.text.strip("\n").rstrip()))
        elif isinstance(part, Words) and isinstance(last, Words) and last.emphasis == part.emphasis:
            merged[-1] = Words(last.text + part.text, part.emphasis)
        elif isinstance(part, Picture) or part.text:
            merged.append(part)
    return merged


def _trimmed(parts: list[Part]) -> tuple[Part, ...]:
    """No space is kept at either end, or beside code or a picture, which have their own lines."""
    trimmed: list[Part] = []
    for part in parts:
        if not isinstance(part, Words):
            _strip_end(trimmed)
        elif not trimmed or not isinstance(trimmed[-1], Words):
            part = Words(part.text.lstrip(), part.emphasis)
        if isinstance(part, Picture) or part.text:
            trimmed.append(part)
    _strip_end(trimmed)
    return tuple(trimmed)


def _strip_end(parts: list[Part]) -> None:
    while parts and isinstance(last := parts[-1], Words):
        parts.pop()
        if text := last.text.rstrip():
            parts.append(Words(text, last.emphasis))
            return


def _text_of(parts: tuple[Part, ...]) -> str:
    """A picture's description counts only where there is nothing else to read."""
    lines = [""]
    for part in parts:
        if isinstance(part, Words):
            lines[-1] += part.text
        else:
            lines += [part.text, ""] if isinstance(part, Code) else [""]
    described = (part.description for part in parts if isinstance(part, Picture))
    return "\n".join(filter(None, lines)) or " ".join(f"[{each}]" for each in described if each)
