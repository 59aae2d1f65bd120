"""The end of a game: the result, what it earned, and the ways onward."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from qtgames.rules.players.player import Player
from qtgames.rules.questions.question import Question
from qtgames.views.game.confetti import Confetti
from qtgames.views.game.podium import Podium, Speech
from qtgames.views.kit.announce import announce
from qtgames.views.kit.art import Illustration
from qtgames.views.kit.buttons import Button, set_style_property
from qtgames.views.kit.overlay import Overlay
from qtgames.views.kit.text import FitLabel, TextBlock
from qtgames.views.players.rewards import Rewards
from qtgames.views.progress.missed_list import MissedList
from qtgames.views.progress.question_row import QuestionRow

_FEW = 2  # this many missed questions have room for large type


@dataclass(frozen=True)
class Result:
    title: str
    text: str
    art: str
    is_celebrated: bool = False
    players: Sequence[Player] = ()
    scores: Sequence[int] = ()
    score_texts: Sequence[str] = ()
    speech: Speech | None = None


class EndSheet(Overlay):
    form_name = "end"

    picture: Illustration
    podium: Podium
    title: FitLabel
    result: TextBlock
    takings: QWidget
    takings_slot: QVBoxLayout  # for what a mode adds
    review: QWidget
    review_title: QLabel
    missed: MissedList
    rewards: Rewards
    onward_slot: QHBoxLayout
    time_button: Button
    teach_button: Button
    mend_button: Button
    review_button: Button
    again_button: Button
    home_button: Button

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._confetti = Confetti(self)
        self.rewards.hide()  # until a quiz game fills it
        self._has_takings = False
        self._review_label = self.review_title.text()
        self._mend_label = self.mend_button.text()
        self._mended_label = self.tr("All mended!")
        self.mend_button.make_room_for(self._mend_label, self._mended_label)
        self.review_button.toggled.connect(self._show_side)

    def show_result(self, result: Result, missed: Sequence[Question] = ()) -> None:
        has_podium = len(result.players) > 1
        self.picture.show_art("" if has_podium else result.art)
        self.podium.show_scores(result.players, result.scores, result.score_texts, result.speech)
        self.podium.setVisible(has_podium)
        self.title.setText(result.title)
        self.result.setText(result.text)
        self._has_takings = False
        self.time_button.hide()
        self.teach_button.hide()
        self.review_title.setText(self._review_label)
        self.review_button.setChecked(False)
        self.review_button.setVisible(bool(missed))
        self.mend_button.setVisible(bool(missed))
        self._show_side()
        set_style_property(self.missed, "few", len(missed) <= _FEW)
        self.missed.show_rows(map(QuestionRow.explaining, missed))
        self.lead_with(self.again_button)
        announce(self, result.title, result.text)
        if result.is_celebrated:
            self._confetti.burst()
        else:
            self._confetti.stop()

    def show_weak_spots(self, rows: Sequence[QuestionRow]) -> None:
        """After a lesson's result. The list has the focus, so a stray Enter starts no new game."""
        if rows:
            self.review_title.setText(self.tr("What to teach again"))
            self.missed.show_rows(rows)
            self.mend_button.hide()
            self.review_button.hide()
            self.review_button.setChecked(True)
            self.teach_button.show()
            set_style_property(self.again_button, "kind", "")
            self.cover(self.missed)

    def lead_with(self, button: Button) -> None:
        """Makes it the one that Enter presses."""
        set_style_property(self.again_button, "kind", "primary" * (button is self.again_button))
        self.cover(button)

    def show_takings(self) -> None:
        self._has_takings = True
        self._show_side()

    def show_mending(self, left: int, *, celebrates: bool = False) -> None:
        """`left` is the number of mistakes still to mend."""
        self.mend_button.setEnabled(bool(left))
        label, glyph = (self._mend_label, "mend") if left else (self._mended_label, "check")
        self.mend_button.relabel(label, glyph)
        if celebrates and not left:
            self.review_button.setChecked(False)
            self._confetti.burst()

    def _show_side(self) -> None:
        is_reviewing = self.review_button.isChecked()
        self.takings.setVisible(self._has_takings and not is_reviewing)
        self.review.setVisible(is_reviewing)

    def show_rank(self, rank: str) -> None:
        """It comes from the history, so on a slow disk it follows the result."""
        self.result.setText(f"{self.result.text()}\n{rank}".strip())
        announce(self, rank)
