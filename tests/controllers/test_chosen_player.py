"""Whoever is chosen on the home screen is seated, named, and given what they have won."""

import pytest

from qtgames.games.snakes import SNAKES
from tests.driver import Key
from tests.people import add_player, answer_in_diamond, open_players


@pytest.fixture
def game(launch):
    game = launch()
    game.app.roster.choose(*game.app.roster.add(["Ada"]))
    return game


def set_up(game):
    game.app.go_home()
    game.wait()
    game.click(game.controller.cards["snakes"].setup_button)
    return game.controller.model


def names(model):
    return [player.name for player in model.players]


def go_home(game):
    game.click(game.view.bar.home_button)
    return game.view.rewards


def test_the_set_up_seats_them_once_for_each_time_that_they_are_chosen(game):
    model = set_up(game)
    assert (model.players[0].profile, names(model)[0]) == (game.app.roster.current.id, "Ada")
    model.give_seat(0, None)
    assert "Ada" not in names(set_up(game))
    game.app.roster.choose(game.app.roster.current)
    assert names(set_up(game))[0] == "Ada"


def test_a_preset_still_brings_its_computer_or_its_teams(game):
    model = set_up(game)
    model.choose_preset(SNAKES.preset("race"))
    assert names(model) == ["Ada", "Computer"]
    model.choose_preset(SNAKES.preset("classroom"))
    assert names(model) == ["Red", "Blue", "Green", "Yellow"]


def test_a_solo_earn_diamond_names_the_player_beside_an_empty_basket(game):
    for name in ("Ada", "Guest"):
        answer_in_diamond(game, [])
        assert (game.view.banner.isVisible(), game.view.banner.name.text()) == (True, name)
        assert game.view.basket_picture.property("art") == "basket-empty"
        game.app.roster.choose(game.app.roster.guest)


def test_each_kind_of_prize_is_put_on_at_the_end_sheet_and_worn_in_the_next_game(game):
    answer_in_diamond(game, [True] * 5)
    game.press(Key.Key_P)
    game.wait(1000)
    game.wait()
    end = game.view.end
    assert (end.rewards.choose_button.text(), "ladder" in game.heard) == ("Show me", True)
    game.click(end.rewards.choose_button)
    sheet = game.controller.end.prizes.sheet
    for _ in range(2):
        game.click(sheet.wear_button)
    assert (end.isVisible(), sheet.isVisible()) == (True, False)
    assert (game.app.roster.current.token, game.app.roster.current.die) == ("cat", "cherry")
    game.click(end.again_button)
    assert game.state.setup.players[0].token == "cat"
    assert not go_home(game).isVisible()


def test_a_prize_from_an_unfinished_game_is_announced_on_the_home_screen_once(game, launch):
    answer_in_diamond(game, [True])
    rewards = go_home(game)
    assert (rewards.isVisible(), rewards.names.text()) == (True, "Unlocked!\nCat")
    game.click(rewards.choose_button)
    game.press(Key.Key_Return)
    assert game.app.roster.current.token == "cat"
    open_players(game)
    assert not launch().view.rewards.isVisible()


def test_a_start_that_goes_straight_to_a_game_leaves_the_prize_to_be_announced(game, launch):
    answer_in_diamond(game, [True])
    assert go_home(launch("dice")).names.text() == "Unlocked!\nCat"


@pytest.mark.parametrize(("button", "count"), [("first_button", 5), ("second_button", 0)])
def test_the_next_player_added_is_offered_the_guests_prizes(launch, button, count):
    game = launch()
    answer_in_diamond(game, [True] * 5)
    game.click(go_home(game).choose_button)
    for _ in range(2):
        game.press(Key.Key_Return)
    open_players(game)
    add_player(game, "Ada")
    game.click(getattr(game.app.dialog, button))
    roster = launch().app.roster
    assert roster.right_answers(roster.current.id) == count
    assert roster.current.die == ("cherry" if count else "ivory")
    game.window.activateWindow()
    add_player(game, "Ben")
    assert game.app.dialog.isHidden()


def test_nothing_is_offered_if_the_guest_has_won_nothing(launch):
    game = launch()
    open_players(game)
    add_player(game, "Ada")
    assert game.app.dialog.isHidden()
