"""The courses of Rival race: three for each place, each with its rival and its twists.

Each is sized for its rival, so that nine races in ten take 2 to 5 minutes, whether a child is
right in 40% of answers or in 95%. Snakes, ladders and diamonds are spread along the whole way, so
that the smaller die is often the better one. The first two have no late ladder, so that whoever
is behind closes up. tests/benchmarks/rivals.py measures all this.
"""

from collections.abc import Set
from dataclasses import dataclass

from qtgames.rules.modes.places import Place
from qtgames.rules.players.player import Player
from qtgames.rules.rivals.cast import RIVALS_BY_KEY, Rival
from qtgames.rules.rivals.house_rules import RivalRules, Twist
from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.board import Board


@dataclass(frozen=True)
class Course:
    place: Place
    rival: Rival
    board: Board
    twists: tuple[Twist, ...] = ()
    guest: Rival | None = None  # an old rival, who comes along
    more_toadstools: bool = False

    @property
    def rules(self) -> RivalRules:
        twists = {twist.value: True for twist in self.twists}
        return RivalRules(self.place, **twists, more_toadstools=self.more_toadstools)

    @property
    def new_twist(self) -> Twist | None:
        """The one that no earlier course has."""
        known = {twist for course in COURSES[: COURSES.index(self)] for twist in course.twists}
        return next((twist for twist in self.twists if twist not in known), None)

    def setup(self, player: Player) -> GameSetup:
        players = [player]
        for rival in filter(None, (self.rival, self.guest)):
            players.append(rival.player(players))
        return GameSetup(tuple(players), self.rules)


def _course(
    place: Place,
    rival: str,
    size: tuple[int, int],
    jumps: dict[int, int],
    gems: Set[int],
    *twists: Twist,
    guest: str = "",
    more_toadstools: bool = False,
) -> Course:
    ladders = {start: end for start, end in jumps.items() if end > start}
    snakes = {start: end for start, end in jumps.items() if end < start}
    board = Board("Race course", *size, ladders, snakes, frozenset(gems))
    return Course(
        place, RIVALS_BY_KEY[rival], board, twists, RIVALS_BY_KEY.get(guest), more_toadstools
    )


_LAMBS, _TOADSTOOLS, _CHESTS, _PARROT = Twist

