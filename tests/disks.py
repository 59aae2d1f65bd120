"""Disks that are full, locked, slow or forbidden, and a data folder with something in it."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from threading import Event

import pytest

from qtgames.models.disk_queue import DiskQueue
from qtgames.rules.diamond.house_rules import DiamondRules
from qtgames.rules.diamond.state import DiamondState
from qtgames.rules.snakes.actions import Roll
from qtgames.rules.snakes.board import Board
from qtgames.rules.snakes.house_rules import SnakesRules
from qtgames.rules.snakes.state import SnakesState
from qtgames.storage.backups.making import no_report
from qtgames.storage.banks import BankFolder
from qtgames.storage.boards import save_board
from qtgames.storage.history.contents import contents_of
from qtgames.storage.history.database import Database, open_to_read
from qtgames.storage.history.database_files import database_path
from qtgames.storage.settings import Settings
from tests.driver import SOUND_DISK_SECONDS
from tests.histories import add_player, at, play, setup_of, store
from tests.samples import BANK, CLASSIC

ROOT = Path(__file__).parent.parent
DAY = 24 * 60 * 60
TODAY = at(6, 15)

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It needs Linux's limits and modes")


def fill_history(games=6):
    """Ada's and Ben's games, of which only the last is unfinished. Returns the two players' ids."""
    with closing(Database.open(database_path())) as database:
        people = [(name, add_player(database, name)) for name in ("Ada", "Ben")]
        for number in range(games - 1):
            rules = DiamondRules(question_limit=4) if number % 2 else SnakesRules()
            setup = setup_of(people[number % 2], rules=rules)
            start = DiamondState.start(setup) if number % 2 else SnakesState.start(CLASSIC, setup)
            store(database, start, play(start, BANK, Random(number), lambda *_: 0.6), at(6, 1))
        start = SnakesState.start(CLASSIC, setup_of(people[0]))
        store(database, start, [Roll(0, 2), Roll(900, 3)], at(6, 2), "general")
    return [key for _, key in people]


def fill_folder(home):
    ids = fill_history()
    BankFolder().write("week-1", "Week 1", BANK, no_report)
    save_board(Board("Hill", 5, 5, ladders={3: 15}))
    (home / "themes").mkdir()
    (home / "themes" / "sea.qss").write_text("@based-on: dark;\n")
    settings = Settings()
    settings.set("player", ids[0])
    settings.set("theme", "sea")
    settings.set_entry("snakes presets", "Monday", {"game_minutes": 10})
    return ids


def stored_contents():
    with closing(open_to_read()) as database:
        return contents_of(database)


def run_sql(script):
    with closing(sqlite3.connect(database_path())) as connection:
        connection.executescript(script)


def snapshot(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != ".lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@contextmanager
def full_disk():
    """No file of this process can be written to."""
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def locked_database(how="IMMEDIATE"):
    with closing(sqlite3.connect(database_path(), isolation_level=None)) as other:
        other.execute(f"BEGIN {how}")
        yield


@contextmanager
def stalled(queue):
    """The disk answers nothing until the block ends. Waiting for it would hang the test."""
    gate = Event()
    DiskQueue.patience = 0
    queue.read("stall", gate.wait, bool)
    try:
        yield
    finally:
        gate.set()
        DiskQueue.patience = SOUND_DISK_SECONDS
        queue.flush(SOUND_DISK_SECONDS)


def python_without_privilege(*arguments):
    """File modes bind it, even where the tests run as root."""
    drop = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] if os.geteuid() == 0 else []
    command = [*drop, sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, cwd=ROOT, timeout=60)
