"""The game's board, taking the mouse and the keyboard. It reports gestures and changes nothing."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from qtgames.rules.snakes.board import Board
from qtgames.views.kit.buttons import ENTER_KEYS
from qtgames.views.snakes.board.view import BoardView
from qtgames.views.studio.guides import GuideLayer, Guides

_Key = Qt.Key
_STEPS: dict[int, tuple[int, int]] = {
    _Key.Key_Left: (-1, 0),
    _Key.Key_Right: (1, 0),
    _Key.Key_Up: (0, 1),
    _Key.Key_Down: (0, -1),
}


class BoardCanvas(BoardView):
    """The mouse and the arrow keys move one cursor. A drag holds a cell until it is let go."""

    aimed = Signal()  # the cursor has moved, or has taken or left hold
    cell_pressed = Signal(int)
    cell_cleared = Signal(int)
    dragged = Signal(int, int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.aim: int | None = None
        self.held: int | None = None
        self.is_keyboard = False
        self._has_travelled = False
        self._guides = GuideLayer(self)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def guides(self) -> Guides:
        return self._guides.guides

    def set_board(self, board: Board) -> None:
        super().set_board(board)
        self._guides.raise_()
        self.aim, self.held = self.aim and min(self.aim, board.last), None

    def show_guides(self, guides: Guides) -> None:
        self._guides.show_guides(self._board, self._colours(), guides)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._guides.setGeometry(self.rect())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        cell, was_holding = self.cell_at(event.position()) or None, self.held
        self.is_keyboard = self._has_travelled = False
        self._point(cell, cell if event.button() == Qt.MouseButton.LeftButton else None)
        if cell and not was_holding and event.button() == Qt.MouseButton.RightButton:
            self.cell_cleared.emit(cell)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double click must not take back what the first half did."""
        self._point(self.aim, None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        cell = self.cell_at(event.position()) or None
        if cell != self.aim and not (self.is_keyboard and (self.held or not cell)):
            self.is_keyboard, self._has_travelled = False, True
            self._point(cell, self.held)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.held and self.held == self.aim and not self._has_travelled:
            self._point(self.aim, None)
            self.cell_pressed.emit(self.aim)
        else:
            self._let_go()

    def leaveEvent(self, event: QEvent) -> None:
        if not self.is_keyboard:
            self._point(None, self.held)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, cell = event.key(), self.aim
        if key in _STEPS:
            self.is_keyboard = True
            self._point(self._beside(cell, *_STEPS[key]) if cell else 1, self.held)
        elif event.isAutoRepeat() or not cell:
            super().keyPressEvent(event)
        elif self.held and key == _Key.Key_Escape:
            self._point(cell, None)
        elif self.held and key in (_Key.Key_Space, *ENTER_KEYS):
            self._let_go()
        elif key in ENTER_KEYS:
            self.is_keyboard = True
            self._point(cell, cell)
        elif key == _Key.Key_Space:
            self.cell_pressed.emit(cell)
        elif key in (_Key.Key_Delete, _Key.Key_Backspace):
            self.cell_cleared.emit(cell)
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.is_keyboard = True
            self._point(self.aim or 1, None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.aim or self.held:
            self.is_keyboard = False
            self._point(None, None)

    def _beside(self, cell: int, across: int, up: int) -> int:
        board = self._board
        column, row = board.place(cell)
        cells = range(1, board.last + 1)
        return next((c for c in cells if board.place(c) == (column + across, row + up)), cell)

    def _let_go(self) -> None:
        """Off the board, or back where it began, a drag does nothing."""
        if start := self.held:
            self._point(self.aim, None)
            if self.aim and self.aim != start:
                self.dragged.emit(start, self.aim)

    def _point(self, aim: int | None, held: int | None) -> None:
        self.aim, self.held = aim, held
        self.aimed.emit()
