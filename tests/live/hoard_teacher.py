"""Opens a lesson of Earn Diamond with no window, or continues one, until it is killed."""

import time

from PySide6.QtCore import QCoreApplication, QTimer

from qtgames.models.live.session import LiveSession
from qtgames.storage.history.live import unfinished_lesson
from qtgames.storage.history.live_hoard import HoardJournal
from qtgames.storage.history.live_records import game_of_lesson
from qtgames.views.live.page_look import page_look
from qtgames.views.theme.loading import load_theme
from tests.hoard_lessons import new_game
from tests.live.room import Classroom, class_setup

if __name__ == "__main__":
    application = QCoreApplication()
    room = Classroom()
    if live := room.read(unfinished_lesson):
        stored = game_of_lesson(room.read, live.id)
        game = new_game(time.monotonic, time.time, journal=HoardJournal.continuing(stored))
        game.resume(stored)
        session = LiveSession(live, game, room.history)
        session.listen(live.host, live.port)
    else:
        session = room.open(
            class_setup(["Ada", "Ben"]), game := new_game(time.monotonic, time.time)
        )
    session.serve(page_look(load_theme("light")))
    session.start()
    game.set_paused(False)
    print(session.url, flush=True)
    QTimer.singleShot(120_000, application.quit)  # if the test that should kill it has failed
    application.exec()
