"""Keeps the heading and the buttons around a question of Snakes and Ladders in step with it."""

from qtgames.controllers.snakes import narration
from qtgames.messages import translate
from qtgames.models.snakes import SnakesModel
from qtgames.rules.snakes.state import Phase
from qtgames.views.snakes.question import QuestionPopup


def show_popup(popup: QuestionPopup, model: SnakesModel, seat_to_answer: int | None) -> None:
    state = model.state
    is_asking = state.phase is Phase.ASKING
    popup.token.set_player(model.player)
    popup.token.setVisible(not state.is_for_everyone)
    popup.ring.setVisible(is_asking and state.question_ms > 0)
    popup.skip_button.setVisible(is_asking and state.rules.teacher_led)
    popup.undo_button.setVisible(state.rules.teacher_led)
    popup.undo_button.setEnabled(not is_asking and state.can_undo)
    if is_asking:
        popup.say(narration.question_heading(state, seat_to_answer))
    else:
        popup.say(narration.verdict(state), bool(state.right_seats))
    if is_asking and state.is_for_everyone:
        label = translate("snakes", "Show the answer")
    elif not state.is_for_roll:
        label = translate("snakes", "Submit result")
    elif is_asking or state.right_seats:
        label = translate("snakes", "Roll the die")
    else:
        label = translate("snakes", "Go on")
    popup.submit_button.relabel(label)
    popup.submit_button.setEnabled(model.can_go_on)
