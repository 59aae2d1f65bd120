"""The Gradebook tab, through the window."""

import csv
import io
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from PySide6.QtCore import QDate, QLocale, QPoint, Qt
from PySide6.QtTest import QAbstractItemModelTester, QTest

from qtgames.banks.drafts import Draft
from qtgames.models.disk_queue import DiskQueue
from qtgames.storage.history.answers import question_id
from tests.controllers.library.teacher import Teacher
from tests.driver import Key, fire, pick
from tests.gradebooks import RIGHT, WRONG, StoredClass, about, click_cell, marks, two_classes
from tests.histories import at, missed_game
from tests.school_questions import ask, triangle
from tests.views.paper.reading import pages_of


class Reader(Teacher):
    @property
    def tab(self):
        return self.view.gradebook

    @property
    def book(self):
        return self.controller.gradebook

    def open(self):
        self.app.go_home()
        self.choose_in_menu("progress")
        self.click(self.view.gradebook_button)
        fire(self.book.doubts.model.timer)
        self.finish_work()
        self.wait()

    def column(self, section):
        """As a screen reader would get it."""
        table = self.tab.grid.model()
        return [
            (table.headerData(row, Qt.Orientation.Vertical), table.index(row, section).data())
            for row in range(table.rowCount())
        ]

    def click_heading(self, section):
        header = self.tab.grid.horizontalHeader()
        point = QPoint(header.sectionViewportPosition(section) + 20, 20)
        self.click_at(header.viewport().mapTo(self.window, point))


@pytest.fixture
def teacher(qapp, database):
    user = Reader()
    user.app.history.now = lambda: at(6, 4)
    yield user
    user.close()


@pytest.fixture
def opened(teacher, database):
    teacher.seven_a = two_classes(database)
    teacher.open()
    return teacher


def plain(text):
    return text.translate(dict.fromkeys(map(ord, "\u200e\u2068\u2069")))


def test_one_click_says_who_is_weak_in_fractions_and_another_who_is_strong(opened):
    QAbstractItemModelTester(opened.tab.grid.model(), opened.window)  # a fault is a Qt warning
    opened.click_heading(2)
    assert opened.column(2)[:6] == [
        *[("Whole class", "50%"), ("All teams", "")],
        *[("Bo", "20%"), ("Ada", "75%"), ("Cy", ""), ("Di", "")],
    ]
    opened.click_heading(2)
    assert [name for name, _ in opened.column(2)[2:6]] == ["Ada", "Bo", "Cy", "Di"]
    for names in (["Ada", "Bo", "Cy", "Di"], ["Di", "Cy", "Bo", "Ada"]):
        opened.click(opened.tab.grid.corner)
        assert [name for name, _ in opened.column(0)[2:6]] == names


def test_a_double_click_sorts_once_and_opens_once(opened):
    opened.double_click(opened.tab.grid.horizontalHeader().viewport())
    table = opened.book.model.table
    assert (table.sorted_by, table.is_descending) == (2, False)
    grid, window = opened.tab.grid, opened.window
    point = grid.viewport().mapTo(window, grid.visualRect(table.index(0, 0)).center())
    QTest.mouseDClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    assert opened.book.answers.sheet.isVisible()


def test_a_search_adds_up_the_topics_that_it_finds(opened):
    opened.seven_a.play("Bo", marks("Adding fractions", 10, 10), at(6, 4))
    opened.app.history.changed.emit()
    opened.write(opened.tab.search_edit, "FRAC")
    table = opened.tab.grid.model()
    headings = [table.heading(section) for section in range(table.columnCount())]
    assert headings == ["These together", "Adding fractions", "Fractions"]
    assert opened.column(0)[2:5] == [("Ada", "75%"), ("Bo", "60%"), ("Cy", "")]
    click_cell(opened, 3, 0)
    assert opened.book.answers.sheet.summary.text() == "12 of 20 right (60%)"
    assert len(opened.book.answers.sheet.questions.rows) == 20


def test_a_members_cell_is_the_teams_and_leads_to_the_teams_answers(opened):
    opened.click(opened.tab.lessons_button)
    texts = ["In team Red: 2 of 3", "In team Blue: 1 of 3", "Took no part", ""]
    assert [text for _, text in opened.column(3)[2:6]] == texts
    click_cell(opened, 4, 3)
    assert not opened.book.answers.sheet.isVisible()
    click_cell(opened, 2, 3)
    sheet = opened.book.answers.sheet
    assert plain(sheet.title.text()) == "Team Red · Angles"
    assert "not their own mark" in sheet.summary.text()
    first = plain(sheet.questions.rows[0].words).splitlines()
    assert first[:3] == ["Angles 2?", "Right answer: yes (the key)", "Wrong: maybe (3 Jun 2025)"]


