"""Says a formula as a teacher would read it out."""

import re
import unicodedata

from qtgames.content.formulas import tree, words
from qtgames.content.formulas.tree import Node, Role, Symbol
from qtgames.messages import translate

_PERCENT = Symbol("%")


def as_speech(node: Node) -> str:
    said = " ".join(_Speaker().say(node).split())
    return re.sub(r" ?([,;])(?: ?[,;])*(?= |$)", r"\1", said).strip(" ,;")


def _number(node: Node | None) -> str:
    return node.text if isinstance(node, Symbol) and node.role is Role.NUMBER else ""


def _fraction_name(node: Node) -> str | None:
    if not isinstance(node, tree.Fraction) or not node.has_bar:
        return None
    top, bottom = _number(node.top), _number(node.bottom)
    is_small = top.isdecimal() and bottom.isdecimal() and len(top + bottom) < 5
    return words.simple_fraction(int(top), int(bottom)) if is_small else None


def _is_one_term(node: Node) -> bool:
    """If not, the listener must be told where it ends."""
    roles = tree.roles_of(tree.items_of(node))
    has_fraction = any(isinstance(each, tree.Fraction) for each in tree.all_nodes(node))
    return Role.BINARY not in roles and Role.RELATION not in roles and not has_fraction


class _Speaker:
    def __init__(self, is_chemistry: bool = False) -> None:
        self.is_chemistry = is_chemistry
        self.signs = words.signs() | (words.chemical_signs() if is_chemistry else {})

    def say(self, node: Node | None, is_last: bool = True) -> str:
        match node:
            case Symbol():
                return self._symbol(node)
            case tree.Text(text):
                return text
            case tree.Row(items):
                return self._row(list(items), is_last)
            case tree.Fraction():
                return self._fraction(node)
            case tree.Root():
                return self._root(node, is_last)
            case tree.Scripts():
                return self._scripts(node, is_last)
            case tree.Marked():
                return self._marked(node)
            case tree.Coloured(body):
                return self.say(body, is_last)
            case tree.Fenced():
                return self._fenced(node)
            case tree.Table(rows):
                return "; ".join(", ".join(map(self.say, cells)) for cells in rows) + ";"
        return ""

    def _symbol(self, symbol: Symbol) -> str:
        if self.is_chemistry and symbol.role is Role.ORDINARY and symbol.text in "−=≡":
            return {
                "=": translate("formulas", "double bond"),
                "≡": translate("formulas", "triple bond"),
            }.get(symbol.text, "")
        if symbol.text in self.signs:
            return self.signs[symbol.text]
        name = unicodedata.name(symbol.text[0], "")
        if len(symbol.text) == 1 and name.startswith("GREEK"):
            return name.removesuffix(" SYMBOL").split()[-1].lower().replace("lamda", "lambda")
        return symbol.text

    def _row(self, items: list[Node], is_last: bool) -> str:
        items = [item for item in items if not isinstance(item, tree.Space)]
        said, at = [], 0
        while at < len(items):
            phrase, count = self._phrase(items[at : at + 4]) or ("", 1)
            at += count
            said.append(phrase or self.say(items[at - 1], is_last and at == len(items)))
        return " ".join(said)

    def _phrase(self, items: list[Node]) -> tuple[str, int] | None:
        """What is said of the first few items together, and how many they are."""
        match items:
            case [first, second, *_] if _PERCENT in (first, second) and (
                number := _number(first) or _number(second)
            ):
                return translate("formulas", "{number} percent").format(number=number), 2
            case [whole, tree.Fraction(top, bottom) as part, *_] if all(
                map(_number, (whole, top, bottom))
            ):
                mixed = translate("formulas", "{whole} and {fraction}")
                return mixed.format(whole=_number(whole), fraction=self.say(part)), 2
            case [whole, tree.Marked(digits, "overline" | "bar" | "dot"), *_] if _number(
                digits
            ) and (_number(whole) or whole in (Symbol("."), Symbol(",", Role.PUNCTUATION))):
                recurring = translate("formulas", "{start} {digits} recurring")
                start = _number(whole) or translate("formulas", "point")
                return recurring.format(start=start, digits=" ".join(_number(digits))), 2
            case [Symbol(name, role) as function, Symbol("("), Symbol() as value, Symbol(")")] if (
                role is Role.FUNCTION or name in ("f", "g", "h")
            ) and not self.is_chemistry:
                applied = translate("formulas", "{function} of {value}")
                return applied.format(function=self.say(function), value=self.say(value)), 4
        return None

    def _fraction(self, node: tree.Fraction) -> str:
        if not node.has_bar:
            wording = translate("formulas", "{top} choose {bottom}")
        elif _is_one_term(node.top) and _is_one_term(node.bottom):
            wording = translate("formulas", "{top} over {bottom}")
        else:
            wording = translate("formulas", "the fraction with {top} on top and {bottom} below")
        said = wording.format(top=self.say(node.top), bottom=self.say(node.bottom))
        return _fraction_name(node) or said + ","

    def _root(self, node: tree.Root, is_last: bool) -> str:
        index = self.say(node.index) or "2"
        wording = {
            "2": translate("formulas", "the square root of {body}"),
            "3": translate("formulas", "the cube root of {body}"),
        }.get(index, translate("formulas", "the root of order {index} of {body}"))
        said = wording.format(index=index, body=self.say(node.body))
        if is_last:
            return said
        is_long = len(tree.items_of(node.body)) > 1
        end = translate("formulas", "end of root")
        return f"{said}, {end}," if is_long else said + ","

    def _scripts(self, node: tree.Scripts, is_last: bool) -> str:
        base, below, above = self.say(node.base, False), self.say(node.below), self.say(node.above)
        role = tree.role_of(node)
        if role is Role.LARGE and below and above:
            wording = translate("formulas", "{operation} from {start} to {end} of")
            return wording.format(operation=base, start=below, end=above)
        if node.base == tree.EMPTY or (self.is_chemistry and not node.is_stacked):
            return (
                f"{base} {above} {below}" if node.base == tree.EMPTY else f"{base} {below} {above}"
            )
        if node.is_stacked or role is Role.LARGE:
            return f"{base}, {above}, {below},"
        if below and node.base == Symbol("log", Role.FUNCTION):
            base = translate("formulas", "log to base {base} of").format(base=below)
        elif below:
            wording = translate("formulas", "{base} sub {index}")
            base = (
                f"{base} {below}" if _number(node.below) else wording.format(base=base, index=below)
            )
        return self._power(base, node.above, is_last) if node.above else base

    def _power(self, base: str, power: Node, is_last: bool) -> str:
        said = self.say(power)
        if set(tree.items_of(power)) <= {Symbol("′")}:
            return f"{base} {said}"
        wording = {
            "2": translate("formulas", "{base} squared"),
            "3": translate("formulas", "{base} cubed"),
        }.get(said, translate("formulas", "{base} to the power of {power}"))
        is_open = not is_last and not _is_one_term(power)
        end = translate("formulas", "end of power")
        ending = f", {end}," if is_open else ""
        return wording.format(base=base, power=said) + ending

    def _marked(self, node: tree.Marked) -> str:
        if node.mark == "ce":
            said = " ".join(_Speaker(is_chemistry=True).say(node.body).split())
            for letters, state in words.states().items():
                said = said.replace(f"{self.signs['(']} {letters} {self.signs[')']}", state)
            return said
        body = "" if node.mark == "phantom" else self.say(node.body)
        if node.mark in ("boxed", "underline") and not body.strip():
            return self.signs["□"]
        return words.marks().get(node.mark, "{body}").format(body=body)

    def _fenced(self, node: tree.Fenced) -> str:
        body = self.say(node.body)
        if node.left == node.right == "|" and not isinstance(node.body, tree.Table):
            return translate("formulas", "the absolute value of {body}").format(body=body) + ","
        is_binomial = isinstance(node.body, tree.Fraction) and not node.body.has_bar
        if is_binomial or isinstance(node.body, tree.Table):
            return body
        return f"{self.signs.get(node.left, '')} {body} {self.signs.get(node.right, '')}"
