"""Spots the lines of a program in plain text, so that they can be shown as code."""

import re
from itertools import groupby

from qtgames.rules.questions.content import Code, Words

_LONGEST_LINE = 200  # a longer one is prose, and is not worth matching
_FENCE = re.compile(r" {0,3}```+ ?[\w+#-]*\s*")
# What hardly anything but a program says.
_SURELY_CODE = re.compile(
    r"""
      (def|class)\ \w+(\(.*\))?(\ ->.+)?: | for\ \w+(,\ ?\w+)*\ in\ (\S+|.*[(\[].*):
    | (if|elif|while)\ (\S+|\S+\ (not\ )?in\ \S+|not\ \S+|.*[=<>(%].*):
    | (else|try|finally|except(\ \w+)*): | with\ .*\(.*:
    | (?!(sin|cos|tan|cot|log|exp|sqrt|gcd|lcm)\()
      (?!(?!print)\w+\(e?s\)$) [a-z_][\w.]{2,}\(.*\);?
    | [A-Z]\w+\.\w[\w.]*\(.*\);? | [\w.\[\]]+\ ?=\ ?(input|int|len|range|list|str)\(.*
    | (int|float|double|char|bool|boolean|String|var|let|const)(\[\])?\ \w+(\[\w*\])?(\ ?=.*)?;
    | [\w.\[\]]+\ ?(\+=|-=|\*=|:=|←).+ | \w+(\+\+|--);? | (std::)?cout\ ?<<.* | echo\ ["$].*
    | \$\w+\ ?=[^$]*; | [^\\]*\)\ ?\{ | (\}\ ?)?(else|do|try)\ ?\{ | [\w.\#\ -]+\ \{ | \}[);]*
    | import\ [\w.]+(\ as\ \w+)?;? | from\ [\w.]+\ import\ .+ | \#include\ ?[<"].+ | >>>\ .+
    | </?(?!math)[a-z][a-z0-9]*(\ [^<>]*)?>(.*>)?
    | FOR\ \w+\ ?(=|←|<-).+ | IF\ .+\ THEN | END\ ?(IF|WHILE|FOR) | SELECT\ .+
    """,
    re.VERBOSE,
)
# What is code beside such a line, and may be maths or words anywhere else.
_MAYBE_CODE = re.compile(
    r"""
      [A-Za-z_$][\w.\[\]]*(,\ ?\w+)*\ ?(=|<-).*[^?.] | [a-z_][\w.]*\(.*\) | .*[=()].*; | [{\])]
    | (return|print)(\ .*[^?.])? | break;? | continue;? | pass | end | done | fi | (\#|//)\ ?.*
    | (PRINT|OUTPUT|INPUT|NEXT|ELSE|WHILE|REPEAT|UNTIL|END|FROM|WHERE|ORDER|GROUP|JOIN)\b.*
    """,
    re.VERBOSE,
)
_NEVER_CODE = re.compile(r"(\(?\w{1,2}[.)]|[-*•])\ .*|.*\?|.*(\\\(|\\\[|\$\$|\\ce\{|<math).*")


def split_programs(text: str) -> list[Words | Code]:
    """Words beside code lose the line break between them, as code has its own lines."""
    if "\n" not in text:
        return [Words(text)]
    lines = text.split("\n")
    marks = _fenced(lines) or _unfenced(lines)
    if not any(marks):
        return [Words(text)]
    parts: list[Words | Code] = []
    for is_code, run in groupby(zip(marks, lines, strict=True), key=lambda pair: pair[0]):
        joined = "\n".join(line.removesuffix("\r") for _, line in run).strip("\n")
        if is_code is not None and joined.strip():
            parts.append(Code(joined.rstrip()) if is_code else Words(joined))
    return parts or [Words(text)]


def _fenced(lines: list[str]) -> list[bool | None]:
    """For each line, whether it is code, or None for a fence. Empty if no fence is closed."""
    fences = [number for number, line in enumerate(lines) if _FENCE.fullmatch(line)]
    marks: list[bool | None] = [False] * len(lines)
    for first, last in zip(fences[::2], fences[1::2], strict=False):
        marks[first : last + 1] = [None, *[True] * (last - first - 1), None]
    return marks if len(fences) > 1 else []


def _unfenced(lines: list[str]) -> list[bool | None]:
    marks: list[bool | None] = []
    for could_be_code, group in groupby(lines, key=_could_be_code):
        run = list(group)
        written = [line.strip() for line in run if line.strip()]
        is_code = could_be_code and len(written) > 1 and any(map(_is_surely_code, written))
        marks += [is_code] * len(run)
    return marks


def _is_surely_code(line: str) -> bool:
    return len(line) <= _LONGEST_LINE and bool(_SURELY_CODE.fullmatch(line.split("  #")[0].strip()))


def _could_be_code(line: str) -> bool:
    bare = line.strip()
    if _is_surely_code(bare):
        return True
    if len(bare) > _LONGEST_LINE or _NEVER_CODE.fullmatch(bare):
        return False
    is_indented = line.startswith(("  ", "\t", "\xa0"))
    return not bare or is_indented or bool(_MAYBE_CODE.fullmatch(bare))
