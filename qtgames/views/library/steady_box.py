"""A list to choose from, for a form that scrolls."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QWidget

from qtgames.views.kit.boxes import ComboBox


class SteadyBox(ComboBox):
    """Scrolling past it does not change it."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def offer(self, labelled: Iterable[tuple[str, str]], current: str | None) -> None:
        self.clear()
        for value, label in labelled:
            self.addItem(label, value)
        self.setCurrentIndex(self.findData(current))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
