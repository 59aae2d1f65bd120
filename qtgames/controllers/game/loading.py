"""Where a quiz game's questions and luck come from, be it new or continued."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar

from qtgames.banks.garbage import collector_paused
from qtgames.controllers.questions.speech import Speech, speech_for
from qtgames.controllers.shell import Shell
from qtgames.errors import BadInputError
from qtgames.files import BusyFileError
from qtgames.games.description import QuizGame
from qtgames.games.journey import JOURNEY
from qtgames.messages import translate
from qtgames.models.game.practice import Practice
from qtgames.models.game.quiz import Sources
from qtgames.models.library.banks import Dealt, Library
from qtgames.models.operation import Report
from qtgames.models.teach.questions import gather, title_of
from qtgames.rules.journey.stops import Stop
from qtgames.rules.modes.level import first_level
from qtgames.rules.questions.deck import Deck
from qtgames.rules.setup import GameSetup
from qtgames.rules.teach.plan import LessonPlan
from qtgames.rules.teach.teams import TEAM_COUNTS, Teams
from qtgames.storage.bank_keys import GIVEN
from qtgames.storage.history.answers import Review, reviews
from qtgames.storage.history.database import Database
from qtgames.storage.history.games import Origin, StoredGame
from qtgames.storage.history.lessons import Lesson, lesson_of
from qtgames.storage.history.timeline import stored_time

Loaded = TypeVar("Loaded")
Then = Callable[[Origin, Sources, str], object]  # the text says what is amiss with them


def questions_name(game: QuizGame, stop: Stop | None) -> str:
    """Under which the library keeps the chosen questions."""
    return JOURNEY if stop else game.card_name


def load_new(app: Shell, game: QuizGame, setup: GameSetup, stop: Stop | None, then: Then) -> None:
    chosen_for = questions_name(game, stop)
    library, given = app.library, app.launch.bank
    wanted = library.selection(chosen_for, setup.players)
    is_seeded, stand_in = app.launch.seed is not None, library.for_age(setup.players)
    practises = wanted.practice or game.always_practises
    # A seeded game must not depend on what earlier games have asked. Practice repeats them.
    fresh = is_seeded or practises
    practice_ms = round(app.history.now() * 1000) if practises else None

    def work(report: Report) -> tuple[Dealt, Practice | None]:
        dealt = library.deal(wanted, report, fresh=fresh, stand_in=stand_in)
        return dealt, _practice(app, setup, _playable(dealt.deck, setup), practice_ms, report)

    def finish(loaded: tuple[Dealt, Practice | None]) -> None:
        (whole, selection, _), practice = loaded
        deck = _playable(whole, setup)
        library.accept(chosen_for, loaded[0], setup.players)
        file = given.file if given and selection.bank == GIVEN else None
        name = library.name_of(selection.bank)
        number = stop.number if stop else None
        origin = Origin(app.new_seed(), is_seeded, name, selection, file, practice_ms, number)
        lesson = None
        if game.seats_teams(setup):
            origin = replace(origin, has_teams=True)
            lesson = Lesson(name, None, Teams.empty(len(setup.players)))
        sources = _sources(app, origin, deck, practice, lesson)
        then(origin, sources, _share(deck, whole))

    _load(app, work, finish, speech_for(app, setup, wanted))


def load_lesson(app: Shell, plan: LessonPlan, setup: GameSetup, then: Then) -> None:
    syllabus, first = plan.syllabus, plan.syllabus.sources[0]

    def work(report: Report) -> Deck:
        return gather(app.library, syllabus, report).deck(syllabus)

    def finish(deck: Deck) -> None:
        seed, is_seeded = app.new_seed(), app.launch.seed is not None
        origin = Origin(seed, is_seeded, first.name, first.selection, first.file)
        lesson = Lesson(plan.title, plan.class_id, plan.teams)
        sources = Sources(deck, app.chance_for(seed), app.clock, lesson=lesson)
        then(replace(origin, has_teams=True, syllabus=syllabus), sources, "")

    _load(app, work, finish, speech_for(app, setup, first.selection))


def load_stored(app: Shell, stored: StoredGame, then: Then) -> None:
    origin, setup = stored.origin, stored.state.setup

    def work(report: Report) -> tuple[Sources, str]:
        deck, why = _stored_deck(app.library, origin, setup, report)
        practice = _practice(app, setup, deck, origin.practice_ms, report)
        read = partial(lesson_of, game_id=stored.id, teams=len(setup.players))
        lesson = fetch(app, read, report) if origin.has_teams else None
        return _sources(app, origin, deck, practice, lesson), why

    _load(app, work, lambda loaded: then(origin, *loaded), speech_for(app, setup, origin.selection))


def plan_of(stored: StoredGame, sources: Sources) -> LessonPlan | None:
    """For playing it again. If its class was deleted, it is a lesson with no class list."""
    setup, syllabus = stored.state.setup, stored.origin.syllabus
    if not (syllabus and syllabus.sources and len(setup.players) in TEAM_COUNTS):
        return None
    lesson = sources.lesson or Lesson(title_of(syllabus), None, Teams.empty(len(setup.players)))
    minutes = setup.rules.time_limit_ms // 60_000
    return LessonPlan(lesson.title, lesson.class_id, lesson.teams, syllabus, minutes)


def _sources(
    app: Shell, origin: Origin, deck: Deck, practice: Practice | None, lesson: Lesson | None
) -> Sources:
    level = first_level(origin.selection.bank)
    return Sources(deck, app.chance_for(origin.seed), app.clock, practice, lesson, level)


def _load(
    app: Shell, work: Callable[[Report], Loaded], then: Callable[[Loaded], object], speech: Speech
) -> None:
    """Before the game's clock starts, so that neither a large bank nor the voice costs it time."""
    if needs_voice := speech is not Speech.NONE:
        app.voice.prepare()

    def with_voice(report: Report) -> Loaded:
        with collector_paused():
            loaded = work(report)
        while needs_voice and not app.voice.wait(0.1):
            report(1)
        return loaded

    app.work.run_at_once(
        translate("games", "Getting the game ready…"),
        with_voice,
        then,
        translate("games", "The game cannot start"),
    )


