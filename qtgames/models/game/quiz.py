"""What the models of both quiz games share: history, clock, chance and pause."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic

from PySide6.QtCore import QObject, Signal

from qtgames.models.game.clocks import Clock, Stopwatch
from qtgames.models.game.countdown import Countdown
from qtgames.models.game.practice import Practice
from qtgames.rules.chance import Chance
from qtgames.rules.game import Action, Answer, Ask, Event, State, Wait
from qtgames.rules.players.player import Computer, Player
from qtgames.rules.questions.deck import Deck
from qtgames.rules.questions.question import Card, Category
from qtgames.storage.records import Record


@dataclass(frozen=True)
class Sources:
    """Everything that a game takes from outside its rules."""

    deck: Deck
    chance: Chance
    clock: Clock
    practice: Practice | None = None


class QuizModel(QObject, Generic[State]):
    """A method that is called when its action is not due does nothing."""

    acted = Signal()  # before `happened`, so that an action is stored before it is shown
    pause_changed = Signal()
    happened = Signal(object)  # the list of events that one action caused

    def __init__(self, start: State, sources: Sources, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.state = start
        self.is_paused = False
        self.deck = sources.deck
        self._start = start
        self._chance = sources.chance
        self._practice = sources.practice
        self.actions: list[Action] = []
        self._questions_asked = 0
        self._stopwatch = Stopwatch(sources.clock)
        self.countdown = Countdown(self._stopwatch, self)
        self.countdown.expired.connect(self._let_time_pass)

    @property
    def record(self) -> Record:
        return Record(self._start, tuple(self.actions))

    @property
    def player(self) -> Player:
        return self.state.setup.players[self.state.turn]

    @property
    def is_under_way(self) -> bool:
        return bool(self.actions) and not self.state.is_over

    @property
    def elapsed_ms(self) -> int:
        return self._stopwatch.elapsed_ms

    def resume(self, actions: Iterable[Action], elapsed_ms: int) -> None:
        """Takes up a stored game, paused. `elapsed_ms` is the clock when it was last seen."""
        for action in actions:
            self._advance(action)
        self._stopwatch.reset(max(elapsed_ms, self.state.at))
        self.set_paused(True)

    def set_paused(self, is_paused: bool) -> None:
        self.is_paused = is_paused
        self._set_clocks()
        self.pause_changed.emit()

    def answer(self, choice: int) -> None:
        card = self._open_card()
        if card and choice in range(len(card.order)):
            self._do(Answer, choice == card.right_choice, choice)

    def _open_card(self) -> Card | None:
        return self.state.card

    def _who_answers(self) -> Sequence[Player]:
        return [self.player]

    def _ask(self, category: Category | None, most_options: int, aloud: bool = False) -> None:
        rng = self._chance.for_draw("question", self._questions_asked)
        setup = self.state.setup.players
        ranks = self._practice.ranks(self._who_answers(), setup) if self._practice else None
        self._do(Ask, self.deck.draw(rng, category, most_options, ranks), aloud)

    def _computer_choice(self, computer: Computer, card: Card, seat: int) -> int:
        rng = self._chance.for_draw(f"guess {seat}", len(self.state.attempts))
        if rng.random() < computer.accuracy:
            return card.right_choice
        return rng.choice([each for each in range(len(card.order)) if each != card.right_choice])

    def _do(self, kind: Callable[..., Action], *details: object) -> None:
        if self.is_paused or self.state.is_over:
            return
        # A deadline may have passed with its timer still in the queue. Then it comes first.
        wait = Wait(self._stopwatch.elapsed_ms)
        _, lapses = self.state.after(wait)
        is_too_late = not all(event.is_only_news for event in lapses)
        self._apply(wait if is_too_late else kind(wait.at, *details))

    def _let_time_pass(self) -> None:
        self._do(Wait)

    def _apply(self, action: Action) -> None:
        events = self._advance(action)
        if self.state.at == 0:  # the rules have started the clock, or started it again
            self._stopwatch.reset()
        self._stopwatch.set_running(False)  # waiting for the disk costs no game time
        self.acted.emit()
        self._set_clocks()
        if events:
            self.happened.emit(events)

    def _advance(self, action: Action) -> list[Event]:
        self.state, events = self.state.after(action)
        self.actions.append(action)
        if isinstance(action, Ask) and action.card:
            self.deck.mark_asked(action.card.question)
            self._questions_asked += 1
        return events

    def _set_clocks(self) -> None:
        """Makes the stopwatch and the countdowns agree with the state."""
        raise NotImplementedError
