"""Whether this computer can show the games and sound them."""

import os
import sys
from collections.abc import Iterator

from qtgames import system_packages
from qtgames.cli.checks.findings import Finding, Level
from qtgames.cli.checks.installation import reinstall
from qtgames.cli.checks.probes import ProbeError, ProbeStartError, ask

_INSTALL = "Install the missing packages, as above."
_WITHOUT_WINDOW = "Until then, this needs no window: qtgames dice --terminal"


def check_machine() -> Iterator[Finding]:
    try:
        missing = ask("packages")
    except ProbeStartError as error:
        remedy = f"Close other programs, and try again. If that does not help:\n{reinstall()}"
        yield Finding("Computer", f"It could not be checked: {error}", Level.PROBLEM, remedy)
        return
    except ProbeError as error:
        missing = {"window": [], "sound": [], "play": []}
        remedy = "Update the system, above all its graphics driver."
        yield Finding("Packages", f"They could not be checked: {error}", Level.PROBLEM, remedy)
    else:
        if sys.platform == "linux":
            yield _packages(missing["play"])
    install = _INSTALL if missing["window"] else ""
    try:
        yield Finding("Qt", ask("qt"))
    except ProbeError as error:
        remedy = f"{install or reinstall()}\n{_WITHOUT_WINDOW}"
        yield Finding("Qt", f"It does not load: {error}", Level.PROBLEM, remedy)
        return
    display = _display(install)
    yield display
    if display.level is Level.OK:
        yield _graphics()
    yield _sound(lacks_packages=bool(missing["sound"]))
    yield _voice(lacks_packages=bool(missing["sound"]))


def _packages(missing: list[str]) -> Finding:
    """Only a note: if they stop the window, its own line says so."""
    if missing:
        text = f"Missing: {' '.join(missing)}"
        return Finding("Packages", text, Level.NOTE, system_packages.remedy(missing))
    return Finding("Packages", "None is missing.")


def _display(install: str) -> Finding:
    try:
        return Finding("Display", ask("display"))
    except ProbeError as error:
        cause = str(error)
    address = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("DISPLAY")
    chosen = os.environ.get("QT_QPA_PLATFORM", "")
    remedy = "Start qtgames from a desktop session. Over SSH, connect with ssh -X."
    if chosen not in ("", "xcb"):
        remedy = f"Unset QT_QPA_PLATFORM, which is now {chosen}."
    elif sys.platform != "linux":
        remedy = reinstall()
    elif not address:
        cause = "there is no display."
    elif install:
        cause, remedy = "Qt lacks system packages.", install
    else:
        cause = f"the display {address} cannot be reached."
    text = f"No window can open: {cause}"
    return Finding("Display", text, Level.PROBLEM, f"{remedy}\n{_WITHOUT_WINDOW}")


def _graphics() -> Finding:
    remedy = "Install or update the graphics driver."
    try:
        renderer = ask("graphics")
    except ProbeError as error:
        if sys.platform == "linux":
            remedy += (
                "\nOr play without OpenGL: QT_QPA_PLATFORM=xcb QT_XCB_GL_INTEGRATION=none qtgames"
            )
        return Finding("Graphics", f"The OpenGL driver failed: {error}", Level.PROBLEM, remedy)
    if renderer:
        return Finding("Graphics", f"OpenGL, on {renderer}")
    text = "No usable OpenGL, so the fallback draws the dice. Every game still plays."
    return Finding("Graphics", text, Level.NOTE, remedy)


def _sound(*, lacks_packages: bool) -> Finding:
    remedy = "Plug in speakers, and choose them in the system's sound settings."
    try:
        if device := ask("sound"):
            return Finding("Sound", device)
        cause = "there is no audio output."
    except ProbeError as error:
        cause, remedy = str(error), _INSTALL if lacks_packages else reinstall()
    return Finding("Sound", f"The games are silent: {cause}", Level.NOTE, remedy)


def _voice(*, lacks_packages: bool) -> Finding:
    remedy = "Add a voice in the system's speech settings."
    if sys.platform == "linux":
        remedy = "Install speech-dispatcher and speech-dispatcher-espeak-ng."
        remedy += f" {_INSTALL}" if lacks_packages else ""
    try:
        if ask("voice"):
            return Finding("Voice", "Questions can be read aloud.")
        cause = "there is no voice."
    except ProbeError as error:
        cause = str(error)
    return Finding("Voice", f"Nothing is read aloud: {cause}", Level.NOTE, remedy)
