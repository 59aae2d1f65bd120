"""Opens the app's window, or says why it cannot."""

import builtins
import gc
import os
import sys
from contextlib import suppress

from qtgames import system_packages
from qtgames.cli.preloading import preload
from qtgames.controllers.launch import Launch
from qtgames.errors import BadInputError

_TERMINAL_HINT = "Roll Two Dice needs no window: qtgames dice --terminal"


def show(launch: Launch) -> None:
    _check_display()
    gc.disable()  # until the window is up: start-up makes many objects, and almost no garbage
    preload()
    import_qt()
    from qtgames.controllers.run import run, start_qt

    start_qt(_give_up)
    sys.exit(run(launch))


def import_qt() -> None:
    """PySide6 hooks every later import, and reads its source to look for `__feature__`.

    We use no such feature, and the reading takes a twentieth of the start-up.
    """
    import PySide6  # noqa: F401

    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def _give_up() -> None:
    from qtgames.cli.output import BAD_INPUT_STATUS, say

    cause = "The display cannot be reached, so no window can open."
    with suppress(OSError):
        say(f"qtgames: {cause}\n{_TERMINAL_HINT}", err=True)
    os._exit(BAD_INPUT_STATUS)  # no exception can pass through Qt, which would abort next


def _check_display() -> None:
    """Left to itself, Qt aborts with a message about plug-ins."""
    platform = os.environ.get("QT_QPA_PLATFORM", "xcb") or "xcb"
    is_wayland = os.environ.get("WAYLAND_DISPLAY") and "QT_QPA_PLATFORM" not in os.environ
    if sys.platform != "linux" or platform != "xcb" or is_wayland:
        return
    if not os.environ.get("DISPLAY"):
        raise BadInputError(f"There is no display to open a window on.\n{_TERMINAL_HINT}")
    if missing := system_packages.missing_for_window():
        raise BadInputError(f"{system_packages.remedy(missing)}\n{_TERMINAL_HINT}")
