"""Several right options and typed answers, in tables and on cards."""

import pytest

from qtgames.banks.choices import KeyStyle
from qtgames.banks.drafts import Draft
from qtgames.banks.reading import obstacle
from tests.banks.samples import HEADER, as_csv, left_out, read, rows, warnings

EVEN = ["Which are even?", "Two", "Three", "Four", "Five"]
TYPED_HEADER = ["Question", "Type", "A", "B", "C", "Answer", "Tolerance"]
CHOICE = ["Red?", "multiple choice", "Sky", "Ruby", "Leaf", "b", ""]
BY_POSITION = rows(lambda options, answer: answer + 1)
BY_TEXT = rows(lambda options, answer: options[answer])


def keyed(reading):
    drafts = map(Draft.of, reading.questions)
    return [(each.kind, *(each.option_texts[at] for at in each.answers)) for each in drafts]


def last(reading):
    return Draft.of(reading.questions[-1])


@pytest.mark.parametrize(
    ("others", "key"),
    [
        *((rows(), key) for key in ("A, C", "c;a", "A and C", "a ve c", "AC", "A C", "A), C)")),
        *((rows(), key) for key in ("['a', 'c']", "Option A & Option C", "A、C", "a\nc")),
        *((BY_POSITION, key) for key in ("1,3", "1, 3", "1;3", "[1, 3]")),
        *((BY_TEXT, key) for key in ("Two, Four", "two and four", "Four|Two", '["Two", "Four"]')),
    ],
)
def test_a_key_may_name_several_options(others, key):
    reading = read([HEADER, *others, [*EVEN, key]])
    assert keyed(reading)[-2:] == [("one", "Cairo"), ("several", "Two", "Four")]
    assert reading.problems == ()


def test_with_no_header_a_column_of_only_lists_is_asked_about():
    table = [[f"{n}. {EVEN[0]}", *EVEN[1:], "a, c"] for n in range(3)]
    assert keyed(read([*rows(), table[0]]))[-1] == ("several", "Two", "Four")
    yes, no = (way.choices for way in read(table).ambiguities[0].resolutions)
    assert keyed(read(table, roles=yes.roles)) == [("several", "Two", "Four")] * 3
    assert keyed(read(table, first_is_right=no.first_is_right)) == [("one", "Two")] * 3


@pytest.mark.parametrize(
    "options",
    [
        ["y", "x", "A and B", "B, C"],
        ["AC", "BD", "BC", "AB"],
        ["typing", "multiple choice", "text", "number"],
        ["c.txt", "a.png", "b.jpg", "d.zip"],
    ],
)
def test_options_that_look_like_lists_kinds_or_pictures_stay_options(options):
    reading = read([[f"Which is number {n}?", *options, n] for n in (4, 1, 2, 3)])
    assert keyed(reading) == [("one", options[n - 1]) for n in (4, 1, 2, 3)]


def test_decimals_that_are_all_among_their_options_are_text():
    table = [[f"Half of {n}?", "1,2", "1,3", "1,4", "2,3", "1,3"] for n in range(3)]
    assert keyed(read([HEADER, *table])) == [("one", "1,3")] * 3


def test_a_short_row_among_typed_ones_is_left_out():
    assert left_out(read("Question,Type,A,B,Answer\nWhy?,typed\n")) == [2]


@pytest.mark.parametrize("key", ["a, e", "a, a", "a, 3", "Two, Six", "CA"])
def test_a_list_that_is_partly_wrong_is_no_key(key):
    assert left_out(read([HEADER, *rows(), [*EVEN, key]])) == [7]


def test_the_file_decides_whether_a_key_is_a_decimal_or_a_list():
    row = ["Half of 2,6?", "1,2", "1,3", "1,4", "1,5", "1,3"]
    as_text, as_list = read([HEADER, *BY_TEXT, row]), read([HEADER, *BY_POSITION, row])
    assert (keyed(as_text)[-1], as_text.problems) == (("one", "1,3"), ())
    assert keyed(as_list)[-1] == ("several", "1,2", "1,4")
    assert "several right options" in warnings(as_list)[0]
    [doubt] = read([HEADER, row]).ambiguities
    assert {way.choices.answers for way in doubt.resolutions} == {KeyStyle.TEXT, KeyStyle.POSITION}


def test_a_mistyped_decimal_is_not_a_list():
    assert left_out(read([HEADER, *BY_TEXT, ["Half?", "1,2", "1,4", "1,5", "1,6", "1,3"]])) == [7]


def test_a_list_that_a_spreadsheet_made_a_number_gets_a_warning():
    reading = read([HEADER, *BY_POSITION, [*EVEN, "1.3"]])
    assert (keyed(reading)[-1], len(warnings(reading))) == (("several", "Two", "Four"), 1)


