"""Looks for a good-looking board that plays as wanted: first its size, then a change at a time."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from qtgames.analysis import layout
from qtgames.rules.snakes.board import SIDES, Board
from qtgames.rules.snakes.house_rules import SnakesRules
from qtgames.rules.snakes.traps import find_problems

Progress = Callable[[float], object]  # told the share done; it cancels by raising

_SIZES = [(columns, rows) for rows in SIDES for columns in (rows, rows + 1) if columns in SIDES]
# From the quickest game to the slowest. Only where size cannot help are jumps out of balance.
_STYLES = [
    *((_SIZES[0], harshness) for harshness in (-1, -0.5)),
    *((size, 0) for size in _SIZES),
    *((_SIZES[-1], harshness / 6) for harshness in range(1, 7)),
]
_DRAFTS = 8
_BARE_ENOUGH = 0.2


@dataclass(frozen=True)
class Trial:
    board: Board
    too_long: float  # the logarithm of its length over the length wanted
    questions_wanted: int  # more ? cells, or with a minus fewer
    miss: float  # how far it is from what is wanted; up to 1 is on target

    @property
    def cost(self) -> float:
        bare = max(0, layout.bareness(self.board) - _BARE_ENOUGH)
        return max(self.miss, 1) + 8 * bare


@dataclass(frozen=True)
class Plan:
    rules: SnakesRules
    question_share: float  # of the cells, to begin with
    swing: float  # the share of the board's height that a jump may span
    tries: int  # counted and not timed, so that a seed fixes the result


def search(
    plan: Plan, judge: Callable[[Board], Trial], rng: Random, progress: Progress | None
) -> Board:
    """The best board found. It carries the plan's rules, and has no trap under them."""
    best = Trial(Board("", *_SIZES[0], rules=plan.rules), 0, 0, math.inf)
    style, stride = len(_STYLES) // 2, len(_STYLES) // 4 + 1
    for done in range(plan.tries):
        if progress:
            progress(done / plan.tries)
        if done < _DRAFTS:
            board = layout.draft(*_STYLES[style], plan.question_share, plan.swing, rng)
        elif best.cost in (1, math.inf):  # on target, or no game ever ends
            break
        elif rng.random() < 0.3:
            more = round(best.questions_wanted * rng.random()) + rng.randint(-1, 1)
            board = layout.vary_questions(best.board, more, rng)
        else:
            harshness = math.tanh(-3 * best.too_long)
            board = layout.vary_jumps(best.board, harshness, plan.swing, rng)
        if board is best.board:
            continue
        trial = judge(replace(board, rules=plan.rules))
        if trial.cost <= best.cost and not find_problems(board, plan.rules):
            best = trial
        if done < _DRAFTS:
            style += stride if trial.too_long < 0 else -stride
            style, stride = min(max(style, 0), len(_STYLES) - 1), (stride + 1) // 2
    return best.board
