"""Gives roles to the columns that no heading has explained, from their cells alone."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from qtgames.banks.choices import KeyStyle
from qtgames.banks.tables.keys import Votes, read_key
from qtgames.banks.tables.labels import alphabet_of, label_of
from qtgames.banks.tables.traits import ColumnTraits, asks, is_number, shape_of
from qtgames.banks.tables.words import truth
from qtgames.rules.questions.keys import FEWEST_OPTIONS


class KeyColumn(NamedTuple):
    column: int
    options: list[int]
    style: KeyStyle
    fit: float
    lists: float  # the share of rows in which it names several options

    @property
    def is_figure(self) -> bool:
        return self.style in (KeyStyle.POSITION, KeyStyle.POSITION0)

    @property
    def may_be_an_option(self) -> bool:
        return self.is_figure or self.lists * 2 > self.fit


class Sample:
    """Some of a table's rows, all of one width."""

    def __init__(self, rows: Sequence[Sequence[str]], width: int) -> None:
        self.rows = rows
        self.column_traits = [ColumnTraits([row[at] for row in rows]) for at in range(width)]
        self.columns = [at for at, traits in enumerate(self.column_traits) if traits.cells]

    def question_column(self, free: Sequence[int]) -> int | None:
        column_traits = self.column_traits
        wordy = [
            at for at in free if not column_traits[at].is_code and not column_traits[at].is_link
        ] or free
        fullest = max((column_traits[at].fullness for at in wordy), default=0)
        wordy = [at for at in wordy if column_traits[at].fullness * 2 > fullest]
        if not wordy:
            return None
        if len(free) == 2:  # a card's front, however short
            return wordy[0] if column_traits[free[0]].is_serial else free[0]
        asking = max(wordy, key=lambda at: column_traits[at].share(asks))
        if column_traits[asking].share(asks) > 0.3:
            return asking
        varied = [at for at in wordy if column_traits[at].variety > 0.6] or wordy
        longest = max(column_traits[at].length for at in varied)
        return next(at for at in varied if column_traits[at].length >= min(longest * 0.5, 20))

    def native_start(self) -> int | None:
        """Where a number, a difficulty, the question, four options and a key stand in a row."""
        if not self.columns or (start := self.columns[0]) + 7 != self.columns[-1]:
            return None
        number, category, question = self.column_traits[start : start + 3]
        keys = sum(bool(shape_of(row[start + 7], row)) for row in self.rows)
        is_numbered = number.is_code or (category.is_difficulty and number.share(is_number) >= 0.5)
        has_level = category.is_difficulty or category.is_code
        before = sum(bool(label_of(row[start + 6]).isalpha()) for row in self.rows)
        is_keyed = keys * 2 >= len(self.rows) or (len(self.rows) < 3 and not before)
        return start if is_numbered and has_level and is_keyed and not question.is_code else None

    def option_block(self, free: Sequence[int], question: int) -> list[int]:
        """The free columns that stand side by side and look alike, if possible by the question."""
        blocks: list[list[int]] = [[]]
        for at in self.columns:
            traits = self.column_traits[at]
            if at in free and not (traits.is_link or traits.is_difficulty_in_words):
                blocks[-1].append(at)
            else:
                blocks.append([])
        blocks = [self._trimmed(block) for block in blocks]
        after = [block for block in blocks if len(block) >= FEWEST_OPTIONS and block[0] > question]
        return max(after or blocks, key=len)

    def key_columns(
        self, free: Sequence[int], question: int, options: list[int]
    ) -> list[KeyColumn]:
        """The columns that could be the key, the likeliest first."""
        found = []
        for at in free:
            traits = self.column_traits[at]
            if traits.fullness < 0.5 or (at < question and traits.is_serial):
                continue
            block = options or self.option_block([other for other in free if other != at], question)
            key = self.fit(at, block)
            if len(block) >= FEWEST_OPTIONS and key.fit >= 0.5:
                found.append(key)
        # A letter or a repeated text is surer than a figure. Keys tend to come last.
        return sorted(
            found,
            key=lambda key: (self._weight(key), len(key.options), key.column),
            reverse=True,
        )

    def _weight(self, key: KeyColumn) -> float:
        # Options such as F, E, G, 4 are rather three notes of four, and their key.
        others = [self.column_traits[at] for at in key.options if at >= 0]
        others = [traits for traits in others if not traits.is_letters]
        is_mixed = len(others) == 1 and others[0].is_code and others[0].length == 1
        # An option such as AC, 1,3 or "A and B" may pass for a list.
        return key.fit - 0.6 * key.lists - 0.25 * key.is_figure - 0.5 * is_mixed

    def rivals(self, keys: list[KeyColumn]) -> list[KeyColumn]:
        """The likeliest of the keys, and any that the cells cannot tell from it."""
        best = keys[0]
        if best.style == KeyStyle.TEXT:
            return [best]  # the column that it repeats would mark the same option
        close = [
            key
            for key in keys
            if key.is_figure == best.is_figure
            and key.fit >= best.fit * 0.9
            and key.lists <= best.lists + 0.3
            and len(key.options) >= len(best.options)
        ]
        # Among musical notes, the last option or two may pass for a letter key.
        if len(best.options) < 4 and all(self.column_traits[at].is_letters for at in best.options):
            wider = (key for key in keys if len(key.options) > len(best.options))
            close += [key for key in wider if key.fit >= best.fit and key not in close]
        # A figure that reaches 4 is no difficulty.
        return [key for key in close if "4" in self.column_traits[key.column].cells] or close

    def fit(self, column: int, options: list[int]) -> KeyColumn:
        alphabet = alphabet_of(map(label_of, self.column_traits[column].cells))
        tally = Votes(
            read_key(row[column], [row[at] if at >= 0 else "" for at in options], alphabet)
            for row in self.rows
        )
        style = tally.contenders(may_count_from_0=False)[0]
        count = len(self.rows) or 1
        return KeyColumn(
            column, options, style, tally.fits(style) / count, tally.lists(style) / count
        )

    def may_be_no_key(self, key: KeyColumn, question: int) -> bool:
        """Whether a column of small figures, or of lists, could be a difficulty or an option."""
        if key.lists * 2 > key.fit:
            return True
        if not key.is_figure:
            return False
        figures = set(self.column_traits[key.column].cells)
        stops_at_3 = figures <= {"1", "2", "3"} and len(key.options) > 3
        if key.column < question:
            return stops_at_3 or len(self.rows) == 1
        if stops_at_3 and len(self.rows) >= 15:
            return True
        options = [self.column_traits[at] for at in key.options if at >= 0]
        return (
            len(options) < 4
            and all(option.share(is_number) > 0.7 and option.length < 2 for option in options)
            and self.share_repeated(key.column) == 0
        )

    def share_repeated(self, column: int) -> float:
        repeats = sum(bool(row[column]) and row.count(row[column]) > 1 for row in self.rows)
        return repeats / (len(self.rows) or 1)

    def is_true_or_false(self, column: int) -> bool:
        return self.column_traits[column].share(truth) > 0.7

    def is_prose(self, column: int, options: Sequence[int]) -> bool:
        usual = median([self.column_traits[at].length for at in options if at >= 0] or [0])
        return self.column_traits[column].length > max(20, 2.5 * usual)

    def is_topic(self, column: int) -> bool:
        traits = self.column_traits[column]
        is_words = traits.length > 2 and not traits.is_code and not self.is_true_or_false(column)
        return is_words and traits.variety <= 0.5 and traits.fullness > 0.7

    def _trimmed(self, block: list[int]) -> list[int]:
        """Without the columns at its ends that are unlike the rest."""
        for end in (-1, 0):
            while len(block) > FEWEST_OPTIONS:
                at, rest = block[end], [other for other in block if other != block[end]]
                is_varied = all(self.column_traits[other].variety > 0.6 for other in rest)
                is_words = not any(self.column_traits[other].is_code for other in rest)
                traits = self.column_traits[at]
                # In a few sums, the last option may be 15 twice by chance.
                may_be_time = is_words or len(block) > 4 or len(self.rows) > 4
                if not (
                    (end == -1 and self.is_prose(at, rest))
                    or (is_varied and may_be_time and traits.is_time_limit)
                    or (is_varied and len(block) > 4 and self.is_topic(at))
                    or (is_words and len(self.rows) > 1 and traits.is_code and traits.length < 3)
                ):
                    break
                block = rest
        return block
