"""Makes rows of lines: drops page furniture, and joins what pages and tables have parted."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from qtgames.banks.lines.line import Line, Part
from qtgames.banks.quiz.direction import turn_labels, without_marks
from qtgames.banks.quiz.forms import with_fields_parted, without_frames
from qtgames.banks.quiz.labels import BOX, LETTER, Sort, bullet_in, label_in
from qtgames.banks.quiz.leads import may_be_field
from qtgames.banks.quiz.page_headings import PAGE_MARK, without_page_headings
from qtgames.banks.quiz.rows import Row
from qtgames.banks.quiz.slips import mend_first_letters, mend_lost_numbers
from qtgames.banks.quiz.styled import Styled, joined, space_between
from qtgames.banks.source import Source

_RULE = re.compile(r"[-–—=_*~#─━═. ]{3,}")
# "Name: ______  Date: __/__", in any language
_FORM = re.compile(r"(?>[^\W\d][^:：_?]{0,25}+[:：]\s*+[_.…]{3}[\s_.…/\d]*+)++")
_BLANK_FIRST = re.compile(
    r"(?P<key>_++ ?[A-FT]? ?_*+|\( *+[A-FT] *+ \)|\( ++\)|[A-FT](?=\s))\s*+"
    r"(?P<number>\d{1,3}[.)]\s)\s*+"
)
_LONE_LABEL = re.compile(rf"[(\[]?(?:{LETTER}|\d{{1,4}})[.):\]]?|{BOX}")
_MOST_WRAPS = 60


def rows_of(lines: Sequence[Line], source: Source) -> list[Row]:
    rows: list[Row] = []
    headings: set[int] = set()  # rows that stand beside a page's number
    follows_rule = follows_gap = False
    for row in _cells_joined(source.each(lines, 0.05, 0.25)):
        part, text, label = row.lines[0].part, row.styled.text, row.label
        if part is Part.MARGIN:
            continue
        is_option = label and label.sort is Sort.LETTER and text[1:2] in ".)"  # as most rows are
        if not is_option and part is not Part.CODE:
            if PAGE_MARK.fullmatch(text):
                headings.update((len(rows) - 1, len(rows)))
                continue
            if part is Part.RULE or (_RULE.fullmatch(text) and text != "..."):
                follows_rule, follows_gap = "_" not in text and "." not in text, True
                continue
            if not text or (not row.label and _FORM.fullmatch(text)):
                follows_gap = True
                continue
            is_rest = rows and rows[-1].is_wrapped and not row.follows_gap
            if not is_rest and (blank := _BLANK_FIRST.match(text)):
                row = _with_number_first(row, blank)
        if follows_gap:
            row.follows_rule, row.follows_gap = follows_rule, True
            follows_rule = follows_gap = False
        if rows and rows[-1].is_wrapped and _is_rest(rows[-1], row):
            _lengthen(rows[-1], row)
        else:
            rows.append(row)
    turn_labels(rows)
    rows = without_page_headings(rows, headings)
    _mend_bullets(rows)
    mend_first_letters(rows)
    mend_lost_numbers(rows)
    return with_fields_parted(without_frames(rows))


def _with_number_first(row: Row, blank: re.Match[str]) -> Row:
    """ "__B__ 1. Sky?" is read as "1. __B__ Sky?"."""
    key = blank["key"].strip("_() ")
    pieces = [Styled(blank["number"] + (f"__{key}__ " if key else "")), row.styled.cut(blank.end())]
    return Row.of(joined(pieces), row.lines)


def _is_rest(row: Row, rest: Row) -> bool:
    if rest.is_labelled or rest.follows_gap or len(row.lines) > _MOST_WRAPS:
        return False
    is_option = rest.label and not rest.number and row.label and row.label.is_faint
    is_alike = row.lines[0].part is rest.lines[0].part and not rest.is_code
    return is_alike and not is_option and not may_be_field(rest.text)


def _lengthen(row: Row, rest: Row) -> None:
    row.styled = joined([row.styled, rest.styled], space_between(row.text, rest.text))
    row.lines += rest.lines
    row.is_wrapped = rest.is_wrapped


def _mend_bullets(rows: list[Row]) -> None:
    """Among bullets or boxes, an initial after one of them is no label."""
    for at, row in enumerate(rows):
        if row.label and row.label.sign and row.label.name and not row.label.word:
            near = [each.label for each in rows[max(at - 4, 0) : at + 5] if each.label]
            names = {label.name for label in near if label.sign and label.sort is row.sort}
            bullet = bullet_in(row.text)
            if not bullet or len(names) > 1:
                continue
            beside = (*rows[max(at - 1, 0) : at], *rows[at + 1 : at + 2])
            is_among = any(each.label and each.label.sign for each in beside)
            if is_among and (bullet.sort is Sort.BOX or not row.number):
                is_key = row.sort is Sort.LETTER and any(
                    one.name == row.label.name and not one.sign for one in near
                )
                row.label = row.label if is_key else bullet


def _styled(line: Line) -> Styled:
    return without_marks(Styled.of(line))


def _cells_joined(lines: Iterable[Line]) -> Iterator[Row]:
    for place, same in groupby(lines, lambda line: line.place and line.place[:2]):
        if place is None:
            yield from (Row.of(_styled(line), (line,)) for line in same)
        else:
            yield from _table_row([list(cell) for _, cell in groupby(same, lambda one: one.place)])


def _table_row(cells: list[list[Line]]) -> Iterator[Row]:
    """Cells of one line each are columns of one row. Longer ones are read one after another."""
    if all(len(cell) == 1 for cell in cells):
        lines = tuple(cell[0] for cell in cells)
        row = Row.of(joined((_styled(line).trimmed() for line in lines), "\t"), lines)
        row.is_wrapped = False
        yield row
        return
    waiting: tuple[Line, ...] = ()
    for cell in cells:
        text = _styled(cell[0]).text.strip()
        is_label = len(cell) == 1 and _LONE_LABEL.fullmatch(text) and label_in(f"{text}\t")
        if is_label and not waiting and cell is not cells[-1]:
            waiting = (cell[0],)
            continue
        for line in cell:
            lines, waiting = (*waiting, line), ()
            yield Row.of(joined(map(_styled, lines), "\t"), lines)
