#!/usr/bin/env python3
"""Plays, checks or packages qtgames, first installing whatever that needs.

python3 run.py [qtgames arguments]
python3 run.py test [pytest arguments]
python3 run.py package [folder] [wheel] [git]
"""

import sys

# Python 3.6 must be able to parse this file, or it could not get as far as this message.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"qtgames needs Python 3.11 or newer, and this is {sys.version.split()[0]}. "
        "Get it from https://www.python.org/downloads/"
    )

import hashlib
import importlib.util
import os
import shutil
import signal
import subprocess
import sysconfig
import tempfile
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from qtgames import system_packages

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = PROGRAMS / ("python.exe" if sys.platform == "win32" else "python")
# Its lines are the origin of the environment, then each installation that it has had.
STAMP = VENV / "installed.txt"
UNFINISHED = "unfinished"
# Holds the hash of the package-lock.json that node_modules was installed from.
NODE_STAMP = ROOT / "node_modules" / "installed.txt"
SYSTEM_PYTHON = Path(f"/usr/bin/python3.{sys.version_info.minor}")

WINDOW_COMMANDS = {"snakes", "diamond", "dice", "live"}
WINDOWLESS_OPTIONS = {"--terminal", "--help", "--version"}
# Every other option that may come before the command has a value.
FLAGS = {
    "--all-sheets",
    "--anyway",
    "--first-is-right",
    "--flashcards",
    "--typed",
    "--without-pictures",
}
LINTERS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
PAGE_LINTERS = (["npm", "run", "--silent", "lint"], ["npm", "run", "--silent", "types"])
MOST_WORKERS = 4


