"""What every game gets alike: New, Pause, How to play, Home, full screen and the end sheet."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent

from qtgames.controllers.shell import ScreenController, Shell
from qtgames.models.sound.effects import Sound
from qtgames.rules.questions.question import Question
from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.board import Board
from qtgames.views.game.end import Result
from qtgames.views.game.screen import GameScreen
from qtgames.views.kit.buttons import ENTER_KEYS
from qtgames.views.kit.dialog import Choice
from qtgames.views.kit.notes import Note

GO_KEYS = (Qt.Key.Key_Space, *ENTER_KEYS)

# As long as a slow double click: its second half must not act on what the first half brought up.
SETTLING_SECONDS = 0.5
_SOUND_DELAY_MS = 200  # the screen is drawn first


class GameController(ScreenController):
    view: GameScreen

    def __init__(self, app: Shell, view: GameScreen) -> None:
        super().__init__(app)
        self.view = view
        self._setup = GameSetup()
        self._board: Board | None = None
        self._settled_at = 0.0
        view.bar.home_button.clicked.connect(self._ask_home)
        view.bar.new_button.clicked.connect(self._ask_new)
        view.bar.pause_button.clicked.connect(self._toggle_pause)
        view.bar.help_button.clicked.connect(self._show_help)
        view.bar.full_screen_button.clicked.connect(app.window.toggle_full_screen)
        view.help.closed.connect(self._resume)
        view.end.again_button.clicked.connect(self._play_again)
        view.end.home_button.clicked.connect(self._leave_end)
        view.end.escaped.connect(self._leave_end)
        view.key_pressed.connect(self._on_key_event)
        view.key_pressed_on_sheet.connect(self._on_shortcut)

    def start(self, setup: GameSetup, board: Board | None) -> None:
        self._setup, self._board = setup, board
        self.restart()

    def enter(self) -> None:
        QTimer.singleShot(_SOUND_DELAY_MS, self, self.app.sounds.prepare)

    def restart(self) -> None:
        self._open(self._begin)

    def _open(self, begin: Callable[[], object]) -> None:
        self.leave()
        self.app.show(self)
        self._hold_input()
        begin()
        self.view.take_focus()

    def leave(self) -> None:
        self.view.uncover()

    def pause(self) -> None:
        if not self.view.is_covered:
            is_muted = self.app.preferences.values.is_muted
            mute = Choice(
                self.tr("Sound on") if is_muted else self.tr("Sound off"), self._toggle_mute
            )
            home = Choice(self.tr("Home"), self._ask_home, "home")
            self._interrupt(self.tr("Paused"), "", mute, home, art="paused")

    def _toggle_mute(self) -> None:
        self.app.preferences.toggle_mute()
        self.pause()

    # What a game fills in

    def _begin(self) -> None:
        raise NotImplementedError

    def _help(self) -> Sequence[Note]:
        raise NotImplementedError

    def _on_key(self, key: int) -> None:
        raise NotImplementedError

    def _on_repeated_key(self, key: int) -> None:
        """A held key does nothing, unless a game says otherwise."""

    def _set_paused(self, is_paused: bool) -> None:
        """For a game with clocks."""

    def _has_progress_to_lose(self) -> bool:
        return False

    def _is_saved(self) -> bool:
        return True

    # What a game can use

    @property
    def _is_input_held(self) -> bool:
        return self.app.clock() < self._settled_at

    def _hold_input(self) -> None:
        """Call when something new appears where a stray second press would land."""
        self._settled_at = self.app.clock() + SETTLING_SECONDS

    def _finish(self, result: Result, missed: Sequence[Question] = ()) -> None:
        self.view.uncover()
        self._hold_input()
        if result.is_celebrated:
            self.app.sounds.play(Sound.WIN)
        self.view.end.show_result(result, missed)

    def _toggle_pause(self) -> None:
        self.pause()

    def _resume(self) -> None:
        if not self.view.is_covered:
            self._hold_input()
            self.view.take_focus()
            self._set_paused(False)

    # The bar, the keys and the end sheet

    def _pause_for_sheet(self) -> None:
        """No clock runs under a sheet, and one between two turns would not end a pause."""
        if not self.view.is_covered:
            self._set_paused(True)

    def _interrupt(self, title: str, body: str, *choices: Choice, art: str = "") -> None:
        self._pause_for_sheet()
        dialog = self.view.dialog
        if dialog.isVisible() and dialog.title.text() != title:
            dialog = self.view.upper_dialog
        resume = Choice(self.tr("Keep playing"), self._resume, "play")
        dialog.ask(title, body, resume, *choices, art=art, hides=True)

    def _ask_home(self) -> None:
        if self._has_progress_to_lose() and not self._is_saved():
            leave = Choice(self.tr("Leave"), self.app.go_home, "home")
            why = self.tr("It is not saved yet, and cannot be continued until it is.")
            self._interrupt(self.tr("Leave the game?"), why, leave)
        else:
            self.app.go_home()

    def _ask_new(self) -> None:
        if self._has_progress_to_lose():
            new = Choice(self.tr("New game"), self.restart, "new")
            self._interrupt(
                self.tr("Start again?"), self.tr("This game is not finished."), new, art="paused"
            )
        else:
            self.restart()

    def _show_help(self) -> None:
        self._pause_for_sheet()
        self.view.help.explain(self._help())

    def _play_again(self) -> None:
        if not self._is_input_held:
            self.restart()

    def _leave_end(self) -> None:
        if not self._is_input_held:
            self.app.go_home()

    def _on_key_event(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            self._on_repeated_key(event.key())
        elif event.key() == Qt.Key.Key_F1 or _has_control(event):
            self._on_shortcut(event)
        else:
            self._on_key(event.key())

    def _on_shortcut(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        with_control = {Qt.Key.Key_N.value: self._ask_new, Qt.Key.Key_H.value: self._ask_home}
        if event.key() == Qt.Key.Key_F1:
            self._show_help()
        elif _has_control(event) and event.key() in with_control:
            with_control[event.key()]()


def _has_control(event: QKeyEvent) -> bool:
    return bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
