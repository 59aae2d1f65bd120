"""Start-up and the Progress screen with a school year of data.

    python -m tests.benchmarks.school_year [FOLDER]

It needs a display. Playing the year's games takes minutes, so a FOLDER is kept and used again.
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from PySide6.QtWidgets import QApplication

from qtgames.banks.builtin import builtin_banks
from qtgames.controllers.progress.writing import write_report
from qtgames.files import MEGABYTE
from qtgames.games.diamond import DIAMOND
from qtgames.games.snakes import SNAKES
from qtgames.rules.diamond.state import DiamondState
from qtgames.rules.questions.category import Category
from qtgames.rules.snakes.state import SnakesState
from qtgames.storage.history.database import Database
from qtgames.storage.history.database_files import database_path
from qtgames.storage.history.high_scores import rank_of
from qtgames.storage.history.scope import Period
from qtgames.storage.history.timeline import midnight
from tests.driver import Driver
from tests.histories import add_player, play, setup_of, store
from tests.samples import CLASSIC

ANSWERS = 200_000
DAYS = 300
RUNS = 7
START_UP = """
import time
from PySide6.QtWidgets import QApplication
from tests.driver import Driver
QApplication([]).setStyle("Fusion")
game = Driver()
game.window.repaint()
print(time.process_time())
game.close()
"""
NAMES = """Ada Amara Ben Chloé Dev Elif Emre Farah Finn Grace Hana Ivan Jonas Kofi Lena Liam Mateo
Mei Nia Noah Olu Omar Priya Quinn Rosa Sam Sofia Tariq Uma Victor Wen Yara Yusuf Zoe ليلى"""


def build(database):
    """Children of unequal skill, who get better, play every preset and bank on school days."""
    rng = Random(1)
    children = [(name, add_player(database, name)) for name in NAMES.split()]
    skills = {key: rng.uniform(-0.15, 0.15) for _, key in children}
    banks = [(bank.name, bank.load()) for bank in builtin_banks().values()]
    presets = [(SnakesState, each) for each in SNAKES.presets]
    presets += [(DiamondState, each) for each in DIAMOND.presets]
    days = [date.today() - timedelta(back) for back in reversed(range(DAYS))]
    days = [day for day in days if day.weekday() < 5]
    given = 0

    def knows(player, question):
        ease = 0.8 - 0.1 * question.category - len(question.topic) % 5 * 0.03
        return ease + skills.get(player.profile, 0) + 0.3 * given / ANSWERS

    while given < ANSWERS:
        kind, preset = rng.choices(presets, [8, 2, 3, 0.2, 5, 3])[0]
        count = 4 if preset.rules.teacher_led else rng.choice([1, 1, 1, 1, 1, 2, 2, 3])
        setup = setup_of(*rng.sample([*children, ("Guest", None)], count), rules=preset.rules)
        if rng.random() < 0.1:
            first = replace(setup.players[0], difficulty=rng.choice(list(Category)))
            setup = replace(setup, players=(first, *setup.players[1:]))
        start = kind.start(CLASSIC, setup) if kind is SnakesState else kind.start(setup)
        name, questions = rng.choices(banks, [6] + [1] * (len(banks) - 1))[0]
        actions = play(start, questions, rng, knows)
        if rng.random() < 0.08:  # the bell rang
            actions = actions[: len(actions) // 2 + 1]
        day, part = divmod(given / ANSWERS * len(days), 1)
        game = store(
            database, start, actions, midnight(days[int(day)]) + 3600 * (9 + 6 * part), name
        )
        given += database.query("SELECT count(*) FROM answers WHERE game_id = ?", [game])[0][0]


def start_up_seconds(folder):
    """Processor time of a whole process that paints the home screen and quits."""
    environment = {**os.environ, "QTGAMES_HOME": str(folder)}
    command = [sys.executable, "-c", START_UP]
    return float(subprocess.run(command, env=environment, capture_output=True, check=True).stdout)


def time_start_up(year):
    with tempfile.TemporaryDirectory() as empty:
        runs = [(start_up_seconds(empty), start_up_seconds(year)) for _ in range(1 + RUNS)]
    for name, times in zip(("no data", "a year's data"), zip(*runs[1:], strict=True), strict=True):
        report(f"Start-up with {name}", times)


def seconds_to_show(act):
    """Processor time until the result is painted."""
    started = time.process_time()
    act()
    for _ in range(3):  # layouts, lists and painting all wait for the event loop
        QApplication.processEvents()
    return time.process_time() - started


def choose(view, person, bank, period):
    view.person_box.setCurrentText(person)
    view.bank_box.setCurrentText(bank)
    view.period_box.setCurrentText(period.label)
    view.scope_changed.emit()


def time_screens():
    game = Driver(size=(1366, 768))
    home = game.controller.menu
    QApplication.processEvents()
    report("Progress, built and opened", [seconds_to_show(home.progress_button.click)])
    view = game.view
    acts = {
        "Most missed": view.learning.missed_button.click,
        "Players": view.learning.players_button.click,
        "Games": view.games_button.click,
        "High scores": view.scores_button.click,
        "Progress: everyone, all time": view.learning_button.click,
        "Progress: everyone, the main bank, 365 days": partial(
            choose, view, "Everyone", "General knowledge", Period.YEAR
        ),
        "Progress: everyone, 30 days": partial(choose, view, "Everyone", "All banks", Period.MONTH),
        "Progress: one player": partial(choose, view, "Ada", "All banks", Period.ALL),
    }
    times = {name: [] for name in acts}
    for _ in range(RUNS):
        choose(view, "Everyone", "All banks", Period.ALL)
        for name, act in acts.items():
            times[name].append(seconds_to_show(act))
    for name, each in times.items():
        report(name, each)
    choose(view, "Everyone", "All banks", Period.ALL)
    with tempfile.TemporaryDirectory() as folder:
        for ending in ("csv", "xlsx", "pdf"):
            write = partial(write_report, game.controller.progress, Path(folder, f"out.{ending}"))
            report(f"Export as {ending}", [seconds_to_show(write)])
    sql = "SELECT max(game_id) FROM seats WHERE league NOT NULL GROUP BY league ORDER BY count(*)"
    latest = game.app.history.fetch(partial(Database.query, sql=sql))[-1][0]
    rank = partial(game.app.history.fetch, partial(rank_of, game_id=latest))
    report("A rank in the largest table", [seconds_to_show(rank)])
    game.close()


def report(name, times):
    print(f"{name}: median {1000 * median(times):.0f} ms, slowest {1000 * max(times):.0f} ms")


def main(folder):
    os.environ["QTGAMES_HOME"] = str(folder)
    is_built = database_path().exists()
    with closing(Database.open(database_path())) as database:
        if not is_built:
            build(database)
        for table in ("players", "games", "actions", "answers"):
            print(f"{table}: {database.query(f'SELECT count(*) FROM {table}')[0][0]:,}")
    print(f"file: {database_path().stat().st_size / MEGABYTE:.0f} MB")
    time_start_up(folder)
    QApplication([]).setStyle("Fusion")
    time_screens()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1] if len(sys.argv) > 1 else scratch))
