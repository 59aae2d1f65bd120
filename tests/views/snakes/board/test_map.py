from PySide6.QtCore import QTimer

from qtgames.views.snakes.board import map as small_board
from tests.driver import Key, fire
from tests.samples import setup


def test_the_small_board_is_drawn_before_the_first_question_and_not_again(launch, monkeypatch):
    drawn, paint = [], small_board.paint_jumps
    monkeypatch.setattr(small_board, "paint_jumps", lambda *given: drawn.append(paint(*given)))
    game = launch()
    game.play("snakes", setup(2, answer_to_roll=True))
    game.wait()
    board = game.view.popup.map
    fire(board.findChild(QTimer))
    assert (len(drawn), board.isVisible()) == (1, False)
    game.press(Key.Key_Space)
    for side in (120, 150):  # its room changes with what is said above it
        board.resize(side, side)
        image = board.grab().toImage()
        assert len({image.pixel(x, side // 2) for x in range(side)}) > 10
    assert len(drawn) == 1


def test_where_six_teams_leave_no_room_for_it_the_lead_is_shown(launch, monkeypatch):
    shown = []
    monkeypatch.setattr(small_board, "paint_lead", lambda *given: shown.append(len(given[2])))
    game = launch()
    for teams in (2, 6):
        game.play(
            "snakes",
            setup(
                teams,
                answer_to_roll=True,
                everyone_answers=True,
                teacher_led=True,
                question_seconds=0,
            ),
        )
        game.wait()
        game.press(Key.Key_Space)
        game.view.popup.map.grab()
        assert game.view.popup.map.is_readable is (teams == 2)
        assert not game.view.popup.lead.isVisible()
    assert 6 in shown


def test_where_a_clock_takes_that_room_too_the_lead_is_beside_the_clock(launch, monkeypatch):
    rooms = []
    monkeypatch.setattr(small_board, "paint_lead", lambda *given: rooms.append(given[1]))
    game = launch()
    game.play("snakes", setup(6, answer_to_roll=True, everyone_answers=True, teacher_led=True))
    game.wait()
    game.press(Key.Key_Space)
    game.view.popup.grab()
    assert game.view.popup.ring.isVisible()
    assert rooms[-1].width() > 100
    assert rooms[-1].height() > 36
