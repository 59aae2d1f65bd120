"""What a font looks like, from its name and from what it says of itself."""

import ctypes
import re
import struct
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

_SUBSET = re.compile(r"^[A-Z]{6}\+")
# The short names are TeX's.
_BOLD = re.compile(
    r"bold|black|heavy|demi|roboto-medium|-medi(?:tal|ital)?$|-bd|^(?:cm|sf|ec|vn)\w{0,2}bx|^cmb\d"
)
_ITALIC = re.compile(r"ital|obli|-(?:bold|bd)?it$|^(?:cm|sf|ec|vn)(?:bx)?(?:ti|sl)\d")
_FIXED = re.compile(
    r"mono(?!type)|courier|consol|menlo|monaco|nimbusmon|code(?!\d)|^\w{2,4}tt\d{1,4}$"
)
_NOT_FIXED = re.compile(r"unicode|barcode")
_NAMELESS = re.compile(r"(?:cidfont\+)?(?:f|t|tt|font)?[\d_]*|tt[0-9a-f]{3,}[to]00")
_LARGE_SIGNS = re.compile(r"cmex|mathextension|[tp]xex")
_ITALIC_FLAG = 1 << 6
_FORCE_BOLD_FLAG = 1 << 18
_FIXED_FLAG = 1
_LARGEST_FILE = 4_000_000


class Font(NamedTuple):
    name: str
    is_bold: bool
    is_italic: bool
    is_fixed: bool
    has_large_signs: bool  # such as the pieces of a tall bracket


def describe(font: Any) -> Font:
    buffer = ctypes.create_string_buffer(256)
    pdfium.FPDFFont_GetBaseFontName(font, buffer, len(buffer))
    name = _SUBSET.sub("", buffer.value.decode(errors="replace")).lower()
    flags = max(0, pdfium.FPDFFont_GetFlags(font))
    is_bold, is_italic = bool(_BOLD.search(name)), bool(_ITALIC.search(name))
    is_fixed = bool(_FIXED.search(name)) and not _NOT_FIXED.search(name)
    # Some writers make up all but the name, so the rest counts only where that says nothing.
    if _NAMELESS.fullmatch(name):
        style = _own_style(font)
        is_bold = pdfium.FPDFFont_GetWeight(font) >= 700 if style is None else bool(style & 1)
        is_italic = bool(flags & _ITALIC_FLAG or (style or 0) & 2)
        is_fixed = bool(flags & _FIXED_FLAG)
    is_bold = is_bold or bool(flags & _FORCE_BOLD_FLAG)
    return Font(name, is_bold, is_italic, is_fixed, bool(_LARGE_SIGNS.search(name)))


def _own_style(font: Any) -> int | None:
    """The bits for bold and italic in the `head` table of an embedded TrueType font."""
    size = ctypes.c_size_t()
    if pdfium.FPDFFont_GetIsEmbedded(font) != 1:
        return None
    if not pdfium.FPDFFont_GetFontData(font, None, 0, size) or size.value > _LARGEST_FILE:
        return None
    buffer = (ctypes.c_uint8 * size.value)()
    pdfium.FPDFFont_GetFontData(font, buffer, size.value, size)
    start = bytes(buffer[:600])
    if not start.startswith((b"\0\1\0\0", b"true", b"OTTO")) or b"head" not in start:
        return None
    try:
        (offset,) = struct.unpack_from(">I", start, start.index(b"head") + 8)
        return int(struct.unpack_from(">H", buffer, offset + 44)[0])
    except struct.error:
        return None
