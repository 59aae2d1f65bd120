"""What every kind of picture question is made of."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from qtgames.banks.early import drawing
from qtgames.content.pictures.adding import add_picture
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.content import Content, Picture

OPTIONS = 4


class Asked(NamedTuple):
    expression: str  # in no language
    category: Category
    text: str
    picture: Picture
    options: Sequence[Content]  # the right one first
    explanation: str = ""


@cache
def described(svg: bytes, description: str) -> Picture:
    return add_picture(svg, description)


def option(part: str, description: str) -> Content:
    return Content.of([described(drawing.rows_of([part]), description)])
