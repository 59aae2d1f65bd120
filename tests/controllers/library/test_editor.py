import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from qtgames.banks.drafts import Draft
from qtgames.models.library.entries import BankToEdit, Entry
from qtgames.rules.questions.category import Category
from tests.controllers.library.teacher import CONTROL
from tests.driver import Key
from tests.samples import make_question, question

QUESTIONS = tuple(map(question, range(4)))


@pytest.fixture
def editor(teacher):
    teacher.edit(teacher.keep("Mine", QUESTIONS))
    return teacher.view


def texts(teacher):
    return [entry.item.body.text for entry in teacher.controller.table.entries]


def saved(teacher):
    return teacher.app.library.questions(teacher.own_banks["Mine"])


def test_a_new_bank_is_written_by_keyboard_and_checked_as_it_is_typed(teacher):
    teacher.visit()
    teacher.command(Key.Key_N)
    view = teacher.view
    steps = [(0, "Is a<b & c>d?", "2 to 6"), (1, "007", "2 to 6"), (1, "007", "the same")]
    for tabs, text, verdict in steps:
        teacher.press(*[Key.Key_Tab] * tabs)
        QTest.keyClicks(teacher.window.focusWidget(), text)
        assert verdict in view.verdict.text()
    teacher.press(Key.Key_Backspace)
    assert "No option is marked" in view.verdict.text()
    assert not view.play_button.isEnabled()
    teacher.command(Key.Key_Return)
    assert view.card.body.question_text.text() == "Is a<b & c>d?"
    assert [option.mark for option in view.card.options[:2]] == ["passed-over", "right"]
    teacher.command(Key.Key_N)  # a question left wholly blank is nothing to keep
    teacher.command(Key.Key_S)
    key = teacher.own_banks["My questions"]
    assert teacher.app.library.questions(key) == (make_question("Is a<b & c>d?", ("007", "00"), 1),)
    assert teacher.app.library.counts(key) == (1, 0)
    assert view.form.text_edit.hasFocus()


def test_typing_is_undone_a_field_at_a_time(teacher, editor):
    teacher.write(editor.form.text_edit, "Changed?")
    teacher.write(editor.form.options[0].text_edit, "other")
    teacher.command(Key.Key_Z)
    assert (editor.form.draft.body.text, editor.form.draft.option_texts[0]) == (
        "Changed?",
        "right 0",
    )
    teacher.command(Key.Key_Z)
    assert editor.form.draft == Draft.of(QUESTIONS[0])
    assert not editor.save_button.isEnabled()
    teacher.command(Key.Key_Z, CONTROL | Qt.KeyboardModifier.ShiftModifier)
    assert texts(teacher)[0] == editor.card.body.question_text.text() == "Changed?"


def test_typing_on_after_a_save_is_unsaved_again(teacher, editor):
    teacher.write(editor.form.text_edit, "One")
    teacher.command(Key.Key_S)
    assert not editor.save_button.isEnabled()
    teacher.press(Key.Key_X)
    assert editor.save_button.isEnabled()


def test_emptying_an_option_keeps_the_key_on_the_right_one(teacher, editor):
    teacher.click(editor.form.options[2].right_button)
    teacher.write(editor.form.options[0].text_edit, "")
    teacher.click(editor.save_button)
    assert (len((key := saved(teacher)[0].key).options), key.solution.text) == (3, "wrong 0.2")
    teacher.write(editor.form.options[2].text_edit, "")
    assert "No option is marked" in editor.verdict.text()


def test_a_search_narrows_what_a_selection_is_filed_under_or_deleted(teacher, editor):
    teacher.click(editor.duplicate_button)
    teacher.write(editor.search_edit, "WHY 0")
    editor.grid.setFocus()
    teacher.command(Key.Key_A)
    teacher.click(editor.easy_button)
    teacher.write(editor.shared_topic_edit, "AT&T")
    teacher.press(Key.Key_Return)
    teacher.command(Key.Key_S)
    filed = [(each.category, each.topic) for each in saved(teacher)]
    assert filed == [(Category.EASY, "AT&T")] * 2 + [(Category.MODERATE, "Topic")] * 3
    editor.grid.setFocus()
    teacher.press(Key.Key_Delete)
    assert texts(teacher) == ["Question 1?", "Question 2?", "Question 3?"]
    assert editor.none_page.isVisible()
    teacher.click(editor.add_button)
    assert (editor.search_edit.text(), editor.form.draft.body.text) == ("", "")


def test_unfinished_questions_survive_a_save(teacher, editor):
    teacher.click(editor.add_button)
    teacher.write(editor.form.text_edit, "Not done")
    teacher.click(editor.save_button)
    teacher.press(Key.Key_Escape)
    assert teacher.app.library.counts(teacher.own_banks["Mine"]) == (4, 1)
    teacher.click(teacher.view.edit_button)
    assert editor.form.draft.body.text == "Not done"


def test_a_row_with_too_many_options_shows_them_all(teacher):
    draft = Draft.plain("Which?", tuple("abcdefgh"), 7)
    teacher.app.open_editor(BankToEdit("Wide", [Entry.checked(draft)], is_saved=False))
    teacher.wait()
    assert teacher.view.form.draft == draft
    assert "This has 8" in teacher.view.verdict.text()


@pytest.mark.parametrize("choice", ["Keep editing", "Save", "Discard"])
@pytest.mark.parametrize("way_out", ["back", "drop", "close"])
def test_unsaved_work_is_asked_about(teacher, editor, file, way_out, choice):
    teacher.write(editor.form.text_edit, "Changed?")
    if way_out == "back":
        teacher.press(Key.Key_Escape)
    elif way_out == "drop":
        teacher.drop(file("Question,A,B,Answer\nWhich?,x,y,A\n"))
    else:
        assert not teacher.window.close()
    teacher.choose(choice)
    has_left = {
        "back": teacher.view is not editor,
        "drop": teacher.preview.isVisible(),
        "close": not teacher.window.isVisible(),
    }[way_out]
    assert has_left == (choice != "Keep editing")
    assert saved(teacher)[0].body.text == ("Changed?" if choice == "Save" else "Question 0?")


def test_a_failed_save_keeps_the_work_and_the_old_file(teacher, editor, home, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    before = {path: path.read_bytes() for path in (home / "banks").iterdir()}
    teacher.write(editor.form.text_edit, "Changed?")
    monkeypatch.setattr("os.fsync", disk_full)
    teacher.press(Key.Key_Escape)
    teacher.choose("Save")
    assert "No space left" in teacher.message
    assert {path: path.read_bytes() for path in (home / "banks").iterdir()} == before
    teacher.choose("OK")
    assert texts(teacher)[0] == "Changed?"
    teacher.press(Key.Key_Escape)
    assert "Save your changes?" in teacher.message


@pytest.mark.parametrize("select", ["clearSelection", "selectAll"])
def test_enter_leads_to_the_form_only_when_one_question_is_selected(teacher, editor, select):
    editor.grid.setFocus()
    getattr(editor.grid, select)()
    teacher.press(Key.Key_Return)
    assert editor.grid.hasFocus()
