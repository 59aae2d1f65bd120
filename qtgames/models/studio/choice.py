"""The boards on offer, and the one being chosen for a game. The choice is remembered."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from qtgames.analysis.assumptions import USUAL_ACCURACY
from qtgames.analysis.lesson import Forecast, fit_lesson, forecast_lesson
from qtgames.files import FileError
from qtgames.folders import printable
from qtgames.models.operation import Operation, Report
from qtgames.rules.boards import BoardRules, problems_under
from qtgames.rules.rivals.courses import usual_board
from qtgames.rules.rivals.house_rules import RivalRules
from qtgames.rules.snakes.board import Board, BoardProblem
from qtgames.rules.snakes.house_rules import SnakesRules
from qtgames.storage.boards import builtin_board, builtin_names_in_order, user_boards
from qtgames.storage.settings import Settings

FITTED = "fitted"
_COURSE = "course"  # of Rival race, in the place that its rules name
_GIVEN = "given"  # by `--board`


@dataclass(frozen=True)
class BoardOption:
    key: str
    board: Board | None  # None: one fitted to the lesson
    path: Path | None = None  # of one of the user's own


def stored_boards() -> tuple[list[BoardOption], list[FileError]]:
    """The built-in boards and then the user's, and the files that could not be read."""
    own = user_boards()
    offers = [BoardOption(name, builtin_board(name)) for name in builtin_names_in_order()]
    offers += [BoardOption(printable(path.name), board, path) for path, board in own.boards.items()]
    return offers, own.unreadable


class BoardChoice(QObject):
    """A lesson and a race each have a choice of their own, at first a board that is made for it."""

    changed = Signal()

    def __init__(
        self, settings: Settings, given: Board | None, seed: int, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.board: Board | None = None  # None while it is being fitted
        self.problem: BoardProblem | None = None
        self.forecast: Forecast | None = None  # only for a lesson
        self.unreadable: list[FileError] = []
        self._settings, self._seed = settings, seed
        self._given = [BoardOption(_GIVEN, given)] if given else []
        self._stored: list[BoardOption] = []
        self._keys = {
            setting: _GIVEN if given else settings.get(setting, str, "")
            for setting in ("board", "lesson board", "race board")
        }
        self._rules: BoardRules = SnakesRules()
        self._teams = 1
        self._shown: tuple[BoardOption, bool, BoardRules, int] | None = None
        self._operation = Operation(self)
        self._operation.succeeded.connect(self._take)

    @property
    def is_lesson(self) -> bool:
        rules = self._rules
        return isinstance(rules, SnakesRules) and rules.teacher_led and rules.game_minutes > 0

    @property
    def offers(self) -> list[BoardOption]:
        fitted = [BoardOption(FITTED, None)] if self.is_lesson else []
        if isinstance(self._rules, RivalRules):
            fitted = [BoardOption(_COURSE, usual_board(self._rules.place))]
        return [*fitted, *self._stored, *self._given]

    @property
    def chosen(self) -> BoardOption:
        key = self._keys[self._setting]
        return next((each for each in self.offers if each.key == key), self.offers[0])

    @property
    def is_stand_in(self) -> bool:
        """Whether the remembered board is one of the user's that is gone or cannot be read."""
        key = self._keys[self._setting]
        return key.lower().endswith(".json") and key != self.chosen.key

    @property
    def usual_board(self) -> Board | None:
        """The one chosen for games that are no lesson."""
        offers = (*self._stored, *self._given)
        return next((each.board for each in offers if each.key == self._keys["board"]), None)

    @property
    def _setting(self) -> str:
        if isinstance(self._rules, RivalRules):
            return "race board"
        return "lesson board" if self.is_lesson else "board"

    def read_boards(self) -> None:
        self._stored, self.unreadable = stored_boards()

    def choose(self, offer: BoardOption) -> None:
        self._keys[self._setting] = offer.key
        if offer.key != _GIVEN:
            self._settings.set(self._setting, offer.key)
        self.follow(self._rules, self._teams)

    def follow(self, rules: BoardRules, teams: int) -> None:
        self._rules, self._teams = rules, teams
        if (shown := (self.chosen, self.is_stand_in, rules, teams)) == self._shown:
            return
        self.stop()
        self._shown, self.board, self.forecast = shown, self.chosen.board, None
        self.problem = next(iter(problems_under(self.board, rules)), None) if self.board else None
        if isinstance(rules, SnakesRules) and self.is_lesson and not self.problem:
            self._operation.start(partial(_plan_lesson, self.board, rules, teams, self._seed))
        self.changed.emit()

    def stop(self) -> None:
        if self._operation.is_running:
            self._operation.cancel()
            self._shown = None

    def _take(self, planned: tuple[Board, Forecast]) -> None:
        self.board, self.forecast = planned
        self.changed.emit()


def _plan_lesson(
    board: Board | None, rules: SnakesRules, teams: int, seed: int, report: Report
) -> tuple[Board, Forecast]:
    board = board or fit_lesson(rules, teams, USUAL_ACCURACY, seed, report)
    return board, forecast_lesson(board, rules, teams, USUAL_ACCURACY)
