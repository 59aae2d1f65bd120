"""Several sheets of a workbook, read as one bank."""

import json

from qtgames.banks.reading import obstacle, with_line
from qtgames.banks.results import row_of
from tests.banks.samples import BANK, HEADER, as_xlsx, left_out, played, read, right, rows

FIRST, SECOND = [HEADER, *rows()[:2]], [HEADER, *rows()[2:]]
BROKEN = ["Which is it?", "This", "That", "", "", "144"]


def test_sheets_are_read_in_the_order_asked_for_and_give_their_names_as_topics():
    topical = [[*HEADER, "Topic"], [*rows()[2], "Whales"], *rows()[3:]]
    content = as_xlsx(Notes=[["Read me"]], Sea=topical, Sky=FIRST)
    reading = read(content, sheet="sky", more_sheets=("2", "Sky"))
    assert (played(reading), reading.chosen_sheets) == (BANK, ("Sky", "Sea"))
    assert [each.topic for each in reading.questions] == ["Sky", "Sky", "Whales", "Sea", "Sea"]
    assert sorted(set(reading.lines)) == list(reading.lines)
    assert list(map(row_of, reading.lines)) == [2, 3, 2, 3, 4]
    together = read(content).ambiguities[0].resolutions[-1].choices
    assert read(content, all_sheets=together.all_sheets).chosen_sheets == ("Sea", "Sky")


def test_a_problem_says_its_sheet():
    reading = read(as_xlsx(One=FIRST, Two=[*SECOND, BROKEN, rows()[0]]), all_sheets=True)
    (line,) = left_out(reading)
    assert (reading.sheet_of(line), row_of(line)) == ("Two", 5)
    broken, repeated = reading.problems
    assert with_line(broken).startswith("line 5: ")
    assert broken.message.endswith("(Sheet: Two)")
    assert "sheet “One”" in repeated.message
    assert reading.questions[repeated.index].body.text == BANK[0][0]


def test_an_answer_about_one_sheet_does_not_change_the_keys_of_another():
    sure = [HEADER, ["Half of 4?", 2, 1, 4, 3, 2], ["Twice 4?", 2, 8, 6, 7, 8]]
    sure += [[f"Thrice {n}?", 3 * n, 20, 30, 40, 3 * n] for n in (3, 4, 5)]
    unsure = [HEADER, ["Pick one?", 4, 3, 2, 1, 1], ["Pick again?", 2, 1, 4, 3, 3]]
    content = as_xlsx(Sure=sure, Unsure=unsure)
    asked = read(content, all_sheets=True)
    assert not asked.questions
    assert "(Sheet: Unsure)" in obstacle(asked).message
    ways = {way.option: way.choices for way in asked.ambiguities[0].resolutions}
    reading = read(content, all_sheets=True, answers=ways["--answers position"].answers)
    assert right(reading) == ["2", "8", "9", "12", "15", "4", "4"]


def test_the_command_line_takes_several_sheets(run_qtgames, tmp_path):
    path = tmp_path / "weeks.xlsx"
    path.write_bytes(as_xlsx(One=FIRST, Two=[*SECOND, BROKEN]))
    for options in (["--sheet", "One", "--sheet", "2"], ["--all-sheets"]):
        report = json.loads(run_qtgames("bank", "check", path, "--json", *options).stdout)
        assert (len(report["questions"]), report["chosen_sheets"]) == (5, ["One", "Two"])
        assert [(each["sheet"], each["line"]) for each in report["problems"]] == [("Two", 5)]
