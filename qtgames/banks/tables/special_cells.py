"""Cells that know more than their text. To the code that finds a table's layout they are text."""

import re
from collections.abc import Iterable, Sequence
from functools import reduce
from operator import and_
from typing import Self

from qtgames.banks.tidying import tidy
from qtgames.rules.questions.content import Emphasis, Picture, Words

STAND_IN = "\ufffc"  # begins the text of a cell that holds only pictures

ANY_ENDING = re.compile(r"\.(?i:png|jpe?g|gif|webp|svg)")
PICTURE_ENDING = re.compile(ANY_ENDING.pattern + r"(?![^\0])")  # of a cell, or of one before a NUL


class RichCell(str):
    """Text with emphasis, or with pictures. Each picture is as yet only its `source`."""

    runs: tuple[Words, ...]
    pictures: tuple[Picture, ...]

    def __new__(
        cls, text: str, runs: Iterable[Words] = (), pictures: Sequence[Picture] = ()
    ) -> Self:
        cell = super().__new__(cls, text or STAND_IN + " ".join(each.source for each in pictures))
        cell.runs = tuple(runs) or ((Words(text),) if text else ())
        cell.pictures = tuple(pictures)
        return cell


class MarkedKey(str):
    """A key made of the options' own marks, which can be read in only one way."""

    places: tuple[int, ...]

    def __new__(cls, places: Sequence[int]) -> Self:
        key = super().__new__(cls, ", ".join(str(place + 1) for place in places))
        key.places = tuple(places)
        return key


def words_of(cell: str) -> str:
    return str(cell) if not isinstance(cell, RichCell) or cell.runs else ""


def runs_of(cell: str) -> tuple[Words, ...]:
    return cell.runs if isinstance(cell, RichCell) else (Words(cell),) if cell else ()


def pictures_of(cell: str) -> tuple[Picture, ...]:
    return cell.pictures if isinstance(cell, RichCell) else ()


def with_pictures(cell: str, more: Sequence[Picture]) -> RichCell:
    return RichCell(words_of(cell), runs_of(cell), (*pictures_of(cell), *more))


def is_picture(cell: str) -> bool:
    """Whether the cell is only a picture, or looks like the name of one."""
    return cell.startswith((STAND_IN, "data:image/")) or bool(PICTURE_ENDING.search(cell))


def alt_text(description: str) -> str:
    """A program may put the file's name there, which says nothing or gives the answer away."""
    return "" if PICTURE_ENDING.search(description) else " ".join(tidy(description).split())


def within_cell(runs: Sequence[Words]) -> list[Words]:
    """Without the emphasis that all the text has, which is a sheet's look and may mark the key."""
    shown = [run.emphasis for run in runs if run.text.strip()] or [Emphasis.NONE]
    common = reduce(and_, shown)
    return [Words(run.text, run.emphasis & ~common) for run in runs]
