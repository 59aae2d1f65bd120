"""Borrows the terminal for single key presses, and gives it back as it was."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any, TextIO

import click

from qtgames.cli.output import say

HIDE_CURSOR = "\x1b[?25l"
SHOW_CURSOR = "\x1b[?25h"
RESET_COLOURS = "\x1b[0m"


class Console:
    """The screen, whose last line is a status that is rewritten in place."""

    def __init__(self, *, obeys_escapes: bool) -> None:
        self.is_screen = is_terminal(sys.stdout)
        is_plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
        self.has_colour = self.is_screen and obeys_escapes and not is_plain
        self._status = ""

    def show_status(self, text: str) -> None:
        if self.is_screen:
            erase = self._erasure() if len(text) < len(self._status) else "\r"
            self._status = text
            click.echo(erase + text, nl=False)
        elif text:
            say(text)

    def enter(self) -> None:
        self._write_directly((HIDE_CURSOR if self.has_colour else "") + self._status)

    def leave(self) -> None:
        self._write_directly(
            self._erasure() + (RESET_COLOURS + SHOW_CURSOR if self.has_colour else "")
        )

    def _erasure(self) -> str:
        return f"\r{' ' * len(self._status)}\r"

    def _write_directly(self, text: str) -> None:
        """A signal may come in the middle of a print, and Python's buffer is not re-entrant."""
        if self.is_screen:
            with suppress(OSError):  # The terminal has hung up.
                os.write(sys.stdout.fileno(), text.encode(sys.stdout.encoding, "replace"))


if sys.platform == "win32":
    import ctypes
    import msvcrt
    from ctypes import wintypes

    OBEY_ESCAPES_MODE = 0x0004  # ENABLE_VIRTUAL_TERMINAL_PROCESSING

    def _handle(stream: TextIO) -> wintypes.HANDLE:
        return wintypes.HANDLE(msvcrt.get_osfhandle(stream.fileno()))

    def _mode(stream: TextIO | None) -> int | None:
        mode = wintypes.DWORD()
        if stream is None or not stream.isatty():
            return None
        is_console = ctypes.windll.kernel32.GetConsoleMode(_handle(stream), ctypes.byref(mode))
        return mode.value if is_console else None

    def _set_output_mode(mode: int) -> bool:
        return bool(ctypes.windll.kernel32.SetConsoleMode(_handle(sys.stdout), mode))

    def is_terminal(stream: TextIO | None) -> bool:
        """`isatty` alone is true of NUL too."""
        return _mode(stream) is not None

    def _borrow(undo: ExitStack) -> Console:
        """A Windows console keeps keys unechoed by itself, but obeys escapes only when asked."""
        mode = _mode(sys.stdout)
        if mode is None:
            return Console(obeys_escapes=False)
        undo.callback(_set_output_mode, mode)
        console = Console(obeys_escapes=_set_output_mode(mode | OBEY_ESCAPES_MODE))
        undo.callback(console.leave)
        console.enter()
        return console

else:
    import termios
    import tty

    class _SingleKeyMode:
        """Held throughout, as a key pressed between two reads would be echoed, or lost."""

        def __init__(self, console: Console) -> None:
            self._console = console
            self._modes_before: list[Any] | None = None

        def take(self) -> None:
            # In the background this waits until the shell hands over the terminal and its modes.
            termios.tcdrain(sys.stdin)
            self._modes_before = termios.tcgetattr(sys.stdin)
            modes = termios.tcgetattr(sys.stdin)
            # Without IXON and IEXTEN, Ctrl+S and Ctrl+V are keys like any other.
            modes[tty.IFLAG] &= ~termios.IXON
            modes[tty.LFLAG] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)
            modes[tty.CC][termios.VMIN], modes[tty.CC][termios.VTIME] = 1, 0
            termios.tcsetattr(sys.stdin, termios.TCSANOW, modes)
            self._console.enter()

        def give_back(self) -> None:
            if self._modes_before is None:
                return
            self._console.leave()
            with suppress(termios.error):  # The terminal has hung up.
                termios.tcflush(sys.stdin, termios.TCIFLUSH)  # Unread keys are not for the shell.
                termios.tcsetattr(sys.stdin, termios.TCSANOW, self._modes_before)
            self._modes_before = None

        def suspend(self, number: int, _frame: object) -> None:
            self.give_back()
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)
            signal.signal(number, self.suspend)
            self.take()

    def _exit(number: int, _frame: object) -> None:
        sys.exit(128 + number)

    def is_terminal(stream: TextIO | None) -> bool:
        return stream is not None and stream.isatty()

    def _borrow(undo: ExitStack) -> Console:
        console = Console(obeys_escapes=True)
        mode = _SingleKeyMode(console)
        for number in (signal.SIGHUP, signal.SIGQUIT, signal.SIGTERM):
            undo.callback(signal.signal, number, signal.signal(number, _exit))
        undo.callback(signal.signal, signal.SIGTSTP, signal.signal(signal.SIGTSTP, mode.suspend))
        undo.callback(mode.give_back)
        mode.take()
        return console


@contextmanager
def borrowed_console() -> Iterator[Console]:
    """Standard input must be a terminal. Ctrl+C ends the program, with no message."""
    try:
        with ExitStack() as undo:
            yield _borrow(undo)
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
