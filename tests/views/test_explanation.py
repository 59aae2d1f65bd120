"""An explanation takes its room from the question, never from the options."""

import pytest
from PySide6.QtCore import QPoint

from qtgames.controllers.launch import GivenBank
from tests.driver import Key
from tests.samples import make_question

WORDS = "Which of these rather long statements about the wide world is true " * 40


def places(card):
    return [
        (each.mapTo(card.window(), QPoint()), each.size(), each.text_font) for each in card.options
    ]


@pytest.mark.parametrize("game", ["snakes", "diamond"])
@pytest.mark.parametrize(
    ("asked", "explained", "scrolls"), [(20, 60, False), (150, 150, False), (2000, 2000, True)]
)
def test_the_options_stay_put_and_all_of_it_can_be_read(launch, game, asked, explained, scrolls):
    question = make_question(WORDS[:asked], tuple("abcd"), 0, explanation=WORDS[:explained])
    driver = launch(game, rolls=[6], bank=GivenBank("One", [question]))
    driver.press(Key.Key_Space, Key.Key_Space)
    card = driver.view.question_card
    before = places(card)
    driver.answer(right=False)
    driver.wait()
    assert places(card) == before
    assert card.body.explanation.visibleRegion().contains(QPoint(20, 8))
    bar = card.body.scroll_area.verticalScrollBar()
    assert (bar.maximum() > 0) == scrolls
    for _ in range(20):
        driver.tap(Key.Key_PageDown)
    assert bar.value() == bar.maximum()
