"""Rebuilds the pictures in the docs: `python3 run.py test tests/screenshots.py`.

Its name keeps it out of an ordinary run.
"""

from contextlib import closing
from datetime import timedelta
from pathlib import Path
from random import Random

import pytest
from PySide6.QtTest import QTest

from qtgames.controllers.launch import GivenBank
from qtgames.games.snakes import SNAKES
from qtgames.rules.diamond.matrix import Direction
from qtgames.rules.journey.stops import STOPS
from qtgames.rules.modes.places import Place
from qtgames.rules.players.ages import AgeBand
from qtgames.rules.players.prizes import PrizeKind, prize_of
from qtgames.rules.questions.keys import Kind
from qtgames.rules.questions.selection import Selection
from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.state import SnakesState
from qtgames.rules.treasure.house_rules import TreasureRules
from qtgames.rules.treasure.solver import best_hunt
from qtgames.storage.settings import Intro
from tests import histories
from tests.driver import Key, asking, game_named
from tests.gradebooks import COLOURS, StoredClass, fill_a_term
from tests.journeys import play_on, store_stop
from tests.lessons import add_class, click_row, open_teach
from tests.live.browser import expect
from tests.live.hoard_pupil import next_message
from tests.live.hoard_window import HoardLesson
from tests.live.lobby_window import Lobby
from tests.live.teams_window import TeamLesson
from tests.people import click_tile, give_diamonds
from tests.samples import CLASSIC, make_question
from tests.school_questions import school_questions
from tests.treasure_player import click_cell, enter_cave, point_of

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
SAMPLE_ADDRESS = "http://192.168.1.20:8765"  # only shown: the lesson listens on 127.0.0.1
PUPILS = """Ada Ben Chloé Deniz Elif Farah Grace Hugo Ibrahim Jonas Kofi Lena Mei Noah Olivia
    Priya Quinn Rosa Sam Tariq Umut Vera Will Xin Yusuf Zeynep Isla Finn"""
SHEET = """Plants and animals, week 3

Question;A;B;C;Answer;Level
Which part of a plant takes in water?;Roots;Petals;Seeds;a;easy
What do tadpoles grow into?;Lizards;Frogs;Snails;Frogs;easy
Which gas do leaves give off in daylight?;Helium;Neon;Oxygen;3;medium
How many legs has an insect?;Four;Six;Eight;;easy
What carries pollen for most flowers?;Insects;Fish;Worms;A;medium
Which of these is a mammal?;Shark;Penguin;Bat;c);hard
"""


@pytest.fixture
def window(launch, qapp):
    qapp.setStyle("Fusion")
    return lambda *arguments, **options: launch(*arguments, size=(1280, 720), **options)


def save(game, name):
    QTest.qWait(50)
    game.finish_animations()
    PICTURES.mkdir(exist_ok=True)
    assert game.window.grab().save(str(PICTURES / f"{name}.png"))


def start(game, name, preset):
    game.play(name, game_named(name).preset(preset).setup, CLASSIC)
    game.wait()


def test_classes(launch, tmp_path):
    firsts = [
        "Ada",
        "Ben",
        "Chloé",
        "Dev",
        "Elif",
        "Finn",
        "Grace",
        "Hugo",
        "Isla",
        "Jonas",
        "Kofi",
        "Lena",
        "Mei",
        "Noah",
    ]
    lasts = [
        "King",
        "Li",
        "Moreau",
        "Patel",
        "Kaya",
        "Walsh",
        "Okafor",
        "Silva",
        "Reid",
        "Weber",
        "Novak",
    ]
    rows = [f"{lasts[n % 11].upper()},{firsts[n % 14]},7{'AB'[n // 28]}" for n in range(55)]
    path = tmp_path / "Year 7.csv"
    path.write_text("\n".join(["Surname,First name,Class", *rows, "KING,Ada,7B"]), "utf-8")
    game = launch()
    game.app.open_classes()
    game.controller.take_drop([path])
    game.finish_work()
    game.wait()
    save(game, "class-list")
    game.click(game.controller.importing.view.add_button)
    save(game, "classes")