def test_an_option_that_names_others_is_one_option():
    reading = read([HEADER, *rows(), [*EVEN[:4], "A and C", "A and C"]])
    assert keyed(reading)[-1] == ("one", "A and C")


def test_a_list_with_no_quotes_around_it_is_not_cut_to_one_letter():
    assert left_out(read(as_csv([HEADER, *rows()]) + ",".join([*EVEN, "a", "c"]))) == [7]


def test_several_stars():
    table = [HEADER[:5], ["Even?", "*Two", "Three", "*Four", "Five"], ["Odd?", "2", "3*", "4", "6"]]
    assert keyed(read(table)) == [("several", "Two", "Four"), ("one", "3")]


@pytest.mark.parametrize(
    ("cells", "key"),
    [
        (["Checkbox", "x", "y", "z", "b"], ("several", "y")),
        (["çoklu seçim", "x", "y", "z", "a, b"], ("several", "x", "y")),
        (["True/False", "", "", "", "0"], ("one", "False")),
        (["vrai ou faux", "", "", "", "Vrai"], ("one", "Vrai")),
        (["Fill-in-the-Blank", "Phobos", "Deimos", "", ""], ("text", "Phobos", "Deimos")),
        (["typed", "", "", "", "colour | color"], ("text", "colour", "color")),
        (["typed", "color", "", "", "colour"], ("text", "colour", "color")),
        (["short answer", "", "", "", "one, two\nthree"], ("text", "one, two", "three")),
        (["typed", "", "", "", "|x|"], ("text", "|x|")),
        (["typed", "", "", "", "b"], ("text", "b")),
        (["typed", "", "", "", "yes"], ("text", "yes")),
        (["填空题", "", "", "", "12"], ("number", "12")),
        (["text", "", "", "", "12"], ("text", "12")),
        (["Zahl", "", "", "", "0,5"], ("number", "0,5")),
    ],
)
def test_a_column_says_the_kind(cells, key):
    reading = read([TYPED_HEADER, CHOICE, ["What?", *cells, ""]])
    assert (keyed(reading), reading.problems) == ([("one", "Ruby"), key], ())


@pytest.mark.parametrize(
    ("kind", "key"),
    [("fill in the blank", "one"), ("text", "one"), ("number", "one"), ("typed", "text")],
)
@pytest.mark.parametrize("answer", ["b", "Ruby"])
def test_a_wrong_option_is_never_accepted_as_typed(kind, key, answer):
    reading = read([TYPED_HEADER, CHOICE, ["Gem?", kind, "Sky", "Ruby", "Leaf", answer, ""]])
    assert keyed(reading)[-1] == (key, "Ruby")
    assert warnings(reading)


def test_a_column_of_wrong_options_is_never_accepted():
    header = ["Question", "Type", "Correct answer", "Incorrect answer 1", "Incorrect answer 2"]
    assert keyed(read([header, ["Gem?", "typed", "Ruby", "Sky", "Leaf"]])) == [("text", "Ruby")]


@pytest.mark.parametrize(
    ("cells", "tolerance", "one_form"),
    [
        (["number", "3.14", "0,01"], 0.01, False),
        (["number", "3.14", "± 50%"], 1.57, False),
        (["", "3.14", "0.5"], 0.5, False),
        (["", "3.14 ± 0.01", ""], 0.01, False),
        (["typed", "3.14+/-1", ""], 1, False),
        (["Number (one form)", "3.14", ""], 0, True),
    ],
)
def test_how_near_a_number_must_be(cells, tolerance, one_form):
    draft = last(read([TYPED_HEADER, CHOICE, ["Pi?", cells[0], "", "", "", *cells[1:]]]))
    assert (draft.option_texts, draft.tolerance, draft.one_form) == (("3.14",), tolerance, one_form)


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        (["number", "five", ""], "not a number"),
        (["number", "1,000", ""], "two ways"),
        (["number", "5", "a bit"], "tolerance “a bit”"),
        (["number", "5", "1e999"], "tolerance"),
        (["number", "5 ± 1", "2"], "more than one tolerance"),
        (["true/false", "2", ""], "neither"),
        (["typed", "", ""], "not given"),
        (["Poll", "", ""], "Poll"),
    ],
)
def test_a_bad_row_says_why(cells, cause):
    reading = read([TYPED_HEADER, CHOICE, ["What?", cells[0], "", "", "", *cells[1:]]])
    assert left_out(reading) == [3]
    assert cause in reading.problems[0].message


