from itertools import combinations, groupby, pairwise

import pytest

from qtgames.rules.players.player import MOST_PLAYERS
from qtgames.views.snakes.board import moves
from qtgames.views.snakes.board.layout import cell_area, grown, point, square, whole_area
from qtgames.views.snakes.board.routes import ladder_route, rungs, snake_routes
from tests.views.snakes.board.samples import CLASSIC, SHAPES

MOMENTS = [step / 600 for step in range(601)]


def plan(kind, origin, to, board=CLASSIC):
    return kind(board, origin, to, *(moves.standing(board, [cell])[0] for cell in (origin, to)))


@pytest.mark.parametrize("cell", [0, 45, 57])
@pytest.mark.parametrize("count", range(1, MOST_PLAYERS + 1))
def test_tokens_that_share_a_cell_leave_each_others_faces_clear(cell, count):
    poses = moves.standing(CLASSIC, [cell] * count)
    assert all(grown(cell_area(CLASSIC, cell), 14).contains(point(pose.centre)) for pose in poses)
    assert all(abs(a.centre - b.centre) > 0.62 * a.size for a, b in combinations(poses, 2))


@pytest.mark.parametrize("board", SHAPES, ids=lambda board: board.name)
def test_every_move_is_smooth_ends_at_rest_and_is_never_cut_off(board):
    last = board.last
    trips = [(moves.climb, *jump) for jump in board.ladders.items()]
    trips += [(moves.slide, *jump) for jump in board.snakes.items()]
    trips += [(moves.hop, 0, 6), (moves.hop, last - 12, last), (moves.refuse, last - 1, last - 1)]
    trips += [(moves.leap, *ends) for ends in ((1, last), (last - 4, last), (last - 1, 1), (7, 7))]
    for kind, origin, to in trips:
        poses = list(map(plan(kind, origin, to, board).pose, MOMENTS))
        for pose, cell in ((poses[0], origin), (poses[-1], to)):
            assert pose.centre == pytest.approx(moves.standing(board, [cell])[0].centre)
        assert all(abs(a.centre - b.centre) < 10 for a, b in pairwise(poses))
        assert all(whole_area(board).contains(square(pose.centre, pose.size)) for pose in poses)


@pytest.mark.parametrize("cells", [[8, 9, 10, 11, 12], [22, 21, 20, 19, 18]])
def test_a_hop_lands_on_every_cell_on_its_way(cells):
    move = plan(moves.hop, cells[0], cells[-1])
    for step, cell in enumerate(cells):
        assert move.pose(step / 4) == moves.standing(CLASSIC, [cell])[0]
        assert move.cell(step / 4) == cell
    assert move.pose(1 / 8).lift > 20
    assert move.milliseconds == 600


def test_a_long_hop_goes_faster():
    assert plan(moves.hop, 1, 90).milliseconds == 1500


def test_a_climb_rests_on_each_rung():
    route, move = ladder_route(CLASSIC, 28), plan(moves.climb, 28, 84)
    rests = [a for a, b in pairwise(move.pose(at).centre for at in MOMENTS) if a == b]
    for rung in rungs(route)[2:-2]:
        assert pytest.approx(route.at(rung)) in rests


def test_a_slide_follows_the_curve_that_is_painted():
    route, move = snake_routes(CLASSIC)[87], plan(moves.slide, 87, 36)
    curve = [route.at(distance) for distance in route.stops(2)]
    for moment in MOMENTS[150:450:10]:
        assert min(abs(move.pose(moment).centre - at) for at in curve) < 1.1


@pytest.mark.parametrize("cells", [range(57, 101), range(1, 7), range(6, 101)])
def test_a_draw_runs_over_the_range_and_slows_to_a_stop(cells):
    for to in cells:
        shown = [moves.drawn_cell(cells, to, moment) for moment in MOMENTS]
        stays = [len(list(run)) for _, run in groupby(shown)]
        assert set(shown) <= set(cells)
        assert max(shown) - min(shown) > 0.65 * len(cells)
        assert shown[-1] == to
        assert stays[-2] > 3 * stays[2]
