"""Turns one row of a table into a draft, or says what is wrong with it."""

import re
from collections.abc import Sequence
from itertools import compress
from operator import itemgetter

from qtgames.banks.checking import are_plainly_sound, shorten
from qtgames.banks.choices import KeyStyle, Role
from qtgames.banks.collecting import other_kind_error
from qtgames.banks.drafts import Draft
from qtgames.banks.source import Source
from qtgames.banks.tables import flags, keys, labels, lists, words
from qtgames.banks.tables.contents import RowContents
from qtgames.banks.tables.keys import Meanings, Right, places_in
from qtgames.banks.tables.kinds import Sort, Stated, stated_kind
from qtgames.banks.tables.layout import ABSENT, Layout
from qtgames.banks.tables.row_keys import RowKeys
from qtgames.banks.tables.special_cells import MarkedKey, words_of
from qtgames.banks.tables.table import Table
from qtgames.banks.tables.traits import asks
from qtgames.banks.tables.typed_rows import TypedRows, bare_true_or_false
from qtgames.messages import translate
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.content import NOTHING, Content
from qtgames.rules.questions.keys import Kind
from qtgames.rules.questions.option_keys import OneRightOption
from qtgames.rules.questions.question import Question

Outcome = tuple[Draft, str, list[str]]  # with its fault and its warnings

_STAR = re.compile(r"\* ?([^*]+)|([^*]+?) ?\*")
_FIRST = Meanings(text=0)
_UNSAID = Stated()


