import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QTextEdit,
)

from qtgames.banks.drafts import Draft
from qtgames.banks.reading import read_file
from qtgames.content.pictures import store
from qtgames.rules.questions.selection import Selection
from tests.driver import Key
from tests.samples import BANK, drafts


def answer_file_dialog(teacher, chooser, path):
    teacher.choose_file(chooser, path)
    teacher.wait()


def test_no_built_in_bank_is_said_to_be_changed(teacher):
    teacher.choose_in_menu("library")
    model = teacher.view.banks.model()
    roles = range(Qt.ItemDataRole.UserRole + 10)
    said = [str(model.index(at, 0).data(role)) for at in range(model.rowCount()) for role in roles]
    assert any("Built in" in text for text in said)
    assert not any("Changed" in text for text in said)


def test_a_built_in_bank_is_edited_as_a_copy(teacher):
    library = teacher.app.library
    original = library.questions("tables")
    teacher.visit("tables")
    assert not teacher.view.delete_button.isVisible()
    teacher.click(teacher.view.edit_button)
    teacher.click(teacher.view.delete_button)
    teacher.click(teacher.view.save_button)
    assert library.questions(teacher.own_banks["Times tables (copy)"]) == original[1:]
    assert library.questions("tables") == original


def test_a_copy_of_a_built_in_bank_has_its_own_pictures(teacher):
    original = teacher.app.library.questions("ages-7-8")
    teacher.visit("ages-7-8")
    teacher.click(teacher.view.edit_button)
    teacher.click(teacher.view.delete_button)
    teacher.click(teacher.view.save_button)
    copy = teacher.app.library.questions(teacher.own_banks["Ages 7 to 8 (copy)"])
    assert copy == original[1:]
    shown = {picture.name for question in copy for picture in question.pictures}
    assert len(shown) >= 40
    assert shown <= store.names_in(store.pictures_folder())


def test_a_bank_is_played_renamed_and_deleted(teacher, home):
    library, key = teacher.app.library, teacher.keep("Mine", BANK)
    teacher.visit(key)
    teacher.click(teacher.view.play_button)
    teacher.visit(key)
    teacher.click(teacher.view.rename_button)
    teacher.write(teacher.controller.prompt.name_edit, "fractions")
    teacher.press(Key.Key_Return)
    teacher.choose("Choose another name")
    teacher.write(teacher.controller.prompt.name_edit, "../<b>A&B")
    teacher.press(Key.Key_Return)
    assert library.describe("diamond") == "../<b>A&B"
    teacher.click(teacher.view.delete_button)
    teacher.press(Key.Key_Return)
    assert teacher.own_banks
    teacher.click(teacher.view.delete_button)
    teacher.choose("Delete")
    assert library.describe("diamond") == "General knowledge"
    assert [path.name for path in (home / "banks").iterdir()] == [".lock"]
    teacher.press(Key.Key_Escape)
    assert teacher.controller is teacher.controller_of("home")


@pytest.mark.parametrize("name", ["out.gift", "out.xml"])
def test_export_says_what_the_format_cannot_hold(teacher, tmp_path, name):
    teacher.visit(teacher.keep("Mine", [*BANK, Draft.plain("Not done")]))
    teacher.click(teacher.view.export_button)
    answer_file_dialog(teacher, teacher.controller.exporter.chooser, tmp_path / name)
    assert "not all as it was" in teacher.message
    assert "(No. 13)" in teacher.message
    assert len(read_file(tmp_path / name).questions) == len(BANK)


def test_an_export_comes_back_through_the_file_dialog(teacher, tmp_path):
    teacher.visit(teacher.keep("Mine", BANK))
    teacher.click(teacher.view.export_button)
    answer_file_dialog(teacher, teacher.controller.exporter.chooser, tmp_path / "out")
    assert teacher.message == f"Exported\n{tmp_path / 'out.xlsx'}"
    teacher.choose("OK")
    teacher.click(teacher.view.import_button)
    answer_file_dialog(teacher, teacher.controller.chooser, tmp_path / "out.xlsx")
    assert [entry.item for entry in teacher.previewed] == drafts(BANK)


def test_a_blank_template_is_saved(teacher, tmp_path):
    teacher.visit()
    teacher.click(teacher.view.template_button)
    answer_file_dialog(teacher, teacher.controller.exporter.chooser, tmp_path / "blank.csv")
    assert "option a" in (tmp_path / "blank.csv").read_text(encoding="utf-8")


def test_an_empty_clipboard_is_explained(teacher):
    teacher.visit()
    QGuiApplication.clipboard().setText(" ")
    teacher.click(teacher.view.paste_button)
    assert "nothing to paste" in teacher.message


@pytest.mark.parametrize("content", [None, b"\1\2\3" * 99])
def test_a_removed_or_damaged_file_is_explained_wherever_it_is_met(teacher, home, content):
    key = teacher.keep("Mine", BANK)
    teacher.app.library.select("snakes", Selection(key))
    (path,) = (home / "banks").glob("*.jsonl")
    path.write_bytes(content) if content else path.unlink()

    teacher.click(teacher.controller.cards["snakes"].setup_button)
    teacher.click(teacher.view.questions_button)
    chooser = teacher.controller_of("questions").view
    assert "damaged or missing" in chooser.count.text()
    assert not chooser.use_button.isEnabled()

    teacher.click(chooser.library_button)
    assert teacher.view.name.text() == "Mine"
    assert str(path) in teacher.view.questions.stand_in
    assert not teacher.view.play_button.isEnabled()

    teacher.play("snakes")
    teacher.wait()
    assert "“General knowledge” in place of “Mine”" in teacher.message


def test_a_file_that_was_cut_short_is_pointed_out(teacher, home):
    key = teacher.keep("Mine", BANK)
    (path,) = (home / "banks").glob("*.jsonl")
    path.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:4]))
    teacher.visit(key)
    assert len(teacher.controller.table.entries) == 4
    assert "12 questions" in teacher.view.remark.text()


def test_tab_reaches_every_control_and_each_has_a_name(teacher, file):
    def check(screen):
        kinds = (
            QAbstractButton,
            QAbstractItemView,
            QComboBox,
            QLineEdit,
            QPlainTextEdit,
            QTextEdit,
        )
        controls = {
            widget
            for kind in kinds
            for widget in screen.findChildren(kind)
            if widget.isVisible() and widget.isEnabled()
            if widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        }
        reached = set()
        for _ in range(2 * len(controls)):
            teacher.tap(Key.Key_Tab)
            reached.add(teacher.window.focusWidget())
        assert len(controls) > 8
        assert reached == controls
        assert all(each.accessibleName() or each.text() for each in controls)

    teacher.visit(teacher.keep("Mine", BANK))
    check(teacher.view)
    teacher.drop(file("Question,A,B,Answer\nWhich?,x,y,A\n"))
    check(teacher.preview)
    teacher.click(teacher.preview.edit_button)
    check(teacher.view)
