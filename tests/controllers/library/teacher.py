"""Drives the library as a teacher would: drops files, types, and picks from lists."""

import xlsxwriter
from PIL import Image, ImageDraw
from PySide6.QtCore import QEvent, QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtgames.games.snakes import SNAKES
from qtgames.models.library.entries import BankToEdit, Entry
from qtgames.views.library.formula_sheet import FormulaSheet
from qtgames.views.library.previews import Previews
from tests.driver import Driver, Key, fire
from tests.instances import Instances
from tests.people import click_tile

FORMULA_SHEETS, PREVIEWS = Instances(FormulaSheet), Instances(Previews)
CONTROL = Qt.KeyboardModifier.ControlModifier
SHIFT = Qt.KeyboardModifier.ShiftModifier


def triangle(path, colour="gold", size=(480, 320)):
    """Writes a picture of one."""
    image, (width, height) = Image.new("RGB", size, "white"), size
    corners = [
        (0.1 * width, 0.9 * height),
        (0.9 * width, 0.9 * height),
        (0.1 * width, 0.1 * height),
    ]
    ImageDraw.Draw(image).polygon(corners, colour, "black", 4)
    image.save(path)
    return path


def workbook(path, sheets):
    """Writes one, from each sheet's name and its rows as CSV."""
    with xlsxwriter.Workbook(path) as book:
        for name, content in sheets.items():
            sheet = book.add_worksheet(name)
            for row, line in enumerate(content.splitlines()):
                sheet.write_row(row, 0, line.split(","))
    return path


