"""Starts Qt and the app, and tells the user of a fault that nothing else caught."""

import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from types import TracebackType

from PySide6.QtCore import QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from qtgames import __version__
from qtgames.controllers.app import App
from qtgames.controllers.launch import Launch
from qtgames.errors import BadInputError
from qtgames.messages import translate
from qtgames.storage.folders import data_folder
from qtgames.views.kit.scale import BASE_SIZE

_SHARE_OF_SCREEN = 0.85


def start_qt(on_no_display: Callable[[], None]) -> None:
    def on_message(kind: QtMsgType, _: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            on_no_display()
        held_back.append(message)

    # With no display Qt blames its plug-ins and libraries, which would send users the wrong way.
    held_back: list[str] = []
    qInstallMessageHandler(on_message)
    qt = QApplication(["qtgames"])
    qInstallMessageHandler(None)
    for message in held_back:
        print(message, file=sys.stderr)
    qt.setStyle("Fusion")  # the same base under the themes on every system
    qt.setDesktopFileName("qtgames")


def run(launch: Launch) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's handler cannot run inside Qt's loop
    app = App(launch)
    sys.excepthook = FaultReporter(app)
    room = QApplication.primaryScreen().availableSize()
    app.window.resize((room * _SHARE_OF_SCREEN).expandedTo(BASE_SIZE).boundedTo(room))
    app.begin()
    app.window.show()
    return QApplication.exec()


class FaultReporter:
    """An exception in a slot reaches only `sys.excepthook`, and a user has no terminal open."""

    def __init__(self, app: App) -> None:
        self._app = app

    def __call__(
        self, _: type[BaseException], error: BaseException, __: TracebackType | None
    ) -> None:
        if isinstance(error, BadInputError):
            self._app.dialog.ask(translate("faults", "That did not work"), str(error))
            return
        log = data_folder() / "faults.log"
        details = "".join(traceback.format_exception(error))
        print(details, file=sys.stderr)
        with suppress(OSError):
            log.parent.mkdir(parents=True, exist_ok=True)
            with log.open("a", encoding="utf-8") as file:
                file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} qtgames {__version__}\n{details}\n")
        text = translate(
            "faults", "That was a fault in qtgames, not yours. The details are in {log}"
        )
        self._app.dialog.ask(translate("faults", "Something went wrong"), text.format(log=log))
