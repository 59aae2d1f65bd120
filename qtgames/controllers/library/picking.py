"""Picking the right options in the import preview."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeyEvent

from qtgames.banks.results import Reading
from qtgames.conventions import list_text
from qtgames.messages import translate
from qtgames.models.library.entries import Entry
from qtgames.models.library.given_keys import has_options, lacks_only_key
from qtgames.rules.questions.keys import LETTERS, Kind
from qtgames.views.kit.announce import announce
from qtgames.views.kit.dialog import Choice, Dialog
from qtgames.views.library.preview import ImportPreview


class KeyPicker(QObject):
    """A key that the file gives is locked until the teacher asks to change answers."""

    changed = Signal(object, object)  # an entry before, and after

    def __init__(self, view: ImportPreview, dialog: Dialog, parent: QObject) -> None:
        super().__init__(parent)
        self._view, self._list, self._dialog = view, view.questions, dialog
        self._table, self.keys = view.questions.table, view.questions.keys
        self._list.is_open = self._list.card_sheet.is_open = self._is_open
        self._list.picked.connect(self._click)
        self._list.card_sheet.picked.connect(self._click)
        self._list.typed.connect(self._type)
        self._list.confirmed.connect(self._move_on)
        self._list.taken_back.connect(self._take_back)
        self._list.card_sheet.key_pressed.connect(self._type_on_card)
        view.key_pressed.connect(self._type_elsewhere)
        view.correct_box.toggled.connect(self._show_mode)
        view.several_box.toggled.connect(self._show_mode)
        self._has_keyless = self._has_keys = False

    def show_entries(self, reading: Reading, entries: Sequence[Entry]) -> dict[int, Entry]:
        """Gives those that the teacher's keys have changed."""
        changed = self.keys.carry_over(reading, entries)
        self._table.show_entries(entries)
        if changed:
            self._table.replace_entries(changed)
        return changed

    def offer(self, *, has_keyless: bool, has_keys: bool) -> None:
        view, self._has_keyless, self._has_keys = self._view, has_keyless, has_keys
        view.key_bar.setVisible(has_keyless or has_keys)
        view.correct_box.setVisible(has_keys)
        self._show_mode()

    def clear(self) -> None:
        self._table.show_entries(())
        self.keys.clear()
        self._view.correct_box.setChecked(False)
        self._view.several_box.setChecked(False)

    def first_unanswered(self) -> int | None:
        rows = range(self._table.rowCount() if self._table.unfinished else 0)
        return next((row for row in rows if lacks_only_key(self._table.entry(row))), None)

    def ask_to_discard(self, then: Callable[[], object]) -> None:
        text = translate(
            "library",
            "The {count:,} answers that you picked are not saved.",
            "The answer that you picked is not saved.",
            len(self.keys),
        )
        self._ask(text, self.tr("Discard"), then)

    def ask_to_go_without(self, then: Callable[[], object]) -> None:
        """For keys whose questions are not in the reading on show."""
        self._ask(set_aside_remark(self.keys.set_aside), self.tr("Go on without"), then)

    def _ask(self, text: str, verb: str, then: Callable[[], object]) -> None:
        title, stay = self.tr("Discard your answers?"), Choice(self.tr("Keep them"), glyph="check")
        self._dialog.ask(title, text, stay, Choice(verb, then, "delete"))

    def _show_mode(self) -> None:
        view = self._view
        is_picking = self._has_keyless or view.correct_box.isChecked()
        hint = self.tr("Click each right option, or press its letter.")
        if self._has_keyless and self._has_keys:
            hint = self.tr("Some answers were not found. Click the right options.")
        elif self._has_keyless:
            hint = self.tr("No answers were found in this file. Click each right option.")
        if view.several_box.isChecked():
            hint = self.tr("Click all the right options.")
        hint = hint if is_picking else self.tr("Is a tick in the wrong place?")
        view.show_key_hint(hint, is_picking=is_picking)
        if self.sender() in (view.correct_box, view.several_box) and view.isVisible():
            view.focus_on(self._list)
        self._list.viewport().update()

    def _is_open(self, row: int) -> bool:
        place = self._table.place(row)
        item = self.keys.as_read[place].item
        return has_options(item) and (not item.answers or self._view.correct_box.isChecked())

    def _adds(self, row: int, is_asked: bool) -> bool:
        kind = self.keys.as_read[self._table.place(row)].item.kind
        return is_asked or kind is Kind.SEVERAL or self._view.several_box.isChecked()

    def _click(self, row: int, option: int, adds: bool = False) -> None:
        """A click on the one pick takes it back, but never brings back a key that was changed."""
        is_keyless = not self.keys.as_read[self._table.place(row)].item.answers
        self._pick(
            row, option, adds or (is_keyless and self._table.entry(row).item.answers == (option,))
        )

    def _pick(self, row: int, option: int, adds: bool) -> None:
        entry = self.keys.pick(self._table.place(row), option, adds=self._adds(row, adds))
        self._replace(row, entry)
        if self._list.hasFocus():
            self._view.focus_on(self._list)
        letters = list_text(LETTERS[at] for at in entry.item.answers)
        announce(self._list, f"{self._table.place(row) + 1}: {letters}")

    def _type(self, option: int, adds: bool) -> None:
        row = self._list.currentIndex().row()
        if row >= 0 and self._is_open(row) and option < len(self._table.entry(row).item.options):
            self._pick(row, option, adds)
            if not self._adds(row, adds):
                self._move_on(row)

    def _move_on(self, row: int) -> None:
        """Past the last, to one that was skipped, or else to Play, where a letter does nothing."""
        later = next(filter(self._is_open, range(row + 1, self._table.rowCount())), None)
        if (following := self.first_unanswered() if later is None else later) is not None:
            self._list.go_to(following)
        elif self._list.hasFocus() and self._view.play_button.isEnabled():
            self._view.focus_on(self._view.play_button)

    def _type_elsewhere(self, event: QKeyEvent) -> None:
        """With the focus on a button, a letter may give a key, but never changes one."""
        row = self._list.currentIndex().row()
        if row >= 0 and self._list.isVisible() and not self._table.entry(row).item.answers:
            focus = self._view.focusWidget()
            self._list.setFocus()
            if not self._list.take_key(event) and focus:
                focus.setFocus()

    def _type_on_card(self, event: QKeyEvent) -> None:
        if self._list.take_key(event):
            self._list.show_card()

    def _take_back(self) -> None:
        row = self._list.currentIndex().row()
        if row >= 0 and self._is_open(row):
            self._replace(row, self.keys.take_back(self._table.place(row)))

    def _replace(self, row: int, entry: Entry) -> None:
        before = self._table.entry(row)
        self._table.replace_entries({self._table.place(row): entry})
        self.changed.emit(before, entry)


def set_aside_remark(count: int) -> str:
    return translate(
        "library",
        "{count:,} answers that you picked are for questions that are not listed now.",
        "An answer that you picked is for a question that is not listed now.",
        count,
    )
