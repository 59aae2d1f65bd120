"""Blackboard, Brightspace, a row for each option, and Quizlet's own separators."""

import pytest

from qtgames.banks.reading import read_file
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.keys import Kind
from tests.banks.samples import BANK, as_csv, as_xlsx, left_out, played, read, right, warnings
from tests.pictures import flat
from tests.samples import drafts


def tabbed(*lines):
    return "\n".join(lines).replace("|", "\t")


def keys(reading):
    return [
        (each.kind, [each.option_texts[at] for at in each.answers])
        for each in drafts(reading.questions)
    ]


BLACKBOARD = [
    "MC|<p>Which is <b>water</b>?</p>|CO<sub>2</sub>|Incorrect|H<sub>2</sub>O|Correct||incorrect",
    "MA|Which are odd?|1|correct|2|incorrect|3|correct",
    "MA|Is a<b and c>d?|90&deg;|correct|no|incorrect",
    "TF|Bats are birds.|FALSE",
    "FIB|The sky is ___.|blue|azure",
    "NUM|What is pi?|3.14|0.01",
    "ESS|Describe a tree.",
]


@pytest.mark.parametrize("in_workbook", [False, True])
def test_blackboard_in_all_its_kinds(in_workbook):
    cells = [line.split("|") for line in BLACKBOARD]
    reading = read(as_xlsx(Quiz=cells) if in_workbook else tabbed(*BLACKBOARD))
    assert keys(reading) == [
        (Kind.ONE, ["H₂O"]),
        (Kind.SEVERAL, ["1", "3"]),
        (Kind.SEVERAL, ["90°"]),
        (Kind.ONE, ["False"]),
        (Kind.TEXT, ["blue", "azure"]),
        (Kind.NUMBER, ["3.14"]),
    ]
    assert [each.body.text for each in reading.questions[:3:2]] == [
        "Which is water?",
        "Is a<b and c>d?",
    ]
    assert (reading.questions[-1].key.tolerance, left_out(reading)) == (0.01, [7])
    assert (reading.format_name, warnings(reading)) == ("Blackboard", [])


@pytest.mark.parametrize(
    "row",
    [
        "MC|Which?|this|that|correct|other|incorrect",
        "MC|Which?|this|correct|that",
        "MC|Which?|this|incorrect|that|incorrect",
        "TF|It is so.|perhaps",
        "TF|It is so.|true|false",
        "NUM|How many?|a few",
        "NUM|How many?|1|2|3",
        "FIB|What?",
        "MX|Which?|this|correct|that|incorrect",
    ],
)
def test_a_faulty_blackboard_row_is_left_out(row):
    reading = read(tabbed(*BLACKBOARD[:2], row))
    assert (len(reading.questions), left_out(reading)) == (2, [3])


def test_a_table_whose_type_is_mc_is_not_blackboard():
    table = [["MC", text, *options, "abcd"[answer]] for text, options, answer in BANK]
    assert played(read([["Type", "Question", *"ABCD", "Answer"], *table])) == BANK


BRIGHTSPACE = """//Made by hand,,,,
NewQuestion,MC,,,
Title,Shapes,,,
QuestionText,<p>Which is <i>this</i>?</p>,HTML,,
Difficulty,5,,,
Image,images/shape.png,,,
Option,25,A box,,Nearly
Option,100,A square,,It has four equal sides
,,,,
NewQuestion,MS
QuestionText,Of these, which are odd?
Option,1,One
Option,0,Two
Option,1,Three
Feedback ,Two is even
NewQuestion,TF
QuestionText,Bats are birds.
TRUE,0,No
FALSE,100,They are mammals
NewQuestion,SA
QuestionText,The sky is
Answer,100,blue
Answer,100,azure|cyan,regexp
Answer,50,grey
NewQuestion,WR
QuestionText,Describe a tree.
"""


def test_brightspace_in_all_its_kinds(tmp_path):
    (tmp_path / "images").mkdir()
    (tmp_path / "images/shape.png").write_bytes(flat())
    (tmp_path / "quiz.csv").write_text(BRIGHTSPACE, encoding="utf-8")
    reading = read_file(tmp_path / "quiz.csv")
    assert keys(reading) == [
        (Kind.ONE, ["A square"]),
        (Kind.SEVERAL, ["One", "Three"]),
        (Kind.ONE, ["False"]),
        (Kind.TEXT, ["blue", "azure", "cyan"]),
    ]
    first, second = reading.questions[:2]
    assert (len(first.body.pictures), first.category) == (1, Category.DIFFICULT)
    assert second.body.text == "Of these, which are odd?"
    why = [each.explanation.text for each in reading.questions]
    assert why == ["It has four equal sides", "Two is even", "They are mammals", ""]
    assert (left_out(reading), len(warnings(reading))) == ([25], 2)
    assert [each.line for each in reading.passed_over] == [1]
    assert left_out(read(BRIGHTSPACE)) == [2, 25]  # without its picture


@pytest.mark.parametrize(
    "rest",
    [
        "MC\nQuestionText,Which?\nOption,yes,This\nOption,0,That",
        "MC\nQuestionText,Which?\nOption,0,This\nOption,0,That",
        "MC\nQuestionText,A?\nOption,100,This\nOption,0,That\nQuestionText,B?\nOption,0,Other",
        "TF\nQuestionText,It is so.\nTRUE,0",
        "SA\nQuestionText,What?\nAnswer,100,bl.*,regexp",
    ],
)
def test_a_faulty_brightspace_question_is_left_out(rest):
    reading = read(f"NewQuestion,{rest}")
    assert (reading.questions, left_out(reading)) == ((), [1])


