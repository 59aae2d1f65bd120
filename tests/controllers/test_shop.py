"""Diamonds buy looks in any order, and only when the child means it."""

import pytest

from qtgames.rules.players.prizes import PRIZES, Collection, PrizeKind, prize_of
from tests.driver import Key
from tests.people import answer_in_diamond, click_tile, give_diamonds

CAT, RABBIT, DRAGON = (prize_of(PrizeKind.TOKEN, key) for key in ("cat", "rabbit", "dragon"))


@pytest.fixture
def game(launch):
    game = launch()
    game.app.roster.choose(*game.app.roster.add(["Ada"]))
    give_diamonds(game, 100)
    game.app.open_looks()
    game.wait()
    return game


def balance(game):
    return game.app.purse.balance(game.app.roster.current.id)


def buy(game, prize):
    click_tile(game, game.view.tokens, prize)
    game.click(game.view.act_button)


def test_two_poor_games_or_one_good_one_buy_a_look_and_the_last_takes_weeks():
    assert Collection(right_answers=10).next_prize.cost <= 2 * 8
    assert Collection(right_answers=15).next_prize.cost <= 30
    good_days = next(  # of two games each
        days
        for days in range(100)
        if sum(each.cost for each in PRIZES if each not in Collection(24 * days)) <= 60 * days
    )
    assert 21 <= good_days <= 42


def test_clicks_on_the_looks_only_show_them(game):
    game.click(game.view.act_button)
    for grid in (game.view.tokens, game.view.dice, game.view.wands):
        for prize in [tile.value for tile in grid.tiles]:
            click_tile(game, grid, prize)
            click_tile(game, grid, prize)
            assert game.view.stage.look[0] == prize
    assert balance(game) == 100


def test_a_look_is_bought_out_of_order_celebrated_and_worn_with_one_click(game, launch):
    shop = game.view
    click_tile(game, shop.tokens, RABBIT)
    assert shop.act_button.text() == "Buy for 70"
    game.double_click(shop.act_button)
    assert (shop.balance.text(), shop.act_button.text(), game.heard) == ("30", "Wear it", ["win"])
    game.wait()
    game.click(shop.act_button)
    later = launch("snakes")
    assert (later.state.setup.players[0].token, balance(later)) == ("rabbit", 30)
    assert later.app.roster.tokens_of(later.state.setup.players[0])[-2:] == ["flower", "rabbit"]


def test_a_token_is_worn_in_the_colour_that_it_was_tried_on_in(game):
    shop, before = game.view, game.app.roster.current.colour
    click_tile(game, shop.tokens, CAT)
    assert shop.stage.look == (CAT, "orange")
    click_tile(game, shop.colours, "green")
    assert game.app.roster.current.colour == before
    for _ in ("buy", "wear"):
        game.click(shop.act_button)
    click_tile(game, shop.dice, shop.dice.tiles[0].value)
    assert (game.app.roster.current.token, game.app.roster.current.colour) == ("cat", "green")


def test_one_that_is_too_dear_says_how_far_off_it_is(game):
    buy(game, DRAGON)
    assert (game.view.act_button.text(), game.view.bar.value()) == ("300 more to go", 100)
    assert (balance(game), game.app.roster.current.token) == (100, "star")


def test_a_bought_look_is_paid_back_when_right_answers_reach_it(game):
    buy(game, CAT)
    assert balance(game) == 95
    answer_in_diamond(game, [True])
    game.press(Key.Key_P)
    game.wait(1000)
    game.wait()
    rewards = game.view.end.rewards
    assert rewards.next_prize.title.text() == "Next: Cherry die"
    game.click(rewards.choose_button)
    sheet = game.controller.end.prizes.sheet
    assert (sheet.name.text(), sheet.wear_button.isVisible(), balance(game)) == ("+5", False, 100)
    game.click(sheet.thanks_button)
    assert not sheet.isVisible()


def test_a_gift_does_not_push_out_a_rarer_look_that_is_worn(game):
    buy(game, RABBIT)
    game.click(game.view.act_button)
    answer_in_diamond(game, [True])
    game.press(Key.Key_P)
    game.wait(1000)
    game.wait()
    game.click(game.view.end.rewards.choose_button)
    assert game.controller.end.prizes.sheet.later_button.text() == "Keep Rabbit"
    game.press(Key.Key_Return)
    assert game.app.roster.current.token == "rabbit"


def test_each_player_has_their_own_purse_and_looks(game):
    buy(game, RABBIT)
    game.app.roster.choose(*game.app.roster.add(["Ben"]))
    buy(game, RABBIT)
    assert (game.view.balance.text(), game.view.act_button.text()) == ("0", "70 more to go")


def test_a_look_that_could_not_be_paid_for_is_taken_off_again(game):
    before = game.app.roster.current
    game.app.roster.update(before.wearing(DRAGON))
    game.app.purse.refused.emit(before, DRAGON)
    game.wait()
    assert game.app.roster.current == before
    assert game.app.dialog.title.text() == "“Dragon” was not bought"
