"""Gives a row's question, options and explanation their emphasis and their pictures."""

import os
from collections.abc import Sequence
from pathlib import Path

from qtgames.banks.checking import shorten
from qtgames.banks.choices import Role
from qtgames.banks.markup.pictures import finder_of
from qtgames.banks.results import Problem
from qtgames.banks.source import Source
from qtgames.banks.tables import picture_columns
from qtgames.banks.tables.labels import alphabet_of, place_of
from qtgames.banks.tables.layout import ABSENT, Layout
from qtgames.banks.tables.picture_columns import EXPLANATION, QUESTION, read_picture_heading
from qtgames.banks.tables.special_cells import (
    PICTURE_ENDING,
    RichCell,
    pictures_of,
    runs_of,
    with_pictures,
    words_of,
)
from qtgames.banks.tables.table import Table, column_name
from qtgames.banks.tables.words import Idea, fold, ideas_in
from qtgames.content.pictures import store
from qtgames.content.pictures.adding import (
    add_picture,
    picture_beside,
)
from qtgames.content.programs import split_programs
from qtgames.messages import translate
from qtgames.rules.questions.content import Content, Part, Picture, Words

Owner = str | int  # QUESTION, EXPLANATION or an option's place

_NO_PICTURE = frozenset({"", "0", "no", "none", "null", "nan", "na", "false", "yok", "hayir"})
_RECORDINGS = (".mp3", ".wav", ".ogg", ".m4a", ".mp4", ".webm", ".mov")
_POINTING = frozenset({"this", "shown", "below", "above", "figure", "graph", "map", "chart", "bu"})


def content_of(runs: Sequence[Words], pictures: Sequence[Picture]) -> Content:
    """The pictures come after the words. Code is found now: views seek it only in plain text."""
    if not pictures and not any(run.emphasis for run in runs):
        return Content("".join(run.text for run in runs).strip())
    parts: list[Part] = []
    for run in Content.of(runs).parts:
        parts += split_programs(run.text) if isinstance(run, Words) and not run.emphasis else [run]
    return Content.of([*parts, *pictures])


def named_picture(folder: Path | None, reference: str) -> Picture:
    """A file beside the bank, or one of the library's own, as an export names it."""
    if store.is_present(Picture(reference)):
        return add_picture(store.read(Picture(reference)))
    return picture_beside(folder, reference)


def unplaced(line: int, column: int) -> Problem:
    warning = translate("banks", "The picture at {cell} is on no question's row, and is not used.")
    return Problem(line, warning.format(cell=f"{column_name(column)}{line}"))


