"""The window, what all screens share, and the way from one screen to another."""

import secrets
import time
from collections.abc import Callable
from functools import cached_property
from itertools import count
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QDialog

from qtgames.controllers.alerts import Alerts
from qtgames.controllers.catalogue import games
from qtgames.controllers.launch import Launch
from qtgames.controllers.library.dropping import DropWatcher
from qtgames.controllers.screen import ScreenController
from qtgames.errors import BadInputError
from qtgames.models.backups import Backups, Damage
from qtgames.models.disk_queue import DiskQueue
from qtgames.models.game.clocks import Clock
from qtgames.models.history import History
from qtgames.models.library.banks import Library
from qtgames.models.players import Roster
from qtgames.models.settings.language import Language
from qtgames.models.settings.preferences import PreferencesModel
from qtgames.models.sound.effects import Sounds
from qtgames.models.sound.voice import Voice
from qtgames.rules.chance import Chance
from qtgames.rules.game import GameSetup
from qtgames.rules.snakes.board import Board
from qtgames.storage.settings import Settings
from qtgames.storage.themes import SYSTEM
from qtgames.views.kit.dialog import Choice, Dialog
from qtgames.views.kit.motion import Motion
from qtgames.views.kit.overlay import Overlay
from qtgames.views.window import MainWindow

if TYPE_CHECKING:
    from qtgames.controllers.backups import BackupsController

# Before the window shows, and after it has gone, a longer wait for the disk freezes nothing.
_OPENING_SECONDS, _CLOSING_SECONDS = 0.5, 30

# Each is imported and built when first shown, to keep start-up quick.
_SCREENS = {
    "home": "qtgames.controllers.home:HomeController",
    "setup": "qtgames.controllers.setup:SetupController",
    "settings": "qtgames.controllers.settings:SettingsController",
    "players": "qtgames.controllers.players:PlayersController",
    "progress": "qtgames.controllers.progress.screen:ProgressController",
    "questions": "qtgames.controllers.library.chooser:QuestionChooserController",
    "library": "qtgames.controllers.library.screen:LibraryController",
    "import": "qtgames.controllers.library.importing:ImportController",
    "editor": "qtgames.controllers.library.editor:EditorController",
    "studio": "qtgames.controllers.studio.screen:StudioController",
    "work": "qtgames.controllers.work:WorkController",
}


