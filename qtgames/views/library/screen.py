"""The library screen: the banks, the chosen one's questions, and the ways to bring more."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from qtgames.views.kit.buttons import Button, add_shortcut
from qtgames.views.kit.form import Page
from qtgames.views.kit.lines import LineLabel
from qtgames.views.kit.text import TextBlock
from qtgames.views.library.bank_list import BankList
from qtgames.views.library.question_list import QuestionList


class LibraryScreen(Page):
    form_name = "library"

    home_button: Button
    import_button: Button
    paste_button: Button
    new_button: Button
    template_button: Button
    banks: BankList
    name: LineLabel
    remark: TextBlock
    questions: QuestionList
    rename_button: Button
    delete_button: Button
    card_button: Button
    export_button: Button
    edit_button: Button
    play_button: Button

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        add_shortcut(self, QKeySequence.StandardKey.Open, self.import_button)
        add_shortcut(self, QKeySequence.StandardKey.Paste, self.paste_button)
        add_shortcut(self, QKeySequence.StandardKey.New, self.new_button)
        self.card_button.clicked.connect(self.questions.show_card)

    def show_remark(self, remark: str) -> None:
        self.remark.setText(remark)
        self.remark.setVisible(bool(remark))
