"""Starts the process that speaks, and gives it orders, without ever waiting for it."""

import json
from contextlib import suppress
from threading import Event, Thread

from qtgames.subprocesses import Subprocess, SubprocessEndedError, SubprocessStartError

PATIENCE_SECONDS = 8  # for loading, and later for each call to the system's engine


class Engine:
    """A thread keeps its attributes current, so they do not depend on Qt's event loop."""

    def __init__(self, loading_ended: Event, locale: str, name: str = "") -> None:
        """With no `name`, it is the system's own."""
        self.is_working = False
        self.is_lost = False  # it worked, and then its process ended
        self.last_finished = 0  # the number of a text
        self._loading_ended = loading_ended
        self._child: Subprocess | None = None
        self._is_closed = False
        Thread(target=self._run, args=[name, locale], daemon=True).start()

    def say(self, number: int, text: str, locale: str) -> None:
        self._order(do="say", number=number, text=text, locale=locale)

    def stop(self) -> None:
        self._order(do="stop")

    def close(self) -> None:
        """The process also ends by itself when the app does, however that happens."""
        self._is_closed = True
        if self._child and self.is_working:
            self._child.end_input()
        elif self._child:
            self._child.kill()

    def _order(self, **order: object) -> None:
        if self._child:
            self._child.send(json.dumps(order).encode() + b"\n")

    def _run(self, name: str, locale: str) -> None:
        try:
            with (
                suppress(SubprocessStartError, SubprocessEndedError, TimeoutError),
                Subprocess(
                    "qtgames.models.sound.voice_process", name, locale, str(PATIENCE_SECONDS)
                ) as child,
            ):
                self._child = child
                if not self._is_closed:
                    self._follow(child)
        finally:
            if self.is_working:
                self.is_lost = True
                self.is_working = False
            else:
                self._loading_ended.set()

    def _follow(self, child: Subprocess) -> None:
        self.is_working = child.receive(PATIENCE_SECONDS)
        self._loading_ended.set()
        while True:
            self.last_finished = child.receive()
