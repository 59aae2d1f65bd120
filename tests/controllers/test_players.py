"""Choosing, adding, seating and deleting players, through the window."""

import json
from dataclasses import replace
from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtgames.games.snakes import SNAKES
from qtgames.rules.players.player import Computer, Player
from qtgames.rules.presets import team
from qtgames.rules.questions.category import Category
from qtgames.rules.setup import GameSetup
from qtgames.storage.history.games import all_games
from qtgames.storage.records import read_record
from qtgames.views.kit.notes import NoteRow
from tests import classes
from tests.disks import full_disk, on_linux, stored_contents
from tests.driver import Key, pick
from tests.people import add_player, answer_in_diamond, click_tile, open_players

CLASS = [f"{first}{second} Child" for first in "ABCDEFG" for second in "aeiou"]


def type_name(game, button, name):
    game.click(button)
    QTest.keyClicks(game.view.prompt.name_edit, name)
    game.press(Key.Key_Return)


def delete(game, profile):
    game.app.go_home()
    open_players(game)
    click_tile(game, game.view.tiles, profile.id)
    game.click(game.view.profile.delete_button)
    game.click(game.app.dialog.second_button)
    game.finish_work()


def set_up(game):
    game.app.go_home()
    game.click(game.controller.cards["snakes"].setup_button)
    game.click(game.view.more_button)
    return game.view.seats


def rows(game, sql):
    return game.app.history.fetch(lambda database: database.query(sql))


def test_a_new_player_is_remembered_and_sits_first_in_the_one_click_games(launch):
    game = launch()
    assert game.view.player_button.text() == "Guest"
    panel = open_players(game).profile
    add_player(game, "  A&B <i> ")
    click_tile(game, panel.colours, "blue")
    pick(panel.difficulty_box, "Easy")
    pick(panel.time_box, "30 s")
    later = launch("snakes")
    child = Player("A&B <i>", "star", "blue", Category.EASY, 30, profile=game.app.roster.current.id)
    assert later.state.setup.players == (child,)
    later.app.go_home()
    assert later.view.player_button.accessibleName() == "Player: A&B <i>"
    later.play("snakes", later.app.roster.seated_first(SNAKES.preset("race").setup))
    first, computer = later.state.setup.players
    assert (first, computer.token, computer.colour) == (child, "pawn", "red")


