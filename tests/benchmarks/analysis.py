"""Processor time of the analysis, and sweeps of the generator and the lesson fitter.

python -m tests.benchmarks.analysis [odds] [generator] [lessons]
"""

import statistics
import sys
import time
from dataclasses import replace
from itertools import product
from random import Random

from qtgames.analysis.assumptions import Timing
from qtgames.analysis.generator import NoBoardError, Request, generate
from qtgames.analysis.layout import draft
from qtgames.analysis.lesson import fit_lesson, forecast_lesson
from qtgames.analysis.odds import details, headline
from qtgames.rules.snakes.house_rules import SnakesRules
from qtgames.rules.snakes.traps import check_playable
from qtgames.storage.house_rules import find_rules
from tests.samples import CLASSIC


def timed(work, *arguments):
    start = time.process_time()
    try:
        result = work(*arguments)
    except NoBoardError as error:
        result = error
    return result, time.process_time() - start


def spread(times):
    return f"median {statistics.median(times):.2f} s, longest {max(times):.2f} s"


def odds():
    slow, hour = (
        draft((12, 12), 1, 0.15, 0.55, Random(1)),
        SnakesRules(game_minutes=60, question_steps=6),
    )
    cases = {
        "classic": (CLASSIC, SnakesRules(), 0.7, Timing()),
        "12x12, snaky, 60 min": (slow, hour, 0.7, Timing()),
        "the same, by draw": (slow, replace(hour, question_steps=0), 0.7, Timing()),
        "the same, 1 s a roll": (slow, hour, 0.7, Timing(1, 9)),
    }
    for name, case in cases.items():
        works = ((check_playable, *case[:2]), (headline, *case), (details, *case))
        times = (1000 * statistics.median(timed(*work)[1] for _ in range(5)) for work in works)
        print("{}: traps {:.0f} ms, headline {:.0f} ms, details {:.0f} ms".format(name, *times))


def generator():
    made, refused = [], []
    grid = product((2, 5, 10, 20, 45), (0.5, 1.5, 3, 4, 5, 8), (0.4, 0.7, 0.9))
    for seed, (minutes, pace, accuracy) in enumerate(grid):
        request = Request(minutes, round(pace * minutes), accuracy)
        result, seconds = timed(generate, request, seed)
        (refused if isinstance(result, NoBoardError) else made).append(seconds)
        if isinstance(result, NoBoardError):
            print(f"{minutes} min, {request.questions} at {accuracy} ({seconds:.1f} s): {result}")
    print(f"{len(made)} made: {spread(made)}. {len(refused)} refused: {spread(refused)}")


def lessons():
    times = []
    for together, teams in product((True, False), (1, 2, 4, 6)):
        cells = []
        for minutes in (1, 5, 10, 15, 20, 30, 45, 60):
            rules = replace(
                find_rules("classroom"), game_minutes=minutes, everyone_answers=together
            )
            board, seconds = timed(fit_lesson, rules, teams, 0.7, minutes + teams)
            forecast = forecast_lesson(board, rules, teams, 0.7)
            cells.append(
                f"{minutes}: {forecast.minutes / minutes:.0%} {forecast.in_time_chance:.2f}"
            )
            times.append(seconds)
        print("together" if together else "in turn ", teams, " | ".join(cells))
    print(f"minutes: the median's share of them, the chance in time. {spread(times)}")


if __name__ == "__main__":
    for part in (odds, generator, lessons):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
