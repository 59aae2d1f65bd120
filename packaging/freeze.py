"""Builds dist/qtgames, a folder that needs no Python, and zips it."""

import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

import PyInstaller.__main__

from app_icon import DRAWING
from contents import ROOT
from qtgames import __version__
from qtgames.subprocesses import RUN_MODULE
from trial import Installation

HERE = ROOT / "packaging"
WORK = ROOT / "build" / "package"
FOLDER = ROOT / "dist" / "qtgames"
SYSTEM, PROGRAM = {
    "win32": ("windows", "qtgames-cli.exe"),
    "darwin": ("macos", "qtgames.app/Contents/MacOS/qtgames"),
}.get(sys.platform, ("linux", "qtgames"))


def build() -> None:
    for old in (WORK, FOLDER):
        if old.exists():
            shutil.rmtree(old)
    made = WORK / "made"
    options = ["--log-level=WARN", f"--workpath={WORK}", f"--distpath={made}"]
    PyInstaller.__main__.run([*options, str(HERE / "qtgames.spec")])
    FOLDER.parent.mkdir(exist_ok=True)
    if SYSTEM == "macos":
        FOLDER.mkdir()
        shutil.move(made / "qtgames.app", FOLDER)
    else:
        shutil.move(made / "qtgames", FOLDER)
    shutil.move(made / "THIRD-PARTY-NOTICES.txt", FOLDER)
    if SYSTEM == "linux":
        shutil.copytree(HERE / "linux", FOLDER, dirs_exist_ok=True)
        shutil.copy(DRAWING, FOLDER / "qtgames.svg")


def install(place: Path) -> Installation:
    """A copy, so that nothing of the checkout lies beside it."""
    program = shutil.copytree(FOLDER, place, symlinks=True) / PROGRAM
    return Installation([program], [program, *RUN_MODULE, "rehearsal"])


def archive() -> Path:
    stem = f"qtgames-{__version__}-{SYSTEM}-{platform.machine().lower()}"
    path = FOLDER.with_name(f"{stem}.zip")
    if SYSTEM == "macos":  # An app's signature covers its symbolic links, which only ditto keeps.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", FOLDER, path], check=True)
    else:
        shutil.make_archive(str(FOLDER.with_name(stem)), "zip", FOLDER.parent, FOLDER.name)
    return path


def needed_glibc() -> str:
    """The newest that any file asks for, which depends on the system that built it."""
    binaries = [FOLDER / PROGRAM, *FOLDER.rglob("*.so*")]
    headers = subprocess.run(["objdump", "-p", *binaries], capture_output=True, text=True).stdout
    return f"2.{max(map(int, re.findall(r'GLIBC_2[.]([0-9]+)', headers)))}"


def describe(zipped: Path) -> None:
    size = sum(file.lstat().st_size for file in FOLDER.rglob("*"))
    print(f"{FOLDER}: {size / 1e6:.0f} MB\n{zipped}: {zipped.stat().st_size / 1e6:.0f} MB")
    if SYSTEM == "linux":
        print(f"It needs glibc {needed_glibc()} or newer.")
