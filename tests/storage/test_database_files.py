"""The address by which SQLite is asked to open a file."""

import sqlite3
from contextlib import closing
from pathlib import PureWindowsPath
from types import SimpleNamespace

import pytest

from qtgames.storage.history.database_files import uri_of


def test_a_name_with_the_marks_of_an_address_opens_that_file(tmp_path):
    path = tmp_path / "7A #1 %41 & Çağla.sqlite3"
    with closing(sqlite3.connect(path)) as made:
        made.execute("PRAGMA user_version = 7")
    with closing(sqlite3.connect(uri_of(path, "mode=ro"), uri=True)) as opened:
        assert opened.execute("PRAGMA user_version").fetchone() == (7,)


@pytest.mark.parametrize(
    ("path", "uri"),
    [(r"C:\My games\a", "file:///C:/My%20games/a"), (r"\\school\home\a", "file:////school/home/a")],
)
def test_on_windows_neither_a_drive_nor_a_server_becomes_the_host(path, uri):
    on_windows = SimpleNamespace(resolve=lambda: PureWindowsPath(path))
    assert uri_of(on_windows, "mode=ro") == f"{uri}?mode=ro"
