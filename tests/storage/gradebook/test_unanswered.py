"""A lesson for a mark is out of all its questions, wherever that mark shows."""

from dataclasses import replace
from datetime import date

import pytest
from PySide6.QtCore import Qt

from qtgames.models.gradebook.table import OVERALL, GradeTable
from qtgames.rules.gradebook.grid import By
from qtgames.storage.gradebook.grids import read_grid
from qtgames.storage.gradebook.tables import read_tables
from tests.gradebooks import StoredClass, marks
from tests.histories import at


@pytest.fixture
def stored(database):
    """Of 20 questions, Ada answers one, Bo all, and Cy none."""
    stored = StoredClass(database, "7A", ["Ada", "Bo", "Cy"])
    answers = {"Ada": marks("Sums", 1, 1), "Bo": marks("Sums", 8, 20)}
    stored.set_for_a_mark("Test", 20, answers, at(6, 2))
    return stored


def first_column(database, scope, by=By.LESSON):
    grid = read_grid(database, scope, by).grid
    cells = (row.cell(grid.columns[0].key) for row in grid.rows)
    return [(*cell.score, cell.unanswered) for cell in cells]


def test_the_mark_is_out_of_all_the_questions_and_a_topic_out_of_the_answers(database, stored):
    assert first_column(database, stored.scope) == [(9, 40, 19), (1, 20, 19), (8, 20, 0), (0, 0, 0)]
    assert first_column(database, stored.scope, By.TOPIC)[:2] == [(9, 21, 0), (1, 1, 0)]


def test_answers_of_another_day_are_not_unanswered(database, stored):
    database.query("UPDATE answers SET answered = ? WHERE number > 10", [at(6, 3)])
    database.query("UPDATE games SET touched = ?", [at(6, 3)])
    scope = replace(stored.scope, last=date(2025, 6, 2))
    assert first_column(database, scope)[1:3] == [(1, 20, 19), (8, 10, 0)]
    scope = replace(stored.scope, first=date(2025, 6, 3))
    assert first_column(database, scope)[1:3] == [(0, 0, 0), (0, 10, 0)]


@pytest.mark.parametrize(
    "setup",
    ["'{'", "x'ff00'", "'[]'", *(f"json_set(setup, '$.rules.quota', {n})" for n in (0, -1, "'x'"))],
)
def test_a_lesson_by_the_clock_or_with_a_damaged_setup_is_out_of_its_answers(
    database, stored, setup
):
    database.query(f"UPDATE games SET setup = {setup}")
    assert first_column(database, stored.scope)[1] == (1, 1, 0)


def test_the_screen_says_it_sorts_by_it_and_adds_it_up(database, stored):
    stored.play("Ada", marks("Sums", 9, 9), at(6, 1))
    table = GradeTable()
    table.show_grid(read_grid(database, stored.scope, By.LESSON).grid)
    table.sort(2)
    assert [row.name for row in table.rows] == ["Whole class", "Ada", "Bo", "Cy"]
    assert [table.index(1, section).data() for section in (OVERALL, 2)] == ["100%", "1 of 20"]
    said = table.index(1, 2).data(Qt.ItemDataRole.AccessibleTextRole)
    assert said.endswith("1 of 20 right (5%) · 19 unanswered · Answers given: 1 of 1 right")
    table.find("test")
    assert table.index(1, OVERALL).data() == "5%"


def test_a_spreadsheet_has_the_mark_as_a_number_and_the_unanswered_last(database, stored):
    lessons, topics = read_tables(database, stored.scope, ["lessons", "topics"])
    assert lessons.headings[4:] == ["Test (2025-06-02)", "Unanswered: Test (2025-06-02)"]
    assert lessons.rows[1:3] == [["Ada", 1, 1, "1 of 1", 0.05, 19], ["Bo", 8, 20, 0.4, 0.4, None]]
    assert topics.rows[1] == ["Ada", 1, 1, "1 of 1", "1 of 1"]
