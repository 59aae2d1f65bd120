"""Long and right-to-left questions, in both games."""

import pytest
from PySide6.QtGui import QFontMetricsF

from qtgames.controllers.launch import GivenBank
from qtgames.rules.questions.content import Content
from qtgames.views.questions.typeset import Typeset
from tests.driver import Key, asking
from tests.samples import make_question, question
from tests.school_questions import longest_that_must_fit

WORDS = "Which of these rather long statements about the wide world is true "


def showing(launch, game, question):
    driver = launch(game, size=(1280, 720), rolls=[6], bank=GivenBank("One", [question]))
    driver.press(Key.Key_Space, Key.Key_Space)
    driver.finish_animations()
    card = driver.view.question_card
    assert card.isVisible()
    return driver, card


def smallest_text(card):
    """In pixels. It fails if any is cut off or has to be scrolled to."""
    for area in (card.scroll_area, card.body.scroll_area):
        assert area.verticalScrollBar().maximum() == 0
    labels = [each for each in (card.body.question_text, card.body.explanation) if each.isVisible()]
    options = [each for each in card.options if each.isVisible()]
    for part in (*labels, *options):
        assert part.height() >= part.heightForWidth(part.width())
        assert part.visibleRegion().boundingRect() == part.rect()
    sizes = [round(each.font().pixelSize() * each.zoom) for each in labels]
    return min(*sizes, *(each.text_font.pixelSize() for each in options))


def long_question(length, option_length, filler=WORDS):
    options = tuple(f"{n} {filler * 200}"[:option_length] for n in range(6))
    return make_question((filler * 2000)[:length], options, 0)


@pytest.mark.parametrize("game", ["snakes", "diamond"])
@pytest.mark.parametrize("filler", [WORDS, "x"], ids=["words", "no spaces"])
def test_300_characters_and_six_options_of_100_fit_at_1280_by_720(launch, game, filler):
    _, card = showing(launch, game, long_question(300, 100, filler))
    assert smallest_text(card) >= 14


@pytest.mark.parametrize("preset", ["relaxed", "classroom", "rounds"])
def test_300_characters_four_options_of_80_and_a_picture_fit_at_22_pixels(launch, preset):
    question = longest_that_must_fit().to_question()
    assert [len(each.text) for each in question.contents] == [302, 80, 80, 80, 80, 302]
    game = asking(launch, preset, question, size=(1280, 720))
    card = game.view.question_card
    for _ in ("asked", "explained"):
        assert smallest_text(card) >= 22
        ((_, picture),) = card.body.picture.typeset(card.body.picture.width()).pictures
        assert picture.width() >= 180
        for seat in game.state.round.waiting:
            game.controller.model.respond(seat, 0)
        game.controller.model.reveal()
        game.wait()
    assert card.body.explanation.isVisible()


def test_the_pop_up_lies_over_the_board_and_leaves_the_clocks_and_players_in_view(launch):
    game = asking(launch, "race", question(), size=(1280, 720))
    view, popup = game.view, game.view.popup

    def on_top_of(widget):
        return view.childAt(widget.mapTo(view, widget.rect().center()))

    assert popup.card.isAncestorOf(on_top_of(view.board))
    for part in (view.ring, view.bar.pause_button, popup.ring, popup.players):
        assert on_top_of(part) is part
    assert [row.player.name for row in popup.players.rows] == ["Red", "Computer"]


@pytest.mark.parametrize("game", ["snakes", "diamond"])
def test_a_longer_one_scrolls_by_key(launch, game):
    driver, card = showing(launch, game, long_question(2000, 1200))
    driver.tap(Key.Key_PageDown)
    assert card.scroll_area.verticalScrollBar().value() > 0
    assert driver.window.size().toTuple() == (1280, 720)


@pytest.mark.parametrize(("text", "is_cramped"), [("0.75", True), ("0 75", False)])
def test_a_number_that_is_broken_at_its_point_counts_as_a_broken_word(qapp, text, is_cramped):
    width = QFontMetricsF(qapp.font()).horizontalAdvance(text) - 2
    assert Typeset(Content(text), qapp.font(), width).is_cramped == is_cramped


@pytest.mark.parametrize(
    ("text", "is_mirrored"),
    [
        ("ما هي عاصمة مصر؟", True),
        ("3. מה בירת צרפת?", True),
        ("Is مصر big?", False),
        ("CPU هو اختصار لأي جزء؟", True),
        ("مصر is the name of which country?", False),
        ("Is السلام عليكم ورحمة الله kind?", False),
    ],
)
def test_arabic_and_hebrew_run_right_to_left_with_their_options(launch, text, is_mirrored):
    _, card = showing(launch, "diamond", make_question(text, ("1", "2"), 0))
    button = card.options[0]
    picture = button.grab().toImage()
    row = [picture.pixelColor(x, picture.height() // 2) for x in range(picture.width())]
    assert (row.index(button.badge) > picture.width() / 2) == is_mirrored


@pytest.mark.parametrize(("second", "colours"), [("Yellow", 1), ("Banana", 3)])
def test_no_key_is_coloured_if_an_option_names_a_colour(launch, second, colours):
    asked = make_question("Which?", ("Apple", second, "Pear"), 0)
    driver = launch("treasure", bank=GivenBank("One", [asked]))
    driver.press(Key.Key_Return)
    keys = [each.grab().toImage() for each in driver.view.question_card.options[:3]]
    assert len({key.pixel(key.width() - 20, key.height() // 2) for key in keys}) == colours
