"""Each place's story has all its parts, and they stay on a page of any shape."""

import pytest
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor

from qtgames.rules.journey.stars import Stars
from qtgames.rules.journey.stops import PLACES, STOPS
from qtgames.rules.journey.story import friends_of, gifts_in, place_in_need
from qtgames.rules.journey.travels import Travels
from qtgames.views.journey.scene import Scene


def test_only_the_place_where_the_journey_goes_on_asks_for_help():
    travels = Travels(stars=dict.fromkeys(STOPS[:12], Stars.FINISHED))
    assert [place_in_need(place, travels) for place in PLACES[:3]] == [None, PLACES[2], None]


def test_one_star_brings_a_gift_and_a_whole_place_a_friend():
    travels = Travels(stars=dict.fromkeys(STOPS[:8], Stars.FINISHED))
    assert [gifts_in(place, travels) for place in PLACES] == [6, 2, 0, 0, 0]
    assert friends_of(travels) == [PLACES[0]]


@pytest.mark.parametrize("place", PLACES)
def test_every_part_of_a_story_is_on_the_page(qapp, place):
    for size in (QSizeF(1024, 600), QSizeF(1024, 768), QSizeF(2560, 1080)):
        scene = Scene(place, size, 1, QColor("transparent"))
        assert len(scene.animals) >= 5
        for thing in (*scene.gifts, scene.friend, scene.wish):
            assert thing.renderer.elementExists(thing.name)
            assert QRectF(QPointF(), size).contains(thing.rect)
