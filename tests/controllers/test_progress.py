"""The Progress screen, through the window."""

import json
import operator
from dataclasses import fields, replace
from random import Random

import pytest
from click.testing import CliRunner

from qtgames.cli.main import main
from qtgames.controllers.progress.terms import rules_words
from qtgames.games.catalogue import MODES
from qtgames.games.diamond import DIAMOND
from qtgames.games.snakes import SNAKES
from qtgames.rules.diamond.house_rules import DiamondRules, Pace
from qtgames.rules.game import Ask, Respond
from qtgames.rules.snakes.actions import Roll
from qtgames.rules.snakes.house_rules import SnakesRules
from qtgames.rules.snakes.state import SnakesState
from qtgames.storage.history.past_games import PAGE
from qtgames.storage.history.players import delete_player
from qtgames.storage.history.progress import Tally
from qtgames.storage.history.scope import Scope
from qtgames.storage.settings import Settings
from tests.driver import Key
from tests.histories import add_player, at, diamond_game, play, quiz, setup_of, store
from tests.journeys import play_on
from tests.samples import BANK, CLASSIC, card, make_question, question

NOW = at(6, 18)
GUEST = ("", None)


@pytest.fixture
def opened(launch):
    def open_tab(tab="learning", **options):
        game = launch(**options)
        game.app.history.now = lambda: NOW
        game.choose_in_menu("progress")
        game.click(getattr(game.view, f"{tab}_button"))
        return game

    return open_tab


@pytest.fixture
def ada(database):
    ada = ("Ada", add_player(database, "Ada"))
    quiz(database, ada, [(question(1), 0), (question(2), 1), (question(2), None)], NOW)
    quiz(database, GUEST, [(question(3), 0)], at(5, 1), "Old")
    return ada


def plain(text):
    return text.translate(dict.fromkeys(map(ord, "\u200e\u2068\u2069")))


def words(row_list):
    return [plain(row.words) for row in row_list.rows]


def save_as(game, saver, path):
    game.choose_file(saver.chooser, path)
    return game.app.dialog.title.text()


def test_with_nothing_played_each_tab_says_so_and_leads_to_the_games(opened):
    game, titles = opened(), []
    for button in game.view.tabs.buttons():
        game.click(button)
        assert game.view.empty.isVisible()
        assert not game.view.filters.isVisible()
        titles.append(game.view.empty_title.text())
    assert titles == [
        f"No {each} yet" for each in ("answers", "classes", "games", "high scores", "number facts")
    ]
    game.click(game.view.empty_button)
    assert game.controller is game.controller_of("home")


def test_the_figures_follow_the_filters_by_keyboard(opened, ada):
    game = opened()
    tab = game.view.learning
    assert tab.headline.total == Tally(right=2, wrong=1, timed_out=1)
    assert words(tab.players) == [
        "Ada: 33% (1 right · 1 wrong · 1 timed out)",
        "Guests: 100% (1 right · 0 wrong · 0 timed out)",
    ]
    assert words(tab.missed) == [
        "Question 2?\nRight answer: right 2\nWrong: wrong 2.1 (chosen 1×)\n"
        "0 right · 1 wrong · 1 timed out"
    ]
    game.click(tab.players_button)
    for _ in range(12):
        if not game.view.person_box.hasFocus():
            game.press(Key.Key_Tab)
    game.press(Key.Key_Down)
    assert tab.headline.total == Tally(right=1, wrong=1, timed_out=1)
    assert (tab.players_button.isVisible(), tab.topics.isVisible()) == (False, True)
    game.press(Key.Key_Tab, Key.Key_End)
    assert game.view.empty_title.text() == "Nothing here"
    game.click(game.view.empty_button)
    assert (game.view.scope, tab.isVisible(), tab.headline.total.answers) == (Scope(), True, 4)
    game.press(Key.Key_Escape)
    assert game.controller is game.controller_of("home")


def test_a_deleted_player_leaves_the_screen_at_once(opened, ada):
    game = opened()
    game.view.person_box.setFocus()
    game.press(Key.Key_Down)
    game.app.history.write(lambda database: delete_player(database, ada[1]))
    game.app.history.changed.emit()
    assert (game.view.scope, game.view.learning.headline.total) == (Scope(), Tally(right=1))


@pytest.mark.parametrize(
    ("name", "start"), [("a", b"%PDF"), ("a.xlsx", b"PK"), ("a.csv", b"\xef\xbb\xbfTable")]
)
def test_export_writes_the_kind_that_is_named(opened, ada, tmp_path, name, start):
    game = opened()
    game.click(game.view.export_button)
    assert save_as(game, game.controller.saver, tmp_path / name) == "Saved"
    (written,) = tmp_path.iterdir()
    assert written.read_bytes().startswith(start)


def test_an_export_that_fails_says_why(opened, ada, tmp_path):
    game = opened()
    game.click(game.view.export_button)
    assert save_as(game, game.controller.saver, tmp_path / "a.docx") == "Nothing was written"
    assert ".xlsx, .csv, .pdf" in game.app.dialog.body.text()


def test_a_game_shows_what_was_missed_and_an_unfinished_one_goes_on(opened, database):
    start = SnakesState.start(CLASSIC, setup_of(("Ada", None), ("Ben", None)))
    store(database, start, [Roll(0, 6), Ask(1, card(7)), Respond(2, 0, 0)], NOW)
    diamond_game(database, GUEST, 30, NOW)
    game = opened("games")
    tab = game.view.games
    assert [row.split("\n")[:2] for row in words(tab.games)] == [
        ["Guest", "Finished · 30 points"],
        ["Ada, Ben", "Not finished · Cell 6"],
    ]
    assert not tab.continue_button.isVisible()
    tab.games.setFocus()
    game.press(Key.Key_Down)
    assert words(tab.missed) == [
        "Question 7?\nRight answer: right 7\nWrong: wrong 7.2 (Ada)\nWhy 7."
    ]
    game.click(tab.continue_button)
    assert (game.view.dialog.title.text(), game.state.cells) == ("Welcome back", (6, 0))


