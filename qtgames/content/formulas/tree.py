"""What a formula is made of. LaTeX and MathML are both read into this, and all else reads this."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

LONGEST_LATEX = 1_000  # characters
LONGEST_MATHML = 10_000
DEEPEST = 12  # fractions, roots, powers and groups inside one another
MOST_PARTS = 800  # symbols, fractions, cells and so on
MOST_ROWS = 40
_DEEPEST_PAIRED = 3  # plain brackets further in than this keep their size


class Fault(Enum):
    TOO_LONG = auto()
    TOO_DEEP = auto()
    TOO_MANY_PARTS = auto()
    TOO_MANY_ROWS = auto()
    EMPTY = auto()
    BRACES = auto()
    UNKNOWN_COMMAND = auto()
    UNKNOWN_COLOUR = auto()
    UNPAIRED = auto()
    INCOMPLETE = auto()
    DOUBLE_SCRIPT = auto()
    NOT_XML = auto()
    UNKNOWN_ELEMENT = auto()


class FormulaError(Exception):
    """It is worded only when shown, so that one in a cache follows the language."""

    def __init__(self, fault: Fault, name: str = "") -> None:
        super().__init__(fault, name)
        self.fault = fault
        self.name = name


class Role(Enum):
    """It decides the space around a symbol."""

    ORDINARY = auto()
    NUMBER = auto()
    FUNCTION = auto()  # sin
    LARGE = auto()  # ∑
    BINARY = auto()  # +
    RELATION = auto()  # =
    OPEN = auto()
    CLOSE = auto()
    PUNCTUATION = auto()


@dataclass(frozen=True, slots=True)
class Symbol:
    text: str
    role: Role = Role.ORDINARY
    font: str = ""  # a MathML variant, such as "bold"; with none, letters are italic


@dataclass(frozen=True, slots=True)
class Text:
    text: str
    font: str = ""


@dataclass(frozen=True, slots=True)
class Space:
    ems: float


@dataclass(frozen=True, slots=True)
class Row:
    items: tuple["Node", ...] = ()


@dataclass(frozen=True, slots=True)
class Fraction:
    top: "Node"
    bottom: "Node"
    has_bar: bool = True


@dataclass(frozen=True, slots=True)
class Root:
    body: "Node"
    index: "Node | None" = None


@dataclass(frozen=True, slots=True)
class Scripts:
    base: "Node"
    below: "Node | None" = None
    above: "Node | None" = None
    is_stacked: bool = False  # right under and over the base, and not beside it


@dataclass(frozen=True, slots=True)
class Marked:
    body: "Node"
    mark: str  # the name of its LaTeX command: "vec", "overline", "boxed", "ce" …


@dataclass(frozen=True, slots=True)
class Coloured:
    body: "Node"
    colour: str  # "#rrggbb"


@dataclass(frozen=True, slots=True)
class Fenced:
    left: str
    body: "Node"
    right: str


@dataclass(frozen=True, slots=True)
class Table:
    rows: tuple[tuple["Node", ...], ...]
    columns: str = "c"  # l, c or r for each, repeated as needed, and | for a line
    lines: tuple[int, ...] = ()  # the rows that have a line above them


Node = Symbol | Text | Space | Row | Fraction | Root | Scripts | Marked | Coloured | Fenced | Table
EMPTY = Row()


def items_of(node: Node) -> tuple[Node, ...]:
    return node.items if isinstance(node, Row) else (node,)


def _children(node: Node) -> Iterable[Node]:
    match node:
        case Row(items):
            return items
        case Table(rows):
            return (cell for cells in rows for cell in cells)
        case Fraction(top, bottom):
            return top, bottom
        case Root(body, index):
            return filter(None, (body, index))
        case Scripts(base, below, above):
            return filter(None, (base, below, above))
        case Marked() | Coloured() | Fenced():
            return (node.body,)
    return ()


def all_nodes(node: Node) -> Iterator[Node]:
    yield node
    for child in _children(node):
        yield from all_nodes(child)


def within_limits(node: Node) -> Node:
    """Brackets and colours make levels that the readers do not count. Python's stack does."""
    level = [node]
    for _ in range(5 * DEEPEST):
        level = [child for each in level for child in _children(each)]
    if level:
        raise FormulaError(Fault.TOO_DEEP)
    parts = list(all_nodes(node))
    rows = [cells for part in parts if isinstance(part, Table) for cells in part.rows]
    if len(parts) > MOST_PARTS:
        raise FormulaError(Fault.TOO_MANY_PARTS)
    if len(rows) > MOST_ROWS:
        raise FormulaError(Fault.TOO_MANY_ROWS)
    return node


