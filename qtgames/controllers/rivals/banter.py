"""What each rival says about how the race stands. It boasts of itself, and never mocks."""

from typing import NamedTuple

from qtgames.messages import translate
from qtgames.rules.rivals.cast import Rival


class Banter(NamedTuple):
    ahead: tuple[str, ...]
    level: tuple[str, ...]
    behind: tuple[str, ...]


def banter_of(rival: Rival) -> Banter:
    return {
        "chick": Banter(
            (
                translate("rivals", "Look at me! Tiny legs, and in front!"),
                translate("rivals", "Am I winning? Somebody tell my mum!"),
            ),
            (
                translate("rivals", "Beak to beak! Cheep!"),
                translate("rivals", "I am close enough to tickle you."),
            ),
            (
                translate("rivals", "Wait! I only got these legs today!"),
                translate("rivals", "Just you wait until I can fly."),
            ),
        ),
        "frog": Banter(
            (
                translate("rivals", "Hop along! The flies are tastier up here."),
                translate("rivals", "Shall I save you a lily pad?"),
            ),
            (
                translate("rivals", "Anyone for leapfrog?"),
                translate("rivals", "One hop between us. Ribbit!"),
            ),
            (
                translate("rivals", "I am not slow. I am saving my big jump."),
                translate("rivals", "Are you sure you are not a frog?"),
            ),
        ),
        "fox": Banter(
            (
                translate("rivals", "How does my tail look from back there?"),
                translate("rivals", "Catch me if you can!"),
            ),
            (
                translate("rivals", "There is only a whisker in it."),
                translate("rivals", "Fancy meeting you here!"),
            ),
            (
                translate("rivals", "Being behind is part of my cunning plan."),
                translate("rivals", "Do not look round. I am sneaking up."),
            ),
        ),
        "penguin": Banter(
            (
                translate("rivals", "Not bad for a bird who cannot fly!"),
                translate("rivals", "I am dressed for the podium already."),
            ),
            (
                translate("rivals", "Flipper to flipper!"),
                translate("rivals", "Budge up! This is my iceberg."),
            ),
            (
                translate("rivals", "If this were ice, I would be miles ahead."),
                translate("rivals", "I only stopped for a fish."),
            ),
        ),
        "monkey": Banter(
            (
                translate("rivals", "Look, no hands! And still in front!"),
                translate("rivals", "I have time for a banana. Or two."),
            ),
            (
                translate("rivals", "Monkey see, monkey do!"),
                translate("rivals", "Oi! That is my tail you are standing on."),
            ),
            (
                translate("rivals", "Upside down, it looks as if I am winning."),
                translate("rivals", "Swap you a banana for your place?"),
            ),
        ),
        "owl": Banter(
            (
                translate("rivals", "Hoo is in front? Oh, it is me."),
                translate("rivals", "Wake me when you get here."),
            ),
            (
                translate("rivals", "Great minds race alike."),
                translate("rivals", "I have my eye on you. Both, in fact."),
            ),
            (
                translate("rivals", "This was not in any of my books."),
                translate("rivals", "My feathers are not ruffled. Not at all."),
            ),
        ),
    }[rival.key]
