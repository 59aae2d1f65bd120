"""Emphasis, code, pasted text and formulas in the editor's fields."""

from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QGuiApplication, QImage, QTextDocument
from PySide6.QtTest import QTest

from qtgames.banks.drafts import Draft
from qtgames.rules.questions.content import Code, Content, Emphasis, Picture, Words
from qtgames.views.library import content_document as documents
from tests.driver import Key
from tests.rich_strategies import contents

PICTURE = Picture("", "A <b>cat</b>", source="cat.png")
RICH = Content.of(
    [
        Words("😀 one\ntwo ", Emphasis.BOLD | Emphasis.ITALIC),
        Words("x<y", Emphasis.CODE),
        Code("if a:\n\n\tb()"),
        Code("c()"),
        PICTURE,
        PICTURE,
        Words("1. a\n2.\xa0b", Emphasis.UNDERLINE),
    ]
)


def body(teacher):
    return teacher.edited.body


@settings(max_examples=150, suppress_health_check=list(HealthCheck))
@given(contents())
def test_a_field_holds_any_content(qapp, drawn):
    document = QTextDocument()
    for content in (drawn, RICH):
        documents.write(document, content)
        assert documents.read(document) == content


def test_editing_one_field_keeps_the_others_exactly(teacher):
    draft = Draft(RICH, (RICH, Content(" two\r\nlines\u2029 ")), (1,), explanation=RICH)
    teacher.open_draft(draft)
    teacher.type("!")
    longer = Content.of([*RICH.parts, Words("!", Emphasis.UNDERLINE)])
    assert teacher.edited == replace(draft, body=longer)


@pytest.mark.parametrize("by_key", [True, False])
@pytest.mark.parametrize(
    ("name", "key"), [("bold", "B"), ("italic", "I"), ("underline", "U"), ("code", "E")]
)
def test_a_selection_is_emphasised_as_one_step(teacher, name, key, by_key):
    form = teacher.open_draft(Draft())
    button = getattr(form.tools, f"{name}_button")
    teacher.type("\tIt is not")
    teacher.select_back(3)
    teacher.command(Key(ord(key))) if by_key else teacher.click(button)
    assert teacher.edited.options[0].parts == (
        Words("It is "),
        Words("not", Emphasis[name.upper()]),
    )
    assert button.isChecked()
    teacher.command(Key.Key_Z)
    assert teacher.edited.options == (Content("It is not"),)


@pytest.mark.parametrize("fence", ["", "```\n"])
def test_a_program_in_plain_text_stays_code_beside_emphasis(teacher, fence):
    teacher.open_draft(Draft.plain(f"Run\n{fence}for n in x:\n    print(n)\n{fence}What shows"))
    teacher.select_back(5)
    teacher.command(Key.Key_B)
    code = Code("for n in x:\n    print(n)")
    assert body(teacher).parts == (
        Words("Run"),
        code,
        Words("What "),
        Words("shows", Emphasis.BOLD),
    )


def test_emphasis_takes_a_whole_formula(teacher):
    teacher.open_draft(Draft.plain(r"Is \(x+1\) odd"))
    teacher.select_back(7)
    teacher.command(Key.Key_I)
    assert body(teacher).parts == (Words("Is "), Words(r"\(x+1\) odd", Emphasis.ITALIC))


def test_enter_goes_to_the_next_option_and_shift_enter_to_the_next_line(teacher):
    teacher.open_draft(Draft())
    teacher.type("\tone\ntwo")
    teacher.tap(Key.Key_Return, Qt.KeyboardModifier.ShiftModifier)
    teacher.type("lines")
    assert teacher.edited.options == (Content("one"), Content("two\nlines"))


def test_words_from_a_word_processor_are_pasted_as_typed(teacher):
    typed, data = "a<b> **c**  $2\xa0&amp;\n\td", QMimeData()
    data.setText(typed)
    data.setHtml("<b>other</b>")
    data.setImageData(QImage(8, 8, QImage.Format.Format_RGB32))
    teacher.open_draft(Draft()).text_edit.insertFromMimeData(data)
    assert body(teacher) == Content(typed)


def test_what_is_copied_from_one_field_to_another_stays_whole(teacher):
    form = teacher.open_draft(Draft(RICH))
    teacher.command(Key.Key_A)
    teacher.command(Key.Key_C)
    teacher.write(form.explanation_edit, "old")
    teacher.select_back(3)
    teacher.command(Key.Key_V)
    QGuiApplication.clipboard().clear()
    assert teacher.edited.explanation == RICH


@pytest.mark.parametrize(
    ("text", "selected", "steps", "made"),
    [
        ("Add 3", 1, ("fraction", "4"), r"Add \(\frac{3}{4}\)"),
        ("Take x+1", 4, ("power", "2"), r"Take \((x+1)^{2}\)"),
        ("", 0, ("a", "subscript", "n\t", "≤", "nth_root", "3\t8"), r"\(a_{n}\le \sqrt[3]{8}\)"),
        (r"😀 \(x^2\)+1", 9, ("root",), r"😀 \(\sqrt{x^{2}+1}\)"),
        (r"So $$\frac12$$", 0, ("+", "50%"), r"So \[\frac{1}{2}+50\%\]"),
        (r"So $\frac12$", 0, (), r"So $\frac12$"),
        ("Find 3", 1, ("fraction",), r"Find \(\frac{3}{\square}\)"),
        ("20", 0, ("°",), "20°"),
    ],
)
def test_the_palette_builds_wraps_and_opens_again(teacher, text, selected, steps, made):
    teacher.open_draft(Draft.plain(text))
    teacher.select_back(selected)
    teacher.build_formula(*steps)
    assert body(teacher) == Content(made)
    teacher.command(Key.Key_Z)
    assert body(teacher) == Content(text)


def test_a_formula_is_built_mended_and_drawn_by_keyboard(teacher):
    teacher.open_draft(Draft())
    teacher.command(Key.Key_R)
    sheet = teacher.view.formula_sheet
    teacher.type("x^10")
    teacher.press(Key.Key_Right)
    teacher.type("+y_")
    teacher.wait()
    assert (sheet.drawn.formula.source, sheet.hint.text()) == (
        r"x^{10}+y_{\square}",
        "The subscript",
    )
    teacher.press(Key.Key_Backspace)
    teacher.type(r"\nonsense")
    teacher.wait()
    assert "nonsense" in sheet.drawn.cause
    teacher.command(Key.Key_Z)
    teacher.type("\n!")
    assert body(teacher) == Content(r"\(x^{10}+y\)!")


def test_a_double_click_opens_a_formula_and_escape_leaves_it(teacher):
    edit = teacher.open_draft(Draft.plain(r"\(\frac{1}{2}+\oops\)", "ab", 0)).text_edit
    assert "is shown as it was typed" in teacher.view.verdict.text()
    point = edit.viewport().mapTo(teacher.window, edit.cursorRect().center() / 2)
    QTest.mouseDClick(teacher.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    boxes = teacher.view.formula_sheet.boxes
    assert [each.text() for each in boxes.edits] == ["", "1", "2", r"+\oops"]
    teacher.type("9")
    teacher.press(Key.Key_Escape)
    teacher.type("?")
    assert body(teacher) == Content(r"\(\frac{1}{2}+\oops\)?")