def test_a_saved_record_replays(opened, database, tmp_path):
    start = SnakesState.start(CLASSIC, setup_of(("Ada", None), ("Ben", None)))
    store(database, start, play(start, BANK, Random(1), lambda *_: 0.5), NOW)
    game = opened("games")
    game.click(game.view.games.save_button)
    assert save_as(game, game.controller.games.saver, tmp_path / "game") == "Saved"
    replayed = CliRunner().invoke(main, ["replay", str(tmp_path / "game.json"), "--json"])
    shown = [int(row.figure) for row in game.view.games.standings.rows]
    assert json.loads(replayed.stdout)["cells"] == shown != [0, 0]


def test_older_games_come_as_the_list_is_scrolled(opened, database):
    for _ in range(PAGE + 3):
        diamond_game(database, GUEST, 0, NOW)
    game = opened("games")
    games = game.view.games.games
    assert games.count() == PAGE
    games.setFocus()
    game.press(Key.Key_End, Key.Key_End)
    assert (games.count(), games.currentRow()) == (PAGE + 3, PAGE + 2)


def test_each_table_is_described_and_holds_only_its_own_scores(opened, database):
    diamond_game(database, ("Ada", None), 20, NOW)
    diamond_game(database, ("Ben", None), 50, NOW)
    diamond_game(database, GUEST, 90, NOW, rules=DiamondRules(rocks=2), bank="<b>")
    game = opened("scores")
    tab = game.view.scores
    assert plain(tab.terms.text()) == "<b> · House rules: 2 rocks\n1 player"
    tab.leagues.setCurrentRow(1)
    assert plain(tab.terms.text()) == "General · Classic rules\n1 player"
    assert words(tab.scores) == ["1, Ben, 50 points, 18 Jun 2025", "2, Ada, 20 points, 18 Jun 2025"]


@pytest.mark.parametrize(
    ("game", "base"), [(SNAKES, SnakesRules(answer_to_roll=True)), (DIAMOND, DiamondRules(rocks=1))]
)
def test_no_two_sets_of_rules_read_alike(game, base):
    others = {bool: operator.not_, int: lambda value: value + 1, Pace: lambda _: Pace.ONE_SECOND}
    variants = [base] + [
        replace(base, **{field.name: others[field.type](getattr(base, field.name))})
        for field in fields(base)
    ]
    assert len({rules_words(Settings(), game, rules) for rules in variants}) == len(variants)


def test_rules_are_called_by_their_preset_also_the_users_own(launch):
    game = launch()
    race = replace(SNAKES.preset("race").rules, game_minutes=9)
    assert plain(rules_words(game.app.settings, SNAKES, race)) == "Quiz race rules, 9 min"
    setup = game.show("setup")
    setup.open(SNAKES)
    setup.model.set_rules(own := SnakesRules(repeat_bonus=False))
    setup.model.save_preset("Year 4")
    assert plain(rules_words(game.app.settings, SNAKES, own)) == "Year 4 rules"


@pytest.mark.parametrize(
    ("seed", "lines"),
    [
        (None, ["You got as far as 5.", "High scores: number 2 of 2."]),
        (1, ["You got as far as 5.", "You got as far as 2."]),
    ],
)
def test_the_end_sheet_gives_the_rank_unless_the_seed_was_chosen(launch, seed, lines):
    game, found = launch("snakes", seed=seed, rolls=[5, 2]), []
    for _ in lines:
        game.press(Key.Key_Space)
        game.wait(200)
        found.append(game.view.end.result.text().splitlines()[-1])
        game.wait()
        game.click(game.view.end.again_button)
    assert found == lines


@pytest.mark.parametrize("mode", MODES, ids=lambda mode: mode.name)
def test_a_mode_follows_the_childs_answers_and_so_enters_no_table(launch, mode):
    game = launch(seed=None)
    game.play(mode.name)
    game.wait()
    play_on(game, until=lambda state: state.attempts)
    stored = game.app.history.fetch(lambda database: database.query("SELECT league FROM seats"))
    assert set(stored) == {(None,)}


def test_the_end_of_a_long_question_can_be_reached_by_keyboard(opened, database):
    long = make_question("A long question. " * 100, ("a " * 400, "b " * 400), 0)
    quiz(database, GUEST, [(long, 1)], NOW)
    game = opened()
    game.click(game.view.learning.missed_button)
    missed = game.view.learning.missed
    room = missed.viewport().height()
    assert missed.visualItemRect(missed.item(0)).bottom() > room
    missed.setFocus()
    game.press(*[Key.Key_PageDown] * 4)
    assert missed.visualItemRect(missed.item(0)).bottom() <= room


def test_the_bars_take_the_themes_colours(opened, ada):
    light, dark = (opened(theme=name).view.learning.chart.chart_style for name in ("light", "dark"))
    assert light.ink.lightness() < light.ground.lightness()
    assert dark.ink.lightness() > dark.ground.lightness()


def test_a_table_whose_only_game_is_damaged_is_not_listed(opened, database):
    diamond_game(database, GUEST, 10, NOW)
    database.query("UPDATE games SET setup = '{'")
    assert opened("scores").view.empty_title.text() == "No high scores yet"
