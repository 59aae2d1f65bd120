"""Word's equations become LaTeX that can be drawn."""

import pytest

from qtgames.banks.lines.line import Look
from qtgames.content.formulas.checking import why_not_drawn
from qtgames.content.formulas.finding import split_formulas
from qtgames.rules.questions.content import Emphasis
from tests.banks.documents import as_docx, lines, paragraph


def text(characters, more=""):
    return f"<m:r>{more}<m:t>{characters}</m:t></m:r>"


def made(tag, *parts, **values):
    """Each part is a name and what it holds."""
    settings = "".join(f'<m:{name} m:val="{value}"/>' for name, value in values.items())
    inside = "".join(
        f"<m:{name}>{held if held.startswith('<') else text(held)}</m:{name}>"
        for name, held in zip(parts[::2], parts[1::2], strict=True)
    )
    return f"<m:{tag}><m:{tag}Pr>{settings}</m:{tag}Pr>{inside}</m:{tag}>"


HALF = made("f", "num", "1", "den", "2")
UPRIGHT = '<m:rPr><m:sty m:val="p"/></m:rPr>'
ROW = f"<m:e>{text('1')}</m:e><m:e>{text('0')}</m:e>"
EQUATIONS = {
    r"\frac{1}{2}": HALF,
    r"{n \atop k}": made("f", "num", "n", "den", "k", type="noBar"),
    r"10^{-3}": made("sSup", "e", "10", "sup", "−3"),
    r"{\frac{1}{2}}_{i}^{2}": made("sSubSup", "e", HALF, "sub", "i", "sup", "2"),
    r"{}_{6}^{14}C": made("sPre", "sub", "6", "sup", "14", "e", "C"),
    r"\sqrt{x}": made("rad", "deg", "", "e", "x", degHide=1),
    r"\sqrt[3]{8}": made("rad", "deg", "3", "e", "8"),
    r"\left(a\right)": made("d", "e", "a"),
    r"\left[0;1\right)": made("d", "e", "0", "e", "1", begChr="[", sepChr=";"),
    r"\left\langle a\right\rangle": made("d", "e", "a", begChr="〈", endChr="〉"),
    r"\int_{0}^{\pi}x": made("nary", "sub", "0", "sup", "π", "e", "x"),
    r"\sum k": made("nary", "sub", "", "sup", "", "e", "k", chr="∑"),
    r"\sin x": made("func", "fName", text("sin", UPRIGHT), "e", "x"),
    r"\lim_{x\to 0}": made("limLow", "e", text("lim", UPRIGHT), "lim", "x→0"),
    r"\overset{?}{=}": made("limUpp", "e", "=", "lim", "?"),
    r"\widehat{ABC}": made("acc", "e", "ABC"),
    r"\overrightarrow{v}": made("acc", "e", "v", chr="\u20d7"),
    r"\overline{AB}": made("bar", "e", "AB", pos="top"),
    r"\underbrace{a}": made("groupChr", "e", "a"),
    r"\xrightarrow{t}": made("groupChr", "e", "t", chr="→", vertJc="bot"),
    r"\boxed{7}": made("borderBox", "e", "7"),
    r"\begin{matrix}1 & 0 \\ 1 & 0\end{matrix}": made("m", "mr", ROW, "mr", ROW),
    r"\begin{aligned}x&=1 \\ y&=2\end{aligned}": made("eqArr", "e", "x&amp;=1", "e", "y&amp;=2"),
    r"\left\{\begin{array}{l}a \\ b\end{array}\right.": made(
        "d", "e", made("eqArr", "e", "a", "e", "b"), begChr="{", endChr=""
    ),
    r"5\ \mathrm{cm}": text("5 cm", UPRIGHT),
    r"50\%\times\{a\}\&b": text("50% × {a}&amp;b"),
    r"x\in\mathbb{R}": text("𝑥∈") + text("R", '<m:rPr><m:scr m:val="double-struck"/></m:rPr>'),
    r"\text{số học}": text("số học"),
    r"\text{if so}": text("if so", "<m:rPr><m:nor/></m:rPr>"),
    r"\frac{a}{b}": text(r"\frac{a}{b}"),
    r"ac": f"{text('a')}<w:del>{text('b')}</w:del><w:ins>{text('c ')}</w:ins>",
}


@pytest.mark.parametrize("latex", EQUATIONS)
def test_an_equation_becomes_latex(latex):
    (line,) = lines(as_docx(paragraph(f"<m:oMath>{EQUATIONS[latex]}</m:oMath>")))
    (formula,) = split_formulas(line.text)
    assert (formula.source, why_not_drawn(formula)) == (latex, "")


def test_an_equation_keeps_the_look_that_marks_it():
    marked = '<m:rPr><m:sty m:val="bi"/></m:rPr><w:rPr><w:i/><w:highlight w:val="green"/></w:rPr>'
    equation = f"<m:oMathPara><m:oMath>{text('x', marked)}</m:oMath></m:oMathPara>"
    (line,) = lines(as_docx(paragraph(equation)))
    assert line.runs[0].look == Look(Emphasis.BOLD, highlight="#00ff00")
