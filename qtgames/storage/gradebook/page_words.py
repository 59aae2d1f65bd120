"""Explains a pupil's page to a parent who has never seen the app."""

from qtgames.messages import translate
from qtgames.storage.gradebook.pupil_pages import PupilPage


def introduction(page: PupilPage) -> str:
    if page.topics and page.team_topics:
        return translate(
            "gradebook",
            "Your child answered quiz questions alone and in a team. "
            "A team's answers were agreed together, and are not your child's own mark.",
        )
    if page.team_topics:
        return translate(
            "gradebook",
            "Your child answered quiz questions in a team. "
            "These are the team's results, and not a mark for your child alone.",
        )
    if page.topics:
        return translate("gradebook", "This is how many quiz questions your child got right.")
    return translate(
        "gradebook", "Your child has no quiz answers for these dates. That is not a mark of zero."
    )


def how_to_read(page: PupilPage) -> str:
    """Only what this page needs."""
    topics, notes = [*page.topics, *page.team_topics], []
    if any(not (each.score.is_few or each.average.is_few) for each in topics):
        notes.append(translate("gradebook", "The upright line on a bar is the class's average."))
    if any(each.score.is_few for each in topics):
        ticks = translate(
            "gradebook", "Where answers are too few for a percentage, each is a tick or a cross."
        )
        notes.append(ticks)
    if any(each.average.is_few for each in topics):
        notes.append(
            translate("gradebook", "“Too few” means too few answers or pupils for an average.")
        )
    if any(each.cell.unanswered for each in page.lessons):
        unanswered = translate(
            "gradebook", "Unanswered questions count in that lesson's mark, and nowhere else."
        )
        notes.append(unanswered)
    return " ".join(notes)
