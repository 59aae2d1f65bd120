import numpy
import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage, QPainter, QPdfWriter

from qtgames.views.questions.formula import drawn_formula
from tests.content.formulas.samples import formula, random_latex

EM, MARGIN = 40, 30
pytestmark = pytest.mark.usefixtures("qapp")


def painted(drawn, ink="black"):
    """Its pixels as blue, green, red and alpha, with the baseline `MARGIN` below its ascent."""
    height = (drawn.ascent + drawn.descent) * EM
    size = (round(drawn.width * EM) + 2 * MARGIN, round(height) + 2 * MARGIN)
    image = QImage(*size, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        drawn.paint(painter, QPointF(MARGIN, MARGIN + drawn.ascent * EM), EM, QColor(ink))
    return numpy.array(image.constBits()).reshape(size[1], size[0], 4)


def test_no_ink_falls_outside_the_stated_size():
    drawings = [drawn_formula(formula(random_latex(seed))) for seed in range(120)]
    assert sum(map(bool, drawings)) > 40
    for seed, drawn in enumerate(drawings):
        if drawn:
            ink = painted(drawn)[..., 3]
            ink[MARGIN - 2 : 2 - MARGIN, MARGIN - 2 : 2 - MARGIN] = 0
            assert not ink.any(), random_latex(seed)


@pytest.mark.parametrize("source", ["12", r"\text{HE}", "H^2"])
def test_it_stands_on_the_baseline_as_tall_as_capitals(source):
    drawn = drawn_formula(formula(source))
    rows = numpy.flatnonzero((painted(drawn)[..., 3] > 128).any(axis=1))
    assert rows[-1] + 1 == pytest.approx(MARGIN + drawn.ascent * EM, abs=1)
    assert len(rows) > 0.65 * EM


def colours(source, ink):
    pixels = painted(drawn_formula(formula(source)), ink).reshape(-1, 4)
    return [
        QColor(*map(int, each[2::-1])) for each in numpy.unique(pixels[pixels[:, 3] == 255], axis=0)
    ]


def test_every_part_takes_the_colour_of_the_text():
    assert colours(r"\boxed{\overline{\sqrt\frac12}\text{ a}}", "#123456") == [QColor("#123456")]


def test_the_teachers_colour_is_made_readable_on_light_and_dark():
    [on_light], [on_dark] = (colours(r"\color{blue} 1", ink) for ink in ("black", "white"))
    assert on_light.hslHue() == on_dark.hslHue() == 240
    assert on_light.lightnessF() < 0.5 < on_dark.lightnessF()


def test_words_get_the_room_that_their_font_needs():
    narrow, wide = (drawn_formula(formula(rf"\text{{{char * 8}}}")).width for char in "iW")
    assert wide > 2 * narrow


def test_on_paper_it_is_no_picture(tmp_path):
    def pdf(source):
        writer = QPdfWriter(str(path := tmp_path / "formula.pdf"))
        with QPainter(writer) as painter:
            drawn_formula(formula(source)).paint(painter, QPointF(0, 900), 600, QColor("black"))
        return path.read_bytes()

    written = pdf(r"\sqrt{\frac34}")
    assert b"/Subtype /Image" not in written
    assert len(written) > len(pdf(r"\quad")) + 500


def test_what_cannot_be_drawn_is_none():
    assert drawn_formula(formula(r"\foo")) is None