def test_a_second_lesson_of_the_day_gives_both_their_times(opened):
    again = opened.seven_a.lesson("Quiz")
    opened.seven_a.play("Bo", marks("Angles", 0, 6), at(6, 4) + 600, again)
    opened.app.history.changed.emit()
    opened.click(opened.tab.lessons_button)
    headings = [opened.book.model.table.heading(section) for section in (2, 3, 4)]
    assert headings == ["12:10 · Quiz", "12:00 · Quiz", "Angles"]


def test_the_keyboard_sorts_opens_and_comes_back(opened):
    opened.tab.grid.setFocus(Qt.FocusReason.TabFocusReason)
    opened.press(Key.Key_Right, Key.Key_Right, Key.Key_Space)
    assert opened.column(2)[2] == ("Bo", "20%")
    opened.press(Key.Key_Left, Key.Key_Return)
    lines = plain(opened.book.answers.sheet.questions.rows[0].words).splitlines()
    assert lines[0] == "Angles 1?"
    assert lines[2:4] == ["Wrong: no (Ada)", "Timed out (Cy)"]
    opened.press(Key.Key_Escape)
    assert opened.window.focusWidget() is opened.tab.grid


def test_the_answers_keep_their_pictures_and_typed_text_and_come_in_pages(opened, database):
    pictured = ask("Shapes", ["How long?", triangle()], ["$\\sqrt{2}$", "2"], 0).to_question()
    missed_game(database, [pictured], at(6, 4), ("Di", opened.seven_a.ids["Di"]))
    opened.seven_a.play("Di", marks("Sums", 40, 40), at(6, 4))
    opened.app.history.changed.emit()
    names = opened.tab.grid.verticalHeader()
    opened.click_at(names.mapTo(opened.window, QPoint(9, names.sectionViewportPosition(5) + 9)))
    questions = opened.book.answers.sheet.questions
    assert questions.rows[0].body == pictured.body
    assert questions.count() == 30
    questions.end_reached.emit()
    assert questions.count() == 41


def test_it_says_why_overall_differs_from_an_unfinished_lessons_mark(teacher, database):
    answers = {"Ada": marks("Sums", 3, 3)}
    StoredClass(database, "7A", answers).set_for_a_mark("Test", 12, answers, at(6, 2))
    teacher.open()
    assert teacher.tab.note.text().startswith("Click a heading")
    teacher.click(teacher.tab.lessons_button)
    assert [teacher.column(section)[1][1] for section in (0, 1)] == ["3 of 3", "3 of 12"]
    assert teacher.tab.note.text().endswith("and not in Overall.")


def test_class_and_days_narrow_it_and_the_class_is_remembered(opened):
    tab = opened.tab
    assert tab.first_edit.date() == QDate(2025, 6, 2)
    pick(tab.period_box, "Today")
    assert opened.column(0)[0] == ("Whole class", "2 of 4")
    tab.last_edit.setDate(QDate(2025, 6, 2))
    assert opened.book.model.days == (date(2025, 6, 2), date(2025, 6, 2))
    assert tab.period_box.currentText() == "Chosen days"
    assert opened.column(0)[:2] == [("Whole class", "50%"), ("Ada", "75%")]
    tab.first_edit.setDate(QDate(2025, 7, 1))
    assert tab.note.text() == "Nothing was answered on these days."
    assert len(opened.column(0)) == 5
    pick(tab.period_box, "All time")
    pick(tab.class_box, "7B")
    opened.app.reload()
    opened.open()
    assert opened.column(0)[2] == ("Eve", "0 of 5")
    opened.app.go_home()
    opened.app.open_gradebook(opened.seven_a.scope.class_id)
    assert opened.tab.class_box.currentText() == "7A"


def test_the_calendar_picks_a_day(opened):
    edit = opened.tab.first_edit
    QTest.mouseClick(edit, Qt.MouseButton.LeftButton, pos=QPoint(edit.width() - 10, 15))
    calendar = edit.calendarWidget()
    assert calendar.isVisible()
    calendar.activated.emit(QDate(2025, 6, 4))
    assert opened.column(0)[0] == ("Whole class", "2 of 4")


