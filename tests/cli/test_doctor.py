import os
import re
import shutil
import sqlite3
import sys
from contextlib import closing
from importlib import metadata

import PySide6
import pytest
from click.testing import CliRunner

from qtgames.cli.checks import data, fonts, machine, probes
from qtgames.cli.main import main
from qtgames.storage.backups.upkeep import back_up_daily
from qtgames.storage.history.database import Database
from qtgames.storage.history.database_files import database_path
from tests.driver import Key
from tests.histories import add_player

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It needs X11 or Debian's packages")

NONE_MISSING = {"window": [], "sound": [], "play": []}
HEALTHY = {"packages": NONE_MISSING, "qt": "6", "display": "xcb", "graphics": "Fast"}
HEALTHY |= {"sound": "Speakers", "voice": True}


def by_topic(report):
    """Each topic's level, and its text with its remedy."""
    findings = re.findall(r"^(ok|note|problem) +(.{13})(.*(?:\n +.*)*)", report, re.MULTILINE)
    return {topic.strip(): (level, text) for level, topic, text in findings}


@pytest.fixture
def examine(monkeypatch):
    """Runs the doctor on a machine whose probes give these answers."""

    def run(**answers):
        def ask(probe):
            if isinstance(answer := (HEALTHY | answers)[probe], Exception):
                raise answer
            return answer

        monkeypatch.setattr(machine, "ask", ask)
        result = CliRunner().invoke(main, ["doctor"], catch_exceptions=False)
        found = by_topic(result.output)
        has_problem = any(level == "problem" for level, _ in found.values())
        assert (result.exit_code, "ready to play" in result.output) == (0, not has_problem)
        assert all("\n" in text for level, text in found.values() if level != "ok"), "no remedy"
        return found

    return run


def snapshot(folder):
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.rglob("*.*")}


@on_linux
def test_with_a_display_it_names_the_versions_and_the_renderer(qapp, run_qtgames, home):
    found = by_topic(run_qtgames("doctor", QTGAMES_HOME=str(home / "new")).stdout)
    assert PySide6.__version__ in found["Qt"][1]
    assert found["Display"] == ("ok", "xcb, 1920x1080 at 100%")
    assert "llvmpipe" in found["Graphics"][1]
    assert "first needed" in found["Data folder"][1]
    assert not any(home.iterdir())


@on_linux
def test_with_an_unreachable_display_the_rest_is_still_checked(run_qtgames):
    result = run_qtgames("doctor", DISPLAY="nowhere", WAYLAND_DISPLAY="", QT_QPA_PLATFORM="xcb")
    found = by_topic(result.stdout)
    assert (result.returncode, result.stderr, found["Display"][0]) == (0, "", "problem")
    assert "nowhere cannot be reached" in found["Display"][1]
    assert "crashed" not in found["Sound"][1] + found["Voice"][1]
    assert found["History"][0] == "ok"


def test_it_needs_no_qt(run_qtgames, sabotage):
    sabotage("import sys; sys.modules['PySide6'] = None")
    result = run_qtgames("doctor")
    found = by_topic(result.stdout)
    assert (result.stderr, found["Qt"][0], found["History"][0]) == ("", "problem", "ok")
    assert "PySide6" in found["Qt"][1]
    assert "Install qtgames again" in found["Qt"][1]


@on_linux
def test_with_no_opengl_the_probe_finds_the_fallback(qapp, monkeypatch):
    monkeypatch.setenv("QT_XCB_GL_INTEGRATION", "none")
    assert probes.ask("graphics") is None


def test_a_probe_that_crashes_costs_only_its_answer(sabotage):
    sabotage("import os; os._exit(11)")
    with pytest.raises(probes.ProbeError, match="crashed, with status 11"):
        probes.ask("graphics")


def test_a_probe_that_hangs_is_ended(sabotage, monkeypatch):
    sabotage("import threading; threading.Event().wait()")
    monkeypatch.setattr(probes, "PATIENCE_SECONDS", 0)
    with pytest.raises(probes.ProbeError, match="no answer"):
        probes.ask("sound")


def test_what_a_driver_prints_is_not_taken_for_the_answer(sabotage):
    sabotage("import os; os.write(1, b'driver \\xff says')")
    assert probes.ask("packages").keys() == NONE_MISSING.keys()


def test_a_probe_needs_no_temporary_folder(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "absent"))
    assert probes.ask("packages").keys() == NONE_MISSING.keys()


def test_when_no_process_can_start_no_driver_is_blamed(monkeypatch):
    monkeypatch.setattr(sys, "executable", "absent-python")
    (finding,) = machine.check_machine()
    assert "It could not be checked: no process can be started: " in str(finding)


def test_a_healthy_machine_has_nothing_to_mend(examine):
    assert {level for level, _ in examine().values()} == {"ok"}


