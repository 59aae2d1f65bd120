"""Has a second core load Qt's libraries and the font list, while the first sets PySide6 up."""

import ctypes
import os
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from threading import Thread

# In PySide6's folder. Every start needs them.
_LIBRARIES = (
    *(f"Qt{module}.abi3.so" for module in ("Core", "Gui", "Widgets", "Svg", "UiTools")),
    "Qt/lib/libQt6XcbQpa.so.6",
)


def preload() -> None:
    """Only on Linux. Whatever fails here is loaded when it is needed, as usual."""
    if sys.platform == "linux" and (spec := find_spec("PySide6")) and spec.origin:
        folder = Path(spec.origin).parent
        Thread(target=_load, args=[folder, os.RTLD_NOW], name="preloading", daemon=True).start()


def _load(folder: Path, mode: int) -> None:
    with suppress(OSError, AttributeError):
        for name in _LIBRARIES:
            # Called as a C function it lets go of Python's lock, which `CDLL(path)` would keep.
            ctypes.CDLL(None).dlopen(os.fsencode(folder / name), mode)
        ctypes.CDLL("libfontconfig.so.1").FcInit()
