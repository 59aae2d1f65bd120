"""Kinds and pictures in JSON."""

import json

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from qtgames.banks.drafts import Draft
from qtgames.banks.reading import read_file
from qtgames.banks.writing import export
from qtgames.cli.bank import check
from qtgames.errors import BadInputError
from tests.banks.samples import left_out, read
from tests.banks.test_table_kinds import keyed
from tests.banks.test_table_pictures import shown
from tests.pictures import flat
from tests.rich_strategies import drafts_in, playable_drafts

OPTIONS = ["Two", "Three", "Four"]
FIRST = {"question": "Prime?", "options": ["Two", "Four", "Six"], "answer": 0}
FLAGGED = [{"text": text, "isCorrect": text != "Three"} for text in OPTIONS]


@pytest.mark.parametrize(
    ("record", "key"),
    [
        ({"options": OPTIONS, "answer": [0, 2]}, ("several", "Two", "Four")),
        ({"options": OPTIONS, "answers": [2, 0]}, ("several", "Two", "Four")),
        ({"options": OPTIONS, "correct": ["Two", "Four"]}, ("several", "Two", "Four")),
        ({"options": OPTIONS, "correct": [True, False, True]}, ("several", "Two", "Four")),
        ({"options": OPTIONS, "answer": [1]}, ("one", "Three")),
        ({"options": OPTIONS, "answer": [1], "type": "checkbox"}, ("several", "Three")),
        ({"answers": FLAGGED}, ("several", "Two", "Four")),
        ({"correct_answers": ["a, b", "c"], "incorrect_answers": ["d"]}, ("several", "a, b", "c")),
        ({"type": "true_false", "correct": False}, ("one", "False")),
        ({"type": "short_answer", "answers": ["a|b", "c"]}, ("text", "a|b", "c")),
        ({"type": "text", "answer": "grey", "acceptedAnswers": ["gray"]}, ("text", "grey", "gray")),
        ({"kind": "number", "answer": 0}, ("number", "0")),
        ({"answer": 2.5, "tolerance": 0.1}, ("number", "2.5")),
    ],
)
def test_each_record_has_its_own_kind(record, key):
    reading = read(json.dumps([FIRST, {"question": "Which?", **record}]))
    assert (keyed(reading), reading.problems) == ([("one", "Two"), key], ())


def test_settings_are_keys_of_their_own():
    records = [
        {"question": "Half?", "type": "number", "answer": "1/2", "oneForm": True},
        {"question": "Pi?", "type": "number", "answer": "3.14 ± 0.01"},
        {"question": "Summer?", "type": "text", "answer": "été", "ignore_accents": True},
    ]
    half, pi, summer = drafts_in(read(json.dumps(records)))
    assert (half.one_form, pi.tolerance, summer.ignores_accents) == (True, 0.01, True)


def test_true_as_a_figure_is_not_guessed_where_options_count_from_0():
    records = [FIRST, {"question": "Ice is cold.", "type": "boolean", "answer": 0}]
    assert len(left_out(read(json.dumps(records)))) == 1


@pytest.mark.parametrize(
    "record",
    [
        {"question": "Grass?", "image": "red.png", "imageAlt": "Red"},
        {"question": "Grass?", "images": [{"src": "red.png", "alt": "Red"}]},
        {"question": {"text": "Grass?", "image": "red.png", "alt": "Red"}},
    ],
)
def test_pictures_are_files_beside_it(tmp_path, record):
    for colour in ("red", "green"):
        (tmp_path / f"{colour}.png").write_bytes(flat(colour))
    options = [{"text": "Sky", "correct": False}, {"image": "green.png", "correct": True}]
    (tmp_path / "a.json").write_text(json.dumps([record | {"options": options}]))
    [question] = read_file(tmp_path / "a.json").questions
    assert (question.body, question.key.solution) == (
        shown("Grass?", "red", "Red"),
        shown("", "green"),
    )


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("reports")


@settings(max_examples=30)
@given(st.lists(playable_drafts(), min_size=1, max_size=3))
def test_the_report_of_bank_check_reads_back_exactly(folder, bank):
    export(bank, folder / "bank.qtbank")
    report = CliRunner().invoke(check, [str(folder / "bank.qtbank"), "--json"]).stdout
    assert [Draft.of(question) for question in read(report).questions] == bank


def test_a_spoiled_question_in_a_report_costs_only_itself():
    good = {"text": "1 + 1?", "options": ["1", "2"], "answer": 1, "category": 1}
    good |= {"topic": "", "explanation": ""}
    report = {"questions": [good | {"options": 7}, good], "problems": [], "format": "CSV"}
    reading = read(json.dumps(report))
    assert (keyed(reading), len(left_out(reading))) == ([("one", "2")], 1)


COMMENTED = """// Week 4
[ /* the "first",
     of two */
  {"question": "Is a // b /* c */ in [1,]?", "options": ["\\"//", "No",], "answer": 0,},
  // {"question": "Old?", "options": ["a", "b"], "answer": 0},
  {"question": "Été?", "options": ["Winter", "Summer"], "answer": 1}, // that's all
]"""


def test_comments_and_last_commas_are_forgiven():
    reading = read(COMMENTED)
    assert keyed(reading) == [("one", '"//'), ("one", "Summer")]
    assert Draft.of(reading.questions[0]).body.text == "Is a // b /* c */ in [1,]?"
    assert (list(reading.lines), reading.problems) == ([4, 6], ())
    assert [each.line for each in reading.passed_over] == [1, 2, 3, 5]


def test_a_break_after_a_comment_is_named_by_its_own_line():
    with pytest.raises(BadInputError, match="line 6, column 24"):
        read(COMMENTED.replace('"Été?",', '"Été?" '))
