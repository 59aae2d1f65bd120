"""One place of the Journey at a time: its scenery, the road, its stops and the player's token."""

import math

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import (
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from qtgames.rules.journey.stops import PLACES, STOPS, STOPS_IN_A_PLACE, Stop, stops_in
from qtgames.rules.journey.travels import Travels
from qtgames.rules.players.profile import Profile
from qtgames.views.journey.marks import paint_stop
from qtgames.views.journey.road import Road
from qtgames.views.journey.wording import describe_stop
from qtgames.views.kit.buttons import Button
from qtgames.views.kit.direction import mirrored, place_in
from qtgames.views.kit.motion import Motion
from qtgames.views.kit.vector import NIGHT, WHITE, oval, round_pen, veiled
from qtgames.views.players.tokens import stamp_token
from qtgames.views.scenery import SceneryThemed, paint_map

_SLIDE_MS, _WALK_MS, _BOUNCE_MS = 450, 2_000, 900
_HOPS, _BOUNCES = 4, 2
_WALKING = 0.12, 0.72  # the walk's share of its time: a look before it, and a rest after
_EASE = QEasingCurve(QEasingCurve.Type.InOutCubic)


class StopButton(Button):
    """Lies over a stop that the trail has painted, for the mouse, the keyboard and a reader."""

    stop = STOPS[0]

    def paintEvent(self, _: QPaintEvent) -> None:
        middle, radius = QRectF(self.rect()).center(), self.width() / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.underMouse():
                painter.fillPath(oval(middle.x(), middle.y(), radius * 0.72), veiled(WHITE, 0.3))
            if self.hasFocus():
                ring = oval(middle.x(), middle.y(), radius * 0.9)
                painter.strokePath(ring, round_pen(WHITE, radius * 0.16))
                painter.strokePath(ring, round_pen(NIGHT, radius * 0.08))


class Trail(QWidget, SceneryThemed):
    stop_clicked = Signal(object)
    page_changed = Signal()
    hopped = Signal()  # the token has touched the ground
    arrived = Signal()

    _band = 0.5, 0.71  # of the height, for the middles of the stops

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.page = 0
        self.travels, self._profile = Travels(), Profile()
        self._road = Road(QSizeF(), 0, 0)
        self._pictures: dict[int, QPixmap] = {}  # of the pages in view, without the token
        self._slid_from, self._hops = 0.0, 0
        self._slide = Motion(self, self.update)
        self._bounce = Motion(self, self.update)
        self._walk = Motion(self, self._step)
        self._walk.finished.connect(self.arrived)
        self.buttons = [StopButton(self) for _ in range(STOPS_IN_A_PLACE)]
        for button in self.buttons:
            button.clicked.connect(self._on_clicked)

    @property
    def is_walking(self) -> bool:
        return self._walk.is_running

    def show_travels(self, travels: Travels, profile: Profile) -> None:
        self._profile = profile
        if travels != self.travels:
            self.travels = travels
            self._pictures.clear()
        self._place_buttons()
        self.update()

    def turn_to(self, page: int, *, slides: bool = True) -> None:
        self._slid_from, self.page = self._scroll if slides else page, page
        self._slide.play(_SLIDE_MS if self._slid_from != page else 0)
        self._place_buttons()
        self.page_changed.emit()

    def walk(self) -> None:
        """The token hops to the next stop, from the one before it."""
        self._hops = 0
        self._bounce.finish()
        self.turn_to(STOPS[max(0, self.travels.next_stop.number - 2)].page, slides=False)
        self._walk.play(_WALK_MS)

    def beckon(self) -> None:
        """Shows where to go on."""
        self.turn_to(self.travels.next_stop.page, slides=self.isVisible())
        if not self._walk.is_running:
            self._bounce.play(_BOUNCE_MS)

    def rest(self) -> None:
        for motion in (self._walk, self._slide, self._bounce):
            motion.finish()

    def theme_changed(self) -> None:
        self._pictures.clear()
        self.update()

    def resizeEvent(self, _: QResizeEvent) -> None:
        top, bottom = (share * self.height() for share in self._band)
        self._road = Road(QSizeF(self.size()), top, bottom)
        self._pictures.clear()
        self._place_buttons()

    def paintEvent(self, _: QPaintEvent) -> None:
        scroll = self._scroll
        pages = {math.floor(scroll), math.ceil(scroll)}
        self._pictures = {page: self._pictures.get(page) or self._picture(page) for page in pages}
        with QPainter(self) as painter, mirrored(painter, self.rect()):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for page, picture in self._pictures.items():
                self._paint_page(painter, page, round((page - scroll) * self.width()), picture)
            painter.translate(-scroll * self.width(), 0)
            self._paint_token(painter)

    @property
    def _radius(self) -> float:
        return min(self.width() / 23, self.height() / 13.5)

    @property
    def _scroll(self) -> float:
        share = _EASE.valueForProgress(self._slide.progress)
        return self._slid_from + (self.page - self._slid_from) * share

    @property
    def _walked(self) -> float:
        start, end = _WALKING
        return min(1, max(0, (self._walk.progress - start) / (end - start)))

    @property
    def _hop(self) -> float:
        """How high the token is, from 0 to 1."""
        return abs(math.sin(math.pi * (self._walked * _HOPS + self._bounce.progress * _BOUNCES)))

    def _token_spot(self) -> QPointF:
        return self._road.point_before(self.travels.next_stop, self._walked)

    def _scenery_rect(self) -> QRectF:
        return QRectF(self.rect())

    def _paint_ground(self, painter: QPainter, page: int) -> None:
        paint_map(painter, self._scenery_rect(), PLACES[page], self.veil)

    def _paint_stop(self, painter: QPainter, middle: QPointF, stop: Stop) -> None:
        paint_stop(painter, middle, self._radius, stop, self.travels, self.font())

    def _paint_page(self, painter: QPainter, page: int, left: int, picture: QPixmap) -> None:
        painter.drawPixmap(left, 0, picture)

    def _picture(self, page: int) -> QPixmap:
        picture = QPixmap(self.size() * self.devicePixelRatioF())
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_ground(painter, page)
            painter.translate(-page * self.width(), 0)
            radius = self._radius
            self._road.paint(painter, page, radius * 0.8, self.travels.furthest)
            for stop in stops_in(PLACES[page]):
                middle = self._road.point(stop)
                # Backwards, for the whole page is mirrored as it is shown.
                with mirrored(painter, QRectF(middle, middle)):
                    self._paint_stop(painter, middle, stop)
        return picture

    def _paint_token(self, painter: QPainter) -> None:
        side = self._radius * 1.7
        foot = self._token_spot() - QPointF(0, self._radius * (0.62 + 0.45 * self._hop))
        rect = QRectF(foot.x() - side / 2, foot.y() - side, side, side)
        stamp_token(painter, rect, self._profile.token, self._profile.colour)

    def _step(self) -> None:
        page = self.travels.next_stop.page
        if (hops := int(self._walked * _HOPS)) > self._hops:
            self._hops = hops
            self.hopped.emit()
            if page != self.page and 2 * hops >= _HOPS:
                self.turn_to(page)
        self.update()

    def _place_buttons(self) -> None:
        corner = QPointF(1.2, 1.2) * self._radius
        for button, stop in zip(self.buttons, stops_in(PLACES[self.page]), strict=True):
            middle = self._road.point(stop) - QPointF(self.page * self.width(), 0)
            button.stop = stop
            button.setGeometry(
                place_in(self.rect(), QRectF(middle - corner, middle + corner)).toRect()
            )
            button.setAccessibleName(describe_stop(stop, self.travels))
            button.setToolTip(button.accessibleName())

    def _on_clicked(self) -> None:
        if isinstance(button := self.sender(), StopButton):
            self.stop_clicked.emit(button.stop)
