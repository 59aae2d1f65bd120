"""What the command line asked for."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from qtgames.errors import BadInputError
    from qtgames.games.description import Game
    from qtgames.rules.questions.question import Question
    from qtgames.rules.questions.selection import BankFile
    from qtgames.rules.snakes.board import Board
    from qtgames.rules.teach.plan import Answering
    from qtgames.storage.settings import Intro


class GivenBank(NamedTuple):
    name: str
    questions: Sequence[Question]
    problems: Sequence[str] = ()
    file: BankFile | None = None


class LiveLaunch(NamedTuple):
    answering: Answering
    class_id: int | None
    host: str | None
    port: int | None
    announce: Callable[[str], object]  # is given the QR code's address, when pupils can join
    refuse: Callable[[BadInputError], object]  # if the lesson cannot listen


class Launch(NamedTuple):
    game: Game | None = None
    bank: GivenBank | None = None
    board: Board | None = None
    seed: int | None = None
    theme: str | None = None
    intro: Intro | None = None
    dice_colours: Sequence[tuple[str, str]] | None = None
    live: LiveLaunch | None = None
