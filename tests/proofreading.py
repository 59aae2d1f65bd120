"""Reads a window as it stands: its words, which of them are cut off, and what Tab reaches."""

from contextlib import contextmanager
from itertools import combinations

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFontInfo, QFontMetrics, QFontMetricsF, QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QSlider,
    QTextEdit,
    QWidget,
)

from qtgames.views.kit.overlay import top_overlay
from qtgames.views.kit.text import Paragraph
from qtgames.views.questions.star_flight import StarFlight
from qtgames.views.questions.typeset import Typeset
from tests.driver import Key
from tests.tour import is_users

SMALLEST_READABLE = 10  # pixels
CONTROLS = (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
    QTextEdit,
)


def front(window):
    """The overlay on top, or else the screen."""
    return top_overlay(window) or window.screens.currentWidget()


def showing(page):
    """But for Qt's own Clear button inside a text box, whose work a key does."""
    widgets = page.findChildren(QWidget)
    return [each for each in widgets if each.isVisible() and type(each.parent()) is not QLineEdit]


def side_by_side(page, names):
    """For each name of a widget and of two in it, those two wherever they show."""
    for holder, *pair in names:
        for each in page.findChildren(QWidget, holder):
            found = [each.findChild(QWidget, name) for name in pair]
            if all(widget and widget.isVisible() for widget in found):
                yield found


def name_of(widget):
    return f"{type(widget).__name__} {widget.objectName()}"


def words_of(widget):
    """All that a widget says by itself, to the eye or to a screen reader."""
    words = [widget.toolTip(), widget.accessibleName(), widget.accessibleDescription()]
    if isinstance(widget, QLabel | QAbstractButton | QLineEdit):
        words.append(widget.text())
    if isinstance(widget, QLineEdit | QPlainTextEdit | QTextEdit):
        words.append(widget.placeholderText())
    if isinstance(widget, QComboBox):
        words += map(widget.itemText, range(widget.count()))
    if isinstance(widget, QListWidget):
        words += (widget.item(row).text() for row in range(widget.count()))
    if isinstance(widget, QHeaderView) and (model := widget.model()):
        words += (str(model.headerData(n, widget.orientation())) for n in range(widget.count()))
    return list(filter(None, words))


class Painting:
    """Paints a page, and notes the text that our own widgets draw and what becomes of it."""

    def __init__(self, page):
        self.words, self.faults = [], []
        with (
            self._watching(Paragraph, "draw", self._on_paragraph),
            self._watching(Typeset, "draw", self._on_typeset),
            self._watching(QPainter, "drawText", self._on_text),
            self._watching(QFontMetrics, "elidedText", self._on_eliding),
            self._watching(QFontMetricsF, "elidedText", self._on_eliding),
        ):
            page.grab()

    @contextmanager
    def _watching(self, owner, name, note):
        real = getattr(owner, name)

        def watched(*arguments):
            result = real(*arguments)
            note(result, *arguments)
            return result

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(owner, name, watched)
            yield

    def _on_text(self, _, *arguments):
        self.words += (each for each in arguments if isinstance(each, str))

    def _on_eliding(self, shown, _, text, *__):
        if shown != text and not is_users(text):  # a name or a question may be of any length
            self.faults.append(f"elided: {shown}")

    def _on_typeset(self, _, typeset, __, rect, *___):
        if typeset.height > rect.height() + 1:
            self.faults.append(f"clipped: content of {typeset.height} px in {rect.height():.0f}")

    def _on_paragraph(self, _, paragraph, __, rect, *___):
        layout = paragraph._layout
        text, size = layout.text(), QFontInfo(layout.font()).pixelSize()
        self.words.append(text)
        starts = [layout.lineAt(line).textStart() for line in range(1, layout.lineCount())]
        if text and paragraph.height > rect.height() + size / 4:  # a line has that much leading
            self.faults.append(f"clipped: {text}")
        elif text and size < SMALLEST_READABLE:
            self.faults.append(f"shrunk to {size} px: {text}")
        elif any(text[start - 1 : start + 1].isalpha() for start in starts):
            self.faults.append(f"broken in a word: {text}")


