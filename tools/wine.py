"""Runs the Windows build of qtgames on Linux, under Wine 8. Wine is not Windows.

python3 tools/wine.py setup
python3 tools/wine.py run [run.py arguments]     such as `run snakes` or `run package folder`
python3 tools/wine.py wine PROGRAM [arguments]   any Windows program
python3 tools/wine.py stop

It needs micromamba, and Debian's wine, wine64 and binutils-mingw-w64-x86-64. It keeps everything
in build/wine, or in the folder that QTGAMES_WINE names.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from threading import Thread

ROOT = Path(__file__).resolve().parent.parent
FOLDER = Path(os.environ.get("QTGAMES_WINE") or ROOT / "build" / "wine").resolve()
PREFIX = FOLDER / "prefix"
DRIVE = PREFIX / "drive_c"
# A copy, so that its .venv, build and dist do not meet those of Linux.
CHECKOUT = DRIVE / "qtgames"

PYTHON_VERSION = "3.11"
QT = "PySide6-Essentials==6.8.3"  # a newer Qt needs a DLL that Wine 8 lacks
LINKER = "x86_64-w64-mingw32-ld"
PROGRAMS = ("wine", "wineserver", "micromamba", LINKER)
# pip, on Linux, skips what is needed only on Windows. Hatchling asks for editables as it runs.
UNLISTED = ["colorama", "pefile", "pywin32-ctypes", "tzdata", "editables"]

ENVIRONMENT = {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    "WINEPATH": r"C:\python;C:\python\Library\bin",
    # No offers to download and no crash box. The C++ runtime is Microsoft's, which Python brings.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;"
    "msvcp140,msvcp140_1,msvcp140_2,ucrtbase=n,b",
    "PIP_NO_INDEX": "1",
    "PIP_FIND_LINKS": r"C:\wheels",
    "PIP_COMPILE": "0",
}
# Rust's libraries, such as calamine, take their random numbers from a DLL that Wine 8 lacks.
RANDOM_DLL = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
# Qt crashes as it asks Wine 8 for the desktop's colours, and only a call can stop it asking.
NO_DESKTOP_SETTINGS = """\
import contextlib, ctypes, sys
# Starts Wine's desktop. If a child process did, the desktop would keep that child's pipes open.
ctypes.windll.user32.GetDesktopWindow()
if not any("pip" in argument for argument in sys.orig_argv):
    with contextlib.suppress(ImportError):
        from PySide6.QtGui import QGuiApplication
        QGuiApplication.setDesktopSettingsAware(False)
"""
# Python makes that call as it starts, and PyInstaller puts it into a package that is built here.
ADDED_TO_PYTHON = {
    "sitecustomize.py": NO_DESKTOP_SETTINGS,
    "wine_hooks/rthooks/no_desktop_settings.py": NO_DESKTOP_SETTINGS,
    "wine_hooks/rthooks.dat": "{'qtgames': ['no_desktop_settings.py']}",
    "wine_hooks/__init__.py": "def folders(): return list(__path__)",
    "wine_hooks-1.dist-info/METADATA": "Name: wine_hooks\nVersion: 1",
    "wine_hooks-1.dist-info/entry_points.txt": "[pyinstaller40]\nhook-dirs = wine_hooks:folders",
}


def call(*command: str | Path) -> None:
    if subprocess.call(command):
        sys.exit(f"{command[0]} failed, and says why above.")


def wine(*command: str | Path) -> int:
    """Windows' Python cannot start on Linux's terminals and files, so all its streams are pipes."""
    inherited = {name: value for name, value in os.environ.items() if not _is_for_linux(name)}
    with subprocess.Popen(
        ["wine", *command],
        env=inherited | ENVIRONMENT,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        assert process.stdin
        assert process.stdout
        process.stdin.close()
        # Wine's own services inherit the pipe, and may keep it open after the program has ended.
        copier = Thread(target=_print_all, args=[os.dup(process.stdout.fileno())], daemon=True)
        copier.start()
        status = process.wait()
        copier.join(1)
        return status


def _is_for_linux(variable: str) -> bool:
    return variable.startswith(("PYTHON", "PIP_", "QT_", "VIRTUAL_ENV"))


def _print_all(pipe: int) -> None:
    while content := os.read(pipe, 4096):
        os.write(sys.stdout.fileno(), content)


def requirements() -> list[str]:
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    project = settings["project"]
    building = settings["build-system"]["requires"] + project["optional-dependencies"]["package"]
    return [*project["dependencies"], *building, *UNLISTED, QT]


def setup() -> int:
    FOLDER.mkdir(parents=True, exist_ok=True)
    if status := wine("winecfg", "-v", "win10"):
        return status
    conda = ["--yes", "--quiet", "--platform=win-64", "--override-channels", "-c", "conda-forge"]
    call("micromamba", "create", *conda, "-p", DRIVE / "python", f"python={PYTHON_VERSION}")
    add_to_python()
    wheels = ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:"]
    pip = [sys.executable, "-m", "pip", "download", "--quiet"]
    call(*pip, *wheels, "--dest", DRIVE / "wheels", *requirements())
    definition = FOLDER / "bcryptprimitives.def"
    definition.write_text(RANDOM_DLL, encoding="ascii")
    system = DRIVE / "windows" / "system32"
    call(LINKER, "--shared", "--entry=0", "-o", system / "bcryptprimitives.dll", definition)
    # The package counts on the system's C runtime, and Wine's lacks functions that NumPy calls.
    shutil.copy(DRIVE / "python" / "ucrtbase.dll", system)
    return 0


def add_to_python() -> None:
    for name, text in ADDED_TO_PYTHON.items():
        path = DRIVE / "python" / "Lib" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="ascii")


def copy_checkout() -> None:
    """The files that git does not ignore, as they are now. One that has gone goes there too."""
    wanted = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    listed = subprocess.check_output(wanted, cwd=ROOT, text=True).split("\0")
    names = {name for name in listed if (ROOT / name).is_file()}
    record = FOLDER / "copied.txt"
    copied = record.read_text(encoding="utf-8").splitlines() if record.exists() else []
    for name in set(copied) - names:
        (CHECKOUT / name).unlink(missing_ok=True)
    for name in names:
        (CHECKOUT / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(ROOT / name, CHECKOUT / name)
    record.write_text("\n".join(sorted(names)), encoding="utf-8")


def main(arguments: list[str]) -> int | str | None:
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        return f"Not installed: {', '.join(missing)}\n\n{__doc__}"
    match arguments:
        case ["setup"]:
            return setup()
        case ["run" | "wine" | "stop", *_] if not (DRIVE / "wheels").exists():
            return "First: python3 tools/wine.py setup"
        case ["run", *rest]:
            copy_checkout()
            return wine(r"C:\python\python.exe", r"C:\qtgames\run.py", *rest)
        case ["wine", program, *rest]:
            return wine(program, *rest)
        case ["stop"]:
            subprocess.call(["wineserver", "--kill"], env=os.environ | ENVIRONMENT)
            return 0
    return __doc__


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
