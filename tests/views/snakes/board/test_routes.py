from hypothesis import given, settings
from hypothesis import strategies as st

from qtgames.rules.snakes.board import SIDES, Board
from qtgames.views.snakes.board.layout import FRAME, cell_area, corner, grid_area, grown, point
from qtgames.views.snakes.board.routes import QUESTION, ladder_route, snake_routes
from qtgames.views.snakes.board.snakes import skin
from tests.views.snakes.board.samples import CLASSIC


@st.composite
def boards(draw):
    columns, rows = draw(st.sampled_from(SIDES)), draw(st.sampled_from(SIDES))
    tail = draw(st.integers(1, columns * rows - 2))
    head = draw(st.integers(tail + 1, columns * rows - 1))
    return Board("", columns, rows, {}, {head: tail}, draw(st.frozensets(st.just(tail))))


@settings(max_examples=60)
@given(boards())
def test_any_snake_runs_from_its_head_to_its_tail_within_the_frame(board):
    ((head, route),) = snake_routes(board).items()
    points = [point(route.beside(at, side)) for at in route.stops(5) for side in (-15, 15)]
    assert cell_area(board, head).contains(point(route.at(0)))
    assert cell_area(board, board.snakes[head]).contains(point(route.at(route.length)))
    assert all(grown(grid_area(board), FRAME).contains(at) for at in points)


def test_classic_snakes_curve_and_keep_clear_of_buttons_and_ladder_tops():
    tops = [ladder_route(CLASSIC, foot) for foot in CLASSIC.ladders]
    clear = [top.at(top.length) for top in tops]
    clear += [corner(CLASSIC, cell) + QUESTION for cell in CLASSIC.questions]
    for route in snake_routes(CLASSIC).values():
        assert route.length > 1.05 * abs(route.at(route.length) - route.at(0))
        assert all(abs(route.at(at) - spot) > 28 for at in route.stops(5) for spot in clear)


def test_every_snake_has_a_colour_of_its_own():
    assert len({skin(index).colour.name() for index in range(144)}) == 144
