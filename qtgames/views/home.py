"""The home screen: the Journey, and a picture card for each game."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from qtgames import assets
from qtgames.rules.players.profile import Profile
from qtgames.views.journey.counters import PurseButton
from qtgames.views.journey.panel import JourneyBanner
from qtgames.views.kit.art import PictureButton
from qtgames.views.kit.buttons import Button, keep_room
from qtgames.views.kit.form import Form
from qtgames.views.kit.text import FitLabel
from qtgames.views.players.rewards import Rewards
from qtgames.views.players.tokens import token_icon


class Tag(FitLabel):
    """No wider than its words, so that it hides little of the picture."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        metrics, frame = self.fontMetrics(), self.width() - self.contentsRect().width()
        words = metrics.horizontalAdvance(self.text()) + metrics.averageCharWidth()
        return QSize(words + frame, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())


class HomeCard(Form):
    form_name = "home_card"

    picture: PictureButton
    offer: QWidget
    continue_button: Button
    dismiss_button: Button
    title: FitLabel
    first_button: Button
    second_button: Button
    setup_button: Button
    questions: Tag

    play_requested = Signal(str, int)  # the game, and which of the ways to play it
    continue_requested = Signal(str)
    dismiss_requested = Signal(str)
    setup_requested = Signal(str)

    def __init__(self, game: str, parent: QWidget) -> None:
        super().__init__(parent)
        self._game = game
        # The cards share the row equally, however long their words are.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.picture.art = f"card-{game}"
        self.picture.clicked.connect(self._play_first)
        self.first_button.clicked.connect(self._play_first)
        self.second_button.clicked.connect(self._play_second)
        self.continue_button.clicked.connect(self._continue)
        self.dismiss_button.clicked.connect(self._dismiss)
        self.setup_button.clicked.connect(self._set_up)
        self.questions.hide()

    def describe(self, title: str, blurb: str, ways: Sequence[tuple[str, str]]) -> None:
        """Each of the one or two ways to play has a name and a line about it."""
        self.title.setText(title)
        self.picture.setAccessibleName(title)
        self.picture.setToolTip(blurb)
        self.setup_button.setAccessibleName(f"{title}: {self.setup_button.toolTip()}")
        self.second_button.setVisible(len(ways) > 1)
        for button, (name, line) in zip(
            (self.first_button, self.second_button), ways, strict=False
        ):
            button.relabel(name)
            button.setToolTip(line)
            button.setAccessibleName(f"{title}: {name}")

    def show_questions(self, name: str) -> None:
        """Of those that somebody has chosen for this game, if any."""
        self.questions.setText(self.tr("Questions: {name}").format(name=name))
        self.questions.setVisible(bool(name))

    def offer_no_setup(self) -> None:
        keep_room(self.setup_button)  # so that the cards still line up
        self.setup_button.hide()

    def _play_first(self) -> None:
        self.play_requested.emit(self._game, 0)

    def _play_second(self) -> None:
        self.play_requested.emit(self._game, 1)

    def _continue(self) -> None:
        self.continue_requested.emit(self._game)

    def _dismiss(self) -> None:
        self.dismiss_requested.emit(self._game)

    def _set_up(self) -> None:
        self.setup_requested.emit(self._game)


class HomeScreen(Form):
    form_name = "home"

    rewards: Rewards
    banner: JourneyBanner
    purse_button: PurseButton
    cards: QHBoxLayout
    player_button: Button
    teach_button: Button
    menu_button: Button

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.teach_button.setIcon(QIcon(str(assets.ART / "covers" / "snakes-classroom.svg")))
        self.rewards.shows_next_prize = False
        self.rewards.hide()

    def show_player(self, profile: Profile) -> None:
        self.player_button.relabel(profile.label)
        self.player_button.setIcon(token_icon(profile.token, profile.colour))
        self.player_button.setAccessibleName(self.tr("Player: {name}").format(name=profile.label))

    def add_card(self, game: str) -> HomeCard:
        card = HomeCard(game, self)
        self.cards.addWidget(card, 1)
        return card
