"""Several players and house rules, through the window."""

from dataclasses import replace

import pytest
from PySide6.QtTest import QTest

from qtgames.games.snakes import SNAKES
from qtgames.rules.players.player import COLOURS, Computer, Player
from qtgames.rules.players.seating import team_name
from qtgames.rules.questions.category import Category
from qtgames.rules.snakes.house_rules import SnakesRules
from qtgames.rules.snakes.state import Phase
from qtgames.storage.settings import Preferences, Settings
from qtgames.views.game.standings import Standing
from qtgames.views.kit.notes import NoteRow
from tests.driver import Key, pick
from tests.proofreading import Painting
from tests.samples import CLASSIC, setup


def set_up(launch, game="snakes", **options):
    driver = launch(**options)
    driver.click(driver.controller.cards[game].setup_button)
    driver.click(driver.view.more_button)
    return driver


def play(launch, name, chosen_table, **options):
    driver = launch(**options)
    driver.play(name, chosen_table, CLASSIC)
    driver.wait()
    return driver


@pytest.fixture
def lesson(launch):
    """Four teams in the Classroom preset, with the first question open."""
    game = launch(rolls=[2, 3, 5, 2])
    game.play("snakes", SNAKES.preset("classroom").setup, CLASSIC)
    game.wait()
    game.press(Key.Key_Space)
    return game


def test_the_set_up_screen_proposes_three_minutes_a_player_until_told_otherwise(launch):
    game = set_up(launch)
    minutes = game.view.rules.form.numbers["game_minutes"]
    game.click(game.view.add_button)
    assert minutes.value() == 9
    minutes.setValue(20)
    game.click(game.view.seats[0].remove_button)
    game.click(game.view.play_button)
    assert [player.name for player in game.state.setup.players] == ["Blue", "Green"]
    assert game.state.rules == SnakesRules(game_minutes=20)


def test_a_second_click_on_remove_spares_the_player_who_has_moved_up(launch):
    game = set_up(launch)
    view = game.view
    for _ in range(3):
        game.click(view.add_button)
    names = [player.name for player in game.controller.model.players]
    remove = view.seats[1].remove_button
    game.double_click(remove)
    game.click(remove)
    assert [each.name for each in game.controller.model.players] == [names[0], *names[2:]]
    game.point_at(view.seats[1].name_edit)
    game.click(remove)
    assert [each.name for each in game.controller.model.players] == [names[0], *names[3:]]


def test_a_double_click_answers_for_one_team_and_clicks_and_keys_for_one_each(lesson):
    option = lesson.view.question_card.options[1]
    lesson.double_click(option)
    assert dict(lesson.state.round.responses) == {0: 1}
    lesson.click(option, wait=False)
    lesson.tap(Key.Key_B)
    lesson.tap(Key.Key_B)
    assert dict(lesson.state.round.responses) == dict.fromkeys(range(4), 1)


def test_the_set_up_is_remembered_and_classic_is_still_one_click_away(launch):
    game = set_up(launch)
    first, second = game.view.seats[:2]
    first.name_edit.selectAll()
    QTest.keyClicks(first.name_edit, "A&B <i>")
    pick(first.difficulty_box, "Easy")
    pick(first.time_box, "60 s")
    pick(second.kind_box, "Computer: expert")
    game.click(first.token_button)
    game.click(game.view.rules.form.switches["repeat_bonus"])
    game.click(game.view.play_button)
    chosen = game.state.setup
    child, computer = chosen.players
    assert (child.name, child.token, child.difficulty, child.answer_seconds) == (
        "A&B <i>",
        "rocket",
        Category.EASY,
        60,
    )
    assert (computer.computer, chosen.rules.repeat_bonus) == (Computer.EXPERT, False)
    later = set_up(launch)
    assert later.controller.model.setup == chosen
    later.press(Key.Key_Escape)
    later.click(later.classic_button("snakes"))
    assert (len(later.state.cells), later.state.rules) == (1, SnakesRules())


def test_a_number_that_was_typed_but_not_entered_counts(launch):
    game = set_up(launch)
    seconds = game.view.rules.form.numbers["question_seconds"]
    seconds.setFocus()
    seconds.selectAll()
    QTest.keyClicks(seconds, "45")
    game.click(game.view.play_button)
    assert game.state.rules.question_seconds == 45


