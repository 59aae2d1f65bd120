"""What the models of both modes share: questions that follow the player's answers."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from qtgames.models.game.quiz import QuizModel
from qtgames.rules.game import Ask
from qtgames.rules.modes.learner import ModeState
from qtgames.rules.modes.level import level_after
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.question import Card

State = TypeVar("State", bound=ModeState)


class ModeModel(QuizModel[State]):
    @property
    def level(self) -> Category:
        """Of the player whose turn it is. It goes on from their earlier games on this bank."""
        earlier = self._practice.latest(self.player) if self._practice else ()
        own = (each.right for each in self.state.attempts if each.seat == self.state.turn)
        return level_after(self.player.difficulty or self._first_level, (*earlier, *own))

    def _ask_next(self, *, is_ending: bool = False, aloud: bool = False) -> None:
        """A missed question that is due, or else a new one at the player's level."""
        seat = self.state.turn
        if question := self.state.learners[seat].second_chance(is_ending=is_ending):
            rng = self._chance.for_draw("question", self._questions_asked)
            cards = (each.card for each in self.state.attempts if each.card)
            *_, missed = (card for card in cards if card.question == question)
            self._do(Ask, missed.dealt_again(rng), aloud)
        else:
            self._ask([seat], self.level, aloud)

    def _draw(self, seats: Sequence[int], category: Category | None) -> Card:
        rng = self._chance.for_draw("question", self._questions_asked)
        return self.deck.draw_mixed(rng, category or self.level, self._ranks(seats))

    def _possible_asks(self) -> Iterator[tuple[Sequence[int], Category | None]]:
        return (([self.state.turn], each) for each in self.deck.categories)
