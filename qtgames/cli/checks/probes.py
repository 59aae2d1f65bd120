"""Tries Qt and the drivers, each in a process of its own, as a bad one takes its process down."""

import os
import sys
from contextlib import suppress
from typing import Any, NoReturn

from qtgames import system_packages
from qtgames.subprocesses import Subprocess, SubprocessEndedError, SubprocessStartError, answer

PATIENCE_SECONDS = 30


class ProbeError(Exception):
    pass


class ProbeStartError(ProbeError):
    """The probe never ran, so this says nothing of what it would have tried."""


def ask(probe: str, *arguments: str) -> Any:
    try:
        with Subprocess(__name__, probe, *arguments) as child:
            child.end_input()
            result = child.receive(PATIENCE_SECONDS)
    except SubprocessStartError as error:
        raise ProbeStartError(f"no process can be started: {error}.") from error
    except TimeoutError:
        raise ProbeError(f"no answer came in {PATIENCE_SECONDS} seconds.") from None
    except SubprocessEndedError as end:
        raise ProbeError(f"it crashed, with status {end.status}.") from None
    if "error" in result:
        raise ProbeError(result["error"])
    return result["value"]


def _packages() -> dict[str, list[str]]:
    return {
        "window": system_packages.missing_for_window(),
        "sound": system_packages.missing_for_sound(),
        "play": system_packages.missing_for_play(),
    }


def _qt() -> str:
    import PySide6
    from PySide6.QtCore import qVersion

    import qtgames.controllers.run  # noqa: F401 - it imports all of Qt that a window needs

    return f"{qVersion()}, PySide6 {PySide6.__version__}"


def _display() -> str:
    from PySide6.QtGui import QGuiApplication

    from qtgames.controllers.run import start_qt

    start_qt(lambda: _answer(error="Qt cannot start its platform plug-in."))
    screen = QGuiApplication.primaryScreen()
    size = f"{screen.size().width()}x{screen.size().height()}"
    return f"{QGuiApplication.platformName()}, {size} at {screen.devicePixelRatio():.0%}"


def _graphics() -> str | None:
    """It draws a die, as some drivers fail only when they meet its shader."""
    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QApplication

    from qtgames.views.dice.drawing.opengl import renderer_name
    from qtgames.views.dice.drawing.tray import DiceTray

    _display()
    tray = DiceTray()
    tray.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    tray.show()
    tray.grab()
    QApplication.processEvents()
    return renderer_name() if tray.uses_opengl else None


def _sound() -> str | None:
    from qtgames.models.sound.effects import output_name

    _start_qt_with_no_display()
    return output_name()


def _voice() -> bool:
    from qtgames.models.sound.voice import Voice

    _start_qt_with_no_display()
    voice = Voice()
    voice.prepare()
    return voice.wait(PATIENCE_SECONDS) and voice.is_available


def _fonts() -> str:
    """The letters come in hex, which any system's command line can carry."""
    from qtgames.cli.headless import start_headless_qt
    from qtgames.views.kit.fonts import without_font

    start_headless_qt()
    return without_font(bytes.fromhex(sys.argv[2]).decode())


def _start_qt_with_no_display() -> None:
    from PySide6.QtCore import QCoreApplication

    QCoreApplication(["qtgames"])


def _answer(**result: object) -> NoReturn:
    answer(result)
    os._exit(0)  # a driver may also hang as it is unloaded


def main() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    probes = (_packages, _qt, _display, _graphics, _sound, _voice, _fonts)
    try:
        _answer(value={probe.__name__: probe for probe in probes}[f"_{sys.argv[1]}"]())
    except Exception as error:
        _answer(error=str(error) or type(error).__name__)


if __name__ == "__main__":
    main()
