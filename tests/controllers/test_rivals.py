from itertools import product

import pytest
from PySide6.QtCore import QAbstractAnimation, QPoint, QTimer

from qtgames.analysis.odds import headline
from qtgames.controllers.launch import GivenBank
from qtgames.controllers.rivals import pace
from qtgames.games.rivals import RIVALS
from qtgames.rules.modes.learner import LOOK_AFTER_HASTE_MS
from qtgames.rules.players.player import seated
from qtgames.rules.rivals.actions import Moved
from qtgames.rules.rivals.cast import RIVALS_BY_KEY
from qtgames.rules.rivals.house_rules import RivalRules
from qtgames.rules.rivals.phase import Phase
from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.board import Board
from qtgames.storage.history.games import load_game
from qtgames.storage.history.past_games import unfinished_games
from qtgames.storage.settings import Preferences, Settings
from qtgames.views.kit.motion import Motion
from qtgames.views.snakes.board.marks import label_area, number_area
from tests.benchmarks.rivals import shown_ms
from tests.driver import Key, fire, wake_countdowns
from tests.monkey import Monkey
from tests.samples import make_question

BOARD = Board("", 5, 6, {3: 14}, {6: 2, 18: 4}, frozenset({5, 14}))
ADA, FOX = seated(0, "Ada"), RIVALS_BY_KEY["fox"].player()


@pytest.fixture
def race(launch, monkeypatch):
    def begin(*throws, players=(ADA, FOX), explanation="", **rules):
        dice = iter(throws)
        monkeypatch.setattr("qtgames.models.rivals.roll_pair", lambda _: next(dice, (6, 5)))
        bank = [
            make_question(f"Q{n}?", tuple("abcd"), 0, explanation=explanation) for n in range(9)
        ]
        game = launch(bank=GivenBank("Given", bank))
        game.app.play(RIVALS, GameSetup(players, RivalRules(**rules)), BOARD)
        game.finish_work()
        game.wait()
        assert game.view.tips.isVisible() == bool(rules) != game.view.tray.isVisible()
        game.click(game.view.go_button)
        return game

    return begin


def wait_for(game, *phases):
    for _ in range(40):
        game.wait()
        if game.state.phase in phases and not game.controller._playback.is_busy:
            return game.wait()
    raise AssertionError(game.state.phase)


def throw(game):
    wait_for(game, Phase.ASKING)
    game.answer(True)
    wait_for(game, Phase.PICKING)


def click_cell(game, cell):
    board = game.view.board
    game.click_at(board.mapTo(game.window, board.cell_rect(cell).center().toPoint()))


