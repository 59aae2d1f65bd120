"""Finding the header, the separator and each column's role."""

import random

import pytest

from qtgames.banks.choices import Choices, Role
from qtgames.banks.reading import read_content, read_text
from qtgames.rules.questions.category import Category
from tests.banks.samples import BANK, HEADER, as_csv, left_out, played, read, right, rows, warnings
from tests.samples import as_text

HEADERS = [
    "question,option a,option b,option c,option d,correct choice",
    "QUESTION_TEXT,optionA,optionB,optionC,optionD,correctAnswer",
    "Q,A1,A2,A3,A4,Key",
    "Question:,(a),(b),(c),(d),Right answer:",
    "Question,1,2,3,4,Solution",
    "Question,Answer,Answer,Answer,Answer,Correct",
    "Question,Options,,,,Answer",
    "Soru,Şık A,Şık B,Şık C,Şık D,Doğru Şık",
    "SORU METNİ,A ŞIKKI,B ŞIKKI,C ŞIKKI,D ŞIKKI,CEVAP",
    "question,reponseA,reponseB,reponseC,reponseD,bonne_reponse",
    "Frage,Antwort 1,Antwort 2,Antwort 3,Antwort 4,Lösung",
    "Pregunta,Opción A,Opción B,Opción C,Opción D,Respuesta correcta",
    "Вопрос,Вариант 1,Вариант 2,Вариант 3,Вариант 4,Правильный ответ",
    "السؤال,الخيار أ,الخيار ب,الخيار ج,الخيار د,الإجابة الصحيحة",
    "题目,选项A,选项B,选项C,选项D,正确答案",
    "Swali,Chaguo 1,Chaguo 2,Chaguo 3,Chaguo 4,Jibu",
    "Qestion,Optoin A,Option B,Option C,Optn D,Anwser",
    "Question,Option A,,Option C,,Answer",
    "Soru,??k A,??k B,??k C,??k D,Do?ru ??k",
    ",A,B,C,D,",
]


@pytest.mark.parametrize("header", HEADERS)
@pytest.mark.parametrize("count", [1, 5])
def test_a_header_is_understood_in_any_language_or_state(header, count):
    reading = read(f"{header}\n{as_csv(rows()[:count])}")
    assert (played(reading), left_out(reading)) == (BANK[:count], [])


def test_a_header_of_unknown_words_is_skipped_but_not_in_silence():
    reading = read([["Cwestiwn", "Un", "Dau", "Tri", "Pedwar", "Ateb"], *rows()])
    assert played(reading) == BANK
    assert [(problem.line, problem.left_out) for problem in reading.problems] == [(1, False)]


@pytest.mark.parametrize("seed", range(12))
def test_named_columns_may_stand_in_any_order(seed):
    order = random.Random(seed).sample(range(10), 10)
    table = [[*HEADER, "No", "Level", "Topic", "Explanation"]]
    table += [[*row, at, "hard", "Nature", "So it is."] for at, row in enumerate(rows(), 1)]
    reading = read([[row[at] for at in order] for row in table])
    assert (played(reading), reading.problems) == (BANK, ())
    extras = {(one.category, one.topic, one.explanation) for one in as_text(reading.questions)}
    assert extras == {(Category.DIFFICULT, "Nature", "So it is.")}


KEYS = {
    "letter": lambda options, answer: "ABCD"[answer],
    "position": lambda options, answer: answer + 1,
    "text": lambda options, answer: options[answer],
}
SHAPES = {
    "plain": lambda at, row: row,
    "numbered": lambda at, row: [at + 1, *row],
    "coded": lambda at, row: [f"Q{at + 1}", *row],
    "key second": lambda at, row: [row[0], row[5], *row[1:5]],
    "key first": lambda at, row: [row[5], *row[:5]],
    "question last": lambda at, row: [*row[1:], row[0]],
    "topic first": lambda at, row: [("Science", "General knowledge")[at % 2], *row],
    "timed": lambda at, row: [*row[:5], 20, row[5]],
    "levelled": lambda at, row: [*row, ("easy", "hard")[at % 2]],
    "explained": lambda at, row: [*row, f"Chapter {at} of the book says why this is the answer."],
    "native": lambda at, row: [at + 1, at % 3 + 1, *row],
    "spaced out": lambda at, row: ["", row[0], "", *row[1:5], "", row[5], ""],
}


@pytest.mark.parametrize("key", KEYS)
@pytest.mark.parametrize("shape", SHAPES)
def test_the_cells_decide_when_there_is_no_header(shape, key):
    reading = read([SHAPES[shape](at, row) for at, row in enumerate(rows(KEYS[key]))])
    assert (played(reading), left_out(reading)) == (BANK, [])


