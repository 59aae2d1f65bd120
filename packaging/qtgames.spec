# PyInstaller runs this for freeze.py, and provides the names that it does not import.
import sys
from pathlib import Path

import PyInstaller

import contents
from app_icon import write_icon
from notices import notices
from qtgames import __version__

work = Path(workpath)
found = Analysis(
    [str(Path(SPECPATH, "launcher.py"))],
    pathex=[str(contents.ROOT), SPECPATH],
    hiddenimports=contents.own_modules() + contents.FONT_PACKAGES + ["rehearsal"],
    excludes=contents.UNUSED_MODULES,
    datas=contents.own_files() + contents.formula_files() + contents.version_files(),
    hookspath=[str(contents.write_hooks(work / "hooks"))],
)
files = contents.portable(found.binaries + found.datas)

# The executables are PyInstaller's own bootloader, so its licence goes in too.
sources = [source for _, source, kind in files + found.pure + found.scripts if kind != "SYMLINK"]
sources = [Path(source) for source in [*sources, PyInstaller.__file__] if source not in ("-", None)]
Path(DISTPATH, "THIRD-PARTY-NOTICES.txt").write_text(notices(sources), encoding="utf-8")

ending = {"win32": "ico", "darwin": "icns"}.get(sys.platform)
icon = str(write_icon(work / f"qtgames.{ending}")) if ending else None
modules = PYZ(found.pure)
# On Windows a program either always has a console or never has one, so there are two.
consoles = {"qtgames": False, "qtgames-cli": True} if sys.platform == "win32" else {"qtgames": False}
programs = [
    EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in consoles.items()
]
folder = COLLECT(*programs, files, name="qtgames")
if sys.platform == "darwin":
    BUNDLE(folder, name="qtgames.app", icon=icon, bundle_identifier="qtgames", version=__version__)
