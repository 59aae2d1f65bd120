"""The classic rules of Earn Diamond."""

from random import Random

import pytest

from qtgames.rules.diamond.actions import Batch, MoveTool, Play, Stop
from qtgames.rules.diamond.matrix import PLACES, Direction, draw_bare_matrix, draw_batch
from qtgames.rules.diamond.state import DiamondState
from qtgames.rules.game import Ask, IllegalActionError, Respond, Skip, Wait, replay
from qtgames.rules.questions.category import Category
from qtgames.rules.setup import GameSetup
from tests.samples import card, marked

START = DiamondState.start(GameSetup())
ROW = ((0, 1), (0, 2), (0, 3))
EASY_ANSWER = marked(7000, True, category=Category.EASY)
PLAYING = replay(START, [EASY_ANSWER, Play(0, (0, 0), ROW)])


@pytest.mark.parametrize(
    ("category", "points"), [(Category(1), 10), (Category(2), 30), (Category(3), 50)]
)
def test_a_right_answer_earns_by_category_and_a_point_buys_three_seconds(category, points):
    state = replay(START, [Ask(0, card(0, category)), Respond(600_000, 0, 1)])
    assert (state.summary()["points"], state.summary()["seconds"]) == (points, 3 * points)


def test_a_wrong_answer_and_a_skip_earn_and_cost_nothing():
    later = [marked(8000, False, category=Category.DIFFICULT), Ask(8000, card()), Skip(8000)]
    state = replay(START, [EASY_ANSWER, *later])
    assert (state.score.total, state.round, len(state.attempts)) == (10, None, 2)


def test_part_two_can_start_with_a_question_open():
    state = replay(START, [EASY_ANSWER, Ask(8000, card()), Play(0, (0, 0), ROW)])
    assert (state.summary()["status"], state.round) == ("playing", None)


def test_with_no_points_there_is_no_play():
    with pytest.raises(IllegalActionError, match="no points"):
        START.after(Play(0, (0, 0), ROW))


@pytest.mark.parametrize(
    ("tool", "diamonds"),
    [
        ((0, 0), ROW[:2]),
        ((0, 0), PLACES[1:12]),
        ((0, 1), ROW),
        ((0, 0), (*ROW, ROW[0])),
        ((6, 0), ROW),
        ((0, 0), (*ROW, (-1, 2))),
    ],
)
def test_an_impossible_layout_is_refused(tool, diamonds):
    with pytest.raises(IllegalActionError):
        replay(START, [EASY_ANSWER, Play(0, tool, diamonds)])


def test_every_tool_cell_and_every_batch_of_three_to_ten_can_be_drawn():
    rng = Random(1)
    matrices = [draw_bare_matrix(rng, 0) for _ in range(400)]
    filled = [matrix.with_batch(draw_batch(rng, matrix)) for matrix in matrices]
    assert len({matrix.tool for matrix in filled}) == 36
    assert {len(matrix.diamonds) for matrix in filled} == set(range(3, 11))


def test_the_tool_moves_one_cell_and_the_edges_stop_it():
    def tool_after(*ways):
        return replay(PLAYING, [MoveTool(0, way) for way in ways]).matrix.tool

    assert tool_after(Direction.UP, Direction.LEFT) == (0, 0)
    assert tool_after(Direction.DOWN, Direction.DOWN, Direction.RIGHT, Direction.UP) == (1, 1)
    assert tool_after(*[Direction.DOWN] * 7, *[Direction.RIGHT] * 7) == (5, 5)


def test_a_diamond_goes_to_the_basket_once_and_earns_100_but_no_time():
    state = replay(
        PLAYING, [MoveTool(0, way) for way in (Direction.RIGHT, Direction.LEFT, Direction.RIGHT)]
    )
    assert state.summary().items() >= {"points": 110, "basket": 1, "seconds": 30}.items()
    assert state.matrix.diamonds == set(ROW[1:])


def test_a_new_batch_follows_the_last_diamond_and_no_other():
    batch = Batch(0, ((5, 0), (5, 1), (5, 2)))
    with pytest.raises(IllegalActionError, match="diamonds left"):
        PLAYING.after(batch)
    state = replay(PLAYING, [*[MoveTool(0, Direction.RIGHT)] * 3, batch])
    assert state.matrix.diamonds == set(batch.diamonds)


def test_no_move_counts_when_time_is_up():
    state = replay(PLAYING, [MoveTool(at, Direction.RIGHT) for at in (30_000, 30_001, 30_002)])
    assert state.summary().items() >= {"status": "over", "points": 110, "basket": 1}.items()


def test_the_player_may_end_the_turn_early():
    state = replay(PLAYING, [Stop(5), Wait(6)])
    assert state.is_over
    with pytest.raises(IllegalActionError, match="over"):
        state.after(MoveTool(7, Direction.RIGHT))


def test_each_part_refuses_the_others_actions():
    with pytest.raises(IllegalActionError, match="Part 1"):
        START.after(MoveTool(0, Direction.UP))
    for action in (EASY_ANSWER, Play(0, (0, 0), ROW)):
        with pytest.raises(IllegalActionError, match="Part 2"):
            PLAYING.after(action)
