"""Tells a card's front from its back, by the templates that Anki shows it with."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from qtgames.banks.formats.anki import with_latex, without_clozes
from qtgames.banks.packages.apkg.collection import Template

_TAG = re.compile(r"\{\{([^{}]*+)\}\}")
_NOT_SHOWN = re.compile(r"<(script|style)\b.*?(?:</\1\s*>|\Z)|<!--.*?(?:-->|\Z)", re.I | re.DOTALL)
_UNSEEN_FILTERS = ("type", "hint", "tts", "cloze-only")
_READING = re.compile(r" ?([^ >\[\]]{1,50}+)\[(?!sound:)([^\[\]]*+)\]")  # as in 日本[にほん]
_ANSWER_FIELDS = ("back", "answer")
_LONGEST = 1_000_000  # characters of one side


class Sides(NamedTuple):
    front: str  # all in HTML
    backs: list[str]  # the first that shows anything is the answer, and the rest explain it


class _Field(NamedTuple):
    name: str
    filters: list[str]

    @property
    def is_seen(self) -> bool:
        return not any(each.startswith(_UNSEEN_FILTERS) for each in self.filters)


def sides_of(template: Template, values: Mapping[str, str], place: int) -> Sides:
    front, hidden, asked, typed = "", [], set(), []
    for piece in _pieces(template.front, values):
        if len(front) > _LONGEST:
            break
        if isinstance(piece, str):
            front += piece
        elif "cloze" in piece.filters and piece.is_seen:
            text, answer = without_clozes(with_latex(values[piece.name]), place + 1)
            front += text
            hidden.append(answer)
            asked.add(piece.name)
        elif piece.is_seen:
            front += _filtered(piece, values)
            asked.add(piece.name)
        elif "type" in piece.filters:
            typed.append(piece._replace(filters=[]))
    shown = [each for each in _pieces(template.back, values) if isinstance(each, _Field)]
    shown.sort(key=lambda field: field.name.lower() not in _ANSWER_FIELDS)
    fields = {each.name: each for each in (*typed, *shown) if each.is_seen}
    backs = [_filtered(each, values) for name, each in fields.items() if name not in asked]
    answer = ", ".join(filter(None, hidden))
    return Sides(front, [answer, *backs] if answer else [] if hidden else backs)


@lru_cache(maxsize=64)
def _split(template: str) -> list[str]:
    return _TAG.split(_NOT_SHOWN.sub("", template))


def _pieces(template: str, values: Mapping[str, str]) -> Iterator[str | _Field]:
    """`{{#Name}}…{{/Name}}` shows if the field has text, and `{{^Name}}` if it has none."""
    hidden = 0  # how many of the open sections are not shown
    for at, piece in enumerate(_split(template)):
        tag = piece.strip() if at % 2 else ""
        if tag.startswith(("#", "^")):
            hidden += bool(hidden) or bool(values.get(tag[1:].strip(), "").strip()) == (
                tag[0] == "^"
            )
        elif tag.startswith("/"):
            hidden = max(0, hidden - 1)
        elif not hidden and not tag:
            yield piece
        elif not hidden:
            *filters, name = map(str.strip, tag.split(":"))
            if name in values:
                yield _Field(name, filters)


def _filtered(field: _Field, values: Mapping[str, str]) -> str:
    text = with_latex(values[field.name])
    for name, kept in (("kanji", r"\1"), ("kana", r"\2"), ("furigana", r"\1(\2)")):
        text = _READING.sub(kept, text) if name in field.filters else text
    return text
