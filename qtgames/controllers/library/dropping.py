"""Takes a file, or selected text, that is dropped anywhere on the window."""

from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent

from qtgames.controllers.shell import Shell
from qtgames.views.kit.overlay import Overlay
from qtgames.views.library.drop_hint import DropHint
from qtgames.views.library.picture_sources import local_files


class DropWatcher(QObject):
    """It watches the native window, because a text field would take a file as its address."""

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._app = app
        self._dropped: list[Path] = []
        self._text = ("", "")  # that was dropped, plain and as HTML
        self._takes_text = False  # that is being dragged
        app.window.setAcceptDrops(True)
        app.window.installEventFilter(self)

    @cached_property
    def hint(self) -> DropHint:
        return DropHint(self._app.window)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show and watched.isWidgetType():
            self._app.window.windowHandle().installEventFilter(self)
        elif event.type() == QEvent.Type.DragLeave:
            self.hint.hide()
        elif isinstance(event, QDropEvent) and (files := local_files(event.mimeData())):
            event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the source deletes it
            event.accept()
            screen = self._app.current
            if screen and screen.takes_drop(files):
                screen.drag_over(event.position().toPoint())
            elif event.type() == QEvent.Type.DragEnter:
                self._app.pause()
                self.hint.appear()
            if event.type() == QEvent.Type.Drop:
                self.hint.hide()
                self._dropped = files
                QTimer.singleShot(0, self, self._take)  # the source waits for this call to return
            return True
        elif isinstance(event, QDropEvent):
            return self._drag_text(event)
        return False

    def _drag_text(self, event: QDropEvent) -> bool:
        """One line is no quiz, and is left to whichever field it is dropped on."""
        data, screen = event.mimeData(), self._app.current
        if event.type() == QEvent.Type.DragEnter:
            is_quiz = "\n" in data.text().strip() and not event.source()
            self._takes_text = is_quiz and not (screen and screen.takes_text())
            if self._takes_text:
                self._app.pause()
                self.hint.appear()
        if not self._takes_text:
            return False
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() == QEvent.Type.Drop:
            self.hint.hide()
            self._dropped, self._text = [], (data.text(), data.html())
            QTimer.singleShot(0, self, self._take)
        return True

    def _take(self) -> None:
        app = self._app
        app.window.activateWindow()  # or the keys would still go to the file manager
        if self._dropped and app.current and app.current.takes_drop(self._dropped):
            app.current.take_drop(self._dropped)
            return
        app.work.give_way()
        if app.covering:
            app.covering.settle(self._import)
        else:
            self._import()

    def _import(self) -> None:
        from qtgames.storage.boards import looks_like_board

        app = self._app
        for overlay in app.window.children():
            if isinstance(overlay, Overlay):
                overlay.uncover()
        app.pause()
        if not self._dropped:
            begin = partial(app.import_text, *self._text)
        elif looks_like_board(self._dropped[0]):
            begin = partial(app.import_board, self._dropped[0])
        else:
            begin = partial(app.import_files, self._dropped)
        if app.current:
            app.current.settle(begin)
