"""How a rival takes its turn."""

from random import Random

from qtgames.rules.dice import roll_pair
from qtgames.rules.rivals.cast import rival_of
from qtgames.rules.rivals.moves import Move
from qtgames.rules.rivals.pieces import Find
from qtgames.rules.rivals.state import RivalState

# The cells that a rival gives up for each
_LURES = {Find.LAMB: 2, Find.KEY: 2, Find.CHEST: 4, Find.PARROT: 3}


def rival_turn(state: RivalState, rng: Random) -> tuple[tuple[int, ...], int]:
    """Its dice, if it has earned them, and the one it picks. It never eases off to let you win."""
    rival = rival_of(state.setup.players[state.turn])
    assert rival
    if rng.random() >= rival.accuracy:
        return (), 0
    dice = roll_pair(rng)
    first, second = state.moves_for(dice)
    if rng.random() < rival.care:
        return dice, int(_appeal(state, second) > _appeal(state, first))
    return dice, int(second.counted > first.counted)  # the greater number, wherever it leads


def _appeal(state: RivalState, move: Move) -> tuple[bool, int]:
    find = state.pieces.find_at(move.end, state.racer.bag)
    return move.end == state.board.last, move.end + (_LURES.get(find, 0) if find else 0)
