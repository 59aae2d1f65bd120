"""What a font's name tells: that its letters are really signs, or that it is for code."""

import re
from functools import lru_cache

from qtgames.banks.markup.looks import FIXED_WIDTH

UNKNOWN = "\ufffd"  # a question that holds it gets a warning

_PRIVATE = re.compile("[\uf020-\uf0ff]")  # where a document may keep a symbol font's codes


def _from(code: int, signs: str) -> dict[int, str]:
    return dict(enumerate(signs, code))


_SYMBOL = {
    **_from(0x20, " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_"),
    **_from(0x60, "‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼"),
    **_from(0xA0, " ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉"),
    **_from(0xD0, "∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪ ⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭"),
}
_WINGDINGS = {
    **_from(0x20, " ✏✂"),
    **_from(0x45, "☜☞☝☟"),
    **_from(0x6C, "●○■☐☐☐☐◆◆◆❖◆☒"),
    **_from(0x80, "⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿"),
    **_from(0x9E, "·•▪○○○◉◉○▪☐"),
    **_from(0xDF, "←→↑↓↖↗↙↘←→↑↓↖↗↙↘⇦⇨⇧⇩⇔⇕"),
    **_from(0xFB, "✗✓☒☑"),
    0x4A: "☺",
    0x4C: "☹",
    0xAB: "★",
    0xD8: "➢",
}
_WINGDINGS_2 = {
    **_from(0x4F, "✗✓☒☑☒☒"),
    **_from(0x69, "⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿"),
    **_from(0x95, "•••●○○○○◉◉▪▪■■☐☐"),
    0x20: " ",
    0x2A: "☐",
    0x30: "☐",
    0x35: "☐",
    0x81: "○",
}
_FONTS = {
    "symbol": _SYMBOL,
    "wingdings": _WINGDINGS,
    "wingdings 2": _WINGDINGS_2,
    "wingdings 3": {0x20: " ", **_from(0x21, "←→↑↓"), **_from(0x70, "▲▼△▽◀▶◁▷")},
    "webdings": {0x20: " ", 0x61: "✓", 0x63: "☐", 0x6E: "●", 0x72: "✗"},
}


@lru_cache(maxsize=256)
def is_fixed_width(font: str) -> bool:
    return bool(FIXED_WIDTH.search(font.lower()))


def as_shown(text: str, font: str) -> str:
    """In Symbol an "a" is α, and in Wingdings a "ü" is a tick."""
    signs = _FONTS.get(font.lower())
    if signs is None:
        if text.isascii():
            return text
        # A code whose font was lost in pasting is most often one of Symbol's.
        return _PRIVATE.sub(lambda found: _sign(found[0], _SYMBOL), text)
    return "".join(_sign(char, signs) for char in text)


def bullet(text: str, font: str) -> str:
    if text == "o" and is_fixed_width(font):  # Word's second level
        return "◦"
    return re.sub("[\ue000-\uf8ff\ufffd]", "•", as_shown(text, font))


def _sign(char: str, signs: dict[int, str]) -> str:
    code = ord(char) - 0xF000 if _PRIVATE.match(char) else ord(char)
    return signs.get(code, UNKNOWN) if 0x20 <= code <= 0xFF else char
