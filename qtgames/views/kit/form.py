"""Loads a Qt Designer form into the view that declares its widgets."""

import sys
from functools import cache
from typing import cast, get_type_hints

from PySide6 import QtWidgets
from PySide6.QtCore import QCoreApplication, QEvent, QMargins, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtUiTools import QUiLoader
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from qtgames import assets
from qtgames.views.kit.art import Illustration
from qtgames.views.kit.buttons import BarButton, Button, EvenButton
from qtgames.views.kit.scale import scale_of
from qtgames.views.kit.shortcuts import with_own_keys
from qtgames.views.kit.text import FitLabel, TextBlock

_ALWAYS_KNOWN = (BarButton, Button, EvenButton, FitLabel, Illustration, TextBlock)
# In boxes.py
_IN_PLACE_OF_QTS = {"QCheckBox": "CheckBox", "QComboBox": "ComboBox", "QSpinBox": "SpinBox"}
_RESTYLING = frozenset(
    {QEvent.Type.Polish, QEvent.Type.StyleChange, QEvent.Type.LayoutDirectionChange}
)


class FormError(Exception):
    pass


class Form(QWidget):
    """Name the file in `form_name`, and annotate an attribute for each widget or layout used.

    Margins and spacings are those of a 1024×600 window. They grow with it, as the theme does.
    """

    form_name: str

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._gaps: list[tuple[QLayout, QMargins, int]] = []
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        view: type = type(self)
        declared = _declared_parts(view)
        parts = _load(self, declared)
        for name, kind in declared.items():
            if not isinstance(part := parts.get(name), kind):
                found = type(part).__name__ if part else "nothing"
                raise FormError(f"{self.form_name}.ui has {found} as {name}, not a {kind.__name__}")
            setattr(self, name, part)
        for part in parts.values():
            if sys.platform == "darwin" and isinstance(part, QWidget):
                part.setToolTip(with_own_keys(part.toolTip()))
            if isinstance(part, QLabel):
                part.setTextFormat(Qt.TextFormat.PlainText)  # or `a<b and c>d` reads as markup
            elif isinstance(part, QLayout):
                self._gaps.append((part, part.contentsMargins(), part.spacing()))

    def event(self, event: QEvent) -> bool:
        if event.type() in _RESTYLING:
            scale = scale_of(self)
            for layout, margins, spacing in self._gaps:
                layout.setContentsMargins(self._as_seen(margins) * scale)
                layout.setSpacing(round(spacing * scale))
        return super().event(event)

    def _as_seen(self, margins: QMargins) -> QMargins:
        """Qt mirrors what a layout holds, but not its margins."""
        if not self.isRightToLeft():
            return margins
        return QMargins(margins.right(), margins.top(), margins.left(), margins.bottom())


@cache
def _declared_parts(view: type) -> dict[str, type]:
    hints = get_type_hints(view).items()
    return {
        name: kind for name, kind in hints if isinstance(kind, type) and issubclass(kind, QObject)
    }


class _Loader(QUiLoader):
    """Builds into the view itself, and makes promoted widgets from their Python classes."""

    def __init__(self) -> None:
        # Designer's plug-ins would bring in Qt Quick, and in older releases a web engine too.
        folders = QCoreApplication.libraryPaths()
        QCoreApplication.setLibraryPaths([])
        super().__init__()
        QCoreApplication.setLibraryPaths(folders)

    def build(self, view: Form, classes: dict[str, type]) -> dict[str, QObject]:
        self._view: Form | None = view
        self._classes = classes
        self._error: Exception | None = None
        self._parts: dict[str, QObject] = {}
        self.load(str(assets.FORMS / f"{view.form_name}.ui"))
        parts, self._parts, self._view = self._parts, {}, None
        if self._error:
            raise self._error
        return parts

    def createWidget(self, kind: str, parent: QWidget | None = None, name: str = "") -> QWidget:
        if parent is None and self._view:
            return self._view
        widget: QWidget
        if make := self._classes.get(kind) or _qt_class(kind):
            try:
                widget = make(parent)
            except Exception as error:  # raised from here, it would crash Qt's loader
                widget, self._error = QWidget(parent), error
            widget.setObjectName(name)
        else:
            widget = super().createWidget(kind, parent, name)
        self._parts[name] = widget
        return widget

    def createLayout(self, kind: str, parent: QObject | None = None, name: str = "") -> QLayout:
        """Made here: PySide6 6.8 may report a layout that Qt made as deleted while it lives."""
        layout: QLayout = getattr(QtWidgets, kind)(parent if isinstance(parent, QWidget) else None)
        layout.setObjectName(name)
        self._parts[name] = layout
        return layout


def _qt_class(kind: str) -> type | None:
    """Left to the loader, PySide sets up most of QtWidgets' classes to find which one it got."""
    if kind not in _IN_PLACE_OF_QTS:
        return getattr(QtWidgets, kind, None)
    from qtgames.views.kit import boxes

    return cast(type, getattr(boxes, _IN_PLACE_OF_QTS[kind]))


# Loaders are kept for the next form. A form inside a form needs a second one.
_idle_loaders: list[_Loader] = []


def _load(view: Form, declared: dict[str, type]) -> dict[str, QObject]:
    own = (kind for kind in declared.values() if not kind.__module__.startswith("PySide6"))
    loader = _idle_loaders.pop() if _idle_loaders else _Loader()
    classes: dict[str, type] = {kind.__name__: kind for kind in (*_ALWAYS_KNOWN, *own)}
    parts = loader.build(view, classes)
    _idle_loaders.append(loader)
    return parts


class Page(Form):
    escaped = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.escaped.emit()
