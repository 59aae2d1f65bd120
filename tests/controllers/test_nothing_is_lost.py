"""Continuing a game, and each way in which saving can go wrong."""

import json
import sqlite3
import sys
from contextlib import closing

import pytest
from click.testing import CliRunner

from qtgames.cli.main import main
from qtgames.controllers.faults import FaultReporter
from qtgames.controllers.launch import GivenBank
from qtgames.models.recorder import Recorder
from qtgames.rules.selection import BankFile
from qtgames.rules.snakes.state import Phase
from qtgames.storage.history.database import Database
from qtgames.storage.history.database_files import database_path
from qtgames.storage.records import record_from_document
from tests.driver import Key
from tests.samples import BANK, CLASSIC, table


def stored_games():
    return json.loads(CliRunner().invoke(main, ["history", "--json"]).stdout)["games"]


def continued(launch, name="snakes", **options):
    game = launch(**options)
    game.click(game.controller.cards[name].continue_button)
    return game


def after_a_roll(launch, **options):
    game = launch("snakes", **options)
    game.press(Key.Key_Space)
    return game


def fill_the_disk(game):
    """Until the trigger `fill` is dropped from the connection that this returns."""
    connection = game.app.history.fetch(lambda database: database.connection)
    connection.executescript(
        """CREATE TEMP TRIGGER fill BEFORE INSERT ON actions BEGIN
           INSERT INTO questions VALUES (random(), zeroblob(100000), ''); END;
           PRAGMA max_page_count = 1"""
    )
    return connection


def checkpoint(game):
    game.controller.findChild(Recorder)._timer.timeout.emit()


def test_an_action_is_stored_before_its_animation(launch):
    game = launch("snakes", rolls=[5])
    game.tap(Key.Key_Space)
    assert game.view.tray.is_rolling
    (stored,) = stored_games()
    assert (stored["status"], stored["record"]["actions"]) == (
        "playing",
        [{"at": 0, "do": "roll", "value": 5}],
    )


def test_a_crash_leaves_the_same_position_question_and_clocks_paused(launch):
    crashed = after_a_roll(launch, rolls=[6])
    crashed.wait(59.5)
    crashed.press(Key.Key_Space)
    crashed.wait(3.5)
    checkpoint(crashed)
    game = continued(launch)
    game.wait(500)
    assert (game.state, game.view.dialog.title.text()) == (crashed.state, "Welcome back")
    game.tap(Key.Key_Return)
    assert (game.view.board.cells, game.view.popup.card.card) == ((6,), crashed.state.card)
    assert (game.view.ring.text, game.view.popup.ring.text) == ("1:56", "6")


def test_quitting_is_no_way_to_redo_an_answer(launch):
    first = after_a_roll(launch, rolls=[6])
    first.press(Key.Key_Space)
    first.answer(right=False)
    game = continued(launch)
    game.press(Key.Key_Return)
    game.answer(right=True)
    assert (game.state.phase, [each.right for each in game.state.attempts]) == (
        Phase.ANSWERED,
        [False],
    )


def test_earn_diamond_continues_in_the_middle_of_part_two(launch):
    first = launch("diamond")
    first.press(Key.Key_1)
    first.answer(right=True)
    first.press(Key.Key_P, Key.Key_Down, Key.Key_Right)
    first.wait(8.5)
    first.click(first.view.bar.home_button)
    first.click(first.controller.cards["diamond"].continue_button)
    first.tap(Key.Key_Return)
    assert (first.view.field.tool, first.view.ring.text) == (first.state.matrix.tool, "20")


def test_a_game_whose_bank_is_gone_continues_with_others_and_says_so(launch, tmp_path):
    after_a_roll(launch, bank=GivenBank("Week 3", BANK, file=BankFile(str(tmp_path / "gone.csv"))))
    assert "“Week 3” cannot be read" in continued(launch).view.dialog.body.text()


def test_a_finished_replaced_or_dismissed_game_is_not_offered_but_stays_in_the_history(launch):
    game = after_a_roll(launch, rolls=[2, 2, 2])
    game.wait(200)
    game.wait()
    game.click(game.view.end.again_button)
    game.press(Key.Key_Space)
    game.click(game.view.bar.new_button)
    game.click(game.view.dialog.second_button)
    game.press(Key.Key_Space)
    game.click(game.view.bar.home_button)
    card = game.controller.cards["snakes"]
    game.click(card.dismiss_button)
    assert not card.offer.isVisible()
    assert [each["status"] for each in stored_games()] == ["playing", "playing", "lost"]


def test_two_windows_that_continue_one_game_both_keep_theirs(launch):
    first = after_a_roll(launch, rolls=[2, 3])
    second = continued(launch, rolls=[5])
    second.press(Key.Key_Return, Key.Key_Space)
    first.controller.model.roll()
    cells = [record_from_document(each["record"]).replay().cells for each in stored_games()]
    assert cells == [(5,), (7,)]


def test_a_newer_releases_database_is_left_untouched_with_a_message(launch):
    with closing(sqlite3.connect(database_path())) as newer:
        newer.executescript("CREATE TABLE future (x); PRAGMA user_version = 99")
    before = database_path().read_bytes()
    game = launch()
    assert "newer release" in game.app.dialog.body.text()
    game.press(Key.Key_Return)
    game.app.play("snakes")
    game.wait()
    game.press(Key.Key_Space)
    game.app.history.back_up()
    assert (game.state.rolls, database_path().read_bytes()) == (1, before)
    assert CliRunner().invoke(main, ["history"]).exit_code == 2


