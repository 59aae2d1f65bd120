"""Typed quizzes as people leave them: pasted, mistyped, or with lines that look like keys."""

import pytest

from qtgames.banks.choices import NO_CHOICES
from qtgames.banks.lines.line import Line, Run
from qtgames.banks.quiz.reader import read_lines
from qtgames.banks.source import Source
from tests.banks.samples import left_out, played, right

SKY, GRASS = "1. Sky?\nA) red\nB) blue\n", "2. Grass?\nA) green\nB) pink\n"
BOTH = [("Sky?", ("red", "blue"), 1), ("Grass?", ("green", "pink"), 0)]


def read(text, progress=None):
    rows = text.split("\n")
    lines = [
        Line(at + 1, (Run(row),), follows_gap=at > 0 and not rows[at - 1])
        for at, row in enumerate(rows)
        if row
    ]
    return read_lines(lines, Source(b"", NO_CHOICES, progress))


def options_left_out(reading):
    return [each.draft.option_texts for each in reading.problems if each.left_out]


@pytest.mark.parametrize(
    "text",
    [
        "1. Sky?\n\n○\nred\n✓\nblue\n\n2. Grass?\n\n✓\ngreen\n○\npink",
        f"{SKY}\n✅ Correct answer: B\n\n{GRASS}\n✅ Correct answer: A",
        f"{SKY}\nAntwort 1: B) blue\n\n{GRASS}\nAntwort 2: A) green",
        f"{SKY}{GRASS}\nAnswer 1: B\nAnswer 2: A",
        f"{SKY}Show answer\nAnswer: B\n{GRASS}Show answer\nAnswer: A",
        "Q1. Sky?\n1) red\n2) blue\n정답: 2번\nQ2. Grass?\n1) green\n2) pink\n정답: 1번 (green)",
        "1. Sky?\n.a. red\nb. blue\nAnswer: b\n2. Grass?\na. green\nb. pink\nAnswer: a",
        "1. Sky?\nA . red\tB. blue\nAnswer: B\n2. Grass?\nA. green\tB. pink\nAnswer: A",
        "1. Sky?\nA．red\tB. blue\nAnswer: B\n2. Grass?\nA. green\tB．pink\nAnswer: A",
        f"{SKY}\nb) Blue.\n{GRASS}\na)Green",
        "### Colours\n1. **Sky?**\n- A) red\n- B) blue\n2. **Grass?**\n- A) green\n- B) pink\n\n"
        "Answers:\n1. **Sky?**\n- B) blue\n2. **Grass?**\n- A) green",
    ],
)
def test_the_keys_are_found_and_nothing_else_is_shown(text):
    reading = read(text)
    assert played(reading) == BOTH
    assert not any(question.explanation.text for question in reading.questions)


@pytest.mark.parametrize(
    "text",
    [
        "1. Sky?\nred\n○\nblue\n✓\ngrey\n○\n2. Grass?\ngreen\n✓\npink\n○\ngrey\n○",
        "1. Legs?\n.a. 1\nb. 2\nc. 4\n2. Wings?\na. 2\nb. 4\nc. 6",
        "1. Sky?\nred\nblue\ngrey\npink\n2. Angle?\n30\n45\n60\n0\n3. Sea?\nwet\ndry\nhot\nold",
        f"{SKY}{GRASS}3. Sea?\nA) wet\nB) dry\nZork: A",
        "1. Why is the sky blue?\nAnswer: For these reasons:\nLight scatters.",
        "1. Flags are ___ and ___.\nAnswer:\nBlank 1: red\nBlank 2: white",
        "1. ✓\nA) red\nB) blue\nAnswer: B",
    ],
)
def test_what_only_looks_like_a_question_with_its_key_is_not_played(text):
    assert not read(text).questions


def test_marks_over_options_of_one_letter_are_no_key_lines():
    assert right(read("1. Snow is hot.\n○\nV\n✓\nF\n2. Ice is cold.\n✓\nV\n○\nF")) == ["F", "V"]


def test_the_points_of_an_explanation_are_no_question():
    reading = read(
        f"{SKY}Answer: B\n{GRASS}Answer: A\n3. Ice?\nA) hot\nB) cold\nAnswer: B\n"
        "Round 1\nSea?\n1. dry\n2. wet\nAnswer: wet\nThe sea:\n• ✅ is deep\n• ✅ is salty\n"
        "Round 2\nSun?\n1. hot\n2. cold\nAnswer: hot"
    )
    assert played(reading)[3:] == [
        ("Round 1\nSea?", ("dry", "wet"), 1),
        ("Round 2\nSun?", ("hot", "cold"), 0),
    ]


def test_a_numbered_explanation_follows_its_numbered_key():
    reading = read(f"{SKY}Answer 1: B\nExplanation 1: Air.\n{GRASS}Answer 2: A")
    assert played(reading) == BOTH
    assert reading.questions[0].explanation.text == "Air."


def test_a_line_of_answers_to_pick_from_is_no_key():
    offer = "C) grey\nAnswers: 1) a; 2) b; 3) a, c.\n"
    text = SKY + offer + GRASS + offer
    assert options_left_out(read(text)) == [("red", "blue", "grey"), ("green", "pink", "grey")]
    assert left_out(read(f"{text}\nKey\n1. 3\n2. 3")) == [1, 6]


@pytest.mark.parametrize(("gap", "keys"), [("   ", ["blue", "green", "wet"]), (" ", [])])
def test_an_options_own_letter_marks_it_only_if_it_is_set_apart(gap, keys):
    text = "1. Sky?\na. red\nb. blue_B\n2. Grass?\na. green_A\nb. pink\n3. Sea?\na. wet_A\nb. dry"
    assert right(read(text.replace("_", gap))) == keys


def test_an_option_may_name_two_others():
    reading = read("1. Pets?\n☐ cat\n☐ dog\n☒ Both (a) & (b)\n☐ none")
    assert played(reading) == [("Pets?", ("cat", "dog", "Both (a) & (b)", "none"), 2)]


def test_the_stars_of_powers_are_not_markdown():
    text = "".join(f"{n}. Is it {n}**2**3?\nA) yes\nB) no\nAnswer: A\n" for n in (1, 2, 3))
    assert played(read(text))[2][0] == "Is it 3**2**3?"


def test_progress_is_reported_while_the_questions_are_checked():
    reports = []
    read("".join(f"{n}. Sky {n}?\nA) x\nB) y\nAnswer: B\n" for n in range(1, 401)), reports.append)
    assert len({done for done in reports if done > 0.8}) >= 3
