"""What right answers have just unlocked, and how far it is to the next look."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from qtgames.models.players import Earnings
from qtgames.rules.players.prizes import Look, next_look, unlocked_between
from qtgames.views.kit.buttons import Button
from qtgames.views.kit.form import Form
from qtgames.views.kit.scale import scale_of
from qtgames.views.kit.text import FitLabel
from qtgames.views.players.prizes import paint_look

_MOST_PICTURES = 3
_MOST_NAMES = 2
_PICTURE_SIDE = 52


class LookRow(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._looks: Sequence[tuple[Look, str]] = ()

    def show_looks(self, looks: Sequence[tuple[Look, str]]) -> None:
        """Each with its owner's colour."""
        self._looks = looks
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(_PICTURE_SIDE * len(self._looks), _PICTURE_SIDE) * scale_of(self)

    def paintEvent(self, _: QPaintEvent) -> None:
        width = self.width() / max(1, len(self._looks))
        with QPainter(self) as painter:
            for index, (look, colour) in enumerate(self._looks):
                paint_look(painter, QRectF(index * width, 0, width, self.height()), look, colour)


class NextLook(Form):
    form_name = "next_look"

    picture: LookRow
    title: FitLabel
    bar: QProgressBar
    detail: FitLabel

    def show_goal(self, title: str, look: Look, colour: str, right_answers: int) -> None:
        self.picture.show_looks([(look, colour)])
        self.title.setText(title)
        self.bar.setUpdatesEnabled(False)  # or it repaints the whole half-changed screen at once
        self.bar.setRange(0, look.price)
        self.bar.setValue(min(right_answers, look.price))
        self.bar.setUpdatesEnabled(True)
        detail = self.tr("Right answers: {count} of {price}")
        self.detail.setText(detail.format(count=right_answers, price=look.price))


class Rewards(Form):
    """A strip of the end sheet."""

    form_name = "rewards"

    unlocked: QFrame
    pictures: LookRow
    names: FitLabel
    choose_button: Button
    next_look: NextLook

    def show_earnings(self, earnings: Sequence[Earnings]) -> None:
        """With several people, the next look is that of whoever is nearest to theirs."""
        are_named = len(earnings) > 1
        self._show_unlocked(earnings, are_named)
        goals = [(look, each) for each in earnings if (look := next_look(each.after))]
        self.next_look.setVisible(bool(goals))
        self.setVisible(bool(goals) or not self.unlocked.isHidden())
        if goals:
            look, nearest = min(goals, key=lambda goal: goal[0].price - goal[1].after)
            wording = self.tr("Next for {name}: {look}") if are_named else self.tr("Next: {look}")
            title = wording.format(name=nearest.profile.label, look=look.name)
            self.next_look.show_goal(title, look, nearest.profile.colour, nearest.after)

    def _show_unlocked(self, earnings: Sequence[Earnings], are_named: bool) -> None:
        owners: dict[Look, list[Earnings]] = {}
        for each in earnings:
            for look in unlocked_between(each.before, each.after):
                owners.setdefault(look, []).append(each)
        self.unlocked.setVisible(bool(owners))
        shown = sorted(owners, key=lambda look: look.price)[-_MOST_PICTURES:]
        self.pictures.show_looks([(look, owners[look][0].profile.colour) for look in shown])
        people = dict.fromkeys(each.profile.label for group in owners.values() for each in group)
        looks = ", ".join(look.name for look in shown)
        if more := len(owners) - len(shown):
            looks = self.tr("{looks} and {count} more").format(looks=looks, count=more)
        title = self.tr("Unlocked!")
        if len(people) > _MOST_NAMES:
            title = self.tr("Unlocked by {count} players!").format(count=len(people))
        elif are_named:
            title = self.tr("Unlocked by {names}!").format(names=", ".join(people))
        self.names.setText(f"{title}\n{looks}" if owners else "")
