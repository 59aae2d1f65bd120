"""Lets a worker read a stored lesson page by page."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from qtgames.controllers.game.loading import fetch
from qtgames.controllers.shell import Shell
from qtgames.files import BusyFileError
from qtgames.models.operation import Report
from qtgames.storage.history.live_records import Fetch
from qtgames.storage.history.queries import Queries


def pages_from(app: Shell, report: Report) -> Fetch:
    """Only a wait for a lock is reported, or each page would make the progress bar jump."""

    def fetch_page(read: Callable[[Queries], Any]) -> Any:
        with suppress(BusyFileError):
            return app.history.fetch(read)
        return fetch(app, read, report)

    return fetch_page
