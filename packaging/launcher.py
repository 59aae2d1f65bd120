"""Where the packaged app starts. It stands in for `python -P -m`, for our subprocesses."""

import os
import runpy
import sys
import traceback

from qtgames.subprocesses import RUN_MODULE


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


def launch() -> None:
    if sys.platform == "linux":
        restore_environment()
    if sys.argv[1:3] == RUN_MODULE and sys.argv[3:]:
        del sys.argv[:3]
        run_module(sys.argv[0])
    else:
        from qtgames.cli.main import main

        main()


if __name__ == "__main__":
    launch()
