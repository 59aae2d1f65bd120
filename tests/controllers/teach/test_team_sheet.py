"""Dealing the pupils into teams, moving them and marking them absent."""

from statistics import fmean

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from qtgames.storage.settings import settings_path
from tests import proofreading as proof
from tests.driver import Key
from tests.lessons import NAMES, add_class, click_row, drag, open_teach, place_of
from tests.people import click_tile


@pytest.fixture
def sheet(teacher):
    teacher.click(teacher.view.teams_button)
    return teacher.view.team_sheet


def teams_of(user):
    return user.controller_of("teach").model.plan.teams


def first_red(sheet):
    return sheet.columns[0].pupils.pupils[0].id


def test_a_click_on_a_name_and_one_on_a_team_move_it(teacher, sheet):
    pupil = first_red(sheet)
    click_row(teacher, sheet.columns[0].pupils, 0)
    teacher.click(sheet.columns[2].move_button)
    assert teams_of(teacher).team_of(pupil) == 2
    teacher.click(sheet.absent_button)  # nobody is in hand now
    assert teams_of(teacher).absent == set()


def test_a_name_is_dragged_to_absent_and_back(teacher, sheet):
    pupil, strip = (
        first_red(sheet),
        sheet.absent.mapTo(teacher.window, sheet.absent.rect().center()),
    )
    drag(teacher, place_of(teacher, sheet.columns[0].pupils, 0), strip)
    assert teams_of(teacher).absent == {pupil}
    drag(teacher, place_of(teacher, sheet.absent, 0), place_of(teacher, sheet.columns[3].pupils, 4))
    assert (teams_of(teacher).absent, teams_of(teacher).team_of(pupil)) == (set(), 3)


def test_a_drag_that_ends_nowhere_or_is_escaped_moves_nobody(teacher, sheet):
    before, name = teams_of(teacher), place_of(teacher, sheet.columns[0].pupils, 0)
    drag(teacher, name, sheet.title.mapTo(teacher.window, sheet.title.rect().center()))
    drag(teacher, name, blue := place_of(teacher, sheet.columns[1].pupils, 0), lets_go=False)
    teacher.press(Key.Key_Escape)
    QTest.mouseRelease(teacher.window.windowHandle(), Qt.MouseButton.LeftButton, pos=blue)
    assert (teams_of(teacher), sheet.isVisible()) == (before, True)


def test_the_keyboard_alone_moves_them(teacher, sheet):
    _, second, third, fourth, *_ = (each.id for each in sheet.columns[0].pupils.pupils)
    teacher.press(Key.Key_Tab, Key.Key_Tab, Key.Key_Down, Key.Key_6, Key.Key_3, Key.Key_0)
    teacher.press(Key.Key_Space, Key.Key_Tab, Key.Key_Return)
    teams = teams_of(teacher)
    assert (teams.team_of(second), teams.absent, teams.team_of(fourth)) == (2, {third}, 1)


def test_each_class_keeps_its_teams_and_absences_last_for_the_day(teacher, sheet):
    pupil, other = first_red(sheet), add_class(teacher, "7B", ["Ada", "Bo", "Cy"])
    click_row(teacher, sheet.columns[0].pupils, 0)
    teacher.click(sheet.absent_button)
    teacher.click(sheet.done_button)
    before = teams_of(teacher)
    click_tile(teacher, teacher.view.classes, other.id)
    assert "Empty teams: Yellow." in teacher.view.notice_text.text()
    click_tile(teacher, teacher.view.classes, teacher.school_class.id)
    assert teams_of(teacher) == before
    tomorrow = teacher.app.history.now() + 24 * 3600
    teacher.app.history.now = lambda: tomorrow
    open_teach(teacher)
    assert teams_of(teacher) == before.moved(pupil, 0)
    assert not any(name in settings_path().read_text(encoding="utf-8") for name in NAMES)


def test_dealing_evenly_goes_by_their_own_answers(teacher, sheet):
    teacher.click(sheet.even_button)
    assert "at random" in sheet.hint.text()
    rights = dict(zip(sorted(teams_of(teacher).present), [*range(20), *range(8)], strict=False))

    def answer(database):
        database.query(
            "INSERT INTO games VALUES (1, 'snakes', 0, 0, '', '', '', 0, 0, '', 1, 0, '')"
        )
        database.query("INSERT INTO questions (id, text, right_option) VALUES (1, '', '')")
        rows = [(pupil, n < right) for pupil, right in rights.items() for n in range(20)]
        with database.transaction() as connection:
            sql = "INSERT INTO answers VALUES (1, ?, ?, 1, 0, '', '', 1, ?, NULL, NULL)"
            connection.executemany(sql, [(number, *row) for number, row in enumerate(rows)])

    teacher.app.history.fetch(answer)
    teacher.click(sheet.counter.more_button)
    average = fmean(rights.values())
    means = [
        fmean(rights.get(each, average) for each in team) for team in teams_of(teacher).members
    ]
    assert (len(means), max(means) - min(means) < 0.4) == (5, True)
    assert "28 of 35" in sheet.hint.text()


@pytest.mark.parametrize("count", [2, 3, 4, 5, 6])
def test_35_long_names_all_show_at_once(teacher, sheet, count):
    teacher.controller.model.teams.change_count(count - 4)
    teacher.wait()
    painting = proof.Painting(sheet)
    assert painting.faults == []
    assert set(NAMES) <= {each.replace("\u2028", "") for each in painting.words}
    assert not any(column.pupils.verticalScrollBar().isVisible() for column in sheet.columns)
