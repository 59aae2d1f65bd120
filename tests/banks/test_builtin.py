"""Checks the built-in banks' files themselves, apart from the reader that the app uses."""

import csv
import re
import zipfile
from collections import Counter, defaultdict
from itertools import combinations

import pytest

from qtgames import assets
from qtgames.banks.builtin import builtin_banks, count_written
from qtgames.banks.reading import read_file
from qtgames.banks.writing import export
from qtgames.content.pictures import store
from qtgames.rules.questions.category import Category
from tests.samples import QuestionText, as_text

HEADER = (
    "Question no,question category,question text,option a,option b,option c,option d,"
    "correct choice,topic,explanation"
)
PICTURE_HEADER = ",picture,picture description"
OPTIONS_HEADER = "".join(f",picture {each},picture {each} description" for each in "abcd")
MORE_HEADER = {
    "ages-7-8": PICTURE_HEADER + OPTIONS_HEADER,
    "ages-9-11": PICTURE_HEADER + OPTIONS_HEADER,
    "ages-12": PICTURE_HEADER,
}
LEAST_WITH_PICTURES = {"ages-7-8": 2 / 5, "ages-9-11": 1 / 3, "ages-12": 1 / 8}
BY_AGE = ("ages-7-8", "ages-9-11", "ages-12")
ENGLISH = ("general", *BY_AGE)
TOPICS = {
    **dict.fromkeys(
        ENGLISH, "Mathematics Science Nature Geography History Language Computing Arts"
    ),
    "genel": "Matematik Fen Doğa Coğrafya Tarih Türkçe Bilişim Sanat",
    "cultura": "Matemáticas Ciencias Naturaleza Geografía Historia Lengua Informática Arte",
    "maalumat": "الرياضيات العلوم الطبيعة الجغرافيا التاريخ اللغة الحاسوب الفنون",
}
LEAST_IN_A_CATEGORY = {
    "general": 150,
    "genel": 40,
    "cultura": 56,
    "maalumat": 49,
    **dict.fromkeys(BY_AGE, 112),
}
REFERS_TO_OTHERS = (
    r"\b(the above|of these|both|hepsi|hiçbiri|ikisi de|yukarıdaki\w*"
    r"|anteriores|amb[ao]s|ningun[ao]|ما سبق|كلاهما)\b"
)


@pytest.fixture(scope="module", params=TOPICS)
def name(request):
    return request.param


def rows_of(name):
    with (assets.BANKS / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file, strict=True))


def question_in(row):
    _, level, text, *options, key, topic, why = row[:10]
    if not any(options):
        options = [f"[{description}]" for description in row[13::2]]
    return QuestionText(text, tuple(options), "abcd".index(key), Category(int(level)), topic, why)


def questions_of(name):
    return [question_in(row) for row in rows_of(name)[1:]]


def pictures_in(row):
    """Each file with its description."""
    return [pair for pair in zip(row[10::2], row[11::2], strict=True) if any(pair)]


def shown_words(question):
    return ["" if option.startswith("[") else option for option in question.options]


@pytest.fixture(scope="module")
def bank(name):
    return questions_of(name)


@pytest.fixture(params=Category)
def one_category(request, bank):
    return [question for question in bank if question.category == request.param]


def words(text):
    return re.findall(r"\w+", text.casefold())


def test_the_file_is_in_the_native_format(name):
    rows = rows_of(name)
    assert ",".join(rows[0]) == HEADER + MORE_HEADER.get(name, "")
    for row in rows:
        assert len(row) == len(rows[0]), row
        assert all((*row[:3], *row[7:10])), row
        assert all(row[3:7]) or (row[12:] and all(row[12:])), row
        assert all(cell == " ".join(cell.split()) for cell in row), row


def test_the_app_reads_every_question_as_it_is_written(name, bank):
    assert as_text(builtin_banks()[name].load()) == bank
    assert read_file(assets.BANKS / f"{name}.csv").problems == ()
    assert count_written(name) == len(bank)


@pytest.mark.parametrize("key", BY_AGE)
def test_each_picture_is_read_with_its_description(key):
    rows, questions = rows_of(key)[1:], builtin_banks()[key].load()
    assert sum(bool(each.pictures) for each in questions) >= LEAST_WITH_PICTURES[key] * len(rows)
    for row, question in zip(rows, questions, strict=True):
        assert all(map(all, pictures_in(row))), question
        descriptions = [description for _, description in pictures_in(row)]
        assert [each.description for each in question.pictures] == descriptions
        assert all(map(store.is_present, question.pictures)), question


@pytest.mark.parametrize("key", BY_AGE)
def test_a_description_never_names_the_right_option_alone(key):
    """The speaker button reads it aloud. Numbers and labels are part of what it must describe."""
    given_away = []
    for row in rows_of(key)[1:]:
        question, said = question_in(row), f" {' '.join(words(row[11]))} "
        names = [re.sub("^(an?|the) ", "", " ".join(words(each))) for each in question.options]
        named = [name for name in names if f" {name} " in said]
        if named == [names[question.answer]] and re.search("[a-z]{3}", named[0]):
            given_away.append((question.text, row[11]))
    assert given_away == []


