from dataclasses import replace
from itertools import product

import pytest

from qtgames.rules.dice import FACES
from qtgames.rules.snakes.board import Board, BoardError
from qtgames.rules.snakes.house_rules import SnakesRules
from qtgames.rules.snakes.moves import roll_move
from qtgames.rules.snakes.transitions import roll_moves
from qtgames.rules.snakes.traps import check_playable, find_problems
from tests.samples import CLASSIC

NO_BONUS = SnakesRules(repeat_bonus=False)


def walled(*cells, to=2, **more):
    return Board("", 8, 8, snakes=dict.fromkeys(cells, to), **more)


def trapped_at(board, rules):
    return [problem.cell for problem in find_problems(board, rules)]


def test_six_snakes_in_a_row_are_a_wall_and_five_are_not():
    with pytest.raises(BoardError, match="Cell 21: the snakes on cells 21 to 26 are a wall"):
        check_playable(walled(*range(21, 27)), NO_BONUS)
    assert trapped_at(walled(*range(21, 26)), NO_BONUS) == []


def test_the_repeat_bonus_leaps_eleven_snakes_but_not_twelve():
    assert trapped_at(walled(*range(21, 32)), SnakesRules()) == []
    assert trapped_at(walled(*range(21, 33)), SnakesRules()) == [21]


def test_a_ladder_over_the_wall_helps_only_those_who_can_get_back_to_it():
    assert trapped_at(walled(*range(21, 27), ladders={5: 40}), NO_BONUS) == []
    assert trapped_at(walled(*range(21, 27), to=10, ladders={5: 40}), NO_BONUS) == [21]


def test_a_wall_that_nobody_meets_is_no_trap():
    board = walled(*range(21, 27), ladders=dict.fromkeys(range(1, 7), 40), to=10)
    assert trapped_at(board, NO_BONUS) == []


def test_a_question_carries_over_a_wall_only_if_its_move_reaches():
    board = walled(*range(21, 27), questions=frozenset({20}))
    short = replace(NO_BONUS, question_steps=3, jumps_after_question=True)
    assert trapped_at(board, NO_BONUS) == []
    assert trapped_at(board, short) == [21]
    assert trapped_at(board, replace(short, jumps_after_question=False)) == []


def test_a_gap_whose_question_leads_back_is_no_way_through():
    board = walled(21, 22, 24, 25, 26, questions=frozenset({23}))
    rules = replace(NO_BONUS, question_steps=1, jumps_after_question=True)
    with pytest.raises(BoardError, match="Cell 20: every roll from here leads back"):
        check_playable(board, rules)


def test_each_trap_is_named():
    snakes = {**dict.fromkeys(range(21, 27), 10), **dict.fromkeys(range(51, 57), 45)}
    assert trapped_at(Board("", 8, 8, {5: 40}, snakes), NO_BONUS) == [21, 51]


@pytest.mark.parametrize(("bonus", "exact"), list(product((True, False), repeat=2)))
def test_the_transitions_are_the_games_own_moves_whatever_the_roll_before(bonus, exact):
    rules = SnakesRules(repeat_bonus=bonus, exact_finish=exact)
    for cell, before in product(range(CLASSIC.last), range(7)):
        listed = roll_moves(CLASSIC, rules, cell)[before if bonus else 0]
        assert listed == [roll_move(CLASSIC, rules, cell, value, before) for value in FACES]
