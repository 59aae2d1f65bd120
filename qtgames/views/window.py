"""The main window: one screen at a time, styled and scaled."""

from functools import cached_property

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QGuiApplication,
    QIcon,
    QKeySequence,
    QPixmapCache,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import QStackedWidget, QWidget

from qtgames import assets
from qtgames.storage.themes import SYSTEM
from qtgames.views.kit.double_clicks import DoubleClicks
from qtgames.views.kit.form import Form
from qtgames.views.kit.held_keys import HeldKeys
from qtgames.views.kit.latin_keys import LatinKeys
from qtgames.views.kit.overlay import Overlay
from qtgames.views.kit.scale import SCALE_PROPERTY, SMALLEST_SIZE, scale_for, with_text_size
from qtgames.views.kit.shortcuts import own_keys
from qtgames.views.theme.loading import (
    Theme,
    load_theme,
    style_sheet,
    system_theme,
    with_sides_swapped,
)

_PICTURE_KILOBYTES = 48 * 1024  # Qt's own 10 MB is less than two pictures that fill a projector


class MainWindow(Form):
    form_name = "window"

    screens: QStackedWidget

    close_requested = Signal(object)  # the QCloseEvent, which a slot may ignore
    minimized = Signal()
    mute_pressed = Signal()
    theme_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._theme = SYSTEM
        self._text_percent = 100
        # The last is asked first, and HeldKeys needs the time that a copy of an event loses.
        self._input_filters = LatinKeys(self), HeldKeys(self), DoubleClicks(self)
        self._styled_as: tuple[Theme, float, int, bool] | None = None
        self.setWindowIcon(QIcon(str(assets.ART / "app.svg")))
        QPixmapCache.setCacheLimit(_PICTURE_KILOBYTES)
        self.setMinimumSize(SMALLEST_SIZE)
        for keys, slot in (("F11", self.toggle_full_screen), ("Ctrl+M", self.mute_pressed)):
            shortcut = QShortcut(QKeySequence(own_keys(keys)), self)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(slot)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system)

    @property
    def theme(self) -> str:
        return self._theme

    @cached_property
    def loaded_theme(self) -> Theme:
        return load_theme(system_theme())  # until one is set

    def set_text_percent(self, percent: int) -> None:
        self._text_percent = percent
        self._restyle()

    def set_theme(self, name: str) -> None:
        """Reads its file afresh. A faulty one raises BadInputError, and changes nothing."""
        self.loaded_theme = load_theme(system_theme() if name == SYSTEM else name)
        self._theme = name
        self._restyle()
        self.theme_changed.emit()

    def show_screen(self, screen: QWidget) -> None:
        if self.screens.indexOf(screen) < 0:
            self.screens.addWidget(screen)
        self.screens.setCurrentWidget(screen)
        self.setFocusProxy(screen)
        # A message that is up keeps the keyboard, as it keeps the mouse.
        overlays = self.findChildren(Overlay, options=Qt.FindChildOption.FindDirectChildrenOnly)
        if all(overlay.isHidden() for overlay in overlays):
            screen.setFocus()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def setVisible(self, is_visible: bool) -> None:
        if is_visible:
            self._apply_style()
        super().setVisible(is_visible)
        if is_visible:
            for each in self._input_filters:
                self.windowHandle().installEventFilter(each)

    def resizeEvent(self, _: QResizeEvent) -> None:
        # A layout would measure every hidden screen whenever anything moved in the one shown.
        self.screens.resize(self.size())
        self._restyle()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange and self.isMinimized():
            self.minimized.emit()
        elif event.type() == QEvent.Type.LayoutDirectionChange:
            self._restyle()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.close_requested.emit(event)

    def _follow_system(self) -> None:
        if self._theme == SYSTEM:
            self.set_theme(SYSTEM)

    def _restyle(self) -> None:
        # A hidden window waits until it is shown: styled twice before that, Qt keeps stale fonts.
        if self.isVisible():
            self._apply_style()

    def _apply_style(self) -> None:
        theme, scale, percent, is_mirrored = wanted = (
            self.loaded_theme,
            scale_for(self.size()),
            self._text_percent,
            self.isRightToLeft(),
        )
        if wanted != self._styled_as:
            self._styled_as = wanted
            self.setProperty(SCALE_PROPERTY, scale)
            sheet = with_text_size(style_sheet(theme, scale), percent)
            self.setStyleSheet(with_sides_swapped(sheet) if is_mirrored else sheet)
