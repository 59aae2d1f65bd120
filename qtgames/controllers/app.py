"""The app: it builds each screen when first shown, and leads from one to another."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QDialog

from qtgames.controllers.alerts import Alerts
from qtgames.controllers.home import HomeController
from qtgames.controllers.launch import Launch
from qtgames.controllers.library.dropping import DropWatcher
from qtgames.controllers.shell import Screen, ScreenController, Shell
from qtgames.errors import BadInputError
from qtgames.games.description import Game, QuizGame
from qtgames.games.journey import game_at, mode_at
from qtgames.games.snakes import SNAKES
from qtgames.models.backups import Damage
from qtgames.models.game.clocks import Clock
from qtgames.rules.journey.stops import Stop
from qtgames.rules.players.player import Player
from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.board import Board
from qtgames.storage.themes import SYSTEM
from qtgames.views.kit.dialog import Choice, Dialog
from qtgames.views.kit.motion import Motion
from qtgames.views.kit.overlay import Overlay

# The other screens are imported where they are first shown, to keep start-up quick.
if TYPE_CHECKING:
    from qtgames.controllers.game.controller import GameController
    from qtgames.controllers.game.quiz import QuizController
    from qtgames.controllers.live.lobby.screen import LobbyController
    from qtgames.controllers.pin import PinController
    from qtgames.models.library.entries import BankToEdit
    from qtgames.rules.teach.plan import LessonPlan
    from qtgames.storage.history.games import StoredGame

# Before the window shows, and after it has gone, a longer wait for the disk freezes nothing.
_OPENING_SECONDS, _CLOSING_SECONDS = 1, 30
_QUEUED = Qt.ConnectionType.QueuedConnection


class App(Shell):
    def __init__(self, launch: Launch, clock: Clock = time.monotonic) -> None:
        super().__init__(launch, clock)
        self.alerts = Alerts(self)
        self.drops = DropWatcher(self)
        self._screens: dict[type, ScreenController] = {}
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

    def screen(self, kind: type[Screen]) -> Screen:
        if kind not in self._screens:
            if kind is not HomeController:
                _ = self.library  # made on this thread, before any screen's worker asks for it
            self._screens[kind] = kind(self)
        return cast(Screen, self._screens[kind])

    def controller_of(self, game: Game) -> GameController:
        kind: type[GameController] = resolve_name(game.controller)
        return self.screen(kind)

    def alert(self, title: str, body: str, *choices: Choice) -> None:
        self.alerts.say(title, body, *choices)

    @cached_property
    def pin(self) -> PinController:
        from qtgames.controllers.pin import PinController

        return PinController(self)

    def for_teacher(self, then: Callable[[], object]) -> None:
        if self.latch.is_open:
            then()
        else:
            self.pin.ask(then)

    def manage_pin(self) -> None:
        self.for_teacher(self.pin.manage)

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

    # The way to each screen

    def go_home(self) -> None:
        self._go_to(HomeController)

    def play(self, game: Game, setup: GameSetup | None = None, board: Board | None = None) -> None:
        board = board or self.launch.board
        try:
            setup = game.for_new_game(
                setup or self.roster.seated_first(game.usual_setup(board)), board
            )
        except BadInputError as error:
            self.dialog.ask(self.tr("This board cannot be played"), str(error))
        else:
            self.controller_of(game).start(setup, board)

    def play_stop(self, stop: Stop) -> None:
        setup, board = game_at(stop, self.roster.current.player)
        controller = cast("QuizController", self.controller_of(mode_at(stop)))
        controller.start(self.roster.seated_first(setup), board, stop)

    def open_map(self, *, goes_on: bool = False) -> None:
        from qtgames.controllers.journey.map import MapController

        controller = self._go_to(MapController)
        if goes_on:
            controller.go_on()

    def continue_game(self, stored: StoredGame) -> None:
        def go_on() -> None:
            cast("QuizController", self.controller_of(stored.record.game)).continue_game(stored)

        if stored.origin.syllabus:  # a lesson, whose answers go into the gradebook
            self.for_teacher(go_on)
        else:
            go_on()

    def open_setup(self, game: QuizGame) -> None:
        from qtgames.controllers.setup.screen import SetupController

        self._go_to(SetupController).open(game)

    def choose_questions(
        self, name: str, then: Callable[[], None] | None = None, seats: Sequence[Player] = ()
    ) -> None:
        from qtgames.controllers.library.chooser import QuestionChooserController

        self.latch.close()
        self.screen(QuestionChooserController).open(name, then, seats)

    def open_teach(
        self, *, bank: str = "", class_id: int | None = None, again: Sequence[tuple[str, int]] = ()
    ) -> None:
        from qtgames.controllers.teach.screen import TeachController

        self.for_teacher(lambda: self._go_to(TeachController).open(bank, class_id, again))

    def start_lesson(self, plan: LessonPlan) -> None:
        from qtgames.controllers.teach.starting import fit_board

        if plan.is_live:
            self.for_teacher(lambda: self._lobby().open(plan))
        else:
            controller = cast("QuizController", self.controller_of(SNAKES))
            fit_board(self, plan, lambda setup, board: controller.start(setup, board, plan=plan))

    def continue_live(self) -> None:
        def reopen() -> None:
            if isinstance(self.current, HomeController):
                self.latch.close()  # it may fail, and leave the home screen showing
            self._lobby().continue_lesson()

        self.for_teacher(reopen)

    def open_library(self, bank: str = "") -> None:
        from qtgames.controllers.library.screen import LibraryController

        self.for_teacher(lambda: self._go_to(LibraryController).open(bank))

    def open_editor(self, bank: BankToEdit) -> None:
        from qtgames.controllers.library.editor import EditorController

        self.for_teacher(lambda: self._go_to(EditorController).open(bank))

    def import_files(self, paths: Sequence[Path]) -> None:
        from qtgames.controllers.library.importing import ImportController

        self.for_teacher(lambda: self.screen(ImportController).open_files(paths))

    def import_text(self, text: str, html: str = "") -> None:
        from qtgames.controllers.library.importing import ImportController

        self.for_teacher(lambda: self.screen(ImportController).open_text(text, html))

    def import_board(self, path: Path) -> None:
        from qtgames.controllers.studio.screen import StudioController

        self.for_teacher(lambda: self.screen(StudioController).storing.import_file(path))

    def open_studio(self) -> None:
        from qtgames.controllers.studio.screen import StudioController

        self.for_teacher(lambda: self._go_to(StudioController))

    def open_players(self) -> None:
        from qtgames.controllers.players.screen import PlayersController

        self._go_to(PlayersController)

    def open_classes(self, back: Callable[[], None] | None = None) -> None:
        from qtgames.controllers.classes.screen import ClassesController

        self.for_teacher(lambda: self._go_to(ClassesController).open(back or self.open_players))

    def add_player(self, back: Callable[[], None], *, is_welcome: bool = False) -> None:
        from qtgames.controllers.players.new_player import NewPlayerController

        self._go_to(NewPlayerController).open(back, is_welcome)

    def open_looks(self, *, back: Callable[[], None] | None = None) -> None:
        from qtgames.controllers.players.shop import ShopController

        self._go_to(ShopController).open(back or self.go_home)

    def open_progress(self) -> None:
        from qtgames.controllers.progress.screen import ProgressController

        self.for_teacher(lambda: self._go_to(ProgressController))

    def open_gradebook(self, class_id: int | None, *, by_lesson: bool = False) -> None:
        from qtgames.controllers.progress.screen import ProgressController

        def turn_to_class() -> None:
            self.screen(ProgressController).turn_to_class(class_id, by_lesson=by_lesson)
            self._go_to(ProgressController)

        self.for_teacher(turn_to_class)

    def open_settings(self) -> None:
        from qtgames.controllers.settings import SettingsController

        self.for_teacher(lambda: self._go_to(SettingsController))

    def _lobby(self) -> LobbyController:
        from qtgames.controllers.live.lobby.screen import LobbyController

        return self.screen(LobbyController)

    def _go_to(self, kind: type[Screen]) -> Screen:
        self.purse.refresh()  # a game or another window may have changed it
        self.show(controller := self.screen(kind))
        return controller

    # Settings, and quitting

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

        BackupsController(self, self).offer(damage)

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
