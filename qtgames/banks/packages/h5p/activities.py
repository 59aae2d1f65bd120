"""Finds the activities in an H5P file, however deep in a book, a presentation or a video."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from qtgames.banks.markup import unescape
from qtgames.banks.tidying import tidy

_HOLDERS = re.compile(
    r"QuestionSet|Column|Row|RowColumn|InteractiveBook|CoursePresentation|InteractiveVideo"
    r"|BranchingScenario|Accordion|GameMap"
)
_ONLY_SHOWN = re.compile(
    r"(?:Advanced|Continuous)?Text|Image(?:Slider?|Hotspots|Juxtaposition)?|Video|Audio|Link|Table"
    r"|Shape|Nil|Collage|Chart|Timeline|Agamotto|IFrameEmbed|GoToQuestion|TwitterUserFeed"
)


class Value:
    """Part of the file's JSON. What is absent or of the wrong type reads as empty."""

    def __init__(self, raw: object) -> None:
        self.raw = raw

    def __getitem__(self, key: str) -> "Value":
        return Value(self.raw.get(key) if isinstance(self.raw, dict) else None)

    def __iter__(self) -> Iterator["Value"]:
        return map(Value, self.raw if isinstance(self.raw, list) else ())

    @property
    def text(self) -> str:
        if not isinstance(self.raw, str | int | float):
            return ""
        return str(self.raw).encode("utf-8", "replace").decode()  # JSON can spell half a character

    @property
    def is_true(self) -> bool:
        return self.text.lower() in ("true", "1")


class Activity(NamedTuple):
    kind: str  # such as MultiChoice
    params: Value
    title: str
    topic: str

    @property
    def is_only_shown(self) -> bool:
        return bool(_ONLY_SHOWN.fullmatch(self.kind))


def activities_in(library: str, params: Value, title: str, topic: str = "") -> list[Activity]:
    """A picture or a text within a task is part of that task, and no activity of its own."""
    kind = library.partition(" ")[0].rpartition(".")[2]
    title = "" if title.startswith("Untitled") else tidy(unescape(title))
    own_topic = title if _HOLDERS.fullmatch(kind) or not topic else ""
    inner = list(_within(params.raw, own_topic or topic))
    if _HOLDERS.fullmatch(kind) or not all(each.is_only_shown for each in inner):
        return inner
    return [Activity(kind, params, title, topic or title)]


def _within(raw: object, topic: str) -> Iterator[Activity]:
    if isinstance(raw, dict) and isinstance(raw.get("library"), str) and "params" in raw:
        value = Value(raw)
        title = value["metadata"]["title"].text
        yield from activities_in(raw["library"], value["params"], title, topic)
    elif isinstance(raw, dict | list):
        for each in raw.values() if isinstance(raw, dict) else raw:
            yield from _within(each, topic)
