"""The words for a formula's signs and fractions, in the user's language."""

from qtgames.messages import translate


def signs() -> dict[str, str]:
    times, divided = translate("formulas", "times"), translate("formulas", "divided by")
    at_most = translate("formulas", "is less than or equal to")
    at_least = translate("formulas", "is greater than or equal to")
    return {
        "+": translate("formulas", "plus"),
        "−": translate("formulas", "minus"),
        "±": translate("formulas", "plus or minus"),
        **dict.fromkeys("×⋅∗∙", times),
        **dict.fromkeys("÷/", divided),
        "=": translate("formulas", "equals"),
        ":": translate("formulas", "is to"),
        "≠": translate("formulas", "is not equal to"),
        "≈": translate("formulas", "is about"),
        "<": translate("formulas", "is less than"),
        ">": translate("formulas", "is greater than"),
        **dict.fromkeys("≤⩽", at_most),
        **dict.fromkeys("≥⩾", at_least),
        "≡": translate("formulas", "is equivalent to"),
        "≅": translate("formulas", "is congruent to"),
        "∼": translate("formulas", "is similar to"),
        "∝": translate("formulas", "is proportional to"),
        "∥": translate("formulas", "is parallel to"),
        **dict.fromkeys("⊥⟂", translate("formulas", "is perpendicular to")),
        "∈": translate("formulas", "is an element of"),
        "∉": translate("formulas", "is not an element of"),
        **dict.fromkeys("⊂⊆", translate("formulas", "is a subset of")),
        "∪": translate("formulas", "union"),
        "∩": translate("formulas", "intersection"),
        "∅": translate("formulas", "the empty set"),
        **dict.fromkeys("→⟶", translate("formulas", "goes to")),
        **dict.fromkeys("⇒⟹", translate("formulas", "implies")),
        **dict.fromkeys("⇔⟺", translate("formulas", "if and only if")),
        **dict.fromkeys("⇌⇄", translate("formulas", "is in equilibrium with")),
        **dict.fromkeys("([", translate("formulas", "open bracket")),
        **dict.fromkeys(")]", translate("formulas", "close bracket")),
        "{": translate("formulas", "open curly bracket"),
        "}": translate("formulas", "close curly bracket"),
        "∞": translate("formulas", "infinity"),
        "°": translate("formulas", "degrees"),
        "′": translate("formulas", "prime"),
        "!": translate("formulas", "factorial"),
        "∠": translate("formulas", "angle"),
        "△": translate("formulas", "triangle"),
        "□": translate("formulas", "blank"),
        "√": translate("formulas", "root"),
        **dict.fromkeys("…⋯", translate("formulas", "and so on")),
        "∑": translate("formulas", "the sum"),
        "∏": translate("formulas", "the product"),
        "∫": translate("formulas", "the integral"),
        "α": translate("formulas", "alpha"),
        "γ": translate("formulas", "gamma"),
        "θ": translate("formulas", "theta"),
        **dict.fromkeys("φϕ", translate("formulas", "phi")),
        "sin": translate("formulas", "sine"),
        "cos": translate("formulas", "cosine"),
        "tan": translate("formulas", "tangent"),
        "cot": translate("formulas", "cotangent"),
        "ln": translate("formulas", "natural log"),
        "lim": translate("formulas", "the limit"),
    }


def chemical_signs() -> dict[str, str]:
    return {
        "⟶": translate("formulas", "yields"),
        "→": translate("formulas", "yields"),
        "⋅": translate("formulas", "dot"),
        "↑": translate("formulas", "given off as gas"),
        "↓": translate("formulas", "as a precipitate"),
    }


def states() -> dict[str, str]:
    """By their letters, as those are spoken."""
    return {
        **dict.fromkeys(("s", "k"), translate("formulas", "solid")),
        "l": translate("formulas", "liquid"),
        "g": translate("formulas", "gas"),
        **dict.fromkeys(("a q", "s u d a"), translate("formulas", "aqueous")),
    }


def marks() -> dict[str, str]:
    return {
        **dict.fromkeys(("vec", "overrightarrow"), translate("formulas", "vector {body}")),
        **dict.fromkeys(("bar", "overline"), translate("formulas", "{body} bar")),
        "hat": translate("formulas", "{body} hat"),
        "widehat": translate("formulas", "angle {body}"),
        **dict.fromkeys(("overarc", "overparen", "wideparen"), translate("formulas", "arc {body}")),
    }


def simple_fraction(top: int, bottom: int) -> str | None:
    """Such as "three quarters", if it has such a name."""
    names = {
        2: translate("formulas", "{count} halves", "{count} half", top),
        3: translate("formulas", "{count} thirds", "{count} third", top),
        4: translate("formulas", "{count} quarters", "{count} quarter", top),
        5: translate("formulas", "{count} fifths", "{count} fifth", top),
        6: translate("formulas", "{count} sixths", "{count} sixth", top),
        7: translate("formulas", "{count} sevenths", "{count} seventh", top),
        8: translate("formulas", "{count} eighths", "{count} eighth", top),
        9: translate("formulas", "{count} ninths", "{count} ninth", top),
        10: translate("formulas", "{count} tenths", "{count} tenth", top),
    }
    numbers = translate("formulas", "one, two, three, four, five, six, seven, eight, nine, ten")
    if bottom not in names or not 1 <= top <= len(numbers.split(",")):
        return None
    return names[bottom].replace(str(top), numbers.split(",")[top - 1].strip())
