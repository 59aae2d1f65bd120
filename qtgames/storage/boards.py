"""Boards as JSON: the built-in ones by name, and any other from a file."""

import os
from pathlib import Path

from qtgames import assets
from qtgames.errors import BadInputError
from qtgames.files import FileError
from qtgames.messages import translate
from qtgames.rules.board import Board, BoardError
from qtgames.storage.documents import Document, check_format, decode, encode, read_document

FORMAT = 1
CLASSIC = "classic"


def board_to_document(board: Board) -> Document:
    return {"format": FORMAT, **encode(board)}


def board_from_document(document: Document) -> Board:
    check_format({"format": FORMAT, **document}, FORMAT)
    board = decode({"name": "", **document}, Board, "board")
    board.check()
    return board


def builtin_names() -> list[str]:
    return sorted(path.stem for path in assets.BOARDS.glob("*.json"))


def builtin_board(name: str) -> Board:
    if name.lower() not in builtin_names():
        cause = translate("boards", 'There is no board "{name}". The built-in ones are: {names}.')
        raise BoardError(cause.format(name=name, names=", ".join(builtin_names())))
    return read_board(assets.BOARDS / f"{name.lower()}.json")


def read_board(path: Path) -> Board:
    document = read_document(path)
    try:
        return board_from_document(document)
    except BadInputError as error:
        raise FileError(path, str(error)) from error


def find_board(name_or_file: str) -> Board:
    path = Path(name_or_file)
    is_file = name_or_file.lower() not in builtin_names() and (path.suffix or os.path.lexists(path))
    return read_board(path) if is_file else builtin_board(name_or_file)
