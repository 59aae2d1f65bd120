"""One item of QTI 1.2, in the dialects of Canvas, Blackboard, Brightspace and Common Cartridge."""

import html
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from xml.etree.ElementTree import Element

from qtgames.banks.collecting import other_kind_error, true_or_false
from qtgames.banks.drafts import Draft
from qtgames.banks.explanations import with_explanation
from qtgames.banks.markup import looks_like_html
from qtgames.banks.moodle.keys import Keyed, kind_error, typed_number
from qtgames.banks.packages.items import GAP, TOO_MANY, parts_error, with_marks, with_texts
from qtgames.banks.packages.qti import scoring
from qtgames.banks.packages.qti.parsing import inner_html, text_in
from qtgames.banks.packages.qti.scoring import Rule
from qtgames.messages import translate
from qtgames.rules.questions.content import Content

Shown = Callable[[str], Content]  # is given HTML

_RESPONSES = ("response_lid", "response_str", "response_num", "response_xy", "response_grp")
_KIND_LABELS = ("question_type", "qmd_questiontype", "cc_profile", "questiontype")
_UNPLAYABLE = re.compile(
    r"essay|long answer|short response|match(?!\.)|order|calculated|arithmetic|significant|formula"
    r"|upload|hot.?spot|likert|opinion|jumbled|quiz bowl|categori"
)
_SEVERAL = re.compile(r"multiple.(?:answer|response)|multi-select")
_GENERAL_FEEDBACK = ("general_fb", "solution")
_PICTURE_FILE = re.compile(r"\.(?:png|jpe?g|gif|svg|webp|bmp)$", re.IGNORECASE)
_EITHER_OR = re.compile(r"([a-z]+)_([a-z]+)\.(true|false)")  # Blackboard's yes_no.true


def read_item(item: Element, shown: Shown, warnings: list[str]) -> Keyed:
    kind = _field(item, _KIND_LABELS) or text_in(item.find("itemmetadata/bbmd_questiontype"))
    presentation = item.find("presentation")
    presentation = Element("presentation") if presentation is None else presentation
    responses = [each for each in presentation.iter() if each.tag in _RESPONSES]
    text = _html_of(presentation).removesuffix(GAP)
    if len(responses) == 1 and kind.startswith(("fill_in_multiple", "multiple_dropdowns")):
        name = html.escape(text_in(responses[0].find("material")), quote=False)
        text = text.removesuffix(_html_of(responses[0])).replace(f"[{name}]", GAP)
    draft = Draft(shown(text))
    if _UNPLAYABLE.search(kind.lower()):
        return Keyed(draft, other_kind_error(kind.removesuffix("_question").replace("_", " ")))
    if len(responses) != 1:
        return Keyed(draft, parts_error(len(responses)) if responses else kind_error("description"))
    response, rules = responses[0], scoring.rules_of(item)
    if response.tag in ("response_xy", "response_grp") or response.get("rcardinality") == "Ordered":
        return Keyed(draft, other_kind_error(kind or response.get("rcardinality") or response.tag))
    labels = list(response.iter("response_label"))
    # In Canvas, a gap's labels are all right, unless they are a list to choose from.
    is_typed = all(each.get("answer_type", "openEntry") == "openEntry" for each in labels)
    if kind.startswith("fill_in_multiple") and is_typed:
        accepted = [shown(_html_of(each)).text for each in labels]
        keyed = Keyed(with_texts(draft, accepted, warnings, minds_case=False))
    elif response.tag == "response_lid":
        keyed = _with_options(draft, response, rules, kind.lower(), shown, warnings)
    else:
        keyed = _typed(draft, response, rules, warnings)
    if _is_pattern(item, labels):
        error = translate("banks", "The answer is a pattern, which cannot be kept.")
        keyed = keyed._replace(error=error)
    if _field(item, ("parent_stimulus_item_ident",)):
        warnings.append(translate("banks", "It may need a passage that is not shown with it."))
    explanation = shown(_feedback(item, rules))
    return keyed._replace(draft=with_explanation(keyed.draft, explanation, warnings))


def _field(item: Element, labels: Sequence[str]) -> str:
    for field in item.iterfind("itemmetadata/*/*"):
        if field.findtext("fieldlabel", "").strip().lower() in labels:
            return text_in(field.find("fieldentry"))
    return ""


def _is_pattern(item: Element, labels: Sequence[Element]) -> bool:
    in_canvas = any(each.get("scoring_algorithm") == "TextRegex" for each in labels)
    return in_canvas or any(text_in(each) == "yes" for each in item.iter("answer_is_regexp"))


def _html_of(element: Element) -> str:
    """All that it shows, but for the options."""
    return "".join(map(_piece, element))


