"""The one check that says whether a draft can be played."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from qtgames.banks.drafts import Draft
from qtgames.banks.limits import MOST_CHARACTERS, MOST_PICTURES
from qtgames.content.pictures.store import is_present
from qtgames.content.pieces import formulas_of
from qtgames.messages import translate
from qtgames.rules.questions.content import Content, Part, Picture, Words
from qtgames.rules.questions.keys import FEWEST_OPTIONS, Kind
from qtgames.rules.questions.limits import MOST_OPTIONS
from qtgames.rules.questions.numbers import doubtful_mark, number_in
from qtgames.rules.questions.typed_keys import LONGEST_ANSWER, MOST_ACCEPTED

_FORMULA_ERRORS = frozenset({"#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#N/A", "#NUM!", "#ERROR!"})
_NEEDS_A_LOOK = re.compile(r"[\ufffd#\\$<]")


class Verdict(NamedTuple):
    errors: tuple[str, ...]  # any of these keeps the question from being played
    warnings: tuple[str, ...]


_SOUND = Verdict((), ())


def shorten(text: str, most: int = 60) -> str:
    """A user's text, fit to quote in a message."""
    return " ".join(text[:most].split()) + ("…" if len(text) > most else "")


def check(draft: Draft) -> Verdict:
    return _SOUND if _is_plainly_sound(draft) else _verdict(draft)


def _is_plainly_sound(draft: Draft) -> bool:
    """A quick way through for most questions of a long bank. It may say no to a sound one."""
    options, answers = draft.options, draft.answers
    if draft.kind is not Kind.ONE or len(answers) != 1 or not 0 <= answers[0] < len(options):
        return False
    texts = [each.text for each in options if not each.rich]
    if len(texts) < len(options) or draft.body.rich or draft.explanation.rich:
        return False
    return are_plainly_sound(draft.body.text, texts, draft.explanation.text + draft.topic)


def are_plainly_sound(text: str, options: Sequence[str], rest: str) -> bool:
    """The same for the texts of a question that has one right option."""
    distinct = set(map(str.strip, options))
    if not FEWEST_OPTIONS <= len(distinct) == len(options) <= MOST_OPTIONS or "" in distinct:
        return False
    whole = text + rest + "".join(options)
    return len(whole) <= MOST_CHARACTERS and not _NEEDS_A_LOOK.search(whole) and bool(text.strip())


def _verdict(draft: Draft) -> Verdict:
    errors = key_errors(draft)
    if not (draft.body.text.strip() or draft.body.rich):
        errors.insert(0, translate("banks", "The question has no text."))
    contents = draft.contents
    fields = [each.text for each in contents]
    whole = "".join(fields) + draft.topic
    if len(whole) > MOST_CHARACTERS:
        errors += _length_errors(max(map(len, [*fields, draft.topic])))
    if any(each.rich for each in contents):
        errors += _picture_errors(draft)
    warnings = []
    if "\ufffd" in whole:
        warnings.append(
            translate("banks", "Some letters are damaged and show as {mark}.").format(mark="\ufffd")
        )
    if "#" in whole and not _FORMULA_ERRORS.isdisjoint([*fields, draft.topic]):
        warnings.append(translate("banks", "A spreadsheet's error code stands in place of text."))
    is_too_long = len(whole) > MOST_CHARACTERS and max(map(len, fields)) > MOST_CHARACTERS
    if not is_too_long and ("\\" in whole or "$" in whole or "<math" in whole):
        warnings += _formula_warnings(draft)
    return Verdict(tuple(errors), tuple(warnings)) if errors or warnings else _SOUND


def key_errors(draft: Draft) -> list[str]:
    """What keeps the key from judging, whatever the question says."""
    answers = draft.answers
    errors = list(_accepted_errors(draft) if draft.kind.is_typed else _option_errors(draft))[:1]
    if draft.kind.is_typed and (errors or answers):
        return errors
    if not answers or min(answers) < 0 or max(answers) >= len(draft.options):
        errors.append(translate("banks", "No option is marked as the right one."))
    elif len(answers) > 1 and draft.kind is Kind.ONE:
        errors.append(translate("banks", "This kind of question has only one right option."))
    return errors


