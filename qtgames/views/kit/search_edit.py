"""A search field. Qt's own clear button stays tiny in a window of any size."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from qtgames.views.kit.buttons import Button
from qtgames.views.kit.direction import as_read, place_in


class SearchEdit(QLineEdit):
    """While it holds any text, a button as tall as the field clears it."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.clear_button = button = Button(self)
        button.setProperty("glyph", "cross")
        button.setAccessibleName(self.tr("Clear the search"))
        button.setToolTip(button.accessibleName())
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.hide()
        button.clicked.connect(self._clear)
        self.textChanged.connect(self._place_button)

    def sizeHint(self) -> QSize:
        """The same with the button and without, so that typing moves nothing."""
        return super().sizeHint().shrunkBy(self.textMargins())

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint().shrunkBy(self.textMargins())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_button()

    def _clear(self) -> None:
        self.clear()
        self.textEdited.emit("")

    def _place_button(self) -> None:
        side = self.height() if self.text() else 0
        place = place_in(self.rect(), QRectF(self.width() - side, 0, side, side))
        self.clear_button.setGeometry(place.toRect())
        self.clear_button.setVisible(bool(side))
        left, right = as_read(0, side * 2 // 3)  # the field's padding makes up the rest
        self.setTextMargins(left, 0, right, 0)
