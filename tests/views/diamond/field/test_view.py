import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPointF, QRectF, QTimer
from PySide6.QtGui import QImage, QPainter, QRegion

from qtgames.rules.diamond.matrix import PLACES
from qtgames.views.diamond.field.basket import Basket, heap_size
from qtgames.views.diamond.field.effects import Flight, Glint
from qtgames.views.diamond.field.scene import SCENE, around, centre_of
from qtgames.views.diamond.field.stage import Stage
from qtgames.views.diamond.field.view import FieldView
from qtgames.views.diamond.field.wand import GLIDE_MS, Wand
from qtgames.views.kit.motion import Motion

PLAQUE = QRectF(742, 602, 176, 68)
HEAP = QRectF(700, 190, 260, 270)


@pytest.fixture
def field(qtbot):
    field = FieldView()
    qtbot.addWidget(field)
    field.resize(500, 350)
    with qtbot.waitExposed(field):
        field.show()
    field.set_field((0, 0), [(0, 1), (0, 2), (5, 5)], rocks=[(1, 0)])
    return field


def moving(field, kind=Motion):
    return [motion for motion in field.findChildren(kind) if motion.is_running]


def advance(field, milliseconds):
    for motion in moving(field):
        motion.setCurrentTime(motion.currentTime() + milliseconds)


def picture(field, area=SCENE):
    return field.grab(field.findChild(Stage).transform.mapRect(area).toRect()).toImage()


def greatest_difference(image, other):
    difference = image.copy()
    with QPainter(difference) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Difference)
        painter.drawImage(0, 0, other)
    difference.convertTo(QImage.Format.Format_Grayscale8)
    return max(bytes(difference.constBits()))


def cells(field):
    return {place: picture(field, around(centre_of(place), 30)) for place in PLACES}


def test_the_tool_diamonds_and_rocks_are_drawn_on_their_cells_alone(field):
    field.set_field((0, 0), [])
    before = cells(field)
    field.set_field((4, 1), [(1, 3), (5, 0)], rocks=[(2, 5)])
    changed = {place for place, image in cells(field).items() if image != before[place]}
    assert changed == {(0, 0), (4, 1), (1, 3), (5, 0), (2, 5)}


def test_the_values_change_at_once_and_the_count_when_the_diamond_lands(field):
    empty = picture(field, PLAQUE)
    field.glide((0, 1))
    field.take((0, 1))
    assert (field.tool, field.diamonds, field.basket) == ((0, 1), {(0, 2), (5, 5)}, 1)
    advance(field, 400)
    assert picture(field, PLAQUE) == empty
    advance(field, 400)
    assert picture(field, PLAQUE) != empty


def test_several_diamonds_fly_while_a_new_batch_appears(field):
    for place in [(0, 1), (0, 2), (5, 5)]:
        field.take(place)
        advance(field, 100)
    field.show_batch([(0, 1), (3, 3)])
    field.take((0, 1))
    assert len(moving(field, Flight)) == 4
    advance(field, 1000)
    assert (field.diamonds, field.basket, field.findChild(Basket).count) == ({(3, 3)}, 4, 4)


def test_a_batch_pops_in_one_after_another(field):
    field.set_field((0, 0), [])
    bare = cells(field)
    field.show_batch([(2, 2), (3, 3), (4, 4), (5, 5)])
    advance(field, 60)
    assert {place for place, image in cells(field).items() if image != bare[place]} == {
        (2, 2),
        (3, 3),
    }


def test_the_wand_keeps_up_with_fast_keys_and_never_jumps(field):
    wand = field.findChild(Wand)
    for column in range(1, 6):
        advance(field, 30)
        before = wand.position
        field.glide((0, column))
        assert wand.position == before
    advance(field, GLIDE_MS)
    assert wand.position == centre_of((0, 5))


def test_a_bump_leans_that_way_and_comes_back(field):
    wand, home = field.findChild(Wand), centre_of((0, 0))
    field.bump(1, 0)
    advance(field, 100)
    assert wand.position.x() == home.x()
    assert wand.position.y() > home.y() + 10
    advance(field, 100)
    assert (wand.position, field.tool) == (home, (0, 0))


