"""Pictures that must suit the theme, the scaling and the moment."""

import pytest
from PySide6.QtCore import QPoint, QSize
from PySide6.QtGui import QColor

from qtgames.games.snakes import SNAKES
from qtgames.rules.setup import GameSetup
from qtgames.views.dice.drawing.ground import draw_ground
from tests.controllers.library.teacher import Teacher
from tests.driver import Key
from tests.samples import CLASSIC, rules_of


def lightness(pixmap):
    image = pixmap.toImage()
    spots = [image.pixelColor(x, y) for x in range(30, 90) for y in range(30, 90)]
    return sum(spot.lightness() for spot in spots) / len(spots)


def test_thumbnails_follow_the_theme(launch):
    game = launch()
    view = game.show("setup").view
    game.controller.open(SNAKES)
    for picture in (view.board_row.picture, view.gallery.grid._thumbnailer):
        for theme in ("light", "dark"):
            game.window.set_theme(theme)
            is_light = lightness(picture.thumbnail(CLASSIC, QSize(120, 120))) > 140
            assert is_light == (theme == "light")


@pytest.mark.parametrize(("theme", "ground"), [("light", "#fdf6e9"), ("dark", "#17162e")])
def test_a_selected_preview_row_keeps_a_ground_that_suits_its_text(qapp, tmp_path, theme, ground):
    teacher = Teacher(theme=theme)
    (path := tmp_path / "one.csv").write_text("1,1,One?,w,x,y,z,a\n")
    teacher.drop(path)
    rows = teacher.preview.questions
    rows.selectRow(0)
    spot = rows.viewport().grab().toImage().pixelColor(QPoint(rows.width() // 2, 3))
    teacher.close()
    assert spot == QColor(ground)


def test_the_trays_picture_covers_a_part_pixel(qapp):
    image = draw_ground(QSize(401, 233), 1.25, *[QColor("white")] * 3)
    assert image.size() == QSize(502, 292)


def test_the_dimming_ends_before_a_ladder_is_climbed(launch, monkeypatch):
    game = launch(rolls=[6])
    rules = rules_of(question_steps=3, jumps_after_question=True)
    game.play("snakes", GameSetup(rules=rules), CLASSIC)
    game.wait()
    board, lit = game.view.board, []
    climb = board.climb
    monkeypatch.setattr(board, "climb", lambda *to: (lit.append(board._emphasis.lit), climb(*to)))
    game.press(Key.Key_Space, Key.Key_Space)
    game.answer(right=True)
    game.press(Key.Key_Return)
    assert (lit, game.state.cell) == ([None], 31)
