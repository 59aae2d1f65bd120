"""A live lesson's game, read a page at a time."""

import json
from contextlib import closing
from pathlib import Path

import pytest

from qtgames.controllers.progress.live_games import _unlike_misses
from qtgames.storage.history import live_records
from qtgames.storage.history.database import Database
from qtgames.storage.history.games import UnreadableGame, load_game
from qtgames.storage.history.live_hoard import answers_only
from qtgames.storage.history.live_records import exported_game, load_live_game, replayed
from qtgames.storage.records import record_to_document
from tests.hoard_lessons import simulate


@pytest.fixture(scope="module")
def game(qapp):
    return simulate(4, game_minutes=3)[0].game


@pytest.fixture
def database(game, monkeypatch):
    monkeypatch.setattr(live_records, "_PAGE", 50)
    with closing(Database.empty(Path("history"))) as database:
        journal = type(game.journal)(game.record, game.journal.origin)
        journal.profiles = dict.fromkeys(range(4))
        journal.write(database, game.actions, game.state, 0)
        yield database


def load(database, fold=replayed, report=bool):
    return load_live_game(lambda read: read(database), 1, report, fold)


def test_pages_give_the_same_game_and_record_as_one_reading(game, database):
    shares = []
    stored, whole = load(database, report=shares.append), load_game(database, 1)
    assert stored.state == whole.state == game.state
    assert list(stored.record.actions) == list(whole.record.actions)
    assert shares == sorted(shares)
    assert 0 < shares[-1] < 1
    record = json.loads(json.dumps(record_to_document(game.record)))
    assert exported_game(lambda read: read(database), 1) == record


def test_the_answers_alone_are_those_of_the_whole_replay(game, database):
    attempts = load(database, answers_only).state.attempts
    assert attempts == game.state.attempts
    wrong = {(each.card.question, each.given) for each in attempts if not each.right}
    misses = [(each.card.question, each.given) for each in _unlike_misses(attempts)]
    assert (set(misses), len(misses)) == (wrong, len(wrong))


@pytest.mark.parametrize("fold", [replayed, answers_only])
@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM actions WHERE number = 70",
        "UPDATE actions SET body = '7' WHERE number = 70",
        "UPDATE actions SET body = json_set(body, '$.choice', 9) WHERE body LIKE '%reply%'",
        "UPDATE actions SET body = json_set(body, '$.question', -1) WHERE body LIKE '%deal%'",
        "UPDATE games SET length = 'x'",
        "UPDATE games SET length = length - 1",
        "UPDATE games SET length = length + 1",
    ],
)
def test_a_damaged_one_is_named_as_such(database, damage, fold):
    database.query(damage)
    assert isinstance(load(database, fold), UnreadableGame)
