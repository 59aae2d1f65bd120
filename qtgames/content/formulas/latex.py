"""Reads the structure of LaTeX: groups, scripts, lines and text.

latex2mathml guesses at whatever it does not understand, so a slip would be shown to a class as a
different formula. This refuses it, and names the cause.
"""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from qtgames.content.formulas import commands, tree, vocabulary
from qtgames.content.formulas.scanner import Scanner
from qtgames.content.formulas.tree import Fault, FormulaError, Node, Role, Scripts, Symbol

_NUMBER = re.compile(
    r"""\d{1,3}(,\d{3})+(\.\d+)?(?!,?\d)     # 1,000.5
      | (?<!\d,)\d+,\d++(?![,.]\d)           # 3,5 but not the list 1,2,3
      | \d+((\.|\{,\})\d+)* | \.\d+""",
    re.VERBOSE,
)
_WORD = re.compile(r"(?:[^\W\d_²³¹¼-¾ºµ⁰-₟⅐-⅟]|[\u0300-\u036f\u064b-\u0652\u0900-\u0963])+")
_RAISED = re.compile("[⁰¹²³⁴-⁹⁺⁻ⁿ]+")
_LOWERED = re.compile("[₀-₉₊₋]+")
_PRIMES = re.compile("['’′]+")
_ROW_GAP = re.compile(r"\[-?[\d.]+[a-z]{2}\]")
_NEW_LINES = (r"\\", r"\newline", r"\cr")
_ENDS = ("", "}", r"\right", r"\end", *_NEW_LINES)


def read_latex(source: str) -> Node:
    return tree.within_limits(Reader(source).whole())


