import math
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from qtgames.content.formulas import marks, tree
from qtgames.content.formulas.checking import tree_of, why_not_drawn
from qtgames.content.formulas.drawing import drawing_of
from qtgames.content.formulas.plain import as_plain
from qtgames.content.formulas.speech import as_speech
from tests.content.formulas.samples import formula, random_latex, random_mathml


def nested(form, depth, inside="x"):
    for _ in range(depth):
        inside = form.replace("@", inside)
    return inside


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (r"1 + \foo", r"The command \foo is not known."),
        (r"\text{a \foo}", r"\foo is not known"),
        (r"\begin{tikzpicture}\end{tikzpicture}", r"\begin{tikzpicture} is not known"),
        (r"\frac{1}{2", "braces do not pair up"),
        ("x}", "braces do not pair up"),
        (r"\frac{1}", r"missing after \frac"),
        ("x^", "missing after ^"),
        ("x^2^3", "^ is used twice"),
        (r"\left( x", r"other half of \left"),
        (r"x \right)", r"other half of \right"),
        (r"\begin{cases} x \end{matrix}", r"other half of \begin{cases}"),
        (r"\color{sunset} x", "“sunset” is not known"),
        ("{}", "is empty"),
        ("x" * (tree.LONGEST_LATEX + 1), "longer than 1000"),
        (nested(r"\sqrt{@}", tree.DEEPEST + 1), "more than 12 levels"),
        ("{" * 900, "more than 12 levels"),
        (r"\not" * 200, "more than 12 levels"),
        (r"\begin{matrix}" + "&" * 30 + r"\\" * 30 + r"\end{matrix}", "more than 800 parts"),
        ("½" * 300, "more than 800 parts"),
        (r"x\\" * 41, "more than 40 lines"),
        (f"<math>{nested('<mrow>@</mrow>', 700, '')}</math>", "more than 12 levels"),
        ("<math><mfrac><mn>1</mn></mfrac></math>", "missing after <mfrac>"),
        ("<math><mlongdiv/></math>", "<mlongdiv> cannot be drawn"),
        ("<math>2<mi>x</mi></math>", "not well formed"),
    ],
    ids=lambda value: value[:24],
)
def test_a_refusal_names_its_cause(source, cause):
    assert cause in why_not_drawn(formula(source))
    assert drawing_of(formula(source)) is None


@pytest.mark.parametrize("make", [random_latex, random_mathml])
def test_exactly_what_passes_the_check_is_drawn_said_and_written(make):
    drawn = 0
    for each in (formula(make(seed)) for seed in range(400)):
        drawing = drawing_of(each)
        assert (drawing is None) == bool(why_not_drawn(each)), each.source
        if drawing:
            sizes = (drawing.width, drawing.ascent, drawing.descent)
            assert all(math.isfinite(size) and 0 <= size < 200 for size in sizes), each.source
            assert "\\" not in as_speech(tree_of(each)) + as_plain(tree_of(each)), each.source
            drawn += 1
    assert 150 < drawn < 400


@pytest.mark.parametrize("form", [r"\frac{1}{@}", r"\sqrt{(@)}", "2^{@}", r"\left(@\right)^2"])
def test_the_deepest_formula_is_drawn_whole(form):
    drawing = drawing_of(formula(nested(form, tree.DEEPEST)))
    assert len(drawing.marks) > tree.DEEPEST


def test_brackets_do_not_double_at_each_level():
    drawing = drawing_of(formula(nested(r"\frac1{(@)}", tree.DEEPEST)))
    assert drawing.ascent + drawing.descent < 2 * tree.DEEPEST


def test_a_percent_sign_drops_nothing():
    assert len(drawing_of(formula("50% + 1")).marks) == 5


def test_a_fraction_keeps_its_digits_at_full_size():
    [digit] = drawing_of(formula("3")).marks
    glyphs = [m for m in drawing_of(formula(r"\frac34")).marks if isinstance(m, marks.Glyph)]
    assert [glyph.size for glyph in glyphs] == [digit.size] * 2
    assert glyphs[0].y < digit.y == 0 < glyphs[1].y


def test_words_and_what_the_font_lacks_are_left_to_be_shaped():
    drawing = drawing_of(formula(r"\text{ığş 中} + طول كلي + Çevre + 😀"))
    labels = [mark.text for mark in drawing.marks if isinstance(mark, marks.Label)]
    assert labels == ["ığş 中", "طول كلي", "Çevre", "😀"]


def test_threads_draw_what_one_thread_does():
    letters = [chr(code) for code in range(0x2190, 0x21F0)]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda char: drawing_of(formula(rf"\frac{char}2")), letters))
    assert together == [drawing_of(formula(rf"\frac{{{char}}}2")) for char in letters]


def test_checking_loads_no_font_and_plain_text_loads_no_reader():
    code = """if True:
        import sys
        from qtgames.content import pieces, reading
        from qtgames.views.questions import formula
        reading.readable("Tea is $2 and cake $3")
        assert not {"qtgames.content.formulas.latex", "defusedxml"} & set(sys.modules)
        assert reading.readable(r"$\\pi^2$") == "π²" and "ziamath" not in sys.modules
    """
    subprocess.run([sys.executable, "-c", code], check=True)
