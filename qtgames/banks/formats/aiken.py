"""Moodle's Aiken format, and the typed quizzes that look like it."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from qtgames.banks.checking import shorten
from qtgames.banks.collecting import Collector
from qtgames.banks.drafts import Draft
from qtgames.banks.explanations import with_explanation
from qtgames.banks.formats.aiken_options import (
    Option,
    after_question,
    option_in,
    places,
    several_in,
    side_by_side,
)
from qtgames.banks.limits import check_count
from qtgames.banks.results import Reading
from qtgames.banks.source import Format, Source
from qtgames.banks.tables.keys import meanings
from qtgames.banks.tables.traits import asks
from qtgames.banks.tables.words import Idea, fold, ideas_in
from qtgames.messages import translate
from qtgames.rules.questions.content import Content
from qtgames.rules.questions.keys import Kind

_STATEMENT = re.compile(r"([^:：=]{2,30})[:：=](.*)|([^:：=]{2,30}?)(?: [-–])? (\(?[A-F]\)?)")
_NUMBERED = re.compile(r"(?:Q ?)?\d{1,6}(?:[.):]\s+|、)")
_FIRST_NUMBER = re.compile(r"\D*1\D")
_PAGE_MARK = re.compile(
    r"[-–—=_*\[( ]*+(?:page|sayfa|seite|página) \d++(?: ?(?:of|/|von|de|sur) ?\d++)?+"
    r"[-–—=_*\]) ]*+",
    re.IGNORECASE,
)
_MOST_WRAPS = 4  # lines that one option may run on


@dataclass
class _Entry:
    line: int
    text: list[str] = field(default_factory=list)
    margin: int = 0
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
    lines = [line.rstrip() for line in source.text.split("\n")]
    filled = [
        (number, line.lstrip())
        for number, line in enumerate(lines, 1)
        if line and not _PAGE_MARK.fullmatch(line)
    ]
    for at, (number, line) in enumerate(source.each(filled, 0, 0.6)):
        idea, said = _statement(line)
        option = option_in(line)
        margin = len(lines[number - 1]) - len(line)
        last = entries[-1] if entries else _Entry(0, key="")
        if idea == Idea.EXPLANATION and last.options:
            last.explanation = said
        elif last.key is not None:
            entries.append(_Entry(number, [line], margin))  # even "A. Lincoln was ...?" is one
        elif idea == Idea.ANSWER:
            last.key = said
        elif option:
            last.options.append(option)
        elif not last.options:
            if lines[number - 2] or last.text[-1].endswith((":", ".", "?")):
                last.text.append(lines[number - 1])
            elif any(each.endswith((":", "?")) for each in last.text[:2]):
                last.text += ["", lines[number - 1]]  # a gap in a program
            else:
                entries.append(_Entry(number, [line], margin))  # what came before was a title
        elif _continues(last, filled[at : at + _MOST_WRAPS + 1]):
            last.options[-1] = last.options[-1]._replace(text=f"{last.options[-1].text} {line}")
        else:
            entries.append(_Entry(number, [line], margin))
    for entry in entries:
        entry.options = side_by_side(entry.options)
        if not entry.options:
            entry.text[-1], entry.options = after_question(entry.text[-1])
    return entries


def _continues(entry: _Entry, lines: list[tuple[int, str]]) -> bool:
    """Whether the first line is the rest of an option, as the lines after it show."""
    for at, (_, following) in enumerate(lines[1:]):
        if option := option_in(following):
            *_, before, after = places([*entry.options[:2], entry.options[-1], option])
            return after == before + 1 and after > 0
        if _statement(following)[0] == Idea.ANSWER:
            # Otherwise it may be the key of a question that has no options.
            return at == 0 or not any(line.endswith("?") for _, line in lines[: at + 1])
    return False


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
        answers, error = _answers(entry)
        draft = Draft(
            Content(_text_of(entry, is_numbered=is_numbered)),
            tuple(Content(option.text) for option in entry.options),
            answers,
            kind=Kind.SEVERAL if len(answers) > 1 else Kind.ONE,
        )
        warnings: list[str] = []
        draft = with_explanation(draft, Content(entry.explanation), warnings)
        collector.add(entry.line, draft, error, warnings)
    return collector.reading()


def _is_title(entry: _Entry) -> bool:
    return not entry.options and entry.key is None and not asks(entry.text[-1])


def _text_of(entry: _Entry, *, is_numbered: bool) -> str:
    """Its lines keep their indentation, but for the margin in which the question itself begins."""
    first, *others = entry.text
    margin = entry.margin
    if is_numbered and (number := _NUMBERED.match(first)):
        first, margin = first[number.end() :], margin + number.end()
    margin = min([margin, *(len(line) - len(line.lstrip()) for line in others if line)])
    return "\n".join([first, *(line[margin:] for line in others)])


def _answers(entry: _Entry) -> tuple[tuple[int, ...], str]:
    letters = "".join(option.letter for option in entry.options)
    starred = tuple(at for at, option in enumerate(entry.options) if option.is_starred)
    if 0 not in places(entry.options):
        return (), translate("banks", "A question must be followed by options from “A) ...” on.")
    if not entry.key and not starred:
        return (), translate("banks", "No line such as “ANSWER: B” follows the options.")
    if len(set(letters)) < len(letters):
        return (), translate("banks", "Two options have the same letter.")
    answers = _keyed(entry.key, entry.options, letters) if entry.key else starred
    if not answers:
        error = translate("banks", "The answer “{key}” is not an option's letter.")
        return (), error.format(key=shorten(entry.key or ""))
    if starred and starred != answers:
        return (), translate("banks", "The stars and the answer line mark different options.")
    return answers, ""


def _keyed(key: str, options: list[Option], letters: str) -> tuple[int, ...]:
    """A letter is an option's letter. Anything else is its text, unless it may be its place."""
    found = meanings(key, [option.text for option in options], letters)
    if found.letter is not None:
        return (found.letter,)
    if found.text is None:
        return several_in(key, letters)
    is_text = not found.is_like_options or (key.isdigit() and found.position in (None, found.text))
    return (found.text,) if is_text else ()


FORMAT = Format("Aiken", _recognises, _read)
