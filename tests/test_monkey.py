"""Random use causes no exception, no Qt warning and no stuck state.

Each test is one launch, which its seed alone decides. QTGAMES_MONKEY=100000 makes it the long run,
in launches of 5,000 events, and `QTGAMES_MONKEY=5000 QTGAMES_MONKEY_SEED=7` repeats one of those.
"""

from contextlib import ExitStack, closing
from itertools import pairwise
from random import Random
from types import SimpleNamespace

import pytest
from pytestqt.exceptions import capture_exceptions, format_captured_exceptions

from qtgames.controllers.launch import GivenBank
from tests.forms import SeenForms, all_forms
from tests.monkey_doors import doors
from tests.monkey_report import EVENTS_A_LAUNCH, LONG_RUN, SEEDS, MonkeyReport
from tests.monkey_school import SchoolMonkey
from tests.repeatable import StillTime, remember_boards, seed_secrets
from tests.samples import CLASSIC
from tests.school_questions import school_questions

SHORTEST_VISIT = 25  # events


def visits(game, seed, rng):
    """Doors, and how many events follow each. An even seed and the next use every door once."""
    chosen = doors(game, rng)
    Random(seed // 2).shuffle(chosen)
    chosen = chosen[seed % 2 :: 2]
    spare = EVENTS_A_LAUNCH - SHORTEST_VISIT * len(chosen)
    cuts = [0, *sorted(rng.choices(range(spare), k=len(chosen) - 1)), spare]
    return zip(chosen, (SHORTEST_VISIT + end - start for start, end in pairwise(cuts)), strict=True)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_monkey_breaks_nothing(launch, tmp_path, monkeypatch, record_property, seed):
    seed_secrets(monkeypatch, seed)
    remember_boards(monkeypatch, most_tries=3)  # the monkey does not mind how well one fits
    time, forms = StillTime(monkeypatch), SeenForms(monkeypatch)
    bank = None if seed % 2 else GivenBank("School", school_questions())
    game = launch(seed=seed, bank=bank, board=None if seed % 3 else CLASSIC)
    monkey = SchoolMonkey(game, seed, tmp_path, time, forms)
    with capture_exceptions() as faults, closing(monkey), ExitStack() as devices:
        try:
            for door, events in visits(game, seed, monkey.rng):
                game.app.latch.remove_pin()
                for device in door() or ():
                    devices.callback(device.close)
                game.finish_work()
                for _ in range(events):
                    monkey.act()
                    assert not faults, format_captured_exceptions(faults)
                monkey.prove_not_stuck()
        finally:
            print(*monkey.trail, dict(monkey.screens), f"digest {monkey.digest:08x}", sep="\n")
            record_property("forms", sorted(forms.names))
    assert not faults, format_captured_exceptions(faults)
    assert len(monkey.screens) >= 5


@pytest.mark.parametrize(
    ("launches", "missed", "status"), [(LONG_RUN, 0, 0), (LONG_RUN, 1, 1), (LONG_RUN - 1, 1, 0)]
)
def test_a_long_run_fails_if_a_form_was_never_shown(launches, missed, status):
    report, session = MonkeyReport(), SimpleNamespace(config=None, exitstatus=0)
    shown = [("forms", sorted(all_forms())[missed:])]
    for _ in range(launches):
        report.pytest_runtest_logreport(SimpleNamespace(when="call", user_properties=shown))
    report.pytest_sessionfinish(session)
    assert session.exitstatus == status
