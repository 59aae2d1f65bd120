"""How long each part of a turn is shown, in milliseconds at the usual speed of animation."""

from qtgames.rules.rivals.moves import Move
from qtgames.views.snakes.board.moves import HOP_MS

CHEER_MS = 1200  # from a right answer to the throw, if there is no explanation to read
THROW_MS = 1000
JUMP_MS = 1100  # up a ladder or down a snake
BOUNCE_MS = 650  # off a toadstool
SHIELD_MS = 520
BEAT_MS = 400  # after a person's move, to see where it has led
FIND_MS = 900  # instead, to see what it has picked up
HOME_MS = 2200  # instead, to enjoy the finish when there is more to play

RIVAL_TURN_MS = 2000  # its throw, its hop and its jump all fit in this
RIVAL_THROW_MS = 650
RIVAL_JUMP_MS = 650  # shared with any bounces
_LONGEST_HOP_MS, _LONGEST_RIVAL_HOP_MS = 1300, 600
_SHORTEST_HOP_MS = 300


def hop_ms(move: Move, *, is_rivals: bool = False) -> int:
    longest = _LONGEST_RIVAL_HOP_MS if is_rivals else _LONGEST_HOP_MS
    return min(max(_SHORTEST_HOP_MS, HOP_MS * (move.counted - move.start)), longest)
