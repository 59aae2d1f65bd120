"""What the models of both quiz games share: history, clock, chance and pause."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic

from PySide6.QtCore import QObject, Signal

from qtgames.models.game.clocks import Clock, Stopwatch
from qtgames.models.game.countdown import Countdown
from qtgames.models.game.practice import Practice, Ranks
from qtgames.rules.chance import Chance
from qtgames.rules.game import (
    Action,
    Ask,
    BeginMarking,
    Event,
    Respond,
    Reveal,
    State,
    Wait,
    Withdraw,
)
from qtgames.rules.players.player import Player
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.deck import Deck
from qtgames.rules.questions.limits import MOST_OPTIONS
from qtgames.rules.questions.question import Card
from qtgames.rules.questions.round import Receipt, Response
from qtgames.storage.history.lessons import Lesson


@dataclass(frozen=True)
class Sources:
    """Everything that a game takes from outside its rules."""

    deck: Deck
    chance: Chance
    clock: Clock
    practice: Practice | None = None
    lesson: Lesson | None = None
    first_level: Category = Category.EASY  # where a mode begins, for a player with no difficulty


class QuizModel(QObject, Generic[State]):
    """A method that is called when its action is not due does nothing."""

    acted = Signal()  # before `happened`, so that an action is stored before it is shown
    pause_changed = Signal()
    responses_changed = Signal()
    happened = Signal(object)  # the list of events that one action caused

    def __init__(self, start: State, sources: Sources, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.state = start
        self.is_paused = False
        self.deck = sources.deck
        self.start = start
        self._chance = sources.chance
        self._practice = sources.practice
        self._first_level = sources.first_level
        self.actions: list[Action] = []
        self._questions_asked = 0
        self._stopwatch = Stopwatch(sources.clock)
        self.countdown = Countdown(self._stopwatch, self)
        self.countdown.expired.connect(self._let_time_pass)

    @property
    def player(self) -> Player:
        return self.state.setup.players[self.state.turn]

    @property
    def people(self) -> list[int]:
        """The seats that are not a computer's."""
        return [seat for seat, each in enumerate(self.state.setup.players) if not each.computer]

    @property
    def can_reveal(self) -> bool:
        asked = self.state.round
        is_shared = asked and asked.is_open and asked.is_shared
        return bool(asked and is_shared and (asked.can_be_marked or not asked.waiting))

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

    def respond(self, seat: int, response: Response, *, even_if_paused: bool = False) -> Receipt:
        """For a person's answer, wherever it came from. It never raises for a mistake of theirs."""
        asked = self.state.round
        if not asked or seat not in self.people:
            return Receipt.NOT_ASKED
        if (receipt := asked.receipt_for(seat, response)) is not Receipt.ACCEPTED:
            return receipt
        if self.is_paused and not even_if_paused:
            return Receipt.PAUSED
        return Receipt.ACCEPTED if self._do_now(Respond, seat, response) else Receipt.LATE

    def withdraw(self, seat: int) -> None:
        if (asked := self.state.round) and asked.is_open and seat in asked.responses:
            self._do_now(Withdraw, seat)

    def reveal(self) -> None:
        """A typed question takes two of these, between which the teams are marked."""
        if self.can_reveal and (asked := self.state.round):
            self._do(BeginMarking if asked.can_be_marked else Reveal)

    def upcoming(self) -> list[Card]:
        """What the next draw may give. It changes nothing, so a worker may call it."""
        return [self._draw(seats, category) for seats, category in self._possible_asks()]

    @property
    def _most_options(self) -> int:
        return MOST_OPTIONS

    def _possible_asks(self) -> Iterable[tuple[Sequence[int], Category | None]]:
        """Who may be asked next, and in which category."""
        return ()

    def _ask(self, seats: Sequence[int], category: Category | None, aloud: bool = False) -> None:
        self._do(Ask, self._draw(seats, category), aloud)

    def _draw(self, seats: Sequence[int], category: Category | None) -> Card:
        rng = self._chance.for_draw("question", self._questions_asked)
        return self.deck.draw(rng, category, self._most_options, self._ranks(seats))

    def _ranks(self, seats: Sequence[int]) -> Ranks:
        players = self.state.setup.players
        asked = [players[seat] for seat in seats]
        return self._practice.ranks(asked, players) if self._practice else {}

    def _respond_for_computers(self) -> None:
        asked = self.state.round
        for seat in asked.waiting if asked and asked.is_open else ():
            if asked and asked.card and (computer := self.state.setup.players[seat].computer):
                rng = self._chance.for_draw(f"guess {seat}", len(self.state.attempts))
                is_right = rng.random() < computer.accuracy
                self._do(Respond, seat, asked.card.key.guess(rng, is_right=is_right))

    def _do(self, kind: Callable[..., Action], *details: object) -> None:
        if not self.is_paused:
            self._do_now(kind, *details)

    def _do_now(self, kind: Callable[..., Action], *details: object) -> bool:
        """False if it was too late."""
        if self.state.is_over:
            return False
        # A deadline may have passed with its timer still in the queue. Then it comes first.
        wait = Wait(self._stopwatch.elapsed_ms)
        _, lapses = self.state.after(wait)
        is_in_time = all(event.is_only_news for event in lapses)
        self._apply(kind(wait.at, *details) if is_in_time else wait)
        return is_in_time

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
        if isinstance(action, Respond | Withdraw):
            self.responses_changed.emit()

    def _advance(self, action: Action) -> list[Event]:
        self.state, events = self.state.after(action)
        self.actions.append(action)
        if isinstance(action, Ask) and action.card:
            self.deck.mark_asked(action.card.question)
            self._questions_asked += 1
        return events

    def _set_clocks(self) -> None:
        """Makes the stopwatch and the countdowns agree with the state."""
        self._stopwatch.set_running(self.is_under_way and not self.is_paused)
