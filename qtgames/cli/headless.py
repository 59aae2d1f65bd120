"""Starts Qt for a command that paints a PDF and opens no window."""

import os
import sys

from qtgames import system_packages
from qtgames.errors import BadInputError


def start_headless_qt() -> None:
    """With no display. Only Linux needs the offscreen platform for that."""
    try:
        from PySide6.QtGui import QFontDatabase, QGuiApplication
    except ImportError as error:
        missing = system_packages.missing_for_window()
        raise BadInputError(system_packages.remedy(missing) if missing else str(error)) from error
    if not QGuiApplication.instance():
        if sys.platform == "linux":
            # A desktop's theme plug-in would look for the display all the same.
            os.environ.update(QT_QPA_PLATFORM="offscreen", QT_QPA_PLATFORMTHEME="")
        QGuiApplication(["qtgames"])
    if not QFontDatabase.families():
        raise BadInputError(system_packages.remedy(["fonts-dejavu-core"]))
