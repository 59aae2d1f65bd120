"""Practice draws by each player's stored answers, within the deck's rules."""

from dataclasses import replace
from functools import partial
from itertools import count
from random import Random

import pytest

from qtgames.controllers.launch import GivenBank
from qtgames.models.game.practice import Practice
from qtgames.rules.players.player import Computer, Player
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.deck import Deck
from qtgames.rules.questions.selection import Selection
from qtgames.rules.setup import GameSetup
from qtgames.storage.history.answers import reviews
from tests.driver import Key
from tests.people import answer_easy, answer_in_diamond, click_tile
from tests.samples import BANK, CLASSIC, make_question, question

DAY = 24 * 60 * 60


def set_day(game, day):
    game.app.history.now = count(day * DAY).__next__


def practise(game, name="diamond"):
    game.app.library.select(name, replace(game.app.library.selection(name), practice=True))


@pytest.fixture
def game(launch):
    """With four easy questions."""
    return launch(bank=GivenBank("Samples", BANK))


def test_the_chooser_turns_practice_on_and_the_card_says_so(launch):
    game = launch()
    card = game.controller.cards["snakes"]
    assert card.questions.isHidden()
    game.click(card.setup_button)
    game.click(game.view.questions_button)
    chooser = game.controller_of("questions").view
    game.click(chooser.more_button)
    game.click(chooser.practice_box)
    click_tile(game, chooser.banks, "genel")
    game.click(chooser.use_button)
    assert not card.questions.isHidden()
    assert card.questions.text() == "Questions: Practice · Genel kültür (Türkçe)"
    assert launch().app.library.selection("snakes").practice


def test_missed_then_forgotten_then_unseen_then_known_in_every_game(game):
    set_day(game, 100)
    (forgotten,) = answer_in_diamond(game, [True])
    set_day(game, 130)
    known, missed = answer_easy(game, [True, False])
    (unseen,) = set(BANK[:4]) - {forgotten, known, missed}
    practise(game)
    assert answer_in_diamond(game, [False, True, True, True]) == [missed, forgotten, unseen, known]
    assert answer_in_diamond(game, [True]) == [missed]


def test_each_player_gets_their_own_and_the_computer_leaves_those_alone(launch):
    game = launch(rolls=[6, 6, 6], cells=[6, 6])
    ada, ben = game.app.roster.add(["Ada", "Ben"])
    missed = [answer_in_diamond(game, [False], GameSetup((each.player,))) for each in (ada, ben)]
    assert missed[0] != missed[1]
    practise(game, "snakes")
    game.play("snakes", GameSetup((ben.player, ada.player)), CLASSIC)
    game.wait()
    for own in reversed(missed):
        game.press(Key.Key_Space, Key.Key_Space)
        assert [game.card.question] == own
        game.answer(True)
        game.press(Key.Key_Return)
    (wanted,) = answer_in_diamond(game, [False], GameSetup((ada.player,)))
    setup = (ada.player, Player(computer=Computer.EXPERT), ben.player)
    now = game.app.history.now() + 1
    read = game.app.history.fetch
    past = {each.id: read(partial(reviews, player_id=each.id, before=now)) for each in (ada, ben)}
    practice = Practice(past, [wanted], now)
    assert practice.ranks(setup[1:2], setup)[wanted] > 0 > practice.ranks(setup, setup)[wanted]
    assert practice.ranks(setup[2:], setup) == {}


def test_a_question_keeps_its_history_in_a_reordered_bank(game, launch):
    (missed,) = answer_in_diamond(game, [False])
    turned = [replace(each, key=each.key.shown_in((3, 2, 1, 0))) for each in reversed(BANK)]
    later = launch(bank=GivenBank("Imported again", turned), seed=5)
    practise(later)
    assert answer_in_diamond(later, [True])[0].body == missed.body


def test_a_continued_game_goes_on_as_it_would_have(launch, monkeypatch, tmp_path):
    def begun():
        game = launch()
        set_day(game, 100)
        answer_in_diamond(game, [False, True] * 3)
        set_day(game, 101)
        practise(game)
        answer_in_diamond(game, [True, False])
        return game

    unbroken = answer_easy(begun(), [True] * 4)
    monkeypatch.setenv("QTGAMES_HOME", str(tmp_path))
    begun().app.go_home()
    later = launch()
    set_day(later, 200)  # by when the right answers would be due
    later.click(later.controller.cards["diamond"].continue_button)
    later.press(Key.Key_Return)
    assert answer_easy(later, [True] * 4) == unbroken


def test_practice_scores_enter_no_table(game):
    practise(game)
    answer_in_diamond(game, [True])
    assert game.app.history.fetch(lambda db: db.query("SELECT league FROM seats")) == [(None,)]
    assert game.app.library.selection("diamond") == Selection("given", practice=True)


def test_urgency_never_outranks_the_category_the_pool_or_the_options():
    uncuttable = make_question("Which?", ("a", "b", "c", "All of the above"), 3, Category.EASY)
    easy, hard = [question(n, Category.EASY) for n in range(3)], question(9, Category.DIFFICULT)
    ranks = {uncuttable: -9, hard: -8, easy[2]: -1, easy[0]: 1}
    deck, asked = Deck([uncuttable, hard, *easy]), []
    for number in range(6):
        asked.append(deck.draw(Random(number), Category.EASY, 3, ranks).question)
        deck.mark_asked(asked[-1])
    assert asked == easy[::-1] * 2
