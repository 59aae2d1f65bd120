"""The library and its editor with 100,000 questions: `python -m tests.benchmarks.editor`."""

import os
import tempfile
import time
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from qtgames.banks.writing import export
from tests.controllers.library.teacher import CONTROL, Teacher
from tests.driver import Key
from tests.samples import question

COUNT = 100_000


def measure(name, *actions):
    """Each action with the repaint that follows it, in CPU time, which other programs leave be."""
    times = []
    for act in actions:
        started = time.process_time()
        act()
        QApplication.processEvents()
        times.append((time.process_time() - started) * 1000)
    print(f"{name}: median {median(times):.0f} ms, worst {max(times):.0f} ms")


def measure_on_worker(name, teacher, start):
    """Also the longest time for which the window did not answer."""
    operation, loop = teacher.app.work.operation, QEventLoop()
    beats, cpu = [time.perf_counter()], time.process_time()
    heart = QTimer(interval=5)
    heart.timeout.connect(lambda: beats.append(time.perf_counter()))
    heart.start()
    operation.stopped.connect(loop.quit)
    start()
    loop.exec()
    heart.stop()
    beats.append(time.perf_counter())
    stall = max(later - beat for beat, later in pairwise(beats)) * 1000
    print(f"{name}: {time.process_time() - cpu:.1f} s of CPU, longest stall {stall:.0f} ms")
    teacher.wait()


def run(teacher, path):
    def keys(key, times):
        return [partial(teacher.tap, key)] * times

    measure_on_worker("import", teacher, partial(teacher.drop, path, wait=False))
    teacher.preview.questions.setFocus()
    measure("page down the preview", *keys(Key.Key_PageDown, 50))
    measure("open the editor", teacher.preview.edit_button.click)
    view = teacher.view
    measure("type a letter", *keys(Key.Key_X, 50))
    view.grid.setFocus()
    measure("next question", *keys(Key.Key_Down, 50))
    measure("page down", *keys(Key.Key_PageDown, 50))
    measure("duplicate one", *[view.duplicate_button.click] * 5)
    measure("delete one", *[view.delete_button.click] * 5)
    view.search_edit.setFocus()
    measure("type in the search", *keys(Key.Key_7, 5), *keys(Key.Key_Backspace, 5))
    view.grid.setFocus()
    measure("select all", partial(teacher.tap, Key.Key_A, CONTROL))
    measure("set the difficulty of all", view.easy_button.click)
    measure("delete all", view.delete_button.click)
    measure("undo those two", *[view.undo_button.click] * 2)
    measure_on_worker("save", teacher, view.save_button.click)


def main():
    qt = QApplication([])
    qt.setStyle("Fusion")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["QTGAMES_HOME"] = folder
        path = Path(folder, "large.csv")
        export([question(number) for number in range(COUNT)], path)
        teacher = Teacher()
        run(teacher, path)
        teacher.close()


if __name__ == "__main__":
    main()
