"""The words of a live lesson of Earn Diamond."""

from collections.abc import Sequence

from qtgames.games.live_hoard import LIVE_HOARD
from qtgames.messages import translate
from qtgames.rules.live.hoard.state import HoardState
from qtgames.rules.players.player import Player
from qtgames.rules.treasure.state import MOVES_FOR_RIGHT, MOVES_FOR_WRONG
from qtgames.views.game.end import Result
from qtgames.views.kit.notes import Note
from qtgames.views.live.hoard.meters import TopRow

_PODIUM = 3


def caption(state: HoardState) -> str:
    if not state.playing:
        return translate("live", "Join at the address above.")
    lines = [translate("live", "Goal reached!")] if state.goal.reached else []
    if (quota := state.rules.quota) and (finished := state.finished):
        line = translate("live", "Finished: {finished} of {count}")
        lines.append(line.format(finished=finished, count=len(state.playing)))
    elif quota:
        given = sum(len(state.trails[pupil].rights) for pupil in state.playing)
        line = translate("live", "Answers: {given:,} of {count:,}")
        lines.append(line.format(given=given, count=quota * len(state.playing)))
    elif lines:
        lines.append(translate("live", "Can you reach the next?"))
    else:
        lines.append(translate("live", "Fill the chest up to the star!"))
    return " ".join(lines)


def marks_at_stake(state: HoardState) -> str:
    """For a teacher who is about to end the lesson. One who has only a cave left loses nothing."""
    short = sum(len(state.trails[pupil].rights) < state.rules.quota for pupil in state.playing)
    if not short:
        return ""
    line = translate(
        "live",
        "Pupils with questions left: {short} of {count}. A mark is out of all the questions, "
        "answered or not.",
    )
    return line.format(short=short, count=len(state.playing))


def result(state: HoardState, top: Sequence[TopRow]) -> Result:
    """It has a podium only if the teacher was showing the `top` few."""
    goals, hoard = state.goal.reached, LIVE_HOARD.score_text(state.hoard)
    lines = []
    if goals:
        title = translate("live", "{count} goals reached!", "Goal reached!", len(goals))
        lines.append(translate("live", "The class gathered {hoard}.").format(hoard=hoard))
    else:
        title = hoard
        if state.hoard:
            line = translate("live", "The goal was {goal:,}.")
            lines.append(line.format(goal=state.goal.diamonds))
    if answers := len(state.attempts):
        line = translate("live", "Right answers: {right:,} of {count:,}")
        lines.append(line.format(right=sum(each.right for each in state.attempts), count=answers))
    best = top[:_PODIUM]
    return Result(
        title,
        "\n".join(lines),
        "basket" if state.hoard else "basket-empty",
        bool(goals),
        [Player(row.seat.name, row.seat.piece, row.seat.colour) for row in best],
        [row.diamonds for row in best],
        [str(row.diamonds) for row in best],
    )


def how_to_play(state: HoardState) -> list[Note]:
    buying = translate(
        "live",
        "Each pupil answers at their own level, and earns moves in their cave: {right} for a right "
        "answer, and {wrong} for a wrong one.",
    )
    ending = translate("live", "It ends by the clock. A question that a pupil misses comes again.")
    if state.rules.quota:
        ending = translate(
            "live",
            "It ends when everyone has answered each question once. Only the pupil and the "
            "gradebook see a mark.",
        )
    return [
        Note(
            "footprints",
            translate("treasure", "Answers buy moves"),
            buying.format(right=MOVES_FOR_RIGHT, wrong=MOVES_FOR_WRONG),
        ),
        Note(
            "diamond",
            translate("live", "One hoard"),
            translate("live", "Every gem that anyone finds goes into the class’s chest."),
        ),
        Note("flag", translate("live", "The end"), ending),
        Note(
            "keyboard",
            translate("snakes", "Keys"),
            translate("live", "Esc pauses every device, T shows the top five, and P the pupils."),
        ),
    ]
