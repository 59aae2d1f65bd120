"""Gets a lesson's game ready before its lobby opens, be it new or continued."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from qtgames.analysis.live.teams import fit_race
from qtgames.controllers.game.loading import load_lesson, load_stored
from qtgames.controllers.live.pages import pages_from
from qtgames.controllers.shell import Shell
from qtgames.errors import BadInputError
from qtgames.games.live_teams import LIVE_TEAMS
from qtgames.messages import translate
from qtgames.models.game.quiz import Sources
from qtgames.models.live.plans import plan_in
from qtgames.models.live.teams.game import TeamsGame
from qtgames.models.operation import Report
from qtgames.rules.live.seats import LiveSetup
from qtgames.rules.live.teams.house_rules import MOVES, TeamRules
from qtgames.rules.live.teams.state import TeamsState
from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.traps import check_playable
from qtgames.rules.teach.plan import LessonPlan
from qtgames.storage.history.games import Origin, StoredGame
from qtgames.storage.history.live_records import game_of_lesson
from qtgames.storage.history.live_teams import TeamsJournal
from qtgames.storage.records import Record

Then = Callable[[TeamsGame], object]


def prepare(app: Shell, setup: LiveSetup, lesson_id: int | None, then: Then) -> None:
    """With a `lesson_id` it takes up that lesson's game, or begins again if that cannot be read.

    If it fails, the teacher is told why, and `then` is not called.
    """
    seed = app.new_seed()

    def work(report: Report) -> StoredGame | TeamsState:
        read = pages_from(app, report)
        stored = game_of_lesson(read, lesson_id, report) if lesson_id else None
        if isinstance(stored, StoredGame) and stored.record.game is LIVE_TEAMS:
            return stored
        return _first_state(app, setup, plan_in(setup), seed)

    def load(found: StoredGame | TeamsState) -> None:
        if isinstance(found, StoredGame):
            load_stored(app, found, partial(_continue, app, found, then))
        else:
            load_lesson(app, plan_in(setup), found.setup, partial(_begin, app, found, then))

    title = translate("teach", "Fitting a board to the lesson…")
    if lesson_id:
        title = translate("games", "Getting the game ready…")
    app.work.run_at_once(title, work, load, translate("teach", "The lesson cannot start"))


def _first_state(app: Shell, setup: LiveSetup, plan: LessonPlan, seed: int) -> TeamsState:
    """A board that `--board` named is played as it is, but for its ? cells."""
    if not plan.syllabus.sources:
        raise BadInputError(translate("teach", "The chosen questions are no longer there."))
    teams = GameSetup(setup.teams, TeamRules(plan.minutes))
    if given := app.launch.board:
        board = replace(given, questions=frozenset(), rules=None)
        check_playable(board, MOVES)
        return TeamsState.start(board, teams)
    board, rules = fit_race(plan.minutes, len(setup.teams), seed)
    return TeamsState.start(board, replace(teams, rules=rules))


def _begin(
    app: Shell, start: TeamsState, then: Then, origin: Origin, sources: Sources, _: str
) -> None:
    journal = TeamsJournal(Record(LIVE_TEAMS, start), origin)
    then(TeamsGame(start, sources, journal, app.history.now))


def _continue(
    app: Shell, stored: StoredGame, then: Then, _: Origin, sources: Sources, remark: str
) -> None:
    start = stored.record.start
    assert isinstance(start, TeamsState)
    game = TeamsGame(start, sources, TeamsJournal.continuing(stored), app.history.now)
    game.resume(stored)
    then(game)
    if remark:
        app.alert(translate("live", "The questions have changed"), remark)
