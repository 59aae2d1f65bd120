"""Keeps the question pop-up of Snakes and Ladders in step with the game."""

from PySide6.QtCore import QObject

from qtgames.controllers.snakes import narration
from qtgames.controllers.snakes.team_choices import TeamChoices, choice_text
from qtgames.rules.snakes.state import Phase, SnakesState
from qtgames.views.game.standings import Standing
from qtgames.views.snakes.question import QuestionPopup


class QuestionPresenter(QObject):
    def __init__(self, popup: QuestionPopup, parent: QObject) -> None:
        super().__init__(parent)
        self.teams = TeamChoices(())
        self._popup = popup

    def open(self, state: SnakesState) -> None:
        if state.card:
            self._popup.card.show_card(state.card)
        self.teams = TeamChoices(state.setup.players if state.is_for_everyone else ())

    def show(self, state: SnakesState, is_computers: bool) -> None:
        popup, is_asking = self._popup, state.phase is Phase.ASKING
        popup.token.set_player(state.setup.players[state.turn])
        popup.token.setVisible(not state.is_for_everyone)
        popup.ring.setVisible(is_asking and state.question_ms > 0)
        popup.skip_button.setVisible(is_asking and state.rules.teacher_led)
        popup.undo_button.setVisible(state.rules.teacher_led)
        popup.undo_button.setEnabled(not is_asking and state.can_undo)
        if is_asking:
            self._show_open(state)
        else:
            self._show_judged(state)
        can_go_on = not is_asking or (state.is_for_everyone and self.teams.is_complete)
        popup.submit_button.setEnabled(can_go_on and not is_computers)

    def _show_open(self, state: SnakesState) -> None:
        popup, seat = self._popup, self.teams.current
        popup.teams.show_rows(self.teams.rows, seat)
        if seat is None:
            popup.say(narration.question_heading(state))
        else:
            popup.say(self.tr("What does {name} say?").format(name=state.setup.players[seat].name))
        if state.is_for_everyone:
            popup.submit_button.relabel(self.tr("Show the answer"))
        else:
            popup.submit_button.relabel(
                self.tr("Roll the die") if state.is_for_roll else self.tr("Submit result")
            )

    def _show_judged(self, state: SnakesState) -> None:
        popup, verdicts, players = self._popup, state.verdicts, state.setup.players
        is_any_right = any(attempt.right for attempt in verdicts)
        popup.say(narration.verdict(state), is_any_right)
        rows = [
            Standing(players[each.seat], choice_text(each.choice), each.right) for each in verdicts
        ]
        popup.teams.show_rows(rows, None)
        popup.card.reveal([attempt.choice for attempt in verdicts])
        if not state.is_for_roll:
            popup.submit_button.relabel(self.tr("Submit result"))
        else:
            popup.submit_button.relabel(
                self.tr("Roll the die") if is_any_right else self.tr("Go on")
            )
