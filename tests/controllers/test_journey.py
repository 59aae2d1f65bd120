"""The Journey in the real window: from Home, through a stop and its end sheet, to the map."""

import pytest

from qtgames.rules.journey.stars import ALL_STARS, Stars
from qtgames.rules.journey.stops import STOPS
from qtgames.rules.journey.travels import DAILY_GOAL
from qtgames.rules.modes.places import Place
from qtgames.rules.questions.selection import Selection
from qtgames.rules.treasure.crowns import crowns_of
from qtgames.views.game.confetti import Confetti
from qtgames.views.kit.motion import Motion
from tests.disks import DAY, locked_database
from tests.driver import Key
from tests.journeys import go_on, leave_stop, play_on, store_stop, to_the_map

ONE_LEFT_TO_MEND = [False, True, True, False] + [True] * 99


def at_next_stop(launch, **options):
    game = launch(**options)
    game.click(game.view.banner.play_button)
    return game


def on_map(launch):
    game = launch()
    game.click(game.view.banner.map_button)
    return game


def stop_being_played(game):
    return game.controller._recorder.journal.origin.stop


def after_answers(count):
    return lambda state: len(state.attempts) >= count


@pytest.fixture
def five_stops(qapp, database):
    return sum(store_stop(database, stop) for stop in STOPS[:5])


@pytest.fixture
def two_stops(qapp, database):
    store_stop(database, STOPS[1])


@pytest.fixture
def bursts(monkeypatch):
    screens = []
    monkeypatch.setattr(Confetti, "burst", lambda self: screens.append(self.parent()))
    return screens


@pytest.mark.parametrize("speed", [1, 0])
def test_a_stop_gives_its_stars_and_diamonds_and_leads_on_to_the_next(launch, speed):
    game = at_next_stop(launch)
    Motion.speed = speed
    diamonds = play_on(game)
    ending = game.controller.end.ending
    assert (ending.panel.stars.shown, game.app.purse.balance(None)) == (ALL_STARS, diamonds)
    assert ending.panel.trophies.won == crowns_of(game.state) != ()
    assert ending.next_button.hasFocus()
    assert ending.panel.next_up.accessibleName().endswith("this! Ghost\n8 more right answers")
    go_on(game)
    assert (game.controller.game.name, stop_being_played(game)) == ("rivals", 2)
    diamonds += play_on(game)
    to_the_map(game)
    assert game.view.tally.text() == "Stars: 6 of 90"
    game.press(Key.Key_Escape)
    assert game.view.banner.title.text() == "Stop 3: Treasure hunt"
    assert game.view.purse_button.text() == f"{diamonds}\nShop"


def test_mending_afterwards_brings_the_third_star(launch):
    game = at_next_stop(launch)
    play_on(game, ONE_LEFT_TO_MEND)
    stars = game.controller.end.ending.panel.stars
    assert (Stars.MENDED in stars.shown, "Mend every" in stars.accessibleName()) == (False, True)
    game.click(game.view.end.mend_button)
    mending = game.controller.end.mending
    game.click(mending.view.question_card.options[mending.model.state.round.card.key.right])
    game.click(mending.view.next_button)
    assert (stars.shown, launch().app.journey.travels.stars) == (ALL_STARS, {STOPS[0]: ALL_STARS})


def test_a_child_who_gets_little_right_goes_on_and_is_told_of_the_cap_kindly(launch):
    game = at_next_stop(launch)
    diamonds = play_on(game, [False, False, True])
    gathered, panel = game.state.learners[0].gathered, game.controller.end.ending.panel
    assert diamonds < gathered
    assert panel.note.text().endswith(f"Yours carried {diamonds} of {gathered}.")
    assert launch().app.journey.travels.next_stop == STOPS[1]


def test_home_continues_a_stop_for_its_own_player_alone(launch):
    game = at_next_stop(launch)
    play_on(game, until=after_answers(4))
    later = launch()
    play = later.view.banner.play_button
    assert (play.text(), later.controller.cards["diamond"].offer.isVisible()) == ("Continue", False)
    later.app.roster.choose(*later.app.roster.add(["Ada"]))
    assert (play.text(), later.view.purse_button.text()) == ("Play", "0\nShop")
    later.app.roster.choose(later.app.roster.guest)
    later.click(play)
    later.press(Key.Key_Return)
    assert (later.state.attempts, stop_being_played(later)) == (game.state.attempts, 1)
    play_on(later)
    later.click(later.view.end.again_button)
    assert (later.state.attempts, stop_being_played(later)) == ((), 1)


