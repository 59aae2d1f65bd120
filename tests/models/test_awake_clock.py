import pytest

from qtgames.models.game.clocks import AwakeClock
from tests.driver import FakeClock


@pytest.mark.parametrize(
    ("monotonic_gap", "wall_gap", "counted", "has_woken"),
    [(3, 3, 3, False), (3600, 3600, 0, True), (1, 3600, 1, True)],
    ids=["a stall", "sleep on Windows", "sleep on Linux"],
)
def test_sleep_costs_no_time_and_is_reported(qapp, monotonic_gap, wall_gap, counted, has_woken):
    monotonic, wall, woken = FakeClock(), FakeClock(), []
    clock = AwakeClock(monotonic, wall)
    clock.woke.connect(lambda: woken.append(True))
    before = clock.seconds()
    monotonic.seconds += monotonic_gap
    wall.seconds += wall_gap
    assert (clock.seconds() - before, bool(woken)) == (counted, has_woken)
