"""Note types whose fields hold a question's options, and its key."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from qtgames.banks.markup import unescape

_OPTION = re.compile(r"(?:q|option|choice|opt)?[ _-]?([a-h])|(?:q|option|choice|opt)[ _-]?(\d\d?)")
_QUESTION = ("question", "front")
_KEY = ("answers", "answer", "correct", "correct answer", "correctanswer", "ans")
_WHY = ("explanation", "extra", "extra 1", "notes")
_TAGS = re.compile(r"<[^<>]*+>")


class Choice(NamedTuple):
    question: str
    options: list[str]
    marks: list[float]  # all 0 if the key cannot be read
    explanation: str


def choice_in(values: Mapping[str, str]) -> Choice | None:
    fields = {name.strip().lower(): value for name, value in values.items()}
    labels = ((_OPTION.fullmatch(name), value) for name, value in fields.items())
    options = {found[1] or found[2]: value for found, value in labels if found and value.strip()}
    question, key, why = (
        next((fields[name] for name in names if name in fields), None)
        for names in (_QUESTION, _KEY, _WHY)
    )
    if question is None or key is None or len(options) < 2:
        return None
    return Choice(question, list(options.values()), _marks(_plain(key), options), why or "")


def _plain(text: str) -> str:
    return " ".join(unescape(_TAGS.sub(" ", text)).lower().split())


def _marks(key: str, options: Mapping[str, str]) -> list[float]:
    """The key is a 1 or 0 for each option, their labels, or one's text. Readings must agree."""
    words = key.replace(",", " ").split()
    flags, unused = words[: len(options)], words[len(options) :]
    if len(flags) == len(options) and set(flags) <= {"0", "1"} and set(unused) <= {"0"}:
        return list(map(float, flags))
    by_label = [float(label in words) for label in options if set(words) <= options.keys()]
    by_text = [float(_plain(text) == key) for text in options.values()]
    readings = [marks for marks in (by_label, by_text) if key and any(marks)]
    return readings[0] if readings and readings[0] == readings[-1] else [0.0] * len(options)
