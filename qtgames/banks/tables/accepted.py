"""Makes a question whose answer is typed, from the answers that a table or a card accepts."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from qtgames.banks.checking import shorten
from qtgames.banks.drafts import Draft
from qtgames.messages import translate
from qtgames.rules.questions.keys import Kind
from qtgames.rules.questions.numbers import doubtful_mark, form_of, number_in

_PLUS_OR_MINUS = re.compile(r"±|\+/-|\+-")
# 007, the ordinal 3., the school year 1990/91 and +90 are no quantities.
_ONLY_LOOKS_IT = re.compile(r"0\d.*|\d+\.|(?:1\d|20)\d\d/(?:\d\d){1,2}|\+.*")
_DECIMAL = re.compile(r"-?(?:\d+|\d{1,3}(?:([.,' ])\d{3})+)(?!\1)([.,])\d+")
_THOUSANDS = re.compile(r"-?\d{1,3}([.,])\d{3}(?:\1\d{3})+")
_FIGURES = re.compile(r"\d+(?:[.,/]\d+)?")
_OTHER_MARK = {",": ".", ".": ","}


def alternatives(cell: str) -> list[str]:
    """Parts "colour | color". The bars of |x| and of a || b part nothing."""
    parts = [part.strip() for part in cell.split("|")]
    return parts if all(parts) else [cell] if cell else []


def has_tolerance(answer: str) -> bool:
    value, *margin = _PLUS_OR_MINUS.split(answer, 1)
    return bool(margin) and number_in(value) is not None


def decimal_mark_in(answers: Iterable[str]) -> str:
    """The decimal mark that a file's numbers prove, or nothing."""
    marks = set()
    for answer in answers:
        if (decimal := _DECIMAL.fullmatch(answer)) and not doubtful_mark(answer):
            marks.add(decimal[2])
        elif grouped := _THOUSANDS.fullmatch(answer):
            marks.add(_OTHER_MARK[grouped[1]])
    return marks.pop() if len(marks) == 1 else ""


def as_number(draft: Draft, answers: Sequence[str], tolerance: str = "") -> tuple[Draft, str]:
    """The draft, and any error. A tolerance comes from its own cell, or from `3.14 ± 0.01`."""
    split = [_PLUS_OR_MINUS.split(each, 1) if has_tolerance(each) else [each] for each in answers]
    values = list(dict.fromkeys(parts[0].strip() for parts in split))
    draft = draft.with_accepted(Kind.NUMBER, values)
    written = [text for text in (tolerance, *(each[1] for each in split if each[1:])) if text]
    margins = {_margin(text, values) for text in written}
    if None in margins:
        error = translate("banks", "The tolerance “{text}” is not a number such as 0.5 or 2%.")
        unread = next(text for text in written if _margin(text, values) is None)
        return draft, error.format(text=shorten(unread))
    if len(margins) > 1:
        return draft, translate("banks", "The question has more than one tolerance.")
    return replace(draft, tolerance=next(iter(margins), 0) or 0), ""


def as_stated_number(
    draft: Draft, answers: Sequence[str], tolerance: str, decimal_mark: str, warnings: list[str]
) -> tuple[Draft, str]:
    """Where the row says that it is a number. A point is then always a decimal point."""
    draft, error = as_number(draft, answers, tolerance)
    if decimal_mark != ".":
        pointed = [each for each in draft.option_texts if doubtful_mark(each) == "."]
        warnings += map(_decimal_warning, pointed[:1])
    if not decimal_mark or "," not in map(doubtful_mark, draft.option_texts):
        return draft, error
    return as_number(draft, [_comma_settled(each, decimal_mark) for each in answers], tolerance)


def _comma_settled(answer: str, decimal_mark: str) -> str:
    value = _PLUS_OR_MINUS.split(answer, 1)[0].rstrip()
    if doubtful_mark(value) != ",":
        return answer
    return _beyond_doubt(value, decimal_mark) + answer.removeprefix(value)


def _decimal_warning(answer: str) -> str:
    warning = translate(
        "banks", "“{text}” is read as a decimal. For a whole number, write {whole}."
    )
    return warning.format(text=answer, whole=answer.replace(".", ""))


def _margin(text: str, values: Sequence[str]) -> float | None:
    figure = _PLUS_OR_MINUS.sub("", text).strip()
    size = number_in(figure.strip("%")) if doubtful_mark(figure) != "," else None
    if size is not None and "%" in figure and values:
        size *= abs(number_in(values[0]) or Fraction()) / 100
    return float(size) if size is not None and abs(size) < 10**300 else None


def as_it_looks(
    draft: Draft, answers: Sequence[str], decimal_mark: str, warnings: list[str]
) -> tuple[Draft, str]:
    """A number question if every answer is a number, and otherwise a text one."""
    as_text = draft.with_accepted(Kind.TEXT, dict.fromkeys(answers))
    if not answers or not all(map(_is_quantity, answers)):
        return as_text, ""
    doubtful = next(filter(doubtful_mark, answers), "")
    if doubtful and not decimal_mark:
        if doubtful_mark(doubtful) == "," or doubtful.endswith("00"):
            warning = translate(
                "banks",
                "“{text}” may be a whole number or a decimal, so it must be typed just so. "
                "Write {whole} for a whole number.",
            )
            warnings.append(warning.format(text=doubtful, whole=re.sub("[.,]", "", doubtful)))
            return as_text, ""
        warnings.append(_decimal_warning(doubtful))
    draft, error = as_number(draft, [_beyond_doubt(each, decimal_mark or ".") for each in answers])
    return replace(draft, one_form=_would_accept_its_own_words(draft)), error


def _is_quantity(answer: str) -> bool:
    is_number = number_in(answer) is not None and not _ONLY_LOOKS_IT.fullmatch(answer)
    return is_number or has_tolerance(answer)


def _beyond_doubt(answer: str, decimal_mark: str) -> str:
    mark = doubtful_mark(answer)
    return answer.replace(mark, "." if mark == decimal_mark else "") if mark else answer


def _would_accept_its_own_words(draft: Draft) -> bool:
    """As "Simplify 2/4" would accept 2/4, unless the form counts."""
    forms = set(map(form_of, draft.option_texts))
    values = set(map(number_in, draft.option_texts))
    figures = _FIGURES.findall(draft.body.text)
    is_repeated = len(figures) == 1 and number_in(figures[0]) in values
    return is_repeated and form_of(figures[0]) not in forms and not draft.tolerance
