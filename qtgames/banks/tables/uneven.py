"""Rows of text with too many cells or too few, as a stray separator leaves them."""

from collections.abc import Sequence
from dataclasses import replace

from qtgames.banks.checking import shorten
from qtgames.banks.choices import Role
from qtgames.banks.drafts import Draft
from qtgames.banks.tables import words
from qtgames.banks.tables.keys import Meanings, names_several
from qtgames.banks.tables.layout import ABSENT, Layout
from qtgames.banks.tables.rows import Outcome, RowReader
from qtgames.banks.tables.traits import asks
from qtgames.messages import translate
from qtgames.rules.questions.content import Content

_MOST_STRAY_SEPARATORS = 20


def _note(typed: str) -> str:
    return translate("banks", "The row as it was typed: {row}").format(row=typed)


def is_salvaged(draft: Draft) -> bool:
    """Whether it holds its whole row as a note."""
    return draft.explanation.text.startswith(_note("").strip())


class UnevenRows:
    def __init__(self, rows: RowReader, layout: Layout, separator: str) -> None:
        self._rows, self._layout, self._separator = rows, layout, separator
        self._question, self._key, self._options = rows.question, rows.key, rows.option_columns
        self._category, self._topic = layout.column(Role.CATEGORY), layout.column(Role.TOPIC)
        self._explanation = layout.column(Role.EXPLANATION)

    def read(self, cells: list[str]) -> Outcome:
        """For a row with too many cells or too few. It is mended only if one way fits."""
        layout = self._layout
        as_typed = layout.padded(cells)
        if len(cells) < layout.width:
            return self._read_short(cells)
        spare = [cell for cell in cells[layout.width :] if cell]
        if self._rows.is_typed(as_typed):  # any text fits as its answer, so nothing is proved
            outcome = self._rows.read_plainly(as_typed)
            return (
                (self._salvaged(outcome[0], cells), self._long_error(cells), [])
                if spare
                else outcome
            )
        mended = [row for row in self._joinings(cells) if self._fits(row)]
        if self._fits(as_typed):
            draft, error, warnings = self._rows.read_plainly(as_typed)
            if not spare:  # a separator too many at the end, unless the row is as good without one
                mended = [row for row in mended if self._is_as_full(row, draft)]
            if not mended:
                warning = translate(
                    "banks", "“{text}” stands after the last column, and is not used."
                )
                return draft, error, warnings + [warning.format(text=shorten(s)) for s in spare[:1]]
            first = self._rows.read_plainly(mended[0])[0]
            if (first.options, first.answers) != (draft.options, draft.answers):
                mended.append(as_typed)
        elif not spare and not mended:
            return self._rows.read_plainly(as_typed)
        if len(mended) > 1 and not asks(as_typed[self._question]):
            mended = [row for row in mended if asks(row[self._question])] or mended
        draft, error, warnings = self._rows.read_plainly(mended[0] if mended else as_typed)
        if len(mended) == 1:
            warning = translate("banks", "A “{mark}” with no quotes around it was read as text.")
            return draft, error, [*warnings, warning.format(mark=self._separator)]
        return self._salvaged(draft, cells), self._long_error(cells), []

    def _long_error(self, cells: list[str]) -> str:
        return translate(
            "banks",
            "The row has {count} cells, not {width}. Put quotes around text that holds a “{mark}”.",
            "The row has {count} cell, not {width}. Put quotes around text that holds a “{mark}”.",
            len(cells),
        ).format(width=self._layout.width, mark=self._separator)

    def _salvaged(self, draft: Draft, cells: list[str]) -> Draft:
        note = _note(self._separator.join(cells))
        return replace(draft, answers=(), explanation=Content(note))

    def _read_short(self, cells: list[str]) -> Outcome:
        """A true/false row may skip the spare options, but other gaps leave the key in doubt."""
        padded = self._layout.padded
        if self._rows.is_typed(padded(cells)):
            return self._rows.read_plainly(padded(cells))
        if self._options and len(cells) - 1 < self._key and max(self._options) < self._key:
            moved = padded(cells[:-1])
            moved[self._key] = cells[-1]
            options = self._rows.options(moved)
            found = self._rows.meanings(moved, options)
            is_pair = all(words.truth(option) for option in options if option)
            if (is_pair or found == Meanings(text=found.text)) and self._fits(moved):
                return self._rows.read(moved, options, found)
            return self._rows.read_plainly(padded(cells))[0], self._short_error(cells), []
        if self._may_lack_options(cells):
            return (
                self._salvaged(self._rows.read_plainly(padded(cells))[0], cells),
                self._short_error(cells),
                [],
            )
        return self._rows.read_plainly(padded(cells))

    def _may_lack_options(self, cells: list[str]) -> bool:
        """Whether what stands as the key may be the difficulty, drawn in by a missing option."""
        if not self._options or not max(self._options) < self._key < self._category:
            return False
        missing = self._layout.width - len(cells)
        gaps = range(1, min(missing, len(self._options) - 2) + 1)
        start = max(self._options) + 1
        rows = (
            self._layout.padded([*cells[: start - n], *[""] * n, *cells[start - n :]]) for n in gaps
        )
        return any(row[self._category] and self._fits(row) for row in rows)

    def _short_error(self, cells: list[str]) -> str:
        error = translate(
            "banks",
            "The row has {count} cells, not {width}, so its right answer is not known.",
            "The row has {count} cell, not {width}, so its right answer is not known.",
            len(cells),
        )
        return error.format(width=self._layout.width)

    def _joinings(self, cells: list[str]) -> list[list[str]]:
        """The row with its spare cells joined into one, at each column that holds text."""
        spare = len(cells) - self._layout.width
        if spare > _MOST_STRAY_SEPARATORS:
            return []
        rows = []
        for at in sorted(
            {self._question, *self._options, self._topic, self._explanation, self._key} - {ABSENT}
        ):
            if all(parts := cells[at : at + spare + 1]):
                if at == self._key and not names_several(",".join(parts)):
                    continue  # only a list such as A,C is ever cut up
                joined = parts[0]
                for part in parts[1:]:
                    in_figure = joined[-1].isdigit() and part[0].isdigit()
                    joined += self._separator.strip() + ("" if in_figure else " ") + part
                rows.append([*cells[:at], joined, *cells[at + spare + 1 :], ""])
        return rows

    def _fits(self, cells: Sequence[str]) -> bool:
        level = cells[self._category]
        is_keyed = self._rows.is_keyed(cells)
        return is_keyed and (not level or words.difficulty(level) is not None)

    def _is_as_full(self, cells: Sequence[str], draft: Draft) -> bool:
        other = self._rows.read_plainly(cells)[0]
        is_same = (other.options, other.answers) == (draft.options, draft.answers)
        has_lost_one = len(other.options) < len(draft.options) and not asks(other.body.text)
        return (
            not is_same
            and not has_lost_one
            and not (asks(draft.body.text) and other.body != draft.body)
        )
