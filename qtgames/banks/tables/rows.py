"""Turns one row of a table into a draft, or says what is wrong with it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from operator import itemgetter

from qtgames.banks.checking import shorten
from qtgames.banks.choices import KeyStyle, Role
from qtgames.banks.collecting import other_kind_error, several_answers_error
from qtgames.banks.drafts import Draft
from qtgames.banks.markup import picture_warning
from qtgames.banks.tables import flags, keys, labels, lists, words
from qtgames.banks.tables.keys import Meanings
from qtgames.banks.tables.layout import ABSENT, Layout
from qtgames.banks.tables.traits import asks
from qtgames.messages import translate
from qtgames.rules.questions.content import Content
from qtgames.rules.questions.question import Category

Outcome = tuple[Draft, str, list[str]]  # with its fault and its warnings

_STAR = re.compile(r"\* ?([^*]+)|([^*]+?) ?\*")
_FIRST = Meanings(text=0)
_MOST_STRAY_SEPARATORS = 20


class RowReader:
    """Its methods take cells as `Layout.padded` gives them, except for `read_uneven`."""

    def __init__(self, layout: Layout, separator: str) -> None:
        self.style = KeyStyle.TEXT
        self.other_styles: list[KeyStyle] = []  # that some rows of the file use in its place
        self._layout = layout
        self._separator = separator
        self.question, self.key = layout.column(Role.QUESTION), layout.column(Role.ANSWER)
        self._category, self._topic = layout.column(Role.CATEGORY), layout.column(Role.TOPIC)
        self._kind, self._picture = layout.column(Role.KIND), layout.column(Role.PICTURE)
        self._explanation = layout.column(Role.EXPLANATION)
        wrong = layout.all_columns(Role.WRONG)
        self._options = [*layout.options, *wrong]
        self.key_is_an_option = self.key != ABSENT and bool(wrong) and len(layout.options) < 2
        if self.key_is_an_option:
            self._options.insert(0, self.key)
        self.has_options = bool(self._options)
        self._pick = itemgetter(*self._options, ABSENT, ABSENT)  # with fewer, it gives no tuple
        rows = layout.sample.rows
        key_labels = [labels.label_of(cells[self.key]) for cells in rows]
        self._alphabet = labels.alphabet_of(key_labels, layout.option_labels)
        is_listed = len(self._options) == 1
        self._list_mark = lists.mark_in(
            [cells[self._options[0]] for cells in rows] if is_listed else []
        )
        self.has_bracketed_lists = self._list_mark == lists.BRACKET
        self._is_labelled = False
        labelled = sum(bool(labels.without_labels(self.options(cells))) for cells in rows)
        self._is_labelled = not layout.is_native and labelled > max(1, len(rows) * 0.8)
        starred = sum(len(_starred(self.options(cells))) == 1 for cells in rows)
        self._flags = [layout.flags[at] for at in layout.options if at in layout.flags]
        self._has_stars = self.key == ABSENT and not self._flags and starred > len(rows) * 0.6
        self.has_marks = self._has_stars or bool(self._flags)  # on the options, in place of a key

    def options(self, cells: Sequence[str]) -> tuple[str, ...]:
        options: tuple[str, ...] = self._pick(cells)[: len(self._options)]
        if self._list_mark:
            options = lists.split(options[0], self._list_mark)
        if self._is_labelled:
            options = labels.without_labels(options) or options
        if not any(options) and (truth := words.truth(cells[self.key])):
            return truth[0]
        return options

    def meanings(self, cells: Sequence[str], options: tuple[str, ...]) -> Meanings:
        if self.has_marks:
            marked = self._marked(cells, options)
            return Meanings(text=marked[0] if len(marked) == 1 and options[marked[0]] else None)
        if self.key_is_an_option or self.key == ABSENT:
            return _FIRST if options and options[0] else Meanings()
        return keys.meanings(cells[self.key], options, self._alphabet)

    def _marked(self, cells: Sequence[str], options: tuple[str, ...]) -> list[int]:
        return flags.raised(cells, self._flags) if self._flags else _starred(options)

    def is_other_kind(self, cells: Sequence[str]) -> bool:
        return bool(kind := cells[self._kind]) and words.fold(kind[:40]) in words.UNPLAYABLE_KINDS

    def read(self, cells: Sequence[str], options: tuple[str, ...], found: Meanings) -> Outcome:
        warnings: list[str] = []
        error = ""
        answer = found.by(self.style)
        if answer is None or self.other_styles:
            answer = self._answer_with_care(found, options, warnings)
        if cells[self._kind] and self.is_other_kind(cells):
            answer, error = None, other_kind_error(cells[self._kind])
        elif answer is None and any(options):
            is_several = self.has_marks and len(self._marked(cells, options)) > 1
            error = several_answers_error() if is_several else self._key_error(cells[self.key])
        if self._has_stars and answer is not None:
            options = (*options[:answer], options[answer].strip("* "), *options[answer + 1 :])
        if "" in options:
            answer = None if answer is None else answer - options[:answer].count("")
            options = tuple(filter(None, options))
        text, level = cells[self.question], cells[self._category]
        category = words.difficulty(level)
        if level and not category:
            warning = translate("banks", "The difficulty “{level}” is unknown, so it is Moderate.")
            warnings.append(warning.format(level=shorten(level)))
        if cells[self._picture]:
            warnings.append(picture_warning())
        if self._separator and not asks(text) and self._runs_on(cells, options):
            doubt = translate(
                "banks",
                "The question seems to run on into the next cell. If it does, put quotes around "
                "it. If not, end it with “?” or “:”.",
            )
            if self._is_cut_off(text, cells[self.question + 1]):
                answer, error = None, doubt
            else:
                warnings.append(doubt)
        rest = (category or Category.MODERATE, cells[self._topic], cells[self._explanation])
        return Draft.plain(text, options, answer, *rest), error, warnings

    def read_plainly(self, cells: Sequence[str]) -> Outcome:
        options = self.options(cells)
        return self.read(cells, options, self.meanings(cells, options))

    def read_uneven(self, cells: list[str]) -> Outcome:
        """For a row with too many cells or too few. It is mended only if one way fits."""
        layout = self._layout
        as_typed = layout.padded(cells)
        if len(cells) < layout.width:
            return self._read_short(cells)
        spare = [cell for cell in cells[layout.width :] if cell]
        mended = [row for row in self._joinings(cells) if self._fits(row)]
        if self._fits(as_typed):
            draft, error, warnings = self.read_plainly(as_typed)
            if not spare:  # a separator too many at the end, unless the row is as good without one
                mended = [row for row in mended if self._is_as_full(row, draft)]
            if not mended:
                warning = translate(
                    "banks", "“{text}” stands after the last column, and is not used."
                )
                return draft, error, warnings + [warning.format(text=shorten(s)) for s in spare[:1]]
            first = self.read_plainly(mended[0])[0]
            if (first.options, first.answer) != (draft.options, draft.answer):
                mended.append(as_typed)
        elif not spare and not mended:
            return self.read_plainly(as_typed)
        if len(mended) > 1 and not asks(as_typed[self.question]):
            mended = [row for row in mended if asks(row[self.question])] or mended
        draft, error, warnings = self.read_plainly(mended[0] if mended else as_typed)
        if len(mended) == 1:
            warning = translate("banks", "A “{mark}” with no quotes around it was read as text.")
            return draft, error, [*warnings, warning.format(mark=self._separator)]
        error = translate(
            "banks",
            "The row has {count} cells, not {width}. Put quotes around text that holds a “{mark}”.",
            "The row has {count} cell, not {width}. Put quotes around text that holds a “{mark}”.",
            len(cells),
        ).format(width=layout.width, mark=self._separator)
        return self._salvaged(draft, cells), error, []

    def _salvaged(self, draft: Draft, cells: list[str]) -> Draft:
        typed = self._separator.join(cells)
        note = translate("banks", "The row as it was typed: {row}").format(row=typed)
        return replace(Draft.of(draft), answers=(), explanation=Content(note))

    def _read_short(self, cells: list[str]) -> Outcome:
        """A true/false row may skip the spare options, but other gaps leave the key in doubt."""
        padded = self._layout.padded
        if self._options and len(cells) - 1 < self.key and max(self._options) < self.key:
            moved = padded(cells[:-1])
            moved[self.key] = cells[-1]
            options = self.options(moved)
            found = self.meanings(moved, options)
            is_pair = all(words.truth(option) for option in options if option)
            if (is_pair or found == Meanings(text=found.text)) and self._fits(moved):
                return self.read(moved, options, found)
            return self.read_plainly(padded(cells))[0], self._short_error(cells), []
        if self._may_lack_options(cells):
            return (
                self._salvaged(self.read_plainly(padded(cells))[0], cells),
                self._short_error(cells),
                [],
            )
        return self.read_plainly(padded(cells))

    def _may_lack_options(self, cells: list[str]) -> bool:
        """Whether what stands as the key may be the difficulty, drawn in by a missing option."""
        if not self._options or not max(self._options) < self.key < self._category:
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
            {self.question, *self._options, self._topic, self._explanation} - {ABSENT}
        ):
            if all(parts := cells[at : at + spare + 1]):
                joined = parts[0]
                for part in parts[1:]:
                    in_figure = joined[-1].isdigit() and part[0].isdigit()
                    joined += self._separator.strip() + ("" if in_figure else " ") + part
                rows.append([*cells[:at], joined, *cells[at + spare + 1 :], ""])
        return rows

    def _fits(self, cells: Sequence[str]) -> bool:
        level = cells[self._category]
        is_keyed = self.meanings(cells, self.options(cells)).by(self.style) is not None
        return is_keyed and (not level or words.difficulty(level) is not None)

    def _is_as_full(self, cells: Sequence[str], draft: Draft) -> bool:
        other = self.read_plainly(cells)[0]
        is_same = (other.options, other.answer) == (draft.options, draft.answer)
        has_lost_one = len(other.options) < len(draft.options) and not asks(other.body.text)
        return (
            not is_same
            and not has_lost_one
            and not (asks(draft.body.text) and other.body != draft.body)
        )

    def _runs_on(self, cells: Sequence[str], options: tuple[str, ...]) -> bool:
        after = cells[self.question + 1]
        return asks(after) and after in options and sum(map(asks, options)) == 1

    def _is_cut_off(self, text: str, after: str) -> bool:
        """Whether the two read as one sentence, so that the key most likely points amiss."""
        is_sentence = text[-1:].isalnum() and after[0].islower() and " " in after
        # What is exported is properly quoted, and must come back whole.
        return is_sentence and self._separator == "," and not self._layout.is_exported

    def _answer_with_care(
        self, found: Meanings, options: tuple[str, ...], warnings: list[str]
    ) -> int | None:
        style = self.style if found.by(self.style) is not None else keys.stand_in(found, self.style)
        answer = found.by(style) if style else None
        if style is None or answer is None:
            return None
        is_mixed = any(keys.disagree(found, style, other) for other in self.other_styles)
        if is_mixed or style not in (self.style, KeyStyle.TEXT):
            warning = translate(
                "banks",
                "The file writes its answers in several ways. This one is read as “{text}”.",
            )
            warnings.append(warning.format(text=shorten(options[answer])))
        return answer

    def _key_error(self, key: str) -> str:
        if not key:
            return translate("banks", "The right answer is not given.")
        if keys.names_several(key):
            return several_answers_error()
        label = labels.label_of(key)
        if label.isalpha() and not label.isascii() and self._alphabet == labels.LATIN:
            error = translate("banks", "The answer “{key}” is not a Latin letter, such as A or B.")
            return error.format(key=shorten(key))
        error = {
            KeyStyle.TEXT: translate("banks", "The answer “{key}” is not one of the options."),
            KeyStyle.LETTER: translate("banks", "The answer “{key}” is not an option's letter."),
        }.get(self.style, translate("banks", "The answer “{key}” is not an option's number."))
        return error.format(key=shorten(key))


def _starred(options: Sequence[str]) -> list[int]:
    return [at for at, option in enumerate(options) if "*" in option and _STAR.fullmatch(option)]
