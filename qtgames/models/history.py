"""The app's way to the database. Whatever is wrong with the file, the games play on."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from PySide6.QtCore import QObject, Signal

from qtgames.models.operation import Operation
from qtgames.storage.history import backups
from qtgames.storage.history.database import (
    DamagedDatabaseError,
    Database,
    DatabaseError,
    database_path,
)

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")


@dataclass(frozen=True)
class Damage:
    set_aside_as: Path
    backup: Path | None


class History(QObject):
    changed = Signal()  # the database was replaced, or a player was deleted from it
    failed = Signal(object)  # a DatabaseError
    damaged = Signal(object)  # a Damage

    def __init__(self, parent: QObject | None = None, now: Callable[[], float] = time.time) -> None:
        super().__init__(parent)
        self.now = now
        self.path = database_path()
        self.is_saving = True  # False while the last use failed, or the file is out of reach
        self.backing_up = Operation(self)
        self.backing_up.failed.connect(self._on_backup_failed)
        self._database: Database | None = None
        self._is_stand_in = False

    def use(
        self,
        work: Callable[Concatenate[Database, Arguments], Value],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> Value | None:
        """Calls `work` with the database first. None if that failed, as a signal has then said."""
        try:
            result = work(self._database or self._open(), *arguments, **named)
        except DamagedDatabaseError:
            self._set_aside()
        except DatabaseError as error:
            self.is_saving = False
            self.failed.emit(error)
        else:
            self.is_saving = not self._is_stand_in
            return result
        return None

    def back_up(self, *, even_if_recent: bool = False) -> None:
        if not self._is_stand_in and (
            even_if_recent or backups.is_backup_due(self.path, self.now())
        ):
            path = self.path
            self.backing_up.wait()
            self.backing_up.start(lambda _: backups.back_up(path))

    def restore(self, backup: Path) -> None:
        try:
            backups.restore(backup, self._database or self._open())
        finally:
            self.close()  # to migrate the backup, which may be an older release's
        self.changed.emit()

    def close(self) -> None:
        if self._database:
            self._database.close()
        self._database = None

    def _open(self) -> Database:
        try:
            self._database, self._is_stand_in = Database.open(self.path), False
        except DamagedDatabaseError:
            raise
        except DatabaseError as error:
            return self._stand_in(error)
        return self._database

    def _stand_in(self, error: DatabaseError) -> Database:
        """What can be read is still shown, and what is added lasts until the app closes."""
        try:
            self._database = Database.in_memory(self.path, as_a_copy=True)
        except DatabaseError:
            self._database = Database.in_memory(self.path)
        self._is_stand_in = True
        self.failed.emit(error)
        return self._database

    def _set_aside(self) -> None:
        self.close()
        try:
            damage = Damage(*backups.set_aside(self.path))
        except DatabaseError as error:
            self._database, self._is_stand_in = Database.in_memory(self.path), True
            self.failed.emit(error)
        else:
            self.damaged.emit(damage)

    def _on_backup_failed(self, error: DatabaseError) -> None:
        if isinstance(error, DamagedDatabaseError):
            self._set_aside()
        else:
            self.failed.emit(error)
