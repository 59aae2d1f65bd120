"""The kinds that ask for a shape, or for what comes next."""

from collections.abc import Iterator
from itertools import cycle, islice, permutations, product
from random import Random

from qtgames.banks.early import drawing
from qtgames.banks.early.asked import OPTIONS, Asked, described, option
from qtgames.banks.early.drawing import COLOURS, Shape
from qtgames.banks.early.things import FAMILIES, Thing
from qtgames.conventions import list_text
from qtgames.messages import translate
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.content import Content

_PLAIN_SHAPES = tuple(Shape)[:5]
# The repeating part of a pattern, and the lengths that are shown of it.
_PATTERNS = {
    Category.EASY: (("AB", (4, 5)),),
    Category.MODERATE: (("ABC", (5, 6)), ("AAB", (6,))),
    Category.DIFFICULT: (("ABB", (7,)), ("AABB", (7,)), ("ABAC", (7,))),
}


def _figure(kind: Shape, tint: int, degrees: int = 0) -> Content:
    return option(drawing.shape(kind, COLOURS[tint % len(COLOURS)], degrees), kind.label)


def _bead(shape: Shape, family: tuple[Thing, ...] | None) -> tuple[str, str]:
    """Its drawing and its name. A shape has its own colour, so either shows the pattern."""
    place = _PLAIN_SHAPES.index(shape)
    if family:
        return family[place].part, family[place].label
    return drawing.shape(shape, COLOURS[place]), shape.label


def shapes(chance: Random) -> Iterator[Asked]:
    """A square is a rectangle too, and a circle an oval, so they are never the wrong options."""
    also = {Shape.RECTANGLE: Shape.SQUARE, Shape.OVAL: Shape.CIRCLE}
    for category in Category:
        pool = _PLAIN_SHAPES if category is Category.EASY else tuple(Shape)
        for kind, turn in product(pool, range(2 if category is Category.EASY else 1)):
            others = [each for each in pool if each not in (kind, also.get(kind))]
            kinds, tint = (kind, *chance.sample(others, OPTIONS - 1)), chance.randrange(5)
            degrees = 35 if category is Category.DIFFICULT else 0
            yield Asked(
                f"shape {kind.name.lower()} {category:d} {turn}",
                category,
                translate("early", "Find the shape: {shape}.").format(shape=kind.label),
                described(
                    drawing.alone(drawing.hole(kind)), translate("early", "A dotted outline.")
                ),
                [_figure(each, tint + place, degrees) for place, each in enumerate(kinds)],
                translate("early", "A shape stays the same when it is turned.") if degrees else "",
            )


def patterns(chance: Random) -> Iterator[Asked]:
    families = cycle((None, *FAMILIES, None))
    for category, patterns in _PATTERNS.items():
        shown = [(unit, length) for unit, lengths in patterns for length in lengths]
        casts = chance.sample(list(permutations(_PLAIN_SHAPES, OPTIONS)), 12)
        for number, (cast, (unit, length)) in enumerate(zip(casts, cycle(shown))):
            family = next(families)
            beads = [_bead(each, family) for each in cast]
            repeated = [beads[ord(letter) - ord("A")] for letter in unit]
            *row, right = islice(cycle(repeated), length + 1)
            beads.sort(key=lambda each: each is not right)
            yield Asked(
                f"pattern {unit} {length} {number}",
                category,
                translate("early", "What comes next?"),
                described(
                    drawing.rows_of([*(part for part, _ in row), drawing.UNKNOWN]),
                    list_text(name for _, name in row),
                ),
                [option(*each) for each in beads],
                translate("early", "Again and again: {shapes}.").format(
                    shapes=list_text(name for _, name in repeated)
                ),
            )
