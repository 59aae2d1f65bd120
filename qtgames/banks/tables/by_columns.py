"""Reads a table: first its layout, then what its keys mean, then its rows."""

import re
from collections.abc import Iterator
from dataclasses import replace
from operator import attrgetter

from qtgames.banks import flashcards
from qtgames.banks.choices import KeyStyle, Role
from qtgames.banks.collecting import Collector
from qtgames.banks.drafts import Draft
from qtgames.banks.explanations import with_explanation, with_given_answer
from qtgames.banks.limits import MOST_CHARACTERS
from qtgames.banks.markup import looks_like_html
from qtgames.banks.results import WHOLE_FILE, Problem, Reading
from qtgames.banks.source import STRIDE, Source
from qtgames.banks.tables.contents import unplaced
from qtgames.banks.tables.extent import in_header_order
from qtgames.banks.tables.key_styles import KeyStyles, Parsed
from qtgames.banks.tables.kinds import names_kind
from qtgames.banks.tables.layout import ABSENT, Layout
from qtgames.banks.tables.rows import Outcome, RowReader
from qtgames.banks.tables.special_cells import pictures_of
from qtgames.banks.tables.table import Row, Table, column_name, filled
from qtgames.banks.tables.traits import asks
from qtgames.banks.tables.uneven import UnevenRows, is_salvaged
from qtgames.messages import translate
from qtgames.rules.questions.content import NOTHING, Content
from qtgames.rules.questions.keys import Kind

_HELP = re.compile(r"\((?:required|optional)", re.IGNORECASE)


class TableReader:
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
        styles = KeyStyles(self._table, layout, rows, self._collector, self._choices)
        if ambiguity := styles.decide(self._even, self._uneven, is_keyless=is_keyless):
            return Reading(ambiguities=(ambiguity,), offers_flashcards=is_keyless)
        self._warn_of_guesses()
        for at, (line, cells, options, found) in enumerate(self._source.each(self._even, 0.5)):
            typed = self._uneven.get(at)
            is_ordinary = not (typed or is_keyless or line in self._table.doubts)
            if is_ordinary and (question := rows.plain_question(cells, options, found)):
                self._collector.add_sound(line, question)
                continue
            outcome = uneven.read(typed) if typed else rows.read(cells, options, found)
            if is_keyless and not self._choices.first_is_right and not outcome[0].kind.is_typed:
                outcome = replace(outcome[0], answers=()), "", []
            if len(outcome[0].options) < 2 and cells[rows.key] and cells[rows.question]:
                offers_typed |= rows.could_be_typed(cells, options)
            self._add(line, outcome, cells)
        while self._even:  # freeing them all in one step would hold up every other thread
            del self._even[-STRIDE:]
            self._source.report(0)
        return replace(self._collector.reading(), offers_typed=offers_typed)

    def _add(self, line: int, outcome: Outcome, cells: list[str]) -> None:
        draft, error, warnings = outcome
        if not (draft.options or draft.body or draft.explanation):  # a stray line, in any column
            draft = replace(draft, body=Content(max(cells, key=len)))
        if len(draft.explanation.text) > MOST_CHARACTERS:
            bare = replace(draft, explanation=NOTHING)
            draft = with_explanation(bare, draft.explanation, warnings)
        if (error or not draft.answers) and not is_salvaged(draft):
            draft = with_given_answer(draft, self._rows.given_answer(cells))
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
            if rows.key_is_an_option or rows.key == ABSENT:  # then "Subject, Science" is keyed too
                is_keyed = asks(padded[rows.question]) or len(padded[rows.question].split()) > 3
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
