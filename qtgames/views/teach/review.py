"""A question to teach again, as a row."""

from qtgames.messages import translate
from qtgames.rules.questions.content import NOTHING
from qtgames.rules.teach.review import WeakSpot
from qtgames.storage.history.outcomes import Outcome
from qtgames.storage.history.wording import shown_answer
from qtgames.views.progress.question_row import Mark, QuestionRow


def weak_spot_row(spot: WeakSpot) -> QuestionRow:
    missed = translate("teach", "Missed: {missed} of {answers}")
    marks = []
    if spot.commonest:
        times = translate("progress", "(chosen {count:,}×)").format(count=len(spot.commonest))
        marks.append(Mark(Outcome.WRONG, shown_answer(spot.commonest[0]) or NOTHING, times))
    row = QuestionRow.explaining(spot.question, marks)
    return QuestionRow(
        row.body, row.marks, heading=missed.format(missed=spot.missed, answers=spot.answers)
    )
