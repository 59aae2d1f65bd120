"""One option of a question: its letter, its content, and a tick or a cross once it is judged."""

from enum import StrEnum

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QStyle, QStyleOptionButton, QWidget

from qtgames.content.reading import spoken
from qtgames.rules.questions.content import NOTHING, Content
from qtgames.views.kit.buttons import Button, draw_focus, set_style_property
from qtgames.views.kit.icons import draw_icon
from qtgames.views.kit.text import Align, draw_fitted, zoomed
from qtgames.views.kit.vector import NIGHT, WHITE, mix
from qtgames.views.questions.enlarged import enlarge
from qtgames.views.questions.option_tile import paint_tile
from qtgames.views.questions.typeset import Typeset, typeset
from qtgames.views.theme.colours import themed_colour

_BADGE_SIDE, _MARK_SIDE = 2.3, 1.6  # in ems, on either side of the content
_EDGE = 0.12  # the button's thick lower edge, which the content keeps clear of
_TOUCHED = QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_Sunken


class Mark(StrEnum):
    OPEN = "open"
    TICKED = "ticked"  # one of several, and not yet given
    WATCHED = "watched"  # it is the computer's to choose
    RIGHT = "right"
    MISSED = "missed"  # right, but the time ran out
    LEFT_OUT = "left-out"  # right, but not among the several that were given
    WRONG = "wrong"
    PASSED_OVER = "passed-over"


def text_width_in(width: float, em: float) -> float:
    return width - em * (_BADGE_SIDE + _MARK_SIDE)


def padding_for(em: float, ease: float) -> float:
    return em * (0.6 + 0.5 * ease)


