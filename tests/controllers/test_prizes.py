"""Unlocking looks, choosing them and playing with them."""

from dataclasses import replace
from itertools import pairwise

from qtgames.models.players import Earnings
from qtgames.rules.players.prizes import PRIZES, PrizeKind, prizes_of
from qtgames.rules.players.profile import Profile
from qtgames.rules.setup import GameSetup
from qtgames.views.diamond.field.wand import Wand
from qtgames.views.players.prizes import die_colours
from tests.driver import Key
from tests.people import answer_easy, answer_in_diamond, click_tile, open_players
from tests.samples import CLASSIC

CAT, MOON = (prize for prize in PRIZES if prize.key in ("cat", "moon"))


def end_turn(game):
    game.press(Key.Key_P)
    game.wait(1000)
    game.wait()
    return game.view.end.rewards


def picture(widget):
    return widget.grab().toImage()


def test_twenty_looks_come_ever_more_slowly_and_the_first_with_one_right_answer():
    prices = [prize.price for prize in PRIZES if prize.price]
    gaps = [dearer - cheaper for cheaper, dearer in pairwise([0, *prices])]
    assert (len(prices), gaps[0], gaps) == (20, 1, sorted(gaps))


def test_the_end_sheet_shows_each_unlock_once_and_the_next_one(launch):
    game = launch()
    answer_in_diamond(game, [True, False, True])
    rewards = end_turn(game)
    assert rewards.names.text() == "Unlocked!\nCat"
    assert rewards.next_prize.title.text() == "Next: Cherry die"
    assert (rewards.next_prize.bar.value(), rewards.next_prize.bar.maximum()) == (2, 5)
    answer_in_diamond(game, [True])
    assert not end_turn(game).unlocked.isVisible()
    assert rewards.next_prize.detail.text() == "2 more right answers"
    answer_in_diamond(game, [True, True])
    game.click(end_turn(game).choose_button)
    game.press(Key.Key_Return)
    assert launch().app.roster.guest.die == "cherry"


def test_a_shared_game_names_who_unlocked_what_and_fits_the_smallest_window(launch):
    game = launch()
    ada, ben = game.app.roster.add(["Ada", "Ben"])
    answer_in_diamond(game, [False, True], GameSetup((ada.player, ben.player)))
    end_turn(game)
    game.press(Key.Key_Return)
    answer_easy(game, [True] * 4)
    rewards, end = end_turn(game), game.view.end
    assert rewards.names.text() == "Unlocked by Ada, Ben!\nCat"
    assert rewards.next_prize.title.text() == "Next for Ben: Cherry die"
    for part in (
        end.podium,
        end.mend_button,
        rewards.unlocked,
        rewards.next_prize,
        end.again_button,
    ):
        assert part.visibleRegion().boundingRect() == part.rect()
    assert end.podium.height() > 200
    rewards.show_earnings([Earnings(ada, 1000, 1001)])
    assert rewards.isHidden()


def test_a_look_is_locked_until_this_player_has_earned_it(launch):
    game = launch()
    answer_in_diamond(game, [True])  # as the guest
    game.app.roster.choose(*game.app.roster.add(["Ada"]))
    game.app.go_home()
    game.click(open_players(game).profile.looks_button)
    click_tile(game, game.view.tokens, CAT)
    assert game.app.roster.current.token == "star"
    assert game.view.detail.text() == "Or it is free after 1 more right answer."
    assert [tile.caption for tile in game.view.wands.tiles][:2] == ["", str(MOON.cost)]
    game.click(game.view.back_button)
    click_tile(game, game.view.tiles, None)
    game.click(game.view.profile.looks_button)
    click_tile(game, game.view.tokens, CAT)
    game.play("snakes")
    assert game.state.setup.players[0].token == "cat"


def test_the_player_whose_turn_it_is_rolls_their_own_die(launch):
    game = launch(rolls=[2, 3])
    ada, ben = game.app.roster.add(["Ada", "Ben"])
    game.app.roster.update(replace(ben, die="cherry"))
    game.play("snakes", GameSetup((ada.player, ben.player)), CLASSIC)
    game.wait()

    def shows_red():
        image = picture(game.view.tray)
        spots = [image.pixelColor(x, image.height() // 2) for x in range(image.width())]
        red = die_colours("cherry")[0].hue()
        return sum(abs(each.hue() - red) < 12 and each.saturation() > 100 for each in spots) > 30

    assert not shows_red()
    game.press(Key.Key_Space)
    assert shows_red()
    game.press(Key.Key_Space)
    assert not shows_red()


def test_each_wand_looks_different_in_the_cave_and_changes_nothing_else(launch):
    game, pictures, states = launch(), [], set()
    for prize in prizes_of(PrizeKind.WAND):
        game.app.roster.update(Profile(wand=prize.key))
        game.app.new_seed = lambda: 1
        answer_in_diamond(game, [True])
        game.press(Key.Key_P)
        field = game.view.field
        wand = field.findChild(Wand)
        image = picture(field).copy(wand.stage.pixels_of(wand.bounds()).adjusted(20, 20, -20, -20))
        pictures.append(bytes(image.constBits()))
        states.add((game.state.matrix, game.state.totals))
    assert (len(set(pictures)), len(states)) == (7, 1)
