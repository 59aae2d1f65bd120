from random import Random

import pytest

from qtgames.rules.questions.question import Card
from qtgames.rules.snakes.board import Board, BoardError
from qtgames.rules.snakes.house_rules import SnakesRules
from qtgames.rules.snakes.paper import deal_cards, how_to_play, paper_rules
from qtgames.storage.boards import builtin_board
from qtgames.views.paper.game import game_pdf
from tests.samples import make_question
from tests.views.paper.reading import pages_of, smallest_line

pytestmark = pytest.mark.usefixtures("qapp")
CLASSIC = builtin_board("classic")
A4 = (595, 842)


def test_the_key_gives_each_cards_right_letter_and_markup_stays_text():
    questions = [
        make_question(f"<b>Q{n}</b> & co?", (f"yes{n}", "no", "x", "y"), 0) for n in range(10)
    ]
    cards = deal_cards(CLASSIC, questions * 2, 24, Random(1))
    board, *sheets, key = pages_of(game_pdf(CLASSIC, cards, "a4"))
    assert (len(cards), len(sheets), board.size) == (10, 2, A4)
    assert "go 6 forward" in board.text
    printed = " ".join(sheet.text for sheet in sheets)
    for number, card in enumerate(cards, start=1):
        letter, right = "ABC"[card.key.right], card.question.key.solution.text
        assert f"{number} {card.question.body.text}" in printed
        assert f"{letter} {right}" in printed
        assert f"{number} {letter} {right}" in key.text


def test_the_longest_texts_are_printed_whole():
    options = tuple(f"{letter}word " * 330 + f"end{letter}" for letter in "abcdef")
    question = make_question("long " * 390 + "endq", options, 5, explanation="why " * 490 + "endw")
    content = game_pdf(CLASSIC, [Card(question, tuple(range(6)))], "letter")
    _, *sheets, key = pages_of(content)
    printed = " ".join(sheet.text for sheet in sheets)
    assert [sheet.text[:5] for sheet in sheets[:2]] == ["1 (1/", "1 (2/"]
    assert all(f"end{letter}" in printed for letter in "qabcdef")
    assert smallest_line(content) > 10
    assert key.text.endswith("endw")


@pytest.mark.parametrize(
    ("columns", "rows", "sizes"),
    [(10, 10, [A4]), (5, 12, [A4, A4]), (12, 5, [A4[::-1]]), (6, 5, [A4[::-1], A4])],
)
def test_the_page_follows_the_boards_shape(columns, rows, sizes):
    pages = pages_of(game_pdf(Board("B", columns, rows), [], "a4"))
    assert [page.size for page in pages][: len(sizes)] == sizes
    assert f"reach {columns * rows} wins" in pages[-1].text


def test_paper_rules_follow_the_boards_and_leave_no_trap():
    assert "Only a right answer earns the roll" in how_to_play(builtin_board("lighthouse"))[0]
    assert "twice" not in " ".join(how_to_play(builtin_board("meadow")))

    snakes, rules = dict.fromkeys(range(11, 23), 2), SnakesRules(repeat_bonus=False)
    assert paper_rules(Board("", 6, 6, {}, snakes, frozenset({10}), rules)).question_steps == 7
    with pytest.raises(BoardError, match="trapped"):
        paper_rules(Board("", 6, 6, {}, snakes, rules=rules))
