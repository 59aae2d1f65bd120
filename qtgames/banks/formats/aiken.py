"""Moodle's Aiken format, and the typed quizzes that look like it."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from qtgames.banks.checking import shorten
from qtgames.banks.collecting import Collector, several_answers_error
from qtgames.banks.drafts import Draft
from qtgames.banks.formats.aiken_options import (
    Option,
    after_question,
    option_in,
    places,
    side_by_side,
)
from qtgames.banks.limits import check_count
from qtgames.banks.results import Reading
from qtgames.banks.source import Format, Source
from qtgames.banks.tables.keys import meanings, names_several
from qtgames.banks.tables.traits import asks
from qtgames.banks.tables.words import Idea, fold, ideas_in
from qtgames.messages import translate

_STATEMENT = re.compile(r"([^:：=]{2,30})[:：=](.*)|([^:：=]{2,30}?)(?: [-–])? (\(?[A-F]\)?)")
_NUMBERED = re.compile(r"(?:Q ?)?\d{1,6}(?:[.):]\s+|、)")
_FIRST_NUMBER = re.compile(r"\D*1\D")


@dataclass
class _Entry:
    line: int
    text: list[str] = field(default_factory=list)
    options: list[Option] = field(default_factory=list)
    key: str | None = None
    explanation: str = ""


def _statement(line: str) -> tuple[Idea | None, str]:
    """Reads "ANSWER: B", "Cevap: B" and "Explanation: ..."."""
    if not line.startswith(("//", "####")) and (match := _STATEMENT.fullmatch(line)):  # as in GIFT
        name, said = (match[1], match[2].strip()) if match[1] else (match[3], match[4])
        ideas = ideas_in(fold(name)) or frozenset()
        if Idea.EXPLANATION in ideas:
            return Idea.EXPLANATION, said
        if ideas & {Idea.ANSWER, Idea.CORRECT}:
            return Idea.ANSWER, said
    return None, ""


def _recognises(source: Source) -> bool:
    lines = list(filter(None, map(str.strip, source.head.split("\n"))))
    options = [option for line in lines if (option := option_in(line))]
    before_keys = [one for one, key in pairwise(lines) if _statement(key)[0] == Idea.ANSWER]
    if any(after_question(f" {line}")[1] for line in before_keys):
        return True
    options = [option for line in options for option in side_by_side([line])]
    is_quiz = bool(before_keys) or len(options) * 2 > len(lines)
    return is_quiz and (0, 1) in pairwise(places(options))


def _entries(source: Source) -> list[_Entry]:
    entries: list[_Entry] = []
    lines = [line.strip() for line in source.text.split("\n")]
    filled = [(number, line) for number, line in enumerate(lines, 1) if line]
    for at, (number, line) in enumerate(source.each(filled, 0, 0.6)):
        idea, said = _statement(line)
        option = option_in(line)
        following = filled[at + 1][1] if at + 1 < len(filled) else ""
        last = entries[-1] if entries else _Entry(0, key="")
        if idea == Idea.EXPLANATION and last.options:
            last.explanation = said
        elif last.key is not None:
            entries.append(_Entry(number, [line]))  # even "A. Lincoln was ...?" is a question here
        elif idea == Idea.ANSWER:
            last.key = said
        elif option:
            last.options.append(option)
        elif not last.options:
            if lines[number - 2] or last.text[-1].endswith((":", ".", "?")):
                last.text.append(line)
            else:
                entries.append(_Entry(number, [line]))  # what came before was a title
        elif _continues(last, following):
            last.options[-1] = last.options[-1]._replace(text=f"{last.options[-1].text} {line}")
        else:
            entries.append(_Entry(number, [line]))
    for entry in entries:
        entry.options = side_by_side(entry.options)
        if not entry.options:
            entry.text[-1], entry.options = after_question(entry.text[-1])
    return entries


def _continues(entry: _Entry, following: str) -> bool:
    """Whether a line among the options is the rest of one, as the line after it shows."""
    if option := option_in(following):
        *_, before, after = places([*entry.options[:2], entry.options[-1], option])
        return after == before + 1 and after > 0
    return _statement(following)[0] == Idea.ANSWER


def _read(source: Source) -> Reading:
    check_count(source.text.lower().count("\nanswer:"))
    entries = _entries(source)
    if len(entries) > 1 and _is_title(entries[0]):
        del entries[0]
    texts = [entry.text[0] for entry in entries if entry.options]
    is_numbered = all(map(_NUMBERED.match, texts)) and (
        len(texts) > 1 or any(map(_FIRST_NUMBER.match, texts))
    )
    collector = Collector(source.choices)
    for entry in source.each(entries, 0.6):
        text = "\n".join(entry.text)
        if is_numbered and (number := _NUMBERED.match(text)):
            text = text[number.end() :]
        answer, error = _answer(entry)
        draft = Draft.plain(
            text,
            tuple(option.text for option in entry.options),
            answer,
            explanation=entry.explanation,
        )
        collector.add(entry.line, draft, error)
    return collector.reading()


def _is_title(entry: _Entry) -> bool:
    return not entry.options and entry.key is None and not asks(entry.text[-1])


def _answer(entry: _Entry) -> tuple[int | None, str]:
    letters = "".join(option.letter for option in entry.options)
    starred = {at for at, option in enumerate(entry.options) if option.is_starred}
    if 0 not in places(entry.options):
        return None, translate("banks", "A question must be followed by options from “A) ...” on.")
    if not entry.key and not starred:
        return None, translate("banks", "No line such as “ANSWER: B” follows the options.")
    if len(set(letters)) < len(letters):
        return None, translate("banks", "Two options have the same letter.")
    answer = _keyed(entry.key, entry.options, letters) if entry.key else min(starred)
    if answer is not None and starred - {answer}:
        return None, several_answers_error()
    if answer is not None:
        return answer, ""
    if names_several(entry.key or ""):
        return None, several_answers_error()
    error = translate("banks", "The answer “{key}” is not an option's letter.")
    return None, error.format(key=shorten(entry.key or ""))


def _keyed(key: str, options: list[Option], letters: str) -> int | None:
    """A letter is an option's letter. Anything else is its text, unless it may be its place."""
    found = meanings(key, [option.text for option in options], letters)
    if found.letter is not None:
        return found.letter
    is_text = not found.is_like_options or (key.isdigit() and found.position in (None, found.text))
    return found.text if is_text else None


FORMAT = Format("Aiken", _recognises, _read)
