"""Long and right-to-left questions, in both games."""

import pytest

from qtgames.controllers.launch import GivenBank
from tests.driver import Key
from tests.samples import make_question

WORDS = "Which of these rather long statements about the wide world is true "


def showing(launch, game, question):
    driver = launch(game, size=(1280, 720), rolls=[6], bank=GivenBank("One", [question]))
    driver.press(Key.Key_Space, Key.Key_Space)
    driver.finish_animations()
    card = driver.view.question_card
    assert card.isVisible()
    return driver, card


def long_question(length, option_length, filler=WORDS):
    options = tuple(f"{n} {filler * 200}"[:option_length] for n in range(6))
    return make_question((filler * 2000)[:length], options, 0)


@pytest.mark.parametrize("game", ["snakes", "diamond"])
@pytest.mark.parametrize("filler", [WORDS, "x"], ids=["words", "no spaces"])
def test_300_characters_and_six_options_of_100_fit_at_1280_by_720(launch, game, filler):
    _, card = showing(launch, game, long_question(300, 100, filler))
    assert card.content.size() == card.scroll_area.size()
    for part in (card.question_text, *filter(lambda each: each.isVisible(), card.options)):
        assert part.height() >= part.heightForWidth(part.width())
        assert round(part.font().pixelSize() * part.zoom) >= 14


@pytest.mark.parametrize("game", ["snakes", "diamond"])
def test_a_longer_one_scrolls_by_key(launch, game):
    driver, card = showing(launch, game, long_question(2000, 400))
    driver.tap(Key.Key_PageDown)
    assert card.scroll_area.verticalScrollBar().value() > 0
    assert driver.window.size().toTuple() == (1280, 720)


@pytest.mark.parametrize(
    ("text", "is_mirrored"),
    [("ما هي عاصمة مصر؟", True), ("3. מה בירת צרפת?", True), ("Is مصر big?", False)],
)
def test_arabic_and_hebrew_run_right_to_left_with_their_options(launch, text, is_mirrored):
    _, card = showing(launch, "diamond", make_question(text, ("1", "2"), 0))
    button = card.options[0]
    picture = button.grab().toImage()
    row = [picture.pixelColor(x, picture.height() // 2) for x in range(picture.width())]
    assert (row.index(button.badge) > picture.width() / 2) == is_mirrored
