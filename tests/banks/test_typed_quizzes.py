"""Aiken as it comes out of a word processor."""

import pytest

from tests.banks.samples import left_out, played, read

SKY = [("Sky?", ("red", "blue", "green", "pink"), 1)]


@pytest.mark.parametrize(
    "text",
    [
        "Sky?\nA) red B) blue C) green D) pink\nANSWER: B",
        "Sky?\nA. red\tB. blue\tC. green\tD. pink\nAnswer - B",
        "Sky?\n(a) red   (b) blue\n(c) green   (d) pink\nANSWER B",
        "Sky?\nA) red    C) green\nB) blue   D) pink\nANSWER: B",
        "1. Sky? A) red B) blue C) green D) pink\nANSWER: B",
        "Q1: Sky?\na) red\n*b) blue\nc) green\nd) pink",
        "Sky?\nА) red\nБ) blue\nВ) green\nГ) pink\nОтвет: Б",
        "1、Sky?\nA、red\nB、blue\nC、green\nD、pink\n答案：B",
        "Sky?\nأ) red\nب) blue\nج) green\nد) pink\nالإجابة: ب",
    ],
)
def test_every_layout_gives_the_same_question(text):
    reading = read(text)
    assert (played(reading), reading.problems) == (SKY, ())


@pytest.mark.parametrize(
    "options",
    [
        ("Susan B. Anthony", "Arthur C. Clarke"),
        ("Arthur C. Clarke", "Franklin D. Roosevelt"),
        ("Mark Twain", "Arthur C. Clarke"),
    ],
)
def test_an_initial_begins_no_option(options):
    assert played(read("Who?\nA. {}\nB. {}\nANSWER: B".format(*options))) == [("Who?", options, 1)]


def test_a_figure_is_the_text_unless_it_could_be_another_options_place():
    reading = read("4 + 4?\nA) 6\nB) 8\nAnswer: 8\n\n1 + 1?\nA) 2\nB) 3\nAnswer: 2\n")
    assert (played(reading), left_out(reading)) == ([("4 + 4?", ("6", "8"), 1)], [6])


def test_a_star_and_a_key_must_agree():
    assert left_out(read("Sky?\n*A) red\nB) blue\nANSWER: B")) == [1]


def test_gift_that_quotes_a_typed_quiz_is_still_gift():
    reading = read("Sky? a) red b) blue {\n// Answer: b\n~a\n=b\n####Answer: b\n}")
    assert played(reading) == [("Sky? a) red b) blue", ("a", "b"), 1)]
