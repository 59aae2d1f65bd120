"""Boards as JSON: the built-in ones, the user's own in the data folder, and any other file."""

import hashlib
import json
import os
import re
import unicodedata
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from qtgames import assets
from qtgames.conventions import list_text
from qtgames.documents import Document, check_format, decode, encode, take
from qtgames.errors import BadInputError
from qtgames.files import FileError, exists, plain_stem, write_atomically
from qtgames.folders import data_folder, list_files, printable
from qtgames.messages import translate
from qtgames.rules.players.profile import alphabetical
from qtgames.rules.snakes.board import Board, BoardError
from qtgames.rules.snakes.house_rules import SnakesRules
from qtgames.rules.snakes.traps import check_playable
from qtgames.storage.house_rules import rules_from_document, rules_to_document
from qtgames.storage.json_files import given_twice, read_document, refuse_unknown
from qtgames.storage.locks import locked

FORMAT = 1
CLASSIC = "classic"

_SNIFFED_BYTES = 8192
# An object, after any byte order mark, that has both sides or a table of jumps.
_BOARD_START = re.compile(
    rb'[\x80-\xff]{0,3}\s*\{((?=.*"columns"\s*:\s*\d)(?=.*"rows"\s*:\s*\d)'
    rb'|.*"(ladders|snakes)"\s*:\s*\{\s*"\d+"\s*:\s*\d)',
    re.DOTALL,
)


@dataclass(frozen=True)
class UserBoards:
    boards: dict[Path, Board]  # in the order of their names
    unreadable: list[FileError]


class SavedBoard(NamedTuple):
    path: Path
    board: Board


class NameTakenError(BoardError):
    def __init__(self, other: SavedBoard) -> None:
        super().__init__(translate("boards", "You already have a board of this name."))
        self.other = other


class BoardConflictError(BoardError):
    """The file no longer holds the board that was opened."""

    def __init__(self, present: SavedBoard | None, *, is_gone: bool = False) -> None:
        super().__init__(translate("boards", "Another window or program has changed the board."))
        self.present = present  # None if it is gone or cannot be read
        self.is_gone = is_gone


def board_to_document(board: Board) -> Document:
    rules = {"rules": rules_to_document(board.rules)} if board.rules else {}
    return {"format": FORMAT, **encode(board), **rules}


def board_from_document(document: Document) -> Board:
    check_format({"format": FORMAT, **document}, FORMAT)
    known = ["format", *(field.name for field in fields(Board))]
    refuse_unknown(document, known, translate("boards", 'A board has no "{name}".'))
    if document.get("rules") is not None:
        rules_from_document(take(document, "rules", dict), SnakesRules)
    board = decode({"name": "", **document}, Board, "board")
    for jumps in ("ladders", "snakes"):
        # "7" and "07" are two keys to JSON.
        for cell, times in Counter(map(int, document.get(jumps, ()))).items():
            if times > 1:
                raise given_twice(str(cell))
    board.check()
    return board


def read_board(path: Path) -> Board:
    """Refuses a malformed board. Whether it has a trap depends on the rules: `check_playable`."""
    document = read_document(path)
    try:
        return board_from_document({"name": printable(path.stem), **document})
    except BadInputError as error:
        raise FileError(path, str(error)) from error