def lacks_pictures(draft: Draft) -> bool:
    return not all(map(is_present, draft.pictures))


def without_missing_pictures(draft: Draft) -> Draft:
    """For a teacher who says to play it all the same. Each gives way to its description."""

    def stand_in(part: Part) -> Part:
        if not isinstance(part, Picture) or is_present(part):
            return part
        return Words(f"\n[{part.description}]\n" if part.description else "\n")

    return draft.with_contents(lambda content: Content.of(map(stand_in, content.parts)))


def _option_errors(draft: Draft) -> Iterator[str]:
    options = draft.options
    if not FEWEST_OPTIONS <= len(options) <= MOST_OPTIONS:
        error = translate("banks", "A question needs {fewest} to {most} options. This has {count}.")
        yield error.format(fewest=FEWEST_OPTIONS, most=MOST_OPTIONS, count=len(options))
    distinct = {_looks(option) if option.rich else option.text.strip() for option in options}
    if "" in distinct:
        yield translate("banks", "An option is empty.")
    if len(distinct) < len(options):
        yield translate("banks", "Two options are the same.")


def _looks(option: Content) -> object:
    """One picture under two descriptions is the same option to those who see it."""
    parts = option.rich
    return tuple(
        replace(each, description="") if isinstance(each, Picture) else each for each in parts
    )


def _accepted_errors(draft: Draft) -> Iterator[str]:
    texts = draft.option_texts
    if not texts or not all(map(str.strip, texts)):
        yield translate("banks", "The right answer is not given.")
    if len(texts) > MOST_ACCEPTED:
        error = translate("banks", "A question can accept {most} answers. This has {count}.")
        yield error.format(most=MOST_ACCEPTED, count=len(texts))
    for option in draft.options:
        if (
            option.rich
            or "\n" in option.text
            or formulas_of(Content(option.text[:MOST_CHARACTERS]))
        ):
            yield translate("banks", "An answer to be typed must be one line of plain text.")
        if len(option.text) > LONGEST_ANSWER:
            error = translate("banks", "An answer to be typed can be {most} characters long.")
            yield error.format(most=LONGEST_ANSWER)
    if draft.kind is Kind.NUMBER:
        yield from _number_errors(draft)


def _number_errors(draft: Draft) -> Iterator[str]:
    for text in draft.option_texts:
        if number_in(text) is None:
            error = translate(
                "banks", "The answer “{text}” is not a number. Put a unit in the question."
            )
            yield error.format(text=shorten(text))
        elif doubtful_mark(text) == ",":
            error = translate("banks", "“{text}” can be read in two ways. Write {whole} or {part}.")
            yield error.format(text=text, whole=text.replace(",", ""), part=text.replace(",", "."))
    if not 0 <= draft.tolerance < math.inf:
        yield translate("banks", "The tolerance must be a number, and not below 0.")
    if draft.tolerance and draft.one_form:
        yield translate("banks", "A number that must be written in one form can have no tolerance.")


def _length_errors(longest: int) -> list[str]:
    error = translate(
        "banks",
        "A field has {count:,} characters. The limit is {limit:,}.",
        "A field has {count:,} character. The limit is {limit:,}.",
        longest,
    )
    return [error.format(limit=MOST_CHARACTERS)] if longest > MOST_CHARACTERS else []


def _picture_errors(draft: Draft) -> list[str]:
    pictures = draft.pictures
    if len(pictures) > MOST_PICTURES:
        error = translate("banks", "A question can have {most} pictures. This has {count}.")
        return [error.format(most=MOST_PICTURES, count=len(pictures))]
    missing = next((picture for picture in pictures if not is_present(picture)), None)
    if missing and (name := missing.source or missing.description):
        return [translate("banks", "The picture “{name}” is missing.").format(name=shorten(name))]
    return [translate("banks", "A picture is missing.")] if missing else []


def _formula_warnings(draft: Draft) -> Iterator[str]:
    from qtgames.content.formulas.checking import why_not_drawn

    warning = translate("banks", "The formula {formula} is shown as it was typed. {cause}")
    for formula in dict.fromkeys(each for one in draft.contents for each in formulas_of(one)):
        if cause := why_not_drawn(formula):
            yield warning.format(formula=shorten(formula.typed, 30), cause=cause)
