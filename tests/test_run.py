import ast
import io
import os
import shutil
import subprocess
import sys
from pathlib import Path
from threading import Barrier

import pytest

import run
from qtgames import system_packages
from qtgames.cli.main import main

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the pretend machine runs Debian")

SCRIPT = Path(run.__file__)
CHECKS = ["ruff", "ruff", "mypy", "lint-imports", "lint", "types", "pytest"]


class Machine:
    """Stands in for every program that run.py starts, and notes what was asked of each."""

    def __init__(self):
        self.steps = []
        self.commands = {}
        self.folders = {}
        self.failing = set()
        self.interrupted = None

    def call(self, command, cwd=None, **_streams):
        words = [str(word) for word in command]
        step = "apt" if "sh" in words else "pip" if "pip" in words else Path(words[0]).name
        if step == "npm":
            step = "npm ci" if words[1] == "ci" else words[-1]
            run.NODE_STAMP.parent.mkdir(exist_ok=True)
        elif step == "twin":
            run.PROGRAMS.mkdir()
            run.PYTHON.touch()
        self.steps.append(step)
        self.commands[step], self.folders[step] = words, cwd
        if step == self.interrupted:
            raise KeyboardInterrupt
        return int(step in self.failing)

    def create_venv(self, _folder, **_options):
        run.PROGRAMS.mkdir()
        run.PYTHON.touch()
        self.call(["venv"])

    def execv(self, _program, command):
        sys.exit(self.call(["play", *command[1:]]))

    def run(self, *arguments):
        self.steps = []
        try:
            self.status = run.main(list(arguments))
        except SystemExit as end:
            self.status = end.code
        return sorted(self.steps, key="pytest".__eq__)  # it runs beside the linters


@pytest.fixture
def machine(monkeypatch, tmp_path):
    (tmp_path / "pyproject.toml").write_text("one")
    (tmp_path / "package-lock.json").write_text("one")
    root = run.ROOT
    for name in ("ROOT", "VENV", "PROGRAMS", "PYTHON", "STAMP", "NODE_STAMP"):
        monkeypatch.setattr(run, name, tmp_path / getattr(run, name).relative_to(root))
    monkeypatch.setattr(run, "SYSTEM_PYTHON", tmp_path / "usr/bin/twin")
    machine = Machine()
    monkeypatch.setattr(subprocess, "call", machine.call)
    monkeypatch.setattr(run.venv, "create", machine.create_venv)
    monkeypatch.setattr(shutil, "which", lambda name: name)
    monkeypatch.setattr(os, "execv", machine.execv)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setattr(system_packages, "is_debian_like", lambda: True)
    monkeypatch.setattr(system_packages, "missing_for_play", list)
    monkeypatch.setattr(system_packages, "missing_for_tests", list)
    monkeypatch.setattr(system_packages, "missing_for_packaging", list)
    return machine


@pytest.fixture
def bare(machine, monkeypatch):
    """An ordinary user at a terminal, on a machine that lacks a library."""
    machine.run()
    monkeypatch.setattr(system_packages, "missing_for_play", lambda: ["libgl1"])
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    monkeypatch.setattr(os, "isatty", lambda _stream: True)
    return machine


@pytest.fixture
def home_made(machine, tmp_path, monkeypatch):
    """An unoptimised Python, on a system that has its own of that version."""
    for path in (run.SYSTEM_PYTHON, tmp_path / "usr/lib/twin/ensurepip/__init__.py"):
        path.parent.mkdir(parents=True)
        path.touch()
    monkeypatch.setattr(sys, "base_prefix", "/home/ada/.pyenv")
    monkeypatch.setattr(run.sysconfig, "get_config_var", {"CONFIG_ARGS": "'--enable-shared'"}.get)
    return machine


def test_an_unoptimised_python_gives_way_to_the_systems_and_says_so(home_made, capsys):
    assert home_made.run() == ["twin", "pip", "play"]
    assert str(run.SYSTEM_PYTHON) in capsys.readouterr().err
    assert home_made.run() == ["play"]


def test_if_the_systems_python_fails_the_first_is_used(home_made):
    home_made.failing = {"twin"}
    assert home_made.run() == ["twin", "venv", "pip", "play"]


@pytest.mark.parametrize("reason", ["optimised", "the system's", "no twin", "no pip"])
def test_any_other_python_is_kept(home_made, tmp_path, monkeypatch, reason):
    if reason == "optimised":
        monkeypatch.setattr(run.sysconfig, "get_config_var", lambda _: "--enable-optimizations")
    elif reason == "the system's":
        monkeypatch.setattr(sys, "base_prefix", "/usr")
    else:
        shutil.rmtree(tmp_path / ("usr/bin" if reason == "no twin" else "usr/lib"))
    assert home_made.run() == ["venv", "pip", "play"]


