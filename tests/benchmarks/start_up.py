"""Launch time, memory and CPU at rest, in fresh processes: `python -m tests.benchmarks.start_up`.

Linux only, as it reads /proc. The reference is an empty window that holds a QOpenGLWidget.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

LAUNCHES = 25
REST_SECONDS = 20

# Each prints a line once its first frame is on the screen and the event loop is free.
REFERENCE = """
from PySide6.QtCore import QTimer
from PySide6.QtOpenGLWidgets import QOpenGLWidget
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget
class Window(QWidget):
    def paintEvent(self, event):
        QTimer.singleShot(0, lambda: print("ready", flush=True))
app, window = QApplication([]), Window()
QVBoxLayout(window).addWidget(QOpenGLWidget())
window.resize(1280, 720)
window.show()
app.exec()
"""
# It hooks in where the app itself first imports Qt, so that the order of the work is the real one.
APP = """
import sys
from qtgames.cli import display
from qtgames.cli.start import main
def hook_in(import_qt=display.import_qt):
    import_qt()
    from PySide6.QtCore import QTimer
    from qtgames.controllers.app import App
    def begin(app, begin=App.begin):
        app.window.resize(1280, 720)
        begin(app)
        type(app.current.view).paintEvent = lambda *_: QTimer.singleShot(0, ready)
        if app.launch.game:
            app.current.model.roll()
    App.begin = begin
    App.welcome = lambda app: None  # on a first start it would take the place of the home screen
def ready():
    print("ready", flush=True)
display.import_qt = hook_in
main()
"""
QUITTING = APP.replace(
    "flush=True)", "flush=True); sys.modules['PySide6.QtWidgets'].QApplication.quit()"
)


@contextmanager
def running(script, *arguments, folder=None):
    """Gives the process's id, and the seconds that it took to be ready.

    With no `folder` of an earlier run, it starts as it would the very first time.
    """
    with tempfile.TemporaryDirectory() as empty:
        environment = {**os.environ, "XDG_DATA_HOME": folder or empty}
        environment.pop("QTGAMES_HOME", None)
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed app has its bytecode
        start = time.perf_counter()
        command = [sys.executable, "-c", script, *arguments]
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
            try:
                assert process.stdout.readline()
                yield process.pid, time.perf_counter() - start
                if script is QUITTING:
                    process.wait(60)
            finally:
                process.kill()


def launch_times(launches=LAUNCHES):
    """The medians of the reference, of a usual launch, and of one with no data folder yet."""
    with tempfile.TemporaryDirectory() as used:
        with running(QUITTING, folder=used):
            pass
        times = {(REFERENCE, None): [], (APP, used): [], (APP, None): []}
        for _ in range(launches):
            for (script, folder), seconds in times.items():
                with running(script, folder=folder) as (_, took):
                    seconds.append(took)
    return [statistics.median(seconds) for seconds in times.values()]


def megabytes(pid):
    resident_pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return resident_pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def cpu_seconds(pid):
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def at_rest(script, *arguments):
    """Memory, and the percentage of one core."""
    with running(script, *arguments) as (pid, _):
        time.sleep(5)
        before = cpu_seconds(pid)
        time.sleep(REST_SECONDS)
        return megabytes(pid), 100 * (cpu_seconds(pid) - before) / REST_SECONDS


def main():
    reference, usual, first = launch_times()
    for name, app in (("Launch", usual), ("The very first launch", first)):
        print(f"{name}: {app:.3f} s, {app / reference:.2f} times the reference's {reference:.3f} s")
    (reference, _), (app, home_cpu) = at_rest(REFERENCE), at_rest(APP)
    print(f"Memory: {app:.0f} MB, {app / reference:.2f} times the reference's {reference:.0f} MB")
    print(f"CPU at rest, home: {home_cpu:.2f}%")
    print(f"CPU at rest, in a game: {at_rest(APP, 'snakes', '--seed', '2')[1]:.2f}%")


if __name__ == "__main__":
    main()
