"""Roll Two Dice in a terminal."""

import sys
from collections.abc import Sequence
from itertools import cycle, islice
from random import Random

import click

from qtgames.cli.console import Console, borrowed_console, is_terminal
from qtgames.cli.keyboard import Key, Keyboard
from qtgames.cli.output import say
from qtgames.messages import translate
from qtgames.rules.dice import (
    CONSOLE_COLOURS,
    HOURGLASS_FRAME_MS,
    HOURGLASS_FRAMES,
    SHAKE_MS,
    roll_pair,
)
from qtgames.storage.settings import Intro

PIP = "■"
ASCII_PIP = "O"
BLANK = " "
# The four corners in reading order, then the level edge and the upright one.
OUTLINE = "╭╮╰╯─│"
ASCII_OUTLINE = "++++-|"
MARGIN = "  "
EMPTY_FIELD = "-"

_HUES = ("black", "blue", "green", "cyan", "red", "magenta", "yellow", "white")
CLICK_COLOURS = dict(zip(CONSOLE_COLOURS, [*_HUES, *(f"bright_{h}" for h in _HUES)], strict=True))

Row = tuple[str, str, str]


def first_row(value: int) -> Row:
    match value:
        case 1:
            return BLANK, BLANK, BLANK
        case 2 | 3:
            return PIP, BLANK, BLANK
        case _:
            return PIP, BLANK, PIP


def second_row(value: int) -> Row:
    match value:
        case 1 | 3 | 5:
            return BLANK, PIP, BLANK
        case 2 | 4:
            return BLANK, BLANK, BLANK
        case _:
            return PIP, BLANK, PIP


def third_row(value: int) -> Row:
    match value:
        case 1:
            return BLANK, BLANK, BLANK
        case 2 | 3:
            return BLANK, BLANK, PIP
        case _:
            return PIP, BLANK, PIP


def draw_die(value: int) -> list[str]:
    """The outline keeps it a die with no colour, or on a screen of its own colour."""
    pip = _writable(PIP, otherwise=ASCII_PIP)
    *corners, level, upright = list(_writable(OUTLINE, otherwise=ASCII_OUTLINE))
    places = first_row(value), second_row(value), third_row(value)
    rows = [f" {' '.join(row)} ".replace(PIP, pip) for row in places]
    edge = level * len(rows[0])
    sides = [upright + row + upright for row in rows]
    return [edge.join(corners[:2]), *sides, edge.join(corners[2:])]


def play(rng: Random, intro: Intro, colours: Sequence[tuple[str, str]]) -> None:
    """`colours` names the face and the pips of each die."""
    if not is_terminal(sys.stdin):
        _introduce(intro)
        say(_shaking())
        _show_roll(roll_pair(rng), colours=None)
        return
    keyboard = Keyboard()
    with borrowed_console() as console:
        _introduce(intro)
        console.show_status(translate("dice", "Press any key to continue..."))
        while keyboard.next_key() is not Key.EXIT and shake(console, keyboard):
            _show_roll(roll_pair(rng), colours if console.has_colour else None)
            console.show_status(
                translate("dice", "Hit ESC to exit, any other key to roll again...")
            )


def shake(console: Console, keyboard: Keyboard) -> bool:
    """Turns the hourglass, and tells whether it ran out with no ESC."""
    if not console.is_screen:
        say(_shaking())
        return not keyboard.exits_within(SHAKE_MS / 1000)
    for frame in islice(cycle(HOURGLASS_FRAMES), SHAKE_MS // HOURGLASS_FRAME_MS):
        console.show_status(f"{_shaking()} {frame}")
        if keyboard.exits_within(HOURGLASS_FRAME_MS / 1000):
            return False
    console.show_status("")
    return True


def _shaking() -> str:
    return translate("dice", "Shaking dice now...")


def _introduce(intro: Intro) -> None:
    fields = {
        translate("dice", "Name:"): intro.name,
        translate("dice", "Student number:"): intro.student_number,
        translate("dice", "Set:"): intro.set_name,
    }
    width = max(map(len, fields))
    say(translate("dice", "This program rolls two dice.") + "\n")
    for label, value in fields.items():
        say(f"{MARGIN}{label:{width}} {' '.join(value.split()) or EMPTY_FIELD}")
    say("")


def _show_roll(values: tuple[int, int], colours: Sequence[tuple[str, str]] | None) -> None:
    dice = [draw_die(value) for value in values]
    if colours:
        dice = [_paint(die, *pair) for die, pair in zip(dice, colours, strict=True)]
    lines = [MARGIN + MARGIN.join(parts) for parts in zip(*dice, strict=True)]
    total = translate("dice", "Sum: {first} + {second} = {total}")
    click.echo("\n".join(lines))
    say(MARGIN + total.format(first=values[0], second=values[1], total=sum(values)) + "\n")


def _paint(die: list[str], face: str, pips: str) -> list[str]:
    return [click.style(line, fg=CLICK_COLOURS[pips], bg=CLICK_COLOURS[face]) for line in die]


def _writable(text: str, *, otherwise: str) -> str:
    try:
        text.encode(getattr(sys.stdout, "encoding", None) or "ascii")
    except UnicodeEncodeError:
        return otherwise
    return text