def test_it_installs_once(machine):
    assert machine.run() == ["venv", "pip", "play"]
    assert machine.run() == ["play"]


def test_it_installs_again_when_the_project_changes(machine):
    machine.run()
    (run.ROOT / "pyproject.toml").write_text("two")
    assert machine.run() == ["pip", "play"]


def test_the_test_extras_are_added_once_and_serve_for_play(machine):
    machine.run()
    assert machine.run("test")[0] == "pip"
    assert machine.commands["pip"][-1].endswith("[test]")
    assert machine.run() == ["play"]
    assert "pip" not in machine.run("test")


def test_packaging_adds_its_tools_once_and_passes_on_a_failure(machine):
    machine.run("test")
    assert machine.run("package") == ["pip", "python"]
    assert machine.commands["pip"][-1].endswith("[package]")
    assert machine.commands["python"][1].endswith("release.py")
    assert "pip" not in machine.run("test")
    machine.failing = {"python"}
    assert (machine.run("package"), machine.status) == (["python"], 1)


@pytest.mark.parametrize("step", ["venv", "pip"])
def test_an_interrupted_install_is_begun_again(machine, step):
    machine.interrupted = step
    machine.run()
    assert machine.status == 130
    machine.interrupted = None
    assert machine.run() == ["venv", "pip", "play"]


def test_a_moved_checkout_gets_a_new_environment(machine, monkeypatch, tmp_path_factory):
    machine.run()
    elsewhere = tmp_path_factory.mktemp("moved")
    shutil.copy(run.ROOT / "pyproject.toml", elsewhere)
    monkeypatch.setattr(run, "ROOT", elsewhere)
    assert machine.run() == ["venv", "pip", "play"]


def test_another_python_gets_a_new_environment(machine, monkeypatch):
    machine.run()
    monkeypatch.setattr(sys, "base_prefix", "/another/python")
    assert machine.run() == ["venv", "pip", "play"]


def test_the_users_own_environment_is_kept(machine):
    run.PROGRAMS.mkdir(parents=True)
    run.PYTHON.touch()
    assert machine.run() == ["pip", "play"]


def test_a_failure_of_pip_is_explained_and_spoils_nothing(machine):
    machine.run()
    machine.failing = {"pip"}
    assert machine.run("test") == ["pip"]
    assert "pip could not install" in machine.status
    assert machine.run() == ["play"]
    assert machine.run("test") == ["pip"]


def test_a_folder_that_cannot_be_made_is_explained(machine, capsys):
    run.VENV.write_text("a file in the way")
    assert machine.run() == []
    assert machine.status == 1
    assert f"could not be set up in {run.VENV}" in capsys.readouterr().err


def test_debians_venv_package_is_installed_or_named(machine, monkeypatch):
    monkeypatch.setattr(run.importlib.util, "find_spec", lambda _name: None)
    machine.failing = {"apt"}
    assert machine.run("--help") == ["apt"]
    assert f"python3.{sys.version_info.minor}-venv" in machine.status
    machine.failing = set()
    assert machine.run("--help") == ["apt", "venv", "pip", "play"]


@pytest.mark.parametrize("command", ["", "snakes", "dice --seed 1", "--theme dark", "live"])
def test_root_gets_missing_packages_with_no_question(bare, monkeypatch, command):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    assert bare.run(*command.split()) == ["apt", "play"]
    assert (bare.commands["apt"][0], bare.commands["apt"][-1]) == ("sh", "libgl1")


def test_no_option_hides_the_command_that_follows_it():
    for option in main.params:
        given = option.opts[:1] if option.is_flag else [option.opts[0], "dice"]
        assert run.opens_window([*given, "--bank", "a.csv"]) == (given != ["--version"])
        assert not run.opens_window([*given, "history"])


@pytest.mark.parametrize(
    "command",
    ["dice --terminal", "--seed=1 replay dice", "bank check a", "snakes --help", "--version"],
)
def test_a_command_with_no_window_needs_no_package(bare, capsys, command):
    assert bare.run(*command.split()) == ["play"]
    assert "libgl1" not in capsys.readouterr().err


@pytest.mark.parametrize("answer", ["\n", "y\n", "Yes\n"])
def test_a_user_who_agrees_gets_them_through_sudo(bare, monkeypatch, answer):
    monkeypatch.setattr(sys, "stdin", io.StringIO(answer))
    assert bare.run() == ["apt", "play"]
    assert bare.commands["apt"][0] == "sudo"


