import json

import pytest
from click.testing import CliRunner

from qtgames.cli.main import main
from qtgames.rules.growing_list import GrowingList
from qtgames.storage.records import read_record

SNAKES = {
    "format": 1,
    "game": "snakes",
    "board": "classic",
    "actions": [
        {"at": 0, "do": "roll", "value": 6},
        {"at": 2000, "do": "ask"},
        {"at": 5000, "do": "answer", "right": True},
        {"at": 6000, "do": "submit", "cell": 61},
        {"at": 9000, "do": "wait"},
    ],
}
DIAMOND = {
    "format": 1,
    "game": "diamond",
    "actions": [
        {"at": 0, "do": "answer", "category": 2, "right": True},
        {"at": 0, "do": "play", "tool": [0, 0], "diamonds": [[0, 1], [5, 5], [3, 2]]},
        {"at": 500, "do": "move", "way": "right"},
    ],
}


@pytest.fixture
def replay(tmp_path):
    def run(record, *options):
        path = tmp_path / "game.json"
        path.write_bytes(record if isinstance(record, bytes) else json.dumps(record).encode())
        return CliRunner().invoke(main, ["replay", str(path), *options], catch_exceptions=False)

    return run


def asked(answer):
    question = {"text": "Which?", "options": ["this", "that"], "answer": 0}
    roll, ask, answered = SNAKES["actions"][:3]
    actions = [roll, {**ask, "question": question, "order": [0, 1]}, answered | answer]
    return {**SNAKES, "actions": actions}


def then(*actions):
    return {**SNAKES, "actions": [*SNAKES["actions"], *actions]}


@pytest.mark.parametrize(
    ("record", "result"),
    [
        (SNAKES, {"status": "playing", "cells": [61]}),
        (then({"at": 180_001, "do": "wait"}), {"status": "lost", "cells": [61]}),
        (DIAMOND, {"status": "playing", "points": 130, "basket": 1, "seconds": 90}),
        (
            {**then({"at": 180_001, "do": "wait"}), "players": ["Red", "Blue"]},
            {"status": "won", "cells": [61, 0], "winners": [0]},
        ),
    ],
)
def test_minimal_records_mean_the_classic_rules(replay, record, result):
    assert json.loads(replay(record, "--json").stdout).items() >= result.items()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_by_notepad_is_read(replay, encoding):
    assert replay(json.dumps(SNAKES).encode(encoding)).stdout == "status: playing\ncells: 61\n"


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (b'{"format": 1,\n"game"}', "line 2, column 7: This is not valid JSON"),
        (b"\xff\xfe\xfd", "not in UTF-8"),
        (b"[" * 100_000, "not readable JSON"),
        ([], "one JSON object"),
        ({**SNAKES, "format": 3}, "newer release"),
        ({**SNAKES, "game": "chess"}, '"game" must be one of snakes, diamond'),
        ({**SNAKES, "board": "../banks/x"}, "There is no board"),
        ({**SNAKES, "players": []}, "1 to 6 players"),
        ({**SNAKES, "players": list("abcdefg")}, "1 to 6 players"),
        ({**SNAKES, "rules": {"repeat_bonsu": False}}, 'no rule "repeat_bonsu"'),
        ({**SNAKES, "rules": {"game_minutes": 61}}, "game_minutes must be from 1 to 60"),
        (then({"at": 9000, "do": "roll", "value": 7}), "action 5: A die cannot show 7"),
        (then({"at": 9000, "do": "roll", "value": True}), 'action 5: "value" must be a whole'),
        (then({"at": 9000, "do": "roll"}), 'action 5: "value" is missing'),
        (then({"at": 9000, "do": "ask"}, {"do": "fly"}), "action 5: No question is due"),
        (asked({"right": True, "choice": 1}), 'action 2: "right" does not agree'),
        (asked({"right": False, "choice": 2}), "action 2: The question has no choice 2"),
        (then({"at": 9000, "do": "\x1b[2J"}), r'not "\x1b[2J"'),
    ],
)
def test_a_bad_record_gets_one_message_that_names_file_and_cause(replay, record, cause):
    result = replay(record, "--json")
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert "game.json" in result.stderr
    assert cause in result.stderr


def test_replay_imports_no_qt(run_qtgames, tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(SNAKES))
    result = run_qtgames("replay", tmp_path / "game.json", PYTHONPROFILEIMPORTTIME="1")
    assert "qtgames.rules.snakes.state" in result.stderr
    assert "PySide6" not in result.stderr


def test_a_long_lesson_is_replayed_without_copying_its_answers_at_each_step(replay, monkeypatch):
    """Undo keeps every earlier state, so copies would take quadratic memory."""
    copied = []
    monkeypatch.setattr(
        GrowingList, "__reversed__", lambda each: copied.append(len(each)) or iter(())
    )
    turn = [{"do": "ask"}, {"do": "answer", "right": False}, {"do": "undo"}]
    turn += [{"do": "answer", "right": False}, {"do": "submit"}]
    rules = {"teacher_led": True, "answer_to_roll": True}
    actions = [{"at": 0, **action} for action in turn] * 2000
    result = replay({**SNAKES, "rules": rules, "actions": actions}, "--json")
    assert (json.loads(result.stdout)["cells"], sum(copied)) == ([0], 0)
    state = read_record({**SNAKES, "rules": rules, "actions": actions})[1]
    shared = state.attempts._earlier
    is_shared = shared is state.before_answer.attempts._earlier
    assert (len(state.attempts), len(shared), is_shared) == (2000, 1984, True)
