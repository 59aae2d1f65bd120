"""Writes a gradebook in the format that a file name's ending asks for. Only a PDF needs Qt."""

from collections.abc import Sequence
from pathlib import Path

from qtgames.conventions import list_text
from qtgames.files import FileError, write_atomically
from qtgames.messages import translate
from qtgames.storage.gradebook.pupil_pages import read_pages
from qtgames.storage.gradebook.scope import ClassScope, Fetch
from qtgames.storage.gradebook.spreadsheets import delimited, workbook
from qtgames.storage.gradebook.tables import TABLES, about, read_tables

_ENDINGS = (".xlsx", ".csv", ".pdf")


def write_gradebook(
    fetch: Fetch, scope: ClassScope, path: Path, names: Sequence[str] = TABLES, separator: str = ","
) -> None:
    """`names` are the tables that a spreadsheet is to hold."""
    if (ending := path.suffix.lower()) not in _ENDINGS:
        cause = translate("progress", "The name must end in one of: {endings}.")
        raise FileError(path, cause.format(endings=list_text(_ENDINGS)))
    if ending == ".pdf":
        from qtgames.views.gradebook.pdf import parents_pdf

        found = fetch(lambda database: read_pages(database, scope))
        if not found.pages:
            raise FileError(path, translate("gradebook", "The class has no pupils."))
        write_atomically(path, parents_pdf(found))
    else:
        tables = fetch(lambda database: read_tables(database, scope, names))
        is_csv = ending == ".csv"
        content = delimited(tables, separator) if is_csv else workbook([*tables, about(scope)])
        write_atomically(path, content)
