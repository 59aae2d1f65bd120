"""Scores and attendance in words, the same on the screen, on paper and in a spreadsheet."""

from qtgames.messages import translate
from qtgames.rules.gradebook.grid import Attendance, By, Cell, Column
from qtgames.rules.gradebook.score import Score
from qtgames.storage.sheets import percent


def counted(score: Score) -> str:
    return translate("gradebook", "{right} of {answers}").format(**score._asdict())


def score_text(score: Score) -> str:
    """A few answers are not given as a percentage."""
    if not score.answers:
        return ""
    return counted(score) if score.is_few else percent(score.share)


def score_in_full(score: Score) -> str:
    if not score.answers:
        return translate("gradebook", "No answers")
    text = translate("gradebook", "{score} right").format(score=counted(score))
    return text if score.is_few else f"{text} ({percent(score.share)})"


def unanswered_text(count: int) -> str:
    return translate("gradebook", "{count} unanswered", "{count} unanswered", count)


def mark_in_full(cell: Cell) -> str:
    """With the share of the answers too, which tells a slow pupil from one who does not know."""
    if not cell.unanswered:
        return score_in_full(cell.score)
    given = translate("gradebook", "Answers given: {score}").format(score=score_in_full(cell.given))
    return " · ".join([score_in_full(cell.score), unanswered_text(cell.unanswered), given])


def attendance_text(attendance: Attendance) -> str:
    if attendance.is_absent:  # or was in the room, and never joined a live lesson
        return translate("gradebook", "Took no part")
    if not attendance.team:
        return ""
    text = translate("gradebook", "In team {team}: {score}")
    return text.format(team=attendance.team, score=score_text(attendance.team_score) or "–")


def timed_title(column: Column) -> str:
    """The time comes first, so that it outlasts a long title's being cut short."""
    return " · ".join(filter(None, [column.time, column.heading.text]))


def title_of(by: By) -> str:
    return {
        By.TOPIC: translate("gradebook", "Topics"),
        By.LESSON: translate("gradebook", "Lessons"),
        By.QUESTION: translate("gradebook", "Questions"),
    }[by]


def overall() -> str:
    return translate("gradebook", "Overall")
