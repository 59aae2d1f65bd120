"""A bank and a drill question stay the same through a rename or a change of language.

The first release wrote the sample: one fractions game in English and again in Turkish, a third in
Turkish with a question open, and two games of a bank that was renamed between them.
"""

import csv
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from qtgames.banks.builtin import builtin_banks
from qtgames.banks.drill_names import FIRST_DRILL_BANKS
from qtgames.cli.main import main
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.selection import Selection
from qtgames.storage.backups.archive import HISTORY, open_archive
from qtgames.storage.backups.erasing import begin_erasing
from qtgames.storage.backups.generations import backup_files
from qtgames.storage.backups.restoring import restore
from qtgames.storage.backups.upkeep import back_up_before_migration, erase_deleted_players
from qtgames.storage.bank_keys import GIVEN
from qtgames.storage.first_drills import id_from_wording
from qtgames.storage.history.answers import question_id
from qtgames.storage.history.contents import contents_of
from qtgames.storage.history.database import Database, open_to_read
from qtgames.storage.history.database_files import database_path
from qtgames.storage.history.games import UnreadableGame, load_game
from qtgames.storage.history.high_scores import leagues
from qtgames.storage.history.played_banks import banks_played
from qtgames.storage.history.players import all_players
from qtgames.storage.history.progress import Tally, progress
from qtgames.storage.history.salvage import set_aside
from qtgames.storage.history.scope import Scope
from tests.driver import Key, pick
from tests.histories import diamond_game
from tests.samples import make_question

SAMPLE = Path(__file__).parent / "formats" / "1-languages" / "home"
OWN_BANK = "own:week-1-bb339056"
NOW = 1_800_000_000
TOPICS = {
    "Equivalent fractions": Tally(wrong=4),
    "Fractions of amounts": Tally(wrong=2, right=2),
    "Adding fractions": Tally(wrong=1, right=2),
    "Topic": Tally(right=2),
}


@pytest.fixture
def old(home):
    shutil.copytree(SAMPLE, home, dirs_exist_ok=True)


def change(sql):
    with closing(sqlite3.connect(database_path())) as connection:
        connection.executescript(sql)


def read(work, *arguments):
    with closing(open_to_read()) as database:
        return work(database, *arguments)


def updated():
    return Database.open(database_path(), lambda database: back_up_before_migration(database, NOW))


def topics(figures):
    return {line.name: line.tally for line in figures.topics}


def speak(game, language):
    game.app.preferences.change(language=language)
    game.wait()


def test_every_drill_question_has_one_id_in_both_languages(launch):
    game, found = launch(), []
    for language in ("en", "tr"):
        speak(game, language)
        questions = [each for key in FIRST_DRILL_BANKS for each in builtin_banks()[key].load()]
        assert all(id_from_wording(each.body.text, each.topic) == each.id for each in questions)
        found.append({each.id: question_id(each) for each in questions})
    assert (len(found[0]), found[0]) == (819, found[1])
    assert found[0]["drill:tables:2 × 1"] == 1378932214149315148


def test_any_other_question_keeps_the_id_that_the_first_release_gave():
    assert question_id(make_question("What is 2 × 1?", ("2", "3"), 0)) == 3937226902400858412


def test_answers_in_both_languages_are_merged(old):
    figures = read(progress, Scope(), NOW)
    assert topics(figures) == TOPICS
    assert {each.text: each.tally.wrong for each in figures.missed} == {
        "What is 1/2 of 12?": 2,
        "Find the missing number: 2/3 = ?/18": 2,
        "Find the missing number: 3/5 = ?/30": 2,
        "What is 7/13 + 2/13?": 1,
    }
    assert read(Database.query, "SELECT count(*), count(expression) FROM questions") == [(8, 6)]


def test_a_copy_of_a_drill_in_ones_own_bank_keeps_its_ids(old):
    change(
        "UPDATE games SET origin = replace(origin, '\"fractions\"', '\"own:copy\"') WHERE id = 1"
    )
    sql = "SELECT question_id, topic FROM answers WHERE game_id = 1"
    with closing(Database.connect(database_path())) as database:
        assert read(Database.query, sql) == database.query(sql)
    assert read(Database.query, "PRAGMA foreign_key_check") == []


def test_tables_that_a_language_or_the_minutes_had_split_are_joined(old):
    found = [(each.origin.bank_key, each.scores) for each in read(leagues)]
    assert found == [("fractions", 2), (OWN_BANK, 4)]


def test_the_listing_is_as_it_was_played(old):
    said = CliRunner().invoke(main, "history --json").stdout
    assert ('"Kesirler"' in said, '"Week 1"' in said, "drill:" in said) == (True, True, False)


@pytest.mark.parametrize("column", ["origin", "setup"])
@pytest.mark.parametrize("damage", ["'{'", "x'ff00'", '\'{"selection": {"bank": 3}}\''])
def test_an_unreadable_game_is_left_as_it_is(old, column, damage):
    change(f"UPDATE games SET {column} = {damage} WHERE id IN (1, 5)")
    sql = "SELECT hex(setup), hex(origin), body FROM games JOIN actions ON id = game_id AND id = 5"
    with closing(Database.connect(database_path())) as database:
        assert read(Database.query, sql) == database.query(sql)
    assert isinstance(read(load_game, 5), UnreadableGame)
    assert read(progress, Scope(), NOW).total == Tally(wrong=7, right=6)


