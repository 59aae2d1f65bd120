"""Keeps the freeing of memory in short steps. Every thread stands still during one."""

import gc
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock, Thread
from typing import Any

_MANY_OBJECTS = 50_000
_ROWS_A_STEP = 1_000
_REST_SECONDS = 0.01
_FIRST_REST_SECONDS = 0.3  # the window is about to show what replaces the rows

_lock = Lock()
_pauses = 0  # a cancelled read may still be running beside the next one
_was_enabled = False


@contextmanager
def collector_paused() -> Iterator[None]:
    """The collector would go over the rows again and again, and free none.

    After a long file it is kept off them for good. They form no cycles, so they are still freed
    once nothing uses them.
    """
    global _pauses, _was_enabled
    with _lock:
        if not _pauses:
            _was_enabled = gc.isenabled()
            gc.disable()
        _pauses += 1
    try:
        yield
        if gc.get_count()[0] > _MANY_OBJECTS:
            gc.freeze()
    finally:
        with _lock:
            _pauses -= 1
            if not _pauses and _was_enabled:
                gc.enable()


def free_gradually(rows: list[Any]) -> None:
    """Empties a long list on a thread of its own. Nothing may use the list afterwards."""

    def free() -> None:
        time.sleep(_FIRST_REST_SECONDS)
        while rows:
            del rows[-_ROWS_A_STEP:]
            time.sleep(_REST_SECONDS)

    if len(rows) > _ROWS_A_STEP:
        Thread(target=free, daemon=True).start()
