"""Boxes that suit long words and every language. Forms get these in place of Qt's own."""

from PySide6.QtCore import QPoint, QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QSizePolicy,
    QSpinBox,
    QStyle,
    QStyleOptionButton,
    QStyleOptionComboBox,
    QWidget,
)

from qtgames.views.kit.direction import as_read, on_screen
from qtgames.views.kit.lines import draw_text
from qtgames.views.kit.text import Align, Paragraph, squeezed, text_height, zoomed

_ICON_GAP = 6


class CheckBox(QCheckBox):
    """Its text wraps."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width() // 2, self.sizeHint().height())

    def hitButton(self, point: QPoint) -> bool:
        """All of an offer's coloured bar takes a click, and all of a row in a list."""
        is_whole = self.property("kind") in ("offer", "row")
        return self.rect().contains(point) if is_whole else super().hitButton(point)

    def heightForWidth(self, width: int) -> int:
        height = text_height(self.text(), self.font(), self._text_room(width).width())
        return self.sizeHint().height() + max(0, height - self.fontMetrics().height() - 1)

    def paintEvent(self, _: QPaintEvent) -> None:
        option, room = self._option(), self._text_room(self.width())
        option.text = ""
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_CheckBox, option, painter, self)
            painter.setPen(self.palette().windowText().color())
            Paragraph(self.text(), self.font(), room.width()).draw(painter, QRectF(room))

    def _option(self) -> QStyleOptionButton:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        return option

    def _text_room(self, width: int) -> QRect:
        option = self._option()
        option.rect = QRect(0, 0, width, self.height())
        room = self.style().subElementRect(QStyle.SubElement.SE_CheckBoxContents, option, self)
        return room.adjusted(0, 0, 2, 0)  # or rounding may wrap a text that just fits


class SpinBox(QSpinBox):
    """Its value begins where a line does. Qt would put bare figures on the left in Arabic."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAlignment(on_screen(Align.AlignLeft) | Align.AlignAbsolute)


class ComboBox(QComboBox):
    """Its text shrinks a little, and then ends in an ellipsis."""

    def paintEvent(self, _: QPaintEvent) -> None:
        option, style = QStyleOptionComboBox(), self.style()
        self.initStyleOption(option)
        box, field = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
        room = style.subControlRect(box, option, field, self)
        if not option.currentIcon.isNull():
            before, after = as_read(option.iconSize.width() + _ICON_GAP, 0)
            room.adjust(before, 0, -after, 0)
        text, zoom = squeezed(self, option.currentText, room.width())
        option.currentText = ""
        with QPainter(self) as painter:
            style.drawComplexControl(box, option, painter, self)
            style.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option, painter, self)
            if not self.isEditable():
                painter.setFont(zoomed(self.font(), zoom))
                painter.setPen(self.palette().text().color())
                draw_text(painter, QRectF(room), text, Align.AlignLeft)

    def showPopup(self) -> None:
        """As wide as its longest item, within the window."""
        view = self.view()
        edges = 2 * view.frameWidth() + view.verticalScrollBar().sizeHint().width()
        view.setMinimumWidth(min(view.sizeHintForColumn(0) + edges, self.window().width()))
        super().showPopup()
