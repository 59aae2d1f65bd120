"""A number as a person types it. What it means never depends on the computer's language."""

import re
import unicodedata
from fractions import Fraction

LONGEST_NUMBER = 100  # characters

_MARKS = str.maketrans("−–⁄٫،٬", "--/., ")
_TIMES_TEN = re.compile(r" ?[x×*·] ?10(?:\^|(?=[⁻⁰¹²³⁴-⁹]))([-−⁻]?[\d⁰¹²³⁴-⁹]+) *$", re.I)
_RAISED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
_VULGAR_FRACTION = re.compile("(?=[¼-¾⅐-⅞])")
_FRACTION = re.compile(r"(?:(\d+) )?(\d+)/(\d+)")
_DECIMAL = re.compile(r"(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d{1,3})?")
_GROUPED = re.compile(r"[1-9]\d{0,2}([ .,'])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_ONE_MARK_OR_OTHER = re.compile(r"-?[1-9]\d{0,2}([.,])\d{3}")


def number_in(text: str) -> Fraction | None:
    """`0.5`, `0,5`, `.50`, `1/2` and `5×10^-1` are one number. None if the text is no number."""
    if len(text) > LONGEST_NUMBER:
        return None
    form = form_of(text)
    sign, size = (-1, form[1:]) if form.startswith("-") else (1, form)
    if fraction := _FRACTION.fullmatch(size):
        whole, top, bottom = (int(each or 0) for each in fraction.groups())
        return sign * (whole + Fraction(top, bottom)) if bottom else None
    return sign * Fraction(size) if _DECIMAL.fullmatch(size) else None


def form_of(text: str) -> str:
    """The same for `0,5` and `0.5`, but not for `1/2` or `0.50`."""
    text = _tidied(text)
    sign, size = ("-", text[1:]) if text.startswith("-") else ("", text)
    if (grouped := _GROUPED.fullmatch(size)) and not _ONE_MARK_OR_OTHER.fullmatch(size):
        size = size.replace(grouped[1], "")
    return sign + size.replace(",", ".")


def doubtful_mark(text: str) -> str:
    """The comma of `1,000` or the point of `1.000`, which may group thousands. Otherwise empty.

    `number_in` takes it for a decimal mark, so whoever knows better takes it out first.
    """
    found = _ONE_MARK_OR_OTHER.fullmatch(_tidied(text))
    return found[1] if found else ""


def _tidied(text: str) -> str:
    text = _TIMES_TEN.sub(lambda found: f"e{found[1].translate(_RAISED)}", text)
    text = unicodedata.normalize("NFKD", _VULGAR_FRACTION.sub(" ", _without_powers(text)))
    text = "".join(str(unicodedata.decimal(each, each)) for each in text).translate(_MARKS)
    return re.sub(" ?([-+/]) ?", r"\1", " ".join(text.lower().split())).removeprefix("+")


def _without_powers(text: str) -> str:
    """Normalising would make 10² into 102."""
    return "".join("^" if each.isdigit() and not each.isdecimal() else each for each in text)