def test_with_nobody_it_leads_to_making_a_class(teacher):
    teacher.open()
    assert teacher.view.empty_title.text() == "No classes yet"
    teacher.click(teacher.view.empty_button)
    assert teacher.controller is not teacher.controller_of("progress")


def test_it_saves_the_grid_the_answers_and_the_pages(opened, tmp_path, monkeypatch):
    def export(kind):
        opened.click(opened.tab.export_button)
        chooser = opened.book.table_saver.chooser
        chooser.selectNameFilter(chooser.nameFilters()[kind])
        opened.choose_file(chooser, path := tmp_path / f"{kind}.csv")
        opened.press(Key.Key_Return)
        return io.StringIO(path.read_text(encoding="utf-8-sig"))

    opened.click(opened.tab.lessons_button)
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("en_GB"))
    assert list(csv.reader(export(1)))[3][-1] == "In team Red: 2 of 3"
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("de_DE"))
    assert [len(row) for row in csv.reader(export(2), delimiter=";")] == [12] * (1 + 26 + 6)
    opened.click(opened.tab.parents_button)
    opened.choose_file(opened.book.pages_saver.chooser, tmp_path / "pages.pdf")
    assert len(pages_of((tmp_path / "pages.pdf").read_bytes())) == 4


@pytest.mark.parametrize("has_viewer", [True, False])
def test_a_saved_pdf_can_be_opened(opened, tmp_path, monkeypatch, has_viewer):
    def open_url(url):
        asked.append(Path(url.toLocalFile()))
        return has_viewer

    asked, dialog, path = [], opened.app.dialog, tmp_path / "7A #1.pdf"
    monkeypatch.setattr("PySide6.QtGui.QDesktopServices.openUrl", open_url)
    opened.click(opened.tab.parents_button)
    opened.choose_file(opened.book.pages_saver.chooser, path)
    assert (dialog.second_button.text(), asked) == ("Open", [])
    opened.click(dialog.second_button)
    assert (asked, dialog.isVisible()) == ([path], not has_viewer)
    assert has_viewer or dialog.title.text() == "No program here opens a PDF"


@pytest.fixture
def miskeyed(teacher, database):
    """The third question of the teacher's bank."""
    questions = [about("Sums", 0), about("Sums", 1), about("Odd")]
    teacher.bank = teacher.keep("Mine", questions)
    stored = StoredClass(database, "7A", "ABCDEFGH", teacher.bank)
    for place, name in enumerate(stored.ids):
        odd = questions[2], WRONG if place < 6 else RIGHT
        stored.play(name, [*marks("Sums", 12 - place, 12), odd], at(6, 1))
    teacher.open()
    assert teacher.tab.doubts_button.text() == "Check 1 key"
    teacher.click(teacher.tab.doubts_button)
    return teacher


def test_a_doubtful_key_leads_to_its_question_and_goes_once_it_is_changed(miskeyed):
    sheet = miskeyed.book.doubts.sheet
    assert sheet.reason.text() == "Of the 4 stronger pupils, 4 gave the same other answer."
    miskeyed.click(sheet.open_button)
    miskeyed.finish_work()
    assert miskeyed.controller is miskeyed.controller_of("editor")
    assert miskeyed.view.grid.currentIndex().row() == 2
    mended = replace(Draft.of(about("Odd")), answers=(WRONG,))
    miskeyed.app.library.store(miskeyed.bank, "Mine", [mended], lambda _: None)
    miskeyed.open()
    assert not sheet.isVisible()
    assert not miskeyed.tab.doubts_button.isVisible()


def test_a_look_for_keys_that_gave_way_to_a_grid_starts_again(miskeyed):
    miskeyed.app.go_home()
    miskeyed.app.open_progress()
    miskeyed.click(miskeyed.tab.questions_button)
    fire(miskeyed.book.doubts.model.timer)
    miskeyed.finish_work()
    assert list(miskeyed.tab.grid.doubted) == [question_id(about("Odd"))]


def test_a_key_that_the_teacher_stands_by_is_not_pointed_out_again(miskeyed):
    miskeyed.click(miskeyed.book.doubts.sheet.accept_button)
    assert not miskeyed.book.doubts.sheet.isVisible()
    miskeyed.open()
    assert not miskeyed.tab.doubts_button.isVisible()


def test_a_worker_that_outlasts_the_history_does_not_wait_for_ever(qapp):
    queue = DiskQueue()
    queue.close(1)
    with pytest.raises(RuntimeError, match="closed"):
        queue.call(bool)
