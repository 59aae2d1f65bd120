"""A form laid over a screen. Unlike `QDialog.exec()`, it runs no event loop of its own."""

from weakref import WeakKeyDictionary

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from qtgames.views.kit.form import Page


class Overlay(Page):
    """Covers its parent, and keeps the mouse and the keyboard from what lies under it."""

    key_pressed = Signal(object)  # a QKeyEvent that none of its controls has used

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._covered = parent
        self._own_focus: QWidget = self
        self._focus_before: QWidget | None = None
        self.hide()
        parent.installEventFilter(self)

    def cover(self, focus: QWidget | None = None) -> None:
        if self.isHidden():
            self._focus_before = self.window().focusWidget()
        self._own_focus = focus or self
        self.setGeometry(self._covered.rect())
        self.show()
        self.raise_()
        _raised.pop(self, None)
        _raised[self] = None
        self._usable_focus.setFocus()

    def uncover(self) -> None:
        if self.isHidden():
            return
        had_focus = self.isAncestorOf(self.window().focusWidget() or self._covered)
        self.hide()
        if had_focus:
            self._heir_to_focus().setFocus()

    @property
    def _usable_focus(self) -> QWidget:
        """A disabled control refuses the focus, which would then stay in a hidden sheet."""
        own = self._own_focus
        return own if own.isEnabled() and own.isVisibleTo(self) else self

    def _heir_to_focus(self) -> QWidget:
        if top := top_overlay(self.window()):
            return top._usable_focus
        before = self._focus_before
        is_still_there = before and isValid(before) and before.isVisible() and before.isEnabled()
        return before if before and is_still_there else self._covered

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False

    def focusNextPrevChild(self, forward: bool) -> bool:
        if not self.isVisible():  # Qt asks as it hides, and every control would be tried in vain
            return True
        start = widget = self.window().focusWidget() or self
        while (
            step := widget.nextInFocusChain() if forward else widget.previousInFocusChain()
        ) and step is not start:
            widget = step
            if self.isAncestorOf(widget) and _takes_tab(widget):
                widget.setFocus(Qt.FocusReason.TabFocusReason)
                break
        return True

    def focusInEvent(self, event: QFocusEvent) -> None:
        """A click on anything blank brings the focus here, where Enter and Space do nothing."""
        if event.reason() == Qt.FocusReason.MouseFocusReason and self._own_focus.isVisible():
            self._own_focus.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        event.accept()
        self.key_pressed.emit(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()


# From the bottom up. Searching the window instead would visit the widgets of every screen.
_raised: WeakKeyDictionary[Overlay, None] = WeakKeyDictionary()


def top_overlay(window: QWidget) -> Overlay | None:
    """The window's own overlays lie over a screen's."""
    shown = [each for each in _raised if isValid(each) and each.isVisible()]
    shown = [each for each in shown if each.window() is window]
    shown.sort(key=lambda overlay: overlay.parent() is window)
    return shown[-1] if shown else None


def _takes_tab(widget: QWidget) -> bool:
    wants_it = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
    return bool(wants_it) and not widget.focusProxy() and widget.isVisible() and widget.isEnabled()
