"""A formula as boxes to fill in, and the LaTeX that they make.

LaTeX that has no shape here stays in its box as it was written, so any formula can be opened.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum

_DEEPEST = 12  # anything deeper stays as it was written


class Shape(Enum):
    """Its LaTeX, in which each # is a row of boxes."""

    FRACTION = r"\frac{#}{#}"
    LARGE_FRACTION = r"\dfrac{#}{#}"
    POWER = "^{#}"
    SUBSCRIPT = "_{#}"
    ROOT = r"\sqrt{#}"
    NTH_ROOT = r"\sqrt[#]{#}"
    BRACKETS = r"\left(#\right)"
    CHEMISTRY = r"\ce{#}"
    WORDS = r"\text{#}"
    GROUP = "{#}"

    @property
    def is_text(self) -> bool:
        """Its one box holds no maths, and so no other shape."""
        return self in (Shape.CHEMISTRY, Shape.WORDS)

    @property
    def is_script(self) -> bool:
        return self in (Shape.POWER, Shape.SUBSCRIPT)


@dataclass(eq=False)
class Box:
    text: str = ""


@dataclass(eq=False)
class Part:
    shape: Shape
    rows: list["Row"]


@dataclass(eq=False)
class Row:
    """There is a box before, between and after its parts, so that one can type anywhere."""

    boxes: list[Box] = field(default_factory=lambda: [Box()])
    parts: list[Part] = field(default_factory=list)

    def __iter__(self) -> Iterator[Box | Part]:
        yield self.boxes[0]
        for part, box in zip(self.parts, self.boxes[1:], strict=True):
            yield from (part, box)

    @property
    def is_empty(self) -> bool:
        return not self.parts and not self.boxes[0].text.strip()

    def add(self, other: "Row") -> None:
        self.boxes[-1].text += other.boxes[0].text
        self.boxes += other.boxes[1:]
        self.parts += other.parts


@dataclass(frozen=True)
class Place:
    box: Box
    row: Row
    owner: Part | None  # whose row that is
    outer: Row | None  # in which the owner stands


SYMBOLS = {
    "×": "times", "÷": "div", "±": "pm", "·": "cdot", "≤": "le", "≥": "ge", "≠": "ne",
    "≈": "approx", "∞": "infty", "π": "pi", "∠": "angle", "△": "triangle", "⊥": "perp",
    "∥": "parallel", "→": "to", "⇌": "rightleftharpoons", "α": "alpha", "β": "beta",
    "γ": "gamma", "θ": "theta", "λ": "lambda", "μ": "mu", "Δ": "Delta", "Ω": "Omega",
    "∈": "in", "∪": "cup", "∩": "cap", "⊂": "subset", "∑": "sum", "□": "square",
}  # fmt: skip
_NAMED = {name: sign for sign, name in SYMBOLS.items()} | {"leq": "≤", "geq": "≥", "neq": "≠"}
_IN_MATHS = {sign: f"\\{name} " for sign, name in SYMBOLS.items()} | {"°": r"^{\circ}", "−": "-"}
_IN_CHEMISTRY = str.maketrans({"→": " -> ", "⇌": " <=> ", "−": "-"})
_BRACES = r"\{(?>[^{}]|\{(?>[^{}]|\{[^{}]*+\})*+\})*+\}"
_WRITTEN_LATEX = re.compile(rf"\\[A-Za-z]+(?:\[[^]]*+\])?(?:{_BRACES})*|\\.|[_^]{_BRACES}", re.S)
_TYPED = re.compile(rf"{_WRITTEN_LATEX.pattern}|(?<=\d),(?=\d)|.", re.S)
_TOKEN = re.compile(r"\^\\circ\b|\^\{\\circ\}|\{,\}|\\left\(|\\[A-Za-z]+|\\.|.", re.S)
_PLAIN = {r"^\circ": "°", r"^{\circ}": "°", "{,}": ",", r"\%": "%", r"\$": "$", r"\#": "#"}
_OPENINGS = {re.split("[{#]", shape.value)[0] or "{": shape for shape in Shape}


def places(row: Row, owner: Part | None = None, outer: Row | None = None) -> Iterator[Place]:
    """Every box, in the order in which the formula is read."""
    for each in row:
        if isinstance(each, Box):
            yield Place(each, row, owner, outer)
        else:
            for inner in each.rows:
                yield from places(inner, each, row)


def new_part(shape: Shape, held: Row) -> Part:
    rows = [Row() for _ in range(shape.value.count("#"))]
    rows[shape is Shape.NTH_ROOT] = held
    return Part(shape, rows)


def insert(row: Row, box: Box, start: int, end: int, shape: Shape) -> Part:
    """Around the box's text from `start` to `end`. A power or a subscript follows that text."""
    before, held, after = box.text[:start], box.text[start:end], box.text[end:]
    if shape.is_script:
        is_one_thing = re.fullmatch(r"[\d.,]*|\w|\([^()]*\)", held.strip())
        before, held = before + (held if is_one_thing else f"({held})"), ""
    at, part = row.boxes.index(box), new_part(shape, Row([Box(held)]))
    box.text = before
    row.boxes.insert(at + 1, Box(after))
    row.parts.insert(at, part)
    return part