@pytest.mark.parametrize("start", [0, 4096], ids=["in the header", "in the tables"])
def test_a_damaged_database_is_set_aside_and_the_backup_is_offered(launch, home, start):
    first = after_a_roll(launch)
    first.app.go_home()
    first.app.history.back_up()
    first.app.history.backing_up.wait()
    first.app.history.close()
    whole = database_path().read_bytes()
    database_path().write_bytes(damaged := whole[:start] + b"\xa5" * (len(whole) - start))
    game = launch()
    assert not game.controller.cards["snakes"].offer.isVisible()
    game.click(game.app.dialog.first_button)
    assert game.controller.cards["snakes"].offer.isVisible()
    (aside,) = home.glob("history.damaged-*-1.sqlite3")
    assert aside.read_bytes() == damaged


def test_with_a_full_disk_the_game_plays_on_says_so_once_and_catches_up(launch):
    game = launch("snakes", rolls=[2, 3, 5])
    connection = fill_the_disk(game)
    game.press(Key.Key_Space)
    assert "disk is full" in game.app.dialog.body.text()
    assert game.controller.model.is_paused
    game.press(Key.Key_Return, Key.Key_Return, Key.Key_Space)
    assert (game.state.cell, game.app.dialog.isVisible(), stored_games()) == (5, False, [])
    connection.execute("DROP TRIGGER fill")
    game.press(Key.Key_Space)
    assert len(stored_games()[0]["record"]["actions"]) == 3


def test_a_game_that_a_full_disk_has_not_taken_is_not_left_without_a_warning(launch):
    game = launch("snakes", rolls=[2])
    connection = fill_the_disk(game)
    game.press(Key.Key_Space, Key.Key_Return, Key.Key_Return)
    checkpoint(game)
    game.click(game.view.bar.home_button)
    assert (game.view.dialog.isVisible(), stored_games()) == (True, [])
    game.press(Key.Key_Return)
    connection.execute("DROP TRIGGER fill")
    checkpoint(game)
    assert len(stored_games()) == 1


def test_the_end_of_a_game_is_stored_on_leaving_if_there_is_room_by_then(launch):
    game = after_a_roll(launch, rolls=[2])
    connection = fill_the_disk(game)
    game.wait(200)
    connection.execute("DROP TRIGGER fill")
    game.window.close()
    assert stored_games()[0]["status"] == "lost"


def test_starting_again_does_not_withdraw_what_another_window_made_of_the_game(launch):
    first = after_a_roll(launch, rolls=[2])
    continued(launch, rolls=[5]).press(Key.Key_Return, Key.Key_Space)
    first.controller.restart()
    assert launch().controller.cards["snakes"].offer.isVisible()


def test_a_game_that_another_window_has_finished_is_not_continued(launch):
    first = after_a_roll(launch, rolls=[2])
    second = launch()
    first.wait(200)
    card = second.controller.cards["snakes"]
    second.click(card.continue_button)
    assert (card.isVisible(), card.offer.isVisible()) == (True, False)


def test_with_a_folder_that_cannot_be_written_the_game_plays_on(launch, tmp_path, monkeypatch):
    (tmp_path / "file").touch()  # root may write anywhere, but not inside a file
    monkeypatch.setenv("QTGAMES_HOME", str(tmp_path / "file" / "qtgames"))
    game = launch(rolls=[2])
    assert game.app.dialog.title.text() == "Cannot save"
    game.press(Key.Key_Return)
    game.app.settings.set("theme", "dark")
    game.click(game.controller.cards["snakes"].picture)
    game.press(Key.Key_Space)
    assert (game.state.cell, game.app.dialog.isVisible()) == (2, False)
    game.click(game.view.bar.home_button)
    assert game.view.dialog.body.text() == "It cannot be saved."


def test_a_fault_is_logged_with_the_record_and_shown_in_plain_words(launch, home, monkeypatch):
    game = launch(rolls=[2])
    game.app.play("snakes", table(2), CLASSIC)
    game.wait()
    monkeypatch.setattr(sys, "excepthook", FaultReporter(game.app))
    game.controller.model.happened.connect(lambda _: 1 / 0)
    game.press(Key.Key_Space)
    assert (game.app.dialog.title.text(), game.controller.model.is_paused) == (
        "Something went wrong",
        True,
    )
    details, record = (home / "faults.log").read_text().split("Record: ")
    assert "ZeroDivisionError" in details
    assert record_from_document(json.loads(record)).replay().cells == (2, 0)
    assert "Team" not in record


def test_computers_answers_and_undone_ones_enter_nobodys_progress(launch):
    game = launch()
    lesson = game.app.games["snakes"].preset("classroom").table
    race = game.app.games["snakes"].preset("race").table
    game.app.play("snakes", type(lesson)(race.players, lesson.rules), CLASSIC)
    game.wait()
    game.press(Key.Key_Space)
    game.press(game.key_for(False), Key.Key_Return, Key.Key_U, game.key_for(True), Key.Key_Return)
    with closing(Database.open(database_path())) as database:
        assert database.query("SELECT number, outcome FROM answers") == [(0, 1)]
