"""Gives every test its own data folder, and the GUI tests a real X server with OpenGL."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import settings

from qtgames.cli.display import import_qt
from qtgames.storage.history.database import Database
from qtgames.storage.history.database_files import database_path

pytest_plugins = ["tests.garbage", "tests.monkey_report"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
os.environ["LANGUAGE"] = "en"  # the app follows the system's language, and the tests read English
# For every test and child process: a live lesson listens nowhere else, and answers to that name.
os.environ.update(QTGAMES_LIVE_HOST="127.0.0.1", QTGAMES_LIVE_NAME="classroom.test")
# Some containers forbid bytecode, and each child process would then compile the app anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # NumPy's idle threads spin on the other workers' cores
import_qt()


def pytest_collection_modifyitems(items):
    """The longest go first, so that no worker is left with one when the others have finished."""
    items.sort(key=lambda item: item.path.name not in ("test_tour.py", "test_monkey.py"))


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def home(homes, monkeypatch):
    folder = Path(tempfile.mkdtemp(dir=homes))  # pytest's `mktemp` lists every earlier folder
    monkeypatch.setenv("QTGAMES_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def no_speech_server(homes, monkeypatch):
    """So that no test reaches the system's, or starts one."""
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{homes / 'absent'}")
    monkeypatch.setenv("SPEECHD_CMD", str(homes / "absent"))


@pytest.fixture(autouse=True)
def no_usual_port(monkeypatch):
    """A lobby takes any free one, so that tests which run side by side never meet."""
    monkeypatch.setattr("qtgames.live.addresses.USUAL_PORTS", ())


@pytest.fixture
def sabotage(tmp_path, monkeypatch):
    """Has every child process run this code first."""
    others = os.environ.get("PYTHONPATH")

    def plant(code):
        (tmp_path / "sitecustomize.py").write_text(code)
        monkeypatch.setenv("PYTHONPATH", os.pathsep.join(filter(None, [str(tmp_path), others])))
        monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")

    return plant


@pytest.fixture
def database(home):
    with closing(Database.open(database_path())) as opened:
        yield opened


@pytest.fixture(scope="session")
def display():
    """A private Xvfb on Linux: Qt's offscreen platform has no OpenGL, and would draw no dice."""
    if sys.platform != "linux":
        return
    if not shutil.which("Xvfb"):
        pytest.fail("The GUI tests need Xvfb. `python3 run.py test` installs it.")
    reader, writer = os.pipe()
    # -terminate ends the server with its last client. Qt aborts if the server goes first.
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", "1920x1080x24", "-terminate"]
    os.set_inheritable(writer, True)
    quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
    os.posix_spawnp("Xvfb", [*command, "-nolisten", "tcp"], os.environ, file_actions=quiet)
    os.close(writer)
    with os.fdopen(reader) as announcement:
        number = announcement.readline().strip()
    assert number, "Xvfb did not start"
    os.environ.update(DISPLAY=f":{number}", QT_QPA_PLATFORM="xcb", LIBGL_ALWAYS_SOFTWARE="1")
    os.environ.pop("WAYLAND_DISPLAY", None)


@pytest.fixture(scope="session")
def qapp_args(display):
    return ["qtgames"]


@pytest.fixture
def run_qtgames():
    """Runs the real command in a process of its own."""

    def run(*arguments, stdin="", **environment):
        return subprocess.run(
            [sys.executable, "-m", "qtgames", *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            env={**os.environ, **environment},
            timeout=60,
        )

    return run


@pytest.fixture
def launch(qapp, qtbot, monkeypatch):
    """Opens the app's window, and gives the Driver that plays it."""
    from tests.driver import Driver
    from tests.kept_caves import keep_caves

    keep_caves(monkeypatch)
    drivers = []

    def open_window(*arguments, **options):
        drivers.append(Driver(*arguments, **options))
        return drivers[-1]

    yield open_window
    for driver in drivers:
        driver.close()


@pytest.fixture(scope="session")
def chromium(qapp):
    from tests.live.browser import Chromium

    with closing(Chromium()) as browser:
        yield browser


@pytest.fixture
def open_page(chromium):
    """Opens an address on a new device, and gives Playwright's page. A script's error fails."""
    yield chromium.open_page
    chromium.close_pages()