def _piece(element: Element) -> str:
    match element.tag:
        case "mattext" | "mat_formattedtext" | "matemtext":
            return _text(element)
        case "matimage" | "matapplication":
            return _file(element)
        case "matbreak":
            return "<br>"
        case "mataudio" | "matvideo":
            return "<audio></audio>"
        case "render_choice" | "altmaterial":
            return ""
        case "render_fib":
            return _html_of(element) + GAP
    return _html_of(element)


def _text(element: Element) -> str:
    if len(element):
        return f"<div>{inner_html(element)}</div>"
    text, stated = element.text or "", element.get("texttype", element.get("type", "")).lower()
    is_plain = "html" not in stated and ("plain" in stated or not looks_like_html(text))
    if is_plain:
        text = html.escape(text.strip(), quote=False).replace("\n", "<br>")
    return f"<div>{text}</div>" if text else ""


def _file(element: Element) -> str:
    name = element.get("uri", "")
    if not name and (data := text_in(element)):
        name = f"data:;base64,{data}"
    elif element.tag == "matapplication" and not _PICTURE_FILE.search(name):
        return '<a href="@@PLUGINFILE@@"></a>' if name else ""  # which gets its warning
    return f'<img src="{html.escape(name)}">' if name else ""


def _with_options(
    draft: Draft,
    response: Element,
    rules: Sequence[Rule],
    kind: str,
    shown: Shown,
    warnings: list[str],
) -> Keyed:
    labels = list(response.iter("response_label"))
    names = [label.get("ident", "").strip() for label in labels]
    options = [shown(_html_of(each) or html.escape(each.text or "")) for each in labels]
    draft = replace(draft, options=tuple(_spelled_out(options, names)))
    single = response.get("rcardinality", "").lower() != "multiple" and not _SEVERAL.search(kind)
    marks = scoring.marks_by_option(rules, single=single)
    if not marks.keys() <= set(names) or len(set(names)) < len(names):
        return Keyed(draft, unknown_option_error())
    takes_any = any(rule.takes_any and rule.marks > 0 and not rule.adds for rule in rules)
    earned = [marks.get(name, 0) for name in names]
    return with_marks(draft, earned, warnings, single=single or takes_any)


def unknown_option_error() -> str:
    return translate("banks", "The file's key does not fit the question's options.")


def _spelled_out(options: Sequence[Content], names: Sequence[str]) -> list[Content]:
    texts = [option.text or name for option, name in zip(options, names, strict=True)]
    if sorted(texts) == ["false", "true"]:
        return [Content(true_or_false()[text == "false"]) for text in texts]
    codes = [code for code in map(_EITHER_OR.fullmatch, texts) if code]
    if len(codes) == len(texts):
        return [Content(code[1 if code[3] == "true" else 2].capitalize()) for code in codes]
    return list(options)


def _typed(draft: Draft, response: Element, rules: Sequence[Rule], warnings: list[str]) -> Keyed:
    box = response.find(".//render_fib")
    holds = "" if box is None else box.get("fibtype", "").lower()
    has_range = any(rule.values("vargte", "vargt", "varlte", "varlt") for rule in rules)
    if response.tag == "response_num" or has_range or holds in ("decimal", "integer", "scientific"):
        return typed_number(draft, scoring.numbers_of(rules)[:TOO_MANY], warnings)
    earning = [rule for rule in rules if rule.marks > 0 and rule.values("varequal")]
    best = max((rule.marks for rule in earning), default=0)
    right = [rule for rule in earning if rule.marks == best]
    if len(right) < len(earning):
        warnings.append(
            translate("banks", "An answer that earns part of the marks counts as wrong.")
        )
    accepted = [value for rule in right for value in rule.values("varequal")]
    minds_case = any(test.minds_case for rule in right for test in rule.tests)
    return Keyed(with_texts(draft, accepted, warnings, minds_case=minds_case))


def _feedback(item: Element, rules: Sequence[Rule]) -> str:
    """The general feedback, or else what a right answer is told."""
    given = {each.get("ident", ""): each for each in item.findall("itemfeedback")}
    for_all = [
        name for rule in rules if not rule.tests and rule.marks > 0 for name in rule.feedback
    ]
    earning = [rule for rule in rules if rule.marks > 0 and rule.tests]
    for_right = [name for rule in earning for name in rule.feedback]
    chosen = [f"{name}_fb" for rule in earning for name in rule.values("varequal")]
    names = (*_GENERAL_FEEDBACK, item.get("label"), *for_right, *chosen, *for_all)
    texts = (_html_of(given[name]) for name in dict.fromkeys(names) if name and name in given)
    return next(filter(None, texts), "")
