"""Logs an exception that nothing else caught, and says so in plain words."""

import json
import sys
import traceback
from contextlib import suppress
from datetime import datetime
from types import TracebackType

from qtgames import __version__
from qtgames.controllers.app import App
from qtgames.errors import BadInputError
from qtgames.folders import data_folder
from qtgames.messages import translate


class CrashReporter:
    """An exception in a slot reaches only `sys.excepthook`, and a user has no terminal open."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._last = ""

    def __call__(
        self, _: type[BaseException], error: BaseException, __: TracebackType | None
    ) -> None:
        if isinstance(error, BadInputError):
            self._app.alerts.say(translate("crashes", "That did not work"), str(error))
            return
        details = "".join(traceback.format_exception(error))
        # A fault in painting comes back with every frame, the message's own among them.
        if details == self._last and self._app.dialog.isVisible():
            return
        self._last = details
        log = data_folder() / "faults.log"
        if sys.stderr:  # a packaged app on Windows has none
            print(details, file=sys.stderr)
        with suppress(OSError):
            log.parent.mkdir(parents=True, exist_ok=True)
            with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} qtgames {__version__}\n")
                file.write(f"{details}{self._record()}\n")
        text = translate(
            "crashes", "That was a fault in qtgames, not yours. The details are in {log}"
        )
        self._app.alerts.say(translate("crashes", "Something went wrong"), text.format(log=log))

    def _record(self) -> str:
        """Without names, as a log gets sent to strangers."""
        from qtgames.storage.records import anonymous, record_to_document

        record = self._app.current.record if self._app.current else None
        if not record:
            return ""
        seats = record.start.setup.seats
        return f"Record: {json.dumps(anonymous(record_to_document(record), seats))}\n"
