"""What item models and their views share: an index's type, and users' text fit for a cell."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex

Index = QModelIndex | QPersistentModelIndex
_LONGEST_TIP = 600


def one_line(text: str) -> str:
    return " ".join(text.split())


def plain_tip(text: str) -> str:
    """A tool tip guesses whether its text is markup, so it is given markup that says the text."""
    import html

    shown = text[:_LONGEST_TIP] + ("…" if len(text) > _LONGEST_TIP else "")
    return f'<p style="white-space: pre-wrap">{html.escape(shown)}</p>'
