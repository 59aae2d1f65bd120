"""Finds the lists that may be a question's options: a, b, c or 1, 2, 3, boxes or bullets."""

from collections.abc import Sequence
from typing import NamedTuple

from qtgames.banks.quiz.labels import Label, Sort, places_of
from qtgames.banks.quiz.rows import Row
from qtgames.banks.source import Source
from qtgames.banks.tables.words import Idea, ideas_in

_MOST_BETWEEN = 8  # lines of prose that one option may run on
_MOST_CODE = 60
_MOST_NUMBERED = 9


class Listing(NamedTuple):
    label: Label  # of its first item
    starts: tuple[int, ...]  # the rows where its items begin

    @property
    def end(self) -> int:
        return self.starts[-1] + 1

    @property
    def is_strong(self) -> bool:
        """Bullets and numbers are also used for statements, steps and instructions."""
        return self.label.sort in (Sort.LETTER, Sort.BOX)


def find_lists(rows: Sequence[Row], source: Source) -> dict[int, Listing]:
    """By the row where each begins."""
    lists = {}
    end = 0
    for at, row in enumerate(source.each(rows, 0.45, 0.5)):
        if at < end or not row.label or row.field or not _may_begin(row.label):
            continue
        starts = [at]
        while following := _next_item(rows, starts):
            starts.append(following)
        if len(starts) > (2 if row.label.is_faint else 1):
            # A tick on the first of some bullets does not make boxes of them.
            bullets = (rows[start].label for start in starts if rows[start].sort is Sort.BULLET)
            label = next(bullets, None) if row.sort is Sort.BOX else None
            lists[at] = Listing(label or row.label, tuple(starts))
            # The last number may be the next question's, so more may begin within such a list.
            end = 0 if row.number else starts[-1] + 1
    return lists


def _may_begin(label: Label) -> bool:
    if label.word and not (ideas_in(label.word) or set()) & {Idea.OPTION, Idea.ANSWER}:
        return False
    return label.sort in (Sort.BULLET, Sort.BOX) or 0 in places_of(label.name)


def _next_item(rows: Sequence[Row], starts: list[int]) -> int:
    first, last = rows[starts[0]], starts[-1]
    assert first.label
    if first.number and len(starts) > _MOST_NUMBERED:
        return 0
    prose = 0
    for at in range(last + 1, min(last + _MOST_CODE, len(rows))):
        row = rows[at]
        if row.is_key or row.follows_rule:
            break
        if row.label and _is_next(row, rows, starts, is_adjacent=at == last + 1):
            return at
        is_wrap = rows[at - 1].is_wrapped and not row.follows_gap
        if row.is_labelled and not is_wrap and not _is_within(row, first):
            break
        prose += not row.is_code
        if prose > _MOST_BETWEEN or first.label.is_faint or row.is_heading:
            break
        is_new = row.follows_gap or ((row.asks or rows[last].asks) and not is_wrap)
        if first.sort is not Sort.LETTER and not row.is_code and is_new and rows[last].body.text:
            break
        if first.sort in (Sort.BULLET, Sort.BOX) and not (is_wrap or _runs_on(row, first)):
            break
    return 0


def _runs_on(row: Row, first: Row) -> bool:
    is_indented = len(row.indent) > len(first.indent)
    return row.is_code or is_indented or row.text[:1].islower() or not first.body.text


def _is_within(row: Row, first: Row) -> bool:
    """A lettered option may have bullets under it."""
    return first.sort is Sort.LETTER and row.sort is Sort.BULLET


def _is_next(row: Row, rows: Sequence[Row], starts: list[int], *, is_adjacent: bool) -> bool:
    first, label = rows[starts[0]], row.label
    assert first.label
    assert label
    if label.sort in (Sort.BULLET, Sort.BOX):
        # A tick may stand in place of one bullet.
        is_level = (row.indent, row.lines[0].depth) == (first.indent, first.lines[0].depth)
        return first.sort in (Sort.BULLET, Sort.BOX) and is_level and not row.field
    if label.sort is not first.sort:
        return False
    places, count = places_of(label.name), len(starts)
    if label.sort is not Sort.LETTER or first.label.is_faint or label.is_faint:
        is_level = row.lines[0].depth == first.lines[0].depth and row.is_heading == first.is_heading
        is_parted = count > 1 and row.follows_gap and not rows[starts[1]].follows_gap
        is_alike = label.style == first.label.style and is_level
        return is_alike and count in places and not (is_parted and label.number)
    if count in places:
        return True
    # A letter that is skipped, repeated or out of order is a slip, and the list goes on.
    is_near = 0 not in places and min(places, default=99) <= count + 2
    return is_adjacent and is_near and label.style == first.label.style
