"""Has the process in `cells.py` read a workbook, and says why when that process fails."""

import re
import signal
import sys
import time
from contextlib import suppress
from typing import Any

from qtgames.banks.source import Source
from qtgames.errors import BadInputError
from qtgames.messages import translate
from qtgames.subprocesses import (
    CANNOT_ANSWER_STATUS,
    Subprocess,
    SubprocessEndedError,
    SubprocessStartError,
)

MOST_MEMORY = 2 << 30
PATIENCE_SECONDS = 120

_FAILED_ALLOCATION = re.compile(r"memory allocation of (\d+) bytes failed")  # calamine's last words
_SENT_FROM_OUTSIDE = {signal.SIGINT, signal.SIGTERM}
if sys.platform != "win32":
    _SENT_FROM_OUTSIDE |= {signal.SIGHUP, signal.SIGKILL, signal.SIGQUIT}


def read_cells(source: Source) -> dict[str, Any]:
    """The cells, or under "error" what is wrong with the workbook itself."""
    has_started = False
    try:
        with Subprocess("qtgames.banks.spreadsheets.cells") as child:
            child.send(source.content)
            child.end_input()
            start = time.monotonic()
            has_started = _next_answer(child, source, start)
            rows: dict[str, list[object]] = {}
            while isinstance(part := _next_answer(child, source, start), list):
                rows.setdefault(part[0], []).extend(part[1])
    except SubprocessStartError as error:
        cause = translate("banks", "The workbook reader cannot be started: {reason}.")
        raise BadInputError(cause.format(reason=error)) from error
    except SubprocessEndedError as end:
        claim = _FAILED_ALLOCATION.search("\n".join(end.remarks))
        if claim and int(claim[1]) >= MOST_MEMORY:  # for more cells than any real table has
            return {"error": "damaged"}
        raise BadInputError(_cause(end, has_started)) from end
    except MemoryError:
        raise BadInputError(_no_memory()) from None
    cells: dict[str, Any] = part
    for name, own in rows.items():
        cells["sheets"][name][0] = own
    return cells


def _next_answer(child: Subprocess, source: Source, start: float) -> Any:
    while (waited := time.monotonic() - start) < PATIENCE_SECONDS:
        source.report(0.25 * waited / (waited + 2))
        with suppress(TimeoutError):
            return child.receive(0.01)
    cause = translate(
        "banks",
        "The workbook was still not read after {seconds} seconds. "
        "Close other programs and try again, or save it as CSV.",
    )
    raise BadInputError(cause.format(seconds=PATIENCE_SECONDS))


def _cause(end: SubprocessEndedError, has_started: bool) -> str:
    last_words = end.remarks[-1] if end.remarks else ""
    if "MemoryError" in last_words or any(map(_FAILED_ALLOCATION.search, end.remarks)):
        return _no_memory()
    if -end.status in _SENT_FROM_OUTSIDE:
        return translate(
            "banks",
            "The workbook reader was stopped by the system or another program. "
            "That can happen when memory is short. Try again.",
        )
    if end.status == CANNOT_ANSWER_STATUS:
        return translate("banks", "The workbook reader could not pass on what it read. Try again.")
    if not has_started or last_words.startswith(("ImportError", "ModuleNotFoundError")):
        cause = translate(
            "banks", "The workbook reader does not load ({reason}). Install qtgames again."
        )
    else:
        cause = translate(
            "banks", "The workbook reader crashed ({reason}). Try again, or save the file as CSV."
        )
    status = translate("banks", "status {status}").format(status=end.status)
    return cause.format(reason=last_words[:200] or status)


def _no_memory() -> str:
    return translate(
        "banks",
        "There is not enough memory to read the workbook. "
        "Close other programs, or copy the table into a new workbook and save that.",
    )