@pytest.mark.parametrize(
    ("answers", "topic", "level", "words"),
    [
        ({"graphics": None}, "Graphics", "note", "fallback"),
        ({"graphics": probes.ProbeError("it crashed")}, "Graphics", "problem", "graphics driver"),
        ({"sound": None}, "Sound", "note", "speakers"),
        ({"sound": probes.ProbeError("no libpulse")}, "Sound", "note", "no libpulse"),
        ({"voice": False}, "Voice", "note", "no voice"),
        ({"voice": probes.ProbeError("it crashed")}, "Voice", "note", "it crashed"),
        ({"packages": probes.ProbeError("it crashed")}, "Packages", "problem", "it crashed"),
    ],
)
def test_each_trouble_is_named_alone(examine, answers, topic, level, words):
    troubles = {name: found for name, found in examine(**answers).items() if found[0] != "ok"}
    assert [*troubles] == [topic]
    assert troubles[topic][0] == level
    assert words in troubles[topic][1]


@on_linux
@pytest.mark.parametrize(
    ("display", "platform", "missing", "words"),
    [
        ("", "", [], "there is no display"),
        (":0", "", ["libxcb-cursor0"], "Install the missing packages"),
        (":0", "wayland", [], "Unset QT_QPA_PLATFORM"),
    ],
)
def test_it_tells_why_no_window_opens(examine, monkeypatch, display, platform, missing, words):
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setenv("DISPLAY", display)
    monkeypatch.setenv("QT_QPA_PLATFORM", platform)
    packages = {"window": missing, "sound": [], "play": missing}
    found = examine(display=probes.ProbeError("no"), packages=packages)
    assert words in found["Display"][1]
    assert "dice --terminal" in found["Display"][1]
    assert all(package in found["Packages"][1] for package in missing)


def test_a_missing_library_is_named_but_not_one_for_tests(examine, monkeypatch):
    needs = ["click>=8", "absent-library<2", "only-for-tests; extra == 'test'"]
    monkeypatch.setattr(metadata, "requires", lambda _: needs)
    level, text = examine()["Libraries"]
    assert (level, text.splitlines()[0]) == ("problem", "Missing: absent-library")


def test_a_history_in_use_is_read_with_its_log_and_left_as_it_was(run_qtgames, launch, home):
    game = launch("snakes")
    game.press(*[Key.Key_Space] * 2)
    assert (home / "history.sqlite3-wal").stat().st_size
    before = snapshot(home)
    assert by_topic(run_qtgames("doctor").stdout)["History"] == ("ok", "Healthy. Games saved: 1")
    assert snapshot(home) == before


def test_a_newer_history_asks_for_an_update(examine, home):
    with closing(sqlite3.connect(database_path())) as connection:
        connection.execute("PRAGMA user_version = 999")
    before = snapshot(home)
    assert "Update qtgames" in examine()["History"][1]
    assert snapshot(home) == before


@pytest.mark.parametrize("start", [0, -4096])
@pytest.mark.parametrize("has_backup", [False, True])
def test_damage_anywhere_in_the_history_is_found_and_left_there(examine, home, start, has_backup):
    with closing(Database.open(path := database_path())) as database:
        add_player(database, "Ada")
    if has_backup:
        back_up_daily(0)
    path.write_bytes(path.read_bytes()[:start] + b"x" * 4096)
    before = snapshot(home)
    level, text = examine()["History"]
    assert (level, "damaged" in text, "offers the backup" in text) == ("problem", True, has_backup)
    assert snapshot(home) == before


def test_damaged_settings_and_logged_faults_are_noted(examine, home):
    (home / "settings.json").write_text("{")
    (home / "faults.log").write_text("Traceback")
    found = examine()
    assert "not valid JSON" in found["Settings"][1]
    assert str(home / "faults.log") in found["Faults"][1]


def test_a_file_in_the_folders_way_is_named(examine, home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("QTGAMES_HOME", str(home / "file" / "data"))
    assert f"{home / 'file'} is not a folder" in examine()["Data folder"][1]


@pytest.mark.skipif(sys.platform == "win32", reason="There the doctor does not ask os.access")
def test_a_forbidden_folder_and_file_are_named(examine, monkeypatch):
    Database.open(database_path()).close()
    monkeypatch.setattr(os, "access", lambda *_: False)  # root may write anywhere
    found = examine()
    assert "you may not write" in found["Data folder"][1]
    assert "read-only" in found["History"][1]


def test_a_full_disk_is_named(examine, home, monkeypatch):
    full = shutil.disk_usage(home)._replace(free=1000)
    monkeypatch.setattr(data.shutil, "disk_usage", lambda _: full)
    assert "is full" in examine()["Data folder"][1]


def test_a_bank_in_a_script_with_no_font_is_named(examine, home, monkeypatch):
    (home / "banks").mkdir()
    for name, option in (("Hindi", "पूर्व"), ("Turkish", "doğu")):
        content = f"Question,A,B,Answer\nWhich?,{option},x,A\n"
        (home / "banks" / f"{name}.csv").write_text(content, encoding="utf-8")
    monkeypatch.setattr(fonts, "ask", lambda probe, letters: "पूर्व")
    level, text = examine()["Fonts"]
    assert level == "note"
    assert text.startswith('"Hindi": This computer has no font for Hindi (Devanagari)')


def test_the_fonts_are_tried_in_a_process_of_their_own():
    assert probes.ask("fonts", "ğ\U000d0000".encode().hex()) == "\U000d0000"