def drag_entering(point, *more):
    try:
        return QDragEnterEvent(point, *more)
    except TypeError:  # Older releases take only the QPoint that newer ones deprecate.
        return QDragEnterEvent(point.toPoint(), *more)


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
        for page in (self.view, *FORMULA_SHEETS.inside(self.window)):
            for timer in page.children():
                if isinstance(timer, QTimer) and timer.isSingleShot():
                    fire(timer)
        for previews in PREVIEWS.inside(self.window):
            previews.finish()
        super().wait(seconds)

    def drop(self, *paths, at=None, wait=True):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path) for path in paths])
        self.drop_data(data, at, wait)

    def drop_data(self, data, at=None, wait=True, *, is_copied=True):
        actions = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
        held = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
        point = QPointF(at) if at else QPointF(300, 300)
        entering = drag_entering(point, actions, data, *held)
        for event in (entering, QDropEvent(point, actions, data, *held)):
            QApplication.sendEvent(self.window.windowHandle(), event)
            assert event.isAccepted()
            assert event.dropAction() == Qt.DropAction.CopyAction or not is_copied
        self.wait() if wait else QApplication.processEvents()

    def chip(self, row, option):
        """Where the preview's list has drawn that option, in the window."""
        rows = self.preview.questions
        rows.viewport().grab()
        return rows.viewport().mapTo(self.window, rows.option_rect(row, option).center())

    def click_chip(self, row, option, modifier=Qt.KeyboardModifier.NoModifier):
        handle = self.window.windowHandle()
        QTest.mouseClick(handle, Qt.MouseButton.LeftButton, modifier, self.chip(row, option))
        self.wait()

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
        self.type(text)

    def type(self, text):
        """Any letters, and Tab and Enter for \\t and \\n."""
        for letter in text:
            if letter in "\t\n":
                self.tap(Key.Key_Tab if letter == "\t" else Key.Key_Return)
            elif letter.isascii():
                QTest.keyClicks(self.window.focusWidget(), letter)
            else:
                press = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, letter)
                QApplication.sendEvent(self.window.focusWidget(), press)

    def select_back(self, count):
        for _ in range(count):
            self.tap(Key.Key_Left, SHIFT)

    def centre_of(self, widget):
        return widget.mapTo(self.window, widget.rect().center())

    def command(self, key, modifier=CONTROL):
        self.tap(key, modifier)
        self.wait()

    def keep(self, name, items):
        key = self.app.library.store(None, name, items, lambda _: None)
        self.app.library.refresh()
        return key

    def go_to_setup(self):
        """From the Teach screen, to which Play leads."""
        click_tile(self, self.view.ways, SNAKES)

    def visit(self, key=""):
        self.show("library").open(key)
        self.wait()

    def edit(self, key):
        self.visit(key)
        self.click(self.view.edit_button)

    def open_draft(self, draft):
        """Alone in the editor, whose form this gives."""
        self.app.open_editor(BankToEdit("Mine", [Entry.checked(draft)], is_saved=False))
        self.wait()
        return self.view.form

    @property
    def edited(self):
        return self.controller.table.entries[self.view.grid.selected_places[0]].item

    def build_formula(self, *steps):
        """At the cursor. A step is a shape's name, a symbol on a button, or keys to type."""
        self.click(self.view.form.tools.formula_button)
        sheet = self.view.formula_sheet
        for step in steps:
            if button := sheet.symbols.get(step) or getattr(sheet, f"{step}_button", None):
                self.click(button)
            else:
                self.type(step)
        self.click(sheet.done_button)

    def add_picture(self, path, description=""):
        """At the cursor."""
        pictures, button = self.controller.pictures, self.view.form.tools.picture_button
        self.click(button)
        self.choose_file(pictures.chooser, path)
        if description:
            self.click(button)
            self.type(f"{description}\n")

    def write_one_of_each(self, folder):
        """Saves a new bank with every kind of answer and of content, and gives its key.

        The editor stays open. `folder` is for the pictures' files.
        """
        self.visit()
        self.click(self.view.new_button)
        writers = (self._geometry, self._fractions, self._program, self._shapes, self._chemistry)
        for at, write in enumerate((*writers, self._truth, self._number, self._text)):
            if at:
                self.click(self.view.add_button)
            write(self.view.form, folder)
            assert self.view.verdict.text().startswith("Ready to play"), self.view.verdict.text()
        self.write(self.view.name_edit, "One of each")
        self.click(self.view.save_button)
        return self.own_banks["One of each"]

    def _geometry(self, form, folder):
        self.type("Which kind of triangle is this ")
        self.command(Key.Key_B)
        self.type("not")
        self.command(Key.Key_B)
        self.type("?")
        self.add_picture(triangle(folder / "triangle.png"), "A triangle with a square corner")
        self.type("\tRight-angled\tScalene\tEquilateral")
        self.command(Key.Key_Return)

    def _fractions(self, form, _):
        self.type("What is ")
        self.build_formula("fraction", "root", "9\t\t4")
        self.type(" as a decimal?\t0.75")
        self.command(Key.Key_Return)
        self.type("\t2.25\t1.5")
        self.click(form.explanation_edit)
        self.build_formula("3", "power", "2\t=9")

    def _program(self, form, _):
        self.type("What does this print?\n")
        self.click(form.tools.code_button)
        self.type("for n in range(2):\n    print(n)\t")
        self.command(Key.Key_E)
        self.type("0\n1")
        self.command(Key.Key_Return)
        self.type("\t1 and 2\tNothing")

    def _shapes(self, form, folder):
        self.type("Which triangle is blue?")
        for field, colour in zip(form.options, ("red", "blue", "green"), strict=False):
            self.drop(
                triangle(folder / f"{colour}.jpg", colour), at=self.centre_of(field.text_edit)
            )
        self.click(form.options[1].right_button)

    def _chemistry(self, form, _):
        self.pick(form.kind_box, "several")
        self.type("Which are compounds?")
        for field, formula in zip(form.options, ("H2O", "O2", "CO2", "Fe"), strict=False):
            self.click(field.text_edit)
            self.build_formula("chemistry", formula)
        self.click(form.options[0].right_box)
        self.click(form.options[2].right_box)

    def _truth(self, form, _):
        self.pick(form.kind_box, "truth")
        self.type("The Moon is a planet.")
        self.click(form.false_button)

    def _number(self, form, _):
        self.pick(form.kind_box, "number")
        self.type("What is ")
        self.build_formula("π")
        self.type(", to two places?\t3.14\t0.005")

    def _text(self, form, _):
        self.pick(form.kind_box, "text")
        self.type("Which city was once called Smyrna?\tİzmir\nIzmir city")
        self.click(form.accepted.accents_box)
