"""Uses an installed qtgames from outside the checkout, and fails if any part of it is missing."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import Timer

from qtgames import assets
from rehearsal import FINISHED, FORMULA
from try_live import HOST, LessonError, Pupil

# Windows always has a display, and Qt finds no fonts there without it. Linux is given an Xvfb.
PLATFORM = {"win32": "windows", "linux": "xcb"}.get(sys.platform, "offscreen")
_PATIENCE_SECONDS = 300
_BAD_DRAWING = "qt.svg"  # begins the warning, after which Qt goes on with a blank

FORMULA_BANK = f"Question,A,B,Answer\nIs {FORMULA} above 1?,Yes,No,A\n"
QUIZ_PDF = b"""%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Count 1/Kids[3 0 R]>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R
/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
4 0 obj <<>> stream
BT /F 11 Tf 14 TL 50 700 Td (1. Which is in Italy?) ' (A. Oslo) ' (B. Rome) ' (Answer: B) ' ET
endstream endobj
trailer <</Root 1 0 R>>
"""


class TrialError(Exception):
    pass


@dataclass(frozen=True)
class Installation:
    program: Sequence[str | Path]  # its `qtgames` command
    rehearsal: Sequence[str | Path]  # runs rehearsal.py with its own Python and libraries


def outside_environment() -> dict[str, str]:
    """Nothing in it leads to the checkout, or to the builder's own games."""
    ours = ("PYTHON", "QTGAMES_", "QT_", "VIRTUAL_ENV", "WAYLAND_DISPLAY")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)}


def try_out(installation: Installation, scratch: Path, pictures: Path) -> None:
    """It works in the empty folder `scratch`, and leaves a picture of each scene."""
    shutil.rmtree(pictures, ignore_errors=True)
    pictures.mkdir(parents=True)
    with _display() as display:
        trial = Trial(installation, scratch, pictures, outside_environment() | display)
        trial.run_commands()
        trial.play("journey")
        trial.play("formula", "diamond", "--bank", "formula.csv")
        trial.play("pdf", "diamond", "--bank", "quiz.pdf")
        trial.hold_lesson()


class Trial:
    def __init__(
        self, installation: Installation, scratch: Path, pictures: Path, environment: dict[str, str]
    ) -> None:
        self._installation, self._scratch, self._pictures = installation, scratch, pictures
        self._environment = environment | {
            "QT_QPA_PLATFORM": PLATFORM,
            "QT_FORCE_STDERR_LOGGING": "1",  # on Windows, Qt may tell only a debugger
            "QTGAMES_LIVE_HOST": HOST,
        }
        (scratch / "quiz.pdf").write_bytes(QUIZ_PDF)
        (scratch / "formula.csv").write_text(FORMULA_BANK, encoding="utf-8")
        shutil.copy(assets.BANKS / "general.csv", scratch)

    def run_commands(self) -> None:
        """Between them they load each library, and start each kind of child process."""
        for arguments, wanted in (
            (["doctor"], "ready to play"),
            (["bank", "convert", "general.csv", "bank.xlsx"], ""),
            (["bank", "check", "bank.xlsx"], ""),
            (["bank", "check", "quiz.pdf", "--json"], "Rome"),
            (["board", "analyze", "classic"], ""),
            (["report", "report.pdf"], ""),
        ):
            with self._running([*self._installation.program, *arguments], "commands", wanted):
                pass

    def play(self, scene: str, *arguments: str) -> None:
        with self._running(self._rehearsing(scene, *arguments), scene, FINISHED):
            pass

    def hold_lesson(self) -> None:
        options = ["--bank", "formula.csv", "--host", HOST, "--port", "0", "--json"]
        with self._running(self._rehearsing("lesson", "live", *options), "lesson", FINISHED) as app:
            assert app.stdin
            assert app.stdout
            pupil = Pupil(app.stdout.readline())
            pupil.join()
            app.stdin.write(b"joined\n")
            pupil.answer()
            app.stdin.write(b"answered\n")

    def _rehearsing(self, scene: str, *arguments: str) -> list[str | Path]:
        return [*self._installation.rehearsal, scene, self._pictures, *arguments]

    @contextmanager
    def _running(
        self, command: Sequence[str | Path], home: str, wanted: str
    ) -> Iterator[subprocess.Popen[bytes]]:
        """It must end well, having printed what is wanted. Each `home` is a new data folder."""
        environment = self._environment | {"QTGAMES_HOME": str(self._scratch / home)}
        log, pipe, fault = self._scratch / "errors.txt", subprocess.PIPE, ""
        with (
            log.open("wb") as errors,
            subprocess.Popen(
                command,
                bufsize=0,
                cwd=self._scratch,
                env=environment,
                stdin=pipe,
                stdout=pipe,
                stderr=errors,
            ) as app,
        ):
            watchdog = Timer(_PATIENCE_SECONDS, app.kill)
            watchdog.start()
            try:
                yield app
            except (LessonError, OSError) as error:
                fault = f"{error}\n"
                app.kill()
            finally:
                printed = app.communicate()[0]
                watchdog.cancel()
        said = (printed + log.read_bytes()).decode(errors="replace")
        if fault or app.returncode or wanted not in said or _BAD_DRAWING in said:
            words = " ".join(map(str, command))
            raise TrialError(f"`{words}` failed, with status {app.returncode}:\n{fault}{said}")


@contextmanager
def _display() -> Iterator[dict[str, str]]:
    """The variables that lead to it. A builder may have none, and a desktop is left in peace."""
    if PLATFORM != "xcb":
        yield {}
        return
    if not shutil.which("Xvfb"):
        raise TrialError("The trial needs Xvfb.")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"]
    # -noreset: it would refuse a client that came just as the last one left.
    with subprocess.Popen(
        [*command, "-noreset"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            if not (number := server.stdout and server.stdout.readline().strip()):
                raise TrialError("Xvfb did not start.")
            yield {"DISPLAY": f":{number}", "LIBGL_ALWAYS_SOFTWARE": "1"}
        finally:
            server.terminate()