def test_every_picture_that_is_shipped_is_asked_about():
    named = {file for key in BY_AGE for row in rows_of(key)[1:] for file, _ in pictures_in(row)}
    assert named == {f"pictures/{path.name}" for path in (assets.BANKS / "pictures").iterdir()}


@pytest.mark.parametrize("key", BY_AGE)
def test_an_export_holds_the_pictures(key, tmp_path):
    questions, path = builtin_banks()[key].load(), tmp_path / "bank.qtbank"
    assert not export(questions, path)
    assert read_file(path).questions == questions
    with zipfile.ZipFile(path) as archive:
        held = {archive.read(member) for member in archive.namelist()}
    assert {store.read(each) for question in questions for each in question.pictures} <= held


def test_the_easiest_questions_suit_a_child_who_has_just_learnt_to_read():
    for question in questions_of("ages-7-8"):
        if question.category == Category(1):
            assert len(question.text.split()) <= 10, question


def test_there_are_1500_english_questions():
    assert sum(len(builtin_banks()[key].load()) for key in ENGLISH) >= 1500


def test_each_category_has_enough_questions_spread_over_every_topic(name, one_category):
    topics = Counter(question.topic for question in one_category)
    assert len(one_category) >= LEAST_IN_A_CATEGORY[name]
    assert set(topics) == set(TOPICS[name].split())
    if name in BY_AGE:  # mathematics has the most to show in pictures
        assert min(topics.values()) >= 8, topics
        assert max(topics.values()) <= len(one_category) / 5, topics
    else:
        assert max(topics.values()) - min(topics.values()) <= 5, topics


def test_each_question_can_be_read_in_ten_seconds(bank):
    for question in bank:
        assert len(question.text) <= 80, question
        assert max(map(len, shown_words(question))) <= 25, question
        assert len(" ".join([question.text, *shown_words(question)]).split()) <= 26, question


def test_each_explanation_is_one_line_that_says_something_new(bank):
    for question in bank:
        known = words(f"{question.text} {question.options[question.answer]}")
        assert len(set(words(question.explanation)) - set(known)) >= 3, question
        assert len(question.explanation) <= 90, question


def test_options_differ_and_can_be_shuffled(bank):
    for question in bank:
        assert len({option.casefold() for option in question.options}) == 4, question
        for option in question.options:
            assert not re.search(REFERS_TO_OTHERS, option.casefold()), question


@pytest.mark.parametrize("name", BY_AGE)
def test_no_option_is_a_letter_that_labels_another(name):
    options = {option.upper() for question in questions_of(name) for option in question.options}
    assert not options & set("ABCD")


def test_position_does_not_give_the_answer_away(one_category):
    keys = Counter(question.answer for question in one_category)
    assert all(0.22 <= keys[place] / len(one_category) <= 0.28 for place in range(4)), keys


@pytest.mark.parametrize("extreme", [max, min])
def test_length_does_not_give_the_answer_away(one_category, extreme):
    """Picking the longest (or shortest) option is no better than chance, nor worth avoiding."""
    hits = []
    for question in one_category:
        lengths = [len(option) for option in shown_words(question)]
        if lengths.count(extreme(lengths)) == 1:
            hits.append(lengths[question.answer] == extreme(lengths))
    assert 0.18 <= sum(hits) / len(hits) <= 0.25


def test_the_right_number_is_not_mostly_a_middle_one(bank):
    ranks = [
        sorted(question.options, key=int).index(question.options[question.answer])
        for question in bank
        if all(option.isdecimal() for option in question.options)
    ]
    assert 0.4 <= sum(rank in (1, 2) for rank in ranks) / len(ranks) <= 0.6


@pytest.mark.parametrize(
    "keys", [ENGLISH, *((key,) for key in TOPICS if key not in ENGLISH)], ids=str
)
def test_no_question_repeats_even_in_other_words(keys):
    questions = [question for key in keys for question in questions_of(key)]
    texts = Counter(tuple(words(question.text)) for question in questions)
    assert [text for text, count in texts.items() if count > 1] == []
    by_answer = defaultdict(list)
    for question in questions:
        right = question.options[question.answer].casefold()
        by_answer[re.sub(r"^(an?|the) ", "", right)].append(question)
    for alike in by_answer.values():
        for first, second in combinations(alike, 2):
            ours, theirs = set(words(first.text)), set(words(second.text))
            assert len(ours & theirs) / len(ours | theirs) < 0.6, (first.text, second.text)


@pytest.mark.parametrize(
    ("text", "right"),
    [("What is the capital of Türkiye?", "Ankara"), ("What is the square root of 196?", "14")],
)
def test_the_two_classic_questions_are_there_with_true_keys(text, right):
    bank = as_text(builtin_banks()["general"].load())
    assert [question.options[question.answer] for question in bank if question.text == text] == [
        right
    ]
