"""The words of each place's story. Its pictures tell the same to a child who cannot read."""

from typing import NamedTuple

from qtgames.messages import translate
from qtgames.rules.modes.places import Place


class Tale(NamedTuple):
    wish: str
    ending: str
    joining: str


def tale_of(place: Place) -> Tale:
    return {
        Place.MEADOW: Tale(
            translate("journey", "Let’s build a fair!"),
            translate("journey", "The fair is open!"),
            translate("journey", "The pony is coming with you."),
        ),
        Place.WOOD: Tale(
            translate("journey", "Light up my wood!"),
            translate("journey", "The wood is full of light!"),
            translate("journey", "The hedgehog is coming with you."),
        ),
        Place.LIGHTHOUSE: Tale(
            translate("journey", "Build the lighthouse!"),
            translate("journey", "The ship has found its way home!"),
            translate("journey", "The seal is coming with you."),
        ),
        Place.JUNGLE: Tale(
            translate("journey", "Let’s start a band!"),
            translate("journey", "The band is playing!"),
            translate("journey", "The elephant is coming with you."),
        ),
        Place.CAVE: Tale(
            translate("journey", "Help the egg hatch!"),
            translate("journey", "The egg has hatched!"),
            translate("journey", "The baby dragon is coming with you."),
        ),
    }[place]


class Plea(NamedTuple):
    trouble: str
    answer: str


def plea_of(place: Place) -> Plea:
    """Made at the party of the place before, so the first place has none."""
    return {
        Place.WOOD: Plea(
            translate("journey", "Help! My wood has gone dark."),
            translate("journey", "Help the hedgehog!"),
        ),
        Place.LIGHTHOUSE: Plea(
            translate("journey", "Help! A ship is lost at sea."),
            translate("journey", "Help the seal!"),
        ),
        Place.JUNGLE: Plea(
            translate("journey", "Help! My jungle has no music."),
            translate("journey", "Help the elephant!"),
        ),
        Place.CAVE: Plea(
            translate("journey", "Help! My egg is too cold to hatch."),
            translate("journey", "Help the dragon!"),
        ),
    }[place]
