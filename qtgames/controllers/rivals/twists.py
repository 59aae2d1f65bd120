"""What is said about each twist of a race, and about each find."""

from qtgames.messages import translate
from qtgames.rules.rivals.house_rules import CHEST, FLOCK, FLOCK_BONUS, LAMB, PARROT_LOADS, Twist
from qtgames.rules.rivals.pieces import Bag, Find
from qtgames.views.kit.notes import Note


def tip(twist: Twist) -> str:
    """Under its picture, before the race."""
    return {
        Twist.LAMBS: translate("rivals", "Stop on a lamb, and it follows you. Bring three home!"),
        Twist.TOADSTOOLS: translate("rivals", "A toadstool bounces you as far again."),
        Twist.CHESTS: translate("rivals", "Pick up a key. It opens a chest further on."),
        Twist.PARROT: translate("rivals", "Catch the parrot before your rival does!"),
    }[twist]


def note(twist: Twist) -> Note:
    """For Help."""
    glyph, text = {
        Twist.LAMBS: (
            "lamb",
            translate(
                "rivals",
                "A lamb follows the first to stop on it. At the finish each gives {lamb} diamonds, "
                "and a flock of {flock} gives {bonus} more.",
            ),
        ),
        Twist.TOADSTOOLS: (
            "toadstool",
            translate("rivals", "Throw a 3 onto a toadstool, and it bounces you 3 more."),
        ),
        Twist.CHESTS: (
            "key",
            translate(
                "rivals",
                "Stop on a key, and later on a chest. Each key opens one, for {chest} diamonds.",
            ),
        ),
        Twist.PARROT: (
            "feather",
            translate(
                "rivals",
                "It lands just ahead of whoever is next. Stop on it to take its diamonds, which "
                "grow by one each round, up to {most}.",
            ),
        ),
    }[twist]
    text = text.format(
        lamb=LAMB, flock=FLOCK, bonus=FLOCK_BONUS, chest=CHEST, most=PARROT_LOADS[-1]
    )
    return Note(glyph, twist.label, text)


def news(twist: Twist) -> str:
    """A rival's greeting, on the course that brings it in."""
    return {
        Twist.LAMBS: translate("rivals", "The gate was open, and the lambs got out!"),
        Twist.TOADSTOOLS: translate("rivals", "These toadstools bounce better than I do!"),
        Twist.CHESTS: translate("rivals", "Ahoy! The tide has washed up treasure."),
        Twist.PARROT: translate("rivals", "That parrot has stolen some diamonds!"),
    }[twist]


def found(find: Find, bag: Bag) -> str:
    """The caller fills in `{diamonds}`."""
    if find is Find.LAMB and bag.lambs == FLOCK:
        return translate("rivals", "A whole flock! Now bring it home.")
    return {
        Find.LAMB: translate("rivals", "Baa! A lamb follows you."),
        Find.KEY: translate("rivals", "A key! Now find a chest."),
        Find.CHEST: translate("rivals", "It opens! {diamonds}!"),
        Find.LOCKED_CHEST: translate("rivals", "Locked. It needs a key."),
        Find.PARROT: translate("rivals", "Caught! {diamonds}!"),
    }[find]


def cheer(find: Find) -> str:
    """A rival's, at a person's find."""
    return {
        Find.LAMB: translate("rivals", "Aww, it likes you!"),
        Find.KEY: translate("rivals", "I wonder what that opens."),
        Find.CHEST: translate("rivals", "Look at all that treasure!"),
        Find.LOCKED_CHEST: translate("rivals", "What could be inside?"),
        Find.PARROT: translate("rivals", "What a catch!"),
    }[find]


def boast(find: Find) -> str:
    """A rival's, at its own."""
    return {
        Find.LAMB: translate("rivals", "Come along, little lamb!"),
        Find.KEY: translate("rivals", "A key for me!"),
        Find.CHEST: translate("rivals", "Click! This chest is mine."),
        Find.LOCKED_CHEST: translate("rivals", "Locked! And I have no key."),
        Find.PARROT: translate("rivals", "Got you, parrot!"),
    }[find]
