"""The spreadsheets and the pages for parents, read back by other programs' code."""

import csv
import io
from datetime import datetime
from zipfile import ZipFile

import pytest
from click.testing import CliRunner
from python_calamine import CalamineWorkbook

from qtgames.cli.main import main
from qtgames.storage.gradebook import spreadsheets
from qtgames.storage.gradebook.pupil_pages import read_pages
from qtgames.storage.gradebook.spreadsheets import literal
from qtgames.storage.sheets import Table
from tests.gradebooks import RIGHT, WRONG, StoredClass, about, marks
from tests.histories import at
from tests.samples import make_question
from tests.views.paper.reading import pages_of


@pytest.fixture
def report(tmp_path):
    def run(name, *options, refusal=None):
        path = tmp_path / name
        result = CliRunner().invoke(main, ["report", str(path), *options])
        assert result.exit_code == (2 if refusal else 0), result.output
        if refusal:
            assert refusal in result.output
            assert not path.exists()
            return None
        return path.read_bytes()

    return run


def sheets_of(content):
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    return {
        name: book.get_sheet_by_name(name, load_merged_cells=False).to_python()
        for name in book.sheet_names
    }


def rows_of(content, separator=","):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator))


def texts_of(content):
    marks = dict.fromkeys(map(ord, "\u200e\u2068\u2069\u202a\u202c"))
    return [page.text.translate(marks) for page in pages_of(content)]


def test_the_workbook_has_each_grid_and_every_answer(seven_a, report):
    sheets = sheets_of(report("7a.xlsx", "--class", "7a"))
    assert list(sheets) == ["Topics", "Lessons", "Questions", "Answers", "About"]
    assert sheets["Topics"][:6] == [
        ["Pupil", "Right", "Answers", "Overall", "Angles", "Fractions"],
        ["Whole class", 13, 26, 0.5, "2 of 4", 0.5],
        ["All teams", 3, 6, "3 of 6", "3 of 6", ""],
        ["Ada", 10, 14, pytest.approx(10 / 14), "1 of 2", 0.75],
        ["Bo", 2, 10, 0.2, "", 0.2],
        ["Cy", 1, 2, "1 of 2", "1 of 2", ""],
    ]
    assert sheets["Lessons"][0][4:] == [
        "Outside lessons",
        "Quiz (2025-06-04)",
        "Angles (2025-06-03)",
    ]
    assert sheets["Lessons"][4] == ["Bo", 2, 10, 0.2, 0.2, "Took no part", "In team Blue: 1 of 3"]
    headings, *questions = sheets["Questions"]
    row = dict(
        zip(headings, next(each for each in questions if each[0] == "Angles 1?"), strict=True)
    )
    assert [row[name] for name in ("Ada", "Di", "Team Red")] == ["0 of 1", "", "1 of 1"]
    answers = sheets["Answers"][1:]
    assert len(answers) == 26 + 6
    assert sum(each[-1] for each in answers if each[2] == "Ada") == 10
    when, asked = datetime(2025, 6, 3, 12), ["Angles", "Angles 2?", "yes", "maybe", "Wrong", 0]
    assert [when, "7A", "", "Red", "Angles", "General", *asked] in answers


def test_the_workbook_colours_what_the_screen_flags(seven_a, report):
    with ZipFile(io.BytesIO(report("7a.xlsx", "--class", "7a"))) as book:
        sheet = book.read("xl/worksheets/sheet1.xml").decode()
    coloured = [f'D2="{text}"' in sheet for text in ("0 of 6", "1 of 5", "0 of 2")]
    assert coloured == [True, True, False]


def test_lessons_of_one_day_are_told_apart_by_their_times(qapp, database, report):
    stored = StoredClass(database, "7A", ["Ada"])
    for now in (at(6, 1), at(6, 2), at(6, 2) + 25 * 60):
        stored.play("Ada", marks("Sums", 1, 1), now, stored.lesson("Quiz"))
    headings = sheets_of(report("a.xlsx", "--class", "7A"))["Lessons"][0][4:]
    assert headings == ["Quiz (2025-06-02 12:25)", "Quiz (2025-06-02 12:00)", "Quiz (2025-06-01)"]
    (page,) = texts_of(report("a.pdf", "--class", "7A"))
    assert all(f"{time} · Quiz" in page for time in ("12:00", "12:25"))


