"""Made-up children play Treasure hunt through its real model, and the solver is timed.

python -m tests.benchmarks.treasure [GAMES [PRESET]]
"""

import statistics
import sys
import time
from random import Random

from PySide6.QtCore import QCoreApplication

from qtgames.controllers.game.controller import SETTLING_SECONDS
from qtgames.games.journey import twists_at
from qtgames.games.treasure import TREASURE
from qtgames.models.treasure import TreasureModel
from qtgames.rules.diamond.matrix import PLACES
from qtgames.rules.journey.stops import STOPS
from qtgames.rules.modes.learner import HASTE_MS
from qtgames.rules.treasure.cave import MOST_MOVES
from qtgames.rules.treasure.crowns import is_perfect
from qtgames.rules.treasure.generator import draw_cave
from qtgames.rules.treasure.house_rules import Twist
from qtgames.rules.treasure.hunt import Hunt
from qtgames.rules.treasure.solver import best_hunt, one_click_haul
from qtgames.rules.treasure.state import TreasureState
from qtgames.rules.treasure.wording import new_twist
from qtgames.views.treasure.actors import STEP_MS
from qtgames.views.treasure.cave_view import WATCHED_STEP_MS
from tests.benchmarks import children
from tests.benchmarks.children import CLICK_SECONDS, GUESSER, KNOWING, STRUGGLING, Child, Played

# Assumed, not measured: the seconds that a child who is not blindly clicking takes.
READING_INTRO = 3
SURVEYING_CAVE = 6
CHOOSING_GEM = 2
READING_HAUL = 3
WATCHES_BEST = 0.5  # of the caves in which there was a better way


def after_walk(hunt, cell):
    return hunt.along(hunt.route_to(cell))[-1]


def thoughtful(hunt, rng):
    """Looks two gems ahead, for the most diamonds a move. It does not use the solver."""

    def promise(cell):
        first = after_walk(hunt, cell)
        ends = [after_walk(first, other) for other in first.within_reach()]
        spent = (((end.haul - hunt.haul), hunt.moves_left - end.moves_left) for end in ends)
        alone = (first.haul - hunt.haul) / hunt.moves_left
        return max((gain / moves for gain, moves in spent), default=alone)

    return max(hunt.within_reach(), key=promise)


def greedy(hunt, rng):
    return hunt.within_reach()[0]


def careless(hunt, rng):
    return rng.choice(hunt.within_reach())


def blind(hunt, rng):
    return rng.choice(PLACES)


def play(child, seed, chooser=None, *, preset="treasure", options=4, setup=None, sources=None):
    """A blind clicker skims every page, unless they are given a `chooser` for the caves."""
    clock, rng = children.Clock(), Random(seed)
    start = TreasureState.start(setup or TREASURE.preset(preset).setup)
    model = TreasureModel(start, (sources or children.sources)(seed, clock, options))
    chooser = chooser or (blind if child.is_blind else thoughtful)

    def look(seconds, is_skimmed=child.is_blind):
        taken = CLICK_SECONDS if is_skimmed else child.spend(rng, seconds)
        clock.pass_time(max(SETTLING_SECONDS, taken))

    def explore():
        if new_twist(model.state):
            look(READING_INTRO)
        if chooser is not blind:
            look(SURVEYING_CAVE, False)
        while not (hunt := model.state.hunt).is_done:
            look(CHOOSING_GEM, chooser is blind)
            model.walk_to(chooser(hunt, rng))
            walk_seconds = (hunt.moves_left - model.state.hunt.moves_left) * STEP_MS / 1000
            if chooser is not blind or model.state.hunt.is_done:  # clicks count during a walk
                clock.pass_time(walk_seconds)
        look(READING_HAUL)
        best = best_hunt(hunt.cave, hunt.moves)
        if not child.is_blind and hunt.haul < best.haul and rng.random() < WATCHES_BEST:
            clock.pass_time(len(best.route) * WATCHED_STEP_MS / 1000 + CLICK_SECONDS)

    look(READING_INTRO)
    model.go_on()
    while not model.state.is_over:
        if model.state.hunt:
            explore()
        elif model.state.is_asking:
            child.answer(model, clock, rng)
            # A blind clicker's next click comes with the end of the wait.
            wait = model.held_ms / 1000
            clock.pass_time(max(wait, CLICK_SECONDS) if child.is_blind else wait + CLICK_SECONDS)
        model.go_on()
    return Played(model.state, clock.seconds)


