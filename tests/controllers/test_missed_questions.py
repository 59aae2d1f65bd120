"""Missed questions of every kind and content, on the end sheet and in Progress."""

import pytest
from PySide6.QtCore import QPoint

from qtgames.rules.game import Ask, BeginMarking, Respond, Reveal
from qtgames.rules.questions.keys import Kind
from qtgames.rules.questions.question import Card
from qtgames.rules.questions.round import Marked
from qtgames.rules.snakes.house_rules import SnakesRules
from qtgames.rules.snakes.state import SnakesState
from qtgames.storage.history.progress import Tally, progress
from qtgames.storage.history.scope import Scope
from qtgames.views.game.end import Result
from qtgames.views.progress.pdf import progress_pdf
from qtgames.views.questions.enlarged import EnlargedPicture
from tests.controllers.test_progress import NOW, opened, words  # noqa: F401
from tests.driver import Key
from tests.histories import missed_game, setup_of, store
from tests.samples import CLASSIC, make_question, typed
from tests.school_questions import school_questions, triangle
from tests.views.paper.reading import LABELS_ARE_OUTLINES, images_in, pages_of


@pytest.fixture
def ended(launch):
    game = launch("snakes")
    game.view.end.show_result(Result("Time is up", "", "time-up"), school_questions())
    game.click(game.view.end.review_button)
    return game


def enlarged(game):
    shown = game.window.findChildren(EnlargedPicture)
    return [each.view.picture for each in shown if each.isVisible()]


def test_the_end_sheet_gives_the_whole_answer_of_each_kind(ended):
    said = "\n\n".join(words(ended.view.end.missed))
    assert "Right answer: 12.6 ± 0.05" in said
    assert "Right answer: two quarters, 0.5, 50%" in said
    assert "Right answer: A trapezium\nIt has just one pair" in said
    assert "Right answer: salt Also right: table salt; common salt.\nChemists" in said
    assert "Accents do not matter." in said
    assert "\\" not in said


def test_a_long_list_appears_before_its_last_rows_are_laid_out(ended, qtbot):
    missed = ended.view.end.missed
    assert (missed.count(), missed.is_ready(0), missed.is_ready(19)) == (20, True, False)
    qtbot.waitUntil(lambda: missed.is_ready(19))
    missed.scrollToBottom()
    ((picture, place),) = missed.pictures_of(19)
    assert picture.description == "The sun setting behind hills"
    assert missed.viewport().rect().contains(place.center().toPoint())


def test_a_click_or_enter_enlarges_a_picture(ended):
    ended.wait()
    missed = ended.view.end.missed
    ((picture, place),) = missed.pictures_of(0)
    middle = missed.viewport().mapTo(ended.window, place.center().toPoint())
    ended.click_at(middle + QPoint(round(place.width()), 0))
    assert enlarged(ended) == []
    ended.click_at(middle)
    assert enlarged(ended) == [picture]
    ended.press(Key.Key_Escape)
    assert (enlarged(ended), ended.view.end.isVisible()) == ([], True)
    missed.setFocus()
    missed.setCurrentRow(0)
    ended.press(Key.Key_Return)
    assert enlarged(ended) == [picture]


def test_progress_shows_the_pictures_of_a_bank_that_is_gone(opened, database):  # noqa: F811
    missed_game(database, school_questions()[:1], NOW)
    game = opened("games")
    assert [picture for picture, _ in game.view.games.missed.pictures_of(0)] == [triangle()]
    game.click(game.view.learning_button)
    game.click(game.view.learning.missed_button)
    assert [picture for picture, _ in game.view.learning.missed.pictures_of(0)] == [triangle()]


def test_a_past_game_shows_what_was_typed_as_it_was_typed(opened, database):  # noqa: F811
    missed_game(database, [typed(Kind.TEXT, "Who?", "Ada")], NOW, answers=[r"\(x^2\)"])
    assert words(opened("games").view.games.missed) == ["Who?\nRight answer: Ada\nWrong: \\(x^2\\)"]


def test_a_past_game_shows_the_teachers_marks(opened, database):  # noqa: F811
    rules = SnakesRules(answer_to_roll=True, everyone_answers=True, teacher_led=True)
    start = SnakesState.start(CLASSIC, setup_of(*((name, None) for name in "ABC"), rules=rules))
    marks = [Respond(2, seat, Marked(seat == 0)) for seat in range(3)]
    card = Card(typed(Kind.NUMBER, "How many?", "7"), ())
    store(database, start, [Ask(0, card), BeginMarking(1), *marks, Reveal(3)], NOW)
    game = opened("games")
    assert words(game.view.games.missed) == [
        "How many?\nRight answer: 7\nMarked right (A)\nWrong: Marked wrong (B, C)"
    ]
    (missed,) = progress(database, Scope(), NOW).missed
    assert (missed.tally, missed.times_chosen) == (Tally(wrong=2, right=1), 0)


@pytest.mark.usefixtures("qapp")
def test_the_printed_report_has_every_question_whole(database):
    tall = make_question("line\n" * 150 + "last line", ("a", "b"), 0)
    questions = [*school_questions(), tall, typed(Kind.TEXT, "Who?", "Ada")]
    missed_game(database, questions[:-1], NOW)
    missed_game(database, questions[-1:], NOW, answers=["$a+b$"])
    content = progress_pdf(progress(database, Scope(), NOW))
    printed = " ".join(page.text for page in pages_of(content))
    assert all(each in printed for each in ("total += n", "last line", "$a+b$"))
    assert "4 cm" in printed or LABELS_ARE_OUTLINES
    assert "\\" not in printed
    assert [image.dots_an_inch for image in images_in(content) if image.width > 150] == [200]
