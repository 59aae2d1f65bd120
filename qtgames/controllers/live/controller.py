"""What every live lesson gets alike on the projector: pause, more time, the end and the way out."""

from collections.abc import Callable, Sequence
from typing import Protocol, cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from qtgames.controllers.game.controller import GameController
from qtgames.controllers.shell import Shell
from qtgames.controllers.teach.again import keep_weak_spots, teach_again
from qtgames.controllers.teach.lesson import END_KEYS, MORE_MINUTES
from qtgames.errors import BadInputError
from qtgames.models.live.session import LiveSession
from qtgames.rules.game import GameState
from qtgames.rules.teach.review import WeakSpot
from qtgames.storage.history.journal import Journal
from qtgames.storage.records import Record
from qtgames.views.game.end import Result
from qtgames.views.kit.dialog import Choice
from qtgames.views.live.screen import LiveScreen
from qtgames.views.teach.review import weak_spot_row

_LONGEST_REPORTED = 2000  # actions


class _State(GameState, Protocol):
    @property
    def can_add_time(self) -> bool: ...


class _Game(Protocol):
    is_paused: bool

    @property
    def state(self) -> _State: ...
    @property
    def journal(self) -> Journal: ...
    @property
    def record(self) -> Record: ...
    def set_paused(self, is_paused: bool) -> None: ...
    def add_time(self, minutes: int) -> None: ...


class LiveController(GameController):
    view: LiveScreen
    model: _Game
    session: LiveSession

    def __init__(self, app: Shell, view: LiveScreen) -> None:
        super().__init__(app, view)
        self._is_live = False
        self._open_seats: Callable[[], object] = bool
        view.sign.pupils_button.clicked.connect(self._show_seats)
        view.bar.time_button.clicked.connect(self._add_time)
        view.bar.end_button.clicked.connect(self._ask_to_end)
        view.end.time_button.clicked.connect(self._play_on)
        view.end.teach_button.clicked.connect(self._teach_again)
        view.marks_button.clicked.connect(self._open_marks)

    def play(self, session: LiveSession, open_seats: Callable[[], object]) -> None:
        """Starts the lesson, or goes on with it. Leaving this screen closes the session."""
        self.leave()
        self.session, self.model, self._open_seats = session, cast(_Game, session.game), open_seats
        session.setParent(self)
        session.game.setParent(session)
        session.start()  # the devices come first: drawing this screen would hold them up
        self.restart()

    @property
    def record(self) -> Record | None:
        """Writing a long one into a fault's report would hold the whole class up."""
        record = self.model.record if self._is_live else None
        return record if record and len(record.actions) <= _LONGEST_REPORTED else None

    def leave(self) -> None:
        super().leave()
        if self._is_live:
            self._is_live = False
            self._stop_playing()
            self.model.set_paused(True)
            self.session.close()
            self.session.deleteLater()

    def settle(self, then: Callable[[], object]) -> None:
        def leave() -> None:
            self.app.go_home()
            then()

        if self.model.state.is_over:
            then()
        else:
            self._ask_to_leave(Choice(self.tr("Leave"), leave, "home"))

    def may_close(self) -> bool:
        if not self.model.state.is_over:
            self._ask_to_leave(Choice(self.tr("Quit"), self._quit))
        return self.model.state.is_over

    # What a way to play fills in

    def _begin(self) -> None:
        self._is_live = True
        self.session.failed.connect(self._give_up)

    def _stop_playing(self) -> None:
        """The screen is being left."""

    @property
    def _what_ending_does(self) -> str:
        raise NotImplementedError

    def _end_now(self) -> None:
        raise NotImplementedError

    def _set_paused(self, is_paused: bool) -> None:
        self.model.set_paused(is_paused)
        self.view.bar.show_paused(is_paused)

    def _show_end(self, result: Result, spots: Sequence[WeakSpot]) -> None:
        state, end = self.model.state, self.view.end
        self._finish(result)
        end.again_button.hide()
        end.time_button.setVisible(state.can_add_time)
        has_class = self.session.setup.class_id is not None
        self.view.marks_button.setVisible(has_class and bool(state.attempts))
        end.cover()  # so that one Enter too many does not close the podium
        end.show_weak_spots([weak_spot_row(spot) for spot in spots])
        if state.attempts:
            keep_weak_spots(self.app, self.model.journal, spots)

    # From the teacher

    def _show_seats(self) -> None:
        self._open_seats()

    def _toggle_pause(self) -> None:
        self._set_paused(not self.model.is_paused)

    def _on_key(self, key: int) -> None:
        if key == Qt.Key.Key_P:
            self._show_seats()
        elif key == Qt.Key.Key_Escape:
            self._toggle_pause()
        elif key == Qt.Key.Key_Plus:
            self._add_time()

    def _on_shortcut(self, event: QKeyEvent) -> None:
        if event.keyCombination() != END_KEYS:
            super()._on_shortcut(event)
        elif not (event.isAutoRepeat() or self.model.state.is_over):
            self._ask_to_end()

    def _add_time(self) -> None:
        self.model.add_time(MORE_MINUTES)

    def _play_on(self) -> None:
        if not self._is_input_held:
            self._hold_input()
            self._add_time()
            self.view.uncover()
            self._set_paused(False)

    def _ask_to_end(self) -> None:
        end = Choice(self.tr("End now"), self._end_now, "flag")
        self._interrupt(self.tr("End the lesson now?"), self._what_ending_does, end)

    def _teach_again(self) -> None:
        if not self._is_input_held:
            teach_again(self.app, self.model.journal)

    def _open_marks(self) -> None:
        if not self._is_input_held:
            self.app.open_gradebook(self.session.setup.class_id, by_lesson=True)

    def _ask_new(self) -> None:
        """A new lesson begins in the lobby."""

    def _ask_home(self) -> None:
        if self.model.state.is_over:
            self.app.go_home()
        else:
            self._ask_to_leave(Choice(self.tr("Leave"), self.app.go_home, "home"))

    def _ask_to_leave(self, leave: Choice) -> None:
        text = self.tr("The pupils’ devices wait until the lesson is continued.")
        self._interrupt(self.tr("Leave the lesson?"), text, leave)

    def _quit(self) -> None:
        self.app.go_home()
        self.app.window.close()

    def _give_up(self, error: BadInputError) -> None:
        self.app.go_home()
        self.app.alert(self.tr("The lesson has stopped"), str(error))
