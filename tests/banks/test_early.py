"""Works out each picture question from its drawings, apart from the code that makes its key."""

import re
from collections import Counter
from functools import cache
from xml.etree import ElementTree

import pytest

from qtgames.banks.builtin import builtin_banks
from qtgames.banks.drill_names import Topic
from qtgames.banks.early.drawing import COLOURS
from qtgames.banks.early.things import FAMILIES, PAINTABLE, Thing
from qtgames.content.pictures import store
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.selection import Selection, topic_key


@pytest.fixture(scope="module")
def bank(display):
    return builtin_banks()["ages-4-6"].load()


@cache
def root(content):
    (picture,) = content.pictures
    return ElementTree.fromstring(store.read(picture))


def cells(content):
    return root(content).findall("{*}g")


def lines(element):
    """Its drawing, whatever its colours, size and place."""
    return frozenset(
        (each.tag, *map(each.get, ("d", "cx", "cy", "x", "y")))
        for each in element.iter()
        if each.get("fill")
    )


def outlines(content):
    return [lines(cell) for cell in cells(content)]


def dots(content):
    return len(root(content).findall(".//{*}circle"))


def paints(content):
    return {each.get("fill") for each in root(content).iter()} & {each.main for each in COLOURS}


@cache
def drawings():
    svg = "<svg xmlns='http://www.w3.org/2000/svg'>{}</svg>"
    return {thing: lines(ElementTree.fromstring(svg.format(thing.part))) for thing in Thing}


def thing_in(content):
    (thing,) = (thing for thing, own in drawings().items() if own <= outlines(content)[0])
    return thing


def family_of(content):
    return next(family for family in FAMILIES if thing_in(content) in family)


def is_odd(_, option, options):
    """The first of these in which three agree decides."""
    is_painted = all(thing_in(each) in PAINTABLE for each in options)
    for trait in (thing_in, paints) if is_painted else (family_of,):
        traits = list(map(trait, options))
        if max(map(traits.count, traits)) == 3:
            return traits.count(trait(option)) == 1
    return False


def size(content):
    """A thing's scale, or where a pencil's point is."""
    inner = cells(content)[0][0]
    if scale := re.search(r"scale\((.*)\)", inner.get("transform", "")):
        return float(scale[1])
    return float(cells(content)[0][-1].get("cx"))


def is_extreme(body, option, options):
    is_most = len(cells(body)[-1]) == 2  # with its ring
    assert is_most == bool(re.search("biggest|longest", body.text))
    return option is (max if is_most else min)(options, key=size)


def left_over(body):
    return outlines(body).count(min(outlines(body), key=len))


def missing(body):
    row = [cell.findtext("{*}text") for cell in cells(body)]
    (first, low), *_, (last, high) = ((at, int(each)) for at, each in enumerate(row) if each)
    return low + (row.index(None) - first) * (high - low) / (last - first)


def next_in(row):
    """The shortest part that is shown to repeat decides."""
    period = next(size for size in range(1, len(row)) if row[size:] == row[:-size])
    assert len(row) - period >= 2
    return row[-period]


IS_RIGHT = {
    Topic.COUNTING: lambda body, option, _: dots(option) == len(cells(body)),
    Topic.PIPS: lambda body, option, _: dots(option) == dots(body) - 1,  # the ? has a dot
    Topic.MORE: lambda _, option, all_: len(cells(option)) == max(len(cells(o)) for o in all_),
    Topic.SHAPES: lambda body, option, _: outlines(option) == outlines(body),
    Topic.PATTERNS: lambda body, option, _: outlines(option) == [next_in(outlines(body)[:-1])],
    Topic.TAKING: lambda body, option, _: dots(option) == left_over(body),
    Topic.MISSING_NUMBER: lambda body, option, _: dots(option) == missing(body),
    Topic.ODD_ONE: is_odd,
    Topic.SHADOWS: lambda body, option, _: outlines(option) == outlines(body),
    Topic.SIZES: is_extreme,
    Topic.COLOURS: lambda body, option, _: paints(option) == paints(body),
    Topic.HALVES: lambda body, option, _: (
        (thing_in(option), paints(option)) == (thing_in(body), paints(body))
    ),
}


def test_the_key_and_no_other_option_fits_the_pictures(bank):
    for question in bank:
        is_right, options = IS_RIGHT[topic_key(question)], question.key.options
        fitting = [at for at, each in enumerate(options) if is_right(question.body, each, options)]
        assert (fitting, len(set(options))) == ([question.key.right], 4), question.id


def test_a_figure_agrees_with_the_dots_under_it(bank):
    numbers = [each for question in bank for each in question.key.options if len(each.parts) > 1]
    assert numbers
    assert all(each.parts[0].text.strip() == str(dots(each)) for each in numbers)


def test_each_kind_comes_at_each_level_and_no_question_twice(bank):
    counts = Counter((topic_key(question), question.category) for question in bank)
    assert min(counts[topic, category] for topic in IS_RIGHT for category in Category) >= 9
    assert len({question.id for question in bank}) == len(set(bank)) == len(bank)


def test_every_picture_is_described_and_none_is_ever_typed(bank):
    assert all(picture.description for question in bank for picture in question.pictures)
    assert Selection("ages-4-6", typed=True).among(bank) == list(bank)
