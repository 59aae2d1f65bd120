"""Finds what a Linux machine lacks for Qt, by the names of Debian's packages.

Standard library only: `run.py` imports this before anything is installed.
"""

import ctypes
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from qtgames.messages import translate

# What Qt Core, Qt Gui and the xcb plug-in link to, beyond what every system has.
PACKAGE_LIBRARIES = {
    "libdbus-1-3": "libdbus-1.so.3",
    "libegl1": "libEGL.so.1",
    "libfontconfig1": "libfontconfig.so.1",
    "libfreetype6": "libfreetype.so.6",
    "libgl1": "libGL.so.1",
    # Since Ubuntu 24.04 and Debian 13 it is libglib2.0-0t64, which apt finds by this name too.
    "libglib2.0-0": "libglib-2.0.so.0",
    "libx11-6": "libX11.so.6",
    "libx11-xcb1": "libX11-xcb.so.1",
    "libxcb-cursor0": "libxcb-cursor.so.0",
    "libxcb-icccm4": "libxcb-icccm.so.4",
    "libxcb-image0": "libxcb-image.so.0",
    "libxcb-keysyms1": "libxcb-keysyms.so.1",
    "libxcb-randr0": "libxcb-randr.so.0",
    "libxcb-render-util0": "libxcb-render-util.so.0",
    "libxcb-render0": "libxcb-render.so.0",
    "libxcb-shape0": "libxcb-shape.so.0",
    "libxcb-shm0": "libxcb-shm.so.0",
    "libxcb-sync1": "libxcb-sync.so.1",
    "libxcb-util1": "libxcb-util.so.1",
    "libxcb-xfixes0": "libxcb-xfixes.so.0",
    "libxcb-xkb1": "libxcb-xkb.so.1",
    "libxcb1": "libxcb.so.1",
    "libxkbcommon-x11-0": "libxkbcommon-x11.so.0",
    "libxkbcommon0": "libxkbcommon.so.0",
}

# A window opens without these, but its dice are not OpenGL's, or its text is empty boxes.
PACKAGE_FILES = {
    "libgl1-mesa-dri": ("lib*/dri/*_dri.so", "lib/*/dri/*_dri.so"),
    "fonts-dejavu-core": ("share/fonts/**/*.[ot]t[cf]", "local/share/fonts/**/*.[ot]t[cf]"),
}
# Without these the games play on in silence. The last is only for reading aloud.
SOUND_LIBRARIES = {
    "libgssapi-krb5-2": "libgssapi_krb5.so.2",
    "libpulse0": "libpulse.so.0",
    "libva-drm2": "libva-drm.so.2",
    "libva2": "libva.so.2",
    "libxext6": "libXext.so.6",
    "libxrandr2": "libXrandr.so.2",
    "libspeechd2": "libspeechd.so.2",
}
SYSTEM_FOLDER = Path("/usr")


def missing_for_window() -> list[str]:
    """The packages without which Qt would abort as it opens an X11 window."""
    return _missing(PACKAGE_LIBRARIES)


def missing_for_sound() -> list[str]:
    return _missing(SOUND_LIBRARIES)


def missing_for_play() -> list[str]:
    """Those for a window, and also Mesa's drivers, a font and sound."""
    if sys.platform != "linux":
        return []
    absent = [package for package, patterns in PACKAGE_FILES.items() if not _exists(patterns)]
    return missing_for_window() + absent + missing_for_sound()


def missing_for_tests() -> list[str]:
    if sys.platform != "linux":
        return []
    programs = {
        "xvfb": "Xvfb",
        "poppler-utils": "pdftotext",
        "libglib2.0-bin": "gio",
        "nodejs": "node",
        "npm": "npm",
    }
    return missing_for_play() + _absent(programs) + ([] if find_chromium() else ["chromium"])


def find_chromium() -> str | None:
    """For the tests of the pupil's page."""
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def missing_for_packaging() -> list[str]:
    if sys.platform != "linux":
        return []
    return missing_for_play() + _absent({"binutils": "objdump", "xvfb": "Xvfb", "git": "git"})


def is_debian_like() -> bool:
    import platform  # every start checks the libraries, and only one that lacks some comes here

    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return False
    family = [release["ID"], *release.get("ID_LIKE", "").split()]
    return "debian" in family or "ubuntu" in family


def remedy(packages: Sequence[str]) -> str:
    """Tells the user what is missing and how to get it."""
    if is_debian_like():
        advice = translate("system", "Some system packages are missing. To install them, run:")
        return f"{advice}\n  sudo apt-get update && sudo apt-get install {' '.join(packages)}"
    advice = translate(
        "system", "Some system packages are missing. Install your system's version of each:"
    )
    return "\n  ".join([advice, *map(_with_library, packages)])


def _with_library(package: str) -> str:
    """A library's file has the same name on every system, and package managers search by it."""
    library = (PACKAGE_LIBRARIES | SOUND_LIBRARIES).get(package)
    return f"{package} ({library})" if library else package


def _missing(libraries: dict[str, str]) -> list[str]:
    if sys.platform != "linux":
        return []
    return [package for package, library in libraries.items() if not _loads(library)]


def _absent(programs: dict[str, str]) -> list[str]:
    return [package for package, program in programs.items() if not shutil.which(program)]


def _loads(library: str) -> bool:
    """Asks the dynamic linker itself, as only it knows every place to look."""
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _exists(patterns: Sequence[str]) -> bool:
    return any(any(SYSTEM_FOLDER.glob(pattern)) for pattern in patterns)
