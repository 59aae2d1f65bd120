"""Turns the Teach screen's plan into a live lesson's setup, which is stored, and back."""

from collections.abc import Iterable
from dataclasses import replace

from qtgames.documents import encode, take
from qtgames.games.live_hoard import LIVE_HOARD
from qtgames.games.live_teams import LIVE_TEAMS
from qtgames.rules.live.lone_pupils import moves_for_company
from qtgames.rules.live.seats import LiveSetup
from qtgames.rules.players.profile import Profile
from qtgames.rules.teach.plan import LessonPlan
from qtgames.rules.teach.syllabus import Syllabus
from qtgames.rules.teach.teams import TEAM_COUNTS, USUAL_TEAMS, Teams


def live_setup(game: str, plan: LessonPlan, pupils: Iterable[Profile] = ()) -> LiveSetup:
    teams = plan.teams
    for pupil, team in moves_for_company(teams.members).items():
        teams = teams.moved(pupil, team)
    kept = _teams_to_keep(teams)
    players = tuple(plan.players[each] for each in kept)
    team_of = {pupil: team for team, each in enumerate(kept) for pupil in teams.members[each]}
    settings = {"syllabus": encode(plan.syllabus), "minutes": plan.minutes}
    settings["absent"] = sorted(plan.teams.absent)
    return LiveSetup(game, plan.title, plan.class_id, tuple(pupils), players, team_of, settings)


def _teams_to_keep(teams: Teams) -> list[int]:
    """One with nobody in it is left out, but a race needs two. With no class list, all stay."""
    fullest_first = sorted(range(len(teams.members)), key=lambda each: not teams.members[each])
    count = sum(map(bool, teams.members)) or len(teams.members)
    return sorted(fullest_first[: max(count, TEAM_COUNTS[0])])


def hoard_setup(
    plan: LessonPlan, pupils: Iterable[Profile] = (), *, is_marked: bool = False
) -> LiveSetup:
    """It has no teams. A marked lesson has no clock, and asks each pupil each question once."""
    setup = live_setup(LIVE_HOARD.name, plan, pupils)
    return replace(setup, teams=(), team_of={}, settings={**setup.settings, "marked": is_marked})


def is_marked(setup: LiveSetup) -> bool:
    return setup.settings.get("marked") is True


def plan_in(setup: LiveSetup) -> LessonPlan:
    """Its teams are empty, as the seats say who is in which. Raises if the setup is damaged."""
    settings, teams = dict(setup.settings), Teams.empty(len(setup.teams) or USUAL_TEAMS)
    syllabus, minutes = take(settings, "syllabus", Syllabus), take(settings, "minutes", int)
    return LessonPlan(setup.title, setup.class_id, teams, syllabus, minutes)


def setup_for(plan: LessonPlan, pupils: Iterable[Profile]) -> LiveSetup:
    if plan.has_teams:
        return live_setup(LIVE_TEAMS.name, plan, pupils)
    return hoard_setup(plan, pupils, is_marked=plan.is_marked)


def absent_in(setup: LiveSetup) -> list[int]:
    """The lobby does not wait for them."""
    absent = setup.settings.get("absent")
    return absent if isinstance(absent, list) else []
