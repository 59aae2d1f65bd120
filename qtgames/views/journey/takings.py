"""What a mode's end sheet adds: a stop's stars arriving, then the diamonds flying to the purse."""

import math
from collections.abc import Mapping

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from qtgames.rules.journey.stars import NO_STARS, Stars
from qtgames.views.journey.marks import GOLD, GOLD_EDGE, paint_art, paint_star
from qtgames.views.journey.next_up import NextUp
from qtgames.views.journey.trophies import TrophyRow
from qtgames.views.kit.announce import announce
from qtgames.views.kit.brush import Themed
from qtgames.views.kit.direction import mirrored
from qtgames.views.kit.form import Form
from qtgames.views.kit.icons import draw_icon
from qtgames.views.kit.motion import Motion
from qtgames.views.kit.text import Align, FitLabel, draw_fitted, zoomed
from qtgames.views.kit.vector import NIGHT, WHITE, mix, oval, placed, veiled

_STAR_MS, _FLIGHT_MS = 650, 1_700
_FALL = 0.6  # of a star's time, after which it has landed
_MOST_FLYING = 12
_FLIGHT = 0.4  # each diamond's share of the whole time
_GLYPHS = {Stars.FINISHED: "flag", Stars.ANSWERED_WELL: "check", Stars.MENDED: "mend"}
_GEMS = ("ice", "ruby", "emerald", "amethyst", "amber")
_POP = QEasingCurve(QEasingCurve.Type.OutBack)


class StarRow(QWidget, Themed):
    arriving = Signal()
    settled = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.shown = self._won = self._coming = NO_STARS
        self._captions: Mapping[Stars, str] = {}
        self._arrival = Motion(self, self.update)
        self._arrival.finished.connect(self._bring_next)

    def clear(self, held: Stars) -> None:
        """Those that were won on earlier visits are there from the start."""
        self._arrival.stop()
        self.shown = self._won = held
        self._coming = NO_STARS

    def bring(self, won: Stars, captions: Mapping[Stars, str]) -> None:
        self._won |= won
        self._captions = captions
        self.setAccessibleName(". ".join(captions.values()))
        self.update()
        if not self._arrival.is_running:
            self._bring_next()

    def _bring_next(self) -> None:
        self.shown |= self._coming
        self._coming = next(iter(self._won & ~self.shown), NO_STARS)
        if self._coming:
            self.arriving.emit()
            self._arrival.play(_STAR_MS)
        else:
            self.settled.emit()

    def paintEvent(self, _: QPaintEvent) -> None:
        width = self.width() / len(Stars)
        words = 2.7 * self.fontInfo().pixelSize()
        side = min(width * 0.8, self.height() - words)
        top = (self.height() - side - words) / 2
        with QPainter(self) as painter, mirrored(painter, self.rect()):
            for index, star in enumerate(Stars):
                middle = QPointF(width * (index + 0.5), top + side / 2)
                self._paint_star(painter, star, middle, side, is_won=star in self.shown)
                if star is self._coming:
                    self._paint_arrival(painter, middle, side)
                painter.setPen(self.ink if star in self.shown | self._coming else self.soft)
                room = QRectF(width * index + 3, top + side, width - 6, words)
                caption, align = self._captions.get(star, ""), Align.AlignHCenter | Align.AlignTop
                draw_fitted(painter, room, caption, self.font(), align)

    def _paint_star(
        self, painter: QPainter, star: Stars, middle: QPointF, side: float, *, is_won: bool
    ) -> None:
        paint_star(painter, middle, side, is_won=is_won)
        corner = QPointF(side, side) * 0.16
        colour = GOLD_EDGE if is_won else mix(NIGHT, WHITE, 0.4)
        draw_icon(painter, QRectF(middle - corner, middle + corner), _GLYPHS[star], colour)

    def _paint_arrival(self, painter: QPainter, middle: QPointF, side: float) -> None:
        time = self._arrival.progress
        grown = _POP.valueForProgress(min(1, time / _FALL))
        with placed(painter, middle.x(), middle.y()):
            for ray in range(10):
                reach, turn = side * (0.2 + 0.4 * time), math.tau * (ray + 0.5) / 10
                spark = oval(reach * math.sin(turn), -reach * math.cos(turn), side * 0.04)
                painter.fillPath(spark, veiled(GOLD, 1 - time**3))
            painter.rotate((grown - 1) * 120)
            painter.scale(grown, grown)
            self._paint_star(painter, self._coming, QPointF(), side, is_won=True)


