import math
from collections import Counter
from itertools import pairwise, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QQuaternion, QVector3D

from qtgames.views.dice.drawing import cube
from qtgames.views.dice.drawing.camera import Camera
from qtgames.views.dice.drawing.throw import Throw, resting

ROOM = QSizeF(90, 20)
seeds, values = st.integers(0, 10_000), st.integers(1, 6)
# The directions of a cube's faces, edges and corners.
OUTWARD = [QVector3D(*way).normalized() for way in product((-1, 0, 1), repeat=3) if any(way)]


def a_throw(seed, value=3, interrupted_at=1.0):
    """A second throw, so that it starts wherever a first one had got to."""
    variety = Random(seed)
    start = Throw(resting(1, 20), variety.randint(1, 6), ROOM, variety).pose(interrupted_at)
    return start, Throw(start, value, ROOM, variety)


def frames(throw, count):
    return [throw.pose(frame / count) for frame in range(count + 1)]


def degrees_between(a, b):
    return math.degrees(2 * math.acos(min(1, abs(QQuaternion.dotProduct(a.turn, b.turn)))))


def test_opposite_faces_add_up_to_seven():
    pairs = [(a, b) for a, b in product(cube.FACES.values(), repeat=2) if a.normal == -b.normal]
    assert [len(a.pips) + len(b.pips) for a, b in pairs] == [7] * 6


def test_the_mesh_is_closed():
    numbers = [round(number, 4) for number in cube.mesh()]
    points = [tuple(numbers[start : start + 3]) for start in range(0, len(numbers), 13)]
    triangles = zip(points[0::3], points[1::3], points[2::3], strict=True)
    edges = Counter(edge for a, b, c in triangles for edge in ((a, b), (b, c), (c, a)))
    assert edges
    assert all(count == 1 == edges[b, a] for (a, b), count in edges.items())


@given(seeds, values)
def test_a_throw_ends_flat_on_its_value(seed, value):
    end = a_throw(seed, value)[1].pose(1)
    assert end.turn.rotatedVector(cube.FACES[value].normal).z() == pytest.approx(1, abs=1e-5)
    assert end.height == 1


@settings(max_examples=40)
@given(seeds, values, st.floats(0, 1))
def test_a_throw_never_jumps_or_snaps(seed, value, interrupted_at):
    start, throw = a_throw(seed, value, interrupted_at)
    for before, after in pairwise([start, *frames(throw, 1000)]):
        assert degrees_between(before, after) < 2
        assert abs(after.height - before.height) < 0.04
        assert (after.spot - before.spot).manhattanLength() < 0.015


@given(seeds)
def test_a_throw_leaps_tumbles_bounces_and_comes_gently_to_rest(seed):
    poses = frames(a_throw(seed)[1], 60)
    heights = [pose.height for pose in poses]
    tops = [b for a, b, c in zip(heights, heights[1:], heights[2:], strict=False) if a < b > c]
    assert tops[0] > 3 > tops[1] > 1.9
    assert sum(degrees_between(*pair) for pair in pairwise(poses)) > 450
    assert degrees_between(*poses[-2:]) < 1


def test_throws_differ():
    paths = {a_throw(seed)[1].pose(0.5).turn.scalar() for seed in range(20)}
    assert len(paths) == 20


@settings(max_examples=40)
@given(seeds, st.floats(0, 1))
def test_a_die_never_sinks_into_the_floor(seed, interrupted_at):
    for pose in frames(a_throw(seed, interrupted_at=interrupted_at)[1], 200):
        lowest = min(pose.turn.rotatedVector(corner).z() for corner in cube.CORNERS)
        assert pose.height + lowest - cube.ROUNDING > -1e-4


@settings(max_examples=30)
@given(seeds, st.integers(40, 2000), st.integers(40, 2000), st.integers(1, 2))
def test_dice_stay_on_the_felt_and_apart_at_any_aspect(seed, width, height, count):
    felt = QRectF(10, 10, width, height)
    camera = Camera(felt, count)
    surface = [corner + way * cube.ROUNDING for corner in cube.CORNERS for way in OUTWARD[::3]]
    for poses in zip(*(frames(a_throw(seed + die)[1], 20) for die in range(count)), strict=True):
        shots = [camera.shot(die, pose) for die, pose in enumerate(poses)]
        for shot in shots:
            assert felt.adjusted(-0.01, -0.01, 0.01, 0.01).contains(shot.bounds)
            points = (shot.project(shot.turn.rotatedVector(point)) for point in surface)
            assert all(map(shot.bounds.contains, points))
        assert count == 1 or not shots[0].bounds.intersects(shots[1].bounds)
