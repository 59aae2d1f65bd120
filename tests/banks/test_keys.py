"""What the answer column means, and when to ask."""

import pytest

from qtgames.banks.choices import KeyStyle
from qtgames.banks.reading import read_content
from tests.banks.samples import BANK, HEADER, as_csv, left_out, played, read, right, rows, warnings
from tests.samples import as_text

SUMS = [["2 + 2?", 2, 3, 4, 5, 4], ["1 + 2?", 2, 3, 4, 5, 3]]
NOTES = [["After F?", "A", "G", "B", "C", "B"], ["After B?", "C", "A", "D", "B", "A"]]
FORMS = ["{L}", "{l})", "({L})", "{L}.", "Option {L}", "option_{l}", "{L} şıkkı", "{n}", "{n}.0"]
FORMS += ["{n}E+00", "#{n}", "{t} ({L})"]
FORMS += ["Answer {n}", "answer{n}", "{z}", "{t}", " {T} ", "{L}) {t}", "{cyrillic}", "{arabic}"]


def resolved(table):
    """The right options that each answer to the table's one ambiguity leads to."""
    content = as_csv(table).encode()
    reading = read_content(content)
    assert reading.questions == ()
    [ambiguity] = reading.ambiguities
    return {way.option: right(read_content(content, way.choices)) for way in ambiguity.resolutions}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("header", [[], [HEADER]])
def test_every_way_to_write_a_key(form, header):
    def key(options, at):
        letters = {"l": "abcd", "L": "ABCD", "cyrillic": "АБВГ", "arabic": "أبجد"}
        labels = {name: alphabet[at] for name, alphabet in letters.items()}
        return form.format(n=at + 1, z=at, t=options[at], T=options[at].upper(), **labels)

    reading = read([*header, *rows(key)])
    assert (played(reading), reading.problems) == (BANK, ())


@pytest.mark.parametrize("header", [[], [HEADER]])
def test_two_readings_that_fit_and_disagree_are_asked_about(header):
    assert resolved([*header, *SUMS]) == {
        "--answers text": ["4", "3"],
        "--answers position": ["5", "4"],
    }
    assert resolved([*header, *NOTES]) == {
        "--answers text": ["B", "A"],
        "--answers letter": ["G", "C"],
    }


def test_an_ambiguity_shows_an_example_of_each_answer():
    [ambiguity] = read([HEADER, *SUMS]).ambiguities
    assert ambiguity.line == 2
    assert [way.example for way in ambiguity.resolutions] == ["2 + 2? → 4", "2 + 2? → 5"]


@pytest.mark.parametrize(
    ("key", "expected"), [("Rome", ["4", "3", "Rome"]), (2, ["5", "4", "Rome"])]
)
def test_one_row_that_fits_one_reading_decides_for_the_file(key, expected):
    assert right(read([HEADER, *SUMS, ["Italy?", "Oslo", "Rome", "Bern", "Riga", key]])) == expected


def test_one_slip_does_not_turn_a_long_file():
    assert len(resolved([HEADER, *SUMS * 5, ["3 + 3?", 5, 6, 7, 8, 3]])) == 2
    ones = [[f"Q{n}?", "w", "x", "y", "z", n % 3 + 1] for n in range(30)]
    assert set(resolved([HEADER, *ones, ["Odd?", "w", "x", "y", "z", 0]])) == {
        "--answers position",
        "--answers position0",
    }


def test_a_figure_may_be_the_text_without_its_unit():
    table = [HEADER, ["2 cm + 1 cm?", "3 cm", "4 cm", "2 cm", "1 cm", 3]]
    assert resolved(table) == {"--answers text": ["3 cm"], "--answers position": ["2 cm"]}


def test_readings_that_agree_are_not_asked_about():
    assert right(read([HEADER, ["1 + 2?", 1, 2, 3, 4, 3]])) == ["3"]


def test_counting_from_1_is_said_when_nothing_proves_it_and_asked_for_an_index():
    row = ["Red?", "Sky", "Ruby", "Leaf", "Snow", 2]
    reading = read([HEADER, row])
    assert right(reading) == ["Ruby"]
    assert "1 as the first" in warnings(reading)[0]
    assert resolved([[*HEADER[:5], "correct_index"], row]) == {
        "--answers position": ["Ruby"],
        "--answers position0": ["Leaf"],
    }


def test_a_native_key_is_a_letter_even_among_notes():
    assert right(read("1,1,After F?,A,G,B,C,b")) == ["G"]


def test_keys_in_mixed_styles_are_read_only_where_they_cannot_be_mistaken():
    odd = [["Red?", "Sky", "Ruby", "Leaf", "Snow", key] for key in ("ruby", "2")]
    reading = read([HEADER, *rows(), *odd, SUMS[0]])
    assert (right(reading)[5:], left_out(reading)) == (["Ruby", "Ruby"], [9])


