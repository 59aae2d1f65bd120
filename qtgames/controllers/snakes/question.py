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
    popup.detail.setVisible(not state.is_for_roll)
    is_marking = bool(is_asking and state.round and state.round.is_being_marked)
    has_clock = state.question_ms > 0
    popup.ring.setVisible(has_clock and is_asking and not is_marking)
    # The tick or the cross takes the clock's place, so that nothing below them moves.
    popup.verdict.setVisible(
        popup.ring.isHidden() if has_clock else not (is_asking or state.is_for_everyone)
    )
    is_typed = popup.card.prompt.kind.is_typed
    popup.marks.setVisible(state.is_for_everyone and is_typed)
    popup.marks.setEnabled(is_marking and seat_to_answer is not None)
    # This button borrows Undo's place, as a row of its own would leave no room for the map.
    is_choosing = is_asking and state.is_for_everyone and not is_typed
    popup.no_answer_button.setVisible(is_choosing)
    popup.no_answer_button.setEnabled(seat_to_answer is not None)
    popup.undo_button.setVisible(state.rules.teacher_led and not is_choosing)
    popup.skip_button.setVisible(state.rules.teacher_led)
    popup.skip_button.setEnabled(is_asking)
    popup.undo_button.setEnabled(not is_asking and state.can_undo)
    if is_asking:
        popup.say(narration.question_heading(state, seat_to_answer))
    else:
        popup.say(narration.verdict(state), bool(state.right_seats))
    if is_marking:
        label = translate("snakes", "Done")
    elif is_asking and state.is_for_everyone:
        label = translate("snakes", "Show the answer")
    elif not state.is_for_roll:
        label = translate("snakes", "Submit result")
    elif is_asking or state.right_seats:
        label = translate("snakes", "Roll the die")
    else:
        label = translate("snakes", "Go on")
    popup.submit_button.relabel(label)
    popup.submit_button.setEnabled(model.can_go_on)
