"""Whatever may mark the right option comes through, and what marks nothing does not."""

import pytest

from qtgames.banks.lines.line import Look
from qtgames.rules.questions.content import Emphasis
from tests.banks.lines.pdf.pages import (
    HEIGHT,
    box,
    column,
    line,
    lines,
    marked,
    note,
    ring,
    text,
    texts,
)

OTHERS = column(50, 150, ["1. Which is in Italy?", "A) Paris", "", "C) Oslo"])
ROME = text(50, 178, "B) Rome")
BOLD, UNDERLINED = Look(Emphasis.BOLD), Look(Emphasis.UNDERLINE)
YELLOW = Look(highlight="#ffff00")


@pytest.mark.parametrize(
    ("drawn", "look"),
    [
        (text(50, 178, "B) Rome", "bold"), BOLD),
        (text(50, 178, "B) Rome", before="2 Tr"), BOLD),
        (ROME + text(50.3, 178, "B) Rome"), BOLD),
        (text(50, 178, "B) Rome", "italic"), Look(Emphasis.ITALIC)),
        (text(50, 178, "B) Rome", before="1 0 0 rg"), Look(colour="#ff0000")),
        (ROME + box(50, 179, 44, 0.6, "f"), UNDERLINED),
        (ROME + line((50, 180), (94, 180)), UNDERLINED),
        (ROME + line((50, 175), (94, 175)), Look(is_struck=True)),
        (box(49, 168, 46, 13, "f", "1 1 0") + ROME, YELLOW),
        (box(40, 168, 500, 13, "f", "1 1 0") + ROME, YELLOW),
    ],
)
def test_a_marked_option(drawn, look):
    found = lines(OTHERS + drawn)
    assert (len(found), marked(found)) == (4, {"B) Rome": look})


@pytest.mark.parametrize(
    ("kind", "look"),
    [("Highlight", YELLOW), ("Underline", UNDERLINED), ("Circle", YELLOW)],
)
def test_a_mark_made_in_a_viewer(kind, look):
    found = lines(OTHERS + ROME, notes=note(kind, 48, 168, 48, 13, "/C[1 1 0]"))
    assert marked(found) == {"B) Rome": look}


def test_a_ring_round_a_letter():
    assert marked(lines(OTHERS + ROME + ring(55, 174, 7))) == {"B)": Look(highlight="#ff0000")}


def test_borders_and_the_paper_mark_nothing():
    page = box(0, 0, 595, 842, "f", "1 1 .8") + OTHERS + ROME
    assert marked(lines(page + line((40, 181), (550, 181)) + box(40, 130, 500, 80))) == {}


def test_a_tick_that_is_drawn_or_inked_but_not_a_cross():
    tick = (100, 174), (103, 178), (110, 168)
    ink = " ".join(f"{x} {HEIGHT - y}" for x, y in tick)
    inked = note("Ink", 100, 168, 10, 10, f"/InkList[[{ink}]]")
    assert texts(OTHERS + ROME + line(*tick))[2] == "B) Rome ✓"
    assert texts(OTHERS + ROME, notes=inked)[2] == "B) Rome ✓"
    crossed = lines(OTHERS + ROME + line((100, 170), (108, 178)) + line((100, 178), (108, 170)))
    assert (crossed[2].text, len(crossed[2].warnings)) == ("B) Rome", 1)


def test_drawn_buttons_and_bullets():
    page = text(50, 150, "Which?") + column(70, 164, ["Paris", "Rome", "Oslo"])
    page += ring(58, 160, 5) + ring(58, 174, 5) + ring(58, 174, 2.5, "f") + ring(60, 188, 2, "f")
    assert texts(page) == ["Which?", "☐ Paris", "☒ Rome", "• Oslo"]


def test_a_form_and_a_typed_note():
    notes = note("Widget", 36, 155, 10, 10, "/AS/Off") + note("Widget", 36, 169, 10, 10, "/AS/Yes")
    notes += note("FreeText", 50, 200, 90, 14, "/Contents(Answer: B)")
    found = texts(OTHERS + ROME, notes=notes)
    assert found[1:] == ["☐ A) Paris", "☒ B) Rome", "C) Oslo", "Answer: B"]


def test_a_ruled_blank():
    page = text(50, 150, "Ice is") + line((82, 151), (130, 151)) + text(134, 150, "water.")
    assert texts(page) == ["Ice is _____ water."]
