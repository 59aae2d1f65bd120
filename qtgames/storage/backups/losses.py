"""Notices that the history has lost much of what a backup holds, and remembers that until decided.

The state is in the backups' names, so it lasts through any damage to the history.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from qtgames.files import FileError
from qtgames.storage.backups.archive import DamagedBackupError, open_archive
from qtgames.storage.backups.generations import Backup, BackupKind, list_backups, mark
from qtgames.storage.history.contents import Contents


@dataclass(frozen=True)
class Loss:
    backup: Backup
    left: Contents


def find_loss(left: Contents, *, after_damage: bool = False) -> Loss | None:
    """After damage, any shortfall is a loss. It changes no file."""
    backups = list_backups()
    offered = [each for each in backups if each.kind is BackupKind.OFFERED]
    if backup := _newest_sound(offered):
        return Loss(backup, left)
    is_short = left.lacks_any_of if after_damage else left.is_much_smaller_than
    current = _since_last_decision(backups)
    # If the offered one has been damaged since, those from before it stand in.
    earlier = [each for each in current if offered and each.number < offered[-1].number]
    for group in (earlier, current):
        fuller = [each for each in group if is_short(each.manifest.history)]
        if fuller[-1:] == group[-1:] and (backup := _newest_sound(fuller)):
            return Loss(backup, left)
    return None


def note_loss(left: Contents, *, after_damage: bool = False) -> Loss | None:
    """From now on it is offered at every start, however the new history grows."""
    loss = find_loss(left, after_damage=after_damage)
    if loss and loss.backup.kind is not BackupKind.OFFERED:
        with suppress(FileError):  # in a read-only folder, the counts tell again next time
            return Loss(mark(loss.backup, BackupKind.OFFERED), left)
    return loss


def settle_losses() -> None:
    """Someone has decided. Backups from before now are no longer compared with the history."""
    for backup in list_backups():
        if backup.kind is BackupKind.OFFERED:
            mark(backup, BackupKind.KEPT)


def _since_last_decision(backups: Sequence[Backup]) -> list[Backup]:
    decided = (
        each.number for each in backups if each.kind in (BackupKind.KEPT, BackupKind.BEFORE_RESTORE)
    )
    last = max(decided, default=0)
    return [each for each in backups if each.number > last]


def _newest_sound(backups: Sequence[Backup]) -> Backup | None:
    for backup in reversed(backups):
        with suppress(DamagedBackupError), open_archive(backup.path) as archive:
            archive.read_history()
            return backup
    return None
