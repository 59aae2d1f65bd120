"""The kinds that take a close look: the odd one out, shadows, sizes, colours and halves."""

from collections.abc import Iterator
from itertools import permutations, product
from random import Random

from qtgames.banks.early import drawing
from qtgames.banks.early.asked import OPTIONS, Asked, described, option
from qtgames.banks.early.drawing import COLOURS, Colour
from qtgames.banks.early.things import ANIMALS, FAMILIES, FOODS, OTHERS, PAINTABLE, VEHICLES, Thing
from qtgames.conventions import list_text
from qtgames.messages import translate
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.content import Content

_EACH = 10  # questions of a kind, at one level
# Of the whole size, from the smallest up. The nearer they are, the harder.
_SCALES = {
    Category.EASY: (0.3, 0.45, 0.6, 1),
    Category.MODERATE: (0.3, 0.55, 0.75, 1),
    Category.DIFFICULT: (0.52, 0.68, 0.84, 1),
}


def _plain(thing: Thing) -> Content:
    return option(thing.part, thing.label)


def _painted(thing: Thing, colour: Colour) -> Content:
    """On a wide card, which hides most of its button's own colour."""
    svg = drawing.alone(thing.painted(colour))
    return Content.of([described(svg, list_text([thing.label, colour.label]))])


def _with_others(chance: Random, category: Category) -> Iterator[tuple[Thing, ...]]:
    """A thing and three more, which above Easy are of its own family."""
    is_close = category is not Category.EASY
    for thing in tuple(Thing)[category - 1 :: len(Category)]:  # each level has its own
        family = next((each for each in FAMILIES if thing in each), OTHERS)
        others = [each for each in Thing if each is not thing and (each in family) == is_close]
        yield thing, *chance.sample(others, OPTIONS - 1)


def odd_one_out(chance: Random) -> Iterator[Asked]:
    """By what it is, then by its colour, and then by its family."""
    cue = described(drawing.the_odd_one(), translate("early", "Six shapes. The odd one is ringed."))
    text = translate("early", "Which is the odd one out?")
    for odd, usual in chance.sample(list(permutations(PAINTABLE, 2)), _EACH):
        options = map(_painted, (odd, usual, usual, usual), chance.sample(COLOURS, OPTIONS))
        why = translate("early", "The others are all the same thing.")
        yield Asked(f"odd {odd.name} among {usual.name}", Category.EASY, text, cue, [*options], why)
    for first, rest in chance.sample(list(permutations(range(len(COLOURS)), 2)), _EACH):
        paints = COLOURS[first], *[COLOURS[rest]] * (OPTIONS - 1)
        options = map(_painted, chance.sample(PAINTABLE, OPTIONS), paints)
        why = translate("early", "The others are all the same colour.")
        asks = translate("early", "Which is a different colour?")
        yield Asked(f"odd {first} among {rest}", Category.MODERATE, asks, cue, [*options], why)
    reasons = {
        ANIMALS: translate("early", "The others are all animals."),
        FOODS: translate("early", "The others are all things to eat."),
        VEHICLES: translate("early", "The others are all things to ride in."),
    }
    for family, strangers in permutations(FAMILIES, 2):
        # A child may well have eaten fish or duck.
        for odd in chance.sample([each for each in strangers if each not in ANIMALS[:2]], 2):
            things = odd, *chance.sample(family, OPTIONS - 1)
            name = f"odd {odd.name} in family {FAMILIES.index(family)}"
            yield Asked(
                name, Category.DIFFICULT, text, cue, [*map(_plain, things)], reasons[family]
            )


def shadows(chance: Random) -> Iterator[Asked]:
    for category in Category:
        degrees = 40 if category is Category.DIFFICULT else 0
        for things in _with_others(chance, category):
            part = drawing.turned(things[0].shadow, degrees)
            yield Asked(
                f"shadow {things[0].name} {category:d}",
                category,
                translate("early", "Whose shadow is this?"),
                described(drawing.alone(part), translate("early", "A shadow.")),
                [_plain(each) for each in things],
                translate("early", "A shape stays the same when it is turned.") if degrees else "",
            )


def sizes(chance: Random) -> Iterator[Asked]:
    texts = {
        (False, True): translate("early", "Which is the biggest?"),
        (False, False): translate("early", "Which is the smallest?"),
        (True, True): translate("early", "Which is the longest?"),
        (True, False): translate("early", "Which is the shortest?"),
    }
    for category, scales in _SCALES.items():
        for number, thing in enumerate(chance.sample(list(Thing), _EACH)):
            is_length, is_most = number % 3 == 2, category is Category.EASY or number % 2 == 0
            name = translate("early", "pencil") if is_length else thing.label
            colour = COLOURS[number % len(COLOURS)]
            options = [
                option(
                    drawing.pencil(scale, colour)
                    if is_length
                    else drawing.sized(thing.part, scale),
                    translate("early", "{thing}, size {size}").format(thing=name, size=size),
                )
                for size, scale in enumerate(scales, 1)
            ]
            cue = drawing.the_extreme(is_length=is_length, is_most=is_most)
            yield Asked(
                f"size {category:d} {number}",
                category,
                texts[is_length, is_most],
                described(cue, translate("early", "Three sizes. One is ringed.")),
                options[::-1] if is_most else options,
            )


def colours(chance: Random) -> Iterator[Asked]:
    """At Difficult the colour is shown on a thing, and that thing is also a wrong option."""
    for category, colour, turn in product(Category, COLOURS, range(2)):
        paints = colour, *chance.sample([each for each in COLOURS if each != colour], OPTIONS - 1)
        things = chance.sample(PAINTABLE, OPTIONS)
        if category is Category.EASY:
            things = things[:1] * OPTIONS
        part, said = drawing.splash(colour), translate("early", "A splash of paint.")
        if category is Category.DIFFICULT:
            part, said = things[1].painted(colour), things[1].label
        yield Asked(
            f"colour {COLOURS.index(colour)} {category:d} {turn}",
            category,
            translate("early", "Which is the same colour?"),
            described(drawing.alone(part), said),
            list(map(_painted, things, paints)),
            translate("early", "The colour is {colour}.").format(colour=colour.label),
        )


def halves(chance: Random) -> Iterator[Asked]:
    """At Difficult both the thing and its colour must fit."""
    for category in Category:
        casts = [
            [(each.part, each.label) for each in things]
            for things in _with_others(chance, category)
        ]
        if category is Category.DIFFICULT:
            casts = [
                [
                    (thing.painted(colour), list_text([thing.label, colour.label]))
                    for thing, colour in product(pair, chance.sample(COLOURS, 2))
                ]
                for pair in list(permutations(PAINTABLE, 2))[::2]
            ]
        for number, cast in enumerate(casts):
            half = drawing.alone(drawing.left_half(cast[0][0]))
            yield Asked(
                f"half {category:d} {number}",
                category,
                translate("early", "Find the other half."),
                described(half, translate("early", "Half of a picture.")),
                [option(drawing.right_half(part), name) for part, name in cast],
            )
