"""Treasure hunt, through the window."""

import json
from dataclasses import replace
from itertools import pairwise

import pytest
from PySide6.QtTest import QTest

from qtgames import assets
from qtgames.controllers.launch import GivenBank
from qtgames.controllers.treasure.guidance import friend_home, gentle_seats, twist_to_introduce
from qtgames.controllers.treasure.narration import how_to_play
from qtgames.controllers.treasure.sounds import sounds_of_step
from qtgames.games.journey import game_at
from qtgames.games.treasure import TREASURE
from qtgames.rules.journey.stops import STOPS
from qtgames.rules.modes.places import Place
from qtgames.rules.players.ages import AgeBand
from qtgames.rules.players.player import Computer, seated
from qtgames.rules.setup import GameSetup
from qtgames.rules.treasure.cave import GoldenGem
from qtgames.rules.treasure.house_rules import TreasureRules, Twist
from qtgames.rules.treasure.solver import best_hunt
from qtgames.rules.treasure.state import TreasureState
from qtgames.storage.history.games import load_game
from qtgames.storage.history.past_games import unfinished_games
from qtgames.storage.records import read_record, record_to_document
from qtgames.views.kit.motion import Motion
from tests.driver import Key
from tests.monkey import Monkey
from tests.rules.test_treasure import cave_of, walked
from tests.samples import BANK
from tests.treasure_player import click_cell, enter_cave, gather, point_of

ARROWS = {(-1, 0): Key.Key_Up, (1, 0): Key.Key_Down, (0, -1): Key.Key_Left, (0, 1): Key.Key_Right}
LETTERS = {(-1, 0): Key.Key_W, (1, 0): Key.Key_S, (0, -1): Key.Key_A, (0, 1): Key.Key_D}


@pytest.fixture
def game(launch):
    return launch("treasure", bank=GivenBank("Sample", BANK))


def begin(game, *players, **rules):
    game.app.play(TREASURE, GameSetup(players or (seated(0),), TreasureRules(**rules)))
    game.finish_work()
    game.wait()


def come_back(game):
    game.app.go_home()
    offer = game.app.history.fetch(unfinished_games)["treasure"]
    game.app.continue_game(game.app.history.fetch(lambda database: load_game(database, offer.id)))
    game.finish_work()
    game.wait()
    game.click(game.view.dialog.first_button)


def test_the_mouse_plays_four_caves_that_each_bring_one_twist_and_the_record_replays(game):
    view, introduced = game.view, []
    for _ in range(4):
        enter_cave(game, stop_at_intro=True)
        introduced.append(view.intro_picture.twist)
        game.click(view.next_button)
        assert view.meter.moves == 9
        gather(game)
        hunt = game.state.hunt
        assert (view.bars.haul, view.bars.best) == (hunt.haul, best_hunt(hunt.cave, 9).haul)
        game.click(view.next_button)
    assert introduced == list(Twist)[:4]
    total = sum(hunt.haul for _, hunt in game.state.finished)
    assert view.end.isVisible()
    assert view.end.title.text() == f"{total} diamonds"
    assert {"right", "gem_1", "step", "win"} <= set(game.heard)
    document = json.loads(json.dumps(record_to_document(game.controller.record)))
    assert read_record(document)[1].summary() == game.state.summary()


@pytest.mark.parametrize("speed", [1, 0])
def test_a_hasty_miss_holds_the_solution_while_the_button_fills(game, speed):
    Motion.speed, button = speed, game.view.next_button
    game.click(button)
    game.answer(right=False)
    assert game.view.message.text() == "No hurry! Have a good look. +1 move"
    game.wait(2.5)
    assert not button.isEnabled()
    assert 0.5 <= button.share < 0.7
    game.press(Key.Key_Space)
    assert not game.state.is_asking
    game.wait(3)
    game.click(button)
    assert game.state.is_asking


def test_a_pause_just_as_the_wait_ends_leaves_the_button_working(game):
    game.click(game.view.next_button)
    game.answer(right=False)
    game.clock.seconds += 10
    game.press(Key.Key_Escape, Key.Key_Escape)
    assert game.view.next_button.isEnabled()


