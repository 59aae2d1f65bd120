"""Plain text as lines. What is typed stays as it is, with its indentation."""

from collections.abc import Iterable

from qtgames.banks.lines.line import Line, Run


def lines_of_text(text: str) -> list[Line]:
    return lines_of_rows(text.split("\n"))


def lines_of_rows(rows: Iterable[str]) -> list[Line]:
    lines = []
    follows_gap = False
    for number, row in enumerate(rows, 1):
        if row := row.rstrip():
            lines.append(Line(number, (Run(row),), follows_gap=follows_gap))
        follows_gap = not row
    return lines
