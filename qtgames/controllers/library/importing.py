"""The import preview. It lies over the screen, so that Cancel goes back to a paused game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from qtgames.banks.choices import NO_CHOICES, Choices, Role
from qtgames.banks.decoding import ENCODINGS
from qtgames.banks.garbage import collector_paused, free_gradually
from qtgames.banks.reading import read_file, read_text, with_line
from qtgames.banks.results import Reading
from qtgames.controllers.library.encodings import encoding_label
from qtgames.controllers.library.storing import bank_name, keep, play
from qtgames.controllers.shell import ScreenController, Shell
from qtgames.messages import translate
from qtgames.models.library.entries import BankToEdit, Entry, entries_of
from qtgames.models.library.question_table import QuestionTable
from qtgames.models.operation import Report
from qtgames.storage.banks import Version
from qtgames.views.library.preview import ImportPreview

_MOST_REMARKS = 3


@dataclass(frozen=True)
class _Source:
    name: str
    read: Callable[[Choices, Report], Reading]
    remarks: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Preview:
    """Whatever takes a pass over every row, and so is worked out on the worker."""

    reading: Reading
    entries: list[Entry]
    warned: int
    has_many_lines: bool  # a JSON file may be all one line, whose number tells nothing

    @classmethod
    def of(cls, reading: Reading, report: Report) -> "_Preview":
        entries = entries_of(reading, report)
        warned = sum(bool(entry.problem) and entry.is_playable for entry in entries)
        return cls(reading, entries, warned, any(one.line != entries[0].line for one in entries))


class ImportController(ScreenController):
    view: ImportPreview

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.view = view = ImportPreview(app.window)
        self.table = QuestionTable(self)
        self._source = _Source("", partial(read_text, ""))
        self._choices = NO_CHOICES
        self._reading = Reading()
        view.questions.show_table(self.table)
        view.questions.say(self.tr("No questions were found."))
        view.questions.activated.connect(self._edit)
        view.cancel_button.clicked.connect(self._close)
        view.encoding_box.activated.connect(self._change_encoding)
        view.sheet_box.activated.connect(self._change_sheet)
        view.role_chosen.connect(self._change_role)
        view.flashcards_box.clicked.connect(self._change_flashcards)
        view.typed_box.clicked.connect(self._change_typed)
        view.without_pictures_box.clicked.connect(self._change_without_pictures)
        view.ambiguity.chosen.connect(self._resolve)
        view.reset_button.clicked.connect(self._forget_choices)
        view.problems_box.toggled.connect(self._filter)
        view.edit_button.clicked.connect(self._edit)
        view.save_button.clicked.connect(self._save)
        view.play_button.clicked.connect(self._play)

    def open_files(self, paths: Sequence[Path]) -> None:
        path = paths[0]
        remark = self.tr("Only “{name}” was read. Bring the other files one at a time.")
        remarks = (remark.format(name=path.name),) if len(paths) > 1 else ()
        self._read(_Source(path.stem, partial(read_file, path), remarks), NO_CHOICES)

    def open_text(self, text: str) -> None:
        self._read(_Source(self.tr("Pasted questions"), partial(read_text, text)), NO_CHOICES)

    # Reading

    def _read(self, source: _Source, choices: Choices) -> None:
        @collector_paused()
        def work(report: Report) -> _Preview:
            return _Preview.of(source.read(choices, report), report)

        title = self.tr("Reading “{name}”…").format(name=bank_name(source.name))
        then = partial(self._show, source, choices)
        failure = self.tr("This cannot be imported")
        self.app.work.run(title, work, then, failure)

    def _read_again(self, choices: Choices) -> None:
        self._show_choices()  # they describe the list on show, in case the new one never comes
        self._read(self._source, choices)

    def _change_encoding(self) -> None:
        self._read_again(replace(self._choices, encoding=self.view.encoding_box.currentData()))

    def _change_sheet(self) -> None:
        self._read_again(Choices(sheet=self.view.sheet_box.currentData()))

    def _change_role(self, column: int, role: str) -> None:
        choices = self._choices.with_role(column, Role(role))
        if Role(role) is Role.ANSWER:  # what was said of another column's keys would mis-key this
            choices = replace(choices, answers=None, first_is_right=None)
        self._read_again(choices)

    def _change_flashcards(self, is_wanted: bool) -> None:
        self._read_again(replace(self._choices, flashcards=is_wanted, typed=None))

    def _change_typed(self, is_wanted: bool) -> None:
        self._read_again(replace(self._choices, flashcards=False, typed=is_wanted or None))

    def _change_without_pictures(self, is_wanted: bool) -> None:
        self._read_again(replace(self._choices, without_pictures=is_wanted or None))

    def _resolve(self, way: int) -> None:
        self._read_again(self._reading.ambiguities[0].resolutions[way].choices)

    def _forget_choices(self) -> None:
        self._read_again(NO_CHOICES)

    # Showing

    def _show(self, source: _Source, choices: Choices, preview: _Preview) -> None:
        view, is_new = self.view, source is not self._source
        self._forget_rows()
        reading, entries, warned = preview.reading, preview.entries, preview.warned
        self._source, self._choices, self._reading = source, choices, reading
        view.problems_box.setChecked(False)
        view.questions.numbers_lines = preview.has_many_lines
        self.table.show_entries(entries)
        view.questions.scrollToTop()
        left_out = self.table.unfinished
        view.show_ambiguity(reading.ambiguities[0] if reading.ambiguities else None)
        view.show_notice(self._remarks())
        view.summary.setText(self._summary(left_out, warned))
        view.problems_box.setVisible(bool(left_out or warned))
        view.edit_button.relabel(self.tr("Mend") if left_out else self.tr("Edit"))
        view.card_button.setEnabled(bool(entries))
        view.edit_button.setEnabled(bool(entries))
        view.save_button.setEnabled(bool(entries))
        view.play_button.setEnabled(bool(reading.questions))
        self._show_choices()
        if is_new:
            view.name_edit.setText(bank_name(source.name))
            view.name_edit.setCursorPosition(0)
        focus = view.window().focusWidget()
        if is_new or not (focus and focus is not view and view.isAncestorOf(focus)):
            is_offer = reading.offers_flashcards and not reading.ambiguities
            otherwise = view.flashcards_box if is_offer else None
            view.cover(view.play_button if reading.questions else otherwise)

    def _show_choices(self) -> None:
        view, reading = self.view, self._reading
        view.format_name.setText(self.tr("Read as {format}").format(format=reading.format_name))
        view.encoding_row.setVisible(reading.encoding is not None)
        encodings = dict.fromkeys([*ENCODINGS, reading.encoding or "utf-8"])
        view.encoding_box.offer(((e, encoding_label(e)) for e in encodings), reading.encoding)
        view.sheet_row.setVisible(len(reading.sheets) > 1)
        view.sheet_box.offer(((sheet, sheet) for sheet in reading.sheets), reading.sheet)
        view.show_columns(reading.columns)
        choices = self._choices
        has_cards = reading.offers_flashcards or choices.flashcards or choices.typed
        for box, is_offered, is_taken in (
            (view.flashcards_box, has_cards, choices.flashcards),
            (view.typed_box, has_cards, choices.typed),
            (view.without_pictures_box, reading.lacks_pictures, choices.without_pictures),
        ):
            box.setVisible(bool(is_offered or is_taken))
            box.setChecked(bool(is_taken))
        view.reset_button.setVisible(self._choices != NO_CHOICES)

    def _remarks(self) -> list[str]:
        reading, remarks = self._reading, list(self._source.remarks)
        if reading.encoding_is_guess:
            remarks.append(self.tr("The encoding is a guess. If letters look wrong, try another."))
        if len(reading.sheets) > 1 and self._choices.sheet is None:
            remark = self.tr("Several sheets hold questions. This is “{sheet}”.")
            remarks.append(remark.format(sheet=reading.sheet))
        general = [p for p in reading.problems if not p.left_out and p.index is None]
        remarks += map(with_line, general[:_MOST_REMARKS])
        if more := len(general[_MOST_REMARKS:]):
            remarks.append(translate("messages", "And {count} more.", "And {count} more.", more))
        return remarks

    def _summary(self, left_out: int, warned: int) -> str:
        if self._reading.ambiguities:
            return self.tr("One thing is unclear in this file.")
        ready = len(self._reading.questions)
        parts = [
            translate("library", "{count:,} questions ready", "{count:,} question ready", ready)
        ]
        if left_out:
            parts.append(translate("library", "{count:,} left out", "{count:,} left out", left_out))
        if warned:
            parts.append(translate("library", "{count:,} warnings", "{count:,} warning", warned))
        return " · ".join(parts)

    def _filter(self, only_problems: bool) -> None:
        self.table.set_filter("", only_problems)

    # Leaving

    def _close(self) -> None:
        self.view.uncover()
        self._forget_rows()

    def _forget_rows(self) -> None:
        rows = [*self.table.entries, *self._reading.questions]
        self._reading = Reading()
        self.table.show_entries(())
        free_gradually(rows)

    def _edit(self) -> None:
        entries, name = tuple(self.table.entries), self.view.name_edit.text()
        place = None
        if self.sender() is self.view.questions:
            place = self.table.place(self.view.questions.currentIndex().row())
        self._close()
        self.app.open_editor(BankToEdit(name, entries, is_saved=False, place=place))

    def _save(self) -> None:
        keep(self.app, None, self.view.name_edit.text(), self.table.entries, self._show_saved)

    def _show_saved(self, key: str, _: Version) -> None:
        self._close()
        self.app.open_library(key)

    def _play(self) -> None:
        keep(self.app, None, self.view.name_edit.text(), self.table.entries, self._play_saved)

    def _play_saved(self, key: str, _: Version) -> None:
        self._close()
        play(self.app, key)
