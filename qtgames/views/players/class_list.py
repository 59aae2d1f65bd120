"""Takes a pasted class list, and says what will become of it before anyone is added."""

from collections.abc import Iterator, Sequence

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from qtgames.messages import translate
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
        self.add_button.relabel(
            translate("players", "Add {count} players", "Add {count} player", len(found.names))
        )

    def _notes(self, found: ClassList) -> Iterator[Note]:
        """What needs a second look comes first."""
        twice = self.tr("{names}. If these are different children, add an initial.")
        limit = self.tr("There is room for {most} players.").format(most=MOST_STORED_PLAYERS)
        longest = self.tr("A name has at most {most} letters.").format(most=LONGEST_NAME)
        repeats = twice.format(names=_listed(found.repeats))
        repeated, known, new = len(found.repeats), len(found.known), len(found.names)
        blanks, cut, extra = found.blanks, found.shortened, found.too_many
        notes = (
            (
                "warning",
                repeated,
                translate(
                    "players", "{count} repeats left out", "{count} repeat left out", repeated
                ),
                repeats,
            ),
            (
                "warning",
                extra,
                translate("players", "{count} names too many", "{count} name too many", extra),
                limit,
            ),
            (
                "warning",
                cut,
                translate("players", "{count} names shortened", "{count} name shortened", cut),
                longest,
            ),
            (
                "check",
                known,
                translate(
                    "players", "{count} are players already", "{count} is a player already", known
                ),
                _listed(found.known),
            ),
            (
                "skip",
                blanks,
                translate(
                    "players", "{count} lines with no name", "{count} line with no name", blanks
                ),
                "",
            ),
            ("skip", bool(found.heading), self.tr("Heading left out"), found.heading),
            (
                "players",
                new,
                translate("players", "{count} new players", "{count} new player", new),
                _listed(found.names),
            ),
        )
        for glyph, count, heading, detail in notes:
            if count:
                yield Note(glyph, heading, detail)


def _listed(names: Sequence[str]) -> str:
    return " · ".join(names[:_MOST_NAMES_SHOWN]) + " …" * (len(names) > _MOST_NAMES_SHOWN)