def wrapped(row: Row, shape: Shape) -> Row:
    """The whole formula within that shape, which is the new row's last part."""
    if not shape.is_script:
        return Row([Box(), Box()], [new_part(shape, row)])
    return Row([Box(), Box(), Box()], [new_part(Shape.BRACKETS, row), new_part(shape, Row())])


def unwrap(row: Row, part: Part) -> tuple[Box, int]:
    """Takes the shape away and keeps what it held. Gives the box and position where it began."""
    at = row.parts.index(part)
    rest, box = Row(row.boxes[at + 1 :], row.parts[at + 1 :]), row.boxes[at]
    position = len(box.text)
    del row.boxes[at + 1 :], row.parts[at:]
    for each in (*part.rows, rest):
        row.add(each)
    return box, position


def latex_of(row: Row, blank: str = "") -> str:
    """`blank` stands for a row that is still to be filled in."""
    latex = ""
    for each in row:
        if isinstance(each, Box):
            latex += _TYPED.sub(_in_maths, each.text)
            continue
        if each.shape.is_text and not each.rows[0].boxes[0].text:
            latex += blank and f"{{{blank}}}"
            continue
        if each.shape.is_script and not latex.strip():
            latex += "{}"
        first, *others = each.shape.value.split("#")
        latex += first
        for inner, closing in zip(each.rows, others, strict=True):
            latex += _filling(each.shape, inner, blank) + closing
    return re.sub(r"(?<=[A-Za-z]) +(?= |\Z)", "", latex)


def _filling(shape: Shape, row: Row, blank: str) -> str:
    text = row.boxes[0].text
    if shape is Shape.CHEMISTRY:
        return " ".join(text.translate(_IN_CHEMISTRY).split())
    if shape is Shape.WORDS:
        return re.sub(r"(?<!\\)[%$#&_{}]", r"\\\g<0>", text)
    return blank if row.is_empty and shape is not Shape.GROUP else latex_of(row, blank)


def _in_maths(found: re.Match[str]) -> str:
    typed = found[0]
    if typed == ",":  # between digits it is a decimal mark, with no space after it
        around = found.string[max(0, found.start() - 1) : found.end() + 1]
        return "{,}" if re.fullmatch(r"\d,\d", around) else typed
    return f"\\{typed}" if typed in ("%", "$", "#", "{", "}") else _IN_MATHS.get(typed, typed)


def row_of(latex: str, depth: int = 0) -> Row:
    row, at = Row(), 0
    latex = latex.replace("\n", " ")
    while token := _TOKEN.match(latex, at):
        text, at = token[0], token.end()
        if depth < _DEEPEST and (found := _part_at(latex, token, depth)):
            part, at = found
            row.add(Row([Box(), Box()], [part]))
        elif text in _PLAIN:
            row.boxes[-1].text += _PLAIN[text]
        elif text[1:] in _NAMED:
            row.boxes[-1].text += _NAMED[text[1:]]
            at += latex.startswith(" ", at)
        else:
            written = _WRITTEN_LATEX.match(latex, token.start()) or token
            row.boxes[-1].text += written[0]
            at = written.end()
    return row


def _part_at(latex: str, token: re.Match[str], depth: int) -> tuple[Part, int] | None:
    shape, at = _OPENINGS.get(token[0]), token.end()
    if shape is None:
        return None
    if shape is Shape.ROOT and latex.startswith("[", at):
        shape = Shape.NTH_ROOT
    at = token.start() if shape in (Shape.GROUP, Shape.BRACKETS) else at
    rows = []
    for number in range(shape.value.count("#")):
        if not (found := _argument(latex, at, shape, number)):
            return None
        inside, at = found
        if shape is Shape.WORDS:
            if re.search(r"(?<!\\)[${]", inside):  # maths within the words
                return None
            inside = re.sub(r"\\([%$#&_{}])", r"\1", inside)
        rows.append(Row([Box(inside)]) if shape.is_text else row_of(inside, depth + 1))
    return Part(shape, rows), at


def _argument(latex: str, at: int, shape: Shape, number: int) -> tuple[str, int] | None:
    """What the next brackets hold, or else the one sign that stands there; and where it ends."""
    opening, closing = r"\{", r"\}"
    if shape is Shape.BRACKETS:
        opening, closing = r"\\left(?![a-z]).", r"\\right(?![a-z])."
    elif shape is Shape.NTH_ROOT and number == 0:
        opening, closing = r"\[", r"\]"
    if not (first := re.compile(rf" *{opening}").match(latex, at)):
        sign = re.compile(r" *(\\[A-Za-z]++(?![{[])|[^\\{}])").match(latex, at)
        return (sign[1], sign.end()) if sign else None
    depth = 1
    for mark in re.compile(rf"({opening})|({closing})|\\.").finditer(latex, first.end()):
        depth += bool(mark[1]) - bool(mark[2])
        if not depth:
            is_paired = shape is not Shape.BRACKETS or mark[0].endswith(")")
            return (latex[first.end() : mark.start()], mark.end()) if is_paired else None
    return None
