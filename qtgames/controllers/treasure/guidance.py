"""How much a hunt helps its players. `stop` is None away from the Journey."""

from collections.abc import Sequence

from qtgames.games.journey import twists_before
from qtgames.games.treasure import TREASURE
from qtgames.rules.journey.stops import PLACES, Stop
from qtgames.rules.modes.places import Place
from qtgames.rules.players.ages import AgeBand
from qtgames.rules.setup import GameSetup
from qtgames.rules.treasure.house_rules import TreasureRules, Twist
from qtgames.rules.treasure.state import TreasureState
from qtgames.rules.treasure.wording import new_twist


def gentle_seats(setup: GameSetup, ages: Sequence[AgeBand | None], stop: Stop | None) -> list[int]:
    """Those of the youngest, and all seats in the preset that is made for them."""
    are_all = not stop and setup.rules == TREASURE.preset("first steps").rules
    return [seat for seat, age in enumerate(ages) if are_all or age is AgeBand.FOUR_TO_SIX]


def needs_start_card(stop: Stop | None) -> bool:
    """On the Journey, only the first hunt says how it goes."""
    return not stop or stop.number == 1


def twist_to_introduce(state: TreasureState, stop: Stop | None) -> Twist | None:
    """On the Journey, each has its card at one stop only."""
    twist = new_twist(state)
    return None if stop and twist in twists_before(stop) else twist


def has_rich_gold(rules: TreasureRules, stop: Stop | None) -> bool:
    """Where the Journey first shows the golden gem."""
    return bool(stop and rules.golden_gem and Twist.GOLDEN_GEM not in twists_before(stop))


def friend_home(rules: TreasureRules, stop: Stop | None) -> Place | None:
    """The place whose friend comes along: the one before. A leap needs a friend anywhere."""
    page = PLACES.index(rules.place)
    return PLACES[max(0, page - 1)] if rules.leap or (stop and page) else None
