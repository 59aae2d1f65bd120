"""Acts out moves that the rules have already made, one animation after another."""

from collections import deque
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from qtgames.controllers.snakes import narration
from qtgames.rules.house import BY_DRAW
from qtgames.rules.snakes.actions import Rolled
from qtgames.rules.snakes.moves import Move
from qtgames.rules.snakes.state import SnakesState
from qtgames.views.snakes import SnakesScreen


class Playback(QObject):
    finished = Signal()

    def __init__(self, view: SnakesScreen, parent: QObject) -> None:
        super().__init__(parent)
        self.is_busy = False
        self._view = view
        self._steps: deque[tuple[str, Callable[[], None]]] = deque()  # a line, and an animation
        view.tray.settled.connect(self._next)
        view.board.moved.connect(self._next)
        view.board.draw_passed.connect(self._show_drawn)

    def show_roll(self, state: SnakesState, rolled: Rolled) -> None:
        board, seat, move = self._view.board, rolled.seat, rolled.move
        line = narration.roll(state.board, rolled)
        walk = (
            partial(board.refuse, seat)
            if move.is_blocked
            else partial(board.hop, seat, move.landing)
        )
        self._steps += [("", partial(self._view.tray.throw, [rolled.value])), (line, walk)]
        self._add_jump(seat, move, line)
        self._start()

    def show_question_move(self, state: SnakesState, seat: int, move: Move) -> None:
        board, line = self._view.board, narration.question_move(move)
        if state.rules.question_steps == BY_DRAW:
            self._steps += [
                ("", partial(board.run_draw, move.landing)),
                (line, partial(board.leap, seat, move.landing)),
            ]
        else:
            self._steps.append((line, partial(board.hop, seat, move.landing)))
        self._add_jump(seat, move, line)
        if move.end == move.landing and (why := narration.sleeping(state.board, move.end)):
            self._steps.append((f"{line}\n{why}", partial(self._dim, move.end)))
        self._start()

    def abandon(self) -> None:
        self.is_busy = False
        self._steps.clear()
        self._view.tray.stop()

    def _add_jump(self, seat: int, move: Move, line_before: str) -> None:
        if move.end != move.landing:
            ride = self._view.board.climb if move.end > move.landing else self._view.board.slide
            self._steps.append(
                (f"{line_before}\n{narration.jump(move)}", partial(ride, seat, move.end))
            )

    def _start(self) -> None:
        self.is_busy = True
        self._next()

    def _next(self) -> None:
        if self._steps:
            line, animate = self._steps.popleft()
            self._view.message.setText(line)
            animate()
        elif self.is_busy:
            self.is_busy = False
            self.finished.emit()

    def _dim(self, cell: int) -> None:
        self._view.board.light_range(None)
        self._view.board.dim_cell(cell)
        self._next()

    def _show_drawn(self, cell: int) -> None:
        self._view.message.setText(self.tr("Drawing a cell: {cell}").format(cell=cell))
