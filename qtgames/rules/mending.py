"""Mend my mistakes: a game's missed questions come round until each has been answered right."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import NamedTuple, cast

from qtgames.messages import translate
from qtgames.rules.game import (
    NO_ATTEMPTS,
    Action,
    Answered,
    Ask,
    Asked,
    Ended,
    Event,
    GameState,
    IllegalActionError,
    Respond,
    Wait,
    after_response,
    peoples_attempts,
    require,
    require_in_order,
)
from qtgames.rules.growing_list import GrowingList
from qtgames.rules.house import HouseRules
from qtgames.rules.questions.deck import identity
from qtgames.rules.questions.question import Card
from qtgames.rules.questions.round import Attempt, Round
from qtgames.rules.setup import GameSetup


class Mistake(NamedTuple):
    seat: int
    card: Card  # as it was last seen


def mistakes_in(state: GameState) -> list[Mistake]:
    """Those not yet put right, beginning with the question that was seen longest ago.

    Teams of guests mend each one once.
    """
    latest: dict[tuple[int, Hashable], tuple[Card, bool]] = {}
    seen_at: dict[Hashable, int] = {}
    for number, attempt in enumerate(peoples_attempts(state)):
        if card := attempt.card:
            latest[attempt.seat, identity(card.question)] = card, attempt.right
            seen_at[identity(card.question)] = number
    mistakes: dict[object, Mistake] = {}
    for (seat, key), (card, is_right) in latest.items():
        if not is_right:
            mistakes.setdefault((state.setup.players[seat].profile, key), Mistake(seat, card))
    return sorted(mistakes.values(), key=lambda each: seen_at[identity(each.card.question)])


@dataclass(frozen=True)
class MendingRules(HouseRules):
    seats: tuple[int, ...] = (0,)  # whose each mistake is


@dataclass(frozen=True)
class MendingState:
    setup: GameSetup
    waiting: tuple[int, ...]  # the mistakes that are left, by their places in `rules.seats`
    at: int = 0
    round: Round | None = None
    attempts: GrowingList[Attempt] = NO_ATTEMPTS

    @staticmethod
    def start(setup: GameSetup) -> MendingState:
        setup = setup.with_default_rules(MendingRules())
        seats = cast(MendingRules, setup.rules).seats
        cause = translate("mending", "Each mistake needs the seat of a player.")
        require(seats and set(seats) <= set(setup.seats), cause)
        return MendingState(setup, tuple(range(len(seats))))

    @property
    def rules(self) -> MendingRules:
        return cast(MendingRules, self.setup.rules)

    @property
    def turn(self) -> int:
        return self.rules.seats[self.waiting[0]] if self.waiting else 0

    @property
    def is_over(self) -> bool:
        return not self.waiting

    @property
    def is_asking(self) -> bool:
        return self.round is not None and self.round.is_open

    @property
    def totals(self) -> tuple[int, ...]:
        mended = [attempt.seat for attempt in self.attempts if attempt.right]
        return tuple(mended.count(seat) for seat in self.setup.seats)

    @property
    def winners(self) -> tuple[int, ...]:
        return ()

    def summary(self) -> dict[str, object]:
        status = "over" if self.is_over else "playing"
        return {"status": status, "totals": list(self.totals), "left": len(self.waiting)}

    def after(self, action: Action) -> tuple[MendingState, list[Event]]:
        require_in_order(action, self.at)
        state = replace(self, at=action.at)
        match action:
            case Wait():
                return state, []
            case Ask(card=card) if not (self.is_over or self.is_asking):
                return replace(state, round=Round(card, (self.turn,))), [Asked(card)]
            case Respond():
                return state._answered(after_response(self.round, action))
        raise IllegalActionError(translate("mending", "That cannot be done now."))

    def _answered(self, closed: Round) -> tuple[MendingState, list[Event]]:
        first, *rest = self.waiting
        waiting = tuple(rest) if closed.right_seats else (*rest, first)
        attempts = self.attempts.plus(closed.attempts)
        events: list[Event] = [Answered(closed.attempts), *(() if waiting else (Ended(),))]
        return replace(self, waiting=waiting, round=closed, attempts=attempts), events
