"""The end of a game: the result, the questions missed, and Play again."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from qtgames.rules.players.player import Player
from qtgames.rules.questions.question import Question
from qtgames.views.game.confetti import Confetti
from qtgames.views.game.podium import Podium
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


class EndSheet(Overlay):
    form_name = "end"

    picture: Illustration
    podium: Podium
    title: FitLabel
    result: TextBlock
    review: QWidget
    missed: MissedList
    rewards: Rewards
    again_button: Button
    home_button: Button

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._confetti = Confetti(self)
        self.rewards.hide()  # until a quiz game fills it

    def show_result(self, result: Result, missed: Sequence[Question] = ()) -> None:
        has_podium = len(result.players) > 1
        self.picture.show_art("" if has_podium else result.art)
        self.podium.show_scores(result.players, result.scores, result.score_texts)
        self.podium.setVisible(has_podium)
        self.title.setText(result.title)
        self.result.setText(result.text)
        self.review.setVisible(bool(missed))
        set_style_property(self.missed, "few", len(missed) <= _FEW)
        self.missed.show_rows(map(QuestionRow.explaining, missed))
        self.cover(self.again_button)
        announce(self, result.title, result.text)
        if result.is_celebrated:
            self._confetti.burst()
        else:
            self._confetti.stop()

    def show_rank(self, rank: str) -> None:
        """It comes from the history, so on a slow disk it follows the result."""
        self.result.setText(f"{self.result.text()}\n{rank}".strip())
        announce(self, rank)
