import csv
import io
import shutil
import subprocess
import time
import zipfile
from datetime import date

import pytest
from click.testing import CliRunner
from python_calamine import CalamineWorkbook

from qtgames.banks.reading import read_file
from qtgames.cli.main import main
from qtgames.cli.report import report
from qtgames.errors import BadInputError
from qtgames.rules.questions.selection import Selection
from qtgames.storage.bank_keys import GIVEN
from qtgames.storage.history.scope import Period
from qtgames.storage.sheets import percent
from tests.histories import add_player, at, quiz
from tests.samples import make_question, question

NOW = at(6, 18)
AWKWARD = ["=1+1", "<b>x</b>", "007", "ليلى", "<r>x</r>", "http://a.example", "{x}"]


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: NOW)

    def run(name, *options):
        result = CliRunner().invoke(main, ["report", str(tmp_path / name), *options])
        return tmp_path / name if result.exit_code == 0 else (result.exit_code, result.stderr)

    return run


@pytest.fixture
def awkward(database):
    for text in AWKWARD:
        asked = make_question(text, (text, text + "!"), 0, topic=text)
        quiz(database, (text, add_player(database, text)), [(asked, 1)], NOW, text)


def rows_of(path):
    return list(csv.reader(io.StringIO(path.read_text("utf-8-sig"))))


def summary(path):
    """Whose report it is, and of how many answers."""
    return next((row[1], row[2]) for row in rows_of(path) if row[0] == "Summary")


def test_names_and_questions_stay_text_in_a_workbook(write, awkward):
    path = write("out.xlsx")
    with CalamineWorkbook.from_path(path) as book:
        sheets = {
            name: book.get_sheet_by_name(name, load_merged_cells=False).to_python()[1:]
            for name in book.sheet_names
        }
    for name in ("Players", "Topics"):
        assert sorted(sheets[name]) == [[text, 1, 0, 1, 0, 0] for text in sorted(AWKWARD)]
    assert sorted(sheets["Most missed"]) == [
        [text, 1, 0, 1, 0, 0, text, text + "!", 1] for text in sorted(AWKWARD)
    ]
    assert sheets["Day by day"][-1] == [date(2025, 6, 18), 7, 0, 7, 0, 0]
    with zipfile.ZipFile(path) as archive:
        xml = "".join(archive.read(n).decode() for n in archive.namelist() if "sheets/sheet" in n)
    assert "<f>" not in xml
    assert "hyperlink" not in xml


def test_a_csv_is_one_even_table_with_no_formula(write, awkward):
    headings, *rows = rows_of(write("out.csv"))
    assert {len(row) for row in rows} == {len(headings)}
    names = sorted(row[1] for row in rows if row[0] == "Players")
    assert names == sorted(["'=1+1", *AWKWARD[1:]])
    assert ["Most missed", "'=1+1", "1", "0", "1", "0", "0%", "'=1+1", "'=1+1!", "1"] in rows


@pytest.mark.parametrize(
    ("options", "figures"),
    [
        ([], ["Everyone", "4", "2", "1", "1", "50%"]),
        (["--player", "ada"], ["Ada", "3", "1", "1", "1", "33%"]),
        (["--guests"], ["Guests", "1", "1", "0", "0", "100%"]),
        (["--bank", "old"], ["Everyone", "1", "0", "0", "1", "0%"]),
        (["--player", "Ada", "--period", "week"], ["Ada", "2", "1", "1", "0", "50%"]),
        (["--guests", "--bank", "Old"], ["Guests", "0", "0", "0", "0", ""]),
    ],
)
def test_the_options_narrow_the_report(write, database, options, figures):
    ada = ("Ada", add_player(database, "Ada"))
    quiz(database, ada, [(question(), 0), (question(), 1)], NOW)
    quiz(database, ada, [(question(), None)], at(5, 1), "Old")
    quiz(database, ("", None), [(question(), 0)], NOW)
    assert ["Summary", *figures, "", "", ""] in rows_of(write("out.CSV", *options))


