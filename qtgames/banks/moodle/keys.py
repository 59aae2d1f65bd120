"""Makes a key of answers that each earn some of the marks. What cannot be honoured is said."""

import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from qtgames.banks.checking import shorten
from qtgames.banks.drafts import Draft
from qtgames.banks.moodle import filing
from qtgames.banks.moodle.numbers import decimal_of, written_form
from qtgames.messages import translate
from qtgames.rules.questions.content import Content, Words
from qtgames.rules.questions.keys import Kind
from qtgames.rules.questions.numbers import number_in
from qtgames.rules.questions.typed_keys import TypedText

FULL_MARKS = 100.0

_WILDCARD = re.compile(r"(?<!\\)\*")


class Answer(NamedTuple):
    text: str  # still in the file's markup
    marks: float  # in percent
    feedback: str = ""
    tolerance: str = ""


class Keyed(NamedTuple):
    draft: Draft
    error: str = ""
    explained_by: int | None = None  # the answer whose feedback may serve as the explanation


def marks_in(text: str) -> float:
    try:
        return float(text.replace(",", "."))
    except ValueError:
        return 0.0


def kind_error(kind: str) -> str:
    if kind == "description":
        return translate("banks", "This is a passage to read, and has no answers.")
    error = translate("banks", "A question of the kind “{kind}” cannot be played.")
    return error.format(kind=shorten(kind))


def gaps_error(count: int) -> str:
    error = translate("banks", "A question can have one gap to fill. This has {count}.")
    return error.format(count=count)


def chosen(
    draft: Draft, marks: Sequence[float], tags: Sequence[str], warnings: list[str], *, single: bool
) -> Keyed:
    """For a draft that has its options. `single` is whether Moodle lets only one be chosen."""
    earning = tuple(at for at, each in enumerate(marks) if each > 0)
    full = tuple(at for at in earning if marks[at] >= FULL_MARKS)
    right = full if single and full else earning
    if right != earning:
        warnings.append(
            translate("banks", "An option that earns part of the marks counts as wrong.")
        )
    if single and len(right) > 1:
        warnings.append(
            translate("banks", "Several options are marked as right. All of them must be chosen.")
        )
    elif len(right) == 1 and not full:
        warnings.append(
            translate("banks", "No option earns full marks. The one that earns some is right.")
        )
    kind = Kind.SEVERAL if len(right) > 1 or filing.SEVERAL in tags else Kind.ONE
    # Moodle drops a blank option that earns nothing.
    kept = [at for at, option in enumerate(draft.options) if option or at in earning]
    if len(kept) < len(marks):
        draft = replace(draft, options=tuple(draft.options[at] for at in kept))
    draft = replace(draft, answers=tuple(map(kept.index, right)), kind=kind)
    return Keyed(draft, "", right[0] if len(right) == 1 else None)


def typed_text(
    draft: Draft,
    answers: Sequence[Answer],
    tags: Sequence[str],
    warnings: list[str],
    *,
    minds_case: bool = False,
) -> Keyed:
    right = _full_marks(answers, warnings)
    texts = [answers[at].text for at in right]
    patterns = [text for text in texts if _WILDCARD.search(text)]
    # Without the stars at its ends a pattern is a word. Without one in its middle it is a mistake.
    trimmed = (re.sub(r"^\*+|(?<!\\)\*+$", "", pattern).strip() for pattern in patterns)
    usable = [text for text in [*texts, *trimmed] if text and not _WILDCARD.search(text)]
    accepted = dict.fromkeys(text.replace("\\*", "*") for text in usable or texts)
    draft = draft.with_accepted(Kind.TEXT, accepted)
    if filing.ONE_FORM in tags:
        return Keyed(replace(draft, kind=Kind.NUMBER, one_form=True))
    draft = replace(draft, ignores_accents=filing.ANY_ACCENTS in tags)
    if patterns:
        said = translate("banks", "The * in “{text}” stands for any letters, which cannot be kept.")
        said = said.format(text=shorten(patterns[0]))
        if not usable:
            return Keyed(draft, said)
        warnings.append(said)
    if minds_case and any(text.lower() != text.upper() for text in accepted):
        key = TypedText(draft.options)
        if any(each.marks < FULL_MARKS and key.is_right(each.text) for each in answers):
            return Keyed(draft, translate("banks", "Only capitals tell right from wrong here."))
        warnings.append(translate("banks", "Capital letters mattered in Moodle. Here they do not."))
    return Keyed(draft, "", right[0] if right else None)


def typed_number(draft: Draft, answers: Sequence[Answer], warnings: list[str]) -> Keyed:
    right = _full_marks(answers, warnings)
    forms = {at: written_form(answers[at].text, answers[at].feedback) for at in right}
    reaches = {at: number_in(answers[at].tolerance.strip() or "0") for at in right}
    spans = {forms[at]: abs(reach) for at, reach in reaches.items() if reach is not None}
    if None in reaches.values():
        error = translate("banks", "The tolerance must be a number, and not below 0.")
        return Keyed(draft.with_accepted(Kind.NUMBER, forms.values()), error)
    if len(set(spans.values())) > 1:
        spans = {form: reach for form, reach in spans.items() if not _is_covered(form, spans)}
    reach = min(spans.values(), default=Fraction())
    if len(set(spans.values())) > 1:
        warning = translate("banks", "The answers' tolerances differ. The least, {size}, is used.")
        warnings.append(warning.format(size=decimal_of(reach)))
    draft = replace(draft.with_accepted(Kind.NUMBER, spans), tolerance=float(decimal_of(reach)))
    if right and (excepted := _excepted(answers[: right[-1]], spans, reach)):
        warning = translate("banks", "{text} was marked as wrong, but is within the tolerance.")
        warnings.append(warning.format(text=shorten(excepted)))
    has_feedback = right and forms[right[0]] == answers[right[0]].text
    return Keyed(draft, "", right[0] if has_feedback else None)


def with_unit(draft: Draft, unit: str, warnings: list[str]) -> Draft:
    warning = translate(
        "banks", "Only the number is typed. The question now names its unit, {unit}."
    )
    warnings.append(warning.format(unit=shorten(unit)))
    return replace(draft, body=Content.of([*draft.body.parts, Words(f" ({unit})")]))


def _full_marks(answers: Sequence[Answer], warnings: list[str]) -> list[int]:
    if any(0 < answer.marks < FULL_MARKS for answer in answers):
        warnings.append(
            translate("banks", "An answer that earns part of the marks counts as wrong.")
        )
    return [at for at, answer in enumerate(answers) if answer.marks >= FULL_MARKS]


def _is_covered(form: str, spans: dict[str, Fraction]) -> bool:
    """Whether another answer accepts all that this one does."""
    wider = {other: reach - spans[form] for other, reach in spans.items() if reach > spans[form]}
    return any(_is_near(form, other, spare) for other, spare in wider.items())


def _excepted(earlier: Sequence[Answer], spans: dict[str, Fraction], reach: Fraction) -> str:
    """In Moodle the first answer that fits decides, so an early wrong one overrules the rest."""
    wrong = (answer.text for answer in earlier if answer.marks <= 0)
    return next((text for text in wrong if any(_is_near(text, form, reach) for form in spans)), "")


def _is_near(one: str, other: str, reach: Fraction) -> bool:
    first, second = number_in(one), number_in(other)
    return first is not None and second is not None and abs(first - second) <= reach
