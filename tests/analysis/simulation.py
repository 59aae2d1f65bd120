"""Plays whole games through the real rules, to hold the analysis against."""

import math
import statistics
from collections import Counter
from dataclasses import dataclass, field, replace

from qtgames.rules.dice import roll_die
from qtgames.rules.game import Ask, Reveal
from qtgames.rules.snakes.actions import Roll, Submit
from qtgames.rules.snakes.state import Phase, SnakesState
from tests.samples import card, marked, setup

CARD = card()


@dataclass
class Game:
    rolls: int = 0
    questions: int = 0
    seconds: int = 0
    is_finished: bool = False
    visits: Counter = field(default_factory=Counter)


def play(board, rules, accuracy, timing, rng, teams=1):
    """Each action is stamped when its time has passed. No answer is ever too late."""
    seats = replace(setup(teams), rules=replace(rules, question_seconds=0))
    state, game = SnakesState.start(board, seats), Game()

    def choice():
        return (CARD.key.right + (rng.random() >= accuracy)) % len(CARD.order)

    while not state.is_over:
        if state.phase is Phase.ROLL:
            game.rolls += 1
            game.seconds += timing.roll
            action = Roll(1000 * game.seconds, roll_die(rng))
        elif state.phase is Phase.QUESTION_DUE:
            game.questions += 1
            action = Ask(1000 * game.seconds, CARD)
            game.seconds += timing.question
        elif state.phase is Phase.ANSWERED:
            cell = None if state.is_for_roll else rng.choice(state.destinations)
            action = Submit(1000 * game.seconds, cell)
        elif state.is_for_everyone:
            action = Reveal(1000 * game.seconds, tuple(choice() for _ in range(teams)))
        else:
            action = marked(1000 * game.seconds, rng.random() < accuracy, seat=state.turn)
        state, events = state.after(action)
        for event in events:
            if (move := getattr(event, "move", None)) and not move.is_blocked:
                game.visits.update({move.landing, move.end})
    game.is_finished = state.phase is Phase.FINISHED
    return game


def assert_mean(samples, expected):
    """Within four standard errors, and what a few rare games that never came would add."""
    error = statistics.pstdev(samples) / math.sqrt(len(samples))
    assert abs(statistics.fmean(samples) - expected) <= 4 * error + 5 / len(samples)
