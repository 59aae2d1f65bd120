"""Anki's .apkg and .colpkg. The work is done in `banks/packages/apkg`, which loads on first use."""

from qtgames.banks.packages.archive import member_names
from qtgames.banks.results import Reading
from qtgames.banks.source import Format, Source

# Newest first. Beside a newer one, the oldest holds only a note that says to update Anki.
_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")


def _collection(source: Source) -> str:
    return next(filter(member_names(source).__contains__, _COLLECTIONS), "")


def _read(source: Source) -> Reading:
    from qtgames.banks.packages.apkg.reading import read_package

    return read_package(source, _collection(source))


FORMAT = Format("Anki package", lambda source: bool(_collection(source)), _read)
