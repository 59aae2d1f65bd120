"""The Journey's map: one place fills the window, and a row of pictures leads to the others."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFocusEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QWidget

from qtgames.rules.journey.stars import Stars
from qtgames.rules.journey.stops import PLACES, STOPS, stops_in
from qtgames.rules.journey.travels import Travels
from qtgames.rules.modes.places import Place
from qtgames.rules.players.profile import Profile
from qtgames.views.journey.counters import PurseButton
from qtgames.views.journey.marks import GOLD, paint_lock, paint_star
from qtgames.views.journey.panel import JourneyPanel
from qtgames.views.journey.story_trail import StoryTrail
from qtgames.views.journey.tales import tale_of
from qtgames.views.kit.art import FILL, render_art
from qtgames.views.kit.buttons import BarButton, Button
from qtgames.views.kit.form import Page
from qtgames.views.kit.scale import scale_of
from qtgames.views.kit.text import FitLabel, draw_fitted
from qtgames.views.kit.vector import NIGHT, WHITE, round_pen, veiled
from qtgames.views.scenery import MAP_SIZE, art_name

# How far across each place's picture its best-known sight stands.
_LANDMARKS = dict(zip(PLACES, (920, 290, 950, 880, 610), strict=True))
_LANDMARK_WIDTH = 460


class PlaceButton(Button):
    """A small picture of a place, with its stars, or a lock until it is reached."""

    def __init__(self, place: Place, parent: QWidget) -> None:
        super().__init__(parent)
        self._place = place
        self._stars: int | None = None
        self.setCheckable(True)
        self.setToolTip(place.label)

    def show_travels(self, travels: Travels) -> None:
        stops = stops_in(self._place)
        self._stars = travels.star_count(stops) if travels.has_reached(stops[0]) else None
        text = self.tr("{place}. Stars: {count}.")
        if self._stars is None:
            text = self.tr("{place}. Not reached yet.")
        self.setAccessibleName(text.format(place=self._place.label, count=self._stars))
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        unit = scale_of(self)
        inset = (4 if self.isChecked() else 7) * unit
        rect, shape = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset), QPainterPath()
        shape.addRoundedRect(rect, 11 * unit, 11 * unit)
        zoom = self.width() / _LANDMARK_WIDTH
        size, ratio = (MAP_SIZE * zoom).toSize(), self.devicePixelRatioF()
        left = round(self.width() / 2 - _LANDMARKS[self._place] * zoom)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipPath(shape)
            painter.drawPixmap(left, 0, render_art(art_name(self._place, "map"), size, ratio, FILL))
            painter.setClipping(False)
            if self.underMouse():
                painter.fillPath(shape, veiled(WHITE, 0.2))
            painter.strokePath(shape, round_pen(NIGHT, (8 if self.hasFocus() else 6) * unit))
            painter.strokePath(shape, round_pen(GOLD if self.isChecked() else WHITE, 4 * unit))
            if self._stars is None:
                paint_lock(painter, rect.bottomRight() - QPointF(14, 14) * unit, 10 * unit)
            else:
                self._paint_tally(painter, rect, unit)

    def _paint_tally(self, painter: QPainter, rect: QRectF, unit: float) -> None:
        plate = QRectF(rect.right() - 50 * unit, rect.bottom() - 22 * unit, 50 * unit, 22 * unit)
        painter.setPen(round_pen(WHITE, 1.5 * unit))
        painter.setBrush(NIGHT)
        painter.drawRoundedRect(plate, 11 * unit, 11 * unit)
        paint_star(painter, plate.topLeft() + QPointF(13, 11) * unit, 18 * unit, is_won=True)
        draw_fitted(painter, plate.adjusted(21 * unit, 0, -4, 0), str(self._stars), self.font())


class MapScreen(Page, JourneyPanel):
    form_name = "journey_map"

    trail: StoryTrail
    home_button: BarButton
    title: FitLabel
    tally: FitLabel
    questions_button: Button
    purse_button: PurseButton
    places: QHBoxLayout

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.place_buttons = QButtonGroup(self)
        for page, place in enumerate(PLACES):
            self.place_buttons.addButton(button := PlaceButton(place, self), page)
            self.places.addWidget(button)
        self.place_buttons.idClicked.connect(self.trail.turn_to)
        self.trail.page_changed.connect(self._show_page)

    def focusInEvent(self, _: QFocusEvent) -> None:
        """As a focus proxy, the button would make Tab pass over the controls before it."""
        self.play_button.setFocus()

    def show_travels(self, travels: Travels, profile: Profile) -> None:
        super().show_travels(travels, profile)
        tally = self.tr("Stars: {count} of {all}")
        if travels.is_complete:
            tally = self.tr("You did it! Stars: {count} of {all}")
        self.tally.setText(tally.format(count=travels.star_count(), all=len(STOPS) * len(Stars)))
        for button in self.findChildren(PlaceButton):
            button.show_travels(travels)

    def _show_page(self) -> None:
        self.title.setText(PLACES[self.trail.page].label)
        self.title.setAccessibleDescription(tale_of(PLACES[self.trail.page]).wish)
        self.place_buttons.button(self.trail.page).setChecked(True)
