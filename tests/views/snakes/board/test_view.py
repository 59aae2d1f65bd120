import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QRegion
from PySide6.QtWidgets import QAbstractButton, QWidget

from qtgames.rules.players.player import COLOURS
from qtgames.rules.snakes.board import Board
from qtgames.views.kit.motion import Motion
from qtgames.views.players.tokens import token_colour
from qtgames.views.snakes.board.view import BoardView
from tests.views.snakes.board.samples import CLASSIC, SHAPES, SMALL

TRIPS = [("hop", 8, 12), ("climb", 28, 84), ("slide", 87, 36), ("leap", 57, 100)]


def motion_of(widget):
    return widget.findChild(Motion, options=Qt.FindChildOption.FindDirectChildrenOnly)


def record(signal):
    heard = []
    signal.connect(lambda *values: heard.append(values))
    return heard


def colours_in(image, area):
    box = area.toRect()
    across, down = range(box.left(), box.right()), range(box.top(), box.bottom())
    return [image.pixelColor(x, y) for x in across for y in down]


def cells_in_colour(view, board, colour):
    image = view.grab().toImage()
    middles = {cell: view.cell_rect(cell).adjusted(5, 5, -5, -5) for cell in range(board.last + 1)}
    counts = {
        cell: bytes(image.copy(area.toRect()).constBits()).count(colour.rgb().to_bytes(4, "little"))
        for cell, area in middles.items()
    }
    return [cell for cell, count in counts.items() if count > 10]


def ground(view, cell):
    area = view.cell_rect(cell)
    return view.grab().toImage().pixelColor((area.bottomLeft() + QPointF(6, -6)).toPoint())


@pytest.mark.parametrize("board", SHAPES, ids=lambda board: board.name)
def test_cells_are_square_wind_upwards_and_can_be_found_again(show, board):
    view = show(0, board=board)
    rects = [view.cell_rect(cell) for cell in range(board.last + 1)]
    assert all(QRectF(view.rect()).contains(rect) for rect in rects)
    assert [view.cell_at(rect.center()) for rect in rects] == list(range(board.last + 1))
    assert rects[1].width() == pytest.approx(rects[1].height())
    assert rects[0].right() < rects[1].left() < rects[2].left()
    assert rects[0].bottom() == pytest.approx(rects[1].bottom())
    assert rects[board.columns + 1].bottomLeft() == rects[board.columns].topLeft()
    assert view.cell_at(QPoint(0, 0)) is None


@pytest.mark.parametrize("cell", [0, 1, 45, 57, 87, 100])
def test_the_current_cell_has_a_colour_that_no_other_cell_has(show, cell):
    view = show(12, cell)
    view.set_current(1)
    assert cells_in_colour(view, CLASSIC, view.current) == [cell]
    view.light_range(range(1, 58), good=False)
    view.dim_cell(cell)
    assert cells_in_colour(view, CLASSIC, view.current) == [cell]


def test_a_theme_recolours_a_board_that_is_already_shown(show):
    view = show(45)
    view.setStyleSheet("BoardView { qproperty-current: #00ffff; qproperty-cell: #102030; }")
    assert cells_in_colour(view, CLASSIC, QColor("#00ffff")) == [45]
    assert ground(view, 25) == QColor("#102030")


