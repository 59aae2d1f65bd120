"""Turns presses into actions of Snakes and Ladders, and events into what the screen shows."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from qtgames.controllers.game.controller import GO_KEYS
from qtgames.controllers.game.quiz import QuizController
from qtgames.controllers.shell import Shell
from qtgames.controllers.snakes import narration
from qtgames.controllers.snakes.display import Display
from qtgames.controllers.snakes.help import how_to_play
from qtgames.controllers.snakes.playback import Playback
from qtgames.controllers.snakes.question import show_popup
from qtgames.controllers.teach.lesson import END_KEYS, LessonControls
from qtgames.games.snakes import SNAKES
from qtgames.models.game.quiz import Sources
from qtgames.models.snakes import SnakesModel
from qtgames.rules.game import Answered, Asked, Event, MarkingBegan, Skipped
from qtgames.rules.snakes.actions import LastRound, Reopened, Rolled, Submitted, TimeAdded
from qtgames.rules.snakes.state import Phase, SnakesState
from qtgames.storage.boards import CLASSIC, builtin_board
from qtgames.storage.history.games import Origin
from qtgames.storage.history.journal import Journal
from qtgames.views.game.end import Result
from qtgames.views.kit.announce import announce
from qtgames.views.kit.dialog import Choice
from qtgames.views.kit.notes import Note
from qtgames.views.snakes.screen import SnakesScreen


class SnakesController(QuizController):
    game = SNAKES
    view: SnakesScreen
    model: SnakesModel

    def __init__(self, app: Shell) -> None:
        super().__init__(app, view := SnakesScreen())
        self._display = Display(view, app.roster, self)
        self._playback = Playback(view, app.sounds, self)
        self.lesson = LessonControls(app, view, self._interrupt, lambda: self._is_input_held, self)
        self.lesson.pausing.connect(self._pause_for_sheet)
        self.lesson.resuming.connect(self._resume)
        self.question.changed.connect(self._show_question)
        self._playback.finished.connect(self._show_what_is_due)
        for pressed in (view.go_button.clicked, view.tray.clicked, view.board.question_pressed):
            pressed.connect(self._go)
        view.popup.ring.ticked.connect(self._tick)
        view.undo_button.clicked.connect(self._undo)
        view.popup.undo_button.clicked.connect(self._undo)
        view.popup.skip_button.clicked.connect(self._skip)
        view.popup.submit_button.clicked.connect(self._submit)
        view.popup.no_answer_button.clicked.connect(self.question.enter_no_answer)
        view.popup.right_button.clicked.connect(self._mark_right)
        view.popup.wrong_button.clicked.connect(self._mark_wrong)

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

    def restart(self) -> None:
        if self._is_live and self._plan and (lesson := self._recorder.journal.lesson):
            self._plan = replace(self._plan, teams=lesson.teams)  # with its latecomers
        super().restart()

    def _begin_new(self, origin: Origin, sources: Sources, remark: str) -> None:
        super()._begin_new(origin, sources, remark)
        self.lesson.show_teams()

    def _record(self, journal: Journal, sources: Sources) -> None:
        super()._record(journal, sources)
        self.lesson.follow(self.model, journal)

    def _end(self) -> None:
        super()._end()
        self.lesson.show_end()

    def _help(self) -> Sequence[Note]:
        return how_to_play(self._state)

    def _result(self) -> Result:
        return narration.result(self._state)

    # From the player

    def _on_key(self, key: int) -> None:
        if key in GO_KEYS:
            (self._submit if self._state.round else self._go)()
        elif key == Qt.Key.Key_S:
            self._skip()
        elif key == Qt.Key.Key_U:
            self._undo()
        elif key == Qt.Key.Key_T:
            self.lesson.show_teams()
        elif key == Qt.Key.Key_Plus:
            self.lesson.add_time()
        else:
            super()._on_key(key)

    def _on_shortcut(self, event: QKeyEvent) -> None:
        if event.keyCombination() == END_KEYS and not event.isAutoRepeat():
            self.lesson.ask_to_end()
        else:
            super()._on_shortcut(event)

    def _go(self) -> None:
        # In this order, as the end of a teacher's pause can set a token moving.
        if self._may_act() and not (self._playback.is_busy or self.model.is_computers_turn):
            self._hold_input()
            if self._state.phase is Phase.ROLL:
                self.model.roll()
            else:
                self.model.ask(self._reads_aloud)

    def _submit(self) -> None:
        if self.model.can_go_on and self._may_act():
            self._hold_input()
            self.model.go_on()

    def _skip(self) -> None:
        """Beside a team's name it reads as "skip this team", and S lies between A and D."""
        if self._state.rules.teacher_led and self.question.entered and not self._is_input_held:
            skip = Choice(self.tr("Skip the question"), self._skip_anyway, "skip")
            text = self.tr("The answers that you have entered for it will not count.")
            self._interrupt(self.tr("Skip this question for every team?"), text, skip)
        elif self._may_act():
            self.model.skip(self._reads_aloud)

    def _skip_anyway(self) -> None:
        self._resume()
        self.model.skip(self._reads_aloud)

    def _undo(self) -> None:
        if self._may_act():
            self.model.undo()

    def _mark_right(self) -> None:
        self.question.mark(True)

    def _mark_wrong(self) -> None:
        self.question.mark(False)

    def _toggle_pause(self) -> None:
        if not self._state.rules.teacher_led:
            self.pause()
        else:
            self._set_paused(not self.model.is_paused)

    def _set_paused(self, is_paused: bool) -> None:
        super()._set_paused(is_paused)
        self.view.bar.show_paused(is_paused)
        was_busy = self._playback.is_busy
        self._playback.set_paused(is_paused)
        if not is_paused and not was_busy:
            self._show_what_is_due()

    # From the game

    def _on_events(self, events: list[Event]) -> None:
        self.view.take_focus()
        self._display.show_last_round(self._state)
        self._tell_news(events)
        match next((each for each in events if not each.is_only_news), events[0]):
            case Rolled() as rolled:
                self._display.show_moving(self._state, rolled.seat, rolled.move.start)
                self._playback.show_roll(self._state, rolled)
            case Submitted(seat=seat, move=move) if move:
                self._display.show_moving(self._state, seat, move.start)
                self._playback.show_question_move(self._state, seat, move)
            case Submitted(seat=seat, right=right):
                line = self.tr("No roll this time.")
                if not self._state.rules.everyone_answers:
                    line = narration.about(self._state, seat, line)
                self.view.message.setText("" if right else line)
                self._show_what_is_due()
            case Skipped():
                pass  # another question follows at once
            case Asked():
                if not self._state.is_being_read:
                    self.question.read(aloud=False)
                self._open_question()
                self._show_what_is_due()
            case Answered() | MarkingBegan():
                self._show_answer()
            case LastRound() | TimeAdded():
                if not self._playback.is_busy:  # it has cut off any reading, or thinking
                    self._show_what_is_due()
            case (
                _
            ):  # an undo, or the game's end or reopening: each cuts into whatever is being shown
                self._show_state()

    def _tell_news(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, Reopened):
                self.end.close()
                self.view.end.uncover()
                self._hold_input()
                self.view.take_focus()
            elif isinstance(event, LastRound):
                announce(self.view, self.tr("Last round"))
            elif isinstance(event, TimeAdded):
                announce(self.view, self.tr("Time added"), self.view.ring.text)

    def _show_answer(self) -> None:
        asked = self._state.round
        if (
            asked and asked.is_typed and asked.timed_out
        ):  # the Enter that was meant for it comes now
            self._hold_input()
        self.question.tell("" if asked and asked.is_open else narration.verdict(self._state))
        self._show_what_is_due()

    def _show_state(self) -> None:
        self._playback.abandon()
        self.view.bar.show_paused(False)
        self._display.show_last_round(self._state)
        self._display.place_pieces(self._state)
        self._open_question()
        self._show_what_is_due()

    def _open_question(self) -> None:
        self._hold_input()
        self.question.open()

    def _show_what_is_due(self) -> None:
        state = self._state
        self._display.show_due(state, self.model.is_computers_turn)
        if state.is_over:
            self._end()
        elif state.round:
            self.question.reveal()
            self._show_question()
            self._read_if_due()
        elif self.model.roll_if_earned():
            return
        elif not self.model.is_paused:
            self._display.announce_turn()
        self.model.let_computer_think()

    def _read_if_due(self) -> None:
        """From the start, also after a pause has cut a reading short."""
        state = self._state
        if state.phase is Phase.ASKING and state.is_being_read:
            self.view.popup.ring.show_time(state.question_ms, state.question_ms)
            if not self.model.is_paused:
                self.question.read(aloud=True)

    def _show_question(self) -> None:
        show_popup(self.view.popup, self.model, self.question.seat)
