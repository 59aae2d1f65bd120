"""Tables with a column for each option that says whether it is the right one."""

import pytest

from qtgames.banks.choices import Role
from tests.banks.samples import BANK, as_csv, left_out, played, read, right, rows

ARRANGEMENTS = {
    "after": lambda options, flags: sum(zip(options, flags, strict=True), ()),
    "before": lambda options, flags: sum(zip(flags, options, strict=True), ()),
    "block": lambda options, flags: (*options, *flags),
}


def flagged(heading="Correct?", yes="x", no="", arrange=ARRANGEMENTS["after"], bank=BANK):
    names = [f"Option {n}" for n in "1234"], [heading.format(n) for n in "1234"]
    table = [["Question", *arrange(*names)]]
    for text, options, answer in bank:
        table.append([text, *arrange(options, [yes if at == answer else no for at in range(4)])])
    return table


@pytest.mark.parametrize("arrangement", ARRANGEMENTS)
@pytest.mark.parametrize("count", [1, 5])
@pytest.mark.parametrize(
    "style",
    [
        ("Correct?", "x", ""),
        ("option_{}_is_correct", 1, 0),
        ("Correct {}", "TRUE", "FALSE"),
        ("richtig", "ja", "nein"),
        ("Fraction {}", 100, 0),
    ],
)
def test_the_flagged_option_is_the_right_one(style, count, arrangement):
    reading = read(flagged(*style, ARRANGEMENTS[arrangement], BANK[:count]))
    assert (played(reading), reading.problems) == (BANK[:count], ())


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        (["Sky", "", "Ruby", ""], "not given"),
        (["Sky", "x", "Ruby", "perhaps"], "not given"),
        (["Sky", "", "Ruby", "", "", "x"], "not given"),
    ],
)
def test_a_row_without_a_flagged_option_is_left_out(cells, cause):
    reading = read([*flagged(), ["Red?", *cells]])
    assert (played(reading), left_out(reading)) == (BANK, [7])
    assert cause in reading.problems[0].message


def test_several_flags_make_several_right_options():
    reading = read([*flagged(), ["Red?", "Rose", "x", "Sky", "", "Ruby", "x"]])
    assert (right(reading)[-1], reading.problems) == ("Rose, Ruby", ())


def test_flags_show_as_answer_columns_and_may_be_confirmed():
    reading = read(flagged())
    assert [column.role for column in reading.columns] == ["question", *["option", "answer"] * 4]
    assert read(flagged(), roles=((2, Role.ANSWER),)) == reading


def test_blackboard_rows_need_no_header_and_differ_in_length():
    bank = [("Ice is", ("cold", "hot"), 0), *BANK, ("The last is", tuple("vwxyz"), 4)]
    table = [["MC", text] for text, _, _ in bank]
    for row, (_, options, answer) in zip(table, bank, strict=True):
        for at, option in enumerate(options):
            row += [option, "correct" if at == answer else "incorrect"]
    assert played(read(as_csv(table, delimiter="\t"))) == bank


def test_options_that_look_like_flags_stay_options():
    odd = ["Is 2 + 2 = 4?", "Unknown", "Wrong", "Partly", "Correct", "Correct"]
    table = [*rows(lambda options, answer: options[answer]), odd]
    assert right(read(table))[4:] == ["Cairo", "Correct"]
    header = ["Question", "A", "B", "Correct", "Points"]
    assert right(read([header, ["Red?", "Ruby", "Sky", 1, 0]])) == ["Ruby"]
