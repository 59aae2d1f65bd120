"""The sheet that covers the window during slow work."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from qtgames.views.kit.buttons import Button, set_style_property
from qtgames.views.kit.overlay import Overlay
from qtgames.views.kit.text import TextBlock

_PATIENCE_MS = 250


class ProgressSheet(Overlay):
    """It takes the input at once, but shows only if the work lasts: quick work must not flash."""

    form_name = "progress_sheet"

    panel: QFrame
    title: TextBlock
    bar: QProgressBar
    cancel_button: Button

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._focus: QWidget | None = None
        self._timer = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._timer.timeout.connect(self._appear)
        self.escaped.connect(self.cancel_button.click)

    def begin(self, title: str, *, can_cancel: bool) -> None:
        if self.isHidden():
            self._focus = self.window().focusWidget()
        self.title.setText(title)
        self.cancel_button.setVisible(can_cancel)
        self.cancel_button.setEnabled(can_cancel)
        self.show_progress(0)
        self.panel.hide()
        set_style_property(self, "unseen", True)
        self._timer.start()
        self.cover()

    def show_progress(self, fraction: float) -> None:
        self.bar.setValue(round(fraction * self.bar.maximum()))

    def end(self) -> None:
        self._timer.stop()
        self.uncover()
        if self._focus and self._focus.isVisible():
            self._focus.setFocus()

    def _appear(self) -> None:
        set_style_property(self, "unseen", False)
        self.panel.show()
