"""Boards of several shapes, with awkward jumps: flat, one cell long, and along the edges."""

import json

from qtgames.assets import BOARDS
from qtgames.rules.snakes.board import Board

_FILE = json.loads((BOARDS / "classic.json").read_text(encoding="utf-8"))
CLASSIC = Board(
    "classic",
    10,
    10,
    *({int(cell): to for cell, to in _FILE[kind].items()} for kind in ("ladders", "snakes")),
    frozenset(_FILE["questions"]),
)
SMALL = Board("small", 5, 5, {3: 12, 9: 20}, {24: 13, 5: 2, 22: 21}, frozenset({7, 15, 21}))
TALL = Board("tall", 6, 9, {12: 13, 21: 40}, {53: 35, 47: 26, 19: 18}, frozenset({26, 42, 49}))
LARGE = Board(
    "large",
    12,
    12,
    {2: 40, 58: 60, 100: 144},
    {143: 101, 139: 111, 133: 132, 125: 77, 121: 3, 96: 49, 81: 55, 37: 36, 28: 10, 12: 1},
    frozenset({6, 24, 61, 120, 135}),
)
SHAPES = (CLASSIC, SMALL, TALL, LARGE)
