"""Blackboard's upload format: a row for each question, with its kind in the first cell."""

from collections.abc import Sequence
from dataclasses import replace

from qtgames.banks.accounting import with_rows
from qtgames.banks.checking import shorten
from qtgames.banks.collecting import Collector, other_kind_error
from qtgames.banks.drafts import Draft
from qtgames.banks.explanations import with_given_answer
from qtgames.banks.results import Reading
from qtgames.banks.source import Source
from qtgames.banks.tables import accepted, flags, words
from qtgames.banks.tables.headings import names_columns
from qtgames.banks.tables.platform_rows import RowTexts, with_right_options
from qtgames.banks.tables.table import Table
from qtgames.banks.tables.typed_rows import bare_true_or_false
from qtgames.messages import translate
from qtgames.rules.questions.keys import Kind
from qtgames.rules.questions.numbers import number_in

NAME = "Blackboard"

_PLAYED = ("MC", "MA", "TF", "FIB", "NUM")
_OTHERS = ("ESS", "SR", "ORD", "MAT", "FIB_PLUS", "FIL", "OP", "JUMBLED_SENTENCE", "QUIZ_BOWL")
_KINDS = frozenset({*_PLAYED, *_OTHERS})


def recognises(table: Table) -> bool:
    """A table of another kind may have MC in its first column too, but no verdicts after it."""
    rows = [cells for _, cells in table.rows[:60] if any(cells[1:])]
    own = [_trimmed(cells) for cells in rows if cells[0].upper() in _KINDS]
    if len(own) * 2 <= len(rows):
        return False
    choices = [cells for cells in own if cells[0].upper() in ("MC", "MA")]
    if choices:
        return sum(map(_has_verdicts, choices)) * 2 >= len(choices)
    is_headed = rows[0][0].upper() not in _KINDS and names_columns(rows[0])
    return not is_headed and (len(own) > 1 or own[0][0].upper() in _PLAYED)


def _has_verdicts(cells: Sequence[str]) -> bool:
    return sum(flags.verdict(cell) is not None for cell in cells[3::2]) > 1


def _trimmed(cells: list[str]) -> list[str]:
    """A spreadsheet pads each row to the width of the widest."""
    return cells[: max(at for at, cell in enumerate(cells) if cell) + 1]


def read(table: Table, source: Source) -> Reading:
    collector, texts = Collector(source.choices), RowTexts(table, source)
    for line, cells in source.each(table.rows, 0.25):
        kind, text, *rest = [*_trimmed(cells), ""][: max(2, len(_trimmed(cells)))]
        warnings = texts.begin_row(line)
        if kind.upper() in _KINDS:
            draft = Draft(texts.content(text))
            collector.add(line, *_keyed(draft, kind.upper(), rest, texts), warnings)
        elif (text and line != table.rows[0][0]) or _has_verdicts(cells):
            draft = with_given_answer(Draft(texts.content(text)), " | ".join(rest))
            collector.add(line, draft, other_kind_error(kind))
    return with_rows(collector.reading(), [*table.rows, *table.skipped], table.separator)


def _keyed(draft: Draft, kind: str, rest: list[str], texts: RowTexts) -> tuple[Draft, str]:
    if kind in ("MC", "MA"):
        return _chosen(draft, rest, texts, is_several=kind == "MA")
    if kind == "FIB":
        answers = dict.fromkeys(texts.content(each).text for each in rest if each)
        return draft.with_accepted(Kind.TEXT, answers), ""
    given = with_given_answer(draft, " | ".join(rest))
    if kind == "TF":
        key = " ".join(rest)
        if truth := words.truth(key) if len(key) > 1 else None:
            return replace(Draft.plain("", truth[0], truth[1]), body=draft.body), ""
        keyed, error = bare_true_or_false(draft, key)
        return (replace(keyed, explanation=given.explanation) if error else keyed), error
    if kind != "NUM":
        return given, other_kind_error(kind)
    if len(rest) > 2 and not all(number_in(each) == 0 for each in rest[2:]):
        return given, translate("banks", "The row has more than an answer and its tolerance.")
    return accepted.as_number(draft, rest[:1], "".join(rest[1:2]))


def _chosen(
    draft: Draft, rest: list[str], texts: RowTexts, *, is_several: bool
) -> tuple[Draft, str]:
    pairs = list(zip(rest[::2], [*rest[1::2], ""], strict=False))
    # A template has a verdict ready for each option that was not needed.
    pairs = [(text, word) for text, word in pairs if text or flags.flag(word) is not False]
    marks = [flags.flag(word) if word else None for _, word in pairs]
    draft = replace(draft, options=tuple(texts.content(text) for text, _ in pairs))
    if None in marks:
        error = translate("banks", "“{text}” is not followed by “correct” or “incorrect”.")
        text = pairs[marks.index(None)][0]
        return with_given_answer(draft, " | ".join(rest)), error.format(text=shorten(text))
    return with_right_options(draft, marks, texts.warnings, is_several=is_several), ""