def test_the_ground_outside_the_board_is_clear(show):
    image = QImage(560, 520, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    show(0).render(image, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
    assert (image.pixelColor(20, 100).alpha(), image.pixelColor(300, 300).alpha()) == (0, 255)


def test_a_view_that_was_told_nothing_draws_an_empty_board(qtbot):
    qtbot.addWidget(view := BoardView())
    view.resize(560, 520)
    assert ground(view, 1) == view.cell


@pytest.mark.parametrize("cell", [0, 12])
def test_six_tokens_on_one_cell_all_show_and_the_current_one_is_marked(show, cell):
    view = show(*[cell] * 6)
    before = view.grab().toImage()
    shown = colours_in(before, view.cell_rect(cell))
    for paint in map(token_colour, COLOURS):
        assert sum(abs(c.hue() - paint.hue()) < 4 and c.saturation() > 120 for c in shown) > 12
    view.set_current(4)
    assert view.grab().toImage() != before


def test_a_range_is_lit_in_its_colour_and_the_rest_recedes(show):
    view = show(57)
    plain = ground(view, 25), ground(view, 85)
    view.light_range(range(57, 101))
    assert ground(view, 25).lightness() < plain[0].lightness() - 50
    assert abs(ground(view, 85).hue() - view.good.hue()) < 15
    view.light_range(range(1, 58), good=False)
    assert (ground(view, 25).hue() - view.bad.hue() + 15) % 360 < 30
    view.place_tokens([57])
    assert (ground(view, 25), ground(view, 85)) == plain


@pytest.mark.parametrize(("cell", "part"), [(95, 86), (9, 30), (78, 78)])
def test_dimming_greys_the_snake_ladder_or_question(show, cell, part):
    view = show(0)

    def vivid():
        shown = colours_in(view.grab().toImage(), view.cell_rect(part))
        return sum(colour.saturation() > 110 and colour.value() > 170 for colour in shown)

    assert vivid() > 80
    view.dim_cell(cell)
    assert vivid() < 10
    view.dim_cell(None)
    assert vivid() > 80


def test_only_the_waiting_button_can_be_pressed(show, qtbot):
    view = show(57)
    pressed, buttons = record(view.question_pressed), view.findChildren(QAbstractButton)
    assert len({button.accessibleName() for button in buttons}) == len(CLASSIC.questions)
    assert not any(button.isEnabled() for button in buttons)
    view.set_waiting(57)
    assert [button for button in buttons if button.isEnabled()] == [view.question_button(57)]
    for cell in (23, 57):  # through the window, so that the token above it could get in the way
        middle = view.cell_rect(cell).center().toPoint()
        qtbot.mouseClick(view.windowHandle(), Qt.MouseButton.LeftButton, pos=middle)
    qtbot.keyClick(view.question_button(57), Qt.Key.Key_Space)
    assert len(pressed) == 2
    view.set_waiting(None)
    assert not view.question_button(57).isEnabled()


def test_the_waiting_button_pulses_then_rests_and_shows_its_focus(show, qtbot):
    view = show(57)
    idle, button = view.grab().toImage(), view.question_button(57)
    view.set_waiting(57)
    pulse = motion_of(button)
    pulse.setCurrentTime(pulse.duration() // 2)
    swollen = view.grab().toImage()
    pulse.finish()
    resting = view.grab().toImage()
    assert not pulse.is_running
    assert idle != resting != swollen
    with qtbot.waitActive(view):
        view.activateWindow()
    button.setFocus()
    assert button.focusPolicy() == Qt.FocusPolicy.TabFocus
    assert view.grab().toImage() != resting


def test_buttons_follow_the_size_and_the_board(show):
    view = show(57)
    view.resize(900, 700)
    view.set_board(SMALL)
    shown = [button for button in view.findChildren(QAbstractButton) if button.isVisible()]
    assert {view.cell_at(button.geometry().center()) for button in shown} == SMALL.questions
    assert view.cells == (0,)


@pytest.mark.parametrize(("kind", "origin", "to"), TRIPS)
def test_a_move_ends_with_one_signal_and_the_current_cell_follows(show, kind, origin, to):
    view = show(origin, 3)
    moved = record(view.moved)
    getattr(view, kind)(0, to)
    assert (view.is_moving, view.cells, moved) == (True, (origin, 3), [])
    motion_of(view).finish()
    assert (view.is_moving, view.cells, moved) == (False, (to, 3), [()])
    assert cells_in_colour(view, CLASSIC, view.current) == [to]


@pytest.mark.parametrize(("kind", "origin", "to"), [*TRIPS, ("hop", 0, 3)])
def test_repainting_only_what_changed_leaves_no_trail(show, qapp, kind, origin, to):
    view = show(origin, origin, to)
    view.light_range(range(1, 101))
    for start in (lambda: view.run_draw(to), lambda: getattr(view, kind)(0, to)):
        start()
        motion = motion_of(view)
        motion.pause()
        for step in range(1, 12):
            motion.setCurrentTime(motion.duration() * step // 11)
            qapp.processEvents()
    on_screen = view.screen().grabWindow(view.winId()).toImage()
    assert on_screen == view.grab().toImage().convertToFormat(on_screen.format())


@pytest.mark.parametrize("speed", [0, 1])
def test_the_slot_of_moved_may_start_the_next_animation(show, monkeypatch, speed):
    view = show(0)
    monkeypatch.setattr(Motion, "speed", speed)
    steps = [lambda: view.climb(0, 14), lambda: view.refuse(0), lambda: view.hop(0, 17)]
    steps += [lambda: view.slide(0, 7), lambda: view.run_draw(7), lambda: view.leap(0, 7)]
    reached = []

    def carry_on():
        reached.append(view.cells[0])
        if steps:
            steps.pop(0)()

    view.moved.connect(carry_on)
    view.hop(0, 4)
    for _ in range(7 * speed):
        motion_of(view).finish()
    assert (reached, view.is_moving) == ([4, 14, 14, 17, 7, 7, 7], False)


def test_a_draw_tells_each_cell_that_it_shows(show):
    view = show(57)
    passed, moved = record(view.draw_passed), record(view.moved)
    view.light_range(range(57, 101))
    view.run_draw(84)
    for milliseconds in range(0, 1401, 20):
        motion_of(view).setCurrentTime(milliseconds)
    assert len(passed) > 15
    assert all(57 <= cell <= 100 for (cell,) in passed)
    assert (passed[-1], moved, view.cells) == ((84,), [()], (57,))
    assert ground(view, 84) == view.good


def test_placing_tokens_abandons_a_move_silently(show):
    view = show(8)
    moved = record(view.moved)
    view.hop(0, 12)
    view.place_tokens([50])
    assert (view.is_moving, motion_of(view).is_running) == (False, False)
    assert (view.cells, moved) == ((50,), [])


def test_a_new_move_starts_from_the_end_of_the_one_that_it_cuts_short(show):
    view = show(8, 1)
    moved = record(view.moved)
    view.hop(0, 12)
    view.hop(1, 3)
    motion_of(view).finish()
    assert (view.cells, moved) == ((12, 3), [()])


def test_nothing_runs_while_the_board_is_hidden(show):
    view = show(8)
    moved = record(view.moved)
    view.set_waiting(57)
    view.hop(0, 12)
    view.hide()
    view.hop(0, 15)
    assert not any(motion.is_running for motion in view.findChildren(Motion))
    assert (view.cells, len(moved)) == ((15,), 2)


def test_a_board_that_was_changed_looks_like_one_drawn_afresh(show):
    ladders, snakes = {**CLASSIC.ladders, 4: 25}, {62: 18, 47: 26}
    edited = Board("", 10, 10, ladders, snakes, frozenset({6, 7}))
    view = show()
    view.dim_cell(62)
    view.light_range(range(30, 101))
    view.grab()
    view.set_board(edited)
    assert view.grab().toImage() == show(board=edited).grab().toImage()
