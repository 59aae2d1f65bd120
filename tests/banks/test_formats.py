"""The formats that are not tables."""

import base64
import json
from urllib.parse import quote, quote_plus

import pytest

from qtgames.rules.questions.keys import Kind
from tests.banks.samples import BANK, HEADER, left_out, played, read, right
from tests.samples import as_text, drafts, make_question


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


@pytest.mark.parametrize("margin", ["", "  "])
def test_aiken_keeps_a_programs_indentation(margin):
    program = "What is printed?\nfor i in range(3):\n    n = i\n\nprint(n)"
    lines = f"{program}\nA. 2\nB. 3\nANSWER: A".split("\n")
    assert played(read("\n".join(margin + line for line in lines))) == [(program, ("2", "3"), 0)]


@pytest.mark.parametrize("key", ["A, C", "AC", "c and a", "A;C", "A C", "A ve C"])
def test_aiken_with_several_right_options(key):
    [question] = read(f"Even?\nA. Two\nB. Three\nC. Four\nANSWER: {key}").questions
    assert (question.key.kind, question.key.right_options) == (Kind.SEVERAL, {0, 2})


@pytest.mark.parametrize("key", ["CAB", "ab", "A, D", "A, A"])
def test_aiken_takes_no_word_or_slip_for_several_letters(key):
    assert left_out(read(f"Even?\nA. Two\nB. Three\nC. Four\nANSWER: {key}")) == [1]


def test_a_key_that_passes_for_a_tables_row_is_no_crash():
    assert read("Even?\nA. Two\nB. Three\nANSWER: " + "A, " * 100 + "B").problems


def test_aiken_copied_from_printed_pages():
    reading = read(
        "Why?\nA. It is\nless dense\nthan water\n--- Page 2 ---\nB. Salt\nANSWER: A\nPage 3 of 4\n"
        "When?\nA. May  B. June C. July\nANSWER: C\n"
    )
    assert played(reading) == [
        ("Why?", ("It is less dense than water", "Salt"), 0),
        ("When?", ("May", "June", "July"), 2),
    ]


@pytest.mark.parametrize(
    ("note", "front", "back"),
    [
        ("Noon is {{c1::12:00}}.\textra", "Noon is _____.", "12:00"),
        ("{{c1,2::Rome::city}} and {{c2::Oslo}}", "_____ and _____", "Rome, Oslo"),
        ("{{c1::Ottawa was {{c2::built}}}} first.", "_____ first.", "Ottawa was built"),
        (r"Half is \({{c1::\frac{1}{2}}}\)", r"Half is \(\square \)", r"\(\frac{1}{2}\)"),
        ("[$]x^2[/$] at 3;9", r"\(x^2\) at 3", "9"),
    ],
)
def test_an_anki_card_never_shows_its_answer(note, front, back):
    [problem] = read(f"#deck:A\n# a comment\n#html:false\n{note}\n").problems
    assert (problem.draft.body.text, problem.draft.option_texts) == (front, (back,))


def test_a_table_may_hold_the_text_of_other_formats():
    table = [HEADER, ["Is this GIFT: {=a ~b}?\nA) x\nB) y\nANSWER: A", "w", "x", "y", "z", "c"]]
    assert right(read(table)) == ["y"]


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


@pytest.mark.parametrize(("second", "count"), [("cat,chat", 3), ("German,allemand", 4)])
def test_two_languages_above_a_list_of_words_are_its_heading(second, count):
    reading = read(f"English,French\n{second}\ndog,chien\nsun,soleil\n", typed=True)
    assert (len(reading.questions), len(reading.passed_over)) == (count, 4 - count)


@pytest.mark.parametrize("mark", ",;\t")
def test_an_anki_export_that_a_spreadsheet_saved_again(mark):
    settings = "#separator:tab,,,\n#html:false,,,\n#notetype column:1,,,\n#deck column:2,,,\n"
    text = settings + "Basic,French,<b> | summer,été\nBasic,French,tea,thé\n"
    cards = drafts(read(text.replace(",", mark), typed=True).questions)
    assert [(each.body.text, *each.option_texts, each.topic) for each in cards] == [
        ("<b> | summer", "été", "French"),
        ("tea", "thé", "French"),
    ]
