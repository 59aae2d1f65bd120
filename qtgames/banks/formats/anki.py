"""Anki's "Notes in Plain Text". An export with no # lines is read as an ordinary table."""

import re
from dataclasses import replace

from qtgames.banks.accounting import with_lines
from qtgames.banks.flashcards import card, read_cards
from qtgames.banks.results import Reading
from qtgames.banks.source import Format, Source
from qtgames.banks.tables.splitting import split
from qtgames.content.formulas.finding import split_formulas

_SETTING = re.compile(r"#(separator|html|tags|columns|deck|notetype|\w+ column):(.*)")
# A spreadsheet that saves the file again fills each line up with its own separator.
_PADDED = re.compile(r"(\w+) *([\t,;])\2*")
_HEADER = re.compile(r"(?>#.*+\n?+)*+")
_SEPARATORS = {"tab": "\t", "pipe": "|", "semicolon": ";", "colon": ":", "comma": ",", "space": " "}
_CLOZE_SIGN = re.compile(r"(\{\{c\d[\d,]*+::|[{}])")
_LATEX = {"[$]": "\\(", "[/$]": "\\)", "[$$]": "\\[", "[/$$]": "\\]", "[latex]": "", "[/latex]": ""}
_LATEX_SIGN = re.compile("|".join(map(re.escape, _LATEX)))
_GAP = "_____"
_MARK = "\0"  # stands for a gap until it is known whether that is in a formula


def _settings(header: str) -> dict[str, str]:
    found = filter(None, map(_SETTING.match, header.split("\n")))
    settings = {match[1]: match[2].strip(" ") for match in found}
    for name, value in settings.items():
        if padded := _PADDED.fullmatch(value):
            settings[name] = padded[2] if name == "separator" else padded[1]
    return settings


def _header_of(text: str) -> str:
    """Up to its last setting: comments may stand among them, but a card may begin with # too."""
    found = _HEADER.match(text)
    settings = list(_SETTING.finditer(found[0])) if found else []
    return text[: settings[-1].end()] if settings else ""


def _separator(stated: str, rows: str) -> str:
    """With none stated, the first of Anki's own list that the first card has."""
    if stated.lower() in _SEPARATORS or stated in _SEPARATORS.values():
        return _SEPARATORS.get(stated.lower(), stated)
    first = rows[:10_000].lstrip().partition("\n")[0]
    return next((mark for mark in "\t|;," if mark in first and "{{c" not in first), "\t")


def _clozes_in(text: str, only: int | None) -> tuple[str, list[str]]:
    """The text with a mark for each cloze, and what they hide. One may hold braces, and others."""
    are_asked: list[bool] = []  # of the open clozes
    levels: list[list[str]] = [[]]  # the text so far, then that of each open cloze
    braces, hidden = [0], []
    for piece in filter(None, _CLOZE_SIGN.split(text)):
        if piece.startswith("{{"):
            levels.append([])
            braces.append(0)
            are_asked.append(only is None or str(only) in piece[3:-2].split(","))
        elif piece == "}" and len(levels) > 1 and braces[-1] < 0 and levels[-1][-1] == "}":
            braces.pop()
            answer = "".join(levels.pop()[:-1]).partition("::")[0].strip()  # a hint may follow
            is_gap = are_asked.pop() and not any(are_asked)
            levels[-1].append(_MARK if is_gap else answer)
            hidden += [answer] if is_gap else []
        else:
            levels[-1].append(piece)
            braces[-1] += (piece == "{") - (piece == "}")
    return ("".join(levels[0]), hidden) if len(levels) == 1 else (text, [])


def without_clozes(text: str, only: int | None = None) -> tuple[str, str]:
    """The front and the back. With `only`, the clozes of any other number show their text."""
    marked, hidden = _clozes_in(text.replace(_MARK, ""), only)
    front, in_formulas = "", []
    for part in split_formulas(marked):
        typed, is_formula = (part, False) if isinstance(part, str) else (part.typed, True)
        front += typed.replace(_MARK, "\\square " if is_formula else _GAP)
        in_formulas += [is_formula] * typed.count(_MARK)
    backs = zip(hidden, in_formulas, strict=False)  # a gap within a hint is never shown
    return front, ", ".join(f"\\({back}\\)" if is_maths else back for back, is_maths in backs)


def with_latex(field: str) -> str:
    return _LATEX_SIGN.sub(lambda sign: _LATEX[sign[0]], field)


def _sides(fields: list[str]) -> tuple[str, str]:
    front, back, *_ = map(with_latex, [*fields[:2], "", ""])
    return without_clozes(front) if re.search(r"\{\{c\d", front) else (front, back)


def _read(source: Source) -> Reading:
    text = source.text.lstrip()
    header = _header_of(text)
    settings, notes = _settings(header), text[len(header) :]
    separator = _separator(settings.get("separator", ""), notes)
    skipped = source.text.count("\n", 0, len(source.text) - len(notes))
    rows = split("\n" * skipped + notes, separator, lambda done: source.report(done / 2))
    extras = {value.strip(): name for name, value in settings.items() if name.endswith(" column")}
    cards = []
    for line, cells in rows:
        named = {extras.get(str(at), at): cell for at, cell in enumerate(cells, 1)}
        sides = _sides([cell for at, cell in named.items() if isinstance(at, int)])
        topic = named.get("deck column", "").rpartition("::")[2]
        cards.append((line, replace(card(*sides), topic=topic)))
    reading = read_cards(cards, source, html=settings.get("html", "").strip().lower() != "false")
    spans = [(line, line + sum(cell.count("\n") for cell in cells)) for line, cells in rows]
    return with_lines(reading, source, spans)


FORMAT = Format("Anki", lambda source: bool(_header_of(source.head)), _read)