class PurseFilling(QWidget, Themed):
    landed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._diamonds = self._landed = 0
        self._balance: int | None = None
        self._has_flown = False
        self._flight = Motion(self, self._advance)

    def hold(self, diamonds: int) -> None:
        self._flight.stop()
        self._diamonds, self._landed, self._has_flown = diamonds, 0, False
        self.update()

    def show_balance(self, balance: int | None) -> None:
        """With these diamonds in it. None where they go into several purses."""
        self._balance = balance
        self.update()

    def fly(self) -> None:
        if not self._has_flown:
            self._has_flown = True
            self._flight.play(_FLIGHT_MS)

    def _journeys(self) -> list[float]:
        """How far each drawn diamond has come, from 0 to 1."""
        count = min(self._diamonds, _MOST_FLYING)
        time = self._flight.progress * 1.001 if self._has_flown else 0
        starts = ((1 - _FLIGHT) * gem / max(1, count - 1) for gem in range(count))
        return [min(1, max(0, (time - start) / _FLIGHT)) for start in starts]

    def _advance(self) -> None:
        before, self._landed = self._landed, self._journeys().count(1)
        if self._landed > before and self._landed % 2:
            self.landed.emit()
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        side, journeys = min(self.height() * 0.86, self.width() / 3.6), self._journeys()
        level = self.height() * 0.56
        pile, purse = QPointF(self.width() * 0.31, level), QPointF(self.width() * 0.67, level)
        to_come = round(self._diamonds * (1 - self._landed / max(1, len(journeys))))
        with QPainter(self) as painter, mirrored(painter, self.rect()):
            words = QRectF(0, level - side / 2, pile.x() - side * 0.3, side)
            painter.setPen(self.accent)
            draw_fitted(painter, words, f"+{self._diamonds}", self.font(), Align.AlignRight)
            paint_art(painter, pile, side * 0.55, "field/ice")
            for gem, share in enumerate(journeys):
                if 0 < share < 1:
                    spot = pile + (purse - QPointF(0, side * 0.25) - pile) * share
                    spot -= QPointF(0, side * (0.1 + 0.12 * (gem % 3)) * math.sin(math.pi * share))
                    paint_art(painter, spot, side * 0.36, f"field/{_GEMS[gem % len(_GEMS)]}")
            is_filling = self._flight.is_running and self._landed
            swell = 0.05 * math.sin(self._flight.progress * 50) if is_filling else 0
            with placed(painter, purse.x(), purse.y()):
                painter.rotate(swell * 100)
                paint_art(painter, QPointF(), side, "journey/purse")
            if self._balance is not None:
                words.setCoords(purse.x() + side * 0.52, words.top(), self.width(), words.bottom())
                painter.setPen(self.ink)
                total = str(max(0, self._balance - to_come))
                draw_fitted(painter, words, total, zoomed(self.font(), 0.8), Align.AlignLeft)


class TakingsPanel(Form):
    form_name = "takings"

    heading: FitLabel
    stars: StarRow
    trophies: TrophyRow
    purse: PurseFilling
    note: FitLabel
    next_up: NextUp

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.stars.settled.connect(self.follow_stars)

    def follow_stars(self) -> None:
        self.trophies.bring()
        self.purse.fly()

    def show_diamonds(self, heading: str, diamonds: int, note: str) -> None:
        self.heading.setText(heading)
        self.note.setText(note)
        self.note.setVisible(bool(note))
        self.purse.hold(diamonds)
        self.purse.setAccessibleName(self.tr("Diamonds won: {count}").format(count=diamonds))
        announce(self, self.purse.accessibleName(), note)