def test_csv_has_all_the_tables_or_one_and_no_decimal_point(seven_a, report):
    rows = rows_of(report("all.csv", "--class", "7A"))
    assert [row[0] for row in rows if len(row) == 1] == [
        "Topics",
        "Lessons",
        "Questions",
        "Answers",
    ]
    assert ["Ada", "10", "14", "71%", "1 of 2", "75%"] in rows
    options = "--class", "7A", "--table", "answers", "--semicolons", "--from", "2025-06-04"
    rows = rows_of(report("one.csv", *options), ";")
    assert [(row[2], row[-2]) for row in rows] == [
        ("Pupil", "Outcome"),
        *[("Ada", "Right"), ("Ada", "Wrong"), ("Cy", "Right"), ("Cy", "Timed out")],
    ]


@pytest.mark.parametrize(
    "text",
    [
        *("3/4", "1 1/2", "1-2", "1.5", "1,500", "007", "12:30", "1E5", "50%", "$5", "(5)", "-3.5"),
        *("1 Mar", "3. März", "SEPT2", "3 pm", "1234567890123456", "=1+1", "+A1", "@x", "-x"),
    ],
)
def test_csv_marks_what_a_spreadsheet_would_change(text):
    assert literal(text) == f"'{text}"


@pytest.mark.parametrize(
    "text", ["12", "-7", "0", "7A", "10 cm", "2 of 3", "Decimals 2", "May", ""]
)
def test_csv_leaves_the_rest_alone(text):
    assert literal(text) == text


def test_no_formula_begins_where_another_locale_would_split_a_cell():
    assert literal("a;=1") == "a;'=1"
    assert literal("a,=1", ";") == "a,'=1"


def test_users_text_stays_text(database, report):
    stored = StoredClass(database, "=7A", ["=HYPERLINK(1)"])
    question = make_question("=1+1", ("3/4", "007"), 0, topic="1.2")
    stored.play("=HYPERLINK(1)", [(question, WRONG)], at(6, 1))
    texts = ["=7A", "=HYPERLINK(1)", "1.2", "=1+1", "3/4", "007"]
    row = sheets_of(report("a.xlsx", "--class", "=7A"))["Answers"][1]
    assert row[1:3] + row[6:10] == texts
    row = rows_of(report("a.csv", "--class", "=7A", "--table", "answers"))[1]
    assert row[1:3] + row[6:10] == [f"'{each}" for each in texts]


def test_more_rows_than_a_sheet_holds_go_on_in_the_next(monkeypatch):
    monkeypatch.setattr(spreadsheets, "_MOST_ROWS", 2)
    sheets = sheets_of(spreadsheets.workbook([Table("Answers", ["n"], [[1], [2], [3]])]))
    assert sheets == {"Answers": [["n"], [1], [2]], "Answers 2": [["n"], [3]]}


@pytest.mark.parametrize(
    ("name", "options", "refusal"),
    [
        ("a.csv", "--class 9Z", "7A, 7B"),
        ("a.txt", "--class 7A", ".xlsx, .csv, .pdf"),
        ("a.csv", "--class 7A --player Ada", "does not go with"),
        ("a.csv", "--from 2025-01-01", "go with --class"),
        ("a.csv", "--class 7A --from 2025-02-01 --to 2025-01-01", "later than"),
        ("a.csv", "--class 7A --period week --to 2025-01-01", "either --period"),
        ("a.pdf", "--class 7A --table topics", "--table is for"),
        ("a.xlsx", "--class 7A --semicolons", "--semicolons is for"),
    ],
)
def test_the_command_says_what_it_cannot_do(seven_a, report, name, options, refusal):
    report(name, *options.split(), refusal=refusal)


def test_each_pupil_has_a_page_with_only_their_own_marks(qapp, seven_a, report):
    pages = dict(
        zip(["Ada", "Bo", "Cy", "Di"], texts_of(report("a.pdf", "--class", "7A")), strict=True)
    )
    for name, text in pages.items():
        assert set(text.split()) & {*pages, "Eve", "Red", "Blue"} == {name}
        assert "Class average 50%" in text
        assert "Teacher's comment" in text
    assert "Own answers 71% 10 of 14 right" in pages["Ada"]
    assert "Fractions 75% 50%" in pages["Ada"]
    assert "Their team: 2 of 3 right" in pages["Ada"]
    assert "Quiz lessons 1 of 2 taken part in" in pages["Bo"]
    assert "Fractions" not in pages["Cy"]
    assert "None yet" in pages["Di"]
    assert "topic" not in pages["Di"]
    assert "not a mark of zero" in pages["Di"]
    assert "alone and in a team" in pages["Ada"]
    assert "each is a tick or a cross" in pages["Cy"]
    assert "team" not in pages["Cy"]


