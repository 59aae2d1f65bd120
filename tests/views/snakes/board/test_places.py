from dataclasses import replace
from itertools import pairwise

import pytest
from PySide6.QtCore import QSize
from PySide6.QtSvg import QSvgRenderer

from qtgames.rules.modes.places import Place
from qtgames.rules.players.player import Player
from qtgames.storage.boards import builtin_board, builtin_names
from qtgames.views.snakes.board.colours import place_of
from qtgames.views.snakes.board.layout import grid_area
from qtgames.views.snakes.board.map import BoardMap
from qtgames.views.snakes.board.ornaments import ornaments
from qtgames.views.studio.board_picture import BoardPicture
from qtgames.views.theme.loading import load_theme, style_sheet
from tests.views.snakes.board.samples import CLASSIC, SHAPES


def picture(widget):
    image = widget.grab().toImage()
    return bytes(image.constBits())


def test_four_built_in_boards_have_a_place():
    assert {name: place_of(builtin_board(name)) for name in builtin_names()} == {
        "classic": None,
        "jungle": Place.JUNGLE,
        "lighthouse": Place.LIGHTHOUSE,
        "meadow": Place.MEADOW,
        "owl-wood": Place.WOOD,
    }


def test_any_board_takes_each_place_and_gives_it_back(show):
    view = show(5)
    own, looks = picture(view), set()
    for place in Place:
        view.set_place(place)
        looks.add(picture(view))
    assert len(looks - {own}) == len(Place)
    view.set_place(None)
    assert picture(view) == own


def test_a_copy_under_another_name_loses_the_look(show):
    meadow = builtin_board("meadow")
    view, copy = show(5, board=meadow), replace(meadow, name="Mine")
    before = picture(view)
    view.set_board(copy)
    view.place_tokens([5])
    assert before != picture(view) == picture(show(5, board=copy))


def test_high_contrast_keeps_the_board_plain(show):
    view = show(5)
    view.setStyleSheet(style_sheet(load_theme("contrast"), 1))
    plain = picture(view)
    view.set_place(Place.JUNGLE)
    assert picture(view) == plain


def test_the_small_map_and_a_thumbnail_take_a_place(qtbot):
    qtbot.addWidget(small := BoardMap())
    qtbot.addWidget(thumbnail := BoardPicture())
    small.show_places(CLASSIC, [])
    thumbnail.board = CLASSIC
    for widget in (small, thumbnail):
        widget.resize(QSize(160, 160))
        plain = picture(widget)
        widget.set_place(Place.CAVE)
        assert picture(widget) != plain


def test_a_move_draws_no_scenery_again(show, monkeypatch):
    view, drawn = show(5, board=builtin_board("meadow")), []
    picture(view)
    monkeypatch.setattr(QSvgRenderer, "render", lambda *_: drawn.append(True))
    view.light_range(range(6, 9))
    picture(view)
    view.place_tokens([8])
    picture(view)
    assert not drawn


@pytest.mark.parametrize("board", SHAPES, ids=lambda board: board.name)
def test_ornaments_keep_out_of_cells_where_something_happens(board):
    cells = ornaments(board).keys()
    assert cells
    assert not cells & {*board.questions, *board.snakes, *board.ladders, board.last}


def test_a_cell_that_is_kept_bare_loses_its_ornament_and_no_other_does(show):
    view = show(board=(meadow := builtin_board("meadow")))

    def cells():
        whole = view.grab().toImage()
        return {cell: whole.copy(view.cell_rect(cell).toRect()) for cell in ornaments(meadow)}

    first, *_ = before = cells()
    view.keep_bare({first})
    assert [cell for cell, image in cells().items() if image != before[cell]] == [first]


def test_an_edit_moves_no_other_ornament():
    cell, *_ = before = ornaments(bare := replace(CLASSIC, snakes={}))
    del before[cell]
    assert ornaments(replace(bare, questions=bare.questions | {cell})) == before


@pytest.mark.parametrize("cells", [(0, 0), (0, 1), (10, 10, 10), (55,) * 6])
def test_no_token_hides_another_on_the_small_map(qtbot, cells):
    qtbot.addWidget(small := BoardMap())
    small.show_places(CLASSIC, [(Player(), cell) for cell in cells])
    places = small.token_places()
    assert all(b.left() - a.left() > 0.4 * a.width() for a, b in pairwise(places))
    assert all(grid_area(CLASSIC).contains(place.center()) for place in places)
