"""Turns a formula into the elements that ziamath lays out, spaced by TeX's rules."""

from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element

from ziamath.mathfont import MathFont
from ziamath.styles import MathVariant, auto_italic, styledstr

from qtgames.content.formulas import tree, vocabulary
from qtgames.content.formulas.tree import Node, Role, Symbol

UNSEEN = "#ffffff"  # as on the white page that the formula was written for
_FAMILIES = {"double-struck": "double", "sans-serif": "sans", "monospace": "mono"}
_STRIKES = {"cancel": "updiagonalstrike", "bcancel": "downdiagonalstrike", "boxed": "box"}
_STRIKES["xcancel"] = "updiagonalstrike downdiagonalstrike"
_NARROW_ACCENTS = ("hat", "tilde", "vec")
_THIN, _MEDIUM, _THICK = 3 / 18, 4 / 18, 5 / 18


def _element(tag: str, *children: Element, text: str | None = None, **settings: object) -> Element:
    element = Element(tag, {name: str(value) for name, value in settings.items()})
    element.text = text
    element.extend(children)
    return element


@dataclass(frozen=True)
class Typesetter:
    font: MathFont
    level: int = 0  # 1 in a power, 2 in a power's power
    fractions: int = 0  # how many this is inside

    def row(self, node: Node, *, follows: bool = False, **settings: object) -> Element:
        """`follows` is for a cell that goes on from the one before, as in a &= b."""
        items = (tree.EMPTY,) * follows + tree.items_of(node)
        row = _element("mrow", text=None, scriptlevel=self.level, **settings)
        last = None
        for item, role in zip(items, tree.roles_of(items), strict=True):
            element = self._element(item)
            if not isinstance(item, tree.Space):
                opens = isinstance(
                    item.base if isinstance(item, tree.Scripts) else item, tree.Fenced
                )
                if last:
                    element.set("gap", str(self._gap(last, Role.OPEN if opens else role)))
                last = role
            row.append(element)
        return row

    def _gap(self, left: Role, right: Role) -> float:
        tightness = 0.25 if self.level else 1
        if left is Role.OPEN or right in (Role.CLOSE, Role.PUNCTUATION):
            return 0
        if Role.RELATION in (left, right):
            return 0 if left is right else _THICK * tightness
        if Role.BINARY in (left, right):
            return _MEDIUM * tightness
        if left is Role.FUNCTION and right is Role.OPEN:
            return 0
        named = {Role.FUNCTION, Role.LARGE} & {left, right}
        return _THIN if named or left is Role.PUNCTUATION else 0

    def _element(self, node: Node) -> Element:
        match node:
            case Symbol():
                return self._symbol(node)
            case tree.Text(text, font):
                return _element("words", text=text, font=font)
            case tree.Space(ems):
                return _element("mrow", width=ems)
            case tree.Fraction():
                return self._fraction(node)
            case tree.Root():
                return self._root(node)
            case tree.Scripts():
                return self._stacked(node) if node.is_stacked else self._scripts(node)
            case tree.Marked():
                return self._marked(node)
            case tree.Coloured(body, colour):
                return self.row(body, mathcolor=colour)
            case tree.Fenced(left, body, right):
                return self.row(body, left=left, right=right)
            case tree.Table():
                return self._table(node)
        return self.row(node)

    def _symbol(self, symbol: Symbol) -> Element:
        font, text = symbol.font, symbol.text
        is_italic = "italic" in font or (not font and len(text) == 1 and _is_slanted(symbol))
        family = font.removeprefix("bold").removesuffix("italic").strip("-") or "serif"
        variant = MathVariant(_FAMILIES.get(family, family), is_italic, "bold" in font)
        styled = styledstr(text, variant)
        if not all(self.font.glyphindex(char) and char.isprintable() for char in styled):
            return _element("words", text=text, font="")
        if symbol.role is Role.LARGE:
            return _element("mo", text=text, lspace=0, rspace=0, movablelimits="false")
        return _element("mn", text=styled, mathvariant="normal")

    def _smaller(self, by: int = 1) -> "Typesetter":
        return replace(self, level=self.level + by)

    def _fraction(self, node: tree.Fraction) -> Element:
        # The back row must read it, so only a fraction within a fraction is set smaller.
        inner = replace(self._smaller(self.fractions == 1), fractions=self.fractions + 1)
        top = inner.row(node.top, side=0.08, under=0.1)
        bottom = inner.row(node.bottom, side=0.08, over=0.08, height=0.66)
        fraction = _element("mfrac", top, bottom, displaystyle="false")
        if not node.has_bar:
            fraction.set("linethickness", "0")
        return _element("mrow", fraction, side=0.08)

    def _root(self, node: tree.Root) -> Element:
        body = self.row(node.body, height=0.5, over=0.04, side=0.04)
        if node.index is None:
            return _element("mrow", _element("msqrt", body), width=0.06)
        return _element(
            "mrow", _element("mroot", body, self._smaller(2).row(node.index)), width=0.06
        )

    def _scripts(self, node: tree.Scripts) -> Element:
        is_before = node.base == tree.EMPTY
        base = _element("mrow", height=0.66) if is_before else self._element(node.base)
        small = replace(self._smaller(), fractions=0)
        below = [small.row(node.below)] if node.below else []
        above = [small.row(node.above, deepest=0.25)] if node.above else []
        tag = "m" + "sub" * len(below) + "sup" * len(above)
        scripts = _element(tag, base, *below, *above, before="yes" * is_before)
        return _element("mrow", scripts, width=0.03)

    def _stacked(self, node: tree.Scripts) -> Element:
        stack = _element("stack", apart=0.12)
        if isinstance(node.base, Symbol) and node.base.text in vocabulary.LABELLED_ARROWS.values():
            stack.append(_element("stretch", text=node.base.text, place="base"))
            stack.attrib |= {"apart": "0.03", "extra": "0.8"}
        else:
            stack.append(self.row(node.base, place="base"))
        for place, script in (("under", node.below), ("over", node.above)):
            if script:
                stack.append(self._smaller().row(script, place=place))
        return stack

    def _marked(self, node: tree.Marked) -> Element:
        body, mark = node.body, node.mark
        if mark in _STRIKES:
            room = 0.12 if mark == "boxed" else 0
            inside = self.row(body, side=room, over=room / 2, under=room / 2, height=room * 5)
            return _element(
                "mrow", _element("menclose", inside, notation=_STRIKES[mark]), side=room / 2
            )
        if mark not in vocabulary.ACCENTS:
            return self.row(body, mathcolor=UNSEEN) if mark == "phantom" else self.row(body)
        is_letter = isinstance(body, Symbol) and len(body.text) == 1
        is_narrow = is_letter and not mark.endswith("brace")
        share = 0 if is_narrow else 0.8 if mark.endswith(_NARROW_ACCENTS) else 0.95
        place = "under" if mark.startswith("under") else "over"
        accent = _element("stretch", text=vocabulary.ACCENTS[mark], place=place, share=share)
        slant = 0.07 if isinstance(body, Symbol) and not body.font and _is_slanted(body) else 0
        base = self.row(body, place="base")
        return _element("stack", base, accent, apart=0.09, slant=slant, overhangs="yes")

    def _table(self, node: tree.Table) -> Element:
        letters = node.columns.replace("|", "")
        is_aligned = node.columns in ("rl", "rcl") and any(
            tree.role_of(item) in (Role.RELATION, Role.BINARY)
            for cells in node.rows
            for cell in cells[1:2]
            for item in tree.items_of(cell)[:1]
        )
        count = len(node.rows[0])
        is_ruled = bool(node.lines) or "|" in node.columns
        table = _element("mtable", rowspacing=0, columnspacing=0)
        for cells in node.rows:
            table.append(line := _element("mtr"))
            for at, cell in enumerate(cells):
                side = 0.35 if is_ruled else 0 if is_aligned else 0.1 if count == 1 else 0.3
                follows = is_aligned and at % len(letters) == 1
                aligned = {"l": "left", "c": "center", "r": "right"}[letters[at % len(letters)]]
                room = {"side": side, "height": 0.7, "depth": 0.2, "under": 0.08}
                room["over"] = 0.2 if is_ruled else 0.12
                line.append(self.row(cell, follows=follows, columnalign=aligned, **room))
        bars = [at for at, char in enumerate(node.columns) if char == "|"]
        table.set("column-lines", " ".join({str(min(count, at - n)) for n, at in enumerate(bars)}))
        table.set("row-lines", " ".join(map(str, node.lines)))
        return table


def _is_slanted(symbol: Symbol) -> bool:
    return symbol.role is Role.ORDINARY and (auto_italic(symbol.text[0]) or symbol.text in "ϵϑϕϱ∂")
