"""Frame times of Earn Diamond's field and of confetti: `python -m tests.benchmarks.field`."""

import time
from itertools import cycle
from statistics import quantiles

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from qtgames.views.confetti import Confetti
from qtgames.views.field.view import FieldView
from qtgames.views.motion import Motion

FRAME_MS = 16


def frame(field):
    """Moves every animation on by hand, and returns the milliseconds that took to paint."""
    started = time.process_time()
    for motion in field.findChildren(Motion):
        if motion.is_running:
            motion.setCurrentTime(motion.currentTime() + FRAME_MS)
    QApplication.sendPostedEvents()
    return (time.process_time() - started) * 1000


def play(field):
    """Eight steps a second, with a diamond on every second one."""
    route = cycle([(2, 1), (2, 2), (2, 3), (2, 4), (3, 4), (3, 3), (3, 2), (3, 1)])
    for _ in range(40):
        if not field.diamonds:
            field.show_batch([(2, 2), (2, 4), (3, 3), (3, 1)])
        field.glide(next(route))
        if field.tool in field.diamonds:
            field.take(field.tool)
        yield from (frame(field) for _ in range(8))


def cpu_percent_over(seconds):
    loop, started = QEventLoop(), time.process_time()
    QTimer.singleShot(seconds * 1000, loop.quit)
    loop.exec()
    return (time.process_time() - started) / seconds * 100


def report(name, times):
    cuts = quantiles(times, n=20)
    print(f"{name}: median {cuts[9]:.1f} ms, 95% within {cuts[18]:.1f} ms")


def main():
    app = QApplication([])
    for width, height in [(900, 630), (1920, 1080)]:
        field = FieldView()
        field.resize(width, height)
        field.show()
        field.set_field((3, 1), [], basket=100)
        cpu_percent_over(1)
        report(f"{width}×{height} play", list(play(field)))
        Confetti(field).burst()
        report(f"{width}×{height} confetti", [frame(field) for _ in range(200)])
        field.set_field((0, 0), [(1, 1), (4, 4)])
        cpu_percent_over(1)
        print(f"{width}×{height} at rest: {cpu_percent_over(9):.1f}% of a core")
        field.close()
    app.quit()


if __name__ == "__main__":
    main()