def test_a_missed_question_comes_again_before_the_last_cave(game):
    begin(game, rounds=1)
    game.click(game.view.next_button)
    for right in (True, True, False):
        missed = game.card.question
        game.answer(right)
        game.wait(7)
        game.click(game.view.next_button)
    assert game.card.question == missed
    assert not game.view.skip_button.isVisible()
    game.answer(right=True)
    assert game.view.meter.moves == 10


def test_the_friend_leaps_once_by_mouse_or_by_keys_and_the_record_replays(game):
    begin(game, rounds=1, leap=True)
    enter_cave(game)
    cave, far = game.view.cave, game.state.hunt.landings()[-1]
    game.click_at(cave.mapTo(game.window, cave.friend_point.toPoint()))
    click_cell(game, far)
    assert cave.hunt.route == game.state.hunt.route == (far,)
    assert not cave.hunt.can_leap
    game.click(game.view.back_button)
    game.wait()
    last = max(game.state.hunt.landings())
    game.press(Key.Key_L, Key.Key_Left, Key.Key_Space)
    assert game.state.hunt.route == (last,)
    document = json.loads(json.dumps(record_to_document(game.controller.record)))
    assert read_record(document)[1].hunt == game.state.hunt


def test_two_skips_bring_other_questions_and_then_the_button_goes(game):
    game.click(game.view.next_button)
    seen = {game.card.question}
    for _ in range(2):
        game.click(game.view.skip_button)
        seen.add(game.card.question)
    assert len(seen) == 3
    assert not game.view.skip_button.isVisible()


@pytest.mark.parametrize(("keys", "speed"), [(ARROWS, 1), (LETTERS, 0)])
def test_keys_walk_the_best_way_however_fast_they_come(game, keys, speed):
    Motion.speed = speed
    begin(game)
    enter_cave(game)
    best = best_hunt(game.state.hunt.cave, 9)
    for row, column in best.route:
        here = game.state.hunt.cell
        game.tap(keys[row - here[0], column - here[1]])
    game.wait()
    assert game.view.cave.hunt == game.state.hunt == best
    assert game.view.message.text().startswith("Perfect!")
    assert not game.view.best_button.isVisible()
    game.press(Key.Key_Backspace)
    assert (game.state.hunt, game.view.crowns.won) == (best, (True,))


def test_hovering_gives_the_cost_and_a_rock_or_a_far_cell_costs_nothing(game):
    enter_cave(game, right=False)
    hunt, costs = game.state.hunt, []
    cells = {moves: cell for cell, moves in hunt.cave.distances(hunt.cell).items()}
    game.view.cave.aimed.connect(costs.append)
    for moves in (2, 4):
        QTest.mouseMove(game.window.windowHandle(), point_of(game, cells[moves]))
    assert costs[-2:] == [2, 0]
    for cell, why in (
        (cells[4], "That is too far."),
        (hunt.cave.rocks[0], "No way through there."),
    ):
        click_cell(game, cell)
        assert (game.state.hunt, game.view.message.text()) == (hunt, why)


def test_watching_the_best_way_changes_no_score(game):
    begin(game)
    enter_cave(game)
    gather(game)
    state, total = game.state, game.view.total.text()
    assert game.view.best_button.text() == "Best way (no retry)"
    assert "give up Try again" in game.view.best_button.accessibleDescription()
    game.click(game.view.best_button)
    assert game.view.best_button.text() == "Best way"
    assert game.view.cave.hunt == best_hunt(state.hunt.cave, 9) != state.hunt
    assert (game.state.hunt, game.state.learners) == (state.hunt, state.learners)
    assert (game.view.total.text(), game.view.cave.basket) == (total, state.hunt.haul)
    come_back(game)
    assert not game.view.back_button.isEnabled()
    game.click(game.view.best_button, wait=False)
    heard = len(game.heard)
    game.click(game.view.next_button)
    assert game.state.is_asking
    assert len(game.heard) == heard


def test_step_back_takes_back_the_click_that_ended_the_cave_and_the_basket_has_the_total(game):
    begin(game)
    for _ in range(2):
        enter_cave(game)
        assert not game.view.back_button.isEnabled()
        gather(game)
        before = game.state.before_walks[-1]
        game.click(game.view.back_button)
        assert game.view.cave.hunt == game.state.hunt == before
        assert game.view.cave.basket == game.state.totals[0]
        assert not game.view.total.isVisible()
        assert not game.view.next_button.isVisible()
        come_back(game)
        assert game.view.back_button.text() == "Step back (2 left)"
        gather(game)
        game.click(game.view.again_button)
        best = best_hunt(before.cave, 9)
        assert game.view.message.text() == f"0 so far. Find {best.haul} for the crown!"
        for cell in best.route:
            click_cell(game, cell)
        game.click(game.view.next_button)
    assert game.view.crowns.won == (True, True)


