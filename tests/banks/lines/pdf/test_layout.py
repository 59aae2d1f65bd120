"""A PDF's lines come in the order in which a person reads them."""

import pytest

from qtgames.banks.lines.line import Part, Place
from tests.banks.lines.pdf.pages import (
    HEIGHT,
    STEP,
    WIDTH,
    box,
    column,
    document,
    lines,
    pdf,
    question,
    text,
    texts,
)

LONG = "A car goes on a straight road for a long while, and then its driver lets it roll on till it"


def filled(*numbers):
    return [line for number in numbers for line in question(number) if line]


@pytest.mark.parametrize("lefts", [(50, 310), (40, 220, 400)])
@pytest.mark.parametrize("is_written_across", [False, True])
def test_columns_under_a_title(lefts, is_written_across):
    placed = [
        (at, x, line)
        for index, x in enumerate(lefts)
        for at, line in enumerate(question(2 * index + 1) + question(2 * index + 2))
        if line
    ]
    placed = sorted(placed) if is_written_across else placed
    title = "The second test of the year, on capitals and their countries"
    page = text(80, 120, title, size=16) + "".join(
        text(x, 160 + STEP * at, line) for at, x, line in placed
    )
    assert texts(page) == [title, *filled(*range(1, 2 * len(lefts) + 1))]


def test_options_side_by_side_are_no_columns():
    page, wanted = "", []
    for number in range(1, 5):
        y = 100 + 60 * number
        page += text(50, y, f"{number}. Which?")
        page += text(70, y + 14, "A) Paris, in France") + text(300, y + 14, "B) Rome, in Italy")
        page += text(70, y + 28, "C) Oslo, in Norway") + text(300, y + 28, "D) Riga, in Latvia")
        wanted += [f"{number}. Which?", "A) Paris, in France\tB) Rome, in Italy"]
        wanted += ["C) Oslo, in Norway\tD) Riga, in Latvia"]
    assert texts(page) == wanted


def test_options_in_two_parts_stay_whole_though_written_column_by_column():
    page = column(50, 150, ["A) Radiation", "B) Conduction", "C) Conduction"])
    page += column(200, 150, ["Convection", "Radiation", "Convection"])
    assert texts(page)[1] == "B) Conduction\tRadiation"


def test_answers_that_were_added_down_the_edge_stay_on_their_lines():
    page = column(50, 150, question(1) + question(2) + question(3))
    page += "".join(text(400, 150 + 5 * STEP * at, "Answer: B") for at in range(3))
    assert texts(page)[4] == "2. Which is number 2?\tAnswer: B"


def test_a_ruled_table_has_cells_and_goes_on_overleaf():
    def row(y, *cells):
        return "".join(
            box(50 + 150 * at, y, 150, 34) + column(54 + 150 * at, y + 13, cell)
            for at, cell in enumerate(cells)
        )

    first = row(600, ["Which of these cities is the", "capital?"], ["Paris"])
    found = lines(first + row(634, ["And this?"], ["Rome"]), row(150, ["Last?"], ["Oslo"]))
    assert [(each.text, each.place, each.is_wrapped) for each in found] == [
        ("Which of these cities is the", Place(1, 0, 0), True),
        ("capital?", Place(1, 0, 0), False),
        ("Paris", Place(1, 0, 1), False),
        ("And this?", Place(1, 1, 0), False),
        ("Rome", Place(1, 1, 1), False),
        ("Last?", Place(1, 2, 0), False),
        ("Oslo", Place(1, 2, 1), False),
    ]


def test_wrapping_gaps_indents_and_headings():
    page = text(50, 120, "Forces", size=16) + column(50, 160, [f"1. {LONG}", "stops. Why?"])
    page += column(70, 188, ["A) Friction", "B) Magic"]) + text(50, 230, "2. Next?")
    assert [(e.part, e.depth, e.follows_gap, e.is_wrapped) for e in lines(page)] == [
        (Part.HEADING, 1, False, False),
        (Part.BODY, 0, True, True),
        (Part.BODY, 0, False, False),
        (Part.BODY, 1, False, False),
        (Part.BODY, 1, False, False),
        (Part.BODY, 0, True, False),
    ]


def test_a_broken_word_is_mended_and_a_compound_keeps_its_hyphen():
    broken = [f"{LONG} decel-", "erates.", f"{LONG} well-", "known.", "It is well known."]
    assert texts(column(50, 150, broken))[:2] == [f"{LONG} decelerates.", f"{LONG} well-known."]


def test_headers_and_page_numbers_are_margins_but_a_last_answer_is_not():
    pages = [
        text(50, 50, "Year 7 science")
        + column(50, 130, [*question(n), "Answer: B"])
        + column(50, 680, [*question(n + 10), "Answer: B"])
        + text(280, 810, f"Page {n} of 3")
        for n in (1, 2, 3)
    ]
    margins = [each.text for each in document(pdf(*pages)).lines if each.part is Part.MARGIN]
    assert margins == [t for n in (1, 2, 3) for t in ("Year 7 science", f"Page {n} of 3")]


def test_a_watermark_and_unseen_text_join_no_line():
    page = column(50, 150, question(1)) + text(200, 178, "right", before="1 g")
    page += text(300, -400, "DRAFT", size=60, before="0.8 g .7 .7 -.7 .7 800 -500 cm")
    page += text(200, 164, "unseen", before="3 Tr") + text(900, 150, "off the page")
    assert texts(page) == filled(1)


def test_code_keeps_its_indentation():
    page = text(50, 150, "1. What does this program print when it is run?")
    page += text(70, 164, "if x:", "fixed", 10) + text(94, 178, "y  = 1", "fixed", 10)
    assert [(each.text, each.part) for each in lines(page)[1:]] == [
        ("if x:", Part.CODE),
        ("    y  = 1", Part.CODE),
    ]


@pytest.mark.parametrize(
    ("turn", "rotation"),
    [
        ("1 0 0 1 0 0", 90),
        (f"0 1 -1 0 {HEIGHT} 0", 90),
        (f"0 1 -1 0 {HEIGHT} 0", 0),
        (f"-1 0 0 -1 {WIDTH} {HEIGHT}", 180),
        (f"0 -1 1 0 -300 {HEIGHT}", 270),
    ],
)
def test_a_turned_page(turn, rotation):
    page = f"{turn} cm " + column(50, 400, question(1))
    assert texts(page, page_keys=f"/Rotate {rotation}") == filled(1)
