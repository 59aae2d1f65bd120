"""Tells the user what has gone wrong, one message at a time, and offers the way out."""

from collections.abc import Sequence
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

_MOST_PROBLEMS_SHOWN = 4


class Troubles(QObject):
    """Trouble is met in the middle of an action, so each message waits until that is done."""

    cannot_save = Signal(object)  # a FileError
    damaged = Signal(object)  # a Damage
    bad_theme = Signal(str)
    fell_back = Signal(str)

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._app = app
        self._has_said_cannot_save = False
        self._waiting: dict[tuple[str, str], Sequence[Choice]] = {}
        self._showing: tuple[str, str] | None = None
        self.cannot_save.connect(self._say_cannot_save, Qt.ConnectionType.QueuedConnection)
        self.damaged.connect(self._offer_backup, Qt.ConnectionType.QueuedConnection)
        self.bad_theme.connect(self._say_bad_theme, Qt.ConnectionType.QueuedConnection)
        self.fell_back.connect(self._say_fell_back, Qt.ConnectionType.QueuedConnection)

    def say(self, title: str, body: str, *choices: Choice) -> None:
        """Any game pauses under it. It waits for a message that is up, which may hold a choice."""
        self._app.pause()
        if (title, body) != self._showing:
            self._waiting[title, body] = choices
            self._say_next()

    def say_rows_left_out(self, problems: Sequence[str]) -> None:
        lines = list(problems[:_MOST_PROBLEMS_SHOWN])
        if more := len(problems) - len(lines):
            lines.append(self.tr("And {count} more.").format(count=more))
        self.say(self.tr("Some rows were left out"), "\n".join(lines))

    def go_on(self) -> None:
        """A message has been answered."""
        self._showing = None
        self._say_next()

    def _say_next(self) -> None:
        if self._waiting and self._app.dialog.isHidden():
            self._app.pause()
            self._showing = message = next(iter(self._waiting))
            self._app.dialog.ask(*message, *self._waiting.pop(message))

    def _say_fell_back(self, why: str) -> None:
        self.say(self.tr("Your questions cannot be played"), why)

    def _say_bad_theme(self, why: str) -> None:
        title = self.tr("Your theme cannot be used")
        forget = Choice(self.tr("Stop using it"), partial(self._app.settings.set, "theme", SYSTEM))
        self.say(title, why, Choice(self.tr("OK")), forget)

    def _say_cannot_save(self, error: FileError) -> None:
        if not self._has_said_cannot_save:
            self._has_said_cannot_save = True
            text = self.tr("You can play on, but what you do now will not be remembered.")
            self.say(self.tr("Cannot save"), f"{text}\n{error}")

    def _offer_backup(self, damage: Damage) -> None:
        title = self.tr("The saved games were damaged")
        text = self.tr("The damaged file is kept as {path}").format(path=damage.set_aside_as)
        if not damage.backup:
            self.say(
                title, text + "\n" + self.tr("There is no backup, so the history starts afresh.")
            )
            return
        made = datetime.fromtimestamp(damage.backup.stat().st_mtime)
        offer = self.tr("There is a backup from {date}.").format(date=f"{made:%Y-%m-%d %H:%M}")
        restore = Choice(
            self.tr("Restore the backup"), partial(self._app.history.restore, damage.backup), "undo"
        )
        self.say(title, f"{text}\n{offer}", restore, Choice(self.tr("Start afresh")))
