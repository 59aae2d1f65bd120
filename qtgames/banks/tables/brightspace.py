"""Brightspace's (D2L's) CSV: "NewQuestion", then a row for each field, with its name first."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from qtgames.banks.accounting import with_rows
from qtgames.banks.checking import shorten
from qtgames.banks.collecting import Collector, other_kind_error, true_or_false
from qtgames.banks.drafts import Draft
from qtgames.banks.explanations import with_explanation, with_given_answer
from qtgames.banks.moodle.keys import FULL_MARKS, chosen
from qtgames.banks.results import Reading
from qtgames.banks.source import Source
from qtgames.banks.tables.platform_rows import RowTexts, with_right_options
from qtgames.banks.tables.table import Row, Table
from qtgames.banks.tables.words import truth
from qtgames.messages import translate
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.content import NOTHING, Content
from qtgames.rules.questions.keys import Kind

NAME = "Brightspace"

_NOT_HTML = ("", "html", "not html", "nothtml")
_MARKS = re.compile(r"-?\d{1,9}(?:[.,]\d+)?(?= ?%?$)")
_PATTERN_SIGN = re.compile(r"[\\.*+?\[\](){}^$]")
_FIELDS = frozenset(
    [
        "questiontext",
        "title",
        "id",
        "points",
        "difficulty",
        "image",
        "hint",
        "feedback",
        "scoring",
        "option",
        "true",
        "false",
        "answer",
        "inputbox",
        "initialtext",
        "answerkey",
        "choice",
        "match",
        "item",
    ]
)
# Its difficulty runs from 1 to 5, and some files go on to 10.
_LEVELS = {"1": Category.EASY, "2": Category.EASY, "3": Category.MODERATE}
_LEVELS |= {str(level): Category.DIFFICULT for level in range(4, 11)}

Fields = dict[str, list[list[str]]]  # by name, the rest of each such row


def _name(cell: str) -> str:
    side = truth(cell) if len(cell) > 1 else None  # a spreadsheet translates TRUE and FALSE
    return ("true", "false")[side[1]] if side else cell[:20].lower().replace(" ", "")


def recognises(table: Table) -> bool:
    names = {cells[0][:20].lower().replace(" ", "") for _, cells in table.rows[:60] if cells[1:]}
    return {"newquestion", "questiontext"} <= names


def _questions(rows: Sequence[Row], source: Source) -> Iterator[list[Row]]:
    own: list[Row] = []
    for row in source.each(rows, 0.25):
        if _name(row[1][0]) == "newquestion":
            yield from [own] if own else ()
            own = [row]
        elif own and not row[1][0].startswith("//"):
            own.append(row)
    yield from [own] if own else ()


def read(table: Table, source: Source) -> Reading:
    collector, texts = Collector(source.choices), RowTexts(table, source)
    members = {}
    for (line, first), *rows in _questions(table.rows, source):
        fields: Fields = {}
        members[line] = [line]
        warnings = texts.begin_row(*(at for at, _ in rows))
        for at, (name, *cells) in rows:
            if _name(name) in _FIELDS:
                fields.setdefault(_name(name), []).append([*cells, *[""] * (4 - len(cells))])
                members[line].append(at)
            else:  # it may be a mistyped option, or the rest of a text
                warning = translate("banks", "The row “{text}” is not understood, and is not used.")
                warnings.append(warning.format(text=shorten(" ".join([name, *cells]), 40)))
        kind = "".join(first[1:2]).upper()
        collector.add(line, *_question(kind, fields, texts, table.separator), warnings)
    return with_rows(collector.reading(), [*table.rows, *table.skipped], table.separator, members)


def _text(cells: list[str], texts: RowTexts, separator: str) -> Content:
    """A text that lacked quotes runs up to the cell that says whether it is HTML, or is empty."""
    pieces = list(takewhile(lambda cell: cell.lower() not in _NOT_HTML, cells[1:]))
    whole = f"{separator.strip()} ".join([cells[0], *pieces]) if pieces else cells[0]
    return texts.content(whole, is_html="html" in map(str.lower, cells[1:]))


def _question(kind: str, fields: Fields, texts: RowTexts, separator: str) -> tuple[Draft, str]:
    def text_of(name: str) -> Content:
        return _text(fields[name][0], texts, separator) if name in fields else NOTHING

    body = text_of("questiontext") or text_of("title")
    if pictures := [texts.picture(cells[0]) for cells in fields.get("image", ()) if cells[0]]:
        body = Content.of([*body.parts, *pictures])
    level = _LEVELS.get(text_of("difficulty").text, Category.MODERATE)
    draft, error, feedback = Draft(body, category=level), other_kind_error(kind), [""]
    if kind in ("MC", "MS", "TF"):
        draft, error, feedback = _chosen(draft, kind, fields, texts)
    elif kind == "SA":
        draft, error = _typed(draft, fields.get("answer", []), texts.warnings)
    if len(fields.get("questiontext", ())) > 1:  # the options of two would be run together
        error = translate("banks", "There are two questions here. Put NewQuestion between them.")
    why = text_of("feedback") or _text(feedback, texts, separator)
    return (draft if draft.explanation else with_explanation(draft, why, texts.warnings)), error


def _marks(cell: str) -> float | None:
    found = _MARKS.match(cell or "0")
    return float(found[0].replace(",", ".")) if found else None


def _chosen(
    draft: Draft, kind: str, fields: Fields, texts: RowTexts
) -> tuple[Draft, str, list[str]]:
    """Also gives the cells of the right option's feedback."""
    rows = fields.get("option", [])
    if kind == "TF" and (not rows or "true" in fields or "false" in fields):
        sides = (fields.get(name, [[""]])[0] for name in ("true", "false"))
        named = zip(true_or_false(), sides, strict=True)
        rows = [[cells[0], word, "", *cells[1:]] for word, cells in named]
    options = []
    for _, text, form, *rest in rows:
        if form.lower() not in _NOT_HTML:  # a comma with no quotes
            warning = translate("banks", "“{text}” stands after an option, and is read with it.")
            texts.warnings.append(warning.format(text=shorten(form)))
            text = ", ".join(filter(None, [text, form, *rest]))
        options.append(texts.content(text, is_html=form.lower() == "html"))
    draft = replace(draft, options=tuple(options))
    marks = [mark for cells in rows if (mark := _marks(cells[0])) is not None]
    if len(marks) < len(rows):
        key = next(cells[0] for cells in rows if _marks(cells[0]) is None)
        error = translate("banks", "An option's marks, “{text}”, are not a number.")
        given = " | ".join(cells[0] for cells in rows)
        return with_given_answer(draft, given), error.format(text=shorten(key)), [""]
    if kind == "MS":
        kept = [at for at, option in enumerate(options) if option or marks[at] > 0]
        draft = replace(draft, options=tuple(options[at] for at in kept))
        right = [marks[at] > 0 for at in kept]
        return with_right_options(draft, right, texts.warnings, is_several=True), "", [""]
    if set(marks) == {0, 1}:
        marks = [mark * FULL_MARKS for mark in marks]
    draft, error, best = chosen(draft, marks, (), texts.warnings, single=True)
    has_feedback = best is not None and rows[best][2].lower() in _NOT_HTML and rows[best][3]
    return draft, error, [*rows[best or 0][3:], ""] if has_feedback else [""]


def _typed(draft: Draft, rows: list[list[str]], warnings: list[str]) -> tuple[Draft, str]:
    answers, patterns = [], []
    for marks, text, form, *_ in rows:
        if marks and (_marks(marks) or 0) < FULL_MARKS:
            warning = translate("banks", "An answer that earns part of the marks counts as wrong.")
            warnings += [warning] * (warning not in warnings and bool(_marks(marks)))
        elif form.lower() != "regexp":
            answers.append(str(text))
        elif _PATTERN_SIGN.search(words := text.removeprefix("^").removesuffix("$")):
            patterns.append(text)
        else:
            answers += words.split("|")
    answers = list(dict.fromkeys(filter(None, map(str.strip, answers))))
    draft = draft.with_accepted(Kind.TEXT, answers)
    if patterns:
        said = translate("banks", "The answer “{text}” is a pattern, which cannot be kept.")
        if not answers:
            return with_given_answer(draft, patterns[0]), said.format(text=shorten(patterns[0]))
        warnings.append(said.format(text=shorten(patterns[0])))
    return draft, ""
