"""The boxes of a formula that is being built, to type in and to move between."""

from copy import deepcopy
from typing import cast

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QScrollArea, QWidget

from qtgames.models.library import formula_tree as trees
from qtgames.models.library.formula_tree import Box, Part, Place, Row, Shape
from qtgames.views.kit.buttons import set_style_property
from qtgames.views.library.content_tools import SharedHistory
from qtgames.views.library.formula_layout import Figure, box_name, figure_of

_Key = Qt.Key
_TYPED_SHAPES = {"^": Shape.POWER, "_": Shape.SUBSCRIPT}
_STEPS: dict[int, int] = {_Key.Key_Left: -1, _Key.Key_Up: -1, _Key.Key_Right: 1, _Key.Key_Down: 1}
_TABS: dict[int, int] = {_Key.Key_Backtab: -1, _Key.Key_Tab: 1}


class FormulaBoxes(QFrame):
    changed = Signal()  # also when the cursor goes to another box

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.row = Row()
        self.edits: list[QLineEdit] = []  # one for each place, and perhaps some hidden ones
        self.earlier: list[tuple[Row, int]] = []
        self._places: list[Place] = []
        self._at = 0
        self._is_typing = False  # keys typed one after another into one box are undone as one
        self._is_all_selected = False
        self._figure, self._origin = Figure(), QPointF()
        self._history = SharedHistory(self)

    @property
    def place(self) -> Place:
        return self._places[self._at]

    def open(self, row: Row, *, is_selected: bool) -> None:
        self.earlier.clear()
        self._show(row, row.boxes[-1])
        if is_selected:
            self._select_all()

    def add_shape(self, shape: Shape) -> None:
        """Around the selection, if there is one."""
        self._remember()
        place, edit = self.place, self.edits[self._at]
        if self._is_all_selected and self.row.parts and not shape.is_text:
            self.row = trees.wrapped(self.row, shape)
            part = self.row.parts[-1]
        elif place.owner and place.outer and place.owner.shape.is_text:
            after = place.outer.boxes[place.outer.parts.index(place.owner) + 1]
            part = trees.insert(place.outer, after, 0, 0, shape)
        else:
            at = edit.selectionStart() if edit.hasSelectedText() else edit.cursorPosition()
            start = len(_first(edit.text(), at))
            part = trees.insert(
                place.row, place.box, start, start + len(edit.selectedText()), shape
            )
        to_fill = next((row for row in part.rows if row.is_empty), part.rows[-1])
        self._show(self.row, to_fill.boxes[-1])

    def add_symbol(self, symbol: str) -> None:
        self._is_typing = False
        self.edits[self._at].setFocus()
        self.edits[self._at].deselect()
        self.edits[self._at].insert(symbol)

    def undo(self) -> None:
        if self.earlier:
            row, at = self.earlier.pop()
            self._show(row, list(trees.places(row))[at].box)

    def _remember(self) -> None:
        self.earlier.append((deepcopy(self.row), self._at))

    def _show(self, row: Row, box: Box, position: int | None = None) -> None:
        self.row, self._places = row, list(trees.places(row))
        while len(self.edits) < len(self._places):
            self._add_edit()
        self._at = [place.box for place in self._places].index(box)
        self.edits[self._at].show()
        self.edits[self._at].setFocus()
        for edit, place in zip(self.edits, self._places, strict=False):
            edit.setText(place.box.text)
            edit.setAccessibleName(box_name(place))
        for at, edit in enumerate(self.edits):
            edit.setVisible(at < len(self._places))
        if position is not None:
            self.edits[self._at].setCursorPosition(position)
        self._is_typing = False
        self._set_all_selected(False)
        self._lay_out()
        self.changed.emit()

    def _add_edit(self) -> None:
        edit = QLineEdit(self)
        edit.setAlignment(Qt.AlignmentFlag.AlignCenter)
        edit.textEdited.connect(self._type)
        edit.installEventFilter(self)
        edit.installEventFilter(self._history)
        if self.edits:
            self.setTabOrder(self.edits[-1], edit)
        self.edits.append(edit)

    def _type(self, text: str) -> None:
        self._at = self.edits.index(cast(QLineEdit, self.sender()))
        if not self._is_typing:
            self._remember()
        self._is_typing, self.place.box.text = True, text
        self._set_all_selected(False)
        self._lay_out()
        self.changed.emit()

    def _select_all(self) -> None:
        self.edits[self._at].selectAll()
        self._set_all_selected(bool(self.row.parts))

    def _set_all_selected(self, is_selected: bool) -> None:
        self._is_all_selected = is_selected
        self.update()

    def _lay_out(self) -> None:
        edits = dict(zip((place.box for place in self._places), self.edits, strict=False))
        for edit, place in zip(self.edits, self._places, strict=False):
            set_style_property(edit, "gap", bool(place.row.parts) and not place.box.text)
        self._figure = figure = figure_of(self.row, edits)
        margin = self.fontInfo().pixelSize()
        height = figure.above + figure.below
        self.setMinimumSize(round(figure.width + margin), round(height + margin))
        self._origin = QPointF(
            max(margin, self.width() - figure.width) / 2,
            max(margin, self.height() - height) / 2 + figure.above,
        )
        for edit, rect in figure.edits:
            edit.setGeometry(rect.translated(self._origin).toRect())
        area = (viewport := self.parent()) and viewport.parent()
        if isinstance(area, QScrollArea) and self._places:
            area.ensureWidgetVisible(self.edits[self._at])
        self.update()

    def resizeEvent(self, _: QResizeEvent) -> None:
        if self._places:
            self._lay_out()

    def paintEvent(self, _: QPaintEvent) -> None:
        figure, em = self._figure, self.fontInfo().pixelSize()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self._origin)
            if self._is_all_selected:
                wash = self.edits[0].palette().highlight().color()
                wash.setAlphaF(0.3)
                whole = QRectF(0, -figure.above, figure.width, figure.above + figure.below)
                painter.fillRect(whole.adjusted(-4, -4, 4, 4), wash)
            painter.strokePath(figure.lines, QPen(self.palette().windowText(), em / 12))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(watched, QLineEdit):
            return False
        if event.type() == QEvent.Type.FocusIn and self.edits.index(watched) < len(self._places):
            self._at, self._is_typing = self.edits.index(watched), False
            self.changed.emit()
        elif event.type() == QEvent.Type.MouseButtonPress:
            self._set_all_selected(False)
        elif event.type() == QEvent.Type.KeyPress:
            return self._use_key(watched, cast(QKeyEvent, event))
        return False

    def _use_key(self, edit: QLineEdit, event: QKeyEvent) -> bool:
        key, place = event.key(), self.place
        is_text = bool(place.owner and place.owner.shape.is_text)
        is_at_start = not edit.cursorPosition() and not edit.hasSelectedText()
        is_at_end = (
            not edit.hasSelectedText() and _first(edit.text(), edit.cursorPosition()) == edit.text()
        )
        if event.matches(QKeySequence.StandardKey.SelectAll):
            self._select_all()
        elif event.text() in _TYPED_SHAPES and not is_text:
            self.add_shape(_TYPED_SHAPES[event.text()])
        elif key in (_Key.Key_Backspace, _Key.Key_Delete) and self._is_all_selected:
            self._remember()
            self._show(row := Row(), row.boxes[0])
        elif key in _TABS and self._at + _TABS[key] in range(len(self._places)):
            self._step(_TABS[key])  # Qt would select the box's text, for the next key to replace
        elif key == _Key.Key_Backspace and is_at_start:
            self._back_out(place)
        elif key in _STEPS and {_Key.Key_Left: is_at_start, _Key.Key_Right: is_at_end}.get(
            _Key(key), True
        ):
            self._step(_STEPS[key])
        else:
            if key in _STEPS:
                self._set_all_selected(False)
            return False
        return True

    def _step(self, step: int) -> None:
        if self._at + step in range(len(self._places)):
            self._show(self.row, self._places[self._at + step].box, 0 if step > 0 else None)

    def _back_out(self, place: Place) -> None:
        """At the start of a shape's first box it takes the shape away. Elsewhere it steps back."""
        owner: Part | None = place.owner
        if owner and place.outer and place.box is owner.rows[0].boxes[0]:
            self._remember()
            self._show(self.row, *trees.unwrap(place.outer, owner))
        else:
            self._step(-1)


def _first(text: str, qt_count: int) -> str:
    """Qt counts a letter such as 𝑥 as two."""
    return text.encode("utf-16-le")[: 2 * qt_count].decode("utf-16-le", "ignore")
