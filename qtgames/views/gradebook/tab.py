"""The Gradebook tab of Progress, and its two sheets."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtWidgets import QButtonGroup, QComboBox, QWidget

from qtgames.messages import translate
from qtgames.rules.gradebook.grid import By
from qtgames.storage.history.scope import Period
from qtgames.views.gradebook.day_edit import DayEdit
from qtgames.views.gradebook.grid_view import GridView
from qtgames.views.kit.buttons import Button, keep_room
from qtgames.views.kit.form import Form
from qtgames.views.kit.lines import LineLabel
from qtgames.views.kit.overlay import Overlay
from qtgames.views.kit.search_edit import SearchEdit
from qtgames.views.kit.text import FitLabel, TextBlock
from qtgames.views.progress.missed_list import MissedList

PERIODS = (*Period, None)  # the last is for days that were chosen one by one


class GradebookTab(Form):
    form_name = "gradebook"

    class_box: QComboBox
    period_box: QComboBox
    first_edit: DayEdit
    last_edit: DayEdit
    topics_button: Button
    lessons_button: Button
    questions_button: Button
    search_edit: SearchEdit
    doubts_button: Button
    grid: GridView
    note: FitLabel
    export_button: Button
    parents_button: Button

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.tabs = QButtonGroup(self)
        for index, each in enumerate(
            (self.topics_button, self.lessons_button, self.questions_button)
        ):
            self.tabs.addButton(each, index)
        self.period_box.addItems([*(each.label for each in Period), self.tr("Chosen days")])
        keep_room(self.doubts_button)
        self.doubts_button.make_room_for(*map(self._doubts_label, (1, 88)))
        self.doubts_button.hide()

    def show_filters(
        self, classes: Sequence[str], chosen: int, period: Period | None, days: tuple[date, date]
    ) -> None:
        if classes != [self.class_box.itemText(row) for row in range(self.class_box.count())]:
            self.class_box.clear()
            self.class_box.addItems(classes)
        self.class_box.setCurrentIndex(chosen)
        self.period_box.setCurrentIndex(PERIODS.index(period))
        self.first_edit.show_day(days[0])
        self.last_edit.show_day(days[1])

    def show_kind(self, by: By) -> None:
        self.tabs.button(list(By).index(by)).setChecked(True)
        hints = {
            By.TOPIC: self.tr("Find a topic"),
            By.LESSON: self.tr("Find a lesson"),
            By.QUESTION: self.tr("Find a question"),
        }
        self.search_edit.setPlaceholderText(hints[by])

    def show_doubts(self, questions: Sequence[int]) -> None:
        self.doubts_button.relabel(self._doubts_label(len(questions)))
        self.doubts_button.setVisible(bool(questions))
        self.grid.show_doubted(questions)

    def _doubts_label(self, count: int) -> str:
        return translate("gradebook", "Check {count} keys", "Check {count} key", count)


class AnswersSheet(Overlay):
    form_name = "gradebook_answers"

    title: LineLabel
    summary: TextBlock
    questions: MissedList
    close_button: Button


class DoubtSheet(Overlay):
    form_name = "gradebook_doubt"

    place: FitLabel
    reason: FitLabel
    question: MissedList
    close_button: Button
    next_button: Button
    accept_button: Button
    open_button: Button