def test_classroom_names_four_teams_and_no_two_tokens_are_ever_alike(launch):
    game = set_up(launch)
    pick(game.view.preset_box, "Classroom")
    model = game.controller.model
    assert [player.name for player in model.players] == ["Red", "Blue", "Green", "Yellow"]
    for button in (game.view.seats[0].token_button, game.view.add_button) * 2 + (
        game.view.seats[2].token_button,
    ):
        game.click(button)
    assert (
        len({player.token for player in model.players})
        == len({player.colour for player in model.players})
        == 6
    )
    assert model.rules.game_minutes == 15


def test_a_preset_of_ones_own_is_saved_chosen_again_and_deleted(launch):
    game = set_up(launch, "diamond")
    view = game.view
    view.rules.form.numbers["rounds"].setValue(2)
    assert view.preset_line.text() == "Classic, with your changes."
    game.click(view.save_preset_button)
    QTest.keyClicks(view.prompt.name_edit, "Friday")
    game.press(Key.Key_Return)
    pick(view.preset_box, "Rounds")
    pick(view.preset_box, "Friday")
    assert game.controller.model.rules.rounds == 2
    game.click(view.delete_preset_button)
    game.click(game.app.dialog.second_button)
    assert view.preset_box.findText("Friday") == -1


def test_computers_alone_cannot_play(launch):
    game = set_up(launch)
    for row in game.view.seats[:2]:
        pick(row.kind_box, "Computer: clever")
    assert not game.view.play_button.isEnabled()


def test_turns_pass_and_the_furthest_share_the_win(launch):
    game = play(launch, "snakes", setup(3), rolls=[3, 2, 3])
    for name in ("Team 0", "Team 1", "Team 2"):
        assert game.view.banner.name.text() == f"{name}’s turn"
        game.press(Key.Key_Space)
        assert game.view.message.text().startswith(f"{name}: Rolled")
    game.wait(180)
    assert game.view.end.title.text() == "Team 0, Team 2 share the win!"
    assert sorted(step[0] for step in game.view.end.podium.steps) == [1, 1, 3]


def test_in_a_quiz_race_the_computer_plays_its_own_turn_and_nobody_else_can(launch):
    game = launch(rolls=[2, 3])
    game.play("snakes", SNAKES.preset("race").setup)
    game.wait()
    game.press(Key.Key_Space)
    game.answer(right=True)
    game.press(Key.Key_Return)
    assert (game.state.cells, game.state.turn) == ((2, 0), 1)
    game.wait(1)
    game.press(Key.Key_1, Key.Key_Escape)
    game.wait(60)
    assert game.state.phase is Phase.ASKING
    game.press(Key.Key_Escape)
    for _ in range(2):
        game.wait(3)
    assert (game.state.turn, len(game.state.attempts)) == (0, 2)
    assert game.state.cells == (2, 3 if game.state.attempts[1].right else 0)


def test_each_player_has_their_own_difficulty_and_time(launch):
    both = setup(2, answer_to_roll=True)
    child = replace(both.players[0], difficulty=Category.EASY, answer_seconds=45)
    game = play(launch, "snakes", replace(both, players=(child, both.players[1])))
    game.press(Key.Key_Space)
    assert (game.card.question.category, game.view.popup.ring.text) == (Category.EASY, "45")
    game.answer(right=False)
    game.press(Key.Key_Return, Key.Key_Space)
    assert game.view.popup.ring.text == "10"


def test_the_teacher_enters_each_teams_choice_and_every_right_team_moves(lesson):
    right, wrong = lesson.key_for(True), lesson.key_for(False)
    lesson.press(right, right, Key.Key_Backspace, wrong, Key.Key_Return)
    assert lesson.state.phase is Phase.ASKING  # two teams are still to be heard
    lesson.press(Key.Key_0, right, Key.Key_Return)
    assert lesson.view.popup.heading.text() == "2 of 4 right"
    lesson.press(Key.Key_Return)
    assert lesson.view.board.cells == (2, 0, 0, 3)


def test_the_mouse_alone_enters_that_a_team_showed_no_answer(lesson):
    popup, right = lesson.view.popup, lesson.card.key.right
    lesson.double_click(popup.no_answer_button)
    lesson.wait()
    for button in (popup.card.options[right], popup.no_answer_button, popup.card.options[right]):
        lesson.click(button)
    assert not popup.no_answer_button.isEnabled()
    lesson.click(popup.submit_button)
    assert [each.answer for each in lesson.state.attempts] == [None, right, None, right]


