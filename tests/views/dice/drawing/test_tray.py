import gc
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QApplication, QWidget

from qtgames import assets
from qtgames.views.dice.drawing import opengl
from qtgames.views.dice.drawing.gl_die import DieWidget
from qtgames.views.dice.drawing.tray import DiceTray
from qtgames.views.kit.motion import Motion
from tests.views.dice.drawing.reading import (
    MAGENTA_PIPS,
    YELLOW_PIPS,
    is_magenta,
    is_yellow,
    read_die,
)


@pytest.fixture(autouse=True)
def animated(monkeypatch):
    monkeypatch.setattr(Motion, "speed", 1.0)


@pytest.fixture
def make_tray(qtbot, monkeypatch):
    def make(use_opengl=True, dice=(YELLOW_PIPS,)):
        with monkeypatch.context() as patch:
            if use_opengl:
                assert opengl.is_available(), "These tests need OpenGL: install Mesa."
            else:
                patch.setattr(opengl, "is_available", lambda: False)
            tray = DiceTray()
        qtbot.addWidget(tray)
        tray.variety.seed(1)
        tray.set_dice(dice)
        tray.resize(400, 230)
        with qtbot.waitExposed(tray):
            tray.show()
        return tray

    return make


@pytest.fixture(params=[True, False], ids=["opengl", "painter"])
def tray(request, make_tray):
    tray = make_tray(request.param)
    yield tray
    assert tray.uses_opengl == request.param


def wind_to(tray, milliseconds):
    tray.findChild(Motion).setCurrentTime(milliseconds)


def on_screen(widget):
    """What the display holds. Unlike `grab`, this repaints nothing."""
    QApplication.processEvents()
    return widget.screen().grabWindow(widget.winId())


def differences(first, second):
    a, b = (p.toImage().convertToFormat(QImage.Format.Format_RGBX8888) for p in (first, second))
    return [abs(x - y) for x, y in zip(bytes(a.constBits()), bytes(b.constBits()), strict=True)]


@pytest.mark.parametrize("value", range(1, 7))
def test_both_dice_settle_showing_what_was_rolled(tray, value):
    other = value % 6 + 1
    tray.set_dice([YELLOW_PIPS, MAGENTA_PIPS])
    tray.variety.seed(value)
    tray.throw([value, other])
    wind_to(tray, 1000)
    picture = on_screen(tray)
    assert (read_die(picture, is_yellow), read_die(picture, is_magenta)) == (value, other)
    assert tray.values == (value, other)


def test_values_can_be_shown_at_once(tray, qtbot):
    with qtbot.assertNotEmitted(tray.settled):
        for value in range(1, 7):
            tray.show_values([value])
            assert read_die(tray.grab(), is_yellow) == value


def test_a_throw_starts_where_the_die_lies_and_leaves_no_trail(tray):
    before = on_screen(tray)
    tray.throw([5])
    tray.findChild(Motion).pause()
    assert max(differences(before, on_screen(tray))) < 8
    for elapsed in range(100, 700, 100):
        wind_to(tray, elapsed)
        QApplication.processEvents()
    assert max(differences(before, on_screen(tray))) > 100
    tray.show_values([1])
    assert (
        max(differences(before, on_screen(tray))) <= 1
    )  # rounding, in a framebuffer of a new size


@pytest.mark.parametrize("elapsed", [150, 500, 1000])
def test_the_two_renderers_draw_the_same_picture(make_tray, elapsed):
    pictures = []
    for use_opengl in True, False:
        tray = make_tray(use_opengl, [(QColor("crimson"), QColor("white"))])
        tray.throw([4])
        wind_to(tray, elapsed)
        pictures.append(tray.grab())
        tray.stop()
    gaps = differences(*pictures)
    assert sum(gap > 40 for gap in gaps) / len(gaps) < 0.005


def test_settled_comes_once_at_the_end(make_tray):
    tray, heard = make_tray(), []
    tray.settled.connect(lambda: heard.append(tray.is_rolling))
    tray.throw([2])
    wind_to(tray, 400)
    tray.throw([3], milliseconds=600)
    wind_to(tray, 599)
    assert tray.is_rolling
    assert not heard
    wind_to(tray, 600)
    assert heard == [False]


def test_with_animation_off_a_throw_settles_at_once(tray, qtbot, monkeypatch):
    monkeypatch.setattr(Motion, "speed", 0)
    with qtbot.waitSignal(tray.settled, timeout=0):
        tray.throw([6])
        assert not tray.is_rolling
    assert read_die(tray.grab(), is_yellow) == 6


def test_stop_lays_the_die_down_with_no_signal(make_tray, qtbot):
    tray = make_tray()
    tray.throw([4])
    wind_to(tray, 200)
    with qtbot.assertNotEmitted(tray.settled):
        tray.stop()
    assert not tray.is_rolling
    assert read_die(tray.grab(), is_yellow) == 4


def test_hiding_the_tray_ends_the_throw(make_tray, qtbot):
    tray = make_tray()
    tray.throw([4])
    with qtbot.waitSignal(tray.settled, timeout=0):
        tray.hide()
        assert not tray.is_rolling


