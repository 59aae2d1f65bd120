"""Tells the user what has gone wrong, one message at a time, and offers the way out."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal

from qtgames.controllers.shell import Shell
from qtgames.files import FileError, NewerFileError
from qtgames.messages import translate
from qtgames.storage.history.errors import ForeignDatabaseError
from qtgames.storage.json_files import DamagedFileError
from qtgames.storage.themes import SYSTEM
from qtgames.views.kit.dialog import Choice

_MOST_LINES_SHOWN = 4
_QUEUED = Qt.ConnectionType.QueuedConnection


class Alerts(QObject):
    """An error is met in the middle of an action, so each message waits until that is done."""

    cannot_save = Signal(object)  # a FileError
    bad_theme = Signal(str)

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._app = app
        self._is_listening = False  # the message box is built only when it is first needed
        self._said: set[str] = set()
        self._waiting: dict[tuple[str, str], Sequence[Choice]] = {}
        self._showing: tuple[str, str] | None = None
        self.cannot_save.connect(self._say_cannot_save, _QUEUED)
        self.bad_theme.connect(self._say_bad_theme, _QUEUED)
        app.questions_fell_back.connect(self._say_fell_back, _QUEUED)
        app.settings_queue.failed.connect(self.cannot_save)
        app.history.failed.connect(self.cannot_save)
        app.history.vanished.connect(self._say_vanished, _QUEUED)
        app.backups.failed.connect(self._say_no_backup, _QUEUED)
        app.backups.restore_unfinished.connect(self._say_restore_unfinished, _QUEUED)
        app.backups.erasing_failed.connect(self._say_not_erased_yet, _QUEUED)
        app.backups.erasing_left.connect(self._say_not_erased, _QUEUED)

    def say(self, title: str, body: str, *choices: Choice) -> None:
        """Any game pauses under it. It waits for a message that is up, which may hold a choice."""
        self._app.pause()
        if (title, body) != self._showing:
            self._waiting[title, body] = choices
            self._say_next()

    def say_rows_left_out(self, problems: Sequence[str]) -> None:
        self.say(self.tr("Some rows were left out"), self._first_lines(problems))

    def say_settings_unread(self, error: FileError) -> None:
        if isinstance(error, DamagedFileError):
            text = self.tr(
                "The defaults apply. At your next change, the file is kept under another name."
            )
            self.say(self.tr("The settings cannot be read"), f"{text}\n{error}")
        else:
            self._say_cannot_save(error)

    def _go_on(self) -> None:
        """A message has been answered."""
        self._showing = None
        self._say_next()

    def _say_once(self, title: str, body: str, *choices: Choice) -> None:
        if title not in self._said:
            self._said.add(title)
            self.say(title, body, *choices)

    def _say_next(self) -> None:
        if not self._is_listening:
            self._is_listening = True
            # Queued, so that the choice made is acted on first.
            self._app.dialog.uncovered.connect(self._go_on, _QUEUED)
        if self._waiting and self._app.dialog.isHidden():
            self._app.pause()
            self._showing = message = next(iter(self._waiting))
            self._app.dialog.ask(*message, *self._waiting.pop(message))

    def _first_lines(self, lines: Sequence[str]) -> str:
        shown = list(lines[:_MOST_LINES_SHOWN])
        if more := len(lines) - len(shown):
            shown.append(translate("messages", "And {count} more.", "And {count} more.", more))
        return "\n".join(shown)

    def _say_fell_back(self, why: str) -> None:
        self.say(self.tr("Your questions cannot be played"), why)

    def _say_bad_theme(self, why: str) -> None:
        title = self.tr("Your theme cannot be used")
        forget = Choice(self.tr("Stop using it"), partial(self._app.settings.set, "theme", SYSTEM))
        self.say(title, why, Choice(self.tr("OK")), forget)

    def _say_cannot_save(self, error: FileError) -> None:
        text = self.tr("You can play on. qtgames keeps trying, and saves it all when it can.")
        choices = [Choice(self.tr("OK"))]
        if isinstance(error, NewerFileError | ForeignDatabaseError):
            text = self.tr("You can play on, but what you do now will not be remembered.")
        if isinstance(error, ForeignDatabaseError):
            choices.append(Choice(self.tr("Set it aside"), self._app.history.start_afresh))
        self._say_once(self.tr("Cannot save"), f"{text}\n{error}", *choices)

    def _say_vanished(self, is_written_back: bool) -> None:
        text = (
            self.tr("It was still open here, so the players and games have been saved again.")
            if is_written_back
            else self.tr("It could not be brought back. A new one has been started.")
        )
        self.say(self.tr("The history file was deleted"), f"{text}\n{self._app.history.path}")
        self._app.library.refresh()
        self._app.backups.look_after()

    def _say_no_backup(self, error: FileError) -> None:
        text = self.tr("The earlier backups are as they were. qtgames keeps trying.")
        self._say_once(self.tr("Today’s backup could not be made"), f"{text}\n{error}")

    def _say_restore_unfinished(self, before: str) -> None:
        text = self.tr(
            "Some data may be missing. Restore the file again, or go back to what was here "
            "before: {path}"
        )
        self._say_once(
            self.tr("A restore did not finish"),
            text.format(path=before or "–"),
            Choice(self.tr("OK")),
            Choice(self.tr("Do not ask again"), self._app.backups.forget_unfinished_restore),
        )

    def _say_not_erased_yet(self, error: FileError) -> None:
        text = self.tr("A deleted player or class is still in this file. qtgames keeps trying.")
        self._say_once(self.tr("Not everything is deleted yet"), f"{text}\n{error}")

    def _say_not_erased(self, paths: Sequence[Path]) -> None:
        text = self.tr(
            "These files cannot be opened, so they may still hold a deleted player or class. "
            "Delete them from the data folder if you do not need them."
        )
        names = self._first_lines([path.name for path in paths])
        self.say(self.tr("Not everything was deleted"), f"{text}\n{names}")
