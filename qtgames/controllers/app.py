"""The app: how it starts, follows the settings, and quits."""

from __future__ import annotations

import time

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QDialog

from qtgames.controllers.alerts import Alerts
from qtgames.controllers.launch import Launch
from qtgames.controllers.library.dropping import DropWatcher
from qtgames.controllers.navigation import Navigator
from qtgames.errors import BadInputError
from qtgames.models.backups import Damage
from qtgames.models.game.clocks import Clock
from qtgames.storage.themes import SYSTEM
from qtgames.views.kit.dialog import Choice, Dialog
from qtgames.views.kit.motion import Motion
from qtgames.views.kit.overlay import Overlay

# Before the window shows, and after it has gone, a longer wait for the disk freezes nothing.
_OPENING_SECONDS, _CLOSING_SECONDS = 1, 30
_QUEUED = Qt.ConnectionType.QueuedConnection


class App(Navigator):
    def __init__(self, launch: Launch, clock: Clock = time.monotonic) -> None:
        super().__init__(launch, clock)
        self.alerts = Alerts(self)
        self.drops = DropWatcher(self)
        self._may_drop_unsaved = False
        if launch.theme:
            self.window.set_theme(launch.theme)
        else:
            self._use_stored_theme()
        self._apply_preferences()
        # Queued: a change of language deletes the screen whose signal brought it.
        self.preferences.changed.connect(self._apply_preferences, _QUEUED)
        self.backups.damaged.connect(self._offer_backup, _QUEUED)
        self.window.close_requested.connect(self._on_close_requested)
        self.window.mute_pressed.connect(self.preferences.toggle_mute)
        self.window.minimized.connect(self.pause)

    def begin(self) -> None:
        """Shows the first screen."""
        if bank := self.launch.bank:
            self.library.give(bank.name, bank.questions)
        self.roster.refresh()
        self.history.queue.flush(_OPENING_SECONDS)
        self.go_home()
        if self.launch.game:
            self.play(self.launch.game)
        elif self.launch.live:
            self._lobby().open_as_launched()
        if self.launch.game or self.launch.live:
            self.work.operation.wait(_OPENING_SECONDS)  # so that the home screen does not flash
        if self.settings.error:
            self.alerts.say_settings_unread(self.settings.error)
        if bank and bank.problems:
            self.alerts.say_rows_left_out(bank.problems)

    def welcome(self) -> None:
        """On a first start that is not for a game, asks who is playing."""
        if not (self.launch.game or self.launch.live) and self.roster.take_welcome():
            self.add_player(self.go_home, is_welcome=True)

    def close(self) -> None:
        """Once the window is gone, so it may wait for the disk."""
        self.backups.put_off()
        self.settings_queue.close(_CLOSING_SECONDS)
        self.history.close(_CLOSING_SECONDS)

    def alert(self, title: str, body: str, *choices: Choice) -> None:
        self.alerts.say(title, body, *choices)

    def reload(self) -> None:
        self.settings.reload()
        self.preferences.reload()
        self.language.use(self.preferences.values.language)
        self._use_stored_theme()
        self.library.reload()
        self._rebuild_screens()
        self.history.changed.emit()
        self.history.queue.retry()
        self.go_home()

    def _apply_preferences(self) -> None:
        values = self.preferences.values
        Motion.speed = values.speed_percent / 100
        self.window.set_text_percent(values.text_percent)
        if self.language.use(values.language):
            from qtgames.controllers.settings import SettingsController

            self._rebuild_screens()
            self._go_to(SettingsController).view.language_box.setFocus()

    def _use_stored_theme(self) -> None:
        try:
            self.window.set_theme(self.settings.get("theme", str, SYSTEM))
        except BadInputError as error:
            self.window.set_theme(SYSTEM)
            self.alerts.bad_theme.emit(str(error))

    def _offer_backup(self, damage: Damage) -> None:
        from qtgames.controllers.backups import BackupsController

        BackupsController(self, self.window).offer(damage)

    def _rebuild_screens(self) -> None:
        """Screens are built on demand, so building them again retranslates every word."""
        if self.current:
            self.current.leave()
        for controller in self._screens.values():
            controller.view.hide()
            controller.view.deleteLater()
            controller.deleteLater()
        # What lies over the window goes too, but for the message box: it has no words of its own.
        for cover in self.window.children():
            if isinstance(cover, Overlay | QDialog) and not isinstance(cover, Dialog):
                cover.deleteLater()
        vars(self.drops).pop("hint", None)
        for name in ("work", "pin"):
            if part := vars(self).pop(name, None):
                part.deleteLater()
        self.current, self.covering, self._screens = None, None, {}
        self.library.forget_wording()

    def _on_close_requested(self, event: QCloseEvent) -> None:
        screens = filter(None, (self.covering, self.current))
        event.setAccepted(all(each.may_close() for each in screens) and self._may_quit())
        if event.isAccepted() and self.current:
            self.current.leave()

    def _may_quit(self) -> bool:
        for queue in (self.history.queue, self.settings_queue):
            queue.retry()
            if queue.error and not self._may_drop_unsaved:
                self.pause()
                text = self.tr(
                    "If you quit now, it is lost. qtgames keeps trying while it is open."
                )
                self.dialog.ask(
                    self.tr("Not everything is saved yet"),
                    f"{text}\n{queue.error}",
                    Choice(self.tr("Stay")),
                    Choice(self.tr("Quit anyway"), self._quit_anyway),
                )
                return False
        return True

    def _quit_anyway(self) -> None:
        self._may_drop_unsaved = True
        self.window.close()
