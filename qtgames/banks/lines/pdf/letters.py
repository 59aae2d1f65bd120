"""Gathers the letters of a page into words."""

import ctypes
import math
from collections import Counter
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from qtgames.banks.lines.pdf.direction import is_right_to_left
from qtgames.banks.lines.pdf.fonts import Font, describe
from qtgames.banks.lines.pdf.native import Matrix, colour_from, giving_address, moved, moved_box
from qtgames.banks.lines.pdf.page import ASCENT, DESCENT, Doubt, Style, Word
from qtgames.banks.lines.pdf.spelling import spelled

_object_at = giving_address(pdfium.FPDFText_GetTextObject)
_font_of = giving_address(pdfium.FPDFTextObj_GetFont)

_SPACES = frozenset([9, 10, 13, 32, 0xA0, 0x3000, 0xF020, *range(0x2000, 0x200B)])
_LINE_END_HYPHEN = 2  # PDFium's own code for one
_FIRST_RIGHT_TO_LEFT = 0x590
_SAMPLES = 40
_WORD_GAP = 0.12  # as a share of the size
_SLANT = 0.12


class Pen(NamedTuple):
    font: Font
    size: float
    style: Style
    is_level: bool
    is_hidden: bool


class Letters(NamedTuple):
    words: list[Word]
    aslant: list[Word]
    hidden: list[Word]  # such as the text that is laid over a scan
    objects: set[int | None]  # the addresses of those that gave any


def turn_of(text: Any) -> int:
    """How far the page must be turned clockwise for most of its text to stand upright."""
    count, matrix = pdfium.FPDFText_CountChars(text), pdfium.FS_MATRIX()
    turns: Counter[int] = Counter()
    for index in range(0, count, count // _SAMPLES + 1):
        if pdfium.FPDFText_GetUnicode(text, index) not in _SPACES:
            pdfium.FPDFText_GetMatrix(text, index, matrix)
            angle = math.degrees(math.atan2(matrix.b, matrix.a))
            if math.isfinite(angle) and abs(angle - 90 * round(angle / 90)) < 5:
                turns[round(angle / 90) % 4 * 90] += 1
    return max(turns, key=turns.__getitem__, default=0)


class _Pens:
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


def read_letters(text: Any, upright: Matrix) -> Letters:
    a, _, c, _, e, _ = upright
    box, x, y = pdfium.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    box_at, x_at, y_at = ctypes.byref(box), ctypes.byref(x), ctypes.byref(y)
    pens, objects = _Pens(text, upright), set[int | None]()
    made: list[tuple[Word, Pen]] = []
    word = pen = word_pen = last_address = None
    follows_space, ends, last_left = False, [0.0], 0.0
    for index in range(pdfium.FPDFText_CountChars(text)):
        code = pdfium.FPDFText_GetUnicode(text, index)
        if code in _SPACES:
            follows_space = follows_space or code not in (10, 13)
            continue
        if not (address := _object_at(text, index)):
            continue
        if is_new := address != last_address:
            pen, last_address = pens.at(index, address), address
            objects.add(address)
        assert pen
        pdfium.FPDFText_GetLooseCharBox(text, index, box_at)
        left, right = a * box.left + c * box.top + e, a * box.right + c * box.bottom + e
        if left > right:
            left, right = right, left
        letter = "-" if code == _LINE_END_HYPHEN else chr(min(code, 0x10FFFF))
        goes_on = word is not None and pen is word_pen and not follows_space
        if goes_on and word and pen.is_level and left != last_left:  # or it is part of a ligature
            goes_on = last_left < left < word.right + _WORD_GAP * pen.size
            # These are put in order by their places, one by one.
            if code >= _FIRST_RIGHT_TO_LEFT or ord(word.text[-1]) >= _FIRST_RIGHT_TO_LEFT:
                goes_on = goes_on and not is_right_to_left(word.text[-1] + letter)
        if is_new or not goes_on:
            pdfium.FPDFText_GetCharOrigin(text, index, x_at, y_at)
            start, base = moved(x.value, y.value, upright)
            if not (word and goes_on and (abs(base - word.base) < 0.5 or not pen.is_level)):
                base = _level_of(text, index, upright, pen) if pen.font.has_large_signs else base
                top, bottom = base - ASCENT * pen.size, base + DESCENT * pen.size
                start = start if left <= start < right else left
                word = Word(start, top, right, bottom, "", base, pen.size, pen.style, index)
                word.follows_space, word.ends, word_pen = follows_space, (ends := []), pen
                if pdfium.FPDFText_HasUnicodeMapError(text, index) and code != _LINE_END_HYPHEN:
                    word.doubt = Doubt.CHARACTERS
                made.append((word, pen))
        assert word
        word.text += letter
        if right > word.right:
            word.right = right
        ends.append(right)
        follows_space, last_left = False, left
    return _sorted_out(made, objects)


def _level_of(text: Any, index: int, upright: Matrix, pen: Pen) -> float:
    """A large sign hangs from its origin, and is centred on the line."""
    left, right, bottom, top = (ctypes.c_double() for _ in range(4))
    pdfium.FPDFText_GetCharBox(text, index, left, right, bottom, top)
    box = moved_box(left.value, bottom.value, right.value, top.value, upright)
    return box.middle + 0.25 * pen.size


def _sorted_out(made: list[tuple[Word, Pen]], objects: set[int | None]) -> Letters:
    letters = Letters([], [], [], objects)
    trusted = _trusted_fonts(made)
    for word, pen in made:
        is_unmapped = word.doubt is not None and pen.font not in trusted
        word.text, word.doubt = spelled(word.text, pen.font, is_unmapped=is_unmapped)
        if word.text and math.isfinite(word.left + word.right + word.base):
            kept = letters.words if pen.is_level else letters.aslant
            (letters.hidden if pen.is_hidden else kept).append(word)
    return letters


def _trusted_fonts(made: list[tuple[Word, Pen]]) -> set[Font]:
    """Those with no table of their letters, whose codes plainly spell words all the same."""
    texts: dict[Font, list[str]] = {}
    for word, pen in made:
        if word.doubt:
            texts.setdefault(pen.font, []).append(word.text)
    joined = {font: "".join(own) for font, own in texts.items()}
    return {
        font
        for font, text in joined.items()
        if sum(map(text.count, "aeiou")) > 0.15 * len(text) > 2
        and sum("a" <= letter <= "z" for letter in text) > 0.5 * len(text)
    }
