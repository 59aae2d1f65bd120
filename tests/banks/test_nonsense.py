"""Readings that make no sense are doubted, and sound ones that look like them are not."""

from dataclasses import replace

import pytest

from qtgames.banks.choices import NO_CHOICES
from qtgames.banks.nonsense import doubted
from qtgames.banks.reading import obstacle
from qtgames.banks.results import SourceLine
from tests.banks.samples import BANK, HEADER, as_xlsx, read, rows

TEXTS = [text for text, _, _ in BANK]
WORDS = [option for _, options, _ in BANK for option in options]
NONSENSE = {
    "“Correct”": [[text, "Correct", "Incorrect", "Incorrect", "", "a"] for text in TEXTS],
    "“incorrect”": [[text, a, "incorrect", b, "correct", "c"] for text, (a, b, *_), _ in BANK],
    "“FALSE”": [[TEXTS[0], word, "FALSE", "", "", "a"] for word in WORDS[:6]],
    "repeated": [row for row in rows() for _ in range(3)],
    "are repeated": [[*row[:-1], key] for key in "ab" for row in rows()],
}
SOUND = {
    "right or wrong": [[text, "Doğru", "Yanlış", "", "", "a"] for text in TEXTS],
    "or not given": [[text, "Correct", "Incorrect", "Not given", "", "c"] for text in TEXTS],
    "programs": [[text, "True", "False", options[0], "", "a"] for text, options, _ in BANK],
    "yes or no": [[text, "Yes", f"No, {options[0]}", "", "", "a"] for text, options, _ in BANK],
    "one text": [["Which is spelt right?", *row[1:]] for row in rows()],
    "given twice": rows() * 2,
}


@pytest.mark.parametrize("reason", NONSENSE)
def test_nonsense_is_played_only_when_asked_for(reason):
    table = [HEADER, *NONSENSE[reason]]
    reading = read(table)
    ((way,),) = [each.resolutions for each in reading.ambiguities]
    assert (reading.questions, way.choices.anyway) == ((), True)
    assert reason in obstacle(reading).message
    assert "--anyway" in obstacle(reading).message
    assert len(read(table, anyway=True).questions) == len(table) - 1


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_bank_is_not_doubted(name):
    assert len(read([HEADER, *SOUND[name]]).questions) == len(SOUND[name])


def test_a_sheet_filtered_down_to_a_few_rows_is_not_doubted():
    def hide(_, sheet):
        for at in range(3, len(WORDS) + 1):
            sheet.set_row(at, None, None, {"hidden": True})

    table = [HEADER, *([f"Is it {word}?", *row[1:]] for word in WORDS for row in rows()[:1])]
    assert len(read(as_xlsx(hide, Quiz=table)).questions) == 2


@pytest.mark.parametrize(
    ("unused", "is_doubted"),
    [
        ([f"A sentence about {word}." for word in WORDS], True),
        ([f"A sentence about {word}." for word in WORDS[:8]], False),
        ([f"Page {number}" for number in range(99)], False),
        ([f"// {word}" for word in WORDS], False),
    ],
)
def test_a_few_questions_among_many_unused_lines_are_doubted(unused, is_doubted):
    lines = tuple(SourceLine(*each) for each in enumerate(unused, 10))
    reading = doubted(replace(read(rows()), passed_over=lines), NO_CHOICES)
    assert (bool(reading.ambiguities), bool(reading.questions)) == (is_doubted, not is_doubted)
