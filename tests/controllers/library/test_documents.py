"""What the import preview shows of a document, and how one is pasted or dragged in."""

import pytest
from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from qtgames.controllers.library import remarks
from tests.driver import Key

QUIZ = """Animals <b>quiz</b>

1. Which lays eggs?
a) Cow
b) Hen
c) Dog

2. Which swims?
a) Cod
b) Owl
c) Ant

3. Which flies?
a) Pig
b) Eel
c) Bee
"""


def copied_quiz():
    """As a word processor offers it: only the HTML has the bold keys."""
    data = QMimeData()
    lines = QUIZ.splitlines()[2:]
    data.setText("\n".join(lines))
    bold = (f"<b>{line}</b>" if line.endswith(("Hen", "Cod", "Bee")) else line for line in lines)
    data.setHtml("".join(f"<p>{line}</p>" for line in bold))
    return data


def right_options(teacher):
    return [entry.item.option_texts[at] for entry in teacher.previewed for at in entry.item.answers]


def test_the_selected_questions_lines_and_those_passed_over_are_shown(teacher, file):
    teacher.drop(file(QUIZ, "Quiz.txt"))
    preview = teacher.preview
    assert preview.source.isVisible()
    teacher.press(Key.Key_Down)
    assert preview.source.toPlainText() == "8\t2. Which swims?\n9\ta) Cod\n10\tb) Owl\n11\tc) Ant"
    assert preview.passed_button.text() == "Unused lines: 1"
    assert not preview.notice.isVisible()
    teacher.click(preview.passed_button)
    assert preview.passed_over.isVisible()
    assert preview.passed_over.toPlainText() == "1\tAnimals <b>quiz</b>"
    preview.passed_button.setFocus()
    teacher.press(Key.Key_Left)
    assert preview.source.isVisible()


@pytest.mark.parametrize("is_dragged", [False, True])
def test_bold_keys_come_along_with_copied_text(teacher, is_dragged):
    teacher.choose_in_menu("library")
    if is_dragged:
        teacher.drop_data(copied_quiz())
    else:
        QGuiApplication.clipboard().setMimeData(copied_quiz())
        teacher.command(Key.Key_V)
        QGuiApplication.clipboard().clear()
    assert right_options(teacher) == ["Hen", "Cod", "Bee"]


def test_text_dragged_into_the_editor_goes_to_its_field(teacher):
    teacher.edit("tables")
    field = teacher.view.name_edit
    data = QMimeData()
    data.setText("Two\nlines")
    teacher.drop_data(data, teacher.centre_of(field), is_copied=False)
    assert "Two" in field.text()
    assert not teacher.app.covering


def test_a_script_with_no_font_is_named(teacher, file, monkeypatch):
    monkeypatch.setattr(remarks, "without_font", lambda letters: letters.replace("ş", ""))
    teacher.drop(file("Question,A,B,Answer\nKaş?,x,y,A\n"))
    assert not teacher.preview.notice.isVisible()
    teacher.drop(file("Question,A,B,Answer\nKaş?,三个,四个,A\n"))
    assert "no font for Chinese," in teacher.preview.notice_text.text()
