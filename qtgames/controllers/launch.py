"""What the command line asked for."""

from collections.abc import Sequence
from dataclasses import dataclass

from qtgames.rules.board import Board
from qtgames.rules.questions import Question
from qtgames.rules.selection import BankFile
from qtgames.storage.settings import Intro


@dataclass(frozen=True)
class GivenBank:
    name: str
    questions: Sequence[Question]
    problems: Sequence[str] = ()
    file: BankFile | None = None


@dataclass(frozen=True)
class Launch:
    game: str | None = None
    bank: GivenBank | None = None
    board: Board | None = None
    seed: int | None = None
    theme: str | None = None
    intro: Intro | None = None
    dice_colours: Sequence[tuple[str, str]] | None = None
