"""What right answers have just unlocked, and how far it is to the next prize."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from qtgames.messages import translate
from qtgames.models.players import Earnings
from qtgames.rules.players.prizes import Prize, next_prize, unlocked_between
from qtgames.views.kit.buttons import Button
from qtgames.views.kit.form import Form
from qtgames.views.kit.scale import scale_of
from qtgames.views.kit.text import FitLabel
from qtgames.views.players.prizes import paint_prize

_MOST_PICTURES = 3
_MOST_NAMES = 2
_PICTURE_SIDE = 52


class PrizeRow(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._prizes: Sequence[tuple[Prize, str]] = ()

    def show_prizes(self, prizes: Sequence[tuple[Prize, str]]) -> None:
        """Each with its owner's colour."""
        self._prizes = prizes
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(_PICTURE_SIDE * len(self._prizes), _PICTURE_SIDE) * scale_of(self)

    def paintEvent(self, _: QPaintEvent) -> None:
        width = self.width() / max(1, len(self._prizes))
        with QPainter(self) as painter:
            for index, (prize, colour) in enumerate(self._prizes):
                paint_prize(painter, QRectF(index * width, 0, width, self.height()), prize, colour)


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
        detail = self.tr("Right answers: {count} of {price}")
        self.detail.setText(detail.format(count=right_answers, price=prize.price))


class Rewards(Form):
    """A strip of the end sheet, or of the home screen."""

    form_name = "rewards"

    unlocked: QFrame
    pictures: PrizeRow
    names: FitLabel
    choose_button: Button
    next_prize: NextPrize

    shows_next_prize = True

    def show_earnings(self, earnings: Sequence[Earnings]) -> None:
        """With several people, the next prize is that of whoever is nearest to theirs."""
        are_named = len(earnings) > 1
        self._show_unlocked(earnings, are_named)
        goals = [(prize, each) for each in earnings if (prize := next_prize(each.after))]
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
            for prize in unlocked_between(each.before, each.after):
                owners.setdefault(prize, []).append(each)
        self.unlocked.setVisible(bool(owners))
        shown = sorted(owners, key=lambda prize: prize.price)[-_MOST_PICTURES:]
        self.pictures.show_prizes([(prize, owners[prize][0].profile.colour) for prize in shown])
        people = dict.fromkeys(each.profile.label for group in owners.values() for each in group)
        prizes = ", ".join(prize.name for prize in shown)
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
            title = self.tr("Unlocked by {names}!").format(names=", ".join(people))
        self.names.setText(f"{title}\n{prizes}" if owners else "")
