"""Reads the files that the command line names for the window."""

from dataclasses import fields
from pathlib import Path
from typing import Any

from qtgames.banks.choices import Choices
from qtgames.cli.display import show
from qtgames.cli.output import say
from qtgames.controllers.launch import GivenBank, Launch
from qtgames.documents import encode
from qtgames.games.description import Game
from qtgames.rules.questions.selection import BankFile
from qtgames.rules.snakes.board import Board
from qtgames.storage.themes import find_theme
from qtgames.system_text import readable


def open_window(
    game: Game | None, *, bank: Path | None, board: str | None, theme: str | None, **rest: Any
) -> None:
    """The files are read first, so that a bad one is named even where no window can open."""
    given = {field.name: rest.pop(field.name) for field in fields(Choices) if field.name in rest}
    launch = Launch(
        game,
        read_bank(bank, Choices(**given)) if bank else None,
        read_board(board) if board else None,
        theme=find_theme(theme) if theme else None,
        **rest,
    )
    show(launch)


def read_board(name_or_file: str) -> Board:
    from qtgames.rules.snakes.traps import check_playable
    from qtgames.storage.boards import find_board

    board = find_board(name_or_file)
    check_playable(board, board.usual_rules)
    return board


def read_bank(path: Path, choices: Choices) -> GivenBank:
    from qtgames.banks.reading import load_questions, with_line

    reading = load_questions(path, choices)
    for problem in reading.problems:
        say(f"{path}: {with_line(problem)}", err=True)
    left_out = [with_line(problem) for problem in reading.problems if problem.left_out]
    source = BankFile.at(str(path.absolute()), encode(choices))
    return GivenBank(readable(path.stem), reading.questions, left_out, source)
