"""One option of a question: its key, its wrapped text, and a tick or a cross once it is judged."""

import math
from enum import StrEnum

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QStyle, QStyleOptionButton, QWidget

from qtgames.views.kit.buttons import Button, draw_focus, set_style_property
from qtgames.views.kit.icons import draw_icon
from qtgames.views.kit.text import Paragraph, draw_fitted, zoomed
from qtgames.views.theme.colours import themed_colour


class Mark(StrEnum):
    OPEN = "open"
    WATCHED = "watched"  # it is the computer's to choose
    RIGHT = "right"
    MISSED = "missed"  # right, but the time ran out
    WRONG = "wrong"
    PASSED_OVER = "passed-over"


class OptionButton(Button):
    badge = themed_colour("#5b47d6")
    on_badge = themed_colour("#ffffff")
    good = themed_colour("#1b7f4b")
    soft = themed_colour("#5f5a80")
    bad = themed_colour("#c62f45")

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.zoom = 1.0
        self.option = ""
        self.mark = Mark.OPEN
        self.letter = ""
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_option(self, letter: str, option: str, mark: Mark = Mark.OPEN) -> None:
        self.letter, self.option = letter, option
        self.setAccessibleName(f"{letter}. {option}")
        self.set_mark(mark)

    def set_mark(self, mark: Mark) -> None:
        self.mark = mark
        right, wrong = self.tr("Right answer"), self.tr("Wrong answer")
        words = {Mark.RIGHT: right, Mark.MISSED: right, Mark.WRONG: wrong}
        shapes = Qt.CursorShape
        self.setCursor(shapes.PointingHandCursor if mark is Mark.OPEN else shapes.ArrowCursor)
        self.setAccessibleDescription(words.get(mark, ""))
        set_style_property(self, "mark", str(mark))
        self.update()

    def heightForWidth(self, width: int) -> int:
        return round(
            self._paragraph(width).height
            + self._unit * 1.15 * math.pow(self.zoom, 1.5)
            + self._edge
        )

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def paintEvent(self, _: QPaintEvent) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        unit, middle = self._unit, (self.height() - self._edge) / 2
        badge = QRectF(unit * 0.55, middle - unit * 0.72, unit * 1.44, unit * 1.44)
        text = QRectF(unit * 2.5, 0, self._text_width(self.width()), 2 * middle)
        mark = QRectF(text.right() + unit * 0.15, middle - unit * 0.62, unit * 1.24, unit * 1.24)
        if self.isRightToLeft():
            for part in (badge, text, mark):
                part.moveRight(self.width() - part.left())
        with QPainter(self) as painter:
            self.style().drawControl(
                QStyle.ControlElement.CE_PushButtonBevel, option, painter, self
            )
            draw_focus(painter, self)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            colour, icon = {
                Mark.RIGHT: (self.good, "check"),
                Mark.WRONG: (self.bad, "cross"),
                Mark.MISSED: (self.soft, "clock"),
                Mark.WATCHED: (self.soft, ""),
            }.get(self.mark, (self.badge, ""))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour)
            painter.drawEllipse(badge)
            painter.setPen(self.on_badge)
            draw_fitted(painter, badge, self.letter, zoomed(self.font(), 0.9 * self.zoom))
            painter.setPen(self.palette().buttonText().color())
            self._paragraph(self.width()).draw(painter, text)
            if icon:
                draw_icon(painter, mark, icon, colour)

    @property
    def _unit(self) -> float:
        return self.fontInfo().pixelSize() * self.zoom

    @property
    def _edge(self) -> float:
        """The button's thick lower edge, which the text keeps clear of."""
        return self.fontInfo().pixelSize() * 0.15

    def _text_width(self, width: int) -> float:
        return width - self._unit * 4.4

    def _paragraph(self, width: int) -> Paragraph:
        side = Qt.AlignmentFlag.AlignRight if self.isRightToLeft() else Qt.AlignmentFlag.AlignLeft
        font, align = zoomed(self.font(), self.zoom), side | Qt.AlignmentFlag.AlignAbsolute
        return Paragraph(self.option, font, self._text_width(width), align)