def tell(text: str, end: str = "\n") -> None:
    print(text, end=end, file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    """Runs a step of the setup, which leaves standard input and output to the game."""
    return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


def opens_window(arguments: list[str]) -> bool:
    if WINDOWLESS_OPTIONS.intersection(arguments):
        return False
    while arguments and arguments[0].startswith("-"):
        stands_alone = arguments[0] in FLAGS or "=" in arguments[0]
        arguments = arguments[1 if stands_alone else 2 :]
    return not arguments or arguments[0] in WINDOW_COMMANDS


def may_use_sudo(packages: list[str]) -> bool:
    if not (shutil.which("sudo") and os.isatty(0) and os.isatty(2)):
        return False
    tell(f"qtgames needs these system packages: {' '.join(packages)}")
    tell("Install them now, with sudo? [Y/n] ", end="")
    answer = sys.stdin.readline()
    return bool(answer) and answer.strip().lower() in {"", "y", "yes"}


def install_with_apt(packages: list[str]) -> bool:
    if sys.platform != "linux" or not system_packages.is_debian_like():
        return False
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if sudo and not may_use_sudo(packages):
        return False
    tell(f"Installing system packages: {' '.join(packages)}")
    # The update fails if any one source is out of reach, and the others may well do.
    script = (
        "export DEBIAN_FRONTEND=noninteractive; apt-get update; "
        'apt-get -o DPkg::Lock::Timeout=120 install --yes --no-install-recommends "$@"'
    )
    return succeeds(*sudo, "sh", "-c", script, "sh", *packages)


def origin() -> str:
    """An environment works only in the folder, and with the Python, that it was made for."""
    return ascii((str(ROOT), os.path.realpath(sys.base_prefix), sys.version_info[:2]))


def installation(extras: str) -> str:
    return hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest() + extras


def read_stamp() -> list[str]:
    """It is empty when the environment has to be made anew."""
    if not PYTHON.exists():
        return []
    if not STAMP.exists():  # The user made this environment, so it is added to and not replaced.
        return [origin()]
    lines = STAMP.read_text().splitlines()
    return lines if lines[:1] == [origin()] else []


def has_quicker_twin() -> bool:
    """Unless told to, pyenv does not optimise the Python that it builds. Linux's own is quicker."""
    is_optimised = "--enable-optimizations" in (sysconfig.get_config_var("CONFIG_ARGS") or "")
    is_home_made = sys.platform == "linux" and sys.base_prefix != "/usr" and not is_optimised
    # Without that module, which Debian ships apart, it could not put pip into an environment.
    pip_installer = SYSTEM_PYTHON.parent.parent / "lib" / SYSTEM_PYTHON.name / "ensurepip"
    return is_home_made and SYSTEM_PYTHON.exists() and (pip_installer / "__init__.py").exists()


def empty_environment() -> None:
    if VENV.exists():
        shutil.rmtree(VENV)
    VENV.mkdir()
    STAMP.write_text(UNFINISHED)


def make_environment() -> None:
    tell(f"Making a Python environment in {VENV}")
    if has_quicker_twin():
        tell(f"It uses {SYSTEM_PYTHON}, as this Python was built without optimisations.")
        empty_environment()
        if succeeds(SYSTEM_PYTHON, "-I", "-m", "venv", VENV):
            return
        tell("That failed, so it uses this Python after all.")
    empty_environment()
    venv.create(VENV, with_pip=True, symlinks=sys.platform != "win32")


def install_project(extras: str, stamp: list[str]) -> None:
    tell("Installing qtgames and its libraries. The first time, this takes a few minutes.")
    STAMP.write_text(UNFINISHED)
    pip = ["-I", "-m", "pip", "--disable-pip-version-check", "--no-input"]
    if not succeeds(PYTHON, *pip, "install", "--editable", f"{ROOT}{extras}"):
        STAMP.write_text("\n".join(stamp))  # What could be played before still can.
        sys.exit(
            "pip could not install what qtgames needs, and says why above. Check the internet "
            f"connection and the free disk space. If it fails again, delete {VENV}"
        )
    kept = [line for line in stamp if line.startswith(installation(""))]
    STAMP.write_text("\n".join([origin(), *kept, installation(""), installation(extras)]))


def prepare(packages: list[str], extras: str = "") -> None:
    stamp = read_stamp()
    # Debian ships the part of Python that puts pip into an environment as a package of its own.
    if not stamp and not importlib.util.find_spec("ensurepip"):
        packages = [f"python3.{sys.version_info.minor}-venv", *packages]
        if not install_with_apt(packages):
            sys.exit(system_packages.remedy(packages))
    elif packages and not install_with_apt(packages):
        tell(system_packages.remedy(packages))
    if not stamp:
        make_environment()
    if installation(extras) not in stamp:
        install_project(extras, stamp or [origin()])


def install_page_linters() -> None:
    """ESLint and TypeScript. If this fails, so do their checks, and the others still run."""
    wanted = hashlib.sha256((ROOT / "package-lock.json").read_bytes()).hexdigest()
    npm = shutil.which("npm")
    if not npm or (NODE_STAMP.exists() and NODE_STAMP.read_text() == wanted):
        return
    tell("Installing the checkers of the pupil's page.")
    if succeeds(npm, "ci", "--prefix", ROOT, "--ignore-scripts", "--no-audit", "--no-fund"):
        NODE_STAMP.write_text(wanted)


def lint(command: list[str]) -> tuple[bool, str]:
    """Whether it passed, and what it said."""
    program = shutil.which("npm") if command[0] == "npm" else PROGRAMS / command[0]
    if not program:
        return (
            False,
            "This needs Node.js 18.18 or newer, with npm. Get it from https://nodejs.org/\n",
        )
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as said:
        status = subprocess.call([program, *command[1:]], cwd=ROOT, stdout=said, stderr=said)
        said.seek(0)
        return status == 0, said.read()


def run_tests(arguments: list[str]) -> bool:
    names_files = any(os.access(argument.split("::")[0], os.F_OK) for argument in arguments)
    # One more than the cores, to work while another waits for a disk, a browser or a timer.
    count = min((os.cpu_count() or 1) + 1, MOST_WORKERS)
    # Each worker starts an Xvfb of its own, which is not worth it for a few files.
    workers = [] if names_files else [f"--numprocesses={count}", "--dist=worksteal"]
    tell(" ".join(["== pytest", *workers, *arguments]))
    folder = Path.cwd() if names_files else ROOT
    return subprocess.call([PROGRAMS / "pytest", *workers, *arguments], cwd=folder) == 0


def play(arguments: list[str]) -> int:
    prepare(system_packages.missing_for_play() if opens_window(arguments) else [])
    # -P: a random.py in the working directory must not stand in for Python's own.
    command = [str(PYTHON), "-P", "-m", "qtgames", *arguments]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    # Windows has no real exec, so this process stays, and leaves Ctrl+C to the game.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    return subprocess.call(command)


def check(arguments: list[str]) -> int:
    prepare(system_packages.missing_for_tests(), "[test]")
    install_page_linters()
    if sys.platform == "win32":  # The tests' own files are UTF-8, as is the default elsewhere.
        os.environ["PYTHONUTF8"] = "1"
    beside = ThreadPoolExecutor(1)  # The linters run beside the tests, and report after them.
    try:
        linting = {" ".join(each): beside.submit(lint, each) for each in LINTERS + PAGE_LINTERS}
        failed = [] if run_tests(arguments) else ["pytest"]
        for name, outcome in linting.items():
            has_passed, said = outcome.result()
            tell(f"== {name}\n{'' if has_passed else said}", end="")
            if not has_passed:
                failed.append(name)
    finally:
        beside.shutdown(cancel_futures=True)
    tell(f"Failed: {', '.join(failed)}" if failed else "Every check passed.")
    return 1 if failed else 0


def package(arguments: list[str]) -> int:
    prepare(system_packages.missing_for_packaging(), "[package]")
    return subprocess.call([PYTHON, ROOT / "packaging" / "release.py", *arguments])


def main(arguments: list[str]) -> int:
    tasks = {"test": check, "package": package}
    try:
        if arguments and arguments[0] in tasks:
            return tasks[arguments[0]](arguments[1:])
        return play(arguments)
    except KeyboardInterrupt:
        tell("\nStopped. Run it again to carry on.")
        return 128 + signal.SIGINT
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        tell(f"qtgames could not be set up in {VENV}: {error}")
        return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
