"""The board of a race: diamonds and pieces lie on it, and a click picks a die."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from qtgames.rules.players.player import Player
from qtgames.rules.rivals.pieces import Bag, Pieces
from qtgames.views.kit.vector import SHADOW, oval, placed
from qtgames.views.rivals.choices import ChoiceLayer, Offer, Veil
from qtgames.views.rivals.marks import paint_gem, paint_piece
from qtgames.views.rivals.parrot import ParrotLayer
from qtgames.views.rivals.tokens import RaceTokens
from qtgames.views.snakes.board import moves
from qtgames.views.snakes.board.layout import corner, fit
from qtgames.views.snakes.board.picture import paint_lettering_over
from qtgames.views.snakes.board.view import BoardView


class RaceBoard(BoardView):
    token_layer = RaceTokens
    _tokens: RaceTokens

    picked = Signal(int)  # which die

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.gems: Collection[int] = ()
        self.pieces = Pieces()
        self.parrot = ParrotLayer(self)
        self.choices = ChoiceLayer(self)
        self._veil = Veil(self)
        self._veil.stackUnder(self._tokens)
        self._tokens.paint_lettering = self._paint_lettering
        self.setMouseTracking(True)
        self.stepped.connect(self._turn_wind)
        self._blown: Collection[int] = ()

    def show_gems(self, cells: Collection[int]) -> None:
        if cells != self.gems:
            self.gems = cells
            self.update()

    def show_pieces(self, pieces: Pieces, bags: Sequence[Bag]) -> None:
        if (pieces, bags) != (self.pieces, self._tokens.bags):
            self.pieces = pieces
            self._tokens.show_bags(bags, [self._way(cell) for cell in self.cells])
            self.update()
        self.parrot.perch(self._board, pieces.parrot, pieces.load)

    def bounce(self, seat: int, to: int, ms: int) -> None:
        self._move(moves.leap, seat, to, ms)

    def show_shields(self, seats: Collection[int]) -> None:
        if seats != self._tokens.shielded:
            self._tokens.shielded = seats
            self.update()

    def show_tailwind(self, seats: Collection[int]) -> None:
        self._blown = seats
        self._turn_wind()

    def offer(self, player: Player, offers: Sequence[Offer]) -> None:
        if offers or self.choices.offers:
            self._veil.spare(self._board, player, [offer.move for offer in offers])
            self.choices.offer(self._board, offers)
        self.unsetCursor()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        for layer in (self._veil, self.parrot, self.choices):
            layer.setGeometry(self.rect())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.choices.point_at(die := self._die_at(event))
        shapes = Qt.CursorShape
        self.setCursor(shapes.ArrowCursor if die is None else shapes.PointingHandCursor)

    def leaveEvent(self, _: QEvent) -> None:
        self.choices.point_at(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (die := self._die_at(event)) is not None:
            self.picked.emit(die)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter, placed(painter, 0, 0):
            painter.setTransform(fit(self._board, self.rect().toRectF()))
            for cell in self.gems:
                if self.cell_rect(cell).intersects(event.rect()):
                    at = corner(self._board, cell)
                    painter.fillPath(oval(at.real + 54, at.imag + 86, 30, 6), SHADOW)
                    paint_gem(painter, at + 67 + 50j, 54)
                    paint_gem(painter, at + 42 + 65j, 62)
            pieces = self.pieces
            for name, cells in (
                ("toadstools", pieces.toadstools),
                ("lambs", pieces.lambs),
                ("key", pieces.keys),
                ("chests", pieces.chests),
                ("chest-open", pieces.opened),
            ):
                for cell in cells:
                    if self.cell_rect(cell).intersects(event.rect()):
                        at = corner(self._board, cell)
                        painter.fillPath(oval(at.real + 56, at.imag + 90, 28, 6), SHADOW)
                        paint_piece(painter, name, at + 58 + 59j, 74)

    @property
    def _current_cell(self) -> int | None:
        """None while two cells are offered, as its colour would make it look like a third."""
        return None if self.choices.offers else super()._current_cell

    def _paint_lettering(self, painter: QPainter, areas: Sequence[QRectF]) -> None:
        colours = self._colours_for(self._board)
        paint_lettering_over(
            painter, areas, self._board, colours, self._emphasis, self._current_cell
        )

    def _die_at(self, event: QMouseEvent) -> int | None:
        """The cell that a die lands on picks it, and so does the far end of its jump."""
        offered = [offer.move for offer in self.choices.offers]
        cells = [*(move.counted for move in offered), *(move.end for move in offered)]
        cell = self.cell_at(event.position()) if offered else None
        return cells.index(cell) % len(offered) if cell in cells else None

    def _way(self, cell: int) -> int:
        """1 if its row runs to the right, and else -1."""
        return -1 if self._board.place(max(1, cell))[1] % 2 else 1

    def _turn_wind(self) -> None:
        blown = {seat: self._way(self.cells[seat]) for seat in self._blown}
        if blown != self._tokens.blown:
            self._tokens.blown = blown
            self.update()
