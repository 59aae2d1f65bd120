"""The Classes screen: the classes, and the pupils of the chosen one."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QCheckBox, QFrame, QStackedWidget, QWidget

from qtgames.messages import translate
from qtgames.rules.classes.school_class import SchoolClass
from qtgames.rules.players.profile import LONGEST_NAME, Profile
from qtgames.views.classes.move_sheet import MoveSheet
from qtgames.views.classes.pupil_grid import PupilGrid
from qtgames.views.classes.rows import ClassRow
from qtgames.views.kit.buttons import Button, keep_room, set_style_property
from qtgames.views.kit.form import Page
from qtgames.views.kit.prompt import NamePrompt
from qtgames.views.kit.search_edit import SearchEdit
from qtgames.views.kit.text import FitLabel, TextBlock
from qtgames.views.progress.row_list import RowList


class ClassesScreen(Page):
    form_name = "classes"

    back_button: Button
    new_button: Button
    import_button: Button
    pages: QStackedWidget
    empty_page: QFrame
    paste_button: Button
    file_button: Button
    classes_page: QWidget
    classes: RowList
    name: FitLabel
    rename_button: Button
    archive_button: Button
    delete_button: Button
    all_box: QCheckBox
    count: FitLabel
    search_edit: SearchEdit
    pupil_pages: QStackedWidget
    pupils: PupilGrid
    hint: TextBlock
    add_button: Button
    name_button: Button
    move_button: Button
    remove_button: Button

    class_chosen = Signal(object)  # its id, or None for those in no class
    paste_pressed = Signal()
    text_dropped = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.prompt = NamePrompt(self)
        self.prompt.name_edit.setMaxLength(LONGEST_NAME)
        self.move_sheet = MoveSheet(self)
        self._rows: Sequence[ClassRow] = ()
        self.setAcceptDrops(True)
        self.archive_button.make_room_for(self.tr("Archive"), self.tr("Bring back"))
        for button in (self.rename_button, self.archive_button, self.delete_button):
            keep_room(button)
        self.classes.currentRowChanged.connect(self._report_class)

    def show_way_back(self, *, is_for_lesson: bool, is_next: bool) -> None:
        """One button stands out: the way back if that is the next step, or else Import."""
        self.back_button.relabel(
            self.tr("Back to the lesson") if is_for_lesson else self.tr("Back")
        )
        set_style_property(self.back_button, "kind", "primary" if is_next else "")
        set_style_property(self.import_button, "kind", "" if is_next else "primary")

    def show_classes(self, rows: Sequence[ClassRow], chosen: int | None) -> None:
        """With no rows, it asks for a first list."""
        self.pages.setCurrentWidget(self.classes_page if rows else self.empty_page)
        if rows != self._rows:
            self._rows, position = rows, self.classes.verticalScrollBar().value()
            self.classes.show_rows(rows)
            self.classes.doItemsLayout()
            self.classes.verticalScrollBar().setValue(position)
        if rows:
            self.classes.blockSignals(True)
            self.classes.setCurrentRow([each.class_id for each in rows].index(chosen))
            self.classes.blockSignals(False)

    def show_class(self, school_class: SchoolClass | None) -> None:
        is_archived = bool(school_class and school_class.is_archived)
        self.name.setText(school_class.full_label if school_class else self.tr("In no class"))
        for button in (self.rename_button, self.archive_button, self.delete_button):
            button.setVisible(school_class is not None)
        self.add_button.setEnabled(school_class is not None and not is_archived)
        if is_archived:
            self.archive_button.relabel(self.tr("Bring back"), "undo")
        else:
            self.archive_button.relabel(self.tr("Archive"), "archive")

    def show_pupils(self, pupils: Sequence[Profile], ticked: Collection[int | None]) -> None:
        self.pupils.show_pupils(pupils, ticked)
        self.pupil_pages.setCurrentIndex(not pupils)
        if self.search_edit.text():
            self.hint.setText(self.tr("Nobody here has that name."))
        else:
            self.hint.setText(self.tr("This class has no pupils yet."))
        self.all_box.setEnabled(bool(pupils))
        self.all_box.setChecked(bool(pupils) and all(each.id in ticked for each in pupils))
        count = translate("classes", "{count} ticked", "{count} ticked", len(ticked))
        advice = self.tr("Tick pupils to move or remove them.") if pupils else ""
        self.count.setText(count if ticked else advice)
        self.name_button.setEnabled(len(ticked) == 1)
        for button in (self.move_button, self.remove_button):
            button.setEnabled(bool(ticked))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.paste_pressed.emit()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        _copy_text(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        _copy_text(event)

    def dropEvent(self, event: QDropEvent) -> None:
        _copy_text(event)
        self.text_dropped.emit(event.mimeData().text())

    def _report_class(self, row: int) -> None:
        if row >= 0:
            self.class_chosen.emit(self._rows[row].class_id)


def _copy_text(event: QDropEvent) -> None:
    event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the source deletes it
    event.setAccepted(event.mimeData().hasText() and not event.source())
