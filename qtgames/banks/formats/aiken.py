"""Moodle's Aiken format, and the typed quizzes that look like it."""

import re
from dataclasses import dataclass, field

from qtgames.banks.collecting import Collector, several_answers_fault, shorten
from qtgames.banks.drafts import Draft
from qtgames.banks.limits import check_count
from qtgames.banks.results import Reading
from qtgames.banks.source import Format, Source
from qtgames.banks.tables.keys import meanings, names_several
from qtgames.banks.tables.profiles import asks
from qtgames.banks.tables.words import Idea, fold, ideas_in
from qtgames.messages import translate

_OPTION = re.compile(r"\(?([A-Za-z])(?:\)|\.(?![A-Za-z]\.)|:(?=\s))\s*(.*)")
_STATEMENT = re.compile(r"([^:：=]{2,30})[:：=](.*)")
_NUMBERED = re.compile(r"(?:Q ?)?\d{1,6}[.)]\s+")


@dataclass
class _Entry:
    line: int
    text: list[str] = field(default_factory=list)
    letters: str = ""
    options: list[str] = field(default_factory=list)
    key: str | None = None
    explanation: str = ""


def _statement(line: str) -> tuple[Idea | None, str]:
    """Reads "ANSWER: B", "Cevap: B" and "Explanation: ..."."""
    if match := _STATEMENT.fullmatch(line):
        ideas = ideas_in(fold(match[1])) or frozenset()
        if Idea.EXPLANATION in ideas:
            return Idea.EXPLANATION, match[2].strip()
        if ideas & {Idea.ANSWER, Idea.CORRECT}:
            return Idea.ANSWER, match[2].strip()
    return None, ""


def _recognises(source: Source) -> bool:
    lines = [line.strip() for line in source.head.split("\n")]
    options = [match[1].lower() for line in lines if (match := _OPTION.fullmatch(line))]
    has_key = any(_statement(line)[0] == Idea.ANSWER for line in lines)
    return "ab" in "".join(options) and (has_key or len(options) * 2 > sum(map(bool, lines)))


def _entries(source: Source) -> list[_Entry]:
    entries: list[_Entry] = []
    lines = [line.strip() for line in source.text.split("\n")]
    filled = [(number, line) for number, line in enumerate(lines, 1) if line]
    for at, (number, line) in enumerate(source.each(filled, 0, 0.6)):
        idea, said = _statement(line)
        option = _OPTION.fullmatch(line)
        following = filled[at + 1][1] if at + 1 < len(filled) else ""
        last = entries[-1] if entries else _Entry(0, key="")
        if idea == Idea.EXPLANATION and last.options:
            last.explanation = said
        elif last.key is not None:
            entries.append(_Entry(number, [line]))  # even "A. Lincoln was ...?" is a question here
        elif idea == Idea.ANSWER:
            last.key = said
        elif option:
            last.letters += option[1].lower()
            last.options.append(option[2])
        elif not last.options:
            if lines[number - 2] or last.text[-1].endswith((":", ".", "?")):
                last.text.append(line)
            else:
                entries.append(_Entry(number, [line]))  # what came before was a title
        elif _continues(last, following):
            last.options[-1] += f" {line}"
        else:
            entries.append(_Entry(number, [line]))
    return entries


def _continues(entry: _Entry, following: str) -> bool:
    """Whether a line among the options is the rest of one, as the line after it shows."""
    option = _OPTION.fullmatch(following)
    if option:
        return ord(option[1].lower()) == ord(entry.letters[-1]) + 1
    return _statement(following)[0] == Idea.ANSWER


def _read(source: Source) -> Reading:
    check_count(source.text.lower().count("\nanswer:"))
    entries = _entries(source)
    if len(entries) > 1 and _is_title(entries[0]):
        del entries[0]
    texts = [entry.text[0] for entry in entries if entry.options]
    is_numbered = len(texts) > 1 and all(map(_NUMBERED.match, texts))
    collector = Collector()
    for entry in source.each(entries, 0.6):
        text = "\n".join(entry.text)
        if is_numbered and (number := _NUMBERED.match(text)):
            text = text[number.end() :]
        answer, fault = _answer(entry)
        draft = Draft(text, tuple(entry.options), answer, explanation=entry.explanation)
        collector.add(entry.line, draft, fault)
    return collector.reading()


def _is_title(entry: _Entry) -> bool:
    return not entry.options and entry.key is None and not asks(entry.text[-1])


def _answer(entry: _Entry) -> tuple[int | None, str]:
    if "a" not in entry.letters:
        return None, translate("banks", "A question must be followed by options from “A) ...” on.")
    if not entry.key:
        return None, translate("banks", "No line such as “ANSWER: B” follows the options.")
    if len(set(entry.letters)) < len(entry.letters):
        return None, translate("banks", "Two options have the same letter.")
    found = meanings(entry.key, entry.options, entry.letters)
    answer = found.text if found.letter is None and not found.is_like_options else found.letter
    if answer is not None:
        return answer, ""
    if names_several(entry.key):
        return None, several_answers_fault()
    fault = translate("banks", "The answer “{key}” is not an option's letter.")
    return None, fault.format(key=shorten(entry.key))


FORMAT = Format("Aiken", _recognises, _read)
