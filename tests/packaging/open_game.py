"""Runs an installed `qtgames` command, presses a few keys, and says what it showed from where."""

import sys
from importlib import metadata

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtgames import assets
from qtgames.views.window import MainWindow


def look():
    [window] = (top for top in QApplication.topLevelWidgets() if isinstance(top, MainWindow))
    assert QTest.qWaitForWindowExposed(window)
    for _ in range(3):
        QTest.keyClick(window.windowHandle(), Qt.Key.Key_Space)
        window.grab()
    print(window.screens.currentWidget().form_name, assets.FORMS, sep="\n")
    window.close()
    return 0


QApplication.exec = look
[package] = metadata.distributions(name="qtgames", path=[sys.argv.pop(1)])
package.entry_points["qtgames"].load()()
