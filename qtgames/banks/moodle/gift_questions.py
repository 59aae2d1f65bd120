"""Reads one question of GIFT, whose escaped signs are hidden."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice

from qtgames.banks.collecting import true_or_false
from qtgames.banks.drafts import Draft
from qtgames.banks.explanations import with_explanation
from qtgames.banks.limits import MOST_COLUMNS
from qtgames.banks.markup import FindPicture
from qtgames.banks.moodle import keys
from qtgames.banks.moodle.gift_signs import shown, with_formulas_hidden
from qtgames.banks.moodle.keys import Answer, Keyed
from qtgames.banks.moodle.numbers import middle_and_reach
from qtgames.banks.moodle.texts import GAP, content_of
from qtgames.messages import translate
from qtgames.rules.questions.content import Content

_TITLE = re.compile(r"\s*::(.*?)::", re.DOTALL)
_TEXT_FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
_ANSWER = re.compile(r"([=~])(?>\s*+%(-?\d++(?>[.,]\d++)?+)%)?+([^=~#]*+)#?+([^=~]*+)")
_GAP = re.compile(r"\{[^{}=~]*+[=~][^{}]*+\}")
_WEIGHED = re.compile(r"~%-?\d++(?:[.,]\d++)?%")  # an option that has lost its braces
_CLOZE_KIND = re.compile(r"\d*+:(MC|MULTICHOICE|SA|SHORTANSWER):")
_TRUTHS = {"T": 0, "TRUE": 0, "F": 1, "FALSE": 1}
_KEEPS_LINES = re.compile(r"<pre[\s>]|```", re.I)


def read_question(
    block: str, draft: Draft, tags: Sequence[str], find: FindPicture, warnings: list[str]
) -> tuple[Draft, str]:
    """`draft` has the topic and difficulty. Returns it filled in, and why it cannot be played."""
    title = _TITLE.match(block)
    block, text_format = _split_format(block[title.end() :] if title else block, "moodle")
    block = block if text_format == "plain" else with_formulas_hidden(block)

    def read(text: str) -> Content:
        text, own_format = _split_format(text, text_format)
        if "\n" in text and own_format != "markdown" and not _KEEPS_LINES.search(text):
            text = " ".join(map(str.strip, text.split("\n")))
        return content_of(shown(text), own_format, find, warnings)

    before, opening, rest = block.partition("{")
    inside, closing, after = rest.partition("}")
    if not opening and "}" not in block:
        return replace(draft, body=read(block)), keys.kind_error("description")
    if (gaps := len(_GAP.findall(block))) > 1:
        return replace(draft, body=Content(shown(block).strip())), keys.gaps_error(gaps)
    if not closing or "{" in rest or _WEIGHED.search(before):
        error = translate("banks", "A question needs its answers inside one pair of { and }.")
        return replace(draft, body=Content(shown(block).strip())), error
    inside, _, feedback = (part.strip() for part in inside.partition("####"))
    said, *remarks = inside.split("#", 2)
    truth = _TRUTHS.get(said.strip().upper())
    if _is_in_mid_sentence(after, is_truth=truth is not None):
        before += GAP + after
    asked = before if before.strip() or not title else title[1]
    draft = replace(draft, body=read(f"[{text_format}]{asked}"))
    if truth is not None:
        draft = replace(draft, options=tuple(map(Content, true_or_false())), answers=(truth,))
        remarks.reverse()  # the second is for those who answered right
    else:
        inside = _usual_spelling(inside)
        answers = _answers(inside)
        draft, error, right = _keyed(draft, inside, answers, tags, read, warnings)
        if error:
            return draft, error
        remarks = [] if right is None else [answers[right].feedback]
    explanations = (read(text) for text in (feedback, *remarks) if text)
    return with_explanation(draft, next(filter(None, explanations), Content()), warnings), ""


def _split_format(text: str, inherited: str) -> tuple[str, str]:
    match = _TEXT_FORMAT.match(text)
    return (text[match.end() :], match[1]) if match else (text, inherited)


def _is_in_mid_sentence(after: str, *, is_truth: bool) -> bool:
    """A lone ; or , after the brace is a programmer's slip."""
    ending = after.strip()
    is_sign = bool(ending) and not is_truth and not ending.endswith((";", ",", "}"))
    return is_sign or any(map(str.isalnum, ending))


def _usual_spelling(inside: str) -> str:
    """People mix in the spelling of a cloze: `{1:SA:=a~=b}`, and `{~=right ~wrong}`."""
    kind = _CLOZE_KIND.match(inside)
    inside = inside[kind.end() :].lstrip() if kind else inside
    is_typed = kind and kind[1].startswith("S")
    return inside.replace("~=", "=") if is_typed or inside.count("=") == 1 else inside


def _answers(inside: str) -> list[Answer]:
    """A lone number or word needs no = before it."""
    listed = inside.removeprefix("#").lstrip()
    found = _ANSWER.finditer(listed if listed.startswith(("=", "~")) else f"={listed}")
    return [
        Answer(text, keys.marks_in(marks) if marks else keys.FULL_MARKS * (sign == "="), feedback)
        for sign, marks, text, feedback in map(re.Match.groups, islice(found, MOST_COLUMNS))
    ]


def _keyed(
    draft: Draft,
    inside: str,
    answers: list[Answer],
    tags: Sequence[str],
    read: Callable[[str], Content],
    warnings: list[str],
) -> Keyed:
    if not inside:
        return Keyed(draft, keys.kind_error(translate("banks", "essay")))
    if inside.startswith("#"):
        return keys.typed_number(draft, list(map(_as_number, answers)), warnings)
    if "~" in inside:
        draft = replace(draft, options=tuple(read(answer.text) for answer in answers))
        marks = [answer.marks for answer in answers]
        keyed = keys.chosen(draft, marks, tags, warnings, single="=" in inside)
    elif "=" in inside and "->" in inside:
        draft = replace(draft, options=tuple(read(answer.text) for answer in answers))
        return Keyed(draft, keys.kind_error(translate("banks", "matching")))
    else:
        plain = [answer._replace(text=_as_typed(answer.text)) for answer in answers]
        keyed = keys.typed_text(draft, plain, tags, warnings)
    error = _spelling_error(inside)
    return Keyed(replace(keyed.draft, answers=()), error) if error else keyed


def _spelling_error(inside: str) -> str:
    if not inside.startswith(("=", "~")) and (len(_ANSWER.findall(inside)) or "\n" in inside):
        return translate("banks", "Each option must begin with = or ~.")
    # In "~2+2=5" the = begins a right option, which its author never meant.
    lines = [line.strip() for line in inside.split("\n")]
    is_one_a_line = len(lines) > 1 and all(line[:1] in "=~#" for line in lines)
    if is_one_a_line:
        is_bare = any("=" in line[1:] for line in lines)
    else:
        is_bare = inside.count("=") > 1 and " ~" in inside and bool(re.search(r"\S=", inside))
    return translate("banks", "An option holds a bare =. Write it as \\=.") if is_bare else ""


def _as_typed(text: str) -> str:
    return " ".join(shown(_split_format(text, "")[0]).split())


def _as_number(answer: Answer) -> Answer:
    text = _as_typed(answer.text)
    least, dots, most = text.partition("..")
    number, tolerance = middle_and_reach(least, most) if dots else text.partition(":")[::2]
    return Answer(number.strip(), answer.marks, _as_typed(answer.feedback), tolerance)