def test_new_colours_do_not_interrupt_a_throw(make_tray):
    tray = make_tray()
    tray.throw([4])
    tray.set_dice([MAGENTA_PIPS])
    assert tray.is_rolling
    wind_to(tray, 1000)
    assert read_die(tray.grab(), is_magenta) == 4


@pytest.mark.parametrize("values", [[], [0], [7], [1, 2]])
def test_impossible_values_are_refused(make_tray, values):
    tray = make_tray(use_opengl=False)
    with pytest.raises(ValueError, match="from 1 to 6"):
        tray.throw(values)
    assert (tray.values, tray.is_rolling) == ((1,), False)


def test_a_double_click_is_one_click(tray, qtbot):
    clicks = []
    tray.clicked.connect(lambda: clicks.append(1))
    qtbot.mouseDClick(tray.windowHandle(), Qt.MouseButton.LeftButton)
    qtbot.mouseClick(tray.windowHandle(), Qt.MouseButton.RightButton)
    assert clicks == [1]


def test_the_theme_colours_the_ground_and_overlays_stay_on_top(tray):
    overlay = QWidget(tray)
    overlay.setGeometry(180, 100, 40, 30)
    overlay.show()
    tray.setStyleSheet(
        "DiceTray { qproperty-backdrop: #123456 } DiceTray > .QWidget { background: red }"
    )
    image = on_screen(tray).toImage()
    assert image.pixelColor(0, 0).name() == "#123456"
    assert image.pixelColor(QPoint(200, 115)).name() == "#ff0000"


@pytest.mark.parametrize("size", [(1, 1), (3, 400), (230, 400)])
def test_the_tray_survives_any_size(tray, size):
    tray.throw([3])
    tray.resize(*size)
    wind_to(tray, 1000)
    assert tray.grab().size().toTuple() == size
    tray.resize(400, 230)
    assert read_die(on_screen(tray), is_yellow) == 3


def test_a_tray_can_be_pictured_before_it_is_shown(qtbot):
    tray = DiceTray()
    qtbot.addWidget(tray)
    tray.set_dice([YELLOW_PIPS])
    tray.show_values([4])
    assert read_die(tray.grab(), is_yellow) == 4


def test_the_dice_survive_new_windows_and_go_without_a_warning(qapp):
    tray = DiceTray()
    tray.set_dice([YELLOW_PIPS])
    windows = [QWidget(), QWidget()]
    for value, window in enumerate(windows, 2):
        tray.setParent(window)
        tray.resize(400, 230)
        tray.show_values([value])
        tray.show()
        window.show()
        assert read_die(window.grab(), is_yellow) == value
        window.close()
        window.show()
        assert read_die(window.grab(), is_yellow) == value
    assert tray.uses_opengl
    for window in windows:
        window.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    del tray
    gc.collect()


def test_a_window_is_not_recreated_when_dice_arrive(qtbot):
    window = QWidget()
    qtbot.addWidget(window)
    window.show()
    native = window.winId()
    DiceTray(window).show()
    assert window.winId() == native


@pytest.mark.qt_log_ignore("QOpenGLShader", r"\*\*\* Problematic")
def test_shaders_that_do_not_build_bring_the_painter(make_tray, qtbot, monkeypatch, tmp_path):
    for name in "die.vert", "die.frag":
        (tmp_path / name).write_text("not a shader")
    monkeypatch.setattr(assets, "SHADERS", tmp_path)
    broken = DieWidget()
    qtbot.addWidget(broken)
    monkeypatch.setattr("qtgames.views.dice.drawing.tray.die_widget", lambda: broken)
    tray = make_tray()
    assert not tray.uses_opengl
    tray.show_values([5])
    assert read_die(on_screen(tray), is_yellow) == 5


PLAY = """
from PySide6.QtWidgets import QApplication
from qtgames.views.dice.drawing.tray import DiceTray
from tests.views.dice.drawing.reading import YELLOW_PIPS, is_yellow, read_die

app = QApplication([])
tray = DiceTray()
tray.set_dice([YELLOW_PIPS])
tray.show()
tray.settled.connect(lambda: app.exit())
tray.throw([5], milliseconds=50)
app.exec()
print(tray.uses_opengl, read_die(tray.grab(), is_yellow))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="These switches belong to Qt's X11 plug-in")
@pytest.mark.parametrize(
    ("environment", "uses_opengl"),
    [
        ({"QT_XCB_GL_INTEGRATION": "none"}, False),
        ({"QT_QPA_PLATFORM": "offscreen"}, False),
        ({"QT_SCALE_FACTOR": "1.5"}, True),
    ],
)
def test_a_whole_process_rolls_and_exits_quietly(qapp, request, environment, uses_opengl):
    done = subprocess.run(
        [sys.executable, "-c", PLAY],
        env=os.environ | environment,
        cwd=request.config.rootpath,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (done.stdout, done.stderr, done.returncode) == (f"{uses_opengl} 5\n", "", 0)
