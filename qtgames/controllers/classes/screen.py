"""Makes, renames, archives and deletes classes."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from qtgames.controllers.classes.naming import ask_name
from qtgames.controllers.classes.pupils import PupilActions
from qtgames.controllers.shell import ScreenController, Shell
from qtgames.errors import BadInputError
from qtgames.messages import translate
from qtgames.rules.classes.school_class import SchoolClass
from qtgames.rules.classes.search import Group, Search
from qtgames.views.classes.rows import ClassRow
from qtgames.views.classes.screen import ClassesScreen
from qtgames.views.kit.dialog import Choice
from qtgames.views.kit.overlay import Overlay

if TYPE_CHECKING:
    from qtgames.controllers.classes.importing import ListImporting


class ClassesController(ScreenController):
    view: ClassesScreen
    is_for_teachers = True

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.view = view = ClassesScreen()
        self._classes = app.classes
        self._pupils = PupilActions(app, view)
        self._back: Callable[[], None] = app.open_players
        self._is_for_lesson = False
        self._chosen: int | None = 0  # None for those in no class; 0 until one is chosen
        view.back_button.clicked.connect(self._go_back)
        view.escaped.connect(self._go_back)
        view.class_chosen.connect(self._choose)
        view.new_button.clicked.connect(self._ask_for_new)
        view.import_button.clicked.connect(self._import)
        view.paste_button.clicked.connect(self._import)
        view.file_button.clicked.connect(self._choose_file)
        view.paste_pressed.connect(self._paste)
        view.text_dropped.connect(self._take_text)
        view.add_button.clicked.connect(self._add_pupils)
        view.rename_button.clicked.connect(self._ask_to_rename)
        view.archive_button.clicked.connect(self._archive)
        view.delete_button.clicked.connect(self._ask_to_delete)
        self._classes.changed.connect(self._follow_classes)

    @cached_property
    def importing(self) -> ListImporting:
        from qtgames.controllers.classes.importing import ListImporting

        importing = ListImporting(self.app, self.view, self)
        importing.added.connect(self._choose)
        return importing

    def open(self, back: Callable[[], None], is_for_lesson: bool) -> None:
        self._back, self._is_for_lesson = back, is_for_lesson
        self._show_way_back()

    def enter(self) -> None:
        self.app.roster.refresh()
        self._classes.refresh()
        self._show()

    def leave(self) -> None:
        for sheet in self.view.findChildren(Overlay):
            sheet.uncover()

    def takes_drop(self, files: Sequence[Path]) -> bool:
        return True

    def takes_text(self) -> bool:
        return True

    def take_drop(self, files: Sequence[Path]) -> None:
        self._clear_the_way()
        self.importing.open_files(files)

    def _take_text(self, text: str) -> None:
        self._clear_the_way()
        self.importing.open_text(text)

    def _clear_the_way(self) -> None:
        self.app.work.give_way()
        for sheet in (self.app.dialog, self.view.prompt, self.view.move_sheet):
            sheet.uncover()

    def _go_back(self) -> None:
        self._back()

    def _follow_classes(self) -> None:
        if self.app.current is self:
            self._show()

    def _choose(self, class_id: int | None) -> None:
        self._chosen = class_id
        self._show()

    def _show(self) -> None:
        classes = self._classes.all()
        rows = [ClassRow.of(each) for each in sorted(classes, key=lambda each: each.is_archived)]
        if classes and (rest := Search(Group.NO_CLASS).among(self.app.roster.stored(), classes)):
            rows.insert(len(self._classes.active()), ClassRow.of_the_rest(len(rest)))
        if rows and self._chosen not in (each.class_id for each in rows):
            self._chosen = rows[0].class_id
        self.view.show_classes(rows, self._chosen)
        self.view.show_class(self._classes.find(self._chosen))
        self._pupils.show_class(self._chosen)
        self._show_way_back()

    def _show_way_back(self) -> None:
        chosen = self._classes.find(self._chosen)
        is_next = self._is_for_lesson and bool(chosen and chosen.pupils)
        self.view.show_way_back(is_for_lesson=self._is_for_lesson, is_next=is_next)

    def _import(self) -> None:
        self.importing.open_text()

    def _choose_file(self) -> None:
        self.importing.choose_file()

    def _paste(self) -> None:
        self.importing.paste()

    def _add_pupils(self) -> None:
        if chosen := self._classes.find(self._chosen):
            self.importing.open_text(name=chosen.name)

    def _ask_for_new(self) -> None:
        ask_name(self.app, self.view.prompt, self.tr("Name the new class"), self._add)

    def _add(self, text: str) -> None:
        self._choose(self._classes.add(self._classes.checked_name(text)).id)

    def _ask_to_rename(self) -> None:
        if chosen := self._classes.find(self._chosen):
            rename = partial(self._update, chosen, is_archived=chosen.is_archived)
            ask_name(self.app, self.view.prompt, self.tr("Rename the class"), rename, chosen.name)

    def _update(self, school_class: SchoolClass, text: str, *, is_archived: bool) -> None:
        name = self._classes.checked_name(text, school_class)
        self._classes.update(school_class, name, is_archived=is_archived)

    def _archive(self) -> None:
        if not (chosen := self._classes.find(self._chosen)):
            return
        try:
            if chosen.is_archived:
                self._classes.checked_name(chosen.name, chosen)
        except BadInputError:
            bring_back = partial(self._update, chosen, is_archived=False)
            title = self.tr("Another class has its name now. Give it a new one.")
            ask_name(self.app, self.view.prompt, title, bring_back, chosen.name)
        else:
            self._classes.update(chosen, chosen.name, is_archived=not chosen.is_archived)

    def _ask_to_delete(self) -> None:
        shown = self._chosen
        self._classes.refresh()
        if not (chosen := self._classes.find(shown)):  # another window got there first
            return
        going = self._classes.only_in(chosen)
        lines = [self.tr("The class and its lessons are deleted for good, from the backups too.")]
        choices = [Choice(self.tr("Delete"), partial(self._delete, chosen, going), "delete")]
        if going:
            lines += [_going(len(going)), self.tr("Only the class: its pupils stay as players.")]
            only_class = Choice(self.tr("Only the class"), partial(self._delete, chosen, ()))
            choices = [replace(choices[0], text=self.tr("Delete all")), only_class]
        if staying := len(chosen.pupils - going):
            lines.append(_staying(staying))
        self.app.dialog.ask(
            self.tr("Delete “{name}”?").format(name=chosen.label),
            "\n\n".join(lines),
            Choice(self.tr("Keep it")),
            *choices,
        )

    def _delete(self, school_class: SchoolClass, pupil_ids: Collection[int]) -> None:
        self.view.setFocus()  # the button that has it may be about to be hidden
        self._classes.delete(school_class, pupil_ids)


def _going(count: int) -> str:
    return translate(
        "classes",
        "Delete all: {count} pupils go too, with their answers, games and collections.",
        "Delete all: {count} pupil goes too, with their answers, games and collection.",
        count,
    )


def _staying(count: int) -> str:
    return translate(
        "classes",
        "{count} pupils are in another class too, and stay.",
        "{count} pupil is in another class too, and stays.",
        count,
    )