def test_a_late_hunt_opens_on_a_question_and_its_best_way_can_be_walked_by_keys(game):
    stop = STOPS[14]
    game.controller.start(game_at(stop, seated(0))[0], None, stop)
    game.finish_work()
    game.wait()
    assert game.state.is_asking
    enter_cave(game)
    best = best_hunt(game.state.hunt.cave, 9)
    assert set(best.cave.tunnel) <= set(best.route)
    for row, column in best.route:
        here = game.state.hunt.cell
        game.press(ARROWS.get((row - here[0], column - here[1]), Key.Key_Space))
    assert game.view.cave.hunt == best
    assert game.view.cave.basket == best.haul


def test_a_late_hunt_has_the_last_friend_and_no_card_for_known_twists():
    state = TreasureState.start(game_at(stop := STOPS[-2], seated(0))[0])
    assert twist_to_introduce(state, stop) is None
    assert friend_home(state.rules, stop) is Place.JUNGLE


def test_a_game_is_continued_under_a_solution_in_a_cave_and_after_one(game):
    game.click(game.view.next_button)
    game.answer(right=False)
    come_back(game)
    assert game.view.card.isVisible()
    assert not game.view.next_button.isEnabled()
    game.wait(7)
    enter_cave(game)
    click_cell(game, game.state.hunt.within_reach()[0])
    hunt = game.state.hunt
    come_back(game)
    assert game.view.cave.isVisible()
    assert game.view.cave.hunt == hunt
    gather(game)
    come_back(game)
    assert game.view.bars.isVisible()
    game.click(game.view.next_button)
    assert game.state.round_number == 2


def test_people_and_computers_take_turns(game):
    expert = replace(seated(0, "Robo"), computer=Computer.EXPERT)
    begin(game, expert, seated(1, "Ada"), seated(2, "Bo"), rounds=1)
    game.click(game.view.next_button)
    hunt = game.view.cave.hunt
    assert hunt == game.state.hunt == best_hunt(hunt.cave, hunt.moves)
    for name in ("Ada", "Bo"):
        game.click(game.view.next_button)
        assert game.view.intro_title.text() == f"{name}’s turn"
        enter_cave(game)
        gather(game)
    game.click(game.view.next_button)
    assert game.view.end.podium.isVisible()
    assert all(game.state.totals)


def test_the_youngest_and_their_preset_get_gentle_caves_but_the_journeys_second_hunt_does_not():
    ages, setup = (
        [AgeBand.SEVEN_TO_EIGHT, AgeBand.FOUR_TO_SIX],
        TREASURE.preset("first steps").setup,
    )
    assert gentle_seats(setup, ages, None) == [0, 1]
    assert gentle_seats(setup, ages, STOPS[2]) == [1]


def test_a_chain_rises_and_gold_has_a_sound_of_its_own():
    cave = cave_of("@rr.rb", chains=True, golden=GoldenGem((0, 3), 5))
    steps = pairwise(walked(cave, (0, 5), (1, 5)).steps())
    heard = [sound for step in steps for sound in sounds_of_step(*step)]
    assert heard == ["gem_1", "gem_2", "riches", "gem_3", "gem_1", "step"]


def test_a_monkey_in_a_cave_breaks_nothing(game, tmp_path):
    begin(game, seated(0, "Ada"), replace(seated(1, "Robo"), computer=Computer.CLEVER))
    enter_cave(game)
    monkey = Monkey(game, 0, tmp_path)
    for _ in range(150):
        monkey.act()
    monkey.prove_not_stuck()


def test_help_has_an_icon_for_each_thing_and_speaks_of_no_cave():
    rules = TreasureRules(chest=True, tunnel=True, rainbow_gem=True, leap=True)
    notes = how_to_play(TreasureState.start(GameSetup(rules=rules)))
    assert len({note.glyph for note in notes}) == len(notes) > len(Twist)
    for note in notes:
        assert (assets.ICONS / f"{note.glyph}.svg").is_file()
        assert "cave" not in note.heading + note.detail
