"""A PDF as a question file: what is played, and what is refused with the reason."""

import random

import pytest

from qtgames.banks.choices import NO_CHOICES
from qtgames.banks.limits import MOST_PDF_PAGES
from qtgames.banks.reading import read_content
from qtgames.errors import BadInputError
from tests.banks.lines.pdf.pages import column, document, image, pdf, question, text, texts
from tests.banks.samples import read, right

QUIZ = column(50, 150, [*question(1), *question(2), "Answers: 1. B 2. C"])
SCAN = image(0, 0, 595, 842, "dddddd")
LOCK = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'ab' * 32}>/U<{'cd' * 32}>>>"


def test_a_quiz_is_played():
    reading = read(pdf(QUIZ))
    assert (reading.format_name, right(reading), reading.problems) == ("PDF", ["Rome", "Oslo"], ())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (pdf(SCAN, SCAN + text(50, 800, "Scanned with a phone")), "is a scan"),
        (pdf(column(50, 150, ["\x37\x4b\x48\x03\x46\x44\x57"] * 9, font="unmapped")), "its fonts"),
        (pdf(QUIZ, trailer=LOCK), "locked with a password"),
        (pdf(QUIZ)[:60], "damaged or cut short"),
        (pdf(""), "are empty"),
        (pdf(*[""] * (MOST_PDF_PAGES + 1)), "over the limit of 2,000 pages"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(content, cause):
    with pytest.raises(BadInputError, match=cause):
        read(content)


def test_scanned_pages_among_others_are_named():
    problems = read(pdf(QUIZ, SCAN, SCAN, "", SCAN)).problems
    assert problems[0].message == "Pages that are only pictures are not read: 2–3, 5."


def test_a_scan_whose_text_was_recognised_is_read_with_a_warning():
    found = document(pdf(SCAN + column(50, 150, question(1) + question(2), before="3 Tr")))
    assert (len(found.lines), "recognised" in found.warnings[0]) == (8, True)


def test_a_crash_costs_only_the_child(sabotage):
    sabotage("import os, pypdfium2; pypdfium2.PdfDocument = lambda content: os._exit(3)")
    with pytest.raises(BadInputError, match=r"The PDF reader crashed \(status 3\)"):
        texts(QUIZ)


def test_it_can_be_cancelled_while_the_child_is_stuck(sabotage):
    sabotage("import time; time.sleep(600)")
    reports = []

    def progress(fraction):
        reports.append(fraction)
        if len(reports) > 3:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        read_content(pdf(QUIZ), NO_CHOICES, progress)


def test_odd_numbers_on_a_page_crash_nothing():
    chance, words = random.Random(5), (QUIZ + image(60, 400, 90, 60)).split(" ")
    pages = []
    for _ in range(60):
        page = list(words)
        for at in chance.sample(range(len(page)), 12):
            page[at] = chance.choice(["0", "-1", "1e9", "99999999", "0.0001", "cm", "re f", "Tz"])
        pages.append(" ".join(page))
    assert document(pdf(*pages)).lines
