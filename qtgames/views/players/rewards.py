"""What right answers have just unlocked, and how far it is to the next prize."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from qtgames.conventions import list_text
from qtgames.messages import translate
from qtgames.models.players import Earnings
from qtgames.rules.players.prizes import Prize
from qtgames.views.kit.buttons import Button
from qtgames.views.kit.form import Form
from qtgames.views.kit.motion import Motion
from qtgames.views.kit.scale import scale_of
from qtgames.views.kit.text import FitLabel
from qtgames.views.kit.vector import placed
from qtgames.views.players.prizes import paint_prize

_MOST_PICTURES = 3
_MOST_NAMES = 2
_PICTURE_SIDE = 52
_DANCE_MS = 1400


class PrizeRow(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._prizes: Sequence[tuple[Prize, str]] = ()
        self._dance = Motion(self, self.update)

    def dance(self) -> None:
        self._dance.play(_DANCE_MS)

    def show_prizes(self, prizes: Sequence[tuple[Prize, str]]) -> None:
        """Each with its owner's colour."""
        self._prizes = prizes
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(_PICTURE_SIDE * len(self._prizes), _PICTURE_SIDE) * scale_of(self)

    def paintEvent(self, _: QPaintEvent) -> None:
        width = self.width() / max(1, len(self._prizes))
        side, sway = self.height(), math.sin(3 * math.tau * self._dance.progress)
        with QPainter(self) as painter:
            for index, (prize, colour) in enumerate(self._prizes):
                with placed(painter, (index + 0.5) * width, side / 2, 1 - 0.2 * abs(sway)):
                    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                    painter.rotate(18 * sway)
                    paint_prize(painter, QRectF(-width / 2, -side / 2, width, side), prize, colour)


class NextPrize(Form):
    form_name = "next_prize"

    picture: PrizeRow
    title: FitLabel
    bar: QProgressBar
    detail: FitLabel

    def show_goal(self, title: str, prize: Prize, colour: str, right_answers: int) -> None:
        self.picture.show_prizes([(prize, colour)])
        self.title.setText(title)
        self.bar.setUpdatesEnabled(False)  # or it repaints the whole half-changed screen at once
        self.bar.setRange(0, prize.price)
        self.bar.setValue(min(right_answers, prize.price))
        self.bar.setUpdatesEnabled(True)
        left = max(1, prize.price - right_answers)
        self.detail.setText(
            translate("players", "{count} more right answers", "{count} more right answer", left)
        )


class Rewards(Form):
    """A strip of the end sheet, or of the home screen."""

    form_name = "rewards"

    unlocked: QFrame
    pictures: PrizeRow
    names: FitLabel
    choose_button: Button
    next_prize: NextPrize

    shows_next_prize = True

    def celebrate(self) -> None:
        self.pictures.dance()

    def show_earnings(self, earnings: Sequence[Earnings]) -> None:
        """With several people, the next prize is that of whoever is nearest to theirs."""
        are_named = len(earnings) > 1
        self._show_unlocked(earnings, are_named)
        goals = [(prize, each) for each in earnings if (prize := each.collection.next_prize)]
        goals = goals if self.shows_next_prize else []
        self.next_prize.setVisible(bool(goals))
        self.setVisible(bool(goals) or not self.unlocked.isHidden())
        if goals:
            prize, nearest = min(goals, key=lambda goal: goal[0].price - goal[1].after)
            wording = self.tr("Next for {name}: {prize}") if are_named else self.tr("Next: {prize}")
            title = wording.format(name=nearest.profile.label, prize=prize.name)
            self.next_prize.show_goal(title, prize, nearest.profile.colour, nearest.after)

    def _show_unlocked(self, earnings: Sequence[Earnings], are_named: bool) -> None:
        owners: dict[Prize, list[Earnings]] = {}
        for each in earnings:
            for prize in each.unlocked:
                owners.setdefault(prize, []).append(each)
        self.unlocked.setVisible(bool(owners))
        shown = sorted(owners, key=lambda prize: prize.price)[-_MOST_PICTURES:]
        self.pictures.show_prizes([(prize, owners[prize][0].profile.colour) for prize in shown])
        people = dict.fromkeys(each.profile.label for group in owners.values() for each in group)
        prizes = list_text(prize.name for prize in shown)
        if more := len(owners) - len(shown):
            prizes = self.tr("{prizes} and {count} more").format(prizes=prizes, count=more)
        title = self.tr("Unlocked!")
        if len(people) > _MOST_NAMES:
            title = translate(
                "players",
                "Unlocked by {count} players!",
                "Unlocked by {count} player!",
                len(people),
            )
        elif are_named:
            title = self.tr("Unlocked by {names}!").format(names=list_text(people))
        self.names.setText(f"{title}\n{prizes}" if owners else "")
