import json

import pytest
from click.testing import CliRunner

from qtgames.banks.reading import read_file
from qtgames.cli.main import main
from tests.banks.samples import BANK, HEADER, as_csv, played, rows


@pytest.fixture
def bank(tmp_path, monkeypatch):
    """Runs `qtgames bank` in a folder where in.csv holds the table."""
    monkeypatch.chdir(tmp_path)

    def run(table, *arguments):
        (tmp_path / "in.csv").write_text(as_csv(table), encoding="utf-8", newline="")
        return CliRunner().invoke(main, ["bank", *arguments], catch_exceptions=False)

    return run


def test_check_lists_the_problems_and_keeps_the_terminal_safe(bank):
    result = bank([HEADER, *rows(), ["Odd?", *"wxyz", "\u202ee"]], "check", "in.csv")
    assert result.exit_code == 0
    assert result.stdout.splitlines() == [
        "in.csv:7: left out: The answer “\\u202ee” is not an option's letter. [Odd?]",
        "in.csv (CSV, utf-8): 5 to play, 1 left out.",
    ]


def test_check_as_json(bank):
    result = bank([rows()[0], ["Odd?", *"wxyz", "e"]], "check", "in.csv", "--json")
    report = json.loads(result.stdout)
    expected = {"text": BANK[0][0], "options": list(BANK[0][1]), "answer": 1, "category": 2}
    assert (result.exit_code, result.stderr) == (0, "")
    assert report["questions"][0].items() >= expected.items()
    assert [problem["line"] for problem in report["problems"]] == [2]


@pytest.mark.parametrize(
    ("table", "name", "cause"),
    [
        ([], "in.csv", "no questions"),
        ([], "absent.csv", "no such file"),
        ([["%PDF-1.4"]], "in.csv", "damaged"),
        ([HEADER, ["Q?", 2, 3, 4, 5, 4]], "in.csv", "--answers"),
    ],
)
def test_check_prints_json_even_when_nothing_can_be_played(bank, table, name, cause):
    result = bank(table, "check", name, "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["questions"]) == (2, [])
    assert cause in report["problems"][0]["message"]
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("table", "options", "right"),
    [
        ([["Q?", 2, 3, 4, 5, 4]], ["--answers", "text"], "4"),
        ([["Q?", 2, 3, 4, 5, 4]], ["--answers", "position"], "5"),
        ([["Q?", *"wxyz", 1]], ["--answers", "position0"], "x"),
        ([["Q?", "Sky", "Sea"]], ["--first-is-right"], "Sky"),
        ([["dog", "chien"], ["cat", "chat"]], ["--flashcards"], "chien"),
        ([["Q?", "é", "x", "a"]], ["--encoding", "cp1252"], "Ã©"),
        ([[*HEADER, "Mine"], ["Q?", *"wxyz", "a", "d"]], ["--column", "g=answer"], "z"),
    ],
)
def test_the_reading_options(bank, table, options, right):
    result = bank(table, "check", "in.csv", "--json", *options)
    question = json.loads(result.stdout)["questions"][0]
    assert question["options"][question["answer"]] == right


def test_a_bad_column_option_lists_the_roles(bank):
    result = bank([], "check", "in.csv", "--column", "answer")
    assert (result.exit_code, "explanation" in result.stderr) == (2, True)


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx", "out.gift"])
def test_convert_writes_the_good_rows_and_names_the_others(bank, tmp_path, name):
    result = bank([*rows(), ["Odd?", *"wxyz", "e"]], "convert", "in.csv", name)
    assert (result.exit_code, "in.csv:6: left out" in result.stdout) == (0, True)
    assert played(read_file(tmp_path / name)) == BANK


@pytest.mark.parametrize("arguments", [("convert", "in.csv", "./in.csv"), ("template", "in.csv")])
def test_the_original_is_never_replaced(bank, tmp_path, arguments):
    assert bank(rows(), *arguments).exit_code == 2
    assert (tmp_path / "in.csv").read_bytes() == as_csv(rows()).encode()


def test_template(bank, tmp_path):
    assert bank([], "template", "blank.csv").exit_code == 0
    assert "correct choice" in (tmp_path / "blank.csv").read_text(encoding="utf-8")
