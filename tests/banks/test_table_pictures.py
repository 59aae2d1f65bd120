"""Pictures and emphasis in tables, workbooks and cards."""

import io
import zipfile

import pytest

from qtgames.banks.choices import Choices
from qtgames.banks.drafts import Draft
from qtgames.banks.reading import read_file
from qtgames.content.pictures.adding import add_picture
from qtgames.rules.questions.content import Code, Content, Emphasis, Words
from tests.banks.samples import (
    BANK,
    HEADER,
    as_csv,
    as_ods,
    as_xlsx,
    as_zip,
    left_out,
    ods_cell,
    played,
    read,
    rows,
    warnings,
)
from tests.pictures import flat

COLOURS = ("red", "green", "blue")
PROGRAM = "for n in range(3):\n    if n:\n\tprint(n)"


def shown(text, colour, description=""):
    return Content.of([Words(text), add_picture(flat(colour), description)])


@pytest.fixture
def read_beside(tmp_path):
    """Reads a table in a folder that has red.png, green.png and blue.png."""
    folder = tmp_path / "bank"
    folder.mkdir()
    for colour in COLOURS:
        (folder / f"{colour}.png").write_bytes(flat(colour))
    (folder / "broken.png").write_bytes(b"not a picture")
    (tmp_path / "outside.png").write_bytes(flat())

    def read_table(table, **choices):
        (folder / "bank").write_text(table if isinstance(table, str) else as_csv(table))
        return read_file(folder / "bank", Choices(**choices))

    return read_table


def first(reading):
    return Draft.of(reading.questions[0])


@pytest.mark.parametrize(
    "names",
    [("Picture", "Picture description"), ("image_url", "alt"), ("Resim", "Resim açıklaması")],
)
def test_a_column_names_the_picture(read_beside, names):
    table = [[*HEADER, *names], [*rows()[0], "RED.png", "A planet"], [*rows()[1], "none", ""]]
    reading = read_beside(table)
    assert [each.body for each in reading.questions] == [
        shown(BANK[0][0], "red", "A planet"),
        Content(BANK[1][0]),
    ]


def test_a_picture_column_with_no_heading_is_no_option(read_beside):
    reading = read_beside([[row[0], "red.png", *row[1:4], row[5]] for row in rows()[2:]])
    assert (first(reading).body, first(reading).option_texts) == (
        shown(BANK[2][0], "red"),
        BANK[2][1][:3],
    )


@pytest.mark.parametrize("form", ["picture {}", "option_{}_image", "Option{}Image"])
def test_options_and_the_explanation_have_their_own_columns(read_beside, form):
    header = ["Question", "A", "B", "Answer", *map(form.format, "AB"), "Answer image"]
    draft = first(
        read_beside([header, ["Grass?", "Warm", "", "b", *(f"{c}.png" for c in COLOURS)]])
    )
    assert draft.contents == (
        Content("Grass?"),
        shown("Warm", "red"),
        shown("", "green"),
        shown("", "blue"),
    )
    assert draft.answers == (1,)


@pytest.mark.parametrize("options", [("A", "B"), ("Picture A", "Picture B")])
@pytest.mark.parametrize("key", ["b", "green.png"])
def test_a_cell_that_is_only_a_files_name_is_the_picture(read_beside, options, key):
    table = [["Question", *options, "Answer"], ["Grass?", "red.png", "green.png", key]]
    draft = first(read_beside(table))
    assert (draft.options, draft.answers) == ((shown("", "red"), shown("", "green")), (1,))


def test_a_picture_for_an_option_that_is_not_there_is_said(read_beside):
    reading = read_beside([[*HEADER, "Picture F"], [*rows()[0], "red.png"]])
    assert (played(reading), len(warnings(reading))) == (BANK[:1], 1)


def test_names_of_files_that_are_not_there_stay_text(read_beside):
    reading = read_beside([HEADER, ["A photograph?", "a.jpg", "a.txt", "a.mp3", "a.zip", "a"]])
    assert (first(reading).options[0], reading.problems) == (Content("a.jpg"), ())


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("lost.png", "no such picture"),
        ("broken.png", "not a PNG"),
        ("../outside.png", "outside"),
        ("https://example.invalid/a.png", "on the web"),
    ],
)
def test_a_question_without_its_picture_is_played_only_when_asked(read_beside, name, cause):
    table = [[*HEADER, "Picture"], [*rows()[0], name], ["Sky?", "blue.png", name, "", "", "a", ""]]
    reading = read_beside(table)
    assert (left_out(reading), reading.lacks_pictures) == ([2, 3], True)
    assert all(cause in problem.message for problem in reading.problems)
    assert played(read_beside(table, without_pictures=True))[0] == BANK[0]