def test_a_new_field_is_not_changed_by_diamonds_from_the_last(field):
    field.take((0, 1))
    field.set_field((2, 2), [(4, 4)], basket=7)
    assert not moving(field)
    assert field.basket == field.findChild(Basket).count == 7


@pytest.mark.parametrize("unseen", ["animation off", "hidden before", "hidden during"])
def test_what_cannot_be_watched_ends_at_once(field, monkeypatch, unseen):
    monkeypatch.setattr(Motion, "speed", 0 if unseen == "animation off" else 1)
    field.setHidden(unseen == "hidden before")
    field.bump(-1, 0)
    field.glide((0, 1))
    field.take((0, 1))
    field.show_batch([(3, 3)])
    field.setHidden(unseen != "animation off")
    assert not moving(field)
    assert field.findChild(Basket).count == 1
    assert field.findChild(Wand).position == centre_of((0, 1))


def test_one_diamond_glints_at_a_time_and_only_while_visible(field):
    timer = field.findChild(QTimer)
    timer.timeout.emit()
    (glint,) = moving(field, Glint)
    assert glint.duration() < timer.interval()
    assert timer.isActive()
    field.hide()
    assert not timer.isActive()


def test_a_diamond_flies_inside_the_cave_from_every_cell(field):
    field.set_field((0, 0), PLACES, basket=200)
    for place in PLACES:
        field.take(place)
    while flights := moving(field, Flight):
        assert all(SCENE.contains(around(flight.bounds().center(), 45)) for flight in flights)
        advance(field, 40)


def test_repainting_only_what_moved_leaves_no_smear(field, monkeypatch):
    dirty, screen = [], QImage(field.size(), QImage.Format.Format_RGB32)
    field.set_field((0, 0), [(0, 1)], basket=199)
    field.render(screen)
    monkeypatch.setattr(field, "update", dirty.append)
    field.glide((0, 1))
    field.take((0, 1))
    field.show_batch([(3, 3), (5, 5)])
    for frame in range(30):
        if frame == 10:
            field.bump(-1, 0)
        advance(field, 40)
        while dirty:
            area = dirty.pop().intersected(field.rect())
            field.render(screen, area.topLeft(), QRegion(area))
        whole = QImage(screen.size(), screen.format())
        field.render(whole)
        assert greatest_difference(screen, whole) < 8, frame  # a clip can change the rounding


def test_a_long_game_leaves_nothing_behind(field):
    def census():
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return len(field.findChildren(QObject)), len(field.findChild(Stage).actors)

    before = census()
    for _ in range(20):
        field.glide((0, 1))
        field.take((0, 1))
        field.show_batch([(0, 1), (0, 2), (5, 5)])
        advance(field, 1000)
    assert census() == before


def test_the_heap_can_be_counted_at_first_and_keeps_growing(field):
    assert [heap_size(count) for count in range(16)] == list(range(16))
    heaps = []
    for count in [0, 1, 10, 50, 200]:
        field.set_field((0, 0), [], basket=count)
        assert picture(field, HEAP) not in heaps
        heaps.append(picture(field, HEAP))
    assert heap_size(100_000) == heap_size(200)


def test_a_theme_recolours_what_was_already_drawn(field):
    def colour_at(point):
        return picture(field, around(point, 2)).pixelColor(1, 1)

    picture(field)
    field.setStyleSheet("FieldView { qproperty-tile: #008000; qproperty-marker: #ff0000; }")
    assert colour_at(centre_of((3, 3))).hue() == 120
    assert colour_at(centre_of((0, 0)) + QPointF(47, 0)).green() < 50


@pytest.mark.parametrize("size", [(400, 900), (1500, 300)])
def test_the_scene_fits_a_widget_of_any_shape(field, size):
    field.resize(*size)
    drawn = field.findChild(Stage).transform.mapRect(SCENE).toRect()
    assert field.rect().contains(drawn)
    assert drawn.width() == size[0] or drawn.height() == size[1]
