"""Tells a screen reader what has happened, wherever the focus is."""

from PySide6 import QtGui  # its classes are slow to set up, so start-up names none of these
from PySide6.QtWidgets import QWidget


def announce(source: QWidget, *sentences: str) -> None:
    if (text := "\n".join(filter(None, sentences))) and QtGui.QAccessible.isActive():
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(source, text))
