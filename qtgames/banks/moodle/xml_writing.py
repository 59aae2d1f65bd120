"""Writes Moodle XML, with each picture inside it."""

import base64
import html
from collections.abc import Iterator, Sequence

from qtgames.banks.drafts import Draft
from qtgames.banks.moodle import exporting, filing
from qtgames.banks.moodle.numbers import for_moodle
from qtgames.banks.moodle.texts import ATTACHED
from qtgames.banks.results import Problem
from qtgames.content.pictures import store
from qtgames.rules.questions.content import Content, Picture
from qtgames.rules.questions.keys import Kind
from qtgames.rules.questions.option_order import refer_to_each_other, true_then_false


def write_xml(drafts: Sequence[Draft]) -> tuple[bytes, list[Problem]]:
    blocks, losses = exporting.blocks_and_losses(drafts, exporting.Spelling(_category, _question))
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', "<quiz>", *blocks, "</quiz>", ""]
    return "\n".join(lines).encode(), losses


def _category(path: str) -> str:
    return f'  <question type="category"><category>{_text(path)}</category></question>'


def _question(draft: Draft, losses: list[str]) -> str:
    kind = exporting.kind_of(draft)
    tags = "".join(f"<tag>{_text(tag)}</tag>" for tag in filing.tags_of(draft))
    lines = [
        f'  <question type="{kind}">',
        f"<name>{_text(exporting.name_of(draft))}</name>",
        f'<questiontext format="html">{_rich(draft.body, losses)}</questiontext>',
        f'<generalfeedback format="html">{_rich(draft.explanation, losses)}</generalfeedback>',
        *_answers(kind, draft, losses),
        f"<tags>{tags}</tags>",
    ]
    return "\n    ".join(lines) + "\n  </question>"


def _answers(kind: str, draft: Draft, losses: list[str]) -> Iterator[str]:
    text_format = "html" if kind == "multichoice" else "plain_text"
    if kind == "multichoice":
        texts = draft.option_texts
        keeps_order = refer_to_each_other(texts) or true_then_false(texts)
        yield f"<single>{'true' if draft.kind is Kind.ONE else 'false'}</single>"
        yield f"<shuffleanswers>{'false' if keeps_order else 'true'}</shuffleanswers>"
        yield "<answernumbering>ABCD</answernumbering>"
        insides = [_rich(option, losses) for option in draft.options]
    elif kind == "shortanswer":
        yield "<usecase>0</usecase>"
        insides = list(map(_text, exporting.short_answers(draft)))
    elif kind == "numerical":
        insides = [_number(text, draft.tolerance) for text in draft.option_texts]
    else:
        insides = [_text("true"), _text("false")]
    for marks, inside in zip(exporting.marks_of(draft), insides, strict=True):
        yield f'<answer fraction="{marks}" format="{text_format}">{inside}</answer>'


def _number(written: str, tolerance: float) -> str:
    decimal, remark = for_moodle(written)
    feedback = f'<feedback format="plain_text">{_text(remark)}</feedback>' if remark else ""
    return f"{_text(decimal)}<tolerance>{tolerance!r}</tolerance>{feedback}"


def _rich(content: Content, losses: list[str]) -> str:
    if not content:
        return _text("")
    # The HTML has no "]]>" to end the section early, since it spells out each ">" of the text.
    written = exporting.as_html(content, lambda picture: ATTACHED + picture.name, losses)
    files = {picture.name: picture for picture in content.pictures}
    return f"<text><![CDATA[{written}]]></text>" + "".join(map(_file, files.values()))


def _file(picture: Picture) -> str:
    spelled = base64.b64encode(store.read(picture)).decode()
    return f'<file name="{picture.name}" path="/" encoding="base64">{spelled}</file>'


def _text(text: str) -> str:
    """A stroke with no letter of its own would join the ">" before it."""
    return "<text>" + html.escape(text, quote=False).replace("\u0338", "&#824;") + "</text>"
