"""Small runs of tests/benchmarks/rivals.py."""

import pytest

from tests.benchmarks import rivals
from tests.benchmarks.children import (
    GUESSER,
    KNOWING,
    STRUGGLING,
    diamonds_a_minute,
    mean_diamonds,
    share_in_time,
)

GAMES = 30


@pytest.fixture(scope="module")
def knowing(qapp):
    return rivals.games(KNOWING, GAMES)


def test_knowing_earns_four_times_as_much_a_minute_as_clicking_blindly(knowing):
    assert diamonds_a_minute(knowing) >= 4 * diamonds_a_minute(rivals.games(GUESSER, GAMES))
    assert 20 <= mean_diamonds(knowing) <= 35


def test_a_child_who_knows_usually_wins_and_far_less_often_with_careless_dice(knowing):
    careless = rivals.games(KNOWING, GAMES, rivals.careless)
    assert rivals.share_won(knowing) >= 0.65
    assert rivals.share_won(knowing) >= rivals.share_won(careless) + 0.15


def test_a_struggling_child_moves_in_every_turn_and_always_gets_home(qapp):
    assert rivals.longest_standstill(STRUGGLING, 10) == 0
    for game in rivals.games(STRUGGLING, 10):
        assert game.state.cells[0] == game.state.board.last
        assert not game.state.learners[0].owed


def test_nine_races_in_ten_take_two_to_five_minutes(qapp):
    assert share_in_time(rivals.on_all_courses(60)) >= 0.9


def test_a_child_who_knows_seldom_wins_by_a_runaway(knowing):
    assert sum(lead >= rivals.RUNAWAY for lead in rivals.leads_of(knowing)) <= GAMES / 3
