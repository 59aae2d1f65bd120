"""How long formulas take, in processor time: `python -m tests.benchmarks.formulas`."""

import time

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter

from qtgames.content.formulas.checking import why_not_drawn
from qtgames.content.formulas.drawing import prepare
from qtgames.content.formulas.tree import DEEPEST, MOST_PARTS, MOST_ROWS
from qtgames.content.pieces import pieces_of
from qtgames.rules.questions.content import Content
from qtgames.views.questions.formula import drawn_formula
from tests.content.formulas.samples import formula


def milliseconds(work, inputs):
    start = time.process_time()
    for each in inputs:
        work(each)
    return (time.process_time() - start) * 1000 / len(inputs)


def ordinary():
    print(f"the first: {milliseconds(drawn_formula, [formula('x')]):.0f} ms")
    formulas = [formula(rf"x = \frac{{-b \pm \sqrt{{b^2 - {n}ac}}}}{{2a}}") for n in range(200)]
    image = QImage(600, 200, QImage.Format.Format_RGB32)

    def paint(each):
        with QPainter(image) as painter:
            drawn_formula(each).paint(painter, QPointF(0, 100), 30, QColor("black"))

    for work in (why_not_drawn, prepare, drawn_formula, paint):
        print(f"{work.__name__}: {milliseconds(work, formulas):.2f} ms")


def worst_allowed():
    deep = r"\frac1{(" * DEEPEST + "x" + ")}" * DEEPEST
    sources = [deep * 8, "½" * (MOST_PARTS // 3), "x²" * (MOST_PARTS // 3), "ş+" * 399]
    sources.append(r"\sqrt{(" * (DEEPEST - 1) + r"½\\" * MOST_ROWS + ")}" * (DEEPEST - 1))
    for source in sources:
        source = source.replace(r"\\)", ")")
        took = milliseconds(drawn_formula, [formula(source)])
        print(f"{source[:20]}: {took:.0f} ms {why_not_drawn(formula(source))}")


def a_megabyte_of_hostile_text():
    units = ["$", "$a ", "$ ", "$$a", r"\(", r"\[a", r"\ce{", r"\ce{{}", "<math>", "<math></math "]
    units += ["\\", r"\($", r"\(\[$$ ", "  a(\n", "```\n", "a=" * 99 + "?\n", "a " * 99 + "\n"]
    texts = [unit * (1_000_000 // len(unit)) for unit in units]
    texts += [f"$ {unit * 500_000}$" for unit in ("a ", "  ", "aA", "1.")]
    for text in texts:
        print(f"{text[:20]!r}: {milliseconds(pieces_of, [Content(text)]):.0f} ms")


if __name__ == "__main__":
    app = QGuiApplication(["formulas", "-platform", "offscreen"])
    ordinary()
    worst_allowed()
    a_megabyte_of_hostile_text()
