"""Decides, from all of a table's rows, how its keys name the right option, or asks."""

from qtgames.banks.choices import Choices, KeyStyle, Role
from qtgames.banks.collecting import Collector
from qtgames.banks.results import WHOLE_FILE, Ambiguity
from qtgames.banks.tables import asking, keys
from qtgames.banks.tables.asking import Example
from qtgames.banks.tables.keys import Meanings, Votes
from qtgames.banks.tables.labels import label_of
from qtgames.banks.tables.layout import ABSENT, Layout
from qtgames.banks.tables.rows import RowReader
from qtgames.banks.tables.table import Table
from qtgames.banks.tables.words import Idea
from qtgames.messages import translate

Parsed = tuple[int, list[str], tuple[str, ...], Meanings]  # line, padded cells, options


class KeyStyles:
    def __init__(
        self, table: Table, layout: Layout, rows: RowReader, collector: Collector, choices: Choices
    ) -> None:
        self._table, self._layout, self._rows = table, layout, rows
        self._collector, self._choices = collector, choices

    def decide(
        self, parsed: list[Parsed], uneven: dict[int, list[str]], *, is_keyless: bool
    ) -> Ambiguity | None:
        """Tells the row reader, or gives what only the user can say."""
        return self._ask_for_key(parsed) if is_keyless else self._choose_style(parsed, uneven)

    def _example(self, row: Parsed) -> Example:
        line, cells, options, found = row
        return Example(line, cells[self._rows.question], cells[self._rows.key], options, found)

    def _ask_for_key(self, parsed: list[Parsed]) -> Ambiguity | None:
        full = (
            row for row in parsed if sum(map(bool, row[2])) > 1 and not self._rows.is_typed(row[1])
        )
        if self._choices.first_is_right is None and (row := next(full, None)):
            return asking.is_first_right(self._example(row), self._choices)
        return None

    def _choose_style(self, parsed: list[Parsed], uneven: dict[int, list[str]]) -> Ambiguity | None:
        layout, rows, choices = self._layout, self._rows, self._choices
        voters = parsed
        if uneven:
            shifted = {at for at, cells in uneven.items() if any(cells[layout.width :])}
            voters = [row for at, row in enumerate(voters) if at not in shifted]
        if layout.column(Role.KIND) != ABSENT:
            voters = [row for row in voters if rows.shows_style(*row[1:])]
        # A bare True or False is a key in any style, so it shows nothing of the file's ways.
        voters = [row for row in voters if any(row[2]) and not rows.is_bare(row[1], row[2])] or [
            row for row in voters if any(row[2])
        ]
        if not voters:  # only rows with too many cells, whose key is in its place or at the end
            long = (cells for cells in uneven.values() if len(cells) > rows.key)
            places = ((cells[rows.key], cells[-1]) for cells in long)
            by_letter = any(label_of(key).isalpha() for pair in places for key in pair)
            usual = layout.stated_style or (KeyStyle.LETTER if by_letter else KeyStyle.TEXT)
            rows.keys.style = choices.answers or usual
            return None
        if layout.doubtful_keys:
            return asking.which_column(layout, self._example(voters[0]), choices)
        if layout.doubtful_option != ABSENT:
            return asking.is_an_option(layout, self._example(voters[0]), choices)
        tally = Votes(row[3] for row in voters)
        is_programmed = self._table.may_count_from_0 or rows.has_bracketed_lists
        from_0 = is_programmed or Idea.INDEX in layout.key_ideas
        styles = tally.contenders(may_count_from_0=from_0 or layout.option_labels[:1] == ["0"])
        is_open = not (rows.key_is_an_option or rows.has_marks)
        stated = (choices.answers if is_open else None) or self._stated_style(styles, voters)
        rows.keys.style = stated or styles[0]
        if not stated and len(styles) > 1:
            split = [row for row in voters if keys.disagree(row[3], *styles[:2])]
            return asking.which_style(styles, self._example(split[0]), choices)
        if not stated and (stranger := self._key_outside_options(tally, voters)):
            return asking.is_key_an_option(
                layout, rows.keys.style, self._example(stranger), choices
            )
        rows.keys.other_styles = tally.stand_ins(rows.keys.style)
        if not stated:
            self._warn_of_style(tally, voters)
        return None

    def _warn_of_style(self, tally: Votes, voters: list[Parsed]) -> None:
        layout, rows = self._layout, self._rows
        if proof := tally.lone_proof(rows.keys.style):
            warning = translate(
                "banks",
                "Only this row shows whether the answers give an option's text or its place. "
                "If its answer is a slip, other rows are read wrongly.",
            )
            self._collector.warn(next(row[0] for row in voters if row[3] == proof), warning)
        is_unproven = not tally.fits(KeyStyle.POSITION, but_not=KeyStyle.POSITION0)
        is_numbered = layout.option_labels[:1] == ["1"]
        if rows.keys.style == KeyStyle.POSITION and is_unproven and not is_numbered:
            warning = translate(
                "banks", "The answers' numbers are read with 1 as the first option."
            )
            self._collector.warn(WHOLE_FILE, warning)

    def _stated_style(self, styles: list[KeyStyle], voters: list[Parsed]) -> KeyStyle | None:
        layout = self._layout
        if layout.is_native and KeyStyle.LETTER in styles:
            # The native key is a letter, unless it is spelt exactly as another option is.
            split = (row for row in voters if keys.disagree(row[3], KeyStyle.LETTER, KeyStyle.TEXT))
            if len(styles) == 1 or not any(row[1][self._rows.key] in row[2] for row in split):
                return KeyStyle.LETTER
        is_program = self._table.may_count_from_0 or KeyStyle.POSITION0 in styles
        return layout.stated_style if layout.stated_style in styles and not is_program else None

    def _key_outside_options(self, tally: Votes, voters: list[Parsed]) -> Parsed | None:
        """A row that shows it, if the answer column looks like one more option."""
        is_explained = tally.fits(self._rows.keys.style) == len(voters)
        if is_explained or self._layout.is_native or tally.fits(KeyStyle.TEXT) * 10 >= len(voters):
            return None
        strangers = [
            row
            for row in voters
            if row[3].by(self._rows.keys.style) is None
            and (key := row[1][self._rows.key])
            and not label_of(key).isalpha()
            and not keys.names_several(key)
        ]
        fitting = tally.fits(self._rows.keys.style)
        enough = max(
            1 if fitting else 2, len(voters) / 4, 5 * tally.fits_plainly(self._rows.keys.style)
        )
        return strangers[0] if len(strangers) >= enough else None
