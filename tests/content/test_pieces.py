import pytest

from qtgames.content.formulas.finding import Formula
from qtgames.content.pieces import formulas_of, pieces_of
from qtgames.rules.questions.content import Code, Content, Emphasis, Picture, Words


def test_formulas_are_found_in_words_but_not_in_code():
    rest = (Words("$y$", Emphasis.CODE), Code("$z$"), Picture("a.png", "$w$"))
    content = Content.of([Words("Is $x$ big", Emphasis.BOLD), *rest])
    bold = (Words("Is ", Emphasis.BOLD), Formula("$x$", "x"), Words(" big", Emphasis.BOLD))
    assert pieces_of(content) == (*bold, *rest)
    assert formulas_of(content) == [Formula("$x$", "x")]
    assert pieces_of(Content()) == ()


@pytest.mark.parametrize(
    "program",
    [
        "for i in range(3):\n    n = i\nprint(n)",
        "def f(x):\n\treturn x * 2\n\nprint(f(2))",
        "x = 3\nprint(x)",
        'if x > 2:\n    print("Why?")\nelse:\n    x = 0',
        "int n = 0;\nwhile (n < 3) {\n  n++;\n}",
        "n = a if a else b\nfor c in n:\n    print(c)  # what now?",
        "FOR i = 1 TO 3\n  OUTPUT i\nNEXT i",
        "<ul>\n  <li>One</li>\n</ul>",
        "SELECT name\nFROM pupils",
    ],
)
def test_a_program_in_plain_text_is_shown_as_code(program):
    content = Content(f"Read this:\n{program}\nWhat does it do?")
    assert pieces_of(content) == (Words("Read this:"), Code(program), Words("What does it do?"))


def test_a_fence_makes_anything_code():
    content = Content("Run:\n```sh\necho $a$ $b\n```\nand $x$")
    assert pieces_of(content) == (
        Words("Run:"),
        Code("echo $a$ $b"),
        Words("and "),
        Formula("$x$", "x"),
    )


@pytest.mark.parametrize(
    "text",
    [
        "Who wrote this?\nif you can wait:\n    the rain will pass,\n    for us;\nand so",
        "Put in order:\n  1. Boil water\n  2. Add tea\n  3. Pour",
        "Solve:\n  x = 3\n  y = x + 4\nWhat is y?",
        "f(x) = 2x\ng(x) = 3x\nsin(x)",
        "Which grow here?\nrice (white)\napple(s)\n  and pears",
        "What does this say?\nprint(1)",
        "One fence\n```\nis not enough",
    ],
)
def test_other_lines_stay_words(text):
    assert pieces_of(Content(text)) == (Words(text),)
