"""Where the packaged app starts. It stands in for `python -P -m`, for our subprocesses."""

import io
import os
import runpy
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stderr, redirect_stdout

from qtgames.subprocesses import RUN_MODULE

_LINES_IN_A_BOX = 25  # it cannot scroll


def restore_environment() -> None:
    """A program that we start, such as a PDF viewer, must load its own libraries and not ours."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    os.environ.pop("QT_PLUGIN_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # our own subprocesses then set them up anew


def run_module(module: str) -> None:
    try:
        runpy.run_module(module, run_name="__main__")
    except SystemExit:
        raise
    except BaseException:  # Left uncaught, it opens a message box on Windows, and waits there.
        traceback.print_exc()
        sys.exit(1)


@contextmanager
def output_in_a_box() -> Iterator[None]:
    """For qtgames.exe: shows why it failed, or what a command with no window has printed."""
    with redirect_stdout(io.StringIO()) as printed, redirect_stderr(printed):
        try:
            yield
        except SystemExit as end:
            has_had_window = "qtgames.controllers.run" in sys.modules
            lines = printed.getvalue().strip().splitlines()
            if lines and (end.code or not has_had_window):
                from qtgames.windows import show_message

                if len(lines) > _LINES_IN_A_BOX:
                    lines[_LINES_IN_A_BOX:] = ["…", "qtgames-cli.exe prints all of this."]
                show_message("\n".join(lines), is_error=bool(end.code))
            raise


def launch() -> None:
    if sys.platform == "linux":
        restore_environment()
    if sys.argv[1:3] == RUN_MODULE and sys.argv[3:]:
        del sys.argv[:3]
        run_module(sys.argv[0])
    else:
        from qtgames.cli.start import main

        has_no_console = sys.platform == "win32" and sys.stderr is None
        with output_in_a_box() if has_no_console else nullcontext():
            main()


if __name__ == "__main__":
    launch()