class OptionButton(Button):
    badge = themed_colour("#5b47d6")
    on_badge = themed_colour("#ffffff")
    good = themed_colour("#1b7f4b")
    soft = themed_colour("#5f5a80")
    bad = themed_colour("#c62f45")

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.option = NOTHING
        self.mark = Mark.OPEN
        self.letter = ""
        self.is_one_of_several = False
        self.is_tile = False  # a thick key, in the colours that the style sheet gives it
        self.is_discreet = False  # a class is watching, so pointing and ticking do not show
        self.text_font = self.font()  # the card sets these two
        self.picture_height = 0.0
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        # A second click would answer for the next team, or take back the tick of the first.
        self.setProperty("single_click", True)
        self.setMouseTracking(True)

    def show_option(self, letter: str, option: Content, mark: Mark = Mark.OPEN) -> None:
        self.letter, self.option = letter, option
        self.setAccessibleName(f"{letter}. {spoken(option)}")
        self.set_mark(mark)

    def set_mark(self, mark: Mark) -> None:
        self.mark = mark
        mark = self._shown_mark
        words = dict.fromkeys((Mark.RIGHT, Mark.MISSED, Mark.LEFT_OUT), self.tr("Right answer"))
        words |= {Mark.WRONG: self.tr("Wrong answer"), Mark.TICKED: self.tr("Chosen")}
        if self.cursor().shape() is not Qt.CursorShape.BlankCursor or mark is not Mark.OPEN:
            self._show_pointer()
        self.setAccessibleDescription(words.get(mark, ""))
        set_style_property(self, "mark", str(mark))
        self.update()

    def heightForWidth(self, width: int) -> int:
        return round(self._typeset(width).height + padding_for(self._em, 0))

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.option.pictures and self._magnifier.contains(event.position()):
            enlarge(self, *self.option.pictures)
        else:
            super().mousePressEvent(event)
            if self.is_discreet and self._shown_mark is Mark.OPEN:
                self.setCursor(Qt.CursorShape.BlankCursor)  # or it would rest on the team's choice

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if not event.buttons():
            self._show_pointer()

    def paintEvent(self, _: QPaintEvent) -> None:
        em, middle = self._em, (self.height() - _EDGE * self._em) / 2
        badge = QRectF(em * 0.45, middle - em * 0.72, em * 1.44, em * 1.44)
        text = QRectF(em * _BADGE_SIDE, 0, text_width_in(self.width(), em), 2 * middle)
        mark = QRectF(text.right() + em * 0.1, middle - em * 0.58, em * 1.16, em * 1.16)
        with QPainter(self) as painter:
            (self._draw_tile if self.is_tile else self._draw_bevel)(painter)
            draw_focus(painter, self)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            colour, icon = self._colour_and_icon
            if self._is_filled:
                colour = self.palette().buttonText().color()
            self._draw_badge(painter, self._mirrored(badge), colour)
            painter.setPen(self.palette().buttonText().color())
            self._typeset(self.width()).draw(painter, self._mirrored(text))
            if icon:
                draw_icon(painter, self._mirrored(mark), icon, colour)
            if self.option.pictures:
                inset = self._magnifier.width() * 0.25
                glass = self._magnifier.adjusted(inset, inset, -inset, -inset)
                draw_icon(painter, glass, "enlarge", colour if self._is_filled else self.soft)

    def _draw_bevel(self, painter: QPainter) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        if self.is_discreet:
            option.state &= ~_TOUCHED
            option.state |= QStyle.StateFlag.State_Raised
        self.style().drawControl(QStyle.ControlElement.CE_PushButtonBevel, option, painter, self)

    def _draw_tile(self, painter: QPainter) -> None:
        """It leaves the painter moved down with the key's top."""
        face, ink = self.palette().button().color(), self.palette().buttonText().color()
        is_live = self.mark in (Mark.OPEN, Mark.TICKED)
        if is_live and self.underMouse():
            face = mix(face, WHITE, 0.35 if face.lightnessF() > 0.5 else 0.2)
        edges = {Mark.WRONG: self.bad, Mark.LEFT_OUT: self.good, Mark.MISSED: self.good}
        edge = edges.get(self.mark, mix(face, NIGHT, 0.7) if ink.lightnessF() < 0.5 else ink)
        is_down = self.mark is Mark.TICKED or (is_live and self.isDown())
        if self.mark is Mark.TICKED:
            face = mix(face, WHITE, 0.75 if face.lightnessF() > 0.5 else 0.25)
        top = paint_tile(painter, QRectF(self.rect()), self._em, face, edge, is_down=is_down)
        painter.translate(0, top.center().y() - (self.height() - _EDGE * self._em) / 2)

    @property
    def _is_filled(self) -> bool:
        """With a strong colour, on which only the text's own can be read."""
        return self.is_tile and self.mark in (Mark.OPEN, Mark.TICKED, Mark.RIGHT)

    @property
    def _shown_mark(self) -> Mark:
        return Mark.OPEN if self.is_discreet and self.mark is Mark.TICKED else self.mark

    def _show_pointer(self) -> None:
        shapes, is_live = Qt.CursorShape, self.mark in (Mark.OPEN, Mark.TICKED)
        self.setCursor(shapes.PointingHandCursor if is_live else shapes.ArrowCursor)

    @property
    def _colour_and_icon(self) -> tuple[QColor, str]:
        if self._shown_mark is Mark.OPEN and self.is_one_of_several:
            return self.badge, "box"
        return {
            Mark.TICKED: (self.badge, "box-ticked"),
            Mark.RIGHT: (self.good, "check"),
            Mark.WRONG: (self.bad, "cross"),
            Mark.MISSED: (self.soft, "clock"),
            Mark.LEFT_OUT: (self.good, "add"),
            Mark.WATCHED: (self.soft, ""),
            Mark.PASSED_OVER: (self.soft if self.is_tile else self.badge, ""),
        }.get(self.mark, (self.badge, ""))

    def _draw_badge(self, painter: QPainter, badge: QRectF, colour: QColor) -> None:
        radius = badge.width() * (0.25 if self.is_one_of_several else 0.5)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawRoundedRect(badge, radius, radius)
        painter.setPen(self.palette().button().color() if self._is_filled else self.on_badge)
        font = zoomed(self.text_font, 0.9)
        font.setBold(True)
        draw_fitted(painter, badge, self.letter, font)

    @property
    def _em(self) -> int:
        return max(1, self.text_font.pixelSize())

    @property
    def _magnifier(self) -> QRectF:
        side = min(self._em * _MARK_SIDE, self.height() / 2 - self._em * 0.3)
        return self._mirrored(QRectF(self.width() - side, 0, side, side))

    def _mirrored(self, rect: QRectF) -> QRectF:
        shift = self.width() - rect.left() - rect.right()
        return rect.translated(shift if self.isRightToLeft() else 0, 0)

    def _typeset(self, width: int) -> Typeset:
        side = Align.AlignRight if self.isRightToLeft() else Align.AlignLeft
        align = Align.AlignHCenter if self.picture_height else side | Align.AlignAbsolute
        room = text_width_in(width, self._em)
        return typeset(self.option, self.text_font, room, align, self.picture_height)
