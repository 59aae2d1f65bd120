"""The formats that are not tables."""

import base64
import json
from urllib.parse import quote, quote_plus

import pytest

from qtgames.rules.questions.question import Category
from tests.banks.samples import BANK, HEADER, left_out, played, read, right, warnings
from tests.samples import as_text, make_question


@pytest.mark.parametrize("option", ["{L}) {text}", "{L}. {text}", "({l}) {text}", " {l}){text}"])
@pytest.mark.parametrize("key", ["ANSWER: {L}\n\n", "Answer:{l}\n", "\nCevap: {L}) {text}\n"])
@pytest.mark.parametrize("number", ["", "1. "])
def test_aiken_as_people_type_it(option, key, number):
    def line(form, options, at):
        return form.format(L="ABCD"[at], l="abcd"[at], text=options[at])

    text = "".join(
        "\n".join(
            [
                number + text,
                *(line(option, options, at) for at in range(4)),
                line(key, options, answer),
            ]
        )
        for text, options, answer in BANK
    )
    reading = read(text)
    assert (played(reading), reading.problems, reading.format_name) == (BANK, (), "Aiken")


def test_aiken_reports_broken_questions_and_reads_on():
    reading = read(
        "No key?\nA) x\nB) y\nBad key?\nA) x\nB) y\nANSWER: C\n"
        "A) No question\nB) y\nC) z\nANSWER: B\n"
        "A. Lincoln: is a<b &amp;\nb<c?\nA) long\noption\nB) y\nANSWER: A\nExplanation: So.\n"
    )
    assert left_out(reading) == [1, 4, 8]
    assert reading.questions == (
        make_question("A. Lincoln: is a<b &amp;\nb<c?", ("long option", "y"), 0, explanation="So."),
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("::T::Red? {~Sky =Ruby#Yes ~Leaf}", ("Red?", ("Sky", "Ruby", "Leaf"), 1)),
        ("Ice\nfloats.{T}", ("Ice floats.", ("True", "False"), 0)),
        ("Ice sinks. {false#No#Yes}", ("Ice sinks.", ("True", "False"), 1)),
        ("Bees {=make ~eat} wax.", ("Bees _____ wax.", ("make", "eat"), 0)),
        (r"a<b\: \{x\}\n? {=1\=1 ~\\n ~\#\~}", ("a<b: {x}\n?", ("1=1", "\\n", "#~"), 0)),
        ("[html]<p>x<sup>2</sup>?</p>{~%100%a&amp;b ~c}", ("x²?", ("a&b", "c"), 0)),
        ("[plain]<b>x</b>?{\n~<i>a</i>\n\n=b\n}", ("<b>x</b>?", ("<i>a</i>", "b"), 1)),
        ("Of 1, 2, 3, 2? {=1, 2 ~2, 3}", ("Of 1, 2, 3, 2?", ("1, 2", "2, 3"), 0)),
    ],
)
def test_gift_questions(text, expected):
    reading = read(text)
    assert (played(reading), reading.problems) == ([expected], ())


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        ("{}", "essay"),
        ("{#4:1}", "numerical"),
        ("{=a =b}", "short answer"),
        ("{=a -> 1 =b -> 2}", "matching"),
        ("{~%50%a ~%50%b ~c}", "Several"),
        ("{=a =b ~c}", "Several"),
        ("{~a ~b}", "No option is marked"),
        ("{=a ~b", "one pair"),
        ("{\n~1+1=3\n~other\n}", "bare ="),
    ],
)
def test_gift_reports_what_cannot_be_played(answers, cause):
    reading = read(f"// note\nOdd? {answers}\n\nOne? {{T}}\nTwo? {{F}}\n")
    [problem] = reading.problems
    assert (right(reading), problem.line) == (["True", "False"], 2)
    assert cause in problem.message
    assert problem.draft.body.text.startswith("Odd?")


def test_a_table_may_hold_the_text_of_other_formats():
    table = [HEADER, ["Is this GIFT: {=a ~b}?\nA) x\nB) y\nANSWER: A", "w", "x", "y", "z", "c"]]
    assert right(read(table)) == ["y"]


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


def test_moodle_xml():
    more = "<generalfeedback><text>So.</text></generalfeedback>"
    more += "<tags><tag><text>hard</text></tag></tags>"
    text = moodle(
        '<question type="category"><category><text>$course$/top/A//B</text></category></question>',
        multichoice("<p>İyi H<sub>2</sub>O?</p>", 0, 100, more=more),
        multichoice("Two?", 50, 50, 0, more="<single>false</single>"),
        multichoice("Essay?", kind="essay"),
        multichoice('See <img src="x.png" alt="a cat">', "100.0", -25),
    )
    reading = read(text.encode("iso8859-9"))
    first = make_question("İyi H₂O?", ("o0", "o1"), 1, Category.DIFFICULT, "A/B", "So.")
    assert (reading.questions[0], as_text(reading.questions)[1].text) == (first, "See")
    assert (reading.lines, left_out(reading)) == ((5, 8), [6, 7])
    assert "picture" in warnings(reading)[0]


