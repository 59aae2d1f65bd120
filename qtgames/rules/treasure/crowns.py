"""A crown is won in each cave whose best haul was found."""

from qtgames.rules.game import GameState
from qtgames.rules.treasure.hunt import Hunt
from qtgames.rules.treasure.solver import best_hunt
from qtgames.rules.treasure.state import TreasureState


def is_perfect(hunt: Hunt) -> bool:
    return hunt.is_done and hunt.haul == best_hunt(hunt.cave, hunt.moves).haul


def crowns_of(state: GameState, seat: int = 0) -> tuple[bool, ...]:
    """For each cave that the seat has left. Other games have none."""
    if not isinstance(state, TreasureState):
        return ()
    return tuple(is_perfect(each.hunt) for each in state.finished if each.seat == seat)
