import pytest

from qtgames.content.formulas.checking import tree_of, why_not_drawn
from qtgames.content.formulas.mathml import latex_of
from qtgames.content.formulas.plain import as_plain
from tests.content.formulas.samples import formula, random_mathml


@pytest.mark.parametrize(
    ("inside", "latex"),
    [
        ("<mfrac><mn>1</mn><mi>x</mi></mfrac><mo>&times;</mo><mi>y</mi>", r"\frac{1}{x}\times y"),
        ("<msup><mi>x</mi><mrow><mo>-</mo><mn>2</mn></mrow></msup>", "x^{-2}"),
        ("<mroot><mn>8</mn><mn>3</mn></mroot><mo>&le;</mo><mn>2,5</mn>", r"\sqrt[3]{8}\le 2{,}5"),
        ("<mfenced><mn>1</mn><mn>2</mn></mfenced>", r"\left(1, 2\right)"),
        ("<mi>sin</mi><mo>&ApplyFunction;</mo><mi>&theta;</mi>", r"\sin\theta"),
        ("<mover><mi>v</mi><mo>&rarr;</mo></mover>", r"\overrightarrow{v}"),
        ("<mtext>50% &amp; up</mtext>", r"\text{50\% \& up}"),
        (
            "<mmultiscripts><mi>C</mi><mprescripts/><mn>6</mn><mn>14</mn></mmultiscripts>",
            "{}_{6}^{14}C",
        ),
        ("<mlongdiv><mn>1</mn></mlongdiv>", None),
        ("<mi>x</mo>", None),
        ("", None),
    ],
)
def test_mathml_becomes_latex(inside, latex):
    assert latex_of(f'<math xmlns="http://www.w3.org/1998/Math/MathML">{inside}</math>') == latex


@pytest.mark.parametrize(
    ("note", "latex"), [(r"\dfrac12", r"\dfrac12"), (r"\half", r"\frac{1}{2}")]
)
def test_the_authors_own_latex_is_kept_if_it_can_be_drawn(note, latex):
    half = "<mfrac><mn>1</mn><mn>2</mn></mfrac>"
    annotation = f'<annotation encoding="application/x-tex">{note}</annotation>'
    assert latex_of(f"<math><semantics>{half}{annotation}</semantics></math>") == latex


def test_a_document_type_is_refused():
    assert latex_of('<!DOCTYPE math [<!ENTITY a "1">]><math><mn>&a;</mn></math>') is None


def test_what_converts_can_be_drawn_and_has_the_same_digits_and_letters():
    def letters(source):
        return list(filter(str.isalnum, as_plain(tree_of(formula(source)))))

    converted = {mathml: latex_of(mathml) for mathml in map(random_mathml, range(400))}
    for mathml, latex in converted.items():
        if latex:
            assert not why_not_drawn(formula(latex)), mathml
            assert letters(latex) == letters(mathml), mathml
    assert sum(map(bool, converted.values())) > len(converted) / 2