def test_a_cut_off_xml_file_keeps_its_start():
    reading = read(moodle(multichoice("One?", 100, 0), multichoice("Two?", 100, 0))[:-30])
    assert (right(reading), reading.problems[0].line) == (["o0"], 5)


@pytest.mark.parametrize(
    "escape",
    [
        lambda text: text.replace("&", "&amp;").replace('"', "&quot;").replace("é", "&eacute;"),
        quote,
        quote_plus,
        lambda text: base64.b64encode(text.encode()).decode(),
    ],
)
def test_open_trivia_db_in_each_of_its_escapings(escape):
    text = 'Is "<b>" 100% café & C++?'
    fields = {"type": "multiple", "difficulty": "hard", "category": "Art & Craft", "question": text}
    record = {key: escape(value) for key, value in (fields | {"correct_answer": "2"}).items()}
    record["incorrect_answers"] = [escape("1"), escape("a b")]
    reading = read(
        json.dumps({"response_code": 0, "results": [record, {"question": ""}, record]}, indent=1)
    )
    assert reading.questions[0] == make_question(text, ("2", "1", "a b"), 0, 3, "Art & Craft")
    assert reading.lines == (5, 19)


def test_other_json_lists_are_tables_whose_numbers_may_count_from_0():
    records = [{"question": text, "options": options, "answer": at} for text, options, at in BANK]
    assert played(read(json.dumps({"title": "Quiz", "questions": records}))) == BANK
    assert played(read("\n".join(map(json.dumps, records)))) == BANK
    assert read(json.dumps(records[:1])).ambiguities
    marked = [{"text": "Sky", "correct": False}, {"text": "Ruby", "correct": True}]
    assert right(read(json.dumps([{"q": "Red?", "answers": marked}]))) == ["Ruby"]


def test_open_trivia_qa():
    reading = read(
        "\n#Q Finish it:\nA stitch in time\n^ saves nine\nA is fine\nB saves nine\n\n"
        "#Q Lost?\n^ z\nA x\nB y\n\n#Q No key?\nA x\nB y\n\n#Q Note?\n^ A\nA B\nB A\n"
    )
    assert played(reading) == [
        ("Finish it:\nA stitch in time", ("is fine", "saves nine"), 1),
        ("Note?", ("B", "A"), 1),
    ]
    assert left_out(reading) == [8, 13]


CARDS = {"dog": "chien", "cat": "chat", "bird": "oiseau", "fish": "poisson", "cow": "la vache, f."}


@pytest.mark.parametrize(
    ("start", "form"),
    [
        ("", "{0}\t{1}\n"),
        ("", "{0},{1}\n"),
        ("Term;Definition\n", "{0};{1}\n"),
        ("No,Question,Answer\n", '7,{0},"{1}"\n'),
        ("", "<div>{0}</div>\t{1}&nbsp;\n"),
        (
            "#separator:Pipe\n#html:true\n#guid column:1\n#tags column:4\n",
            "x9|<b>{0}</b>|{1}|pets\n",
        ),
    ],
)
def test_cards_become_questions_only_when_asked(start, form):
    text = start + "".join(form.format(*card) for card in CARDS.items())
    unasked = read(text)
    assert (unasked.questions, len(left_out(unasked)), unasked.offers_flashcards) == ((), 5, True)
    reading = read(text, flashcards=True)
    assert {
        question.text: question.options[question.answer] for question in as_text(reading.questions)
    } == CARDS
    assert all(
        len(set(one.options) & set(CARDS.values())) == 4 for one in as_text(reading.questions)
    )
    assert reading == read(text, flashcards=True)


def test_another_right_answer_is_never_drawn_as_a_wrong_one():
    reading = read("big\tgrand\nbig\tgros\nsmall\tpetit\n", flashcards=True)
    assert [set(question.options) for question in as_text(reading.questions[:2])] == [
        {"grand", "petit"},
        {"gros", "petit"},
    ]


def test_a_bare_sign_in_xml_costs_no_question():
    question = (
        '<question type="multichoice"><questiontext format="html"><text>{}</text></questiontext>'
        '<answer fraction="100"><text>x</text></answer><answer><text>y</text></answer></question>'
    )
    typed = ["AT&T&nbsp;is?", "1 < 2?", "<![CDATA[R&amp;D?]]>", "&#65;&amp;B?"]
    reading = read(f"<quiz>{''.join(map(question.format, typed))}</quiz>")
    assert [one.text for one in as_text(reading.questions)] == [
        "AT&T is?",
        "1 < 2?",
        "R&D?",
        "A&B?",
    ]
