"""How each stop of the Journey is played. tests/benchmarks/journey.py measures their lengths."""

from qtgames.games.description import Mode
from qtgames.games.rivals import RIVALS
from qtgames.games.treasure import TREASURE
from qtgames.rules.journey.stops import Stop
from qtgames.rules.players.player import Player
from qtgames.rules.rivals.courses import Course, courses_in
from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.board import Board
from qtgames.rules.treasure.house_rules import TreasureRules, Twist

JOURNEY = "journey"  # the library keeps its chosen questions under this name, as it does a card's

_ROCKS, _CHAINS, _GOLDEN_GEM, _BAT, _CHEST, _TUNNEL, _RAINBOW_GEM, _LEAP = Twist

# By the stop's number. A twist comes first among those that are already known, and one at a time.
# Chains never leave again: their absence could not be seen in the cave.
_TWISTS: dict[int, tuple[Twist, ...]] = {
    1: (),
    3: (_ROCKS,),
    5: (_CHAINS,),
    7: (_CHAINS, _BAT),
    9: (_CHAINS, _LEAP),
    11: (_CHAINS, _GOLDEN_GEM),
    13: (_CHAINS, _CHEST),
    15: (_ROCKS, _CHAINS, _TUNNEL),
    17: (_CHAINS, _RAINBOW_GEM),
    19: (_ROCKS, _CHAINS, _BAT, _LEAP),
    21: (_ROCKS, _CHAINS, _GOLDEN_GEM, _TUNNEL),
    23: (_ROCKS, _CHAINS, _BAT, _CHEST),
    25: (_ROCKS, _CHAINS, _RAINBOW_GEM, _LEAP),
    27: (_ROCKS, _CHAINS, _GOLDEN_GEM, _BAT),
    29: (_ROCKS, _CHAINS, _BAT, _CHEST, _LEAP),
}


def mode_at(stop: Stop) -> Mode:
    return RIVALS if stop.is_race else TREASURE


def twists_at(stop: Stop) -> tuple[Twist, ...]:
    """Of a treasure hunt."""
    return _TWISTS[stop.number]


def twists_before(stop: Stop) -> set[Twist]:
    """Those that earlier hunts have introduced."""
    return {twist for number, twists in _TWISTS.items() if number < stop.number for twist in twists}


def course_at(stop: Stop) -> Course:
    """Of a race."""
    return courses_in(stop.place)[stop.position // 2]


def game_at(stop: Stop, player: Player) -> tuple[GameSetup, Board | None]:
    if stop.is_race:
        return course_at(stop).setup(player), course_at(stop).board
    twists = twists_at(stop)
    rules = TreasureRules(
        stop.place,
        rocks=_ROCKS in twists,
        chains=_CHAINS in twists,
        golden_gem=_GOLDEN_GEM in twists,
        bat=_BAT in twists,
        chest=_CHEST in twists,
        tunnel=_TUNNEL in twists,
        rainbow_gem=_RAINBOW_GEM in twists,
        leap=_LEAP in twists,
        extra_moves=False,
    )
    return GameSetup((player,), rules), None
