"""Made-up children play Rival race through its real model, at the controller's own pace.

python -m tests.benchmarks.rivals [GAMES]
"""

import statistics
import sys
from dataclasses import replace
from itertools import pairwise
from random import Random

from PySide6.QtCore import QCoreApplication

from qtgames.controllers.game.controller import SETTLING_SECONDS
from qtgames.controllers.rivals import pace
from qtgames.games.rivals import RIVALS
from qtgames.models.rivals import RivalsModel
from qtgames.rules.modes.learner import HASTE_MS
from qtgames.rules.players.player import Player
from qtgames.rules.rivals.actions import Moved
from qtgames.rules.rivals.courses import COURSES
from qtgames.rules.rivals.phase import Phase
from qtgames.rules.rivals.pieces import Find
from qtgames.views.rivals.meters import FLIGHT_MS
from tests.benchmarks import children
from tests.benchmarks.children import CLICK_SECONDS, GUESSER, KNOWING, STRUGGLING, Child, Played

# Assumed, not measured: the seconds that a child who is not blindly clicking takes.
SURVEYING_BOARD = 3
CHOOSING_DIE = 2
CELLS_FOR_A_GEM = 3  # that a thoughtful child gives up
CELLS_FOR_A_FIND = {Find.LAMB: 4, Find.KEY: 3, Find.CHEST: 6, Find.PARROT: 4}
RUNAWAY = 20  # cells


def thoughtful(state, rng):
    """Looks only at what the two lit cells show. It does not use the studio's best play."""

    def worth(move):
        gem = CELLS_FOR_A_GEM * (move.end in state.racer.gems)
        find = CELLS_FOR_A_FIND.get(state.pieces.find_at(move.end, state.racer.bag), 0)
        return move.end == state.board.last, move.end + gem + find - move.is_shielded

    first, second = state.choices
    return int(worth(second) > worth(first))


def careless(state, rng):
    return rng.randrange(2)


def shown_ms(state, moved):
    """What `Playback` takes over a move. tests/controllers/test_rivals.py holds it to that."""
    move = moved.move
    if state.setup.players[moved.seat].computer:
        return pace.RIVAL_TURN_MS
    jump = pace.SHIELD_MS if move.is_shielded else pace.JUMP_MS * (move.end != move.landing)
    after = FLIGHT_MS if moved.diamonds else pace.beat_ms(state, moved)
    return pace.hop_ms(move) + pace.BOUNCE_MS * len(move.bounces) + jump + after


def play(child, seed, chooser=None, *, course=None, options=4, moves=None, sources=None):
    """With no `course`, it is the race on the home screen. `moves` collects the child's own."""
    clock, rng = children.Clock(), Random(seed)
    setup = (
        course.setup(Player()) if course else RIVALS.for_new_game(RIVALS.usual_setup(None), None)
    )
    start = RIVALS.start(setup, course and course.board)
    model = RivalsModel(start, (sources or children.sources)(seed, clock, options))
    chooser = chooser or (careless if child.is_blind else thoughtful)
    events = []
    model.happened.connect(events.extend)

    def look(seconds):
        clock.pass_time(CLICK_SECONDS if child.is_blind else child.spend(rng, seconds))

    look(SURVEYING_BOARD)
    while not (state := model.state).is_over:
        if state.phase is Phase.RIVAL:
            model.play_rival()
        elif state.phase is Phase.PICKING:
            clock.pass_time(pace.THROW_MS / 1000)
            if not state.is_finish_certain:
                look(CHOOSING_DIE)
            model.pick(chooser(state, rng))
        else:
            model.ask()
            child.answer(model, clock, rng)
            wait = model.look_left_ms / 1000
            if child.is_blind:  # the next click comes with the end of the wait
                clock.pass_time(max(wait + 0.001, CLICK_SECONDS, SETTLING_SECONDS))
            else:
                clock.pass_time(wait + CLICK_SECONDS if wait else pace.cheer_ms(model.state) / 1000)
            model.go_on()
        for moved in (each for each in events if isinstance(each, Moved)):
            clock.pass_time(shown_ms(state, moved) / 1000)
            if moved.prize and not model.state.is_over:
                clock.pass_time(pace.HOME_MS / 1000)
            if moves is not None and moved.seat == 0:
                moves.append((state.lap, moved.move))
        events.clear()
    return Played(model.state, clock.seconds)


def games(child, count, chooser=None, **named):
    return [play(child, seed, chooser, **named) for seed in range(count)]


def on_all_courses(count, child=None, chooser=None):
    """With no `child`, another one each time."""
    return [
        play(
            child or children.any_child(Random(-seed)),
            seed,
            chooser,
            course=COURSES[seed % len(COURSES)],
        )
        for seed in range(count)
    ]


def share_won(played):
    return statistics.mean(0 in game.state.winners for game in played)


