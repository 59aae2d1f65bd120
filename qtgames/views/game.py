"""What every game's screen has: the bar, the overlays, and the keyboard."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from qtgames.views.end import EndSheet
from qtgames.views.game_bar import GameBar
from qtgames.views.help import HelpSheet
from qtgames.views.kit.dialog import Dialog
from qtgames.views.kit.form import Form


class GameScreen(Form):
    """The screen itself holds the focus, unless Tab moves it to a button."""

    bar: GameBar

    key_pressed = Signal(object)  # the QKeyEvent

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.end = EndSheet(self)
        self.help = HelpSheet(self)
        self.dialog = Dialog(self)

    @property
    def is_covered(self) -> bool:
        return not all(overlay.isHidden() for overlay in (self.end, self.help, self.dialog))

    def uncover(self) -> None:
        for overlay in (self.dialog, self.help, self.end):
            overlay.uncover()

    def take_focus(self) -> None:
        """Call before disabling or hiding a button, or Qt hands the focus, and Space, to Home."""
        focus = self.window().focusWidget()
        is_ours = focus is None or focus is self or self.isAncestorOf(focus)
        if self.isVisible() and is_ours and not self.is_covered:
            self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.key_pressed.emit(event)
