from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from qtgames.views.kit.motion import Motion
from qtgames.views.theme.colours import themed_colour


class Swatch(QWidget):
    ink = themed_colour("#010203")
    paper = themed_colour("#010203")


def test_a_motion_reports_its_progress_and_finishes(qtbot):
    widget = QWidget()
    motion = Motion(widget, widget.update)
    motion.play(1000)
    motion.setCurrentTime(250)
    assert motion.progress == 0.25
    with qtbot.waitSignal(motion.finished, timeout=0):
        motion.finish()
    assert motion.progress == 1


def test_with_animation_off_a_motion_finishes_at_once(qapp, monkeypatch):
    monkeypatch.setattr(Motion, "speed", 0)
    widget, finished = QWidget(), []
    motion = Motion(widget, widget.update)
    motion.finished.connect(lambda: finished.append(motion.progress))
    motion.play(1000, loops=3)
    assert finished == [1]


def test_a_style_sheet_sets_a_themed_colour(qapp):
    swatch = Swatch()
    swatch.setStyleSheet("Swatch { qproperty-ink: #ff0000; }")
    swatch.ensurePolished()
    assert (swatch.ink, swatch.paper) == (QColor("#ff0000"), QColor("#010203"))
