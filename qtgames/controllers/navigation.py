"""Builds each screen when it is first shown, and leads from one to another."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, cast

from qtgames.controllers.home import HomeController
from qtgames.controllers.launch import Launch
from qtgames.controllers.shell import Screen, ScreenController, Shell
from qtgames.errors import BadInputError
from qtgames.games.description import Game, QuizGame
from qtgames.games.journey import game_at, mode_at
from qtgames.games.snakes import SNAKES
from qtgames.models.game.clocks import Clock
from qtgames.rules.journey.stops import Stop
from qtgames.rules.players.player import Player
from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.board import Board

# The other screens are imported where they are first shown, to keep start-up quick.
if TYPE_CHECKING:
    from qtgames.controllers.game.controller import GameController
    from qtgames.controllers.game.quiz import QuizController
    from qtgames.controllers.live.lobby.screen import LobbyController
    from qtgames.controllers.pin import PinController
    from qtgames.models.library.entries import BankToEdit
    from qtgames.rules.teach.plan import LessonPlan
    from qtgames.storage.history.games import StoredGame


class Navigator(Shell):
    def __init__(self, launch: Launch, clock: Clock) -> None:
        super().__init__(launch, clock)
        self._screens: dict[type, ScreenController] = {}

    def screen(self, kind: type[Screen]) -> Screen:
        if kind not in self._screens:
            if kind is not HomeController:
                _ = self.library  # made on this thread, before any screen's worker asks for it
            self._screens[kind] = kind(self)
        return cast(Screen, self._screens[kind])

    def controller_of(self, game: Game) -> GameController:
        kind: type[GameController] = resolve_name(game.controller)
        return self.screen(kind)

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

    def open_map(self) -> None:
        from qtgames.controllers.journey.map import MapController

        self._go_to(MapController)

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

    def open_classes(
        self, back: Callable[[], None] | None = None, *, is_for_lesson: bool = False
    ) -> None:
        from qtgames.controllers.classes.screen import ClassesController

        self.for_teacher(
            lambda: self._go_to(ClassesController).open(back or self.open_players, is_for_lesson)
        )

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