class RowReader:
    """Its methods take cells as `Layout.padded` gives them."""

    def __init__(self, table: Table, layout: Layout, source: Source, *, is_trial: bool) -> None:
        """A trial is only to see whether the table holds questions, and loads no pictures."""
        self._layout, self._separator, self._is_trial = layout, table.separator, is_trial
        self.question, self.key = layout.column(Role.QUESTION), layout.column(Role.ANSWER)
        self._category, self._topic = layout.column(Role.CATEGORY), layout.column(Role.TOPIC)
        self._kind = layout.column(Role.KIND)
        self._explanation = layout.column(Role.EXPLANATION)
        wrong = layout.all_columns(Role.WRONG)
        self._options = [*layout.options, *wrong]
        self.key_is_an_option = self.key != ABSENT and bool(wrong) and len(layout.options) < 2
        if self.key_is_an_option:
            self._options.insert(0, self.key)
        self._has_rich_cells = table.has_rich_cells or bool(layout.all_columns(Role.PICTURE))
        self.has_options = bool(self._options)
        self.option_columns = self._options
        self.contents = RowContents(table, layout, self._options or [self.key], source)
        self._typed = TypedRows(layout, by_default=bool(source.choices.typed))
        self._pick = itemgetter(*self._options, ABSENT, ABSENT)  # with fewer, it gives no tuple
        rows = layout.sample.rows
        key_labels = [labels.label_of(cells[self.key]) for cells in rows]
        self._alphabet = labels.alphabet_of(key_labels, layout.option_labels)
        self.keys = RowKeys(layout, self._alphabet)
        is_listed = len(self._options) == 1
        self._list_mark = lists.mark_in(
            [cells[self._options[0]] for cells in rows] if is_listed else []
        )
        self.has_bracketed_lists = self._list_mark == lists.BRACKET
        self._is_labelled = False
        labelled = sum(bool(labels.without_labels(self.options(cells))) for cells in rows)
        self._is_labelled = not layout.is_native and labelled > max(1, len(rows) * 0.8)
        starred = sum(_is_starred(self.options(cells)) for cells in rows)
        if len(rows) < 3 and not any(len(_starred(self.options(row))) == 1 for row in rows):
            starred = 0  # too few to show that several stars are marks
        self._flags = [layout.flags[at] for at in layout.options if at in layout.flags]
        self._has_stars = self.key == ABSENT and not self._flags and starred > len(rows) * 0.6
        self.has_marks = self._has_stars or bool(self._flags)  # on the options, in place of a key

    def options(self, cells: Sequence[str]) -> tuple[str, ...]:
        options: tuple[str, ...] = self._pick(cells)[: len(self._options)]
        if self._list_mark:
            options = lists.split(options[0], self._list_mark)
        if self._is_labelled:
            options = labels.without_labels(options) or options
        if self.contents.has_option_pictures:
            options = self.contents.with_stand_ins(cells, options)
        if not any(options) and (truth := words.truth(cells[self.key])):
            return options if stated_kind(cells[self._kind]).is_typed else truth[0]
        return options

    def meanings(self, cells: Sequence[str], options: tuple[str, ...]) -> Meanings:
        if self.has_marks:
            return Meanings(text=keys.right_of(self._marked(cells, options), options))
        if self.key_is_an_option or self.key == ABSENT:
            return _FIRST if options and options[0] else Meanings()
        return keys.read_key(cells[self.key], options, self._alphabet)

    def _marked(self, cells: Sequence[str], options: tuple[str, ...]) -> list[int]:
        return flags.raised(cells, self._flags) if self._flags else _starred(options)

    def given_answer(self, cells: Sequence[str]) -> str:
        """What the row says of its answer, where the options do not show that."""
        marks = [cells[at] for at in self._flags]
        return " | ".join(marks) if any(marks) else words_of(cells[self.key])

    def stated(self, cells: Sequence[str], options: tuple[str, ...]) -> Stated:
        if not cells[self._kind] and len(options) > 1 and options[0] and options[1]:
            return _UNSAID
        return self._typed.stated(cells, options)

    def shows_style(self, cells: Sequence[str], options: tuple[str, ...], found: Meanings) -> bool:
        """Whether the row has a say in what the file's keys mean."""
        stated = self.stated(cells, options)
        if stated.is_typed or stated.sort is Sort.TRUE_FALSE:
            return sum(map(bool, options)) > 1 and any(found.by(s) is not None for s in KeyStyle)
        return stated.sort is not Sort.UNPLAYABLE and any(options)

    def is_bare(self, cells: Sequence[str], options: tuple[str, ...]) -> bool:
        return len(options) == 2 and not any(self._pick(cells))

    def is_typed(self, cells: Sequence[str]) -> bool:
        return self.stated(cells, self.options(cells)).is_typed

    def could_be_typed(self, cells: Sequence[str], options: tuple[str, ...]) -> bool:
        """Whether it is for the user to say so."""
        is_bare = sum(map(bool, options)) <= self.key_is_an_option
        return is_bare and stated_kind(cells[self._kind]).sort is Sort.UNSAID

    def is_keyed(self, cells: Sequence[str]) -> bool:
        return self.meanings(cells, self.options(cells)).by(self.keys.style) is not None

    def read(self, cells: Sequence[str], options: tuple[str, ...], found: Meanings) -> Outcome:
        warnings: list[str] = []
        kind, stated = Kind.ONE, self.stated(cells, options)
        if stated is not _UNSAID:
            if outcome := self._read_kind(cells, options, found, stated):
                return outcome
            if stated.is_typed:
                warning = translate("banks", "The row has options and a key, so nothing is typed.")
                warnings.append(warning)
            kind = Kind.SEVERAL if stated.sort is Sort.SEVERAL else kind
        right = self.keys.right(cells[self.key], options, found, stated, warnings)
        error = self.keys.error(cells[self.key]) if right is None and any(options) else ""
        if self._separator and not asks(cells[self.question]) and self._runs_on(cells, options):
            doubt = translate(
                "banks",
                "The question seems to run on into the next cell. If it does, put quotes around "
                "it. If not, end it with “?” or “:”.",
            )
            if self._is_cut_off(cells[self.question], cells[self.question + 1]):
                right, error = None, doubt
            else:
                warnings.append(doubt)
        if isinstance(right, tuple):
            kind = Kind.SEVERAL
        draft = self.draft(cells, options, right, kind, warnings)
        if (
            right == found.text
            and self._has_rich_cells
            and self._is_named_twice(cells[self.key], options, draft)
        ):
            error = translate("banks", "Several options have the answer's text. Give its letter.")
        return draft, error, warnings

    def plain_question(
        self, cells: Sequence[str], options: tuple[str, ...], found: Meanings
    ) -> Question | None:
        """What `read` and the check would give for most rows of a long table, but sooner."""
        right, text, level = found.by(self.keys.style), cells[self.question], cells[self._category]
        if not isinstance(right, int) or cells[self._kind] or self._has_stars:
            return None
        if self.keys.other_styles or self._has_rich_cells or not self.contents.is_plain(cells):
            return None
        while options and not options[-1]:
            options = options[:-1]
        why, topic = cells[self._explanation], cells[self._topic]
        category = words.difficulty(level) if level else Category.MODERATE
        if not category or right >= len(options) or self._runs_on(cells, options):
            return None
        if not are_plainly_sound(text, options, why + topic):
            return None
        key = OneRightOption(tuple(map(Content, options)), right)
        explanation = Content(why) if why else NOTHING
        return Question(
            body=Content(text), key=key, category=category, topic=topic, explanation=explanation
        )

    def _is_named_twice(self, key: str, options: tuple[str, ...], draft: Draft) -> bool:
        """Options may differ only in their emphasis or their pictures."""
        if not draft.answers or len(set(options)) == len(options) or isinstance(key, MarkedKey):
            return False
        texts = list(filter(None, options))
        alike = {
            draft.options[at] for at, text in enumerate(texts) if text == texts[draft.answers[0]]
        }
        return len(alike) > 1 and not (
            self.has_marks or self.key_is_an_option or self.key == ABSENT
        )

    def _read_kind(
        self, cells: Sequence[str], options: tuple[str, ...], found: Meanings, stated: Stated
    ) -> Outcome | None:
        """None for a row whose answer is chosen among its options."""
        warnings: list[str] = []
        count = sum(map(bool, options))
        if stated.sort is Sort.UNPLAYABLE:
            draft = self.draft(cells, options, None, Kind.ONE, warnings)
            return draft, other_kind_error(cells[self._kind]), warnings
        if stated.sort is Sort.TRUE_FALSE and count <= self.key_is_an_option:
            draft = self.draft(cells, (), None, Kind.ONE, warnings)
            return *bare_true_or_false(draft, cells[self.key], self.keys.style), warnings
        if not stated.is_typed:
            return None
        is_pointer = self.has_marks or not (self.key_is_an_option or self.key == ABSENT)
        named = found.by(self.keys.style) if is_pointer else None
        named = found.text if named is None and is_pointer else named
        is_choice = count > 1 and (self.key_is_an_option or 0 < len(places_in(named)) < count)
        if is_choice and stated.sort is not Sort.TYPED:
            return None
        texts = self._unstarred(options, named)
        answers = self._typed.answers(cells, texts, named, warnings)
        if named is not None and named != found.text and not self._layout.stated_style:
            warning = translate(
                "banks", "The answer “{key}” is read as naming the option “{text}”."
            )
            warnings.append(warning.format(key=cells[self.key], text=shorten(answers[0])))
        draft = self.draft(cells, (), None, Kind.ONE, warnings)
        return *self._typed.read(draft, stated, cells, answers, warnings), warnings

    def draft(
        self,
        cells: Sequence[str],
        options: tuple[str, ...],
        right: Right | None,
        kind: Kind,
        warnings: list[str],
    ) -> Draft:
        level = cells[self._category]
        category = words.difficulty(level)
        if level and not category:
            warning = translate("banks", "The difficulty “{level}” is unknown, so it is Moderate.")
            warnings.append(warning.format(level=shorten(level)))
        answers = places_in(right)
        if self._has_stars:
            options = self._unstarred(options, right)
        if self._is_trial or self.contents.is_plain(cells):
            body, shown = Content(cells[self.question]), tuple(map(Content, options))
            why = Content(text) if (text := cells[self._explanation]) else NOTHING
        else:
            body = self.contents.body(cells, warnings)
            shown = tuple(self.contents.options(cells, options, warnings))
            why = self.contents.explanation(cells, warnings)
        if "" in options:
            answers = tuple([at - options[:at].count("") for at in answers])
            shown = tuple(compress(shown, options))
        category, topic = category or Category.MODERATE, str(cells[self._topic])
        return Draft(body, shown, answers, category, topic, why, None, kind)

    def _unstarred(self, options: tuple[str, ...], right: Right | None) -> tuple[str, ...]:
        starred = places_in(right) if self._has_stars else ()
        return tuple(each.strip("* ") if at in starred else each for at, each in enumerate(options))

    def read_plainly(self, cells: Sequence[str]) -> Outcome:
        options = self.options(cells)
        return self.read(cells, options, self.meanings(cells, options))

    def _runs_on(self, cells: Sequence[str], options: tuple[str, ...]) -> bool:
        after = cells[self.question + 1]
        return asks(after) and after in options and sum(map(asks, options)) == 1

    def _is_cut_off(self, text: str, after: str) -> bool:
        """Whether the two read as one sentence, so that the key most likely points amiss."""
        is_sentence = text[-1:].isalnum() and after[0].islower() and " " in after
        # What is exported is properly quoted, and must come back whole.
        return is_sentence and self._separator == "," and not self._layout.is_exported


def _is_starred(options: Sequence[str]) -> bool:
    """Stars on every option mark nothing: they are pointers in C, or footnotes."""
    return 0 < len(_starred(options)) < sum(map(bool, options))


def _starred(options: Sequence[str]) -> list[int]:
    return [at for at, option in enumerate(options) if "*" in option and _STAR.fullmatch(option)]
