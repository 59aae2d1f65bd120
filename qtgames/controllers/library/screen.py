"""The library screen."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from qtgames.banks.drafts import Draft
from qtgames.banks.garbage import collector_paused, free_gradually
from qtgames.controllers.library.exporting import Exporter
from qtgames.controllers.library.storing import bank_name, describe_counts, play
from qtgames.controllers.shell import ScreenController, Shell
from qtgames.errors import BadInputError
from qtgames.models.library.banks import Bank
from qtgames.models.library.conditions import condition_label
from qtgames.models.library.entries import BankToEdit, Entry, entries_of_bank
from qtgames.models.library.question_table import QuestionTable
from qtgames.models.operation import Operation, Report
from qtgames.storage.bank_keys import GIVEN
from qtgames.storage.banks import Condition
from qtgames.views.kit.dialog import Choice
from qtgames.views.kit.file_choosers import OpenChooser
from qtgames.views.kit.prompt import NamePrompt
from qtgames.views.library.picture_sources import local_files
from qtgames.views.library.screen import LibraryScreen


class LibraryController(ScreenController):
    view: LibraryScreen
    is_for_teachers = True

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.view = view = LibraryScreen()
        self.table = QuestionTable(self)
        self.prompt = NamePrompt(app.window)
        self._digest = ""  # of the file whose questions are on show
        self._loading = Operation(self)
        self._loading.succeeded.connect(self._show_entries)
        self._loading.failed.connect(self._show_error)
        view.questions.show_table(self.table)
        view.questions.activated.connect(self._edit_row)
        view.banks.currentRowChanged.connect(self._load)
        view.escaped.connect(app.go_home)
        view.home_button.clicked.connect(app.go_home)
        view.import_button.clicked.connect(self._choose_file)
        view.paste_button.clicked.connect(self._paste)
        view.new_button.clicked.connect(self._new)
        view.template_button.clicked.connect(self._save_template)
        view.rename_button.clicked.connect(self._ask_name)
        view.delete_button.clicked.connect(self._ask_delete)
        view.export_button.clicked.connect(self._export)
        view.edit_button.clicked.connect(self._edit_bank)
        view.play_button.clicked.connect(self._play)

    def open(self, key: str = "") -> None:
        self.app.library.refresh()
        described = [(bank, self._describe(bank)) for bank in self.app.library.banks()]
        self.view.banks.show_banks(described, key)
        self.view.banks.setFocus()
        self._load()

    def leave(self) -> None:
        self._loading.cancel()

    @cached_property
    def exporter(self) -> Exporter:
        return Exporter(self.app)

    @cached_property
    def chooser(self) -> OpenChooser:
        chooser = OpenChooser(self.app.window)
        chooser.fileSelected.connect(self._import)
        return chooser

    @property
    def _bank(self) -> Bank:
        return self.view.banks.bank

    # The chosen bank

    def _describe(self, bank: Bank) -> str:
        library = self.app.library
        if trouble := condition_label(library.condition(bank.key)):
            return trouble
        counts = library.counts(bank.key)
        if bank.is_own:
            return describe_counts(*counts) if counts else self.tr("Changed outside qtgames")
        origin = self.tr("Not kept") if bank.key == GIVEN else self.tr("Built in")
        return f"{describe_counts(*counts)} · {origin}" if counts else origin

    def _load(self) -> None:
        @collector_paused()
        def work(report: Report) -> tuple[list[Entry], str]:
            contents = library.contents(bank.key, report)
            return entries_of_bank(contents.reading, report), contents.digest

        view, bank, library = self.view, self._bank, self.app.library
        can_change = library.can_change(bank.key)
        view.name.setText(bank.name)
        view.show_remark("")
        view.edit_button.relabel(self.tr("Edit") if can_change else self.tr("Edit a copy"))
        view.rename_button.setVisible(can_change)
        is_newer = library.condition(bank.key) is Condition.NEWER
        view.delete_button.setVisible(bank.is_own and not is_newer)
        for button in (view.card_button, view.edit_button, view.export_button, view.play_button):
            button.setEnabled(False)
        shown = self.table.entries
        self.table.show_entries(())
        free_gradually(shown)
        view.questions.say(self.tr("Reading…"))
        self._loading.start(work)

    def _show_entries(self, loaded: tuple[list[Entry], str]) -> None:
        view, (entries, self._digest) = self.view, loaded
        self.table.show_entries(entries)
        view.questions.say(self.tr("This bank has no questions yet."))
        view.questions.scrollToTop()
        view.banks.describe_current(self._describe(self._bank))
        view.edit_button.setEnabled(True)
        view.card_button.setEnabled(bool(entries))
        view.export_button.setEnabled(bool(entries))
        view.play_button.setEnabled(len(entries) > self.table.unfinished)
        view.show_remark(self._remark(self._bank.key))

    def _remark(self, key: str) -> str:
        library = self.app.library
        condition, saved = library.condition(key), library.saved_counts(key)
        if library.folder_error:
            text = self.tr("Your own banks cannot be listed. {error}")
            return text.format(error=library.folder_error)
        if error := library.label_error(key):
            text = self.tr("The file with its name cannot be read, and is left as it is. {error}")
            return text.format(error=error)
        if condition is Condition.NO_LABEL:
            return self.tr("No name is saved for this bank. Rename it to give it one.")
        if condition is Condition.SOUND or not saved:
            return ""
        text = self.tr("Its file was changed outside qtgames. Last saved here: {counts}.")
        if condition is Condition.DAMAGED:
            text = self.tr("Its file is damaged, so check the questions. Last saved: {counts}.")
        return text.format(counts=describe_counts(*saved))

    def _show_error(self, error: BadInputError) -> None:
        self.view.questions.say(str(error))
        self.view.banks.describe_current(self._describe(self._bank))

    def _play(self) -> None:
        play(self.app, self._bank.key)

    def _edit_bank(self) -> None:
        self._edit(None)

    def _edit_row(self) -> None:
        self._edit(self.view.questions.currentIndex().row())

    def _edit(self, place: int | None) -> None:
        bank = self._bank
        copy = self.app.library.free_name(self.tr("{name} (copy)").format(name=bank.name))
        can_change = self.app.library.can_change(bank.key)
        key, name = (bank.key, bank.name) if can_change else (None, copy)
        entries = self.table.entries
        self.app.open_editor(BankToEdit(name, entries, key, self._digest, place=place))

    def _export(self) -> None:
        self.exporter.export(self._bank.name, [entry.item for entry in self.table.entries])

    def _ask_name(self) -> None:
        self.prompt.ask(self.tr("Rename the bank"), self._rename, self._bank.name)

    def _rename(self, typed: str) -> None:
        key, name = self._bank.key, bank_name(typed)
        if (other := self.app.library.named(name)) and other.key != key:
            title = self.tr("There is a bank “{name}” already").format(name=other.name)
            self.app.dialog.ask(title, "", Choice(self.tr("Choose another name"), self._ask_name))
            return
        rename = partial(self.app.library.rename, key, name)
        self._change(key, rename, self.tr("Saving…"), self.tr("The bank was not renamed"))

    def _ask_delete(self) -> None:
        self.app.dialog.ask(
            self.tr("Delete “{name}”?").format(name=self._bank.name),
            self.tr("This cannot be undone. A file that you imported it from is not touched."),
            Choice(self.tr("Keep it")),
            Choice(self.tr("Delete"), partial(self._delete, self._bank.key), "delete"),
        )

    def _delete(self, key: str) -> None:
        delete = partial(self.app.library.delete, key)
        self._change(key, delete, self.tr("Deleting…"), self.tr("The bank was not deleted"))

    def _change(self, key: str, change: Callable[[], None], title: str, failure: str) -> None:
        """The list is made anew even after a failure, which may be another window's doing."""

        def work(_: Report) -> str:
            try:
                change()
            except BadInputError as error:
                return str(error)
            return ""

        def finish(cause: str) -> None:
            self.open(key)
            if cause:
                self.app.dialog.ask(failure, cause)

        self.app.work.run(title, work, finish, failure, can_cancel=False)

    # More banks

    def _choose_file(self) -> None:
        self.chooser.ask(self.tr("Import questions"))

    def _import(self, file: str) -> None:
        self.app.import_files([Path(file)])

    def _paste(self) -> None:
        data = QGuiApplication.clipboard().mimeData()
        if data and (files := local_files(data)):
            self.app.import_files(files)
        elif data and (data.text().strip() or data.html().strip()):
            self.app.import_text(data.text(), data.html())
        else:
            advice = self.tr(
                "Copy the questions in your document, chat or spreadsheet, and paste again."
            )
            self.app.dialog.ask(self.tr("There is nothing to paste"), advice)

    def _new(self) -> None:
        name = self.app.library.free_name(bank_name(""))
        self.app.open_editor(BankToEdit(name, [Entry.checked(Draft())]))

    def _save_template(self) -> None:
        self.exporter.save_template()
