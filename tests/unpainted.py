"""Holds a window's repaints back. A click or a key repaints twice, which is most of its cost."""

from contextlib import contextmanager

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

UPDATE = QEvent.Type.UpdateRequest


class Unpainted(QObject):
    """Qt asks once for a repaint, and until then only adds to the region that needs it."""

    def __init__(self, window):
        super().__init__(window)
        self._window, self._is_held = window, True
        window.installEventFilter(self)

    def eventFilter(self, _, event):
        return self._is_held and event.type() is UPDATE

    def paint(self):
        """All that has changed since the last time."""
        self._is_held = False
        QApplication.sendEvent(self._window, QEvent(UPDATE))
        self._is_held = True


@contextmanager
def one_repaint(window):
    """At the end, of all that changed meanwhile."""
    held = Unpainted(window)
    try:
        yield
        held.paint()
    finally:
        window.removeEventFilter(held)
        held.setParent(None)
