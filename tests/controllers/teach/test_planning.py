"""Choosing the class, the questions and the minutes."""

from threading import Event

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from qtgames.controllers.launch import GivenBank
from qtgames.games.snakes import SNAKES
from qtgames.models.disk_queue import DiskQueue
from qtgames.models.teach import syllabus
from qtgames.rules.questions.category import Category
from qtgames.storage.history.answers import question_id
from qtgames.storage.settings import Settings
from qtgames.views.teach.screen import NoClass
from tests.driver import Key
from tests.lessons import add_class, click_row, drag, open_teach, place_of, quiz, start
from tests.people import click_tile


def plan_of(user):
    return user.controller_of("teach").model.plan


def topic_rows(sheet):
    return [sheet.topics.item(row).checkState().name for row in range(sheet.topics.count())]


def test_a_file_is_imported_from_the_questions_and_is_then_the_lessons(teacher, tmp_path):
    (path := tmp_path / "Rivers.txt").write_text("1. Longest?\nA) Nile\nB) Po\nAnswer: A\n")
    view, chooser = teacher.view, teacher.controller.ticking.chooser
    teacher.click(view.questions_button)
    teacher.click(view.question_sheet.import_button)
    teacher.choose_file(chooser, path)
    teacher.click(teacher.preview.cancel_button)
    teacher.click(view.question_sheet.import_button)
    teacher.choose_file(chooser, path)
    assert teacher.preview.play_button.text() == "Teach or play"
    teacher.click(teacher.preview.play_button)
    teacher.finish_work()
    assert (teacher.view, view.question_sheet.isVisible()) == (view, False)
    assert (plan_of(teacher).title, plan_of(teacher).class_id) == (
        "Rivers",
        teacher.school_class.id,
    )


def test_with_no_class_two_presses_start_a_lesson_on_a_fitted_board(arrive):
    user = arrive(board=None)
    user.click(user.view.teach_button)
    assert not user.view.teams_button.isEnabled()
    user.press(Key.Key_Return)
    state = user.state
    assert [each.name for each in state.setup.players] == ["Red", "Blue", "Green", "Yellow"]
    assert (state.board.name, state.rules.game_minutes) == ("Lesson of 20 min", 20)
    assert state.rules.with_time_limit_of(usual := SNAKES.preset("classroom").rules) == usual
    assert not user.view.is_covered


def test_marks_need_a_class_and_adding_one_leads_back_to_the_lesson(arrive):
    user = arrive()
    view = open_teach(user)
    user.click(view.own_pace_button)
    user.click(view.mark_button)
    assert view.notice_text.text().startswith("No marks will be kept.")
    assert view.notice_glyph.isVisible()
    click_tile(user, view.classes, NoClass.NEW)
    back = user.view.back_button
    assert (back.text(), bool(back.property("kind"))) == ("Back to the lesson", False)
    add_class(user, "7B", ["Ada", "Bo"])
    assert back.property("kind") == "primary"
    user.click(back)
    user.finish_work()
    assert user.view is view
    assert "No marks" not in view.notice_text.text()
    user.app.open_classes()
    assert (back.text(), bool(back.property("kind"))) == ("Back", False)


def test_the_choices_are_remembered(teacher, arrive):
    view, other = teacher.view, add_class(teacher, "7B", ["Ada", "Bo", "Cy"])
    click_tile(teacher, view.classes, other.id)
    teacher.click(view.counter.fewer_button)
    teacher.click(view.longer_button)
    plan = plan_of(teacher)
    assert (plan.title, plan.class_id, plan.minutes) == ("Week 1", other.id, 25)
    assert (list(map(len, plan.teams.members)), plan.syllabus.is_shuffled) == ([1, 1, 1], False)
    later = arrive(seed=2)
    assert not open_teach(later).play_panel.isVisible()
    assert plan_of(later) == plan


@pytest.mark.parametrize(
    "damage",
    [
        7,
        {"minutes": 7},
        {"class_id": 99},
        {"syllabus": {"sources": [{"name": "Gone", "selection": {"bank": "own:gone"}}]}},
    ],
)
def test_damaged_or_outdated_choices_give_the_usual_ones(arrive, damage):
    Settings().set("teach", damage)
    Settings().set("teach classes", {"0": {"teams": {"members": [[1]]}}, "5": []})
    user = arrive()
    assert open_teach(user).start_button.isEnabled()
    plan = plan_of(user)
    assert (plan.title, plan.class_id, plan.minutes) == ("General knowledge", None, 20)
    assert len(plan.teams.members) == 4


def test_the_teams_and_minutes_keep_within_their_limits(teacher):
    view = teacher.view
    for button, count in ((view.counter.more_button, 6), (view.counter.fewer_button, 2)):
        for _ in range(5):
            teacher.click(button)
        assert len(plan_of(teacher).teams.members) == count
    for button, minutes in ((view.longer_button, 60), (view.shorter_button, 5)):
        for _ in range(12):
            teacher.click(button)
        assert plan_of(teacher).minutes == minutes


