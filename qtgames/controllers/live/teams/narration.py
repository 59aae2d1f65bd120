"""The words of a live lesson in teams."""

from qtgames.controllers.game.results import shared_result
from qtgames.controllers.snakes.narration import position
from qtgames.messages import translate
from qtgames.rules.live.teams.state import Phase, TeamsState
from qtgames.views.game.end import Result
from qtgames.views.kit.notes import Note


def opening() -> str:
    return translate("live", "Right answers fill your team’s meter. A full one throws the die!")


def next_step(state: TeamsState) -> tuple[str, str]:
    """The label and the glyph of the button that leads on."""
    if state.phase is Phase.ASKING:
        return translate("snakes", "Show the answer"), "check"
    if state.phase is Phase.REVEALED and state.to_throw:
        return translate("snakes", "Roll the die"), "dice"
    if state.is_past_time or state.is_over:
        return translate("live", "Who won?"), "trophy"
    if not state.questions:
        return translate("live", "First question"), "question"
    return translate("live", "Next question"), "question"


def result(state: TeamsState) -> Result:
    why = {
        Phase.FINISHED: translate("snakes", "First to reach {last}."),
        Phase.TIME_UP: translate("snakes", "Furthest when the time ran out."),
    }.get(state.phase, "")
    places = [position(state.board, cell)[0] for cell in state.cells]
    return shared_result(state, places, why.format(last=state.board.last))


def how_to_play(state: TeamsState) -> list[Note]:
    notes = (
        Note(
            "flag",
            translate("snakes", "Reach {last}"),
            translate("live", "The first team there wins, or the furthest when the time is up."),
        ),
        Note(
            "dice",
            translate("live", "Fill the meter"),
            translate(
                "live",
                "Everyone answers on a device. A team’s share of right answers fills its meter, a "
                "full meter throws the die, and the rest carries over. Speed earns nothing.",
            ),
        ),
        Note(
            "moon",
            translate("live", "Who counts"),
            translate(
                "live",
                "A pupil who stays silent counts as wrong, unless they came late or their device "
                "was asleep. For a team with no device, the teacher enters one answer.",
            ),
        ),
        Note(
            "keyboard",
            translate("snakes", "Keys"),
            translate(
                "live",
                "Space asks the next question, and Enter shows its answer. S skips, P shows the "
                "pupils, and Esc holds the clock.",
            ),
        ),
    )
    return [each._replace(heading=each.heading.format(last=state.board.last)) for each in notes]