class RowContents:
    def __init__(
        self, table: Table, layout: Layout, options: Sequence[int], source: Source
    ) -> None:
        self._table, self._layout, self._source = table, layout, source
        self._options = options  # their columns
        self._question = layout.column(Role.QUESTION)
        self._explanation = layout.column(Role.EXPLANATION)
        self._pictures = self._by_owner(Role.PICTURE)
        self._descriptions = self._by_owner(Role.DESCRIPTION)
        self.has_option_pictures = any(isinstance(owner, int) for owner in self._pictures)
        self._is_quizizz = layout.is_quizizz and "Image Link" in layout.names
        self._named = [at for at in options if layout.holds_pictures(at)]
        self._causes: list[str] = []  # why the picture last asked for is missing
        self._find = finder_of(self._load, self._causes)

    def _by_owner(self, role: Role) -> dict[Owner, list[int]]:
        layout, columns = self._layout, self._layout.all_columns(role)
        headings = [read_picture_heading(layout.names[at]) for at in columns]
        labels = [layout.headings[at].label if at != ABSENT else "" for at in self._options]
        owners = picture_columns.owners(headings, len(self._options))
        found: dict[Owner, list[int]] = {}
        for at, owner in zip(columns, owners, strict=True):
            place = labels.index(owner) if owner in labels else None
            if place is None and len(owner) == 1:
                place = place_of(owner, alphabet_of([owner], labels))
            is_word = owner in (QUESTION, EXPLANATION)
            found.setdefault(owner if is_word else place or 0, []).append(at)
        return found

    def gathered(self, cells: list[str]) -> list[str]:
        """Moves a picture that lies in a column with no use for one to the question's cell."""
        layout = self._layout
        shown = {self._question, self._explanation, layout.column(Role.ANSWER), *self._options}
        shown.update(layout.all_columns(Role.PICTURE))
        cells = list(cells)
        for at, cell in enumerate(cells):
            if at not in shown and pictures_of(cell) and 0 <= self._question < len(cells):
                cells[at] = words_of(cell)
                cells[self._question] = with_pictures(cells[self._question], pictures_of(cell))
        return cells

    def with_stand_ins(self, cells: Sequence[str], options: tuple[str, ...]) -> tuple[str, ...]:
        """An option that has only its picture, in another column, is an option all the same."""
        return tuple(
            option
            or next((cells[at] for at in self._pictures.get(place, ()) if _is_set(cells[at])), "")
            for place, option in enumerate(options)
        )

    def is_plain(self, cells: Sequence[str]) -> bool:
        if self._table.has_rich_cells and any(isinstance(cell, RichCell) for cell in cells):
            return False
        if self._pictures and any(cells[at] for each in self._pictures.values() for at in each):
            return False
        may_name = self._table.may_name_pictures
        return not (self._named or (may_name and PICTURE_ENDING.search("\0".join(cells))))

    def body(self, cells: Sequence[str], warnings: list[str]) -> Content:
        cell = cells[self._question]
        return self._content(QUESTION, cell, cells, self._is_beside(cell), warnings)

    def explanation(self, cells: Sequence[str], warnings: list[str]) -> Content:
        cell, key = cells[self._explanation], self._layout.column(Role.ANSWER)
        if key not in self._options and pictures_of(cells[key]):  # it would give the answer away
            cell = with_pictures(cell, pictures_of(cells[key]))
        return self._content(EXPLANATION, cell, cells, self._is_beside(cell), warnings)

    def options(
        self, cells: Sequence[str], texts: Sequence[str], warnings: list[str]
    ) -> list[Content]:
        """`texts` are the options without their labels and stars, and with the empty ones."""
        # If one option is a picture's file, another that is named like one is a missing one.
        are_files = any(map(self._is_beside, texts))
        names = [words_of(text) for text in texts if text]
        are_names = bool(names) and all(map(PICTURE_ENDING.search, names))
        if are_names and not (are_files or self._named or self.has_option_pictures):
            warning = translate("banks", "There is no picture “{name}”, so its name is shown.")
            warnings.append(warning.format(name=shorten(names[0])))
        if self._has_spare_pictures(cells, len(texts)):
            warnings.append(translate("banks", "A picture belongs to no option, and is not used."))
        columns = self._options if len(self._options) == len(texts) else [ABSENT] * len(texts)
        contents = []
        for place, (at, text) in enumerate(zip(columns, texts, strict=True)):
            cell = cells[at]
            if text != cell and (cell or at == ABSENT):
                cell = with_pictures(text, pictures_of(cell)) if pictures_of(cell) else text
            is_file = at in self._named or (are_files and bool(PICTURE_ENDING.search(cell)))
            contents.append(self._content(place, cell, cells, is_file, warnings))
        return contents

    def _has_spare_pictures(self, cells: Sequence[str], count: int) -> bool:
        spare = (
            each
            for owner, each in self._pictures.items()
            if isinstance(owner, int) and owner >= count
        )
        is_placed = count == len(self._options) or not any(
            pictures_of(cells[at]) for at in self._options
        )
        return not is_placed or any(_is_set(cells[at]) for each in spare for at in each)

    def _content(
        self, owner: Owner, cell: str, cells: Sequence[str], is_file: bool, warnings: list[str]
    ) -> Content:
        is_file = is_file and not pictures_of(cell)
        wanted = [*(_named_in(cell) if is_file else pictures_of(cell))]
        for at in self._pictures.get(owner, ()):
            named = pictures_of(cells[at]) or _named_in(cells[at])
            wanted += [each for each in named if self._is_needed(each, cells, warnings)]
        said = "\n".join(cells[at] for at in self._descriptions.get(owner, ()))
        descriptions = (said.split("\n") if len(wanted) > 1 else [said]) + [""] * len(wanted)
        pictures = [
            self._picture(
                each.source,
                each.description if description.strip() in ("", "-") else description.strip(),
                warnings,
            )
            for each, description in zip(wanted, descriptions, strict=False)
        ]
        return content_of(() if is_file else runs_of(cell), pictures)

    def _is_needed(self, picture: Picture, cells: Sequence[str], warnings: list[str]) -> bool:
        """Quizizz's template links to the web for decoration, unless the question points at it."""
        if picture.source.lower().endswith(_RECORDINGS):
            warnings.append(translate("banks", "The question's sound or film cannot be played."))
            return False
        if not (self._is_quizizz and picture.source.startswith(("http:", "https:"))):
            return True
        words = [fold(word) for word in cells[self._question].split()]
        if not words or any(w in _POINTING or Idea.PICTURE in (ideas_in(w) or ()) for w in words):
            return True
        warnings.append(translate("banks", "Its picture is on the web, and is not shown."))
        return False

    def _is_beside(self, cell: str) -> bool:
        """Whether the cell is only the name of a picture's file in the bank's folder."""
        folder = self._source.folder
        if folder is None or pictures_of(cell) or not PICTURE_ENDING.search(cell):
            return False
        is_usable = bool(self._picture(cell, "", []).name)
        return is_usable or os.path.isfile(folder / cell)  # noqa: PTH113, as Path.is_file may raise

    def _picture(self, reference: str, description: str, warnings: list[str]) -> Picture:
        self._causes.clear()
        picture = self._find(reference, description)
        warnings += [cause for cause in self._causes if cause not in warnings]
        return picture

    def _load(self, reference: str) -> Picture:
        self._source.report(0)
        if self._table.embedded and (data := self._table.embedded(reference)) is not None:
            return add_picture(data)
        return named_picture(self._source.folder, reference)


def _is_set(cell: str) -> bool:
    return bool(pictures_of(cell)) or fold(cell[:40]) not in _NO_PICTURE


def _named_in(cell: str) -> list[Picture]:
    names = cell.split("\n") if _is_set(cell) else []
    return [Picture("", source=name.strip()) for name in names if name.strip()]
