from tests.banks.packages.building import activity, h5p, keys, multi_choice, png, reasons
from tests.banks.samples import read


def test_every_kind_in_a_set_is_played_or_left_out():
    picture = activity("Image", file={"path": "images/a.png#tmp"}, alt="A square")
    questions = [
        multi_choice("<p>Odd?</p>", "2", "*3", media={"type": picture}),
        multi_choice("Even?", "*2", "3", "*4"),
        activity(
            "TrueFalse",
            question="Ice sinks.",
            correct="false",
            behaviour={"feedbackOnCorrect": "It floats."},
        ),
        activity("Blanks", questions=["Grass is *green/verdant:a colour*.", "*a* and *b*"]),
        activity("DragQuestion", "Sort them", elements=[activity("AdvancedText", text="x")]),
    ]
    content = h5p(
        activity("QuestionSet", "Mix", questions=questions), {"content/images/a.png": png()}
    )
    reading = read(content)
    assert keys(reading) == [
        ("ONE", ["3"]),
        ("SEVERAL", ["2", "4"]),
        ("ONE", ["False"]),
        ("TEXT", ["green", "verdant"]),
    ]
    first, _, third, fourth = reading.questions
    assert (first.topic, first.body.pictures[0].description) == ("Mix", "A square")
    assert (third.explanation.text, fourth.body.text) == ("It floats.", "Grass is _____.")
    assert reasons(reading) == [
        "A question can have one gap to fill. This has 2.",
        "A question of the kind “Drag Question” cannot be played.",
    ]


def test_the_first_of_a_single_choice_is_right_but_does_not_stay_first():
    listed = [{"question": f"{n}?", "answers": [f"yes {n}", "no", "never"]} for n in range(12)]
    reading = read(h5p(activity("SingleChoiceSet", choices=listed)))
    assert keys(reading) == [("ONE", [f"yes {n}"]) for n in range(12)]
    assert len({each.key.right_options for each in reading.questions}) == 3


def test_a_book_that_is_mostly_text_gives_its_questions():
    texts = [activity("AdvancedText", text="word " * n) for n in range(1, 30)]
    video = activity("InteractiveVideo", assets=[{"action": multi_choice("Odd?", "2", "*3")}])
    chapter = activity("Column", "Sums", content=[{"content": each} for each in (*texts, video)])
    libraries = {f"H5P.Library/{n}.js": "" for n in range(3000)}
    reading = read(h5p(activity("InteractiveBook", "Book", chapters=[chapter]), libraries))
    assert [each.topic for each in reading.questions] == ["Sums"]
    assert reading.passed_over[0].text.startswith("word · word word")


def test_cards_are_played_beside_questions():
    cards = [{"text": "Farbe", "answer": "colour/color"}, {"text": "0.5 + 0.25", "answer": "3/4"}]
    content = [activity("Flashcards", cards=cards), multi_choice("Odd?", "2", "*3")]
    package = h5p(activity("Column", content=content))
    assert (len(read(package).questions), read(package).offers_typed) == (1, True)
    assert sorted(keys(read(package, typed=True))) == [
        ("NUMBER", ["3/4"]),
        ("ONE", ["3"]),
        ("TEXT", ["colour", "color"]),
    ]
