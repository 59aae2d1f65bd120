"""Pictures in the editor and in the lists."""

import threading
from dataclasses import replace

import pytest
from PySide6.QtGui import QColor, QGuiApplication, QImage

from qtgames.banks.drafts import Draft
from qtgames.content.pictures.adding import add_picture, missing_picture
from qtgames.controllers.library import pictures
from qtgames.rules.questions.content import Content, Words
from qtgames.rules.questions.keys import Kind
from qtgames.views.library import previews
from tests.controllers.library.teacher import triangle
from tests.driver import Key
from tests.proofreading import Painting

SIDES = Draft.plain("How many sides?", ("3", "4"), 0)
LOST = replace(SIDES, body=Content.of([Words("Sides?"), missing_picture("a.png", "A shape")]))


def shows_colour(widget, colour):
    image, wanted = widget.grab().toImage(), QColor(colour).rgb()
    spots = ((x, y) for x in range(0, image.width(), 3) for y in range(0, image.height(), 3))
    return any(image.pixel(*spot) == wanted for spot in spots)


def test_a_dropped_picture_goes_to_the_field_under_it_and_is_read_on_a_worker(
    teacher, tmp_path, monkeypatch
):
    threads = []
    monkeypatch.setattr(
        pictures,
        "add_picture",
        lambda data: threads.append(threading.current_thread()) or add_picture(data),
    )
    field = teacher.open_draft(SIDES).explanation_edit
    teacher.drop(triangle(tmp_path / "a.png", "#123456"), at=teacher.centre_of(field))
    assert (teacher.message, len(teacher.edited.explanation.pictures)) == ("", 1)
    assert [each is threading.main_thread() for each in threads] == [False]
    teacher.wait()
    assert shows_colour(field, "#123456")
    teacher.command(Key.Key_Z)
    assert teacher.edited == SIDES


def test_a_pasted_picture_is_described_replaced_and_removed(teacher, tmp_path):
    edit = teacher.open_draft(SIDES).text_edit
    QGuiApplication.clipboard().setImage(QImage(triangle(tmp_path / "a.png", size=(3840, 960))))
    teacher.command(Key.Key_V)
    QGuiApplication.clipboard().clear()
    assert [(each.width, each.height) for each in teacher.edited.pictures] == [(1920, 480)]
    sheet, on_it = teacher.controller.pictures.sheet, edit.cursorRect().center()
    on_it.setX(on_it.x() - 20)
    teacher.click_at(edit.viewport().mapTo(teacher.window, on_it))
    teacher.type("A triangle")
    teacher.click(sheet.replace_button)
    teacher.choose_file(teacher.controller.pictures.chooser, triangle(tmp_path / "b.webp"))
    assert [(each.description, each.width) for each in teacher.edited.pictures] == [
        ("A triangle", 480)
    ]
    teacher.command(Key.Key_P)
    teacher.click(sheet.remove_button)
    assert teacher.edited == SIDES


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.png", b"\x89PNG\r\n", "damaged"),
        ("a.tiff", b"II*\0", "not a PNG"),
        ("a.jpg", b"", "empty"),
    ],
)
def test_a_refused_picture_says_why(teacher, tmp_path, name, data, cause):
    teacher.open_draft(SIDES)
    (tmp_path / name).write_bytes(data)
    teacher.drop(tmp_path / name)
    assert f"The picture was not added\n{name}" in teacher.message
    assert cause in teacher.message
    assert teacher.edited == SIDES


def test_a_picture_dropped_with_no_question_chosen_begins_one(teacher, tmp_path):
    teacher.open_draft(SIDES)
    teacher.view.grid.clearSelection()
    teacher.drop(triangle(tmp_path / "a.gif"))
    assert [len(each.item.pictures) for each in teacher.controller.table.entries] == [0, 1]


def test_a_missing_picture_is_found_or_done_without(teacher, tmp_path):
    teacher.open_draft(LOST)
    view = teacher.view
    assert not view.play_button.isEnabled()
    teacher.click(view.without_button)
    assert teacher.edited == replace(SIDES, body=Content("Sides?\n[A shape]"))
    teacher.command(Key.Key_Z)
    teacher.click(view.find_button)
    teacher.choose_file(teacher.controller.pictures.chooser, triangle(tmp_path / "a.png"))
    assert [(each.description, each.width) for each in teacher.edited.pictures] == [
        ("A shape", 480)
    ]
    assert (view.play_button.isEnabled(), view.find_button.isVisible()) == (True, False)


def test_a_question_that_lacks_its_picture_keeps_its_key_in_another_language(teacher):
    key = teacher.keep("Mine", [replace(LOST, options=(Content("3"), Content("3")))])
    teacher.pick(teacher.show("settings").view.language_box, "tr")
    teacher.edit(key)
    assert teacher.edited.answers == (0,)


def test_the_list_shows_kinds_answers_thumbnails_and_drawn_formulas(teacher, tmp_path):
    picture = add_picture(triangle(tmp_path / "a.png", "#123456").read_bytes())
    number = replace(
        Draft.plain("Pi?").with_accepted(Kind.NUMBER, ["3.14", "22/7"]), tolerance=0.01
    )
    drawn = replace(SIDES, body=Content.of([Words(r"\(\frac{3}{7}\)"), picture]))
    teacher.visit(teacher.keep("Mine", [number, drawn]))
    rows = teacher.view.questions
    rows.grab()
    teacher.wait()
    words = " | ".join(Painting(rows).words)
    assert "3.14 | 22/7 | ± 0.01 | A typed number" in words
    assert "frac" not in words
    assert "3/7" not in words
    assert shows_colour(rows, "#123456")
    rows.setFocus()
    teacher.press(Key.Key_Space)
    assert rows.card_sheet.details.text() == "Accepted: 3.14 · 22/7  ± 0.01"
    teacher.press(Key.Key_Right)
    assert rows.card_sheet.card.prompt.body == drawn.body
    teacher.press(Key.Key_Escape)
    assert (rows.hasFocus(), rows.currentIndex().row()) == (True, 1)


def test_thumbnails_are_kept_within_a_bound():
    made, image = previews._Made(), QImage(1000, 1000, QImage.Format.Format_RGB32)
    for number in range(20):
        made.add(number, image)
        assert made.get(0) is not None  # it is in use
    assert made.size <= previews.MOST_BYTES
    assert (made.get(1), made.get(19)) == (None, image)


def test_the_preview_offers_to_play_without_missing_pictures(teacher, file):
    teacher.drop(file("Question,A,B,Answer,Picture\nWhich?,x,y,A,gone.png\n"))
    assert not teacher.preview.play_button.isEnabled()
    teacher.click(teacher.preview.without_pictures_box)
    assert teacher.preview.play_button.isEnabled()
    teacher.click(teacher.preview.without_pictures_box)
    assert not teacher.preview.play_button.isEnabled()


def test_the_preview_offers_to_type_the_backs_of_cards(teacher, file):
    teacher.drop(file("one\tbir\ntwo\tiki\nthree\tüç\nfour\tdört\n"))
    for box, kind in ((teacher.preview.typed_box, "text"), (teacher.preview.flashcards_box, "one")):
        teacher.click(box)
        assert [entry.item.kind for entry in teacher.previewed] == [kind] * 4
    assert not teacher.preview.typed_box.isChecked()
