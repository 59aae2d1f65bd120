"""Has the process in `cells.py` read a workbook, and says why when that process fails."""

from typing import Any

from qtgames.banks.reading_process import FAILED_ALLOCATION, MOST_MEMORY, Causes, read_in_process
from qtgames.banks.source import Source
from qtgames.errors import BadInputError
from qtgames.messages import translate
from qtgames.subprocesses import SubprocessEndedError


def read_cells(source: Source) -> dict[str, Any]:
    """The cells, or under "error" what is wrong with the workbook itself."""
    rows: dict[str, list[object]] = {}

    def take_rows(part: list[Any]) -> None:
        rows.setdefault(part[0], []).extend(part[1])

    try:
        cells = read_in_process("qtgames.banks.spreadsheets.cells", source, _causes(), take_rows)
    except BadInputError as error:
        if isinstance(end := error.__cause__, SubprocessEndedError):
            claim = FAILED_ALLOCATION.search("\n".join(end.remarks))
            if claim and int(claim[1]) >= MOST_MEMORY:  # for more cells than any real table has
                return {"error": "damaged"}
        raise
    for name, own in rows.items():
        cells["sheets"][name][0] = own
    return cells


def _causes() -> Causes:
    return Causes(
        cannot_start=translate("banks", "The workbook reader cannot be started: {reason}."),
        too_slow=translate(
            "banks",
            "The workbook was still not read after {seconds} seconds. "
            "Close other programs and try again, or save it as CSV.",
        ),
        no_memory=translate(
            "banks",
            "There is not enough memory to read the workbook. "
            "Close other programs, or copy the table into a new workbook and save that.",
        ),
        stopped=translate(
            "banks",
            "The workbook reader was stopped by the system or another program. "
            "That can happen when memory is short. Try again.",
        ),
        cannot_answer=translate(
            "banks", "The workbook reader could not pass on what it read. Try again."
        ),
        does_not_load=translate(
            "banks", "The workbook reader does not load ({reason}). Install qtgames again."
        ),
        crashed=translate(
            "banks", "The workbook reader crashed ({reason}). Try again, or save the file as CSV."
        ),
    )
