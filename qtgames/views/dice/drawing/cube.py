"""The die's shape: a cube from -1 to 1, rounded as if a ball had rolled all over a smaller core."""

import math
from array import array
from dataclasses import dataclass
from itertools import pairwise, product

from PySide6.QtGui import QQuaternion, QVector3D

ROUNDING = 0.27
CORE = 1 - ROUNDING
REACH = CORE * math.sqrt(3) + ROUNDING  # from the centre to a corner's tip
PIP_RADIUS = 0.19
PIP_SPACING = 0.47

UP = QVector3D(0, 0, 1)
CORNERS = [QVector3D(*signs) * CORE for signs in product((-1, 1), repeat=3)]

# Pips come in four groups: the centre, the two diagonals and the middle row.
_PIP_GROUPS = ([(0, 0)], [(1, 1), (-1, -1)], [(-1, 1), (1, -1)], [(-1, 0), (1, 0)])


@dataclass(frozen=True)
class Face:
    value: int
    normal: QVector3D
    right: QVector3D

    @property
    def up(self) -> QVector3D:
        return QVector3D.crossProduct(self.normal, self.right)

    @property
    def pip_groups(self) -> tuple[bool, ...]:
        return self.value % 2 == 1, self.value >= 2, self.value >= 4, self.value == 6

    @property
    def pips(self) -> list[tuple[float, float]]:
        groups = (group for group, used in zip(_PIP_GROUPS, self.pip_groups, strict=True) if used)
        return [(x * PIP_SPACING, y * PIP_SPACING) for group in groups for x, y in group]

    def turned_up(self) -> QQuaternion:
        """The turn that lays the die square on the floor with this face on top."""
        return QQuaternion.fromAxes(self.right, self.up, self.normal).conjugated()


FACES = {
    face.value: face
    for face in (
        Face(1, QVector3D(0, 0, 1), QVector3D(1, 0, 0)),
        Face(2, QVector3D(1, 0, 0), QVector3D(0, 1, 0)),
        Face(3, QVector3D(0, 1, 0), QVector3D(0, 0, 1)),
        Face(4, QVector3D(0, -1, 0), QVector3D(0, 0, 1)),
        Face(5, QVector3D(-1, 0, 0), QVector3D(0, 1, 0)),
        Face(6, QVector3D(0, 0, -1), QVector3D(1, 0, 0)),
    )
}


def standing_height(turn: QQuaternion) -> float:
    """How high the centre is when a die, turned so, just touches the floor."""
    up = turn.conjugated().rotatedVector(UP)
    return CORE * (abs(up.x()) + abs(up.y()) + abs(up.z())) + ROUNDING


def mesh() -> "array[float]":
    """Anticlockwise triangles. A vertex is a position, then its face's right, up and pip groups."""
    steps = 3  # a face holds 45 degrees of each rounded edge
    bends = [(1.0, math.tan(math.pi / 4 * step / steps)) for step in range(steps + 1)]
    lines = [(-side, -bend) for side, bend in reversed(bends)] + bends
    vertices = array("f")
    for face in FACES.values():
        right, up = face.right, face.up
        shared = [right.x(), right.y(), right.z(), up.x(), up.y(), up.z(), *face.pip_groups]
        grid = {}
        for column, row in product(lines, repeat=2):
            outward = (face.normal + right * column[1] + up * row[1]).normalized()
            point = (face.normal + right * column[0] + up * row[0]) * CORE + outward * ROUNDING
            grid[column, row] = array("f", [point.x(), point.y(), point.z(), *shared])
        for (x0, x1), (y0, y1) in product(pairwise(lines), repeat=2):
            for corner in (x0, y0), (x1, y0), (x1, y1), (x0, y0), (x1, y1), (x0, y1):
                vertices += grid[corner]
    return vertices
