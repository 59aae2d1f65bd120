"""A game of Earn Diamond: points from questions buy the time to gather diamonds."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import cast

from qtgames.messages import translate
from qtgames.rules.diamond.actions import (
    Batch,
    BatchAppeared,
    Earned,
    MoveTool,
    Play,
    PlayBegan,
    Stop,
    ToolMoved,
    ToolStopped,
    TurnEnded,
)
from qtgames.rules.diamond.house_rules import NO_LIMIT, DiamondRules
from qtgames.rules.diamond.matrix import Direction, Matrix, bare_matrix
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
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.round import Attempt, Marked, Round
from qtgames.rules.setup import GameSetup

POINTS = {Category.EASY: 10, Category.MODERATE: 30, Category.DIFFICULT: 50}
DIAMOND_POINTS = 100
# For each right answer in a row before this one. It buys no time, which keeps a round short, so it
# is on the scale of the diamonds.
STREAK_POINTS = 50
LONGEST_PAID_STREAK = 4


@dataclass(frozen=True)
class Score:
    question_points: int = 0
    basket: int = 0
    streak: int = 0

    @property
    def total(self) -> int:
        return self.question_points + DIAMOND_POINTS * self.basket


@dataclass(frozen=True)
class DiamondState:
    setup: GameSetup
    scores: tuple[Score, ...]
    at: int = 0
    turn: int = 0
    round_number: int = 1
    turn_points: int = 0  # from this turn's questions: what buys the time
    turn_answers: int = 0
    turn_start: Score = Score()  # the player's score when this turn began
    round: Round | None = None  # the latest question, until it is put away
    matrix: Matrix | None = None  # None in Part 1
    attempts: GrowingList[Attempt] = NO_ATTEMPTS
    is_over: bool = False
    ran_out_of_time: bool = False

    @staticmethod
    def start(setup: GameSetup) -> DiamondState:
        return DiamondState(
            setup.with_default_rules(DiamondRules()), (Score(),) * len(setup.players)
        )

    @property
    def rules(self) -> DiamondRules:
        return cast(DiamondRules, self.setup.rules)

    @property
    def is_asking(self) -> bool:
        return self.round is not None and self.round.is_open

    @property
    def score(self) -> Score:
        return self.scores[self.turn]

    @property
    def play_ms(self) -> int:
        return self.rules.pace.milliseconds_for(self.turn_points)

    @property
    def is_playing(self) -> bool:
        return self.matrix is not None and not self.is_over

    @property
    def can_ask(self) -> bool:
        limit = self.rules.question_limit
        has_questions_left = limit == NO_LIMIT or self.turn_answers < limit
        return self.matrix is None and not self.is_over and has_questions_left

    @property
    def can_play(self) -> bool:
        return self.matrix is None and not self.is_over and self.turn_points > 0

    @property
    def streak_points(self) -> int:
        """What the next right answer earns on top of its category's points."""
        paid = min(self.score.streak, LONGEST_PAID_STREAK) if self.rules.streak_bonus else 0
        return STREAK_POINTS * paid

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(score.total for score in self.scores)

    @property
    def winners(self) -> tuple[int, ...]:
        return leaders(self.totals) if self.is_over else ()

    def points_for(self, category: Category) -> int:
        # Players held to their own difficulty earn alike, or the youngest could never win.
        is_held = self.setup.players[self.turn].difficulty is not None
        return POINTS[Category.MODERATE if is_held else category]

    def summary(self) -> dict[str, object]:
        whole, part = divmod(self.play_ms, 1000)
        return {
            "status": "over" if self.is_over else "playing" if self.matrix else "asking",
            "points": self.score.total,
            "basket": self.score.basket,
            "seconds": self.play_ms / 1000 if part else whole,
            "totals": list(self.totals),
            "winners": list(self.winners),
        }

    def after(self, action: Action) -> Step:
        if isinstance(action, Play) and self.matrix is None and not self.is_over:
            return _play(self, action)
        require_in_order(action, self.at)
        state = replace(self, at=action.at)
        if state.is_over:
            is_harmless = isinstance(action, Wait) or state.ran_out_of_time
            require(is_harmless, translate("diamond", "The game is over."))
            return state, []
        if state.matrix and state.at > state.play_ms:
            return _end_turn(state, ran_out_of_time=True)
        if isinstance(action, Wait):
            return state, []
        if isinstance(action, Stop):
            return _end_turn(state, ran_out_of_time=False)
        return _gather(state, state.matrix, action) if state.matrix else _quiz(state, action)