def test_home_and_map(window, database):
    for stop, answers in zip(STOPS, ([True], [True], [True, False, True], [True]), strict=False):
        store_stop(database, stop, answers=answers)
    game = window()
    game.click(game.controller.cards["diamond"].picture)
    play_on(game, until=lambda state: len(state.attempts) == 6)
    game.controller._recorder.give_up()
    for _ in range(2):  # the first visit tells of the prizes
        game.app.open_map()
        game.app.go_home()
    save(game, "home")
    game.click(game.view.banner.map_button)
    save(game, "journey")


def test_players(window):
    game = window()
    game.app.welcome()
    game.wait()
    game.write("Ada")
    click_tile(game, game.view.ages, AgeBand.SEVEN_TO_EIGHT)
    save(game, "new-player")
    game.click(game.view.done_button)
    game.click(game.controller.cards["snakes"].setup_button)
    click_tile(game, game.view.ways, game.view.ways.tiles[0].value)
    save(game, "setup")
    give_diamonds(game, 84)
    game.app.open_looks()
    game.wait()
    click_tile(game, game.view.tokens, prize_of(PrizeKind.TOKEN, "rabbit"))
    save(game, "shop")


def test_snakes(window):
    game = window("snakes", rolls=[1, 4, 4], seed=3)
    game.view.tray.variety.seed(2)
    for _ in range(3):
        game.wait(7)
        game.press(Key.Key_Space)
    save(game, "snakes")


def test_teach(window):
    game = window(seed=3)
    first = ("Ada", "Bo", "Cem", "Dana", "Eli", "Fay", "Gus")
    names = [f"{name} {letter}." for name in first for letter in "KLMN"]
    for name, pupils in (("7A", names), ("7B", ["Ida", "Jo"])):
        add_class(game, name, pupils)
    game.app.library.select("snakes", Selection("ages-9-11"))
    view = open_teach(game)
    game.finish_work()
    game.controller.model.questions.toggle_bank("fractions")
    game.finish_work()
    save(game, "teach")
    game.click(view.teams_button)
    click_row(game, view.team_sheet.columns[1].pupils, 2)
    game.click(view.team_sheet.absent_button)
    save(game, "teams")


def test_classroom(window):
    game = window(rolls=[4, 5, 1, 3, 5, 2, 6, 4], theme="dark", seed=3)
    start(game, "snakes", "classroom")
    for rights in ([1, 1, 1, 1], [1, 1, 1, 1], [1, 0, 1, 1]):
        if game.card:
            game.press(Key.Key_Return)
        game.press(Key.Key_Space)
        game.wait(25)
        game.press(*map(game.key_for, rights), Key.Key_Return)
    save(game, "classroom")


def test_question(window):
    game = asking(window, "race", school_questions()[0], seed=2)
    game.answer(right=True)
    save(game, "question")


def test_keypad(window):
    game = asking(window, "rounds", school_questions()[4], theme="dark")
    game.write("3/")
    save(game, "keypad")


def test_diamond(window):
    game = window(theme="dark", seed=5)
    start(game, "diamond", "rounds")
    for _ in range(3):
        game.press(Key.Key_2)
        game.answer(right=True)
        game.press(Key.Key_Return)
    for _ in range(len(game.state.matrix.diamonds) + 1):
        for way in game.state.matrix.route_to_nearest_diamond():
            game.controller.model.move(way)
    game.controller.model.move(Direction.UP)
    game.wait(11)
    save(game, "diamond")


def test_rivals(window):
    game = window(seed=4)
    game.play("rivals")
    game.wait()
    game.press(Key.Key_Space)
    while not any(move.end > move.landing for move in game.state.choices):
        if game.card and game.state.round.is_open:
            game.answer(True)
        game.press(Key.Key_Left if game.state.dice else Key.Key_Space)
        assert not game.state.is_over
    save(game, "rivals")


def test_treasure(window):
    game = window(seed=4)
    game.play("treasure", GameSetup(rules=TreasureRules(Place.LIGHTHOUSE)))
    game.wait()
    enter_cave(game)
    first, second, *_ = best_hunt(game.state.hunt.cave, game.state.moves).finds()
    click_cell(game, first)
    QTest.mouseMove(game.window.windowHandle(), point_of(game, second))
    save(game, "treasure")


