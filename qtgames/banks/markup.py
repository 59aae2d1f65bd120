"""Turns HTML and Markdown into the plain text that a game shows."""

import html
import re

from qtgames.banks.tidying import tidy
from qtgames.messages import translate

_BLOCKS = "p|div|br|hr|li|ul|ol|dl|dt|dd|tr|table|caption|h[1-6]|pre|blockquote|figure|figcaption"
_MEDIA = "img|svg|audio|video|object|embed|iframe|math"
_OTHERS = (
    "a|b|i|u|s|em|strong|span|font|code|tt|sub|sup|small|big|mark|strike|del|ins|center|td|th|"
    "thead|tbody|tfoot|colgroup|col|source|track|script|style|html|body|o:p|abbr|kbd|q|var|cite"
)
# Only real tags match, so `a<x and y>b` stays as it was typed.
_TAG = re.compile(rf"<(/?)({_BLOCKS}|{_MEDIA}|{_OTHERS})(?:\s[^<>]*)?/?>|<!--[^<>]*-->", re.I)
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|\w{2,31});")
_SURELY_HTML = re.compile(
    rf"</(?:{_BLOCKS}|{_OTHERS})>|<(?:{_MEDIA})\s[^<>]*=|\S<br ?/?>|{_ENTITY.pattern}", re.I
)
_HAS_MEDIA = re.compile(rf"<(?:{_MEDIA})[\s>]|\[sound:|!\[[^\[\]]*\]\(", re.I)
_BREAK = "\0"  # no tidy text holds one

_SCRIPTS = {
    "sup": ("^", "0123456789+-−=()nixyabkm", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱˣʸᵃᵇᵏᵐ"),
    "sub": ("_", "0123456789+-−=()aeoxnmi", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₒₓₙₘᵢ"),
}


def looks_like_html(text: str) -> bool:
    return bool(_SURELY_HTML.search(text))


def picture_warning() -> str:
    return translate("banks", "The question has a picture or a sound, which cannot be shown.")


def media_warnings(source: str) -> list[str]:
    return [picture_warning()] if _HAS_MEDIA.search(source) else []


def unescape(text: str) -> str:
    """Unlike a browser it needs the semicolon, so `R&D&notes` stays."""
    return _ENTITY.sub(lambda match: html.unescape(match[0]), text)


def raise_or_lower(text: str, tag: str) -> str:
    """The text as a "sup" or a "sub": x², or x^(a/b) where Unicode has no small letters."""
    sign, normal, small = _SCRIPTS[tag]
    if text.strip() in ("", "st", "nd", "rd", "th", "e", "er", "°", "®", "™") and tag == "sup":
        return text
    if set(text) <= set(normal + " "):
        return text.translate(str.maketrans(normal, small))
    return f"{sign}{text}" if len(text) == 1 else f"{sign}({text})"


def from_html(source: str) -> str:
    parts: list[str] = []
    opened: dict[str, int] = {}  # where each open tag's content begins in `parts`
    position = 0
    for match in _TAG.finditer(source):
        between, position = source[position : match.start()], match.end()
        parts.append(unescape(between.replace("\n", _BREAK if "pre" in opened else " ")))
        tag = (match[2] or "").lower()
        if not match[1]:
            parts.append(_opening(tag, match[0]))
            opened[tag] = len(parts)
        elif (start := opened.pop(tag, None)) is not None:
            if tag in _SCRIPTS:
                parts[start:] = [raise_or_lower("".join(parts[start:]), tag)]
            elif tag in ("script", "style", "svg"):
                del parts[start:]
            parts.append(_BREAK if re.fullmatch(_BLOCKS, tag) else "")
    parts.append(unescape(source[position:]))
    lines = (" ".join(line.split()).removeprefix("| ") for line in "".join(parts).split(_BREAK))
    return tidy("\n".join(filter(None, lines)))


def _opening(tag: str, whole: str) -> str:
    if tag == "img":
        described = re.search(r"""\salt=(?:"([^"]+)"|'([^']+)')""", whole)
        return f" [{unescape(described[1] or described[2])}] " if described else " "
    if tag in ("td", "th"):
        return " | "
    if tag == "li":
        return _BREAK + "• "
    return _BREAK if re.fullmatch(_BLOCKS, tag) else ""


def from_markdown(source: str) -> str:
    text = re.sub(r"!?\[([^\[\]]*)\]\([^()]*\)", r"\1", source)
    # A star between two figures is a multiplication.
    text = re.sub(r"(?<![\w*])(\*{1,3}|`)(?=[^\s*`])([^*`\n]+)(?<=\S)\1(?![\w*])", r"\2", text)
    return tidy(re.sub(r"(?m)^(?:#{1,6} |```.*\n?)", "", text))


def from_moodle(source: str, text_format: str) -> str:
    """Moodle's own default format is plain text in which HTML also works."""
    if text_format.startswith("plain"):
        return source.strip()
    if text_format == "html" or looks_like_html(source):
        return from_html(source)
    return from_markdown(source) if text_format == "markdown" else source.strip()
