"""What the rows of Blackboard and Brightspace share: texts in HTML, and a mark on each option."""

import re
from collections.abc import Sequence
from dataclasses import replace

from qtgames.banks.drafts import Draft
from qtgames.banks.markup import content_from_html, looks_like_html, picture_finder
from qtgames.banks.source import Source
from qtgames.banks.tables.contents import content_of
from qtgames.banks.tables.special_cells import pictures_of, runs_of
from qtgames.banks.tables.table import Table
from qtgames.messages import translate
from qtgames.rules.questions.content import Content, Picture
from qtgames.rules.questions.keys import Kind

_ENTITY = re.compile(r"&(?:\w{2,10}|#\w{2,7});")


class RowTexts:
    def __init__(self, table: Table, source: Source) -> None:
        self._table, self._source = table, source
        self.warnings: list[str] = []
        self._find = picture_finder(source.folder, self.warnings)

    def begin_row(self, *lines: int) -> list[str]:
        """The list that gathers the warnings about the question on these lines."""
        doubts = self._table.doubts
        self.warnings[:] = [doubt for line in lines for _, doubt in doubts.get(line, ())]
        return self.warnings

    def content(self, cell: str, *, is_html: bool = False) -> Content:
        if pictures := pictures_of(cell):  # missing, so the question is not played without them
            return content_of(runs_of(cell), [replace(each, source="") for each in pictures])
        has_markup = "<" in cell or "&" in cell
        if not (has_markup and (is_html or _ENTITY.search(cell) or looks_like_html(cell))):
            return Content(cell) if type(cell) is str else content_of(runs_of(cell), ())
        self._source.report(0)  # a picture takes long enough to be worth cancelling
        return content_from_html(str(cell), self._find, self.warnings, keeps_lines=not is_html)

    def picture(self, reference: str) -> Picture:
        self._source.report(0)
        return self._find(reference, "")


def several_marked_warning() -> str:
    return translate("banks", "Several options are marked as right. All of them must be chosen.")


def with_right_options(
    draft: Draft, marks: Sequence[bool | None], warnings: list[str], *, is_several: bool
) -> Draft:
    right = tuple(at for at, mark in enumerate(marks) if mark)
    if len(right) > 1 and not is_several:
        warnings.append(several_marked_warning())
    return replace(draft, answers=right, kind=Kind.SEVERAL if is_several or right[1:] else Kind.ONE)
