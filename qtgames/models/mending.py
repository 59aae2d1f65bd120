"""The mistakes of one game, being mended."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject

from qtgames.models.game.clocks import Clock
from qtgames.models.game.quiz import QuizModel, Sources
from qtgames.rules.chance import Chance
from qtgames.rules.game import Ask
from qtgames.rules.mending import MendingRules, MendingState, Mistake
from qtgames.rules.questions.deck import Deck
from qtgames.rules.setup import GameSetup


class MendingModel(QuizModel[MendingState]):
    def __init__(
        self,
        setup: GameSetup,
        mistakes: Sequence[Mistake],
        chance: Chance,
        clock: Clock,
        parent: QObject | None = None,
    ) -> None:
        """`setup` is that of the game in which they were made. Only those who made any sit down."""
        seats = sorted({mistake.seat for mistake in mistakes})
        rules = MendingRules(tuple(seats.index(mistake.seat) for mistake in mistakes))
        setup = replace(setup, players=tuple(setup.players[seat] for seat in seats), rules=rules)
        self._cards = [mistake.card for mistake in mistakes]
        self.current = 0  # the mistake that was asked last
        sources = Sources(Deck([card.question for card in self._cards]), chance, clock)
        super().__init__(MendingState.start(setup), sources, parent)

    def ask(self) -> None:
        """The options are dealt anew, so that remembering a place is not enough."""
        if self.state.waiting and not self.state.is_asking:
            rng = self._chance.for_draw("mending", self._questions_asked)
            self.current = self.state.waiting[0]
            self._cards[self.current] = card = self._cards[self.current].dealt_again(rng)
            self._do(Ask, card)
