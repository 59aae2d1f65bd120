"""Asking and answering: the keys, the teams' choices, and what the record makes of them."""

import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

from qtgames.cli.main import main
from qtgames.games.snakes import SNAKES
from qtgames.rules.players.player import Player
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.round import Receipt
from qtgames.rules.setup import GameSetup
from qtgames.storage.records import read_record
from qtgames.views.questions.option_button import Mark
from tests.driver import Key
from tests.samples import CLASSIC


def asking(launch, preset="classroom", players=None, **rules):
    game, setup = launch(), SNAKES.preset(preset).setup
    game.play("snakes", GameSetup(players or setup.players, replace(setup.rules, **rules)), CLASSIC)
    game.wait()
    game.press(Key.Key_Space)
    return game


def enter(game, *verdicts):
    game.press(*map(game.key_for, verdicts))


def marks(game):
    return [button.mark for button in game.view.question_card.options if button.isVisible()]


def exported():
    return json.loads(CliRunner().invoke(main, ["history", "--json"]).stdout)["games"][0]["record"]


@pytest.mark.parametrize("name", ["snakes", "diamond"])
@pytest.mark.parametrize("key", [Key.Key_B, Key.Key_2])
def test_options_are_lettered_and_answer_to_letters_and_digits(launch, name, key):
    game = launch(name, rolls=[6])
    game.press(*{"snakes": [Key.Key_Space] * 2, "diamond": [Key.Key_1]}[name])
    assert [button.letter for button in game.view.question_card.options[:3]] == ["A", "B", "C"]
    game.press(Key.Key_F, key)  # there is no option F
    assert [each.answer for each in game.state.attempts] == [1]


def test_undo_corrects_one_team_without_retyping_the_rest(launch):
    game = asking(launch)
    enter(game, True, False, True, False)
    game.press(Key.Key_Return, Key.Key_U, Key.Key_Right, Key.Key_Right)
    assert game.view.popup.heading.text() == "What does Blue say?"
    enter(game, True)
    game.press(Key.Key_Return)
    assert [each.right for each in game.state.attempts] == [True, True, True, False]
    record = exported()
    assert (record["format"], [each["do"] for each in record["actions"]]) == (
        1,
        ["ask", "answers", "undo", "answers"],
    )
    assert read_record(record)[1].attempts == game.state.attempts


def test_a_choice_entered_in_time_counts(launch):
    game = asking(launch, question_seconds=20)
    enter(game, True, False)
    game.press(Key.Key_0)
    game.wait(20)
    assert [(each.right, each.timed_out) for each in game.state.attempts] == [
        (True, False),
        (False, False),
        (False, False),
        (False, True),
    ]
    game.press(Key.Key_Return)
    record = exported()
    assert (record["format"], read_record(record)[1].cells) == (2, game.state.cells)
    assert game.state.cells[0] > 0


def test_entered_choices_survive_a_crash(launch):
    enter(asking(launch), True, False)
    game = launch()
    game.click(game.controller.cards["snakes"].continue_button)
    game.press(Key.Key_Return)
    assert [row.is_sealed for row in game.view.popup.teams.rows] == [True, True, False, False]


def test_choices_can_be_typed_while_the_teacher_holds_the_clock(launch):
    game = asking(launch)
    game.press(Key.Key_Escape)
    enter(game, True)
    assert (game.controller.model.is_paused, game.state.round.waiting) == (True, [1, 2, 3])


def test_a_computers_choice_is_hidden_until_the_reveal(launch):
    game = asking(launch, players=SNAKES.preset("race").setup.players)
    enter(game, True)
    assert [row.figure for row in game.view.popup.teams.rows] == ["", ""]
    game.press(Key.Key_Return)
    assert all(row.figure in "ABCD" and row.figure for row in game.view.popup.teams.rows)


def test_every_mistake_gets_a_receipt(launch):
    game = asking(launch, "race")
    model = game.controller.model
    assert model.respond(1, 0) is Receipt.NOT_ASKED
    assert model.respond(0, 5) is Receipt.NO_SUCH_OPTION
    model.set_paused(True)
    assert model.respond(0, 0) is Receipt.PAUSED
    model.set_paused(False)
    game.clock.seconds += 21  # and its timer is still in the queue
    assert (model.respond(0, 0), game.state.attempts[0].timed_out) == (Receipt.LATE, True)


def test_a_time_out_does_not_look_like_a_right_answer(launch):
    game = asking(launch, "race")
    game.wait(21)
    assert sorted(marks(game)) == [Mark.MISSED, *[Mark.PASSED_OVER] * 3]


def test_the_computers_question_does_not_look_like_the_players_own(launch):
    game = asking(launch, "race")
    game.answer(right=False)
    game.press(Key.Key_Return)
    game.wait(0.8)
    assert (game.view.popup.heading.text(), marks(game)) == (
        "Computer is thinking…",
        [Mark.WATCHED] * 4,
    )
    game.press(Key.Key_1)
    assert game.state.round.is_open
    game.wait(3)
    assert game.view.popup.heading.text().startswith("Computer got it")


def test_a_lone_players_usual_difficulty_changes_nothing_in_classic_earn_diamond(launch):
    game = launch()
    game.play("diamond", GameSetup((Player("Ada", difficulty=Category.DIFFICULT),)))
    game.wait()
    game.press(Key.Key_1)
    game.answer(right=True)
    assert (game.card.question.category, game.state.totals) == (Category.EASY, (10,))