@pytest.mark.parametrize("names", [("O'Brien", "O’Brien"), ("Li-Na", "Li–Na"), ("Işık", "IŞIK")])
def test_players_whom_the_first_release_told_apart_keep_their_names(write, database, names):
    for count, name in enumerate(names, start=1):
        quiz(database, (name, add_player(database, name)), [(question(), 0)] * count, NOW)
    listed = {row[1]: row[2] for row in rows_of(write("all.csv")) if row[0] == "Players"}
    assert listed == {names[0]: "1", names[1]: "2"}
    assert dict(summary(write("one.csv", "--player", name)) for name in names) == listed


def test_a_namesake_in_a_class_is_still_found_by_their_own_spelling(write, database, tmp_path):
    (pupils := tmp_path / "pupils.csv").write_text("Name,Class\nO'Brien,7A\nO’Brien,7B", "utf-8")
    assert CliRunner().invoke(main, ["class", "import", str(pupils)]).exit_code == 0
    assert summary(write("one.csv", "--player", "o’brien")) == ("O’Brien (7B)", "0")


@pytest.mark.parametrize(("name", "answers"), [("Quiz", "3"), ("quiz", "4"), ("Quiz (3)", "1")])
def test_a_name_counts_every_bank_that_has_it(write, database, name, answers):
    banks = [("own:deleted", "Quiz", 1), ("own:again", "Quiz", 2), (GIVEN, "quiz", 4)]
    for key, bank, count in banks:
        quiz(database, ("", None), [(question(), 0)] * count, NOW, bank, selection=Selection(key))
    path = write("out.csv", "--bank", name)
    assert (rows_of(path)[2][1], summary(path)[1]) == (f"Bank: {name}", answers)
    assert [row[2] for row in rows_of(path) if row[0] == "Topics"] == [answers]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["out.docx"], "must end in one of: .xlsx, .csv, .pdf"),
        (["no/out.csv"], "cannot be written"),
        (["out.csv", "--player", "Bob"], 'no player "Bob". There are: Ada.'),
        (["out.csv", "--bank", "X"], 'no played bank "X". There are none yet.'),
        (["out.csv", "--player", "Ada", "--guests"], "not both"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(write, database, tmp_path, arguments, cause):
    add_player(database, "Ada")
    status, message = write(*arguments)
    assert (status, cause in message, list(tmp_path.iterdir())) == (2, True, [])


def test_with_no_history_a_report_is_empty_and_makes_no_database(write, home):
    assert zipfile.is_zipfile(write("out.xlsx"))
    assert list(home.iterdir()) == []


def test_every_period_is_an_option():
    (option,) = (each for each in report.params if each.name == "period")
    assert list(option.type.choices) == [period.value for period in Period]


def test_only_none_is_0_percent_and_only_all_is_100():
    assert [*map(percent, (0.0, 0.001, 2 / 3, 0.999, 1.0))] == ["0%", "1%", "67%", "99%", "100%"]


def test_a_spreadsheet_needs_no_qt(run_qtgames, tmp_path):
    imports = run_qtgames("report", tmp_path / "out.xlsx", PYTHONPROFILEIMPORTTIME="1").stderr
    assert ("xlsxwriter" in imports, "PySide6" in imports) == (True, False)


def test_a_pdf_needs_no_display(run_qtgames, tmp_path):
    path = tmp_path / "out.pdf"
    result = run_qtgames("report", path, DISPLAY="", QT_QPA_PLATFORM="xcb")
    assert (result.returncode, result.stderr, path.read_bytes()[:5]) == (0, "", b"%PDF-")


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="Poppler reads the PDF back.")
def test_a_pdf_runs_over_pages_and_its_text_stays_text(qapp, write, database, awkward):
    quiz(database, ("", None), [(question(n), None) for n in range(30)], NOW)
    command = ["pdftotext", "-raw", "-enc", "UTF-8", write("out.pdf"), "-"]
    text = subprocess.check_output(command, encoding="utf-8")
    pages = text.split("\f")[:-1]
    assert len(pages) > 2
    assert all(f"Page {n} of {len(pages)}" in page for n, page in enumerate(pages, 1))
    assert all("Most missed" in page for page in pages[1:])
    for wanted in ("=1+1", "<b>x</b>", "007", *(f"Question {n}?" for n in range(30))):
        assert wanted in text


@pytest.mark.parametrize("name", ["out.xlsx", "out.csv"])
def test_a_report_is_not_read_as_questions(write, awkward, name):
    with pytest.raises(BadInputError, match="report of progress"):
        read_file(write(name))
