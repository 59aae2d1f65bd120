"""Turns presses into actions of Snakes and Ladders, and events into what the screen shows."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from qtgames.controllers.game import GO_KEYS
from qtgames.controllers.quiz import QuizController
from qtgames.controllers.results import turn_title
from qtgames.controllers.snakes import narration
from qtgames.controllers.snakes.help import how_to_play
from qtgames.controllers.snakes.playback import Playback
from qtgames.controllers.snakes.question import QuestionPresenter
from qtgames.models.quiz import Sources
from qtgames.models.snakes import SnakesModel
from qtgames.rules.dice import FACES
from qtgames.rules.game import Answered, Asked, Event, Skipped
from qtgames.rules.snakes.actions import LastRound, Rolled, Submitted
from qtgames.rules.snakes.state import Phase, SnakesState
from qtgames.storage.boards import CLASSIC, builtin_board
from qtgames.views.end import Result
from qtgames.views.kit.announce import announce
from qtgames.views.kit.notes import Note
from qtgames.views.snakes import SnakesScreen
from qtgames.views.standings import Standing

if TYPE_CHECKING:
    from qtgames.controllers.app import App


class SnakesController(QuizController):
    name = "snakes"
    view: SnakesScreen
    model: SnakesModel

    def __init__(self, app: "App") -> None:
        super().__init__(app, view := SnakesScreen())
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
        start = SnakesState.start(self._board or builtin_board(CLASSIC), self._table)
        model = SnakesModel(start, sources, self)
        model.question_countdown.changed.connect(self.view.popup.ring.show_time)
        self.app.voice.finished.connect(model.end_reading)
        self.view.board.set_board(start.board)
        self.view.board.set_players(start.table.players)
        self.view.ring.setVisible(start.game_ms > 0)
        self.view.message.setText(narration.opening(start))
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
        if not (self._playback.is_busy or self.model.is_computers_turn) and self._may_act():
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
        if not is_paused and not self._playback.is_busy:
            self._show_what_is_due()

    # From the game

    def _on_events(self, events: list[Event]) -> None:
        self.view.take_focus()
        self._show_last_round()
        match events[0]:
            case Rolled() as rolled:
                self._show_moving(rolled.seat)
                self._playback.show_roll(self._state, rolled)
            case Submitted(seat=seat, move=move) if move:
                self._show_moving(seat)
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
                announce(self.view, self.view.ring.text)
                self._read_if_due()
            case _:  # an undo, or the clock's end: either cuts into whatever is being shown
                self._show_state()

    def _show_state(self) -> None:
        self._playback.abandon()
        self.view.bar.show_paused(False)
        self._show_last_round()
        self.view.board.place_tokens(self._state.cells)
        self.view.tray.show_values([self._state.rolls_before[self._state.turn] or FACES[0]])
        self._open_question()
        self._show_what_is_due()

    def _show_last_round(self) -> None:
        is_last = self._state.is_past_time and not self._state.is_over
        self.view.ring.show_words(self.tr("Last round") if is_last else "")

    def _open_question(self) -> None:
        self._hold_input()
        self._question.open(self._state)

    def _show_moving(self, seat: int) -> None:
        self.view.show_question(False)
        self.view.go_button.setEnabled(False)
        self.view.board.set_waiting(None)
        self.view.board.dim_cell(None)
        self._show_turn(seat, is_everyones=False)

    def _show_what_is_due(self) -> None:
        view, state = self.view, self._state
        is_due = state.phase is Phase.QUESTION_DUE
        is_waiting = is_due and not state.is_for_roll
        is_judged = state.phase is Phase.ANSWERED and not state.is_for_roll
        view.board.light_range(
            state.destinations if is_judged else None, is_judged and state.verdicts[0].right
        )
        view.board.set_waiting(state.cell if is_waiting else None)
        view.show_question(state.card is not None and not state.is_over)
        view.undo_button.setVisible(state.can_undo)
        view.go_button.setEnabled(not self.model.is_computers_turn and not state.is_over)
        self._show_turn(state.turn, state.is_for_everyone and state.phase is not Phase.ROLL)
        if is_waiting:
            view.go_button.relabel(self.tr("Press the ?"), "question")
        elif is_due:
            view.go_button.relabel(self.tr("Ask the question"), "question")
        else:
            view.go_button.relabel(self.tr("Roll"), "dice")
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

    def _show_turn(self, seat: int, is_everyones: bool) -> None:
        view, state = self.view, self._state
        players, cells = state.table.players, view.board.cells
        at, to_go = narration.position(state.board, cells[seat])
        if is_everyones:
            view.banner.show_turn(
                None, self.tr("Everyone answers"), self.tr("Each right team rolls.")
            )
        elif len(players) == 1:
            view.banner.show_turn(players[seat], at, to_go)
        else:
            view.banner.show_turn(players[seat], turn_title(players[seat]), f"{at} · {to_go}")
        rows = [Standing(player, str(cell)) for player, cell in zip(players, cells, strict=True)]
        view.standings.show_rows(rows, None if is_everyones else seat)
        view.board.set_current(seat)
        view.show_die(self.app.roster.profile_of(players[seat]).die)
