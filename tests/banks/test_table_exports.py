"""CSV and xlsx give back every kind and content, or say what they could not hold."""

import io
import zipfile
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from qtgames.banks.drafts import Draft
from qtgames.banks.reading import read_file
from qtgames.banks.writing import export, write_template
from qtgames.content.pictures.adding import add_picture
from qtgames.content.pieces import pieces_of
from qtgames.rules.questions.content import Code, Content, Emphasis, Words
from qtgames.rules.questions.keys import Kind
from tests.banks.samples import as_xlsx, read
from tests.banks.test_table_pictures import shown
from tests.pictures import drawing, flat
from tests.rich_strategies import any_words, banks, drafts_in, playable_drafts, texts

KEY_LIKE = ("a", "c", "a, c", "A; C", "1,3", "a|b", '["x"]', "True", "5", "1 ± 2", "x.png", "-")
CHOICE = Draft.plain("Which?", ("x", "y", "z"), 0)
NOT = Content.of([Words("Is "), Words("not", Emphasis.BOLD | Emphasis.UNDERLINE), Words(" so")])
IN_A_LINE = Content.of([Words("len(x)", Emphasis.CODE), Words(" is <r>_x0041_ & so")])
EVERY_KIND = [
    CHOICE,
    replace(CHOICE, kind=Kind.SEVERAL),
    replace(Draft.plain("Which?", ("c", "a, c", "a")), kind=Kind.SEVERAL, answers=(0, 2)),
    *(Draft.plain(f"{text}?").with_accepted(Kind.TEXT, [text]) for text in KEY_LIKE),
    replace(CHOICE, ignores_accents=True).with_accepted(Kind.TEXT, map(str, range(30))),
    replace(CHOICE, tolerance=1e-7).with_accepted(Kind.NUMBER, ["-1/2", "1.000"]),
    replace(CHOICE, one_form=True).with_accepted(Kind.NUMBER, ["007"]),
]
words = any_words | st.sampled_from(KEY_LIKE)
plain_banks = st.lists(playable_drafts(words, texts(words).map(Content)), min_size=1, max_size=4)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("exports")


def assert_same_or_said(bank, path):
    told = {loss.index for loss in export(bank, path)}
    back = drafts_in(read_file(path))
    assert len(back) == len(bank)
    assert {at for at, draft in enumerate(bank) if back[at] != draft} <= told


@given(plain_banks)
@example(EVERY_KIND)
@example(EVERY_KIND[3:])
def test_csv_holds_every_kind(folder, bank):
    assert export(bank, folder / "bank.csv") == ()
    assert drafts_in(read_file(folder / "bank.csv")) == bank


@given(banks())
def test_csv_says_what_it_cannot_hold(folder, bank):
    assert_same_or_said(bank, folder / "bank.csv")


@settings(max_examples=12)
@given(banks())
def test_xlsx_says_what_it_cannot_hold(folder, bank):
    assert_same_or_said(bank, folder / "bank.xlsx")


def test_xlsx_holds_every_kind_with_pictures_and_emphasis(tmp_path):
    two = Content.of(
        [*NOT.parts, Code("x = 1\n  y"), add_picture(flat("red"), "A"), *shown("", "blue").parts]
    )
    options = (shown("", "red", "Red"), shown("Grass", "green"), IN_A_LINE)
    bank = [*EVERY_KIND, Draft(two, options, (1,), explanation=shown("So.", "red", "Again"))]
    assert export(bank, tmp_path / "bank.xlsx") == ()
    assert drafts_in(read_file(tmp_path / "bank.xlsx")) == bank


@pytest.mark.parametrize(
    ("name", "parts", "loss"),
    [
        ("a.csv", lambda: NOT.parts, "plain text"),
        ("a.csv", lambda: shown("Red?", "red").parts, "only a picture's name"),
        ("a.xlsx", lambda: [Words("All", Emphasis.BOLD)], "whole of a cell"),
        ("a.xlsx", lambda: [add_picture(drawing())], "SVG"),
        ("a.xlsx", lambda: [add_picture(flat()), Words("Red?")], "moves"),
    ],
)
def test_a_loss_names_its_question_and_its_cause(tmp_path, name, parts, loss):
    [problem] = export([CHOICE, replace(CHOICE, body=Content.of(parts()))], tmp_path / name)
    assert problem.line == 2
    assert loss in problem.message


def test_code_in_a_csv_file_still_shows_as_code(tmp_path):
    body = Content.of([Words("What is x?"), Code("  x <- 1")])
    export([replace(CHOICE, body=body)], tmp_path / "a.csv")
    assert pieces_of(read_file(tmp_path / "a.csv").questions[0].body) == body.parts


def test_plain_questions_have_only_the_classic_columns(tmp_path):
    export([CHOICE], tmp_path / "a.csv")
    assert (tmp_path / "a.csv").read_bytes() == (
        b"\xef\xbb\xbfQuestion no,question category,question text,option a,option b,option c,"
        b"option d,correct choice,topic,explanation\r\n1,2,Which?,x,y,z,,a,,\r\n"
    )


def test_the_template_explains_its_columns_and_can_be_filled_in(tmp_path):
    write_template(tmp_path / "a.xlsx")
    blank = read_file(tmp_path / "a.xlsx")
    assert (blank.sheet, blank.problems) == ("Questions", ())
    roles = [column.role for column in blank.columns[-4:]]
    assert roles == ["type", "tolerance", "picture", "description"]
    with zipfile.ZipFile(io.BytesIO((tmp_path / "a.xlsx").read_bytes())) as book:
        assert b"colour | color" in book.read("xl/drawings/drawing1.xml")
    row = ["", "", "Pi?", *[""] * 4, "3.14", "", "", "typed number", "0.01"]
    filled = read(as_xlsx(Questions=[[column.heading for column in blank.columns], row]))
    assert filled.questions[0].key.solution.text == "3.14 ± 0.01"
