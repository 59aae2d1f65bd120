"""All that a controller may use of the app: the shared models, the window, and the way onward.

`Navigator` and `App` implement it. So no screen imports another, and mypy checks every way on.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import count
from pathlib import Path
from random import SystemRandom
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, QPoint, Signal
from PySide6.QtWidgets import QWidget

from qtgames.controllers.launch import Launch
from qtgames.games.description import Game, QuizGame
from qtgames.models.backups import Backups
from qtgames.models.disk_queue import DiskQueue
from qtgames.models.game.clocks import Clock
from qtgames.models.history import History
from qtgames.models.journey import Journey
from qtgames.models.pin import Latch
from qtgames.models.players import Roster
from qtgames.models.purse import Purse
from qtgames.models.settings.language import Language
from qtgames.models.settings.preferences import PreferencesModel
from qtgames.models.sound.effects import Sounds
from qtgames.models.sound.voice import Voice
from qtgames.rules.chance import Chance
from qtgames.rules.journey.stops import Stop
from qtgames.rules.players.player import Player
from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.board import Board
from qtgames.storage.settings import Settings
from qtgames.views.kit.dialog import Choice, Dialog
from qtgames.views.window import MainWindow

if TYPE_CHECKING:
    from qtgames.controllers.work import Work
    from qtgames.models.classes import Classes
    from qtgames.models.library.banks import Library
    from qtgames.models.library.entries import BankToEdit
    from qtgames.rules.teach.plan import LessonPlan
    from qtgames.storage.history.games import StoredGame
    from qtgames.storage.records import Record

Screen = TypeVar("Screen", bound="ScreenController")


class Shell(QObject):
    # The library's own, for those who listen before it is needed
    questions_changed = Signal()
    questions_fell_back = Signal(str)

    def __init__(self, launch: Launch, clock: Clock) -> None:
        super().__init__()
        self.launch = launch
        self.clock = clock
        self.chance_for: Callable[[int], Chance] = Chance
        self.settings_queue = DiskQueue(self)
        self.settings = Settings(self.settings_queue.write)
        self.preferences = PreferencesModel(self.settings, self)
        self.latch = Latch(self.settings, clock, self)
        self.language = Language(self)
        self.language.use(self.preferences.values.language)
        self.sounds = Sounds(self.preferences, self)
        self.voice = Voice(self)
        self.history = History(self)
        self.history.open_ahead()
        self.backups = Backups(self.history, self)
        self.purse = Purse(self.history, self)
        self.roster = Roster(self.history, self.settings, self.purse, self)
        self.roster.deleted.connect(self.backups.look_after)
        self.journey = Journey(self.history, self.roster, self)
        self.window = MainWindow()
        self.current: ScreenController | None = None
        self.covering: ScreenController | None = None  # lies over `current`, as the preview does
        self._seeds = None if launch.seed is None else count(launch.seed)

    @cached_property
    def dialog(self) -> Dialog:
        """A message over whichever screen is showing."""
        return Dialog(self.window)

    @cached_property
    def work(self) -> Work:
        from qtgames.controllers.work import Work

        _ = self.library  # made on this thread, before a worker asks for it
        return Work(self.window, self.dialog, self)

    @cached_property
    def library(self) -> Library:
        from qtgames.models.library.banks import Library

        library = Library(self.settings, self, self.roster.age_at)
        self.roster.changed.connect(library.follow_age)
        library.changed.connect(self.questions_changed)
        library.fell_back.connect(self.questions_fell_back)
        return library

    @cached_property
    def classes(self) -> Classes:
        from qtgames.models.classes import Classes

        return Classes(self.history, self.roster, self)

    def new_seed(self) -> int:
        """With `--seed N`, the games of one run have the seeds N, N + 1, and so on."""
        return SystemRandom().getrandbits(52) if self._seeds is None else next(self._seeds)

    def pause(self) -> None:
        if self.current:
            self.current.pause()

    def show(self, controller: ScreenController) -> None:
        if self.current and self.current is not controller:
            self.current.leave()
        if not controller.is_for_teachers:
            self.latch.close()
        self.current = controller
        controller.enter()
        self.window.show_screen(controller.view)

    def screen(self, kind: type[Screen]) -> Screen:
        """The one controller of that kind, which is built when it is first asked for."""
        raise NotImplementedError

    def alert(self, title: str, body: str, *choices: Choice) -> None:
        """Any game pauses under it. It waits for a message that is up, which may hold a choice."""
        raise NotImplementedError

    def for_teacher(self, then: Callable[[], object]) -> None:
        """Calls `then` at once, or else when the teacher's PIN has been given."""
        raise NotImplementedError

    def manage_pin(self) -> None:
        raise NotImplementedError

    def reload(self) -> None:
        """After a restore."""
        raise NotImplementedError

    def go_home(self) -> None:
        raise NotImplementedError

    def play(self, game: Game, setup: GameSetup | None = None, board: Board | None = None) -> None:
        """With no setup, the current player plays by the board's own rules or the classic ones."""
        raise NotImplementedError

    def play_stop(self, stop: Stop) -> None:
        raise NotImplementedError

    def open_map(self) -> None:
        raise NotImplementedError

    def continue_game(self, stored: StoredGame) -> None:
        raise NotImplementedError

    def open_setup(self, game: QuizGame) -> None:
        raise NotImplementedError

    def choose_questions(
        self, name: str, then: Callable[[], None] | None = None, seats: Sequence[Player] = ()
    ) -> None:
        """For a game's card, or the Journey. `then` is called if a choice is made."""
        raise NotImplementedError

    def open_teach(
        self, *, bank: str = "", class_id: int | None = None, again: Sequence[tuple[str, int]] = ()
    ) -> None:
        """With `bank`, the children's ways to play it are offered too.

        `again` are questions for that class's next lesson, each by its bank's key and its id.
        """
        raise NotImplementedError

    def start_lesson(self, plan: LessonPlan) -> None:
        """A live one begins in the lobby."""
        raise NotImplementedError

    def continue_live(self) -> None:
        """The latest live lesson that was cut short."""
        raise NotImplementedError

    def open_library(self, bank: str = "") -> None:
        raise NotImplementedError

    def open_editor(self, bank: BankToEdit) -> None:
        raise NotImplementedError

    def import_files(self, paths: Sequence[Path]) -> None:
        raise NotImplementedError

    def import_text(self, text: str, html: str = "") -> None:
        raise NotImplementedError

    def import_board(self, path: Path) -> None:
        raise NotImplementedError

    def open_studio(self) -> None:
        raise NotImplementedError

    def open_players(self) -> None:
        raise NotImplementedError

    def open_classes(
        self, back: Callable[[], None] | None = None, *, is_for_lesson: bool = False
    ) -> None:
        """Where a class is made or imported. It leads back to Players, unless told otherwise."""
        raise NotImplementedError

    def add_player(self, back: Callable[[], None], *, is_welcome: bool = False) -> None:
        """`back` leads on afterwards. Whoever is added is the chosen player by then."""
        raise NotImplementedError

    def open_looks(self, *, back: Callable[[], None] | None = None) -> None:
        """The chosen player's shop. It leads back home, unless told otherwise."""
        raise NotImplementedError

    def open_progress(self) -> None:
        raise NotImplementedError

    def open_gradebook(self, class_id: int | None, *, by_lesson: bool = False) -> None:
        """With None, that of the players in no class."""
        raise NotImplementedError

    def open_settings(self) -> None:
        raise NotImplementedError


class ScreenController(QObject):
    """What the app expects of every screen's controller."""

    view: QWidget
    is_for_teachers = False  # showing any other screen closes the PIN's latch

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.app = app

    @property
    def record(self) -> Record | None:
        """Of the game being played, for the report of a crash."""
        return None

    def enter(self) -> None:
        """This screen is about to be shown."""

    def leave(self) -> None:
        """Another screen is about to be shown."""

    def pause(self) -> None:
        """The user's attention has gone elsewhere."""

    def settle(self, then: Callable[[], object]) -> None:
        """Calls `then` once nothing unsaved is at stake, and not at all if the user stays."""
        then()

    def takes_drop(self, files: Sequence[Path]) -> bool:
        """Whether these are for the screen itself. Any others are imported."""
        return False

    def takes_text(self) -> bool:
        """Whether dragged text is for the screen's own fields. Otherwise it is imported."""
        return False

    def drag_over(self, point: QPoint) -> None:
        """Files that it takes are over that point of the window."""

    def take_drop(self, files: Sequence[Path]) -> None:
        """They were let go there."""

    def may_close(self) -> bool:
        """A screen with unsaved work says no, and asks the user what to do."""
        return True
