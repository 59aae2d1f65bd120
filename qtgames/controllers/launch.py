"""What the command line asked for."""

from collections.abc import Sequence
from dataclasses import dataclass

from qtgames.games.description import Game
from qtgames.rules.questions.question import Question
from qtgames.rules.questions.selection import BankFile
from qtgames.rules.snakes.board import Board
from qtgames.storage.settings import Intro


@dataclass(frozen=True)
class GivenBank:
    name: str
    questions: Sequence[Question]
    problems: Sequence[str] = ()
    file: BankFile | None = None


@dataclass(frozen=True)
class Launch:
    game: Game | None = None
    bank: GivenBank | None = None
    board: Board | None = None
    seed: int | None = None
    theme: str | None = None
    intro: Intro | None = None
    dice_colours: Sequence[tuple[str, str]] | None = None
