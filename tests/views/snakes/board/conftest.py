import pytest

from qtgames.rules.players.player import seated
from qtgames.views.kit.motion import Motion
from qtgames.views.snakes.board.backdrop import stamps_for
from qtgames.views.snakes.board.view import BoardView
from tests.views.snakes.board.samples import CLASSIC


@pytest.fixture
def show(qtbot, monkeypatch):
    """Shows a board with a token on each of the cells."""
    monkeypatch.setattr(Motion, "speed", 1)

    def show(*cells, board=CLASSIC):
        stamps_for.cache_clear()  # so that it is drawn afresh
        qtbot.addWidget(view := BoardView())
        view.resize(560, 520)
        view.set_board(board)
        view.set_players([seated(seat) for seat in range(len(cells))])
        view.place_tokens(cells)
        with qtbot.waitExposed(view):
            view.show()
        return view

    return show
