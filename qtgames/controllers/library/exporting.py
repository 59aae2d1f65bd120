"""Writes a bank or a blank template to a file of the user's choice."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from qtgames.banks.drafts import Item
from qtgames.banks.results import WHOLE_FILE, Problem
from qtgames.banks.writing import export, write_template
from qtgames.controllers.shell import Shell
from qtgames.conventions import list_text
from qtgames.messages import translate
from qtgames.models.operation import Report
from qtgames.views.kit.file_choosers import SaveChooser

_MOST_KINDS = 5
_MOST_NUMBERS = 8
_MOST_LOOKED_AT = 2000  # questions, for the format to offer first


class Exporter(QObject):
    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._app = app
        self._items: Sequence[Item] | None = None  # None for the template
        suffixes = {
            self.tr("Excel workbook (*.xlsx)"): "xlsx",
            self.tr("CSV table (*.csv)"): "csv",
            self.tr("Moodle XML (*.xml)"): "xml",
            self.tr("Moodle GIFT (*.gift)"): "gift",
            self.tr("qtgames bank, with its pictures (*.qtbank)"): "qtbank",
        }
        self.chooser = SaveChooser(app.window, suffixes)
        self.chooser.fileSelected.connect(self._write)

    def export(self, name: str, items: Sequence[Item]) -> None:
        self._items = items
        has_pictures = any(item.pictures for item in items[:_MOST_LOOKED_AT])
        self.chooser.offer("qtbank" if has_pictures else "xlsx")
        self.chooser.ask(self.tr("Export questions"), name)

    def save_template(self) -> None:
        self._items = None
        self.chooser.offer("xlsx")
        self.chooser.ask(self.tr("Save a blank template"), self.tr("My questions"))

    def _write(self, file: str) -> None:
        path, items = Path(file), self._items

        def work(_: Report) -> Sequence[Problem]:
            if items is not None:
                return export(items, path)
            write_template(path)
            return ()

        then, failure = partial(self._report, path), self.tr("Nothing was written")
        self._app.work.run(self.tr("Writing…"), work, then, failure, can_cancel=False)

    def _report(self, path: Path, losses: Sequence[Problem]) -> None:
        title, lines = self.tr("Exported"), self._summarise(losses)
        if self._items is None:
            title = self.tr("The template is saved")
            lines = [self.tr("Fill it in, then drop it on this window.")]
        elif losses:
            title = self.tr("Exported, but not all as it was")
        self._app.dialog.ask(title, "\n".join([str(path), *lines]))

    def _summarise(self, losses: Sequence[Problem]) -> list[str]:
        """Each kind of loss once, with the numbers of the first questions that it befell."""
        kinds: dict[str, list[int]] = {}
        for loss in losses:
            kinds.setdefault(loss.message, []).append(loss.line)
        lines = []
        for message, numbers in list(kinds.items())[:_MOST_KINDS]:
            listed = list_text(map(str, numbers[:_MOST_NUMBERS]))
            if numbers == [WHOLE_FILE]:
                text = "{message}"
            elif len(numbers) > _MOST_NUMBERS:
                text = translate("library", "{message} (No. {listed}…; {count:,} in all)")
            else:
                text = self.tr("{message} (No. {listed})")
            lines.append(text.format(message=message, listed=listed, count=len(numbers)))
        if more := len(kinds) - len(lines):
            lines.append(translate("messages", "And {count} more.", "And {count} more.", more))
        return lines
