"""Aims the friend's leap, for the mouse and for the keys."""

from qtgames.controllers.treasure import narration
from qtgames.rules.treasure.cave import Cell
from qtgames.rules.treasure.hunt import Hunt
from qtgames.views.kit.announce import announce
from qtgames.views.treasure.screen import TreasureScreen


class Leaping:
    def __init__(self, view: TreasureScreen) -> None:
        self._view = view
        self.is_called = False  # the friend is waiting to be told where to
        self.picked: Cell | None = None  # with the keys

    def is_aimed_in(self, hunt: Hunt) -> bool:
        return not hunt.is_done and (self.is_called or hunt.must_leap)

    def call(self, is_called: bool) -> None:
        if self.picked:
            self._view.cave.point_at(None)
        self.is_called, self.picked = is_called, None
        self._view.cave.aim_leap(is_called)

    def pick_next(self, hunt: Hunt, step: int) -> None:
        """In the order of reading, forwards or backwards."""
        cells = sorted(hunt.landings())
        index = cells.index(self.picked) + step if self.picked in cells else min(step, 0)
        self.picked = cells[index % len(cells)]
        self._view.cave.point_at(self.picked)
        announce(self._view, narration.landing_line(hunt, self.picked))
