"""A live Rival race."""

from PySide6.QtCore import QObject

from qtgames.models.game.countdown import Countdown
from qtgames.models.game.mode import ModeModel
from qtgames.models.game.quiz import Sources
from qtgames.rules.dice import roll_pair
from qtgames.rules.rivals.actions import GoOn, Pick, RivalTurn, Throw
from qtgames.rules.rivals.phase import Phase
from qtgames.rules.rivals.play import rival_turn
from qtgames.rules.rivals.state import RivalState


class RivalsModel(ModeModel[RivalState]):
    def __init__(self, start: RivalState, sources: Sources, parent: QObject | None = None) -> None:
        super().__init__(start, sources, parent)
        self.look = Countdown(self._stopwatch, self)  # while a missed question's solution stays

    @property
    def look_left_ms(self) -> int:
        state = self.state
        look_ms = state.racer.learner.look_ms if state.phase is Phase.ANSWERED else 0
        return max(0, state.since + look_ms - self.elapsed_ms)

    def ask(self, aloud: bool = False) -> None:
        if self.state.phase is Phase.QUESTION_DUE:
            self._ask_next(is_ending=self.state.is_mending, aloud=aloud)

    def go_on(self) -> None:
        """From a solution: to the throw, the step or the next missed question."""
        if self.state.has_earned_throw:
            self._do(Throw, *roll_pair(self._chance.for_draw("roll", len(self.state.attempts))))
        elif self.state.phase is Phase.ANSWERED and not self.look_left_ms:
            self._do(GoOn)

    def pick(self, die: int) -> None:
        if self.state.phase is Phase.PICKING:
            self._do(Pick, die)

    def play_rival(self) -> None:
        if (state := self.state).phase is Phase.RIVAL:
            rng = self._chance.for_draw(f"rival {state.turn}", state.lap)
            self._do(RivalTurn, *rival_turn(state, rng))

    def _set_clocks(self) -> None:
        super()._set_clocks()
        self.look.stop()
        if self.look_left_ms:
            self.look.run(self.state.racer.learner.look_ms, self.state.since)
