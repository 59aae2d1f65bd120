"""Typing options one after another in the editor."""

from PySide6.QtTest import QTest

from tests.driver import Key


def test_tab_goes_from_option_to_option_and_the_keyboard_marks_one(teacher):
    teacher.visit()
    teacher.command(Key.Key_N)
    form = teacher.view.form
    for text in ("10 cm", "100 cm", "1000 cm"):
        teacher.tap(Key.Key_Tab)
        QTest.keyClicks(teacher.window.focusWidget(), text)
    assert (form.draft.option_texts, form.draft.answer) == (("10 cm", "100 cm", "1000 cm"), None)
    teacher.command(Key.Key_Return)
    assert form.draft.answer == 2
    teacher.press(*[Key.Key_Tab] * 5, Key.Key_Space)  # past three empty options and one circle
    assert form.draft.answer == 1
