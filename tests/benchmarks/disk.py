"""The longest that the window waits while the disk is busy, with a school year of data.

    python -m tests.benchmarks.disk FOLDER

FOLDER is one that tests.benchmarks.school_year has filled. A copy is used. It needs a display.
"""

import gc
import os
import shutil
import sys
import tempfile
import time
from contextlib import nullcontext
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from qtgames.files import MEGABYTE
from qtgames.models.disk_queue import DiskQueue
from qtgames.rules.questions.selection import Selection
from qtgames.storage.backups.generations import list_backups
from qtgames.storage.banks import BankFolder
from tests.benchmarks.gaps import longest_gap
from tests.benchmarks.large_bank import questions
from tests.disks import full_disk, locked_database
from tests.driver import REAL_PATIENCE, Driver, Key

BUSIEST = "SELECT player_id FROM answers WHERE player_id GROUP BY 1 ORDER BY count(*) DESC"
PLAY_SECONDS = 4


def measure(game, what, start, is_busy=bool):
    longest_gap(game.app, bool)  # lets the screen before be drawn
    began = time.perf_counter()
    gap = longest_gap(game.app, start, is_busy)
    print(f"{what}: longest gap {gap:.0f} ms, done in {time.perf_counter() - began:.1f} s")


def measure_play(game, what, fault):
    """Questions and answers in Earn Diamond, a key every 100 ms."""

    def press():
        game.clock.seconds += 1
        game.tap(
            Key.Key_1
            if game.state.is_asking or game.view.picker_page.isVisible()
            else Key.Key_Return
        )
        for dialog in (game.app.dialog, game.view.dialog):
            if dialog.isVisible():
                dialog.first_button.click()
        if time.perf_counter() > end:
            keys.stop()

    keys, end = QTimer(interval=100), time.perf_counter() + PLAY_SECONDS
    keys.timeout.connect(press)
    with fault:
        measure(game, what, keys.start, keys.isActive)
    game.app.history.queue.flush(60)
    assert game.controller._recorder.journal.length == len(game.controller.model.actions) > 10


def main():
    QApplication([]).setStyle("Fusion")
    BankFolder().write("large", "Large", list(questions()), lambda _: None)
    game = Driver(size=(1280, 720))
    app = game.app
    ((key,), *_) = app.history.fetch(lambda database: database.query(BUSIEST))
    app.roster.choose(app.roster.find(key))
    for screen in ("players", "progress", "home"):  # building a screen is not waiting for the disk
        game.show(screen).view.grab()
    game.play("diamond")
    game.press(Key.Key_1, Key.Key_1, Key.Key_Return)
    app.dialog.ask("", "")
    game.press(Key.Key_Return)
    DiskQueue.patience = REAL_PATIENCE
    sys.setswitchinterval(0.001)  # both as in controllers/run.py
    gc.freeze()
    measure_play(game, "playing on a sound disk", nullcontext())
    measure_play(game, "playing while another program holds the lock", locked_database())
    measure_play(game, "playing on a full disk", full_disk())
    slow = partial(app.history.queue.write, "slow", partial(time.sleep, PLAY_SECONDS))
    QTimer.singleShot(500, slow)
    measure_play(game, "playing while one write takes 4 s", nullcontext())
    app.go_home()
    measure(game, "the daily backup", app.backups.look_after)
    print(f"its size: {list_backups()[0].path.stat().st_size / MEGABYTE:.0f} MB")
    measure(game, "opening Progress", partial(game.show, "progress"))
    for what, selection in (
        ("practice", Selection(practice=True)),
        ("100,000", Selection("own:large")),
    ):
        app.go_home()
        app.library.select("diamond", selection)
        measure(game, f"starting a game of {what} questions", partial(game.play, "diamond"))
    game.show("players")
    measure(game, "deleting a player, from one backup too", partial(app.roster.delete, key))
    game.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["QTGAMES_HOME"] = shutil.copytree(sys.argv[1], scratch, dirs_exist_ok=True)
        main()
