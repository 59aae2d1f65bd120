"""How long each part of a turn is shown, in milliseconds at the usual speed of animation."""

from qtgames.rules.rivals.actions import Moved
from qtgames.rules.rivals.moves import Move
from qtgames.rules.rivals.state import RivalState
from qtgames.views.snakes.board.moves import HOP_MS

CHEER_MS = 1200  # from a right answer to the throw, if there is no explanation to read
RUN_CHEER_MS = 2400  # instead, to read what three in a row have earned
THROW_MS = 1000
JUMP_MS = 1100  # up a ladder or down a snake
BOUNCE_MS = 650  # off a toadstool
SHIELD_MS = 520
BEAT_MS = 400  # after a person's move, to see where it has led
FIND_MS = 900  # instead, to see what it has picked up
HOME_MS = 2200  # instead, to enjoy the finish when there is more to play
REASON_MS = 2200  # instead, to read why a ladder, a snake or a toadstool did nothing

RIVAL_TURN_MS = 2000  # its throw, its hop and its jump all fit in this
RIVAL_THROW_MS = 650
RIVAL_JUMP_MS = 650  # shared with any bounces
_LONGEST_HOP_MS, _LONGEST_RIVAL_HOP_MS = 1300, 600
_SHORTEST_HOP_MS = 300


def hop_ms(move: Move, *, is_rivals: bool = False) -> int:
    longest = _LONGEST_RIVAL_HOP_MS if is_rivals else _LONGEST_HOP_MS
    return min(max(_SHORTEST_HOP_MS, HOP_MS * (move.counted - move.start)), longest)


def cheer_ms(state: RivalState) -> int:
    is_run_complete = (
        state.rules.shields and state.has_earned_throw and not state.racer.position.run
    )
    return RUN_CHEER_MS if is_run_complete else CHEER_MS


def beat_ms(state: RivalState, moved: Moved) -> int:
    cell = moved.move.end
    if not moved.dice and (state.board.jump_from(cell) or cell in state.pieces.toadstools):
        return REASON_MS
    return FIND_MS if moved.find else BEAT_MS
