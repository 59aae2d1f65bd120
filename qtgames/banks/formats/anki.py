"""Anki's "Notes in Plain Text". An export with no # lines is read as an ordinary table."""

import re
from dataclasses import replace

from qtgames.banks.flashcards import card, read_cards
from qtgames.banks.results import Reading
from qtgames.banks.source import Format, Source
from qtgames.banks.tables.splitting import split

_SETTING = re.compile(r"#(separator|html|tags|columns|deck|notetype|\w+ column):(.*)\n?")
_SEPARATORS = {"comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}")


def _read(source: Source) -> Reading:
    text = source.text.lstrip()
    settings, position = {}, 0
    while match := _SETTING.match(text, position):
        settings[match[1]], position = match[2].strip().lower(), match.end()
    name = settings.get("separator", "")
    separator = name if name in _SEPARATORS.values() else _SEPARATORS.get(name, "\t")
    skipped = source.text.count("\n", 0, len(source.text) - len(text) + position)
    rows = split("\n" * skipped + text[position:], separator, lambda done: source.report(done / 2))
    extras = {value: name for name, value in settings.items() if name.endswith(" column")}
    cards = []
    for line, cells in rows:
        named = {extras.get(str(at), at): cell for at, cell in enumerate(cells, 1)}
        front, back, *_ = [*(cell for at, cell in named.items() if isinstance(at, int)), "", ""]
        if hidden := _CLOZE.findall(front):
            front, back = _CLOZE.sub("_____", front), ", ".join(hidden)
        topic = named.get("deck column", "").rpartition("::")[2]
        cards.append((line, replace(card(front, back), topic=topic)))
    return read_cards(cards, source, html=settings.get("html") != "false")


FORMAT = Format("Anki", lambda source: bool(_SETTING.match(source.head)), _read)
