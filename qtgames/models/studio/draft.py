"""The board being edited. It can always be played: a change that would spoil that is refused."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from qtgames.conventions import list_text
from qtgames.rules.snakes.board import Board, BoardProblem
from qtgames.rules.snakes.board_edits import count_pieces, resized
from qtgames.rules.snakes.house_rules import SnakesRules
from qtgames.rules.snakes.traps import check_playable, find_problems
from qtgames.storage.boards import CLASSIC, SavedBoard, builtin_board


class _Change(QUndoCommand):
    def __init__(self, shown: list[Board], board: Board) -> None:
        super().__init__()
        self._shown, self._board = shown, board

    def redo(self) -> None:
        self._shown.append(self._board)

    def undo(self) -> None:
        self._shown.pop()


class BoardDraft(QObject):
    changed = Signal()
    refused = Signal(object)  # the Fault

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.history = QUndoStack(self)
        self.path: Path | None = None  # None until it is one of the user's boards
        self._versions = [builtin_board(CLASSIC)]
        self._saved = self._versions[0]  # what discarding the changes goes back to
        self._resize: tuple[Board, Board] | None = None  # before and after the latest run of them

    @property
    def board(self) -> Board:
        """A saved board keeps its name through undo and redo."""
        latest = self._versions[-1]
        return replace(latest, name=self._saved.name) if self.path else latest

    @property
    def is_changed(self) -> bool:
        return not self.history.isClean()

    @property
    def saved(self) -> SavedBoard | None:
        """As it was opened or last saved here, if it is one of the user's boards."""
        return SavedBoard(self.path, self._saved) if self.path else None

    def open(self, board: Board, path: Path | None = None, *, is_kept: bool = True) -> None:
        """Raises BoardError for a trap. A board that is not kept anywhere counts as changed."""
        check_playable(board, board.usual_rules)
        self._saved = board if is_kept else builtin_board(CLASSIC)
        self.path, self._versions[:] = path, [board]
        self.history.clear()
        if not is_kept:
            self.history.resetClean()
        self.changed.emit()

    def discard(self) -> None:
        self.open(self._saved, self.path)

    def mark_saved(self, saved: SavedBoard) -> None:
        self.path, self._saved = saved
        self.history.setClean()
        self.changed.emit()

    def change(self, board: Board | BoardProblem) -> bool:
        """Whether it was allowed."""
        problems = (
            [board] if isinstance(board, BoardProblem) else find_problems(board, board.usual_rules)
        )
        if problems or isinstance(board, BoardProblem):
            self.refused.emit(problems[0])
            return False
        self._push(board)
        return True

    def set_rules(self, rules: SnakesRules) -> None:
        if rules != self.board.usual_rules:
            self.change(replace(self.board, rules=None if rules == SnakesRules() else rules))

    def resize(self, columns: int, rows: int) -> int:
        """How many pieces no longer fit. They come back if the next change makes room again."""
        before, after = self._resize or (self.board, self.board)
        if after != self.board:
            before = self.board
        board = replace(resized(before, columns, rows), name=self.board.name)
        if problems := find_problems(board, board.usual_rules):
            # Its cell is numbered as on the other board, so it cannot be marked on this one.
            self.refused.emit(
                BoardProblem(None, list_text([f"{columns} × {rows}", str(problems[0])]))
            )
            return 0
        self._push(board)
        self._resize = before, self.board
        return count_pieces(before) - count_pieces(self.board)

    def undo(self) -> None:
        self.history.undo()
        self.changed.emit()

    def redo(self) -> None:
        self.history.redo()
        self.changed.emit()

    def _push(self, board: Board) -> None:
        if board != self.board:
            self.history.push(_Change(self._versions, self._told_apart(board)))
            self.changed.emit()

    def _told_apart(self, board: Board) -> Board:
        """A changed built-in board must not be printed or exported under that board's name."""
        is_builtin = not self.path and not self.is_changed and board.name == self._saved.name
        return replace(board, name=self.tr("My board")) if is_builtin else board
