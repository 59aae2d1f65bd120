"""Formulas in LaTeX and MathML."""
