"""Adds up the monkey's launches, which may run in several processes, and judges a long run."""

import math
import os

import pytest

from tests.forms import all_forms

_first = int(os.environ.get("QTGAMES_MONKEY_SEED", "0"))
_events = int(os.environ.get("QTGAMES_MONKEY", "2000"))
IS_ASKED_FOR = "QTGAMES_MONKEY" in os.environ
EVENTS_A_LAUNCH = 5000 if IS_ASKED_FOR else 1000
LONG_RUN = 4  # launches, which between them must show every form
SEEDS = range(_first, _first + max(1, math.ceil(_events / EVENTS_A_LAUNCH)))


class MonkeyReport:
    def __init__(self):
        self.launches = []  # the forms that each one showed

    @property
    def missed(self):
        return sorted(all_forms().difference(*self.launches))

    def pytest_runtest_logreport(self, report):
        if report.when == "call":
            self.launches += (value for name, value in report.user_properties if name == "forms")

    def pytest_sessionfinish(self, session):
        is_worker = hasattr(session.config, "workerinput")
        if len(self.launches) >= LONG_RUN and self.missed and not is_worker:
            session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter):
        if not (self.launches and IS_ASKED_FOR):
            return
        counts = {form: sum(form in each for each in self.launches) for form in sorted(all_forms())}
        terminalreporter.section(f"Forms shown, and in how many of {len(self.launches)} launches")
        terminalreporter.line(", ".join(f"{form} {n}" for form, n in counts.items() if n))
        if self.missed:
            verdict = "FAILED: never" if len(self.launches) >= LONG_RUN else "Not yet"
            terminalreporter.line(f"{verdict} reached: {', '.join(self.missed)}")


def pytest_configure(config):
    config.pluginmanager.register(MonkeyReport())