def test_the_dial_is_turned_by_a_click_or_a_drag(teacher):
    dial = teacher.view.dial
    middle, reach = dial.mapTo(teacher.window, dial.rect().center()), dial.width() * 2 // 5
    teacher.click_at(middle + QPoint(0, reach))
    teacher.click_at(middle)
    assert plan_of(teacher).minutes == 30
    drag(teacher, middle + QPoint(-reach // 2, -reach), middle + QPoint(reach // 2, -reach))
    assert plan_of(teacher).minutes == 60  # from 55, and no further than the top


def test_too_few_questions_are_warned_of_and_the_minutes_can_be_fitted(teacher):
    view = teacher.view
    assert view.notice_text.text() == (
        "There are only 12 questions. A lesson of 20 min needs about 29. Some will come again."
    )
    teacher.click(view.fit_button)
    assert (plan_of(teacher).minutes, view.notice_glyph.isVisible()) == (5, False)
    assert view.notice_text.text().startswith("Here: 35. Absent: 0.")


def test_several_banks_and_topics_are_ticked_at_once(teacher):
    second = teacher.keep("Week 2", [*quiz("Second", 6), *quiz("First", 2)])
    view, sheet = teacher.view, teacher.view.question_sheet
    teacher.click(view.questions_button)
    click_tile(teacher, sheet.banks, second)
    assert view.questions_count.text() == "18 questions"  # two are in both
    click_row(teacher, sheet.topics, 1)
    assert topic_rows(sheet)[:4] == ["PartiallyChecked", "Unchecked", "Checked", "Checked"]
    assert plan_of(teacher).title == "Week 1 (Adding) + Week 2"
    assert sheet.count.text() == "13 questions · A lesson of 20 min needs about 29."
    click_row(teacher, sheet.topics, 0)
    click_row(teacher, sheet.topics, 3)
    assert topic_rows(sheet) == ["Checked"] * 3 + ["Unchecked"] * 3
    assert view.questions_count.text() == "12 questions"


def test_with_no_questions_it_does_not_start(teacher):
    view, sheet = teacher.view, teacher.view.question_sheet
    teacher.click(view.questions_button)
    teacher.click(sheet.moderate_box)
    (source,) = plan_of(teacher).syllabus.sources
    assert source.selection.categories == (Category.EASY, Category.DIFFICULT)
    teacher.press(Key.Key_Escape)
    assert (view.start_button.isEnabled(), view.notice_text.text()) == (
        False,
        "There are no questions to ask. Choose some.",
    )


def test_a_double_click_ticks_a_bank_once(teacher):
    teacher.click(teacher.view.questions_button)
    tile = place_of(teacher, teacher.view.question_sheet.banks, 1)
    QTest.mouseDClick(teacher.window.windowHandle(), Qt.MouseButton.LeftButton, pos=tile)
    teacher.wait()
    assert len(plan_of(teacher).syllabus.sources) == 2


def test_a_bank_that_cannot_be_read_is_named_and_the_others_are_asked(teacher, home):
    teacher.controller.model.questions.toggle_bank("tables")
    next((home / "banks").glob("*.jsonl")).unlink()
    assert open_teach(teacher).notice_text.text() == "“Week 1” cannot be read."
    start(teacher)
    teacher.press(Key.Key_Space)
    assert teacher.card.question.id.startswith("drill:tables")


@pytest.mark.parametrize(("bank", "starts"), [("tables", True), (None, False)])
def test_start_waits_for_a_slow_count_and_stops_at_its_warning(teacher, monkeypatch, bank, starts):
    counted, count = Event(), syllabus._stock_of
    monkeypatch.setattr(syllabus, "_stock_of", lambda *given: counted.wait() and count(*given))
    monkeypatch.setattr(DiskQueue, "patience", 0)
    screen = teacher.controller
    screen.model.questions.forget_count()
    screen.model.choose_bank(bank or teacher.bank)
    teacher.click(screen.view.start_button, wait=False)
    assert (teacher.controller, screen.view.questions_count.text()) == (
        screen,
        "Counting the questions…",
    )
    counted.set()
    teacher.wait()
    assert (teacher.controller is not screen) == starts


def test_play_after_an_import_offers_the_lesson_and_the_childrens_modes(arrive, tmp_path):
    user, path = arrive(board=None), tmp_path / "Rivers.csv"
    path.write_text("Question,A,B,Answer\nLongest?,Nile,Seine,A\n")
    user.drop(path)
    user.click(user.preview.play_button)
    view = user.view
    assert (plan_of(user).title, view.start_button.hasFocus()) == ("Rivers", True)
    assert [tile.caption for tile in view.ways.tiles] == [
        "Rival race",
        "Treasure hunt",
        "Other ways",
    ]
    click_tile(user, view.ways, view.ways.tiles[0].value)
    user.press(Key.Key_Space)
    assert (user.controller.game.name, user.card.question.body.text) == ("rivals", "Longest?")


def test_the_bank_on_the_command_line_comes_first(teacher, arrive):
    later = arrive(bank=GivenBank("Given", quiz("Given", 3)))
    assert open_teach(later).questions_title.text() == "Given"


def test_questions_can_be_handed_over_to_be_taught_again(teacher):
    other, questions = add_class(teacher, "7B", ["Ada", "Bo"]), quiz("First", 12)
    again = [(teacher.bank, question_id(questions[place])) for place in (7, 2)]
    teacher.app.open_teach(class_id=other.id, again=[*again, ("own:gone", 5)])
    assert (plan_of(teacher).title, teacher.view.questions_count.text()) == (
        "Again: Week 1",
        "2 questions",
    )
    click_tile(teacher, teacher.view.classes, NoClass.JUST_TEAMS)
    assert (plan_of(teacher).title, teacher.view.again_button.isEnabled()) == ("Week 1", False)
    click_tile(teacher, teacher.view.classes, other.id)
    start(teacher)
    teacher.press(Key.Key_Space)
    assert teacher.card.question == questions[7]