def test_a_table_of_kinds_needs_no_option_columns():
    table = [["Soru", "Tür", "Cevap"], ["Başkent?", "metin, aksansız", "İzmir"]]
    reading = read([*table, ["Buz soğuktur.", "doğru/yanlış", "1"], ["2 + 2?", "sayı", "4"]])
    assert keyed(reading) == [("text", "İzmir"), ("one", "True"), ("number", "4")]
    assert reading.questions[0].key.is_right("izmir")
    assert reading.questions[0].key.ignores_accents


def test_blooket_says_typing_in_a_column_with_no_heading():
    header = ["Question #", "Question Text", *(f"Answer {n}" for n in "1234"), "Time Limit (sec)"]
    table = [[*header, "Correct Answer(s)", "", ""], [1, *EVEN, 20, "2", "", ""]]
    reading = read([*table, [2, "2x = 28", "14", "x=14", "", "", 60, "", "", "typing"]])
    assert keyed(reading) == [("one", "Three"), ("text", "14", "x=14")]


def test_a_typed_answer_cut_by_a_comma_is_left_out():
    assert left_out(read("Question,Type,Answer\nHow many?,number,1,5\nAnd?,number,2\n")) == [2]


@pytest.mark.parametrize(
    ("back", "key"),
    [
        ("56", ("number", "56")),
        ("1945", ("number", "1945")),
        ("3/4", ("number", "3/4")),
        ("1,000,000", ("number", "1,000,000")),
        ("007", ("text", "007")),
        ("1990/91", ("text", "1990/91")),
        ("la vache, f.", ("text", "la vache, f.")),
        ("7 | seven", ("text", "7", "seven")),
    ],
)
def test_a_typed_card_is_a_number_or_text_by_its_back(back, key):
    reading = read(f"dog\tchien\nWhat?\t{back}\n", typed=True)
    assert (keyed(reading), reading.problems) == ([("text", "chien"), key], ())


@pytest.mark.parametrize(
    ("other", "key", "warned"),
    [("0.5", ("number", "1000"), 0), ("0,5", ("number", "1.000"), 0), ("5", ("text", "1,000"), 1)],
)
def test_the_other_cards_say_what_a_comma_means(other, key, warned):
    reading = read(f"Some?\t{other}\nMetres in a km?\t1,000\n", typed=True)
    assert (keyed(reading)[1], len(warnings(reading))) == (key, warned)


def test_a_card_never_accepts_the_number_on_its_front():
    [question] = read("Simplify 2/4\t1/2\n", typed=True).questions
    assert (question.key.is_right("1/2"), question.key.is_right("2/4")) == (True, False)


def test_one_front_on_several_cards_accepts_each_back():
    reading = read("big\tgrand\nsmall\tpetit\nbig\t<b>gros</b>\n", typed=True)
    assert keyed(reading) == [("text", "grand", "gros"), ("text", "petit")]
    assert reading.lines == (1, 2)


def test_a_typed_card_may_have_more_columns():
    assert keyed(read("dog\tchien\tpets\nred\trouge\tcolours\n", typed=True))[1] == (
        "text",
        "rouge",
    )


def test_rows_with_no_options_are_typed_only_when_asked():
    table = [HEADER, *rows(), ["Capital of Peru?", "", "", "", "", "Lima"]]
    assert (left_out(read(table)), read(table).offers_typed) == ([7], True)
    assert keyed(read(table, typed=True))[-2:] == [("one", "Cairo"), ("text", "Lima")]


def test_typing_is_advised_only_where_it_would_work():
    essays = "".join(f"Why {n}?\t{'Because of this and that. ' * 5}{n}\n" for n in range(3))
    keyless = [HEADER[:5], *(row[:5] for row in rows())]
    assert "--typed" in obstacle(read("dog\tchien\n")).message
    assert "--typed" not in obstacle(read(essays)).message
    assert not read(keyless).offers_typed
    assert not read([HEADER, *rows()]).offers_typed


@pytest.mark.parametrize(
    ("other", "key", "value", "is_doubted"),
    [
        ("3.14", "12,500", "12500", False),
        ("3.14", "12,500 ± 1%", "12600", False),
        ("3,14", "12,500", "12.5", False),
        ("3.14", "12.500", "12.5", False),
        ("3,14", "12.500", "12.5", True),
        ("3", "12.500 ± 1", "13.5", True),
    ],
)
def test_a_stated_number_that_may_have_thousands(other, key, value, is_doubted):
    table = [["Question", "Type", "Answer"], ["Pi?", "number", other], ["How far?", "number", key]]
    reading = read(table)
    assert reading.questions[1].key.is_right(value)
    doubt = "“12.500” is read as a decimal. For a whole number, write 12500."
    assert [each.message for each in reading.problems] == [doubt] * is_doubted
