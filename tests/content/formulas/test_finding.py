import random

import pytest

from qtgames.content.formulas.finding import Formula, split_formulas


def sources(text):
    return [piece.source for piece in split_formulas(text) if isinstance(piece, Formula)]


@pytest.mark.parametrize(
    "text",
    [
        "Tea is $2 and cake $3",
        "$5-$10",
        "5$ or 6$",
        "10 $ 20 $ 30 $",
        "US$5, or A$7",
        "It costs $5 (US$)",
        "Tea=$2, cake=$",
        "$120 × 0.15 = $18",
        "A pen is $2, so two are $____.",
        "$a and $b",
        "$a=$b;",
        "echo $a.$b",
        "echo $HOME/$USER",
        "${a}${b}",
        'echo "$a" "$b"',
        "=$A$1+$B$2",
        "$course$/top",
        "Is it $, $$ or $$$?",
        "Earn $$ fast and save $$ too",
        r"\$x\$",
        r"An open \( bracket",
        r"\(\)",
        "<math>is fun",
        "<math><mi>x</math>",
        r"\ce{H2O",
    ],
)
def test_what_only_looks_like_a_formula_stays_text(text):
    assert split_formulas(text) == [text]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        (r"Is \( x^2 \) or \[a \\[2pt] b\] or $$c$$?", ["x^2", r"a \\[2pt] b", "c"]),
        (r"$x$, $\frac12$ and $2x+1$", ["x", r"\frac12", "2x+1"]),
        ("the $n$th of $[0,1)$ in $ABCD$", ["n", "[0,1)", "ABCD"]),
        ("If $ A $ and $ x + 1 $ are", ["A", "x + 1"]),
        ("$speed = d/t$", ["speed = d/t"]),
        ("It is $5 for $x$ pens", ["x"]),
        (r"$\(3 \times 2\) or $", [r"3 \times 2"]),
        (r"$\$5 + \$6$", [r"\$5 + \$6"]),
        ("$$a$$$$b$$", ["a", "b"]),
        ("$a$ $b$", ["a", "b"]),
        ("若$x>0$则", ["x>0"]),
        (r"\( lost \(x\)", ["x"]),
        (r"\(x\ \)", ["x\\ "]),
        (r"Is \ce{SO4^{2-}} an ion?", [r"\ce{SO4^{2-}}"]),
        ("a <math><mo>&times;</mo></math>", ["<math><mo>&times;</mo></math>"]),
    ],
)
def test_formulas_are_found(text, found):
    assert sources(text) == found


def test_a_formula_knows_whether_it_has_a_line_of_its_own():
    text = r'\(a\)\[b\]$c$ $$d$$<math display="block"><mi>e</mi></math>'
    found = [piece.is_display for piece in split_formulas(text) if piece != " "]
    assert found == [False, True, False, True, True]


def test_the_pieces_join_to_the_text():
    bits = [*"$$\\ x1{}\n", r"\(", r"\)", r"\[", r"\]", r"\ce{", "<math>", "</math>"]
    chance = random.Random(1)
    for _ in range(3000):
        text = "".join(chance.choices(bits, k=chance.randrange(12)))
        assert "".join(getattr(piece, "typed", piece) for piece in split_formulas(text)) == text
