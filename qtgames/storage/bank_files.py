"""Which files in the library's folder make up which bank.

A bank is `STEM.jsonl` with the label `STEM.label`: endings that the first release does not look at.
That release wrote `STEM.csv` with `STEM.json`. Such a bank, or a CSV file that was put in the
folder by hand, stays as it is until it is next saved.
"""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from qtgames.files import FileError, exists, file_stamp
from qtgames.folders import list_files
from qtgames.messages import translate
from qtgames.storage.bank_labels import read_label

_EXACT, _EXACT_LABEL, _CSV, _CSV_LABEL = ".jsonl", ".label", ".csv", ".json"

BANK_ENDINGS = (_EXACT, _CSV)


class Files(NamedTuple):
    questions: Path
    label: Path

    @property
    def is_exact(self) -> bool:
        return self.questions.suffix == _EXACT


def exact_files(folder: Path, stem: str) -> Files:
    return Files(folder / f"{stem}{_EXACT}", folder / f"{stem}{_EXACT_LABEL}")


def csv_files(folder: Path, stem: str) -> Files:
    path = folder / f"{stem}{_CSV}"
    while not exists(path) and path.stem.endswith(_CSV) and _is_taken(folder, Path(path.stem).stem):
        path = folder / path.stem  # see `_stem_of_csv`
    return Files(path, folder / f"{stem}{_CSV_LABEL}")


def files_of(folder: Path, stem: str) -> Files:
    """The exact file counts from the moment it is there, so converting a bank is one step."""
    if _is_taken(folder, stem):
        return exact_files(folder, stem)
    older = csv_files(folder, stem)
    return older if any(map(exists, older)) else exact_files(folder, stem)


def stems_in(folder: Path) -> list[str]:
    """A label whose file has gone counts too, so that the loss is seen."""
    stems = set(map(_stem_of_csv, list_files(folder, f"[!.]*{_CSV}")))
    for ending in (_CSV_LABEL, _EXACT, _EXACT_LABEL):
        stems |= {path.stem for path in list_files(folder, f"[!.]*{ending}")}
    return sorted(stems)


def is_replaced(csv: Path, stem: str) -> bool:
    """Whether the bank was converted from this very file, which a kill then left behind."""
    files = exact_files(csv.parent, stem)
    with suppress(FileError):
        label = read_label(files.label)
        digest = label and label.of_file(file_stamp(files.questions)).replaces
        return bool(digest) and digest == digest_of_file(csv)
    return False


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def digest_of_file(path: Path) -> str:
    """Empty if there is no file."""
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except FileNotFoundError:
        return ""
    except OSError as error:
        cause = translate("files", "The file cannot be read: {reason}.")
        raise FileError(path, cause.format(reason=error.strerror)) from error


def _is_taken(folder: Path, stem: str) -> bool:
    return exists(folder / f"{stem}{_EXACT}")


def _stem_of_csv(path: Path) -> str:
    """A new `maths.csv` beside the bank `maths` hides nothing: it is the bank `maths.csv`."""
    stem = path.stem
    while _is_taken(path.parent, stem) and not is_replaced(path, stem) and exists(path):
        stem += _CSV
    return stem