def test_host(window):
    game = window(seed=7)
    game.play("treasure", GameSetup(rules=TreasureRules(Place.WOOD)))
    game.wait()
    if not game.card:
        game.press(Key.Key_Space)
    save(game, "host")


def test_dice(window):
    game = window("dice", intro=Intro("", "", ""))
    game.view.tray.variety.seed(1)
    game.press(Key.Key_X)
    for _ in range(4):
        game.click(game.view.many_button)
    save(game, "dice")


def test_import(window, tmp_path):
    game = window()
    (path := tmp_path / "Plants and animals.csv").write_text(SHEET)
    game.controller_of("import").open_files([path])
    game.finish_work()
    save(game, "import")


def test_gradebook(window, database):
    game = window()
    stored = StoredClass(database, "7A", PUPILS.split(), "ages-9-11")
    questions = [
        each for each in game.app.library.questions("ages-9-11")[::5] if each.key.kind is Kind.ONE
    ]
    fill_a_term(
        stored, questions, game.app.history.now() - timedelta(6).total_seconds(), COLOURS, "Week"
    )
    game.app.open_gradebook(stored.scope.class_id)
    save(game, "gradebook")


def test_progress(window, database):
    game, rng = window(), Random(1)
    questions, now = game.app.library.questions("general")[::4], game.app.history.now()
    for day in range(24):
        start = SnakesState.start(
            CLASSIC,
            histories.setup_of(("", None), rules=SNAKES.preset("race").rules),
        )
        actions = histories.play(
            start, questions, rng, lambda _, each, day=day: 1.0 - 0.12 * each.category - day / 120
        )
        histories.store(
            database, start, actions, now - timedelta(day).total_seconds(), "General knowledge"
        )
    game.choose_in_menu("progress")
    save(game, "progress")


def test_studio(window):
    game = window()
    game.choose_in_menu("studio")
    for _ in range(3):  # the picture, the headline figures, and the rest
        QTest.qWait(100)
        game.finish_work()
    save(game, "studio")


def test_lobby(window):
    game = window()
    add_class(game, "7A", PUPILS.split())
    with closing(Lobby(game)) as lobby:
        lobby.join(*(each.name for each in lobby.view.crowd.entries if each.key % 8 != 5))
        game.wait()
        lobby.view.show_address(f"{SAMPLE_ADDRESS}/#code=482913", SAMPLE_ADDRESS, "482913")
        save(game, "lobby")


def test_live_teams(window):
    question = make_question(
        "Which planet is closest to the Sun?",
        ("Mercury", "Venus", "Mars", "Earth"),
        0,
        explanation="Venus is hotter, but Mercury is closer.",
    )
    game, rng = window(bank=GivenBank("Planets", (question,))), Random(3)
    with closing(TeamLesson(game, teams=4)) as lesson:
        lesson.join(30)
        lesson.play()
        for _ in range(5):
            game.press(Key.Key_Space, Key.Key_Space)
            lesson.answer(*(rng.random() < 0.7 for _ in lesson.devices))
            game.press(Key.Key_Return)
        save(game, "live-teams")


def test_live_hoard(window, open_page):
    game, rng = window(), Random(3)
    with closing(HoardLesson(game, bank="general", minutes=10, is_shuffled=True)) as lesson:
        page = open_page(lesson.session.url, size=(360, 720))
        page.get_by_role("button", name="Give me a name").click()
        expect(page.get_by_text("You are in!")).to_be_visible()
        lesson.join(29)
        lesson.play()
        lesson.thinking = 0.7
        for pupil in [0] * 3 + rng.choices(range(1, 30), k=140):
            lesson.play_round(pupil)
        while not (lesson.trail().hunt and lesson.trail().hunt.haul):
            lesson.game.handle(lesson.session.seat(0), next_message(lesson.trail()))
        lesson.game.views_changed.emit(None)
        lesson.settle()
        game.click(game.view.top_button)
        save(game, "live-hoard")
        expect(page.locator(".cave")).to_be_visible()
        page.screenshot(path=PICTURES / "live-cave.png")
