"""Splits a theme file into its `@name: value;` definitions and its rules, each with its line.

Qt says neither where nor why it cannot read a style sheet, so the usual slips are named here.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from qtgames.messages import translate
from qtgames.storage.themes import ThemeError, read_theme_text

BASED_ON = "based-on"
NAME_IN_USE = re.compile(r"(?<!\w)@([\w-]+)")

_QUOTED = r""""[^"\n]*"|'[^'\n]*'"""
_QUOTED_OR_COMMENT = re.compile(rf"{_QUOTED}|(/\*.*?(\*/|\Z))", re.DOTALL)
_PIECE = re.compile(rf"""((?>{_QUOTED}|[^{{}};])*+)([{{}};]|\Z)""")
_ENCLOSED = re.compile(rf"{_QUOTED}|\([^()]*\)")
_SETTING = re.compile(r"(@?[\w-]+)\s*:\s*(.+)", re.DOTALL)


class Setting(NamedTuple):
    line: int
    name: str
    value: str


class Rule(NamedTuple):
    line: int
    selector: str
    settings: list[Setting]

    def __str__(self) -> str:
        body = " ".join(f"{setting.name}: {setting.value};" for setting in self.settings)
        return f"{self.selector} {{ {body} }}\n"


@dataclass
class ThemeSource:
    path: Path
    definitions: list[Setting] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)


def parse_theme(path: Path) -> ThemeSource:
    source = ThemeSource(path)
    rule: Rule | None = None
    for line, words, mark in _pieces(path):
        if rule and mark in ("{", ""):
            raise ThemeError(path, rule.line, translate("themes", "This rule has no closing }."))
        if rule:
            if words:
                rule.settings.append(_setting(path, line, words))
            rule = None if mark == "}" else rule
        elif mark == "}":
            raise ThemeError(path, line, translate("themes", "A } here closes no rule."))
        elif words.startswith("@"):
            source.definitions.append(_setting(path, line, words, is_ended=mark != "{"))
        elif mark == "{":
            source.rules.append(rule := Rule(line, words, []))
        elif words:
            cause = translate("themes", "Expected @name: colour; or a rule in braces.")
            raise ThemeError(path, line, cause)
    return source


def _setting(path: Path, line: int, words: str, is_ended: bool = True) -> Setting:
    if not (found := _SETTING.fullmatch(words)):
        raise ThemeError(path, line, translate("themes", "Expected a name, a colon and a value."))
    bare, count = found[2], 1
    while count:
        bare, count = _ENCLOSED.subn("", bare)
    if set(bare) & set("\"'()"):
        raise ThemeError(path, line, translate("themes", "A bracket or a quote has no partner."))
    if ":" in bare or not is_ended:
        raise ThemeError(path, line, translate("themes", "A semicolon is missing."))
    return Setting(line, found[1].removeprefix("@"), found[2])


def _pieces(path: Path) -> Iterator[tuple[int, str, str]]:
    """The line, the words and the brace or semicolon that ends them, which is "" at the end."""

    def without_comment(found: re.Match[str]) -> str:
        if found[2] == "":
            line = 1 + found.string.count("\n", 0, found.start())
            raise ThemeError(path, line, translate("themes", "This comment has no closing */."))
        return " " + "\n" * found[0].count("\n") if found[1] else found[0]

    line = 1
    for piece in _PIECE.finditer(_QUOTED_OR_COMMENT.sub(without_comment, read_theme_text(path))):
        words, mark = piece.groups()
        yield line + words.removesuffix(words.lstrip()).count("\n"), words.strip(), mark
        line += words.count("\n")
