"""One item of QTI 2 or 3, whose text is XHTML with the places to answer among it."""

import html
import math
import re
from dataclasses import replace
from xml.etree.ElementTree import Element

from qtgames.banks.collecting import other_kind_error
from qtgames.banks.drafts import Draft
from qtgames.banks.explanations import with_explanation
from qtgames.banks.moodle.keys import FULL_MARKS, Answer, Keyed, kind_error, marks_in, typed_number
from qtgames.banks.packages.items import GAP, TOO_MANY, parts_error, with_marks, with_texts
from qtgames.banks.packages.qti.parsing import as_html, text_in
from qtgames.banks.packages.qti.scoring import shortest
from qtgames.banks.packages.qti.version1 import Shown, unknown_option_error
from qtgames.messages import translate

_CHOICES = {"choiceInteraction": "simpleChoice", "inlineChoiceInteraction": "inlineChoice"}
_GAPS = ("textEntryInteraction", "inlineChoiceInteraction")
_ASK_NOTHING = ("endAttemptInteraction", "mediaInteraction")
_FEEDBACK = ("modalFeedback", "feedbackBlock", "feedbackInline")
_UNSEEN = frozenset({*_FEEDBACK, *_CHOICES.values(), "simpleAssociableChoice", "stylesheet"})
_FOR_THE_RIGHT = re.compile(r"(?<![a-z])(?:correct|right|general|solution)", re.IGNORECASE)


def read_item(item: Element, shown: Shown, warnings: list[str]) -> Keyed:
    body = item.find("itemBody")
    body = Element("itemBody") if body is None else body
    draft = Draft(shown(_html_in(body)))
    tags = {each.tag for each in item.iter()}
    asked = [e for e in body.iter() if e.tag.endswith("Interaction") and e.tag not in _ASK_NOTHING]
    if "templateProcessing" in tags:
        return Keyed(draft, other_kind_error("calculated"))
    if len(asked) != 1:
        return Keyed(draft, parts_error(len(asked)) if asked else kind_error("description"))
    interaction = asked[0]
    if interaction.tag not in (*_CHOICES, *_GAPS):
        words = re.sub("(?=[A-Z])", " ", interaction.tag.removesuffix("Interaction"))
        return Keyed(draft, other_kind_error(words.lower()))
    name = interaction.get("responseIdentifier")
    declared = (e for e in item.findall("responseDeclaration") if e.get("identifier") == name)
    response = next(declared, Element("responseDeclaration"))
    marks = _marks_in(response)
    if interaction.tag in _CHOICES:
        keyed = _with_options(draft, interaction, response, marks, shown, warnings)
    else:
        keyed = _typed(draft, item, response, marks, warnings)
    if not tags.isdisjoint(("include", "assessmentStimulusRef")):
        error = translate("banks", "It is about a passage in another file, which is not read.")
        keyed = keyed._replace(error=error)
    explanation = shown(_feedback(item, marks))
    return keyed._replace(draft=with_explanation(keyed.draft, explanation, warnings))


def _html_in(element: Element) -> str:
    return html.escape(element.text or "", quote=False) + "".join(
        _html_of(child) + html.escape(child.tail or "", quote=False) for child in element
    )


def _html_of(element: Element) -> str:
    tag = element.tag
    if tag in _UNSEEN or (tag == "rubricBlock" and "candidate" not in element.get("view", "")):
        return ""
    if tag in _GAPS:
        return GAP
    if tag == "object" and element.get("type", "").startswith("image/"):
        described = {"src": element.get("data", ""), "alt": text_in(element)}
        return as_html(Element("img", described), "")
    if tag in ("prompt", "rubricBlock", "contentBody") or tag.endswith("Interaction"):
        return f"<div>{_html_in(element)}</div>"
    return as_html(element, _html_in(element))


def _marks_in(response: Element) -> dict[str, float]:
    """The stated answer is right, and so is any other that is mapped to as many marks."""
    mapped = {
        each.get("mapKey", "").strip(): marks_in(each.get("mappedValue", ""))
        for each in response.iter("mapEntry")
    }
    earning = {name: marks for name, marks in mapped.items() if 0 < marks < math.inf}
    stated = [text_in(each) for each in response.iterfind("correctResponse/value")]
    right = dict.fromkeys(filter(None, stated), max(earning.values(), default=FULL_MARKS))
    return right if right and response.get("cardinality") == "multiple" else right | earning | right


def _with_options(
    draft: Draft,
    interaction: Element,
    response: Element,
    marks: dict[str, float],
    shown: Shown,
    warnings: list[str],
) -> Keyed:
    choices = list(interaction.iter(_CHOICES[interaction.tag]))
    names = [each.get("identifier", "").strip() for each in choices]
    draft = replace(draft, options=tuple(shown(_html_in(each)) for each in choices))
    if not marks.keys() <= set(names) or len(set(names)) < len(names):
        return Keyed(draft, unknown_option_error())
    single = response.get("cardinality") != "multiple" or interaction.get("maxChoices") == "1"
    return with_marks(draft, [marks.get(name, 0) for name in names], warnings, single=single)


def _typed(
    draft: Draft, item: Element, response: Element, marks: dict[str, float], warnings: list[str]
) -> Keyed:
    best = max(marks.values(), default=0)
    if response.get("baseType") in ("float", "integer"):
        answers = [
            Answer(shortest(text), FULL_MARKS * (each / best), tolerance=_tolerance(item, text))
            for text, each in list(marks.items())[:TOO_MANY]
        ]
        return typed_number(draft, answers, warnings)
    right = [text for text, each in marks.items() if each == best]
    if len(right) < len(marks):
        warnings.append(
            translate("banks", "An answer that earns part of the marks counts as wrong.")
        )
    minds_case = any(each.get("caseSensitive") == "true" for each in response.iter("mapEntry"))
    return Keyed(with_texts(draft, right, warnings, minds_case=minds_case))


def _tolerance(item: Element, value: str) -> str:
    for test in item.iter("equal"):
        sizes = [marks_in(each) for each in test.get("tolerance", "").split()]
        if sizes and (mode := test.get("toleranceMode")) in ("absolute", "relative"):
            return f"{min(sizes) * (abs(marks_in(value)) / 100 if mode == 'relative' else 1):.9g}"
    for test in item.iter("equalRounded"):
        figures, size = marks_in(test.get("figures", "")), abs(marks_in(value))
        if 0 <= figures < 20 and 1e-100 < size < 1e100:
            is_places = test.get("roundingMode") == "decimalPlaces"
            places = figures if is_places else figures - 1 - math.floor(math.log10(size))
            return f"{0.5 * 10**-places:.9g}"
    return ""


def _feedback(item: Element, marks: dict[str, float]) -> str:
    """Which one a right answer is shown is up to the item's own program, so its name must tell."""
    best = max(marks.values(), default=0)
    for each in item.iter():
        if each.tag in _FEEDBACK and each.get("showHide") != "hide":
            name = each.get("identifier", "")
            is_for_right = marks.get(name) == best or _FOR_THE_RIGHT.search(name)
            if is_for_right and not re.search("not|part", name, re.IGNORECASE):
                return _html_in(each)
    return ""
