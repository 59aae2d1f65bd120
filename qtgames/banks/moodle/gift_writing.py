"""Writes GIFT. What is more than plain text goes as HTML, with its pictures spelled out in it."""

import base64
from collections.abc import Callable, Sequence

from qtgames.banks.drafts import Draft
from qtgames.banks.moodle import exporting, filing
from qtgames.banks.moodle.gift_signs import escaped, escaped_html
from qtgames.banks.moodle.numbers import for_moodle
from qtgames.banks.results import Problem
from qtgames.content.pictures import store
from qtgames.content.pieces import formulas_of
from qtgames.errors import BadInputError
from qtgames.messages import translate
from qtgames.rules.questions.content import Content, Picture
from qtgames.rules.questions.keys import Kind

_MEDIA_TYPES = {"png": "image/png", "jpg": "image/jpeg", "svg": "image/svg+xml"}


def write_gift(drafts: Sequence[Draft]) -> tuple[bytes, list[Problem]]:
    blocks, losses = exporting.blocks_and_losses(drafts, exporting.Spelling(_category, _question))
    return "".join(f"{block}\n\n" for block in blocks).encode(), losses


def _category(path: str) -> str:
    return "$CATEGORY: " + path.replace("\\", "\\\\")


def _question(draft: Draft, losses: list[str]) -> str:
    # Moodle draws no formula in plain text.
    is_plain = not any(each.rich or formulas_of(each) for each in draft.contents)

    def spell(content: Content) -> str:
        if is_plain:
            return _plain(content.text)
        return escaped_html(exporting.as_html(content, _address_of, losses))

    # The title comes before any picture, so the file's first lines always show that it is GIFT.
    start = "[plain]" if is_plain else f"::{escaped(exporting.name_of(draft))}::[html]"
    lines = _answers(draft, spell)
    lines += [f"####{spell(draft.explanation)}"] if draft.explanation else []
    tags = " ".join(f"[tag:{tag}]" for tag in filing.tags_of(draft))
    body = escaped(draft.body.text) if is_plain else spell(draft.body)
    return f"// {tags}\n{start}{body} {{" + "".join(f"\n\t{line}" for line in lines) + "\n}"


def _answers(draft: Draft, spell: Callable[[Content], str]) -> list[str]:
    kind = exporting.kind_of(draft)
    if kind == "truefalse":
        return ["FALSE" if draft.answer else "TRUE"]
    if kind == "numerical":
        return ["#", *(_number(text, draft.tolerance) for text in draft.option_texts)]
    if kind == "shortanswer":
        if any("->" in text for text in draft.option_texts):
            raise BadInputError(translate("banks", "GIFT cannot hold “->” in a typed answer."))
        return [f"={_plain(text)}" for text in exporting.short_answers(draft)]
    marked = zip(exporting.marks_of(draft), map(spell, draft.options), strict=True)
    if draft.kind is Kind.SEVERAL:
        return [f"~%{marks}%{option}" for marks, option in marked]
    return [("~" if marks == "0" else "=") + option for marks, option in marked]


def _number(written: str, tolerance: float) -> str:
    decimal, remark = for_moodle(written)
    return f"={decimal}:{tolerance!r}" + (f"#{remark}" if remark else "")


def _plain(text: str) -> str:
    """A prefix of its own keeps text such as "%50% off" from being read as a weight or a prefix."""
    return ("[plain]" if text.startswith(("%", "[", "\u0338")) else "") + escaped(text)


def _address_of(picture: Picture) -> str:
    spelled = base64.b64encode(store.read(picture)).decode()
    return f"data:{_MEDIA_TYPES[picture.name[-3:]]};base64,{spelled}"
