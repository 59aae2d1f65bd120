"""Damage to the data folder costs only what is damaged."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from click.testing import CliRunner

from qtgames.cli.checks.data import check_data
from qtgames.cli.checks.findings import Level
from qtgames.cli.main import main
from qtgames.files import FileError
from qtgames.games.snakes import SNAKES
from qtgames.rules.journey.stops import STOPS
from qtgames.storage.backups.generations import BackupKind, list_backups
from qtgames.storage.backups.upkeep import back_up_daily
from qtgames.storage.history.database import Database
from qtgames.storage.history.database_files import database_path
from qtgames.storage.history.salvage import set_aside
from tests.disks import (
    TODAY,
    fill_folder,
    fill_history,
    full_disk,
    on_linux,
    run_sql,
    snapshot,
    stored_contents,
)
from tests.driver import Key, pick
from tests.journeys import store_stop
from tests.lessons import click_row

MISSING = "Much of the history is missing"


def started(launch, **options):
    game = launch(**options)
    game.look_after_backups()
    return game


def title(game):
    return game.app.dialog.title.text() if game.app.dialog.isVisible() else None


def verdict(topic="History"):
    return next((each.level, str(each)) for each in check_data() if each.topic == topic)


def overwrite_table(name):
    with closing(sqlite3.connect(database_path())) as connection:
        sql = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        (page,) = connection.execute(sql, [name]).fetchone()
    with database_path().open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xa5" * 4096)


@pytest.fixture
def whole():
    fill_history()
    back_up_daily(TODAY)
    return stored_contents()


@pytest.mark.parametrize("lose", [lambda path: path.write_bytes(b""), lambda path: path.unlink()])
def test_an_emptied_history_is_offered_its_backup_at_every_start(launch, whole, lose):
    lose(database_path())
    assert (verdict()[0], "offers the backup" in verdict()[1]) == (Level.PROBLEM, True)
    unanswered = started(launch)
    assert (title(unanswered), "6 games" in unanswered.app.dialog.body.text()) == (MISSING, True)
    put_off = started(launch)
    put_off.press(Key.Key_Escape)
    game = started(launch)
    game.click(game.app.dialog.second_button)
    game.finish_work()
    assert (title(game), stored_contents()) == ("Restored", whole)
    assert game.controller.cards["snakes"].offer.isVisible()
    assert (title(started(launch)), verdict()[0]) == (None, Level.OK)


def test_declining_the_backup_ends_the_offer_and_keeps_the_backup(launch, whole):
    database_path().unlink()
    game = started(launch)
    game.click(game.app.dialog.third_button)
    assert (title(started(launch)), verdict()[0]) == (None, Level.OK)
    assert [(each.kind, each.manifest.history) for each in list_backups()] == [
        (BackupKind.KEPT, whole)
    ]


def test_the_offered_backup_brings_back_only_the_history(launch, whole, home):
    (home / "settings.json").write_text('{"theme": "candy"}')
    database_path().unlink()
    game = started(launch)
    game.click(game.app.dialog.second_button)
    game.finish_work()
    assert (stored_contents(), game.window.theme) == (whole, "candy")


@pytest.mark.parametrize("start", [0, 4096], ids=["in the header", "in the tables"])
def test_a_corrupt_history_is_set_aside_and_the_backup_is_offered(launch, home, whole, start):
    content = database_path().read_bytes()
    database_path().write_bytes(damaged := content[:start] + b"\xa5" * (len(content) - start))
    unanswered = started(launch)
    assert title(unanswered) == "The history was damaged"
    game = started(launch)
    assert not game.controller.cards["snakes"].offer.isVisible()
    game.click(game.app.dialog.second_button)
    game.finish_work()
    assert game.controller.cards["snakes"].offer.isVisible()
    assert [path.read_bytes() for path in home.glob("*damaged*.sqlite3")] == [damaged]


def test_a_corrupt_index_costs_nothing_even_with_no_backup(launch):
    fill_history()
    whole = stored_contents()
    overwrite_table("answers_by_question")
    assert verdict()[0] is Level.PROBLEM
    game = started(launch)
    assert (title(game), game.app.dialog.second_button.isVisible()) == (
        "The history was damaged",
        False,
    )
    assert (stored_contents(), verdict()[0]) == (whole, Level.OK)


@on_linux
def test_with_no_room_to_save_its_rows_a_corrupt_history_stays_where_it_is(home):
    fill_history()
    overwrite_table("answers_by_question")
    before = snapshot(home)
    with full_disk(), pytest.raises(FileError):
        set_aside(database_path())
    assert snapshot(home) == before


def test_a_corrupt_table_costs_only_its_rows(launch, whole):
    overwrite_table("answers")
    game = started(launch)
    left = stored_contents()
    assert (left.players, left.games, left.answers) == (2, 6, 0)
    assert f"{whole.answers} answers" in game.app.dialog.body.text()


def test_a_journey_that_damage_took_comes_back_from_the_backup(qapp, launch):
    with closing(Database.open(database_path())) as database:
        paid = store_stop(database, STOPS[0])
    back_up_daily(TODAY)
    overwrite_table("takings")
    assert verdict()[0] is Level.PROBLEM
    game = started(launch)
    assert "1 Journey entry" in game.app.dialog.body.text()
    game.click(game.app.dialog.second_button)
    game.finish_work()
    game.wait()
    assert (game.app.journey.travels.star_count(), game.app.purse.balance(None)) == (3, paid)


def test_other_tables_are_set_aside_only_when_someone_says_so(launch, home):
    fill_history()
    run_sql("ALTER TABLE answers RENAME chosen TO chozen")
    game = started(launch)
    assert (title(game), verdict()[0], list(home.glob("*damaged*"))) == (
        "Cannot save",
        Level.PROBLEM,
        [],
    )
    game.click(game.app.dialog.second_button)
    game.finish_work()
    assert [each.name for each in game.app.roster.stored()] == ["Ada", "Ben"]
    assert stored_contents().games == 6


BAD_GAMES = {
    "newer format": ("games SET setup = json_set(setup, '$.format', 99)", "newer release"),
    "unknown rule": ("games SET setup = json_set(setup, '$.rules.fog', 1)", 'no rule "fog"'),
    "unknown action": ("actions SET body = json_set(body, '$.do', 'fly')", 'not "fly"'),
    "illegal action": ("actions SET body = json_set(body, '$.value', 9)", "cannot show 9"),
    "bad byte": ("games SET setup = replace(setup, 'Ada', CAST(x'41ff61' AS TEXT))", "damaged"),
    "cut short": ("actions SET body = substr(body, 1, 9)", "damaged"),
    "lost action": ("games SET length = 3", "damaged"),
    "unknown game": (
        "games SET game = 'chess', setup = json_set(setup, '$.game', 'chess')",
        "chess",
    ),
}


def spoil_last_game(fault):
    change, words = BAD_GAMES[fault]
    fill_history()
    run_sql(f"UPDATE {change} WHERE {'id' if change.startswith('games') else 'game_id'} = 6")
    return words


@pytest.mark.parametrize("fault", BAD_GAMES)
def test_an_unreadable_game_is_shown_as_such_and_kept(launch, home, fault):
    words = spoil_last_game(fault)
    before = database_path().read_bytes()
    game = started(launch)
    if fault != "unknown game":
        game.click(game.controller.cards["snakes"].continue_button)
        assert (title(game), words in game.app.dialog.body.text()) == (
            "This game cannot be read",
            True,
        )
        game.press(Key.Key_Return)
    view = game.show("progress").view
    game.click(view.games_button)
    assert (view.games.games.count(), words in view.games.terms.text()) == (6, True)
    view.games.games.setCurrentRow(1)
    assert view.games.title.text() == "Snakes and Ladders"
    game.click(view.scores_button)
    assert view.scores.leagues.count() == 2
    listed = json.loads(CliRunner().invoke(main, ["history", "--json"]).stdout)
    assert (len(listed["games"]), [each["id"] for each in listed["unreadable"]]) == (5, [6])
    assert "Game 6 cannot be read" in CliRunner().invoke(main, ["history"]).stdout
    assert (verdict()[0], "games 1, names 0" in verdict()[1]) == (Level.NOTE, True)
    assert (len(game.app.roster.stored()), database_path().read_bytes()) == (2, before)


@pytest.mark.parametrize("fault", sorted(BAD_GAMES.keys() - {"illegal action"}))
def test_history_names_an_old_unreadable_game_without_replaying_the_rest(monkeypatch, fault):
    spoil_last_game(fault)
    replayed = CliRunner().invoke(main, ["history", "--json"]).stdout
    monkeypatch.setattr("qtgames.storage.history.listing.REPLAYED", 0)
    assert CliRunner().invoke(main, ["history", "--json"]).stdout == replayed


def test_a_score_table_outlives_its_latest_game(launch):
    fill_history()
    run_sql("UPDATE games SET setup = '' WHERE id = 5")
    game = launch()
    view = game.show("progress").view
    game.click(view.scores_button)
    assert (view.scores.leagues.count(), view.scores.scores.count()) == (2, 3)


def test_a_name_with_a_bad_byte_is_marked_and_kept_until_renamed(launch):
    ada, _ = fill_history()
    run_sql("UPDATE players SET name = CAST(x'4164ff' AS TEXT) WHERE name = 'Ada'")
    game = started(launch)
    roster = game.app.roster
    assert [each.label for each in roster.stored()] == ["Ad� (damaged name)", "Ben"]
    assert "games 0, names 1" in verdict()[1]
    roster.update(replace(roster.find(ada), colour="green"))
    sql = f"SELECT hex(name) FROM players WHERE id = {ada}"
    assert game.app.history.fetch(lambda database: database.query(sql)) == [("4164FF",)]
    roster.update(replace(roster.find(ada), name="Ada"))
    assert (launch().app.roster.find(ada).colour, verdict()[0]) == ("green", Level.OK)


def test_a_bad_preset_is_shown_as_such_and_costs_no_other(launch, home):
    presets = {"Short": {"game_minutes": 5}, "Endless": {"game_minutes": 999}, "Fog": {"fog": 1}}
    (home / "settings.json").write_text(json.dumps({"format": 1, "snakes presets": presets}))
    game = launch()
    setup = game.show("setup")
    setup.open(SNAKES)
    pick(setup.view.preset_box, "Short")
    setup.model.save_preset("New")
    pick(setup.view.preset_box, "Endless (cannot be read)")
    assert ("not 999" in game.app.dialog.body.text(), setup.model.preset.name) == (True, "New")
    stored = json.loads((home / "settings.json").read_text())["snakes presets"]
    assert (stored.pop("New")["game_minutes"], stored) == (5, presets)
    assert "Endless" in verdict("Presets")[1]


def test_damaged_settings_are_told_of(launch, home):
    (home / "settings.json").write_text("{")
    assert title(launch()) == "The settings cannot be read"


def test_newer_settings_are_left_untouched_with_a_message(launch, home):
    (home / "settings.json").write_text(newer := '{"format": 2, "theme": "dark"}')
    game = launch()
    game.app.preferences.toggle_mute()
    assert ("newer release" in game.app.dialog.body.text(), verdict("Settings")[0]) == (
        True,
        Level.PROBLEM,
    )
    assert (home / "settings.json").read_text() == newer


def test_a_newer_history_is_left_untouched_with_a_message(launch, home, whole):
    run_sql("CREATE TABLE future (x); PRAGMA user_version = 99")
    before = snapshot(home)
    game = started(launch)
    assert "newer release" in game.app.dialog.body.text()
    game.press(Key.Key_Return)
    game.play("snakes")
    game.wait()
    game.press(Key.Key_Space)
    assert (game.state.rolls, title(game), snapshot(home)) == (1, None, before)
    assert CliRunner().invoke(main, ["history"]).exit_code == 2


def test_a_history_that_a_newer_release_migrates_meanwhile_is_written_no_more(launch):
    game = launch("snakes")
    run_sql("PRAGMA user_version = 99")
    game.press(Key.Key_Space)
    assert "newer release" in game.app.dialog.body.text()
    with closing(sqlite3.connect(database_path())) as connection:
        assert connection.execute("SELECT count(*) FROM games").fetchone() == (0,)


@on_linux
def test_a_folder_deleted_in_mid_game_is_noticed_and_the_history_written_back(launch, home):
    fill_folder(home)
    game = launch("snakes", rolls=[2, 3])
    game.press(Key.Key_Space)
    shutil.rmtree(home)
    game.press(Key.Key_Space)
    game.finish_work()
    assert title(game) == "The history file was deleted"
    games = json.loads(CliRunner().invoke(main, ["history", "--json"]).stdout)["games"]
    assert (len(games), len(games[0]["record"]["actions"]), stored_contents().players) == (7, 2, 2)


def test_back_up_and_restore_in_settings_move_everything(launch, home, tmp_path, monkeypatch):
    fill_folder(home)
    old = launch()
    old.click(old.show("settings").view.back_up_button, wait=False)
    old.choose_file(old.controller.backups.saver, tmp_path / "school")
    assert title(old) == "Backed up"
    monkeypatch.setenv("QTGAMES_HOME", str(tmp_path / "laptop"))
    game = launch()
    game.click(game.show("settings").view.restore_button, wait=False)
    game.finish_work()
    game.choose_file(game.controller.backups.opener, tmp_path / "school.zip")
    assert "2 players, 6 games" in game.app.dialog.body.text()
    assert stored_contents().games == 0
    game.click(game.app.dialog.second_button)
    game.finish_work()
    assert (title(game), game.window.theme) == ("Restored", "sea")
    assert (game.view.player_button.text(), game.app.library.banks()[0].name) == ("Ada", "Week 1")
    assert game.controller.cards["snakes"].offer.isVisible()


def test_restore_lists_the_automatic_backups_and_can_be_undone_from_there(launch):
    def restore(words):
        game.click(game.show("settings").view.restore_button)
        game.finish_work()
        sheet = game.controller.backups.sheet
        listed = [each.detail.split(",")[0] for each in sheet.backups.rows]
        (row,) = (at for at, each in enumerate(sheet.backups.rows) if words in each.words)
        click_row(game, sheet.backups, row)
        for button in (sheet.restore_button, game.app.dialog.second_button):
            game.click(button)
            game.finish_work()
            game.wait()
        game.press(Key.Key_Escape)
        return listed

    game = launch()
    for name, days_ago in (("Ada", 2), ("Ben", 1)):
        game.app.roster.add([name])
        game.finish_work()
        back_up_daily(game.app.history.now() - days_ago * 86_400)
    game.app.roster.add(["Cem"])
    assert restore("1 player") == ["2 players", "1 player"]
    assert stored_contents().players == 1
    restore("before a restore")
    assert stored_contents().players == 3

    game.click(game.show("settings").view.restore_button)
    game.finish_work()
    game.click(game.controller.backups.sheet.file_button, wait=False)
    game.choose_file(game.controller.backups.opener, list_backups()[1].path)
    assert "2 players" in game.app.dialog.body.text()


def test_settings_opens_the_data_folder(launch, home, monkeypatch):
    opened = []
    monkeypatch.setattr("PySide6.QtGui.QDesktopServices.openUrl", opened.append)
    game = launch()
    game.click(game.show("settings").view.folder_button)
    assert [url.toLocalFile() for url in opened] == [home.as_posix()]
    assert game.app.dialog.body.text() == str(home), "with no file manager, it says where"
