"""Reads a table: first its layout, then what its keys mean, then its rows."""

import re
from collections.abc import Iterator
from dataclasses import replace
from operator import attrgetter

from qtgames.banks import flashcards
from qtgames.banks.choices import KeyStyle, Role
from qtgames.banks.collecting import Collector
from qtgames.banks.drafts import Draft
from qtgames.banks.markup import looks_like_html
from qtgames.banks.results import WHOLE_FILE, Ambiguity, Problem, Reading
from qtgames.banks.source import STRIDE, Source
from qtgames.banks.tables import asking, keys
from qtgames.banks.tables.asking import Example
from qtgames.banks.tables.contents import unplaced
from qtgames.banks.tables.extent import in_header_order
from qtgames.banks.tables.keys import Meanings, Votes
from qtgames.banks.tables.kinds import names_kind
from qtgames.banks.tables.labels import label_of
from qtgames.banks.tables.layout import ABSENT, Layout
from qtgames.banks.tables.rows import Outcome, RowReader
from qtgames.banks.tables.special_cells import pictures_of
from qtgames.banks.tables.table import Row, Table, column_name, filled
from qtgames.banks.tables.uneven import UnevenRows
from qtgames.banks.tables.words import Idea
from qtgames.messages import translate
from qtgames.rules.questions.content import Content
from qtgames.rules.questions.keys import Kind

Parsed = tuple[int, list[str], tuple[str, ...], Meanings]  # line, padded cells, options

_HELP = re.compile(r"\((?:required|optional)", re.IGNORECASE)
_ROWS_TO_JUDGE_BY = 60


def read_table(table: Table, source: Source) -> Reading:
    layout = Layout(table, source.choices)
    return replace(
        _TableReader(table, layout, source, is_trial=False).read(), columns=layout.describe()
    )


def promise(table: Table, source: Source) -> int:
    """How surely the table holds questions: 3 plainly, 2 some, 1 perhaps, 0 not."""
    top = replace(table, rows=table.rows[:_ROWS_TO_JUDGE_BY])
    quiet = Source(b"", replace(source.choices, first_is_right=None, flashcards=False, typed=None))
    layout = Layout(top, quiet.choices)
    reader = _TableReader(top, layout, quiet, is_trial=True)
    reading = reader.read()
    is_keyed = layout.column(Role.ANSWER) != ABSENT and not layout.doubtful_keys
    keyed = len(layout.sample.rows) if reading.ambiguities and is_keyed else len(reading.questions)
    if (layout.header and layout.options and layout.body) or keyed >= max(3, len(top.rows) / 2):
        return 3
    if keyed:
        return 2
    return int(bool(reading.ambiguities) or reading.offers_flashcards)