def click_tray(game, share):
    tray = game.view.tray
    game.click_at(tray.mapTo(game.window, QPoint(int(tray.width() * share), tray.height() // 2)))


@pytest.mark.parametrize(
    ("pick", "cell"),
    [
        (lambda game: click_cell(game, 3), 14),
        (lambda game: click_cell(game, 14), 14),
        (lambda game: click_cell(game, 5), 5),
        (lambda game: click_cell(game, 4), 0),
        (lambda game: click_tray(game, 0.3), 14),
        (lambda game: click_tray(game, 0.7), 5),
        (lambda game: game.click(game.view.second_button), 5),
        (lambda game: game.tap(Key.Key_Left), 14),
        (lambda game: game.tap(Key.Key_2), 5),
        (lambda game: game.tap(Key.Key_Space), 0),
    ],
)
def test_a_right_answer_throws_by_itself_and_a_cell_a_die_or_a_key_picks(race, pick, cell):
    throw(game := race((3, 5)))
    view = game.view
    assert (view.tray.values, [each.move.landing for each in view.board.choices.offers]) == (
        (3, 5),
        [3, 5],
    )
    assert [each.text() for each in view.die_buttons] == [
        "Up to 14\n2 diamonds",
        "On to 5\n2 diamonds",
    ]
    pick(game)
    game.wait()
    assert game.state.cells[0] == view.board.cells[0] == cell


def test_dice_that_end_alike_need_no_pick_and_a_rivals_turn_clears_the_caption(race):
    game = race((2, 6))  # the snake on 6 goes down to 2
    game.answer(True)
    wait_for(game, Phase.ASKING)
    assert (game.state.cells[0], game.view.message.text()) == (2, "")


def test_no_die_is_picked_while_they_roll(race):
    game = race((3, 5))
    game.answer(True)
    game.tap(Key.Key_Space)
    game.tap(Key.Key_Left)
    assert (game.view.tray.is_rolling, game.state.phase) == (True, Phase.PICKING)


def test_an_explanation_waits_to_be_read(race):
    game = race(explanation="Because.")
    game.answer(True)
    game.wait(60)
    assert game.view.popup.isVisible()
    game.click(game.view.popup.go_button)
    assert game.state.phase is Phase.PICKING


def test_a_hasty_miss_gets_a_kind_word_and_its_solution_stays_even_through_a_pause(race):
    game = race()
    game.answer(False)
    popup = game.view.popup
    assert popup.detail.text().startswith("No hurry")
    game.press(Key.Key_Space, Key.Key_Escape)
    game.wait(60)
    game.press(Key.Key_Return, Key.Key_Space)
    assert (game.state.cells[0], popup.go_button.isEnabled()) == (0, False)
    game.wait(LOOK_AFTER_HASTE_MS / 1000)
    game.click(popup.go_button)
    assert game.view.board.cells[0] == 1


def test_the_shield_fills_and_then_stops_a_snake(race):
    game, shares = race((1, 2), (1, 2), (4, 2)), []
    for _ in range(3):
        throw(game)
        shares.append(game.view.shield.share)
        label = game.view.first_button.text()
        words = game.view.talk.words
        game.press(Key.Key_Left)
    assert "use up your shield" in words
    assert (shares, label) == ([1 / 3, 2 / 3, 1], "Snake on 6\nCosts shield")
    assert (game.view.board.cells[0], game.view.shield.share) == (6, 0)
    assert game.heard.count("shield") >= 2


def test_a_step_to_a_ladder_s_foot_is_explained_before_and_after(race):
    throw(game := race((2, 5)))
    game.press(Key.Key_Left)
    wait_for(game, Phase.ASKING)
    game.wait(3)
    game.answer(False)
    assert "only a throw climbs" in game.view.popup.detail.text()
    game.wait(3)
    game.tap(Key.Key_Space)
    assert seconds_shown(game) > pace.REASON_MS / 1000
    assert (game.view.board.cells[0], game.view.message.text()) == (
        3,
        "Only a throw climbs a ladder.",
    )


def seconds_shown(game):
    """Winds the clock and the animations on together, until the next action."""
    model, began = game.controller.model, game.clock.seconds
    count = len(model.actions)
    while len(model.actions) == count:
        running = [
            each
            for each in game.view.findChildren(Motion)
            if each.state() == QAbstractAnimation.State.Running
        ]
        game.clock.seconds += 0.02
        for motion in running:
            motion.setCurrentTime(motion.currentTime() + 20)
        wake_countdowns(game.controller)
    return game.clock.seconds - began


def test_a_rival_takes_two_seconds_and_the_benchmark_allows_what_is_really_shown(race):
    game, events = race((3, 5), (4, 1)), []
    game.controller.model.happened.connect(events.extend)
    for _ in range(2):
        throw(game)
        game.tap(Key.Key_Left)
        for seat in (0, 1):
            moved = [each for each in events if isinstance(each, Moved)][-1]
            allowed = shown_ms(game.state, moved) / 1000
            assert (moved.seat, seconds_shown(game)) == (seat, pytest.approx(allowed, abs=0.1))
        assert allowed == pace.RIVAL_TURN_MS / 1000 == 2


def test_a_toadstool_is_picked_by_its_cell_and_the_bounce_is_shown(race):
    game, events = race((5, 5), toadstools=True), []
    game.controller.model.happened.connect(events.extend)
    throw(game)
    toadstool = game.state.choices[1].counted
    assert (toadstool, game.view.second_button.text()) == (10, "Bounce to 20")
    click_cell(game, toadstool)
    game.wait()
    assert game.view.board.cells[0] == game.state.cells[0] == 20


def test_a_lamb_follows_the_token_that_stopped_on_it(race):
    throw(game := race((5, 1), (4, 6), lambs=True))
    view, tokens = game.view, game.view.board._tokens
    assert view.first_button.text() == "On to 5\nA lamb"
    game.press(Key.Key_Left)
    throw(game)
    game.press(Key.Key_Left)
    (lamb,) = tokens.flocks[0]
    assert (view.flock.lambs, view.board.cells[0], 5 in view.board.pieces.lambs) == (1, 9, False)
    assert 0 < abs(lamb - tokens.poses[0].ground) < 60


def test_with_animation_off_a_rival_s_turn_can_still_be_seen(race):
    throw(game := race())
    Motion.speed = 0
    game.press(Key.Key_Left)
    assert (game.state.cells[1] > 0, game.view.popup.isVisible()) == (True, False)
    assert seconds_shown(game) == pytest.approx(2, abs=0.05)


def test_nobody_moves_in_a_pause(race):
    throw(game := race())
    game.tap(Key.Key_Left)
    game.press(Key.Key_Escape)
    game.wait(60)
    assert game.state.cells[1] == 0
    game.press(Key.Key_Return)
    wait_for(game, Phase.ASKING)
    assert game.view.board.cells == game.state.cells


def test_a_race_is_continued_with_the_dice_as_they_lay(race):
    throw(game := race((3, 5)))
    state = game.state
    game.click(game.view.bar.home_button)
    game.app.history.read(
        game.app.continue_game,
        lambda database: load_game(database, unfinished_games(database)["rivals"].id),
    )
    game.finish_work()
    game.wait()
    game.press(Key.Key_Return)
    assert (game.state, game.view.tray.values) == (state, (3, 5))
    click_cell(game, 5)
    assert game.state.cells[0] == 5


@pytest.mark.parametrize(("is_right", "title"), [(True, "You win!"), (False, "You made it!")])
def test_whoever_gets_home_is_celebrated(race, is_right, title):
    game = race((3, 5), (6, 6), (6, 6))
    while not game.state.is_over:
        game.wait(3)
        game.answer(is_right)
        game.wait(3)
        if is_right:
            wait_for(game, Phase.PICKING, Phase.OVER)
            game.press(Key.Key_Left if game.state.cells[0] == 0 else Key.Key_Right)
        else:
            game.press(Key.Key_Space)
        wait_for(game, Phase.ASKING, Phase.OVER)
    assert (game.view.end.title.text(), "win" in game.heard) == (title, True)
    podium = game.view.end.podium
    assert podium.speech == (
        FOX,
        "You outfoxed me!" if is_right else "Good race! Shall we go again?",
    )
    assert game.view.diamonds.count == game.state.learners[0].diamonds


def test_a_winner_is_told_so_before_mending_a_mistake(race):
    game = race((3, 5), (6, 6), (6, 6), players=(ADA,))
    for is_right in (True, True, False, True):
        wait_for(game, Phase.ASKING)
        game.answer(is_right)
        game.wait(7)
        if is_right and game.state.cells[0] < 26:  # from there, no die needs picking
            wait_for(game, Phase.PICKING)
        game.press(Key.Key_Left if not game.state.cells[0] else Key.Key_Right)
        game.press(*[Key.Key_Space] * (not is_right))
    wait_for(game, Phase.ASKING)
    popup = game.view.popup
    assert game.state.is_mending
    assert (popup.heading.text(), popup.detail.text()) == (
        "You win!",
        "Get it right to win 2 diamonds!",
    )


def test_stray_clicks_and_keys_never_stop_a_race(race, tmp_path):
    game = race()
    monkey, controller = Monkey(game, 1, tmp_path), game.controller
    for _ in range(300):
        if game.controller is controller:
            monkey.act()
        else:
            monkey.prove_not_stuck()
            game.play("rivals")
            game.finish_work()
    monkey.prove_not_stuck()
    assert monkey.screens["RivalsController"] > 250


def test_the_studio_works_out_a_race_and_plays_it(launch):
    game = launch(board=BOARD)
    studio = game.show("studio")
    studio.view.odds.game_box.setCurrentIndex(1)
    fire(studio.odds.findChild(QTimer))
    game.finish_work()
    assert studio.odds.headline == headline(BOARD, RivalRules(), 0.7)
    game.click(studio.view.play_button)
    game.finish_work()
    assert (game.controller.game, game.state.board) == (RIVALS, BOARD)


def test_in_arabic_the_buttons_mirror_and_only_their_row_keeps_the_dices_order(race):
    Settings().set("preferences", Preferences("ar"))
    throw(game := race())
    view = game.view
    assert all(part.isRightToLeft() for part in (*view.die_buttons, view.go_button, view.standings))
    assert view.first_button.x() < view.second_button.x()


def test_a_lamb_hides_no_number_and_no_label(race):
    board = race(lambs=True).view.board
    tokens, ink = board._tokens, board.ink.rgb()
    for area, colour in ((number_area(BOARD, 28), ink), (label_area(BOARD, 3), board.good.rgb())):
        seen = []
        for flock in ([], [complex(*area.center().toTuple()) - 16j]):
            tokens.flocks = {0: flock}
            image = board.grab(tokens.to_pixels.mapRect(area).toRect()).toImage()
            places = product(range(image.width()), range(image.height()))
            seen.append({place for place in places if image.pixel(*place) == colour})
        assert seen[0] <= seen[1]
        assert seen[0]