class Reader(Scanner):
    def __init__(self, source: str, depth: int = 0, font: str = "") -> None:
        super().__init__(source)
        self.depth = depth
        self.font = font

    def whole(self) -> Node:
        node = self.lines()
        self.close("")
        return node

    def within(self, source: str, font: str) -> Node:
        with self.deeper():
            return Reader(source, self.depth, font).whole()

    @contextmanager
    def deeper(self, font: str | None = None) -> Iterator[None]:
        if self.depth >= tree.DEEPEST:
            raise FormulaError(Fault.TOO_DEEP)
        before = self.font
        self.depth, self.font = self.depth + 1, before if font is None else font
        yield
        self.depth, self.font = self.depth - 1, before

    def close(self, wanted: str, opener: str = "") -> None:
        if (token := self.take()) == wanted:
            return
        if opener or token.startswith("\\"):
            raise FormulaError(Fault.UNPAIRED, opener or token)
        raise FormulaError(Fault.BRACES)

    def lines(self) -> Node:
        rows, lines = self.rows(has_cells=False)
        return rows[0][0] if len(rows) == 1 and not lines else tree.table(rows, "l", lines)

    def rows(self, has_cells: bool) -> tuple[list[list[Node]], list[int]]:
        """The cells of each row, and which rows have a line above them."""
        rows: list[list[Node]] = []
        lines: list[int] = []
        while True:
            while self.skip(r"\hline"):
                lines.append(len(rows))
            rows.append([self.row("&" if has_cells else "")])
            while has_cells and self.skip("&"):
                rows[-1].append(self.row("&"))
            if self.peek() not in _NEW_LINES:
                return rows[:-1] if rows[1:] and rows[-1] == [tree.EMPTY] else rows, lines
            self.take()
            self.match(_ROW_GAP)

    def row(self, until: str = "") -> Node:
        items: list[Node] = []
        colour = ""
        while (token := self.peek()) not in _ENDS and token != until:
            name = token[1:] if token[0] == "\\" else ""
            if name in ("over", "choose", "atop"):
                self.take()
                with self.deeper():
                    parts = tree.Fraction(tree.row(items), self.row(until), name == "over")
                return tree.Fenced("(", parts, ")") if name == "choose" else parts
            if name == "color":
                chosen = commands.colour(self, self.take())
                if self.peek() == "{":  # as Moodle has it, only that group is coloured
                    items += [tree.Coloured(each, chosen) for each in self._item()]
                else:
                    colour = chosen
            elif name in vocabulary.FONT_SWITCHES or name in vocabulary.IGNORED:
                self.font = vocabulary.FONT_SWITCHES.get(self.take()[1:], self.font)
            else:
                items += [tree.Coloured(each, colour) if colour else each for each in self._item()]
        return tree.row(items)

    def argument(self, command: str, font: str | None = None) -> Node:
        """A group, or else one character or command, as in \\frac12."""
        if self.peek() in (*_ENDS, "^", "_", "&"):
            raise FormulaError(Fault.INCOMPLETE, command)
        with self.deeper(font):
            return self._group() if self.skip("{") else self._single(self.take())

    def optional(self, command: str) -> Node | None:
        if not self.skip("["):
            return None
        with self.deeper():
            node = self.row("]")
        if not self.skip("]"):
            raise FormulaError(Fault.INCOMPLETE, command)
        return None if node == tree.EMPTY else node

    def text(self, command: str, font: str) -> Node:
        if self.peek() != "{":
            return self.argument(command, font or "normal")
        self.take()
        with self.deeper():
            return tree.row(self._text_items(font))

    def _text_items(self, font: str) -> list[Node]:
        items: list[Node] = []
        while (token := self.take_any()) != "}":
            item = self._text_item(token, font)
            last = items[-1] if items else None
            if isinstance(item, tree.Text) and isinstance(last, tree.Text) and last.font == font:
                if item.font != font:
                    items.append(item)
                elif not item.text == last.text[-1] == " ":
                    items[-1] = tree.Text(last.text + item.text, font)
            else:
                items.append(item)
        return items

    def _text_item(self, token: str, font: str) -> Node:
        if not token:
            raise FormulaError(Fault.BRACES)
        if token in ("$", "{"):
            with self.deeper():
                if token == "{":
                    return tree.row(self._text_items(font))
                node = self.row("$")
            self.close("$", "$")
            return node
        if token[0] != "\\":
            return tree.Text(" " if token == "~" or token.isspace() or token < " " else token, font)
        if token[1:] in (*"{}%$&#_ ",):
            return tree.Text(token[1], font)
        return commands.read(self, token)

    def _group(self) -> Node:
        node = self.lines()
        self.close("}")
        return node

    def _item(self) -> list[Node]:
        """One thing with its scripts. 30^\\circ is two things, as the sign is raised already."""
        node = Scripts(base := self._base(), is_stacked=_stacks(base))
        while True:
            if self.skip(r"\limits") or self.skip(r"\nolimits"):
                node = replace(node, is_stacked=not self.source.endswith("nolimits", 0, self.at))
            elif primes := self.match(_PRIMES):
                node = _with(node, "^", tree.row([Symbol("′")] * len(primes)))
            elif small := self.match(_RAISED) or self.match(_LOWERED):
                script = self.within(unicodedata.normalize("NFKC", small), self.font)
                node = _with(node, "^" if _RAISED.match(small) else "_", script)
            elif self.peek() in ("^", "_"):
                sign = self.take()
                node = _with(node, sign, self.argument(sign))
            else:
                return vocabulary.with_degrees(node)

    def _base(self) -> Node:
        token = self.peek()
        if token in "^_" or _RAISED.match(token) or _LOWERED.match(token):
            return tree.EMPTY
        if number := self.match(_NUMBER):
            return Symbol(
                number.replace("{,}", ","), Role.NUMBER, vocabulary.number_font(self.font)
            )
        if token == "{":
            return self.argument(token)
        word = _WORD.match(self.source, self.at)
        if word and not word[0].isascii() and not all(map(vocabulary.is_maths_letter, word[0])):
            return self._words()
        return self._single(self.take())

    def _words(self) -> Node:
        """Words with no \\text round them keep their spaces, and Arabic ones their order."""
        words = [self.match(_WORD)]
        while self.peek() and (word := _WORD.match(self.source, self.at)):
            if all(map(vocabulary.is_maths_letter, word[0])):
                break
            words.append(self.match(_WORD))
        return tree.Text(" ".join(words))

    def _single(self, token: str) -> Node:
        if token[0] == "\\":
            return commands.read(self, token)
        if token == "~":
            return vocabulary.SPACES[" "]
        if token == "√":
            self.peek()
            number = self.match(_NUMBER)
            if number or self.peek() == "{" or self.peek().isalpha():
                return tree.Root(self.within(number, self.font) if number else self.argument(token))
        if unicodedata.decomposition(token).startswith("<fraction>"):
            top, bottom = unicodedata.normalize("NFKC", token).split("⁄")
            return tree.Fraction(Symbol(top, Role.NUMBER), self.within(bottom, self.font))
        return vocabulary.symbol(token, self.font)


def _stacks(base: Node) -> bool:
    if isinstance(base, tree.Marked):
        return base.mark.endswith("brace")
    return isinstance(base, Symbol) and base.text in vocabulary.STACKING


def _with(node: Scripts, sign: str, script: Node) -> Scripts:
    if sign == "^" and node.above and set(tree.items_of(node.above)) == {Symbol("′")}:
        return replace(node, above=tree.Row((*tree.items_of(node.above), *tree.items_of(script))))
    if node.above if sign == "^" else node.below:
        raise FormulaError(Fault.DOUBLE_SCRIPT, sign)
    return replace(node, above=script) if sign == "^" else replace(node, below=script)
