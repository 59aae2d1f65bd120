"""Writing Moodle XML and GIFT: all comes back as it was, or the export says what will not."""

import base64
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from hypothesis import given

from qtgames.banks.drafts import Draft
from qtgames.banks.reading import read_file
from qtgames.banks.writing import export
from qtgames.content.pictures import store
from qtgames.content.pictures.adding import add_picture, missing_picture
from qtgames.rules.questions.content import Code, Content, Emphasis, Words
from qtgames.rules.questions.keys import Kind
from tests import rich_strategies
from tests.pictures import drawing, flat

either = pytest.mark.parametrize("name", ["bank.xml", "bank.gift"])

ASKED = Draft.plain("Which?", ("a", "b", "c", "d"), 0)


def number(*accepted, **settings):
    return replace(ASKED.with_accepted(Kind.NUMBER, accepted), **settings)


def text(*accepted, **settings):
    return replace(ASKED.with_accepted(Kind.TEXT, accepted), **settings)


def showing(*parts):
    content = Content.of(parts)
    return replace(ASKED, body=content, options=(content, Content("b")), explanation=content)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("exports")


@either
@given(bank=rich_strategies.banks())
def test_a_question_comes_back_the_same_or_its_loss_is_reported(folder, name, bank):
    losses = export(bank, folder / name)
    left_out = {loss.index for loss in losses if loss.left_out}
    written = [at for at in range(len(bank)) if at not in left_out]
    back = map(Draft.of, read_file(folder / name).questions)
    changed = {at for at, draft in zip(written, back, strict=True) if draft != bank[at]}
    assert changed <= {loss.index for loss in losses}


@either
def test_every_kind_and_content_comes_back_with_no_loss(tmp_path, name):
    bank = [
        showing(add_picture(flat("red"), 'A "red" <one>'), Words("Or"), add_picture(drawing())),
        showing(Words("a ", Emphasis.BOLD | Emphasis.CODE), Words("b\n\n  c", Emphasis.UNDERLINE)),
        showing(Words("Why?"), Code("  if a < b:\n\tprint(']]>')\n\neq = 1"), Code("{~=}")),
        showing(Words(r"\(\nu \neq \frac{1}{2}\), $x_1$, \ce{H2O}, $$a<b$$ and $2")),
        showing(Words("$$a\neq$$ {mlang en} [sound:a] «math»«/math» &amp; @@PLUGINFILE@@/a")),
        replace(ASKED, kind=Kind.SEVERAL, answers=(0, 1, 3), topic="/Sets & <b>"),
        replace(ASKED, kind=Kind.SEVERAL),
        Draft.plain("Is it?", ("True", "False"), 1, explanation="So."),
        text("2*3", "%50%", "[html]", "T", "a=b#c~"),
        number("0,25", "3 1/2", "6.02e23", "-7"),
        number("1/3", tolerance=0.005),
        number("1/2", one_form=True),
    ]
    assert export(bank, tmp_path / name) == ()
    assert list(map(Draft.of, read_file(tmp_path / name).questions)) == bank


@either
def test_each_loss_is_told_with_its_question(tmp_path, name):
    told = {
        "accents": text("é", ignores_accents=True),
        "0.333333333333333 for 1/3": number("1/3"),
        "topic": replace(ASKED, topic="top"),
        "MathML": showing(Words("<math><mi>x</mi></math>")),
        "emphasis": showing(Words("\\(x", Emphasis.BOLD), Words("y\\)")),
        "“lost.png” is missing": showing(missing_picture("lost.png")),
    }
    losses = export([ASKED, *told.values()], tmp_path / name)
    assert [loss.line for loss in losses] == [2, 3, 4, 5, 6, 7]
    assert all(cause in loss.message for cause, loss in zip(told, losses, strict=True))


def test_gift_leaves_out_an_answer_that_moodle_would_take_for_a_pair(tmp_path):
    [loss] = export([text("a -> b")], tmp_path / "bank.gift")
    assert (loss.left_out, "->" in loss.message) == (True, True)


def test_the_xml_has_what_moodles_importer_asks_for(tmp_path):
    picture = add_picture(flat("red"))
    bank = [
        showing(picture, Words("$x$")),
        replace(ASKED, kind=Kind.SEVERAL, answers=(0, 1, 2)),
        Draft.plain("Is it?", ("True", "False"), 1),
        number("1/4", tolerance=0.01),
    ]
    export(bank, tmp_path / "bank.xml")
    shown, several, truth, typed = quiz = ElementTree.parse(tmp_path / "bank.xml").getroot()

    def answers(question):
        return [(each.get("fraction"), each.findtext("text")) for each in question.iter("answer")]

    assert all(question.findtext("name/text") for question in quiz)
    file, asked = shown.find("questiontext/file"), shown.findtext("questiontext/text")
    assert f'src="@@PLUGINFILE@@{file.get("path")}{file.get("name")}"' in asked
    assert (base64.b64decode(file.text), "\\(x\\)" in asked) == (store.read(picture), True)
    assert several.findtext("single") == "false"
    assert [marks for marks, _ in answers(several)] == ["33.33333"] * 3 + ["-100"]
    assert (truth.get("type"), answers(truth)) == ("truefalse", [("0", "true"), ("100", "false")])
    assert (answers(typed), typed.findtext("answer/tolerance")) == ([("100", "0.25")], "0.01")
