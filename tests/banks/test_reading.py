"""Refusals, limits and progress, and that no input ends in a traceback."""

import random
import struct
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtgames.banks import collecting
from qtgames.banks.checking import check
from qtgames.banks.choices import Choices, KeyStyle, Role
from qtgames.banks.reading import load_questions, obstacle, read_content
from qtgames.errors import BadInputError
from tests.banks.samples import HEADER, as_csv, as_xlsx, as_zip, read, rows
from tests.samples import drafts

ENTITIES = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
REFUSALS = {
    "document": [b"{\\rtf1 x}"],
    "picture": [b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff\xe0"],
    "only a zip": [b"\x1f\x8b\x08"],
    "Slides": [as_zip({"ppt/presentation.xml": "x"})],
    "not a text file": [random.Random(1).randbytes(3000)],
    "damaged": [
        as_xlsx(Quiz=rows())[:900],
        as_zip({"xl/workbook.xml": "<"}),
        b"\xd0\xcf\x11\xe0" * 200,
    ],
    "entities": [f'<!DOCTYPE quiz [<!ENTITY e0 "x">{ENTITIES}]><quiz>&e9;</quiz>'.encode()],
    "neither a Moodle quiz": [b"<?xml version='1.0'?><svg/>", b"<quiz>" + b"<a>" * 9999],
    "too deeply": [b"[" * 200_000],
    "line 2, column 1": [b'{"results": [\n'],
    "no list of questions": [b'{"response_code": 1, "results": []}'],
    "200,000 questions": [b"Q?,x,y,a\n" * 201_000],
    "50 MB": [bytes(50 * 2**20 + 1)],
    "counting empty ones": [b"\n" * 4_000_001],
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_what_cannot_be_read_is_refused_with_its_cause(cause):
    for content in REFUSALS[cause]:
        with pytest.raises(BadInputError, match=cause):
            read(content)


def test_a_workbook_is_refused_by_its_unpacked_size_before_it_is_unpacked():
    content = bytearray(as_zip({"xl/workbook.xml": "x"}))
    struct.pack_into("<I", content, content.rindex(b"PK\x01\x02") + 24, 201 * 2**20)
    with pytest.raises(BadInputError, match="200 MB"):
        read(bytes(content))


def test_the_limit_on_questions_is_exact(monkeypatch):
    monkeypatch.setattr(collecting, "MOST_QUESTIONS", 3)
    assert len(read("Q{T}\n\n" * 3).questions) == 3
    with pytest.raises(BadInputError, match="limit"):
        read("Q{T}\n\n" * 4)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "bank.csv: The file holds no questions"),
        (as_csv([HEADER, ["Q?", *"wxyz", "e"]]), "bank.csv: line 2: The answer “e”"),
        (
            as_csv([HEADER, ["Q?", 2, 3, 4, 5, 4]]),
            "(?s)line 2: .*--answers text.*--answers position",
        ),
        (as_csv([row[:5] for row in rows()]), "--first-is-right"),
        ("dog\tchien\ncat\tchat\n", "--flashcards"),
    ],
)
def test_loading_says_why_nothing_can_be_played(tmp_path, text, message):
    (tmp_path / "bank.csv").write_text(text, encoding="utf-8")
    with pytest.raises(BadInputError, match=message):
        load_questions(tmp_path / "bank.csv")


@pytest.mark.parametrize("unit", ["Q?,x,y,a\n", "Q{T}\n\n", "Q\nA) x\nB) y\nANSWER: A\n"])
def test_progress_rises_to_1(unit):
    fractions = []
    read_content(unit.encode() * 4200, progress=fractions.append)
    assert fractions == sorted(fractions)
    assert (fractions[0], fractions[-1]) == (0, 1)
    assert len(set(fractions)) > 4


@pytest.mark.parametrize(
    "content", [b"Q?,x,y,a\n" * 3000, as_xlsx(Quiz=rows())], ids=["csv", "xlsx"]
)
def test_progress_cancels_by_raising(content):
    def cancel(fraction):
        if 0 < fraction < 1:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        read_content(content, progress=cancel)


SEEDS = [
    as_csv([[*HEADER, "Level"], *rows()]),
    as_csv([[1, 2, *row] for row in rows(lambda options, answer: answer)], delimiter=";"),
    "Question,Correct,Wrong 1,Wrong 2\nQ?,1,2,3\n",
    "Q?\nA) x\nB) y\nANSWER: A\n\nR?\nA. x\nB. y\nANSWER: B\n",
    "$CATEGORY: a/b\n\n::t::[html]<p>Q<sup>2</sup></p>{=a#f ~%50%b ####g}\n\nR{T}\n",
    "#Q Q?\n^ x\nA x\nB y\n",
    "#separator:tab\n#deck column:1\nd\tfront\tback\nd\t{{c1::x}} y\t\n",
    '{"results":[{"question":"Q","correct_answer":"x","incorrect_answers":["y"]}]}',
    '<quiz><question type="multichoice"><questiontext><text>Q</text></questiontext>'
    '<answer fraction="100"><text>x</text></answer>'
    "<answer><text>y</text></answer></question></quiz>",
]
PIECES = [*',;\t|\n"\\{}[]<>=~#%*:0124aAbß²٣İ?\0 ', "", "\n\n", "\\ud800", "&#0;", "null", "Answer"]
edits = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 12), st.sampled_from(PIECES) | st.text(max_size=3)),
    max_size=8,
)
any_choices = st.just(Choices()) | st.builds(
    Choices,
    answers=st.none() | st.sampled_from(KeyStyle),
    first_is_right=st.none() | st.booleans(),
    flashcards=st.booleans(),
    roles=st.lists(st.tuples(st.integers(0, 9), st.sampled_from(Role)), max_size=3).map(tuple),
)


def assert_sound(content, choices):
    with suppress(BadInputError):
        reading = read_content(content, choices)
        assert not any(check(draft).errors for draft in drafts(reading.questions))
        assert len(reading.lines) == len(reading.questions)
        assert bool(reading.questions) != bool(obstacle(reading))
        for ambiguity in reading.ambiguities:
            for way in ambiguity.resolutions:
                assert read_content(content, way.choices).ambiguities != reading.ambiguities


@settings(max_examples=300)
@given(st.sampled_from(SEEDS), edits, any_choices)
def test_a_damaged_file_never_ends_in_a_traceback(text, changes, choices):
    for place, length, piece in changes:
        at = int(place * len(text))
        text = text[:at] + piece + text[at + length :]
    assert_sound(text.encode(), choices)


@given(st.lists(st.lists(st.sampled_from([*PIECES, *HEADER]), max_size=9), max_size=6), any_choices)
def test_a_table_of_anything_never_ends_in_a_traceback(table, choices):
    assert_sound("\n".join(map(",".join, table)).encode(), choices)


@given(st.binary(max_size=200), any_choices)
def test_any_bytes_never_end_in_a_traceback(content, choices):
    assert_sound(content, choices)
