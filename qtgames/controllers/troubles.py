"""Tells the user what has gone wrong with their stored data, and offers the way out."""

from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from qtgames.files import FileError
from qtgames.models.history import Damage
from qtgames.storage.themes import SYSTEM
from qtgames.views.kit.dialog import Choice

if TYPE_CHECKING:
    from qtgames.controllers.app import App


class Troubles(QObject):
    """Trouble is met in the middle of an action, so each message waits until that is done."""

    cannot_save = Signal(object)  # a FileError
    damaged = Signal(object)  # a Damage
    bad_theme = Signal(str)

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._app = app
        self._has_said_cannot_save = False
        self.cannot_save.connect(self._say_cannot_save, Qt.ConnectionType.QueuedConnection)
        self.damaged.connect(self._offer_backup, Qt.ConnectionType.QueuedConnection)
        self.bad_theme.connect(self._say_bad_theme, Qt.ConnectionType.QueuedConnection)

    def _say_bad_theme(self, why: str) -> None:
        title = self.tr("Your theme cannot be used")
        forget = Choice(self.tr("Stop using it"), partial(self._app.settings.set, "theme", SYSTEM))
        self._app.interrupt(title, why, Choice(self.tr("OK")), forget)

    def _say_cannot_save(self, error: FileError) -> None:
        if not self._has_said_cannot_save:
            self._has_said_cannot_save = True
            text = self.tr("You can play on, but what you do now will not be remembered.")
            self._app.interrupt(self.tr("Cannot save"), f"{text}\n{error}")

    def _offer_backup(self, damage: Damage) -> None:
        title = self.tr("The saved games were damaged")
        text = self.tr("The damaged file is kept as {path}").format(path=damage.set_aside_as)
        if not damage.backup:
            self._app.interrupt(
                title, text + "\n" + self.tr("There is no backup, so the history starts afresh.")
            )
            return
        made = datetime.fromtimestamp(damage.backup.stat().st_mtime)
        offer = self.tr("There is a backup from {date}.").format(date=f"{made:%Y-%m-%d %H:%M}")
        restore = Choice(
            self.tr("Restore the backup"), partial(self._app.history.restore, damage.backup), "undo"
        )
        self._app.interrupt(title, f"{text}\n{offer}", restore, Choice(self.tr("Start afresh")))
