"""The commands say of tests/formats/1 just what the first release said, in formats/1-outputs."""

import re
import shutil
import time
from pathlib import Path

import pytest
from click.testing import CliRunner

from qtgames.cli.main import main

FORMATS = Path(__file__).parent / "formats"
NOW = 1_800_000_000
BANK = "home/banks/week-1-03e44564.csv"
NEW_KEYS = rb', "kind": "one", "answers": \[\d\], "pictures": \[\], "formulas": \[\]'
NEW_KEYS += rb'|, "passed_over": \[.*?\]'
COMMANDS = {
    "history.txt": "history",
    "history.json": "history --json",
    "replay-snakes.txt": "replay snakes-record.json",
    "replay-diamond.txt": "replay diamond-record.json",
    "bank-check.txt": f"bank check {BANK}",
    "bank-check.json": f"bank check {BANK} --json",
    "report.csv": "report report.csv",
    "report-of-bank.csv": "report report-of-bank.csv --bank 'week 1'",
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    if not hasattr(time, "tzset"):
        pytest.skip("The time zone cannot be changed here.")
    shutil.copytree(FORMATS / "1", tmp_path, dirs_exist_ok=True)
    with monkeypatch.context() as patch:
        patch.chdir(tmp_path)
        patch.setenv("QTGAMES_HOME", str(tmp_path / "home"))
        patch.setenv("TZ", "UTC")
        patch.setattr(time, "time", lambda: NOW)
        time.tzset()
        yield tmp_path
    time.tzset()


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_says_what_the_first_release_said(folder, name):
    result = CliRunner().invoke(main, COMMANDS[name])
    said = (folder / name).read_bytes() if name.endswith(".csv") else result.stdout_bytes
    if name == "bank-check.json":
        said = re.sub(NEW_KEYS, b"", said)
    assert (result.exit_code, said) == (0, (FORMATS / "1-outputs" / name).read_bytes())
