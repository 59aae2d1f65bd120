"""What the app expects of every screen's controller."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

if TYPE_CHECKING:
    from qtgames.controllers.app import App


class ScreenController(QObject):
    view: QWidget

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.app = app

    def leave(self) -> None:
        """Another screen is about to be shown."""

    def pause(self) -> None:
        """The user's attention has gone elsewhere."""

    def may_close(self) -> bool:
        """A screen with unsaved work says no, and asks the user what to do."""
        return True
