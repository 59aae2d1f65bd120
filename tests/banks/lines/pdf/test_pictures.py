"""Pictures come as they are seen and where they stand. Decoration does not come."""

from PIL import Image

from qtgames.content.pictures import store
from tests.banks.lines.pdf.pages import (
    HEIGHT,
    box,
    column,
    image,
    line,
    lines,
    question,
    text,
    texts,
)

ASKED = text(50, 150, "1. What is this?")
OPTIONS = column(50, 300, ["A) One", "B) Two"])


def colour_of(picture):
    with Image.open(store.path_of(picture)) as opened:
        return opened.convert("RGB").getpixel((opened.width // 2, opened.height // 2))


def test_an_image_is_cropped_as_on_the_page():
    cropped = f"q 60 {HEIGHT - 260} 50 100 re W n {image(60, 160, 200, 100)} Q "
    (picture,) = lines(ASKED + cropped + OPTIONS)[1].runs
    assert (colour_of(picture), round(picture.height / picture.width)) == ((255, 0, 0), 2)


def test_an_image_on_a_turned_page():
    page = text(50, 400, "1. What is this?") + image(60, 410, 90, 30) + text(50, 470, "A) One")
    page += text(50, 484, "B) Two")
    (picture,) = lines(f"0 1 -1 0 {HEIGHT} 0 cm {page}")[1].runs
    assert (colour_of(picture), round(picture.width / picture.height)) == ((255, 0, 0), 3)


def test_a_drawing_takes_its_labels():
    triangle = line((100, 260), (200, 260), (100, 180), (100, 260))
    labels = text(135, 272, "4 cm") + text(72, 225, "3 cm") + text(155, 215, "x")
    assert texts(ASKED + triangle + labels + OPTIONS) == [
        "1. What is this?",
        "▣",
        "A) One",
        "B) Two",
    ]


def test_a_picture_beside_the_options_is_the_questions():
    page = ASKED + column(50, 164, ["A) One", "B) Two", "C) Three"]) + image(300, 160, 80, 60)
    assert texts(page)[:3] == ["1. What is this?", "▣", "A) One"]


def test_options_that_are_pictures():
    pictures = image(70, 170, 60, 60) + image(220, 170, 60, 60, "0000ff")
    for labels in (
        text(50, 200, "A)") + text(200, 200, "B)"),
        text(95, 245, "A)") + text(245, 245, "B)"),
    ):
        (found,) = lines(ASKED + pictures + labels)[1:]
        shown = [run.text.strip() if hasattr(run, "text") else colour_of(run) for run in found.runs]
        assert list(filter(None, shown)) == ["A)", (255, 0, 0), "B)", (0, 0, 255)]


def test_a_small_picture_that_recurs_is_kept_as_an_option_but_not_as_an_icon():
    page = ASKED + image(36, 141, 10, 10) + text(50, 170, "A)") + text(95, 170, "B)")
    page += image(64, 161, 10, 10) + image(109, 161, 10, 10)
    assert texts(page) == ["1. What is this?", "A) ▣\tB) ▣"]


def test_logos_watermarks_rules_and_boxes_are_no_pictures():
    decoration = image(480, 30, 60, 50) + image(40, 140, 300, 200, "eeeeee")
    decoration += line((50, 100), (550, 100)) + box(20, 20, 555, 800) + box(50, 400, 300, 80)
    found = texts(*(decoration + column(50, 160, question(number)) for number in (1, 2)))
    assert found == [each for number in (1, 2) for each in question(number) if each]
