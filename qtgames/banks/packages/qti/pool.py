"""Blackboard's older pools, which test generators still write. They are not QTI."""

import html
from dataclasses import replace
from xml.etree.ElementTree import Element

from qtgames.banks.collecting import other_kind_error
from qtgames.banks.drafts import Draft
from qtgames.banks.explanations import with_explanation
from qtgames.banks.moodle.keys import Keyed
from qtgames.banks.packages.items import with_marks, with_texts
from qtgames.banks.packages.qti.parsing import POOL_PREFIX, text_in
from qtgames.banks.packages.qti.version1 import Shown, unknown_option_error


def read_item(item: Element, shown: Shown, warnings: list[str]) -> Keyed:
    kind, answers = item.tag.removeprefix(POOL_PREFIX), item.findall("ANSWER")
    draft = Draft(shown("".join(map(_html_of, item.findall("BODY")))))
    why = shown(text_in(item.find("GRADABLE/FEEDBACK_WHEN_CORRECT")))
    draft = with_explanation(draft, why, warnings)
    if kind == "FILLINBLANK":
        accepted = [text_in(each.find("TEXT")) for each in answers]
        return Keyed(with_texts(draft, accepted, warnings, minds_case=False))
    if kind not in ("MULTIPLECHOICE", "MULTIPLEANSWER", "TRUEFALSE"):
        return Keyed(draft, other_kind_error(kind.lower()))
    draft = replace(draft, options=tuple(shown(_html_of(each)) for each in answers))
    right = {each.get("answer_id") for each in item.iter("CORRECTANSWER")}
    marks = [float(each.get("id") in right) for each in answers]
    if sum(marks) != len(right):
        return Keyed(draft, unknown_option_error())
    return with_marks(draft, marks, warnings, single=kind != "MULTIPLEANSWER")


def _html_of(element: Element) -> str:
    names = filter(None, (each.get("value") for each in element.findall("IMAGE")))
    pictures = "".join(f'<img src="{html.escape(name)}">' for name in names)
    return text_in(element.find("TEXT")) + pictures
