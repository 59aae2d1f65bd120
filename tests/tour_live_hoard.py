"""The tour's leg through a live lesson of Earn Diamond."""

from contextlib import closing

from tests.live.hoard_window import HoardLesson
from tests.tour_live_teams import QUESTIONS

NAMES = ("Αλεξάνδρα Παπαδοπούλου", "Νίκος", "Ελένη", "Χρυσοβαλάντης Κωνσταντινίδης")


def live_hoard(user):
    """One by the clock, and then a class's that is marked."""
    bank = user.keep("Θησαυρός", QUESTIONS)
    with closing(HoardLesson(user, bank=bank, minutes=5)) as lesson:
        view = lesson.play()
        lesson.settle()
        yield "empty"
        lesson.join(3)
        lesson.play_round(0, [True, False])
        lesson.play_round(1)
        lesson.settle()
        yield "filling"
        user.click(view.top_button)
        yield "top"
        user.click(view.bar.help_button)
        yield "help"
        user.click(view.help.close_button)
        user.click(view.bar.end_button)
        yield "ending"
        user.click(view.dialog.first_button)
        user.wait(301)
        lesson.settle()
        yield "end"
    with closing(HoardLesson(user, NAMES, bank=bank, is_marked=True)) as lesson:
        lesson.join(names=["Νίκος", "Ελένη"])
        lesson.play()
        lesson.play_round(0, [False])
        lesson.settle()
        yield "marked"
        user.click(user.view.bar.end_button)
        yield "unfinished"
        user.click(user.view.dialog.first_button)
        lesson.play_round(1)
        lesson.settle()
        yield "marks"