# A twist comes first alone, in the place where it belongs.
COURSES = (
    _course(
        Place.MEADOW,
        "chick",
        (8, 7),
        {5: 11, 19: 4, 22: 28, 24: 8, 29: 35, 33: 18, 39: 23, 52: 44, 55: 41},
        {3, 7, 10, 17, 21, 25, 30, 36, 40, 45, 48, 51},
    ),
    _course(
        Place.MEADOW,
        "frog",
        (8, 7),
        {6: 12, 18: 4, 22: 28, 24: 8, 30: 36, 33: 17, 42: 26, 51: 45, 54: 44},
        {5, 7, 15, 19, 23, 27, 31, 37, 40, 43, 46, 52},
        _LAMBS,
    ),
    _course(
        Place.MEADOW,
        "frog",
        (8, 7),
        {3: 13, 17: 2, 22: 28, 24: 8, 29: 35, 33: 18, 37: 45, 41: 25, 55: 39},
        {5, 10, 14, 19, 23, 27, 30, 36, 38, 43, 47, 51},
        _LAMBS,
        guest="chick",
    ),
    _course(
        Place.WOOD,
        "frog",
        (10, 7),
        {6: 14, 17: 3, 26: 34, 28: 12, 36: 44, 38: 24, 46: 54, 49: 33, 59: 43, 68: 52},
        {2, 8, 13, 16, 19, 27, 32, 37, 40, 45, 50, 53, 55, 62, 65},
        _TOADSTOOLS,
        guest="chick",
        more_toadstools=True,
    ),
    _course(
        Place.WOOD,
        "fox",
        (9, 8),
        {6: 12, 20: 4, 24: 30, 27: 11, 33: 23, 40: 50, 44: 28, 49: 61, 52: 35, 62: 46, 69: 57},
        {3, 8, 14, 17, 21, 26, 29, 34, 37, 41, 45, 53, 56, 59, 65, 68},
        _LAMBS,
        _TOADSTOOLS,
    ),
    _course(
        Place.WOOD,
        "fox",
        (8, 8),
        {4: 12, 15: 3, 19: 31, 22: 10, 33: 17, 37: 43, 41: 26, 47: 35, 51: 63, 58: 42},
        {5, 9, 13, 16, 21, 25, 28, 34, 38, 44, 46, 49, 54, 59},
        _TOADSTOOLS,
        guest="frog",
    ),
    _course(
        Place.LIGHTHOUSE,
        "penguin",
        (7, 9),
        {5: 11, 19: 9, 22: 8, 24: 32, 27: 17, 36: 48, 43: 30, 46: 38, 54: 60, 62: 50},
        {2, 7, 13, 15, 23, 25, 28, 35, 37, 40, 49, 53, 56, 58},
        _CHESTS,
    ),
    _course(
        Place.LIGHTHOUSE,
        "fox",
        (9, 8),
        {12: 6, 15: 21, 25: 31, 27: 11, 32: 40, 35: 18, 43: 29, 49: 59, 53: 37, 62: 48, 70: 56},
        {5, 8, 13, 17, 22, 24, 30, 34, 38, 44, 46, 50, 54, 58, 64, 68},
        _TOADSTOOLS,
        _CHESTS,
    ),
    _course(
        Place.LIGHTHOUSE,
        "penguin",
        (8, 8),
        {4: 12, 17: 2, 21: 29, 26: 11, 35: 19, 37: 43, 41: 24, 45: 53, 48: 31, 61: 47},
        {6, 10, 13, 18, 20, 27, 32, 36, 39, 42, 49, 54, 57, 63},
        _LAMBS,
        _CHESTS,
    ),
    _course(
        Place.JUNGLE,
        "penguin",
        (9, 7),
        {5: 13, 19: 2, 24: 30, 26: 12, 32: 40, 35: 21, 43: 49, 45: 29, 52: 38, 62: 46},
        {3, 9, 11, 16, 22, 27, 31, 33, 36, 44, 48, 53, 57, 60},
        _PARROT,
    ),
    _course(
        Place.JUNGLE,
        "monkey",
        (8, 9),
        {12: 6, 14: 20, 21: 27, 26: 10, 33: 18, 37: 45, 43: 55, 46: 29, 50: 34, 60: 52, 70: 58},
        {3, 8, 13, 19, 22, 25, 28, 39, 44, 48, 51, 54, 62, 66, 69},
        _TOADSTOOLS,
        _PARROT,
    ),
    _course(
        Place.JUNGLE,
        "monkey",
        (9, 7),
        {15: 21, 17: 3, 24: 30, 26: 9, 33: 23, 37: 20, 41: 49, 46: 29, 51: 59, 55: 39},
        {2, 7, 13, 16, 22, 27, 32, 34, 38, 42, 47, 52, 57, 61},
        _CHESTS,
        _PARROT,
    ),
    _course(
        Place.CAVE,
        "monkey",
        (8, 8),
        {4: 12, 16: 2, 21: 29, 23: 6, 32: 18, 39: 24, 42: 54, 49: 35, 51: 63, 60: 52},
        {5, 8, 14, 17, 20, 27, 30, 34, 36, 43, 46, 50, 56, 61},
        _LAMBS,
        _PARROT,
    ),
    _course(
        Place.CAVE,
        "owl",
        (9, 8),
        {6: 14, 20: 4, 22: 34, 24: 8, 40: 50, 42: 26, 44: 27, 52: 38, 60: 68, 64: 48},
        {3, 9, 11, 18, 21, 25, 32, 36, 39, 45, 49, 53, 56, 59, 63, 69},
        _TOADSTOOLS,
        _CHESTS,
        _PARROT,
    ),
    _course(
        Place.CAVE,
        "owl",
        (9, 8),
        {4: 16, 19: 2, 22: 14, 24: 32, 37: 20, 40: 50, 42: 25, 55: 38, 58: 68, 63: 47},
        {6, 8, 11, 15, 21, 26, 29, 34, 39, 43, 49, 52, 57, 60, 64, 66},
        _LAMBS,
        _TOADSTOOLS,
        _PARROT,
        guest="fox",
    ),
)


def courses_in(place: Place) -> list[Course]:
    """The gentlest first."""
    return [course for course in COURSES if course.place is place]


def course_with(board: Board, rules: RivalRules) -> Course | None:
    return next((each for each in COURSES if (each.board, each.rules) == (board, rules)), None)


def usual_board(place: Place) -> Board:
    return courses_in(place)[-1].board
