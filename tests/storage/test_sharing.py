"""One data folder for two accounts, or on a network."""

import os
import stat
from contextlib import closing
from pathlib import Path

import pytest

from qtgames.storage import network
from qtgames.storage.backups.upkeep import back_up_daily
from qtgames.storage.history.database import Database
from qtgames.storage.history.database_files import database_path
from tests.disks import (
    TODAY,
    fill_folder,
    fill_history,
    on_linux,
    python_without_privilege,
    snapshot,
    stored_contents,
)

LINUX_MOUNTS = """/dev/sda1 / ext4 rw 0 0
server:/home /home nfs4 rw 0 0
/dev/sdb1 /home/local ext4 rw 0 0
//server/class /mnt/class\\0407A cifs rw 0 0
"""
BSD_MOUNTS = """/dev/disk3s1 on / (apfs, sealed, local)
//pupil@server/class on /Volumes/Class (7A) (smbfs, nodev, nosuid)
"""
WRITE = "from tests.disks import fill_history; fill_history(1)"


@on_linux
def test_an_account_that_may_only_read_leaves_nothing_behind(home):
    fill_history()
    database_path().chmod(0o444)
    before = snapshot(home)
    listed = python_without_privilege("-m", "qtgames", "history")
    assert (len(listed.stdout.splitlines()), snapshot(home)) == (6, before)
    assert "read-only for this account" in python_without_privilege("-c", WRITE).stderr
    assert snapshot(home) == before


@on_linux
def test_the_logs_that_such_an_account_left_before_stop_nobody(home):
    fill_history()
    for ending, size in (("-wal", 0), ("-shm", 32768)):
        (left := Path(f"{database_path()}{ending}")).write_bytes(bytes(size))
        left.chmod(0o444)
    assert (python_without_privilege("-c", WRITE).stderr, stored_contents().games) == ("", 7)


@on_linux
@pytest.mark.parametrize(("umask", "mode"), [(0o002, 0o664), (0o077, 0o600)])
def test_new_files_follow_the_umask(home, umask, mode):
    usual = os.umask(umask)
    try:
        fill_folder(home)
        back_up_daily(TODAY)
        with closing(Database.open(database_path())) as database:
            database.query("SELECT * FROM players")
            modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in home.rglob("?*.*")}
    finally:
        os.umask(usual)
    assert ("history.sqlite3-wal" in modes, set(modes.values())) == (True, {mode})


@on_linux
@pytest.mark.parametrize(
    ("folder", "is_remote"),
    [
        ("/var/data", False),
        ("/home/ada/data", True),
        ("/home/local/data", False),
        ("/homework", False),
        ("/mnt/class 7A/data", True),
        ("/Volumes/Class (7A)/data", True),
    ],
)
def test_a_network_folder_is_known_by_its_nearest_mount(monkeypatch, folder, is_remote):
    mounts = network.parse_bsd_mounts(BSD_MOUNTS) | network.parse_linux_mounts(LINUX_MOUNTS)
    monkeypatch.setattr(network, "_mounts", lambda: mounts)
    assert network.is_on_network(Path(folder)) == is_remote


@on_linux
def test_on_a_network_there_is_no_write_ahead_log_and_two_windows_still_share(home, monkeypatch):
    fill_history()
    monkeypatch.setattr(network, "_mounts", lambda: {str(home): "cifs"})
    with closing(Database.open(database_path())) as first:
        assert first.query("PRAGMA journal_mode") == [("delete",)]
        fill_history(1)
        back_up_daily(TODAY)
        assert first.query("SELECT count(*) FROM games") == [(7,)]
        assert [path.name for path in home.glob("history.*")] == ["history.sqlite3"]
