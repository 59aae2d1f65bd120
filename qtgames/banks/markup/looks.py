"""What an element's tag, class and inline style say about how its text looks."""

import re
from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from qtgames.rules.questions.content import Emphasis

Attributes = Mapping[str, str]

_EMPHASES = {
    **dict.fromkeys(("b", "strong"), Emphasis.BOLD),
    **dict.fromkeys(("i", "em", "var", "cite", "dfn"), Emphasis.ITALIC),
    **dict.fromkeys(("u", "ins"), Emphasis.UNDERLINE),
    **dict.fromkeys(("code", "tt", "kbd", "samp"), Emphasis.CODE),
}
_UNSEEN_TAGS = frozenset({"head", "title", "xml", "template", "rp", "audio", "video", "iframe"})
# A formula that was copied from a page comes as its source, and again as it was drawn there.
_UNSEEN_CLASS = re.compile(r"\b(?:katex-html|MathJax(?:_\w+)?|accesshide|sr-only)\b")
FIXED_WIDTH = re.compile(r"mono(?!type)|courier|consolas|menlo|monaco|lucida console")
_BOLD = re.compile(r"bold|[6-9]00")


class Spacing(Enum):
    COLLAPSED = auto()
    KEPT = auto()
    CODE = auto()


class Look(NamedTuple):
    emphasis: Emphasis = Emphasis.NONE
    spacing: Spacing = Spacing.COLLAPSED
    is_hidden: bool = False

    def within(self, tag: str, attributes: Attributes, style: Attributes) -> "Look":
        """The look inside an element that stands in this one."""
        emphasis = self.emphasis | _EMPHASES[tag] if tag in _EMPHASES else self.emphasis
        spacing = Spacing.CODE if tag == "pre" else self.spacing
        is_hidden = self.is_hidden or tag in _UNSEEN_TAGS
        if attributes:
            emphasis = _styled(emphasis, style, attributes.get("face", ""))
            spacing = _spaced(spacing, style.get("white-space", ""), tag, emphasis)
            is_hidden |= "hidden" in attributes or style.get("display") == "none"
            is_hidden |= bool(_UNSEEN_CLASS.search(attributes.get("class", "")))
        return Look(emphasis, spacing, is_hidden)


def style_of(attributes: Attributes) -> Attributes:
    declared = attributes.get("style", "").lower().replace("!important", "")
    pairs = (each.partition(":") for each in declared.split(";") if each)
    return {name.strip(): value.strip() for name, _, value in pairs}


def script_of(tag: str, style: Attributes) -> str:
    """ "sup", "sub" or nothing."""
    if tag in ("sup", "sub"):
        return tag
    return {"super": "sup", "sub": "sub"}.get(style.get("vertical-align", ""), "")


def _styled(emphasis: Emphasis, style: Attributes, face: str) -> Emphasis:
    lines = style.get("text-decoration", "") + style.get("text-decoration-line", "")
    if "underline" in lines:  # "none" does not take away the line of an outer element
        emphasis |= Emphasis.UNDERLINE
    if FIXED_WIDTH.search(style.get("font-family", face.lower())):
        emphasis |= Emphasis.CODE
    weight, slant = style.get("font-weight", "inherit"), style.get("font-style", "inherit")
    if weight != "inherit":
        emphasis = emphasis | Emphasis.BOLD if _BOLD.match(weight) else emphasis & ~Emphasis.BOLD
    if slant != "inherit":
        emphasis = emphasis & ~Emphasis.ITALIC if slant == "normal" else emphasis | Emphasis.ITALIC
    return emphasis


def _spaced(spacing: Spacing, white_space: str, tag: str, emphasis: Emphasis) -> Spacing:
    if spacing is Spacing.CODE or white_space not in ("pre", "pre-wrap", "break-spaces"):
        return spacing
    return Spacing.CODE if tag == "div" and Emphasis.CODE in emphasis else Spacing.KEPT
