import pytest

from qtgames.rules.snakes.board import Board
from tests.controllers.studio.designer import Designer


@pytest.fixture
def start(qapp):
    opened = []

    def open_window(**options):
        opened.append(Designer(**options))
        return opened[-1]

    yield open_window
    for each in opened:
        each.close()


@pytest.fixture
def studio(start):
    return start().open(Board("Plain", 5, 5))
