"""Random use causes no exception, no Qt warning and no stuck state.

QTGAMES_MONKEY=100000 makes it the long run, and QTGAMES_MONKEY_SEED picks another monkey.
The number of events is rounded up to whole launches, so every test runs at least once.
"""

import math
import os
from contextlib import closing

import pytest
from pytestqt.exceptions import capture_exceptions, format_captured_exceptions

from qtgames.controllers.launch import GivenBank
from qtgames.rules.teach.plan import Answering
from qtgames.storage.bank_keys import GIVEN
from tests.driver import Key
from tests.lessons import NAMES, add_class, open_teach
from tests.live.lobby_window import Lobby
from tests.monkey import Monkey
from tests.samples import CLASSIC
from tests.school_questions import school_questions

EVENTS = int(os.environ.get("QTGAMES_MONKEY", "1000"))
FIRST_SEED = int(os.environ.get("QTGAMES_MONKEY_SEED", "0"))
EVENTS_A_LAUNCH = 1000
EVENTS_A_VISIT = 100
SEEDS = range(FIRST_SEED, FIRST_SEED + max(1, math.ceil(EVENTS / EVENTS_A_LAUNCH)))


def ways_in(game):
    """Every button of the home screen that leads somewhere."""
    home = game.controller_of("home")
    view, buttons = home.view, []
    for card in home.cards.values():
        buttons += [card.second_button, card.setup_button, card.first_button]
    buttons += [view.player_button, view.purse_button, view.menu_button]
    buttons += [view.banner.play_button, view.banner.map_button, view.teach_button]
    return [button for button in buttons if button.isVisible()]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_monkey_breaks_nothing(launch, tmp_path, seed):
    game = launch(seed=seed, bank=None if seed % 2 else GivenBank("School", school_questions()))
    monkey = Monkey(game, seed, tmp_path)
    visits = EVENTS_A_LAUNCH // EVENTS_A_VISIT
    with capture_exceptions() as faults:
        try:
            for way in monkey.rng.sample(range(len(ways_in(game))), visits):
                game.click(ways_in(game)[way])
                for _ in range(EVENTS_A_VISIT):
                    monkey.act()
                    assert not faults, format_captured_exceptions(faults)
                monkey.prove_not_stuck()
        finally:
            print(*monkey.trail, dict(monkey.screens), sep="\n")
    assert not faults, format_captured_exceptions(faults)
    assert len(monkey.screens) >= 5


@pytest.mark.parametrize("seed", SEEDS)
def test_a_monkey_breaks_no_lesson(launch, tmp_path, seed):
    game = launch(seed=seed, board=CLASSIC, bank=GivenBank("School", school_questions()))
    add_class(game, "7A", NAMES)
    monkey = Monkey(game, seed, tmp_path)
    with capture_exceptions() as faults:
        try:
            for way in ("teams_button", "questions_button", "start_button", "start_button"):
                game.click(getattr(open_teach(game), way))
                game.finish_work()
                for _ in range(EVENTS_A_VISIT):
                    monkey.act()
                    assert not faults, format_captured_exceptions(faults)
                monkey.prove_not_stuck()
        finally:
            print(*monkey.trail, dict(monkey.screens), sep="\n")
    assert not faults, format_captured_exceptions(faults)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("answering", [Answering.TEAMS, Answering.OWN_PACE])
def test_a_monkey_breaks_no_live_lesson(launch, tmp_path, seed, answering):
    game = launch(seed=seed, board=CLASSIC, bank=GivenBank("School", school_questions()))
    class_id = add_class(game, "7A", ["Ada", "Ben", "Cleo"]).id
    monkey = Monkey(game, seed, tmp_path)
    with capture_exceptions() as faults:
        try:
            for keys in ([Key.Key_P], [Key.Key_Space, Key.Key_P]):  # in the lobby, and in the game
                game.app.open_teach(bank=GIVEN, class_id=class_id)
                game.wait()
                with closing(Lobby(game, answering)) as lobby:
                    lobby.join("Ada", "Ben")
                    game.press(*keys)
                    lobby.choose("Ada")
                    for _ in range(EVENTS_A_VISIT):
                        monkey.act()
                        assert not faults, format_captured_exceptions(faults)
                    monkey.prove_not_stuck()
        finally:
            print(*monkey.trail, dict(monkey.screens), sep="\n")
    assert not faults, format_captured_exceptions(faults)
