"""No line of a file is lost in silence, and advice is given only where it would work."""

import json
import random
import re
from pathlib import Path

import pytest
from defusedxml.ElementTree import parse

from qtgames.banks.drafts import Draft
from qtgames.banks.reading import obstacle, read_file
from qtgames.banks.writing import export
from qtgames.errors import BadInputError
from qtgames.models.library.entries import entries_of
from tests.banks.samples import BANK, HEADER, as_csv, as_xlsx, left_out, read, rows, warnings

ROOT = Path(__file__).parents[2]

# Each writer is given questions and notes. Every cell and line of those has a word of its own.
WORD = re.compile(r"w\d+x")


def table(items):
    made = [[one] if isinstance(one, str) else [one[0], *one[1], one[2]] for one in items]
    return [HEADER, *made]


def each_as(question, note=str, joint="\n"):
    return lambda items: joint.join(
        note(one) if isinstance(one, str) else question(*one) for one in items
    )


def marked(options, key):
    return [(option, letter == key) for option, letter in zip(options, "abcd", strict=False)]


def as_json(items):
    records = [
        one
        if isinstance(one, str)
        else dict(zip(("question", "options", "answer"), one, strict=True))
        for one in items
    ]
    return json.dumps({"about": {"title": "w0x", "seconds": 9}, "questions": records}, indent=1)


def moodle_question(text, options, key):
    answers = "".join(
        f'<answer fraction="{100 * is_right}"><text>{option}</text></answer>\n'
        for option, is_right in marked(options, key)
    )
    asked = f"<questiontext><text>{text}</text></questiontext>"
    return f'<question type="multichoice">\n{asked}\n{answers}</question>'


def listed(start, option):
    return lambda text, options, key: (
        start.format(text) + "".join(option(*pair) for pair in marked(options, key))
    )


WRITERS = {
    "CSV": lambda items: as_csv(table(items)),
    "CSV with no header": lambda items: as_csv(table(items)[1:], delimiter=";"),
    "Excel / ODS": lambda items: as_xlsx(Quiz=table(items)),
    "JSON": as_json,
    "CSV of cards": each_as(lambda text, options, _: f"{text}\t{options[0]}"),
    "Quizlet": each_as(lambda text, options, _: f"{text}---{options[0]}", "{}---".format),
    "Anki": lambda items: "#separator:tab\n# w0x\n#html:false\n" + WRITERS["CSV of cards"](items),
    "GIFT": each_as(
        lambda *one: listed("{} {{\n", lambda o, r: f"{'~='[r]}{o}\n")(*one) + "}",
        "// {}".format,
        "\n\n",
    ),
    "OpenTriviaQA": each_as(
        lambda text, options, key: (
            f"#Q {text}\n^ {options[0] if key else 'w0x'}\n"
            + "".join(map("{} {}\n".format, "ABCD", options))
        )
    ),
    "Moodle XML": lambda items: "<quiz>\n{}\n</quiz>".format(
        each_as(moodle_question, "<!-- {} -->".format)(items)
    ),
    "Blackboard": each_as(listed("MC\t{}", lambda o, r: f"\t{o}\t{'in' * (not r)}correct")),
    "Brightspace": each_as(
        listed("NewQuestion,MC\nQuestionText,{}", lambda o, r: f"\nOption,{100 * r},{o}")
    ),
    "CSV by option": lambda items: (
        "Question,Option,Correct\n"
        + each_as(
            lambda text, options, key: "\n".join(f"{text},{o},{r}" for o, r in marked(options, key))
        )(items)
    ),
}


def random_items(chance):
    words = (f"w{number}x" for number in range(1, 999))
    items = []
    for _ in range(chance.randint(12, 20)):
        text = chance.choice([one for one in items if not isinstance(one, str)] or [[""]])[0]
        text = text if text and chance.random() < 0.05 else f"Which is {next(words)}?"
        key = "" if chance.random() < 0.1 else chance.choice("abcd")
        items.append((text, [next(words) for _ in range(4)], key))
    for _ in range(chance.randint(0, 2)):
        items.insert(chance.choice([0, 0, 5, len(items)]), f"Note {next(words)}")
    return items


@pytest.mark.parametrize("name", WRITERS)
def test_every_line_is_in_a_question_or_left_out_or_passed_over(name):
    for seed in range(2 if "Excel" in name else 12):
        chance = random.Random(seed)
        items = random_items(chance)
        content = WRITERS[name](items)
        way = chance.choice([{}, {"flashcards": True}, {"typed": True}])
        reading = read(content, **(way if name in ("CSV of cards", "Quizlet", "Anki") else {}))
        assert name.startswith(reading.format_name), seed
        starts = {*reading.lines, *left_out(reading)}
        assert set(reading.sources) == starts, seed
        told = [*reading.passed_over, *(each for at in starts for each in reading.sources[at])]
        lines = content.split("\n") if isinstance(content, str) else map(str, table(items))
        wanted = [(at, word) for at, text in enumerate(lines, 1) for word in WORD.findall(text)]
        assert sorted((at, w) for at, text in told for w in WORD.findall(text)) == sorted(wanted)
        for line, question in zip(reading.lines, reading.questions, strict=True):
            assert any(question.body.text in each.text for each in reading.sources[line]), seed


def test_a_long_table_gives_the_sources_of_its_left_out_rows():
    long = [[f"What is {n} + 1?", "x", "y", n + 1, "z", "c"] for n in range(5001)]
    reading = read([HEADER, *long, ["Which?", "x", "y", "", "", "q"]])
    assert reading.sources == {5003: ((5003, "Which?, x, y, , , q"),)}


