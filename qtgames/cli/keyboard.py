"""Reads single key presses, and tells ESC from the keys whose codes only begin with it."""

import os
import re
import sys
import time
from collections.abc import Callable
from enum import Enum, auto

ESC = b"\x1b"
CTRL_C = b"\x03"
CTRL_D = b"\x04"
# How long the rest of an arrow key's code may trail its first byte, as over a slow connection.
CODE_GAP_SECONDS = 0.1
# A signal that comes just as a wait begins is handled only when that wait ends.
LONGEST_WAIT_SECONDS = 0.25

_UNFINISHED_CODE = re.compile(ESC + rb"(O|\[\[?[0-9;]*)?\Z")
# ESC with nothing after it, or twice. In some terminals Alt+Up is ESC and then the code of Up.
_ESC_KEY = re.compile(ESC + rb"(\Z|" + ESC + rb"(?![\[O]))")


class Key(Enum):
    EXIT = auto()  # ESC, or the end of input
    OTHER = auto()


def decode_key(receive: Callable[[float], bytes | None], wait: float) -> Key | None:
    """`receive` gives the bytes typed, None if none come in time, and b"" at the end of input."""
    typed = receive(wait)
    if typed is None:
        return None
    while _UNFINISHED_CODE.search(typed) and (rest := receive(CODE_GAP_SECONDS)):
        typed += rest
    return Key.EXIT if not typed or CTRL_D in typed or _ESC_KEY.search(typed) else Key.OTHER


if sys.platform == "win32":
    import msvcrt

    POLL_SECONDS = 0.02
    SPECIAL_KEY_PREFIXES = (b"\x00", b"\xe0")

    def read_key(wait: float) -> Key | None:
        deadline = time.monotonic() + wait
        while not msvcrt.kbhit():
            if time.monotonic() >= deadline:
                return None
            time.sleep(POLL_SECONDS)
        while msvcrt.kbhit():
            typed = msvcrt.getch()
            if typed == CTRL_C:
                raise KeyboardInterrupt
            if typed in (ESC, CTRL_D):
                return Key.EXIT
            # With nothing after it, the second prefix is a letter of the console's code page.
            if typed in SPECIAL_KEY_PREFIXES and msvcrt.kbhit():
                msvcrt.getch()
        return Key.OTHER

else:
    import select

    def read_key(wait: float) -> Key | None:
        return decode_key(_receive, wait)

    def _receive(wait: float) -> bytes | None:
        if not select.select([sys.stdin], [], [], wait)[0]:
            return None
        try:
            return os.read(sys.stdin.fileno(), 4096)
        except OSError:  # The terminal has hung up.
            return b""


class Keyboard:
    """Keeps one key that was pressed early, so none is lost, yet a held key builds no queue."""

    def __init__(
        self,
        read: Callable[[float], Key | None] = read_key,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._read = read
        self._clock = clock
        self._early: Key | None = None

    def next_key(self) -> Key:
        key, self._early = self._early, None
        while key is None:
            key = self._read(LONGEST_WAIT_SECONDS)
        return key

    def exits_within(self, seconds: float) -> bool:
        """Waits that long, unless ESC is pressed."""
        deadline = self._clock() + seconds
        while (left := deadline - self._clock()) > 0:
            self._early = self._read(left) or self._early
            if self._early is Key.EXIT:
                return True
        return False
