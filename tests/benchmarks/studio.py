"""From an edit to its picture and its figures: `python -m tests.benchmarks.studio`."""

import os
import statistics
import tempfile
import time

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from qtgames.storage.boards import builtin_board
from tests.controllers.studio.designer import Designer

DRAGS = ((15, 48), (70, 26), (27, 53), (89, 44), (5, 37), (69, 32))


def measure(size, name, has_heat):
    studio = Designer(size=size).open(builtin_board(name))
    studio.view.odds.heat_box.setChecked(has_heat)
    studio.analyse()
    odds, rows = studio.controller.odds, []
    for start, end in DRAGS * 2:
        QApplication.processEvents()
        before, began = studio.board, (time.perf_counter(), time.process_time())
        studio.view.canvas.dragged.emit(start, end)
        assert studio.board != before
        QApplication.processEvents()
        marks = [(time.perf_counter(), time.process_time())]
        for stage in ("headline", "details"):
            while not getattr(odds, stage):
                QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            QApplication.processEvents()
            marks.append((time.perf_counter(), time.process_time()))
        rows.append([1000 * (mark[kind] - began[kind]) for kind in (0, 1) for mark in marks])
        studio.controller.draft.undo()
        studio.analyse()
    report = "picture {:.0f}, headline {:.0f}, all {:.0f} ms (processor: {:.0f}, {:.0f}, {:.0f})"
    medians = map(statistics.median, zip(*rows, strict=True))
    print(f"{name}, {size[0]}x{size[1]}{', heat map' * has_heat}:", report.format(*medians))
    studio.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["QTGAMES_HOME"]:
        app = QApplication([])
        measure((1024, 600), "classic", False)
        measure((1920, 1080), "classic", False)
        measure((1920, 1080), "classic", True)
        measure((1024, 600), "jungle", False)
