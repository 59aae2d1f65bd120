"""Says what a class list adds and what was passed over, on the screen and in the terminal."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from qtgames.conventions import list_text
from qtgames.messages import translate
from qtgames.rules.classes.class_list import ClassList, Reason
from qtgames.rules.classes.enrolment import Doubt, Enrolment, Intake
from qtgames.rules.players.profile import LONGEST_NAME

_MOST_NAMES, _MOST_ROWS = 45, 8
_FEW_CLASSES = 3  # of more, each shows only a few pupils


class Tone(Enum):
    WARNING = auto()
    ADDED = auto()
    KNOWN = auto()
    PASSED_OVER = auto()


class Remark(NamedTuple):
    tone: Tone
    heading: str
    detail: str = ""


def remarks(
    listed: ClassList, enrolment: Enrolment, most_classes: int | None = None
) -> Iterator[Remark]:
    """What needs a second look comes first. Classes beyond `most_classes` get a line each."""
    repeats = [name for each in enrolment.intakes for name in each.repeats]
    longest = translate("classes", "Shortened to {most} letters").format(most=LONGEST_NAME)
    for heading, names in (
        (translate("classes", "Listed twice, and taken as one child"), repeats),
        (translate("classes", "Numbered, as a classmate has the same name"), enrolment.numbered),
        (longest, listed.shortened),
    ):
        if names:
            yield Remark(Tone.WARNING, heading, some_of(names))
    most = _MOST_NAMES if len(enrolment.intakes) <= _FEW_CLASSES else _MOST_ROWS
    for intake in (in_full := enrolment.intakes[:most_classes]):
        names = [enrolment.names[each] for each in (*intake.new, *intake.joining)]
        yield Remark(Tone.ADDED if names else Tone.KNOWN, _heading(intake), some_of(names, most))
    if others := enrolment.intakes[len(in_full) :]:
        lines = "\n".join(map(_heading, others))
        yield Remark(Tone.ADDED, translate("classes", "The other classes"), lines)
    for reason in Reason:
        if rows := [each.text for each in listed.passed_over if each.reason is reason]:
            yield Remark(Tone.PASSED_OVER, reason.label, some_of(rows, _MOST_ROWS))


def claim(doubt: Doubt, enrolment: Enrolment) -> str:
    """What the teacher says by ticking it."""
    other = enrolment.names.get(doubt.same_as or 0, doubt.name)
    if doubt.same_as is None:
        text = translate("classes", "{school_class} has two children called {name}")
    elif doubt.where and other == doubt.name and doubt.where != doubt.school_class:
        text = translate("classes", "{name} is the same pupil in {where} and {school_class}")
    elif doubt.where:
        text = translate("classes", "{name} of {school_class} is {other} of {where}")
    else:
        text = translate("classes", "{name} of {school_class} is the player {other}")
    return text.format(
        name=doubt.name, school_class=doubt.school_class, other=other, where=doubt.where
    )


def _heading(intake: Intake) -> str:
    new, joining, known = len(intake.new), len(intake.joining), len(intake.known)
    parts = (
        new and translate("classes", "{count} new pupils", "{count} new pupil", new),
        joining
        and translate(
            "classes", "{count} who are players already", "{count} who is a player already", joining
        ),
        known and translate("classes", "{count} in it already", "{count} in it already", known),
    )
    name = intake.label
    if not intake.stored:
        name = translate("classes", "{name} (new class)").format(name=name)
    return f"{name}: {list_text(each for each in parts if each)}"


def some_of(texts: Sequence[str], most: int = _MOST_NAMES) -> str:
    more = len(texts) - most
    rest = translate("classes", "and {count} more", "and {count} more", more)
    return " · ".join([*texts[:most], *([rest] if more > 0 else [])])
