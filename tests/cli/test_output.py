"""What every command does when its output cannot be written."""

import errno
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from qtgames.cli.main import main

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It needs /dev/full")
CANNOT = "qtgames: The output cannot be written: {}.\n"


def run(*arguments, before="", unbuffered="", **streams):
    code = f"{before}\nfrom qtgames.cli.main import main; main()"
    done = subprocess.run(
        [sys.executable, "-c", code, *arguments],
        **{"stdin": subprocess.DEVNULL, "stderr": subprocess.PIPE, **streams},
        env={**os.environ, "PYTHONUNBUFFERED": unbuffered, "PYTHONDONTWRITEBYTECODE": "1"},
        text=True,
        timeout=60,
    )
    return done.returncode, done.stderr


@pytest.fixture
def full():
    with os.fdopen(os.open("/dev/full", os.O_WRONLY), "w") as device:
        yield device


@on_linux
@pytest.mark.parametrize(
    "command",
    ["history --json", "history", "--version", "bank check --help", "dice --terminal", "doctor"],
)
def test_a_full_disk_is_named(full, command):
    assert run(*command.split(), stdout=full) == (2, CANNOT.format("No space left on device"))


@on_linux
@pytest.mark.parametrize("command", ["history", "replay absent.json", "no-such-command"])
def test_with_no_room_for_the_message_either_the_status_still_tells(full, command):
    assert run(*command.split(), stdout=full, stderr=full) == (2, None)


@on_linux
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_output_that_fits_only_in_part_is_no_success(tmp_path, unbuffered):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))"
    with (tmp_path / "help.txt").open("w") as file:
        result = run("--help", before=limit, unbuffered=unbuffered, stdout=file)
    assert result == (2, CANNOT.format("File too large"))


@on_linux
def test_a_closed_output_is_named():
    assert run("history", preexec_fn=lambda: os.close(1)) == (
        2,
        CANNOT.format("Bad file descriptor"),
    )


@pytest.mark.parametrize("command", ["history --json", "--help"])
def test_a_closed_pipe_ends_quietly(command):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        assert run(*command.split(), stdout=pipe) == (1, "")


def test_another_error_is_not_blamed_on_the_output(monkeypatch):
    def fail():
        raise error

    error = OSError(errno.ENOSPC, "No space left on device")
    monkeypatch.setattr("qtgames.cli.history.open_to_read", fail)
    assert CliRunner().invoke(main, ["history"]).exception is error
