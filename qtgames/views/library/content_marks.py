"""Shows which of a field's characters are code or a formula, without changing them."""

from collections.abc import Iterator

from PySide6.QtGui import QColor, QSyntaxHighlighter, QTextCharFormat, QTextDocument
from PySide6.QtWidgets import QTextEdit

from qtgames.content.formulas.finding import Formula, split_formulas
from qtgames.rules.questions.content import Emphasis, Words
from qtgames.views.library.content_document import (
    format_for,
    is_code_line,
    lines_of,
    qt_length,
    runs_of,
)
from qtgames.views.questions.text_flow import fixed_font

# See-through, so that they suit every theme.
_CODE_WASH, _FORMULA_WASH = QColor(128, 128, 128, 50), QColor(120, 100, 255, 55)


def _spans(text: str) -> Iterator[tuple[int, int, Formula]]:
    at = 0
    for piece in split_formulas(text):
        length = qt_length(piece if isinstance(piece, str) else piece.typed)
        if isinstance(piece, Formula):
            yield at, at + length, piece
        at += length


def formulas_in(document: QTextDocument) -> Iterator[tuple[int, int, Formula]]:
    """Each with where it starts and ends. One may run over several lines."""
    texts = (
        " " * (line.length() - 1) if is_code_line(line) else line.text()
        for line in lines_of(document)
    )
    return _spans("\n".join(texts))


class ContentMarks(QSyntaxHighlighter):
    def __init__(self, edit: QTextEdit) -> None:
        super().__init__(edit.document())
        self._code, self._formula = QTextCharFormat(), QTextCharFormat()
        self._code.setFontFamilies(fixed_font(edit.font()).families())
        self._code.setFontFixedPitch(True)
        self._code.setBackground(_CODE_WASH)
        self._formula.setBackground(_FORMULA_WASH)

    def highlightBlock(self, text: str) -> None:
        line = self.currentBlock()
        if is_code_line(line):
            plain = format_for(Emphasis.NONE)  # a program has no emphasis
            plain.merge(self._code)
            self.setFormat(0, line.length(), plain)
            return
        for start, end, _ in _spans(text):
            self.setFormat(start, end - start, self._formula)
        for at, run in runs_of(line):
            if isinstance(run, Words) and Emphasis.CODE in run.emphasis:
                self.setFormat(at - line.position(), qt_length(run.text), self._code)
