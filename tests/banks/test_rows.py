"""Rows typed by hand: stray separators, stray quotes and repeats."""

import random

import pytest

from qtgames.banks.checking import check
from qtgames.banks.drafts import Draft
from qtgames.banks.tables.headings import NATIVE
from qtgames.banks.tables.rows import RowReader
from tests.banks.samples import BANK, HEADER, as_csv, left_out, played, read, rows, warnings
from tests.samples import as_text


def among_good_rows(line, header=(HEADER,)):
    """Reads the line between good rows, which it must not disturb."""
    reading = read(as_csv([*header, *rows()[:2]]) + line + "\n" + as_csv(rows()[2:]))
    assert [question for question in played(reading) if question in BANK] == BANK
    return reading, [question for question in played(reading) if question not in BANK]


@pytest.mark.parametrize("header", [(), (HEADER,)])
@pytest.mark.parametrize(
    ("line", "text", "option"),
    [
        (
            "In Italy, which is the capital?,Rome,Pisa,Bari,Como,a",
            "In Italy, which is the capital?",
            "Rome",
        ),
        ("Half of 1,000?,5,50,500,2,c", "Half of 1,000?", "500"),
        ("Ice floats?,True,False,a", "Ice floats?", "True"),
        ("Red?,Sky,Ruby,Leaf,Snow,b,,", "Red?", "Ruby"),
        ("Red?,Sky,Ruby,Leaf,Snow,b,check this", "Red?", "Ruby"),
        ('"Hamlet" is a?,Play,Song,Town,Fish,a', '"Hamlet" is a?', "Play"),
        ('"Hamlet" or "Emma",Play,Song,Town,Fish,a', '"Hamlet" or "Emma"', "Play"),
        ('"Who said "go, now" first?",Al,Bo,Cy,Di,b', 'Who said "go, now" first?', "Bo"),
        ('"Never closed?,Al,Bo,Cy,Di,b', '"Never closed?', "Bo"),
        ('A foot?,12",10",8",6",a', "A foot?", '12"'),
    ],
)
def test_a_row_is_mended_when_one_reading_fits(line, text, option, header):
    reading, [(found, options, answer)] = among_good_rows(line, header)
    assert (found, options[answer], left_out(reading)) == (text, option, [])


@pytest.mark.parametrize("header", [(), (HEADER,)])
@pytest.mark.parametrize(
    "line",
    [
        "Which is a capital?,Paris, Texas,Rome,Pisa,Bari,b",
        "In Italy, the capital is,Rome,Pisa,Bari,Como,a",
        "Biggest?,1,000,200,30,4,a",
        "Red?,Sky,Ruby,Leaf,c",
        "Red?,Sky,Ruby,Leaf,Snow,b,c",
        "Just a line of text",
        ",Sky,Ruby,Leaf,Snow,b",
        "Same?,x,x,x,x,a",
        "x" * 2001 + ",Sky,Ruby,Leaf,Snow,b",
    ],
)
def test_a_row_is_reported_and_never_shifted(line, header):
    reading, others = among_good_rows(line, header)
    assert (others, left_out(reading)) == ([], [3 + len(header)])
    (draft,) = as_text([reading.problems[0].draft])
    saved = " ".join([draft.text, *draft.options, draft.explanation])
    assert all(cell.strip() in saved for cell in line.split(",")[:-1] or [line])


def test_a_shifted_figure_is_not_taken_for_the_key():
    text = "Question,A,B,C,D,Answer,Topic\nRed?,Sky,Ruby,Leaf,Snow,2,\n"
    text += "Of these, the least,9,1,7,3,2,\n"
    assert left_out(read(text)) == [3]


def test_two_stray_quotes_do_not_join_one_question_to_anothers_key():
    reading = read('"Open?,Al,Bo,Cy,Di,b\nA foot is 12",Yes,No,Maybe,Never,a\n')
    assert [question.options[question.answer] for question in as_text(reading.questions)] == [
        "Bo",
        "Yes",
    ]


def test_repeats_are_kept_with_a_warning_on_the_later_one():
    twice = ["Red?", "Sky", "Ruby", "Sky", "Leaf", "d"]
    reading = read([*rows(), rows()[0], [*rows()[0][:5], "a"], twice])
    assert [problem.index for problem in reading.problems] == [5, 6, 7]
    assert ["another right" in warning for warning in warnings(reading)] == [False, True, False]
    assert played(reading)[7] == ("Red?", ("Sky", "Ruby", "Leaf"), 2)


