"""`qtgames backup` and `qtgames restore`."""

import json
import os
import sqlite3
import sys
import zipfile
from contextlib import closing

import pytest
from click.testing import CliRunner

from qtgames.cli.checks.data import check_data
from qtgames.cli.main import main
from qtgames.storage.backups import archive
from qtgames.storage.backups.generations import BackupKind, list_backups
from qtgames.storage.backups.upkeep import back_up_daily
from qtgames.storage.banks import BankFolder, Condition
from qtgames.storage.history.database_files import database_path
from tests.disks import (
    DAY,
    TODAY,
    fill_folder,
    fill_history,
    full_disk,
    on_linux,
    python_without_privilege,
    run_sql,
    snapshot,
    stored_contents,
)


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def everything(home):
    files = snapshot(home).items()
    kept = {name: data for name, data in files if not name.startswith(("backups", "history"))}
    label = json.loads(kept.pop("banks/week-1.label", "{}"))
    return kept, label.get("name"), run("history", "--json").stdout


@pytest.fixture
def made(home, tmp_path):
    fill_folder(home)
    result = run("backup", path := tmp_path / "school.zip")
    assert "players 2, games 6, banks 1, boards 1, themes 1" in result.stdout
    return path


@pytest.fixture
def laptop(made, tmp_path, monkeypatch):
    """Another data folder, in use from here on."""
    monkeypatch.setenv("QTGAMES_HOME", str(folder := tmp_path / "laptop" / "data"))
    return folder


def repacked(path, change):
    with zipfile.ZipFile(path) as old:
        members = {name: old.read(name) for name in old.namelist()}
    members["backup.json"] = json.loads(members["backup.json"])
    change(members)
    with zipfile.ZipFile(path, "w") as new:
        for name, content in members.items():
            new.writestr(name, json.dumps(content) if isinstance(content, dict) else content)


def test_backing_up_changes_nothing(home, tmp_path):
    fill_folder(home)
    before = snapshot(home)
    assert run("backup", tmp_path / "a.zip").exit_code == 0
    assert (snapshot(home), [path.name for path in tmp_path.iterdir()]) == (before, ["a.zip"])


def test_everything_moves_to_a_new_laptop(home, made, monkeypatch, tmp_path):
    before = everything(home)
    monkeypatch.setenv("QTGAMES_HOME", str(laptop := tmp_path / "new" / "data"))
    result = run("restore", made)
    assert (result.exit_code, "kept" in result.stdout) == (0, False)
    assert everything(laptop) == before
    assert BankFolder().banks()["week-1"].condition is Condition.SOUND


def test_what_is_replaced_is_kept_and_can_be_restored_in_turn(made, laptop):
    fill_history(2)
    (laptop / "banks").mkdir()
    (laptop / "banks" / "mine.csv").write_text("1,1,Q,a,b,c,d,a\n")
    before = everything(laptop)
    output = run("restore", made).stdout
    (kept,) = (each.path for each in list_backups() if each.kind is BackupKind.BEFORE_RESTORE)
    assert (str(kept) in output, (laptop / "banks" / "mine.csv").exists()) == (True, False)
    assert run("restore", kept).exit_code == 0
    assert everything(laptop) == before


def test_a_corrupt_history_is_replaced_and_kept_as_it_is(made, laptop):
    laptop.mkdir(parents=True)
    database_path().write_bytes(b"\xa5" * 5000)
    assert "kept in " + str(laptop / "history.damaged") in run("restore", made).stdout
    assert [path.read_bytes() for path in laptop.glob("*damaged*")] == [b"\xa5" * 5000]


def with_sql(sql):
    def change(members):
        with closing(sqlite3.connect(":memory:")) as connection:
            connection.deserialize(members["history.sqlite3"])
            connection.executescript(sql)
            members["history.sqlite3"] = connection.serialize()

    return change


def with_file(name):
    def change(members):
        members[name] = "x"
        members["backup.json"]["files"][name] = ""

    return change


def overwritten(members):
    members["history.sqlite3"] = members["history.sqlite3"][:-4096] + b"\xa5" * 4096


STRAYS = [
    "../out.txt",
    "/tmp/out",
    "banks/../../out",
    "banks\\..\\..\\out",
    "banks/c:out",
    "run.py",
]
FAULTS = {
    "newer format": (lambda m: m["backup.json"].update(format=2), "newer release"),
    "newer schema": (lambda m: m["backup.json"].update(schema=99), "newer release"),
    "newer history": (with_sql("PRAGMA user_version = 99"), "newer release"),
    "no manifest": (lambda m: m.pop("backup.json"), "not a backup"),
    "bad manifest": (lambda m: m.update({"backup.json": "[" * 9999}), "damaged"),
    "a bank is gone": (lambda m: m.pop("banks/week-1.jsonl"), "damaged"),
    "empty history": (lambda m: m.update({"history.sqlite3": ""}), "damaged"),
    "corrupt history": (overwritten, "damaged"),
    "other tables": (with_sql("DROP TABLE answers"), "damaged"),
    "a trigger": (with_sql("CREATE TRIGGER t INSERT ON games BEGIN SELECT 1; END"), "damaged"),
    **{name: (with_file(name), "belongs in no backup") for name in [*STRAYS, "banks/NUL.csv"]},
}


