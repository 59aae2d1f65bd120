"""A content as words to say, or as one line for a list."""

from qtgames.content.formulas.finding import Formula, split_formulas
from qtgames.messages import translate
from qtgames.rules.questions.content import Content


def spoken(content: Content) -> str:
    return one_line(content)


def one_line(content: Content) -> str:
    return readable(content.text) or (translate("formulas", "(picture)") if content else "")


def readable(text: str) -> str:
    pieces = split_formulas(text)
    return "".join(piece.source if isinstance(piece, Formula) else piece for piece in pieces)