def role_of(node: Node) -> Role:
    if isinstance(node, Scripts):
        return role_of(node.base)
    if isinstance(node, Coloured):
        return role_of(node.body)
    return node.role if isinstance(node, Symbol) else Role.ORDINARY


def roles_of(items: Iterable[Node]) -> list[Role]:
    """As `role_of`, except that a sign with nothing to its left, as in -3, is ordinary."""
    roles: list[Role] = []
    last = Role.OPEN
    for item in items:
        role = role_of(item)
        if role is Role.BINARY and last not in (Role.ORDINARY, Role.NUMBER, Role.CLOSE):
            role = Role.ORDINARY
        roles.append(role)
        last = last if isinstance(item, Space) else role
    return roles


def table(rows: list[list[Node]], columns: str, lines: Iterable[int] = ()) -> Table:
    """With its short rows filled up."""
    width = max([1, *map(len, rows)])
    if width * len(rows) > MOST_PARTS:
        raise FormulaError(Fault.TOO_MANY_PARTS)
    filled = tuple((*cells, *[EMPTY] * (width - len(cells))) for cells in rows or [[]])
    return Table(filled, columns if columns.strip("|") else "c", tuple(sorted(set(lines))))


def row(items: Iterable[Node]) -> Node:
    """Plain brackets round something tall become a `Fenced`, and so do the bars of |x|."""
    done: list[Node] = []
    opened: list[int] = []
    for item in items:
        base = item.base if isinstance(item, Scripts) else item
        if isinstance(base, Symbol) and (fenced := _closed(done, opened, base)):
            done.append(replace(item, base=fenced) if isinstance(item, Scripts) else fenced)
            continue
        if isinstance(item, Symbol) and (item.role is Role.OPEN or _is_bar(item)):
            opened.append(len(done))
        done.append(item)
    return _joined(done)


def _closed(done: list[Node], opened: list[int], closer: Symbol) -> Fenced | None:
    """Takes what `closer` encloses off the end of `done`, if that is to be fenced."""
    is_bar = _is_bar(closer)
    while closer.role is Role.CLOSE and opened and _is_bar(done[opened[-1]]):
        opened.pop()
    if not opened or not (closer.role is Role.CLOSE or (is_bar and done[opened[-1]] == closer)):
        return None
    start = opened.pop()
    opener, *inside = done[start:]
    if is_bar:
        is_wanted = bool(inside) and not {Role.RELATION, Role.PUNCTUATION} & {*map(role_of, inside)}
    else:
        is_wanted = any(map(_is_tall, inside))
    if not is_wanted or len(opened) >= _DEEPEST_PAIRED or not isinstance(opener, Symbol):
        return None
    del done[start:]
    return Fenced(opener.text, _joined(inside), closer.text)


def _is_bar(node: Node) -> bool:
    return isinstance(node, Symbol) and node.text in ("|", "‖")


def _is_tall(node: Node) -> bool:
    if isinstance(node, Scripts):
        return _is_tall(node.base)
    if isinstance(node, Root | Fenced | Coloured | Marked):
        return _is_tall(node.body)
    if isinstance(node, Row):
        return any(map(_is_tall, node.items))
    return isinstance(node, Fraction | Table)


def _joined(items: list[Node]) -> Node:
    return items[0] if len(items) == 1 else Row(tuple(items))
