"""First to Three: a game added by the manual's checklist alone. This is step 1."""

from dataclasses import dataclass, replace

from qtgames.rules.game import (
    NO_ATTEMPTS,
    Action,
    Answered,
    Ask,
    Asked,
    Ended,
    Respond,
    after_response,
)
from qtgames.rules.house import HouseRules
from qtgames.rules.questions.round import Round
from qtgames.rules.setup import GameSetup


@dataclass(frozen=True)
class TinyRules(HouseRules):
    goal: int = 3


@dataclass(frozen=True)
class Resign(Action):
    pass


@dataclass(frozen=True)
class TinyState:
    setup: GameSetup
    at: int = 0
    turn: int = 0
    round: Round | None = None
    attempts: object = NO_ATTEMPTS
    has_resigned: bool = False

    @property
    def totals(self):
        return (sum(attempt.right for attempt in self.attempts),)

    @property
    def winners(self):
        return (0,) if self.totals[0] >= self.setup.rules.goal else ()

    @property
    def is_over(self):
        return self.has_resigned or bool(self.winners)

    def summary(self):
        return {"status": "over" if self.is_over else "playing", "right": self.totals[0]}

    def after(self, action):
        state, events = replace(self, at=action.at), []
        match action:
            case Ask(card=card):
                state, events = replace(state, round=Round(card, (0,))), [Asked(card)]
            case Respond():
                closed = after_response(self.round, action)
                state = replace(state, round=closed, attempts=self.attempts.plus(closed.attempts))
                events = [Answered(closed.attempts)]
            case Resign():
                state = replace(state, has_resigned=True)
        return state, events + [Ended()] * (state.is_over and not self.is_over)
