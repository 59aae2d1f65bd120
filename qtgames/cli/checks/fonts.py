"""Whether this computer has a font for every script in the library's banks."""

from collections.abc import Iterator
from contextlib import suppress

from qtgames.banks.drafts import Draft
from qtgames.cli.checks.findings import Finding, Level
from qtgames.cli.checks.probes import ProbeError, ask
from qtgames.content.scripts import missing_font, sample_letters
from qtgames.files import FileError
from qtgames.storage.banks import BankFolder


def check_fonts() -> Iterator[Finding]:
    banks = [(name, letters) for name, letters in _letters_of_banks() if letters]
    if not banks:
        return
    used = {letter for _, letters in banks for letter in letters}
    try:
        missing = set(ask("fonts", "".join(sorted(used)).encode().hex()))
    except ProbeError as error:
        remedy = "Mend any problem above, and try again."
        yield Finding("Fonts", f"They could not be checked: {error}", Level.NOTE, remedy)
        return
    if not missing:
        yield Finding("Fonts", "Each script in your banks has one.")
    for name, letters in banks:
        if lacking := missing.intersection(letters):
            cause, remedy = missing_font(lacking)
            yield Finding("Fonts", f'"{name}": {cause}', Level.NOTE, remedy)


def _letters_of_banks() -> Iterator[tuple[str, str]]:
    """A bank that cannot be read has a line of its own in the report."""
    folder = BankFolder()
    try:
        banks = folder.banks()
    except FileError:
        return
    for stem, (label, _, _) in banks.items():
        with suppress(FileError):
            reading = folder.read(stem).reading
            drafts = [*map(Draft.of, reading.questions)]
            drafts += [problem.draft for problem in reading.problems if problem.draft]
            yield label.name, sample_letters(text for draft in drafts for text in draft.texts)
