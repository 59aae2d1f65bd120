"""A cloze with one gap to type in, whose answers stand in it: `Ice is {1:SHORTANSWER:=water}`."""

import re
from dataclasses import replace
from itertools import islice

from qtgames.banks.drafts import Draft
from qtgames.banks.limits import MOST_COLUMNS
from qtgames.banks.markup import unescape
from qtgames.banks.moodle import keys
from qtgames.banks.moodle.keys import Answer, Keyed
from qtgames.banks.moodle.texts import GAP
from qtgames.banks.moodle.xml_texts import Texts
from qtgames.banks.tidying import tidy
from qtgames.messages import translate

_GAP = re.compile(r"\{\d*+:([A-Z_]++):((?>\\.|(?!\{\d*+:[A-Z_]++:)[^\\}])*+)\}", re.DOTALL)
_ANSWER = re.compile(r"(?:^|~)\s*+(?>(=)|%(-?[\d.,]++)%)?+((?>\\.|[^\\~])*+)", re.DOTALL)
_FEEDBACK = re.compile(r"(?<![\\&])#")
_ESCAPED = re.compile(r'\\([}#~/"])')
_TEXT = ("SHORTANSWER", "SA", "MW")
_TEXT_WITH_CASE = ("SHORTANSWER_C", "SAC", "MWC")


def read_cloze(draft: Draft, typed: str, texts: Texts, warnings: list[str]) -> tuple[Keyed, str]:
    """Also gives the right answer's feedback."""
    gaps = _GAP.findall(typed)
    draft = replace(draft, body=texts.body(_GAP.sub(GAP, typed)))
    if len(gaps) != 1:
        return Keyed(draft, keys.gaps_error(len(gaps))), ""
    [(kind, inside)] = gaps
    found = islice(_ANSWER.finditer(inside.lstrip("~")), MOST_COLUMNS)
    answers = [_answer(each) for each in found]
    plain = [each._replace(text=" ".join(tidy(unescape(each.text)).split())) for each in answers]
    if kind in _TEXT or kind in _TEXT_WITH_CASE:
        keyed = keys.typed_text(draft, plain, (), warnings, minds_case=kind in _TEXT_WITH_CASE)
    elif kind in ("NUMERICAL", "NM"):
        keyed = keys.typed_number(draft, list(map(_with_tolerance, plain)), warnings)
    else:
        keyed = Keyed(
            draft, translate("banks", "A cloze can be played only if its answer is typed.")
        )
    return keyed, "" if keyed.explained_by is None else answers[keyed.explained_by].feedback


def _answer(found: re.Match[str]) -> Answer:
    text, feedback, *_ = [*_FEEDBACK.split(found[3], maxsplit=1), ""]
    marks = keys.FULL_MARKS if found[1] else keys.marks_in(found[2] or "")
    return Answer(_ESCAPED.sub(r"\1", text), marks, _ESCAPED.sub(r"\1", feedback))


def _with_tolerance(answer: Answer) -> Answer:
    number, _, tolerance = answer.text.partition(":")
    return answer._replace(text=number.strip(), tolerance=tolerance)
