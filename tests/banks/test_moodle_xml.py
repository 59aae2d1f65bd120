"""Reading Moodle XML."""

import base64

import pytest

from qtgames.banks.drafts import Draft
from qtgames.content.pictures.adding import add_picture
from qtgames.errors import BadInputError
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.content import Emphasis, Words
from qtgames.rules.questions.keys import Kind
from tests.banks.samples import left_out, read, right, warnings
from tests.pictures import flat
from tests.samples import as_text, make_question


def moodle(*questions):
    return (
        '\n<?xml version="1.0" encoding="ISO-8859-9"?>\n<quiz>\n' + "\n".join(questions) + "</quiz>"
    )


def multichoice(text, *fractions, kind="multichoice", more=""):
    answers = "".join(
        f'<answer fraction="{fraction}"><text>o{at}</text></answer>'
        for at, fraction in enumerate(fractions)
    )
    asked = f'<questiontext format="html"><text><![CDATA[{text}]]></text></questiontext>'
    return f'<question type="{kind}">{asked}{answers}{more}</question>'


def typed(kind, answers, text="How much?", more=""):
    """`answers` has each one's fraction, text and further elements."""
    listed = (f'<answer fraction="{a}"><text>{b}</text>{c}</answer>' for a, b, c in answers)
    return multichoice(text, kind=kind, more="".join(listed) + more)


def only(question):
    reading = read(moodle(question))
    [draft] = map(Draft.of, reading.questions)
    return draft, " ".join(warnings(reading))


def spelled(data):
    return base64.encodebytes(data).decode()


def test_moodle_xml():
    more = "<generalfeedback><text>So.</text></generalfeedback>"
    more += "<tags><tag><text>hard</text></tag></tags>"
    text = moodle(
        '<question type="category"><category><text>$course$/top/A//B</text></category></question>',
        multichoice("<p>İyi H<sub>2</sub>O?</p>", 0, 100, more=more),
        multichoice("Two?", 50, 50, 0, more="<single>false</single>"),
        multichoice("Essay?", kind="essay"),
        multichoice("One?", "100.0", -25, more="<answer><text> </text></answer>"),
    )
    reading = read(text.encode("iso8859-9"))
    first, several, last = reading.questions
    assert first == make_question("İyi H₂O?", ("o0", "o1"), 1, Category.DIFFICULT, "A/B", "So.")
    assert (several.key.kind, several.key.right_options) == (Kind.SEVERAL, {0, 1})
    assert (len(last.key.options), reading.lines, left_out(reading)) == (2, (5, 6, 8), [7])
    assert warnings(reading) == []


@pytest.mark.parametrize(
    ("text_format", "parts"),
    [
        ("", [Words("*a* "), Words("b", Emphasis.BOLD), Words(" c")]),
        ('format="plain_text"', [Words("*a* <b>b</b>\nc")]),
        ('format="moodle_auto_format"', [Words("*a* "), Words("b", Emphasis.BOLD), Words("\nc")]),
        (
            'format="markdown"',
            [Words("a", Emphasis.ITALIC), Words(" "), Words("b", Emphasis.BOLD), Words("\nc")],
        ),
    ],
)
def test_a_text_is_read_in_its_format_and_an_option_in_its_questions(text_format, parts):
    text = "<![CDATA[*a* <b>b</b>\nc]]>"
    draft, _ = only(
        f'<question type="multichoice"><questiontext {text_format}><text>{text}</text>'
        f'</questiontext><answer fraction="100"><text>{text}</text></answer>'
        "<answer><text>x</text></answer></question>"
    )
    assert draft.body.parts == draft.options[0].parts == tuple(parts)


def test_each_text_has_its_own_attached_pictures():
    def attached(colour):
        image = '<text><![CDATA[<img src="@@PLUGINFILE@@/in/a%20b.png?time=1" alt="It">]]></text>'
        return f'{image}<file name="a b.png" path="/in/">{spelled(flat(colour))}</file>'

    draft, said = only(
        f'<question type="multichoice"><questiontext>{attached("red")}</questiontext>'
        f"<image>old.png</image><image_base64>{spelled(flat('gold'))}</image_base64>"
        f'<answer fraction="100">{attached("blue")}</answer>'
        f"<answer>{attached('green')}</answer></question>"
    )
    wanted = [("red", "It"), ("gold", ""), ("blue", "It"), ("green", "It")]
    assert (draft.pictures, said) == ([add_picture(flat(a), b) for a, b in wanted], "")


