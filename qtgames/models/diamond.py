"""A live game of Earn Diamond."""

from collections import Counter
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QSignalBlocker

from qtgames.models.game.quiz import QuizModel
from qtgames.rules.diamond.actions import Batch, MoveTool, Play, Stop
from qtgames.rules.diamond.matrix import Direction, draw_bare_matrix, draw_batch
from qtgames.rules.diamond.state import DiamondState
from qtgames.rules.game import Skip, peoples_attempts
from qtgames.rules.players.player import Computer
from qtgames.rules.questions.category import Category

COMPUTER_MOVE_MS = {Computer.BEGINNER: 900, Computer.CLEVER: 600, Computer.EXPERT: 400}
COMPUTER_QUESTIONS = 3  # where neither a limit nor another player's turn says how many


class DiamondModel(QuizModel[DiamondState]):
    @property
    def has_a_choice(self) -> bool:
        """Of the next question's category."""
        is_free = self.state.can_ask and not self.player.difficulty
        return is_free and len(self.deck.categories) > 1

    def ask(self, category: Category | None) -> None:
        if self.state.can_ask and not self.state.is_asking:
            self._ask([self.state.turn], self.player.difficulty or category)

    def skip(self) -> None:
        if self.state.is_asking:
            self._do(Skip)

    def play(self) -> None:
        if self.state.can_play and not self.is_paused:
            rng = self._chance.for_draw(f"matrix {self.state.turn}", self.state.round_number)
            matrix = draw_bare_matrix(rng, self.state.rules.rocks)
            self._apply(Play(0, matrix.tool, draw_batch(rng, matrix), tuple(sorted(matrix.rocks))))

    def move(self, way: Direction) -> None:
        if self.state.is_playing:
            self._do(MoveTool, way)
            self._refill()

    def stop(self) -> None:
        self._do(Stop)

    def set_paused(self, is_paused: bool) -> None:
        super().set_paused(is_paused)
        self._refill()  # a crash can fall between the last diamond and the next batch

    def play_computers_turn(self) -> None:
        """All at once, on a wound-forward stopwatch: nobody wants to watch minutes of it."""
        computer = self.player.computer
        if not computer or self.is_paused or self.state.is_over:
            return
        with QSignalBlocker(self):  # stored move by move, a long turn would freeze the window
            self._answer_questions()
            self.play()
            self._gather_for(computer)
        self.stop()

    def _possible_asks(self) -> Iterator[tuple[Sequence[int], Category | None]]:
        usual = self.player.difficulty
        return (([self.state.turn], each) for each in ([usual] if usual else self.deck.categories))

    def _answer_questions(self) -> None:
        while self.state.can_ask and self.state.turn_answers < self._computers_questions():
            self.ask(Category.MODERATE)
            self._respond_for_computers()

    def _gather_for(self, computer: Computer) -> None:
        while matrix := self.state.matrix:
            self._stopwatch.reset(self.state.at + COMPUTER_MOVE_MS[computer])
            if self.elapsed_ms > self.state.play_ms:
                return
            self.move(matrix.route_to_nearest_diamond()[0])

    def _computers_questions(self) -> int:
        """The limit, or else as many as the keenest person answers in a turn."""
        state = self.state
        answers = Counter(attempt.seat for attempt in peoples_attempts(state))
        # Those who sit after the computer have yet to play this round.
        paces = (
            count // (state.round_number - (seat > state.turn)) for seat, count in answers.items()
        )
        return state.rules.question_limit or max(paces, default=0) or COMPUTER_QUESTIONS

    def _refill(self) -> None:
        if self.state.is_playing and (matrix := self.state.matrix) and not matrix.diamonds:
            rng = self._chance.for_draw(f"batch {self.state.turn}", self.state.score.basket)
            self._do(Batch, draw_batch(rng, matrix))

    def _set_clocks(self) -> None:
        # A computer's stopwatch moves only when wound, so a seeded game repeats on any PC.
        is_live = self.is_under_way and not self.is_paused and not self.player.computer
        self._stopwatch.set_running(is_live)
        self.countdown.stop()
        if self.state.matrix:
            self.countdown.run(self.state.play_ms)
