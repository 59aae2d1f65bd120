"""Backing up to a file, restoring from one, and the offer of a backup after a loss."""

from dataclasses import replace
from datetime import date
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, QObject, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from qtgames.controllers.shell import Shell
from qtgames.conventions import list_text
from qtgames.files import FileError
from qtgames.folders import data_folder
from qtgames.messages import translate
from qtgames.models.backups import Damage
from qtgames.storage.backups.archive import Manifest, read_manifest
from qtgames.storage.backups.generations import Backup, BackupKind, list_backups
from qtgames.storage.backups.making import back_up_to
from qtgames.storage.backups.restoring import restore, unrestored_pictures
from qtgames.storage.bank_files import BANK_ENDINGS
from qtgames.storage.history.contents import Contents
from qtgames.views.backups import RestoreSheet
from qtgames.views.kit.dialog import Choice
from qtgames.views.kit.file_choosers import OpenChooser, SaveChooser
from qtgames.views.kit.icon_row import IconRow


class BackupsController(QObject):
    def __init__(self, app: Shell, view: QWidget) -> None:
        super().__init__(view)
        self._app, self._view = app, view

    @cached_property
    def saver(self) -> SaveChooser:
        chooser = SaveChooser(self._app.window, {self.tr("Backup (*.zip)"): "zip"})
        chooser.fileSelected.connect(self._back_up)
        return chooser

    @cached_property
    def opener(self) -> OpenChooser:
        chooser = OpenChooser(self._app.window)
        chooser.fileSelected.connect(self.ask_to_restore)
        return chooser

    @cached_property
    def sheet(self) -> RestoreSheet:
        sheet = RestoreSheet(self._view)
        sheet.chosen.connect(self.ask_to_restore)
        sheet.file_button.clicked.connect(self._choose_file)
        return sheet

    def choose_target(self) -> None:
        self.saver.ask(self.tr("Back up"), f"qtgames-{date.fromtimestamp(self._app.history.now())}")

    def choose_source(self) -> None:
        self._app.work.run_at_once(
            self.tr("Reading…"),
            lambda _: list_backups(),
            self._show_backups,
            self.tr("Nothing was restored"),
        )

    def open_folder(self) -> None:
        folder = data_folder().absolute()
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
            self._app.dialog.ask(self.tr("The data folder"), str(folder))

    def ask_to_restore(self, file: str) -> None:
        self._app.work.run(
            self.tr("Reading…"),
            lambda _: read_manifest(Path(file)),
            partial(self._confirm, Path(file)),
            self.tr("Nothing was restored"),
        )

    def offer(self, damage: Damage) -> None:
        title, lines = self.tr("Much of the history is missing"), []
        if damage.set_aside_as:
            title = self.tr("The history was damaged")
            kept = self.tr("All that could be read was saved. The damaged file is kept as {name}")
            lines.append(kept.format(name=damage.set_aside_as.name))
        if not (loss := damage.loss):
            self._app.alert(title, "\n".join(lines))
            return
        backup = loss.backup
        lines += [
            self.tr("Here there are now:\n{contents}").format(contents=self._describe(loss.left)),
            self.tr("The backup of {date} has:\n{contents}").format(
                date=self._date(backup.manifest), contents=self._describe(backup.manifest.history)
            ),
            self.tr("Whichever you choose, the other is kept too."),
        ]
        take_back = partial(self._restore, backup.path, backup.manifest, True)
        go_without = self._app.backups.keep_as_it_is
        self._app.alert(
            title,
            "\n\n".join(lines),
            Choice(self.tr("Ask next time")),
            Choice(self.tr("Restore"), partial(self._app.for_teacher, take_back), "undo"),
            Choice(self.tr("Do not restore"), partial(self._app.for_teacher, go_without)),
        )

    def _show_backups(self, backups: list[Backup]) -> None:
        if backups:
            self.sheet.ask({each.path: self._row(each) for each in reversed(backups)})
        else:
            self._choose_file()

    def _row(self, backup: Backup) -> IconRow:
        title = {
            BackupKind.BEFORE_RESTORE: self.tr("{date}, before a restore"),
            BackupKind.BEFORE_UPDATE: self.tr("{date}, before an update"),
        }.get(backup.kind, "{date}")
        brief = replace(backup.manifest.history, classes=0, lessons=0, journey=0)  # for one line
        return IconRow(
            title.format(date=self._date(backup.manifest)), self._describe(brief), "clock"
        )

    def _choose_file(self) -> None:
        self.opener.ask(self.tr("Restore"))

    def _back_up(self, file: str) -> None:
        now = self._app.history.now()
        self._app.work.run(
            self.tr("Backing up…"),
            lambda report: back_up_to(Path(file), now, report),
            partial(self._say_backed_up, Path(file)),
            self.tr("Nothing was written"),
        )

    def _say_backed_up(self, path: Path, left_out: list[FileError]) -> None:
        title = self.tr("Backed up")
        lines = [str(path), self.tr("It holds pupils’ names and marks, so keep it somewhere safe.")]
        if left_out or not self._app.history.queue.is_all_written:
            title = self.tr("Backed up, but not everything")
            lines += [
                str(error) for error in (*left_out[:3], self._app.history.queue.error) if error
            ]
        self._app.dialog.ask(title, "\n".join(lines))

    def _confirm(self, path: Path, manifest: Manifest) -> None:
        banks, boards = (
            manifest.count_in("banks", BANK_ENDINGS),
            manifest.count_in("boards", ".json"),
        )
        held = (
            self._describe(manifest.history),
            translate("backups", "{count:,} banks", "{count:,} bank", banks),
            translate("backups", "{count:,} boards", "{count:,} board", boards),
        )
        text = self.tr(
            "It replaces the players, games, banks, boards, themes and settings on this computer. "
            "Those are first kept in a backup of their own."
        )
        self._app.dialog.ask(
            self.tr("Restore the backup of {date}?").format(date=self._date(manifest)),
            f"{list_text(held)}\n\n{text}",
            Choice(self.tr("Cancel")),
            Choice(self.tr("Restore"), partial(self._restore, path, manifest, False), "undo"),
        )

    def _restore(self, path: Path, manifest: Manifest, only_history: bool) -> None:
        app, now = self._app, self._app.history.now()
        app.backups.put_off()
        app.go_home()
        app.work.run(
            self.tr("Restoring…"),
            lambda report: restore(path, now, report, only_history=only_history),
            partial(self._say_restored, manifest),
            self.tr("The backup was not restored"),
            can_cancel=False,
        )

    def _say_restored(self, manifest: Manifest, kept: list[Path]) -> None:
        self._app.reload()
        text = self.tr("What was here before is kept in {path}").format(
            path="\n".join(map(str, kept))
        )
        lines = unrestored_pictures(manifest), text if kept else ""
        self._app.dialog.ask(self.tr("Restored"), "\n\n".join(filter(None, lines)))

    def _describe(self, contents: Contents) -> str:
        counts = (
            translate("backups", "{count:,} players", "{count:,} player", contents.players),
            translate("backups", "{count:,} games", "{count:,} game", contents.games),
            translate("backups", "{count:,} answers", "{count:,} answer", contents.answers),
        )
        classes, lessons, entries = contents.classes, contents.lessons, contents.journey
        if_any = (
            classes and translate("backups", "{count:,} classes", "{count:,} class", classes),
            lessons and translate("backups", "{count:,} lessons", "{count:,} lesson", lessons),
            entries
            and translate(
                "backups", "{count:,} Journey entries", "{count:,} Journey entry", entries
            ),
        )
        return list_text((*counts, *(each for each in if_any if each)))

    def _date(self, manifest: Manifest) -> str:
        made = QDateTime.fromSecsSinceEpoch(manifest.made)
        return QLocale().toString(made, self.tr("d MMM yyyy, HH:mm"))
