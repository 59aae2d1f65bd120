"""A question that stands in a place's scenery, where the place's animal asks it."""

from PySide6.QtCore import QMargins, QPointF, QRect, QSize, Qt
from PySide6.QtWidgets import QStyle, QWidget

from qtgames.rules.modes.places import Place
from qtgames.rules.questions.question import Prompt
from qtgames.views.kit.scale import scale_of
from qtgames.views.questions.bubble import TAIL, Bubble
from qtgames.views.questions.card import QuestionCard
from qtgames.views.questions.host import LONG_RUN, Host
from qtgames.views.questions.star_flight import StarFlight

_LARGE_HOST, _SMALL_HOST = 160, 96
_PADDING = QMargins(20, 12, 20, 12)  # inside the bubble
_PLATE_PADDING = QMargins(12, 6, 8, 6)
_MOUTH = 0.38  # of the host's height, from its feet


class SceneCard(QuestionCard):
    """The longer the question, the smaller the host. It leaves before the words grow too small."""

    def __init__(self, parent: QWidget | None = None) -> None:
        self._flight: StarFlight | None = None
        super().__init__(parent)
        self.host, self.bubble = Host(self.body), Bubble(self.body)
        self.bubble.lower()
        self._host_width = 0
        self._target: QWidget = self
        self.target_spot: QPointF | None = None  # in the target, if not its middle
        self.body.is_snug = True
        self.body.fitted.connect(self._place_host)
        self.body_row.removeWidget(self.speaker_button)
        self.body_row.addWidget(self.speaker_button, 0, Qt.AlignmentFlag.AlignVCenter)
        self.body_row.setStretchFactor(self.body, 1)
        for button in self.options:
            button.is_tile = True

    def set_place(self, place: Place) -> None:
        self.host.place = self.bubble.place = place
        self.body.update()

    def send_stars_to(self, target: QWidget, across: QWidget) -> None:
        """`across` holds both the card and the target."""
        self._target = target
        self._flight = self._flight or StarFlight(across)

    def show_prompt(
        self, prompt: Prompt, *, is_answerable: bool = True, is_shared: bool = False
    ) -> None:
        if self._flight:
            self._flight.stop()
            self.host.ask()
        super().show_prompt(prompt, is_answerable=is_answerable, is_shared=is_shared)

    def react(self, run: int) -> None:
        super().react(run)
        self.host.react(run)
        if run and self._flight:
            window, answer, target = self.window(), self._right_answer, self._target
            spot = self.target_spot or QPointF(target.rect().center())
            start = answer.mapTo(window, QPointF(answer.rect().center()))
            self._flight.fly(start, target.mapTo(window, spot), 6 if run >= LONG_RUN else 3)

    def _fit(self) -> None:
        for plate in (self.confirm_row, self.entry):
            plate.setContentsMargins(_PLATE_PADDING * scale_of(self))
        super()._fit()

    def _frame_body(self, room: QSize, pixels: int) -> QSize:
        unit, sizes = scale_of(self), self.body.sizes
        is_short = pixels in sizes.steps[:3] and not self.prompt.body.pictures
        width = min(round(unit * (_LARGE_HOST if is_short else _SMALL_HOST)), room.height())
        self._host_width = max(0, width) if pixels > sizes.readable else 0
        beside = self._host_width and self._host_width + round(TAIL * unit)
        sides = (0, 0, beside, 0) if self.isRightToLeft() else (beside, 0, 0, 0)
        self.body.setContentsMargins(margins := _PADDING * unit + QMargins(*sides))
        return room.shrunkBy(margins)

    def _place_host(self, filled: QRect) -> None:
        whole, width, padding = self.body.rect(), self._host_width, _PADDING * scale_of(self)
        height = min(whole.height(), round(1.5 * width))
        top, bottom = filled.top() - padding.top(), filled.bottom() + padding.bottom()
        places = {
            self.host: QRect(0, whole.height() - height, width, height),
            self.bubble: QRect(width, top, whole.width() - width, bottom - top + 1),
        }
        for part, rect in places.items():
            part.setGeometry(QStyle.visualRect(self.layoutDirection(), whole, rect))
        self.host.setVisible(width > 0)
        self.bubble.speaker_level = whole.height() - _MOUTH * width - top if width else None
        self.bubble.update()