@pytest.mark.parametrize("key", ["e", "z", "9", "Pluto", "a,z", "", "-2", "b) Venus"])
@pytest.mark.parametrize("header", [[], [HEADER]])
def test_a_bad_key_leaves_its_row_out_with_a_draft(key, header):
    reading = read([*header, [*rows()[0][:5], key], *rows()[1:]])
    [problem] = reading.problems
    assert (played(reading), problem.line) == (BANK[1:], 1 + len(header))
    assert (problem.draft.body.text, problem.draft.option_texts, problem.draft.answer) == (
        *BANK[0][:2],
        None,
    )


def test_an_empty_option_keeps_the_letters_of_the_others():
    reading = read(
        [HEADER, ["Red?", "Sky", "", "Ruby", "Leaf", "c"], ["Blue?", "x", "", "y", "", "b"]]
    )
    assert (right(reading), left_out(reading)) == (["Ruby"], [3])


@pytest.mark.parametrize("header", [[], [HEADER[:5]]])
def test_the_first_option_is_never_assumed_to_be_right(header):
    table = [*header, *(row[:5] for row in rows())]
    assert resolved(table) == {"--first-is-right": [row[1] for row in rows()], "": []}
    declined = read(table, first_is_right=False)
    assert [problem.draft.option_texts for problem in declined.problems] == [one[1] for one in BANK]


@pytest.mark.parametrize(
    "table",
    [
        [[level, *row[:5]] for level, row in zip("21312", rows(), strict=True)],
        [["2 + 2?", 4, 3, 5, 2], ["2 + 1?", 3, 4, 2, 1]],
    ],
)
def test_small_figures_that_may_be_no_key_are_asked_about(table):
    assert resolved(table)["--first-is-right"] == [str(row[-4]) for row in table]


def test_two_columns_that_could_be_the_key_are_asked_about():
    table = [[*row[:5], *pair] for row, pair in zip(rows(), ["21", "13", "32"], strict=False)]
    ways = resolved([[*HEADER[:5], "Jibu", "Kiwango"], *table])
    assert ways["--column F=answer"] == ["Jupiter", "Milk", "Trout"]
    assert ways["--column G=answer"] == ["Mars", "Paper", "Shark"]


def test_an_answer_that_is_never_among_the_options_is_asked_about():
    table = [["1 + 1?", 2, 3, 4, 5], ["3 + 4?", 7, 6, 8, 9], ["4 + 4?", 8, 6, 7, 9]]
    ways = resolved([["Question", "Answer", "Option 1", "Option 2", "Option 3"], *table])
    assert ways["--column C=wrong --column D=wrong --column E=wrong"] == ["2", "7", "8"]


def test_the_users_choice_beats_what_fits_best():
    table = [HEADER, *rows(lambda options, answer: answer + 1)]
    reading = read(table, answers=KeyStyle.POSITION0)
    assert (right(reading)[0], left_out(reading)) == ("Venus", [3])


def test_a_column_that_may_be_no_option_is_asked_about():
    table = [[row[0], f"Topic {at}", *row[1:]] for at, row in enumerate(rows()[:2])]
    assert resolved(table) == {
        "--column B=option": ["Mars", "Paper"],
        "--column B=ignored": ["Jupiter", "Honey"],
    }


def test_a_key_under_an_unknown_heading_is_never_taken_in_silence():
    assert "Column F" in warnings(read([[*HEADER[:5], "Group"], *rows()]))[0]
    weeks = rows(lambda options, answer: answer + 1)
    assert len(resolved([[*HEADER[:5], "Week"], *weeks])) == 2


def test_a_time_column_alone_does_not_make_a_quiz_sites_template():
    header = ["Question", *(f"Option {n}" for n in "1234"), "Answer", "Time"]
    assert len(resolved([header, [*SUMS[0], 20]])) == 2


def test_a_right_answer_in_the_place_of_option_1():
    table = [["Question", "Correct", "Option 2", "Option 3"], ["1 + 1?", 2, 3, 4]]
    assert played(read(table)) == [("1 + 1?", ("2", "3", "4"), 0)]


@pytest.mark.parametrize("key", [1, 6])
def test_a_reading_that_rests_on_one_likely_slip_is_not_taken_in_silence(key):
    [problem] = read([HEADER, *SUMS, ["3 + 3?", 5, 6, 7, 8, key]]).problems
    assert (problem.line, "Only this row" in problem.message) == (4, True)


def test_a_note_among_the_options_is_not_taken_for_the_key():
    table = [["After C?", *"DABC", 1], ["After A?", *"CDBA", 3], ["After F?", *"EGAB", 2]]
    assert resolved(table)["--column F=answer"] == ["D", "B", "G"]


def test_a_look_alike_from_another_alphabet_is_named_as_such():
    assert "Latin" in read([HEADER, *rows(), [*rows()[0][:5], "В"]]).problems[0].message


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("After F?,D,F,E,G,4", ["G"]),
        ("After E?,G,C,F,D,3,hard\nAfter C?,D,G,F,C,1,easy\nAfter F?,E,G,C,F,2,easy", list("FDG")),
    ],
)
def test_notes_with_no_header_are_neither_keys_nor_difficulties(text, expected):
    reading = read(text)
    assert right(reading) == expected
    assert {len(question.options) for question in as_text(reading.questions)} == {4}