@pytest.mark.parametrize("separator", [",", ";", "\t", "|"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("header", [[], [HEADER]])
def test_any_separator_and_line_end(separator, line_end, header):
    table = [["Class 5 quiz"], [], *header, *rows()[:2], [""] * 6, *rows()[2:]]
    reading = read(as_csv(table, delimiter=separator, lineterminator=line_end))
    assert (played(reading), reading.problems) == (BANK, ())
    assert reading.lines == tuple(line + len(header) for line in (3, 4, 6, 7, 8))


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\n" + as_csv([HEADER, *rows()], delimiter=";"),
        f"```csv\n{as_csv(rows())}```\n",
        as_csv([HEADER, *rows()[:2], HEADER, *rows()[2:]]),
        as_csv([*rows()[:2], HEADER, *rows()[2:]]),
        as_csv([[f"\xa0{cell} " for cell in row] for row in [HEADER, *rows()]]),
        as_csv([[line] for line in as_csv([HEADER, *rows()]).splitlines()]),
        as_csv([["Name:", "Date:"], ["Quiz", "term 1", "2024"], HEADER, *rows()]),
        "".join(f"| {' | '.join(row)} |\n" for row in [HEADER, ["---"] * 6, *rows()]),
        "".join(" , ".join(f'"{cell}"' for cell in row) + "\n" for row in rows()),
        as_csv([[q, *map("{}) {}".format, "ABCD", o), o[a]] for q, o, a in BANK]),
        as_csv([[q, *("*" * (at == a) + one for at, one in enumerate(o))] for q, o, a in BANK]),
        as_csv(
            [["Question", "Options", "Answer"], *([q, " | ".join(o), o[a]] for q, o, a in BANK)]
        ),
    ],
)
def test_untidy_tables_give_the_same_questions(text):
    reading = read(text)
    assert (played(reading), reading.problems) == (BANK, ())


def test_decimal_commas_do_not_pass_for_separators():
    reading = read("Half of 3?;1,5;2,5;3,5;0,5;a\nHalf of 5?;1,5;2,5;3,5;0,5;b\n")
    assert right(reading) == ["1,5", "2,5"]


def test_pasted_cells():
    reading = read_text(as_csv(rows(), delimiter="\t"))
    assert (played(reading), reading.encoding) == (BANK, None)


@pytest.mark.parametrize(
    "row",
    [
        "Question 1,Option A,Option B,Option C,Option D,b",
        "1,1,Question,a,b,c,d,b",
        "Which is the second letter?,A,B,C,D,B",
        "Which is in lemons,Vitamin A,Vitamin B,Vitamin C,Vitamin D,2",
    ],
)
def test_a_question_that_looks_like_a_header_is_kept(row):
    assert [question.answer for question in as_text(read(row).questions)] == [1]


def test_text_stays_as_typed():
    options = ("a<b and c>d", "AT&T &amp;", "=1+1", "007", "'=x", "مرحبا 你好")
    table = [["Question", *"ABCDEF", "Answer"], ['Say "hi",\nthen <b>go</b>', *options, "f"]]
    assert played(read(table)) == [('Say "hi",\nthen <b>go</b>', options, 5)]


def test_a_category_is_a_topic_or_a_difficulty_by_its_cells():
    def first(cells):
        table = [[*row, cell] for row, cell in zip(rows(), cells, strict=True)]
        question = read([[*HEADER, "Category"], *table]).questions[0]
        return question.category, question.topic

    assert first(["Space", "Food", "Animals", "Sums", "Places"]) == (Category.MODERATE, "Space")
    assert first("ZKOKO") == first(["3 - Hard", "1", "2.0", "Easy", "mittel"]) == (3, "")


def test_an_unknown_difficulty_is_moderate_with_a_warning():
    reading = read([[*HEADER, "Difficulty"], [*rows()[0], "fiendish"]])
    assert reading.questions[0].category == Category.MODERATE
    assert "fiendish" in warnings(reading)[0]


def test_an_unknown_column_after_the_options_is_no_option():
    table = [[*row[:5], "Ms Lee", row[5]] for row in rows()]
    assert played(read([[*HEADER[:5], "Checked by", "Answer"], *table])) == BANK


def test_a_kahoot_sheet_counts_from_1_whatever_the_options():
    header = ["", "Question - max 95 characters", *(f"Answer {n} - max 60" for n in "1234")]
    header += ["Time limit (sec) – 5, 10", "Correct answer(s) - choose at least one"]
    table = [[], ["", "Quiz template"], header, [1, "2 + 2?", 2, 3, 4, 5, 20, 3]]
    reading = read([*table, [2, "Even?", 2, 3, 4, 5, 20, "1,3"], *([n, *[""] * 7] for n in (3, 4))])
    assert (right(reading), left_out(reading)) == (["4", "2, 4"], [])
    assert "any one of the right options" in reading.problems[0].message


