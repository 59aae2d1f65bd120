"""Takes a pasted class list, and says what will become of it before anyone is added."""

from collections.abc import Iterator, Sequence

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from qtgames.rules.players.profile import LONGEST_NAME
from qtgames.storage.class_list import MOST_STORED_PLAYERS, ClassList
from qtgames.views.kit.buttons import Button
from qtgames.views.kit.notes import Note, NoteList
from qtgames.views.kit.overlay import Overlay

_MOST_NAMES_SHOWN = 60


class ClassListSheet(Overlay):
    form_name = "class_list"

    text_edit: QPlainTextEdit
    report: NoteList
    paste_button: Button
    cancel_button: Button
    add_button: Button

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.paste_button.clicked.connect(self.text_edit.paste)
        self.cancel_button.clicked.connect(self.uncover)
        self.escaped.connect(self.uncover)

    def open(self) -> None:
        self.text_edit.setPlainText("")
        self.cover(self.text_edit)

    def show_findings(self, found: ClassList) -> None:
        self.report.show_notes(self._notes(found))
        self.add_button.setEnabled(bool(found.names))
        self.add_button.relabel(self.tr("Add players: {count}").format(count=len(found.names)))

    def _notes(self, found: ClassList) -> Iterator[Note]:
        """What needs a second look comes first."""
        twice = self.tr("{names}. If these are different children, add an initial.")
        limit = self.tr("There is room for {most} players.").format(most=MOST_STORED_PLAYERS)
        longest = self.tr("A name has at most {most} letters.").format(most=LONGEST_NAME)
        repeats = twice.format(names=_listed(found.repeats))
        notes = (
            ("warning", len(found.repeats), self.tr("Repeats left out: {count}"), repeats),
            ("warning", found.too_many, self.tr("Too many: {count}"), limit),
            ("warning", found.shortened, self.tr("Shortened: {count}"), longest),
            ("check", len(found.known), self.tr("Players already: {count}"), _listed(found.known)),
            ("skip", found.blanks, self.tr("Lines with no name: {count}"), ""),
            ("skip", bool(found.heading), self.tr("Heading left out"), found.heading),
            ("players", len(found.names), self.tr("New players: {count}"), _listed(found.names)),
        )
        for glyph, count, heading, detail in notes:
            if count:
                yield Note(glyph, heading.format(count=count), detail)


def _listed(names: Sequence[str]) -> str:
    return " · ".join(names[:_MOST_NAMES_SHOWN]) + " …" * (len(names) > _MOST_NAMES_SHOWN)
