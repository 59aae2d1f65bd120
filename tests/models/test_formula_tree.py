import pytest

from qtgames.content.formulas.checking import why_not_drawn
from qtgames.content.formulas.finding import Formula
from qtgames.content.reading import readable
from qtgames.models.library import formula_tree as trees
from qtgames.models.library.formula_tree import SYMBOLS, Box, Row, Shape, latex_of, row_of


def boxes(row):
    return [place.box.text for place in trees.places(row) if place.box.text]


@pytest.mark.parametrize(
    ("latex", "shown"),
    [
        (r"\frac{\sqrt{x+1}}{2}", ["x+1", "2"]),
        (r"\sqrt[3]{27}\times y", ["3", "27", "×y"]),
        (r"\left(\dfrac{1}{2}\right)^{2}", ["1", "2", "2"]),
        (r"90^{\circ}-0{,}5\%", ["90°-0,5%"]),
        (r"\ce{2H2 + O2 -> 2H2O}", ["2H2 + O2 -> 2H2O"]),
        (r"5\text{ km\_h 10\%}", ["5", " km_h 10%"]),
        (r"\vec{a}\cdot \mathbf{b_{1}}", [r"\vec{a}·\mathbf{b_{1}}"]),
        (r"\left(x\right]", [r"\left(x\right]"]),
        (r"\left\{x\right\}", [r"\left\{x\right\}"]),
        (r"{x+1}^{2}", ["x+1", "2"]),
        (r"\begin{matrix}1&2\\3&4\end{matrix}", [r"\begin{matrix}1&2\\3&4\end{matrix}"]),
    ],
)
def test_a_formula_opens_as_boxes_and_closes_as_it_was(latex, shown):
    assert boxes(row_of(latex)) == shown
    assert latex_of(row_of(latex)) == latex


@pytest.mark.parametrize(
    "latex",
    [r"\frac12", r"x^2y_1", r"x^\pi", r"\sqrt x+1", r"a\leq b", r"x^ 2", r"x^\frac{1}{2}",
     r"\left[\left(a\right)\right]", r"\sum_{i=1}^n i", r"\sin\theta", r"\binom {5} {2}",
     r"45^\circ",
     r"\hat x+\text{if $y$}", r"\int_0^1 x\,dx", r"\left(\left[a\right]+1\right)"],
)  # fmt: skip
def test_another_spelling_keeps_its_meaning(latex):
    assert readable(rf"\({latex_of(row_of(latex))}\)") == readable(rf"\({latex}\)")


@pytest.mark.parametrize("latex", [r"\frac{1}{", "x^", "}{", "{" * 900, r"\sqrt[", "\\"])
def test_a_broken_formula_loses_none_of_its_characters(latex):
    assert "".join(boxes(row_of(latex))) == latex


@pytest.mark.parametrize("typed", [*SYMBOLS, "20°", "50%", "$3", "#1", "{1, 2}", "3−1"])
def test_whatever_the_palette_offers_can_be_drawn(typed):
    source = latex_of(Row([Box(f"{typed}x")]))
    assert why_not_drawn(Formula(rf"\({source}\)", source)) == ""


@pytest.mark.parametrize("shape", Shape)
def test_a_shape_is_drawn_before_it_is_filled_in(shape):
    row = Row([Box("x")])
    trees.insert(row, row.boxes[0], 1, 1, shape)
    source = latex_of(row, r"\square")
    assert why_not_drawn(Formula(rf"\({source}\)", source)) == ""


def test_a_power_of_a_sum_brings_its_brackets():
    row = Row([Box("2+x+1")])
    trees.insert(row, row.boxes[0], 2, 5, Shape.POWER).rows[0].boxes[0].text = "2"
    assert latex_of(row) == "2+(x+1)^{2}"


def test_taking_a_shape_away_keeps_what_it_held():
    row = row_of(r"a+\frac{\sqrt{b}}{c}+d")
    box, position = trees.unwrap(row, row.parts[0])
    assert (latex_of(row), box.text[:position]) == (r"a+\sqrt{b}c+d", "a+")
