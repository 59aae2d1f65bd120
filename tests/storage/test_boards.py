import json
from dataclasses import replace

import pytest

from qtgames.analysis.odds import headline
from qtgames.errors import BadInputError
from qtgames.rules.snakes.board import Board
from qtgames.rules.snakes.house_rules import SnakesRules
from qtgames.rules.snakes.traps import find_problems
from qtgames.storage import boards
from qtgames.storage.house_rules import find_rules
from tests.analysis.looks import assert_looks_good
from tests.samples import CLASSIC

MINE = replace(CLASSIC, name="Mine", rules=SnakesRules(game_minutes=0, answer_to_roll=True))
WALLED = Board("Walled", 8, 8, snakes=dict.fromkeys(range(21, 33), 2))


@pytest.mark.parametrize("name", ["meadow", "owl-wood", "jungle", "lighthouse"])
def test_a_built_in_board_looks_good_and_suits_its_rules(name):
    board = boards.find_board(name)
    assert boards.find_board(board.name) == board
    assert not find_problems(board, board.rules) + find_problems(board, SnakesRules())
    assert headline(board, board.rules, 0.7).win_chance > 0.8
    assert_looks_good(board)


@pytest.mark.parametrize("rules", [None, SnakesRules(), MINE.rules])
def test_an_exported_board_reads_back_the_same(tmp_path, rules):
    board = replace(MINE, name='Çiğdem\'s "board"', rules=rules)
    boards.export_board(board, tmp_path / "board.json")
    assert boards.find_board(str(tmp_path / "board.json")) == board


def test_any_name_is_saved_apart_inside_the_data_folder(home):
    names = ["../up", "a/b", "a\\b", "a:b", "CON", ".", "..", "蛇", "梯", "x" * 999, "v1.2", "a\0b"]
    for name in names:
        assert boards.save_board(replace(MINE, name=name)).parent == home / "boards"
    assert [boards.find_board(name).name for name in names] == names
    assert len(boards.user_boards().boards) == len(names)


def test_a_board_of_the_same_name_is_replaced_only_on_purpose():
    path = boards.save_board(MINE)
    changed = replace(MINE, name=" mine", questions=frozenset())
    with pytest.raises(boards.NameTakenError) as refusal:
        boards.save_board(changed)
    assert refusal.value.other == (path, MINE)
    boards.save_board(changed := replace(changed, name="mine"), refusal.value.other)
    assert boards.user_boards().boards == {path: changed}


@pytest.mark.parametrize(
    ("board", "cause"),
    [(replace(MINE, name=" "), "needs a name"), (CLASSIC, "built-in"), (WALLED, "Cell 21: ")],
)
def test_a_board_that_could_not_be_found_or_played_again_is_not_saved(board, cause):
    with pytest.raises(BadInputError, match=cause):
        boards.save_board(board)
    assert not boards.user_boards().boards


def test_a_damaged_board_is_reported_and_hides_no_other():
    boards.save_board(replace(MINE, name="Torn")).write_text("{")
    path = boards.save_board(MINE)
    listed = boards.user_boards()
    assert listed.boards == {path: MINE}
    assert ["torn-" in str(error) for error in listed.unreadable] == [True]
    with pytest.raises(BadInputError, match="not valid JSON"):
        boards.find_board("Torn")
    with pytest.raises(BadInputError, match=r'no board "Lost".*classic.*Mine'):
        boards.find_board("Lost")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('"ladder": {"2": 9}', 'no "ladder". Did you mean "ladders"'),
        ('"Snakes": {"9": 2}', 'Did you mean "snakes"'),
        ('"zigzags": {}', "There are: format, name"),
        ('"ladders": {"2": 9, "2": 12}', "Cell 2: two jumps"),
        ('"snakes": {"9": 2, "09": 3}', "Cell 9: two jumps"),
        ('"snakes": {"9": 2}, "snakes": {}', '"snakes" is given twice'),
        ('"snakes": [[9, 2]]', '"snakes" must be an object'),
        ('"rules": {"repeat_bonuss": false}', 'no rule "repeat_bonuss". Did you mean'),
        ('"rules": {"repeat_bonus": "false"}', "must be true or false"),
        ('"rules": "race"', '"rules" must be an object'),
        ('"format": 2, "portals": {}', "newer release"),
        ('"name": "Caf\xe9"', "Save it again as UTF-8"),
        ('"questions": [3,]', "line 1, column 4[23]"),  # Python 3.13 points at the comma
    ],
)
def test_a_slip_in_a_file_is_refused_with_its_cause(tmp_path, text, cause):
    path = tmp_path / "board.json"
    path.write_bytes(f'{{"columns": 5, "rows": 5, {text}}}'.encode("latin-1"))
    with pytest.raises(BadInputError, match=cause):
        boards.read_board(path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_notepad_is_read_and_named_after_itself(tmp_path, encoding):
    (path := tmp_path / "Hill.json").write_text('{"columns": 5, "rows": 6}', encoding)
    assert boards.read_board(path) == Board("Hill", 5, 6)


def test_rules_come_from_a_preset_or_a_file(tmp_path):
    assert find_rules("Quiz race") == find_rules("race") != find_rules("classic") == SnakesRules()
    rules, path = {"game_minutes": 0, "answer_to_roll": True}, tmp_path / "rules.json"
    for document in (rules, {"format": 1, **rules}, boards.board_to_document(MINE)):
        path.write_text(json.dumps(document))
        assert find_rules(str(path)) == MINE.rules
    with pytest.raises(BadInputError, match="The presets are: classic, relaxed"):
        find_rules("rase")
