"""Builds each form in which qtgames is given out, and tries it as a user would get it."""

import argparse
import shutil
import subprocess
import sys
import tempfile
import time
import venv
from collections.abc import Callable
from functools import partial
from pathlib import Path

import freeze
import rehearsal
from contents import ROOT
from notices import UnknownLicenceError
from trial import Installation, TrialError, outside_environment, try_out

PICTURES = ROOT / "build" / "trial"
_PIP = ["-m", "pip", "--disable-pip-version-check", "--no-input", "--quiet"]


def folder(scratch: Path) -> None:
    freeze.build()
    _try("folder", freeze.install, scratch)
    freeze.describe(freeze.archive())


def wheel(scratch: Path) -> None:
    _run(sys.executable, *_PIP, "wheel", "--no-deps", "--wheel-dir", scratch, ROOT)
    [built] = scratch.glob("*.whl")
    _try("wheel", partial(_pip_install, built), scratch)
    freeze.FOLDER.parent.mkdir(exist_ok=True)
    kept = shutil.copy(built, freeze.FOLDER.parent)
    print(f"{kept}: {built.stat().st_size / 1e6:.1f} MB")


def git(scratch: Path) -> None:
    """Of the last commit, so it finds a file that was never added."""
    commit = _run("git", "-C", ROOT, "rev-parse", "HEAD").strip()
    _try("git", partial(_pip_install, f"git+{ROOT.as_uri()}@{commit}"), scratch)


FORMS = {form.__name__: form for form in (folder, wheel, git)}


def _pip_install(source: str | Path, place: Path) -> Installation:
    venv.create(place, with_pip=True, symlinks=sys.platform != "win32")
    programs = place / ("Scripts" if sys.platform == "win32" else "bin")
    _run(programs / "python", *_PIP, "install", "--no-compile", source)
    return Installation([programs / "qtgames"], [programs / "python", "-P", rehearsal.__file__])


def _try(name: str, install: Callable[[Path], Installation], scratch: Path) -> None:
    installation = install(scratch / "an installation")
    (work := scratch / "work").mkdir()
    try_out(installation, work, PICTURES / name)


def _run(*command: str | Path) -> str:
    try:
        return subprocess.check_output(command, env=outside_environment(), text=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise TrialError(error) from error


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py package", description=__doc__)
    parser.add_argument("forms", nargs="*", help=f"any of {', '.join(FORMS)}; or else all")
    names = parser.parse_args().forms or list(FORMS)
    if unknown := [name for name in names if name not in FORMS]:
        parser.error(f"There is no form called {unknown[0]}. Choose from {', '.join(FORMS)}.")
    for name in names:
        print(f"== {name}: building and trying it takes a few minutes.", flush=True)
        began = time.monotonic()
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            try:
                FORMS[name](Path(scratch))
            except (TrialError, UnknownLicenceError) as error:
                sys.exit(str(error))
        seconds = time.monotonic() - began
        print(f"It passed, in {seconds:.0f} s. Its pictures are in {PICTURES / name}", flush=True)


if __name__ == "__main__":
    main()
