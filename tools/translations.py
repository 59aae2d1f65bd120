"""Keeps the translations in step with the source: `python -m tools.translations [CODE]`.

It collects the texts into each language's .ts file, and compiles that into the .qm file which the
app loads. A code with no file yet starts a new language.
"""

import re
import subprocess
import sys
import sysconfig
import tempfile
import unicodedata
from pathlib import Path
from xml.etree import ElementTree

import click
import PySide6
from PySide6.QtCore import QLocale

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "translations"
CAN_COLLECT = PySide6.__version_info__ >= (6, 12)
_PLACEHOLDER = re.compile(r"\{(?!count\}|number\})\w+\}")  # a plain number needs no fence
_UNFENCED_CONTEXTS = ("formulas", "page")  # only spoken; and fenced by the page itself
# These become the names of files, banks, boards and columns, which hold no unseen marks.
_NAMES = (
    "Gradebook {name} {day}",
    "Progress {whose} {day}",
    "{name} (copy)",
    "Lesson of {minutes} min",
    "Team {team}",
    "picture {code}",
)


def catalogues() -> list[Path]:
    return sorted(FOLDER.glob("qtgames_*.ts"))


def collect(catalogue: Path) -> None:
    """Adds the texts that are new, and drops those that are gone."""
    if not CAN_COLLECT:
        raise click.ClickException(
            "This needs PySide6 6.12 or newer. An older lupdate would lose every plural form."
        )
    code = catalogue.stem.removeprefix("qtgames_")
    # With locations, any edit of the source would change the file.
    options = ["-locations", "none", "-no-obsolete", "-extensions", "py,ui", "-silent"]
    languages = ["-source-language", "en", "-target-language", code]
    _run("lupdate", *options, *languages, ROOT / "qtgames", ROOT / "ui", "-ts", catalogue)


def release(catalogue: Path, compiled: Path) -> str:
    """Returns Qt's count of the finished and the missing translations."""
    tree = ElementTree.parse(catalogue)
    for context in tree.iter("context"):
        for message in context.iter("message"):
            key = context.findtext("name", ""), message.findtext("source", "")
            for form in (*message.iter("translation"), *message.iter("numerusform")):
                form.text = form.text and fenced(*key, form.text)
    with tempfile.TemporaryDirectory() as folder:
        tree.write(prepared := Path(folder, catalogue.name), encoding="utf-8")
        return _run("lrelease", prepared, "-qm", compiled)


def fenced(context: str, source: str, text: str) -> str:
    """In a right-to-left text, whatever fills a placeholder keeps its own order: C++, or 3 + 4."""
    is_right_to_left = any(unicodedata.bidirectional(each) in ("R", "AL") for each in text)
    if not is_right_to_left or context in _UNFENCED_CONTEXTS or source in _NAMES:
        return text
    return _PLACEHOLDER.sub("\N{FIRST STRONG ISOLATE}\\g<0>\N{POP DIRECTIONAL ISOLATE}", text)


def _run(tool: str, *arguments: str | Path) -> str:
    program = Path(sysconfig.get_path("scripts"), f"pyside6-{tool}")
    done = subprocess.run([program, *arguments], capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise click.ClickException(f"{tool} failed: {done.stderr}")
    sys.stderr.write(done.stderr)
    return done.stdout


@click.command()
@click.argument("code", required=False)
def main(code: str | None) -> None:
    """Updates the translation for CODE, such as de or pt_BR, or else every translation."""
    if code is not None:
        name = QLocale(code).name()
        if code in ("C", "en") or code not in (name, name.split("_")[0]):
            raise click.BadParameter(f"{code!r} names no language to translate into, as de does.")
    for catalogue in [FOLDER / f"qtgames_{code}.ts"] if code else catalogues():
        collect(catalogue)
        click.echo(release(catalogue, catalogue.with_suffix(".qm")), nl=False)


if __name__ == "__main__":
    main()
