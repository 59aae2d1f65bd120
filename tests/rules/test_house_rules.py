"""What each house rule, and each further player, changes."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from qtgames.games.diamond import DIAMOND
from qtgames.games.snakes import SNAKES
from qtgames.rules.diamond.actions import MoveTool, Play, Stop
from qtgames.rules.diamond.house_rules import DiamondRules, Pace
from qtgames.rules.diamond.matrix import Direction, draw_bare_matrix
from qtgames.rules.diamond.state import DiamondState
from qtgames.rules.game import Ask, IllegalActionError, Respond, Reveal, Wait
from qtgames.rules.house import HouseRulesError
from qtgames.rules.questions.category import Category
from qtgames.rules.snakes.actions import Roll, Submit, Undo
from qtgames.rules.snakes.house_rules import SnakesRules
from qtgames.rules.snakes.moves import question_move, question_range
from qtgames.rules.snakes.state import Phase, SnakesState
from tests.samples import CLASSIC, card, marked, rules_of, setup

RIGHT = marked(0, True, category=Category.MODERATE)
ROW = ((0, 1), (0, 2), (0, 3))


def replay(state, actions):
    """Each response comes from the seat whose turn it is."""
    for action in actions:
        seated = replace(action, seat=state.turn) if isinstance(action, Respond) else action
        state, _ = state.after(seated)
    return state


def snakes(*cells, **rules):
    return replace(SnakesState.start(CLASSIC, setup(len(cells), **rules)), cells=cells)


def rolls(*values, at=0):
    return [Roll(at, value) for value in values]


def test_each_player_has_their_own_roll_before():
    assert replay(snakes(40, 10), rolls(2, 2, 2, 3)).cells == (46, 15)


def test_a_blocked_roll_passes_the_turn():
    assert replay(snakes(99, 10), rolls(2, 1)).cells == (99, 11)


def test_the_turn_passes_only_after_the_question():
    state = replay(snakes(5, 0), [Roll(0, 1), Ask(0), RIGHT])
    assert (state.turn, replay(state, [Submit(0, 50)]).turn) == (0, 1)


def test_the_first_on_the_last_cell_wins_and_else_the_furthest_share():
    assert replay(snakes(10, 99, 99), rolls(1, 1)).winners == (1,)
    assert replay(snakes(50, 10, 50), [Wait(180_001)]).summary() == {
        "status": "won",
        "cells": [50, 10, 50],
        "winners": [0, 2],
    }


def test_clocks_that_are_off_never_run_out():
    state = replay(
        snakes(5, game_minutes=0, question_seconds=0), [Roll(0, 1), Ask(0), marked(10**9, True)]
    )
    assert (state.phase, state.attempts[0].right) == (Phase.ANSWERED, True)


def test_only_a_right_answer_earns_the_roll():
    start = snakes(0, 0, answer_to_roll=True)
    with pytest.raises(IllegalActionError):
        start.after(Roll(0, 2))
    state = replay(
        start, [Ask(0), marked(0, False), Submit(0), Ask(0), RIGHT, Submit(0), Roll(0, 2)]
    )
    assert (state.cells, state.turn, state.phase) == ((0, 2), 0, Phase.QUESTION_DUE)


def test_the_bonus_can_be_off_and_the_finish_loose():
    assert replay(snakes(40, repeat_bonus=False), rolls(2, 2)).cell == 44
    assert replay(snakes(99, exact_finish=False), rolls(6)).cell == 100
    assert replay(snakes(85, exact_finish=False), rolls(5, 5)).cell == 100


@pytest.mark.parametrize(
    ("cell", "right", "steps", "jumps", "end"),
    [
        (23, True, 5, False, 28),
        (23, True, 5, True, 84),
        (23, False, 6, True, 7),
        (6, False, 9, False, 1),
        (94, True, 9, False, 100),
        (23, True, 13, True, 36),
    ],
)
def test_a_questions_move_by_a_fixed_number_of_cells(cell, right, steps, jumps, end):
    start = snakes(cell - 1, question_steps=steps, jumps_after_question=jumps)
    state = replay(start, [Roll(0, 1), Ask(0), marked(0, right), Submit(0)])
    assert (state.cell, state.phase is Phase.QUESTION_DUE) == (end, False)


def test_equal_turns_play_the_round_out_but_start_no_other():
    start = snakes(10, 10, 10, equal_turns=True)
    assert replay(start, [Wait(180_001)]).is_over
    state = replay(start, [Roll(0, 1), Roll(200_000, 2)])
    assert (state.is_over, replay(state, [Roll(200_000, 3)]).winners) == (False, (2,))


def test_teams_that_are_right_together_can_finish_together():
    start = snakes(99, 99, 99, answer_to_roll=True, everyone_answers=True)
    state = replay(start, [Ask(0, card()), Reveal(0, (1, None, 1)), Submit(0), *rolls(1, 1)])
    assert state.winners == (0, 2)


def test_undo_goes_back_an_answer_at_a_time_but_not_in_time():
    start = snakes(0, answer_to_roll=True, teacher_led=True)
    turn = [Ask(0), RIGHT, Submit(0), Roll(0, 2)]
    state = replay(start, [*turn, *turn, Undo(9000)])
    assert (state.cell, state.phase, state.at, state.asked_at) == (2, Phase.ASKING, 9000, 9000)
    assert (replay(state, [Undo(9000)]).cell, replay(state, [Undo(9000)]).can_undo) == (0, False)


@pytest.mark.parametrize(("pace", "seconds"), [(Pace("3"), 90), (Pace("1"), 30), (Pace("1/3"), 10)])
def test_the_time_that_points_buy(pace, seconds):
    assert replay(DiamondState.start(setup(pace=pace)), [RIGHT]).summary()["seconds"] == seconds


def test_part_one_can_be_limited():
    with pytest.raises(IllegalActionError, match="no questions left"):
        replay(DiamondState.start(setup(question_limit=2)), [RIGHT] * 3)


def test_a_streak_adds_to_the_score_up_to_a_limit_and_buys_no_time():
    start = DiamondState.start(setup(streak_bonus=True))
    state = replay(start, [*[RIGHT] * 6, marked(0, False, Category.MODERATE), RIGHT])
    assert (state.score.total, state.play_ms) == (7 * 30 + 50 + 100 + 150 + 200 + 200, 7 * 90_000)


def test_rounds_go_round_the_table_with_time_bought_afresh():
    turn = [RIGHT, Play(0, (0, 0), ROW), MoveTool(0, Direction.RIGHT), Wait(90_001)]
    state = replay(DiamondState.start(setup(2, rounds=2)), [*turn, Stop(0), RIGHT])
    assert (state.round_number, state.turn, state.play_ms) == (2, 0, 90_000)
    assert (
        replay(state, [Stop(0), *turn]).summary().items()
        >= {"totals": [160, 130], "winners": [0]}.items()
    )


def test_rocks_stop_the_tool_and_never_wall_off_a_cell():
    start = replay(DiamondState.start(setup(rocks=2)), [RIGHT])
    state = replay(start, [Play(0, (1, 0), ROW, ((1, 1), (2, 0))), MoveTool(0, Direction.RIGHT)])
    assert state.matrix.tool == (1, 0)
    with pytest.raises(IllegalActionError, match="wall off"):
        start.after(Play(0, (0, 0), ROW, ((4, 5), (5, 4))))
    assert all(len(draw_bare_matrix(Random(seed), 10).routes()) == 26 for seed in range(100))


@pytest.mark.parametrize(
    "rules",
    [
        {"game_minutes": 61},
        {"question_seconds": 4},
        {"question_seconds": 181},
        {"rounds": 0},
        {"everyone_answers": True},
    ],
)
def test_rules_out_of_range_are_refused(rules):
    with pytest.raises(HouseRulesError, match=next(iter(rules))):
        rules_of(**rules)


def test_only_classic_and_relaxed_keep_the_draw():
    drawn = [
        each.key
        for each in SNAKES.presets
        if not (each.rules.question_steps and each.rules.jumps_after_question)
    ]
    assert drawn == ["classic", "relaxed"]
    assert (SNAKES.presets[0].rules, DIAMOND.presets[0].rules) == (SnakesRules(), DiamondRules())


def test_in_a_quiz_race_a_right_answer_always_gains_and_a_wrong_one_always_loses():
    (race,) = (preset.rules for preset in SNAKES.presets if preset.key == "race")
    for cell, right in product(CLASSIC.questions, (True, False)):
        (landing,) = question_range(CLASSIC, race, cell, right)
        assert (question_move(CLASSIC, race, cell, landing).end > cell) == right
