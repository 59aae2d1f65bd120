"""Which pictures the banks and the stored games show."""

from contextlib import suppress
from pathlib import Path

from qtgames.content.pictures.store import NAME
from qtgames.files import files_in
from qtgames.folders import data_folder
from qtgames.storage.history.database import Database

# In SQL, so that a worker goes through a year's actions without holding Python's lock.
_WITH_PICTURES = "SELECT body FROM actions WHERE instr(body, '\"picture\"')"


def pictures_in_use(database: Database) -> frozenset[str]:
    """By the look of their names, which also finds those in a damaged line or action."""
    names: set[str] = set()
    for (body,) in database.query(_WITH_PICTURES):
        names.update(NAME.findall(body))
    for path in files_in(data_folder() / "banks", "[!.]*.jsonl"):
        names.update(_named_in(path))
    return frozenset(names)


def _named_in(path: Path) -> set[str]:
    names: set[str] = set()
    with suppress(OSError), path.open("rb") as file:
        for line in file:
            if b'"picture"' in line:
                names.update(NAME.findall(line.decode(errors="replace")))
    return names