def games(child, count, chooser=None, **named):
    return [play(child, seed, chooser, **named) for seed in range(count)]


def mixed_games(count, preset="treasure"):
    return [
        play(children.any_child(Random(f"child {seed}")), seed, preset=preset)
        for seed in range(count)
    ]


def shares_of_best(count, moves=9):
    """What each way of choosing gathers, over the same caves."""
    caves = [draw_cave(Random(seed), moves, tuple(Twist)[:4]) for seed in range(count)]
    best, rng, shares = sum(best_hunt(cave, moves).haul for cave in caves), Random(0), {}
    for chooser in (thoughtful, greedy, careless, blind):
        hauls = crowns = 0
        for cave in caves:
            hunt = Hunt.begin(cave, moves)
            while not hunt.is_done:
                route = hunt.route_to(chooser(hunt, rng))
                hunt = hunt.along(route)[-1] if 0 < len(route) <= hunt.moves_left else hunt
            hauls += hunt.haul
            crowns += is_perfect(hunt)
        shares[chooser.__name__] = hauls / best
        shares[f"crowns for {chooser.__name__}"] = crowns / count
    bests = [best_hunt(cave, moves) for cave in caves]
    shares["crowns for one click"] = statistics.mean(
        one_click_haul(hunt.cave, moves) == hunt.haul for hunt in bests
    )
    shares["best ways that go straight to the gold"] = statistics.mean(map(hurries, bests))
    return shares


def hurries(hunt):
    gold = hunt.cave.golden.cell
    return gold in hunt.route[: hunt.cave.distances(hunt.cave.start)[gold]]


def report(name, played, knowing):
    rate = children.diamonds_a_minute(played)
    capped = statistics.mean(game.diamonds < game.state.totals[0] for game in played)
    print(
        f"{name:42} {children.mean_diamonds(played):5.1f} diamonds, capped in {capped:4.0%},"
        f" {statistics.mean(game.seconds for game in played) / 60:.1f} min, {rate:4.1f} a minute,"
        f" 85% earns {children.diamonds_a_minute(knowing) / rate:.1f} times that"
    )


def time_generator(count):
    for moves in (9, MOST_MOVES):
        for twists in ((), tuple(Twist)[:4], twists_at(STOPS[-2])):
            times = []
            for seed in range(count):
                best_hunt.cache_clear()
                start = time.process_time()
                best_hunt(draw_cave(Random(seed), moves, twists), moves)
                times.append((time.process_time() - start) * 1000)
            print(
                f"A cave of {moves} moves and {len(twists)} twists:"
                f" median {statistics.median(times):.0f} ms, longest {max(times):.0f} ms"
            )


def main(count=60, preset="treasure"):
    count = int(count)
    knowing = games(KNOWING, count, preset=preset)
    report("85%", knowing, knowing)
    for name, child, chooser, options in (
        ("85%, nearest gem first", KNOWING, greedy, 4),
        ("Blind clicks", GUESSER, None, 4),
        ("Blind clicks, true or false", GUESSER, None, 2),
        ("Blind answers, thoughtful in the cave", GUESSER, thoughtful, 4),
        ("Blind answers after 2 s, nearest gem first", Child(None, HASTE_MS / 1000), greedy, 4),
    ):
        report(name, games(child, count, chooser, preset=preset, options=options), knowing)
    report("40%", struggling := games(STRUGGLING, count, preset=preset), knowing)
    hunts = [each.hunt for game in struggling for each in game.state.finished]
    moves, haul = min(hunt.moves for hunt in hunts), min(hunt.haul for hunt in hunts)
    print(f"At 40%, the poorest of {len(hunts)} rounds: moves {moves}, haul {haul}")
    print(f"From 2 to 5 minutes: {children.share_in_time(mixed_games(count, preset)):.1%}")
    print("Of the best haul:", ", ".join(f"{k} {v:.0%}" for k, v in shares_of_best(count).items()))
    time_generator(count)


if __name__ == "__main__":
    application = QCoreApplication()
    main(*sys.argv[1:])
