"""What the screens of both quiz games have."""

from qtgames.views.game import GameScreen
from qtgames.views.kit.buttons import Button
from qtgames.views.kit.text import FitLabel
from qtgames.views.question_card import QuestionCard
from qtgames.views.standings import Standings
from qtgames.views.timer_ring import TimerRing
from qtgames.views.turn_banner import TurnBanner


class QuizScreen(GameScreen):
    ring: TimerRing
    banner: TurnBanner
    standings: Standings
    message: FitLabel
    questions_button: Button

    @property
    def question_card(self) -> QuestionCard:
        raise NotImplementedError
