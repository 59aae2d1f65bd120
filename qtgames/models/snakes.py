"""A live game of Snakes and Ladders."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject

from qtgames.models.game.clocks import Stopwatch
from qtgames.models.game.countdown import Countdown
from qtgames.models.game.quiz import QuizModel, Sources
from qtgames.rules.dice import roll_die
from qtgames.rules.game import Skip
from qtgames.rules.players.player import Player
from qtgames.rules.questions.question import Card
from qtgames.rules.snakes.actions import AnswerAll, EndReading, Roll, Submit, Undo
from qtgames.rules.snakes.state import OPTIONS_SHOWN, Phase, SnakesState

# Long enough for the others to follow, and well within the shortest question clock.
COMPUTER_PAUSES_MS = {
    Phase.ROLL: 600,
    Phase.QUESTION_DUE: 700,
    Phase.ASKING: 2400,
    Phase.ANSWERED: 1700,
}


class SnakesModel(QuizModel[SnakesState]):
    def __init__(self, start: SnakesState, sources: Sources, parent: QObject | None = None) -> None:
        super().__init__(start, sources, parent)
        self.question_countdown = Countdown(self._stopwatch, self)
        self.question_countdown.expired.connect(self._let_time_pass)
        # The computer may have the first turn, when the game's own stopwatch is not yet running.
        self._thinking_time = Stopwatch(sources.clock)
        self._thinking = Countdown(self._thinking_time, self)
        self._thinking.expired.connect(self._play_for_computer)

    @property
    def is_computers_turn(self) -> bool:
        state = self.state
        return bool(self.player.computer) and not state.is_everyones_turn and not state.is_over

    @property
    def question_open_ms(self) -> int:
        return self.elapsed_ms - self.state.asked_at if self.state.phase is Phase.ASKING else 0

    def roll(self) -> None:
        if self.state.phase is Phase.ROLL:
            self._do(Roll, roll_die(self._chance.for_draw("roll", self.state.rolls)))

    def ask(self, aloud: bool = False) -> None:
        if self.state.phase is Phase.QUESTION_DUE:
            self._ask(
                None if self.state.is_for_everyone else self.player.difficulty, OPTIONS_SHOWN, aloud
            )

    def end_reading(self) -> None:
        if self.state.phase is Phase.ASKING and self.state.is_being_read:
            self._do(EndReading)

    def answer_all(self, choices: Sequence[int | None]) -> None:
        """The computers' places in `choices` are filled in here."""
        if self.state.phase is Phase.ASKING and self.state.is_for_everyone and self.state.card:
            card, players = self.state.card, self.state.setup.players
            filled = (
                self._computer_choice(player.computer, card, seat) if player.computer else choice
                for seat, (player, choice) in enumerate(zip(players, choices, strict=True))
            )
            self._do(AnswerAll, tuple(filled))

    def submit(self) -> None:
        if self.state.phase is Phase.ANSWERED:
            rng = self._chance.for_draw("cell", len(self.state.attempts))
            self._do(
                Submit, None if self.state.is_for_roll else rng.choice(self.state.destinations)
            )

    def skip(self) -> None:
        if self.state.phase is Phase.ASKING and self.state.rules.teacher_led:
            self._do(Skip)

    def undo(self) -> None:
        if self.state.can_undo:
            self._do(Undo)

    def let_computer_think(self) -> None:
        """The screen calls this once it has shown the last move. Any action cancels it."""
        if self.is_computers_turn and not self.is_paused:
            self._thinking_time.set_running(True)
            # If each pause made it start afresh, enough of them would run its question out.
            self._thinking_time.reset(self.question_open_ms)
            self._thinking.run(COMPUTER_PAUSES_MS[self.state.phase])

    def _play_for_computer(self) -> None:
        card, computer = self._open_card(), self.player.computer
        if card and computer:
            self.answer(self._computer_choice(computer, card, self.state.turn))
        else:
            due: dict[Phase, Callable[[], None]] = {
                Phase.ROLL: self.roll,
                Phase.QUESTION_DUE: self.ask,
                Phase.ANSWERED: self.submit,
            }
            due[self.state.phase]()

    def _who_answers(self) -> Sequence[Player]:
        return self.state.setup.players if self.state.is_for_everyone else [self.player]

    def _open_card(self) -> Card | None:
        is_open = self.state.phase is Phase.ASKING and not self.state.is_for_everyone
        return self.state.card if is_open else None

    def _set_clocks(self) -> None:
        state = self.state
        self._stopwatch.set_running(self.is_under_way and not self.is_paused)
        for countdown in (self.countdown, self.question_countdown, self._thinking):
            countdown.stop()
        if state.game_ms:
            self.countdown.run(state.game_ms)
        if state.is_past_time:  # the last round is being played out
            self.countdown.stop()
        if state.is_question_clock_running:
            self.question_countdown.run(state.question_ms, state.asked_at)
