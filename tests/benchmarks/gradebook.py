"""The gradebook and start-up with 1,000 pupils and two million answers.

    python -m tests.benchmarks.gradebook [FOLDER]

It needs a display. Making the data takes about a minute, so a FOLDER is kept and used again.
"""

import os
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median

from PySide6.QtWidgets import QApplication

from qtgames.controllers.gradebook.writing import write_gradebook
from qtgames.files import MEGABYTE
from qtgames.models.disk_queue import DiskQueue
from qtgames.rules.players.profile import Profile
from qtgames.storage.gradebook.doubts import doubtful_keys
from qtgames.storage.history.database import Database
from qtgames.storage.history.database_files import database_path
from qtgames.storage.history.players import add_players
from tests.benchmarks.school_year import RUNS, start_up_seconds
from tests.driver import REAL_PATIENCE, Driver
from tests.gradebooks import COLOURS

PUPILS, CLASS_SIZE, QUESTIONS, TOPICS = 1000, 35, 3000, 30
DAYS, ANSWERS_A_DAY = 100, 20  # each pupil's

# Each pupil plays one game a day. On odd days it belongs to a lesson on devices, and on even days
# the class also has a lesson in teams. A pupil's skill goes by their id.
_FILL = """
INSERT INTO classes SELECT DISTINCT 1 + (id - 1) / :size, 'Class ' || (1 + (id - 1) / :size), 0
    FROM players;
INSERT INTO members SELECT 1 + (id - 1) / :size, id FROM players;
INSERT INTO questions SELECT n, 'What is ' || n || ' times ' || (n % 17) || '?', n * (n % 17),
    NULL, NULL, NULL, 0 FROM numbers WHERE n < :questions;
INSERT INTO lessons SELECT 1000 * classes.id + n, classes.id, 'Lesson ' || n, :start + n * 86400
    FROM numbers, classes WHERE n < :days;
INSERT INTO attendance SELECT id, player_id, iif(id % 2, NULL, (player_id + id / 2) % 4), 0
    FROM lessons JOIN members USING (class_id);
CREATE TEMP TABLE plays AS
    SELECT 2000 * (id % 1000) + player_id AS game, player_id, iif(id % 2, id, NULL) AS lesson,
        started FROM lessons JOIN members USING (class_id)
    UNION ALL SELECT 2000 * (id % 1000) + 1000 + class_id, NULL, id, started FROM lessons
        WHERE id % 2 = 0
    ORDER BY 1;
INSERT INTO games SELECT game, 'snakes', started, started, '{}', '{}', 'General knowledge', 0, 0,
    'won', game % 23 > 0, game % 23 = 0, 'general' FROM plays;
INSERT INTO lesson_games SELECT game, lesson FROM plays WHERE lesson;
INSERT INTO seats SELECT game, 0, id, name, 0, 50, 0, NULL
    FROM plays JOIN players ON id = player_id;
INSERT INTO seats SELECT game, key, NULL, value, 0, 50, 0, NULL FROM plays, json_each(:teams)
    WHERE player_id IS NULL;
INSERT INTO takings SELECT NULL, player_id, game, 0, 5, NULL, 0, 0 FROM plays WHERE player_id;
INSERT INTO answers SELECT game, n, player_id, question, started + n, 'general',
        'Topic ' || (question % :topics), 1, is_right, iif(is_right, NULL, luck % 3), NULL
    FROM (SELECT *, luck % 100 < 40 + player_id * 7 % 55 AS is_right FROM (
        SELECT *, mixed(coalesce(lesson, -game), n) % :questions AS question,
            mixed(game, -n) AS luck
        FROM plays CROSS JOIN numbers WHERE player_id AND n < :answers));
INSERT INTO team_answers SELECT game, n, n % 4, question, started + n, 'general',
        'Topic ' || (question % :topics), 1, luck % 10 < 7, iif(luck % 10 < 7, NULL, luck % 3), NULL
    FROM (SELECT *, mixed(lesson, n / 4) % :questions AS question, mixed(game, -n) AS luck
        FROM plays CROSS JOIN numbers WHERE player_id IS NULL AND n < 4 * :answers)"""