def test_a_name_that_is_taken_is_refused_and_can_be_mended(launch):
    game = launch()
    game.app.roster.choose(game.app.roster.add(["Sam", "Bo"])[1])
    view = open_players(game)
    type_name(game, view.profile.rename_button, "sam")
    assert "already a player called “Sam”" in game.app.dialog.body.text()
    game.press(Key.Key_Return, Key.Key_End)
    QTest.keyClicks(view.prompt.name_edit, " b")
    game.press(Key.Key_Return)
    type_name(game, view.profile.rename_button, "Sam B")
    assert [tile.caption for tile in view.tiles.tiles] == ["Guest", "Sam", "Sam B"]


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080)])
def test_a_pasted_class_is_reported_and_fits_on_one_screen(launch, size):
    game = launch(size=size)
    view = open_players(game)
    game.click(view.classes_button)
    QApplication.clipboard().setText("\n".join([*reversed(CLASS), "", CLASS[0]]))
    game.tap(Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    sheet = game.controller.importing.view
    assert [row.heading.text() for row in sheet.findChildren(NoteRow)] == [
        "Listed twice, and taken as one child",
        "My class (new class): 35 new pupils",
    ]
    game.click(sheet.add_button)
    game.click(game.view.back_button)
    tiles = view.tiles
    assert [tile.caption for tile in tiles.tiles] == ["Guest", *CLASS]
    assert tiles.viewport().rect().contains(tiles.visualItemRect(tiles.item(35)))
    click_tile(game, tiles, tiles.tiles[35].value)
    assert game.app.roster.current.name == CLASS[-1]


def test_a_player_is_found_by_keyboard_among_more_than_fit(launch):
    game = launch()
    game.app.roster.add([*CLASS, *(f"Pupil {n}" for n in range(30)), "Zoe"])
    tiles = open_players(game).tiles
    game.press(*[Key.Key_Tab] * 5, Key.Key_Z)
    assert game.app.roster.current.id is None
    game.press(Key.Key_Return)
    assert game.app.roster.current.name == "Zoe"
    assert tiles.viewport().rect().contains(tiles.visualItemRect(tiles.currentItem()))


def test_the_longest_name_leaves_the_home_bar_on_the_screen(launch):
    game = launch()
    game.app.roster.choose(*game.app.roster.add(["W" * 40]))
    game.app.go_home()
    game.wait()
    last = game.view.menu_button
    assert last.mapTo(game.window, last.rect().topRight()).x() < game.window.width() == 1024
    assert game.view.player_button.width() < 300


@pytest.mark.parametrize("remembered", [1, 2**70, "Ada"])
def test_a_remembered_id_that_means_nobody_gives_the_guest(launch, home, remembered):
    launch().app.roster.add(["Ada"])
    (home / "settings.json").write_text(json.dumps({"player": remembered, "guest": {"die": "?"}}))
    assert launch("snakes").state.setup.players == (Player(),)


def test_a_seat_takes_a_stored_players_look_and_follows_their_changes(launch):
    game = launch()
    ada, ben = game.app.roster.add(["Ada", "Ben"])
    game.app.roster.update(ada := replace(ada, difficulty=Category.EASY, answer_seconds=60))
    first, second = set_up(game)[:2]
    pick(first.kind_box, "Ada")
    assert game.controller.model.players == (ada.player, team(0))
    assert (first.name_edit.isReadOnly(), second.name_edit.isReadOnly()) == (True, False)
    pick(second.kind_box, "Ada")
    assert game.controller.model.players == (team(0), ada.player)
    pick(first.kind_box, "Ben")
    game.app.go_home()
    later = launch()
    later.app.roster.update(ada := replace(ada, name="Ada K"))
    seats = set_up(later)
    assert later.controller.model.players == (ben.player, ada.player)
    pick(seats[1].kind_box, "Computer: expert")
    assert later.controller.model.players[1] == Player(
        "Blue", "pawn", "blue", computer=Computer.EXPERT
    )
    delete(later, ben)
    assert set_up(later)[0].name_edit.text() == "Green"
    assert seats[0].kind_box.findText("Ben") == -1


def test_deleting_a_player_leaves_no_trace_of_them_and_all_of_the_others(launch, home):
    game = launch()
    roster = game.app.roster
    gone, stays = roster.add(["Quirinella", "Benedikt"])
    computer = replace(team(4), computer=Computer.CLEVER)
    for others in ((), (computer,), (stays.player,), (team(4),)):
        answer_in_diamond(game, [True, False], GameSetup((gone.player, *others)))
    answer_in_diamond(game, [True], GameSetup((stays.player,)))
    pick(set_up(game)[0].kind_box, "Quirinella")
    roster.update(replace(gone, name="Xanthippe"))
    game.look_after_backups()

    files_with = partial(classes.files_with, home)
    (backup,) = (f"backups/{path.name}" for path in home.glob("backups/*.zip"))
    assert {backup, "history.sqlite3-wal"} <= files_with("Quirinella")
    delete(game, gone)
    assert not files_with("Quirinella") | files_with("Xanthippe") | files_with(gone.id)
    assert backup in files_with("Benedikt")
    assert rows(game, "SELECT player_id FROM answers") == [(stays.id,)]
    assert rows(game, "SELECT league FROM seats WHERE name = '?'") == [(None,)] * 2
    records = [each.document for each in game.app.history.fetch(lambda db: list(all_games(db)))]
    assert [each["players"] for each in records] == [
        ["Benedikt"],
        ["?", "Purple"],
        ["?", "Benedikt"],
    ]
    assert read_record(records[1])[1].totals == (10, 0)
    assert game.view.profile.name.text() == "Guest"


def test_nobody_is_deleted_without_a_yes(launch):
    game = launch()
    game.app.roster.choose(*game.app.roster.add(["Ada"]))
    game.click(open_players(game).profile.delete_button)
    game.press(Key.Key_Return)
    assert game.app.roster.current.name == "Ada"


@on_linux
def test_a_deletion_on_a_full_disk_says_so_and_is_finished_later(launch):
    game = launch()
    (ada,) = game.app.roster.add(["Ada"])
    game.app.roster.choose(ada)
    game.click(open_players(game).profile.delete_button)
    with full_disk():
        game.click(game.app.dialog.second_button)
        assert (game.app.dialog.title.text(), game.app.roster.stored()) == ("Cannot save", [])
    assert stored_contents().players == 1
    game.app.history.queue.retry()
    assert stored_contents().players == 0


def test_a_damaged_file_that_may_still_hold_a_deleted_player_is_named(launch, home):
    game = launch()
    (home / "history.damaged-2025-01-01-1.sqlite3").write_text("Ada")
    delete(game, *game.app.roster.add(["Ada"]))
    game.wait()
    assert "history.damaged-2025-01-01-1.sqlite3" in game.app.dialog.body.text()