class _TableReader:
    def __init__(self, table: Table, layout: Layout, source: Source, *, is_trial: bool) -> None:
        self._table, self._layout, self._source = table, layout, source
        self._choices = source.choices
        self._rows = RowReader(table, layout, source, is_trial=is_trial)
        self._collector = Collector(source.choices)
        self._even: list[Parsed] = []
        self._uneven: dict[int, list[str]] = {}  # by place in `_even`, as they were typed

    def read(self) -> Reading:
        reading = self._read_cards() if self._holds_cards() else self._read_questions()
        if self._table.embedded and not reading.ambiguities:
            problems = sorted((*reading.problems, *self._unplaced(reading)), key=attrgetter("line"))
            return replace(reading, problems=tuple(problems))
        return reading

    def _holds_cards(self) -> bool:
        rows, layout = self._rows, self._layout
        if rows.has_options or (rows.key != ABSENT and layout.sample.is_true_or_false(rows.key)):
            return False
        kind = layout.column(Role.KIND)
        has_kinds = kind != ABSENT and layout.sample.column_traits[kind].share(names_kind) > 0.5
        return self._choices.flashcards or not (has_kinds or layout.all_columns(Role.TOLERANCE))

    def _unplaced(self, reading: Reading) -> Iterator[Problem]:
        used = {*reading.lines, *(problem.line for problem in reading.problems if problem.left_out)}
        for line, cells in self._table.rows:
            if line not in used:
                yield from (
                    unplaced(line, at) for at, cell in enumerate(cells) if pictures_of(cell)
                )

    def _read_questions(self) -> Reading:
        rows, layout = self._rows, self._layout
        uneven = UnevenRows(rows, layout, self._table.separator)
        offers_typed = False
        for line, cells in self._question_rows():
            padded = layout.padded(cells)
            options = rows.options(padded)
            if self._table.separator and len(cells) != layout.width:
                self._uneven[len(self._even)] = cells
            self._even.append((line, padded, options, rows.meanings(padded, options)))
        is_keyless = rows.key == ABSENT and not rows.has_marks
        if ambiguity := self._ask_for_key() if is_keyless else self._choose_style():
            return Reading(ambiguities=(ambiguity,), offers_flashcards=is_keyless)
        self._warn_of_guesses()
        for at, (line, cells, options, found) in enumerate(self._source.each(self._even, 0.5)):
            typed = self._uneven.get(at)
            outcome = uneven.read(typed) if typed else rows.read(cells, options, found)
            if is_keyless and not self._choices.first_is_right and not outcome[0].kind.is_typed:
                outcome = replace(outcome[0], answers=()), "", []
            if not outcome[0].options[1:] and cells[rows.key] and cells[rows.question]:
                offers_typed |= rows.could_be_typed(cells, options)
            self._add(line, outcome, cells)
        while self._even:  # freeing them all in one step would hold up every other thread
            del self._even[-STRIDE:]
            self._source.report(0)
        return replace(self._collector.reading(), offers_typed=offers_typed)

    def _add(self, line: int, outcome: Outcome, cells: list[str]) -> None:
        draft, error, warnings = outcome
        if not (draft.body or draft.options or draft.explanation):  # a stray line, in any column
            draft = replace(draft, body=Content(max(cells, key=len)))
        if self._table.doubts:
            warnings += self._doubts(line)
        self._collector.add(line, draft, error, warnings)

    def _doubts(self, line: int) -> list[str]:
        shown = (Role.QUESTION, Role.OPTION, Role.WRONG, Role.ANSWER, Role.TOLERANCE)
        doubts = self._table.doubts.get(line, ())
        return [doubt for column, doubt in doubts if self._layout.roles.get(column) in shown]

    def _question_rows(self) -> Iterator[Row]:
        """Leaves out titles, repeated headers, a template's help and its numbered empty rows."""
        layout, rows = self._layout, self._rows
        for line, cells in layout.above:  # sorting a sheet can carry its header down
            padded = layout.padded(cells)
            options = rows.options(padded)
            is_keyed = any(
                rows.meanings(padded, options).by(style) is not None for style in KeyStyle
            )
            if is_keyed and padded[rows.question] and sum(map(bool, options)) > 1:
                yield line, cells
        body = layout.body
        if body and sum(bool(_HELP.search(cell)) for cell in body[0][1]) > 2:
            body = body[1:]
        if layout.header:
            body = in_header_order(body, layout.header[1], rows.question, self._table.separator)
        defaults = {layout.column(role) for role in (Role.KIND, Role.CATEGORY, Role.TOPIC)}
        for line, cells in self._source.each(body, 0.25, 0.5):
            has_text = 0 <= rows.question < len(cells) and cells[rows.question]
            if has_text or self._has_words(cells, defaults):
                yield line, rows.contents.gathered(cells) if self._table.embedded else cells

    def _has_words(self, cells: list[str], defaults: set[int]) -> bool:
        return any(
            at in self._layout.options or (at not in defaults and not cell.isdigit())
            for at, cell in enumerate(cells)
            if cell
        )

    def _read_cards(self) -> Reading:
        layout, rows = self._layout, self._rows
        cards: list[tuple[int, Draft]] = []
        notes = {}
        for line, typed in self._question_rows():
            cells = layout.padded(typed)
            if any(typed[layout.width :]) and rows.key == layout.width - 1:
                # Card sites do not quote, and the back is the side with the commas.
                joint = f"{self._table.separator.strip()} "
                cells[rows.key] = joint.join(filter(None, typed[rows.key :]))
            back, warnings = cells[rows.key], self._doubts(line)
            draft = rows.draft(cells, (back,), 0 if back else None, Kind.ONE, warnings)
            if not draft.body and not back:
                draft = replace(draft, body=Content(max(typed)))
            if warnings:
                notes[len(cards)] = warnings
            cards.append((line, draft))
        is_anki = self._table.separator == "\t" and not layout.header
        html = is_anki and any(looks_like_html(" ".join(cells)) for cells in layout.sample.rows)
        return flashcards.read_cards(cards, self._source, html=html, notes=notes)

    def _example(self, row: Parsed) -> Example:
        line, cells, options, found = row
        return Example(line, cells[self._rows.question], cells[self._rows.key], options, found)

    def _ask_for_key(self) -> Ambiguity | None:
        full = (
            row
            for row in self._even
            if sum(map(bool, row[2])) > 1 and not self._rows.is_typed(row[1])
        )
        if self._choices.first_is_right is None and (row := next(full, None)):
            return asking.is_first_right(self._example(row), self._choices)
        return None

    def _choose_style(self) -> Ambiguity | None:
        layout, rows, choices = self._layout, self._rows, self._choices
        voters = self._even
        if self._uneven:
            shifted = {at for at, cells in self._uneven.items() if any(cells[layout.width :])}
            voters = [row for at, row in enumerate(voters) if at not in shifted]
        if layout.column(Role.KIND) != ABSENT:
            voters = [row for row in voters if rows.shows_style(*row[1:])]
        else:
            voters = [row for row in voters if any(row[2])]
        # True and False were not in the file, so they show nothing of its ways.
        voters = [row for row in voters if not rows.is_bare(row[1])] or voters
        if not voters:  # only rows with too many cells, whose key is in its place or at the end
            places = ((cells[rows.key], cells[-1]) for cells in self._uneven.values())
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

    def _is_key_unnamed(self) -> bool:
        key = self._rows.key
        if key == ABSENT or self._rows.keys.style == KeyStyle.TEXT:
            return False
        is_chosen = (key, Role.ANSWER) in self._choices.roles
        return not is_chosen and self._layout.headings[key].role != Role.ANSWER

    def _warn_of_guesses(self) -> None:
        layout = self._layout
        if layout.header and not any(heading.role for heading in layout.headings):
            warning = translate("banks", "This row is read as the columns' headings.")
            self._collector.warn(layout.header[0], warning)
        elif layout.header and self._is_key_unnamed():
            warning = translate("banks", "Column {name} is read as the right answers.")
            self._collector.warn(layout.header[0], warning.format(name=column_name(self._rows.key)))
        titles = layout.above
        if not layout.header and (len(titles) > 3 or any(filled(row[1]) > 1 for row in titles)):
            warning = translate("banks", "The lines down to this one are read as a title.")
            self._collector.warn(titles[-1][0], warning)
        for at in layout.unexplained:
            warning = translate("banks", "Column {name} has no heading, and is not used.")
            self._collector.warn(WHOLE_FILE, warning.format(name=column_name(at)))
