"""Opens, saves, deletes, imports and exports the studio's board, and never drops work unasked."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import QObject

from qtgames.controllers.conflicts import ask_about_change, ask_about_deletion
from qtgames.controllers.saving import Saver
from qtgames.controllers.shell import Shell
from qtgames.errors import BadInputError
from qtgames.models.operation import Report
from qtgames.models.studio.choice import BoardOption, stored_boards
from qtgames.models.studio.draft import BoardDraft
from qtgames.rules.snakes.board import Board
from qtgames.rules.snakes.traps import check_playable
from qtgames.storage import boards
from qtgames.storage.boards import BoardConflictError, NameTakenError, SavedBoard
from qtgames.views.kit.dialog import Choice
from qtgames.views.kit.file_choosers import OpenChooser
from qtgames.views.studio.screen import StudioScreen

Then = Callable[[], object]


class BoardStoring(QObject):
    def __init__(self, app: Shell, view: StudioScreen, draft: BoardDraft) -> None:
        super().__init__(view)
        self._app, self._view, self._draft = app, view, draft
        view.open_button.clicked.connect(self._show_gallery)
        view.gallery.grid.picked.connect(self._pick)
        view.new_button.clicked.connect(self._new)
        view.save_button.clicked.connect(self._save)
        view.copy_button.clicked.connect(self._save_as)
        view.delete_button.clicked.connect(self._ask_to_delete)
        view.import_button.clicked.connect(self._choose_file)
        view.export_button.clicked.connect(self._export)

    @cached_property
    def opener(self) -> OpenChooser:
        chooser = OpenChooser(self._view)
        chooser.fileSelected.connect(self.import_file)
        return chooser

    @cached_property
    def exporter(self) -> Saver:
        return Saver(self._app, self._view, {self.tr("Board (*.json)"): "json"})

    def settle(self, then: Then) -> None:
        def discard() -> None:
            self._draft.discard()
            then()

        self._view.take_typed_numbers()
        if not self._draft.is_changed:
            then()
            return
        self._app.dialog.ask(
            self.tr("Save your changes?"),
            self.tr("“{name}” is not saved as it is now.").format(
                name=boards.board_label(self._draft.board.name)
            ),
            Choice(self.tr("Keep editing"), None, "edit"),
            Choice(self.tr("Save"), partial(self.save_then, then), "save"),
            Choice(self.tr("Discard"), discard, "delete"),
        )

    # Opening

    def import_file(self, file: str | Path) -> None:
        try:
            board = boards.read_board(Path(file))
            check_playable(board, board.usual_rules)
        except BadInputError as error:
            self._app.dialog.ask(self.tr("This board cannot be imported"), str(error))
            return
        self._app.open_studio()
        self.settle(partial(self._draft.open, board, is_kept=False))

    def _choose_file(self) -> None:
        self.opener.ask(self.tr("Import a board"))

    def _show_gallery(self) -> None:
        offers, unreadable = stored_boards()
        path, board = self._draft.path, self._draft.board
        is_open = [each.path == path if path else each.board == board for each in offers]
        self._view.gallery.offer(offers, is_open.index(True) if any(is_open) else 0, unreadable)

    def _pick(self, offer: BoardOption) -> None:
        self.settle(partial(self._open, offer))

    def _open(self, offer: BoardOption) -> None:
        """Its file is read again, as the changes that were just settled may have gone into it."""
        assert offer.board
        try:
            self._draft.open(
                boards.read_board(offer.path) if offer.path else offer.board, offer.path
            )
        except BadInputError as error:
            choices = [Choice(self.tr("OK"))]
            if offer.path:
                choices.append(
                    Choice(self.tr("Delete"), partial(self._delete, offer.path), "delete")
                )
            self._app.dialog.ask(self.tr("This board cannot be opened"), str(error), *choices)

    def _new(self) -> None:
        self.settle(self._open_blank)

    def _open_blank(self) -> None:
        board = self._draft.board
        self._draft.open(Board(self.tr("My board"), board.columns, board.rows))

    # Saving

    def save_then(self, then: Then | None) -> None:
        self._view.take_typed_numbers()
        if self._draft.path:
            self._store(self._draft.board.name, self._draft.saved, then)
        else:
            self._ask_name(then)

    def _save(self) -> None:
        self.save_then(None)

    def _save_as(self) -> None:
        self._view.take_typed_numbers()
        self._ask_name(None)

    def _free_name(self, wanted: str) -> str:
        name = boards.board_label(wanted).strip()[:50] or self.tr("My board")
        taken = [boards.board_label(each.board.name) for each in stored_boards()[0] if each.board]
        numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
        return next(
            each for each in numbered if not any(boards.is_same_name(each, one) for one in taken)
        )

    def _ask_name(self, then: Then | None) -> None:
        free = self._free_name(self._draft.board.name)
        self._view.prompt.ask(self.tr("Name this board"), partial(self._take_name, then), free)

    def _take_name(self, then: Then | None, name: str) -> None:
        saved = self._draft.saved
        is_own_name = saved and boards.is_same_name(saved.board.name, name)
        self._store(name, saved if is_own_name else None, then)

    def _store(self, name: str, over: SavedBoard | None, then: Then | None) -> None:
        def work(_: Report) -> Path | BadInputError:
            try:
                return boards.save_board(board, over)
            except BadInputError as error:
                return error

        def finish(outcome: Path | BadInputError) -> None:
            if isinstance(outcome, BadInputError):
                self._ask_way_out(outcome, board.name, then)
                return
            self._draft.mark_saved(SavedBoard(outcome, board))
            if then:
                then()

        board = replace(self._draft.board, name=name.strip())
        title, failure = self.tr("Saving…"), self.tr("The board was not saved")
        self._app.work.run(title, work, finish, failure, can_cancel=False)

    def _ask_way_out(self, error: BadInputError, name: str, then: Then | None) -> None:
        dialog = self._app.dialog
        another_name = Choice(self.tr("Another name"), partial(self._ask_name, then))
        if isinstance(error, NameTakenError):
            title = self.tr("Replace “{name}”?").format(name=name)
            overwrite = Choice(self.tr("Replace"), partial(self._store, name, error.other, then))
            dialog.ask(title, str(error), another_name, overwrite)
        elif not isinstance(error, BoardConflictError):
            title = self.tr("The board was not saved")
            dialog.ask(title, str(error), Choice(self.tr("OK")), another_name)
        elif error.is_gone:
            ask_about_deletion(dialog, name, partial(self._store, name, None, then))
        else:
            free, present = self._free_name(name), error.present
            save_over = partial(self._store, name, present, then) if present else None
            ask_about_change(dialog, name, free, partial(self._store, free, None, then), save_over)

    def _export(self) -> None:
        self._view.take_typed_numbers()
        board = self._draft.board
        self.exporter.ask(
            self.tr("Export the board"), board.name, partial(boards.export_board, board)
        )

    # Deleting

    def _ask_to_delete(self) -> None:
        if path := self._draft.path:
            self._app.dialog.ask(
                self.tr("Delete “{name}”?").format(name=self._draft.board.name),
                self.tr("This cannot be undone. Games played on it stay in the history."),
                Choice(self.tr("Keep it")),
                Choice(self.tr("Delete"), partial(self._delete, path), "delete"),
            )

    def _delete(self, path: Path) -> None:
        def finish(_: None) -> None:
            if path == self._draft.path:
                self._draft.open(boards.builtin_board(boards.CLASSIC))

        title, failure = self.tr("Deleting…"), self.tr("The board was not deleted")
        self._app.work.run(
            title, lambda _: boards.delete_board(path), finish, failure, can_cancel=False
        )