def test_no_average_gives_away_another_pupils_mark(database, seven_a):
    seven_a.play("Ada", marks("Money", 3, 12), at(6, 5))
    ada = read_pages(database, seven_a.scope).pages[0]
    averages = {each.name: each.average for each in ada.topics}
    assert averages == {"Fractions": (11, 22), "Angles": (0, 0), "Money": (0, 0)}


def test_a_class_average_is_a_percentage_or_is_said_to_be_too_few(qapp, database, report):
    stored = StoredClass(database, "7A", ["Ada", "Bo", "Cy"])
    for name in stored.ids:
        stored.play(name, marks("Sums", 1, 4) + marks("Maps", 1, 2), at(6, 1))
    stored.play("Ada", marks("Money", 0, 1), at(6, 1))
    page = texts_of(report("a.pdf", "--class", "7A"))[0]
    for words in (
        "Sums 1 of 4 25%",
        "Maps 1 of 2 too few",
        "Money 0 of 1 too few",
        "“Too few” means",
    ):
        assert words in page


def test_on_paper_a_wrong_answer_is_a_cross_of_another_colour(qapp, database, report, monkeypatch):
    def note(_painter, _rect, glyph, ink):
        drawn.append((glyph, ink.name()))

    drawn = []
    monkeypatch.setattr("qtgames.views.gradebook.page_rows.draw_icon", note)
    StoredClass(database, "7A", ["Ada"]).play("Ada", marks("Sums", 1, 3), at(6, 1))
    report("a.pdf", "--class", "7A")
    glyphs, inks = zip(*drawn, strict=True)
    assert glyphs == ("check", "cross", "cross")
    assert inks[0] not in inks[1:]


def test_a_class_that_only_had_teams_gets_its_teams_topics(qapp, database, report):
    stored = StoredClass(database, "7A", ["Ada", "Bo"])
    rounds = [(about("Sums", n), RIGHT, RIGHT if n < 4 else WRONG) for n in range(10)]
    stored.teach(stored.lesson("One", (["Ada"], ["Bo"])), rounds, at(6, 1))
    _, page = texts_of(report("a.pdf", "--class", "7A"))
    assert "Team answers 40% 4 of 10 right Class average, in teams 70%" in page
    assert "Sums 40% 70%" in page
    assert "Own answers" not in page
    assert "not a mark for your child alone" in page


def test_a_year_of_topics_and_lessons_is_still_one_page(qapp, database, report):
    stored = StoredClass(database, "7A", ["Ada"])
    for day in range(1, 29):
        answers = marks(f"Topic {day}", 1, 1) + marks(f"Theme {day}", 0, 1)
        stored.play("Ada", answers, at(6, day), stored.lesson(f"Lesson {day}"))
    (page,) = texts_of(report("a.pdf", "--class", "7A"))
    for words in ("28 of 56 right", "other topics", "The latest lessons", "Lesson 28", "comment"):
        assert words in page


def test_a_class_with_no_pupils_has_no_pages(qapp, database, report):
    StoredClass(database, "7A", [])
    report("a.pdf", "--class", "7A", refusal="no pupils")
    assert sheets_of(report("a.xlsx", "--class", "7A"))["Topics"][1][:3] == ["Whole class", 0, 0]


@pytest.mark.parametrize(
    ("topics", "names"), [([""], {"All questions"}), (["", "Sums"], {"No topic", "Sums"})]
)
def test_a_parent_reads_no_topic_only_beside_other_topics(database, topics, names):
    stored = StoredClass(database, "7A", ["Ada"])
    stored.play("Ada", [each for topic in topics for each in marks(topic, 1, 2)], at(6, 2))
    (ada,) = read_pages(database, stored.scope).pages
    assert {each.name for each in ada.topics} == names


def test_a_parent_reads_how_many_questions_of_a_marked_lesson_were_unanswered(database, report):
    answers = {"Ada": marks("Sums", 1, 1), "Bo": marks("Sums", 8, 20)}
    StoredClass(database, "7A", answers).set_for_a_mark("Test", 20, answers, at(6, 2))
    ada, bo = texts_of(report("7a.pdf", "--class", "7A"))
    assert "1 of 20 right · 19 unanswered" in ada
    assert "8 of 20 right" in bo
    assert "unanswered" not in bo.lower()
