"""Pictures outlast their bank, a damaged disk and a move, and go when nothing needs them."""

import json
import time
import zipfile
from contextlib import closing
from dataclasses import replace

import pytest
from click.testing import CliRunner

from qtgames.cli.checks.pictures import check_pictures
from qtgames.cli.main import main
from qtgames.content.pictures import store
from qtgames.rules.questions.content import Content, Words
from qtgames.storage.backups.generations import list_backups
from qtgames.storage.backups.making import no_report
from qtgames.storage.backups.pictures import spares_folder
from qtgames.storage.backups.upkeep import back_up_daily
from qtgames.storage.banks import BankFolder
from qtgames.storage.history.database import Database
from qtgames.storage.history.database_files import database_path
from qtgames.storage.history.games import all_games
from tests.damage import DAMAGE
from tests.disks import DAY, fill_history, snapshot
from tests.histories import quiz
from tests.pictures import drawing, fresh_picture
from tests.samples import BANK


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def stored_by(keeper):
    """A new picture, with no staged copy left."""
    staged = store.path_of(picture := fresh_picture())
    keeper(replace(BANK[0], body=Content.of([Words("Which?"), picture])))
    staged.unlink()
    return picture


def in_a_bank(question):
    BankFolder().write("maps", "Maps", [question], no_report)


def in_a_game(question):
    with closing(Database.open(database_path())) as database:
        quiz(database, ("Ada", None), [(question, 0)], time.time())


def by_nothing(question):
    store.keep(question.pictures)


def doctor():
    return " ".join(f"{finding.text} {finding.remedy}" for finding in check_pictures())


def test_a_past_game_has_its_picture_without_any_bank(database):
    picture = stored_by(in_a_game)
    (game,) = all_games(database)
    assert game.state.attempts[0].card.question.pictures == [picture]
    assert store.read(picture)


def test_a_game_is_stored_even_if_its_picture_cannot_be(home, database):
    (home / "pictures").touch()
    stored_by(in_a_game)
    assert len(list(all_games(database))) == 1
    assert "missing: 1" in doctor()


def test_a_backup_carries_the_pictures_in_use_to_another_computer(home, tmp_path, monkeypatch):
    used = {stored_by(keeper).name for keeper in (in_a_bank, in_a_game)}
    stored_by(by_nothing)
    before = snapshot(home / "pictures")
    assert "banks 1, boards 0, themes 0, pictures 2" in run("backup", tmp_path / "a.zip").stdout
    monkeypatch.setenv("QTGAMES_HOME", str(laptop := tmp_path / "laptop"))
    assert run("restore", tmp_path / "a.zip").stderr == ""
    assert snapshot(laptop / "pictures") == {name: before[name] for name in used}


def test_backing_up_names_a_picture_that_is_lost(tmp_path):
    store.path_of(picture := stored_by(in_a_bank)).unlink()
    result = run("backup", tmp_path / "a.zip")
    assert (result.exit_code, f"{picture.name}: The picture's" in result.stderr) == (0, True)


def test_a_damaged_picture_in_a_backup_costs_only_itself(tmp_path, monkeypatch):
    data, sound = store.read(stored_by(in_a_bank)), stored_by(in_a_game)
    run("backup", path := tmp_path / "a.zip")
    path.write_bytes(path.read_bytes().replace(data, bytes(len(data))))
    monkeypatch.setenv("QTGAMES_HOME", str(tmp_path / "laptop"))
    result = run("restore", path)
    assert (result.exit_code, "1 picture was damaged" in result.stderr) == (0, True)
    assert store.names_in(store.pictures_folder()) == {sound.name}


@pytest.mark.parametrize("is_well_named", [True, False])
def test_a_strangers_backup_plants_no_unsafe_picture(home, tmp_path, is_well_named):
    run("backup", tmp_path / "a.zip")
    data = drawing("<script>run()</script>")
    name = store.name_for(data, "svg") if is_well_named else "../a.svg"
    with (
        zipfile.ZipFile(tmp_path / "a.zip") as old,
        zipfile.ZipFile(tmp_path / "b.zip", "w") as new,
    ):
        manifest = {**json.loads(old.read("backup.json")), "pictures": [name]}
        new.writestr("backup.json", json.dumps(manifest))
        new.writestr("history.sqlite3", old.read("history.sqlite3"))
        new.writestr(f"pictures/{name}", data)
    assert "damaged" in run("restore", tmp_path / "b.zip").stderr
    assert not list(home.rglob("*.svg"))


def test_daily_backups_share_one_copy_which_a_restore_finds(home, tmp_path, monkeypatch):
    picture = stored_by(in_a_game)
    for day in range(3):
        back_up_daily(time.time() + day * DAY)
    assert store.names_in(spares_folder()) == {picture.name}
    for backup in list_backups():
        with zipfile.ZipFile(backup.path) as archive:
            assert archive.namelist() == ["history.sqlite3", "backup.json"]
    monkeypatch.setenv("QTGAMES_HOME", str(tmp_path / "laptop"))
    assert run("restore", backup.path).stderr == ""
    assert store.read(picture)


@pytest.mark.parametrize("damage", ["missing", "truncated", "flipped"])
@pytest.mark.parametrize("folder", [store.pictures_folder, spares_folder])
def test_either_copy_mends_the_other_at_the_next_start(home, folder, damage):
    data = store.read(picture := stored_by(in_a_bank))
    back_up_daily(time.time())
    DAMAGE[damage](path := folder() / picture.name)
    before = snapshot(home)
    assert ("puts them back" in doctor()) == (folder is store.pictures_folder)
    assert snapshot(home) == before
    back_up_daily(time.time(), or_else_check=True)
    assert (path.read_bytes(), doctor()) == (data, "Sound: 1 ")


def test_the_doctor_counts_what_is_missing_and_what_is_damaged():
    DAMAGE["missing"](store.path_of(stored_by(in_a_bank)))
    DAMAGE["flipped"](store.path_of(stored_by(in_a_game)))
    assert "missing: 1, damaged: 1. Without a spare copy: 2." in doctor()


def test_only_what_no_bank_game_or_backup_shows_is_cleared_away_after_a_month():
    in_backup, played, unused = map(stored_by, (in_a_bank, in_a_game, by_nothing))
    back_up_daily(time.time())
    needed = {each.name for each in (in_backup, played, stored_by(in_a_bank))}
    back_up_daily(time.time() + 29 * DAY)
    assert store.is_present(unused)
    back_up_daily(time.time() + 31 * DAY)
    assert store.names_in(store.pictures_folder()) == store.names_in(spares_folder()) == needed


@pytest.mark.parametrize("name", ["backups/0001-2020-01-01-daily.zip", "banks/a.label"])
def test_nothing_is_cleared_away_while_something_cannot_be_read(home, name):
    fill_history(1)
    unused = stored_by(by_nothing)
    (home / name).parent.mkdir()
    (home / name).write_text("?")
    back_up_daily(time.time() + 99 * DAY)
    assert store.is_present(unused)