def build(database):
    add_players(database, (Profile(n, f"Pupil number {n}") for n in range(1, PUPILS + 1)))
    values = {"size": CLASS_SIZE, "questions": QUESTIONS, "topics": TOPICS, "days": DAYS}
    values |= {"answers": ANSWERS_A_DAY, "start": time.time() - DAYS * 86_400}
    values["teams"] = str(list(COLOURS)).replace("'", '"')
    chance = Random(1).choices(range(2**30), k=1_000_003)
    connection = database.connection
    connection.create_function(
        "mixed", 2, lambda *pair: chance[hash(pair) % len(chance)], deterministic=True
    )
    connection.execute("PRAGMA cache_size = -1000000")
    with database.transaction():
        connection.execute("CREATE TEMP TABLE numbers (n INTEGER PRIMARY KEY)")
        connection.executemany("INSERT INTO numbers VALUES (?)", ([n] for n in range(QUESTIONS)))
        for statement in _FILL.split(";\n"):
            connection.execute(statement, values)


def report(name, times):
    wall, processor = (1000 * median(each) for each in zip(*times, strict=True))
    print(f"{name}: {wall:.0f} ms, of which the processor's {processor:.0f} ms")


def timed(act, is_done=lambda: True):
    """Until the result is painted, by the clock and in processor time."""
    wall, processor = time.perf_counter(), time.process_time()
    act()
    while not is_done():
        QApplication.processEvents()
        time.sleep(0.002)
    for _ in range(3):  # layouts and painting wait for the event loop
        QApplication.processEvents()
    return time.perf_counter() - wall, time.process_time() - processor


def time_start_up(folder):
    with tempfile.TemporaryDirectory() as empty:
        runs = [(start_up_seconds(empty), start_up_seconds(folder)) for _ in range(1 + RUNS)]
    without, full = (1000 * median(each) for each in zip(*runs[1:], strict=True))
    print(f"Start-up, in processor time: {full:.0f} ms, and {without:.0f} ms with no data")


def time_screen():
    game = Driver(size=(1366, 768))
    DiskQueue.patience = REAL_PATIENCE
    history, classes = game.app.history, cycle(range(1, PUPILS // CLASS_SIZE))

    def shown(act):
        return timed(act, lambda: not history.queue.is_busy)

    game.controller.menu.progress_button.click()
    game.controller.gradebook.doubts.model.timer.setInterval(3_600_000)  # it is timed apart
    QApplication.processEvents()
    report(
        "The first grid, while the overview was being read",
        [shown(game.view.gradebook_button.click)],
    )
    tab, model = game.view.gradebook, game.controller.gradebook.model
    for button in tab.tabs.buttons():
        shown(button.click)
        times = [shown(partial(model.choose_class, next(classes))) for _ in range(RUNS)]
        rows, columns = model.table.rowCount(), model.table.columnCount()
        report(f"Another class by {model.by.value}, {rows} × {columns}", times)
    report("Sorting", [shown(partial(model.table.sort_or_reverse, n)) for n in range(RUNS)])
    report("Searching", [shown(partial(model.table.find, word)) for word in ("topic 1", "")])
    answers = game.controller.gradebook.answers
    for name, cell in (("one question", (0, 1)), ("a pupil", (2, 0)), ("the class", (0, 0))):
        report(f"All answers of {name}", [shown(partial(answers.open, *cell))])
    answers.close()
    scope = model.found.scope
    report("Looking for doubtful keys", [timed(partial(doubtful_keys, history.fetch, scope))])
    with tempfile.TemporaryDirectory() as folder:
        for ending in ("csv", "xlsx", "pdf"):
            write = partial(write_gradebook, history.fetch, scope, Path(folder, f"out.{ending}"))
            report(f"Export as {ending}", [timed(write)])
    report("The overview of everyone", [shown(game.view.learning_button.click)])
    game.close()


def main(folder):
    os.environ["QTGAMES_HOME"] = str(folder)
    is_built = database_path().exists()
    with closing(Database.open(database_path())) as database:
        if not is_built:
            build(database)
        for table in ("players", "lessons", "games", "answers", "team_answers"):
            print(f"{table}: {database.query(f'SELECT count(*) FROM {table}')[0][0]:,}")
    print(f"file: {database_path().stat().st_size / MEGABYTE:.0f} MB")
    time_start_up(folder)
    QApplication([]).setStyle("Fusion")
    time_screen()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1] if len(sys.argv) > 1 else scratch))
