"""Turns presses into actions of Rival race, and events into what the screen shows."""

from collections.abc import Sequence

from PySide6.QtCore import Qt

from qtgames.controllers.game.controller import GO_KEYS
from qtgames.controllers.game.quiz import QuizController
from qtgames.controllers.rivals import chatter, narration, pace
from qtgames.controllers.rivals.display import Display
from qtgames.controllers.rivals.help import how_to_play
from qtgames.controllers.rivals.playback import Playback
from qtgames.controllers.shell import Shell
from qtgames.games.rivals import RIVALS
from qtgames.models.game.quiz import Sources
from qtgames.models.rivals import RivalsModel
from qtgames.models.sound.effects import Sound
from qtgames.rules.game import Answered, Asked, Event
from qtgames.rules.rivals.actions import Moved, RunCompleted, Thrown
from qtgames.rules.rivals.phase import Phase
from qtgames.rules.rivals.state import RivalState
from qtgames.views.game.end import Result
from qtgames.views.kit.notes import Note
from qtgames.views.rivals.screen import RivalsScreen

_DIE_KEYS = {
    Qt.Key.Key_Left.value: 0,
    Qt.Key.Key_1.value: 0,
    Qt.Key.Key_Right.value: 1,
    Qt.Key.Key_2.value: 1,
}


class RivalsController(QuizController):
    """Once a race has begun, it waits only for an answer, a die, or a solution to be read."""

    game = RIVALS
    view: RivalsScreen
    model: RivalsModel

    def __init__(self, app: Shell) -> None:
        super().__init__(app, view := RivalsScreen())
        self._display = Display(view, app.roster, self)
        self._playback = Playback(view, self._display, app, self)
        self._playback.finished.connect(self._on_played)
        view.go_button.clicked.connect(self._go)
        view.popup.go_button.clicked.connect(self._go)
        view.tray.clicked.connect(self._begin_race)
        view.die_picked.connect(self._pick)

    @property
    def _state(self) -> RivalState:
        return self.model.state

    def leave(self) -> None:
        self._playback.abandon()
        super().leave()

    def _new_model(self, sources: Sources) -> RivalsModel:
        model = RivalsModel(RIVALS.start(self._setup, self._board), sources, self)
        model.look.changed.connect(self.view.popup.go_button.hold)
        self._display.set_up(model.state)
        return model

    def _help(self) -> Sequence[Note]:
        return list(how_to_play(self._state))

    def _result(self) -> Result:
        return narration.result(self._state)

    # From the player

    def _on_key(self, key: int) -> None:
        if key in GO_KEYS:
            self._go()
        elif key in _DIE_KEYS and self._state.phase is Phase.PICKING:
            self._pick(_DIE_KEYS[key])
        else:
            super()._on_key(key)

    def _go(self) -> None:
        if self._state.phase is not Phase.ANSWERED:
            self._begin_race()
        elif self._may_act():
            self._playback.abandon()  # the cheer need not be sat through
            self.model.go_on()

    def _begin_race(self) -> None:
        if not self.model.actions and self._may_act():
            self._open_turn()

    def _pick(self, die: int) -> None:
        if not self._playback.is_busy and self._may_act():
            self.view.message.setText("")  # "Pick a die!" is done with
            self.model.pick(die)

    def _set_paused(self, is_paused: bool) -> None:
        super()._set_paused(is_paused)
        was_busy = self._playback.is_busy
        self._playback.set_paused(is_paused)
        if not is_paused and not was_busy:
            self._show_what_is_due()

    # From the game

    def _on_events(self, events: list[Event]) -> None:
        self.view.take_focus()
        match events[0]:
            case Asked():
                self._open_question()
                self.question.read(aloud=self._reads_aloud)
                self._show_what_is_due()
            case Answered():
                self._show_answer(events[-1] if isinstance(events[-1], RunCompleted) else None)
            case Thrown() as thrown:
                self._hold_input()
                self._playback.show_throw(self._state, thrown)
            case Moved() as moved:
                self._playback.show_move(self._state, moved)
            case _:
                self._show_what_is_due()

    def _show_answer(self, run: RunCompleted | None) -> None:
        self._hold_input()
        self.question.tell(narration.heading(self._state))
        self._show_what_is_due()
        if run:
            self.app.sounds.play(Sound.DIAMOND if run.diamonds else Sound.SHIELD)
            heading, detail = narration.run_reward(run.diamonds)
            self.view.popup.heading.setText(heading)
            self.view.popup.detail.setText(detail)
            self._display.say(self._state, chatter.about_run(run))
        if self._state.is_right:
            self.view.popup.token.jump()

    def _show_state(self) -> None:
        self._playback.abandon()
        self._display.place_pieces(self._state)
        self._open_question()
        self._show_what_is_due()

    def _open_question(self) -> None:
        self._hold_input()
        self.question.open()

    def _on_played(self) -> None:
        if self._state.phase is Phase.ANSWERED:  # the cheer is over
            self.model.go_on()
        else:
            self._show_what_is_due()

    def _show_what_is_due(self) -> None:
        state = self._state
        self._display.show_due(state, has_begun=bool(self.model.actions))
        if state.is_over:
            self._end()
        elif state.round:
            self._show_question()
        elif state.is_finish_certain or narration.ends_alike(state):
            first = state.choices[0]
            self.model.pick(1 if first.end < first.landing else 0)  # not by way of a snake
        elif self.model.actions:
            self._open_turn()

    def _open_turn(self) -> None:
        if self._state.phase is Phase.RIVAL:
            self.model.play_rival()
        else:
            self.model.ask()

    def _show_question(self) -> None:
        state, button = self._state, self.view.popup.go_button
        self.question.reveal()
        self._display.show_question(state)
        if not self.model.look_left_ms:
            button.hold(0, 0)
            button.setEnabled(state.phase is Phase.ANSWERED)
        card = state.round and state.round.card
        has_more_to_read = card and card.question.explanation
        if state.is_right and not has_more_to_read and not self.model.is_paused:
            self._playback.rest(pace.cheer_ms(state))
