"""The set-up screen's board: its thumbnail, its name, and a line about it."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from qtgames.rules.snakes.board import Board
from qtgames.views.kit.buttons import Button, set_style_property
from qtgames.views.kit.form import Form
from qtgames.views.kit.icons import draw_icon
from qtgames.views.kit.text import FitLabel
from qtgames.views.snakes.board.layout import square
from qtgames.views.studio.gallery import thumbnail


class BoardPicture(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.board: Board | None = None

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.board:
                picture = thumbnail(self.board, self.size(), self.devicePixelRatioF())
                painter.drawPixmap(0, 0, picture)
            else:
                place = square(complex(self.width(), self.height()) / 2, self.height() / 2)
                draw_icon(painter, place, "clock", self.palette().windowText().color())


class BoardRow(Form):
    form_name = "board_row"

    picture: BoardPicture
    choose_button: Button
    line: FitLabel

    def show_board(self, board: Board | None, title: str, line: str, *, is_bad: bool) -> None:
        self.picture.board = board
        self.picture.update()
        self.choose_button.relabel(title)
        self.choose_button.setAccessibleName(self.tr("Board: {name}").format(name=title))
        self.line.setText(line)
        set_style_property(self.line, "tone", "bad" if is_bad else "")
