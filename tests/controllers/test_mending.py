"""Mend my mistakes, and the speaker button."""

from dataclasses import replace
from itertools import pairwise
from types import SimpleNamespace

import pytest

from qtgames.controllers.launch import GivenBank
from qtgames.rules.mending import mistakes_in
from qtgames.rules.players.ages import AgeBand
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.content import Content, Words
from qtgames.storage.history.games import all_games
from qtgames.storage.records import read_record, record_to_document
from qtgames.views.questions.sparkles import Sparkles
from tests.driver import Key, asking
from tests.samples import question
from tests.school_questions import triangle
from tests.voices import ScriptedEngine

BANK = [question(number, Category.EASY) for number in range(8)]


def play(game, answers):
    for is_right in answers:
        game.press(Key.Key_Return)
        if not game.state.is_asking:
            game.press(Key.Key_Return)
        game.answer(is_right)
    game.controller.model.stop()
    game.wait()


@pytest.fixture
def ended(launch):
    game = launch("diamond", bank=GivenBank("Sample", BANK))
    play(game, [False, True, False])
    return game


def asked(game):
    return game.controller.end.mending.model.state.round.card


def mend(game, is_right):
    sheet, key = game.controller.end.mending.view, asked(game).key
    game.click(sheet.question_card.options[(key.right + (not is_right)) % len(key.options)])
    game.click(sheet.next_button)


def test_the_list_of_mistakes_waits_behind_a_button(ended):
    end = ended.view.end
    assert (end.review.isVisible(), end.mend_button.isEnabled()) == (False, True)
    ended.click(end.review_button)
    assert (end.review.isVisible(), end.missed.count()) == (True, 2)


def test_a_game_with_no_mistakes_has_nothing_to_mend(launch):
    game = launch("diamond", bank=GivenBank("Sample", BANK))
    play(game, [True])
    assert (game.view.end.isVisible(), game.view.end.mend_button.isVisible()) == (True, False)


def test_each_mistake_comes_round_until_it_is_right(ended):
    first, _, second = (attempt.card.question for attempt in ended.state.attempts)
    ended.click(ended.view.end.mend_button)
    seen = []
    for is_right in (False, True, True):
        seen.append(asked(ended).question)
        mend(ended, is_right)
    assert seen == [first, second, first]
    button = ended.view.end.mend_button
    assert ended.controller.end.mending.view.isHidden()
    assert (button.text(), button.isEnabled()) == ("All mended!", False)


def test_a_gem_is_made_whole_by_its_own_question(ended):
    ended.click(ended.view.end.mend_button)
    gems = ended.controller.end.mending.view.gems
    mend(ended, False)
    assert (gems.are_whole, gems.current) == ([False, False], 1)
    mend(ended, True)
    assert (gems.are_whole, gems.current) == ([False, True], 0)


def test_the_right_answer_is_never_where_it_was_last_seen(launch):
    game = launch("diamond", bank=GivenBank("Sample", BANK))
    play(game, [False])
    places = [game.state.attempts[0].card.key.right]
    game.click(game.view.end.mend_button)
    for _ in range(8):
        places.append(asked(game).key.right)
        mend(game, False)
    assert all(before != after for before, after in pairwise(places))


def test_the_mistake_that_was_seen_last_is_not_asked_first(ended):
    first, _, second = attempts = tuple(ended.state.attempts)
    missed_again = SimpleNamespace(setup=ended.state.setup, attempts=(*attempts, first))
    assert [each.card for each in mistakes_in(missed_again)] == [second.card, first.card]


def test_a_token_that_was_put_on_since_the_game_is_worn(ended):
    ended.app.roster.update(replace(ended.app.roster.guest, token="rocket"))
    ended.click(ended.view.end.mend_button)
    assert ended.controller.end.mending.view.banner._player.token == "rocket"


def test_it_can_be_stopped_and_taken_up_again_by_keys(ended):
    ended.click(ended.view.end.mend_button)
    ended.press(Key(Key.Key_1 + asked(ended).key.right), Key.Key_Space)
    waiting = asked(ended)
    ended.press(Key.Key_Escape)
    assert ended.window.focusWidget() is ended.view.end.again_button
    ended.click(ended.view.end.mend_button)
    assert asked(ended) == waiting
    assert ended.controller.end.mending.view.banner.detail.text() == "Mended: 1 of 2"


def test_it_is_stored_apart_so_the_game_keeps_its_mark(ended, database):
    ended.click(ended.view.end.mend_button)
    for is_right in (False, True, True):
        mend(ended, is_right)
    mending, game = all_games(database)
    assert [each.right for each in game.state.attempts] == [False, True, False]
    assert mending.state.summary() == {"status": "over", "totals": [2], "left": 0}
    assert read_record(record_to_document(mending.record))[1] == mending.state
    assert database.query("SELECT count(*) FROM answers") == [(6,)]
    assert database.query("SELECT league FROM seats WHERE game_id = ?", [mending.id]) == [(None,)]


def test_the_next_game_has_mistakes_of_its_own(ended):
    ended.click(ended.view.end.mend_button)
    ended.press(Key.Key_Escape)
    ended.click(ended.view.end.again_button)
    ended.finish_work()
    ended.wait()
    play(ended, [False])
    ended.click(ended.view.end.mend_button)
    assert asked(ended).question == ended.state.attempts[0].card.question
    assert ended.controller.end.mending.model.state.waiting == (0,)


@pytest.mark.parametrize("is_right", [True, False])
def test_only_a_right_answer_sparkles(launch, is_right):
    game = asking(launch, "rounds", *BANK)
    game.tap(game.key_for(is_right))
    assert game.view.question_card.findChild(Sparkles).isVisible() is is_right


def with_voice(launch, questions, **profile):
    game = launch(bank=GivenBank("Sample", questions))
    engine = ScriptedEngine(game.app.voice)
    engine.end_loading()
    game.app.roster.update(replace(game.app.roster.guest, **profile))
    game.play("diamond")
    game.finish_work()
    game.wait()
    game.press(Key.Key_Return)
    return game, engine.said


def test_a_young_reader_has_a_speaker_button_and_an_older_one_none(launch):
    game, said = with_voice(launch, BANK, age=AgeBand.SEVEN_TO_EIGHT)
    assert said == []
    game.click(game.view.question_card.speaker_button)
    game.press(Key.Key_F3)
    assert [text.split("\n")[0] for text in said] == [game.card.question.body.text] * 2
    game, _ = with_voice(launch, BANK, age=AgeBand.NINE_TO_ELEVEN)
    assert game.view.question_card.speaker_button.isHidden()


def test_a_generated_picture_is_not_described_aloud(launch):
    body = Content.of([Words("How many corners?"), triangle()])
    _, said = with_voice(launch, [replace(BANK[0], body=body, id="drill:x:1")], reads_aloud=True)
    assert said[0].split("\nA: ")[0] == "How many corners?"


def test_past_games_does_not_offer_to_continue_a_mending_that_was_left(ended):
    ended.click(ended.view.end.mend_button)
    mending = ended.controller.end.mending
    ended.click(mending.view.question_card.options[mending.model.state.round.card.key.right])
    ended.app.open_progress()
    ended.click(ended.view.games_button)
    tab = ended.view.games
    assert (tab.title.text(), tab.continue_button.isVisible()) == ("Mend my mistakes", False)
