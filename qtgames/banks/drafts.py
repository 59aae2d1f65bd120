"""A question that may be unfinished, and the one check that says whether it can be played."""

import re
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from qtgames.banks.limits import MOST_CHARACTERS
from qtgames.messages import translate
from qtgames.rules.questions.content import NOTHING, Content
from qtgames.rules.questions.keys import FEWEST_OPTIONS, MOST_OPTIONS, OneRightOption
from qtgames.rules.questions.question import Category, Prompt, Question, Solution

_ORDINARY_ASCII = b"\t\n" + bytes(range(32, 127))
_ODD_SPACE = re.compile("[\x0b\x0c\x85\xa0\u2028\u2029\u202f]")
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ufeff\ufffe\uffff]")
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")
_FORMULA_ERRORS = frozenset({"#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#N/A", "#NUM!", "#ERROR!"})


@dataclass(frozen=True, slots=True)
class Draft:
    text: str = ""
    options: tuple[str, ...] = ()
    answer: int | None = None
    category: Category = Category.MODERATE
    topic: str = ""
    explanation: str = ""
    id: str | None = None

    @classmethod
    def of(cls, item: "Item") -> "Draft":
        if isinstance(item, Draft):
            return item
        options, answer = tuple(each.text for each in item.key.options), min(item.key.right_options)
        rest = item.category, item.topic, item.explanation.text, item.id
        return cls(item.body.text, options, answer, *rest)

    def to_question(self) -> Question:
        """For a draft in which `check` finds no error."""
        if self.answer is None:
            raise ValueError("The draft has no answer")
        return Question(
            body=Content(self.text),
            key=OneRightOption(tuple(map(Content, self.options)), self.answer),
            category=self.category,
            topic=self.topic,
            explanation=Content(self.explanation) if self.explanation else NOTHING,
            id=self.id,
        )

    def preview(self, stand_in: str) -> tuple[Prompt, Solution | None]:
        """As far as it can be shown while it is unfinished. `stand_in` is for a missing text."""
        options = tuple(map(Content, self.options[:MOST_OPTIONS]))
        prompt = Prompt(Content(self.text or stand_in), options)
        if self.answer is None or self.answer >= len(options):
            return prompt, None
        return prompt, Solution(frozenset([self.answer]), Content(self.explanation))


QUESTION_KEYS = {"text": str, "options": list, "answer": int}  # a finished one has these as JSON

Item = Question | Draft


class Verdict(NamedTuple):
    errors: tuple[str, ...]  # any of these keeps the question from being played
    warnings: tuple[str, ...]


_SOUND = Verdict((), ())


def plain_characters(text: str) -> str:
    """One spelling for line ends, spaces and accents, and no control characters."""
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if text.isascii() and not text.encode().translate(None, _ORDINARY_ASCII):
        return text
    text = _INVISIBLE.sub("", _ODD_SPACE.sub(" ", text))
    return unicodedata.normalize("NFC", _HALF_CHARACTER.sub("\ufffd", text))


def tidy(text: str) -> str:
    """A field as every reader gives it."""
    return plain_characters(text).strip()


def check(item: Draft) -> Verdict:
    options = item.options
    errors = _option_errors(options)
    if not item.text.strip():
        errors.insert(0, translate("banks", "The question has no text."))
    if item.answer is None or not 0 <= item.answer < len(options):
        errors.append(translate("banks", "No option is marked as the right one."))
    fields = (item.text, *options, item.topic, item.explanation)
    whole = "".join(fields)
    if len(whole) > MOST_CHARACTERS and (longest := max(map(len, fields))) > MOST_CHARACTERS:
        error = translate(
            "banks",
            "A field has {count:,} characters. The limit is {limit:,}.",
            "A field has {count:,} character. The limit is {limit:,}.",
            longest,
        )
        errors.append(error.format(limit=MOST_CHARACTERS))
    warnings = []
    if "\ufffd" in whole:
        warnings.append(
            translate("banks", "Some letters are damaged and show as {mark}.").format(mark="\ufffd")
        )
    if "#" in whole and not _FORMULA_ERRORS.isdisjoint(fields):
        warnings.append(translate("banks", "A spreadsheet's error code stands in place of text."))
    return Verdict(tuple(errors), tuple(warnings)) if errors or warnings else _SOUND


def _option_errors(options: tuple[str, ...]) -> list[str]:
    if not FEWEST_OPTIONS <= len(options) <= MOST_OPTIONS:
        error = translate("banks", "A question needs {fewest} to {most} options. This has {count}.")
        return [error.format(fewest=FEWEST_OPTIONS, most=MOST_OPTIONS, count=len(options))]
    distinct = set(map(str.strip, options))
    if "" in distinct:
        return [translate("banks", "An option is empty.")]
    if len(distinct) < len(options):
        return [translate("banks", "Two options are the same.")]
    return []
