"""The ways in which web editors store a formula. Each becomes LaTeX in the text where it can."""

import html
import re

from qtgames.banks.markup.characters import unescape
from qtgames.banks.markup.looks import Attributes
from qtgames.content.formulas.finding import split_formulas

# The Wiris editor spells MathML with these, so that a site's filters leave it alone.
_WIRIS_SIGNS = str.maketrans("«»¨§`", "<>\"&'")
_WIRIS = re.compile(r"«math[\s»](?>[^«]|«(?!/?math[\s»]))*+«/math»")
_TEX_CLASS = re.compile(r"tex(?:render)?\b|equation_image|mwe-math-fallback", re.I)
_TEX_ADDRESS = re.compile(r"filter/tex/|latex\.codecogs\.|/m(?:ime|ath)tex|/latex\.php|cht=tx")
_TEX_SCRIPT = re.compile(r"""<script[^>]*math/tex([^>]*)>(.*)</script""", re.I | re.DOTALL)
_DISPLAY_BLOCK = re.compile(r"""<math[^>]*\sdisplay\s*=\s*["']block""")
_MARKED = re.compile(r"""<span class="typed-(dollars|bare)">\\\(([^<]*?)\\\)</span>""")


def as_a_page_needs_it(typed: str) -> str:
    """Moodle draws neither `$x$` nor a bare `\\ce{}`. The class lets them read back as typed."""
    if typed.startswith("\\ce"):
        return f'<span class="typed-bare">\\({typed}\\)</span>'
    if typed.startswith("$") and not typed.startswith("$$"):
        return f'<span class="typed-dollars">\\({typed[1:-1]}\\)</span>'
    return typed


def with_formulas_as_typed(source: str) -> str:
    return _MARKED.sub(lambda found: found[2] if found[1] == "bare" else f"${found[2]}$", source)


def with_wiris_as_mathml(source: str) -> str:
    if "«math" not in source and "&laquo;math" not in source:
        return source
    source = re.sub("&(?:laquo|raquo|uml|sect);", lambda sign: html.unescape(sign[0]), source)
    return _WIRIS.sub(lambda found: found[0].translate(_WIRIS_SIGNS), source)


def from_element(tag: str, attributes: Attributes) -> str:
    """Nothing if the element is no formula."""
    if tag == "img":
        return from_image(attributes)
    whole = attributes.get("whole", "")
    return from_mathml(whole) if tag == "math" else from_script(whole)


def from_mathml(mathml: str) -> str:
    from qtgames.content.formulas.mathml import latex_of

    if latex := latex_of(mathml):
        return _delimited(latex, is_display=bool(_DISPLAY_BLOCK.match(mathml)))
    return " ".join(mathml.split())


def from_script(script: str) -> str:
    """MathJax keeps a formula's source in a script. Any other script gives nothing."""
    found = _TEX_SCRIPT.match(script)
    return _delimited(unescape(found[2]), is_display="display" in found[1]) if found else ""


def from_image(attributes: Attributes) -> str:
    """The source of an image that is a drawn formula. Any other image gives nothing."""
    if mathml := attributes.get("data-mathml"):
        return from_mathml(mathml if mathml.startswith("<") else mathml.translate(_WIRIS_SIGNS))
    classes = attributes.get("class", "").split()
    if any(map(_TEX_CLASS.match, classes)) or _TEX_ADDRESS.search(attributes.get("src", "")[:500]):
        sources = (attributes.get(name) for name in ("data-equation-content", "alt", "title"))
        return _delimited(next(filter(None, sources), ""))
    return ""


def _delimited(latex: str, *, is_display: bool = False) -> str:
    latex = " ".join(latex.split())
    pieces = split_formulas(latex)
    if not pieces or (latex[:2] in ("$$", "\\(", "\\[") and not isinstance(pieces[0], str)):
        return latex
    return f"\\[{latex}\\]" if is_display else f"\\({latex}\\)"
