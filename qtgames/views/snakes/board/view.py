"""The board as a widget. It holds no rules: it shows what it is told to."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, QTimer, Signal
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from qtgames.rules.players.player import Player
from qtgames.rules.snakes.board import START, Board
from qtgames.views.kit.motion import Motion
from qtgames.views.snakes.board import moves
from qtgames.views.snakes.board.backdrop import Backdrop
from qtgames.views.snakes.board.colours import BoardThemed, Emphasis, place_of
from qtgames.views.snakes.board.heat import Heat
from qtgames.views.snakes.board.layout import cell_area, corner, fit, grown
from qtgames.views.snakes.board.moves import Move, Pose
from qtgames.views.snakes.board.question_button import QuestionButton
from qtgames.views.snakes.board.token_layer import TokenLayer

_IDLE_MS = 100


class BoardView(QWidget, BoardThemed):
    """One animation runs at a time, and ends with `moved`.

    Starting another first puts the running one at its end, with no signal. A hidden board does
    not animate: hiding it ends a move, and a move begun then is over at once.
    """

    moved = Signal()
    stepped = Signal()  # a token has come to another cell on its way
    draw_passed = Signal(int)
    question_pressed = Signal()

    token_layer: ClassVar[type[TokenLayer]] = TokenLayer
    _show_frame: Callable[[float], None] | None = None

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._board = Board("", 10, 10)
        self._cells: list[int] = []
        self._emphasis = Emphasis()
        self._marked: int | None = None
        self._backdrop: Backdrop | None = None
        self.is_covered = False  # by a question
        self._idle = QTimer(self, singleShot=True, interval=_IDLE_MS)
        self._idle.timeout.connect(self._catch_up)
        self._bare: Collection[int] = ()
        self._buttons: dict[int, QuestionButton] = {}
        self._tokens = self.token_layer(self)
        self._motion = Motion(self, self._advance)
        self._motion.finished.connect(self._arrive)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(self.tr("Board"))

    @property
    def cells(self) -> tuple[int, ...]:
        """Where each seat's token is shown."""
        return tuple(self._cells)

    @property
    def is_moving(self) -> bool:
        return self._show_frame is not None

    def set_board(self, board: Board) -> None:
        """Shows another board, with every token on Start."""
        old = self._board
        if (board.columns, board.rows, place_of(board)) != (old.columns, old.rows, place_of(old)):
            self._backdrop = None
        self._board = board
        for cell in self._buttons.keys() - board.questions:
            button = self._buttons.pop(cell)
            button.hide()
            button.deleteLater()
        for cell in sorted(board.questions - self._buttons.keys()):
            button = self._buttons[cell] = QuestionButton(self, cell)
            button.clicked.connect(self.question_pressed)
            button.stackUnder(self._tokens)
            button.show()
        self.set_waiting(None)
        self.place_tokens([START] * len(self._cells))
        self._lay_out()

    def keep_bare(self, cells: Collection[int]) -> None:
        """Leaves the place's ornaments out of these cells, where something else will lie."""
        self._bare, self._backdrop = cells, None
        self.update()

    def set_players(self, players: Sequence[Player]) -> None:
        """Seats these players, all on Start, with the first one current."""
        self._tokens.players, self._tokens.current = tuple(players), 0
        self.place_tokens([START] * len(players))

    def place_tokens(self, cells: Sequence[int]) -> None:
        """At once. Abandons any animation with no signal, and clears the range and dimming."""
        self._show_frame = None
        self._motion.stop()
        self._cells = list(cells)
        self._tokens.show_poses(moves.standing(self._board, self._cells))
        self._mark(None)
        self._emphasise(Emphasis())
        self.update()

    def set_current(self, seat: int) -> None:
        self._tokens.current = seat
        self.update()

    def light_range(self, cells: range | None, good: bool = True) -> None:
        """Lights the cells that a question's move can reach. The rest recede."""
        self._mark(None)
        self._emphasise(replace(self._emphasis, lit=cells, good=good or cells is None))

    def dim_cell(self, cell: int | None) -> None:
        """Shows that the cell's snake, ladder or `?` does not act."""
        self._emphasise(replace(self._emphasis, dimmed=cell))

    def show_heat(self, heat: Heat | None) -> None:
        self._emphasise(replace(self._emphasis, heat=heat))

    def set_waiting(self, cell: int | None) -> None:
        """Enables this cell's `?` button, and no other."""
        for place, button in self._buttons.items():
            button.set_waiting(place == cell)

    def question_button(self, cell: int) -> QAbstractButton:
        return self._buttons[cell]

    def cell_rect(self, cell: int) -> QRectF:
        return fit(self._board, QRectF(self.rect())).mapRect(cell_area(self._board, cell))

    def cell_at(self, point: QPoint | QPointF) -> int | None:
        cells = range(START, self._board.last + 1)
        return next((cell for cell in cells if self.cell_rect(cell).contains(point)), None)

    def hop(self, seat: int, to: int, ms: int | None = None) -> None:
        """Cell by cell, forwards or backwards."""
        self._move(moves.hop, seat, to, ms)

    def climb(self, seat: int, to: int, ms: int | None = None) -> None:
        """Rung by rung. With no such ladder it leaps."""
        self._move(moves.climb, seat, to, ms)

    def slide(self, seat: int, to: int, ms: int | None = None) -> None:
        """Along the snake's own curve. With no such snake it leaps."""
        self._move(moves.slide, seat, to, ms)

    def leap(self, seat: int, to: int) -> None:
        self._move(moves.leap, seat, to)

    def refuse(self, seat: int, ms: int | None = None) -> None:
        """A shake of the head, for a blocked roll."""
        self._cut_short()
        self._move(moves.refuse, seat, self._cells[seat], ms)

    def run_draw(self, to: int) -> None:
        """Runs a marker over the lit range. It stays on `to` until a token has moved."""
        self._cut_short()
        self._mark(None)
        lit = self._emphasis.lit
        cells = lit if lit and to in lit else range(to, to + 1)
        self._play(partial(self._show_draw, cells, to), moves.DRAW_MS)

    def _move(
        self,
        plan: Callable[[Board, int, int, Pose, Pose], Move],
        seat: int,
        to: int,
        ms: int | None = None,
    ) -> None:
        """With no `ms`, it takes as long as its length deserves."""
        self._cut_short()
        before = self._tokens.poses
        after = moves.standing(self._board, [*self._cells[:seat], to, *self._cells[seat + 1 :]])
        move = plan(self._board, self._cells[seat], to, before[seat], after[seat])
        self._play(partial(self._show_move, seat, move, before, after), ms or move.milliseconds)

    def _show_move(
        self, seat: int, move: Move, before: Sequence[Pose], after: Sequence[Pose], progress: float
    ) -> None:
        if (cell := move.cell(progress)) != self._cells[seat]:
            for changed in (cell, self._cells[seat]):
                area = self.cell_rect(changed)
                self.update(grown(area, area.width() / 10).toAlignedRect())
            self._cells[seat] = cell
            self.stepped.emit()
        if progress == 1:
            self._tokens.show_poses(after)
            self._mark(None)
            return
        poses = [a.towards(b, moves.ease(progress)) for a, b in zip(before, after, strict=True)]
        poses[seat] = move.pose(progress)
        self._tokens.show_poses(poses, flying=seat)

    def _show_draw(self, cells: range, to: int, progress: float) -> None:
        if (cell := moves.drawn_cell(cells, to, progress)) != self._marked:
            self._mark(cell)
            self.draw_passed.emit(cell)

    def _mark(self, cell: int | None) -> None:
        self._marked = cell
        if cell is None:
            self._tokens.show_marker(None)
        else:
            tint = self._emphasis.tint(self._colours())
            self._tokens.show_marker((cell, corner(self._board, cell) + 50 + 50j, tint))

    def _play(self, show_frame: Callable[[float], None], milliseconds: float) -> None:
        self._show_frame = show_frame
        self._motion.play(milliseconds if self.isVisible() else 0)

    def _cut_short(self) -> None:
        show_frame, self._show_frame = self._show_frame, None
        self._motion.stop()
        if show_frame:
            show_frame(1)

    def _advance(self) -> None:
        if self._show_frame:
            self._show_frame(self._motion.progress)

    def _arrive(self) -> None:
        if self._show_frame:
            self._show_frame = None
            self.moved.emit()

    def _emphasise(self, emphasis: Emphasis) -> None:
        if emphasis != self._emphasis:
            self._emphasis = emphasis
            self._refresh()

    def _lay_out(self) -> None:
        self._tokens.setGeometry(self.rect())
        self._tokens.to_pixels = fit(self._board, QRectF(self.rect()))
        for cell, button in self._buttons.items():
            button.put_on(self.cell_rect(cell))
        self._refresh()

    def theme_changed(self) -> None:
        self._backdrop = None
        self._refresh()

    def _refresh(self) -> None:
        self._mark(self._marked)
        colours, emphasis = self._colours_for(self._board), self._emphasis
        for cell, button in self._buttons.items():
            button.set_style_property(
                colours, faded=cell == emphasis.dimmed or emphasis.recedes(cell)
            )
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(560, 520)

    def minimumSizeHint(self) -> QSize:
        return QSize(280, 260)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._backdrop = None
        self._lay_out()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.is_moving:  # not so for a widget that is hidden as it is collected
            self._motion.finish()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._backdrop is None or self._backdrop.ratio != ratio:
            colours = self._colours_for(self._board)
            self._backdrop = Backdrop(self._board, colours, self.size(), ratio, self._bare)
            self._catch_up()
        elif self.is_covered:
            self._idle.start()  # lighting cells is slow, and the answer above them should not wait
        else:
            self._catch_up()
        with QPainter(self) as painter:
            self._backdrop.paint(painter, self._current_cell)

    def _catch_up(self) -> None:
        if self._backdrop:
            self._backdrop.show(self._board, self._emphasis)

    @property
    def _current_cell(self) -> int | None:
        seat = self._tokens.current
        return self._cells[seat] if seat < len(self._cells) else None