def test_a_quizizz_link_is_decoration_unless_the_question_points_at_it():
    header = ["Question Text", "Question Type", "Option 1", "Option 2", "Correct Answer"]
    rest = ["Multiple Choice", "Mars", "Venus", 1, 20, "https://example.invalid/a.jpg"]
    table = [[*header, "Time in seconds", "Image Link"], ["Red?", *rest], ["What is this?", *rest]]
    reading = read(table)
    assert (len(reading.questions), left_out(reading)) == (1, [3])
    assert "not shown" in warnings(reading)[0]


def test_cards_keep_their_content(read_beside):
    cards = (
        '<img src="red.png" alt="A flag">\trouge\nthe <b>sky</b> \\(x^2\\)\t<img src=blue.png>\n'
    )
    reading = read_beside("#html:true\n" + cards, flashcards=True)
    assert [(each.body, each.key.solution) for each in reading.questions] == [
        (shown("", "red", "A flag"), Content("rouge")),
        (
            Content.of([Words("the "), Words("sky", Emphasis.BOLD), Words(" \\(x^2\\)")]),
            shown("", "blue"),
        ),
    ]
    typed = read_beside([["Picture", "Answer"], ["red.png", "rouge"]], typed=True)
    assert first(typed).contents[:2] == (shown("", "red"), Content("rouge"))


def picture(colour, description="", **options):
    return "x.png", {"image_data": io.BytesIO(flat(colour)), "description": description, **options}


@pytest.mark.parametrize("put", ["insert_image", "embed_image"])
def test_a_picture_in_a_workbook_joins_its_cell(put):
    def fill(book, sheet):
        for cell, colour in zip(("B2", "C2", "E2", "H2"), (*COLOURS, "gold"), strict=True):
            getattr(sheet, put)(cell, *picture(colour, colour.title()))

    table = [["Question", "A", "B", "Answer", "Explanation"], ["Grass?", "", "", "b"]]
    reading = read(as_xlsx(fill, Quiz=table))
    assert first(reading).contents == (
        shown("Grass?", "gold", "Gold"),
        shown("", "red", "Red"),
        shown("", "green", "Green"),
        shown("", "blue", "Blue"),
    )
    assert (first(reading).answers, reading.problems) == ((1,), ())


def test_a_picture_that_juts_into_the_row_above_stays_with_its_own():
    def fill(book, sheet):
        sheet.insert_image("G2", *picture("red", y_offset=17))
        sheet.insert_image("A5", *picture("blue", y_offset=3))

    bodies = [each.body for each in read(as_xlsx(fill, Quiz=[HEADER, *rows()])).questions]
    assert bodies[:2] == [Content(BANK[0][0]), shown(BANK[1][0], "red")]
    assert bodies[3] == shown(BANK[3][0], "blue")


def test_what_has_no_place_is_said():
    def fill(book, sheet):
        sheet.insert_image("H1", *picture("red"))
        sheet.insert_textbox("H3", "x")
        sheet.insert_image("B20", *picture("red"))

    reading = read(as_xlsx(fill, Quiz=[HEADER, *rows()]))
    assert played(reading) == BANK
    said = zip(
        ("picture at H1", "equation at H3", "picture at B20"), warnings(reading), strict=True
    )
    assert all(cell in warning for cell, warning in said)


def changed(workbook, name, content):
    with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
        return as_zip({each: archive.read(each) for each in archive.namelist()} | {name: content})