@pytest.mark.parametrize(
    ("source", "data", "cause"),
    [
        ("https://example.invalid/a.png", "", "on the web"),
        ("@@PLUGINFILE@@/a.png", "AAAA", "not a PNG"),
        pytest.param("@@PLUGINFILE@@/a.png", "A" * 36_000_000, "25 MB", id="huge"),
    ],
)
def test_a_missing_picture_keeps_its_question_out_unless_the_teacher_says(source, data, cause):
    more = f'<file name="a.png">{data}</file>'
    text = moodle(multichoice(f'See <img src="{source}" alt="a cat">', 100, 0, more=more))
    [problem] = read(text).problems
    assert problem.left_out
    assert "a.png” is missing" in problem.message
    assert cause in problem.message
    assert read(text, without_pictures=True).questions[0].body.text == "See\n[a cat]"


def test_a_number_with_its_tolerance_and_unit():
    answers = [(100, "2.5", "<tolerance>0.1</tolerance>"), (0, "*", "")]
    unit = "<units><unit><multiplier>1</multiplier><unit_name>m</unit_name></unit></units>"
    draft, said = only(typed("numerical", answers, more=unit))
    assert (draft.body.text, draft.option_texts, draft.tolerance) == (
        "How much? (m)",
        ("2.5",),
        0.1,
    )
    assert "unit" in said


def test_capitals_that_mattered_are_owned_up_to():
    answers, minds_case = [(100, "CO", ""), (0, "Co", "")], "<usecase>1</usecase>"
    draft, said = only(typed("shortanswer", answers[:1], more=minds_case))
    assert (draft.kind, draft.option_texts, "Capital" in said) == (Kind.TEXT, ("CO",), True)
    assert left_out(read(moodle(typed("shortanswer", answers, more=minds_case)))) == [4]


@pytest.mark.parametrize(
    ("gap", "kind", "accepted"),
    [
        ("{1:SHORTANSWER:=R&amp;D#So.~%100%a\\}~no}", Kind.TEXT, ("R&D", "a}")),
        ("{:NM:=4:0#So.}", Kind.NUMBER, ("4",)),
    ],
)
def test_a_cloze_with_one_gap_is_typed(gap, kind, accepted):
    draft, _ = only(multichoice(f"It is {gap}.", kind="cloze"))
    assert (draft.body.text, draft.explanation.text) == ("It is _____.", "So.")
    assert (draft.kind, draft.option_texts) == (kind, accepted)
    assert left_out(read(moodle(multichoice(gap * 2, kind="cloze")))) == [4]


@pytest.mark.parametrize("unit", ["word ", "\\(x + 1\\) ", "<b>a</b> b ", "<pre>a = 1</pre>", "字"])
def test_a_long_explanation_is_cut_and_its_question_kept(unit):
    more = f"<generalfeedback><text><![CDATA[{unit * 2_100}]]></text></generalfeedback>"
    draft, said = only(multichoice("Why?", 100, 0, more=more))
    text = draft.explanation.text
    assert (1_000 < len(text) <= 2_000, "cut off" in said) == (True, True)
    assert text.count("\\(") == text.count("\\)")


def test_deeply_nested_xml_is_refused():
    with pytest.raises(BadInputError, match="neither a Moodle quiz"):
        read("<quiz>" + "<question>" * 100_000)


def test_a_cut_off_xml_file_keeps_its_start():
    reading = read(moodle(multichoice("One?", 100, 0), multichoice("Two?", 100, 0))[:-30])
    assert (right(reading), reading.problems[0].line) == (["o0"], 5)


def test_a_bare_sign_in_xml_costs_no_question():
    question = (
        '<question type="multichoice"><questiontext format="html"><text>{}</text></questiontext>'
        '<answer fraction="100"><text>x</text></answer><answer><text>y</text></answer></question>'
    )
    texts = ["AT&T&nbsp;is?", "1 < 2?", "<![CDATA[R&amp;D?]]>", "&#65;&amp;B?"]
    reading = read(f"<quiz>{''.join(map(question.format, texts))}</quiz>")
    assert [one.text for one in as_text(reading.questions)] == [
        "AT&T is?",
        "1 < 2?",
        "R&D?",
        "A&B?",
    ]
