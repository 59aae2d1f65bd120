"""Gets a lesson's game ready before its lobby opens, be it new or continued."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from qtgames.controllers.game.loading import fetch, load_lesson, load_stored
from qtgames.controllers.live.pages import pages_from
from qtgames.controllers.shell import Shell
from qtgames.errors import BadInputError
from qtgames.games.live_hoard import LIVE_HOARD
from qtgames.messages import translate
from qtgames.models.game.practice import Practice
from qtgames.models.game.quiz import Sources
from qtgames.models.live.hoard.game import HoardGame
from qtgames.models.live.hoard.questions import Questions
from qtgames.models.live.plans import is_marked, plan_in
from qtgames.models.operation import Report
from qtgames.rules.live.hoard.caves import CaveStock
from qtgames.rules.live.hoard.dealer import Dealer
from qtgames.rules.live.hoard.house_rules import HoardRules
from qtgames.rules.live.hoard.state import HoardState
from qtgames.rules.live.seats import LiveSetup
from qtgames.rules.players.player import Player
from qtgames.rules.setup import GameSetup
from qtgames.rules.teach.deck import OrderedDeck
from qtgames.rules.teach.plan import LessonPlan
from qtgames.storage.history.answers import Review, reviews
from qtgames.storage.history.games import Origin, StoredGame
from qtgames.storage.history.live_hoard import HoardJournal
from qtgames.storage.history.live_records import game_of_lesson
from qtgames.storage.history.timeline import stored_time
from qtgames.storage.records import Record

Then = Callable[[HoardGame], object]


def prepare(app: Shell, setup: LiveSetup, lesson_id: int | None, then: Then) -> None:
    """With a `lesson_id` it takes up that lesson's game, or begins again if that cannot be read.

    If it fails, the teacher is told why, and `then` is not called.
    """

    def work(report: Report) -> StoredGame | LessonPlan:
        read = pages_from(app, report)
        stored = game_of_lesson(read, lesson_id, report) if lesson_id else None
        if isinstance(stored, StoredGame) and stored.record.game is LIVE_HOARD:
            return stored
        if not (plan := plan_in(setup)).syllabus.sources:
            raise BadInputError(translate("teach", "The chosen questions are no longer there."))
        HoardRules(plan.minutes)  # refuses a damaged setup
        return plan

    def load(found: StoredGame | LessonPlan) -> None:
        if isinstance(found, StoredGame):
            load_stored(app, found, partial(_continue, app, setup, found, then))
        else:
            whole_class = (Player(translate("gradebook", "Whole class")),)
            game = GameSetup(whole_class, HoardRules(found.minutes))
            load_lesson(app, found, game, partial(_begin, app, setup, game, then))

    _run(app, translate("games", "Getting the game ready…"), work, load)


def _begin(
    app: Shell,
    live: LiveSetup,
    game: GameSetup,
    then: Then,
    origin: Origin,
    sources: Sources,
    _: str,
) -> None:
    if is_marked(live):
        game = replace(game, rules=HoardRules(quota=len(sources.deck.questions)))
    record = Record(LIVE_HOARD, HoardState.start(game))
    origin = replace(origin, practice_ms=round(app.history.now() * 1000))
    _stock(app, live, record, HoardJournal(record, origin), sources, then)


def _continue(
    app: Shell,
    live: LiveSetup,
    stored: StoredGame,
    then: Then,
    _: Origin,
    sources: Sources,
    remark: str,
) -> None:
    def resume(game: HoardGame) -> None:
        game.resume(stored)
        then(game)
        if text := remark or _quota_remark(game.state.rules.quota, len(sources.deck.questions)):
            app.alert(translate("live", "The questions have changed"), text)

    _stock(app, live, stored.record, HoardJournal.continuing(stored), sources, resume)


def _quota_remark(quota: int, questions: int) -> str:
    if quota in (0, questions):
        return ""
    text = translate(
        "live",
        "Questions at the start: {before}. Now: {now}. Each pupil still gives as many answers as "
        "planned, so some questions come twice or not at all.",
    )
    return text.format(before=quota, now=questions)


def _stock(
    app: Shell, live: LiveSetup, record: Record, journal: HoardJournal, sources: Sources, then: Then
) -> None:
    """With caves, and with what practice knows of each pupil."""
    start, deck, caves = record.start, sources.deck, CaveStock(sources.chance)
    assert isinstance(start, HoardState)
    began, journal.banks = stored_time((journal.origin.practice_ms or 0) / 1000), deck.banks

    def past_of(pupil: int | None, report: Report) -> Iterator[Review]:
        yield from fetch(app, partial(reviews, player_id=pupil, before=began), report)

    def work(report: Report) -> Questions:
        caves.fill(start.rules.quota, report)
        past = {each.id: past_of(each.id, report) for each in live.pupils}
        practice = Practice(past, deck.questions, began) if past else None
        dealer = Dealer(deck.questions, is_ordered=isinstance(deck, OrderedDeck))
        return Questions(dealer, sources.chance, practice, live.pupils)

    def finish(questions: Questions) -> None:
        then(HoardGame(start, questions, caves, journal, sources.clock, app.history.now))

    _run(app, translate("live", "Digging the caves…"), work, finish)


def _run(
    app: Shell, title: str, work: Callable[[Report], object], then: Callable[..., None]
) -> None:
    app.work.run_at_once(title, work, then, translate("teach", "The lesson cannot start"))