@pytest.mark.parametrize(
    ("name", "content", "lost", "cause"),
    [
        ("xl/media/image1.png", lambda: b"EMF", [2], "not a PNG"),
        ("xl/media/image1.png", lambda: bytes(26 << 20), [2], "limit of 25 MB"),
        ("xl/drawings/drawing1.xml", lambda: b"<broken", [], "cannot be told"),
    ],
)
def test_a_bad_picture_does_not_cost_the_table(name, content, lost, cause):
    book = as_xlsx(lambda _, sheet: sheet.insert_image("A2", *picture("red")), Q=[HEADER, *rows()])
    reading = read(changed(book, name, content()))
    assert (played(reading)[-4:], left_out(reading)) == (BANK[1:], lost)
    assert cause in reading.problems[0].message


def test_a_picture_that_a_formula_fetches_is_missing():
    def fill(book, sheet):
        sheet.write_formula("G2", '=IMAGE("https://example.invalid/a.png")')

    [problem] = read(as_xlsx(fill, Quiz=[HEADER, *rows()])).problems
    assert problem.left_out
    assert "on the web" in problem.message


def test_an_xls_file_says_that_its_pictures_are_not_used():
    import xlwt

    book, stream = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("Quiz")
    for line, row in enumerate([HEADER, *rows()]):
        for column, cell in enumerate(row):
            sheet.write(line, column, cell)
    book.save(stream)
    assert read(stream.getvalue()).problems == ()
    assert "save the workbook as xlsx" in warnings(read(stream.getvalue() + flat().ljust(512)))[0]


def test_emphasis_on_part_of_a_cell_survives_and_a_whole_cells_does_not():
    def fill(book, sheet):
        bold, both = book.add_format({"bold": True}), book.add_format({"bold": 1, "italic": 1})
        sheet.write_rich_string(
            "A2", "Which is ", book.add_format({"underline": 1}), "not", " red?"
        )
        sheet.write_rich_string("B2", "The ", both, "Sun", bold)
        sheet.write("C2", "Sky", bold)

    draft = first(read(as_xlsx(fill, Quiz=[["Question", "A", "B", "Answer"], ["", "", "", "b"]])))
    assert draft.contents[:3] == (
        Content.of([Words("Which is "), Words("not", Emphasis.UNDERLINE), Words(" red?")]),
        Content.of([Words("The "), Words("Sun", Emphasis.ITALIC)]),
        Content("Sky"),
    )


def test_options_that_differ_only_in_emphasis_need_a_letter():
    def fill(book, sheet):
        bold = book.add_format({"bold": True})
        sheet.write_rich_string("B7", bold, "re", "cord")
        sheet.write_rich_string("C7", "re", bold, "cord")

    table = [HEADER, *rows(lambda options, at: options[at]), ["The verb?", *[""] * 4, "record"]]
    assert left_out(read(as_xlsx(fill, Quiz=table))) == [7]


def test_code_stays_code_beside_a_picture():
    table = [HEADER, [f"What is printed?\n{PROGRAM}", *rows()[0][1:]]]
    assert first(read(table)).body == first(read(as_xlsx(Q=table))).body == Content(table[1][0])
    book = as_xlsx(lambda _, sheet: sheet.insert_image("A2", *picture("red")), Q=table)
    assert first(read(book)).body.parts[1] == Code(PROGRAM)


def test_an_ods_cell_keeps_its_emphasis_indentation_and_picture():
    style = '<style:style style:name="T1" style:family="text">'
    style += '<style:text-properties fo:font-weight="bold"/></style:style>'
    frame = (
        '<table:table-cell><draw:frame svg:x="0cm" svg:y="0cm"><draw:image xlink:href="Pictures/1">'
        "<text:p/></draw:image><svg:desc>A ruby</svg:desc></draw:frame></table:table-cell>"
    )
    question = ods_cell('Which is <text:span text:style-name="T1">red</text:span>?')
    lines = ods_cell('a:</text:p><text:p><text:s text:c="4"/>b<text:line-break/><text:tab/>c')
    lines = lines.replace(" ", ' office:string-value="a: b c" ', 1)
    table = ["".join(map(ods_cell, ["Question", "A", "B", "Answer"]))]
    table.append(question + lines + frame + ods_cell("b"))
    book = as_ods("".join(f"<table:table-row>{row}</table:table-row>" for row in table), style)
    assert first(read(changed(book, "Pictures/1", flat("red")))).contents[:3] == (
        Content.of([Words("Which is "), Words("red", Emphasis.BOLD), Words("?")]),
        Content("a:\n    b\n\tc"),
        shown("", "red", "A ruby"),
    )
