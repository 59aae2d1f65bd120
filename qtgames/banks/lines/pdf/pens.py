"""The font, size and colour in which each of a page's text objects is written."""

import ctypes
import math
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from qtgames.banks.lines.pdf.fonts import Font, describe
from qtgames.banks.lines.pdf.native import Matrix, colour_from, giving_address, moved
from qtgames.banks.lines.pdf.page import Style

_font_of = giving_address(pdfium.FPDFTextObj_GetFont)

_SLANT = 0.12


class Pen(NamedTuple):
    font: Font
    size: float
    style: Style
    is_level: bool
    is_hidden: bool


class Pens:
    """Some writers make an object of each letter, so the same pen is asked for very often."""

    def __init__(self, text: Any, upright: Matrix) -> None:
        self._text, self._upright = text, upright
        self._matrix = pdfium.FS_MATRIX()
        self._fonts: dict[int | None, Font] = {}
        self._known: dict[tuple[object, ...], Pen] = {}

    def at(self, index: int, address: int) -> Pen:
        item, m = pdfium.FPDF_PAGEOBJECT.from_buffer(ctypes.c_void_p(address)), self._matrix
        pdfium.FPDFText_GetMatrix(self._text, index, m)
        font = _font_of(item)
        size = pdfium.FPDFText_GetFontSize(self._text, index)
        mode = pdfium.FPDFTextObj_GetTextRenderMode(item)
        colour = colour_from(pdfium.FPDFPageObj_GetFillColor, item)
        key = font, size, mode, colour, m.a, m.b, m.c, m.d
        if key not in self._known:
            if font not in self._fonts:
                self._fonts[font] = describe(pdfium.FPDFTextObj_GetFont(item))
            self._known[key] = self._pen(self._fonts[font], size, mode, colour, index)
        return self._known[key]

    def _pen(self, font: Font, size: float, mode: int, colour: str, index: int) -> Pen:
        m, turning = self._matrix, (*self._upright[:4], 0, 0)
        along, rise = moved(m.a * size, m.b * size, turning)
        lean, up = moved(m.c * size, m.d * size, turning)
        is_level = along > 0 and abs(rise) < 0.06 * along
        size = abs(up) if is_level else math.hypot(lean, up)
        if not font.name and size < 3:  # a font of bitmaps may be drawn to any scale
            box = pdfium.FS_RECTF()
            pdfium.FPDFText_GetLooseCharBox(self._text, index, box)
            size = max(size, 1.3 * abs(box.top - box.bottom), 8)
        is_bold = font.is_bold or mode == pdfium.FPDF_TEXTRENDERMODE_FILL_STROKE
        is_italic = font.is_italic or lean > _SLANT * size
        style = Style(is_bold, is_italic, font.is_fixed, colour)
        is_hidden = mode == pdfium.FPDF_TEXTRENDERMODE_INVISIBLE or not 1 < size < 2000
        return Pen(font, size if 1 < size < 2000 else 1, style, is_level, is_hidden)
