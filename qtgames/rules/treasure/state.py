"""A game of Treasure hunt: answers buy moves, and moves gather gems."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple, cast

from qtgames.messages import translate
from qtgames.rules.frozen import replace
from qtgames.rules.game import (
    NO_ATTEMPTS,
    Action,
    Answered,
    Ask,
    Asked,
    Ended,
    Event,
    IllegalActionError,
    Respond,
    Skip,
    Skipped,
    Wait,
    after_response,
    leaders,
    require,
    require_in_order,
)
from qtgames.rules.growing_list import GrowingList
from qtgames.rules.modes.learner import Learner
from qtgames.rules.questions.deck import identity
from qtgames.rules.questions.round import Attempt, Round
from qtgames.rules.setup import GameSetup
from qtgames.rules.treasure.actions import (
    Bought,
    Enter,
    Entered,
    Leave,
    Left,
    SawBest,
    SeeBest,
    StepBack,
    SteppedBack,
    Walk,
    Walked,
)
from qtgames.rules.treasure.cave import MOST_MOVES, Cave
from qtgames.rules.treasure.house_rules import TreasureRules, Twist
from qtgames.rules.treasure.hunt import Hunt

MOVES_FOR_RIGHT = 3
MOVES_FOR_WRONG = 1  # so that every round has some play
STEPS_BACK = 3  # in each cave: enough for a slip or a second idea, and too few to try every way


class Finished(NamedTuple):
    seat: int
    hunt: Hunt


@dataclass(frozen=True)
class TreasureState:
    setup: GameSetup
    learners: tuple[Learner, ...]
    skips: tuple[int, ...]  # that each seat has left
    at: int = 0
    turn: int = 0
    round_number: int = 1
    moves: int = 0  # bought in this turn
    turn_answers: int = 0
    round: Round | None = None  # the latest question, until it is put away
    asked_at: int = 0
    held_until: int = 0  # the solution of a missed question stays until then
    hunt: Hunt | None = None  # None while questions are asked
    before_walks: tuple[Hunt, ...] = ()  # in this cave
    steps_back: int = 0  # that are left
    finished: tuple[Finished, ...] = ()
    attempts: GrowingList[Attempt] = NO_ATTEMPTS
    is_over: bool = False

    @staticmethod
    def start(setup: GameSetup) -> TreasureState:
        setup, seats = setup.with_default_rules(TreasureRules()), len(setup.players)
        skips = cast(TreasureRules, setup.rules).skips
        return TreasureState(setup, (Learner(),) * seats, (skips,) * seats)

    @property
    def rules(self) -> TreasureRules:
        return cast(TreasureRules, self.setup.rules)

    @property
    def learner(self) -> Learner:
        return self.learners[self.turn]

    @property
    def twists(self) -> tuple[Twist, ...]:
        return self.rules.twists(self.round_number)

    @property
    def is_last_round(self) -> bool:
        return self.round_number == self.rules.rounds

    @property
    def is_last_turn(self) -> bool:
        return self.is_last_round and self.turn == len(self.learners) - 1

    @property
    def is_asking(self) -> bool:
        return self.round is not None and self.round.is_open

    @property
    def is_mending(self) -> bool:
        """The last cave waits until every missed question has come again."""
        is_through = self.is_last_round and self.turn_answers >= self.rules.questions
        return is_through and bool(self.learner.owed)

    @property
    def is_second_chance(self) -> bool:
        """Whether the open question is one that was missed."""
        card = self.round.card if self.round and self.is_asking else None
        owed = (identity(miss.question) for miss in self.learner.owed)
        return card is not None and identity(card.question) in owed

    @property
    def has_questions_left(self) -> bool:
        return not self.hunt and (self.turn_answers < self.rules.questions or self.is_mending)

    @property
    def can_skip(self) -> bool:
        return self.is_asking and self.skips[self.turn] > 0 and not self.is_second_chance

    @property
    def can_step_back(self) -> bool:
        return bool(self.before_walks) and self.steps_back > 0

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(learner.gathered for learner in self.learners)

    @property
    def winners(self) -> tuple[int, ...]:
        return leaders(self.totals) if self.is_over else ()

    def summary(self) -> dict[str, object]:
        return {
            "status": "over" if self.is_over else "playing" if self.hunt else "asking",
            "round": self.round_number,
            "moves": self.hunt.moves_left if self.hunt else self.moves,
            "totals": list(self.totals),
            "diamonds": [learner.diamonds for learner in self.learners],
            "winners": list(self.winners),
        }

    def after(self, action: Action) -> Step:
        require_in_order(action, self.at)
        state = replace(self, at=action.at)
        if isinstance(action, Wait):
            return state, []
        require(not state.is_over, translate("diamond", "The game is over."))
        cause = translate("treasure", "The solution stays until {until}.")
        require(state.at >= state.held_until, cause, until=state.held_until)
        return _explore(state, state.hunt, action) if state.hunt else _quiz(state, action)


Step = tuple[TreasureState, list[Event]]


def _quiz(state: TreasureState, action: Action) -> Step:
    match action:
        case Ask(card=card):
            require(not state.is_asking, translate("treasure", "A question is open."))
            cause = translate("diamond", "This turn has no questions left.")
            require(state.has_questions_left, cause)
            asked = Round(card, (state.turn,))
            return replace(state, round=asked, asked_at=state.at), [Asked(card)]
        case Respond():
            return _respond(state, action)
        case Skip():
            require(state.can_skip, translate("treasure", "No question can be skipped now."))
            skips = [left - (seat == state.turn) for seat, left in enumerate(state.skips)]
            return replace(state, round=None, skips=tuple(skips)), [Skipped()]
        case Enter(cave=cave):
            return _enter(state, cave)
    raise IllegalActionError(translate("treasure", "That can be done only in a cave."))


def _respond(state: TreasureState, action: Respond) -> Step:
    closed = after_response(state.round, action)
    (attempt,) = closed.attempts
    learner = state.learner.after(attempt, state.at - state.asked_at)
    earned = MOVES_FOR_RIGHT if attempt.right else MOVES_FOR_WRONG
    most = MOST_MOVES if state.rules.extra_moves else MOVES_FOR_RIGHT * state.rules.questions
    earned = min(earned, most - state.moves)
    look_ms = 0 if state.setup.players[state.turn].computer else learner.look_ms
    state = replace(
        _with_learner(state, learner),
        round=closed,
        moves=state.moves + earned,
        turn_answers=state.turn_answers + 1,
        held_until=state.at + look_ms,
        attempts=state.attempts.plus([attempt]),
    )
    return state, [Answered(closed.attempts), Bought(earned)]


def _enter(state: TreasureState, cave: Cave) -> Step:
    require(not state.has_questions_left, translate("treasure", "The questions come first."))
    cave.check()
    cause = translate("treasure", "The cave does not have what the rules ask for.")
    require(cave.twists == state.twists, cause)
    hunt = Hunt.begin(cave, state.moves)
    return replace(state, round=None, hunt=hunt, steps_back=STEPS_BACK), [Entered()]


def _explore(state: TreasureState, hunt: Hunt, action: Action) -> Step:
    match action:
        case Walk(route=route):
            hunts = hunt.along(route)
            state = _with_hunt(state, hunt, hunts[-1], (*state.before_walks, hunt))
            return state, [Walked(tuple(hunts))]
        case StepBack(to_start=to_start):
            require(state.can_step_back, translate("treasure", "No step can be taken back now."))
            *before, earlier = state.before_walks[:1] if to_start else state.before_walks
            state = _with_hunt(state, hunt, earlier, tuple(before))
            return replace(state, steps_back=state.steps_back - 1), [SteppedBack(earlier)]
        case SeeBest():
            require(hunt.is_done, translate("treasure", "A gem is still within reach."))
            return replace(state, steps_back=0), [SawBest()]
        case Leave():
            require(hunt.is_done, translate("treasure", "A gem is still within reach."))
            return _end_turn(state, hunt)
    raise IllegalActionError(translate("treasure", "That cannot be done in a cave."))


def _end_turn(state: TreasureState, hunt: Hunt) -> Step:
    finished = (*state.finished, Finished(state.turn, hunt))
    state = replace(state, hunt=None, before_walks=(), moves=0, turn_answers=0, finished=finished)
    if state.is_last_turn:
        return replace(state, is_over=True), [Left(), Ended()]
    laps, seat = divmod(state.turn + 1, len(state.learners))
    return replace(state, turn=seat, round_number=state.round_number + laps), [Left()]


def _with_hunt(
    state: TreasureState, old: Hunt, new: Hunt, before_walks: tuple[Hunt, ...]
) -> TreasureState:
    learner = state.learner.gathering(new.haul - old.haul)
    return replace(_with_learner(state, learner), hunt=new, before_walks=before_walks)


def _with_learner(state: TreasureState, learner: Learner) -> TreasureState:
    others = state.learners
    return replace(state, learners=(*others[: state.turn], learner, *others[state.turn + 1 :]))
