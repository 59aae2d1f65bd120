import math
import statistics
from collections import Counter
from itertools import product
from random import Random

import pytest

from qtgames.analysis.assumptions import USUAL_TIMING
from qtgames.analysis.odds import details, headline
from qtgames.analysis.rival_chain import RivalChain
from qtgames.rules.dice import FACES, roll_pair
from qtgames.rules.game import Ask, Respond
from qtgames.rules.modes.learner import LOOK_AFTER_HASTE_MS
from qtgames.rules.questions.round import Marked
from qtgames.rules.rivals.actions import GoOn, Pick, Throw
from qtgames.rules.rivals.house_rules import RivalRules
from qtgames.rules.rivals.moves import Position, answered, reaches, step_move, thrown_move
from qtgames.rules.rivals.state import RivalState
from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.board import Board

BOARD = Board("", 6, 5, {2: 17, 9: 22}, {13: 3, 14: 4, 24: 5, 27: 8, 28: 11})
GAMES = 800
ALL_TWISTS = RivalRules(lambs=True, toadstools=True, chests=True, parrot=True)


def played(rules, accuracy, choose, rng):
    """The questions, the throws and the cells come to, in one race through the real rules."""
    state, cells, throws = RivalState.start(BOARD, GameSetup(rules=rules)), Counter([0]), 0
    while not state.is_over:
        position, is_right, at = state.racer.position, rng.random() < accuracy, state.at
        actions = [Ask(at), Respond(at, 0, Marked(is_right))]
        if is_right:
            dice, throws = roll_pair(rng), throws + 1
            actions += [Throw(at, *dice), Pick(at, choose(position, dice))]
        for action in actions if is_right else [*actions, GoOn(at + LOOK_AFTER_HASTE_MS)]:
            state, events = state.after(action)
        move = events[0].move
        cells.update([*move.bounces, *{move.landing, move.end}])
    return len(state.attempts), throws, cells


def assert_agrees(samples, exact):
    samples = list(samples)
    error = statistics.stdev(samples) / math.sqrt(len(samples))
    assert statistics.mean(samples) == pytest.approx(exact, abs=4 * error + 0.005)


@pytest.mark.parametrize(
    ("accuracy", "rules"),
    [(0.85, ALL_TWISTS), (0.4, RivalRules()), (0.7, RivalRules(shields=False))],
)
def test_the_figures_agree_with_seeded_races_through_the_real_rules(accuracy, rules):
    rng = Random(1)
    best_die = RivalChain(BOARD, rules, accuracy).best_die
    games = [played(rules, accuracy, best_die, rng) for _ in range(GAMES)]
    summary, detail = headline(BOARD, rules, accuracy), details(BOARD, rules, accuracy)
    seconds = [USUAL_TIMING.question * asked + USUAL_TIMING.roll * n for asked, n, _ in games]
    assert_agrees((asked for asked, _, _ in games), summary.expected_questions)
    assert_agrees((throws for _, throws, _ in games), summary.expected_rolls)
    assert_agrees(seconds, summary.expected_seconds)
    for lengths, found in ((detail.seconds, seconds), (detail.rolls, [n for _, n, _ in games])):
        middle = lengths.median
        assert_agrees((each <= middle for each in found), lengths.chance_within(middle))
    for cell, visits in enumerate(detail.visits):
        assert_agrees((cells[cell] for _, _, cells in games), visits)


def test_no_way_of_picking_is_quicker():
    """Against plain value iteration, which shares only the moves with the chain."""
    rules, accuracy = RivalRules(), 0.8
    positions = [Position(*each) for each in product(range(30)[::-1], range(3), (False, True))]
    turns = Counter()
    for position in positions * 25:
        right = answered(rules, position, True)
        left = [turns[thrown_move(BOARD, right, steps).after] for steps in range(13)]
        thrown = sum(min(left[n] for n in reaches(dice)) for dice in product(FACES, FACES)) / 36
        stepped = turns[step_move(BOARD, answered(rules, position, False)).after]
        turns[position] = 1 + accuracy * thrown + (1 - accuracy) * stepped
    exact = headline(BOARD, rules, accuracy).expected_questions
    assert exact == pytest.approx(turns[Position()], rel=1e-8)


def test_the_best_die_is_not_always_the_one_that_goes_furthest():
    assert RivalChain(BOARD, RivalRules(), 0.85).best_die(Position(3), (5, 1)) == 0
    assert RivalChain(Board("", 6, 5, {7: 29}), RivalRules(), 1).best_die(Position(3), (6, 1)) == 1


def test_a_player_who_is_never_right_walks_the_whole_board():
    summary = headline(BOARD, RivalRules(), 0)
    assert (summary.expected_questions, summary.expected_rolls, summary.win_chance) == (30, 0, 1)


def test_a_trap_shows_as_a_race_with_no_end():
    board = Board("", 8, 8, snakes=dict.fromkeys(range(20, 60), 19))
    summary = headline(board, RivalRules(), 1)
    assert (summary.expected_seconds, summary.win_chance) == (math.inf, 0)
    assert sum(details(board, RivalRules(), 1).rolls.chances.values()) == 0
