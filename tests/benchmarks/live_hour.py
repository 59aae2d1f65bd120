"""The longest lesson of Earn Diamond in the real window, and then reading it back.

python -m tests.benchmarks.live_hour [DEVICES]

Scripted devices play as fast as they can, on 127.0.0.1, and the lesson's clock follows their
actions at the pace of a usual class. It takes about four minutes with 200.
"""

import gc
import os
import sys
import tempfile
import time
from contextlib import contextmanager
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from qtgames.controllers.live.hoard.controller import HoardController
from qtgames.controllers.live.lobby.screen import LobbyController
from qtgames.controllers.run import TURN_SECONDS
from qtgames.models.disk_queue import DiskQueue
from qtgames.rules.teach.plan import LESSON_MINUTES
from tests.benchmarks.live import devices_process, run_for
from tests.benchmarks.live_ways import ForAHoard
from tests.benchmarks.start_up import megabytes
from tests.driver import REAL_PATIENCE, Driver
from tests.live.room import class_setup

MINUTES = LESSON_MINUTES[-1]
ACTIONS_A_MINUTE = 11.75  # of one usual pupil, from tests/benchmarks/live_hoard.py
ACCURACY = 0.7


@contextmanager
def timed(title):
    """With the longest gap between two ticks of a 5 ms timer."""
    ticks, cpu = [time.monotonic()], time.process_time()
    timer = QTimer(interval=5, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.monotonic()))
    timer.start()
    yield
    run_for(0.05)
    timer.stop()
    gap = max(later - earlier for earlier, later in pairwise(ticks))
    seconds, cpu = ticks[-1] - ticks[0], time.process_time() - cpu
    print(f"  {title}: {seconds:.1f} s, CPU {cpu:.1f} s, longest gap {1000 * gap:.0f} ms")


def run_until(is_done):
    deadline = time.monotonic() + 120
    while not is_done():
        assert time.monotonic() < deadline
        run_for(0.02)


def play(driver, way, count):
    def follow():
        minutes = len(way.game.actions) / count / ACTIONS_A_MINUTE
        driver.clock.seconds = began + 60 * min(minutes, MINUTES - 0.1)

    began, clock = driver.clock.seconds, QTimer(interval=50)
    clock.timeout.connect(follow)
    empty = megabytes(os.getpid())
    with devices_process() as devices:
        devices.do("join", way.session.port, way.session.code, count)
        way.ask()
        devices.do("await_question")
        clock.start()
        while len(way.game.actions) < count * ACTIONS_A_MINUTE * MINUTES:
            devices.do("play", 1, ACCURACY)
        clock.stop()
        grown = megabytes(os.getpid()) - empty
    actions, answers = len(way.game.actions), len(way.game.state.attempts)
    print(f"{count} devices, {MINUTES} minutes: {actions:,} actions, {answers:,} answers")
    print(f"  Memory: {grown:+.0f} MB from the lobby")


def measure(count):
    driver = Driver(size=(1280, 720))
    DiskQueue.patience = REAL_PATIENCE
    gc.freeze()
    sys.setswitchinterval(TURN_SECONDS)
    way = ForAHoard(driver, class_setup([f"Pupil {n}" for n in range(count)]), MINUTES)
    run_for(0.5)
    play(driver, way, count)
    driver.app.go_home()
    run_until(lambda: driver.app.history.queue.is_all_written)
    with timed("Continue"):
        driver.app.screen(LobbyController).continue_lesson()
        run_until(lambda: isinstance(driver.controller, HoardController))
    assert driver.controller.model.state == way.game.state
    with timed("The end sheet"):
        driver.controller.model.end_now()
        run_until(driver.view.end.isVisible)
    driver.app.go_home()
    view = driver.show("progress").view
    run_for(2)
    with timed("Past games"):
        view.games_button.click()
        run_until(view.games.missed_title.text)
    driver.close()


if __name__ == "__main__":
    os.environ["QTGAMES_LIVE_HOST"] = "127.0.0.1"
    with tempfile.TemporaryDirectory() as os.environ["QTGAMES_HOME"]:
        QApplication([]).setStyle("Fusion")
        measure(int(sys.argv[1]) if sys.argv[1:] else 200)
