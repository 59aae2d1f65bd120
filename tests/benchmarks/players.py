"""Practice, the Players screen and deleting a player, with a school year of data.

    python -m tests.benchmarks.players FOLDER

FOLDER is one that tests.benchmarks.school_year has filled. A copy is used. It needs a display.
"""

import os
import shutil
import sys
import tempfile
import time
from contextlib import contextmanager

from PySide6.QtWidgets import QApplication

from qtgames.rules.selection import Selection
from tests.driver import Driver, Key

BUSIEST = "SELECT player_id, count(*) FROM answers WHERE player_id GROUP BY 1 ORDER BY 2 DESC"


@contextmanager
def timed(what):
    cpu, wall = time.thread_time(), time.perf_counter()
    yield
    cpu, wall = time.thread_time() - cpu, time.perf_counter() - wall
    print(f"{what}: {cpu * 1000:.0f} ms of CPU, {wall * 1000:.0f} ms in all")


def main():
    QApplication([]).setStyle("Fusion")
    game = Driver()
    app = game.app
    key, answers = app.history.fetch(lambda database: database.query(BUSIEST))[0]
    app.roster.choose(app.roster.find(key))
    with timed("open and draw the Players screen"):
        app.show("players").view.grab()
    app.library.select("diamond", Selection(practice=True))
    app.play("diamond")
    for which in ("first", "next"):
        game.wait()
        with timed(f"{which} practice question, from {answers:,} answers"):
            game.controller.model.ask(None)
        game.wait()
        game.press(Key.Key_S)
    app.go_home()
    with timed("delete that player"):
        app.roster.delete(key)
    app.history.backing_up.wait()
    game.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["QTGAMES_HOME"] = shutil.copytree(sys.argv[1], scratch, dirs_exist_ok=True)
        main()
