"""How a board plays for one player: exactly, by Markov chain, and not by simulation."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from qtgames.analysis.assumptions import USUAL_TIMING, Timing
from qtgames.analysis.lengths import Lengths
from qtgames.rules.board import Board
from qtgames.rules.house import HouseRules
from qtgames.rules.snakes.state import OPTIONS_SHOWN

if TYPE_CHECKING:
    from qtgames.analysis.chain import Chain

KNOWER_ACCURACY = 0.9
GUESSER_ACCURACY = 1 / OPTIONS_SHOWN

_SHARE_CHARTED = 0.9999


@dataclass(frozen=True)
class Headline:
    """The expectations are of a game played to its finish, and infinite if it may never come."""

    expected_rolls: float
    expected_questions: float
    expected_seconds: float
    win_chance: float  # of finishing within the clock, or ever if that is off


@dataclass(frozen=True)
class Details:
    rolls: Lengths
    seconds: Lengths
    visits: tuple[float, ...]  # by cell, from the Start pad
    knower: Headline
    guesser: Headline


def headline(
    board: Board, rules: HouseRules, accuracy: float, timing: Timing = USUAL_TIMING
) -> Headline:
    chain = chain_of(board, rules, accuracy)
    totals = chain.totals()
    win_chance = totals.finish_chance
    if clock := 60 * rules.game_minutes:
        in_time = Lengths.collect(chain.finishes_by_seconds(timing), longest=clock)
        win_chance = in_time.chance_within(clock)
    seconds = timing.roll * totals.rolls + timing.question * totals.questions
    return Headline(totals.rolls, totals.questions, seconds, win_chance)


def details(
    board: Board, rules: HouseRules, accuracy: float, timing: Timing = USUAL_TIMING
) -> Details:
    chain = chain_of(board, rules, accuracy)
    return Details(
        Lengths.collect(chain.finishes_by_rolls(), _SHARE_CHARTED),
        Lengths.collect(chain.finishes_by_seconds(timing), _SHARE_CHARTED),
        tuple(chain.arrivals()),
        headline(board, rules, KNOWER_ACCURACY, timing),
        headline(board, rules, GUESSER_ACCURACY, timing),
    )


def chain_of(board: Board, rules: HouseRules, accuracy: float) -> "Chain":
    from qtgames.analysis.chain import Chain  # numpy takes a tenth of a second to import

    return Chain(board, rules, accuracy)
