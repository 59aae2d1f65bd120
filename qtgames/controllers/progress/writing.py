"""Writes a report in the format that a file name's ending asks for. Only a PDF needs Qt."""

from collections.abc import Callable
from pathlib import Path

from qtgames.conventions import list_text
from qtgames.files import FileError, write_atomically
from qtgames.messages import translate
from qtgames.storage.history.progress import Progress
from qtgames.storage.reports import progress_csv, progress_xlsx


def _progress_pdf(progress: Progress) -> bytes:
    from qtgames.views.progress.pdf import progress_pdf

    return progress_pdf(progress)


_WRITERS: dict[str, Callable[[Progress], bytes]] = {
    ".xlsx": progress_xlsx,
    ".csv": progress_csv,
    ".pdf": _progress_pdf,
}


def write_report(progress: Progress, path: Path) -> None:
    if (writer := _WRITERS.get(path.suffix.lower())) is None:
        cause = translate("progress", "The name must end in one of: {endings}.")
        raise FileError(path, cause.format(endings=list_text(_WRITERS)))
    write_atomically(path, writer(progress))
