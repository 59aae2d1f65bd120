"""Says why a formula cannot be drawn, without drawing it."""

from qtgames.content.formulas.finding import Formula
from qtgames.messages import translate


def why_not_drawn(formula: Formula) -> str:
    if formula.source.count("{") != formula.source.count("}"):
        return translate("formulas", "Its braces { } do not pair up.")
    return ""
