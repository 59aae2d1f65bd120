"""Markdown, web pages and the clipboard's HTML."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtgames.banks.choices import Choices
from qtgames.banks.lines.html import lines_of_html
from qtgames.banks.lines.line import Look, Part, Place, Run
from qtgames.banks.lines.markdown import lines_of_markdown
from qtgames.banks.reading import read_clipboard
from qtgames.banks.source import Source
from qtgames.errors import BadInputError
from qtgames.rules.questions.content import Emphasis, Picture
from tests.banks.samples import read, right


def of_html(markup):
    return lines_of_html(markup, Source(b"", Choices()))


def of_markdown(text):
    return lines_of_markdown(Source(text.encode(), Choices()))


def shown(lines):
    return [f"{line.label.text} {line.text}" if line.label else line.text for line in lines]


def test_a_lists_numbers_are_those_that_a_browser_shows():
    lines = of_html('<ol start=4><li>Which?<ol type="a"><li>One<li><p>Two</p></ol><li>Next</ol>')
    assert shown(lines) == ["4. Which?", "a. One", "b. Two", "5. Next"]
    assert [line.depth for line in lines] == [1, 2, 2, 1]


@pytest.mark.parametrize(
    ("markup", "look"),
    [
        (
            "<style>.c1,.c2{font-weight:700}</style><span class='c0 c2'>x</span>",
            Look(Emphasis.BOLD),
        ),
        ('<b style="font-weight:normal"><span style="color:#000">x</span></b>', Look()),
        (
            '<span style="background:yellow;mso-highlight:yellow">x</span>',
            Look(highlight="#ffff00"),
        ),
        (
            '<font color="red"><span style="color: rgb(0, 128, 0)">x</span></font>',
            Look(colour="#008000"),
        ),
        ('<span style="background-color: rgba(0, 0, 0, 0)">x</span>', Look()),
        ("<s>x</s>", Look(is_struck=True)),
    ],
)
def test_a_look_comes_from_tags_classes_and_styles(markup, look):
    assert of_html(markup)[0].runs == (Run("x", look),)


def test_words_own_numbering_and_its_comments():
    markup = (
        "<!--[if gte mso 9]><xml><w:View>Normal</w:View></xml><![endif]-->"
        "<p class=MsoListParagraph><![if !supportLists]><span>b)<span>&nbsp;&nbsp;&nbsp; </span>"
        "</span><![endif]>10<sup>3</sup>\n g<o:p></o:p></p>"
    )
    assert shown(of_html(markup)) == ["b)\t10³ g"]


def test_cells_know_their_places_and_a_web_picture_is_missing():
    first, second, third = of_html("<table><tr><td>a<td><img src=//x.test/a.png><tr><td>c</table>")
    assert [first.place, second.place, third.place] == [
        Place(1, 0, 0),
        Place(1, 0, 1),
        Place(1, 1, 0),
    ]
    assert isinstance(picture := second.runs[0], Picture)
    assert (picture.name, bool(second.warnings)) == ("", True)


def test_markdown_keeps_its_line_numbers_its_sums_and_its_code():
    text = (
        "1. 2*3*4 or \\(a_1*b_1\\)?\n    A. one\n---\n1. Next\n\n```\nif x:\n    y\n```\n- [x] yes"
    )
    lines = of_markdown(text)
    assert shown(lines) == [
        "1. 2*3*4 or \\(a_1*b_1\\)?",
        "A. one",
        "",
        "1. Next",
        "if x:",
        "    y",
        "☒ yes",
    ]
    assert [line.number for line in lines] == [1, 2, 3, 4, 7, 8, 10]
    assert [line.part for line in lines[2:6]] == [Part.RULE, Part.BODY, Part.CODE, Part.CODE]


def test_a_list_that_is_numbered_1_throughout_counts_on():
    assert shown(of_markdown("1. a\n1. b\n1. c")) == ["1. a", "2. b", "3. c"]


def test_plain_text_with_stars_and_a_comment_is_not_markdown():
    quiz = "What is 2**3**1?\n# a comment\nA. *p\nB. **8\nANSWER: B\n"
    assert right(read(quiz)) == ["**8"]


QUIZ = [
    ("Largest planet?", ("Mars", "Jupiter", "Venus"), 1),
    ("Bees make?", ("Honey", "Silk", "Ink"), 0),
]


def copied(mark):
    text, markup = [], []
    for number, (asked, options, answer) in enumerate(QUIZ, 1):
        text += [
            f"{number}. {asked}",
            *(f"{key}) {each}" for key, each in zip("abc", options, strict=True)),
        ]
        markup += text[-4:]
        markup[answer - 3] = mark.format(markup[answer - 3])
    return "\n".join(text), "".join(f"<p>{line}</p>" for line in markup)


@pytest.mark.parametrize("mark", ["<b>{}</b>", "<mark>{}</mark>", '<font color="red">{}</font>'])
def test_the_clipboards_html_has_the_key_that_its_text_lacks(mark):
    reading = read_clipboard(*copied(mark))
    assert right(reading) == ["Jupiter", "Honey"]
    assert not any(option.rich for each in reading.questions for option in each.key.options)


@pytest.mark.parametrize("origin", ["", "<meta name=ProgId content=Excel.Sheet>"])
def test_copied_cells_are_read_as_text(origin):
    rows = [["Question", "A", "B", "Answer"], ["Sky?", "Red", "Blue", "B"]]
    markup = "".join(f"<tr><td>{'<td>'.join(row)}" for row in rows)
    reading = read_clipboard("\n".join(map("\t".join, rows)), f"{origin}<table>{markup}</table>")
    assert (right(reading), reading.format_name) == (["Blue"], "CSV")


def test_a_page_that_is_one_table_is_read_by_its_headings():
    rows = [
        "<th>Question<th>A<th>B<th>Answer",
        "<td>Sky?<td>Red<td>Blue<td>B",
        "<td>Ice?<td>Hot<td>Cold<td>B",
    ]
    assert right(read(f"<html><h1>Week 1</h1><table><tr>{'<tr>'.join(rows)}</table>")) == [
        "Blue",
        "Cold",
    ]


SCRAPS = [
    "<p>",
    "</p>",
    "<ol>",
    "<li>",
    "</ol>",
    "<table>",
    "<tr>",
    "<td>",
    "</table>",
    "<br>",
    "<hr>",
]
SCRAPS += [
    "<pre>",
    "<b>",
    "<sup>",
    "<img src=x>",
    "<svg>",
    "</svg>",
    "<math>",
    "</math>",
    "<style>",
]
SCRAPS += [
    "1. ",
    "a) ",
    "b) ",
    "x?",
    "Answer: b",
    "\n",
    "**",
    "- [x] ",
    "```",
    "|",
    "&nbsp;",
    "<!--",
    "$",
]


@given(st.lists(st.sampled_from(SCRAPS), max_size=60).map("".join))
def test_any_markup_gives_rising_lines_or_a_refusal(markup):
    for lines in (of_html(markup), of_markdown(markup)):
        numbers = [line.number for line in lines]
        assert numbers == sorted(set(numbers))
        assert all(line.runs or line.part is Part.RULE for line in lines)
    with suppress(BadInputError):
        read(f"<html>{markup}")
