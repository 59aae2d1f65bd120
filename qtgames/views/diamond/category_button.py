"""A category of Earn Diamond as a large button: its gems, its name and what it earns."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QStyle, QStyleOptionButton, QWidget

from qtgames.conventions import list_text
from qtgames.rules.questions.category import Category
from qtgames.views.kit.art import render_art
from qtgames.views.kit.buttons import Button, draw_focus
from qtgames.views.kit.text import draw_fitted, zoomed


class CategoryButton(Button):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._category = Category.EASY
        self.caption = ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def show_category(self, category: Category, caption: str) -> None:
        self._category, self.caption = category, caption
        self.setAccessibleName(list_text([category.label, caption]))
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        line = self.fontInfo().pixelSize() * 1.5
        side = min(self.width() * 0.86, self.height() - line * 3.6)
        top = (self.height() - side - line * 2.8) / 2
        gems = QRectF((self.width() - side) / 2, top, side, side).toRect()
        name = QRectF(line * 0.3, gems.bottom(), self.width() - line * 0.6, line * 1.2)
        caption = QRectF(name.left(), name.bottom(), name.width(), line * 1.3)
        with QPainter(self) as painter:
            self.style().drawControl(
                QStyle.ControlElement.CE_PushButtonBevel, option, painter, self
            )
            draw_focus(painter, self)
            painter.setPen(self.palette().buttonText().color())
            draw_fitted(
                painter, name, f"{self._category.value}  {self._category.label}", self.font()
            )
            draw_fitted(painter, caption, self.caption, zoomed(self.font(), 0.78))
            painter.setOpacity(1 if self.isEnabled() else 0.25)
            art = render_art(f"gem-{self._category.value}", gems.size(), self.devicePixelRatioF())
            painter.drawPixmap(gems.topLeft(), art)
