"""What the Teach screen says about the lesson as it is planned."""

from typing import NamedTuple

from qtgames.analysis.assumptions import CLASS_TIMING
from qtgames.conventions import list_text
from qtgames.messages import translate
from qtgames.models.teach.planner import Planner
from qtgames.models.teach.syllabus import SyllabusModel
from qtgames.rules.live.lone_pupils import lone_teams, moves_for_company
from qtgames.rules.questions.round import MOST_SEATS
from qtgames.rules.teach.plan import LESSON_MINUTES, LessonPlan


class Advice(NamedTuple):
    text: str
    is_warning: bool = True
    can_start: bool = True
    minutes: int = 0  # that the questions would fill, where that is shorter


def count_text(questions: SyllabusModel) -> str:
    if questions.is_counting:
        return translate("teach", "Counting the questions…")
    return translate("library", "{count:,} questions", "{count:,} question", questions.stock.total)


def need_text(planner: Planner) -> str:
    text = translate("teach", "A lesson of {minutes} min needs about {needed}.")
    return text.format(minutes=planner.minutes, needed=planner.needed)


def advice_on(planner: Planner) -> Advice:
    stock = planner.questions.stock
    if planner.is_class_unread:
        return Advice(translate("teach", "Reading the classes…"), is_warning=False, can_start=False)
    if planner.questions.is_counting:
        return Advice(_attendance(planner.plan), is_warning=False)
    warnings = [
        translate("teach", "“{bank}” cannot be read.").format(bank=name)
        for name in stock.unread[:1]
    ]
    if not stock.total:
        warnings.append(translate("teach", "There are no questions to ask. Choose some."))
        return Advice(" ".join(warnings), can_start=False)
    minutes = 0
    if planner.plan.is_marked:
        warnings = _marks_unkept(planner.plan) + warnings + _too_long_for_a_mark(stock.total)
    elif stock.total < planner.needed:
        few = translate(
            "teach",
            "There are only {count:,} questions.",
            "There is only {count:,} question.",
            stock.total,
        )
        warnings += [few, need_text(planner), translate("teach", "Some will come again.")]
        minutes = planner.fitting_minutes if planner.fitting_minutes < planner.minutes else 0
    warnings += _empty_teams(planner.plan) + _lone_pupils(planner.plan)
    warnings += _too_many_pupils(planner.plan)
    if warnings:
        return Advice(" ".join(warnings), minutes=minutes)
    return Advice(_attendance(planner.plan), is_warning=False)


def _empty_teams(plan: LessonPlan) -> list[str]:
    teams = zip(plan.players, plan.teams.members, strict=True)
    empty = list_text(player.name for player, members in teams if not members)
    if not (empty and plan.teams.pupils and plan.has_teams):
        return []
    return [translate("teach", "Empty teams: {teams}.").format(teams=empty)]


def _lone_pupils(plan: LessonPlan) -> list[str]:
    if not (plan.is_live and plan.has_teams and lone_teams(plan.teams.members)):
        return []
    if moves_for_company(plan.teams.members):
        return [translate("teach", "Pupils will be moved, so that nobody is alone in a team.")]
    return [translate("lobby", "A team of one shows everyone when that pupil is wrong.")]


def _marks_unkept(plan: LessonPlan) -> list[str]:
    text = translate("teach", "No marks will be kept. Choose or add a class.")
    return [text] if plan.class_id is None else []


def _too_long_for_a_mark(count: int) -> list[str]:
    if (minutes := round(count * CLASS_TIMING.question / 60)) <= LESSON_MINUTES[-1]:
        return []
    text = translate(
        "teach",
        "Answering them all takes about {minutes:,} min. Choose fewer questions.",
    )
    return [text.format(minutes=minutes)]


def _too_many_pupils(plan: LessonPlan) -> list[str]:
    text = translate("teach", "Only the first {most} to join get a seat.")
    is_over = plan.is_live and len(plan.teams.present) > MOST_SEATS
    return [text.format(most=MOST_SEATS)] if is_over else []


def _game_line(plan: LessonPlan) -> str:
    if plan.is_live and plan.class_id is None:
        return translate("teach", "Pupils get made-up names, and no marks of their own are kept.")
    if plan.is_marked:
        return translate("teach", "Each pupil answers each question once, and gets a mark.")
    if plan.is_live:
        return translate("teach", "Pupils join from any browser, on this computer’s Wi-Fi.")
    return translate("teach", "Snakes and Ladders in teams, on a board that fits the time.")


def _attendance(plan: LessonPlan) -> str:
    game = _game_line(plan)
    if not plan.teams.pupils:
        return game
    text = translate("teach", "Here: {present:,}. Absent: {absent:,}.")
    return f"{text.format(present=len(plan.teams.present), absent=len(plan.teams.absent))}\n{game}"