def export_board(board: Board, path: Path) -> None:
    """Refuses a board that cannot be played by its usual rules. One key a line reads well."""
    check_playable(board, board.usual_rules)
    pairs = board_to_document(board).items()
    lines = (f'  "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in pairs)
    write_atomically(path, ("{\n" + ",\n".join(lines) + "\n}\n").encode(errors="replace"))


def builtin_names() -> list[str]:
    return sorted(path.stem for path in assets.BOARDS.glob("*.json"))


def builtin_names_in_order() -> list[str]:
    """The classic board first, and the rest by what the language calls them."""
    labels = {name: board_label(builtin_board(name).name) for name in builtin_names()}
    return sorted(labels, key=lambda name: (name != CLASSIC, alphabetical(labels[name])))


def builtin_board(name: str) -> Board:
    if _key(name) not in builtin_names():
        raise _no_such_board(name, builtin_names())
    return read_board(assets.BOARDS / f"{_key(name)}.json")


def board_label(name: str) -> str:
    """A built-in board's name is translated. No board of the user's is saved under one of them."""
    return {
        "Classic": translate("boards", "Classic"),
        "Jungle": translate("boards", "Jungle"),
        "Lighthouse": translate("boards", "Lighthouse"),
        "Meadow": translate("boards", "Meadow"),
        "Owl Wood": translate("boards", "Owl Wood"),
        "Race course": translate("boards", "Race course"),
    }.get(name, name)


def user_boards() -> UserBoards:
    try:
        paths = list_files(_folder(), "*.json")
    except FileError as error:
        return UserBoards({}, [error])
    boards, unreadable = {}, []
    for path in paths:
        try:
            boards[path] = read_board(path)
        except FileError as error:
            unreadable.append(error)
    return UserBoards(
        dict(sorted(boards.items(), key=lambda pair: alphabetical(pair[1].name))), unreadable
    )


def saved_board(name: str) -> SavedBoard | None:
    boards = user_boards().boards.items()
    return next((SavedBoard(*pair) for pair in boards if is_same_name(pair[1].name, name)), None)


def is_same_name(one: str, other: str) -> bool:
    return _key(one) == _key(other)


def save_board(board: Board, over: SavedBoard | None = None) -> Path:
    """As a new board, or `over` one that is still as it was seen. It may wait for another window.

    Raises NameTakenError or BoardConflictError in place of losing another board.
    """
    name = board.name.strip()
    if not name:
        raise BoardError(translate("boards", "A board needs a name to be saved."))
    if _key(name) in builtin_names():
        cause = translate("boards", '"{name}" is a built-in board. Give yours another name.')
        raise BoardError(cause.format(name=name))
    with locked(_folder()):
        if over:
            _check_unchanged(over)
        elif other := saved_board(name):
            raise NameTakenError(other)
        path = over.path if over else _free_path(name)
        export_board(replace(board, name=name), path)
    return path


def delete_board(path: Path) -> None:
    with locked(_folder()):
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            cause = translate("boards", "The file cannot be deleted: {reason}.")
            raise FileError(path, cause.format(reason=error.strerror)) from error


def looks_like_board(path: Path) -> bool:
    """Tells a board, even a damaged one, from a file of questions."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return _BOARD_START.match(file.read(_SNIFFED_BYTES).replace(b"\0", b"")) is not None
    return False


def find_board(name_or_file: str) -> Board:
    """A built-in board, else a file, else one of the user's."""
    if _key(name_or_file) in builtin_names():
        return builtin_board(name_or_file)
    path = Path(name_or_file)
    is_there = os.path.lexists(name_or_file)
    if not os.path.isfile(name_or_file):  # noqa: PTH113 (Path.is_file raises if it may not look)
        if saved := saved_board(name_or_file):
            return saved.board
        if exists(damaged := _folder() / _file_name(name_or_file)):
            return read_board(damaged)  # which says what is wrong with it
    if is_there or path.suffix:
        return read_board(path)
    own = [board.name for board in user_boards().boards.values()]
    raise _no_such_board(name_or_file, builtin_names() + own)


def _check_unchanged(seen: SavedBoard) -> None:
    try:
        present = SavedBoard(seen.path, read_board(seen.path))
    except FileError as error:
        raise BoardConflictError(None, is_gone=not exists(seen.path)) from error
    if present != seen:
        raise BoardConflictError(present)


def _free_path(name: str) -> Path:
    """The usual file may hold a board that cannot be read, or one that was renamed by hand."""
    usual = _folder() / _file_name(name)
    paths = (usual.with_stem(f"{usual.stem}-{n}") if n > 1 else usual for n in count(1))
    return next(path for path in paths if not exists(path))


def _no_such_board(name: str, known: list[str]) -> BoardError:
    cause = translate("boards", 'There is no board "{name}". There are: {names}.')
    return BoardError(cause.format(name=name, names=list_text(known)))


def _folder() -> Path:
    return data_folder() / "boards"


def _key(name: str) -> str:
    """Names that differ only in case or spacing are one name."""
    return "-".join(unicodedata.normalize("NFC", name).casefold().split())


def _file_name(name: str) -> str:
    """The digest keeps apart names with the same plain letters, or none."""
    letters = plain_stem(_key(name)) or "board"
    digest = hashlib.sha256(_key(name).encode(errors="replace")).hexdigest()[:8]
    return f"{letters}-{digest}.json"
