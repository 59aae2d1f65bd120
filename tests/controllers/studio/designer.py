"""Drives the Board studio with real drags, clicks and keys."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from qtgames.models.operation import Operation
from qtgames.models.studio.odds import BoardOdds
from tests.controllers.library.teacher import Teacher
from tests.driver import Key, fire

LEFT = Qt.MouseButton.LeftButton


def work_out(odds: BoardOdds):
    """One stage of the analysis."""
    fire(odds._timer)
    odds.findChild(Operation).wait()


class Designer(Teacher):
    @property
    def board(self):
        return self.controller_of("studio").draft.board

    @property
    def help(self):
        return self.view.help_line.text()

    def open(self, board=None):
        self.choose_in_menu("studio")
        if board:
            self.controller.draft.open(board)
        return self

    def analyse(self):
        for _ in range(2):
            work_out(self.controller.odds)

    def place_of(self, cell):
        canvas = self.view.canvas
        return canvas.mapTo(self.window, canvas.cell_rect(cell).center().toPoint())

    def tap_cell(self, cell, button=LEFT):
        QTest.mouseClick(self.window.windowHandle(), button, pos=self.place_of(cell))

    def pull(self, start, *through):
        QTest.mousePress(self.window.windowHandle(), LEFT, pos=self.place_of(start))
        for cell in through:
            QTest.mouseMove(self.window.windowHandle(), self.place_of(cell))

    def drag(self, start, *through):
        self.pull(start, *through)
        QTest.mouseRelease(self.window.windowHandle(), LEFT, pos=self.place_of(through[-1]))

    def name(self, name):
        self.write(self.view.prompt.name_edit, name)
        self.press(Key.Key_Return)

    def pick_board(self, name):
        grid = self.view.gallery.grid
        (item,) = grid.findItems(name, Qt.MatchFlag.MatchExactly)
        self.click_at(grid.viewport().mapTo(self.window, grid.visualItemRect(item).center()))
        self.wait()

    def answer_chooser(self, chooser, path):
        assert chooser.isVisible()
        chooser.hide()
        chooser.fileSelected.emit(str(path))
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)
        self.wait()
