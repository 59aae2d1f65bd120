"""Lines of a file as it has them, each after its number."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor, QTextOption
from PySide6.QtWidgets import QTextEdit, QWidget

from qtgames.banks.results import SourceLine, row_of
from qtgames.messages import translate
from qtgames.views.kit.text import zoomed
from qtgames.views.theme.colours import themed_colour

_MOST_LINES = 1000
_LONGEST_LINE = 2000


class SourceView(QTextEdit):
    soft = themed_colour("#5f5a80")

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # after a click, A to F still mark an option

    def show_lines(self, lines: Sequence[SourceLine]) -> None:
        self.ensurePolished()
        self.clear()
        shown = [SourceLine(row_of(line), text) for line, text in lines[:_MOST_LINES]]
        metrics = self.fontMetrics()
        indent = metrics.horizontalAdvance(f"{max((one.line for one in shown), default=0):02}0")
        block, number, words = QTextBlockFormat(), QTextCharFormat(), QTextCharFormat()
        block.setLeftMargin(indent)
        block.setTextIndent(-indent)
        block.setBottomMargin(metrics.height() / 4)
        block.setTabPositions([QTextOption.Tab(indent, QTextOption.TabType.LeftTab)])
        block.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        number.setForeground(self.soft)
        number.setFont(zoomed(self.font(), 0.8))
        rows = [(str(line or ""), text) for line, text in shown]
        if more := len(lines) - len(shown):
            rows.append(("", translate("messages", "And {count} more.", "And {count} more.", more)))
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        for at, (label, text) in enumerate(rows):
            (cursor.insertBlock if at else cursor.setBlockFormat)(block)
            cursor.insertText(f"{label}\t", number)
            cursor.insertText(_for_one_block(text), words)
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)


def _for_one_block(text: str) -> str:
    text = text[:_LONGEST_LINE] + "…" * (len(text) > _LONGEST_LINE)
    return text.replace("\t", "   ").replace("\n", "\N{LINE SEPARATOR}")
