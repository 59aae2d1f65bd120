"""The editor screen."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import cast

from PySide6.QtCore import QPoint

from qtgames.banks.checking import without_missing_pictures
from qtgames.banks.drafts import Draft
from qtgames.controllers.library.pictures import EditorPictures
from qtgames.controllers.library.storing import describe_counts, keep, play
from qtgames.controllers.shell import ScreenController, Shell
from qtgames.messages import translate
from qtgames.models.library.editor import BankEditor
from qtgames.models.library.entries import BankToEdit
from qtgames.storage.banks import Version
from qtgames.views.kit.buttons import Button
from qtgames.views.kit.dialog import Choice
from qtgames.views.library.editor import EditorScreen
from qtgames.views.library.picture_sheet import PictureSheet
from qtgames.views.library.picture_sources import looks_like_picture


class EditorController(ScreenController):
    view: EditorScreen
    is_for_teachers = True

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.view = view = EditorScreen()
        self.model = BankEditor(self)
        self.table = self.model.table
        self._key: str | None = None  # None until the bank is in the library
        self._opened: Version | None = None  # what a save expects to find there
        self._saved_name = ""
        self._selected: list[int] = []
        view.grid.show_table(self.table)
        view.grid.say(self.tr("No questions here."))
        view.grid.selectionModel().selectionChanged.connect(self._show_selection)
        self.model.changed.connect(self._show_state)
        view.name_edit.textEdited.connect(self._show_state)
        view.search_edit.textEdited.connect(self._filter)
        view.problems_box.clicked.connect(self._filter)
        view.form.edited.connect(self._change)
        self.pictures = EditorPictures(app, view, self)
        view.without_button.clicked.connect(self._do_without_pictures)
        view.confirm_button.clicked.connect(self._confirm_answers)
        view.add_button.clicked.connect(self._add)
        view.duplicate_button.clicked.connect(self._duplicate)
        view.delete_button.clicked.connect(self._delete)
        view.undo_button.clicked.connect(self._step)
        view.redo_button.clicked.connect(self._step)
        view.topic_button.clicked.connect(self._set_topic)
        for button in view.category_buttons:
            button.clicked.connect(self._set_category)
        view.save_button.clicked.connect(self._save)
        view.play_button.clicked.connect(self._play)
        view.save_button.make_room_for(self.tr("Save"), self.tr("Saved"))
        view.back_button.clicked.connect(self._back)

    def open(self, bank: BankToEdit) -> None:
        name, entries, key, digest, is_saved, place = bank
        self._key, self._saved_name = key, name
        self._opened = Version(name, digest) if key else None
        self.view.name_edit.setText(name)
        self.view.name_edit.setCursorPosition(0)
        self._clear_filter()
        self.model.open(entries, is_saved=is_saved)
        if place is None:
            place = next((at for at, entry in enumerate(entries) if not entry.is_playable), 0)
        self._select(place)
        self.view.show_card()
        self.view.focus_form()

    def settle(self, then: Callable[[], object]) -> None:
        def leave() -> None:
            self.app.open_library(self._key or "")
            then()

        if not self._is_changed:
            leave()
            return
        self.app.dialog.ask(
            self.tr("Save your changes?"),
            self.tr("“{name}” has changes that are not saved.").format(name=self._name),
            Choice(self.tr("Keep editing"), self.view.focus_form, "edit"),
            Choice(self.tr("Save"), partial(self._save_then, leave), "save"),
            Choice(self.tr("Discard"), leave, "delete"),
        )

    def may_close(self) -> bool:
        self.app.work.give_way()
        if self.app.current is self and self._is_changed:
            self.settle(self.app.window.close)
            return False
        return True

    def takes_drop(self, files: Sequence[Path]) -> bool:
        return any(map(looks_like_picture, files))

    def takes_text(self) -> bool:
        return True

    def drag_over(self, point: QPoint) -> None:
        if not self.view.covers:
            self.view.aim_at(point)

    def take_drop(self, files: Sequence[Path]) -> None:
        """With no one question on show, the pictures begin a new one."""
        for cover in self.view.covers:
            if not isinstance(cover, PictureSheet):
                cover.escaped.emit()
        if self.view.covers and not self.pictures.sheet.isVisible():
            return  # a save is under way
        if len(self._selected) != 1:
            self._add()
        self.pictures.take_drop(files)

    @property
    def _name(self) -> str:
        return self.view.name_edit.text()

    @property
    def _is_changed(self) -> bool:
        return not self.model.history.isClean() or self._name != self._saved_name

    # Showing

    def _show_state(self) -> None:
        view, history, unfinished = self.view, self.model.history, self.table.unfinished
        finished = len(self.table.entries) - unfinished
        is_saved = self._key is not None and not self._is_changed
        view.summary.setText(describe_counts(finished, unfinished))
        view.undo_button.setEnabled(history.canUndo())
        view.redo_button.setEnabled(history.canRedo())
        view.save_button.relabel(self.tr("Saved") if is_saved else self.tr("Save"))
        view.save_button.setEnabled(not is_saved)
        view.play_button.setEnabled(finished > 0)

    def _show_selection(self) -> None:
        view = self.view
        self._selected = view.grid.selected_places
        count = len(self._selected)
        view.duplicate_button.setEnabled(count > 0)
        view.delete_button.setEnabled(count > 0)
        view.several_title.setText(translate("library", "Selected: {count:,}").format(count=count))
        view.pages.setCurrentWidget(
            (view.none_page, view.one_page, view.several_page)[min(count, 2)]
        )
        if count == 1:
            entry = self.table.entries[self._selected[0]]
            view.form.show_item(entry.item, entry.set_aside)
            view.show_verdict(entry)

    def _select(self, first: int, last: int | None = None) -> None:
        """Selects those places, or the nearest row that is shown."""
        if self.table.rowCount():
            last = first if last is None else last
            self.view.grid.select_rows(self.table.row_near(first), self.table.row_near(last))
        self._show_selection()

    def _filter(self) -> None:
        place = self._selected[0] if self._selected else 0
        self.table.set_filter(self.view.search_edit.text(), self.view.problems_box.isChecked())
        self._select(place if self.table.shows(place) else 0)

    def _clear_filter(self) -> None:
        self.view.search_edit.clear()
        self.view.problems_box.setChecked(False)
        self.table.set_filter("", False)

    def _reveal(self, place: int) -> None:
        if not self.table.shows(place):
            self._clear_filter()
        self._select(place)

    # Changing

    def _change(self, typed_field: str) -> None:
        (place,) = self._selected
        self.model.change(place, self.view.form.draft, typed_field)
        self.view.show_verdict(self.table.entries[place])

    def _mend(self, draft: Draft) -> None:
        self.model.change(self._selected[0], draft)
        self.view.focus_form()  # the button is about to go
        self._show_selection()

    def _do_without_pictures(self) -> None:
        self._mend(without_missing_pictures(self.view.form.draft))

    def _confirm_answers(self) -> None:
        draft = self.view.form.draft
        self._mend(replace(draft, answers=tuple(range(len(draft.options)))))

    def _add(self) -> None:
        self._reveal(self.model.add(self._selected[-1] if self._selected else None))
        self.view.focus_form()

    def _duplicate(self) -> None:
        copies = self.model.duplicate(self._selected)
        self._reveal(copies[0])
        self._select(copies[0], copies[-1])

    def _delete(self) -> None:
        first = self._selected[0]
        self.model.delete(self._selected)
        self._select(first)

    def _step(self) -> None:
        if places := self.model.step(back=self.sender() is self.view.undo_button):
            self._reveal(places[0])

    def _set_category(self) -> None:
        category = self.view.category_buttons[cast(Button, self.sender())]
        self.model.file_under(self._selected, category=category)

    def _set_topic(self) -> None:
        self.model.file_under(self._selected, topic=self.view.shared_topic_edit.text().strip())

    # Saving

    def _save_then(self, then: Callable[[], object] | None) -> None:
        def finish(key: str, saved: Version) -> None:
            self._key, self._opened, self._saved_name = key, saved, saved.name
            self.view.name_edit.setText(self._saved_name)
            self.model.history.setClean()
            self._show_state()
            if then:
                then()

        keep(self.app, self._key, self._name, self.table.entries, finish, self._opened)

    def _save(self) -> None:
        self._save_then(None)

    def _play(self) -> None:
        if self._key is None or self._is_changed:
            self._save_then(self._play)
        else:
            play(self.app, self._key)

    def _back(self) -> None:
        self.settle(lambda: None)
