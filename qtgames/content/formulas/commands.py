"""What each LaTeX command makes of its arguments."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Protocol

from qtgames.content.formulas import chemistry, tree, vocabulary
from qtgames.content.formulas.colours import colour_named
from qtgames.content.formulas.tree import Fault, FormulaError, Node, Role, Scripts, Symbol


class Source(Protocol):
    """What a command needs of `latex.Reader`."""

    font: str

    def take(self) -> str: ...
    def skip(self, token: str) -> bool: ...
    def braced(self, command: str) -> str: ...
    def close(self, wanted: str, opener: str = "") -> None: ...
    def deeper(self) -> AbstractContextManager[None]: ...
    def lines(self) -> Node: ...
    def rows(self, has_cells: bool) -> tuple[list[list[Node]], list[int]]: ...
    def argument(self, command: str, font: str | None = None) -> Node: ...
    def optional(self, command: str) -> Node | None: ...
    def text(self, command: str, font: str) -> Node: ...
    def within(self, source: str, font: str) -> Node: ...


def read(source: Source, command: str) -> Node:
    name = " " if command[1:].isspace() else command[1:]
    if name in _READERS:
        return _READERS[name](source, command)
    if name in vocabulary.SPACES:
        return vocabulary.SPACES[name]
    if name in vocabulary.FUNCTIONS:
        return Symbol(name, Role.FUNCTION)
    if name in vocabulary.IGNORED:
        return tree.EMPTY
    if vocabulary.SIZED_BRACKET.fullmatch(name):  # brackets find their own size
        return vocabulary.symbol(char) if (char := _bracket(source, command)) else tree.EMPTY
    if named := vocabulary.named_character(name):
        return vocabulary.symbol(named, source.font)
    raise FormulaError(Fault.UNKNOWN_COMMAND, command)


def colour(source: Source, command: str) -> str:
    model = source.optional(command)
    name = source.braced(command)
    if model and re.fullmatch(r"( *[0-9]{1,3}(\.[0-9]+)? *(,|$)){3}", name):
        shares = [float(share) for share in name.split(",") if share]
        full = 1 if max(shares) <= 1 else 255
        name = "".join(f"{round(min(1, share / full) * 255):02x}" for share in shares)
    return colour_named(name)


def _coloured(source: Source, command: str) -> Node:
    chosen = colour(source, command)
    return tree.Coloured(source.argument(command), chosen)


def _fraction(source: Source, command: str) -> Node:
    has_bar = command[1:] in vocabulary.FRACTIONS
    parts = tree.Fraction(source.argument(command), source.argument(command), has_bar)
    return parts if has_bar else tree.Fenced("(", parts, ")")


def _root(source: Source, command: str) -> Node:
    index = source.optional(command)
    return tree.Root(source.argument(command), index)


def _bracket(source: Source, command: str) -> str:
    token = source.take()
    char = vocabulary.named_character(token[1:]) if token.startswith("\\") else token
    char = {"<": "⟨", ">": "⟩", "∣": "|", "∥": "‖"}.get(char or "", char)
    if not char or char not in vocabulary.BRACKETS + ".":
        raise FormulaError(Fault.INCOMPLETE, command)
    return char.strip(".")


def _fenced(source: Source, command: str) -> Node:
    left = _bracket(source, command)
    with source.deeper():
        body = source.lines()
    source.close(r"\right", command)
    return tree.Fenced(left, body, _bracket(source, r"\right"))


def _environment(source: Source, command: str) -> Node:
    name = source.braced(command).strip()
    opener = f"\\begin{{{name}}}"
    if name.removesuffix("*") not in vocabulary.ENVIRONMENTS:
        raise FormulaError(Fault.UNKNOWN_COMMAND, opener)
    left, columns, right = vocabulary.ENVIRONMENTS[name.removesuffix("*")]
    if name == "array":
        columns = re.sub(r"\{[^}]*\}|[^lcr|]", "", source.braced(opener))
    with source.deeper():
        rows, lines = source.rows(has_cells=True)
    source.close(r"\end", opener)
    if source.braced(r"\end").strip() != name:
        raise FormulaError(Fault.UNPAIRED, opener)
    table = tree.table(rows, columns, lines)
    return tree.Fenced(left, table, right) if left or right else table


def _operator(source: Source, command: str) -> Node:
    source.skip("*")
    name = source.argument(command, "normal")
    items = tree.items_of(name)
    letters = [item.text for item in items if isinstance(item, Symbol | tree.Text)]
    return Symbol("".join(letters), Role.FUNCTION) if 0 < len(letters) == len(items) else name


def _stacked(source: Source, command: str) -> Node:
    script, base = source.argument(command), source.argument(command)
    if command == r"\underset":
        return Scripts(base, below=script, is_stacked=True)
    if script == vocabulary.symbol("⌢"):
        return tree.Marked(base, "overarc")
    return Scripts(base, above=script, is_stacked=True)


def _labelled_arrow(source: Source, command: str) -> Node:
    arrow = vocabulary.symbol(vocabulary.LABELLED_ARROWS[command[1:]])
    return Scripts(arrow, source.optional(command), source.argument(command), is_stacked=True)


def _negated(source: Source, command: str) -> Node:
    node = source.argument(command)
    if isinstance(node, Symbol):
        struck = unicodedata.normalize("NFC", node.text + "\u0338")
        if len(struck) == 1:
            return Symbol(struck, node.role)
    return tree.Marked(node, "cancel")


def _accented_letter(source: Source, command: str) -> Node:
    letter = source.argument(command)
    if not isinstance(letter, Symbol):
        raise FormulaError(Fault.INCOMPLETE, command)
    accented = letter.text + vocabulary.LETTER_ACCENTS[command[1:]]
    return tree.Text(unicodedata.normalize("NFC", accented))


def _space(source: Source, command: str) -> Node:
    source.skip("*")
    if not (space := vocabulary.space(source.braced(command))):
        raise FormulaError(Fault.INCOMPLETE, command)
    return space


def _modulus(source: Source, command: str) -> Node:
    inside = (Symbol("mod", Role.FUNCTION), source.argument(command))
    return tree.Row((tree.Space(0.4), tree.Fenced("(", tree.Row(inside), ")")))


def _chemistry(source: Source, command: str) -> Node:
    return tree.Marked(source.within(chemistry.as_latex(source.braced(command)), "normal"), "ce")


def _quantity(source: Source, command: str) -> Node:
    return source.within(re.sub(r"(?<!\\) +", r"\\,", source.braced(command).strip()), "normal")


def _unspaced(source: Source, command: str) -> Node:
    node = source.argument(command)
    return Symbol(node.text, font=node.font) if isinstance(node, Symbol) else node


def _unseen(source: Source, command: str) -> Node:
    source.braced(command)
    return tree.EMPTY


_READERS: dict[str, Callable[[Source, str], Node]] = {
    **dict.fromkeys(vocabulary.FRACTIONS | vocabulary.BINOMIALS, _fraction),
    **dict.fromkeys(
        vocabulary.MARKS, lambda source, command: tree.Marked(source.argument(command), command[1:])
    ),
    **dict.fromkeys(
        vocabulary.FONTS,
        lambda source, command: source.argument(command, vocabulary.FONTS[command[1:]]),
    ),
    **dict.fromkeys(
        vocabulary.TEXTS,
        lambda source, command: source.text(command, vocabulary.TEXTS[command[1:]]),
    ),
    **dict.fromkeys(vocabulary.WRAPPERS, lambda source, command: source.argument(command)),
    **dict.fromkeys(vocabulary.LABELLED_ARROWS, _labelled_arrow),
    **dict.fromkeys(vocabulary.LETTER_ACCENTS, _accented_letter),
    **dict.fromkeys(("overset", "underset", "stackrel"), _stacked),
    **dict.fromkeys(("label", "vspace", "vphantom", "require"), _unseen),
    "fbox": lambda source, command: tree.Marked(source.text(command, ""), "boxed"),
    "hphantom": lambda source, command: tree.Marked(source.argument(command), "phantom"),
    "bmod": lambda source, command: Symbol("mod", Role.BINARY),
    "begin": _environment,
    "ce": _chemistry,
    "hspace": _space,
    "left": _fenced,
    "mathord": _unspaced,
    "not": _negated,
    "operatorname": _operator,
    "pmod": _modulus,
    "pu": _quantity,
    "sqrt": _root,
    "textcolor": _coloured,
}