@pytest.mark.parametrize(("card", "mode"), [("snakes", "rivals"), ("diamond", "treasure")])
def test_a_card_features_its_mode_which_fills_the_purse_and_is_no_stop(launch, card, mode):
    game = launch()
    game.click(game.controller.cards[card].picture)
    play_on(game, until=after_answers(2))
    game.app.go_home()
    game.click(game.controller.cards[card].continue_button)
    game.press(Key.Key_Return)
    diamonds, ending = play_on(game), game.controller.end.ending
    assert (game.controller.game.name, game.app.purse.balance(None)) == (mode, diamonds)
    assert (ending.panel.isVisible(), ending.next_button.isVisible()) == (True, False)
    game.click(game.view.end.home_button)
    assert (game.app.journey.travels.stars, game.classic_button(card).text()) == ({}, "Classic")
    game.click(game.classic_button(card))
    assert game.state.setup.rules.is_classic


def test_a_reached_stop_can_be_played_again_and_a_later_one_points_the_way(five_stops, launch):
    game = on_map(launch)
    trail = game.view.trail
    game.click(game.view.place_buttons.button(3))
    assert game.view.title.text() == "The jungle"
    game.click(trail.buttons[0])
    assert (trail.isVisible(), game.view.title.text()) == (True, "The meadow")
    game.click(trail.buttons[2])
    assert (stop_being_played(game), game.state.setup.rules.rocks) == (3, True)


