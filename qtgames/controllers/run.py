"""Starts Qt and the app, and tells the user of a fault that nothing else caught."""

import gc
import signal
import sys
from collections.abc import Callable

from PySide6.QtCore import Qt, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from qtgames.controllers.app import App
from qtgames.controllers.crashes import CrashReporter
from qtgames.controllers.launch import Launch
from qtgames.models.game.clocks import AwakeClock
from qtgames.views.kit.kept_pictures import save_pictures
from qtgames.views.kit.scale import BASE_SIZE

_SHARE_OF_SCREEN = 0.85
# Each call from Qt into Python waits this long for a busy worker. Python's own 5 ms adds up.
TURN_SECONDS = 0.001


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
    clock = AwakeClock()
    app = App(launch, clock.seconds)
    clock.woke.connect(app.pause, Qt.ConnectionType.QueuedConnection)
    sys.excepthook = CrashReporter(app)
    room = QApplication.primaryScreen().availableSize()
    app.window.resize((room * _SHARE_OF_SCREEN).expandedTo(BASE_SIZE).boundedTo(room))
    app.begin()
    app.welcome()
    app.window.show()
    gc.freeze()  # so no collection walks through all the modules in the middle of an animation
    gc.enable()
    sys.setswitchinterval(TURN_SECONDS)
    app.backups.start()
    status = QApplication.exec()
    app.close()
    save_pictures()
    return status
