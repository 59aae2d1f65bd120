"""Tries a speech engine in a process of its own.

Qt waits for Linux's speech server with no time limit, and one that cannot reach its audio device
never answers. Tried in the app itself, that would freeze the window for good.
"""

import subprocess
import sys
import tempfile

from qtgames.children import start_child

PATIENCE_SECONDS = 8


def answers_in_time(engine: str) -> bool:
    with (
        tempfile.TemporaryFile() as output,
        start_child(__name__, engine, stdin=subprocess.DEVNULL, stdout=output) as child,
    ):
        try:
            return child.wait(PATIENCE_SECONDS) == 0
        except subprocess.TimeoutExpired:
            child.kill()
            return False


if __name__ == "__main__":
    from PySide6.QtCore import QCoreApplication
    from PySide6.QtTextToSpeech import QTextToSpeech

    application = QCoreApplication([])
    sys.exit(QTextToSpeech(sys.argv[1]).state() == QTextToSpeech.State.Error)
