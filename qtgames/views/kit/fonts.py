"""Finds the letters that this computer cannot draw."""

from PySide6.QtGui import QFont, QFontMetrics


def without_font(letters: str) -> str:
    """Every font that Qt would fall back on counts."""
    metrics = QFontMetrics(QFont())
    return "".join(letter for letter in letters if not metrics.inFontUcs4(ord(letter)))