def by_option(row):
    return [
        row(number, text, at, option, at == answer)
        for number, (text, options, answer) in enumerate(BANK, 1)
        for at, option in enumerate(options)
    ]


LONG_FORMS = {
    "plain": [["question", "option", "is_correct"], *by_option(lambda n, q, at, o, r: [q, o, r])],
    "no header": by_option(lambda n, q, at, o, r: [q, o, "correct" if r else "incorrect"]),
    "once, with x": [
        ["Soru", "Seçenek", "Doğru"],
        *by_option(lambda n, q, at, o, r: [q * (not at), o, "x" * r]),
    ],
    "a database's": [
        ["id", "question_id", "question_text", "label", "answer_text", "is_correct", "points"],
        *by_option(lambda n, q, at, o, r: [n * 4 + at, n, q, "ABCD"[at], o, int(r), 1]),
    ],
    "numbered": by_option(lambda n, q, at, o, r: [n, q * (not at), int(r), o]),
}


@pytest.mark.parametrize("name", LONG_FORMS)
def test_a_row_for_each_option(name):
    reading = read(LONG_FORMS[name])
    assert (played(reading), reading.problems) == (BANK, ())
    assert [len(reading.sources[line]) for line in reading.lines] == [4] * len(BANK)


def test_a_row_for_each_option_keeps_topics_and_feedback_and_doubts_odd_flags():
    table = by_option(lambda n, q, at, o, r: [f"Unit {n // 3}", q, o, r, f"Why {o}"])
    table[5][3], table[9][3] = "perhaps", True
    reading = read([["Topic", "Question", "Choice", "Correct?", "Feedback"], *table])
    first = reading.questions[0]
    assert (first.topic, first.explanation.text) == ("Unit 0", "Why Jupiter")
    assert (left_out(reading), [each.line for each in reading.problems]) == ([6], [6, 10])


@pytest.mark.parametrize(
    ("names", "keys", "is_guess"),
    [
        (["Correct", "Selected"], ["Mew", "Woof"], False),
        (["Option index", "Correct"], ["Woof", "Moo"], False),
        (["Valid", "Option index"], ["Mew", "Woof"], True),
    ],
)
def test_of_two_columns_of_flags_the_heading_decides(names, keys, is_guess):
    body = "A cat?,Mew,1,0\nA cat?,Woof,0,1\nA dog?,Woof,1,0\nA dog?,Moo,0,1\n"
    reading = read(f"Question,Option,{','.join(names)}\n{body}")
    assert (right(reading), bool(warnings(reading))) == (keys, is_guess)


@pytest.mark.parametrize("name", ["Order", "Is wrong"])
def test_figures_that_mark_no_right_option_give_no_key(name):
    body = "A cat?,Mew,0\nA cat?,Woof,1\nA dog?,Woof,0\nA dog?,Moo,1\n"
    reading = read(f"Question,Option,{name}\n{body}")
    assert (reading.questions, reading.ambiguities) == ((), ())


def test_statements_under_a_repeated_topic_stay_true_or_false():
    table = by_option(lambda n, q, at, o, r: [f"Unit {n}", f"{o} is the answer to {n}.", r])
    for header in ([], [["Topic", "Question", "Answer"]]):
        assert right(read([*header, *table])) == [str(row[2]) for row in table]


CARDS = {"Delta": "land, at a mouth", "Ice-cap": "a sheet of ice", "Oasis": "a green spot"}
CARDS |= {"Fjord": "a deep inlet", "Atoll": "a ring of coral"}


@pytest.mark.parametrize("between", ["\n", "\n\n", ";", ";;", "\n###\n", " | "])
@pytest.mark.parametrize("sides", ["\t", "---", " - ", "::", " = ", ": ", "<def>"])
def test_cards_with_signs_of_their_own(sides, between):
    text = between.join(f"{front}{sides}{back}" for front, back in CARDS.items()) + between
    assert (read(text).questions, read(text).offers_flashcards) == ((), True)
    reading = read(text, flashcards=True)
    fronts = [each.body.text for each in reading.questions]
    assert dict(zip(fronts, right(reading), strict=True)) == CARDS


def test_a_back_may_have_several_lines_where_a_sign_ends_the_card():
    text = "".join(f"{front}\t{back}\nand so on\n\n" for front, back in CARDS.items())
    reading = read(text, flashcards=True)
    assert right(reading) == [f"{back}\nand so on" for back in CARDS.values()]
    assert reading.lines == (1, 4, 7, 10, 13)


def test_a_dash_in_every_back_does_not_outweigh_the_table():
    table = [[front, f"noun - {front.lower()}s"] for front in CARDS]
    assert right(read(as_csv(table), flashcards=True)) == [back for _, back in table]


def test_a_note_further_along_a_brightspace_row_joins_no_text():
    lines = ["NewQuestion,MC", "QuestionText,Red, or blue?,,,checked", "Option,100,Red,,,checked"]
    (draft,) = drafts(read("\n".join([*lines, "Option,0,Blue"])).questions)
    assert (draft.body.text, draft.explanation.text) == ("Red, or blue?", "")