def test_the_teacher_skips_a_question(lesson):
    before = lesson.card
    lesson.click(lesson.view.popup.skip_button)
    assert (lesson.card not in (None, before), lesson.state.attempts) == (True, ())


def test_skipping_asks_first_once_a_teams_answer_is_entered(lesson):
    before, dialog = lesson.card, lesson.view.dialog
    lesson.press(lesson.key_for(True), Key.Key_S)
    assert dialog.title.text() == "Skip this question for every team?"
    lesson.click(dialog.first_button)
    assert (lesson.card, list(lesson.state.round.responses)) == (before, [0])
    lesson.wait()
    lesson.click(lesson.view.popup.skip_button)
    lesson.click(dialog.second_button)
    assert (lesson.card not in (None, before), lesson.state.attempts) == (True, ())
    assert (lesson.view.is_covered, lesson.controller.model.is_paused) == (False, False)


def test_the_teacher_undoes_a_misclick_even_after_the_tokens_moved(lesson):
    card = lesson.card
    lesson.press(*[lesson.key_for(True)] * 4, Key.Key_Return, Key.Key_Return, Key.Key_U)
    assert (lesson.view.board.cells, lesson.view.popup.card.prompt) == ((0, 0, 0, 0), card.prompt)
    assert (lesson.state.phase, lesson.state.attempts) == (Phase.ASKING, ())


def test_the_teachers_pause_leaves_the_question_showing(lesson):
    lesson.press(Key.Key_Escape)
    lesson.wait(600)
    assert (lesson.view.is_covered, lesson.view.ring.text) == (False, "15:00")
    assert lesson.view.bar.pause_button.text() == "Resume"
    lesson.press(Key.Key_S)
    assert not lesson.controller.model.is_paused


def test_the_last_round_is_played_out(lesson):
    lesson.wait(900)
    assert (lesson.view.ring.text, lesson.state.is_over) == ("Last round", False)
    lesson.press(*[lesson.key_for(True)] * 4, Key.Key_Return, Key.Key_Return)
    assert lesson.view.end.title.text() == "Green wins!"


def test_how_to_play_describes_the_rules_in_force(launch):
    def help_for(chosen):
        game = play(launch, "snakes", chosen)
        game.press(Key.Key_F1)
        return " ".join(row.detail.text() for row in game.view.help.findChildren(NoteRow))

    classic, other = (
        help_for(setup()),
        help_for(setup(2, repeat_bonus=False, question_steps=4, game_minutes=7)),
    )
    assert "twice as far" in classic
    assert "twice as far" not in other
    assert "7-minute" in other
    assert "moves you 4 forward" in other


def test_earn_diamond_goes_round_the_table_to_a_podium(launch):
    three = setup(3, question_limit=1)
    players = (*three.players[:2], replace(three.players[2], computer=Computer.EXPERT))
    game = play(launch, "diamond", replace(three, players=players))
    game.press(Key.Key_1)
    game.answer(right=True)
    game.press(Key.Key_Return)
    game.wait(31)
    assert game.view.dialog.title.text() == "Team 0: +10"
    game.press(Key.Key_Return, Key.Key_1)
    game.answer(right=False)
    game.press(Key.Key_Return, Key.Key_Return)
    assert game.view.end.title.text() == "Team 2 wins!"
    assert [step[1].name for step in game.view.end.podium.steps] == ["Team 0", "Team 2", "Team 1"]
    assert game.view.end.result.text() == "Right answers: 1 of 2"


@pytest.mark.parametrize("language", ["en", "es", "ar"])
def test_the_teams_names_above_a_question_never_break_in_the_largest_text(launch, language):
    Settings().set("preferences", Preferences(language, 130))
    game = play(launch, "snakes", SNAKES.preset("classroom").setup)
    game.press(Key.Key_Space)
    strip = game.view.popup.players
    for teams in range(2, 7):
        players = [Player(team_name(colour), colour=colour) for colour in COLOURS[:teams]]
        strip.show_rows([Standing(player, "88") for player in players], 0)
        game.wait()
        kinds = [fault.partition(":")[0] for fault in Painting(strip).faults]
        assert kinds == (["elided"] if language == "ar" and teams > 4 else []), teams
