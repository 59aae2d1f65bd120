"""A cell that holds all of a question's options: a|b|c, one to a line, or ["a", "b", "c"]."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress

from qtgames.banks.tidying import tidy

BRACKET = "["

_ITEM = re.compile(r""""((?>[^"\\]|\\.)*+)"|'((?>[^'\\]|\\.)*+)'|([^,\s][^,]*)""", re.DOTALL)
_SEVERAL_LISTS = re.compile(r"""\[[^"'\]]*\].""", re.DOTALL)  # [0, 1] | [1, 2]


def mark_in(column: Sequence[str]) -> str:
    """What parts the options in most of the cells, or nothing."""
    cells = [cell for cell in column if cell]
    counts = {BRACKET: sum(map(_is_bracketed, cells))}
    counts |= {mark: sum(mark in cell for cell in cells) for mark in "\n|;,"}
    return next((mark for mark in counts if counts[mark] > 0.7 * len(cells)), "")


def split(cell: str, mark: str) -> tuple[str, ...]:
    if mark != BRACKET:
        return tuple(map(str.strip, cell.split(mark)))
    if not _is_bracketed(cell):
        return (cell,)
    return tuple(tidy(_unquoted(item)) for item in _ITEM.finditer(cell[1:-1]))


def _is_bracketed(cell: str) -> bool:
    return cell.startswith("[") and cell.endswith("]") and not _SEVERAL_LISTS.match(cell)


def _unquoted(item: re.Match[str]) -> str:
    if item[1]:
        with suppress(ValueError):
            return str(json.loads(item[0]))
    return item[3] or re.sub(r"\\(['\\])", r"\1", item[1] or item[2] or "")
