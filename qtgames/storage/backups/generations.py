"""The automatic backups in the data folder: which there are, and which of them are kept."""

import re
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from itertools import pairwise
from pathlib import Path

from qtgames.files import MEGABYTE, FileError, files_in, writing
from qtgames.folders import data_folder
from qtgames.storage.backups.archive import Manifest, read_manifest

DAYS, WEEKS, MONTHS = 7, 4, 12
MOST_MEGABYTES = 1000

_ALWAYS_KEPT = 2  # whatever their size
_NAME = re.compile(r"(\d+)-\d{4}-\d\d-\d\d-([a-z-]+)\.zip")


class BackupKind(StrEnum):
    DAILY = "daily"
    BEFORE_UPDATE = "before-update"
    OFFERED = "offered"  # it holds much that the history has lost, and nobody has decided yet
    KEPT = "kept"  # it was offered, and someone decided
    BEFORE_RESTORE = "before-restore"

    @property
    def is_routine(self) -> bool:
        """The others may hold a history that exists nowhere else, so only a person deletes them."""
        return self in (BackupKind.DAILY, BackupKind.BEFORE_UPDATE)


@dataclass(frozen=True)
class Backup:
    path: Path
    number: int  # they are ordered by this, as an old PC's clock may be years out
    kind: BackupKind
    manifest: Manifest

    @property
    def day(self) -> date:
        return date.fromtimestamp(self.manifest.made)


def backups_folder() -> Path:
    return data_folder() / "backups"


def backup_files() -> list[Path]:
    return [path for path in files_in(backups_folder(), "*.zip") if _NAME.fullmatch(path.name)]


def list_backups() -> list[Backup]:
    """Oldest first. A damaged one, or a newer release's, is passed over and so never deleted."""
    found = []
    for path in backup_files():
        number, kind = _NAME.findall(path.name)[0]
        with suppress(FileError, ValueError):
            found.append(Backup(path, int(number), BackupKind(kind), read_manifest(path)))
    return sorted(found, key=lambda backup: backup.number)


def next_path(kind: BackupKind, made: float) -> Path:
    numbers = (int(_NAME.findall(path.name)[0][0]) for path in backup_files())
    return _path(max(numbers, default=0) + 1, date.fromtimestamp(made), kind)


def mark(backup: Backup, kind: BackupKind) -> Backup:
    path = _path(backup.number, backup.day, kind)
    with writing(backup.path):
        backup.path.replace(path)
    return replace(backup, path=path, kind=kind)


def prune(after: int = 0) -> None:
    """Only among those with a higher number than `after`."""
    routine = [each for each in list_backups() if each.kind.is_routine and each.number > after]
    with suppress(OSError):
        kept = _to_keep(routine)
        for backup in routine:
            if backup not in kept:
                backup.path.unlink()


def _path(number: int, day: date, kind: BackupKind) -> Path:
    return backups_folder() / f"{number:04}-{day}-{kind}.zip"


def _to_keep(backups: Sequence[Backup]) -> list[Backup]:
    daily = [each for each in backups if each.kind is BackupKind.DAILY]
    # The last from before something became unreadable is the only good copy of that.
    before_damage = [
        older
        for older, newer in pairwise(backups)
        if newer.manifest.history.unreadable > older.manifest.history.unreadable
    ]
    older = [
        *[each for each in backups if each.kind is BackupKind.BEFORE_UPDATE][-1:],
        *list({each.day: each for each in daily}.values())[-DAYS:],
        *_first_of_each(daily, lambda day: day.isocalendar()[:2])[-WEEKS:],
        *_first_of_each(daily, lambda day: (day.year, day.month))[-MONTHS:],
    ]
    kept: list[Backup] = []
    room = MOST_MEGABYTES * MEGABYTE
    newest_first = sorted(older, key=lambda backup: -backup.number)
    for backup in (*backups[-_ALWAYS_KEPT:], *before_damage[-DAYS:], *newest_first):
        if backup not in kept:
            room -= backup.path.stat().st_size
            if room >= 0 or len(kept) < _ALWAYS_KEPT:
                kept.append(backup)
    return kept


def _first_of_each(backups: Sequence[Backup], period: Callable[[date], Hashable]) -> list[Backup]:
    firsts: dict[Hashable, Backup] = {}
    for backup in backups:
        firsts.setdefault(period(backup.day), backup)
    return list(firsts.values())
