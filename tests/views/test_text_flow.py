"""Where a formula stands among words."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QImage, QPainter

from qtgames.rules.questions.content import Content
from qtgames.views.questions.formula import DrawnFormula
from qtgames.views.questions.typeset import Typeset

HALF = r"\(\frac{1}{2}\)"


@pytest.fixture
def lefts_in(qapp, monkeypatch):
    def paint(text):
        lefts, font = [], QFont()
        font.setPixelSize(20)
        monkeypatch.setattr(DrawnFormula, "paint", lambda _, __, at, *___: lefts.append(at.x()))
        image = QImage(400, 60, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            Typeset(Content(text), font, 400).draw(painter, QRectF(image.rect()))
        return lefts

    return paint


def test_an_isolate_does_not_push_a_formula_onto_arabic_words(lefts_in):
    (plain,) = lefts_in(f"كم يساوي {HALF} من 35؟")
    assert lefts_in(f"كم يساوي \u2068{HALF}\u2069 من 35؟") == [pytest.approx(plain, abs=1)]


def test_an_equation_in_an_arabic_sentence_is_laid_out_as_in_english(lefts_in):
    first, second = lefts_in(f"{HALF} = {HALF}")
    left, right = lefts_in(f"ما العدد: \u2068{HALF} = {HALF}\u2069")
    assert right - left == pytest.approx(second - first, abs=1)
