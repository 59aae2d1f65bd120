"""Shows a number as a spreadsheet's format code has it: 50%, 007, +5, 6.02E+23, 12k."""

import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

BUILT_IN = {1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00"}
BUILT_IN |= {12: "# ?/?", 13: "# ??/??", 5: "$#,##0", 6: "$#,##0", 7: "$#,##0.00", 8: "$#,##0.00"}
BUILT_IN |= {37: "#,##0", 38: "#,##0", 39: "#,##0.00", 40: "#,##0.00", 41: "#,##0"}
BUILT_IN |= {42: "$#,##0", 43: "#,##0.00", 44: "$#,##0.00", 48: "##0.0E+0"}

_LITERAL = r'(?>"[^"]*"|\\.|\[[^\]<>=]*\]|[_*].|[-+()$€£₺¥%° ])*+'
_SECTION = re.compile(r'((?>"[^"]*"|\\.|[^;])*+);?')
_NUMBER_FORMAT = re.compile(
    rf"(?P<before>{_LITERAL})(?:(?P<general>(?i:general))|(?P<fraction>#? ?\?+/(?:\?+|\d+))"
    r"|(?P<grouped>0++(?>\\?[- ]0++)++)"
    r"|(?P<whole>[#?0](?>,?[#?0])*+)?(?:\.(?P<places>0*)(?P<more>[#?]*))?"
    rf"(?:(?P<power>[Ee][-+]0+)|(?P<thousands>,*)))(?P<after>{_LITERAL})"
)
_DECORATION = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].')
_OF_A_DATE = re.compile(r"(?i)[dmyhs]")


def plain_number(value: float) -> str:
    """To the 15 figures that a spreadsheet keeps, so 0.1 + 0.2 is 0.3."""
    return f"{Decimal(f'{value:.15g}'):f}" if 1e-15 < abs(value) < 1e21 else f"{value:.15g}"


def changes_numbers(code: str) -> bool:
    """A date's format does too, but calamine knows those."""
    is_date = _OF_A_DATE.search(_DECORATION.sub("", code)) or code.lower().startswith("[h")
    return code.lower() not in ("", "general", "@") and not is_date


def formatted(value: Decimal, code: str) -> str | None:
    """None for a format that changes nothing, a date's, or one that is too rare to be known."""
    if not changes_numbers(code) or not value.is_finite() or abs(value.adjusted()) > 308:
        return None
    first, below_0, at_0, *_ = [*_SECTION.findall(code), "", ""]
    # An accountant's brackets, red ink and dash would tell a child nothing.
    has_own_sign = value < 0 and "-" in _DECORATION.sub(r"\1\2", below_0)
    section = below_0 if has_own_sign else at_0 if value == 0 and "0" in at_0 else first
    match = _NUMBER_FORMAT.fullmatch(section)
    if not match or re.search(r"\[[<>=]", code):
        return None
    signs = _DECORATION.sub("", match["before"] + match["after"])
    size = abs(value) * (100 if "%" in signs else 1) / 1000 ** len((match["thousands"] or "")[:9])
    if not (figures := _figures(size, match.groupdict(""))):
        return None
    before, after = (_DECORATION.sub(r"\1\2\3", match[part]) for part in ("before", "after"))
    is_negative = value < 0 and not has_own_sign and figures.strip("0.,")
    return "-" * bool(is_negative) + f"{before}{figures}{after}".strip()


def _figures(size: Decimal, parts: dict[str, str]) -> str:
    if parts["general"]:
        return plain_number(float(size))
    if parts["power"]:
        return _scientific(size, parts)
    if size > 10**15:
        return ""
    if parts["fraction"]:
        return _fraction(Fraction(size), parts["fraction"])
    if pattern := parts["grouped"].replace("\\", ""):
        figures = f"{size.quantize(Decimal(1), ROUND_HALF_UP):f}".zfill(pattern.count("0"))
        spare = len(figures) - pattern.count("0")
        return figures[:spare] + pattern.replace("0", "{}").format(*figures[spare:])
    return _decimal(size, parts) if parts["whole"] or parts["places"] else ""


def _decimal(size: Decimal, parts: dict[str, str]) -> str:
    count = min(10, len(parts["places"] + parts["more"]))
    rounded = size.quantize(Decimal(10) ** -count, ROUND_HALF_UP)
    units, _, decimals = format(rounded, ",f" if "," in parts["whole"] else "f").partition(".")
    decimals = decimals.rstrip("0").ljust(len(parts["places"]), "0")
    return units.zfill(parts["whole"].count("0")) + (f".{decimals}" if decimals else "")


def _scientific(size: Decimal, parts: dict[str, str]) -> str:
    step = min(len(parts["whole"]), 9) or 1  # an engineer's powers go in threes
    power = size.adjusted() // step * step if size else 0
    if Decimal(_decimal(size.scaleb(-power), parts).replace(",", "")) >= 10**step:
        power += step  # 9.999 was rounded up
    letter, plus, zeros = parts["power"][0], parts["power"][1], parts["power"][2:]
    sign = "-" if power < 0 else plus.strip("-")
    return f"{_decimal(size.scaleb(-power), parts)}{letter}{sign}{abs(power):0{len(zeros)}}"


def _fraction(size: Fraction, code: str) -> str:
    below = code.partition("/")[2]
    nearest = size.limit_denominator(10 ** len(below) - 1)
    denominator = (int(below) or 1) if below.isdigit() else nearest.denominator
    numerator = round(size * denominator)
    units = numerator // denominator if code.startswith("#") else 0
    numerator -= units * denominator
    return f"{units or ''} {numerator}/{denominator}".strip() if numerator else str(units)
