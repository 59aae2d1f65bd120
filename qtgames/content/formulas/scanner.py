"""Steps through LaTeX source."""

import re

from qtgames.content.formulas.tree import Fault, FormulaError

_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|.|", re.DOTALL)
_BLANK = re.compile(r"[\s\x00-\x1f\u200b-\u200f\u2061-\u2064\ufeff]*")


class Scanner:
    def __init__(self, source: str) -> None:
        self.source = source
        self.at = 0

    def peek(self) -> str:
        """The next command or character that is not blank. Empty at the end."""
        self.match(_BLANK)
        return self.peek_any()

    def peek_any(self) -> str:
        found = _TOKEN.match(self.source, self.at)
        return found[0] if found else ""

    def take(self) -> str:
        self.match(_BLANK)
        return self.take_any()

    def take_any(self) -> str:
        return self.match(_TOKEN)

    def skip(self, token: str) -> bool:
        return self.peek() == token and bool(self.take())

    def match(self, pattern: re.Pattern[str]) -> str:
        """Takes what the pattern matches right here, if anything."""
        found = pattern.match(self.source, self.at)
        if not found:
            return ""
        self.at = found.end()
        return found[0]

    def braced(self, command: str) -> str:
        """The source of the next {group}, unread."""
        if not self.skip("{"):
            raise FormulaError(Fault.INCOMPLETE, command)
        start, depth = self.at, 1
        while depth:
            if not (token := self.take()):
                raise FormulaError(Fault.BRACES)
            depth += (token == "{") - (token == "}")
        return self.source[start : self.at - 1]