Step = tuple[DiamondState, list[Event]]


def _quiz(state: DiamondState, action: Action) -> Step:
    if isinstance(action, Ask | Respond):
        require(state.can_ask, translate("diamond", "This turn has no questions left."))
    match action:
        case Ask(card=card):
            return replace(state, round=Round(card, (state.turn,))), [Asked(card)]
        case Respond():
            return _respond(state, action)
        case Skip():
            return replace(state, round=None), [Skipped()]
    raise IllegalActionError(translate("diamond", "That cannot be done in Part 1."))


def _respond(state: DiamondState, action: Respond) -> Step:
    # A minimal record answers without asking.
    asked = state.round if state.is_asking else Round(None, (state.turn,))
    closed = after_response(asked, action)
    (attempt,) = closed.attempts
    named = action.response.category if isinstance(action.response, Marked) else None
    category = closed.card.question.category if closed.card else named
    if category is None:
        raise IllegalActionError(translate("diamond", "The answer needs a category."))
    cause = translate("diamond", "The category is not that of the question.")
    require(named in (None, category), cause)
    earned = state.points_for(category) if attempt.right else 0
    bonus = state.streak_points if attempt.right else 0
    streak = state.score.streak + 1 if attempt.right else 0
    score = replace(
        state.score, question_points=state.score.question_points + earned + bonus, streak=streak
    )
    state = replace(
        _scored(state, score),
        round=closed,
        turn_points=state.turn_points + earned,
        turn_answers=state.turn_answers + 1,
        attempts=state.attempts.plus([attempt]),
    )
    return state, [Answered(closed.attempts), Earned(earned, bonus)]


def _play(state: DiamondState, play: Play) -> Step:
    require(state.turn_points, translate("diamond", "With no points there is no time to play."))
    rocks = state.rules.rocks
    cause = translate(
        "diamond", "The rules ask for {count} rocks.", "The rules ask for {count} rock.", rocks
    )
    require(len(play.rocks) == rocks, cause)
    matrix = bare_matrix(play.tool, play.rocks).with_batch(play.diamonds)
    return replace(state, at=0, round=None, matrix=matrix), [PlayBegan()]


def _gather(state: DiamondState, matrix: Matrix, action: Action) -> Step:
    match action:
        case MoveTool(way=way):
            return _move(state, matrix, way)
        case Batch(diamonds=diamonds):
            require(not matrix.diamonds, translate("diamond", "There are diamonds left."))
            return replace(state, matrix=matrix.with_batch(diamonds)), [BatchAppeared(diamonds)]
    raise IllegalActionError(translate("diamond", "That cannot be done in Part 2."))


def _move(state: DiamondState, matrix: Matrix, way: Direction) -> Step:
    target = matrix.beside(matrix.tool, way)
    if target == matrix.tool:
        return state, [ToolStopped(way)]
    took_diamond = target in matrix.diamonds
    if took_diamond:
        state = _scored(state, replace(state.score, basket=state.score.basket + 1))
    matrix = replace(matrix, tool=target, diamonds=matrix.diamonds - {target})
    return replace(state, matrix=matrix), [ToolMoved(target, took_diamond)]


def _end_turn(state: DiamondState, ran_out_of_time: bool) -> Step:
    now, before = state.score, state.turn_start
    ended = TurnEnded(state.turn, now.total - before.total, now.basket - before.basket)
    laps, seat = divmod(state.turn + 1, len(state.scores))
    if state.round_number + laps > state.rules.rounds:
        over = replace(state, round=None, is_over=True, ran_out_of_time=ran_out_of_time)
        return over, [ended, Ended()]
    fresh = DiamondState(
        state.setup, state.scores, turn_start=state.scores[seat], attempts=state.attempts
    )
    return replace(fresh, turn=seat, round_number=state.round_number + laps), [ended]


def _scored(state: DiamondState, score: Score) -> DiamondState:
    scores = (*state.scores[: state.turn], score, *state.scores[state.turn + 1 :])
    return replace(state, scores=scores)