def _playable(deck: Deck, setup: GameSetup) -> Deck:
    """It may be empty."""
    return deck.classic() if setup.rules.is_classic else deck


def _share(played: Deck, whole: Deck) -> str:
    if played is whole:
        return ""
    text = translate("games", "Classic asks {played} of {all}")
    return text.format(played=len(played.questions), all=len(whole.questions))


def _stored_deck(
    library: Library, origin: Origin, setup: GameSetup, report: Report
) -> tuple[Deck, str]:
    """The questions that a stored game had, or else others and the reason why."""
    try:
        if origin.syllabus:
            gathered = gather(library, origin.syllabus, report, is_continued=True)
            return gathered.deck(origin.syllabus), gathered.remark
        deck = _playable(library.deck_of(origin.selection, origin.bank_file), setup)
        if not deck.questions:
            raise BadInputError(translate("games", "It has no question with one right option."))
        return deck, ""
    except BadInputError as error:
        text = translate(
            "games", "“{bank}” cannot be read now, so other questions stand in.\n{cause}"
        )
        return library.deck_of(library.for_age(setup.players)), text.format(
            bank=origin.bank, cause=error
        )


def _practice(
    app: Shell, setup: GameSetup, deck: Deck, began_ms: int | None, report: Report
) -> Practice | None:
    if began_ms is None:
        return None
    began, past = stored_time(began_ms / 1000), dict[int | None, list[Review]]()
    for profile in {player.profile for player in setup.players if not player.computer}:
        past[profile] = fetch(app, partial(reviews, player_id=profile, before=began), report)
    return Practice(past, deck.questions, began)


def fetch(app: Shell, read: Callable[[Database], Loaded], report: Report) -> Loaded:
    """From a worker, for as long as another window holds the history."""
    while True:
        report(1)  # which ends the wait for a lock if the user cancels
        with suppress(BusyFileError):
            return app.history.fetch(read)
