"""Gathers the letters of a page into words."""

import ctypes
import math
import re
from collections import Counter
from typing import Any, NamedTuple
from unicodedata import combining

import pypdfium2.raw as pdfium

from qtgames.banks.lines.pdf.direction import is_right_to_left
from qtgames.banks.lines.pdf.fonts import Font
from qtgames.banks.lines.pdf.native import Matrix, giving_address, moved, moved_box
from qtgames.banks.lines.pdf.page import ASCENT, DESCENT, Doubt, Word
from qtgames.banks.lines.pdf.pens import Pen, Pens
from qtgames.banks.lines.pdf.pieces import Baselines
from qtgames.banks.lines.pdf.spelling import ACCENTS, spelled

_object_at = giving_address(pdfium.FPDFText_GetTextObject)

_SPACES = frozenset([9, 10, 13, 32, 0xA0, 0x3000, 0xF020, *range(0x2000, 0x200B)])
_LINE_END_HYPHEN = "\x02"  # PDFium's own code for one
# Letters that need no care one by one, or else any one character.
_TOKEN = re.compile("[!-_a-~\xc0-\u02af\u0370-\u058f\u1e00-\u1eff\u4e00-\u9fff]+|.", re.DOTALL)
_ACCENT = re.compile(f"[{''.join(ACCENTS)}]")
_SAMPLES = 40
_WIDEST = 1.05  # letter, as a share of the size
_WORD_GAP = 0.12  # as a share of the size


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


class LetterReader:
    """Each call into PDFium is slow, so a plain word is measured only at its two ends."""

    def __init__(self, text: Any, upright: Matrix) -> None:
        self._text, self._upright = text, upright
        self._pens = Pens(text, upright)
        self._known: dict[int | None, Pen] = {}
        self._box, self._x, self._y = pdfium.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
        self._made: list[tuple[Word, Pen]] = []
        self._follows_space = self._was_alone = False
        self._last_start = 0.0

    def read(self) -> Letters:
        characters = self._characters()
        is_reordered = is_right_to_left(characters)  # by PDFium, so neighbours may stand apart
        for token in _TOKEN.finditer(characters):
            letters, index = token[0], token.start()
            if ord(letters[0]) in _SPACES:
                self._follows_space = self._follows_space or letters not in "\r\n"
                continue
            address, last = _object_at(self._text, index), token.end() - 1
            if last == index or (not is_reordered and address == _object_at(self._text, last)):
                self._add(letters, index, address)
            else:
                for at, letter in enumerate(letters, index):
                    self._add(letter, at, _object_at(self._text, at))
        found = _sorted_out(self._made, set(self._known))
        if is_reordered:
            self._clear_spaces(characters, found.words)
            found.words[:] = _with_vowels(found.words)
        if _ACCENT.search(characters):
            for word in found.words:
                self.measure(word)
        return found

    def measure(self, word: Word) -> None:
        """Finds where each of its letters ends, if they are still those of the file."""
        if word.ends is None and word.length == len(word.text):
            word.ends = [self._right(word.order + at) for at in range(word.length)]

    def _characters(self) -> str:
        count = max(0, pdfium.FPDFText_CountChars(self._text))
        buffer = (ctypes.c_ushort * (2 * count + 1))()
        if pdfium.FPDFText_GetText(self._text, 0, count, buffer) == count + 1:
            whole = "".join(map(chr, buffer[:count]))
            if "\ufffe" not in whole and "\0" not in whole:  # it stands for several things
                return whole
        codes = (pdfium.FPDFText_GetUnicode(self._text, index) for index in range(count))
        return "".join(chr(min(code, 0x10FFFF)) for code in codes)

    def _right(self, index: int) -> float:
        (a, _, c, _, e, _), box = self._upright, self._box
        pdfium.FPDFText_GetLooseCharBox(self._text, index, box)
        if a:
            return float(box.right + e if a > 0 else e - box.left)
        return float(box.top + e if c > 0 else e - box.bottom)

    def _origin(self, index: int) -> tuple[float, float]:
        pdfium.FPDFText_GetCharOrigin(self._text, index, self._x, self._y)
        return moved(self._x.value, self._y.value, self._upright)

    def _add(self, letters: str, index: int, address: int | None) -> None:
        if not address:
            return
        if not (pen := self._known.get(address)):
            pen = self._known[address] = self._pens.at(index, address)
        is_hyphen = letters == _LINE_END_HYPHEN and pdfium.FPDFText_IsHyphen(self._text, index)
        letters = "-" if is_hyphen else letters
        (start, base), right = self._origin(index), self._right(index + len(letters) - 1)
        if len(letters) > 1 and not 0 < right - start < _WIDEST * pen.size * len(letters):
            for at, letter in enumerate(letters, index):  # they are spread, perhaps over cells
                self._add(letter, at, address)
            return
        # Accents, Arabic and Hebrew are put in order by their places, one by one.
        is_alone = len(letters) == 1 and (letters in ACCENTS or is_right_to_left(letters))
        if not self._follows_space and (word := self._continued(pen, start, base, is_alone)):
            word.text, word.right = word.text + letters, max(word.right, right)
            word.length = index + len(letters) - word.order
        else:
            if pen.font.has_large_signs:
                base = _level_of(self._text, index, self._upright, pen)
            place = start, base - ASCENT * pen.size, max(start, right), base + DESCENT * pen.size
            word = Word(*place, letters, base, pen.size, pen.style, index, self._follows_space)
            word.length = len(letters)
            if pdfium.FPDFText_HasUnicodeMapError(self._text, index) and not is_hyphen:
                word.doubt = Doubt.CHARACTERS
            self._made.append((word, pen))
        self._follows_space, self._was_alone, self._last_start = False, is_alone, start

    def _continued(self, pen: Pen, start: float, base: float, is_alone: bool) -> Word | None:
        if not self._made or self._made[-1][1] is not pen:
            return None
        word = self._made[-1][0]
        if not pen.is_level:
            return word
        if start == self._last_start:  # part of a ligature
            goes_on = is_alone == self._was_alone
        else:
            goes_on = self._last_start < start < word.right + _WORD_GAP * pen.size
            goes_on = goes_on and not is_alone and not self._was_alone
        return word if goes_on and abs(base - word.base) < 0.5 else None

    def _clear_spaces(self, characters: str, words: list[Word]) -> None:
        """An Arabic letter's ink may reach across the space beside it."""
        baselines = Baselines(words)
        for space in re.finditer(" ", characters):
            x, base = self._origin(space.start())
            if self._right(space.start()) > x + 0.5:  # or else PDFium has made it up
                for word in baselines.between(base - 0.5, base + 0.5):
                    if word.left < x - 0.5 and x < word.right and len(word.text) < 4:
                        word.right = x


def _with_vowels(words: list[Word]) -> list[Word]:
    """Each mark joins the letter that it stands over or under."""
    letters = Baselines([word for word in words if not all(map(combining, word.text))])
    for word in words:
        if is_right_to_left(word.text):
            word.follows_space = False  # that space is on its other side
        if all(map(combining, word.text)):
            near = letters.between(word.base - 0.6 * word.size, word.base + 0.6 * word.size)
            if own := min(near, key=lambda other: abs(other.centre - word.centre), default=None):
                own.text += word.text
    return letters.words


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
