"""What the other samples lack opens too: every kind of answer and action, and every setting."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from qtgames.content.pictures import store
from qtgames.controllers.setup.screen import SetupController
from qtgames.games.catalogue import quiz_games, recorded_games
from qtgames.models.live.plans import is_marked
from qtgames.models.studio.choice import BoardChoice
from qtgames.rules.live.seats import SeatState
from qtgames.rules.teach.plan import Answering
from qtgames.storage import records
from qtgames.storage.backups import upkeep
from qtgames.storage.backups.restoring import restore, unfinished_restore
from qtgames.storage.history.classes import all_classes
from qtgames.storage.history.contents import Contents, checked_contents
from qtgames.storage.history.database import open_to_read
from qtgames.storage.history.games import all_games
from qtgames.storage.history.live import unfinished_lesson
from qtgames.storage.history.players import all_players
from qtgames.storage.record_actions import actions_of
from qtgames.storage.teach import last_choices
from tests.test_formats import FORMATS

SAMPLES = FORMATS / "4-kinds"
REPLAYS = json.loads((SAMPLES / "replays.json").read_text())
NOW = 1_800_000_000
ACTIONS = "SELECT body FROM actions"


@pytest.fixture
def stored(home):
    shutil.copytree(SAMPLES / "home", home, dirs_exist_ok=True)


def read(reader):
    with closing(open_to_read()) as database:
        return reader(database)


def record(name):
    return json.loads((SAMPLES / f"{name}-record.json").read_text())


def test_every_action_has_a_sample():
    found = set()
    for path in FORMATS.glob("*/*-record.json"):
        found |= {each["do"] for each in json.loads(path.read_bytes())["actions"]}
    for path in FORMATS.glob("*/home/history.sqlite3"):
        with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as connection:
            found |= {json.loads(body)["do"] for (body,) in connection.execute(ACTIONS)}
    assert found == {name for game in recorded_games().values() for name in actions_of(game)}


@pytest.mark.parametrize("name", REPLAYS)
def test_each_record_replays_as_it_did(name):
    summary = records.replay_file(SAMPLES / f"{name}-record.json").summary()
    assert summary.items() >= REPLAYS[name].items()


def test_the_history_has_those_records(stored):
    games = dict(zip(REPLAYS, read(lambda database: list(all_games(database))), strict=True))
    for name, game in games.items():
        assert records.for_export(game.document) == record(name)
    assert games["diamond"].origin.bank_file.exact_path == "shapes-\udcff.qtbank"


def test_the_open_marked_lesson_keeps_its_seats(stored):
    lesson = read(unfinished_lesson)
    assert (lesson.setup.game, is_marked(lesson.setup), lesson.is_started) == ("hoard", True, True)
    states = [each.seat.state for each in lesson.seats.values()]
    assert states == [SeatState.TAKEN, SeatState.TAKEN, SeatState.REMOVED, SeatState.FREED]


def test_the_settings_hold(stored, launch):
    app, games = launch(theme=None).app, quiz_games()
    assert (app.window.theme, app.roster.guest.colour) == ("ocean", "green")
    assert (app.roster.take_welcome(), app.roster.take_guest_prizes()) == (False, False)
    assert app.library.choice("rivals").topics == ("Shapes",)
    assert app.library.choice("treasure").typed
    choices = last_choices(app.settings)
    assert (choices.answering, choices.ends_with_mark) == (Answering.OWN_PACE, True)
    assert [each.name for each in choices.syllabus.sources] == ["Shapes", "Fractions"]

    setup, boards = app.screen(SetupController), BoardChoice(app.settings, None, 1, app)
    boards.read_boards()
    assert boards.usual_board.name == "Hill"
    ways = [setup.model.last_played(games[name]).name for name in ("snakes", "diamond")]
    assert ways == ["rivals", "treasure"]
    for name, board in (("snakes", "meadow"), ("rivals", "jungle")):
        setup.model.open(games[name])
        boards.follow(setup.model.rules, 1)
        assert (setup.model.preset.name, boards.chosen.key) == ("Mine", board)
    for name, rounds in (("diamond", 5), ("treasure", 4)):
        setup.model.open(games[name])
        assert (setup.model.preset.name, setup.model.preset.rules.rounds) == ("Mine", rounds)


def test_an_automatic_backup_restores_with_its_spare_pictures(home):
    shutil.copytree(SAMPLES / "home" / "backups", home / "backups")
    restore(next((home / "backups").glob("*.zip")), NOW)
    found = read(checked_contents)
    assert (found.players, found.games, found.classes, found.unreadable) == (6, 6, 2, 0)
    assert not store.absent(frozenset(each.name for each in (SAMPLES / "home/pictures").iterdir()))
    assert (home / "themes" / "ocean.qss").exists()


def test_what_was_cut_short_is_taken_up(stored, home):
    shutil.copytree(SAMPLES / "cut-short", home, dirs_exist_ok=True)
    assert unfinished_restore().endswith("-before-restore.zip")
    assert [(each.name, each.is_archived) for each in read(all_classes) if each.name == "6A"] == [
        ("6A", True)
    ]
    upkeep.erase_deleted_players(NOW)
    assert [each.name for each in read(all_players)] == [f"Pupil {each}" for each in "ABCD"]
    assert [each.name for each in read(all_classes)] == ["7A"]


def test_the_first_releases_own_backup_restores(home):
    shutil.copytree(FORMATS / "1-backup" / "home", home, dirs_exist_ok=True)
    restore(upkeep.check_for_loss(Contents()).backup.path, NOW, only_history=True)
    assert read(checked_contents) == Contents(players=1, games=2, answers=3)


def test_a_theme_may_set_every_name_of_the_first_release(home, launch):
    shutil.copytree(FORMATS / "1-backup" / "home" / "themes", home / "themes")
    assert launch(theme="every-name").window.theme == "every-name"
