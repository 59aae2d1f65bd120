"""The classic rules of Snakes and Ladders."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from qtgames.rules.chance import Chance
from qtgames.rules.dice import roll_die
from qtgames.rules.game import Ask, Ended, IllegalActionError, Respond, Skip, Wait, replay
from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.actions import Roll, Submit, Undo
from qtgames.rules.snakes.moves import Bonus
from qtgames.rules.snakes.state import Phase, SnakesState
from tests.samples import CLASSIC, card, marked


def on(cell, roll_before=0):
    return replace(
        SnakesState.start(CLASSIC, GameSetup()), cells=(cell,), rolls_before=(roll_before,)
    )


def rolled(state, *values):
    return replay(state, [Roll(0, value) for value in values])


def answered(right):
    """On the ? at 57."""
    return replay(on(56), [Roll(0, 1), Ask(0), marked(0, right)])


def test_the_rows_wind_from_bottom_left_to_top_left():
    places = [CLASSIC.place(cell) for cell in (1, 10, 11, 20, 21, 100)]
    assert places == [(0, 0), (9, 0), (9, 1), (0, 1), (0, 2), (0, 9)]


def test_a_roll_moves_the_token_that_many_cells():
    assert SnakesState.start(CLASSIC, GameSetup()).cells == (0,)
    assert [rolled(on(40), value).cell for value in range(1, 7)] == [41, 42, 43, 44, 45, 46]


def test_the_die_is_fair():
    counts = Counter(
        roll_die(Chance(seed).for_draw("roll", n)) for seed in range(60) for n in range(100)
    )
    assert set(counts) == {1, 2, 3, 4, 5, 6}
    chi_square = sum((count - 1000) ** 2 / 1000 for count in counts.values())
    assert chi_square < 20.5  # a fair die exceeds this once in a thousand


@pytest.mark.parametrize(
    ("start", "end"),
    [
        *{1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 51: 67, 72: 91, 80: 99}.items(),
        *{17: 7, 54: 34, 62: 19, 64: 60, 87: 36, 93: 73, 95: 75, 98: 79}.items(),
    ],
)
def test_ladders_are_climbed_and_snakes_slid_down(start, end):
    assert rolled(on(start - 1), 1).cell == end


def test_a_repeated_roll_moves_twice_its_value_and_skips_the_cell_half_way():
    assert rolled(on(27, roll_before=4), 4).cell == 35
    assert rolled(on(25, roll_before=3), 3).cell == 31  # past the ladder at 28


def test_a_third_equal_roll_earns_the_bonus_again():
    assert rolled(on(38), 2, 2, 2).cell == 48


def test_a_blocked_roll_is_the_roll_before_the_next():
    assert rolled(on(97, roll_before=1), 6, 1).cell == 79  # 98's snake, so no bonus to 99


def test_a_question_in_between_keeps_the_bonus():
    state = replay(answered(True), [Submit(0, 58), Roll(0, 1)])
    assert state.cell == 60


@pytest.mark.parametrize(("cell", "most"), [(95, 5), (96, 4), (97, 3), (98, 2), (99, 1)])
def test_the_finish_is_exact(cell, most):
    for value in range(most + 1, 7):
        state, (event,) = on(cell).after(Roll(0, value))
        assert (state.cell, state.phase, event.move.is_blocked) == (cell, Phase.ROLL, True)
    assert rolled(on(cell), most).summary()["status"] == "won"


def test_a_bonus_that_would_pass_the_finish_is_dropped():
    state, (event,) = on(96, roll_before=3).after(Roll(0, 3))
    assert (state.cell, event.move.bonus) == (99, Bonus.DROPPED)
    assert rolled(on(96, roll_before=2), 2).cell == 100


@pytest.mark.parametrize("before", [5, 22, 35, 56, 77, 93, 86])
def test_a_question_cell_disables_the_die_even_at_the_end_of_a_snake(before):
    state = rolled(on(before), 1)
    assert state.phase is Phase.QUESTION_DUE
    with pytest.raises(IllegalActionError, match="question is due"):
        state.after(Roll(0, 1))


def test_a_blocked_roll_on_a_question_cell_asks_nothing():
    state = replace(on(98), board=replace(CLASSIC, snakes={}, questions=frozenset({98})))
    assert rolled(state, 6).phase is Phase.ROLL


@pytest.mark.parametrize(("late", "right"), [(10_000, True), (10_001, False)])
def test_an_answer_counts_within_ten_seconds(late, right):
    state = replay(on(5), [Roll(0, 1), Ask(500), marked(500 + late, True)])
    assert [(each.right, each.timed_out) for each in state.attempts] == [(right, not right)]


def test_a_late_answer_after_a_wait_and_a_late_submit_count_as_wrong():
    asked = replay(on(5), [Roll(0, 1), Ask(0)])
    assert replay(asked, [Wait(11_000), marked(12_000, True)]).destinations == range(1, 7)
    assert replay(asked, [Submit(10_001, 2)]).cell == 2


@pytest.mark.parametrize("way_out", [Submit(10_000, 6), Skip(0), Roll(0, 1), Ask(0), Undo(0)])
def test_there_is_no_way_out_of_a_question(way_out):
    with pytest.raises(IllegalActionError):
        replay(on(5), [Roll(0, 1), Ask(0), way_out])


def test_choosing_locks_the_answer_and_stops_the_countdown():
    with pytest.raises(IllegalActionError):
        answered(False).after(marked(0, True))
    assert replay(answered(True), [Submit(60_000, 99)]).cell == 99


def test_an_answer_must_be_one_of_the_options():
    with pytest.raises(IllegalActionError, match="no choice 3"):
        replay(on(5), [Roll(0, 1), Ask(0, card()), Respond(0, 0, 3)])


@pytest.mark.parametrize(("right", "low", "high"), [(True, 57, 100), (False, 1, 57)])
def test_submit_moves_to_a_cell_in_the_range_with_both_ends(right, low, high):
    state = answered(right)
    assert state.cell == 57
    assert [state.after(Submit(0, cell))[0].cell for cell in (low, high)] == [low, high]
    for outside in (low - 1, high + 1, None):
        with pytest.raises(IllegalActionError, match=f"from {low} to {high}"):
            state.after(Submit(0, outside))


def test_drawing_the_last_cell_wins():
    assert answered(True).after(Submit(0, 100))[0].summary()["status"] == "won"


@pytest.mark.parametrize("cell", [95, 98, 80, 78])
def test_a_questions_move_is_final(cell):
    state, _ = answered(True).after(Submit(0, cell))
    assert (state.cell, state.phase) == (cell, Phase.ROLL)


@pytest.mark.parametrize(("at", "status", "cell"), [(180_000, "won", 100), (180_001, "lost", 99)])
def test_the_finish_must_be_reached_in_three_minutes(at, status, cell):
    state, events = on(99).after(Roll(at, 1))
    assert (state.summary()["status"], state.cell, events[-1]) == (status, cell, Ended())


def test_the_clock_runs_through_questions():
    state = replay(on(5), [Roll(0, 1), Ask(175_000), marked(181_000, True), Submit(182_000, 100)])
    assert state.summary() == {"status": "lost", "cells": [6], "winners": []}


def test_only_waiting_is_legal_after_a_win():
    won = rolled(on(99), 1)
    assert replay(won, [Wait(999_000)]).summary()["status"] == "won"
    with pytest.raises(IllegalActionError, match="action 0: The game is already won"):
        rolled(won, 1)


@pytest.mark.parametrize("value", [0, 7, -1])
def test_a_die_has_six_faces(value):
    with pytest.raises(IllegalActionError, match=f"cannot show {value}"):
        rolled(on(0), value)


def test_time_never_goes_back():
    with pytest.raises(IllegalActionError, match="action 1: Time cannot go back"):
        replay(on(0), [Roll(5, roll_die(Random(0))), Wait(4)])