@pytest.mark.parametrize(
    ("asked", "name", "answers"),
    [("Unit 1", "Unit 1", "2"), ("week 1", "Unit 1", "2"), ("Kesirler", "Fractions", "11")],
)
def test_a_report_takes_any_name_of_a_bank(old, tmp_path, asked, name, answers):
    CliRunner().invoke(main, ["report", str(out := tmp_path / "out.csv"), "--bank", asked])
    rows = list(csv.reader(out.read_text("utf-8-sig").splitlines()))
    assert (rows[2][1], rows[6][2]) == (f"Bank: {name}", answers)


def test_banks_that_are_gone_keep_their_last_names_apart(old, home):
    shutil.rmtree(home / "banks")
    with closing(Database.open(database_path())) as database:
        for name in ("Unit 1", "Extra"):
            diamond_game(database, ("", None), 10, NOW, bank=name, selection=Selection(GIVEN))
        assert list(banks_played(database).items()) == [
            ("given:Extra", "Extra"),
            ("fractions", "Fractions"),
            ("given:Unit 1", "Unit 1"),
            (OWN_BANK, "Unit 1 (2)"),
        ]


def test_progress_has_the_present_names_and_language(old, launch):
    game = launch()
    game.app.library.rename(OWN_BANK, "Autumn")
    speak(game, "tr")
    screen = game.show("progress")
    assert list(screen.view.bank_names.values()) == ["Autumn", "Kesirler"]
    assert topics(screen.progress)["Denk kesirler"] == Tally(wrong=4)
    assert "12 sayısının 1/2 kadarı kaçtır?" in [each.text for each in screen.progress.missed]
    pick(screen.view.bank_box, "Autumn")
    game.click(screen.view.games_button)
    assert (screen.view.games.games.count(), "Autumn" in screen.view.games.terms.text()) == (
        2,
        True,
    )
    game.click(screen.view.scores_button)
    screen.view.scores.leagues.setCurrentRow(1)
    assert "Autumn" in screen.view.scores.terms.text()


def test_a_turkish_game_goes_on_in_english_with_no_repeats(old, launch):
    game = launch()
    game.click(game.controller.cards["diamond"].continue_button)
    game.press(Key.Key_Return)
    game.answer(right=True)
    deck, drawn = game.controller.model.deck, set()
    for number in range(58):  # of the 60 easy ones
        deck.mark_asked(question := deck.draw(Random(number), Category.EASY).question)
        drawn.add(question.body.text)
    assert (len(drawn), drawn & {"What is 7/13 + 2/13?", "What is 1/10 of 30?"}) == (58, set())
    figures = game.app.history.fetch(lambda database: progress(database, Scope(), NOW))
    assert topics(figures) == TOPICS | {"Fractions of amounts": Tally(wrong=2, right=3)}


def test_chosen_topics_and_their_table_outlast_a_change_of_language(old, launch):
    game = launch(seed=None)
    for language, topic in (("en", "Equivalent fractions"), ("tr", "Denk kesirler")):
        speak(game, language)
        assert topic in game.app.library.describe("diamond")
        chooser = game.controller_of("questions")
        chooser.open("diamond")
        assert len(chooser.view.selection.topics) == 3
        game.click(chooser.view.use_button)
        game.play("diamond")
        game.wait()
        game.press(Key.Key_1)
        game.answer(right=True)
        game.controller.model.stop()
        game.app.go_home()
    assert [each.scores for each in game.app.history.fetch(leagues)] == [4, 4]


def test_practice_in_turkish_begins_with_what_was_missed_in_english(old, launch):
    change("DELETE FROM answers WHERE game_id > 1; UPDATE answers SET answered = 1e9")
    game = launch()
    speak(game, "tr")
    game.app.library.select("diamond", Selection("fractions", practice=True))
    game.play("diamond")
    game.finish_work()
    game.wait()
    game.press(Key.Key_1)
    assert game.card.question.body.text == "12 sayısının 1/2 kadarı kaçtır?"


def test_the_backup_from_before_the_update_restores(old):
    updated().close()
    restore(backup_files()[0], now=NOW)
    assert topics(read(progress, Scope(), NOW)) == TOPICS


def test_a_player_is_erased_from_a_backup_of_version_1(old, tmp_path):
    with closing(updated()) as database:
        begin_erasing(database, all_players(database)[0].id)
    assert erase_deleted_players(NOW) == []
    with open_archive(backup_files()[0]) as archive:
        history = archive.unpack(HISTORY, tmp_path, lambda *_: None)
    with closing(Database.connect(history)) as database:
        assert (database.version, contents_of(database).games) == (1, 2)
    assert b"Player One" not in history.read_bytes() + database_path().read_bytes()


@pytest.mark.parametrize("is_migrated", [False, True])
def test_either_version_is_salvaged_whole(old, is_migrated):
    if is_migrated:
        Database.open(database_path()).close()
    set_aside(database_path())
    assert topics(read(progress, Scope(), NOW)) == TOPICS
    assert read(banks_played) == {"fractions": "Fractions", OWN_BANK: "Unit 1"}
