"""The sizes of text that a question tries, from the largest down, until it fits."""

import math
from typing import NamedTuple

from PySide6.QtGui import QFont
from PySide6.QtWidgets import QWidget

from qtgames.views.kit.scale import scale_of

_READABLE = 18.3  # pixels before scaling, which is 22 at 1280×720: the back row can read that
_SMALLEST = 12  # a question that needs less scrolls instead


class Sizes(NamedTuple):
    """In pixels."""

    largest: int
    readable: int
    smallest: int

    @staticmethod
    def of(widget: QWidget) -> "Sizes":
        widget.ensurePolished()
        largest, scale = widget.fontInfo().pixelSize(), scale_of(widget)
        readable, smallest = math.ceil(_READABLE * scale), round(_SMALLEST * scale)
        return Sizes(largest, min(largest, readable), min(largest, smallest))

    @property
    def steps(self) -> list[int]:
        above = (self.largest + (self.readable - self.largest) * n / 4 for n in range(4))
        below = (self.readable + (self.smallest - self.readable) * n / 4 for n in range(5))
        return list(dict.fromkeys(map(round, (*above, *below))))

    def beside(self, question: int, share: float) -> int:
        """For text that is smaller than the question, for as long as it stays readable."""
        return min(self.largest, max(round(question * share), min(question, self.readable)))


def sized(font: QFont, pixels: int) -> QFont:
    font = QFont(font)
    font.setPixelSize(pixels)
    return font
