"""The kinds that ask how many."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from random import Random

from qtgames.banks.early import drawing
from qtgames.banks.early.asked import OPTIONS, Asked, described
from qtgames.banks.early.drawing import COLOURS
from qtgames.banks.early.things import COUNTABLE, Thing
from qtgames.conventions import conventions, list_text
from qtgames.messages import translate
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.content import Content, Words

# How many there were, and how many go.
_TAKEN = {
    Category.EASY: ((2, 1), (3, 1), (3, 2), (4, 1), (4, 2), (4, 3), (5, 1), (5, 2), (5, 4)),
    Category.MODERATE: ((5, 3), (6, 1), (6, 2), (6, 3), (6, 4), (7, 1), (7, 2), (7, 3), (7, 5)),
    Category.DIFFICULT: tuple(product((8, 9, 10), (2, 3, 4, 5))),
}
# Rows of numbers, and the places in them that are hidden in turn.
_ROWS = {
    Category.EASY: ((range(1, 5), range(2, 6), range(1, 6)), (1, 2, 3)),
    Category.MODERATE: ((range(3, 8), range(4, 9), range(6, 11)), (1, 2, 4)),
    Category.DIFFICULT: (
        (range(5, 0, -1), range(8, 3, -1), range(10, 5, -1), range(8, 13)),
        (0, 2, 3),
    ),
}


def _by_size(number: int, easy: int, moderate: int) -> Category:
    return Category(1 + (number > easy) + (number > moderate))


def _numbers(chance: Random, right: int) -> list[Content]:
    """Neighbours, as a child who miscounts is one or two out."""
    lowest = chance.randint(max(1, right - OPTIONS + 1), right)
    values = sorted(range(lowest, lowest + OPTIONS), key=lambda value: value != right)
    return [
        Content.of(
            [Words(str(value)), described(drawing.dots(value, max(values)), _dots_text(value))]
        )
        for value in values
    ]


def _dots_text(count: int) -> str:
    return translate("early", "{count} dots", "{count} dot", count)


def _gems_text(count: int) -> str:
    return translate("early", "{count} gems", "{count} gem", count)


def _one_by_one(thing: Thing, count: int) -> str:
    """So that a child who cannot see them can count them too."""
    return list_text([thing.label] * count)


def _counted(first: int, last: int) -> str:
    return list_text(map(str, range(first, last + 1)))


def counting(chance: Random) -> Iterator[Asked]:
    for count, across in product(range(1, 13), (3, 4, 5)):
        if across == 3:
            part = drawing.gem(COLOURS[count % len(COLOURS)])
            text = translate("early", "How many gems?")
            said = " ".join([translate("early", "Gem.")] * count)
        else:
            thing = COUNTABLE[7 * (2 * count + across) % len(COUNTABLE)]
            part, said = thing.part, _one_by_one(thing, count)
            text = translate("early", "How many can you see?")
        svg = drawing.rows_of([part] * count, min(across if count < 10 else across + 1, count))
        yield Asked(
            f"count {count} by {across}",
            _by_size(count, 4, 8),
            text,
            described(svg, said),
            _numbers(chance, count),
            translate("early", "Count them: {numbers}.").format(numbers=_counted(1, count)),
        )


def pips(chance: Random) -> Iterator[Asked]:
    for first, second in product(range(1, 7), repeat=2):
        parts = drawing.die(first), drawing.PLUS, drawing.die(second)
        said = translate("early", "Two dice, with {first} and {second}.")
        larger, total = max(first, second), first + second
        yield Asked(
            f"pips {first} and {second}",
            _by_size(total, 5, 8),
            translate("early", "How many dots in all?"),
            described(
                drawing.rows_of([*parts, drawing.EQUALS, drawing.UNKNOWN]),
                said.format(first=_dots_text(first), second=_dots_text(second)),
            ),
            _numbers(chance, total),
            translate("drills", "Count on from {start}: {numbers}.").format(
                start=larger, numbers=_counted(larger + 1, total)
            ),
        )


def more(chance: Random) -> Iterator[Asked]:
    """The nearer the largest is to the next, the more it takes counting."""
    cue = described(drawing.the_most(), translate("early", "Three heaps. The largest is ringed."))
    for category, lead in zip(Category, (4, 2, 1), strict=True):
        for most, tint in product(range(7, 11), range(3)):
            rest = chance.sample(range(1, most - lead), 2)
            thing = COUNTABLE[7 * (3 * most + tint + 4 * lead) % len(COUNTABLE)]
            part = thing.part if tint else drawing.gem(COLOURS[most % len(COLOURS)])
            say = partial(_one_by_one, thing) if tint else _gems_text
            heaps = (
                described(drawing.rows_of([part] * count, 5, 2), say(count))
                for count in (most, most - lead, *rest)
            )
            yield Asked(
                f"most {most} by {lead} in {tint}",
                category,
                translate("early", "Which has more than the others?"),
                cue,
                [Content.of([heap]) for heap in heaps],
                translate("early", "{most} is more than {next}.").format(
                    most=most, next=most - lead
                ),
            )


def taking_away(chance: Random) -> Iterator[Asked]:
    for category, sums in _TAKEN.items():
        for (count, taken), thing in zip(sums, chance.sample(COUNTABLE, len(sums)), strict=True):
            left = count - taken
            parts = [thing.part] * left + [drawing.crossed_out(thing.part)] * taken
            said = translate("early", "In all: {count}. Crossed out: {taken}.")
            why = translate("early", "{count} take away {taken} leaves {left}.")
            yield Asked(
                f"take {taken} from {count}",
                category,
                translate("early", "How many are left?"),
                described(
                    drawing.rows_of(parts, min(count, 5)), said.format(count=count, taken=taken)
                ),
                _numbers(chance, left),
                why.format(count=count, taken=taken, left=left),
            )


def missing_number(chance: Random) -> Iterator[Asked]:
    for category, (rows, gaps) in _ROWS.items():
        for row, gap in product(rows, gaps):
            parts = [drawing.number_card(number) for number in row]
            said = list(map(str, row))
            parts[gap], said[gap] = drawing.UNKNOWN, "?"
            yield Asked(
                f"row {row[0]} to {row[-1]} without {row[gap]}",
                category,
                translate("early", "Which number is missing?"),
                described(drawing.rows_of(parts), list_text(said)),
                _numbers(chance, row[gap]),
                conventions().comma.join(map(str, row)),  # no mark to turn it from the cards' order
            )
