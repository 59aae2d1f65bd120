"""Turns presses into actions of Snakes and Ladders, and events into what the screen shows."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from qtgames.controllers.game.controller import GO_KEYS
from qtgames.controllers.game.quiz import QuizController
from qtgames.controllers.snakes import narration
from qtgames.controllers.snakes.display import Display
from qtgames.controllers.snakes.help import how_to_play
from qtgames.controllers.snakes.playback import Playback
from qtgames.controllers.snakes.question import QuestionPresenter
from qtgames.models.game.quiz import Sources
from qtgames.models.snakes import SnakesModel
from qtgames.rules.game import Answered, Asked, Event, Skipped
from qtgames.rules.snakes.actions import LastRound, Rolled, Submitted
from qtgames.rules.snakes.state import Phase, SnakesState
from qtgames.storage.boards import CLASSIC, builtin_board
from qtgames.views.game.end import Result
from qtgames.views.kit.announce import announce
from qtgames.views.kit.notes import Note
from qtgames.views.snakes.screen import SnakesScreen

if TYPE_CHECKING:
    from qtgames.controllers.app import App

# A question that has been open this long is not read again after a pause: its clock starts.
_FREE_READING_MS = 20_000


class SnakesController(QuizController):
    name = "snakes"
    view: SnakesScreen
    model: SnakesModel

    def __init__(self, app: "App") -> None:
        super().__init__(app, view := SnakesScreen())
        self._display = Display(view, app.roster, self)
        self._playback = Playback(view, app.sounds, self)
        self._question = QuestionPresenter(view.popup, self)
        self._playback.finished.connect(self._show_what_is_due)
        for pressed in (view.go_button.clicked, view.tray.clicked, view.board.question_pressed):
            pressed.connect(self._go)
        view.popup.ring.ticked.connect(self._tick)
        view.undo_button.clicked.connect(self._undo)
        view.popup.undo_button.clicked.connect(self._undo)
        view.popup.skip_button.clicked.connect(self._skip)
        view.popup.submit_button.clicked.connect(self._submit)
        view.popup.teams.seat_clicked.connect(self._reopen_team)

    @property
    def _state(self) -> SnakesState:
        return self.model.state

    def leave(self) -> None:
        self._playback.abandon()
        super().leave()

    def _new_model(self, sources: Sources) -> SnakesModel:
        start = SnakesState.start(self._board or builtin_board(CLASSIC), self._setup)
        model = SnakesModel(start, sources, self)
        model.question_countdown.changed.connect(self.view.popup.ring.show_time)
        self.app.voice.finished.connect(model.end_reading)
        self._display.set_up(start)
        return model

    def _help(self) -> Sequence[Note]:
        return how_to_play(self._state)

    def _result(self) -> Result:
        return narration.result(self._state)

    # From the player

    def _on_key(self, key: int) -> None:
        if key in GO_KEYS:
            (self._submit if self._state.card else self._go)()
        elif key == Qt.Key.Key_S:
            self._skip()
        elif key == Qt.Key.Key_U:
            self._undo()
        elif key == Qt.Key.Key_0 and self._is_entering_teams:
            self._enter_team(None)
        elif key == Qt.Key.Key_Backspace and self._is_entering_teams:
            self._question.teams.take_back()
            self._show_question()
        else:
            super()._on_key(key)

    @property
    def _is_entering_teams(self) -> bool:
        return self._state.phase is Phase.ASKING and self._state.is_for_everyone

    def _go(self) -> None:
        # In this order, as the end of a teacher's pause can set a token moving.
        if self._may_act() and not (self._playback.is_busy or self.model.is_computers_turn):
            self._hold_input()
            if self._state.phase is Phase.ROLL:
                self.model.roll()
            else:
                self.model.ask(self._reads_aloud)

    def _choose(self, choice: int) -> None:
        if not self._is_entering_teams:
            super()._choose(choice)
        elif self._state.card and choice < len(self._state.card.order):
            self._enter_team(choice)

    def _enter_team(self, choice: int | None) -> None:
        if not self._is_input_held:
            self._question.teams.enter(choice)
            self._show_question()

    def _reopen_team(self, seat: int) -> None:
        if self._is_entering_teams:
            self._question.teams.reopen(seat)
            self._show_question()

    def _submit(self) -> None:
        if not (self.view.popup.submit_button.isEnabled() and self._may_act()):
            return
        self._hold_input()
        if self._is_entering_teams:
            self.model.answer_all(self._question.teams.choices)
        else:
            self.model.submit()

    def _skip(self) -> None:
        if self._may_act():
            self.model.skip()

    def _undo(self) -> None:
        if self._may_act():
            self.model.undo()

    def _toggle_pause(self) -> None:
        if not self._state.rules.teacher_led:
            self.pause()
        else:
            self._set_paused(not self.model.is_paused)

    def _set_paused(self, is_paused: bool) -> None:
        super()._set_paused(is_paused)
        self.view.bar.show_paused(is_paused)
        if not is_paused and self.model.question_open_ms > _FREE_READING_MS:
            self.model.end_reading()
        was_busy = self._playback.is_busy
        self._playback.set_paused(is_paused)
        if not is_paused and not was_busy:
            self._show_what_is_due()

    # From the game

    def _on_events(self, events: list[Event]) -> None:
        self.view.take_focus()
        self._display.show_last_round(self._state)
        if isinstance(events[0], LastRound):
            announce(self.view, self.view.ring.text)
        match next((each for each in events if not each.is_only_news), events[0]):
            case Rolled() as rolled:
                self._display.show_moving(self._state, rolled.seat)
                self._playback.show_roll(self._state, rolled)
            case Submitted(seat=seat, move=move) if move:
                self._display.show_moving(self._state, seat)
                self._playback.show_question_move(self._state, seat, move)
            case Submitted(right=right):
                self.view.message.setText("" if right else self.tr("No roll this time."))
                self._show_what_is_due()
            case Skipped():
                self.model.ask(self._reads_aloud)
            case Asked(card=card):
                if card and not self._state.is_being_read:
                    self._present(card, aloud=False)
                self._open_question()
                self._show_what_is_due()
            case Answered(attempts=attempts):
                self._present_verdict(narration.verdict(self._state), attempts)
                self._show_what_is_due()
            case LastRound():
                if not self._playback.is_busy:  # it has cut off any reading, or thinking
                    self._show_what_is_due()
            case _:  # an undo, or the clock's end: either cuts into whatever is being shown
                self._show_state()

    def _show_state(self) -> None:
        self._playback.abandon()
        self.view.bar.show_paused(False)
        self._display.show_last_round(self._state)
        self._display.place_pieces(self._state)
        self._open_question()
        self._show_what_is_due()

    def _open_question(self) -> None:
        self._hold_input()
        self._question.open(self._state)

    def _show_what_is_due(self) -> None:
        view, state = self.view, self._state
        self._display.show_due(state, self.model.is_computers_turn)
        if state.is_over:
            self._end()
        elif state.card:
            self._show_question()
            self._read_if_due()
        elif state.phase is Phase.ROLL and state.rules.answer_to_roll:
            self.model.roll()  # it was earned, and asked for, with the answer
            return
        elif not self.model.is_paused:
            announce(view, view.banner.name.text(), view.go_button.text())
        self.model.let_computer_think()

    def _read_if_due(self) -> None:
        """From the start, also after a pause has cut a reading short."""
        state = self._state
        if state.card and state.phase is Phase.ASKING and state.is_being_read:
            self.view.popup.ring.show_time(state.question_ms, state.question_ms)
            if not self.model.is_paused:
                self._present(state.card, aloud=True)

    def _show_question(self) -> None:
        self._question.show(self._state, self.model.is_computers_turn)
