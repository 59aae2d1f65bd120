"""Processor time for the board's frames: `python -m tests.benchmarks.board_frames`."""

import statistics
import time

from PySide6.QtWidgets import QApplication

from qtgames.rules.players import MOST_PLAYERS, seated
from qtgames.views.board.view import BoardView
from qtgames.views.motion import Motion
from tests.views.board.samples import CLASSIC


def cost(change, *arguments):
    start = time.process_time()
    change(*arguments)
    QApplication.processEvents()
    return 1000 * (time.process_time() - start)


def measure(width, height):
    view = BoardView()
    view.resize(width, height)
    view.set_board(CLASSIC)
    view.set_players([seated(seat) for seat in range(MOST_PLAYERS)])
    view.show()
    while not view.windowHandle().isExposed():
        QApplication.processEvents()
    motion, frames = view.findChild(Motion), []
    for move, to in ((view.hop, 28), (view.climb, 84), (view.hop, 87), (view.slide, 36)):
        move(0, to)
        motion.pause()
        frames += [cost(motion.setCurrentTime, at) for at in range(0, motion.duration() + 16, 16)]
    redraw = statistics.median(cost(view.light_range, range(cell, 101)) for cell in range(30, 35))
    slow = statistics.quantiles(frames, n=20)[-1]
    print(f"{width}x{height}: 95% of frames in {slow:.1f} ms; lighting a range {redraw:.0f} ms")
    view.close()


if __name__ == "__main__":
    app = QApplication([])
    for size in ((560, 520), (760, 700), (1140, 1050)):
        measure(*size)