class App(QObject):
    def __init__(self, launch: Launch, clock: Clock = time.monotonic) -> None:
        super().__init__()
        self.launch = launch
        self.clock = clock
        self.chance_for: Callable[[int], Chance] = Chance
        self.alerts = alerts = Alerts(self)
        self.settings_queue = DiskQueue(self)
        self.settings = Settings(self.settings_queue.write)
        self.preferences = PreferencesModel(self.settings, self)
        self.language = Language(self)
        self.language.use(self.preferences.values.language)
        self.games = games()
        self.sounds = Sounds(self.preferences, self)
        self.voice = Voice(self)
        self.history = History(self)
        self.backups = Backups(self.history, self)
        self.backups.damaged.connect(self._offer_backup, Qt.ConnectionType.QueuedConnection)
        self.roster = Roster(self.history, self.settings, self)
        self.roster.deleted.connect(self.backups.look_after)
        self.library = Library(self.settings, self)
        self.window = MainWindow()
        self.current: ScreenController | None = None
        self._controllers: dict[str, ScreenController] = {}
        self._seeds = None if launch.seed is None else count(launch.seed)
        self._may_drop_unsaved = False
        if launch.theme:
            self.window.set_theme(launch.theme)
        else:
            self._use_stored_theme()
        self.window.close_requested.connect(self._on_close_requested)
        self._apply_preferences()
        # Queued: a change of language deletes the screen whose signal brought it.
        self.preferences.changed.connect(
            self._apply_preferences, Qt.ConnectionType.QueuedConnection
        )
        self.window.mute_pressed.connect(self.preferences.toggle_mute)
        self.window.minimized.connect(self.pause)
        self.drops = DropWatcher(self)
        alerts.listen()

    def begin(self) -> None:
        """Shows the first screen."""
        if bank := self.launch.bank:
            self.library.give(bank.name, bank.questions)
        self.roster.refresh()
        self.history.queue.flush(_OPENING_SECONDS)
        self.go_home()
        if self.settings.error:
            self.alerts.say_settings_unread(self.settings.error)
        if self.launch.game:
            self.play(self.launch.game)
        if bank and bank.problems:
            self.alerts.say_rows_left_out(bank.problems)

    def reload(self) -> None:
        """After a restore."""
        self.settings.reload()
        self.preferences.reload()
        self.language.use(self.preferences.values.language)
        self._use_stored_theme()
        self.library.reload()
        self._rebuild_screens()
        self.history.changed.emit()
        self.history.queue.retry()
        self.go_home()

    def close(self) -> None:
        """Once the window is gone, so it may wait for the disk."""
        self.backups.put_off()
        self.settings_queue.close(_CLOSING_SECONDS)
        self.history.close(_CLOSING_SECONDS)

    @cached_property
    def dialog(self) -> Dialog:
        """A message over whichever screen is showing."""
        dialog = Dialog(self.window)
        # Queued, so that the choice made is acted on first.
        dialog.uncovered.connect(self.alerts.go_on, Qt.ConnectionType.QueuedConnection)
        return dialog

    @cached_property
    def backup_actions(self) -> "BackupsController":
        from qtgames.controllers.backups import BackupsController

        return BackupsController(self)

    def controller(self, name: str) -> Any:
        if name not in self._controllers:
            path = self.games[name].controller if name in self.games else _SCREENS[name]
            self._controllers[name] = resolve_name(path)(self)
        return self._controllers[name]

    def show(self, name: str) -> Any:
        """Goes to that screen, and returns its controller."""
        controller = self.controller(name)
        if self.current and self.current is not controller:
            self.current.leave()
        self.current = controller
        controller.enter()
        self.window.show_screen(controller.view)
        return controller

    def go_home(self) -> None:
        self.show("home")

    def play(self, game: str, setup: GameSetup | None = None, board: Board | None = None) -> None:
        """With no table, by the board's own rules or else the classic ones."""
        board = board or self.launch.board
        if board and game == "snakes":
            from qtgames.rules.snakes.traps import find_problems

            setup = setup or self.roster.seated_first(GameSetup(rules=board.usual_rules))
            if problems := find_problems(board, setup.rules):
                self.dialog.ask(self.tr("This board cannot be played"), str(problems[0]))
                return
        self.controller(game).start(setup or self.roster.seated_first(GameSetup()), board)

    def new_seed(self) -> int:
        """With `--seed N`, the games of one run have the seeds N, N + 1, and so on."""
        return secrets.randbits(52) if self._seeds is None else next(self._seeds)

    def pause(self) -> None:
        if self.current:
            self.current.pause()

    def _apply_preferences(self) -> None:
        values = self.preferences.values
        Motion.speed = values.speed_percent / 100
        self.window.set_text_percent(values.text_percent)
        if self.language.use(values.language):
            self._rebuild_screens()
            self.show("settings").view.language_box.setFocus()

    def _use_stored_theme(self) -> None:
        try:
            self.window.set_theme(self.settings.get("theme", str, SYSTEM))
        except BadInputError as error:
            self.window.set_theme(SYSTEM)
            self.alerts.bad_theme.emit(str(error))

    def _offer_backup(self, damage: Damage) -> None:
        self.backup_actions.offer(damage)

    def _rebuild_screens(self) -> None:
        """Screens are built on demand, so building them again retranslates every word."""
        if self.current:
            self.current.leave()
        for controller in self._controllers.values():
            controller.view.hide()
            controller.view.deleteLater()
            controller.deleteLater()
        # What lies over the window goes too, but for the message box: it has no words of its own.
        for cover in self.window.children():
            if isinstance(cover, Overlay | QDialog) and not isinstance(cover, Dialog):
                cover.deleteLater()
        vars(self.drops).pop("hint", None)
        self.current, self._controllers, self.games = None, {}, games()
        self.library.forget_builtin_banks()
        if "backup_actions" in vars(self):
            self.backup_actions.forget_choosers()

    def _on_close_requested(self, event: QCloseEvent) -> None:
        event.setAccepted((not self.current or self.current.may_close()) and self._may_quit())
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
