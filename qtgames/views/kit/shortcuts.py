"""Keys that press a button."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton, QWidget


def add_shortcut(scope: QWidget, key: QKeySequence.StandardKey, button: QAbstractButton) -> None:
    """It needs the focus within `scope`. A button's own shortcut would work under an overlay."""
    shortcut = QShortcut(key, scope)
    shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    shortcut.activated.connect(button.click)
