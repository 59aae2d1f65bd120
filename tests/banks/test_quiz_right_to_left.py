"""Quizzes in Arabic, Persian and Hebrew, with the habits that their authors have."""

import pytest

from qtgames.rules.questions.category import Category
from tests.banks.samples import left_out, played, read, right
from tests.samples import drafts

ARABIC = [("ما لون السماء؟", ("أحمر", "أزرق"), 1), ("ما لون العشب؟", ("أخضر", "بني"), 0)]
PERSIAN = [("آسمان چه رنگ است؟", ("قرمز", "آبی"), 1), ("چمن چه رنگ است؟", ("سبز", "زرد"), 0)]
HEBREW = [("מה צבע השמים?", ("אדום", "כחול"), 1), ("מה צבע הדשא?", ("ירוק", "חום"), 0)]


def typed(bank, layout, letters, figures="12"):
    return "".join(
        layout.format(n=figure, text=text, a=a, b=b, key=letters[key])
        for figure, (text, (a, b), key) in zip(figures, bank, strict=True)
    )


@pytest.mark.parametrize(
    ("bank", "layout", "letters", "figures"),
    [
        (ARABIC, "س{n}: {text}\nأ- {a}\nب- {b}\nالجواب: ({key})\n", "أب", "١٢"),
        (ARABIC, "السؤال رقم {n}\n{text}\nأ) {a}\nب) {b}\nالإجابة الصحيحة هي: {key}\n", "أب", "12"),
        (
            ARABIC,
            "\u200f{n}. {text}\n\u202bأ) {a}\u202c\n\u200fب\u200f) {b}\nالإجابة: \u200f{key}\n",
            "أب",
            "12",
        ),
        (PERSIAN, "{n}- {text}\nالف) {a}\tب) {b}\nپاسخ: گزینه {key}\n", ("الف", "ب"), "۱۲"),
        (PERSIAN, "{n}- {text}\n۱) {a}\n۲) {b}\nپاسخ درست: گزینه {key}\n", "۱۲", "۱۲"),
        (HEBREW, "שאלה מספר {n}:\n{text}\nא. {a}\nב. {b}\nהתשובה הנכונה: {key}'\n", "אב", "12"),
        (HEBREW, ".{n} {text}\nא. {a}\nב. {b}\nהתשובה הנכונה היא {key}׳\n", "אב", "12"),
    ],
)
def test_the_labels_and_keys_are_found(bank, layout, letters, figures):
    reading = read(typed(bank, layout, letters, figures))
    assert (played(reading), reading.problems) == (bank, ())


@pytest.mark.parametrize(
    ("key", "options", "place"),
    [
        ("الجواب: صواب", ("صواب", "خطأ"), 0),
        ("پاسخ: نادرست", ("درست", "نادرست"), 1),
        ("תשובה: לא נכון", ("נכון", "לא נכון"), 1),
    ],
)
def test_true_and_false_are_known(key, options, place):
    assert played(read(f"1. 2 < 3\n{key}")) == [("2 < 3", options, place)]


@pytest.mark.parametrize("key", ["أ و ج", "أ، ج"])
def test_a_key_may_name_several(key):
    [draft] = drafts(read(f"1. الزوجي؟\nأ) ٢\nب) ٣\nج) ٤\nالإجابة: {key}").questions)
    assert (draft.option_texts, draft.answers) == (("٢", "٣", "٤"), (0, 2))


def test_a_difficulty_and_a_reason_stay_out_of_the_question():
    layout = (
        "### السؤال {n} (صعب)\n{text}\nأ) {a}  ب) {b}\n**الإجابة: {key}**\n**التعليل:** الضوء\n\n"
    )
    reading = read(typed(ARABIC, layout, "أب"))
    assert played(reading) == ARABIC
    found = {(each.category, each.explanation.text) for each in reading.questions}
    assert found == {(Category.DIFFICULT, "الضوء")}


def test_a_verdict_in_brackets_is_the_key_of_its_statement():
    reading = read("(صح) الشمس نجم كبير.\n\n(خطأ) الحوت سمكة كبيرة. (هو من الثدييات).")
    assert [(text, place) for text, _, place in played(reading)] == [
        ("الشمس نجم كبير.", 0),
        ("الحوت سمكة كبيرة.", 1),
    ]
    assert reading.questions[1].explanation.text == "هو من الثدييات"


def test_text_that_was_copied_from_a_pdf_has_its_labels_turned_back():
    reading = read(
        ".1 מה מודד זמן )בערך(?\nא. שעון\nGPS .ב\n\n.2 מה מראה מקום?\nא. שעון\n.GPS .ב\n\n"
        "תשובות\n1. א\n2. ב"
    )
    assert (right(reading), left_out(reading)) == (["שעון", "GPS"], [])
    assert played(reading)[0][0] == "מה מודד זמן (בערך)?"


def test_options_that_were_copied_from_the_left_are_put_in_order():
    text = ".1 מה מודד זמן?\nGPS .א USB .ב\n\n.2 מה מראה מקום?\nא. שעון יד\n.GPS מקלט .ב\n"
    options = [options for _, options, _ in played(read(text, first_is_right=True))]
    assert options == [("GPS", "USB"), ("שעון יד", "מקלט GPS")]