def leads_of(played):
    won = (game.state.cells for game in played if 0 in game.state.winners)
    return [own - max(others) for own, *others in won]


def longest_standstill(child, count):
    """The most laps in a row in which the child's token did not go forward."""
    longest = 0
    for seed in range(count):
        moves = []
        play(child, seed, moves=moves)
        laps = [-1, *(lap for lap, move in moves if move.landing > move.start)]
        longest = max(longest, *(b - a - 1 for a, b in pairwise(laps)))
    return longest


def kinds_of_choice(count, courses):
    """Two shares of a knowing child's throws: where the smaller die is the better one, and where
    neither cell holds anything, so that there is nothing to weigh."""

    def is_bare(state, move):
        find = state.pieces.find_at(move.end, state.racer.bag)
        has_prize = move.end in state.racer.gems or find in CELLS_FOR_A_FIND
        return move.end == move.counted and not move.is_shielded and not has_prize

    def chooser(state, rng):
        die = thoughtful(state, rng)
        taken, other = state.choices[die], state.choices[1 - die]
        if not state.is_finish_certain:
            were_smaller.append(taken.counted < other.counted and taken.end != other.end)
            were_bare.append(is_bare(state, taken) and is_bare(state, other))
        return die

    were_smaller, were_bare = [], []
    for seed in range(count):
        play(KNOWING, seed, chooser, course=courses[seed % len(courses)])
    return statistics.mean(were_smaller), statistics.mean(were_bare)


def report_margins(name, courses, count):
    """A lead is over the nearest rival, at the end of a race that the child has won."""
    bounced = []
    knowing, struggling = (
        [
            play(child, seed, course=courses[seed % len(courses)], moves=moves)
            for seed in range(count)
        ]
        for child, moves in ((KNOWING, bounced), (STRUGGLING, None))
    )
    leads = leads_of(knowing)
    print(
        f"{name}: 85% wins {share_won(knowing):.0%}, by {statistics.mean(leads):.1f} cells,"
        f" by {RUNAWAY} or more in {sum(lead >= RUNAWAY for lead in leads) / count:.0%} of races,"
        f" with {sum(len(move.bounces) for _, move in bounced) / count:.1f} bounces;"
        f" 40% wins {share_won(struggling):.0%}, with"
        f" {children.mean_diamonds(struggling):.1f} diamonds"
    )


def report(name, played, knowing):
    rate = children.diamonds_a_minute(played)
    capped = statistics.mean(game.diamonds < game.state.learners[0].gathered for game in played)
    minutes = statistics.mean(game.seconds for game in played) / 60
    print(
        f"{name:34} wins {share_won(played):4.0%}, {children.mean_diamonds(played):4.1f} diamonds,"
        f" capped in {capped:4.0%}, {minutes:.1f} min, {rate:4.1f} a minute,"
        f" 85% earns {children.diamonds_a_minute(knowing) / rate:.1f} times that"
    )


def main(count=150):
    knowing = games(KNOWING, count)
    report("85%", knowing, knowing)
    for name, child, chooser, options in (
        ("85%, either die", KNOWING, careless, 4),
        ("40%", STRUGGLING, None, 4),
        ("Blind clicks", GUESSER, None, 4),
        ("Blind clicks, true or false", GUESSER, None, 2),
        ("Blind answers, thoughtful dice", GUESSER, thoughtful, 4),
        ("Blind answers after 2 s", Child(None, HASTE_MS / 1000), None, 4),
    ):
        report(name, games(child, count, chooser, options=options), knowing)
    print("At 40%, the most turns in a row with no move:", longest_standstill(STRUGGLING, count))
    print("On all courses:")
    knowing = on_all_courses(count, KNOWING)
    report("85%", knowing, knowing)
    report("85%, either die", on_all_courses(count, KNOWING, careless), knowing)
    report("Blind clicks", on_all_courses(count, GUESSER), knowing)
    for number, course in enumerate(COURSES[:5], 1):
        report_margins(f"Stop {2 * number}", [course], count)
    report_margins("All stops", COURSES, count)
    plain = [replace(course, twists=(), more_toadstools=False) for course in COURSES]
    for name, courses in (("With twists", COURSES), ("Without", plain)):
        smaller, bare = kinds_of_choice(count, courses)
        print(
            f"{name}: the smaller die is better in {smaller:.0%}, both cells are bare in {bare:.0%}"
        )
    for name, child in (("40%", STRUGGLING), ("85%", KNOWING), ("95%", Child(0.95)), ("Any", None)):
        played = on_all_courses(2 * count, child)
        print(
            f"{name} on all courses: 2 to 5 minutes in {children.share_in_time(played):.1%},"
            f" wins {share_won(played):.0%}, {children.mean_diamonds(played):.1f} diamonds"
        )


if __name__ == "__main__":
    application = QCoreApplication()
    main(*map(int, sys.argv[1:]))
