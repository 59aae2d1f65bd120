"""Reads one question of Moodle XML."""

from dataclasses import replace
from itertools import islice
from xml.etree.ElementTree import Element

from qtgames.banks.collecting import true_or_false
from qtgames.banks.drafts import Draft
from qtgames.banks.explanations import with_explanation
from qtgames.banks.limits import MOST_COLUMNS
from qtgames.banks.markup import FindPicture
from qtgames.banks.moodle import cloze, filing, keys
from qtgames.banks.moodle.keys import Answer, Keyed
from qtgames.banks.moodle.xml_texts import Texts, typed_in
from qtgames.banks.tidying import tidy
from qtgames.rules.questions.content import Content

_ALWAYS_SEVERAL = ("multichoiceset", "oumultiresponse")  # well-known plug-ins


def read_question(
    element: Element, draft: Draft, find: FindPicture, warnings: list[str]
) -> tuple[Draft, str]:
    """`draft` has what the category gives. Returns it filled in, and why it cannot be played."""
    kind, texts = element.get("type", ""), Texts(element, find, warnings)
    tags = [typed_in(tag).strip() for tag in element.iterfind("tags/tag")]
    draft = filing.with_tags(draft, tags)
    answers = list(islice(element.iterfind("answer"), MOST_COLUMNS))
    remark = ""
    if kind in ("cloze", "multianswer"):
        keyed, remark = cloze.read_cloze(
            draft, typed_in(element.find("questiontext")), texts, warnings
        )
    else:
        keyed = _keyed(element, replace(draft, body=texts.body()), answers, tags, texts, warnings)
    if keyed.error:
        return keyed.draft, keyed.error
    explanation = texts.of(element.find("generalfeedback")) or texts.as_asked(remark)
    if not explanation and answers and keyed.explained_by is not None:
        explanation = texts.of(answers[keyed.explained_by].find("feedback"))
    return with_explanation(keyed.draft, explanation, warnings), ""


def _keyed(
    element: Element,
    draft: Draft,
    answers: list[Element],
    tags: list[str],
    texts: Texts,
    warnings: list[str],
) -> Keyed:
    kind = element.get("type", "")
    if kind == "shortanswer":
        minds_case = _is_on(element, "usecase", "0")
        typed = list(map(_typed_answer, answers))
        return keys.typed_text(draft, typed, tags, warnings, minds_case=minds_case)
    if kind == "numerical":
        if unit := tidy(element.findtext("units/unit/unit_name", "")):
            draft = keys.with_unit(draft, unit, warnings)
        return keys.typed_number(draft, list(map(_typed_answer, answers)), warnings)
    options = tuple(map(texts.of, answers))
    if kind == "truefalse":
        names = dict(zip(("true", "false"), map(Content, true_or_false()), strict=True))
        options = tuple(names.get(option.text.lower(), option) for option in options)
    draft = replace(draft, options=options)
    if kind not in ("multichoice", "truefalse", *_ALWAYS_SEVERAL):
        return Keyed(draft, keys.kind_error(kind))
    single = kind not in _ALWAYS_SEVERAL and _is_on(element, "single", "true")
    return keys.chosen(draft, list(map(_marks, answers)), tags, warnings, single=single)


def _typed_answer(answer: Element) -> Answer:
    """Its text is plain, whatever format it claims. Old files have no <text> round a number."""
    text = " ".join(tidy(typed_in(answer) or answer.text or "").split())
    feedback = typed_in(answer.find("feedback"))
    return Answer(text, _marks(answer), feedback, answer.findtext("tolerance", ""))


def _marks(answer: Element) -> float:
    if "fraction" in answer.attrib:
        return keys.marks_in(answer.attrib["fraction"])
    return keys.FULL_MARKS * keys.marks_in(answer.findtext("fraction", ""))  # as in old files


def _is_on(element: Element, setting: str, usual: str) -> bool:
    return (element.findtext(setting, "").strip() or usual).lower() not in ("false", "0")
