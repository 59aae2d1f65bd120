"""Finds the names in a pasted class list: one a line, or a spreadsheet's columns."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import zip_longest

from qtgames.rules.players.profile import LONGEST_NAME, tidy_name

MOST_STORED_PLAYERS = 500

_NAME_HEADING = re.compile(
    r"((first|last|full|given|family|middle|student|pupil|child)('s)?[ _]?)?names?|first|last"
    r"|(sur|fore|vor|nach)name|(student|pupil)s?|(pré)?nom|nombre|apellidos?|adı?|soyadı?"
    r"|adı? soyadı?",
    re.IGNORECASE,
)
_LIST_MARK = re.compile(r"^\s*(\d+[.)]\s*|[-*•]\s+)")
_NOT_OF_A_NAME = re.compile(r"[\d@]")  # numbers, dates, classes and addresses
_FEWEST_NAMES_IN_A_ROW = 3  # two cells are more likely one child's two names


@dataclass
class ClassList:
    names: list[str] = field(default_factory=list)  # those to add
    repeats: list[str] = field(default_factory=list)
    known: list[str] = field(default_factory=list)  # players already
    shortened: int = 0
    blanks: int = 0
    too_many: int = 0
    heading: str = ""


def read_class_list(text: str, players: Iterable[str] = ()) -> ClassList:
    found = ClassList()
    known, seen = {name.casefold() for name in players}, set()
    rows, found.heading = _name_cells(_rows(text))
    for row in rows:
        whole = " ".join(_LIST_MARK.sub("", " ".join(row)).split())
        name = tidy_name(whole)
        if not any(map(str.isalpha, name)):
            found.blanks += 1
        elif name.casefold() in seen:
            found.repeats.append(name)
        elif name.casefold() in known:
            found.known.append(name)
        elif len(known) + len(found.names) > MOST_STORED_PLAYERS:
            found.too_many += 1
        else:
            found.names.append(name)
            found.shortened += len(whole) > LONGEST_NAME
        seen.add(name.casefold())
    return found


def _rows(text: str) -> list[list[str]]:
    lines = text.strip("\r\n ").splitlines()
    if len(lines) == 1:
        cells = re.split("[\t,;]", lines[0])
        if len(cells) >= _FEWEST_NAMES_IN_A_ROW and not _NOT_OF_A_NAME.search(lines[0]):
            return [[cell] for cell in cells]
    return [[cell.strip(' "') for cell in line.split("\t")] for line in lines]


def _name_cells(rows: list[list[str]]) -> tuple[list[tuple[str, ...]], str]:
    """Each row's cells that hold a name, and the heading that was left out, if there was one."""
    columns = list(zip_longest(*rows, fillvalue=""))
    if headed := [column for column in columns if _NAME_HEADING.fullmatch(column[0])]:
        heading, *rest = zip(*headed, strict=True)
        return rest, " ".join(heading)
    return list(zip(*(list(filter(_holds_names, columns)) or columns), strict=True)), ""


def _holds_names(column: tuple[str, ...]) -> bool:
    cells = list(filter(None, column))
    return 2 * sum(bool(_NOT_OF_A_NAME.search(cell)) for cell in cells) < len(cells)
