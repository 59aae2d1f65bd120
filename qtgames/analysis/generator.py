"""Makes a board and its house rules to order: about so many minutes, and so many questions."""

import math
from dataclasses import dataclass, replace
from random import Random

from qtgames.analysis.assumptions import USUAL_ACCURACY, USUAL_TIMING, Timing, check_accuracy
from qtgames.analysis.lengths import Lengths
from qtgames.analysis.odds import chain_of
from qtgames.analysis.search import Plan, Progress, Trial, search
from qtgames.errors import BadInputError
from qtgames.messages import translate
from qtgames.rules.house import QUESTION_SECONDS, check_setting
from qtgames.rules.players.player import NO_CLOCK
from qtgames.rules.snakes.board import Board
from qtgames.rules.snakes.house_rules import GAME_MINUTES, SnakesRules

QUESTIONS = range(1, 501)
TOLERANCE = 0.1

_AIM = 0.04  # the search stops this near, well inside the tolerance
_SHARE_IN_TIME = 0.8  # of games, under the clock that the board is given
_TRIES = 100
_MANY_ROLLS = 250  # a game of more needs longer snakes
_SEARCHES = 3


@dataclass(frozen=True)
class Request:
    minutes: int
    questions: int
    accuracy: float = USUAL_ACCURACY
    timing: Timing = USUAL_TIMING

    def __post_init__(self) -> None:
        check_setting(translate("generator", "The minutes"), self.minutes, GAME_MINUTES)
        check_setting(translate("generator", "The questions"), self.questions, QUESTIONS)
        check_accuracy(self.accuracy)

    @property
    def seconds(self) -> int:
        return 60 * self.minutes


class NoBoardError(BadInputError):
    def __init__(self, message: str, nearby: Request | None) -> None:
        super().__init__(message)
        self.nearby = nearby  # a request that succeeds with the same seed


@dataclass(frozen=True)
class _Found:
    board: Board
    seconds: float  # the median
    questions: float
    is_exact: bool = False  # the median is no guess

    def error(self, request: Request) -> float:
        ratios = self.seconds / request.seconds, self.questions / request.questions
        return max(abs(ratio - 1) for ratio in ratios)

    def meets(self, request: Request) -> bool:
        return self.is_exact and self.error(request) <= TOLERANCE

    def trial(self, request: Request) -> Trial:
        too_long = math.log(self.seconds / request.seconds)
        too_many = math.log(self.questions / request.questions)
        wanted = len(self.board.questions) * math.expm1(min(too_long - too_many, 1))
        more = 0 if self.board.usual_rules.answer_to_roll else round(wanted)
        return Trial(self.board, too_long, more, math.hypot(too_long, too_many) / _AIM)


def generate(request: Request, seed: int, progress: Progress | None = None) -> Board:
    """A board that carries its rules, within `TOLERANCE` of the request, or `NoBoardError`."""
    found = _nearest(request, seed, _SEARCHES, _part(progress, 0, 0.6))
    if found.meets(request):
        name = translate("generator", "{minutes} min, {questions}")
        name = name.format(minutes=request.minutes, questions=_questions(request.questions))
        return replace(found.board, name=name, rules=_with_clock(found.board, request))
    nearby = _nearby(request, seed, _part(progress, 0.6, 1))
    raise NoBoardError(_explain(request, found, nearby), nearby)


def _nearest(request: Request, seed: int, searches: int, progress: Progress) -> _Found:
    rng, found = Random(seed), []
    plans = _plans(request)
    for index in range(searches):
        part = _part(progress, index / searches, (index + 1) / searches)
        found.append(_search(request, plans[index % len(plans)], rng, part))
        if found[-1].meets(request):
            return found[-1]
        if len(found) >= len(plans) and min(each.error(request) for each in found) > 2 * TOLERANCE:
            break
    return min(found, key=lambda each: each.error(request))


def _rolls_to_fill(request: Request) -> float:
    timing = request.timing
    # A few long games pull the mean above the median, the more so the more snakes fill the time.
    mean = request.seconds * (1.05 + min(request.seconds / timing.roll / 800, 0.3))
    return max((mean - request.questions * timing.question) / timing.roll, 1)


def _plans(request: Request) -> list[Plan]:
    """The likeliest first."""
    rolls, questions = _rolls_to_fill(request), request.questions
    on_cells = _plan(request, rolls, questions / rolls, answer_to_roll=False)
    for_rolls = _plan(request, questions * request.accuracy, 0.08, answer_to_roll=True)
    if request.accuracy < 0.1 or rolls > 3.5 * questions:
        return [on_cells]
    if rolls < questions:
        return [for_rolls]
    return [on_cells, for_rolls] if rolls > 2 * questions else [for_rolls, on_cells]


def _plan(request: Request, rolls: float, share: float, *, answer_to_roll: bool) -> Plan:
    rules = SnakesRules(
        game_minutes=NO_CLOCK,
        question_seconds=min(max(20, 2 * request.timing.question), QUESTION_SECONDS[-1]),
        answer_to_roll=answer_to_roll,
        repeat_bonus=rolls < 20,
        exact_finish=rolls > 60,
        question_steps=6 if 20 <= rolls <= _MANY_ROLLS else 3,
        jumps_after_question=True,
    )
    return Plan(rules, share, 0.55 if rolls <= _MANY_ROLLS else 0.75, _TRIES)