@pytest.mark.parametrize("answer", ["n\n", "what?\n", ""])
def test_a_user_who_declines_still_gets_to_try(bare, monkeypatch, capsys, answer):
    monkeypatch.setattr(sys, "stdin", io.StringIO(answer))
    assert bare.run() == ["play"]
    assert "apt-get install libgl1" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("owner", "lacking"), [(os, "isatty"), (shutil, "which"), (system_packages, "is_debian_like")]
)
def test_with_no_terminal_sudo_or_apt_they_are_only_named(
    bare, monkeypatch, capsys, owner, lacking
):
    monkeypatch.setattr(owner, lacking, lambda *_: False)
    assert bare.run() == ["play"]
    said = capsys.readouterr().err
    assert "libgl1" in said
    assert "[Y/n]" not in said


@pytest.mark.parametrize("failing", [None, *dict.fromkeys(CHECKS)])
def test_every_check_runs_and_any_failure_fails(machine, failing):
    machine.failing = {failing}
    assert machine.run("test")[3:] == CHECKS
    assert machine.status == (1 if failing else 0)


def test_the_linters_run_beside_the_tests_and_a_complaint_comes_last(machine, monkeypatch, capsys):
    both = Barrier(2)

    def call(command, stdout=None, **options):
        name = Path(command[0]).name
        if name in ("mypy", "pytest"):
            both.wait(60)
        if name in ("mypy", "ruff"):
            os.write(stdout.fileno(), f"{name}'s words\n".encode())
        return machine.call(command, **options)

    monkeypatch.setattr(subprocess, "call", call)
    machine.failing = {"mypy"}
    machine.run("test")
    after_the_tests = capsys.readouterr().err.split("== pytest")[1]
    assert "== mypy\nmypy's words\n" in after_the_tests
    assert "ruff's words" not in after_the_tests
    assert after_the_tests.endswith("Failed: mypy\n")


def test_the_pages_linters_are_installed_once_for_each_lock_file(machine):
    machine.failing = {"npm ci"}
    assert "npm ci" in machine.run("test")
    machine.failing = set()
    assert machine.run("test") == ["npm ci", *CHECKS]
    assert machine.run("test") == CHECKS
    (run.ROOT / "package-lock.json").write_text("two")
    assert machine.run("test") == ["npm ci", *CHECKS]


def test_without_npm_the_other_checks_run_and_the_whole_fails(machine, monkeypatch, capsys):
    monkeypatch.setattr(shutil, "which", lambda _name: None)
    assert (machine.run("test")[-2:], machine.status) == (["lint-imports", "pytest"], 1)
    assert "needs Node.js" in capsys.readouterr().err


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in (SCRIPT.parent / "package-lock.json").read_text(encoding="utf-8")


def test_pytest_runs_in_the_checkout_unless_it_is_given_a_file_from_here(machine, monkeypatch):
    monkeypatch.chdir(SCRIPT.parent / "tests")
    machine.run("test", "-q")
    assert machine.folders["pytest"] == run.ROOT
    machine.run("test", "test_run.py::test_it_installs_once")
    assert (machine.folders["mypy"], machine.folders["pytest"]) == (run.ROOT, Path.cwd())
    assert machine.commands["pytest"][1:] == ["test_run.py::test_it_installs_once"]


def test_the_game_gets_the_folder_the_streams_and_the_last_word(tmp_path):
    checkout = tmp_path / "a checkout"
    python = checkout / ".venv/bin/python"
    python.parent.mkdir(parents=True)
    python.write_text(
        '#!/bin/sh\ncase "$*" in *" pip "*) echo progress; cat;; *) cat "$5" -; exit 7;; esac'
    )
    python.chmod(0o755)
    for name in ("qtgames", "pyproject.toml"):
        (checkout / name).symlink_to(SCRIPT.parent / name)
    shutil.copy(SCRIPT, checkout)
    (tmp_path / "my game.json").write_text("{}")
    # -S: nothing but the standard library.
    command = [sys.executable, "-S", checkout / "run.py", "replay", "my game.json"]
    result = subprocess.run(command, cwd=tmp_path, input="typed", capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (7, "{}typed")
    assert "progress" in result.stderr


def test_an_old_python_can_parse_it_and_is_told_what_to_get(monkeypatch):
    tree = ast.parse(SCRIPT.read_text(), feature_version=(3, 6))
    monkeypatch.setattr(sys, "version_info", (3, 10, 0))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or newer"):
        exec(compile(tree, SCRIPT, "exec"), {})
