"""Word's fields. Most keep their result as text, but a few have only their code."""

import re
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from qtgames.banks.lines.office.fonts import as_shown
from qtgames.banks.lines.office.numerals import spelled
from qtgames.banks.lines.office.xml_part import integer
from qtgames.banks.lines.word.equations import text_as_latex
from qtgames.banks.lines.word.styles import OFF, value

_LONGEST_CODE = 1000
_SYMBOL = re.compile(r'SYMBOL\s+([0-9]{2,4})\b(?:.*\\f\s*"([^"]*)")?', re.IGNORECASE)
_EQUATION_TOKEN = re.compile(r"\\[fr]\s*\(|\\[(),;\\]|[\\(),;]|[^\\(),;]+", re.IGNORECASE)


@dataclass(slots=True)
class Field:
    form: Element | None = None  # of a checkbox or a drop-down list
    code: list[str] = field(default_factory=list)
    is_in_code: bool = True
    has_result: bool = False

    @property
    def instruction(self) -> str:
        return "".join(self.code).strip()[:_LONGEST_CODE]


class Fields:
    def __init__(self) -> None:
        self.open: list[Field] = []
        self._count = 0

    def text_of(self, done: Field) -> str:
        """For one that keeps no result."""
        if done.form is not None and (box := done.form.find("checkBox")) is not None:
            return "☐" if (value(box, "checked") or value(box, "default")) in ("", *OFF) else "☒"
        if done.form is not None and (entries := done.form.findall("ddList/listEntry")):
            chosen = integer(
                value(done.form, "ddList/result") or value(done.form, "ddList/default")
            )
            return entries[chosen % len(entries)].get("val", "")
        code = done.instruction
        if symbol := _SYMBOL.match(code):
            return as_shown(chr(int(symbol[1])), symbol[2] or "")
        if code.upper().startswith("AUTONUM"):
            self._count += 1
            return spelled(self._count, "decimalEnclosedFullstop")
        return "".join(code.split(None, 2)[2:]) if code.upper().startswith("MACROBUTTON") else ""


def old_equation(code: str) -> str | None:
    """LaTeX for an EQ field of fractions and roots, as in `\\f(1,\\r(,2))`, or else None."""
    opened: list[tuple[str, list[str]]] = [("", [""])]  # each switch, and its arguments so far
    for token in _EQUATION_TOKEN.findall(code.replace("\\* MERGEFORMAT", "").strip()):
        switch, arguments = opened[-1]
        if token == "\\":
            return None
        if token.endswith("(") and token != "\\(":
            opened.append((token[1:2].lower() or "(", [""]))
        elif token in ",;" and switch in ("f", "r"):
            arguments.append("")
        elif token == ")" and switch:
            opened.pop()
            if len(arguments) > 2 or (switch == "f" and len(arguments) < 2):
                return None
            opened[-1][1][-1] += _closed(switch, arguments)
        else:
            arguments[-1] += text_as_latex(token.removeprefix("\\")).replace("\0", r"\&") + " "
    return re.sub(r"(?<!\\) +(?=[]}]|$)", "", opened[0][1][0]) if len(opened) == 1 else None


def _closed(switch: str, arguments: list[str]) -> str:
    first, last = arguments[0], arguments[-1]
    if switch == "r":
        return r"\sqrt" + (f"[{first}]" if arguments[1:] and first.strip() else "") + f"{{{last}}}"
    return rf"\frac{{{first}}}{{{last}}}" if switch == "f" else f"({first})"
