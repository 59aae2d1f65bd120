"""Turns MathML into LaTeX, which a teacher can edit."""

from qtgames.content.formulas.markup import element_of


def latex_of(mathml: str) -> str | None:
    """None unless it converts faithfully."""
    root = element_of(mathml)
    for note in root.iter("annotation") if root is not None else ():
        if note.get("encoding") == "application/x-tex" and note.text:
            return note.text.strip()
    return None
