"""Which questions a game draws from."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import quote, unquote

from qtgames.rules.questions.category import Category
from qtgames.rules.questions.question import Question
from qtgames.rules.questions.typed_keys import TypedNumber
from qtgames.system_text import readable


@dataclass(frozen=True)
class Selection:
    bank: str = "general"  # a bank's key in the library
    topics: tuple[str, ...] | None = None  # each a `topic_key`; None: all of them
    categories: tuple[Category, ...] = tuple(Category)
    practice: bool = False  # draw what the player needs most, not at random
    typed: bool | None = None  # a drill's answers are typed, so they cannot be guessed

    def among(self, questions: Iterable[Question]) -> list[Question]:
        topics = None if self.topics is None else set(self.topics)
        return [
            _typed_drill(question)
            if self.typed and question.id and not question.pictures
            else question
            for question in questions
            if question.category in self.categories
            and (topics is None or topic_key(question) in topics)
        ]


def _typed_drill(question: Question) -> Question:
    # Or 12/4 would do as an answer to 12 ÷ 4.
    is_of_whole_numbers = "/" not in (question.id or "")
    return replace(question, key=TypedNumber((question.key.solution,), 0, is_of_whole_numbers))


def topic_key(question: Question) -> str:
    """The question's topic, as no translation changes it."""
    return topic_in(question.id) if question.id else question.topic


def topic_in(question_id: str) -> str:
    return question_id.rpartition(":")[0]


@dataclass(frozen=True)
class BankFile:
    """Where a bank that is not in the library was read from, and with which reading options."""

    path: str
    choices: dict[str, Any] = field(default_factory=dict)
    # Only for a path that is not UTF-8, which no document can hold. `path` is then just to read.
    quoted_path: str | None = None

    @classmethod
    def at(cls, path: str, choices: dict[str, Any]) -> "BankFile":
        shown = readable(path)
        return cls(shown, choices, None if shown == path else quote(path, errors="surrogatepass"))

    @property
    def exact_path(self) -> str:
        try:
            return unquote(self.quoted_path or "", errors="surrogatepass") or self.path
        except UnicodeDecodeError:  # a damaged record
            return self.path
