"""The import preview's controls for having a file read differently."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from qtgames.banks.choices import NO_CHOICES, Choices, Role
from qtgames.banks.decoding import ENCODINGS
from qtgames.banks.results import Reading, Resolution
from qtgames.controllers.library.encodings import encoding_label
from qtgames.rules.questions.limits import MOST_OPTIONS
from qtgames.views.library.preview import ImportPreview


class ReadingChoices(QObject):
    changed = Signal(object)  # the Choices to read the file with

    def __init__(self, view: ImportPreview, parent: QObject) -> None:
        super().__init__(parent)
        self._view = view
        self._choices = NO_CHOICES
        self._ways: Sequence[Resolution] = ()
        view.encoding_box.activated.connect(self._change_encoding)
        view.sheets_chosen.connect(self._change_sheets)
        view.role_chosen.connect(self._change_role)
        view.flashcards_box.clicked.connect(self._change_flashcards)
        view.typed_box.clicked.connect(self._change_typed)
        view.without_pictures_box.clicked.connect(self._change_without_pictures)
        view.ambiguity.chosen.connect(self._resolve)
        view.reset_button.clicked.connect(self._forget)

    def show(self, reading: Reading, choices: Choices) -> None:
        view, self._choices = self._view, choices
        in_words = dict.fromkeys(("Aiken", "Typed quiz"), self.tr("Read as a typed quiz"))
        in_words["Web page"] = self.tr("Read as a web page")
        by_name = self.tr("Read as {format}").format(format=reading.format_name)
        view.format_name.setText(in_words.get(reading.format_name, by_name))
        view.encoding_row.setVisible(reading.encoding is not None)
        encodings = dict.fromkeys([*ENCODINGS, reading.encoding or "utf-8"])
        view.encoding_box.offer(((e, encoding_label(e)) for e in encodings), reading.encoding)
        view.show_sheets(reading.sheets, reading.chosen_sheets)
        view.show_columns(reading.columns)
        has_cards = reading.offers_flashcards or choices.flashcards or choices.typed
        for box, is_offered, is_taken in (
            (view.flashcards_box, has_cards, choices.flashcards),
            (view.typed_box, has_cards, choices.typed),
            (view.without_pictures_box, reading.lacks_pictures, choices.without_pictures),
        ):
            box.setVisible(bool(is_offered or is_taken))
            box.setChecked(bool(is_taken))
        view.reset_button.setVisible(choices != NO_CHOICES)

    def ask(self, reading: Reading) -> None:
        """About the first thing that is unclear, if any."""
        asked = next(iter(reading.ambiguities), None)
        ways = asked.resolutions if asked else ()
        # Of many sheets, the last way takes them all, and the others have their boxes.
        self._ways = (*ways[: MOST_OPTIONS - 1], *ways[MOST_OPTIONS - 1 :][-1:])
        question = asked.question if asked else ""
        labels = [(way.label, way.example) for way in self._ways]
        if len(labels) == 1:  # a doubt, which must not look as if there were no other way
            labels.append((self.tr("Do not import it"), ""))
            if reading.columns:
                question += "\n" + self.tr("Check what each column holds, on the right.")
        self._view.show_ambiguity(question, labels)

    def _resolve(self, way: int) -> None:
        if way < len(self._ways):
            self.changed.emit(self._ways[way].choices)
        else:
            self._view.cancel_button.click()

    def _change_encoding(self) -> None:
        self.changed.emit(replace(self._choices, encoding=self._view.encoding_box.currentData()))

    def _change_sheets(self, sheets: tuple[str, ...]) -> None:
        """What was said of one sheet's columns may be wrong for another's."""
        self.changed.emit(Choices(sheet=next(iter(sheets), None), more_sheets=sheets[1:] or None))

    def _change_role(self, column: int, role: str) -> None:
        choices = self._choices.with_role(column, Role(role))
        if Role(role) is Role.ANSWER:  # what was said of another column's keys would mis-key this
            choices = replace(choices, answers=None, first_is_right=None)
        self.changed.emit(choices)

    def _change_flashcards(self, is_wanted: bool) -> None:
        self.changed.emit(replace(self._choices, flashcards=is_wanted, typed=None))

    def _change_typed(self, is_wanted: bool) -> None:
        self.changed.emit(replace(self._choices, flashcards=False, typed=is_wanted or None))

    def _change_without_pictures(self, is_wanted: bool) -> None:
        self.changed.emit(replace(self._choices, without_pictures=is_wanted or None))

    def _forget(self) -> None:
        self.changed.emit(NO_CHOICES)
