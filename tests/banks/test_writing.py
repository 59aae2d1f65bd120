import csv
import io
import re
import zipfile
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from qtgames.banks.drafts import Draft
from qtgames.banks.reading import read_content, read_file
from qtgames.banks.tidying import tidy
from qtgames.banks.writing import export, write_template
from qtgames.errors import BadInputError
from qtgames.rules.questions.category import Category
from tests.samples import make_question

AWKWARD = [
    *["=1+1", "'=x", "''=x", "'", "007", "-2", "'-2", "+x", "@x", "-2+3", "x;=1", "x\n=1", "1/2"],
    *["a", "b", "B", "c", "option b", "b)", "1", "2", "TRUE", "A) x", "B) y", "*x", "50%", "%50%x"],
    *['"', '"x"', "a,b", "a\n\nb", "a\tb", "{=a ~b}", "\\", "\\n", "// x", "::x::", "[html]x"],
    *["<b>x</b>", "&amp;", "_x0041_", "<r>x</r>", "#Q x", "####", "a -> b", "Question", "Answer"],
    *["$CATEGORY: x", "sep=;", "(required)", "{=1+1}", "http://x", "مرحبا", "你好"],
]
texts = (st.sampled_from(AWKWARD) | st.text(max_size=12).map(tidy)).filter(bool)


@st.composite
def questions(draw):
    options = tuple(draw(st.lists(texts, min_size=2, max_size=6, unique=True)))
    extras = st.just("") | texts
    answer, category = draw(st.integers(0, len(options) - 1)), draw(st.sampled_from(Category))
    return make_question(draw(texts), options, answer, category, draw(extras), draw(extras))


banks = st.lists(questions(), min_size=1, max_size=5)
EVERY_AWKWARD_TEXT = [make_question(text, (text, "other"), 0, explanation=text) for text in AWKWARD]


def round_trip(bank, path):
    losses = export(bank, path)
    back = read_file(path).questions
    assert len(back) == len(bank)
    changed = [at for at, question in enumerate(bank) if back[at] != question]
    assert changed == [loss.index for loss in losses]
    assert [replace(back[at], topic=bank[at].topic) for at in changed] == [
        bank[at] for at in changed
    ]
    return losses


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("exports")


@given(banks)
@example(EVERY_AWKWARD_TEXT)
@example([make_question(number, ("x", "y"), 0) for number in "123"])
@example([make_question("Note?", ("b", "a", "option a"), 0)])
def test_csv_comes_back_the_same(folder, bank):
    assert round_trip(bank, folder / "bank.csv") == ()


@settings(max_examples=5)
@given(banks)
@example(EVERY_AWKWARD_TEXT)
def test_xlsx_comes_back_the_same(folder, bank):
    assert round_trip(bank, folder / "bank.xlsx") == ()


@given(banks)
@example(EVERY_AWKWARD_TEXT)
@example([make_question("Q", ("x", "y"), 0, topic=topic) for topic in ("A/B", "", "top", "a\nb")])
@pytest.mark.parametrize("name", ["bank.gift", "bank.xml"])
def test_moodles_formats_come_back_the_same_but_for_the_topics_they_name(folder, name, bank):
    round_trip(bank, folder / name)


@pytest.mark.parametrize("separator", [",", ";"])
def test_no_csv_cell_runs_as_a_formula_in_any_locale(tmp_path, separator):
    export(EVERY_AWKWARD_TEXT, tmp_path / "bank.csv")
    content = (tmp_path / "bank.csv").read_bytes()
    assert content.startswith(b"\xef\xbb\xbfQuestion no,")
    table = csv.reader(io.StringIO(content.decode(), newline=""), delimiter=separator)
    assert {cell for row in table for cell in row if re.match(r"\s*[=+@-]", cell)} <= {"-2"}


def test_no_xlsx_cell_is_a_formula_or_a_link(tmp_path):
    export(EVERY_AWKWARD_TEXT, tmp_path / "bank.xlsx")
    with zipfile.ZipFile(tmp_path / "bank.xlsx") as book:
        sheet = book.read("xl/worksheets/sheet1.xml").decode()
    assert not re.search("<f[ >]|<hyperlink", sheet)


@pytest.mark.parametrize("name", ["bank.csv", "bank.xlsx"])
def test_a_table_keeps_unfinished_drafts(tmp_path, name):
    drafts = [
        Draft.plain("No key?", ("x", "y")),
        Draft.plain("Seven?", tuple("tuvwxyz"), 6),
        Draft.plain("Bare?"),
    ]
    losses = export(drafts, tmp_path / name)
    assert [(loss.index, loss.left_out) for loss in losses] == [(0, False), (1, False), (2, False)]
    assert [problem.draft for problem in read_file(tmp_path / name).problems] == drafts


def test_gift_says_what_it_leaves_out(tmp_path):
    [loss] = export(
        [make_question("Q", ("x", "y"), 0), Draft.plain("No key?", ("x", "y"))], tmp_path / "a.gift"
    )
    assert (loss.line, loss.left_out) == (2, True)


def test_tidied_text_is_owned_up_to(tmp_path):
    [loss] = export([make_question(" Q\0", ("x", "y"), 0)], tmp_path / "bank.csv")
    assert "tidied" in loss.message


def test_an_unknown_ending_is_refused_and_nothing_written(tmp_path):
    with pytest.raises(BadInputError, match=r"\.csv"):
        export([], tmp_path / "bank.pdf")
    assert list(tmp_path.iterdir()) == []


def test_a_template_can_be_filled_in(tmp_path):
    for name in ("blank.csv", "blank.xlsx", "blank.gift"):
        write_template(tmp_path / name)
    filled = (tmp_path / "blank.csv").read_bytes() + b",,Red?,Sky,Ruby,,,b,Gems,\r\n"
    assert read_content(filled).questions == (
        make_question("Red?", ("Sky", "Ruby"), 1, topic="Gems"),
    )
    assert read_file(tmp_path / "blank.xlsx").columns[2].heading == "question text"
    assert len(read_file(tmp_path / "blank.gift").questions) == 1