def cut_off(page):
    """The faults of the layout, and of the text that Qt's own widgets draw."""
    for widget in (shown := showing(page)):
        if lack := _lack_of_width(widget):
            yield f"{lack} px too narrow: {name_of(widget)}"
        if lack := _lack_of_height(widget):
            yield f"{lack} px too low: {name_of(widget)}"
        if _sticks_out(widget):
            yield f"sticks out: {name_of(widget)}"
    for parent in (page, *shown):
        for first, second in combinations(_laid_out(parent.layout()), 2):
            shared = first.geometry() & second.geometry()
            if min(shared.width(), shared.height()) > 1:
                yield f"overlap: {name_of(first)} and {name_of(second)}"


def _paints_itself(widget):
    return type(widget).paintEvent.__qualname__.split(".")[0][0] != "Q"


def _lack_of_width(widget):
    needed, room, advance = 0, widget.width(), widget.fontMetrics().horizontalAdvance
    if isinstance(widget, QLineEdit):
        text = widget.text() or widget.placeholderText()
        is_inner = isinstance(widget.parent(), QAbstractSpinBox | QComboBox)
        needed = 0 if is_users(text) else advance(text) + (4 if is_inner else 22)
    elif isinstance(widget, QLabel | QAbstractButton | QComboBox) and not _paints_itself(widget):
        needed = widget.minimumSizeHint().width()
    elif isinstance(widget, QHeaderView) and widget.orientation() is Qt.Orientation.Horizontal:
        sections = [n for n in range(widget.count()) if not widget.isSectionHidden(n)]
        return max([0, *(widget.sectionSizeHint(n) - widget.sectionSize(n) for n in sections)])
    return max(0, needed - room)


def _lack_of_height(widget):
    if isinstance(widget, QLabel) and widget.text() and not _paints_itself(widget):
        wraps = widget.wordWrap()
        needed = widget.heightForWidth(widget.width()) if wraps else widget.fontMetrics().height()
    elif isinstance(widget, QAbstractButton | QComboBox | QAbstractSpinBox | QLineEdit):
        needed = min(widget.minimumSizeHint().height(), widget.maximumHeight()) - 4  # of padding
    else:
        return 0
    return max(0, needed - widget.height())


def _sticks_out(widget):
    if isinstance(widget, StarFlight):  # a clear sheet, larger than any window
        return False
    parent, place = widget.parentWidget(), widget.geometry()
    area = parent.parentWidget()
    if isinstance(area, QAbstractScrollArea) and parent is area.viewport():
        place = QRect(place.left(), 0, place.width(), 1)  # what lies below can be scrolled to
    return not (widget.isWindow() or place.isEmpty() or parent.rect().contains(place))


def _laid_out(layout):
    for item in map(layout.itemAt, range(layout.count())) if layout else ():
        if item.widget() and item.widget().isVisible():
            yield item.widget()
        yield from _laid_out(item.layout())


def controls(page):
    return [
        each
        for each in showing(page)
        if isinstance(each, CONTROLS)
        and not isinstance(each, QHeaderView)
        and not isinstance(each.parent(), CONTROLS)
        and not each.testAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)  # a preview's
    ]


def is_named(control, page):
    return bool(
        control.accessibleName()
        or (isinstance(control, QAbstractButton) and control.text())
        or any(label.buddy() is control for label in page.findChildren(QLabel))
    )


def reached_by_tab(user):
    """Goes once round, and puts the focus back."""
    before, reached = user.window.focusWidget(), []
    user.tap(Key.Key_Tab)
    while (focus := user.window.focusWidget()) not in reached:
        reached.append(focus)
        user.tap(Key.Key_Tab)
    before.setFocus()
    return reached
