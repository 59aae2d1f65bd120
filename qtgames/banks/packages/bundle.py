"""A zip of question files with their pictures. Several are read like a workbook's sheets."""

import posixpath
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from qtgames.banks.choices import Choices
from qtgames.banks.formats.workbook import sheet_named
from qtgames.banks.limits import MOST_MEGABYTES, MOST_QUESTION_FILES
from qtgames.banks.packages.archive import Archive, ArchiveError, is_zip
from qtgames.banks.packages.folders import PICTURE, spellings, unpack_pictures
from qtgames.banks.results import WHOLE_FILE, Problem, Reading
from qtgames.banks.source import Source
from qtgames.banks.tables.sheets import read_parts
from qtgames.banks.tidying import tidy
from qtgames.errors import BadInputError
from qtgames.messages import translate

Read = Callable[[Source], Reading]

_NO_QUESTIONS = re.compile(
    r"(?:^|/)(?:__MACOSX/|\.|~\$|thumbs\.db$|desktop\.ini$)"
    r"|\.(?:mp[34]|m4[av]|og[gav]|wav|webm|mov|css|js|woff2?|ttf)$",
    re.IGNORECASE,
)


def read_bundle(source: Source, read: Read) -> Reading:
    """`read` reads one file of any format."""
    with TemporaryDirectory(prefix="qtgames-") as folder:
        return _Bundle(source, read, Path(folder)).reading()


class _Bundle:
    def __init__(self, source: Source, read: Read, folder: Path) -> None:
        self._source, self._read_any, self._folder = source, read, folder
        self._archive = Archive(source)
        self._folders: dict[str, Path] = {}
        self._contents: dict[str, bytes] = {}
        self._readings: dict[tuple[str, Choices], Reading] = {}
        self._unread: list[Problem] = []

    def reading(self) -> Reading:
        names = sorted(self._archive.names)
        names = [name for name in names if not (PICTURE.search(name) or _NO_QUESTIONS.search(name))]
        if len(names) > MOST_QUESTION_FILES:
            cause = translate("banks", "The archive holds more than {limit:,} files.")
            raise ArchiveError(cause.format(limit=MOST_QUESTION_FILES))
        if len(names) > 1:
            names = self._with_questions(names)
        if not names:
            cause = translate("banks", "The archive holds no question file that can be read.")
            raise BadInputError(" ".join([cause, *(each.message for each in self._unread[:3])]))
        reading = self._together(names) if len(names) > 1 else self._alone(names[0])
        return replace(reading, problems=(*self._unread, *reading.problems))

    def _alone(self, name: str) -> Reading:
        try:
            return self._read(name, self._source.part(self._source.choices, 0, 1))
        except BadInputError as error:
            raise BadInputError(f"{self._label(name)}: {error}") from error

    def _label(self, name: str) -> str:
        return tidy(spellings(self._archive.members[name])[0])

    def _for_a_file(self, choices: Choices, sheet: str | None = None) -> Choices:
        """Among several files, the choice of sheets is a choice of files."""
        return replace(choices, sheet=sheet, more_sheets=None, all_sheets=sheet is None)

    def _unsaid(self) -> Choices:
        return self._for_a_file(
            replace(self._source.choices, answers=None, first_is_right=None, roles=())
        )

    def _with_questions(self, names: list[str]) -> list[str]:
        kept = []
        for at, name in enumerate(names):
            part = self._source.part(self._unsaid(), at / len(names), (at + 1) / len(names))
            try:
                if _holds_questions(self._read(name, part)):
                    kept.append(name)
                    continue
                cause = translate("banks", "The file holds no questions.")
            except ArchiveError:
                raise
            except BadInputError as error:
                cause = str(error)
            self._unread.append(Problem(WHOLE_FILE, f"{self._label(name)}: {cause}"))
        return kept

    def _together(self, names: list[str]) -> Reading:
        parts: dict[str, tuple[str, str | None]] = {}
        for name in names:
            sheets = self._readings[name, self._unsaid()].chosen_sheets
            label = posixpath.splitext(posixpath.basename(self._label(name)))[0]
            label = self._label(name) if label in parts else label
            if len(sheets) > 1:
                parts |= {f"{label} / {sheet}": (name, sheet) for sheet in sheets}
            else:
                parts[label] = name, None

        def read(label: str, part: Source) -> Reading:
            name, sheet = parts[label]
            part.choices = self._for_a_file(part.choices, sheet)
            return self._read(name, part)

        chosen = _chosen(list(parts), self._source.choices)
        if len(chosen) > 1:
            reading = read_parts(chosen, read, self._source, are_alike=False)
        else:
            reading = read(chosen[0], self._source.part(self._source.choices, 0, 1))
        return replace(reading, sheets=tuple(parts), sheet=chosen[0], chosen_sheets=tuple(chosen))

    def _read(self, name: str, part: Source) -> Reading:
        if (name, part.choices) not in self._readings:
            part.content, part.folder = self._content(name, part), self._pictures_beside(name)
            self._readings[name, part.choices] = self._read_any(part)
        return self._readings[name, part.choices]

    def _content(self, name: str, part: Source) -> bytes:
        if name not in self._contents:
            part.content = self._contents[name] = self._archive.read(name, MOST_MEGABYTES)
            size = 0
            if is_zip(part):  # such as a .docx, which counts against the same limit
                with suppress(ArchiveError):  # its own reader says what is wrong
                    inner = Archive(part)
                    size = sum(map(inner.size, inner.names))
            self._archive.count(size, 0, 0)
        return self._contents[name]

    def _pictures_beside(self, name: str) -> Path:
        inside = name.removesuffix(posixpath.basename(name))
        if inside not in self._folders:
            folder = self._folders[inside] = self._folder / str(len(self._folders))
            folder.mkdir()
            unpack_pictures(self._archive, inside, folder)
        return self._folders[inside]


def _holds_questions(reading: Reading) -> bool:
    """A note such as README.txt reads as rows with nothing to choose from."""
    has_options = any(each.draft and each.draft.options for each in reading.problems)
    return bool(reading.questions or reading.ambiguities or has_options)


def _chosen(labels: list[str], choices: Choices) -> list[str]:
    wanted = [name for name in (choices.sheet, *(choices.more_sheets or ())) if name is not None]
    if choices.all_sheets or not wanted:
        return labels
    return list(dict.fromkeys(sheet_named(name, labels) for name in wanted))
