"""Turns the teacher's presses into the actions of a live lesson in teams, and shows its end."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt

from qtgames.controllers.live.controller import LiveController
from qtgames.controllers.live.teams import narration
from qtgames.controllers.live.teams.pacing import Pacing
from qtgames.controllers.shell import Shell
from qtgames.models.live.session import LiveSession
from qtgames.models.live.teams.game import TeamsGame
from qtgames.rules.live.teams.chart import spots_to_show
from qtgames.rules.live.teams.state import Phase, TeamsState
from qtgames.views.kit.buttons import ENTER_KEYS
from qtgames.views.kit.notes import Note
from qtgames.views.live.teams.screen import TeamsScreen
from qtgames.views.questions.card import option_for_key


class TeamsController(LiveController):
    view: TeamsScreen
    model: TeamsGame
    pacing: Pacing

    def __init__(self, app: Shell) -> None:
        super().__init__(app, view := TeamsScreen())
        view.go_button.clicked.connect(self._step)
        view.skip_button.clicked.connect(self._skip)

    def play(self, session: LiveSession, open_seats: Callable[[], object]) -> None:
        is_new = not session.game.is_started
        super().play(session, open_seats)
        if is_new:
            self.pacing.open_lesson()

    def _stop_playing(self) -> None:
        self.pacing.leave()

    @property
    def _state(self) -> TeamsState:
        return self.model.state

    def _begin(self) -> None:
        super()._begin()
        self.pacing = Pacing(self.app, self.view, self.session, self.model)
        self.pacing.asking.connect(self._hold_input)
        self.pacing.ended.connect(self._end)
        self._set_paused(False)

    def _help(self) -> Sequence[Note]:
        return narration.how_to_play(self._state)

    # From the teacher

    def _on_key(self, key: int) -> None:
        if key in ENTER_KEYS:
            if not (self.view.pad.is_open and self.view.pad.enter()):
                self._step()
        elif key == Qt.Key.Key_Space:
            self._ask_next()
        elif key == Qt.Key.Key_S:
            self._skip()
        elif (option := option_for_key(key)) is not None:
            self.view.pad.press_option(option)
        else:
            self.pacing.question.take_key(key)
            super()._on_key(key)

    def _may_act(self) -> bool:
        """Going on ends a pause."""
        if self._is_input_held or not self._is_live:
            return False
        self._hold_input()
        if self.model.is_paused:
            self._set_paused(False)
        return True

    def _step(self) -> None:
        """What the large button says. After the throws it leaves the board up."""
        state = self._state
        if state.phase is Phase.ASKING:
            if any(each.answered for each in self.model.turnouts):
                self._settled_at = 0  # with an answer in, this is no stray second press
            if self._may_act():
                self.model.reveal()
        elif state.phase is Phase.REVEALED and state.to_throw:
            if self._may_act():
                self.model.go_on()
        else:
            self._ask_next()

    def _ask_next(self) -> None:
        """The dice are thrown first. A second press does not wait for them."""
        if self._state.phase is Phase.ASKING or not self._may_act():
            return
        if self._state.phase is Phase.REVEALED and self._state.to_throw:
            self.pacing.asks_next = True
            self.model.go_on()
            return
        self.pacing.cut_short()
        self.model.ask()

    def _skip(self) -> None:
        if self._state.phase is Phase.ASKING and self._may_act():
            self.model.skip()

    def _show_seats(self) -> None:
        self.pacing.asks_next = False
        super()._show_seats()

    @property
    def _what_ending_does(self) -> str:
        return self.tr("The furthest team wins. Any roll that has been earned is made first.")

    def _end_now(self) -> None:
        self.pacing.cut_short()
        if self._state.is_over:  # the last throw was still being shown
            self.pacing.show_what_is_due()
        self.model.end_now()

    def _set_paused(self, is_paused: bool) -> None:
        super()._set_paused(is_paused)
        self.pacing.set_paused(is_paused)

    # From the lesson

    def _end(self) -> None:
        if self.view.end.isHidden():
            spots = spots_to_show(self._state.attempts, self.model.known_answers)
            self._show_end(narration.result(self._state), spots)
