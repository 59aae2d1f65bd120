"""The ways from the home screen that are for grown-ups."""

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QWidget

from qtgames.views.kit.buttons import Button
from qtgames.views.kit.overlay import Overlay


class HomeMenu(Overlay):
    form_name = "home_menu"

    panel: QFrame
    library_button: Button
    progress_button: Button
    classes_button: Button
    studio_button: Button
    settings_button: Button
    full_screen_button: Button
    close_button: Button

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.escaped.connect(self.uncover)
        for button in self.findChildren(Button):
            button.clicked.connect(self.uncover)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A child who has opened it by mistake gets out by clicking anywhere around it."""
        super().mousePressEvent(event)
        if not self.panel.geometry().contains(event.position().toPoint()):
            self.uncover()
