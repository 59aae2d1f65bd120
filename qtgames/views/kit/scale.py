"""Everything is laid out for a 1024×600 window, and drawn larger in a larger one."""

import math
import re

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

BASE_SIZE = QSize(1024, 600)
SMALLEST_SIZE = QSize(820, 480)
SCALE_PROPERTY = "scale"
_FONT_SIZE = re.compile(r"font-size:\s*(\d+)px")
_STEP = 0.1  # restyling is slow, so a window being dragged larger does it only now and then


def scale_for(size: QSize) -> float:
    fits = min(size.width() / BASE_SIZE.width(), size.height() / BASE_SIZE.height())
    return round(math.floor(fits / _STEP + 1e-6) * _STEP, 1)


def scale_of(widget: QWidget) -> float:
    return float(widget.window().property(SCALE_PROPERTY) or 1)


def with_text_size(sheet: str, percent: int) -> str:
    if percent == 100:
        return sheet
    return _FONT_SIZE.sub(lambda size: f"font-size: {round(int(size[1]) * percent / 100)}px", sheet)
