"""Formulas for tests, written or drawn at random."""

import random

from qtgames.content.formulas import vocabulary
from qtgames.content.formulas.finding import Formula


def formula(source):
    return Formula(source if source.startswith("<math") else rf"\({source}\)", source)


_ATOMS = [*"xyA12+-=<(),[]|!%'.:&#~$", *"π²₂½√×≤°çش中😀\x00\u0301٣", "3,5", "10", "{}", " ", r"\\"]
_ATOMS += [r"\{", r"\}", r"\sin", r"\sum", r"\int", r"\lim", r"\circ", r"\,", r"\!", r"\alpha"]
_ATOMS += [r"\bf ", r"\color{red}", r"\over ", r"\limits", r"\big(", r"\hspace{-9em}", r"\hline"]
_FORMS = [
    *(
        r"\frac{@}{@}",
        r"\binom{@}{@}",
        r"\sqrt{@}",
        r"\sqrt[@]{@}",
        "{@}^{@}",
        "@_{@}",
        "@_{@}^{@}",
    ),
    *(r"\left(@\right.", r"\left\{@\right\rangle ", r"\left|@\right/", r"\text{@}", r"\ce{@}"),
    *(r"\ce{@ ->[@][@] @}", r"\overset{@}{@}", r"\xrightarrow[@]{@}", r"\operatorname{@}"),
    *(r"\begin{cases}@&@\\@\end{cases}", r"\begin{array}{|l|r|c|}\hline @&@\\@\\\hline\end{array}"),
    *(r"\begin{aligned}@&=@\\&@\end{aligned}", r"\not{@}", r"\textcolor{blue}{@}", "(@)", "|@|"),
    *(rf"\{name}{{@}}" for name in sorted({*vocabulary.MARKS, *vocabulary.FONTS})[::2]),
]
_TOKENS = ["<mi>x</mi>", "<mn>12</mn>", "<mi/>", "<mtext> a </mtext>", "<mi>sin</mi>", "<none/>"]
_TOKENS += [f"<mo>{sign}</mo>" for sign in (*"()|{+-=,¯→^∑°", "&lt;", "&InvisibleTimes;")]
_TAGS = [
    *(f"<{tag}>@@</{tag}>" for tag in ("mfrac", "msup", "msub", "mroot", "mover", "munder")),
    *(f"<{tag}>@@@</{tag}>" for tag in ("mrow", "msubsup", "munderover", "msqrt", "mfenced")),
    *("<mtable><mtr><mtd>@</mtd><mtd>@</mtd></mtr><mtr/></mtable>", "<mtable/>", "<mrow/>"),
    *('<mstyle mathcolor="red" mathvariant="bold-script">@@</mstyle>', "<mphantom>@</mphantom>"),
    *("<mmultiscripts>@<mprescripts/>@@</mmultiscripts>", '<menclose notation="box">@</menclose>'),
]


def _filled(form, fill):
    first, *rest = form.split("@")
    return first + "".join(fill() + part for part in rest)


def _latex(chance, depth):
    def item():
        if depth and chance.random() < 0.5:
            return _filled(chance.choice(_FORMS), lambda: _latex(chance, depth - 1))
        return chance.choice(_ATOMS) + " "

    return "".join(item() for _ in range(chance.randrange(4)))


def _mathml(chance, depth):
    if depth and chance.random() < 0.7:
        return _filled(chance.choice(_TAGS), lambda: _mathml(chance, depth - 1))
    return chance.choice(_TOKENS)


def random_latex(seed):
    """One in four has lost a character."""
    chance = random.Random(seed)
    source = _latex(chance, 3)
    at = chance.randrange(4 * len(source) + 1)
    return source[:at] + source[at + 1 :]


def random_mathml(seed):
    return f"<math>{_mathml(random.Random(seed), 3)}</math>"
