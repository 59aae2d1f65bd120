from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QIcon, QImage, QPainter

from qtgames.rules.players.player import COLOURS, Player
from qtgames.rules.players.prizes import ALL_TOKENS
from qtgames.views.players.tokens import TokenBadge, paint_token, token_colour, token_icon


def drawn(token, colour="red", rect=None, side=60):
    image = QImage(side, side, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        paint_token(painter, rect or image.rect(), token, colour)
    return image


def inked(image):
    places = ((x, y) for x in range(image.width()) for y in range(image.height()))
    return {place: colour for place in places if (colour := image.pixelColor(*place)).alpha() > 99}


def test_any_two_tokens_differ_in_silhouette(qapp):
    shapes = [set(inked(drawn(token))) for token in ALL_TOKENS]
    assert all(len(a ^ b) > 0.12 * len(a | b) for a, b in combinations(shapes, 2))


def test_any_two_colours_differ_in_hue():
    hues = [token_colour(colour).hue() for colour in COLOURS]
    assert all(20 < abs(a - b) < 340 for a, b in combinations(hues, 2))


@pytest.mark.parametrize("token", ALL_TOKENS)
def test_a_token_fills_its_rectangle_and_stays_inside(qapp, token):
    pixels = inked(drawn(token, rect=QRectF(10, 20, 80, 60), side=100))
    assert all(20 <= x < 80 and 20 <= y < 80 for x, y in pixels)
    assert len(pixels) > 0.45 * 60 * 60


@pytest.mark.parametrize("token", ALL_TOKENS)
def test_a_token_has_a_light_and_a_dark_line_for_any_ground(qapp, token):
    pixels = inked(drawn(token, "yellow", side=120))
    rim = [pixels[place].lightness() for place in sorted(pixels) if place[1] == 62][:9]
    assert rim[1] > 240
    assert min(rim) < 90


def test_an_icon_is_drawn_afresh_at_any_size(qapp):
    icon = QIcon(token_icon("star", "blue"))
    picture = icon.pixmap(QSize(150, 150), 2.0).toImage()
    assert picture.size() == QSize(300, 300)
    fresh = drawn("star", "blue", side=300)
    assert all(
        picture.pixelColor(x, 150).alpha() == fresh.pixelColor(x, 150).alpha() for x in range(300)
    )
    assert icon.pixmap(40, QIcon.Mode.Disabled).toImage().pixelColor(20, 20).alpha() < 255


def test_a_copy_of_an_icon_can_be_changed_and_still_draws(qapp):
    icon = token_icon("star", "blue")
    copy = QIcon(icon)
    copy.setIsMask(True)  # makes Qt clone the engine
    assert copy.pixmap(20).toImage() == icon.pixmap(20).toImage()


def test_a_badge_shows_its_player(qtbot):
    qtbot.addWidget(badge := TokenBadge())
    badge.resize(200, 100)
    badge.set_player(Player("Ada", "heart", "green"))
    shown = badge.grab().toImage().pixelColor(100, 75)
    assert abs(shown.hue() - token_colour("green").hue()) < 15
    assert badge.accessibleName() == "Ada"
