"""Colours that a drawn widget takes from the theme's `qproperty-` values."""

from typing import Protocol, cast

from PySide6.QtCore import Property
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget


class _Themed(Protocol):
    def theme_changed(self) -> None: ...


def themed_colour(default: str) -> QColor:
    """A class attribute that reads as a QColor and that a style sheet can set.

    Setting it repaints the widget, or calls its `theme_changed` if it has one, as a widget that
    caches pictures must.
    """
    key = f"_themed_colour_{id(fallback := QColor(default))}"

    def read(widget: QWidget) -> QColor:
        return QColor(vars(widget).get(key, fallback))  # PySide makes a failed getattr slow

    def write(widget: QWidget, colour: QColor) -> None:
        if colour == read(widget):
            return
        setattr(widget, key, QColor(colour))
        if hasattr(widget, "theme_changed"):
            cast(_Themed, widget).theme_changed()
        else:
            QWidget.update(widget)  # in older PySide6 an item view's own needs an index

    return cast(QColor, Property(QColor, read, write))
