"""Made-up classes play Earn Diamond live, to see when they reach their goal and what it all weighs.

python -m tests.benchmarks.live_hoard [LESSONS]
"""

import gc
import os
import statistics
import sys

from PySide6.QtCore import QCoreApplication

from qtgames.rules.questions.category import Category
from tests.benchmarks.start_up import megabytes
from tests.hoard_lessons import simulate
from tests.samples import question

BANK = tuple(question(number, Category(1 + number % 3)) for number in range(150))
LESSONS = ({"game_minutes": 5}, {"game_minutes": 20}, {"quota": 20})
CLASSES = {"usual": (0.7, 10), "quick": (0.85, 6), "slow": (0.7, 30), "struggling": (0.45, 15)}


def show_goals(count):
    for rules in LESSONS:
        for name, (accuracy, thinking) in CLASSES.items():
            options = {"accuracy": accuracy, "thinking": thinking, "bank": BANK, **rules}
            times = [simulate(24, seed=seed, **options)[1] for seed in range(count)]
            reached = [each for each in times if each]
            when = f", at {statistics.median(reached):.0%} of the lesson" if reached else ""
            print(f"{rules}, {name}: the goal is reached in {len(reached)} of {count}{when}")


def show_memory(minutes):
    gc.collect()
    before = megabytes(os.getpid())
    lesson, _ = simulate(200, bank=BANK, game_minutes=minutes)
    grown, actions = megabytes(os.getpid()) - before, len(lesson.game.actions)
    print(f"200 usual pupils, {minutes} minutes: {actions:,} actions, {grown:+.0f} MB")


if __name__ == "__main__":
    application = QCoreApplication()
    show_memory(20)
    show_goals(int(sys.argv[1]) if sys.argv[1:] else 5)