def test_a_quizizz_sheet_skips_its_help_and_reports_other_kinds():
    header = [
        "Question Text",
        "Question Type",
        "Option 1",
        "Option 2",
        "Option 3",
        "Correct Answer",
    ]
    help_row = ["The question\n(required)", "Kind", "One\n(required)", "Two\n(optional)", "", "1-5"]
    table = [
        ["Red?", "Multiple Choice", "Sky", "Ruby", "", 2],
        ["Best?", "Poll", "Tea", "Milk", "", 1],
    ]
    reading = read([header, help_row, *table])
    assert (right(reading), left_out(reading)) == (["Ruby"], [7])


def test_a_gimkit_sheet_has_the_right_option_in_its_own_column():
    header = ["Question", "Correct Answer", *(f"Incorrect Answer {n} (Optional)" for n in "123")]
    reading = read([["Gimkit import"], header, ["1 + 1?", 2, 1, 3, 4], ["Note?", "B", "A", "", ""]])
    assert played(reading) == [("1 + 1?", ("2", "1", "3", "4"), 0), ("Note?", ("B", "A"), 0)]


def test_true_or_false_needs_no_options():
    reading = read("Statement,Answer\nIce floats.,TRUE\nBats are birds.,f\nSu ıslaktır.,Doğru\n")
    assert right(reading) == ["True", "False", "Doğru"]


def test_the_columns_are_described_and_their_roles_can_be_changed():
    content = as_csv([[*HEADER, "Second opinion"], *([*row, "d"] for row in rows())]).encode()
    columns = read_content(content).columns
    assert [column.role for column in columns] == ["question", *["option"] * 4, "answer", "ignored"]
    assert (columns[1].heading, columns[1].samples) == ("A", ("Mars", "Milk", "Dolphin"))
    changed = read_content(content, Choices().with_role(6, Role.ANSWER))
    assert {question.answer for question in as_text(changed.questions)} == {3}
    assert [column.role for column in changed.columns[5:]] == ["ignored", "answer"]


def test_ignoring_a_lettered_option_does_not_move_the_keys():
    reading = read([HEADER, *rows()], roles=((1, Role.IGNORED),))
    assert (right(reading), left_out(reading)) == (["Jupiter", "Honey", "56", "Cairo"], [4])


def test_a_native_row_keeps_its_columns_whatever_is_missing():
    assert left_out(read("1,1,,Sky,Ruby,Leaf,Snow,b")) == [1]
    assert right(read("1,1,Red?,Sky,,Ruby,Leaf,c")) == ["Ruby"]
    assert read("1.0,3.0,Red?,Sky,Ruby,Leaf,Snow,b").questions[0].category == Category.DIFFICULT


def test_confirming_the_roles_that_were_found_changes_nothing():
    table = [SHAPES["levelled"](at, row) for at, row in enumerate(rows())]
    reading = read(table)
    roles = tuple((column.index, column.role) for column in reading.columns)
    assert all(read(table, roles=some) == reading for some in (roles, *zip(roles, strict=True)))


def test_rows_follow_a_second_header_in_another_order():
    second = [[row[0], row[5], *row[4:0:-1]] for row in [HEADER, *rows()[2:]]]
    reading = read([HEADER, *rows()[:2], *second, ["Well", "red?", "b", *"wxyz"]])
    assert (played(reading), left_out(reading)) == (BANK, [8])


def test_options_that_spell_headings_make_no_header():
    first = ["Which word means reply?", "Question", "Answer", "Option", "Topic", "b"]
    assert right(read([first, *rows()]))[:2] == ["Answer", "Jupiter"]


def test_a_last_option_that_repeats_by_chance_is_no_time_limit():
    reading = read("5 + 7 =,2,13,12,9,15\n10 + 8 =,3,19,16,18,15")
    assert [len(question.options) for question in as_text(reading.questions)] == [4, 4]


@pytest.mark.parametrize(
    ("cell", "options"),
    [
        ('["Oslo, Norway", "\\u0130zmir"]', ("Oslo, Norway", "İzmir")),
        ("['Sky', \"Al's\", 'x[0]']", ("Sky", "Al's", "x[0]")),
        ("[10, 20]", ("10", "20")),
        ("[0, 1] | [1, 2]", ("[0, 1]", "[1, 2]")),
    ],
)
def test_options_listed_in_one_cell_as_a_program_writes_them(cell, options):
    table = [["question", "choices", "answer"], ["Which?", cell, "b"]]
    assert played(read(table)) == [("Which?", options, 1)]


def test_a_programs_list_may_count_from_0():
    assert read([["question", "choices", "answer"], ["Red?", "['Sky', 'Ruby']", 1]]).ambiguities


def test_a_difficulty_in_arabic_figures():
    assert read([[*HEADER, "Level"], [*rows()[0], "٣"]]).questions[0].category == Category.DIFFICULT
