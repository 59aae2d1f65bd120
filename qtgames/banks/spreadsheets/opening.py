"""Opens a workbook in a process of its own.

Calamine sets aside memory for as many cells as a file claims, and ends the whole process when it
cannot. So a damaged workbook costs only that process, and Cancel can end it at any moment.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from qtgames.banks.formats.foreign import refusal
from qtgames.banks.limits import MOST_UNPACKED_MEGABYTES, TooManyCellsError, TooManyQuestionsError
from qtgames.banks.packages.archive import Archive, DamagedArchiveError, UnpackedTooLargeError
from qtgames.banks.results import Problem
from qtgames.banks.source import Source
from qtgames.banks.spreadsheets.placed import Placed
from qtgames.banks.spreadsheets.process import read_cells
from qtgames.banks.spreadsheets.rich_sheets import EmbeddedPictures, enrich, unplaceable
from qtgames.banks.tables.headings import names_columns
from qtgames.banks.tables.table import MOST_TITLE_ROWS, Row, Table
from qtgames.errors import BadInputError
from qtgames.files import MEGABYTE
from qtgames.messages import translate


@dataclass(frozen=True, slots=True)
class Workbook:
    sheets: dict[str, Table]
    hidden: list[str]
    strays: list[str]  # cells that were too far out to be read
    problems: dict[str, list[Problem]]  # by sheet, with its pictures


def open_workbook(source: Source) -> Workbook:
    if source.content.startswith(b"PK"):
        _check_archive(source)
    elif _is_old_document(source.content):
        raise refusal("slides")
    answer = read_cells(source)
    if error := answer.get("error"):
        raise _error(error)
    warnings = {
        "date": translate(
            "banks",
            "The spreadsheet holds “{text}” as a date or a time. "
            "If something else was typed, such as 1/2, format the cell as text and type it again.",
        ),
        "number": translate(
            "banks",
            "The number {text} may have looked otherwise in the sheet, such as 50% for 0.5.",
        ),
    }
    sheets, problems = {}, {}
    embedded = EmbeddedPictures(source.content).read
    for name, (rows, doubted, emphasised) in answer["sheets"].items():
        doubts: dict[int, list[tuple[int, str]]] = {}
        for line, column, kind, text in doubted:
            doubts.setdefault(line, []).append((column, warnings[kind].format(text=text)))
        own = [(line, cells) for line, cells in rows]
        placed = [Placed(*each) for each in answer["pictures"].get(name, ())]
        problems[name] = enrich(own, emphasised, placed) if emphasised or placed else []
        if answer["has_unplaced"]:
            problems[name].append(unplaceable())
        shown, hidden = _without_hidden(own, answer["hidden_rows"].get(name, ()))
        if hidden:
            warning = translate(
                "banks",
                "{count:,} hidden rows are not read, from this one on. Unhide them to use them.",
                "This row is hidden, so it is not read. Unhide it to use it.",
                len(hidden),
            )
            problems[name].append(Problem(hidden[0][0], warning))
        sheets[name] = Table(
            shown,
            skipped=hidden,
            doubts=doubts,
            has_rich_cells=bool(emphasised or placed),
            embedded=embedded if placed else None,
        )
    return Workbook(sheets, answer["hidden"], answer["strays"], problems)


def _without_hidden(rows: list[Row], lines: Sequence[int]) -> tuple[list[Row], list[Row]]:
    """The rows to read, and the hidden ones. A hidden header still says what the columns are."""
    if not lines:
        return rows, []
    headers = (line for line, cells in rows[:MOST_TITLE_ROWS] if names_columns(cells))
    hidden = set(lines) - {next(headers, 0)}
    return [row for row in rows if row[0] not in hidden], [row for row in rows if row[0] in hidden]


def _is_old_document(content: bytes) -> bool:
    """Old Word and PowerPoint files are in the same container as xls, with other streams."""
    streams = ("Workbook", "WordDocument", "PowerPoint Document")
    is_workbook, *others = (name.encode("utf-16-le") in content for name in streams)
    return any(others) and not is_workbook


def _check_archive(source: Source) -> None:
    """Calamine unpacks the members by itself."""
    try:
        archive = Archive(source)
    except DamagedArchiveError:
        raise _error("damaged") from None
    if sum(map(archive.size, archive.names)) > MOST_UNPACKED_MEGABYTES * MEGABYTE:
        raise UnpackedTooLargeError(MOST_UNPACKED_MEGABYTES)


def _error(kind: str) -> BadInputError:
    if kind in ("questions", "cells"):
        return TooManyQuestionsError() if kind == "questions" else TooManyCellsError()
    if kind == "unpacked":
        return UnpackedTooLargeError(MOST_UNPACKED_MEGABYTES)
    causes = {
        "password": translate("banks", "The workbook has a password. Save a copy without one."),
        "damaged": translate(
            "banks",
            "The workbook is damaged, or has a cell very far from its table. "
            "Copy the table into a new workbook, and save that.",
        ),
    }
    return BadInputError(causes[kind])
