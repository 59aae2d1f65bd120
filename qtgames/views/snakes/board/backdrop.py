"""The board's still layers, kept as pixmaps so that a frame of animation only copies them."""

from collections.abc import Collection, Hashable
from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform

from qtgames.messages import translate
from qtgames.rules.snakes.board import START, Board
from qtgames.views.kit.vector import WHITE, placed, veiled
from qtgames.views.snakes.board import picture
from qtgames.views.snakes.board.colours import BoardColours, Emphasis
from qtgames.views.snakes.board.layout import cell_area, fit
from qtgames.views.snakes.board.stamps import KeptStamps

_RECEDING = 0.66  # how much of a snake, ladder or number fades outside the lit range


@lru_cache(maxsize=4)
def stamps_for(to_pixels: QTransform, _look: Hashable) -> tuple[KeptStamps, KeptStamps]:
    """The ground's and the features'. A board that comes back is not drawn from nothing."""
    return KeptStamps(to_pixels), KeptStamps(to_pixels)


class Backdrop:
    """For one size, theme, place and shape of board. Only what changes is drawn again."""

    def __init__(
        self, board: Board, colours: BoardColours, size: QSize, ratio: float, bare: Collection[int]
    ) -> None:
        self.ratio, self._bare = ratio, bare
        self._board, self._colours = board, colours
        self._emphasis: Emphasis | None = None
        self._to_pixels = fit(board, QRectF(0, 0, size.width(), size.height()))
        self._to_device = self._to_pixels * QTransform.fromScale(ratio, ratio)
        self._ground, self._features = QPixmap(size * ratio), QPixmap(size * ratio)
        look = board.columns, board.rows, repr(colours), translate("board", "Start")
        self._ground_stamps, self._feature_stamps = stamps_for(self._to_device, look)

    def show(self, board: Board, emphasis: Emphasis) -> None:
        if emphasis != self._emphasis:
            with self._painter_on(self._ground) as painter:
                picture.paint_ground(painter, board, self._colours, emphasis, self._ground_stamps)
        if (board, emphasis) != (self._board, self._emphasis):
            self._paint_features(board, emphasis)
            self._feature_stamps.forget_unused()
        self._board, self._emphasis = board, emphasis

    def _paint_features(self, board: Board, emphasis: Emphasis) -> None:
        with self._painter_on(self._features) as painter:
            picture.paint_features(
                painter, board, self._colours, emphasis, self._feature_stamps, self._bare
            )
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # no seams
            for cell in filter(emphasis.recedes, range(START, board.last + 1)):
                painter.fillRect(cell_area(board, cell), veiled(WHITE, _RECEDING))

    def _painter_on(self, layer: QPixmap) -> QPainter:
        layer.fill(Qt.GlobalColor.transparent)
        painter = QPainter(layer)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(self._to_device)
        return painter

    def paint(self, painter: QPainter, current: int | None) -> None:
        for layer, paint_current in (
            (self._ground, picture.paint_current),
            (self._features, picture.paint_current_outline),
        ):
            with placed(painter, 0, 0, 1 / self.ratio):
                painter.drawPixmap(0, 0, layer)
            if current is not None:
                with placed(painter, 0, 0):
                    painter.setTransform(self._to_pixels, True)
                    paint_current(painter, self._board, current, self._colours)