def test_check_lists_a_few_of_the_lines_that_were_passed_over(run_qtgames, tmp_path):
    path = tmp_path / "quiz.csv"
    path.write_text(
        as_csv([["Week 4"], ["No", *HEADER], [1, *rows()[0]], *([n] for n in range(9))])
    )
    said = run_qtgames("bank", "check", path).stdout
    assert f"{path}:1: passed over: Week 4" in said
    assert "5 more lines were passed over" in said


def test_settings_beside_a_json_list_are_no_questions():
    records = [
        {"question": text, "options": options, "answer": options[at]} for text, options, at in BANK
    ]
    faulty = {"questoin": "Which?", "options": ["This", "That"]}
    document = {"rules": {"time": 9, "shuffle": True}, "questions": [*records, faulty]}
    reading = read(json.dumps(document, indent=1))
    assert (len(reading.questions), len(left_out(reading))) == (len(BANK), 1)
    assert [each.text for each in reading.passed_over] == ['"time": 9,', '"shuffle": true']


def test_a_form_above_the_header_is_no_question():
    header = ["Question", "Correct answer", "Incorrect answer 1", "Incorrect answer 2"]
    body = [[text, *options[:3]] for text, options, _ in BANK]
    reading = read([["Subject", "Science", "Unit", "Week 4"], body[0], header, *body[1:]])
    assert (len(reading.questions), [each.line for each in reading.passed_over]) == (5, [1, 3])


NO_TABLES = {
    "prose": "When it rained, we stayed at home.\nAfter a while, the sun came out.\n"
    "In the evening, we went for a walk.\nOn the way, it began to rain again.",
    "lists in prose": "We took bread, cheese, apples, and tea.\nThey had maps, ropes, tents, and "
    "boots.\nIt was cold, wet, dark, and late.",
    "wrapped prose": "The river runs\nto the sea, where\nit spreads out\nand slows down\nover "
    "sand, mud\nand stones",
    "a typed quiz": "Which, of these, is red?\nA) Mars, a planet\nB) Sirius, a star\n"
    "Which, of these, is blue?\nA) Earth, a planet\nB) Vega, a star",
    "marks as options": as_csv(
        [[text, a, "wrong", b, "right", c] for text, (a, b, c, _), _ in BANK]
    ),
    "too many options": as_csv(
        [[text, *options, *(f"Not {one}" for one in options)] for text, options, _ in BANK]
    ),
    "a form": "Name: Ann\nClass: 4B\nDate: today",
    "a table in prose": "Term|Meaning\nsun|star\nmoon|rock\n" + "And so the story goes on.\n" * 9,
    "notes": "Rivers\n- long, slow\n- deep, wide, cold\nSeas\n- salt, blue\n- big, wild, old\n"
    "Lakes\n- calm, flat\n- high, small, dark, still\n- green, warm",
    "one front": "Sun\tstar\nSun\tlight\n",
}


@pytest.mark.parametrize("name", NO_TABLES)
def test_no_advice_is_given_that_would_play_nonsense_or_nothing(name):
    stop = obstacle(read(NO_TABLES[name]))
    assert not re.search("--flashcards|--first-is-right", stop.message if stop else "")


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("sun,güneş\nmoon,ay\nstar,yıldız", {"flashcards", "typed"}),
        (f"sun\t{'hot ' * 40}\nmoon\t{'cold ' * 40}", {"flashcards"}),
        ("What do bees make?,honey.\nWhat do cows give?,milk.", {"flashcards", "typed"}),
        (as_csv([row[:-1] for row in rows()]), {"first-is-right"}),
    ],
)
def test_advice_works(text, advice):
    assert set(re.findall(r"--([\w-]+)", obstacle(read(text)).message)) == advice
    assert all(read(text, **{way.replace("-", "_"): True}).questions for way in advice)


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".qtbank"])
def test_a_left_out_row_keeps_its_answer_through_an_export(suffix, tmp_path):
    faulty = [["What is 12 × 12?", "", "", "", "", "144"], ["Which?", "x", "y", "", "", "A, C"]]
    saved = [entry.item for entry in entries_of(read([HEADER, *rows(), *faulty]))]
    export(saved, tmp_path / f"bank{suffix}")
    again = [each.draft for each in read_file(tmp_path / f"bank{suffix}").problems if each.draft]
    notes = [draft.explanation.text for draft in again]
    assert notes == ["The answer in the file: 144", "The answer in the file: A, C"]


def test_a_left_out_question_of_a_typed_quiz_keeps_its_answer_and_not_its_number():
    asked = "1. What is 2 + 2?\nA) 3\nB) 4\nANSWER: B\n2. What is 12 × 12?\nA) 122\nB) 124\n"
    (draft,) = [each.draft for each in read(asked + "ANSWER: 144").problems if each.draft]
    assert draft.body.text == "What is 12 × 12?"
    assert draft.explanation.text == "The answer in the file: 144"


def test_a_long_explanation_is_cut_and_costs_no_row():
    reading = read([[*HEADER, "Explanation"], [*rows()[0], "Because. " * 500]])
    assert Draft.of(reading.questions[0]).explanation.text.endswith("…")
    assert warnings(reading) == ["The explanation is too long, so its end is cut off."]


@pytest.mark.parametrize("game", ["diamond", "snakes"])
def test_the_record_of_a_game_is_not_read_as_questions(game):
    with pytest.raises(BadInputError, match="record of a game"):
        read_file(ROOT / f"tests/formats/1/{game}-record.json")


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("resources/translations/*.ts")), ids=lambda p: p.name
)
def test_a_report_is_known_in_every_language(path):
    context = next(one for one in parse(path).iter("context") if one.findtext("name") == "reports")
    words = [one.findtext("translation") for one in context.iter("message")]
    with pytest.raises(BadInputError, match="report of progress"):
        read([words, words])
