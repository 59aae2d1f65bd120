"""The tokens of a race, with their shields, their keys, and the lambs that follow them."""

from collections.abc import Callable, Collection, Sequence

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from qtgames.rules.rivals.pieces import Bag
from qtgames.views.rivals.marks import paint_piece, paint_shield, paint_wind
from qtgames.views.snakes.board.layout import square
from qtgames.views.snakes.board.moves import ALONE, Pose
from qtgames.views.snakes.board.token_layer import TokenLayer

_GAPS = (58, 38, 38, 38, 38)  # from each lamb to its leader. Any more lambs are not shown.
_LAMB_SIDE = 52
_LAMB_DROP = 16j  # from a token's middle to a lamb's
_MOST_KEYS = 3


class RaceTokens(TokenLayer):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.shielded: Collection[int] = ()
        self.blown: dict[int, int] = {}  # by seat, the way that its tailwind blows
        self.bags: Sequence[Bag] = ()
        self.flocks: dict[int, list[complex]] = {}  # by seat, where each of its lambs stands
        self.paint_lettering: Callable[[QPainter, Sequence[QRectF]], None] | None = None

    def show_bags(self, bags: Sequence[Bag], ways: Sequence[int]) -> None:
        """A new lamb joins the end of the line. `ways` are the directions of the tokens' rows."""
        self.bags = bags
        self.flocks = {
            seat: self.flocks.get(seat, [])[: bag.lambs]
            for seat, bag in enumerate(bags)
            if bag.lambs
        }
        for seat, flock in self.flocks.items():
            for gap in _GAPS[len(flock) : bags[seat].lambs]:
                flock.append((flock[-1] if flock else self.poses[seat].ground) - gap * ways[seat])

    def show_poses(self, poses: Sequence[Pose], flying: int | None = None) -> None:
        """Each lamb is drawn along by the one ahead, as if on a string."""
        super().show_poses(poses, flying)
        for seat, pose in enumerate(poses):
            leader, flock = pose.ground, self.flocks.get(seat, [])
            for index, gap in enumerate(_GAPS[: len(flock)]):
                if abs(behind := flock[index] - leader) > gap:
                    flock[index] = leader + behind * gap / abs(behind)
                leader = flock[index]

    def _reach(self, pose: Pose) -> QRect:
        longest = max(map(len, self.flocks.values()), default=0)
        radius = sum(_GAPS[:longest]) + _LAMB_SIDE if longest else 0
        return super()._reach(pose) | self._pixels(square(pose.ground, 2 * radius))

    def _paint_followers(self, painter: QPainter) -> None:
        """The numbers and labels that they stand on are painted again, above them."""
        covered = []
        for seat, pose in enumerate(self.poses):
            flock = self.flocks.get(seat, [])
            for lamb, leader in reversed(list(zip(flock, (pose.ground, *flock), strict=False))):
                at = lamb + _LAMB_DROP - 0.3j * min(pose.lift, 40)
                paint_piece(painter, "lambs", at, _LAMB_SIDE, 1 if leader.real >= lamb.real else -1)
                covered.append(square(at, _LAMB_SIDE))
        if covered and self.paint_lettering:
            self.paint_lettering(painter, covered)

    def _paint_seat(self, painter: QPainter, seat: int) -> None:
        pose = self.poses[seat]
        if way := self.blown.get(seat):
            paint_wind(painter, pose.centre - 0.4 * way * pose.size, 0.8 * pose.size, way)
        super()._paint_seat(painter, seat)
        if seat in self.shielded:
            badge = 0.44j if pose.size < ALONE else -0.34 + 0.26j  # or it would hide a neighbour
            paint_shield(painter, pose.centre + badge * pose.size, 0.5 * pose.size)
        for key in range(min(self.bags[seat].keys, _MOST_KEYS) if seat < len(self.bags) else 0):
            at = pose.centre + (0.38 + 0.24j - 0.22j * key) * pose.size
            paint_piece(painter, "key", at, 0.56 * pose.size)
