"""Turns the codes that a font gives into the characters that a person sees."""

import re
import unicodedata

from qtgames.banks.lines.office.fonts import UNKNOWN, as_shown
from qtgames.banks.lines.pdf.direction import is_right_to_left
from qtgames.banks.lines.pdf.fonts import Font
from qtgames.banks.lines.pdf.page import Doubt
from qtgames.banks.tidying import plain_characters

_SIGN_FONT = re.compile(r"(wingdings|webdings|symbol(?=mt|$|[,-]))[ -]?([23]?)")
# Symbol has no such characters, so each is its code for another.
_SYMBOL_CODE = re.compile("(?![©¬®°±µ·×÷])[A-Za-z\xa1-\xfe\uf020-\uf0ff]")
_MEANINGLESS = re.compile("[\0-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd-\uffff]")
# Ligatures, the joined forms of Arabic, italic letters for maths, and Chinese radicals.
_SHAPED = re.compile("[\ufb00-\ufdff\ufe70-\ufefc\u210e\u2f00-\u2fdf\U0001d400-\U0001d7ff]")
_TWICE = re.compile("([\U0001d400-\U0001d7ff])\\1")  # as Word writes each letter of an equation
_LAM_ALEF = re.compile("ل[اأإآ]|الله")
_HALF = re.compile("[\ud800-\udfff]")
_TALL_SIGN = re.compile("[\u239b-\u23b3\u2320\u2321\uf8e5-\uf8fe]")
# TeX prints an accent as a letter of its own.
ACCENTS = dict(
    zip(
        "´`¨ˆ˜¸˘ˇ˙˚˝¯˛",
        "\u0301\u0300\u0308\u0302\u0303\u0327\u0306\u030c\u0307\u030a\u030b\u0304\u0328",
        strict=True,
    )
)
_WHOLE = "()[]{}√"
_TEX_SIGNS = str.maketrans(
    "\0\1\3\x10\x11\x12\x13\x14\x15!hinopqrsPXQYRZ", "()]()()[])[]{}√√√√∑∑∏∏∫∫"
)
_TEX_CODES = str.maketrans(
    {"\x10": "“", "\x11": "”", "\x15": "–", "\x16": "—", "\x1b": "ff", "\x1c": "fi", "\x1d": "fl"}
)


def spelled(text: str, font: Font, *, is_unmapped: bool) -> tuple[str, Doubt | None]:
    """`is_unmapped` if the font has no table of its letters, so the codes are only its own."""
    if font.has_large_signs or (not text.isascii() and _TALL_SIGN.search(text)):
        text = text.translate(_TEX_SIGNS) if font.has_large_signs else text
        text = "".join(sign if sign in _WHOLE + "∑∏∫" else UNKNOWN for sign in text)
        return text, None if set(text) <= set(_WHOLE) else Doubt.MATHS
    if sign_font := _SIGN_FONT.match(font.name):
        name = " ".join(filter(None, sign_font.groups()))
        if name == "symbol":  # PDFium knows most of its signs already
            text = _SYMBOL_CODE.sub(lambda found: as_shown(found[0], name), text)
            return text, Doubt.MATHS if _TALL_SIGN.search(text) or UNKNOWN in text else None
        return as_shown(text, name).replace(UNKNOWN, "•"), None
    if is_unmapped:
        is_plain = not font.name and text.isascii() and text.isprintable()
        return (text, None) if is_plain else (UNKNOWN * len(text), Doubt.CHARACTERS)
    if text.isascii() and text.isprintable():
        return text, None
    if _HALF.search(text):
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    if len(text) > 1 and is_right_to_left(text):
        text = _one_glyph(text)
    text = text if font.name else text.translate(_TEX_CODES)
    text = _SHAPED.sub(
        lambda found: unicodedata.normalize("NFKC", found[0]), _TWICE.sub(r"\1", text)
    )
    text = _MEANINGLESS.sub(UNKNOWN, as_shown(text, ""))
    return text, Doubt.CHARACTERS if UNKNOWN in text else None


def _one_glyph(text: str) -> str:
    """PDFium reverses the letters of an Arabic ligature, unless Unicode has one code for it."""
    ordered = text if _LAM_ALEF.fullmatch(text) else text[::-1]
    return "".join(sorted(ordered, key=lambda letter: bool(unicodedata.combining(letter))))


def composed(text: str) -> str:
    """A run as every reader gives it. A soft hyphen that was printed is a hyphen."""
    return plain_characters(text.replace("\xad", "-"))
