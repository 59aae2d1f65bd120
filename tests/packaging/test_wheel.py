"""Builds the sdist, the wheel from that, and plays the wheel with the Qt that is already here."""

import os
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

from qtgames.games.catalogue import GAMES
from qtgames.storage.settings import Preferences, Settings
from tests.live.browser import expect, says
from tests.live.real_app import ON_LOOPBACK, RealApp

ROOT = Path(__file__).parents[2]
PLAYER = Path(__file__).with_name("open_game.py")


def build(target, source, folder):
    command = [sys.executable, "-m", "hatchling", "build", "-t", target, "-d", folder]
    subprocess.run(command, cwd=source, check=True)
    return next(folder.glob("*.whl" if target == "wheel" else "*.tar.gz"))


def files_in(folder):
    files = (
        path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts
    )
    return {path.relative_to(folder): path.read_bytes() for path in files}


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    with tarfile.open(build("sdist", ROOT, folder)) as sdist:
        sdist.extraction_filter = getattr(tarfile, "data_filter", None)  # since Python 3.11.4
        sdist.extractall(folder / "source")
    with zipfile.ZipFile(build("wheel", next((folder / "source").iterdir()), folder)) as wheel:
        wheel.extractall(folder / "an installation")
    return (folder / "an installation").resolve()


def test_it_holds_every_module_form_resource_and_data_file_and_nothing_else(installed):
    wanted = files_in(ROOT / "qtgames")
    for name in ("ui", "resources", "data"):
        wanted |= {"bundled" / Path(name) / path: it for path, it in files_in(ROOT / name).items()}
    held = files_in(installed / "qtgames")
    assert held.keys() == wanted.keys()
    assert [path for path in held if held[path] != wanted[path]] == []
    assert [path.name for path in installed.iterdir() if path.suffix != ".dist-info"] == ["qtgames"]


@pytest.mark.parametrize("game", [game.name for game in GAMES])
def test_each_game_opens_from_another_folder(qapp, installed, tmp_path, game):
    Settings().set("preferences", Preferences(is_muted=True))
    done = subprocess.run(
        [sys.executable, "-P", PLAYER, installed, game, "--seed=1"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(installed), "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    assert done.stdout.splitlines() == [game, str(installed / "qtgames" / "bundled" / "ui")]


def test_it_serves_a_live_lesson_from_another_folder(installed, tmp_path, open_page):
    Settings().set("preferences", Preferences(is_muted=True))
    environment = os.environ | {"PYTHONPATH": str(installed), "PYTHONUTF8": "1"}
    with RealApp("live", *ON_LOOPBACK, "--json", cwd=tmp_path, env=environment) as app:
        page = open_page(app.read_url())
        assert Path(app.order("page_folder")).is_relative_to(installed)
        page.get_by_role("button", name="Give me a name").click()
        expect(page.get_by_text("You are in!")).to_be_visible()
        app.order("press Space")
        page.locator(".option").first.click()
        says(page, "Your answer has counted")
