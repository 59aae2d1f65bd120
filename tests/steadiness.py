"""Takes the tour as one whose hand stays on the mouse, and notes what shifts under it."""

from PySide6.QtCore import QPoint, QRect
from PySide6.QtTest import QSignalSpy
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QFrame

from qtgames.views.home_menu import HomeMenu
from qtgames.views.kit.dialog import Dialog
from qtgames.views.kit.overlay import Overlay
from qtgames.views.library.drop_hint import DropHint
from qtgames.views.library.formula_boxes import FormulaBoxes
from qtgames.views.questions.enlarged import EnlargedPicture
from qtgames.views.snakes.board.question_button import QuestionButton
from tests import proofreading as proof
from tests.tour import TourDriver


def places(page):
    """But for lists, which fill whatever room is left, and a `?`, which grows as it waits."""
    message = page.title.text() if isinstance(page, Dialog) else ""  # each has buttons of its own
    return {
        (each, message): QRect(each.mapTo(page.window(), QPoint()), each.size())
        for each in proof.controls(page)
        if not isinstance(each, QAbstractItemView | QuestionButton)
        if not isinstance(each.parent(), FormulaBoxes)  # they are the formula that is being built
    }


def is_tab(widget):
    """It brings another page, as a button that leaves the screen does."""
    return isinstance(widget, QAbstractButton) and widget.group() is not None


def is_twin(control, other):
    """The same control in another row of a list."""
    is_alike = type(other.parent()) is type(control.parent())
    return other is not control and is_alike and other.objectName() == control.objectName()


class WatchfulDriver(TourDriver):
    """A control that loses something when pressed has the property `harmful` in its form."""

    def __init__(self, folder, **options):
        self.faults = []
        super().__init__(folder, **options)

    def click(self, widget, *, wait=True):
        screen, before = self.view, places(proof.front(self.window))
        # The pointer may have been anywhere on it.
        clicked = QRect(widget.mapTo(self.window, QPoint()), widget.size())
        if widget.property("harmful"):
            self._click_harmful(widget)
        else:
            super().click(widget, wait=wait)
        if self.view is screen and not is_tab(widget):
            self._compare(before, clicked)

    def press(self, *keys):
        for key in keys:
            screen, before = self.view, places(proof.front(self.window))
            super().press(key)
            if self.view is screen:
                self._compare(before, QRect())

    def click_beside_sheet(self):
        """Outside it, and on its blank edge."""
        # There is no click in a drag, and any click closes a picture.
        sheet, focus = proof.front(self.window), self.window.focusWidget()
        if not isinstance(sheet, Overlay) or isinstance(sheet, DropHint | EnlargedPicture):
            return
        points = [] if isinstance(sheet, HomeMenu) else [QPoint(2, 2)]  # which closes a menu
        if panel := sheet.findChild(QFrame, "panel"):
            points.append(panel.mapTo(self.window, QPoint(panel.width() // 2, 4)))
        for point in points:
            self.click_at(point)
            if self.window.focusWidget() is not focus:
                self.faults.append(f"a blank click takes the keyboard: {proof.name_of(focus)}")
                focus.setFocus()

    def _click_harmful(self, button):
        """With a double click, which must do no more than one does."""
        page, clicks = proof.front(self.window), QSignalSpy(button.clicked)
        is_in_list = any(is_twin(button, each) for each in proof.controls(page))
        self.double_click(button)
        self.wait()
        if clicks.count() != 1:
            self.faults.append(
                f"acts {clicks.count()} times on a double click: {proof.name_of(button)}"
            )
        # Rows are used again, so the next row's button may be the very same widget.
        if is_in_list and button.isEnabled() and button in proof.controls(proof.front(self.window)):
            self.faults.append(f"the next row's came under the pointer: {proof.name_of(button)}")

    def _compare(self, before, clicked):
        for key, place in places(proof.front(self.window)).items():
            control, _ = key
            if before.get(key, place) != place:
                self.faults.append(f"moved: {proof.name_of(control)}")
            is_live = control.property("harmful") and control.isEnabled()
            if is_live and key not in before and place.intersects(clicked):
                self.faults.append(f"came under the pointer: {proof.name_of(control)}")