def test_a_new_place_is_celebrated_and_waits_to_be_looked_at(five_stops, launch, bursts):
    game = at_next_stop(launch)
    play_on(game)
    to_the_map(game)
    finale = game.controller.finale
    assert (finale.isVisible(), finale.title.text()) == (True, "The fair is open!")
    party = finale.party
    assert (party.in_need, finale.go_button.text()) == (Place.WOOD, "Help the hedgehog!")
    at_rest = party.grab().toImage()
    game.click_at(party.mapTo(game.window, party.scene.gifts[-1].rect.center().toPoint()))
    party.toys.ride.setCurrentTime(party.toys.ride.duration() // 3)
    assert party.toys.is_riding(party.scene)
    assert party.grab().toImage() != at_rest
    game.press(Key.Key_Return)
    assert (game.view.title.text(), game.view in bursts) == ("The wood", True)
    game.press(Key.Key_Return)
    assert (stop_being_played(game), game.state.setup.rules.place) == (7, Place.WOOD)


@pytest.mark.parametrize("speed", [1, 0])
def test_the_map_waits_for_play_so_that_its_new_piece_can_be_played_with(two_stops, launch, speed):
    game = at_next_stop(launch)
    Motion.speed = speed
    play_on(game)
    to_the_map(game)
    game.wait(60)
    assert game.controller is game.controller_of("map")
    game.click(game.view.play_button)
    assert stop_being_played(game) == 4


def test_leaving_the_map_during_the_hop_starts_nothing(two_stops, launch):
    game = at_next_stop(launch)
    play_on(game)
    leave_stop(game)
    game.press(Key.Key_Escape)
    assert game.controller is game.controller_of("home")


def test_a_stop_that_is_clicked_during_the_hop_is_the_one_that_is_played(
    two_stops, launch, monkeypatch
):
    game = at_next_stop(launch)
    play_on(game)
    leave_stop(game)
    monkeypatch.setattr(game.app, "play_stop", (begun := []).append)  # as if it were slow to load
    game.click(game.view.trail.buttons[0])
    assert begun == [STOPS[0]]


def test_each_new_look_has_its_moment_once_on_the_way_to_the_next_stop(launch):
    game = at_next_stop(launch)
    play_on(game)
    end = game.controller.end
    assert not game.view.end.rewards.isVisible()
    game.click(end.ending.next_button)
    sheet = end.prizes.sheet
    for name, button in (("Cat", "wear"), ("Cherry die", "later"), ("Moon wand", "wear")):
        assert sheet.name.text() == name
        game.click(getattr(sheet, f"{button}_button"))
    game.click(game.view.play_button)
    guest = game.app.roster.guest
    assert (game.state.setup.players[0].token, guest.die, guest.wand) == ("cat", "ivory", "moon")
    game.app.go_home()
    assert not game.view.rewards.isVisible()


def test_a_gift_arrives_once_even_by_way_of_home(launch):
    game = at_next_stop(launch)
    play_on(game)
    game.app.go_home()
    for arrivals in (1, 0):
        game.heard.clear()
        game.click(game.view.banner.map_button)
        assert game.heard.count("shield") == arrivals
        game.press(Key.Key_Escape)


def test_things_answer_a_click_and_a_happy_friend_holds_its_party_again(qapp, database, launch):
    store_stop(database, STOPS[5])
    game = on_map(launch)
    game.click(game.view.place_buttons.button(0))
    trail = game.view.trail
    for thing in (trail.scene.animals[1], trail.scene.gifts[2], trail.scene.friend):
        game.heard.clear()
        game.click_at(trail.mapTo(game.window, thing.rect.center().toPoint()))
        assert len(game.heard) == 1
    assert game.controller.finale.isVisible()
    game.press(Key.Key_Escape)
    at_rest = trail.grab().toImage()
    game.click_at(trail.mapTo(game.window, trail.scene.gifts[2].rect.center().toPoint()))
    trail.toys.wiggle.setCurrentTime(trail.toys.wiggle.duration() // 4)
    assert trail.grab().toImage() != at_rest
    game.wait()
    assert trail.grab().toImage() == at_rest
    assert (game.controller.finale.isVisible(), game.view.title.text()) == (False, "The meadow")


def test_the_purse_leads_to_the_shop_and_back(launch):
    game = on_map(launch)
    game.click(game.view.purse_button)
    assert game.controller is not game.controller_of("map")
    game.press(Key.Key_Escape)
    assert game.view.play_button.hasFocus()


def test_the_last_stop_leads_to_two_finales_and_the_map(qapp, database, launch):
    store_stop(database, STOPS[-2])
    game = at_next_stop(launch)
    play_on(game)
    to_the_map(game)
    finale = game.controller.finale
    for title in ("The egg has hatched!", "You have finished the Journey!"):
        assert (finale.isVisible(), finale.title.text()) == (True, title)
        game.click(finale.go_button)
    assert not finale.isVisible()
    assert game.view.tally.text().startswith("You did it!")


def test_the_goal_is_celebrated_once_and_begins_again_tomorrow(launch, bursts):
    game = at_next_stop(launch)
    home = game.controller_of("home").view
    play_on(game, until=after_answers(4))
    game.app.go_home()
    assert (home.banner.goal.accessibleName(), home in bursts) == ("Today: 4 of 20 right", False)
    game.click(home.banner.play_button)
    game.press(Key.Key_Return)
    play_on(game)
    assert game.app.journey.travels.right_today < DAILY_GOAL  # one stop is not enough
    game.app.play_stop(STOPS[0])
    game.wait()
    play_on(game, until=after_answers(8))
    for _ in range(2):
        game.app.go_home()
        game.wait()
    assert (home.banner.goal.accessibleName(), bursts.count(home)) == ("Goal reached!", 1)
    assert home.banner.goal.accessibleDescription() == "Next: Ocean die"
    later = game.app.history.now() + 3 * DAY
    game.app.history.now = lambda: later
    game.app.go_home()
    assert home.banner.goal.accessibleName() == "Today: 0 of 20 right"


def test_the_journey_plays_the_questions_that_its_map_shows(launch):
    game = on_map(launch)
    game.app.library.select("journey", Selection("operations"))
    assert game.view.questions_button.text() == game.app.library.name_of("operations")
    game.click(game.view.play_button)
    assert game.controller._recorder.journal.origin.selection.bank == "operations"


def test_a_stop_that_ends_on_a_locked_disk_shows_its_stars_and_is_stored_later(launch):
    game = at_next_stop(launch)
    play_on(game, until=lambda state: state.round_number == 4 and state.hunt and state.hunt.is_done)
    with locked_database():
        play_on(game)
        assert game.controller.end.ending.panel.stars.shown == ALL_STARS
    game.app.history.queue.flush(60)
    assert game.app.journey.travels.stars == {STOPS[0]: ALL_STARS}


def test_the_journey_and_the_purse_survive_a_backup_and_a_restore_elsewhere(
    launch, run_qtgames, tmp_path, monkeypatch
):
    game = at_next_stop(launch)
    play_on(game)
    go_on(game)
    play_on(game, until=after_answers(3))
    game.app.go_home()
    travels, balance = game.app.journey.travels, game.app.purse.balance(None)
    assert run_qtgames("backup", tmp_path / "all.zip").returncode == 0
    monkeypatch.setenv("QTGAMES_HOME", str(tmp_path / "other computer"))
    assert run_qtgames("restore", tmp_path / "all.zip").returncode == 0
    there = launch()
    assert (there.app.journey.travels, there.app.purse.balance(None)) == (travels, balance)
    there.click(there.view.banner.play_button)
    there.press(Key.Key_Return)
    assert (stop_being_played(there), len(there.state.attempts)) == (2, 3)