def _search(request: Request, plan: Plan, rng: Random, progress: Progress) -> _Found:
    timing, measured = request.timing, {}
    least_miss, skew = math.inf, 0.85

    def judge(board: Board) -> Trial:
        nonlocal least_miss, skew
        chain = chain_of(board, plan.rules, request.accuracy)
        totals = chain.totals()
        if not 0 < totals.questions < math.inf:
            return Trial(board, totals.questions, 0, math.inf)
        mean = totals.rolls * timing.roll + totals.questions * timing.question
        found = _Found(board, skew * mean, totals.questions)
        # The median is slow to reach, so it is guessed from the mean unless the board is promising.
        if found.trial(request).miss < min(least_miss + 1, 10):
            median = Lengths.collect(chain.finishes_by_seconds(timing), 0.5).median
            found = replace(found, seconds=median or 2 * mean, is_exact=bool(median))
            least_miss, skew = min(least_miss, found.trial(request).miss), (median or mean) / mean
        measured[board] = found
        return found.trial(request)

    board = search(plan, judge, rng, progress)
    return measured.get(board, _Found(board, math.inf, math.inf))


def _with_clock(board: Board, request: Request) -> SnakesRules:
    rules = board.usual_rules
    finishes = chain_of(board, rules, request.accuracy).finishes_by_seconds(request.timing)
    seconds = Lengths.collect(finishes, _SHARE_IN_TIME, 60 * GAME_MINUTES[-1]).quantile(
        _SHARE_IN_TIME
    )
    return replace(rules, game_minutes=math.ceil(seconds / 60) if seconds else NO_CLOCK)


def _nearby(request: Request, seed: int, progress: Progress) -> Request | None:
    """Keeps the minutes if it can. Each suggestion is tried before it is made."""
    timing, minutes, questions = request.timing, request.minutes, request.questions
    most = request.seconds / (timing.question + timing.roll * request.accuracy)
    middling = request.seconds / (timing.question + 5 * timing.roll)
    ideas: list[tuple[float, float]]
    if questions > middling:
        ideas = [(minutes, most), (minutes, middling)]
    else:
        shorter = min(minutes * 2 / 3, _MANY_ROLLS * timing.roll / 60)
        fewer = min(questions, middling * shorter / minutes)
        ideas = [(minutes, min(2 * questions, middling)), (shorter, fewer)]
    # Any board makes about 30 rolls, with a ? on every fifth.
    plain = (30 * timing.roll + 6 * timing.question) / 60
    ideas += [(minutes / 2, most / 2), (plain, 6)]
    for index, (length, count) in enumerate(ideas):
        nearby = replace(
            request, minutes=_into(length, GAME_MINUTES), questions=_into(count, QUESTIONS)
        )
        part = _part(progress, index / len(ideas), (index + 1) / len(ideas))
        if nearby != request and _nearest(nearby, seed, 2, part).meets(nearby):
            return nearby
    return None


def _into(value: float, allowed: range) -> int:
    return min(max(round(value), allowed[0]), allowed[-1])


def _explain(request: Request, found: _Found, nearby: Request | None) -> str:
    rolls, asking = _rolls_to_fill(request), request.questions * request.timing.question
    if asking > 0.8 * request.seconds:
        why = translate(
            "generator",
            "At {each} seconds each, {questions} would take {asking:.1f} min, which with "
            "the rolls does not fit into {minutes} min.",
        )
    elif found.seconds > request.seconds and rolls < 8:
        why = translate(
            "generator", "Even the smallest board takes more rolls than fit in {minutes} min."
        )
    elif rolls > _MANY_ROLLS / 2:
        why = translate(
            "generator",
            "{minutes} min with {questions} would leave time for about {rolls:.0f} rolls, and "
            "no good-looking board turned up that takes so many.",
        )
    elif found.questions > request.questions and len(found.board.questions) == 1:
        why = translate(
            "generator", "Even a single ? is met more often than that in {minutes} min."
        )
    else:
        why = translate(
            "generator",
            "At this accuracy, neither ? cells nor a question before every roll come to "
            "{questions} in {minutes} min.",
        )
    why = why.format(
        each=request.timing.question,
        questions=_questions(request.questions),
        asking=asking / 60,
        minutes=request.minutes,
        rolls=round(rolls, -1),
    )
    advice = translate("generator", "Try other minutes, or a higher accuracy.")
    if nearby:
        advice = translate("generator", "{minutes} min with {questions} would work.")
        advice = advice.format(minutes=nearby.minutes, questions=_questions(nearby.questions))
    return " ".join([translate("generator", "No board was found."), why, advice])


def _part(progress: Progress | None, start: float, end: float) -> Progress:
    return lambda share: progress and progress(start + (end - start) * share)


def _questions(count: int) -> str:
    return translate("generator", "{count} questions", "{count} question", count)
