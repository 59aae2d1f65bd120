"""A live game of Snakes and Ladders."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QObject

from qtgames.models.game.clocks import Stopwatch
from qtgames.models.game.countdown import Countdown
from qtgames.models.game.quiz import QuizModel, Sources
from qtgames.rules.dice import roll_die
from qtgames.rules.game import Skip
from qtgames.rules.questions.category import Category
from qtgames.rules.snakes.actions import AddTime, EndNow, EndReading, Roll, Submit, Undo
from qtgames.rules.snakes.state import Phase, SnakesState

# A question that has been open this long is not read again after a pause: its clock starts.
_FREE_READING_MS = 20_000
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
    def can_go_on(self) -> bool:
        """From the question that is showing."""
        is_judged = self.state.phase is Phase.ANSWERED
        return (is_judged or self.can_reveal) and not self.is_computers_turn

    @property
    def question_open_ms(self) -> int:
        return self.elapsed_ms - self.state.asked_at if self.state.phase is Phase.ASKING else 0

    def roll(self) -> None:
        if self.state.phase is Phase.ROLL:
            self._do(Roll, roll_die(self._chance.for_draw("roll", self.state.rolls)))

    def roll_if_earned(self) -> bool:
        """Where a right answer earns the roll, submitting the answer also asks for it."""
        is_earned = self.state.phase is Phase.ROLL and self.state.rules.answer_to_roll
        if is_earned:
            self.roll()
        return is_earned

    def ask(self, aloud: bool = False) -> None:
        if self.state.phase is Phase.QUESTION_DUE:
            category = None if self.state.is_for_everyone else self.player.difficulty
            self._ask(self.state.seats_to_ask, category, aloud)
            self._let_computers_join_in()

    def end_reading(self) -> None:
        if self.state.phase is Phase.ASKING and self.state.is_being_read:
            self._do(EndReading)

    def set_paused(self, is_paused: bool) -> None:
        super().set_paused(is_paused)
        self._let_computers_join_in()  # a crash can fall between a question and their answers
        if self.question_open_ms > _FREE_READING_MS:
            self.end_reading()

    def go_on(self) -> None:
        (self.reveal if self.state.phase is Phase.ASKING else self.submit)()

    def submit(self) -> None:
        if self.state.phase is Phase.ANSWERED:
            self._do(Submit, self._drawn_cell())

    def skip(self, aloud: bool = False) -> None:
        """Another question takes its place."""
        if self.state.phase is Phase.ASKING and self.state.rules.teacher_led:
            self._do(Skip)
            self.ask(aloud)

    def undo(self) -> None:
        if self.state.can_undo:
            self._do(Undo)

    def add_time(self, minutes: int) -> None:
        """Also in a pause, and once the clock has ended the game."""
        if self.state.can_add_time:
            self._apply(AddTime(max(self.elapsed_ms, self.state.at), minutes))

    def end_now(self) -> None:
        """Every answer that has been shown still makes its move."""
        if self.state.phase is Phase.ANSWERED and not self.state.is_for_roll:
            self._do_now(Submit, self._drawn_cell())
        state = self.state
        draws = range(state.rolls, state.rolls + len(state.earned_rolls))
        self._do_now(EndNow, tuple(roll_die(self._chance.for_draw("roll", n)) for n in draws))

    def let_computer_think(self) -> None:
        """The screen calls this once it has shown the last move. Any action cancels it."""
        if self.is_computers_turn and not self.is_paused:
            self._thinking_time.set_running(True)
            # If each pause made it start afresh, enough of them would run its question out.
            self._thinking_time.reset(self.question_open_ms)
            self._thinking.run(COMPUTER_PAUSES_MS[self.state.phase])

    @property
    def _most_options(self) -> int:
        return self.state.rules.most_options

    def _drawn_cell(self) -> int | None:
        rng = self._chance.for_draw("cell", len(self.state.attempts))
        return None if self.state.is_for_roll else rng.choice(self.state.destinations)

    def _possible_asks(self) -> Iterator[tuple[Sequence[int], Category | None]]:
        setup = self.state.setup
        if self.state.rules.everyone_answers:
            yield setup.seats, None
        yield from (([seat], player.difficulty) for seat, player in enumerate(setup.players))

    def _play_for_computer(self) -> None:
        due: dict[Phase, Callable[[], None]] = {
            Phase.ROLL: self.roll,
            Phase.QUESTION_DUE: self.ask,
            Phase.ASKING: self._respond_for_computers,
            Phase.ANSWERED: self.submit,
        }
        due[self.state.phase]()

    def _let_computers_join_in(self) -> None:
        if self.state.is_for_everyone:
            self._respond_for_computers()

    def _set_clocks(self) -> None:
        state = self.state
        super()._set_clocks()
        for countdown in (self.countdown, self.question_countdown, self._thinking):
            countdown.stop()
        if state.game_ms:
            self.countdown.run(state.game_ms)
        if state.is_past_time:  # the last round is being played out
            self.countdown.stop()
        if state.is_question_clock_running:
            self.question_countdown.run(state.question_ms, state.asked_at)