def refusal_of(path, laptop):
    fill_history(2)
    before = snapshot(laptop.parent.parent)
    result = run("restore", path)
    assert (result.exit_code, snapshot(laptop.parent.parent)) == (2, before)
    return result.stderr


@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_backup_is_refused_before_anything_is_touched(made, laptop, fault):
    change, words = FAULTS[fault]
    repacked(made, change)
    assert words in refusal_of(made, laptop)


def test_one_flipped_byte_in_the_last_file_refuses_the_whole(made, laptop):
    repacked(made, bool)
    made.write_bytes(made.read_bytes().replace(b"@based-on", b"@based-in"))
    assert "damaged" in refusal_of(made, laptop)


@pytest.mark.parametrize(("limit", "value"), [("MOST_MEGABYTES", 0.05), ("MOST_FILES", 3)])
def test_a_backup_past_the_limits_is_refused(made, laptop, monkeypatch, limit, value):
    assert made.stat().st_size < 0.05 * 2**20
    monkeypatch.setattr(archive, limit, value)
    assert "may hold up to" in refusal_of(made, laptop)


@pytest.mark.parametrize(
    ("content", "words"),
    [(b"", "not a backup"), (b"a,b\n", "not a backup"), (b"PK\3\4", "damaged")],
)
def test_other_files_are_refused(made, laptop, content, words):
    made.write_bytes(content)
    assert words in refusal_of(made, laptop)


def test_a_newer_history_is_neither_replaced_nor_backed_up(home, made):
    run_sql("PRAGMA user_version = 99")
    before = snapshot(home)
    results = run("restore", made), run("backup", made.with_name("b.zip"))
    assert [(each.exit_code, "newer release" in each.stderr) for each in results] == [(2, True)] * 2
    assert snapshot(home) == before


@on_linux
def test_a_backup_that_fails_leaves_the_earlier_file(made):
    before = snapshot(made.parent)
    with full_disk():
        result = run("backup", made)
    assert (result.exit_code, snapshot(made.parent)) == (2, before)


@on_linux
def test_names_that_other_systems_refuse_are_mended(home, tmp_path):
    (home / "banks").mkdir()
    for name in ("a:b.csv", "A_B.csv", os.fsdecode(b"caf\xe9.csv"), "con.csv"):
        (home / "banks" / name).write_text(ascii(name))
    assert run("backup", tmp_path / "a.zip").exit_code == 0
    assert run("restore", tmp_path / "a.zip").exit_code == 0
    names = {path.name for path in (home / "banks").glob("*.csv")}
    assert names == {"A_B.csv", "_a_b.csv", "caf_.csv", "_on.csv"}


@on_linux
@pytest.mark.parametrize("name", ["banks/week-1.jsonl", "banks"])
def test_what_cannot_be_read_is_named_and_never_replaced(home, made, name):
    (home / name).chmod(0)
    backup = python_without_privilege("-m", "qtgames", "backup", made.with_name("b.zip"))
    restore = python_without_privilege("-m", "qtgames", "restore", made)
    (home / name).chmod(0o700)
    assert (backup.returncode, f"Left out: {home / name}" in backup.stderr) == (0, True)
    assert (restore.returncode, str(home / name) in restore.stderr) == (2, True)


def test_an_emptied_history_does_not_overwrite_the_users_own_backup(made):
    before = made.read_bytes()
    database_path().unlink()
    result = run("backup", made)
    assert (result.exit_code, "much larger" in result.stderr, made.read_bytes()) == (
        2,
        True,
        before,
    )


def test_trying_one_day_after_another_deletes_none_of_them():
    fill_history(2)
    for day in range(7):
        back_up_daily(TODAY + day * DAY)
    assert [run("restore", each.path).exit_code for each in reversed(list_backups())] == [0] * 7


@on_linux
def test_a_folder_that_cannot_be_written_stops_a_restore_before_the_history_changes(home, made):
    fill_history(2)
    (home / "boards").chmod(0o555)
    result = python_without_privilege("-m", "qtgames", "restore", made)
    doctor = python_without_privilege(
        "-c", "from qtgames.cli.checks.data import *; print(*check_data())"
    )
    (home / "boards").chmod(0o755)
    assert (result.returncode, stored_contents().games) == (2, 8)
    assert f"you may not write in {home / 'boards'}" in doctor.stdout


def test_a_restore_that_is_cut_short_is_told_of_until_it_is_done(made, launch, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("qtgames.storage.backups.restoring.restamp", lambda *_: sys.exit(9))
        assert "before-restore.zip" in run("restore", made).stderr
    assert "A restore did not finish" in "".join(map(str, check_data()))
    game = launch()
    game.look_after_backups()
    assert "before-restore.zip" in game.app.dialog.body.text()
    run("restore", made)
    assert "did not finish" not in "".join(map(str, check_data()))


@on_linux
def test_backing_up_from_a_window_leaves_it_its_locks(launch, tmp_path):
    game = launch()
    game.app.roster.add(["Ada"])
    run("backup", tmp_path / "a.zip")
    assert python_without_privilege("-c", "from tests.disks import *; fill_history(1)").stderr == ""
    assert database_path().with_name("history.sqlite3-wal").exists(), (
        "the other thought it was alone"
    )
