"""Drives the library as a teacher would: drops files, types, and picks from lists."""

from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.driver import Driver, Key, fire

CONTROL = Qt.KeyboardModifier.ControlModifier


class Teacher(Driver):
    @property
    def preview(self):
        return self.controller_of("import").view

    @property
    def previewed(self):
        return self.controller_of("import").table.entries

    @property
    def message(self):
        dialog = self.app.dialog
        return f"{dialog.title.text()}\n{dialog.body.text()}" if dialog.isVisible() else ""

    @property
    def own_banks(self):
        return {bank.name: bank.key for bank in self.app.library.banks() if bank.is_own}

    def wait(self, seconds=0.5):
        """Also sees out whatever runs on a worker, and the editor's wait for a pause."""
        QApplication.processEvents()
        self.finish_work()
        for timer in self.view.children():
            if isinstance(timer, QTimer) and timer.isSingleShot():
                fire(timer)
        super().wait(seconds)

    def drop(self, *paths, at=None, wait=True):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path) for path in paths])
        actions = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
        held = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
        point = QPointF(at) if at else QPointF(300, 300)
        try:
            entering = QDragEnterEvent(point, actions, data, *held)
        except TypeError:  # Older releases take only the QPoint that newer ones deprecate.
            entering = QDragEnterEvent(point.toPoint(), actions, data, *held)
        for event in (entering, QDropEvent(point, actions, data, *held)):
            QApplication.sendEvent(self.window.windowHandle(), event)
            assert event.isAccepted()
            assert event.dropAction() == Qt.DropAction.CopyAction
        self.wait() if wait else QApplication.processEvents()

    def choose(self, text):
        """One of the message's choices."""
        dialog = self.app.dialog
        buttons = (dialog.first_button, dialog.second_button, dialog.third_button)
        self.click(next(each for each in buttons if each.isVisible() and each.text() == text))

    def pick(self, box, value):
        assert box.isVisible()
        box.setCurrentIndex(box.findData(value))
        box.activated.emit(box.currentIndex())
        self.wait()

    def write(self, field, text):
        """Over what the field held."""
        self.click(field)
        self.command(Key.Key_A)
        self.tap(Key.Key_Backspace)
        QTest.keyClicks(self.window.focusWidget(), text)

    def command(self, key, modifier=CONTROL):
        self.tap(key, modifier)
        self.wait()

    def keep(self, name, items):
        key = self.app.library.store(None, name, items, lambda _: None)
        self.app.library.refresh()
        return key

    def visit(self, key=""):
        self.show("library").open(key)
        self.wait()

    def edit(self, key):
        self.visit(key)
        self.click(self.view.edit_button)
