"""Reading GIFT."""

import pytest

from qtgames.banks.drafts import Draft
from qtgames.banks.reading import read_file
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.keys import Kind
from tests.banks.samples import played, read, right, warnings
from tests.pictures import flat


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
        ('He said "{~=hi ~bye}".', ('He said "_____".', ("hi", "bye"), 0)),
        ("A quarter is {=25 ~50} %.", ("A quarter is _____ %.", ("25", "50"), 0)),
        ('Red? {=Ruby ~Sky}";', ("Red?", ("Ruby", "Sky"), 0)),
        (
            r"\(\frac{1}{2} \neq x\)? {~\(x=1\) =$x=2$}",
            (r"\(\frac{1}{2} \neq x\)?", (r"\(x=1\)", "$x=2$"), 1),
        ),
        ("[html]<pre>if a\\:\n    b</pre>{=1 ~2}", ("if a:\n    b", ("1", "2"), 0)),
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
        ("{#four}", "not a number"),
        ("{#4:wide}", "tolerance"),
        ("{=a*b}", "any letters"),
        ("{=*}", "any letters"),
        ("{=a} and {=b}", "one gap"),
        ("Read this.", "passage"),
        ("{a ~b}", "must begin"),
        ("{=1+1=2 ~3}", "bare ="),
        ("{\n=a\n~b#No, x=1\n}", "bare ="),
        ("{~=SUM() ~=MAX() =Count}", "bare ="),
        ("{=a -> 1 =b -> 2}", "matching"),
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


@pytest.mark.parametrize(
    ("answers", "kind", "accepted", "tolerance", "warning"),
    [
        ("~%50%a ~%-100%b ~%50%c", Kind.SEVERAL, ["a", "c"], 0, ""),
        ("=a =b ~c", Kind.SEVERAL, ["a", "b"], 0, "All of them"),
        ("=a ~%50%b ~c", Kind.ONE, ["a"], 0, "part of the marks"),
        ("ice", Kind.TEXT, ["ice"], 0, ""),
        (r"=ice#Yes =%100%a\=b =2\*3", Kind.TEXT, ["ice", "a=b", "2*3"], 0, ""),
        ("1:SA:=ice~=snow", Kind.TEXT, ["ice", "snow"], 0, ""),
        ("=ice =%50%snow =%0%*#No", Kind.TEXT, ["ice"], 0, "part of the marks"),
        ("=*ice* =sn*w =hail", Kind.TEXT, ["hail", "ice"], 0, "any letters"),
        ("#6", Kind.NUMBER, ["6"], 0, ""),
        ("#3.14:0.005#Yes", Kind.NUMBER, ["3.14"], 0.005, ""),
        ("#-0.1..0.2", Kind.NUMBER, ["0.05"], 0.15, ""),
        ("#\n=2:0\n=-2:0\n~#No", Kind.NUMBER, ["2", "-2"], 0, ""),
        ("#=1822:0 =%50%1822:2", Kind.NUMBER, ["1822"], 0, "part of the marks"),
        ("#=3.14:0 =3:0.5", Kind.NUMBER, ["3"], 0.5, ""),
        ("#=1:0.1 =9:2", Kind.NUMBER, ["1", "9"], 0.1, "tolerances differ"),
        ("#=%0%4:0 =5:2", Kind.NUMBER, ["5"], 2, "marked as wrong"),
    ],
)
def test_every_kind_of_answer(answers, kind, accepted, tolerance, warning):
    reading = read(f"::Title::It is {{{answers}}} here.")
    [draft] = map(Draft.of, reading.questions)
    assert (draft.body.text, draft.kind, draft.tolerance) == ("It is _____ here.", kind, tolerance)
    assert [draft.option_texts[at] for at in draft.answers] == accepted
    assert [warning in each for each in warnings(reading)] == [True] * bool(warning)


@pytest.mark.parametrize(
    "answers", ["T#No#So.", "F#So.", "T#No#Yes####So.", "~a#No =b#So.", "=a#So.", "#1#So."]
)
def test_feedback_becomes_the_explanation(answers):
    assert read(f"Is it? {{{answers}}}").questions[0].explanation.text == "So."


@pytest.mark.parametrize(
    ("tags", "category"),
    [
        ("[tag:chapter 1] [tag:difficult]", Category.DIFFICULT),
        ("[tag:Unit 3] [tag:hard water] [tag:1]", Category.MODERATE),
        ("[tag:zor]", Category.DIFFICULT),
        ("[tag:difficulty: 1]", Category.EASY),
    ],
)
def test_only_a_tag_that_names_a_difficulty_sets_it(tags, category):
    assert read(f"// {tags}\nIs it? {{T}}").questions[0].category == category


def test_categories_give_topics_that_stay_apart():
    filed = {
        "Standard für Kurs": ("", Category.MODERATE),
        "MAT101 için varsayılan": ("", Category.MODERATE),
        "Default for Maths/Sets &amp; Logic": ("Sets & Logic", Category.MODERATE),
        "Fractions/Easy": ("Fractions", Category.EASY),
        "Week 1/Quiz": ("Week 1 / Quiz", Category.MODERATE),
        "Week 2/Quiz": ("Week 2 / Quiz", Category.MODERATE),
    }
    text = "".join(f"$CATEGORY: $course$/top/{path}\n\nIs it? {{T}}\n\n" for path in filed)
    assert [(each.topic, each.category) for each in read(text).questions] == [*filed.values()]


def test_semicolons_do_not_make_it_a_table():
    text = "$CATEGORY: a&lt;b &amp; c&gt;d a&lt;b &amp; c&gt;d a\n\n::a; b;::[html]a; b; c {#1}"
    assert right(read(text)) == ["1"]


def test_a_picture_is_found_beside_the_file(tmp_path):
    (tmp_path / "red.png").write_bytes(flat("red"))
    (tmp_path / "a.gift").write_text(
        '[html]Red?<img src\\="@@PLUGINFILE@@/red.png">{T}\n\n[markdown]Blue? ![](blue.png){F}'
    )
    reading = read_file(tmp_path / "a.gift")
    assert [len(question.body.pictures) for question in reading.questions] == [1]
    assert "“blue.png” is missing. There is no such picture" in reading.problems[0].message
