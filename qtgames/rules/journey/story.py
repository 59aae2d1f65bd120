"""What the finished stops have brought to each place. It all follows from the stars."""

from qtgames.rules.journey.stops import PLACES, Stop, stops_in
from qtgames.rules.journey.travels import Travels
from qtgames.rules.modes.places import Place


def gifts_in(place: Place, travels: Travels) -> int:
    """Each finished stop brings one thing to its place, and they come in order."""
    return max((stop.position + 1 for stop in travels.stars if stop.place is place), default=0)


def ends_place(stop: Stop) -> bool:
    return stop == stops_in(stop.place)[-1]


def friends_of(travels: Travels) -> list[Place]:
    """Each finished place has a friend who comes along."""
    return [place for place in PLACES if stops_in(place)[-1] in travels.stars]


def place_in_need(after: Place | None, travels: Travels) -> Place | None:
    """The place after that one, if the Journey goes on there."""
    stop = travels.furthest
    is_next = stop.page > 0 and PLACES[stop.page - 1] is after
    return stop.place if is_next and not travels.is_complete else None
