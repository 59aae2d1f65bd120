"""A live lesson of Earn Diamond. The class has one seat, and its score is the hoard."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import cast

from qtgames.messages import translate
from qtgames.rules import game
from qtgames.rules.frozen import replace
from qtgames.rules.game import Action, Ended, Event, IllegalActionError, require, require_in_order
from qtgames.rules.growing_list import GrowingList
from qtgames.rules.live.hoard import actions, goal
from qtgames.rules.live.hoard.goal import Goal
from qtgames.rules.live.hoard.house_rules import HoardRules
from qtgames.rules.live.hoard.trail import Trail
from qtgames.rules.live.votes import NO_VOTES, PUPILS, Vote
from qtgames.rules.questions.question import Card, Question
from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.actions import AddTime, EndNow
from qtgames.rules.snakes.house_rules import GAME_MINUTES
from qtgames.rules.treasure.actions import Enter, Leave, Walk
from qtgames.rules.treasure.cave import MOST_MOVES
from qtgames.rules.treasure.hunt import Hunt
from qtgames.rules.treasure.variants import VARIANTS, cave_variant, route_variant

# A hoard is slow to start: questions come first, and the first caves are the poorest.
_SLOW_START_MS = 50_000
_SLOW_START_QUESTIONS = 3.0
_ANSWERS_THAT_SHOW_A_PACE = 4  # for each pupil, so that most have been through a cave


class Ending(Enum):
    TIME_UP = "time up"
    ALL_ANSWERED = "all answered"
    BY_TEACHER = "by teacher"


@dataclass(frozen=True)
class HoardState:
    setup: GameSetup
    at: int = 0
    added_ms: int = 0
    questions: tuple[Question, ...] = ()
    caves: tuple[Hunt, ...] = ()  # each after its best route
    trails: Mapping[int, Trail] = field(default_factory=dict, hash=False)  # by pupil
    playing: frozenset[int] = frozenset()  # without those who were removed
    attempts: GrowingList[Vote] = NO_VOTES
    hoard: int = 0
    goal: Goal = field(default_factory=Goal)
    ending: Ending | None = None

    turn = 0
    round = None  # each pupil has their own

    @staticmethod
    def start(setup: GameSetup) -> HoardState:
        return HoardState(setup.with_default_rules(HoardRules()))

    @property
    def rules(self) -> HoardRules:
        return cast(HoardRules, self.setup.rules)

    @property
    def game_ms(self) -> int:
        """0 if there is no clock."""
        return self.rules.time_limit_ms + self.added_ms

    @property
    def is_over(self) -> bool:
        return self.ending is not None

    @property
    def can_add_time(self) -> bool:
        return bool(self.game_ms) and self.ending in (None, Ending.TIME_UP)

    @property
    def finished(self) -> int:
        """How many pupils have left their last cave."""
        return sum(self.trails[pupil].is_over for pupil in self.playing)

    @property
    def totals(self) -> tuple[int, ...]:
        return (self.hoard,) * len(self.setup.players)

    @property
    def winners(self) -> tuple[int, ...]:
        return (0,) if self.is_over and self.goal.reached else ()

    def summary(self) -> dict[str, object]:
        return {
            "status": "over" if self.is_over else "playing",
            "pupils": len(self.playing),
            "hoard": self.hoard,
            "goal": (*self.goal.reached, self.goal.diamonds)[0],
            "winners": list(self.winners),
        }

    def card_for(self, deal: actions.Deal) -> Card | None:
        """None if the lesson has no such question, or it has no such order."""
        question = (
            self.questions[deal.question] if 0 <= deal.question < len(self.questions) else None
        )
        is_sound = question and question.key.can_be_shown_in(deal.order)
        return Card(question, deal.order) if question and is_sound else None

    def after(self, action: Action) -> tuple[HoardState, list[Event]]:
        require_in_order(action, self.at)
        if isinstance(action, AddTime):
            return _add_time(replace(self, at=action.at), action.minutes), []
        if self.ending and not isinstance(action, game.Wait):
            raise IllegalActionError(translate("live", "The lesson is over."))
        if not self.ending and 0 < self.game_ms < action.at:
            return replace(self, at=action.at, ending=Ending.TIME_UP), [Ended()]
        state = _act(replace(self, at=action.at), action)
        events: list[Event] = [Ended()] if state.is_over and not self.is_over else []
        if isinstance(action, actions.Go) and state.hoard > self.hoard:
            state = replace(state, goal=_checked_goal(state).after(state.hoard))
            events.append(actions.Found(action.pupil, state.hoard - self.hoard))
        return state, events


def _act(state: HoardState, action: Action) -> HoardState:
    match action:
        case game.Wait():
            return state
        case game.Ask(card=Card(question=question)):
            return replace(state, questions=(*state.questions, question))
        case actions.Dig(cave=cave, moves=moves, best=best):
            cave.check()
            require(moves <= MOST_MOVES, _not_in_lesson())
            return replace(state, caves=(*state.caves, Hunt.begin(cave, moves).along(best)[-1]))
        case EndNow():
            return replace(state, ending=Ending.BY_TEACHER)
        case actions.Join(pupil=pupil) if pupil in PUPILS and pupil not in state.playing:
            trail = state.trails.get(pupil) or Trail.begin(state.rules.quota)
            aim = state.goal.plus(_share(state, trail))
            trails, playing = {**state.trails, pupil: trail}, state.playing | {pupil}
            return replace(state, trails=trails, playing=playing, goal=aim)
        case actions.Drop(pupil=pupil) if pupil in state.playing:
            aim = state.goal.plus(-_share(state, state.trails[pupil]))
            return _unless_all_finished(replace(state, playing=state.playing - {pupil}, goal=aim))
        case actions.PupilAction(pupil=pupil) | actions.Reply(pupil=pupil) if (
            pupil in state.playing
        ):
            return _play(state, pupil, action)
    raise IllegalActionError(_not_in_lesson())


def _play(state: HoardState, pupil: int, action: Action) -> HoardState:
    before, attempts = state.trails[pupil], state.attempts
    trail = _trail_after(state, before, action)
    if isinstance(action, actions.Reply) and trail.round:
        vote = Vote(0, trail.round.card, trail.rights[-1], action.answer, pupil=pupil)
        attempts = attempts.plus([vote])
    hoard = state.hoard + trail.learner.gathered - before.learner.gathered
    state = replace(state, trails={**state.trails, pupil: trail}, attempts=attempts, hoard=hoard)
    return _unless_all_finished(state) if trail.is_over else state


def _trail_after(state: HoardState, trail: Trail, action: Action) -> Trail:
    at = action.at
    match action:
        case actions.Deal(question=index) if card := state.card_for(action):
            if trail.hunt or trail.is_asking:
                trail = trail.then(Leave(at) if trail.hunt else game.Skip(at))
            return replace(trail.then(game.Ask(at, card)), asked=(*trail.asked, index))
        case actions.Reply(answer=answer) if answer is not None:
            return trail.then(game.Respond(at, 0, answer))
        case actions.Explore(cave=index, variant=variant) if index in range(len(state.caves)):
            best = state.caves[index]
            if variant in VARIANTS and best.moves == trail.moves:
                trail = trail.then(Enter(at, cave_variant(best.cave, variant)))
                return replace(trail, best=route_variant(best.route, variant))
        case actions.Go(route=route):
            return trail.then(Walk(at, route))
        case actions.Finish() if trail.is_last_round:
            return trail.then(Leave(at))
    raise IllegalActionError(_not_in_lesson())


def _unless_all_finished(state: HoardState) -> HoardState:
    is_through = 0 < state.finished == len(state.playing)
    return replace(state, ending=Ending.ALL_ANSWERED) if is_through else state


def _add_time(state: HoardState, minutes: int) -> HoardState:
    require(state.can_add_time, translate("snakes", "No time can be added to this game."))
    require(minutes in GAME_MINUTES, translate("snakes", "Add from 1 to 60 minutes."))
    added_ms = state.added_ms + max(0, state.at - state.game_ms) + 60_000 * minutes
    return replace(state, added_ms=added_ms, ending=None)


def _share(state: HoardState, trail: Trail) -> float:
    """What that pupil is expected to bring from now on."""
    if quota := state.rules.quota:
        left = _usual(quota, _SLOW_START_QUESTIONS) - len(trail.rights)
        return goal.DIAMONDS_A_QUESTION * goal.DUE_AT * max(0, left)
    left = _usual(state.game_ms, _SLOW_START_MS) * goal.DUE_AT - state.at
    return goal.DIAMONDS_A_MINUTE * max(0, left) / 60_000


def _checked_goal(state: HoardState) -> Goal:
    if not state.goal.is_to_be_checked:
        return state.goal
    answers = len(state.attempts) / len(state.trails)
    gone, whole, slow = float(state.at), state.game_ms, float(_SLOW_START_MS)
    if quota := state.rules.quota:
        gone, whole, slow = answers, quota, _SLOW_START_QUESTIONS
    is_due = gone >= goal.CHECKED_AT * whole and answers >= _ANSWERS_THAT_SHOW_A_PACE
    if not is_due:
        return state.goal
    return state.goal.checked(state.hoard * _usual(whole, slow) / _usual(gone, slow))


def _usual(length: float, slow_start: float) -> float:
    return max(length - slow_start, length / 2)


def _not_in_lesson() -> str:
    return translate("live", "The lesson has no such pupil, question, cave or action.")
