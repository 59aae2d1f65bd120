"""Times the frames of dice throws in a real window: `python -m tests.benchmarks.dice_frames`.

A frame is all the work from moving the dice to the window being on screen. Run it again with
QT_XCB_GL_INTEGRATION=none for the QPainter dice.
"""

import statistics
import time

from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from qtgames.views.dice3d import opengl
from qtgames.views.dice3d.tray import DiceTray
from qtgames.views.motion import Motion

THROWS = 6
CASES = [  # window, tray, dice, target in milliseconds
    ((1280, 720), (540, 310), 1, 16.7),
    ((1280, 720), (660, 500), 2, 16.7),
    ((1920, 1080), (850, 480), 1, 33),
    ((1920, 1080), (1000, 750), 2, 33),
]


def frame_times(window_size, tray_size, dice):
    window = QWidget()
    window.resize(*window_size)
    tray = DiceTray(window)
    tray.resize(*tray_size)
    tray.set_dice([(QColor("crimson"), QColor("white"))] * dice)
    tray.variety.seed(1)
    window.show()
    QTest.qWaitForWindowExposed(window)
    motion = tray.findChild(Motion)
    times = []
    for throw in range(THROWS):
        tray.throw([throw % 6 + 1] * dice)
        motion.pause()
        for elapsed in range(16, 1000, 16):
            start = time.perf_counter()
            motion.setCurrentTime(elapsed)
            QApplication.processEvents()
            QApplication.sync()
            times.append((time.perf_counter() - start) * 1000)
    window.close()
    return times


def main():
    app = QApplication([])
    print(opengl.renderer_name() or "QPainter")
    for window, tray, dice, target in CASES:
        times = frame_times(window, tray, dice)
        print(
            f"window {window}, tray {tray}, {dice} dice: median {statistics.median(times):.1f} ms, "
            f"95% within {statistics.quantiles(times, n=20)[-1]:.1f} ms (target {target})"
        )
    app.shutdown()


if __name__ == "__main__":
    main()
