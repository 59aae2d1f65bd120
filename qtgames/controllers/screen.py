"""What the app expects of every screen's controller."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

if TYPE_CHECKING:
    from qtgames.controllers.app import App
    from qtgames.storage.records import Record


class ScreenController(QObject):
    view: QWidget

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.app = app

    @property
    def record(self) -> "Record | None":
        """Of the game being played, for a report of a fault."""
        return None

    def enter(self) -> None:
        """This screen is about to be shown."""

    def leave(self) -> None:
        """Another screen is about to be shown."""

    def pause(self) -> None:
        """The user's attention has gone elsewhere."""

    def may_close(self) -> bool:
        """A screen with unsaved work says no, and asks the user what to do."""
        return True
