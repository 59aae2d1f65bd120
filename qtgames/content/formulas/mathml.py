"""Reads MathML, and turns it into LaTeX, which a teacher can edit."""

import re
from xml.etree.ElementTree import Element

from qtgames.content.formulas import tree, vocabulary
from qtgames.content.formulas.colours import colour_named
from qtgames.content.formulas.latex import read_latex
from qtgames.content.formulas.markup import element_of
from qtgames.content.formulas.tree import Fault, FormulaError, Node, Role, Scripts, Symbol
from qtgames.content.formulas.writing import as_latex

_GROUPS = ("math", "mrow", "mstyle", "mpadded", "mtd", "none", "maligngroup", "malignmark")
_DEEPEST_GROUPS = 60  # editors wrap everything in rows, which are no levels of the formula
_CHILDREN = {"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "munder": 2, "mover": 2}
_CHILDREN |= {"msubsup": 3, "munderover": 3}
_OVER = {
    **dict.fromkeys("¯‾―−_\u0305", "overline"),
    **dict.fromkeys("→⇀\u20d7", "overrightarrow"),
    **dict.fromkeys("^ˆ\u0302", "widehat"),
    **dict.fromkeys("~˜\u0303", "widetilde"),
    **dict.fromkeys("˙.\u0307", "dot"),
    **dict.fromkeys("⌢⏜⌒", "overarc"),
    "¨": "ddot",
    "↔": "overleftrightarrow",
    "←": "overleftarrow",
    "⏞": "overbrace",
}
_UNDER = {**dict.fromkeys("¯‾―−_\u0332", "underline"), "⏟": "underbrace"}
_ENCLOSURES = {
    "box": "boxed",
    "roundedbox": "boxed",
    "top": "overline",
    "bottom": "underline",
    "updiagonalstrike": "cancel",
    "downdiagonalstrike": "bcancel",
}
_UNSEEN = re.compile("[\u200b\u2061-\u2064]")


def latex_of(mathml: str) -> str | None:
    """None unless the LaTeX can be drawn, and is the same formula."""
    root = element_of(mathml) if len(mathml) <= tree.LONGEST_MATHML else None
    if root is None:
        return None
    note = root.find("semantics/annotation[@encoding='application/x-tex']")
    if note is None:
        note = root.find("semantics/annotation[@encoding='LaTeX']")
    annotated = (note.text or "").strip() if note is not None and len(root) == 1 else ""
    if _latex_tree(annotated) is not None:
        return annotated
    try:
        latex = as_latex(node := read_mathml(mathml))
    except FormulaError:
        return None
    again = _latex_tree(latex)
    return latex if again is not None and _essence(again) == _essence(node) else None


def _latex_tree(latex: str) -> Node | None:
    if not latex or len(latex) > tree.LONGEST_LATEX or re.search(r"(?<!\\)\\[()]", latex):
        return None
    try:
        return read_latex(latex)
    except FormulaError:
        return None


def _essence(node: Node) -> str:
    """Its characters and structure, however they are grouped and spaced."""
    return "".join(
        each.text if isinstance(each, Symbol | tree.Text) else f"<{type(each).__name__}>"
        for each in tree.all_nodes(node)
        if not isinstance(each, tree.Row | tree.Space)
    )


def read_mathml(source: str) -> Node:
    root = element_of(source)
    if root is None:
        raise FormulaError(Fault.NOT_XML)
    return tree.within_limits(_node(root, 0, 0, ""))


def _node(element: Element, depth: int, groups: int, font: str) -> Node:
    if depth > tree.DEEPEST or groups > _DEEPEST_GROUPS:
        raise FormulaError(Fault.TOO_DEEP)
    font = element.get("mathvariant", font)
    tag = element.tag
    if tag in ("mi", "mn", "mo", "mtext", "ms"):
        node = _token(element, font)
    elif tag == "mtable":
        rows = [[_node(cell, depth + 1, groups, font) for cell in cells] for cells in element]
        aligned = next(filter(None, (each.get("columnalign") for each in element.iter())), "")
        node = tree.table(rows, "".join(word[0] for word in aligned.split() if word[0] in "lcr"))
    else:
        if (element.text or "").strip() or any((child.tail or "").strip() for child in element):
            raise FormulaError(Fault.NOT_XML)  # words outside a token would be lost
        is_group = tag in (*_GROUPS, "semantics")
        shown = element[:1] if tag == "semantics" else element
        children = [_node(each, depth + (not is_group), groups + is_group, font) for each in shown]
        node = _row(children) if is_group else _structure(element, children)
    colour = element.get("mathcolor")
    return tree.Coloured(node, colour_named(colour)) if colour else node


def _token(element: Element, font: str) -> Node:
    if len(element):
        raise FormulaError(Fault.UNKNOWN_ELEMENT, f"<{element[0].tag}>")
    typed = re.sub(r"\s+", " ", _UNSEEN.sub("", element.text or ""))
    text = typed.strip()
    if not text:
        return vocabulary.SPACES[" "] if typed else tree.EMPTY
    is_maths = all(vocabulary.is_maths_letter(char) for char in text if char.isalpha())
    if element.tag in ("mtext", "ms") or not is_maths or " " in text:
        return tree.Text(typed, font if font in ("bold", "italic") else "")
    if re.fullmatch(r"\d+([.,]\d+)*", text):
        return Symbol(text, Role.NUMBER, vocabulary.number_font(font))
    if text in vocabulary.FUNCTIONS or (element.tag == "mo" and text[1:].isalpha()):
        return Symbol(text, Role.FUNCTION)
    return tree.row(vocabulary.symbol(char, font or "normal" * (len(text) > 1)) for char in text)


def _row(children: list[Node]) -> Node:
    items = [item for child in children for item in tree.items_of(child)]
    match items:
        case [Symbol("{"), tree.Table() as cases]:
            return tree.Fenced("{", cases, "")
    return tree.row(items)


def _structure(element: Element, children: list[Node]) -> Node:
    tag = element.tag
    if len(children) != _CHILDREN.get(tag, len(children)):
        raise FormulaError(Fault.INCOMPLETE, f"<{tag}>")
    if tag == "mfrac":
        has_bar = not re.fullmatch(r"0+(\.0*)?[a-z]*", element.get("linethickness", ""))
        return tree.Fraction(children[0], children[1], has_bar)
    if tag in ("msqrt", "mroot"):
        return tree.Root(_row(children)) if tag == "msqrt" else tree.Root(*children)
    if tag in _CHILDREN:
        return _scripts(tag, children)
    if tag == "mspace":
        return vocabulary.space(element.get("width", "")) or vocabulary.SPACES[" "]
    if tag == "mfenced":
        return _fenced(element, children)
    if tag == "mmultiscripts" and children:
        return _multiscripts(element, children)
    if tag == "mprescripts":
        return tree.EMPTY
    mark = _ENCLOSURES.get(element.get("notation", "")) if tag == "menclose" else None
    if mark or tag == "mphantom":
        return tree.Marked(_row(children), mark or "phantom")
    raise FormulaError(Fault.UNKNOWN_ELEMENT, f"<{tag}>")


def _scripts(tag: str, children: list[Node]) -> Node:
    base, first, last = children[0], children[1], children[-1]
    marks = {"mover": _OVER, "munder": _UNDER}.get(tag, {})
    if isinstance(first, Symbol | tree.Text) and first.text in marks:
        return tree.Marked(base, marks[first.text])
    below = first if "sub" in tag or "under" in tag else None
    above = last if "sup" in tag or "over" in tag else None
    return tree.row(vocabulary.with_degrees(Scripts(base, below, above, not tag.startswith("ms"))))


def _multiscripts(element: Element, children: list[Node]) -> Node:
    """Its pairs of scripts, those before the base too, as in an isotope."""
    tags = [child.tag for child in element]
    split = tags.index("mprescripts") if "mprescripts" in tags else len(tags)
    after, before = children[1:split], children[split + 1 :]
    if len(after) not in (0, 2) or len(before) not in (0, 2):
        raise FormulaError(Fault.UNKNOWN_ELEMENT, "<mmultiscripts>")
    items: list[Node] = []
    for base, pair in ((tree.EMPTY, before), (children[0], after)):
        below, above = (None if each == tree.EMPTY else each for each in pair or [tree.EMPTY] * 2)
        items += vocabulary.with_degrees(Scripts(base, below, above))
    return _row(items)


def _fenced(element: Element, children: list[Node]) -> Node:
    separators = "".join(element.get("separators", ",").split())
    items = children[:1]
    for number, child in enumerate(children[1:]):
        items += [
            *map(vocabulary.symbol, separators[number : number + 1] or separators[-1:]),
            child,
        ]
    left, right = (
        "".join(vocabulary.symbol(char).text for char in bracket.strip().replace("||", "‖"))
        for bracket in (element.get("open", "("), element.get("close", ")"))
    )
    if not {left, right} <= {"", *vocabulary.BRACKETS}:
        raise FormulaError(Fault.UNKNOWN_ELEMENT, "<mfenced>")
    return tree.Fenced(left, _row(items), right)
