"""Puts a sheet's emphasis and pictures into its cells, and says what has no place there."""

import io
import zipfile
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from qtgames.banks.limits import MOST_COLUMNS
from qtgames.banks.results import WHOLE_FILE, Problem
from qtgames.banks.spreadsheets.placed import Placed
from qtgames.banks.tables.contents import unplaced
from qtgames.banks.tables.special_cells import RichCell, alt_text, with_pictures, within_cell
from qtgames.banks.tables.table import Row, column_name
from qtgames.content.pictures.errors import DamagedPictureError
from qtgames.content.pictures.limits import check_bytes
from qtgames.messages import translate
from qtgames.rules.questions.content import Emphasis, Picture, Words
from qtgames.zips import ZIP_ERRORS, can_unpack

Emphasised = tuple[int, int, Sequence[tuple[str, int]]]  # line, column, runs


class EmbeddedPictures:
    """Unpacks a picture only when a question needs it."""

    def __init__(self, content: bytes) -> None:
        self._content = content

    @cached_property
    def _archive(self) -> zipfile.ZipFile:
        return zipfile.ZipFile(io.BytesIO(self._content))

    def read(self, name: str) -> bytes | None:
        try:
            member = self._archive.getinfo(name)
        except KeyError:
            return None
        check_bytes(member.file_size)
        if not can_unpack(member):
            raise DamagedPictureError
        try:
            with self._archive.open(member) as file:
                return file.read(member.file_size)
        except ZIP_ERRORS:
            raise DamagedPictureError from None


def enrich(
    rows: Sequence[Row], emphasised: Sequence[Emphasised], placed: Sequence[Placed]
) -> list[Problem]:
    """Changes the rows' cells."""
    cells_on = dict(rows)
    for line, column, runs in emphasised:
        words = within_cell([Words(text, Emphasis(code)) for text, code in runs])
        if any(run.emphasis for run in words) and line in cells_on and cells_on[line][column]:
            cells_on[line][column] = RichCell(cells_on[line][column], words)
    pictures: dict[tuple[int, int], list[Picture]] = defaultdict(list)
    problems = []
    for each in placed:
        if each.source and each.line in cells_on:
            picture = Picture("", alt_text(each.description), source=each.source)
            pictures[each.line, min(max(each.column, 0), MOST_COLUMNS - 1)].append(picture)
        if problem := _problem(each, is_on_a_row=each.line in cells_on):
            problems.append(problem)
    width = max((column + 1 for _, column in pictures), default=0)
    for cells in cells_on.values():
        cells += [""] * (width - len(cells))
    for (line, column), own in pictures.items():
        cells_on[line][column] = with_pictures(cells_on[line][column], own)
    return list(dict.fromkeys(problems))


def unplaceable() -> Problem:
    warning = translate(
        "banks",
        "The workbook has pictures whose cells cannot be told, and they are not used. "
        "Put each in its cell, and save the workbook as xlsx.",
    )
    return Problem(WHOLE_FILE, warning)


def _problem(placed: Placed, *, is_on_a_row: bool) -> Problem | None:
    if placed.line < 1 or placed.column < 0:
        return unplaceable() if placed.source else None
    if placed.source and not is_on_a_row:
        return unplaced(placed.line, placed.column)
    if not placed.source and is_on_a_row:
        warning = translate(
            "banks", "The shape, chart or equation at {cell} is not used. Paste it as a picture."
        )
    elif placed.is_cropped:
        warning = translate("banks", "The picture at {cell} is cropped, but will be shown whole.")
    else:
        return None
    return Problem(placed.line, warning.format(cell=f"{column_name(placed.column)}{placed.line}"))