@pytest.mark.parametrize(
    ("draft", "error"),
    [
        (Draft.plain(" ", ("a", "b"), 0), "no text"),
        (Draft.plain("Q", ("a",), 0), "2 to 6"),
        (Draft.plain("Q", tuple("abcdefg"), 0), "2 to 6"),
        (Draft.plain("Q", ("a", " "), 0), "empty"),
        (Draft.plain("Q", ("a", "a "), 0), "the same"),
        (Draft.plain("Q", ("a", "b")), "No option is marked"),
        (Draft.plain("Q", ("a", "b"), 2), "No option is marked"),
        (Draft.plain("Q", ("a", "b"), 0, explanation="x" * 2001), "2,000"),
    ],
)
def test_the_check_names_each_fault(draft, error):
    [found] = check(draft).errors
    assert error in found


def test_the_check_passes_what_can_be_played_and_warns_of_damage():
    assert check(Draft.plain("x" * 2000, ("Co", "CO"), 1)) == ((), ())
    assert [len(part) for part in check(Draft.plain("Caf\ufffd", ("#REF!", "b"), 1))] == [0, 2]


@pytest.mark.parametrize("count", [1, 3, 12])
def test_a_stray_comma_in_every_row_is_no_extra_column(count):
    lines = [f"{n},1,Of these, which is least {n}?,9,1,7,3,b\n" for n in range(count)]
    header = ",".join(NATIVE) + "\n"
    for text in (header + "".join(lines), "".join(lines[:3])):
        assert {
            question.options[question.answer] for question in as_text(read(text).questions)
        } == {"1"}
        assert as_text(read(text).questions)[0].text == "Of these, which is least 0?"


def test_commas_in_a_last_column_stay_in_it():
    reading = read("Question,A,B,Answer,Explanation\nRed?,Sky,Ruby,b,Well, it is, you see.")
    assert as_text(reading.questions)[0].explanation == "Well, it is, you see."


@pytest.mark.parametrize(
    "text",
    [
        "Question,A,B,C,D,Answer,Explanation\nIn sums, what is 1+1?,1,2,3,4,2",
        "Question,A,B,C,D,Answer\nIn Italy, what is the capital?,Rome,Pisa,Bari,a",
        "Question,Correct,Wrong 1,Wrong 2\nIn Italy, what is the capital?,Rome,Pisa",
        "Question,A,B,C,D,Answer,Level\nWhat is 5+5?,9,11,10,3,1",
    ],
)
def test_a_shift_that_leaves_a_key_in_place_is_not_played(text):
    reading = read(text)
    assert (reading.questions, left_out(reading)) == ((), [2])


@pytest.mark.parametrize(
    "text",
    [
        "Question,A,B,Answer\nPick the question:,is it so?,it is so,a",
        "Question,A,B,Answer\nPick the question,Is it so?,It is so,a",
        "Question,A,B,C,D,Answer,Level\nWhat is 5+5?,10,11,9,8,1",
        ",".join([*NATIVE, "topic", "explanation"]) + "\n1,1,Pick one,is it so?,no,,,a,,",
    ],
)
def test_a_row_that_only_resembles_a_shifted_one_is_played(text):
    assert [question.answer for question in as_text(read(text).questions)] == [0]


def test_a_repeated_option_is_named_and_never_moves_those_that_another_names():
    header = ["Question", *"ABCDE", "Answer"]
    moved = ["Pets?", "Cat", "Cat", "Dog", "Lion", "Both A and C", "e"]
    reading = read([header, moved, ["Red?", "Sky", "Ruby", "Ruby", "Leaf", "", "c"]])
    assert (played(reading), left_out(reading)) == ([("Red?", ("Sky", "Ruby", "Leaf"), 1)], [2])
    assert "“Ruby”" in warnings(reading)[0]


def test_the_short_way_through_plain_rows_changes_nothing(monkeypatch):
    chance = random.Random(0)
    odd = ["", "", "Mars", "b", "a, c", "why so?", "$x^$", "#N/A", "text", "9", "a.png", "x" * 2001]
    header = [*HEADER, "Difficulty", "Type", "Explanation"]
    table = [[*row, "2", "", "So it is."] for row in rows() * 40]
    for row in table[::2]:
        row[chance.randrange(len(row))] = chance.choice(odd)
    quick = read([header, *table])
    monkeypatch.setattr(RowReader, "plain_question", lambda *_: None)
    assert read([header, *table]) == quick
    assert 100 < len(quick.questions) < len(table)
