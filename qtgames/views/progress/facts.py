"""The grid of arithmetic facts, which shows those that are known."""

from collections import Counter
from itertools import product

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QWidget

from qtgames.conventions import list_text
from qtgames.storage.history.facts import Facts, Mastery, Sign
from qtgames.views.kit.brush import Brush, Themed
from qtgames.views.kit.buttons import Button
from qtgames.views.kit.direction import mirrored
from qtgames.views.kit.form import Form
from qtgames.views.kit.icons import draw_icon
from qtgames.views.kit.text import Align, FitLabel
from qtgames.views.kit.vector import mix, readable_on


def _paint_cell(brush: Brush, rect: QRectF, mastery: Mastery, text: str = "") -> None:
    """Each state has a sign of its own beside its colour."""
    style = brush.style
    fill, glyph = {
        Mastery.NOT_ASKED: (mix(style.ground, style.line, 0.35), ""),
        Mastery.MISSED: (mix(style.ground, style.late, 0.3), "mend"),
        Mastery.NEARLY: (mix(style.ground, style.good, 0.22), "check"),
        Mastery.KNOWN: (style.good, "star"),
    }[mastery]
    ink = readable_on(fill) if mastery is Mastery.KNOWN else style.ink if glyph else style.soft
    brush.rounded(rect, fill, rect.height() * 0.2)
    side = min(rect.height() * 0.56, rect.width() * (0.22 if text else 0.7))
    if glyph:
        left = rect.right() - side * 1.35 if text else rect.center().x() - side / 2
        draw_icon(brush.painter, QRectF(left, rect.center().y() - side / 2, side, side), glyph, ink)
    words = rect.adjusted(0, 0, -side * 1.15 * bool(glyph), 0)
    brush.figure(words, text, ink, rect.width() / brush.unit * 0.185, align=Align.AlignHCenter)


class FactGrid(Themed, QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.cells: list[list[tuple[str, Mastery]]] = []

    def show_facts(self, sign: Sign, facts: Facts) -> None:
        rows = ([sign.expression(row, column) for column in sign.numbers] for row in sign.numbers)
        self.cells = [[(each, facts.get(each, Mastery.NOT_ASKED)) for each in row] for row in rows]
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        count = len(self.cells)
        with QPainter(self) as painter:
            brush = Brush(painter, self.chart_style)
            for row, column in product(range(count), repeat=2):
                width, height, gap = self.width() / count, self.height() / count, brush.unit * 0.1
                rect = QRectF(column * width, row * height, width, height)
                text, mastery = self.cells[row][column]
                _paint_cell(
                    brush, rect.adjusted(gap, gap, -gap, -gap), mastery, text.replace(" ", "")
                )


class FactKey(Themed, QWidget):
    """What the signs mean, and how many facts have each."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.counts = Counter[Mastery]()

    def paintEvent(self, _: QPaintEvent) -> None:
        labels = {
            Mastery.KNOWN: self.tr("Known"),
            Mastery.NEARLY: self.tr("Nearly"),
            Mastery.MISSED: self.tr("To mend"),
            Mastery.NOT_ASKED: self.tr("Not asked"),
        }
        with QPainter(self) as painter, mirrored(painter, self.rect()):
            brush = Brush(painter, self.chart_style)
            side, ink = brush.unit * 1.8, brush.style.ink
            for place, (mastery, label) in enumerate(labels.items()):
                row = QRectF(0, place * side * 1.2, self.width(), side)
                _paint_cell(brush, QRectF(0, row.top(), side, side), mastery)
                room = brush.figure(row, str(self.counts[mastery]), ink, is_bold=True)
                brush.text(room.adjusted(side * 1.25, 0, 0, 0), label, ink)


class FactsTab(Form):
    form_name = "progress_facts"

    add_button: Button
    subtract_button: Button
    multiply_button: Button
    grid: FactGrid
    key: FactKey
    summary: FitLabel

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._facts: Facts = {}
        self._signs = QButtonGroup(self)
        for index, button in enumerate(
            (self.add_button, self.subtract_button, self.multiply_button)
        ):
            self._signs.addButton(button, index)
        self.add_button.setChecked(True)
        self._signs.idClicked.connect(self._show)

    def show_facts(self, facts: Facts) -> None:
        """It turns to a grid that has something in it, if this one has not."""
        self._facts = facts
        asked = [at for at, sign in enumerate(Sign) if any(sign.value in each for each in facts)]
        if asked and self._signs.checkedId() not in asked:
            self._signs.button(asked[0]).setChecked(True)
        self._show()

    def _show(self) -> None:
        self.grid.show_facts(list(Sign)[self._signs.checkedId()], self._facts)
        cells = [cell for row in self.grid.cells for cell in row]
        self.key.counts = counts = Counter(mastery for _, mastery in cells)
        self.key.update()
        summary = self.tr("{known} of {all} known")
        self.summary.setText(summary.format(known=counts[Mastery.KNOWN], all=len(cells)))
        to_mend = list_text(text for text, mastery in cells if mastery is Mastery.MISSED)
        said = self.tr("To mend: {facts}").format(facts=to_mend) if to_mend else ""
        self.grid.setAccessibleDescription(said)
