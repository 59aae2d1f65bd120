"""How long the window goes without answering."""

import time
from itertools import pairwise

from PySide6.QtCore import QEventLoop, Qt, QTimer

from qtgames.models.operation import Operation

BEATS_AFTER = 20  # so that showing the result counts too


def longest_gap(app, start, is_busy=bool):
    """In milliseconds, between two ticks of a 5 ms timer, until no worker has anything to do."""

    def beat():
        beats.append(time.perf_counter())
        if is_busy() or app.history.queue.is_busy or any(each.is_running for each in operations):
            idle.clear()
        idle.append(beats[-1])
        if len(idle) > BEATS_AFTER:
            loop.quit()

    loop, beats, idle = QEventLoop(), [time.perf_counter()], []
    heart = QTimer(interval=5, timerType=Qt.TimerType.PreciseTimer)
    heart.timeout.connect(beat)
    start()
    operations = app.findChildren(Operation)
    heart.start()
    loop.exec()
    heart.stop()
    return max(later - earlier for earlier, later in pairwise(beats)) * 1000
